//! Tests `night`, and a crowd on `sheet`.
//!
//! The tests in `src/night` seat crowds of every size, and those in `src/render` read the
//! laid-out pages.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, items};
use crate::document::given_to;

const FAMILY: &str =
    "night --names Anna,Beat,Chiara,Léo,Pia --minutes 120 --dice 5 --age 6 --lang de,fr";
const CLUB: &str =
    "night sechstagerennen spekulieren --roster club.csv --table-size 4-5 --rounds 3";

/// Returns a project with a roster of 26 people, from Alex to Zlex.
fn club() -> Folder {
    let roster: String = ('A'..='Z').map(|letter| format!("{letter}lex\n")).collect();
    let folder = Folder::project();
    folder.write("club.csv", roster);
    folder
}

/// Returns what each object in a list has under `key`.
fn each<'a>(list: &'a Value, key: &str) -> Vec<&'a Value> {
    items(list).iter().map(|item| &item[key]).collect()
}

#[test]
fn a_family_gets_a_varied_programme_that_fits() {
    let folder = Folder::empty();
    let fitting = folder.json("list --players 5 --dice 5 --age 6");
    let mut programmes = BTreeSet::new();
    for seed in 0..5 {
        let plan = folder.json(&format!("{FAMILY} --dry-run --seed {seed}"));
        let minutes = plan["minutes"].as_u64().unwrap();
        assert!((100..=120).contains(&minutes), "{plan}");

        let games = each(&plan["rounds"], "game");
        let mut different_games = BTreeSet::new();
        let mut kinds_of_sheet = BTreeSet::new();
        for &id in &games {
            let game = items(&fitting)
                .iter()
                .find(|game| game["id"] == *id)
                .unwrap();
            assert_ne!(game["family"], "trick", "{plan}");
            different_games.insert(id.as_str());
            kinds_of_sheet.insert(game["sheet"].as_str());
        }
        assert_eq!(different_games.len(), games.len());
        assert!(kinds_of_sheet.len() >= 3, "{plan}");

        programmes.insert(json!(games).to_string());
    }
    assert_eq!(programmes.len(), 5);
    assert!(!folder.path("out").exists());
}

#[test]
fn an_evening_is_one_pdf_with_the_same_bytes_each_time() {
    let folder = Folder::empty();
    assert_eq!(
        each(&folder.json(FAMILY)["files"], "path"),
        ["out/night.pdf"]
    );
    folder.ok(&format!("{FAMILY} -o again.pdf"));
    assert!(folder.read_bytes("out/night.pdf") == folder.read_bytes("again.pdf"));
}

#[test]
fn a_club_gets_a_sheet_for_each_table_and_round_in_order() {
    let folder = club();
    let plan = folder.json(&format!("{CLUB} --dry-run"));
    assert_eq!(
        each(&plan["rounds"], "game"),
        ["sechstagerennen", "spekulieren", "sechstagerennen"]
    );
    assert_eq!(plan["repeats"], 0);
    assert_eq!(plan["bring"], json!(["6 dice", "6 pencils"]));

    folder.ok(&format!("{CLUB} --save evening.toml --lang en"));
    for (round, planned) in (1..).zip(items(&plan["rounds"])) {
        let line = format!("night --from evening.toml --round {round} --lang en");
        let sheets = &given_to(&folder, "sheet.typ", &line)["sheets"];
        let tags = (1..=6).map(|table| format!("Round {round} · Table {table}"));
        assert_eq!(json!(each(sheets, "tag")), Value::from_iter(tags));
        assert_eq!(json!(each(sheets, "sides")), planned["tables"]);
    }

    let night = &given_to(&folder, "night.typ", CLUB)["night"];
    assert_eq!(items(&night["rule_cards"]).len(), 2);
}

#[test]
fn a_crowd_gets_all_its_sheets_however_many_batches_they_take() {
    let sheets = Folder::empty().json("sheet hausnummern --players 200 --table-size 4 --lang de");
    assert_eq!(sheets["files"][0]["pages"], 50);
}

#[test]
fn each_table_gets_its_board_once() {
    let folder = Folder::project();
    folder.write("templates/night/handouts.typ", "One page a round");
    let board = folder.pages("board muehle --format pdf --lang en");

    let evening = |flags: &str| folder.pages(&format!("night muehle --lang en {flags}"));
    let two_tables = evening("--players 4");
    assert_eq!(evening("--players 6"), two_tables + board);
    assert_eq!(evening("--players 4 --rounds 3"), two_tables + 2);

    // A board that is drawn on is used up, so both tables get another in the second round.
    let drawn_on =
        |rounds| folder.pages(&format!("night tic-tac-toe --players 4 --rounds {rounds}"));
    assert_eq!(drawn_on(2), drawn_on(1) + 1 + 2);
}

#[test]
fn named_games_fill_the_time_and_filters_only_warn_of_them() {
    let folder = Folder::empty();
    assert_eq!(
        folder.json("night spekulieren --dry-run")["rounds"][0]["plays"],
        1
    );
    assert_eq!(
        folder.json("night spekulieren --minutes 60 --dry-run")["rounds"][0]["plays"],
        5
    );
    let run = folder.run("night teure-sieben --dice 1 --minutes 2 --dry-run");
    assert_eq!(run.status, 0);
    assert_has(&run.stderr, "teure-sieben does not fit `--dice`");
    assert_has(&run.stderr, "`--minutes` is 2");
    assert_eq!(
        each(&folder.json("night --rounds 2 --dry-run")["rounds"], "game").len(),
        2
    );
}

#[test]
fn what_cannot_be_is_refused_with_what_can() {
    let folder = Folder::empty();
    for (flags, message) in [
        (
            "spekulieren --players 7 --table-size 4-5",
            "these work: `--table-size 3-4`",
        ),
        (
            "--players 7 --table-size 4-5",
            "these work: `--table-size 3-4`",
        ),
        ("muehle --players 1", "it works for 2 people"),
        (
            "muehle --players 8 --table-size 4",
            "muehle is for 2 players",
        ),
        ("--table-size 5-4", "such as 4-5"),
        ("spekulieren macao --rounds 1", "a round has one game"),
        ("--minutes 1", "no game fits"),
        ("spekuliren", "did you mean `spekulieren`?"),
        ("--style laser", "`--style ink`"),
        ("--players 5001", "5000"),
        (
            "spekulieren --players 5000 --table-size 4 --rounds 2",
            "the limit is 2000",
        ),
        (
            "teure-sieben --players 5000 --table-size 5 --large-print",
            "the limit is 2000",
        ),
    ] {
        assert_has(&folder.refused(&format!("night {flags}")), message);
    }
}

#[test]
fn names_reach_the_terminal_without_control_codes() {
    let words = Folder::empty()
        .ok("night spekulieren --dry-run --names An\u{1b}[2Jna,\u{9b}B,{$rows},<b>&");
    assert_has(&words, "Anna, B, {$rows}, <b>&");
}

#[test]
fn sheet_splits_a_crowd_in_its_order() {
    let folder = club();
    let line = "sheet spekulieren --roster club.csv --lang en";
    let sheets = given_to(&folder, "sheet.typ", line)["sheets"].take();
    assert_eq!(
        each(&sheets, "tag"),
        ["Table 1", "Table 2", "Table 3", "Table 4", "Table 5"]
    );
    assert_eq!(
        sheets[4]["sides"],
        json!([["Vlex"], ["Wlex"], ["Xlex"], ["Ylex"], ["Zlex"]])
    );
    assert_has(
        &folder.refused("sheet spekulieren --players 26"),
        "`--table-size`",
    );
}

#[test]
fn a_class_gets_small_sheets_with_or_without_names() {
    let folder = club();
    assert_eq!(folder.pages("sheet hausnummern --players 1 --copies 24"), 3);
    assert_eq!(
        folder.pages("sheet hausnummern --roster club.csv --table-size 1"),
        4
    );
}
