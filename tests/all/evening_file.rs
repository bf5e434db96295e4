//! A saved evening: it prints again as it was, and neither a mistake nor a crash harms its file.

use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Instant;

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, each, fenced_blocks, files_under, items, read_checkout};

const NINE: &str = "night spekulieren hausnummern:niedrig --table-size 4-5 \
    --names Anna,Annabelle,Beat,Chiara,Dario,Eva,Fritz,Gina,Hugo";

/// Returns a folder in which the evening of [`NINE`] is saved as `e.toml`.
fn saved() -> Folder {
    let folder = Folder::empty();
    folder.quietly(&format!("{NINE} --dry-run --save e.toml"));
    folder
}

/// Returns the JSON of a saved evening without the keys that tell how it stands, as a new one has it.
fn as_planned(mut evening: Value) -> Value {
    let keys = evening.as_object_mut().unwrap();
    keys.remove("attendance").unwrap();
    for round in evening["rounds"].as_array_mut().unwrap() {
        for key in ["ranked_by", "can_reseat", "open_tables", "results"] {
            round.as_object_mut().unwrap().remove(key).unwrap();
        }
    }
    evening
}

/// Starts the program on a command line, and does not wait for it.
fn start(folder: &Folder, line: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spielheft"));
    command.current_dir(folder.path(""));
    command.args(line.split_whitespace());
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command.spawn().unwrap()
}

#[test]
fn a_saved_evening_prints_the_same_paper_and_the_same_json() {
    let folder = Folder::empty();
    let flags = "--seed 7 --set rows=8 --lang fr --paper letter --title Cup --date 2027-01-15";
    folder.quietly(&format!("{NINE} {flags} --save e.toml -o new.pdf"));
    let new = folder.json(&format!("{NINE} {flags} --dry-run"));

    // What the project says later changes neither the rules nor the look of a saved evening.
    let settings = "format = 1\nhouse_rules.spekulieren.rows = 4\n\
        [defaults]\npaper = 'a5'\nplayers = 3\nminutes = 30\n";
    folder.write("spielheft.toml", settings);
    folder.quietly("night --from e.toml -o again.pdf");

    assert!(folder.read_bytes("new.pdf") == folder.read_bytes("again.pdf"));
    let again = folder.json("night --from e.toml --dry-run --lang fr");
    assert_eq!(as_planned(again), new);
    assert_eq!(new["title"], "Cup");
    assert_eq!(new["date"], "2027-01-15");
}

#[test]
fn one_round_is_printed_into_a_file_of_its_own() {
    let folder = saved();
    let whole = folder.json("night --from e.toml --dry-run");
    let second = folder.json("night --from e.toml --round 2 --dry-run");
    assert_eq!(second["rounds"], json!([whole["rounds"][1]]));

    folder.quietly("night --from e.toml --round 2 --lang en");
    assert_eq!(files_under(&folder.path("out")), ["night-round-2.pdf"]);
}

#[test]
fn people_without_names_teams_and_odd_names_come_back_as_they_were() {
    let folder = Folder::empty();
    let roster = "Name;Team\n=1+1;Red\nD'Arc \\n;Red\n#pagebreak();Blue\nΖωή;Blue\n";
    folder.write("club.csv", roster);
    let evenings = [
        "macao --players 3 --seed 18446744073709551615",
        "macao --players 9 --names Anna,,Beat --table-size 3",
        "jass-schieber --roster club.csv --rounds 2",
    ];
    for (number, evening) in evenings.iter().enumerate() {
        let new = folder.json(&format!("night {evening} --dry-run --save {number}.toml"));
        let again = folder.json(&format!("night --from {number}.toml --dry-run"));
        assert_eq!(as_planned(again), new, "{evening}");
    }
    assert_has(&folder.read("2.toml"), "team = \"blue\"");
}

#[test]
fn a_game_that_was_named_by_its_path_moves_with_the_evening() {
    let folder = Folder::empty();
    folder.write("club/own.toml", "format = 1\nlike = 'macao'\n");
    folder.ok("night club/own.toml --dry-run --save club/e.toml");
    std::fs::rename(folder.path("club"), folder.path("moved")).unwrap();

    let evening = folder.json("night --from moved/e.toml --dry-run");
    assert_eq!(evening["rounds"][0]["game"], "own");

    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("moved/e.toml", folder.path("link.toml")).unwrap();
        folder.ok("record link.toml --round 1 1=5");
        assert_has(&folder.read("moved/e.toml"), "total = 5");
    }
}

#[test]
fn a_game_s_path_is_saved_as_every_system_reads_it() {
    let folder = Folder::empty();
    folder.write("games/own.toml", "format = 1\nlike = 'macao'\n");
    folder.ok("night games/own.toml --dry-run --save e.toml");
    assert_has(&folder.read("e.toml"), "\"games/own.toml\"");
}

#[test]
fn saving_never_replaces_a_file_and_leaves_none_when_it_fails() {
    let folder = saved();
    let before = folder.read("e.toml");
    let refusals = [
        ("macao --save e.toml", "never replaces a file"),
        ("macao --save new", "does not end in `.toml`"),
        ("macao --save new.toml -o e.toml/a.pdf", "cannot write"),
        (
            "macao --save new.toml --names Anna,Anna",
            "two people are called `Anna`",
        ),
        ("macao --save new.toml --date 2027-02-29", "2027-01-15"),
        ("macao --round 1", "`--rounds` says how many"),
        ("macao --from e.toml", "a saved evening has its own"),
        ("--from e.toml --players 4", "cannot be used with `players`"),
    ];
    for (arguments, cause) in refusals {
        assert_has(&folder.refused(&format!("night {arguments}")), cause);
    }
    assert_eq!(files_under(&folder.path("")), ["e.toml"]);
    assert_eq!(folder.read("e.toml"), before);
}

#[test]
fn a_wrong_name_or_round_is_told_and_changes_nothing() {
    let folder = saved();
    let before = folder.read("e.toml");
    let no_round = "there is no round 3: the evening has 2 rounds";
    let refusals = [
        ("record e.toml --round 1 Beat=30 Zora=31", "Zora"),
        ("record e.toml --round 1 Beat=30 Ann=31", "Annabelle"),
        ("reseat e.toml --from-round 1 --leave Beat,Zora", "Zora"),
        ("reseat e.toml --from-round 1 --leave Ann", "Annabelle"),
        ("record e.toml --round 3 Beat=30", no_round),
        ("reseat e.toml --from-round 3 --leave Beat", no_round),
        ("night --from e.toml --round 3", no_round),
        ("record none.toml --round 1 Beat=30", "cannot read"),
    ];
    for (line, cause) in refusals {
        assert_has(&folder.refused(line), cause);
        assert_eq!(folder.read("e.toml"), before, "{line}");
    }
}

#[test]
fn a_file_that_is_broken_by_hand_is_told_with_its_line_and_stays_as_it_is() {
    let folder = saved();
    let sound = folder.read("e.toml");
    let seat = "{ name = \"Beat\" },";
    let mistakes = [
        ("format = 1", "format = 2", "unknown format 2"),
        ("seed = 0", "date = 'soon'", "this is no date"),
        ("seed = 0", "sed = 0", "unknown key `sed`"),
        ("\"Beat\",", "\"Eva\",", "two people are called `Eva`"),
        ("\"spekulieren\"", "\"spekuliren\"", "unknown game"),
        ("plays = 1", "plays = 0", "the plays go from 1 to 10"),
        ("round = 2", "round = 3", "where round 2 should come"),
        ("table = 2", "table = 1", "where table 2 should come"),
        (seat, "", "`Beat` is missing from round 1"),
        (seat, "{ name = \"Beat\" ,", "bad-toml"),
        (seat, "\"Beat\",", "expected a seat such as"),
        (seat, "{ name = \"Baet\" },", "did you mean `Beat`"),
        (seat, "{ name = \"Eva\" },", "`Eva` is in this round twice"),
        (seat, "{ name = \"Beat\", total = nan },", "is a number"),
        (seat, "{ name = 'Beat', total = '5' },", "expected a number"),
        (seat, "{ name = 'Beat', place = -1 },", "not negative"),
        (seat, "{ name = \"Beat\", place = 6 },", "go from 1 to"),
    ];
    for (old, new, cause) in mistakes {
        assert_has(&sound, old);
        let broken = sound.replacen(old, new, 1);
        folder.write("e.toml", &broken);

        for line in ["record e.toml --round 1 Gina=30", "standings e.toml"] {
            let message = folder.refused(line);
            assert_has(&message, cause);
            assert_has(&message, "e.toml:");
        }
        assert_eq!(folder.read("e.toml"), broken);
    }
}

#[test]
fn a_change_touches_only_its_own_lines_and_keeps_comments() {
    let folder = saved();
    let seat = "{ name = \"Beat\" },";
    let edited = folder
        .read("e.toml")
        .replacen("\"spekulieren\"", "'Spekulieren' # as last year", 1)
        .replace("\"Hugo\",\n", "\"Hugo\", # has paid\n")
        .replace(" },\n", " }, # checked\n");
    // This is how Notepad may save it.
    folder.write(
        "e.toml",
        format!("\u{feff}{}", edited.replace('\n', "\r\n")),
    );

    folder.ok("record e.toml --round 1 Beat=30");
    let expected = edited.replacen(seat, "{ name = \"Beat\", total = 30 },", 1);
    assert_eq!(folder.read("e.toml"), expected);

    folder.ok("reseat e.toml --from-round 2 --leave Eva,Gina --join Ida");
    let comments = |text: &str| text.matches(" # ").count();
    assert_eq!(comments(&folder.read("e.toml")), comments(&edited));
    assert_has(&folder.read("e.toml"), "\"Hugo\", # has paid\n    \"Ida\",");
}

#[test]
fn writers_at_once_lose_nothing() {
    let folder = Folder::empty();
    folder.ok("night spekulieren --players 24 --dry-run --save e.toml");

    let record = |person| format!("record e.toml --round 1 {person}={}", 10 + person);
    let writers: Vec<Child> = (1..=24).map(|it| start(&folder, &record(it))).collect();
    for mut writer in writers {
        assert!(writer.wait().unwrap().success());
    }

    let file = folder.read("e.toml");
    for person in 1..=24 {
        let seat = format!("name = \"{person}\", total = {} ", 10 + person);
        assert_has(&file, &seat);
    }
    assert_eq!(files_under(&folder.path("")), ["e.toml"]);
}

#[test]
fn a_writer_that_is_killed_leaves_the_old_file_or_the_new_one_and_no_lock() {
    const KILLS: u32 = 20;
    let folder = Folder::empty();
    folder.ok("night spekulieren --players 600 --rounds 3 --dry-run --save e.toml");
    let record = "record e.toml --round 1 1=30";
    let old = folder.read("e.toml");

    // The time of one run only spreads the kills over a whole run. Nothing is asserted of it.
    let started = Instant::now();
    folder.ok(record);
    let whole_run = started.elapsed();
    let new = folder.read("e.toml");
    assert_ne!(new, old);

    for step in 0..=KILLS {
        folder.write("e.toml", &old);
        let mut writer = start(&folder, record);
        thread::sleep(whole_run * step / KILLS);
        writer.kill().unwrap();
        writer.wait().unwrap();
        let left = folder.read("e.toml");
        assert!(left == old || left == new, "killed at step {step}");
    }
    folder.ok(record);
    assert_eq!(folder.read("e.toml"), new);
}

#[test]
fn the_manual_s_file_opens() {
    let page = read_checkout("docs/reference/evenings.md");
    let mut blocks = fenced_blocks(&page);
    let (_, file) = blocks.find(|(_, text)| text.starts_with("format")).unwrap();
    let folder = Folder::empty();
    folder.write("e.toml", file);

    let evening = folder.json("night --from e.toml --dry-run");
    let sides = &evening["rounds"][0]["tables"][0];
    assert_eq!(each(sides, "/0"), json!(["Anna", "Beat", "Chiara"]));
    assert_eq!(items(&evening["rounds"]).len(), 1);
}

#[test]
fn general_defaults_for_other_commands_leave_an_evening_alone() {
    let folder = saved();
    let settings = "format = 1\n[defaults]\ntitle = 'Sheet'\nformat = 'html'\ndry-run = true\n\
        encoding = 'utf-16le'\ntab = 'Members'\nname-column = 'Vorname'\n";
    folder.write("spielheft.toml", settings);
    folder.write("r.csv", "Beat;60\n");

    folder.quietly("record e.toml --round 1 --from r.csv");
    folder.ok("reseat e.toml --from-round 2 --leave Eva");
    assert_has(&folder.read("e.toml"), "absent = [\"Eva\"]");
    assert_eq!(folder.json("standings e.toml")["title"], json!(null));
    assert_eq!(
        folder.json("night macao --format pdf")["title"],
        json!(null)
    );

    folder.write("spielheft.toml", "format = 1\n[defaults]\nround = 1\n");
    assert_has(
        &folder.refused("record e.toml Beat=61"),
        "`[defaults.record]`",
    );
}

#[test]
fn a_default_date_needs_no_quotes_and_gives_way_to_a_saved_one() {
    for table in ["[defaults]", "[defaults.night]\nround = 1"] {
        let folder = Folder::empty();
        folder.ok("night macao --date 2027-02-02 --dry-run --save e.toml");
        folder.write(
            "spielheft.toml",
            format!("format = 1\n{table}\ndate = 2027-01-15\n"),
        );

        assert_eq!(folder.json("night macao --dry-run")["date"], "2027-01-15");
        assert_eq!(
            folder.json("night --from e.toml --dry-run")["date"],
            "2027-02-02"
        );
    }
}
