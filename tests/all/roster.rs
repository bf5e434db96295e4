//! Tests rosters, as people and their spreadsheets save them.

use serde_json::{Value, json};
use spielheft::{Project, RosterOptions};

use crate::common::{Folder, assert_has, items};

const PEOPLE: [&str; 3] = ["Anna Meier", "Léo Müller", "Jürg D'Amico"];

/// What the program made of a roster.
pub struct Reading {
    /// The names of those who play.
    pub people: Vec<String>,
    /// Each line that is left out, as in `2 header`.
    pub left_out: Vec<String>,
    /// What was said on stderr.
    pub warnings: String,
    /// All that `roster --json` printed.
    pub json: Value,
}

fn folder_with(roster: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::empty();
    folder.write("r.csv", roster);
    folder
}

/// Returns what `roster` makes of a file that it must accept.
pub fn read(roster: impl AsRef<[u8]>, flags: &str) -> Reading {
    let run = folder_with(&roster).run(&format!("roster r.csv --json {flags}"));
    let shown = String::from_utf8_lossy(roster.as_ref());
    assert_eq!(run.status, 0, "{shown:.500}\n{}", run.stderr);

    let json: Value = serde_json::from_str(&run.stdout).unwrap();
    let name_of = |person: &Value| person["name"].as_str().unwrap().to_owned();
    let describe = |line: &Value| format!("{} {}", line["line"], line["why"].as_str().unwrap());
    Reading {
        people: items(&json["people"]).iter().map(name_of).collect(),
        left_out: items(&json["left_out"]).iter().map(describe).collect(),
        warnings: run.stderr,
        json,
    }
}

/// Returns what `roster` says of a file that it must refuse.
pub fn refusal(roster: impl AsRef<[u8]>, flags: &str) -> String {
    folder_with(roster).refused(&format!("roster r.csv {flags}"))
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
        "Joueur;Remarque\nAnna Meier;tard\nLéo Müller;\nJürg D'Amico;vélo\n",
        "Nom de l'élève;Âge\nAnna Meier;9\nLéo Müller;10\nJürg D'Amico;9\n",
        "Ora,Chi sei?\n9:01,Anna Meier\n9:20,Léo Müller\n9:45,Jürg D'Amico\n",
        "Nr,Name,Your name\n7,,Anna Meier\n8,,Léo Müller\n9,,Jürg D'Amico\n",
        "| Player | Age |\n|---|---|\n| Anna Meier | 9 |\n| Léo Müller | 8 |\n| Jürg D'Amico | 9 |\n",
        "1) Anna Meier\n2)Léo Müller\n3) \u{2060}Jürg D'Amico\n4)\n",
        "• Anna Meier\n• Léo Müller\n• Jürg D'Amico\n",
        "Anna Meier,,\nLéo Müller,,\nJürg D'Amico,,\n",
    ] {
        let reading = read(roster, "");
        assert_eq!(reading.people, PEOPLE, "{roster}");
        assert_eq!(reading.warnings, "", "{roster}");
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
        ("1\n".repeat(100_001).into_bytes(), "limit of 100000 rows"),
        (b"<html><table>".to_vec(), "is a web page"),
        (
            b"Name;Note\nAnna;\"tall\nBeat;x\nPia;6\" taller\n".to_vec(),
            "r.csv:2:1",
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

#[test]
fn rows_that_wait_for_a_name_are_no_people() {
    let waiting: String = (3..12_000).map(|number| format!("{number};\n")).collect();
    let reading = read(format!("Nr;Name\n1;Anna\n2;Beat\n{waiting}"), "");
    assert_eq!(reading.people, ["Anna", "Beat"]);
    assert_eq!(reading.warnings, "");
}

#[test]
fn of_a_very_wide_row_only_the_start_is_read_and_quoted() {
    let filler = ";x".repeat(200_000);
    let reading = read(format!("Name{filler}\nAnna{filler}\nAnna{filler}\n"), "");
    assert_eq!(reading.people, ["Anna (1)", "Anna (2)"]);
    assert!(reading.json.to_string().len() + reading.warnings.len() < 2000);
}

#[test]
fn the_json_accounts_for_every_line() {
    let roster =
        "# by Pia\nCup 2031;;\n\nNom;Prénom;Équipe\nRoy;Inès;Les Bleus\n;;Rouge\nBlanc;Noé;-\n";
    assert_eq!(
        read(roster, "").json,
        json!({
            "file": "r.csv",
            "people": [
                { "name": "Inès Roy", "team": "Les Bleus", "line": 5 },
                { "name": "Noé Blanc", "team": null, "line": 7 },
            ],
            "columns": ["Prénom", "Nom"],
            "told_apart_by": [],
            "encoding": "UTF-8",
            "left_out": [
                { "line": 1, "text": "# by Pia", "why": "comment" },
                { "line": 2, "text": "Cup 2031;;", "why": "title" },
                { "line": 4, "text": "Nom;Prénom;Équipe", "why": "header" },
                { "line": 6, "text": ";;Rouge", "why": "no-name" },
            ],
        })
    );
}

#[test]
fn a_run_says_in_one_line_whom_it_read() {
    let folder = folder_with("Nom;Prénom;Ville\nRoy;Inès;Nyon\nRoy;Inès;Bex\nBlanc;Noé;Bex\n");
    let run = folder.run("night spekulieren --roster r.csv --dry-run");
    assert_has(&run.stdout, "Inès Roy (Bex)");
    assert_eq!(
        run.stderr,
        "note[roster-read]: read 3 people from `r.csv`, columns `Prénom` and `Nom`; \
         namesakes are told apart by `Ville`\n"
    );
}

#[test]
fn the_library_reads_a_roster() {
    let folder = folder_with("Sigle;Qui\nIR;Inès\nNB;Noé\n");
    let mut options = RosterOptions::default();
    options.file = folder.path("r.csv");
    options.name_columns = vec!["Qui".into()];

    let done = Project::built_in().roster(&options).unwrap();
    assert_eq!(done.value.names().collect::<Vec<_>>(), ["Inès", "Noé"]);
    assert!(done.warnings().is_empty());
}

#[test]
fn names_that_are_set_off_by_semicolons_get_a_hint() {
    let run = Folder::empty().run("night spekulieren --dry-run --players 3 --names Inès;Noé;Luc");
    assert_has(&run.stderr, "`Inès;Noé;Luc` is taken for one person");
    assert_has(&run.stderr, "--names 'Inès,Noé,Luc'");
}

#[test]
fn nothing_private_is_printed_beside_namesakes() {
    for (heading, first, second) in [
        ("PIN", "4711", "0815"),
        ("Maladie", "asthme", "goutte"),
        ("Strasse", "Hof", "Seeweg"),
        ("Team password", "swordfish", "hunter"),
        ("Jahrgang", "3.4.1980", "5.6.1990"),
        ("Club", "a@example.org", "b@example.org"),
    ] {
        let roster = format!("Name;{heading}\nInès;{first}\nInès;{second}\n");
        let reading = read(&roster, "");
        assert_eq!(reading.people, ["Inès (1)", "Inès (2)"], "{heading}");
        assert_has(&reading.warnings, "lines 2, 3 have the name `Inès`");
        assert!(!format!("{}{}", reading.json, reading.warnings).contains(second));

        let asked_for = read(&roster, "--tell-apart 2");
        assert_eq!(asked_for.people[1], format!("Inès ({second})"));
    }
}

#[test]
fn a_number_beside_a_namesake_is_nobody_else_s() {
    assert_eq!(
        read("Luc\nLuc (1)\nluc\n", "").people,
        ["Luc (2)", "Luc (1)", "luc (3)"]
    );
}

#[test]
fn an_address_or_a_telephone_number_is_taken_off_a_name() {
    let reading = read(
        "Inès Roy <i@example.org>\nNoé Blanc +41 21 555 01 02\nLuc Favre\n",
        "",
    );
    assert_eq!(reading.people, ["Inès Roy", "Noé Blanc", "Luc Favre"]);
    assert_has(&reading.warnings, "line 2 is printed without");
}

#[test]
fn who_answers_twice_plays_once_and_by_the_later_answer() {
    let reading = read(
        "Mail,Name,Coming?\no@x.org,Olive,yes\nn@x.org,Noah,no\nO@x.org,olive,yes\nn@x.org,Noah,yes\n",
        "",
    );
    assert_eq!(reading.people, ["Olive", "Noah"]);
    assert_eq!(reading.left_out, ["1 header", "3 duplicate", "4 duplicate"]);
    assert_has(&reading.warnings, "line 2 has `olive` with the same mail");

    let family = "Mail;Name;Jg\nh@x.org;Hans;1950\nh@x.org;Hans;1980\nh@x.org;Eva;1980\n";
    assert_eq!(
        read(family, "").people,
        ["Hans (1950)", "Hans (1980)", "Eva"]
    );
}

#[test]
fn those_who_do_not_come_are_left_out_with_a_warning() {
    for (heading, comes, stays_away) in [
        ("Présent", "oui", "non"),
        ("Presente", "X", ""),
        ("Dabei", "", "nein"),
        ("Attending", "TRUE", "FALSE"),
        ("Kommst du?", "Ja gerne", "Leider nicht"),
        ("Entschuldigt", "", "x"),
        ("Status", "Accepted", "Declined"),
        ("Ticket", "Attending", "Not Attending"),
        ("RSVP", "Yes, gladly", "Sorry, I can't"),
    ] {
        let roster = format!("Name;{heading}\nInès;{comes}\nNoé;{stays_away}\nLuc;{comes}\n");
        let reading = read(&roster, "");
        assert_eq!(reading.people, ["Inès", "Luc"], "{heading}");
        assert_eq!(reading.left_out, ["1 header", "3 absent"]);
        assert_has(&reading.warnings, heading);

        let everybody = read(&roster, "--attendance none");
        assert_eq!(everybody.people.len(), 3);
        assert_eq!(everybody.warnings, "");
    }
}

#[test]
fn an_unclear_answer_or_question_leaves_nobody_out() {
    let undecided = read("Name;Dabei\nInès;ja\nNoé;weiss nicht\nLuc;ja\n", "");
    assert_eq!(undecided.people.len(), 3);
    assert_has(&undecided.warnings, "line 3 plays, though");

    let to_be_ticked = read("Name;Anwesend\nInès;\nNoé;\n", "");
    assert_eq!(to_be_ticked.people.len(), 2);
    assert_eq!(to_be_ticked.warnings, "");

    let by_dates = "Name;8.1.;15.1.\nInès;ja;nein\nNoé;nein;ja\nLuc;ja;ja\n";
    assert_has(
        &read(by_dates, "").warnings,
        "column `8.1.` or `15.1.` may say who comes",
    );
    assert_eq!(read(by_dates, "--attendance 15.1.").people, ["Noé", "Luc"]);
}

#[test]
fn a_choice_among_columns_gets_a_warning() {
    for roster in [
        "Inès Roy;Nyon\nNoé Blanc;Bex\nLuc Favre;Aigle\n",
        "Login;Vorname;Name;fullSurname\n1;Inès;i.roy;Roy\n2;Noé;n.blanc;Blanc\n3;Luc;l.favre;Favre\n",
        "Name;Name of a parent\nInès Roy;Eva Roy\nNoé Blanc;Max Blanc\nLuc Favre;Ida Favre\n",
    ] {
        let reading = read(roster, "");
        assert_eq!(reading.people, ["Inès Roy", "Noé Blanc", "Luc Favre"]);
        assert_has(&reading.warnings, "--name-column");
    }

    let two_people = "Prénom de l'enfant;Nom du parent\nInès;Eva Roy\n";
    assert_has(&refusal(two_people, ""), "several columns");
}
