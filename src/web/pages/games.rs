//! The first page, which finds a game, and the page that tells its rules.

use axum::extract::Path;
use axum::response::Response;
use serde_json::Value;

use super::{game_frame, paper};
use crate::diagnostic::Severity;
use crate::render::Pictures;
use crate::web::command_line::CommandLine;
use crate::web::page::Page;
use crate::web::problem::Problem;
use crate::web::visit::Visit;

/// The fields of the search form, each named like its flag of `list`.
const FILTERS: [&str; 6] = ["search", "players", "minutes", "dice", "age", "family"];

/// Shows the games that fit the form.
pub async fn find(visit: Visit) -> Response {
    let mut page = Page::new(visit);

    let mut list = CommandLine::new("list");
    list.take_options(page.form(), &FILTERS);
    list.option("sort", "title");
    list.option("lang", page.visit().language());
    let games = page.run(&list).await;
    page.show_command(&list);

    let mut suggestion = None;
    let found = games.as_ref().and_then(Value::as_array);
    if found.is_some_and(Vec::is_empty) {
        suggestion = mended_search(page.visit()).await;
    }
    page.set("games", games);
    page.set("suggestion", suggestion);
    page.finish("games")
}

/// Returns the name that `show` suggests for the words of the search, if they are a misspelt one.
async fn mended_search(visit: &Visit) -> Option<String> {
    let mut show = CommandLine::new("show");
    show.operand(visit.form.value("search")?);
    let reply = visit.run(&show, None).await;
    let suggestion = reply.error.as_ref().and_then(Problem::suggestion);
    suggestion.map(str::to_owned)
}

/// Shows a game's rules, in the variant and under the house rules that its other tabs have chosen.
pub async fn rules(Path(name): Path<String>, visit: Visit) -> Response {
    let mut page = Page::new(visit);
    let name = paper::with_variant(&name, page.form());
    let Some(game) = game_frame::load(&mut page, &name).await else {
        return game_frame::without_game(page);
    };

    let mut show = game_frame::show_command(&page, &name);
    paper::take_house_rules(&mut show, page.form(), &game);
    page.show_command(&show);
    let has_house_rules = show.typed_arguments().count() > 0;
    if has_house_rules && let Some(changed) = page.run(&show).await {
        page.set("game", changed);
    }

    // The rules can be read without their figures, so a fault in those stops nothing.
    let drawn = page.visit().run(&show, Some(Pictures::Preview)).await;
    page.set("figures", drawn.data);
    if let Some(mut fault) = drawn.error {
        fault.severity = Severity::Warning;
        page.report(fault);
    }
    page.finish("rules")
}
