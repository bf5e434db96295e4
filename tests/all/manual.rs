//! Tests the manual and the help texts: their commands run, and they leave out no flag.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::common::{Folder, assert_has, checkout, fenced_blocks, files_under, read_checkout};
use crate::publication::copy_sample;
use crate::running::Running;

/// The byte with which a terminal's colour codes begin.
const ESCAPE: u8 = 0x1b;

/// The command that saves the evening which the examples in the help texts work on.
const SAVE_AN_EVENING: &str = "night spekulieren macao hausnummern --table-size 4 --dry-run \
    --names Anna,Beat,Chiara,Dario,Eva,Fritz,Gina,Hugo --save evening.toml";

/// Returns the paths of the manual's pages in the repository.
fn pages() -> Vec<String> {
    let docs = files_under(&checkout("docs"));
    let mut pages: Vec<String> = docs.iter().map(|name| format!("docs/{name}")).collect();
    pages.retain(|path| path.ends_with(".md"));
    pages.extend(["README.md", "CONTRIBUTING.md"].map(str::to_owned));
    pages
}

/// Returns a folder that holds nothing but the roster that the manual shows.
fn folder_with_roster() -> Folder {
    let page = read_checkout("docs/reference/rosters.md");
    let (_, roster) = fenced_blocks(&page)
        .find(|(kind, _)| *kind == "csv")
        .unwrap();

    let folder = Folder::empty();
    folder.write("club.csv", roster);
    folder
}

/// Splits a line into words as a shell would, and leaves out a comment or a redirection.
fn shell_words(line: &str) -> Vec<String> {
    let command: Vec<&str> = line
        .split([' ', '\t'])
        .take_while(|word| !["#", ">"].contains(word))
        .collect();

    let mut words = Vec::new();
    for (index, part) in command.join(" ").split('"').enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            words.push(part.to_owned());
        } else {
            words.extend(part.split_whitespace().map(str::to_owned));
        }
    }
    words
}

/// Returns the stdout of a line that begins with the program's name, and must succeed.
fn run(folder: &Folder, line: &str) -> String {
    let words = shell_words(line);
    let arguments: Vec<&str> = words[1..].iter().map(String::as_str).collect();
    match arguments[0] {
        "serve" => return first_output_of_serve(folder, &arguments),
        "watch" => return first_output_of_watch(folder, &arguments),
        _ => {}
    }
    let run = folder.run_args(&arguments);
    assert_eq!(run.status, 0, "{line}\n{}{}", run.stdout, run.stderr);
    run.stdout
}

/// Starts a server on a free port and without a browser, and ends it once it has told its address.
fn first_output_of_serve(folder: &Folder, arguments: &[&str]) -> String {
    let mut arguments = arguments.to_vec();
    arguments.retain(|word| *word != "--open");
    match arguments.iter().position(|word| *word == "--port") {
        Some(flag) => arguments[flag + 1] = "0",
        None => arguments.extend(["--port", "0"]),
    }
    Running::start(folder, &arguments).read_until("http://127.0.0.1:")
}

/// Starts `watch`, and ends it after its first run, which must succeed.
fn first_output_of_watch(folder: &Folder, arguments: &[&str]) -> String {
    let output = Running::start(folder, arguments).read_until("Ctrl-C");
    let has_error = output.lines().any(|line| line.starts_with("error"));
    assert!(!has_error, "{arguments:?}\n{output}");
    output
}

/// Returns the names of the commands that `--help` lists.
fn commands() -> Vec<String> {
    let help = Folder::empty().ok("--help");
    let (_, list) = help.split_once("Commands:\n").unwrap();
    let lines = list.lines().take_while(|line| !line.is_empty());

    // A line that is indented further continues a description.
    lines
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .map(str::to_owned)
        .collect()
}

/// Runs the program's commands in an `sh` block, and returns how many there were.
fn run_script(folder: &Folder, block: &str) -> usize {
    let mut count = 0;
    for line in block.lines().filter(|line| line.starts_with("spielheft ")) {
        run(folder, line);
        count += 1;
    }
    count
}

/// Asserts that each command in a `console` block prints what follows it, where `…` is a gap.
fn assert_prints_what_is_shown(folder: &Folder, block: &str) {
    for session in block.split("$ ").skip(1) {
        let (line, shown) = session.split_once('\n').unwrap();
        let printed = run(folder, line);
        for part in shown.split("…\n") {
            assert_has(&printed, part.trim());
        }
    }
}

#[test]
fn every_command_in_the_manual_runs_and_prints_what_is_shown() {
    let mut pages = pages();
    // The tutorial writes files as it goes, and has a test of its own.
    pages.retain(|page| page != "docs/guides/tutorial.md");

    let mut count = 0;
    for page in pages {
        let folder = folder_with_roster();
        copy_sample(&folder);
        for (kind, block) in fenced_blocks(&read_checkout(&page)) {
            match kind {
                "sh" => count += run_script(&folder, block),
                "console" => assert_prints_what_is_shown(&folder, block),
                _ => {}
            }
        }
    }
    assert!(count > 30, "only {count} commands were found");
}

/// Returns where the links and pictures of a page lead, as it writes them.
fn links(page: &str) -> Vec<String> {
    let mut links = Vec::new();
    for event in Parser::new(page) {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event {
            links.push(dest_url.to_string());
        }
    }
    links
}

/// Returns the anchor that GitHub gives to a heading.
fn anchor_of(heading: &str) -> String {
    let mut anchor = heading.to_lowercase().replace(' ', "-");
    anchor.retain(|letter| letter.is_alphanumeric() || letter == '-' || letter == '_');
    anchor
}

/// Returns the anchors of a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let mut anchors = Vec::new();
    let mut heading = String::new();
    for event in Parser::new(page) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(words) | Event::Code(words) => heading += &words,
            Event::End(TagEnd::Heading(_)) => anchors.push(anchor_of(&heading)),
            _ => {}
        }
    }
    anchors
}

/// Tells whether a link on the page at this path leads to a file, and to any heading that it names.
fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = match file {
        "" => page.to_owned(),
        _ => page.parent().unwrap().join(file),
    };
    if anchor.is_empty() {
        return target.exists();
    }
    let text = fs::read_to_string(target).unwrap_or_default();
    anchors(&text).iter().any(|found| found == anchor)
}

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_its_heading() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in links(&read_checkout(&page)) {
            if !link.starts_with("https://") && !leads_somewhere(&checkout(&page), &link) {
                broken.push(format!("{page}: {link}"));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_manual_s_first_page_links_to_every_guide_and_reference() {
    let links = links(&read_checkout("docs/README.md"));
    for folder in ["guides", "reference"] {
        for name in files_under(&checkout("docs").join(folder)) {
            let page = format!("{folder}/{name}");
            assert!(links.contains(&page), "docs/README.md lacks {page}");
        }
    }
}

#[test]
fn every_command_has_an_example_that_runs_and_every_flag_is_in_the_manual() {
    let manual: String = pages().iter().map(|page| read_checkout(page)).collect();
    let overview = read_checkout("docs/reference/commands.md");
    let commands = commands();
    assert!(commands.len() >= 14);

    for command in commands {
        assert_has(&overview, &format!("| `{command}"));

        let folder = folder_with_roster();
        folder.ok(SAVE_AN_EVENING);
        let help = folder.ok(&format!("{command} --help"));
        let Some((_, example)) = help.split_once("Example:") else {
            panic!("{command} has no example");
        };
        run(&folder, example.trim());

        for word in help
            .split_whitespace()
            .filter(|word| word.starts_with("--"))
        {
            let flag = word.trim_end_matches(|c: char| !c.is_alphanumeric());
            assert!(manual.contains(flag), "the manual lacks `{command} {flag}`");
        }
    }
}

#[test]
fn completions_know_the_games_and_a_project_s_own() {
    let folder = Folder::project();
    folder.write("data/games/my-own.toml", "format = 1\nlike = \"macao\"\n");
    folder.write("data/games/$(oops).toml", "format = 1\nlike = \"macao\"\n");
    for shell in ["bash", "zsh", "fish"] {
        let script = folder.ok(&format!("completions {shell}"));
        for word in ["teure-sieben", "my-own", "leiter ", "table-size"] {
            assert_has(&script, word);
        }
        assert!(!script.contains("oops"));
    }
}

#[test]
fn the_man_page_has_every_command() {
    let page = Folder::empty().ok("man");
    assert_has(&page, ".TH spielheft 1");
    for command in commands() {
        assert_has(&page, &format!(".SH \"spielheft {command}\""));
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spielheft"));
    let mut child = command
        .args(["list", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

/// Tells whether an error is shown in colour when these environment variables are set.
fn is_coloured(variables: &[(&str, &str)]) -> bool {
    let folder = Folder::empty();
    let mut command = folder.command();
    command.args(["show", "no-such-game"]);
    command.env_remove("NO_COLOR").envs(variables.to_vec());
    command.output().unwrap().stderr.contains(&ESCAPE)
}

#[test]
fn no_color_wins_over_a_terminal_that_wants_colour() {
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}
