//! `spielheft check`: every finding, where it is reported, and the pages that describe them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::common::{Folder, Run, assert_has, checkout};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn text(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap()
}

/// The project of broken games, and the file and line of each `#~ code` in it.
fn broken() -> (Folder, BTreeSet<(String, u64, String)>) {
    let (folder, root, mut marks) = (Folder::empty(), checkout("tests/broken"), BTreeSet::new());
    for path in files_in(&root) {
        let name = path
            .strip_prefix(&root)
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/");
        folder.write(&name, text(&path));
        for (line, number) in text(&path)
            .lines()
            .zip(1..)
            .filter(|_| name != "spielheft.toml")
        {
            marks.extend(
                line.split_once("#~ ")
                    .map(|(_, code)| (name.clone(), number, code.to_owned())),
            );
            marks.extend(
                line.split_once("# ~v ")
                    .map(|(_, code)| (name.clone(), number + 1, code.to_owned())),
            );
        }
    }
    (folder, marks)
}

fn findings(run: &Run) -> Vec<Value> {
    let report: Value =
        serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("no JSON:\n{}", run.stderr));
    report["findings"].as_array().unwrap().clone()
}

fn word(finding: &Value, key: &str) -> String {
    finding[key]
        .as_str()
        .unwrap_or_else(|| panic!("no `{key}` in {finding}"))
        .to_owned()
}

#[test]
fn each_broken_game_gives_the_findings_marked_in_it() {
    let (folder, marks) = broken();
    let games = files_in(&folder.path("data/games"));
    let ids: Vec<_> = games
        .iter()
        .map(|path| path.file_stem().unwrap().to_string_lossy())
        .collect();
    let run = folder.run(&format!("check --deep --json {}", ids.join(" ")));
    assert_eq!(run.status, 1, "{}", run.stderr);
    let mut findings = findings(&run);
    findings.retain(|finding| finding["code"] != "no-text" || finding["game"] == "no-text");
    let place = |finding: &Value| {
        (
            word(finding, "file").replace('\\', "/"),
            finding["line"].as_u64().unwrap(),
            word(finding, "code"),
        )
    };
    let found: BTreeSet<_> = findings.iter().map(place).collect();
    let (missed, unmarked): (Vec<_>, Vec<_>) = (
        marks.difference(&found).collect(),
        found.difference(&marks).collect(),
    );
    assert!(
        missed.is_empty() && unmarked.is_empty(),
        "missed: {missed:#?}\nnot marked: {unmarked:#?}"
    );
}

#[test]
fn the_command_in_a_hint_shows_the_same_fault() {
    let (folder, _) = broken();
    let games = [
        "division-by-zero",
        "failed-assert",
        "largest-table",
        "second-variant",
        "parameter-range",
    ];
    for game in games.into_iter().chain(["data/games/out-of-range.toml"]) {
        let finding = &findings(&folder.run(&format!("check --deep --json {game}")))[0];
        let hints = finding["hints"].to_string();
        let command = hints
            .split_once("`spielheft ")
            .unwrap_or_else(|| panic!("{finding}"))
            .1
            .split('`')
            .next()
            .unwrap();
        let shown = folder.refused(command);
        assert_has(&shown, &format!("[{}]", word(finding, "code")));
        assert_has(
            &shown,
            &format!("{}:{}:", word(finding, "file"), finding["line"]),
        );
    }
}

#[test]
fn a_wrong_example_says_what_was_due_and_what_was_found() {
    let run = broken().0.run("check wrong-example");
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
    let (folder, _) = broken();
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
    let (folder, _) = broken();
    folder.write("data/games/typo.toml", "format = 1\nplayer = 2\n");
    let run = folder.run("check typo overflow --json");
    let codes: BTreeSet<String> = findings(&run)
        .iter()
        .map(|finding| word(finding, "code"))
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
        "language-name = Rumantsch\nlist-and = { $rest } e { $ultim }\n",
    );
    let lacks = folder.run("check --lang rm").stderr;
    for part in [
        "locales/rm/ui.ftl lacks `seat-names`",
        "spekulieren has no text in `rm`",
        "`$ultim` for the `$last`",
    ] {
        assert_has(&lacks, part);
    }
    folder.write("locales/rm/ui.ftl", "language-name = Rumantsch\n");
    assert_eq!(
        findings(&folder.run("check --strict --json")),
        Vec::<Value>::new()
    );
}

#[test]
fn every_built_in_game_has_its_rules_in_four_languages() {
    assert_eq!(
        findings(&Folder::empty().run("check --strict --json --lang de,fr,it,en")),
        Vec::<Value>::new()
    );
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
    let is_fresh = text(&checkout("docs/games.md"))
        .lines()
        .eq(run.stdout.lines());
    assert!(
        is_fresh,
        "run `cargo run --release -- check --proofs > docs/games.md`"
    );
}
