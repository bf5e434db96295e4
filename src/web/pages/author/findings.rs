//! What `check` finds. It is a page of its own, so that no preview waits for it.

use axum::response::Response;

use crate::web::command_line::CommandLine;
use crate::web::form::Form;
use crate::web::page::Page;
use crate::web::visit::Visit;

/// Shows the findings for the form's game, or else for the whole project.
pub async fn show(visit: Visit) -> Response {
    let check = command(&visit.form, visit.form.value("game"));
    let mut page = Page::new(visit);
    let checked = page.run(&check).await;
    page.set("checked", checked);
    page.show_command(&check);
    page.finish("findings")
}

/// Returns the command that checks a game, or everything, in the form's languages.
pub fn command(form: &Form, game: Option<&str>) -> CommandLine {
    let mut check = CommandLine::new("check");
    if let Some(game) = game {
        check.operand(game);
    }
    check.take_options(form, &["lang"]);
    check
}
