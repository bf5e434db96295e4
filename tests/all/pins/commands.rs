//! Pins what each command prints with `--json`. Scripts rely on these keys.

use serde_json::Value;

use super::snapshot::assert_pinned;
use super::{json, played_evening};
use crate::common::Folder;

/// Pins the JSON of a command that succeeds with the built-in games.
fn pin(name: &str, command: &str) {
    pin_in(&Folder::empty(), name, command, 0);
}

/// Pins the JSON of a command that ends with `status` when it is run in `folder`.
fn pin_in(folder: &Folder, name: &str, command: &str, status: i32) {
    let command = format!("{command} --json");
    let run = folder.run(&command);
    assert_eq!(run.status, status, "{command}:\n{}", run.stderr);

    let mut result = serde_json::from_str(&run.stdout).unwrap();
    make_repeatable(&mut result);
    assert_pinned("commands", name, &command, &json::format(&result));
}

/// Replaces the durations, which differ between runs.
fn make_repeatable(value: &mut Value) {
    match value {
        Value::Array(items) => {
            for item in items {
                make_repeatable(item);
            }
        }
        Value::Object(fields) => {
            for (key, field) in fields {
                match (key.as_str(), field) {
                    ("seconds", field) if field.is_f64() => *field = "<varies>".into(),
                    (_, field) => make_repeatable(field),
                }
            }
        }
        _ => {}
    }
}

/// Removes the help texts of a schema, which are doc comments and may be reworded freely.
///
/// A property that is itself called `description` is an object, and stays.
fn remove_descriptions(schema: &mut Value) {
    match schema {
        Value::Array(items) => {
            for item in items {
                remove_descriptions(item);
            }
        }
        Value::Object(fields) => {
            fields.retain(|key, field| !(key == "description" && field.is_string()));
            for field in fields.values_mut() {
                remove_descriptions(field);
            }
        }
        _ => {}
    }
}

#[test]
fn build() {
    pin("build", "build macao wolf-und-schafe --lang de,en");
}

#[test]
fn list() {
    pin("list", "list --search spekulieren");
}

#[test]
fn list_for_a_table() {
    pin(
        "list_for_a_table",
        "list --search hausnummern --players 5 --lang de",
    );
}

#[test]
fn show() {
    pin("show", "show spekulieren --lang de,fr --set rows=4");
}

#[test]
fn sheet() {
    pin("sheet", "sheet spekulieren nimm --names Anna,Beat");
}

#[test]
fn booklet() {
    pin("booklet", "booklet macao --lang en --fold");
}

#[test]
fn board() {
    pin("board", "board muehle --size 40cm");
}

#[test]
fn night() {
    pin(
        "night",
        "night macao meier --names Anna,Beat,Chiara,Dario,Eva,Léo --table-size 3",
    );
}

#[test]
fn night_with_rounds() {
    pin(
        "night_with_rounds",
        "night spekulieren teure-sieben --players 9 --table-size 4-5 --rounds 3 --seed 3 --dry-run",
    );
}

#[test]
fn record() {
    let command = "record evening.toml --round 1 Anna=71";
    pin_in(&played_evening(), "record", command, 0);
}

#[test]
fn reseat() {
    let command = "reseat evening.toml --from-round 3 --leave Beat --join Ida,Jon";
    pin_in(&played_evening(), "reseat", command, 0);
}

#[test]
fn standings() {
    pin_in(&played_evening(), "standings", "standings evening.toml", 0);
}

#[test]
fn worksheet() {
    pin("worksheet", "worksheet 2d4 --lang en");
}

#[test]
fn check() {
    pin("check", "check macao nimm");
}

#[test]
fn check_with_findings() {
    let command = "check wrong-example cell-never-written division-by-zero";
    pin_in(&Folder::broken_project(), "check_with_findings", command, 1);
}

#[test]
fn replay_of_a_dice_game() {
    pin("replay_of_a_dice_game", "replay macao --players 3 --seed 7");
}

#[test]
fn replay_of_a_board_game() {
    pin(
        "replay_of_a_board_game",
        "replay muehle --example 1 --lang fr",
    );
}

#[test]
fn sim_of_a_dice_game() {
    pin(
        "sim_of_a_dice_game",
        "sim teure-sieben --players 3 --runs 500",
    );
}

#[test]
fn sim_of_a_board_game() {
    pin("sim_of_a_board_game", "sim wolf-und-schafe --runs 50");
}

#[test]
fn odds_of_scores() {
    pin("odds_of_scores", "odds macao --players 1 --strategy");
}

#[test]
fn odds_of_winning() {
    pin("odds_of_winning", "odds nimm --strategy");
}

#[test]
fn perft() {
    pin("perft", "perft muehle --depth 3");
}

#[test]
fn new() {
    pin("new", "new eigenes");
}

#[test]
fn export() {
    pin("export", "export templates/theme.typ locales/fr/ui.ftl");
}

#[test]
fn schema() {
    let mut schema = Folder::empty().json("schema");
    remove_descriptions(&mut schema);
    assert_pinned(
        "commands",
        "schema",
        "schema --json",
        &json::format(&schema),
    );
}
