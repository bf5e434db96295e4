//! The paper of one game, beside a form that says how to print it.

use axum::extract::Path;
use axum::response::Response;

use super::game_frame;
use crate::project::options::Format;
use crate::web::command_line::CommandLine;
use crate::web::page::Page;
use crate::web::visit::Visit;

/// Shows a game's sheet.
pub async fn sheet(Path(name): Path<String>, visit: Visit) -> Response {
    let mut page = Page::new(visit);

    if game_frame::load(&mut page, &name).await.is_none() {
        return game_frame::without_game(page);
    }

    let mut sheet = CommandLine::new("sheet");
    sheet.operand(&name);
    sheet.take_options(page.form(), &["names", "players", "lang", "paper", "style"]);
    sheet.take_switches(page.form(), &["rules", "large-print"]);
    page.offer("sheet", &sheet, &[Format::Pdf, Format::Svg])
        .await;
    page.preview(&sheet).await;
    page.finish("sheet")
}
