//! Pins the data that templates are given. Users' own templates rely on these keys.

use serde_json::{Value, json};

use super::snapshot::assert_pinned;
use super::{json, played_evening};
use crate::common::{Folder, Run};

const GROUP: &str = "template_data";

/// Returns the two files that the last Typst template of a command could read.
fn typst_data_in(folder: &Folder, command: &str) -> Value {
    let mut program = folder.command();
    program.args(command.split_whitespace());
    program.env("SPIELHEFT_KEEP_DATA", folder.path(""));
    let run = Run::of(&mut program);
    assert_eq!(run.status, 0, "{command}:\n{}", run.stderr);

    let read = |name| serde_json::from_str::<Value>(&folder.read(name)).unwrap();
    json!({ "print.json": read("print.json"), "document.json": read("document.json") })
}

fn pin_typst_data(name: &str, command: &str) {
    let data = typst_data_in(&Folder::empty(), command);
    assert_pinned(GROUP, name, command, &json::format(&data));
}

/// Returns a project whose MiniJinja `template` prints nothing but these variables, as JSON.
fn project_that_echoes(template: &str, variables: &[&str]) -> Folder {
    let fields: Vec<String> = variables
        .iter()
        .map(|name| format!("\"{name}\": {{{{ {name} | tojson }}}}"))
        .collect();
    let echo = format!("{{ {} }}", fields.join(", "));

    let folder = Folder::project();
    folder.write(&format!("templates/{template}"), echo);
    folder
}

fn pin_echo(name: &str, command: &str, echo: &str) {
    let data = serde_json::from_str(echo).unwrap();
    assert_pinned(GROUP, name, command, &json::format(&data));
}

#[test]
fn table_sheet() {
    pin_typst_data(
        "table_sheet",
        "sheet spekulieren --names Anna,Beat --players 3",
    );
}

#[test]
fn tally_sheet() {
    pin_typst_data(
        "tally_sheet",
        "sheet meier --lang de --style ink --paper a5",
    );
}

#[test]
fn cross_off_sheet() {
    pin_typst_data(
        "cross_off_sheet",
        "sheet teure-sieben --lang fr --names Anna,Léo --large-print",
    );
}

#[test]
fn cross_off_figure() {
    pin_typst_data("cross_off_figure", "sheet hausbauen --lang it");
}

#[test]
fn mat() {
    pin_typst_data("mat", "sheet bank-sieben --lang de");
}

#[test]
fn cards() {
    pin_typst_data("cards", "sheet glocke-und-hammer --lang de");
}

#[test]
fn rule_card() {
    pin_typst_data("rule_card", "sheet nimm --lang en");
}

#[test]
fn sheet_under_a_house_rule() {
    pin_typst_data(
        "sheet_under_a_house_rule",
        "sheet macao --lang en --set limit=15 --rules --copies 2",
    );
}

#[test]
fn filled_in_sheet() {
    pin_typst_data(
        "filled_in_sheet",
        "replay spekulieren --example 1 --lang en -o sheet.pdf",
    );
}

#[test]
fn board_page() {
    pin_typst_data("board_page", "board muehle --lang de --format pdf");
}

#[test]
fn booklet() {
    pin_typst_data("booklet", "booklet macao wolf-und-schafe --lang de,en");
}

#[test]
fn odds_page() {
    pin_typst_data(
        "odds_page",
        "odds macao --players 1 --strategy --lang en -o odds.pdf",
    );
}

#[test]
fn evening() {
    let command =
        "night macao meier --lang en --names Anna,Beat,Chiara,Dario,Eva,Léo --table-size 3";
    pin_typst_data("evening", command);
}

#[test]
fn worksheet() {
    pin_typst_data("worksheet", "worksheet 2d4 --lang en");
}

#[test]
fn standings() {
    let command = "standings evening.toml --certificates 1 --lang en";
    let data = typst_data_in(&played_evening(), command);
    assert_pinned(GROUP, "standings", command, &json::format(&data));
}

#[test]
fn web_page() {
    let variables = ["booklet", "figures", "glyphs", "logo", "print"];
    let folder = project_that_echoes("booklet.html.j2", &variables);
    let command = "booklet macao --lang fr -o booklet.html";
    folder.ok(command);
    pin_echo("web_page", command, &folder.read("booklet.html"));
}

#[test]
fn markdown() {
    let variables = ["languages", "logo", "chapters", "games", "index"];
    let folder = project_that_echoes("booklet.md.j2", &variables);
    let command = "booklet nimm --lang it -o booklet.md";
    folder.ok(command);
    pin_echo("markdown", command, &folder.read("booklet.md"));
}

#[test]
fn show() {
    let folder = project_that_echoes("show.txt.j2", &["game", "languages"]);
    let command = "show hausnummern:niedrig --lang en";
    pin_echo("show", command, &folder.ok(command));
}
