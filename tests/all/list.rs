//! Tests `list`, and how games are found by name.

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

/// Tells whether a game, as `list --json` describes it, passes a filter.
type Filter = fn(&Value) -> bool;

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

fn is_for_three(game: &Value) -> bool {
    let players = number(&game["players"]["min"])..=number(&game["players"]["max"]);
    players.contains(&3)
}

fn needs_no_dice(game: &Value) -> bool {
    !game["equipment"].to_string().contains("die\"")
}

fn has_a_board_or_matches(game: &Value) -> bool {
    game["family"] == "board" || game["family"] == "matches"
}

#[test]
fn each_filter_keeps_exactly_the_games_that_fit() {
    let all = listed("");
    for game in all.iter().filter(|game| game["family"] != "pad") {
        assert!(game["minutes"].is_u64() && game["age"].is_u64(), "{game}");
    }

    let filters: [(&str, Filter); 7] = [
        ("--players 3", is_for_three),
        ("--dice 0", needs_no_dice),
        ("--minutes 10", |game| {
            game["minutes"].as_u64().is_some_and(|it| it <= 10)
        }),
        ("--age 5", |game| {
            game["age"].as_u64().is_none_or(|it| it <= 5)
        }),
        ("--family board,matches", has_a_board_or_matches),
        ("--no-stakes", |game| game["stakes"] == false),
        ("--skill luck", |game| game["skill"] == 1),
    ];
    for (flags, fits) in filters {
        let fitting = all.iter().filter(|game| fits(game));
        let wanted: Vec<&str> = fitting.map(|game| game["id"].as_str().unwrap()).collect();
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
        let plan = folder.json(&format!("night {name} --players 6 --dry-run"));
        assert_eq!(plan["rounds"][0]["game"], id);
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

#[test]
fn games_are_sorted_by_their_titles_as_the_language_files_them() {
    let flags = "--family board --players 1 --sort title";
    assert_eq!(
        ids(&format!("{flags} --lang en")),
        ["solitaer", "solo-halma"]
    );

    let in_french = listed(&format!("{flags} --lang fr"));
    assert_eq!(in_french[0]["title"], "Halma en solitaire");
    assert_eq!(in_french[1]["title"], "Le solitaire");
}

#[test]
fn the_name_that_fits_a_search_best_comes_first_among_titles() {
    let by_title = listed("--search dame --sort title --lang de");
    assert_eq!(by_title[0]["id"], "dame");
    assert!(by_title[0].get("found_as").is_none());

    // The word is one game's id, and a part of the German titles of several.
    let by_other_name = listed("--search turm --sort title --lang en");
    assert!(by_other_name.len() > 1);
    assert_eq!(by_other_name[0]["title"], "The Tower");

    let by_alias = listed("--search maexchen --sort title --lang de");
    assert_eq!(by_alias[0]["found_as"], "Mäxchen");
}
