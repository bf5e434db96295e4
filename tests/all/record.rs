//! `record`: names, numbers, corrections, and all that is refused.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, each, items};

/// Returns a folder whose `e.toml` has a game, ranked so, at these tables in each of two rounds.
///
/// Zeno has a bye, and Yves is absent.
pub fn evening(game: &str, ranked_by: &str, tables: &[&[&str]]) -> Folder {
    let people = [tables.concat(), vec!["Zeno", "Yves"]].concat();
    let mut text = format!("format = 1\npeople = {}\n", json!(people));
    for round in 1..=2 {
        text += &format!(
            "[[rounds]]\nround = {round}\ngame = '{game}'\nplays = 1\nminutes_per_play = 5\n\
             ranked_by = '{ranked_by}'\nbyes = ['Zeno']\nabsent = ['Yves']\n"
        );
        for (number, table) in (1..).zip(tables) {
            let seat = |name| format!("{{ name = {} }}", json!(name));
            let seats: Vec<String> = table.iter().map(seat).collect();
            let seats = seats.join(", ");
            text += &format!("[[rounds.tables]]\ntable = {number}\nseats = [{seats}]\n");
        }
    }

    let folder = Folder::empty();
    folder.write("e.toml", text);
    folder
}

/// Returns the stderr of a `record` that must be refused, and must leave the evening as it was.
#[track_caller]
pub fn refused(folder: &Folder, arguments: &str) -> String {
    let before = folder.read("e.toml");
    let error = folder.refused(&format!("record e.toml {arguments}"));
    assert_eq!(folder.read("e.toml"), before);
    error
}

fn two_tables(ranked_by: &str) -> Folder {
    let tables: [&[&str]; 2] = [&["Anna", "Beat", "Chiara"], &["Dario", "Eva", "Fritz"]];
    evening("spekulieren", ranked_by, &tables)
}

/// Returns the JSON of recording one score in round 1, or the error.
fn record_one(folder: &Folder, score: &str) -> Result<Value, String> {
    let run = folder.run_args(&["record", "e.toml", "--round", "1", "--json", score]);
    serde_json::from_str(&run.stdout).map_err(|_| run.stderr)
}

fn first_table(folder: &Folder, scores: &str, key: &str) -> Value {
    let answer = folder.json(&format!("record e.toml --round 1 {scores}"));
    each(&answer["tables"][0]["seats"], &format!("/{key}"))
}

#[test]
fn totals_give_places_and_points_and_the_open_tables_are_named() {
    let folder = two_tables("highest");
    let words = folder.quietly("record e.toml --round 1 Anna=60 Beat=75 Chiara=60");
    let expected = "\
Round 1: Speculation

Table 1   Total  Place  Points
  Anna       60      2   2\u{a0}1⁄2
  Beat       75      1       5
  Chiara     60      2   2\u{a0}1⁄2

Still open: table 2.
";
    assert_eq!(words, expected);
    assert_has(&folder.read("e.toml"), "{ name = \"Beat\", total = 75 }");

    let answer = folder.json("record e.toml --round 1 Dario=61");
    let expected = json!({
        "file": "e.toml", "round": 1, "game": "spekulieren", "ranked_by": "highest",
        "changes": [{
            "name": "Dario", "table": 2,
            "before": { "total": null, "place": null }, "after": { "total": 61, "place": null },
        }],
        "tables": [{ "table": 2, "complete": false, "missing": "total", "dropped_places": false, "seats": [
            { "name": "Dario", "total": 61, "place": null, "points": null },
            { "name": "Eva", "total": null, "place": null, "points": null },
            { "name": "Fritz", "total": null, "place": null, "points": null },
        ]}],
        "open_tables": [2],
    });
    assert_eq!(answer, expected);

    let words = folder.quietly("record e.toml --round 1 Eva=62 Fritz=63 --lang de");
    assert_has(&words, "Runde 1 ist vollständig.");
}

#[test]
fn entering_again_corrects_and_an_empty_score_takes_back() {
    let folder = two_tables("highest");
    folder.ok("record e.toml --round 1 Anna=57 Beat=70 Chiara=60");
    let words = folder.quietly("record e.toml --round 1 Anna=75 Beat=70");
    assert_has(&words, "Corrected: Anna has 75 instead of 57.\nStill open");
    assert_has(
        &folder.ok("record e.toml --round 1 Anna=75"),
        "Nothing has changed.",
    );

    let words = folder.quietly("record e.toml --round 1 Anna= Beat=- Chiara=");
    assert_has(&words, "Taken back: Beat had 70.");
    assert_has(&words, "Still open: tables 1 and 2.");
    assert!(!folder.read("e.toml").contains("total"));
}

#[test]
fn places_break_a_tie_until_a_total_changes() {
    let folder = two_tables("highest");
    folder.ok("record e.toml --round 1 Anna=60 Beat=60 Chiara=50");
    let places = "--places Anna=2nd Beat=1. Chiara=3";
    assert_eq!(first_table(&folder, places, "total"), json!([60, 60, 50]));
    assert_eq!(
        first_table(&folder, "Chiara=50", "points"),
        json!([3, 5, 2])
    );

    let words = folder.quietly("record e.toml --round 1 Chiara=70");
    assert_has(&words, "the places that were entered for it are dropped");
    assert_eq!(first_table(&folder, "Chiara=70", "place"), json!([2, 2, 1]));

    let run = folder.run("record e.toml --round 1 --places Anna=1 Beat=2 Chiara=3");
    assert_has(
        &run.stderr,
        "`Anna` is placed before `Chiara`, whose total is better",
    );
    assert_eq!(
        first_table(&folder, "--places Anna= Beat= Chiara=", "total"),
        json!([60, 60, 70])
    );
}

#[test]
fn partners_have_one_result() {
    let folder = evening(
        "jass-schieber",
        "highest",
        &[&["Anna", "Beat", "Chiara", "Dario"]],
    );
    let error = refused(&folder, "--round 1 Anna=1000 Beat=900");
    assert_has(
        &error,
        "the partners `Anna` and `Beat` are given 1000 and 900",
    );
    assert_has(
        &refused(&folder, "--round 1 --places Anna=3"),
        "the places 1 to 2",
    );
    assert_has(&refused(&folder, "--round 1 Anna&Dario=3"), "unknown-name");

    let totals = first_table(&folder, "Beat=1000 Chiara&Dario=900 Dario=900", "total");
    assert_eq!(totals, json!([1000, 1000, 900, 900]));
}

#[test]
fn a_typed_name_finds_the_person_whom_it_fits_best() {
    let first = [
        "Anna",
        "Annabelle",
        "Léa",
        "Lea",
        "Jürg Müller",
        "Ольга Петрова",
        "王伟",
    ];
    let second = [
        "=1+1",
        "Urs Meier",
        "Ursula Egger",
        "Jolanda",
        "Urs Graf (2)",
        "Mia Oehler",
    ];
    let folder = evening("spekulieren", "highest", &[&first, &second]);
    let cases = [
        ("anna", "Anna"),
        ("annab", "Annabelle"),
        ("LÉA", "Léa"),
        ("Le\u{301}a", "Léa"),
        ("lea", "Lea"),
        ("juerg mueller", "Jürg Müller"),
        ("Muel", "Jürg Müller"),
        ("J. Muller", "Jürg Müller"),
        ("ольга", "Ольга Петрова"),
        ("Petrova", "Ольга Петрова"),
        ("王", "王伟"),
        ("=1+1", "=1+1"),
        ("Meier, Urs", "Urs Meier"),
        ("Meier Urs", "Urs Meier"),
        ("Urs E", "Ursula Egger"),
        ("Urs 2", "Urs Graf (2)"),
        ("Öhler", "Mia Oehler"),
    ];
    for (total, (typed, name)) in (40..).zip(cases) {
        let answer = record_one(&folder, &format!("{typed}={total}")).unwrap();
        assert_eq!(each(&answer["changes"], "/name"), json!([name]), "{typed}");
    }

    assert_has(
        &refused(&folder, "--round 1 Urs=1"),
        "`Urs Meier` or `Urs Graf (2)`",
    );
    assert_has(&refused(&folder, "--round 1 Joel=1"), "is called `Joel`");
    assert_has(
        &refused(&folder, "--round 1 Mayer=1"),
        "did you mean `Urs Meier`",
    );
    assert_has(&refused(&folder, "--round 1 2=1"), "is called `2`");

    let error = refused(&folder, "--round 1 Ann=1 Lea=2 Jolande=3");
    assert_has(&error, "`Ann` could be `Anna` or `Annabelle`");
    assert_has(&error, "`Jolande` is unknown; did you mean `Jolanda`?");
}

#[test]
fn a_number_finds_only_the_person_who_goes_by_it() {
    let folder = Folder::empty();
    folder.ok("night spekulieren --players 12 --table-size 4 --dry-run --save e.toml");
    let answer = folder.json("record e.toml --round 1 1=60");
    assert_eq!(each(&answer["changes"], "/name"), json!(["1"]));
    assert_has(&refused(&folder, "--round 1 13=60"), "is called `13`");

    folder.write("r.csv", "Nr;Punkte\n2;61\n12;62\n");
    let answer = folder.json("record e.toml --round 1 --from r.csv");
    assert_eq!(items(&answer["changes"]).len(), 2);
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let folder = two_tables("highest");
    let cases = [
        ("-3", -3.0),
        ("−3", -3.0),
        ("+3", 3.0),
        ("7.5", 7.5),
        ("7,5", 7.5),
        ("7½", 7.5),
        ("-7 ½", -7.5),
        ("½", 0.5),
        ("7 1/3", 7.0 + 1.0 / 3.0),
        ("1'250", 1250.0),
        ("1\u{202f}250", 1250.0),
        ("1.250,5", 1250.5),
        ("1,250,000", 1_250_000.0),
        ("0.250", 0.25),
    ];
    for (typed, total) in cases {
        let answer = record_one(&folder, &format!("Anna={typed}")).unwrap();
        let recorded = answer["tables"][0]["seats"][0]["total"].as_f64();
        assert_eq!(recorded, Some(total), "{typed}");
    }

    for typed in [
        "NaN", "inf", "1e3", "71/2", "1/0", "12'5", "7,5,", "--3", "+", "3x",
    ] {
        assert_has(
            &refused(&folder, &format!("--round 1 Anna={typed}")),
            "is no number",
        );
    }
    assert_has(
        &refused(&folder, "--round 1 Anna=99999999999999999999"),
        "too large",
    );
    assert_has(
        &refused(&folder, "--round 1 Anna=1.250"),
        "could be 1.25 or 1250",
    );
    let totals = first_table(
        &folder,
        "Anna=1.250 Beat=1,250 --decimal-mark comma",
        "total",
    );
    assert_eq!(totals, json!([1250, 1.25, null]));
}

#[test]
fn one_fault_keeps_all_results_out_of_the_file() {
    let folder = two_tables("highest");
    for (arguments, cause) in [
        (
            "--round 1 Eva=60 Anna=60 an=61",
            "`Anna` is given two results: 60 and 61",
        ),
        ("--round 1 Eva=60 Zeno=60", "`Zeno` has a bye in round 1"),
        ("--round 1 Eva=60 Yves=60", "`Yves` has no seat in round 1"),
        (
            "--round 1 --places Eva=1 Anna=4",
            "table 1 has the places 1 to 3",
        ),
        ("--round 1 --places Anna=0", "cannot have place 0"),
        ("--round 1 --places Anna=1.5", "`1.5` is no place"),
        ("--round 3 Anna=60", "there is no round 3"),
        ("Anna=60", "add `--round N`"),
        ("--round 1", "nothing to record"),
        ("--round 1 Anna 60", "write NAME=SCORE"),
    ] {
        assert_has(&refused(&folder, arguments), cause);
    }

    let error = refused(&two_tables("places"), "--round 1 Anna=60");
    assert_has(&error, "`--places`");
    assert_has(&error, "`ranked_by`");
    let error = refused(&two_tables("nothing"), "--round 1 --places Anna=1");
    assert_has(&error, "round 1 takes no result");
}

#[test]
fn a_result_that_the_rules_cannot_give_is_recorded_with_a_warning() {
    let folder = two_tables("highest");
    let run = folder.run("record e.toml --round 1 Anna=6000");
    assert_has(&run.stderr, "warning[odd-total]: the total 6000 of `Anna`");
    assert_has(&folder.read("e.toml"), "total = 6000");

    let folder = two_tables("wins");
    assert_has(
        &folder.run("record e.toml --round 1 Anna=3").stderr,
        "`--places`",
    );
    folder.quietly("record e.toml --round 1 Dario=1");
    let run = folder.run("record e.toml --round 1 Eva=1");
    assert_has(&run.stderr, "table 2 counts 2 results of 1 game");
}

#[test]
fn the_flags_of_a_sheet_are_idle_without_one() {
    let run = two_tables("highest").run("record e.toml --round 1 Anna=60 --tab 2");
    assert_has(&run.stderr, "`--tab` does nothing without `--from`");
}

#[test]
fn an_open_table_says_what_it_needs() {
    for (ranked_by, scores, line) in [
        ("highest", "Anna=60", "a total for Beat and Chiara."),
        ("highest", "--places Anna=1 Beat=2", "a place for Chiara."),
        (
            "places",
            "--places Anna=",
            "a place for Anna, Beat and Chiara.",
        ),
        ("wins", "Anna=0", "the games won by Beat and Chiara."),
    ] {
        let words = two_tables(ranked_by).ok(&format!("record e.toml --round 1 {scores}"));
        assert_has(&words, &format!("Table 1 still needs {line}"));
    }
}

#[test]
fn a_family_name_is_not_taken_for_another_s_given_name() {
    let table = ["Martin Frei", "Eva Martin", "Bergit Roth", "Urs Berg"];
    let folder = evening("spekulieren", "highest", &[&table]);
    assert_has(
        &refused(&folder, "--round 1 Martin=60"),
        "`Martin Frei` or `Eva Martin`",
    );
    assert_has(
        &refused(&folder, "--round 1 Berg=60"),
        "`Bergit Roth` or `Urs Berg`",
    );
    let totals = first_table(&folder, "Mar=60 Bergi=61", "total");
    assert_eq!(totals, json!([60, null, 61, null]));
}

#[test]
fn what_would_give_the_wrong_winner_gets_a_warning() {
    let warnings = |folder: &Folder, scores: &str| {
        folder
            .run(&format!("record e.toml --round 1 {scores}"))
            .stderr
    };
    let folder = two_tables("wins");
    assert_eq!(warnings(&folder, "--places Anna=1 Dario=1 Eva=1"), "");
    assert_has(
        &warnings(&folder, "--places Beat=1"),
        "`Beat` now shares place 1 with `Anna`",
    );
    assert_eq!(warnings(&folder, "--places Anna= Beat= Chiara=1"), "");

    let places = warnings(&two_tables("highest"), "Anna=2 Beat=1 Chiara=3");
    assert_has(&places, "the totals at table 1 look like places");

    let changed = evening("hausnummern:niedrig", "highest", &[&["Anna", "Beat"]]);
    assert_has(&warnings(&changed, "Anna=345"), "rank by `lowest`");
}
