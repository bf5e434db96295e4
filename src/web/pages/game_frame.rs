//! What all pages of one game share: the game, which `game-frame.html.j2` heads them with.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::Value;

use crate::diagnostic::Code;
use crate::web::command_line::CommandLine;
use crate::web::page::Page;
use crate::web::problem::Problem;

/// Returns the command that tells a game in the page's language.
pub fn show_command(page: &Page, name: &str) -> CommandLine {
    let mut show = CommandLine::new("show");
    show.operand(name).option("lang", page.visit().language());
    show
}

/// Gives the template the JSON of `show` as `game`, and returns it.
///
/// If the name finds no game, or a broken one, `game` is none and the page has that problem.
pub async fn load(page: &mut Page, name: &str) -> Option<Value> {
    let show = show_command(page, name);
    let game = page.run(&show).await;
    page.set("game_name", name);
    let path = rules_path(&page.visit().path);
    page.set("game_path", path);
    page.set("game", &game);
    game
}

/// Returns the `/game/{name}` that a path begins with, in which the name is still encoded.
fn rules_path(path: &str) -> String {
    let segments: Vec<&str> = path.split('/').take(3).collect();
    segments.join("/")
}

/// Answers with the page that says why [`load`] has found no game.
pub fn without_game(mut page: Page) -> Response {
    let is_unknown = |problem: &&Problem| problem.code == Code::UnknownGame.name();
    let Some(unknown) = page.problems().iter().find(is_unknown) else {
        return page.finish("broken-game");
    };
    let suggestion = unknown.suggestion().map(str::to_owned);
    page.set("suggestion", suggestion);
    (StatusCode::NOT_FOUND, page.finish("unknown-game")).into_response()
}
