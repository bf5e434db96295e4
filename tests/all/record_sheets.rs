//! `record --from`: sheets of results as organisers make them.

use rust_xlsxwriter::Workbook;

use crate::common::{Folder, assert_has, items};
use crate::record::{evening, refused};

/// What most sheets here say about round 2.
const TOTALS: &str = "Anna Meier 61, Jürg Frei 72.5, Eva Roth 55";

fn club() -> Folder {
    let first = ["Anna Meier", "Jürg Frei", "Sumaya Ali"];
    evening("spekulieren", "highest", &[&first, &["Eva Roth", "=1+1"]])
}

/// Returns what a sheet gives in round 2, as `Anna 61 #2` for a total and a place.
#[track_caller]
fn read(sheet: impl AsRef<[u8]>, flags: &str) -> String {
    let folder = club();
    folder.write("r.csv", sheet);
    let answer = folder.json(&format!("record e.toml --round 2 --from r.csv {flags}"));

    let mut results = Vec::new();
    for change in items(&answer["changes"]) {
        let name = change["name"].as_str().unwrap();
        let after = &change["after"];
        let result = format!("{name} {} #{}", after["total"], after["place"]);
        results.push(result.replace(" #null", "").replace(" null", ""));
    }
    results.join(", ")
}

#[track_caller]
fn error_of(sheet: impl AsRef<[u8]>) -> String {
    let folder = club();
    folder.write("r.csv", sheet);
    refused(&folder, "--round 2 --from r.csv")
}

#[test]
fn names_and_totals_are_found_with_and_without_a_header() {
    for sheet in [
        "Anna Meier,61\nJürg Frei,72.5\nEva Roth,55\n",
        "Anna\t61\r\nJuerg\t72,5\r\nSumaya\t\r\nEva\t55\r\n",
        "\u{feff}Name;Punkte\nMeier, Anna;61\nFrei, Jürg;72½\nRoth, Eva;55\n",
        "Nom,Prénom,Table,Total\nMeier,Anna,1,61\nFrei,Jürg,1,\"72,5\"\nRoth,Eva,2,55\n",
        "Punteggio;Nome;Cognome\n61;Anna;Meier\n72,5;Jürg;Frei\n55;Eva;Roth\n",
        "Wer;Augen\nAnna;61\nJürg;72,5\nEva;55\n",
        ";Punkte\nAnna;61\nJürg;72,5\nEva;55\n",
        "1;Meier;Anna;61\n1;Frei;Jürg;72,5\n2;Roth;Eva;55\n",
        "1;Anna;1;61\n2;Jürg;1;72,5\n3;Eva;2;55\n",
    ] {
        assert_eq!(read(sheet, ""), TOTALS, "{sheet}");
    }
}

#[test]
fn titles_gaps_sums_and_those_who_did_not_play_are_passed_over() {
    for sheet in [
        "Spielabend;2027\nLeitung;Eva Roth\n\nName;Punkte\nAnna;61\n\nJürg;72,5\nEva;55\nTotal;188,5\n",
        "Player,Score\nAnna,61\nJürg,72.5\nSumaya,-\nEva,55\nZeno,bye\nSum,188.5\n",
        "Name;Punkte\nAnna;61\nJürg;72,5\n;133,5\nName;Punkte\nEva;55\nSomebody Else;\n",
        "Tisch 1;Punkte\nAnna;61\nJürg;72,5\nSumme Tisch 1;133,5\nTisch 2;Punkte\nEva;55\n",
    ] {
        assert_eq!(read(sheet, ""), TOTALS, "{sheet}");
    }
}

#[test]
fn only_the_round_that_is_recorded_is_read() {
    for sheet in [
        "Rang;Name;Runde 1;Runde 2;Total\n1;Anna;9;61;70\n2;Jürg;9;72,5;81,5\n3;Eva;9;55;64\n",
        "Name,Table R2,R1,R2\nAnna,1,9,61\nJürg,1,9,72.5\nEva,2,9,55\n",
        "Joueur;1re manche;2e manche\nAnna;9;61\nJürg;9;72,5\nEva;9;55\n",
        "Name;Runde 1;;Runde 2;\n;Tisch;Punkte;Tisch;Punkte\nAnna;1;9;1;61\nJürg;1;9;1;72,5\nEva;2;9;2;55\n",
        "Round,Name,Score\n1,Anna,9\n1,Eva,9\n2,Anna,61\n,Jürg,72.5\n,Eva,55\n3,Anna,9\n",
        "Runde 1;\nAnna;9\nEva;9\n\nRunde 2;\nAnna;61\nJürg;72,5\nEva;55\nRunde 3;\nEva;9\n",
    ] {
        assert_eq!(read(sheet, ""), TOTALS, "{sheet}");
    }

    let sheet = "Resultate Runde 1\nName;Punkte\nAnna;61\n";
    assert_has(&error_of(sheet), "has no result of round 2");
    assert_eq!(read(sheet, "--round-column none"), "Anna Meier 61");
    assert_has(
        &error_of("Name;R1;Total\nAnna;9;9\n"),
        "no column has the results of round 2",
    );
}

#[test]
fn a_column_of_places_is_told_by_its_header() {
    let both = "Name;Punkte;Platz\nAnna;61;2.\nJürg;61;1.\n";
    assert_eq!(read(both, ""), "Anna Meier 61 #2, Jürg Frei 61 #1");
    assert_eq!(read(both, "--places"), "Anna Meier #2, Jürg Frei #1");
    assert_eq!(read("Nome;Posto\nAnna;2\n", ""), "Anna Meier #2");
    assert_eq!(read("Anna;2\n", "--places"), "Anna Meier #2");

    let seats = "Platz;Name;Punkte\n1;Anna;61\n2;Jürg;72,5\n3;Sumaya;\n1;Eva;55\n";
    assert_has(&error_of(seats), "`--place-column none`");
    assert_eq!(read(seats, "--place-column none"), TOTALS);
}

#[test]
fn what_can_be_read_in_two_ways_is_refused_with_the_flag_that_settles_it() {
    let games = "Name;Macao;Meier;Total\nAnna;9;61;70\n";
    assert_has(
        &error_of(games),
        "2 (`Macao`) or 3 (`Meier`) or 4 (`Total`)",
    );
    assert_eq!(read(games, "--score-column Meier"), "Anna Meier 61");
    assert_has(&error_of("Name;Macao;Ohio\nAnna;9;\n"), "`--score-column`");
    assert_has(&error_of("Anna,72,5\nEva,55\n"), "`--score-column`");
    assert_has(
        &error_of("Name,Total\nAnna,72,5\n"),
        "more cells than the header",
    );

    let thousands = "Name;Punkte\nEva;55\nAnna;1.250\n";
    let error = error_of(thousands);
    assert_has(&error, "r.csv:3");
    assert_has(&error, "`--decimal-mark comma` as 1250");
    assert_has(&read(thousands, "--decimal-mark comma"), "Anna Meier 1250");
}

#[test]
fn no_result_is_left_out_in_silence() {
    let error = error_of("Ana Mayer;61\nJürg;72\nEva Rath;55\n");
    assert_has(
        &error,
        "`Ana Mayer` (line 1) is unknown; did you mean `Anna Meier`?",
    );
    assert_has(&error, "`Eva Rath` (line 3)");

    assert_has(
        &error_of("Anna;Huber;61\nJürg;Frei;72\nEva;Roth;55\n"),
        "`Anna Huber`",
    );
    assert_has(
        &error_of("Name;Punkte\nAnna;61\n;55\n"),
        "has 55, but no name",
    );
    assert_has(&error_of("Name;Punkte\nAnna;6l\n"), "`6l` is no number");
    assert_has(
        &error_of("Name;Punkte\nAnna;61\nAnna;16\n"),
        "(line 2) and `Anna` (line 3)",
    );
    assert_has(&error_of("Name;Punkte\nAnna;\n"), "no result of round 2");
    assert_has(&error_of(""), "is empty");
}

#[test]
fn a_name_with_the_word_of_a_heading_is_still_a_name() {
    assert_eq!(
        read("R. Eva;55\nAnna;61\n", ""),
        "Anna Meier 61, Eva Roth 55"
    );
    assert_has(
        &error_of("Paul Rang;55\nAnna;61\n"),
        "is called `Paul Rang`",
    );
    assert_has(
        &error_of("Name;Punkte\nAnna;61\nR. Meyer;55\n"),
        "is called `R. Meyer`",
    );
}

#[test]
fn a_round_is_told_from_a_date_beside_it() {
    for title in [
        "15.1. Runde 2",
        "2. Runde, 1. Mai",
        "Runde 2 (Leitung R. Frei)",
    ] {
        let sheet = format!("{title};\nAnna;61\n");
        assert_eq!(read(sheet, ""), "Anna Meier 61", "{title}");
    }
}

#[test]
fn what_a_spreadsheet_leaves_in_a_cell_is_no_result() {
    for cell in ["#N/A", "NaN", "(3)", "3-", "07. Mai", "2027-05-07", "?"] {
        let error = error_of(format!("Name;Punkte\nEva;55\nAnna;{cell}\n"));
        assert_has(&error, &format!("`{cell}` is no number"));
        assert_has(&error, "r.csv:3");
    }
    assert_has(&error_of("Tisch,Punkte\n1,64\n"), "no column has the names");
}

#[test]
fn a_guarded_name_and_an_old_encoding_find_their_person() {
    assert_eq!(read("name,total\n'=1+1,'-3\n", ""), "=1+1 -3");
    assert_eq!(
        read(b"J\x9frg;61\n", "--encoding macintosh"),
        "Jürg Frei 61"
    );
}

fn workbook(tabs: &[(&str, f64)]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for &(name, total) in tabs {
        let tab = workbook.add_worksheet().set_name(name).unwrap();
        tab.write_row(2, 1, ["Name", "Punkte"]).unwrap();
        tab.write(3, 1, "Anna").unwrap();
        tab.write(3, 2, total).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_workbook_is_read_on_the_tab_of_the_round() {
    let by_round = workbook(&[("Runde 1", 9.0), ("Runde 2", 72.5)]);
    assert_eq!(read(&by_round, ""), "Anna Meier 72.5");
    assert_eq!(read(&by_round, "--tab 1"), "Anna Meier 9");

    let with_roster = workbook(&[("Liste", 9.0), ("Resultate", 61.0)]);
    assert_eq!(read(with_roster, ""), "Anna Meier 61");
    assert_has(
        &error_of(workbook(&[("Runde 1", 9.0)])),
        "no tab for round 2",
    );
}

#[test]
fn a_second_column_of_people_is_refused_unless_they_are_partners() {
    let blocks = "Name;Punkte;Name;Punkte\nAnna;61;Eva;55\n";
    let opponents = "Spieler 1;Spieler 2;Resultat\nAnna;Jürg;61\n";
    for sheet in [blocks, opponents] {
        assert_has(&error_of(sheet), "`--name-column` says which");
    }
    assert_eq!(
        read(blocks, "--name-column 3 --score-column 4"),
        "Eva Roth 55"
    );

    let folder = evening(
        "jass-schieber",
        "highest",
        &[&["Anna", "Jürg", "Eva", "Urs"]],
    );
    folder.write("r.csv", opponents);
    let answer = folder.json("record e.toml --round 2 --from r.csv");
    assert_eq!(items(&answer["changes"]).len(), 2);
}

#[test]
fn a_sheet_of_another_round_is_told_by_its_name_or_its_game() {
    let folder = club();
    folder.write("runde1.csv", "Anna;61\n");
    assert_has(
        &refused(&folder, "--round 2 --from runde1.csv"),
        "about round 1",
    );
    folder.ok("record e.toml --round 1 --from runde1.csv");
    folder.ok("record e.toml --round 2 --from runde1.csv --round-column none");

    folder.write(
        "e.toml",
        folder.read("e.toml").replacen("spekulieren", "macao", 1),
    );
    folder.write("r.csv", "Name;Macao\nAnna;7\n");
    assert_has(&refused(&folder, "--round 2 --from r.csv"), "about round 1");
    folder.ok("record e.toml --round 1 --from r.csv");
}

#[test]
fn our_own_standings_are_no_results() {
    let folder = club();
    folder.ok("record e.toml --round 1 Anna=61 Jürg=62 Sumaya=63");
    for lang in ["de", "fr", "it", "en"] {
        folder.ok(&format!("standings e.toml --lang {lang} -o s.csv"));
        assert_has(
            &refused(&folder, "--round 1 --from s.csv"),
            "these are standings",
        );
    }
}
