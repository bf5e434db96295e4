//! Tests `check`: every finding, where it is reported, and the pages that describe them.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::common::{Folder, Run, assert_has, files_under, items, read_checkout};

/// The code of a finding, and the line at which it is reported.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Reported {
    file: String,
    line: u64,
    code: String,
}

impl Reported {
    fn of(finding: &Value) -> Self {
        Self {
            file: field(finding, "file").to_owned(),
            line: finding["line"].as_u64().unwrap(),
            code: field(finding, "code").to_owned(),
        }
    }
}

/// A comment that begins so names a finding that is due, this many lines further down.
const MARKS: [(&str, u64); 2] = [("#~ ", 0), ("# ~v ", 1)];

/// Returns the findings that the comments in a project's files ask for.
fn marked_findings(folder: &Folder) -> BTreeSet<Reported> {
    let mut files = files_under(&folder.path(""));
    // The comment in this file only explains the marks.
    files.retain(|file| file != "spielheft.toml");

    let mut marked = BTreeSet::new();
    for file in files {
        for (text, line) in folder.read(&file).lines().zip(1..) {
            for (mark, lines_down) in MARKS {
                if let Some((_, code)) = text.split_once(mark) {
                    marked.insert(Reported {
                        file: file.clone(),
                        line: line + lines_down,
                        code: code.to_owned(),
                    });
                }
            }
        }
    }
    marked
}

fn findings(run: &Run) -> Vec<Value> {
    let report: Value =
        serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("no JSON:\n{}", run.stderr));
    items(&report["findings"]).to_vec()
}

fn field<'a>(finding: &'a Value, key: &str) -> &'a str {
    let text = finding[key].as_str();
    text.unwrap_or_else(|| panic!("no `{key}` in {finding}"))
}

#[track_caller]
fn assert_no_findings(run: &Run) {
    let findings = findings(run);
    assert!(findings.is_empty(), "{findings:#?}");
}

#[test]
fn each_broken_game_gives_the_findings_marked_in_it() {
    let folder = Folder::broken_project();
    let marked = marked_findings(&folder);

    let ids = folder.game_ids().join(" ");
    let run = folder.run(&format!("check --deep --json {ids}"));
    assert_eq!(run.status, 1, "{}", run.stderr);

    // Most broken games have no text, but only one is about that.
    let mut findings = findings(&run);
    findings.retain(|finding| finding["code"] != "no-text" || finding["game"] == "no-text");
    let found: BTreeSet<Reported> = findings.iter().map(Reported::of).collect();

    let missed: Vec<_> = marked.difference(&found).collect();
    let unmarked: Vec<_> = found.difference(&marked).collect();
    assert!(
        missed.is_empty() && unmarked.is_empty(),
        "missed: {missed:#?}\nnot marked: {unmarked:#?}"
    );
}

#[test]
fn the_command_in_a_hint_shows_the_same_fault() {
    let folder = Folder::broken_project();
    let games = [
        "division-by-zero",
        "failed-assert",
        "largest-table",
        "second-variant",
        "parameter-range",
        "data/games/out-of-range.toml",
    ];
    for game in games {
        let finding = &findings(&folder.run(&format!("check --deep --json {game}")))[0];
        let hints = finding["hints"].to_string();
        let Some((_, rest)) = hints.split_once("`spielheft ") else {
            panic!("no command in {finding}");
        };
        let command = rest.split('`').next().unwrap();

        let shown = folder.refused(command);
        assert_has(&shown, &format!("[{}]", field(finding, "code")));
        assert_has(
            &shown,
            &format!("{}:{}:", field(finding, "file"), finding["line"]),
        );
    }
}

#[test]
fn a_wrong_example_says_what_was_due_and_what_was_found() {
    let run = Folder::broken_project().run("check wrong-example");
    for part in [
        "example 1: it expects `scores = [13]`, but play gives [12]",
        "example 2: step 2 has `row = 3`, which is not possible for seat 0",
        "`row` can be 1, 2",
        "example 3: step 1 has `row = 1`, but a `roll` of seat 0 is due",
        "example 4: the game is over before step 3",
        "did you mean `die`?",
    ] {
        assert_has(&run.stderr, part);
    }
}

#[test]
fn the_status_follows_the_worst_finding() {
    let folder = Folder::broken_project();
    for (line, status) in [
        ("check no-rules --strict", 0),
        ("check cell-never-written", 0),
        ("check cell-never-written --strict", 1),
        ("check missing-in-french", 1),
        ("check missing-in-french --lang de", 0),
        ("check spekuliren", 2),
    ] {
        assert_eq!(folder.run(line).status, status, "{line}");
    }
}

#[test]
fn a_file_that_cannot_be_read_does_not_stop_the_others() {
    let folder = Folder::broken_project();
    folder.write("data/games/typo.toml", "format = 1\nplayer = 2\n");
    let run = folder.run("check typo overflow --json");
    let codes: BTreeSet<String> = findings(&run)
        .iter()
        .map(|finding| field(finding, "code").to_owned())
        .collect();
    assert!(
        codes.contains("unknown-key") && codes.contains("overflow"),
        "{codes:?}"
    );
    assert_eq!(run.status, 2);

    folder.write("huge.toml", "#".repeat((1 << 20) + 1));
    assert_has(&folder.refused("check huge.toml"), "file-too-large");
}

#[test]
fn a_new_language_is_told_what_it_lacks_only_when_it_asks() {
    let folder = Folder::project();
    folder.write(
        "locales/rm/ui.ftl",
        "language-name = Rumantsch\nlist-and = { $rest } e { $ultim }\nitem-cup = { WORDS($count) }\n",
    );
    let lacks = folder.run("check --lang rm").stderr;
    for part in [
        "locales/rm/ui.ftl lacks `seat-names`",
        "spekulieren has no text in `rm`",
        "`$ultim` for the `$last`",
        "`item-cup` in `rm`: there is no function WORDS()",
    ] {
        assert_has(&lacks, part);
    }
    folder.write("locales/rm/ui.ftl", "language-name = Rumantsch\n");
    assert_no_findings(&folder.run("check --strict --json"));
}

#[test]
fn every_built_in_game_has_its_rules_in_four_languages() {
    assert_no_findings(&Folder::empty().run("check --strict --json --lang de,fr,it,en"));
}

#[test]
fn every_branch_is_reached_and_the_page_of_games_is_fresh() {
    let run = Folder::empty().run("check --proofs");
    assert_eq!(run.status, 0, "{}", run.stderr);
    let unreached: Vec<&str> = run
        .stderr
        .split("note[")
        .filter(|note| note.starts_with("unreached-branch"))
        .collect();
    assert!(unreached.is_empty(), "{}", unreached.concat());

    let page = read_checkout("docs/games.md");
    let is_fresh = page.lines().eq(run.stdout.lines());
    assert!(
        is_fresh,
        "run `cargo run --release -- check --proofs > docs/games.md`"
    );
}
