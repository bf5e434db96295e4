//! What is printed or shown of a saved evening: its rounds, its standings and its certificates.

use axum::extract::Path;
use axum::response::Response;

use super::{UNREADABLE, night_from, open};
use crate::project::options::Format;
use crate::web::command_line::CommandLine;
use crate::web::form::Form;
use crate::web::page::Page;
use crate::web::visit::Visit;

/// The last rank that gets a certificate, unless the form names another.
const USUAL_CERTIFICATES: &str = "3";

/// Shows the paper of the whole evening, or of one round.
pub async fn print(Path(file): Path<String>, visit: Visit) -> Response {
    let mut page = Page::new(visit);
    if open(&mut page, &file).await.is_none() {
        return page.finish(UNREADABLE);
    }

    let mut night = night_from(&file);
    night.take_options(page.form(), &["round"]);
    take_other_look(&mut night, page.form());
    page.offer("night", &night, &[Format::Pdf]).await;
    page.preview(&night).await;
    page.finish("evening-print")
}

/// Shows the standings, and offers them on paper and for a spreadsheet.
pub async fn standings(Path(file): Path<String>, visit: Visit) -> Response {
    let mut page = Page::new(visit);
    if rank(&mut page, &file).await.is_none() {
        return page.finish(UNREADABLE);
    }

    let mut command = standings_of(&file);
    page.offer("standings", &command, &[Format::Pdf]).await;
    // The paper keeps the evening's languages, but a spreadsheet is for whoever looks at the page.
    command.option("lang", page.visit().language());
    page.offer("standings", &command, &[Format::Csv]).await;
    page.finish("evening-standings")
}

/// Shows the standings large, and nothing else.
pub async fn projector(Path(file): Path<String>, visit: Visit) -> Response {
    let mut page = Page::new(visit);
    match rank(&mut page, &file).await {
        Some(()) => page.finish("evening-projector"),
        None => page.finish(UNREADABLE),
    }
}

/// Shows the certificates, which follow the standings in one document.
pub async fn certificates(Path(file): Path<String>, visit: Visit) -> Response {
    let mut page = Page::new(visit);
    if open(&mut page, &file).await.is_none() {
        return page.finish(UNREADABLE);
    }
    page.set("usual_certificates", USUAL_CERTIFICATES);

    let mut command = standings_of(&file);
    let last_rank = page.form().value("certificates");
    command.option("certificates", last_rank.unwrap_or(USUAL_CERTIFICATES));
    command.typed_in("certificates");
    take_other_look(&mut command, page.form());
    page.offer("certificates", &command, &[Format::Pdf]).await;
    page.preview(&command).await;
    page.finish("evening-certificates")
}

/// Gives a page the evening, and its `ranking`.
async fn rank(page: &mut Page, file: &str) -> Option<()> {
    open(page, file).await?;

    let mut command = standings_of(file);
    command.option("lang", page.visit().language());
    page.show_command(&command);
    let ranking = page.run(&command).await?;
    page.set("ranking", ranking);
    Some(())
}

fn standings_of(file: &str) -> CommandLine {
    let mut command = CommandLine::new("standings");
    command.operand(file);
    command
}

/// Adds what the form chooses in place of the look that the evening was saved with.
fn take_other_look(command: &mut CommandLine, form: &Form) {
    command.take_options(form, &["lang", "paper", "style"]);
    command.take_switches(form, &["large-print"]);
}
