//! Tests rosters, as people and their spreadsheets save them.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has};

const PEOPLE: [&str; 3] = ["Anna Meier", "Léo Müller", "Jürg D'Amico"];

/// What the program made of a roster that fits one table.
struct Reading {
    people: Vec<String>,
    warnings: String,
}

fn folder_with(roster: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::empty();
    folder.write("r.csv", roster);
    folder
}

fn read(roster: impl AsRef<[u8]>, flags: &str) -> Reading {
    let line = format!("night spekulieren --roster r.csv --dry-run --json {flags}");
    let run = folder_with(&roster).run(&line);
    let shown = String::from_utf8_lossy(roster.as_ref());
    assert_eq!(run.status, 0, "{shown}\n{}", run.stderr);

    let plan: Value = serde_json::from_str(&run.stdout).unwrap();
    let table = plan["rounds"][0]["tables"][0].clone();
    let sides: Vec<Vec<String>> = serde_json::from_value(table).unwrap();
    Reading {
        people: sides.concat(),
        warnings: run.stderr,
    }
}

fn refusal(roster: impl AsRef<[u8]>, flags: &str) -> String {
    let line = format!("night spekulieren --roster r.csv --dry-run {flags}");
    folder_with(roster).refused(&line)
}

#[test]
fn every_layout_gives_the_same_people_without_a_word() {
    for roster in [
        "Anna Meier\nLéo Müller\nJürg D'Amico",
        "\n  Anna   Meier \n\n\u{a0}Le\u{301}o\u{a0}Müller\n \n\nJürg D'Amico\n\n",
        "# Who comes\nAnna Meier\n\u{1b}[31mLéo Müller\u{1b}[0m\nJürg\u{202e} D'Amico\n",
        "Spielabend 2026\n\nAnna Meier\nLéo Müller\nJürg D'Amico\n",
        "Teilnehmer\n\nName\nAnna Meier\nLéo Müller\nName\nJürg D'Amico\n",
        "Name,Team\nAnna Meier,A\nLéo Müller\nJürg D'Amico,\nTotal,3\n",
        "sep=;\nKlub, Bern;;\n;;\nNr;Vorname;Name\n1;Anna;Meier\n;;\n2;Léo;Müller\n3;Jürg;D'Amico\n4;;\n",
        "\"Nom\";\"Prénom\";\"Remarque\"\n\"Meier\";\"Anna\";\"a;b\nc\"\n\
         \"Müller\";\"Léo\";\"\"\nD'Amico;Jürg;\n",
        "Cognome\tNome\tSquadra\nMeier\tAnna\t1\nMüller\tLéo\t1\nD'Amico\tJürg\t2\n",
        "FIRST NAME , Last name (required)\nAnna, \"Meier\"\nLéo, Müller\nJürg, D'Amico\n",
        "Vorname;Name\nAnna;Anna Meier\nLéo;Léo Müller\nJürg;Jürg D'Amico\n",
        "Mitglied;Name\nja;Anna Meier\nnein;Léo Müller\nja;Jürg D'Amico\n",
        "Name,Role\nAnna Meier,Player\nLéo Müller,Player\nJürg D'Amico,Host\n",
        "Wer;Team\nAnna Meier;Rot\nLéo Müller;Rot\nJürg D'Amico;Blau\n",
        "1;Anna Meier;a@example.org\n2;Léo Müller;l@example.org\n3;Jürg D'Amico;\n",
        "Anna Meier,,\nLéo Müller,,\nJürg D'Amico,,\n",
    ] {
        let reading = read(roster, "");
        assert_eq!(reading.people, PEOPLE, "{roster}");
        assert_eq!(reading.warnings, "", "{roster}");
    }
}

/// Encodes a text as UTF-16 with a byte order mark.
fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(to_bytes).collect()
}

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|c| c as u8).collect()
}

#[test]
fn every_encoding_gives_the_same_people() {
    let text = "Prénom;Nom\r\nAnna;Meier\r\nLéo;Müller\r\nJürg;D'Amico\r\n";
    for saved in [
        format!("\u{feff}{text}").into_bytes(),
        text.replace('\n', "").into_bytes(),
        utf_16(text, u16::to_le_bytes),
        utf_16(text, u16::to_be_bytes),
        latin_1(text),
    ] {
        assert_eq!(read(saved, "").people, PEOPLE);
    }
}

#[test]
fn a_comma_in_a_name_stays_there() {
    for roster in [
        "Name\nMeier, Anna\nBeat\n",
        "\"Meier, Anna\"\nBeat\n",
        "Name;Nr\nMeier, Anna;1\nBeat;2\n",
    ] {
        assert_eq!(read(roster, "").people, ["Meier, Anna", "Beat"], "{roster}");
    }
}

#[test]
fn what_is_ambiguous_names_the_flag_that_settles_it() {
    let bare = "Meier;Anna\nMüller;Léo\nD'Amico;Jürg\n";
    assert_has(
        &refusal(bare, ""),
        "`--name-column 1` for `Meier`, or `--name-column 2` for `Anna`",
    );
    assert_eq!(read(bare, "--name-column 2,1").people, PEOPLE);

    let odd = "Gast;Ort\nAnna Meier;Bern\nLéo Müller;Sion\nJürg D'Amico;Chur\n";
    assert_has(&refusal(odd, "--name-column Gats"), "did you mean `Gast`?");
    assert_has(&refusal(odd, "--name-column 3"), "a number from 1 to 2");
    assert_eq!(read(odd, "--name-column gast").people, PEOPLE);
    assert_has(
        &refusal("Name;Name\nA;B\nC;D\n", ""),
        "several columns are headed as names",
    );
}

#[test]
fn a_guess_or_a_dropped_row_gets_a_warning() {
    let with_title = read("Unser Klub\n\nAnna\nBeat\n", "");
    assert_eq!(with_title.people.len(), 3);
    assert_has(&with_title.warnings, "taken for a name");

    let with_gap = read("Name;Ort\nAnna;Bern\n;Sion\nBeat;Chur\n", "");
    assert_has(&with_gap.warnings, "line 3 has no name");
}

#[test]
fn namesakes_both_stay_and_are_told_apart() {
    let towns =
        "Name;Mail;Jahrgang;Ort\nAnna;a@example.org;1980;Bern\nAnna;b@example.org;1990;Thun\n";
    assert_eq!(read(towns, "").people, ["Anna (Bern)", "Anna (Thun)"]);
    assert_eq!(
        read(towns.replace("Thun", "Bern"), "").people,
        ["Anna (1980)", "Anna (1990)"]
    );

    let telephones = "Name;Tel\nAnna;079 111 11 11\nBeat;\nAnna;079 222 22 22\n";
    assert_eq!(
        read(telephones, "").people,
        ["Anna (1)", "Beat", "Anna (2)"]
    );
}

#[test]
fn a_team_column_makes_partners() {
    let folder = folder_with("Name,Équipe\nAnna,Rot\nBeat,Blau\nChiara,rot.\nDario,BLAU\n");
    let plan = folder.json("night sechstagerennen --roster r.csv --dry-run");
    assert_eq!(
        plan["rounds"][0]["tables"],
        json!([[["Anna", "Chiara"], ["Beat", "Dario"]]])
    );

    folder.write("r.csv", "Name,Team\nAnna,1\nBeat,1\nChiara,1\nDario,2\n");
    let run = folder.run("night sechstagerennen --roster r.csv --dry-run");
    assert_has(&run.stderr, "2 of those with a team");
}

/// Returns a roster with this many different names.
fn crowd(count: usize) -> String {
    (0..count)
        .map(|number| format!("Anna {number}b\n"))
        .collect()
}

#[test]
fn what_is_no_roster_or_too_large_is_refused_with_its_cause() {
    for (roster, message) in [
        (b"".to_vec(), "names nobody"),
        (b"Name;Team\n".to_vec(), "names nobody"),
        (b"Team\nA\nB\n".to_vec(), "no column seems to hold names"),
        (b"PK\x03\x04".to_vec(), "export it as CSV"),
        (b"Anna\n\"Beat\nChiara\n".to_vec(), "r.csv:2:1"),
        (
            b"Name,Team\nMeier, Anna,A\n".to_vec(),
            "more cells than the header",
        ),
        (b"A\0n\0n\0a\0".to_vec(), "save the file as UTF-8"),
        (
            format!("Anna\n{}\n", "x".repeat(201)).into_bytes(),
            "limit of 200 characters",
        ),
        (crowd(5001).into_bytes(), "limit of 5000 people"),
        (crowd(50_000).into_bytes(), "limit of 5000 people"),
        (vec![b'\n'; (5 << 20) + 1], "limit of 5 MiB"),
    ] {
        assert_has(&refusal(roster, ""), message);
    }

    let plan = folder_with(crowd(5000)).json("night spekulieren --roster r.csv --dry-run");
    assert_eq!(plan["people"], 5000);
}
