//! Tests what the papers of `night` say: cards, slips, byes and the key to the standings.
//!
//! The tests in `src/render/night` read the laid-out pages.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, items};
use crate::document::{first_sheet, given_to};

const HANDOUTS: &str = "night/handouts.typ";

/// Zoe leaves after the first round and Ada joins. Eva sits out once, and Udo never comes.
const EVENING: &str = r#"
format = 1
title = "Autumn cup"
seed = 0
people = ["Zoe", "Udo", "Beat", "Chiara", "Dino", "Eva", "Ada"]

[[rounds]]
round = 1
game = "muehle"
plays = 1
minutes_per_play = 15
ranked_by = "wins"
byes = ["Eva"]
absent = ["Udo", "Ada"]
[[rounds.tables]]
table = 1
seats = [{ name = "Zoe" }, { name = "Beat" }]
[[rounds.tables]]
table = 2
seats = [{ name = "Chiara" }, { name = "Dino" }]

[[rounds]]
round = 2
game = "spekulieren"
plays = 2
minutes_per_play = 5
ranked_by = "highest"
absent = ["Zoe", "Udo"]
[[rounds.tables]]
table = 1
seats = [{ name = "Eva" }, { name = "Beat" }, { name = "Ada" }]
[[rounds.tables]]
table = 2
seats = [{ name = "Dino" }, { name = "Chiara" }]
"#;

/// Returns a project that has `evening` as `evening.toml`.
fn with_evening(evening: &str) -> Folder {
    let folder = Folder::project();
    folder.write("evening.toml", evening);
    folder
}

/// Returns what the evening's own pages are given, in English.
fn own_pages(folder: &Folder, flags: &str) -> Value {
    given_to(folder, "night.typ", &format!("night {flags} --lang en"))["night"].take()
}

/// Returns the cards and slips of the first round that has any, in English.
fn handouts(folder: &Folder, flags: &str) -> Value {
    given_to(folder, HANDOUTS, &format!("night {flags} --lang en"))
}

#[test]
fn each_table_gets_one_card_for_all_rounds_of_a_game() {
    let flags = "spekulieren macao --players 8 --table-size 4 --rounds 3";
    let given = handouts(&Folder::project(), flags);

    assert_eq!(items(&given["tables"]).len(), 2);
    assert_eq!(given["tables"][1]["card_tag"], "Rounds 1 and 3 · Table 2");
    assert_eq!(given["tables"][1]["slip"]["tag"], "Round 1 · Table 2");
}

#[test]
fn a_card_ends_with_the_evenings_answer_to_who_starts() {
    let folder = Folder::project();
    let last_rule = |card: &Value| {
        let sections = items(&card["rules"][0]["sections"]);
        sections.last().unwrap()["paragraphs"].to_string()
    };

    let club = handouts(&folder, "nackter-spatz --players 8 --table-size 4");
    assert_has(&last_rule(&club["card"]), "first name on the seating plan");
    let duel = handouts(&folder, "muehle --players 4");
    assert_has(&last_rule(&duel["card"]), "the side that moves first");
    let family = own_pages(&folder, "nackter-spatz --players 4");
    assert_has(&last_rule(&family["rule_cards"][0]), "The programme says");
}

#[test]
fn a_slip_has_just_the_boxes_that_its_round_needs() {
    for (ranked_by, boxes, rule) in [
        ("highest", json!(["total", "place"]), "2 games. The highest"),
        ("lowest", json!(["total", "place"]), "2 games. The lowest"),
        ("wins", json!(["won", "place"]), "wins how many of the 2"),
        (
            "losses",
            json!(["lost", "place"]),
            "loses how many of the 2",
        ),
        ("places", json!(["place"]), "places of the 2 games"),
    ] {
        let folder = with_evening(&EVENING.replace("highest", ranked_by));
        let given = handouts(&folder, "--from evening.toml --round 2");
        let slip = &given["tables"][0]["slip"];

        assert_eq!(slip["boxes"], boxes);
        assert_eq!(slip["sides"], json!([["Eva"], ["Beat"], ["Ada"]]));
        assert_has(slip["rule"][0].as_str().unwrap(), rule);
    }

    let one_game = handouts(&with_evening(EVENING), "--from evening.toml --round 1");
    assert_eq!(one_game["tables"][0]["slip"]["boxes"], json!(["won"]));
}

#[test]
fn an_evening_without_results_has_no_slips_and_no_standings() {
    let evening = EVENING.replace("highest", "nothing");
    let folder = with_evening(&evening.replace("wins", "nothing"));
    let given = handouts(&folder, "--from evening.toml");
    assert_eq!(given["tables"][0]["slip"], Value::Null);

    folder.write("templates/night/standings.typ", "#panic()");
    folder.ok("night --from evening.toml");
}

#[test]
fn a_single_table_gets_slips_only_if_the_evening_is_saved() {
    let folder = Folder::project();
    let flags = "spekulieren macao --names Anna,Beat,Chiara";
    let saved = handouts(&folder, &format!("{flags} --save evening.toml"));
    assert_eq!(saved["card"], Value::Null);
    assert_eq!(saved["tables"][1]["slip"]["tag"], "Round 2");

    folder.write(&format!("templates/{HANDOUTS}"), "#panic()");
    folder.ok(&format!("night {flags}"));
}

#[test]
fn the_paper_knows_who_sits_out_and_who_is_not_there() {
    let night = own_pages(&with_evening(EVENING), "--from evening.toml");

    let names = json!(["Zoe", "Beat", "Chiara", "Dino", "Eva", "Ada"]);
    assert_eq!(night["names"], names);
    assert_eq!(night["alphabetical"], json!([5, 1, 2, 3, 4, 0]));
    assert_eq!(night["rounds"][0]["byes"], json!([4]));
    assert_eq!(night["rounds"][0]["bye_points"], "4");
    assert_eq!(night["seated"][0], json!([1, null]));
    assert_eq!(night["seated"][4], json!([null, 1]));
    assert_eq!(
        night["heads"]["programme"]["texts"][0]["title"],
        "Autumn cup"
    );
}

#[test]
fn one_round_alone_has_its_own_people_and_neither_programme_nor_standings() {
    let folder = with_evening(EVENING);
    let line = "night --from evening.toml --round 2 --lang en";
    let night = given_to(&folder, "night/round.typ", line);
    assert_eq!(
        night["names"],
        json!(["Beat", "Chiara", "Dino", "Eva", "Ada"])
    );
    assert_eq!(night["rounds"][0]["number"], 2);

    // A seating plan, both tables' cards and slips on one page, and their two sheets.
    folder.write("templates/night.typ", "#panic()");
    assert_eq!(folder.pages(line), 4);
}

#[test]
fn the_key_gives_the_points_where_a_game_names_only_a_winner_or_a_loser() {
    let key = |evening: &str| {
        let folder = with_evening(evening);
        own_pages(&folder, "--from evening.toml")["points_key"].take()
    };
    assert_eq!(key(EVENING)["only_loser"], Value::Null);

    // Two games may have two losers.
    let two_games = EVENING.replace("highest", "losses");
    assert_eq!(key(&two_games)["only_loser"], Value::Null);

    let with_loser = key(&two_games.replace("plays = 2", "plays = 1"));
    assert_eq!(
        with_loser["only_winner"],
        json!({ "rounds": [1], "tables": [{ "sides": 2, "one": "5", "others": "3" }] })
    );
    assert_eq!(
        with_loser["only_loser"]["tables"][1],
        json!({ "sides": 3, "one": "2", "others": "4" })
    );
    assert_eq!(
        with_loser["shared"][2],
        json!({ "first": 2, "last": 3, "points": "2\u{a0}1\u{2044}2" })
    );
}

#[test]
fn each_table_that_hands_in_a_slip_needs_a_pencil() {
    let plan = Folder::empty().json("night chicago --players 12 --table-size 4 --dry-run");
    assert_has(&plan["bring"].to_string(), "3 pencils");
}

#[test]
fn a_slate_has_the_names_of_its_table() {
    let line = "night jass-schieber --names Anna,Beat,Chiara,Dino";
    let slate = first_sheet(&Folder::project(), line)["body"].to_string();
    for name in ["Anna", "Beat", "Chiara", "Dino"] {
        assert_has(&slate, name);
    }
}

#[test]
fn the_slates_of_a_crowd_have_each_its_own_names() {
    let folder = Folder::project();
    let line =
        "sheet jass-schieber --names Anna,Beat,Chiara,Dino,Eva,Fritz,Gina,Hugo --table-size 4";
    let second = given_to(&folder, "sheet.typ", line)["sheets"][1]["body"].to_string();
    assert_has(&second, "Hugo");
    assert!(!second.contains("Anna"));
}

#[test]
fn mats_that_stay_on_a_table_name_their_rounds_and_not_their_first_players() {
    let folder = Folder::project();
    let line = "night kuhschwanz --names Anna,Beat,Chiara,Dino --table-size 2 --lang en";
    let for_one_round = first_sheet(&folder, line);
    assert!(for_one_round["sides"][0][0].is_string());

    let for_two_rounds = first_sheet(&folder, &format!("{line} --rounds 2"));
    assert_eq!(for_two_rounds["sides"], json!([[null], [null]]));
    assert_has(for_two_rounds["tag"].as_str().unwrap(), "Rounds 1 and 2");
}

#[test]
fn the_seating_plan_speaks_of_partners_only_if_there_are_any() {
    let folder = Folder::project();
    let head = |game: &str| {
        let night = own_pages(&folder, &format!("{game} --players 8 --table-size 4"));
        night["heads"]["seating"].to_string()
    };
    assert_has(&head("jass-schieber"), "sit as their game requires");
    assert!(!head("macao").contains("Partners"));
}
