//! Tests the words for parameters, on paper and in `show --json`.

use serde_json::{Value, json};

use crate::common::{Folder, checkout, files_under, items, read_checkout};
use crate::document::first_sheet;

/// A pad with words for a parameter and a choice in German only.
const PAD: &str = r#"format = 1
family = "pad"
players = { min = 2, max = 4 }
[params]
deck = { default = "short", choices = ["short", "long"] }
wild = { default = false }
[text.de]
title = "Probe"
param-deck = "Blatt"
name-long = "lang"
[text.fr]
title = "Essai"
[text.it]
title = "Prova"
[sheet]
rows = [{ id = "points" }]
"#;

fn printed_line(folder: &Folder, command: &str) -> Value {
    first_sheet(folder, command)["head"]["house_rule"].clone()
}

#[test]
fn paper_words_a_house_rule_in_each_of_its_languages() {
    let command = "sheet teure-sieben --set seven_ends_turn=true --lang de,en";
    assert_eq!(
        printed_line(&Folder::project(), command),
        "Hausregel: Die Sieben beendet den Zug = ja · House rule: The seven ends your turn = yes"
    );
}

#[test]
fn languages_without_words_share_the_names_of_the_code() {
    let folder = Folder::project();
    folder.write("data/games/own.toml", PAD);

    assert_eq!(
        printed_line(&folder, "sheet own --set deck=long"),
        "Hausregel: Blatt = lang · Règle maison · Regola della casa: deck = long"
    );
    let params = &folder.json("show own --lang de")["params"];
    assert_eq!(params[0]["label"], "Blatt");
    assert_eq!(params[0]["choice_labels"], json!(["short", "lang"]));
    assert_eq!(params[1]["label"], Value::Null);
}

/// Returns the parameters that a built-in game's own file declares, and does not fix.
fn declared_params(id: &str) -> Vec<String> {
    let file = read_checkout(&format!("data/games/{id}.toml"));
    let mut names = Vec::new();
    for line in file.lines().filter(|line| !line.contains("fixed = true")) {
        if let Some((name, _)) = line.split_once(" = { default = ") {
            names.push(name.to_owned());
        }
    }
    names
}

/// `check` sees to it that the other languages have what English has.
#[test]
fn each_built_in_parameter_that_can_be_set_has_words() {
    let common = read_checkout("locales/en/sheet.ftl");
    let files = files_under(&checkout("data/games"));
    let mut count = 0;
    for id in files.iter().filter_map(|it| it.strip_suffix(".toml")) {
        let own = read_checkout(&format!("locales/en/games/{id}.ftl"));
        for name in declared_params(id) {
            let start = format!("\nparam-{name} = ");
            let is_worded = own.contains(&start) || common.contains(&start);
            assert!(is_worded, "{id} has no words for `{name}`");
            count += 1;
        }
    }
    assert!(count > 100, "only {count} parameters were found");
}

fn offered_in(name: &str) -> Vec<Value> {
    let game = Folder::empty().json(&format!("show {name}"));
    let params = items(&game["params"]).iter();
    let offered = params.filter(|param| param["offered"] == true);
    offered.map(|param| param["name"].clone()).collect()
}

#[test]
fn a_variant_offers_only_the_parameters_that_its_rules_tell_of() {
    assert_eq!(offered_in("nimm:sonne"), ["most", "rays"]);
    // This variant's set-up takes in the game's own.
    let fleet = ["fives", "fours", "threes", "twos"];
    assert_eq!(offered_in("schiffe-versenken:klein"), fleet);
}
