//! Tests that a flag which does nothing says so, and that no other does.

use crate::common::{Folder, assert_has, files_under};

/// Commands, each with flags that do nothing beside it.
const IDLE: &[(&str, &str)] = &[
    ("booklet macao --lang en", "--signature 8 --creep 0.2mm"),
    ("booklet macao --lang en --trim 130x190", "--paper a3"),
    (
        "booklet macao --lang en -o b.html",
        "--paper a3 --layout compact --fold --signature 8",
    ),
    (
        "booklet macao --lang en -o b.html",
        "--trim 130x190 --bleed 3mm --crop-marks",
    ),
    (
        "booklet macao --lang en --format md",
        "--paper a3 --style ink --large-print",
    ),
    (
        "build macao --lang en --format md",
        "--paper a3 --style ink --large-print",
    ),
    ("board muehle --size 20cm", "--paper a3 --large-print"),
    (
        "board muehle --piece 2cm --style laser -o m.pdf",
        "--paper a3 --large-print",
    ),
    ("board muehle --format pdf", "--tile"),
    (
        "board muehle --style ink",
        "--holes 6mm --kerf 0.2mm --hairline 0.01mm",
    ),
    ("board muehle --format dxf", "--hairline 0.01mm --style ink"),
    ("board muehle", "--colour cmyk"),
    ("board muehle --style laser -o m.pdf", "--colour cmyk"),
    ("sheet macao --format png", "--colour cmyk"),
    ("sheet macao --style ink", "--colour rgb"),
    ("night macao --players 3 --format svg", "--colour cmyk"),
    ("booklet macao --lang en -o b.html", "--colour cmyk"),
    ("odds macao --players 1", "--colour cmyk"),
    ("board krieg --bare", "--set patience=9"),
    (
        "odds macao --players 1",
        "--paper a3 --style ink --large-print",
    ),
    ("replay macao", "--paper a3 --style laser --large-print"),
    ("replay macao --answers 1,2", "--policy random"),
    ("list --search macao --json", "--lang fr"),
    ("new mine", "--set rows=3"),
    (
        "export templates/theme.typ --json",
        "--set rows=3 --lang fr",
    ),
    ("schema", "--set rows=3 --lang fr"),
    ("man", "--set rows=3 --lang fr"),
    ("completions zsh", "--set rows=3 --lang fr"),
];

/// The same for commands whose result tells how long they took, and so differs from run to run.
const IDLE_IN_TIMED: &[(&str, &str)] = &[
    ("sim macao --runs 10 --json", "--max-states 5 --lang fr"),
    ("odds macao --players 1 --json", "--lang fr"),
    ("perft muehle --depth 1 --json", "--lang fr"),
];

/// Commands in which flags of those tables have their effect.
const AT_WORK: &[&str] = &[
    "booklet macao --lang en --fold --signature 4 --creep 0.2mm --trim 130x190 --paper a3",
    "booklet macao --lang en -o b.html --style ink --large-print",
    "board muehle --paper a3 --lang fr",
    "board muehle --size 30cm --tile --paper letter --large-print",
    "board muehle --tile --format svg",
    "board muehle --tile --colour cmyk",
    "odds macao --players 1 --format svg --paper a3 --style ink --lang fr --json",
    "replay macao --policy random -o r.pdf --large-print --lang fr --json",
    "sim macao --players 1 --runs 10 --policy best-score --max-states 100000 --lang fr",
];

/// All that a command made: its stdout, and each file with its content.
type Results = (String, Vec<(String, Vec<u8>)>);

/// Runs a command that must succeed, and returns its results and its stderr.
fn run(line: &str) -> (Results, String) {
    let folder = Folder::empty();
    let run = folder.run(line);
    assert_eq!(run.status, 0, "{line}:\n{}", run.stderr);

    let mut files = Vec::new();
    for name in files_under(&folder.path("")) {
        let content = folder.read_bytes(&name);
        files.push((name, content));
    }
    ((run.stdout, files), run.stderr)
}

fn assert_warns_of_each(stderr: &str, flags: &str) {
    let names: Vec<&str> = flags
        .split(' ')
        .filter(|word| word.starts_with("--"))
        .collect();
    assert_eq!(
        stderr.matches("warning[idle-flag]").count(),
        names.len(),
        "{stderr}"
    );
    for name in names {
        assert_has(stderr, &format!("`{name}` does nothing"));
    }
}

#[test]
fn a_flag_that_changes_nothing_gets_a_warning() {
    for (command, flags) in IDLE {
        let (plain, _) = run(command);
        let (flagged, stderr) = run(&format!("{command} {flags}"));
        assert_warns_of_each(&stderr, flags);
        assert!(plain == flagged, "`{flags}` changes `{command}`");
    }
    for (command, flags) in IDLE_IN_TIMED {
        let (_, stderr) = run(&format!("{command} {flags}"));
        assert_warns_of_each(&stderr, flags);
    }
}

#[test]
fn a_flag_at_work_gets_no_warning() {
    for line in AT_WORK {
        Folder::empty().quietly(line);
    }
}

#[test]
fn a_page_that_no_laser_can_cut_is_printed_in_black_with_a_warning() {
    for command in ["odds macao --players 1 -o p.svg", "replay macao -o p.svg"] {
        let (in_ink, _) = run(&format!("{command} --style ink"));
        let (for_laser, stderr) = run(&format!("{command} --style laser"));
        assert_has(&stderr, "`laser` is for boards and mats");
        assert!(in_ink == for_laser, "{command}");
    }
}

#[test]
fn a_default_is_never_warned_of_but_may_make_a_typed_flag_idle() {
    let folder = Folder::empty();
    folder.write(
        "spielheft.toml",
        "[defaults]\npaper = 'a5'\nsignature = 8\nlang = 'en'\n[defaults.booklet]\nformat = 'md'",
    );
    for line in ["booklet macao", "odds macao --players 1 --json", "schema"] {
        folder.quietly(line);
    }
    assert_warns_of_each(&folder.run("booklet macao --fold").stderr, "--fold");
}
