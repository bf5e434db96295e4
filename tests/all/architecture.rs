//! The source keeps to the floors that `docs/architecture.md` describes.

use std::collections::BTreeSet;

use crate::common::{checkout, files_under, read_checkout};

/// Returns the crate's modules from the lowest to the highest, as the manual's table has them.
fn floors() -> Vec<String> {
    let page = read_checkout("docs/architecture.md");
    let first_cells = page
        .lines()
        .filter(|line| line.starts_with("| `"))
        .filter_map(|line| line.split('|').nth(1));
    let mut floors: Vec<String> = first_cells
        .flat_map(|cell| cell.split(','))
        .map(|name| name.trim().trim_matches('`').to_owned())
        .collect();
    floors.reverse();
    floors
}

/// Returns a module's code, without its comments and its tests.
fn code_of(module: &str) -> String {
    let mut code = String::new();
    for name in files_under(&checkout(&format!("src/{module}"))) {
        if !name.ends_with(".rs") || name.contains("tests") {
            continue;
        }
        let text = read_checkout(&format!("src/{module}/{name}"));
        let before_tests = text.lines().take_while(|line| *line != "mod tests {");
        for line in before_tests.filter(|line| !line.trim_start().starts_with("//")) {
            code += line;
            code.push('\n');
        }
    }
    code
}

fn words_in(code: &str) -> BTreeSet<&str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
        .collect()
}

#[test]
fn a_module_imports_only_from_those_below_it() {
    let floors = floors();
    let library = read_checkout("src/lib.rs");
    let declared: Vec<&str> = library
        .lines()
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert_eq!(floors, declared);

    for (level, module) in floors.iter().enumerate() {
        let code = code_of(module);
        for higher in &floors[level + 1..] {
            let path = format!("crate::{higher}");
            assert!(!code.contains(&path), "`{module}` uses `{path}`");
        }
    }
}

#[test]
fn only_the_command_line_knows_clap_and_the_terminal() {
    for module in floors().iter().filter(|module| *module != "cli") {
        let code = code_of(module);
        for sign in ["clap", "indicatif", "println!", "stdout()", "stderr()"] {
            assert!(!code.contains(sign), "`{module}` uses `{sign}`");
        }
    }
}

#[test]
fn paths_are_written_alike_on_every_system() {
    for module in floors() {
        let is_native = code_of(&module).contains(".display()");
        assert!(
            !is_native,
            "`{module}` shows a path without `files::slashed`"
        );
    }
}

#[test]
fn documents_and_renderers_play_nothing() {
    for module in ["document", "render"] {
        let code = code_of(module);
        let words = words_in(&code);
        for player in ["Machine", "Recorder", "Playout", "Budget", "Studies"] {
            assert!(!words.contains(player), "`{module}` uses `{player}`");
        }
    }
}

#[test]
fn the_manual_s_example_of_the_library_is_the_one_that_is_run() {
    let manual = read_checkout("docs/reference/commands.md");
    let (_, rest) = manual.split_once("```rust\n").unwrap();
    let (example, _) = rest.split_once("```").unwrap();

    let library = read_checkout("src/lib.rs");
    let shown_lines: Vec<&str> = library
        .lines()
        .filter_map(|line| line.strip_prefix("//!"))
        .map(|line| line.strip_prefix(' ').unwrap_or(line))
        .filter(|line| !line.starts_with("# "))
        .collect();
    assert!(shown_lines.join("\n").contains(example));
}
