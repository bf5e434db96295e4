//! Tests `spielheft watch`.
//!
//! That something starts no run is shown by a real change after it, which must be the only one named.

use std::fs;

use crate::common::{Folder, assert_has};
use crate::running::Running;

const TEXTS: &str = "locales/en/games/macao.ftl";
const TEMPLATE: &str = "templates/booklet-games.typ";
const PRINT_PAGE: &str = "watch booklet macao --games-only --no-tips --lang en";
const RUNAWAY_TEMPLATE: &str = "#for a in range(99999) { for b in range(99999) { let c = a } }";

/// Starts a command line, which is split at spaces.
fn start(folder: &Folder, line: &str) -> Running {
    let arguments: Vec<&str> = line.split_whitespace().collect();
    Running::start(folder, &arguments)
}

/// Returns all that is said until `watch` waits again.
#[track_caller]
fn next_run(watch: &Running) -> String {
    watch.read_until("Waiting for a change")
}

/// Asserts that the next run is for a change of exactly these files, and returns what it says.
#[track_caller]
fn run_for(watch: &Running, files: &str) -> String {
    let output = next_run(watch);
    let start = format!("\nChanged: {files}\n");
    assert!(output.starts_with(&start), "expected {files}:\n{output}");
    output
}

/// Saves a file as many editors do: under another name first, and then by renaming.
fn save(folder: &Folder, name: &str, content: &str) {
    fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
    folder.write(".saving", content);
    fs::rename(folder.path(".saving"), folder.path(name)).unwrap();
}

#[test]
fn new_changed_and_removed_files_each_start_a_run() {
    let folder = Folder::project();
    let watch = start(&folder, "watch show macao");
    assert_has(&next_run(&watch), "Done in");

    for title in ["First", "Again"] {
        save(&folder, TEXTS, &format!("title = {title}\n"));
        assert_has(&run_for(&watch, TEXTS), title);
    }

    // The system does not watch a new folder for having the name of an old one.
    fs::remove_dir_all(folder.path("locales")).unwrap();
    fs::create_dir_all(folder.path("locales/en/games")).unwrap();
    assert_has(&run_for(&watch, TEXTS), "Macao");
    folder.write(TEXTS, "title = In place\n");
    watch.read_until("In place");
}

#[test]
fn output_scratch_files_and_reading_start_no_run() {
    let folder = Folder::project();
    folder.write(TEXTS, "title = Mine\n");
    let watch = start(&folder, "watch show macao");
    next_run(&watch);

    folder.read(TEXTS);
    for name in [
        "out/sheet.pdf",
        "target/a.toml",
        "notes.txt",
        "locales/en/.ui.ftl.swp",
        "locales/en/ui.ftl~",
        "locales/en/#ui.ftl#",
        "templates/.git/index",
    ] {
        folder.write(name, "");
    }
    save(
        &folder,
        "spielheft.toml",
        "format = 1\nlogo = \"art/a.svg\"\n",
    );
    run_for(&watch, "spielheft.toml");

    save(&folder, "art/a.svg", "<svg/>");
    run_for(&watch, "art/a.svg");
}

#[test]
fn an_own_page_and_its_pictures_are_watched() {
    let folder = Folder::empty();
    let page = "[[pages]]\nplace = 'front'\ntitle = 'Hut'\nfile = 'texts/hut.md'";
    folder.write("spielheft.toml", format!("format = 1\n{page}"));
    folder.write("texts/hut.md", "Welcome.");
    let watch = start(&folder, "watch show macao");
    next_run(&watch);

    save(&folder, "texts/hut.md", "![The hut](../art/hut.svg)");
    run_for(&watch, "texts/hut.md");
    save(&folder, "art/hut.svg", "<svg/>");
    run_for(&watch, "art/hut.svg");
}

#[test]
fn a_folder_is_watched_only_once_it_is_a_project() {
    let folder = Folder::empty();
    let watch = start(&folder, "watch show macao");
    next_run(&watch);

    save(&folder, TEXTS, "title = Mine\n");
    save(&folder, "spielheft.toml", "format = 1\n");
    let output = run_for(&watch, &format!("{TEXTS}, spielheft.toml"));
    assert_has(&output, "Mine");
}

#[test]
fn the_files_that_a_command_names_are_watched_before_they_exist() {
    let folder = Folder::empty();
    let watch = start(
        &folder,
        "watch sheet own/g.toml --roster lists/club.txt --lang en",
    );
    assert_has(&next_run(&watch), "Failed");

    save(&folder, "own/g.toml", "format = 1\nlike = \"macao\"\n");
    assert_has(&run_for(&watch, "own/g.toml"), "Failed");
    save(&folder, "lists/club.txt", "Anna\nBeat\n");
    assert_has(&run_for(&watch, "lists/club.txt"), "Done in");
}

#[test]
fn a_failed_run_keeps_the_output_which_itself_starts_no_run() {
    let folder = Folder::project();
    let watch = start(&folder, "watch sheet macao --lang en -o templates/m.pdf");
    next_run(&watch);
    let good = folder.read_bytes("templates/m.pdf");

    save(&folder, TEXTS, "title = {\n");
    let output = run_for(&watch, TEXTS);
    assert_has(&output, "macao.ftl:");
    assert_has(&output, "Failed");
    assert!(folder.read_bytes("templates/m.pdf") == good);

    save(&folder, TEXTS, "title = Mended\n");
    assert_has(&run_for(&watch, TEXTS), "Done in");
    assert!(folder.read_bytes("templates/m.pdf") != good);
}

#[test]
fn an_evening_that_the_command_writes_starts_a_run_only_if_somebody_else_changes_it() {
    let folder = Folder::project();
    folder.ok("night macao --names Anna,Beat --dry-run --save data/e.toml");

    let watch = start(&folder, "watch record data/e.toml --round 1 Anna=3 Beat=2");
    assert_has(&next_run(&watch), "Done in");
    save(&folder, TEXTS, "title = Ours\n");
    run_for(&watch, TEXTS);
    save(
        &folder,
        "data/e.toml",
        &(folder.read("data/e.toml") + "# Mine\n"),
    );
    run_for(&watch, "data/e.toml");
}

#[test]
#[cfg_attr(
    windows,
    ignore = "`watch` goes on in a new process, which would outlive the test"
)]
fn a_runaway_template_costs_one_run() {
    let folder = Folder::project();
    folder.write(TEMPLATE, RUNAWAY_TEMPLATE);
    let arguments: Vec<&str> = PRINT_PAGE.split(' ').collect();
    let watch = Running::start_with(&folder, &arguments, &[("SPIELHEFT_TEMPLATE_SECONDS", "2")]);
    assert_eq!(next_run(&watch).matches("template-limit").count(), 1);

    save(&folder, TEMPLATE, "Mended");
    assert_has(&run_for(&watch, TEMPLATE), "Done in");
}

#[test]
#[cfg_attr(
    windows,
    ignore = "`watch` goes on in a new process, which would outlive the test"
)]
fn a_change_ends_an_outdated_run() {
    let folder = Folder::project();
    let watch = start(&folder, PRINT_PAGE);
    next_run(&watch);
    save(&folder, TEMPLATE, RUNAWAY_TEMPLATE);
    watch.read_until("Changed");

    save(&folder, TEMPLATE, "Mended");
    let output = next_run(&watch);
    assert_has(&output, "Done in");
    assert!(!output.contains("template-limit"), "{output}");
}

#[cfg(unix)]
#[test]
fn an_interrupt_ends_it_even_after_it_has_started_afresh() {
    use std::os::unix::process::ExitStatusExt;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    let folder = Folder::project();
    folder.write(TEMPLATE, RUNAWAY_TEMPLATE);
    let arguments: Vec<&str> = PRINT_PAGE.split(' ').collect();
    let limit = [("SPIELHEFT_TEMPLATE_SECONDS", "0")];
    let mut watch = Running::start_with(&folder, &arguments, &limit);
    next_run(&watch);

    // This takes the way of Ctrl-C, which a shell has its background jobs ignore.
    kill(Pid::from_raw(watch.process.id() as i32), Signal::SIGTERM).unwrap();
    let status = watch.process.wait().unwrap();
    assert_eq!(status.signal(), Some(Signal::SIGTERM as i32));
}

#[test]
fn flags_of_every_command_may_stand_anywhere() {
    let folder = Folder::empty();
    folder.write("club/locales/fr/games/macao.ftl", "title = Le mien\n");
    for line in [
        "--project club --lang fr watch show macao",
        "watch --project club --lang fr show macao",
        "--lang de watch show macao --project club --lang fr",
    ] {
        let output = start(&folder, line).read_until("Ctrl-C");
        assert_has(&output, "Le mien");
        assert_has(&output, "Terminé en");
    }
}

#[test]
fn bad_usage_is_refused_at_once() {
    let folder = Folder::empty();
    for (line, reason) in [
        ("watch", "<COMMAND>"),
        ("watch shet macao", "sheet"),
        ("watch sheet macao --colur", "--colur"),
        ("watch list --project nowhere", "not a folder"),
        ("watch night macao --save e.toml", "night --from"),
        ("watch watch list", "leave out `watch`"),
        ("watch --lang de serve", "leave out `watch`"),
        ("watch -- --lang de serve", "leave out `watch`"),
    ] {
        assert_has(&folder.refused(line), reason);
    }
}
