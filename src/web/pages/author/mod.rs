//! The workshop of authors and translators: a game's paper and its findings, which follow the files.

pub mod findings;
mod inventory;

use axum::response::Response;
use serde_json::Value;

use super::paper::Tab;
use crate::project::options::Format;
use crate::web::command_line::CommandLine;
use crate::web::page::Page;
use crate::web::visit::Visit;
use inventory::Inventory;

/// The kinds of paper, with the one that an author needs most first.
const VIEWS: [Tab; 4] = [Tab::Page, Tab::Sheet, Tab::Card, Tab::Board];

/// Shows the project, and one kind of paper of one of its games.
pub async fn show(visit: Visit) -> Response {
    let files = visit.site.files();
    let inventory = Inventory::of(&files);
    let chosen = visit.form.value("game");
    let game = chosen.unwrap_or(inventory.first_game()).to_owned();

    let shown = shown_game(&visit, &game).await;
    let views = views_of(&shown);
    let wanted = visit.form.typed("view");
    let found = views.iter().find(|view| view.name() == wanted);
    let view = found.or(views.first()).copied().unwrap_or(Tab::Sheet);

    let mut page = Page::new(visit);
    let mut command = view.command(page.form(), &shown);
    command.operand(&game);
    page.take_languages(&mut command);
    page.offer("paper", &command, &[Format::Pdf]).await;
    page.preview(&command).await;

    let check = findings::command(page.form(), Some(&game));
    page.show_command(&command.watched());
    page.show_command(&check.watched());

    let view_names: Vec<&str> = views.into_iter().map(Tab::name).collect();
    page.set("project", inventory);
    page.set("game_files", inventory::files_of_game(&files, &game));
    page.set("game", game);
    page.set("views", view_names);
    page.set("view", view.name());
    page.finish("author")
}

/// Returns the JSON of `show`. That of a broken game is null, and the preview says why.
async fn shown_game(visit: &Visit, game: &str) -> Value {
    let mut show = CommandLine::new("show");
    show.operand(game).option("lang", visit.language());
    visit.run(&show, None).await.data
}

/// Returns the kinds of paper that a game has. A broken one is taken to have all.
fn views_of(game: &Value) -> Vec<Tab> {
    let mut views = VIEWS.to_vec();
    if let Some(paper) = game["paper"].as_array() {
        views.retain(|view| paper.contains(&Value::from(view.name())));
    }
    views
}
