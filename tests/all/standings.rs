//! Tests `standings` against rankings that were worked out apart from the program.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, each, files_under};

/// Returns the file of an evening of Spekulieren, in which the highest total wins.
///
/// In each of `rounds`, `|` parts the tables. A seat is `Anna`, with a total `Anna=31`, or with a
/// place `Anna:2`; `(Anna)` has a bye. A `_` in a name stands for a space.
fn evening(rounds: &[&str]) -> String {
    let mut people: Vec<String> = Vec::new();
    for name in rounds.iter().flat_map(|round| names_in(round)) {
        if !people.contains(&name) {
            people.push(name);
        }
    }

    let mut text = format!("format = 1\nseed = 0\npeople = {people:?}\n");
    for (number, round) in (1..).zip(rounds) {
        let present = names_in(round);
        let absent: Vec<&String> = people.iter().filter(|it| !present.contains(it)).collect();
        let byes = round.split(' ').filter(|word| word.starts_with('('));
        let byes: Vec<String> = byes.flat_map(names_in).collect();
        text += &format!("[[rounds]]\nround = {number}\n");
        text += "game = \"spekulieren\"\nplays = 1\nminutes_per_play = 5\n";
        text += &format!("ranked_by = \"highest\"\nabsent = {absent:?}\nbyes = {byes:?}\n");

        for (number, table) in (1..).zip(round.split('|')) {
            let seats = table.split_whitespace().filter(|it| !it.starts_with('('));
            let seats: Vec<String> = seats.map(seat).collect();
            text += &format!("[[rounds.tables]]\ntable = {number}\n");
            text += &format!("seats = [{}]\n", seats.join(", "));
        }
    }
    text
}

fn names_in(round: &str) -> Vec<String> {
    let words = round.split_whitespace().filter(|word| *word != "|");
    let names = words.filter_map(|word| word.trim_matches(['(', ')']).split(['=', ':']).next());
    names.map(|name| name.replace('_', " ")).collect()
}

fn seat(word: &str) -> String {
    let name = &names_in(word)[0];
    match (word.split_once('='), word.split_once(':')) {
        (Some((_, total)), _) => format!("{{ name = {name:?}, total = {total} }}"),
        (_, Some((_, place))) => format!("{{ name = {name:?}, place = {place} }}"),
        _ => format!("{{ name = {name:?} }}"),
    }
}

/// Returns a folder with these rounds in `e.toml`.
fn folder_with(rounds: &[&str]) -> Folder {
    let folder = Folder::empty();
    folder.write("e.toml", evening(rounds));
    folder
}

/// Returns each line of a ranking as its rank, its name, its points and what broke its tie.
fn summary(ranking: &Value) -> Vec<String> {
    let lines = ranking["standings"].as_array().unwrap().iter();
    lines.map(summary_of_line).collect()
}

fn summary_of_line(line: &Value) -> String {
    let name = line["name"].as_str().unwrap();
    let tie_breaks = line["tie_breaks"].as_array().unwrap().iter();
    let tie_breaks: Vec<&str> = tie_breaks.filter_map(Value::as_str).collect();
    let tie_breaks = tie_breaks.join(" ");
    let words = format!("{} {name} {} {tie_breaks}", line["rank"], line["points"]);
    words.trim().to_owned()
}

fn ranked(rounds: &[&str]) -> Vec<String> {
    summary(&folder_with(rounds).json("standings e.toml"))
}

/// Reads a CSV file back, after its byte order mark.
fn read_csv(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let text = text.strip_prefix('\u{feff}').unwrap();
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(delimiter);
    let rows = builder.from_reader(text.as_bytes()).into_deserialize();
    rows.map(Result::unwrap).collect()
}

/// Beat and Dario each have a second and a fourth place, and Dario's totals are higher.
const TIED_ON_PLACES: [&str; 2] = [
    "Anna=100 Beat=80 Chiara=78 Dario=76",
    "Anna=100 Dario=90 Chiara=80 Beat=70",
];

#[test]
fn more_wins_break_a_tie_on_points() {
    let rounds = [
        "Zoe:1 Beat:2 Chiara:3 Dario:4",
        "Chiara:1 Beat:2 Dario:3 Zoe:4",
    ];
    let expected = ["1 Chiara 7", "2 Zoe 6 wins", "3 Beat 6 wins", "4 Dario 3"];
    assert_eq!(ranked(&rounds), expected);
}

#[test]
fn then_second_places_do_and_equal_ranks_are_in_alphabetical_order() {
    let rounds = [
        "Anna:1 Zoe:2 Chiara:3 Émile:4",
        "Anna:1 Émile:2 Chiara:3 Zoe:4",
    ];
    let expected = [
        "1 Anna 10",
        "2 Émile 4 seconds",
        "2 Zoe 4 seconds",
        "4 Chiara 4 seconds",
    ];
    assert_eq!(ranked(&rounds), expected);
}

#[test]
fn then_the_better_totals_do_and_only_those_are_simulated() {
    let ranking = folder_with(&TIED_ON_PLACES).json("standings e.toml");
    let expected = [
        "1 Anna 10",
        "2 Dario 4 share_beaten",
        "3 Beat 4 seconds share_beaten",
        "4 Chiara 4 seconds",
    ];
    assert_eq!(summary(&ranking), expected);

    let shares = each(&ranking["standings"], "/share_beaten");
    assert!(shares[0].is_null() && shares[3].is_null());
    assert!(shares[1].as_f64().unwrap() > shares[2].as_f64().unwrap());
}

#[test]
fn where_the_lowest_total_wins_it_is_the_better_one() {
    let folder = Folder::empty();
    let text = evening(&["Anna=80 Beat=100 | Chiara=70 Dario=90"]);
    folder.write("e.toml", text.replace("highest", "lowest"));
    let names = each(&folder.json("standings e.toml")["standings"], "/name");
    assert_eq!(names, json!(["Chiara", "Anna", "Dario", "Beat"]));
}

#[test]
fn equal_totals_are_equally_good_at_tables_of_any_size() {
    let rounds = ["Anna=90 Beat=60 | Chiara=90 Dario=61 Eva=50 | Fritz=91 Gina=62"];
    let expected = [
        "1 Fritz 5 share_beaten",
        "2 Anna 5 share_beaten",
        "2 Chiara 5 share_beaten",
    ];
    assert_eq!(ranked(&rounds)[..3], expected);
}

#[test]
fn totals_separate_nobody_if_one_of_the_tied_has_none() {
    let rounds = ["Anna=80 Beat=70 | Chiara=90 Dario=75 | Eva:1 Fritz:2"];
    assert_eq!(ranked(&rounds)[..3], ["1 Anna 5", "1 Chiara 5", "1 Eva 5"]);
}

#[test]
fn shared_places_add_up_exactly() {
    // Three who share the first three places get a third of 10 each.
    let rounds = ["Anna:1 Beat:1 Chiara:1 Dario:4"; 3];
    let expected = ["1 Anna 10", "1 Beat 10", "1 Chiara 10", "4 Dario 3"];
    assert_eq!(ranked(&rounds), expected);
}

#[test]
fn open_tables_byes_and_missed_rounds_are_told() {
    let folder = folder_with(&[
        "Anna:1 Beat:2 | Chiara:1 Gina:2 (Eva)",
        "Anna:2 Chiara:1 | Beat Eva",
        "Anna Eva (Beat) (Chiara) (Hugo)",
    ]);
    let ranking = folder.json("standings e.toml");
    assert_eq!(ranking["complete"], false);
    assert_eq!(
        ranking["open"][0],
        json!({"evening": 1, "round": 2, "tables": [2]})
    );
    let expected = ["1 Chiara 10", "2 Anna 8", "3 Eva 4", "4 Beat 3", "4 Gina 3"];
    assert_eq!(summary(&ranking), expected);
    assert_eq!(ranking["standings"][0]["rounds"], json!([5, 5, null]));
    assert_eq!(ranking["standings"][2]["byes"], json!([1]));
    assert_eq!(ranking["standings"][2]["wins"], 0);

    let words = folder.quietly("standings e.toml");
    assert_has(&words, "   3   Eva      (4)   ?   ?       4");
    assert_has(&words, "   4   Gina       3   –   –       3");
    assert_has(&words, "Still open: round 2 (table 2), round 3.");
    assert_eq!(files_under(&folder.path("")), ["e.toml"]);

    let run = folder.run("standings e.toml --certificates 1");
    assert_has(&run.stderr, "warning[open-results]");
}

#[test]
fn a_round_without_a_result_keeps_its_position_and_has_no_column() {
    let folder = Folder::empty();
    let text = evening(&["Anna Beat", "Anna:1 Beat:2"]);
    folder.write("e.toml", text.replacen("highest", "nothing", 1));

    let ranking = folder.json("standings e.toml");
    assert_eq!(ranking["complete"], true);
    assert_eq!(ranking["standings"][0]["rounds"], json!([null, 5]));
    assert_has(&folder.ok("standings e.toml"), "Rank   Name   2   Total");
}

#[test]
fn the_terminal_marks_and_explains_what_broke_a_tie() {
    let words = folder_with(&TIED_ON_PLACES).quietly("standings e.toml");
    assert_has(&words, "Chiara   2   2       4      0           *0\n");
    // Beat is behind Dario by his totals, and before Chiara by his second place.
    assert_has(&words, "Dario    1   3       4      0            1  ");
    assert_has(&words, "Beat     3   1       4      0           *1  ");
    assert_has(&words, "*  broke a tie on points");
    assert_has(&words, "%  70% means");
}

#[test]
fn in_a_csv_names_stay_text_and_numbers_stay_numbers() {
    let folder = Folder::empty();
    let text = evening(&["Anna:1 @Beat:2 -Zoë:2 +a,\"b\";c:4"]);
    folder.write("e.toml", text.replace("Anna", "=1+1"));

    folder.quietly("standings e.toml -o e.csv");
    let rows = read_csv(&folder.read("e.csv"), b',');
    assert_eq!(rows[0][..4], ["Rank", "Name", "1: Speculation", "Total"]);
    assert_eq!(rows[1], ["1", "'=1+1", "5", "5", "1", "0"]);
    assert_eq!(rows[2], ["2", "'-Zoë", "2.5", "2.5", "0", "1"]);
    assert_eq!(rows[3][1], "'@Beat");
    assert_eq!(rows[4][1], "'+a,\"b\";c");

    for (lang, points) in [("de", "2,5"), ("de-CH", "2.5")] {
        let piped = folder.quietly(&format!("standings e.toml --format csv -o - --lang {lang}"));
        let rows = read_csv(&piped, b';');
        assert_eq!(rows[0][0], "Rang");
        assert_eq!(rows[2][3], points);
    }
}

#[test]
fn only_standings_offer_csv() {
    let folder = Folder::project();
    assert_has(&folder.ok("standings --help"), "pdf, svg, png, csv");
    assert!(!folder.ok("booklet --help").contains("csv"));
    assert_has(
        &folder.refused("booklet macao --format csv"),
        "invalid value",
    );
    assert_has(
        &folder.refused("booklet macao -o x.csv"),
        "cannot be written as csv",
    );

    folder.write(
        "spielheft.toml",
        "format = 1\n[defaults.build]\nformat = \"csv\"",
    );
    assert_has(&folder.refused("build macao"), "cannot be written as csv");
}

#[test]
fn certificates_include_ties_and_need_a_result() {
    let folder = folder_with(&["Anna:1 Beat:2 Chiara:2 Dario:4"]);
    let printed = folder.json("standings e.toml --certificates 2");
    assert_eq!(printed["files"][0]["pages"], 1 + 3);
    assert_eq!(printed["standings"][0]["name"], "Anna");
    assert!(folder.read_bytes("out/standings.pdf").starts_with(b"%PDF"));

    let run = folder.run("standings e.toml --certificates 2 -o e.csv");
    assert_has(&run.stderr, "`--certificates` does nothing to CSV");

    let unplayed = folder_with(&["Anna Beat"]);
    assert_eq!(unplayed.pages("standings e.toml --certificates 2"), 1);
}

#[test]
fn a_season_adds_up_by_name() {
    let folder = Folder::empty();
    folder.write("1.toml", evening(&["Anna_Meier:1 Beat:2 Chiara:3"; 2]));
    folder.write("2.toml", evening(&["Dario:1 anna__MEIER:2 Chiara:3"]));

    let season = folder.json("standings 1.toml 2.toml --title Winter");
    let expected = [
        "1 Anna Meier 13",
        "2 Beat 6 seconds",
        "3 Chiara 6 seconds",
        "4 Dario 5",
    ];
    assert_eq!(summary(&season), expected);
    assert_eq!(season["title"], "Winter");
    assert_eq!(season["standings"][1]["rounds"], json!([3, 3, null]));
    assert_eq!(season["standings"][1]["evenings"], json!([6, null]));
    assert_has(
        &folder.quietly("standings 1.toml 2.toml"),
        "Anna Meier   10   3",
    );
}

#[test]
fn a_season_warns_of_likely_misspellings_only() {
    let folder = Folder::empty();
    folder.write(
        "1.toml",
        evening(&["Jürg_Müller Eva_Roth Jan Team_1 | Marta Maria"]),
    );
    folder.write("2.toml", evening(&["Jürg_Mueller Roth_Eva Jon Team_2"]));

    let warnings = folder.run("standings 1.toml 2.toml").stderr;
    assert_has(
        &warnings,
        "`Jürg Müller` in `1.toml` and `Jürg Mueller` in `2.toml`",
    );
    assert_has(&warnings, "`Roth Eva`");
    assert_eq!(warnings.matches("similar-names").count(), 2, "{warnings}");
}

#[test]
fn a_season_refuses_a_file_twice_and_people_without_names() {
    let folder = folder_with(&["Anna Beat"]);
    assert_has(&folder.refused("standings e.toml ./e.toml"), "are one file");

    folder.ok("night spekulieren --players 3 --dry-run --save numbers.toml");
    folder.quietly("standings numbers.toml");
    let error = folder.refused("standings e.toml numbers.toml");
    assert_has(&error, "`numbers.toml` has people without names");
}
