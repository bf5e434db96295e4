//! A booklet of chosen games, beside a form that says how to print it.

mod choice;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::project::options::Format;
use crate::text::Texts;
use crate::web::command_line::CommandLine;
use crate::web::page::{PREVIEW_FIELD, Page};
use crate::web::visit::Visit;
use choice::{Choice, GAME_FIELD, OfferedGame};

/// The preview of up to so many games follows each change by itself.
const MAX_FOLLOWED_GAMES: usize = 12;

/// Of more games, only so many are drawn as a sample, since all take seconds and a gigabyte.
const SAMPLE_GAMES: usize = 3;

/// With this in [`PREVIEW_FIELD`], all games are drawn, however many they are.
const WHOLE_PREVIEW: &str = "whole";

/// The field with the words that games are searched for.
const SEARCH_FIELD: &str = "search";

/// The flags that take a value and concern only a PDF.
const PAGE_OPTIONS: [&str; 7] = [
    "layout",
    "paper",
    "signature",
    "creep",
    "trim",
    "bleed",
    "colour",
];

/// Shows the page.
pub async fn page(visit: Visit) -> Response {
    let mut page = Page::new(visit);
    let mut choice = Choice::read(page.visit());

    // A script has the list already, and should not wait for it at each change.
    if !page.visit().is_by_script() || choice.is_all_games() {
        let listed = page.run(&list_command(page.visit())).await;
        choice.offer(listed);
    }
    let mut found = None;
    if page.form().value(SEARCH_FIELD).is_some() {
        let listed = page.run(&search_command(page.visit())).await;
        found = listed.as_ref().map(ids_of);
    }
    page.set("found", found);
    page.set("choice", &choice);

    for format in [Format::Pdf, Format::Html, Format::Md] {
        let command = booklet_command(&choice.named, &page, format);
        page.offer("booklet", &command, &[format]).await;
    }
    preview(&mut page, &choice).await;
    page.finish("booklet")
}

/// Answers a script with the ids of the games that a search finds.
pub async fn search(visit: Visit) -> Response {
    let reply = visit.run(&search_command(&visit), None).await;
    if reply.error.is_some() {
        return StatusCode::UNPROCESSABLE_ENTITY.into_response();
    }
    Json(ids_of(&reply.data)).into_response()
}

/// Returns the command that lists all games by title, even if the project's defaults would filter them.
fn list_command(visit: &Visit) -> CommandLine {
    let mut command = CommandLine::new("list");
    command.option("sort", "title");
    command.option("lang", visit.language());
    if !visit.site.settings.no_defaults {
        command.switch("no-defaults");
    }
    command
}

fn search_command(visit: &Visit) -> CommandLine {
    let mut command = list_command(visit);
    command.take_options(&visit.form, &[SEARCH_FIELD]);
    command
}

fn ids_of(listed: &Value) -> Vec<String> {
    let games = OfferedGame::all_in(listed);
    games.into_iter().map(|game| game.id).collect()
}

/// Returns the command for a booklet of these games, with the flags that do something to a format.
fn booklet_command(games: &[String], page: &Page, format: Format) -> CommandLine {
    let form = page.form();
    let mut command = CommandLine::new("booklet");
    for game in games {
        command.operand(game).typed_in(GAME_FIELD);
    }
    page.take_languages(&mut command);
    command.take_switches(form, &["no-tips"]);

    if format != Format::Md {
        command.take_options(form, &["style"]);
        command.take_switches(form, &["large-print"]);
    }
    if format == Format::Pdf {
        command.take_options(form, &PAGE_OPTIONS);
        command.take_switches(form, &["fold", "crop-marks"]);
    }
    command
}

/// Draws the booklet, or a sample of its games if they are many and nobody has asked for all.
async fn preview(page: &mut Page, choice: &Choice) {
    let games = choice.printed();
    let wants_whole = page.form().value(PREVIEW_FIELD) == Some(WHOLE_PREVIEW);
    let is_sample = games.len() > MAX_FOLLOWED_GAMES && !wants_whole;

    let mut drawn = choice.named.as_slice();
    if is_sample {
        drawn = &games[..SAMPLE_GAMES];
    }
    let command = booklet_command(drawn, page, Format::Pdf);
    let booklet = page.preview(&command).await;

    let sample = json!({ "games": drawn.len(), "of": games.len() });
    page.set("sample", is_sample.then_some(sample));
    let folding = booklet.and_then(|booklet| folding(&booklet, &page.visit().texts));
    page.set("folding", folding);
}

/// Returns the values for the advice on folding, if a booklet is folded.
fn folding(booklet: &Value, texts: &Texts) -> Option<Value> {
    let signatures = booklet["signatures"].as_array()?;
    if signatures.is_empty() {
        return None;
    }
    let sheets: Vec<String> = signatures.iter().map(Value::to_string).collect();
    Some(json!({
        "bundles": signatures.len(),
        "has_cut_lines": booklet["has_cut_lines"],
        "sheets": texts.list(&sheets),
        "all_sheets": signatures.iter().filter_map(Value::as_u64).sum::<u64>(),
    }))
}
