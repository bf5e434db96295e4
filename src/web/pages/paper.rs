//! The paper of one game, beside a form that says how to print it: its sheet, rule card, board, and
//! page in the booklet.

use axum::extract::Path;
use axum::response::Response;
use serde_json::Value;

use super::game_frame;
use crate::definition::Keyword;
use crate::project::options::Format;
use crate::render::Style;
use crate::web::command_line::CommandLine;
use crate::web::form::Form;
use crate::web::page::Page;
use crate::web::visit::Visit;

/// The field that names the variant.
const VARIANT_FIELD: &str = "variant";

/// The field of a house rule is named by this and its parameter.
const RULE_PREFIX: &str = "set-";

/// A kind of paper, each of which has a tab and a template.
#[derive(Clone, Copy)]
pub enum Tab {
    Sheet,
    Card,
    Board,
    Page,
}

impl Tab {
    /// Returns the word for it in addresses, and in the JSON of `show`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sheet => "sheet",
            Self::Card => "card",
            Self::Board => "board",
            Self::Page => "page",
        }
    }

    /// Returns the flags that its form has for a laser cutter.
    fn cutting_flags(self) -> &'static [&'static str] {
        match self {
            Self::Board | Self::Sheet => &["holes", "kerf", "hairline"],
            Self::Card | Self::Page => &[],
        }
    }

    /// Returns the command that prints this paper, with the fields that only this tab has.
    pub fn command(self, form: &Form, game: &Value) -> CommandLine {
        match self {
            Self::Sheet => sheet_command(form, game),
            Self::Card => card_command(form),
            Self::Board => board_command(form),
            Self::Page => page_command(form),
        }
    }
}

/// Shows a game's sheet.
pub async fn sheet(Path(name): Path<String>, visit: Visit) -> Response {
    show_tab(Tab::Sheet, &name, visit).await
}

/// Shows a game's rule card.
pub async fn card(Path(name): Path<String>, visit: Visit) -> Response {
    show_tab(Tab::Card, &name, visit).await
}

/// Shows a game's board.
pub async fn board(Path(name): Path<String>, visit: Visit) -> Response {
    show_tab(Tab::Board, &name, visit).await
}

/// Shows a game's own pages of the booklet.
pub async fn booklet_page(Path(name): Path<String>, visit: Visit) -> Response {
    show_tab(Tab::Page, &name, visit).await
}

async fn show_tab(tab: Tab, name: &str, visit: Visit) -> Response {
    let mut page = Page::new(visit);
    let name = with_variant(name, page.form());
    let Some(game) = game_frame::load(&mut page, &name).await else {
        return game_frame::without_game(page);
    };

    let mut command = tab.command(page.form(), &game);
    command.operand(&name);
    take_house_rules(&mut command, page.form(), &game);
    page.take_look(&mut command);

    let style = page.value_or_saved(&command, "style");
    let is_for_laser = style.as_deref() == Some(Style::Laser.name());
    if is_for_laser {
        command.take_options(page.form(), tab.cutting_flags());
    }

    let mut on_paper = command.clone();
    if !is_for_laser {
        if matches!(tab, Tab::Board) {
            allow_tiles(&mut on_paper, &page);
        }
        page.offer(tab.name(), &on_paper, &[Format::Pdf]).await;
    }
    page.offer(tab.name(), &command, &[Format::Svg]).await;
    if is_for_laser {
        page.offer(tab.name(), &command, &[Format::Dxf]).await;
    }
    page.preview(&on_paper).await;
    page.finish(tab.name())
}

/// Lets a board of a given size take as many sheets as it needs, which `--pages` does by itself.
fn allow_tiles(board: &mut CommandLine, page: &Page) {
    let has = |flag| page.value_or_saved(board, flag).is_some();
    let has_length = has("size") || has("piece");
    if has_length && page.form().value("pages").is_none() {
        board.switch("tile");
    }
}

/// Returns a game's name with the chosen variant, in place of any that the name has.
pub fn with_variant(name: &str, form: &Form) -> String {
    let Some(variant) = form.value(VARIANT_FIELD) else {
        return name.to_owned();
    };
    let game = name.split_once(':').map_or(name, |(game, _)| game);
    format!("{game}:{variant}")
}

fn sheet_command(form: &Form, game: &Value) -> CommandLine {
    let mut sheet = CommandLine::new("sheet");
    sheet.take_options(form, &["names", "players", "table-size", "copies", "title"]);
    // After a change of variant, the form may still have a field that is no longer shown.
    if game["sheet"]["plays"] == true {
        sheet.take_options(form, &["plays"]);
    }
    sheet.take_switches(form, &["rules"]);
    sheet
}

fn card_command(form: &Form) -> CommandLine {
    let mut card = CommandLine::new("sheet");
    card.switch("rules-only");
    card.take_options(form, &["copies", "title"]);
    card
}

fn board_command(form: &Form) -> CommandLine {
    let mut board = CommandLine::new("board");
    board.take_options(form, &["players", "pages", "size", "piece"]);
    board
}

fn page_command(form: &Form) -> CommandLine {
    let mut booklet = CommandLine::new("booklet");
    booklet.switch("games-only");
    booklet.take_switches(form, &["no-tips"]);
    booklet
}

/// Adds `--set` for each of the variant's parameters that the form changes.
pub fn take_house_rules(command: &mut CommandLine, form: &Form, game: &Value) {
    for param in game["params"].as_array().into_iter().flatten() {
        let name = as_typed(&param["name"]);
        let field = format!("{RULE_PREFIX}{name}");
        // A box that is usually ticked has a hidden `false` beside it, so two values mean no change.
        if let [value] = form.values(&field)[..]
            && value != as_typed(&param["value"])
            && param["offered"] == true
        {
            command.option("set", &format!("{name}={value}"));
            command.typed_in(&field);
        }
    }
}

/// Returns a JSON value as it is typed into a field.
fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
