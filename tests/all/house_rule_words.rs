//! Tests the words for parameters, on paper and in `show --json`.

use serde_json::{Value, json};

use crate::common::{Folder, items};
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

/// `check` sees to it that the other languages have what English has.
#[test]
fn each_built_in_parameter_that_can_be_set_has_words() {
    let folder = Folder::empty();
    for id in folder.game_ids() {
        let game = folder.json(&format!("show {id} --lang en"));
        for param in items(&game["params"]) {
            let is_worded = param["label"].is_string() || param["fixed"] == true;
            assert!(is_worded, "{id} has no words for {}", param["name"]);
        }
    }
}

#[test]
fn a_variant_offers_only_the_parameters_that_its_rules_tell_of() {
    let game = Folder::empty().json("show nimm:sonne");
    let params = items(&game["params"]).iter();
    let offered = params.filter(|param| param["offered"] == true);
    let names: Vec<&Value> = offered.map(|param| &param["name"]).collect();
    assert_eq!(names, ["most", "rays"]);
}
