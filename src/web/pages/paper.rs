//! The paper of one game, beside a form that says how to print it.

use axum::extract::Path;
use axum::response::Response;

use crate::project::options::Format;
use crate::web::command_line::CommandLine;
use crate::web::page::Page;
use crate::web::visit::Visit;

/// Shows a game's sheet.
pub async fn sheet(Path(name): Path<String>, visit: Visit) -> Response {
    let mut page = Page::new(visit);

    let mut show = CommandLine::new("show");
    show.operand(&name).option("lang", page.visit().language());
    let game = page.run(&show).await;
    page.set("game", game);

    let mut sheet = CommandLine::new("sheet");
    sheet.operand(&name);
    sheet.take_options(page.form(), &["names", "players", "lang", "paper", "style"]);
    sheet.take_switches(page.form(), &["rules", "large-print"]);
    page.offer("sheet", &sheet, &[Format::Pdf, Format::Svg])
        .await;
    page.preview(&sheet).await;
    page.finish("sheet")
}
