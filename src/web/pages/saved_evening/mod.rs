//! The pages of a saved evening. Only the commands change its file, so they can be used in turn.

mod entry;
mod paper;
mod people;
mod results;

use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::response::Response;
use axum::routing::get;
use serde_json::Value;

use crate::night::Date;
use crate::web::command_line::CommandLine;
use crate::web::outcomes::OUTCOME_FIELD;
use crate::web::page::Page;
use crate::web::site::Site;
use crate::web::visit::Visit;

/// The template that says why a file cannot be opened as an evening.
const UNREADABLE: &str = "evening-unreadable";

/// Returns the address of each page.
pub fn routes() -> Router<Arc<Site>> {
    let round = get(results::show).post(results::save);
    let people = get(people::show).post(people::save);
    Router::new()
        .route("/evening/{file}", get(overview))
        .route("/evening/{file}/print", get(paper::print))
        .route("/evening/{file}/results", get(results::to_open_round))
        .route("/evening/{file}/results/{round}", round)
        .route("/evening/{file}/people", people)
        .route("/evening/{file}/reseated", get(people::reseated))
        .route("/evening/{file}/standings", get(paper::standings))
        .route("/evening/{file}/projector", get(paper::projector))
        .route("/evening/{file}/certificates", get(paper::certificates))
}

/// Shows the rounds, and which of their tables are open.
async fn overview(Path(file): Path<String>, visit: Visit) -> Response {
    let mut page = Page::new(visit);
    if open(&mut page, &file).await.is_none() {
        return page.finish(UNREADABLE);
    }
    page.show_command(night_from(&file).switch("dry-run"));
    page.finish("evening-overview")
}

/// Reads an evening for a page, whose template gets it as `evening`, with `file`, `home` and `day`.
async fn open(page: &mut Page, file: &str) -> Option<Value> {
    page.set("file", file);
    page.set("home", home(page.visit()));

    let command = describing(file, page.visit());
    let Some(evening) = page.run(&command).await else {
        page.show_command(night_from(file).switch("dry-run"));
        return None;
    };

    let date: Option<Date> = evening["date"].as_str().and_then(|date| date.parse().ok());
    page.set("day", date.map(|date| date.in_words(&page.visit().texts)));
    page.set("evening", &evening);
    Some(evening)
}

/// Returns the command that prints a saved evening.
fn night_from(file: &str) -> CommandLine {
    let mut command = CommandLine::new("night");
    command.option("from", file);
    command
}

/// Returns the command that tells how an evening stands, with titles in the page's language.
fn describing(file: &str, visit: &Visit) -> CommandLine {
    let mut command = night_from(file);
    command.switch("dry-run").option("lang", visit.language());
    command
}

/// Returns the address of the overview, with which that of each of the evening's pages begins.
fn home(visit: &Visit) -> String {
    let segments: Vec<&str> = visit.path.split('/').take(3).collect();
    segments.join("/")
}

/// Shows the commands and problems of the change that has led to a page, and returns its data.
fn recall(page: &mut Page) -> Option<Value> {
    let visit = page.visit();
    let key = visit.form.value(OUTCOME_FIELD)?;
    let outcome = visit.site.outcomes.find(key, &visit.path)?;

    for command in &outcome.commands {
        page.show_command(command);
    }
    for problem in outcome.problems {
        page.report(problem);
    }
    Some(outcome.data)
}
