//! Rosters, as people and their spreadsheets save them.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has};

const PEOPLE: [&str; 3] = ["Anna Meier", "Léo Müller", "Jürg D'Amico"];

fn with(roster: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::empty();
    folder.write("r.csv", roster);
    folder
}

/// The people at the one table, and what was said on stderr.
fn read(roster: impl AsRef<[u8]>, flags: &str) -> (Vec<String>, String) {
    let run = with(&roster).run(&format!(
        "night spekulieren --roster r.csv --dry-run --json {flags}"
    ));
    assert_eq!(
        run.status,
        0,
        "{}\n{}",
        String::from_utf8_lossy(roster.as_ref()),
        run.stderr
    );
    let plan: Value = serde_json::from_str(&run.stdout).unwrap();
    let sides: Vec<Vec<String>> =
        serde_json::from_value(plan["rounds"][0]["tables"][0].clone()).unwrap();
    (sides.concat(), run.stderr)
}

fn refusal(roster: impl AsRef<[u8]>, flags: &str) -> String {
    with(roster).refused(&format!(
        "night spekulieren --roster r.csv --dry-run {flags}"
    ))
}

#[test]
fn every_layout_gives_the_same_people_without_a_word() {
    for roster in [
        "Anna Meier\nLéo Müller\nJürg D'Amico",
        "\n  Anna   Meier \n\n\u{a0}Le\u{301}o\u{a0}Müller\n \n\nJürg D'Amico\n\n",
        "# Who comes\nAnna Meier\n\u{1b}[31mLéo Müller\u{1b}[0m\nJürg\u{202e} D'Amico\0\n",
        "Spielabend 2026\n\nAnna Meier\nLéo Müller\nJürg D'Amico\n",
        "Teilnehmer\n\nName\nAnna Meier\nLéo Müller\nName\nJürg D'Amico\n",
        "Name,Team\nAnna Meier,A\nLéo Müller\nJürg D'Amico,\nTotal,3\n",
        "sep=;\nKlub, Bern;;\n;;\nNr;Vorname;Name\n1;Anna;Meier\n;;\n2;Léo;Müller\n3;Jürg;D'Amico\n4;;\n",
        "\"Nom\";\"Prénom\";\"Remarque\"\n\"Meier\";\"Anna\";\"a;b\nc\"\n\"Müller\";\"Léo\";\"\"\nD'Amico;Jürg;\n",
        "Cognome\tNome\tSquadra\nMeier\tAnna\t1\nMüller\tLéo\t1\nD'Amico\tJürg\t2\n",
        "FIRST NAME , Last name (required)\nAnna, \"Meier\"\nLéo, Müller\nJürg, D'Amico\n",
        "Vorname;Name\nAnna;Anna Meier\nLéo;Léo Müller\nJürg;Jürg D'Amico\n",
        "Mitglied;Name\nja;Anna Meier\nnein;Léo Müller\nja;Jürg D'Amico\n",
        "Name,Role\nAnna Meier,Player\nLéo Müller,Player\nJürg D'Amico,Host\n",
        "Wer;Team\nAnna Meier;Rot\nLéo Müller;Rot\nJürg D'Amico;Blau\n",
        "1;Anna Meier;a@example.org\n2;Léo Müller;l@example.org\n3;Jürg D'Amico;\n",
        "Anna Meier,,\nLéo Müller,,\nJürg D'Amico,,\n",
    ] {
        assert_eq!(
            read(roster, ""),
            (PEOPLE.map(String::from).to_vec(), String::new()),
            "{roster}"
        );
    }
}

#[test]
fn every_encoding_gives_the_same_people() {
    let text = "Prénom;Nom\r\nAnna;Meier\r\nLéo;Müller\r\nJürg;D'Amico\r\n";
    let wide = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let narrow = |text: &str| Vec::from_iter(text.chars().map(|c| c as u8));
    let (start, end) = text.split_at(text.find("Jürg").unwrap());
    for saved in [
        format!("\u{feff}{text}").into_bytes(),
        text.replace('\n', "").into_bytes(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        narrow(text),
        [start.as_bytes(), &narrow(end)].concat(),
    ] {
        assert_eq!(read(saved, "").0, PEOPLE);
    }
}

#[test]
fn a_comma_in_a_name_stays_there() {
    for roster in [
        "Name\nMeier, Anna\nBeat\n",
        "\"Meier, Anna\"\nBeat\n",
        "Name;Nr\nMeier, Anna;1\nBeat;2\n",
    ] {
        assert_eq!(read(roster, "").0, ["Meier, Anna", "Beat"], "{roster}");
    }
}

#[test]
fn what_is_ambiguous_names_the_flag_that_settles_it() {
    let bare = "Meier;Anna\nMüller;Léo\nD'Amico;Jürg\n";
    assert_has(
        &refusal(bare, ""),
        "`--name-column 1` for `Meier`, or `--name-column 2` for `Anna`",
    );
    assert_eq!(read(bare, "--name-column 2,1").0, PEOPLE);
    let odd = "Gast;Ort\nAnna Meier;Bern\nLéo Müller;Sion\nJürg D'Amico;Chur\n";
    assert_has(&refusal(odd, "--name-column Gats"), "did you mean `Gast`?");
    assert_has(&refusal(odd, "--name-column 3"), "a number from 1 to 2");
    assert_eq!(read(odd, "--name-column gast").0, PEOPLE);
    assert_has(
        &refusal("Name;Name\nA;B\nC;D\n", ""),
        "several columns are headed as names",
    );
}

#[test]
fn a_guess_or_a_dropped_row_gets_a_warning() {
    let (people, warning) = read("Unser Klub\n\nAnna\nBeat\n", "");
    assert_eq!(people.len(), 3);
    assert_has(&warning, "taken for a name");
    assert_has(
        &read("Name;Ort\nAnna;Bern\n;Sion\nBeat;Chur\n", "").1,
        "line 3 has no name",
    );
}

#[test]
fn namesakes_both_stay_and_are_told_apart() {
    let towns =
        "Name;Mail;Jahrgang;Ort\nAnna;a@example.org;1980;Bern\nAnna;b@example.org;1990;Thun\n";
    assert_eq!(read(towns, "").0, ["Anna (Bern)", "Anna (Thun)"]);
    assert_eq!(
        read(towns.replace("Thun", "Bern"), "").0,
        ["Anna (1980)", "Anna (1990)"]
    );
    assert_eq!(
        read(
            "Name;Tel\nAnna;079 111 11 11\nBeat;\nAnna;079 222 22 22\n",
            ""
        )
        .0,
        ["Anna (1)", "Beat", "Anna (2)"]
    );
}

#[test]
fn a_team_column_makes_partners() {
    let folder = with("Name,Équipe\nAnna,Rot\nBeat,Blau\nChiara,rot.\nDario,BLAU\n");
    let plan = folder.json("night sechstagerennen --roster r.csv --dry-run");
    assert_eq!(
        plan["rounds"][0]["tables"],
        json!([[["Anna", "Chiara"], ["Beat", "Dario"]]])
    );
    folder.write("r.csv", "Name,Team\nAnna,1\nBeat,1\nChiara,1\nDario,2\n");
    assert_has(
        &folder
            .run("night sechstagerennen --roster r.csv --dry-run")
            .stderr,
        "2 of those with a team",
    );
}

#[test]
fn what_is_no_roster_or_too_large_is_refused_with_its_cause() {
    let crowd =
        |count: usize| String::from_iter((0..count).map(|number| format!("Anna {number}b\n")));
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
        (
            b"Anna\n\xc8\xe2\xe0\xed\n".to_vec(),
            "save the file as UTF-8",
        ),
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
    assert_eq!(
        with(crowd(5000)).json("night spekulieren --roster r.csv --dry-run")["people"],
        5000
    );
}
