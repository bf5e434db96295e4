//! `list`, and how games are found by name.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has};

fn listed(flags: &str) -> Vec<Value> {
    serde_json::from_value(Folder::empty().json(&format!("list {flags}"))).unwrap()
}

fn ids(flags: &str) -> Vec<String> {
    listed(flags)
        .iter()
        .map(|game| game["id"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_game_is_listed_with_its_facts() {
    let game = listed("--search hausnummern").remove(0);
    for (key, value) in [
        ("id", json!("hausnummern")),
        ("family", json!("dice")),
        ("variants", json!(["hoch", "niedrig", "blind"])),
        ("players", json!({ "min": 2, "max": 12 })),
        ("sheet", json!("table")),
        ("board", Value::Null),
        ("stakes", json!(false)),
    ] {
        assert_eq!(game[key], value, "{key}");
    }
    assert_eq!(game["titles"]["de"], "Hausnummern würfeln");
    assert_eq!(
        game["equipment"][0],
        json!({ "item": "die", "count": 1, "each": false })
    );
    assert_has(
        &Folder::empty().ok("list --search hausnummern --lang de"),
        "1 Würfel, 1 Becher",
    );
}

#[test]
fn each_filter_keeps_exactly_the_games_that_fit() {
    let all = listed("");
    assert!(
        all.iter()
            .all(|game| game["minutes"].is_u64() && game["age"].is_u64())
    );
    let number = |value: &Value| value.as_u64().unwrap();
    let has_dice = |game: &Value| game["equipment"].to_string().contains("die\"");
    type Fits<'a> = &'a dyn Fn(&Value) -> bool;
    let filters: [(&str, Fits); 7] = [
        ("--players 3", &|game| {
            (number(&game["players"]["min"])..=number(&game["players"]["max"])).contains(&3)
        }),
        ("--dice 0", &|game| !has_dice(game)),
        ("--minutes 10", &|game| number(&game["minutes"]) <= 10),
        ("--age 5", &|game| number(&game["age"]) <= 5),
        ("--family board,matches", &|game| {
            game["family"] == "board" || game["family"] == "matches"
        }),
        ("--no-stakes", &|game| game["stakes"] == false),
        ("--skill luck", &|game| game["skill"] == 1),
    ];
    for (flags, fits) in filters {
        let wanted = Vec::from_iter(
            all.iter()
                .filter(|game| fits(game))
                .map(|game| game["id"].as_str().unwrap()),
        );
        assert!((1..all.len()).contains(&wanted.len()), "{flags}");
        assert_eq!(ids(flags), wanted, "{flags}");
    }
}

#[test]
fn names_are_found_whatever_their_case_accents_and_language() {
    let folder = Folder::empty();
    for (name, id) in [
        ("Mühle", "muehle"),
        ("muehle", "muehle"),
        ("MUHLE", "muehle"),
        ("Trilma", "halma-3"),
    ] {
        assert_eq!(ids(&format!("--search {name}")), [id]);
        assert_eq!(
            folder.json(&format!("night {name} --players 6 --dry-run"))["rounds"][0]["game"],
            id
        );
    }
    assert_eq!(ids("--search speculer"), ["spekulieren"]);
    assert!(ids("--search xyzzy").is_empty());
    assert_has(&folder.ok("list --search xyzzy"), "No game fits");
}

#[test]
fn a_broken_game_is_left_out_with_a_warning() {
    let folder = Folder::project();
    folder.write("data/games/broken.toml", "format = 1\n");
    for line in ["list --search spekulieren", "night --dry-run"] {
        let run = folder.run(line);
        assert_eq!(run.status, 0);
        assert_has(&run.stderr, "broken is left out");
    }
}
