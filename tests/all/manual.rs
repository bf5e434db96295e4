//! The manual and the help texts: their commands run, and they leave out no flag.

use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::common::{Folder, assert_has, checkout};

fn pages() -> Vec<(PathBuf, String)> {
    let docs = std::fs::read_dir(checkout("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = docs.chain([checkout("README.md")]);
    paths
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

/// The kind and the text of each fenced block.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .map(|block| block.split_once('\n').unwrap())
}

/// The stdout of a line as a shell would run it, but for comments and redirection.
fn run(folder: &Folder, line: &str) -> String {
    let line = line
        .split([' ', '\t'])
        .take_while(|word| !["#", ">"].contains(word))
        .collect::<Vec<_>>()
        .join(" ");
    let parts = line.split('"').enumerate();
    let words: Vec<&str> = parts
        .flat_map(|(index, part)| {
            if index % 2 == 1 {
                vec![part]
            } else {
                part.split_whitespace().collect()
            }
        })
        .collect();
    let run = folder.run_args(&words[1..]);
    assert_eq!(run.status, 0, "{line}\n{}{}", run.stdout, run.stderr);
    run.stdout
}

fn commands() -> Vec<String> {
    let help = Folder::empty().ok("--help");
    let lines = help
        .split_once("Commands:\n")
        .unwrap()
        .1
        .lines()
        .take_while(|line| !line.is_empty());
    let names = lines
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    names
        .filter(|name| *name != "help")
        .map(str::to_owned)
        .collect()
}

#[test]
fn every_command_in_the_manual_runs_and_prints_what_is_shown() {
    let mut count = 0;
    // The tutorial writes files as it goes, and has a test of its own.
    for (_, page) in pages()
        .iter()
        .filter(|(path, _)| !path.ends_with("tutorial.md"))
    {
        let folder = Folder::empty();
        for (kind, text) in blocks(page) {
            for line in text
                .lines()
                .filter(|line| kind == "sh" && line.starts_with("spielheft "))
            {
                run(&folder, line);
                count += 1;
            }
            for session in text.split("$ ").skip(1).filter(|_| kind == "console") {
                let (line, shown) = session.split_once('\n').unwrap();
                let printed = run(&folder, line);
                shown
                    .split("…\n")
                    .for_each(|part| assert_has(&printed, part.trim()));
            }
        }
    }
    assert!(count > 30, "only {count} commands were found");
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    for (path, page) in pages() {
        for link in page
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
        {
            assert!(
                link.starts_with("https://") || path.parent().unwrap().join(link).exists(),
                "{path:?}: {link}"
            );
        }
    }
}

#[test]
fn every_command_has_an_example_that_runs_and_every_flag_is_in_the_manual() {
    let manual: String = pages().into_iter().map(|(_, page)| page).collect();
    let overview = std::fs::read_to_string(checkout("docs/commands.md")).unwrap();
    assert!(commands().len() >= 14);
    for command in commands() {
        let folder = Folder::empty();
        let help = folder.ok(&format!("{command} --help"));
        run(
            &folder,
            help.split_once("Example:")
                .unwrap_or_else(|| panic!("{command} has no example"))
                .1
                .trim(),
        );
        assert_has(&overview, &format!("| `{command}"));
        let flags = help
            .split_whitespace()
            .filter(|word| word.starts_with("--"));
        for flag in flags.map(|flag| flag.trim_end_matches(|c: char| !c.is_alphanumeric())) {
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
        ["teure-sieben", "my-own", "leiter ", "table-size"]
            .iter()
            .for_each(|word| assert_has(&script, word));
        assert!(!script.contains("oops"));
    }
}

#[test]
fn the_man_page_has_every_command() {
    let page = Folder::empty().ok("man");
    assert_has(&page, ".TH spielheft 1");
    commands()
        .iter()
        .for_each(|command| assert_has(&page, &format!(".SH \"spielheft {command}\"")));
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
    let mut stderr = String::new();
    child
        .stderr
        .take()
        .unwrap()
        .read_to_string(&mut stderr)
        .unwrap();
    assert_eq!(
        (child.wait().unwrap().code(), stderr.as_str()),
        (Some(0), "")
    );
}

#[test]
fn no_color_wins_over_a_terminal_that_wants_colour() {
    let is_coloured = |variables: &[(&str, &str)]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spielheft"));
        let output = command
            .args(["show", "no-such-game"])
            .env_remove("NO_COLOR")
            .envs(variables.to_vec())
            .output();
        output.unwrap().stderr.contains(&0x1b)
    };
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}
