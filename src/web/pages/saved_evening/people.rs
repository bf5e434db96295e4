//! Lets people leave and join a saved evening, and says what must be printed again.

use axum::body::Bytes;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};

use super::{UNREADABLE, home, night_from, open, recall};
use crate::project::options::Format;
use crate::web::command_line::CommandLine;
use crate::web::form::Form;
use crate::web::outcomes::Outcome;
use crate::web::page::Page;
use crate::web::problem::Problem;
use crate::web::visit::Visit;

/// The fields that ask for a change. While all are empty, there is nothing to try out.
const CHANGES: [&str; 5] = ["leave", "back", "join", "by-standings", "table-size"];

/// Shows the form, and who would move if it were sent.
pub async fn show(Path(file): Path<String>, visit: Visit) -> Response {
    let mut page = Page::new(visit);
    if open(&mut page, &file).await.is_none() {
        return page.finish(UNREADABLE);
    }

    if CHANGES.iter().any(|it| page.form().value(it).is_some()) {
        let mut command = reseat(&file, page.form());
        page.show_command(&command);
        let trial = page.run(command.switch("dry-run")).await;
        page.set("trial", trial);
    } else {
        page.show_command(night_from(&file).switch("dry-run"));
    }
    page.finish("evening-people")
}

/// Seats the evening again, and leads on to what has changed.
pub async fn save(Path(file): Path<String>, mut visit: Visit, body: Bytes) -> Response {
    visit.form = Form::parse(&body);
    let command = reseat(&file, &visit.form);
    let reply = visit.run(&command, None).await;
    if let Some(error) = reply.error {
        return refuse(visit, &file, &command, error).await;
    }

    let address = visit.site.outcomes.keep(Outcome {
        path: format!("{}/reseated", home(&visit)),
        commands: vec![command],
        problems: reply.warnings,
        data: reply.data,
    });
    Redirect::to(&address).into_response()
}

/// Shows who has moved, with the new paper of each round that has changed.
pub async fn reseated(Path(file): Path<String>, visit: Visit) -> Response {
    let mut page = Page::new(visit);
    let Some(reseated) = recall(&mut page) else {
        return Redirect::to(&format!("{}/print", home(page.visit()))).into_response();
    };
    if open(&mut page, &file).await.is_none() {
        return page.finish(UNREADABLE);
    }

    for round in reseated["rounds"].as_array().into_iter().flatten() {
        let number = round["round"].to_string();
        let mut night = night_from(&file);
        night.option("round", &number);
        let name = format!("round-{number}");
        page.offer(&name, &night, &[Format::Pdf]).await;
    }
    page.set("reseated", reseated);
    page.finish("evening-reseated")
}

/// Shows the form again as it was sent, with the reason why nothing has changed.
async fn refuse(visit: Visit, file: &str, command: &CommandLine, error: Problem) -> Response {
    let mut page = Page::new(visit);
    if open(&mut page, file).await.is_none() {
        return page.finish(UNREADABLE);
    }
    page.report(error.beside_field_of(command));
    page.show_command(command);
    page.finish("evening-people")
}

fn reseat(file: &str, form: &Form) -> CommandLine {
    let mut command = CommandLine::new("reseat");
    command.operand(file);
    command.take_options(form, &["from-round"]);
    take_people(&mut command, "leave", form, "leave");
    command.take_options(form, &["join"]);
    take_people(&mut command, "join", form, "back");
    command.take_switches(form, &["by-standings"]);
    command.take_options(form, &["table-size"]);
    command
}

/// Adds a flag with those who are ticked in a field.
fn take_people(command: &mut CommandLine, flag: &str, form: &Form, field: &str) {
    let ticked = form.values(field);
    // A comma would part a name in two, and `reseat` finds the person without it.
    let names: Vec<String> = ticked.iter().map(|it| it.replace(',', " ")).collect();
    if !names.is_empty() {
        command.option(flag, &names.join(",")).typed_in(field);
    }
}
