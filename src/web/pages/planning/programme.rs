//! What is played: the programme of the form, its paper, and the command that saves it.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::Value;

use super::folder;
use super::people::People;
use crate::project::options::Format;
use crate::web::command_line::CommandLine;
use crate::web::form::Form;
use crate::web::page::Page;

/// The field with the name of the file that the evening is saved in.
pub const FILE_FIELD: &str = "file";

/// The fields that `night` takes as they are. Each is named like its flag.
const OPTIONS: [&str; 12] = [
    "title",
    "date",
    "minutes",
    "rounds",
    "table-size",
    "age",
    "dice",
    "counters",
    "family",
    "skill",
    "without",
    "seed",
];

/// With more tables in all rounds together, the preview would hold up each change of the programme.
const MAX_TABLES_FOR_PREVIEW: usize = 24;

/// The field that asks for the preview of such an evening all the same.
const LARGE_PREVIEW_FIELD: &str = "large-preview";

/// Gives the template the games that can be named, if the visitor wants to name any.
pub async fn list_games(page: &mut Page) {
    let form = page.form();
    if form.value("game").is_none() && form.value("own-games").is_none() {
        return;
    }
    let reply = page.visit().run(&CommandLine::new("list"), None).await;
    page.set("games", reply.data);
}

/// Shows the programme, and offers to print and to save it.
pub async fn show(page: &mut Page, people: &People) {
    let mut dry_run = dry_run(page, people);
    page.show_command(&dry_run);
    let Some(plan) = page.run(dry_run.switch("alternatives")).await else {
        return;
    };
    page.set("plan", &plan);
    page.set("fingerprint", fingerprint(&plan));
    page.set("next_seed", next_seed(&plan));

    let file = file_name(page.form());
    let saving = page.visit().site.complete(&saving(page, people, &file));
    page.set("save_command", saving.to_string());
    page.set("file", file);

    let printing = printing(page, people);
    page.offer("night", &printing, &[Format::Pdf]).await;
    let is_large = table_count(&plan) > MAX_TABLES_FOR_PREVIEW;
    page.set("is_large", is_large);
    if !is_large || page.form().value(LARGE_PREVIEW_FIELD).is_some() {
        page.preview(&printing).await;
    }
}

/// Returns the command that tells the programme in the page's language.
pub fn dry_run(page: &Page, people: &People) -> CommandLine {
    let mut command = planning(page.form(), people);
    command.option("lang", page.visit().language());
    command.switch("dry-run");
    command
}

/// Returns the command that saves the evening, with the look that it is to be printed in.
pub fn saving(page: &Page, people: &People, file: &str) -> CommandLine {
    let mut command = printing(page, people);
    command.option("save", file).typed_in(FILE_FIELD);
    command.switch("dry-run");
    command
}

/// Returns the file that the form names, or else a free one that is named after title and date.
pub fn file_name(form: &Form) -> String {
    match form.value(FILE_FIELD) {
        Some(typed) if typed.to_lowercase().ends_with(".toml") => typed.to_owned(),
        Some(typed) => format!("{typed}.toml"),
        None => {
            let title = form.value("title").and_then(folder::safe_stem);
            let mut stem = title.unwrap_or_else(|| "evening".to_owned());
            if let Some(date) = form.value("date").and_then(folder::safe_stem) {
                stem = format!("{stem}-{date}");
            }
            folder::first_name(&stem, "toml", folder::is_free)
        }
    }
}

/// Returns a short text that differs if a plan has other games, or other people at its tables.
pub fn fingerprint(plan: &Value) -> String {
    let mut hasher = DefaultHasher::new();
    for round in rounds(plan) {
        for key in ["game", "variant", "plays", "tables", "byes"] {
            round[key].to_string().hash(&mut hasher);
        }
    }
    format!("{:x}", hasher.finish())
}

fn printing(page: &Page, people: &People) -> CommandLine {
    let mut command = planning(page.form(), people);
    page.take_look(&mut command);
    command
}

/// Returns `night` with all that decides the programme and the tables.
fn planning(form: &Form, people: &People) -> CommandLine {
    let mut command = CommandLine::new("night");
    for game in form.values("game") {
        command.operand(game).typed_in("game");
    }
    people.add_to(&mut command, form);
    command.take_options(form, &OPTIONS);
    command.take_switches(form, &["no-stakes"]);
    for swap in form.values("swap") {
        command.option("swap", swap).typed_in("swap");
    }
    command
}

fn next_seed(plan: &Value) -> u64 {
    plan["seed"].as_u64().unwrap_or_default().wrapping_add(1)
}

fn table_count(plan: &Value) -> usize {
    let tables = rounds(plan).filter_map(|round| round["tables"].as_array());
    tables.map(Vec::len).sum()
}

fn rounds(plan: &Value) -> impl Iterator<Item = &Value> {
    plan["rounds"].as_array().into_iter().flatten()
}
