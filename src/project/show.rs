//! The job `show`: a game's rules, variants and parameters, without pictures.

use serde::Serialize;
use serde_json::{Value, json};

use super::options::{CommonOptions, Flags, Options};
use super::{Call, Done, Failure, Project};
use crate::catalogue::Game;
use crate::definition::sheet::SheetKind;
use crate::diagnostic::Result;
use crate::document::board::Palette;
use crate::document::booklet::{Booklet, GameOrder};
use crate::text::Lang;

/// The keys of a booklet's entry that hold pictures.
const PICTURES: [&str; 5] = ["emblem", "setup", "examples", "tip", "charts"];

/// What [`Project::show`] tells of.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ShowOptions {
    /// An id, `id:variant`, a title, or the path of a `.toml` file.
    pub game: String,
    /// Languages and house rules.
    pub common: CommonOptions,
}

impl Options for ShowOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        self.common.list_flags(flags);
    }
}

/// A game's rules, variants and parameters. It serialises as the JSON of `spielheft show`.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct ShownGame {
    pub(crate) game: Value,
    /// The booklet's own words in each language, for the template that tells the game.
    #[serde(skip)]
    pub(crate) languages: Value,
}

impl Project {
    /// Tells a game's rules, variants and parameters.
    pub fn show(&self, options: &ShowOptions) -> Result<Done<ShownGame>, Failure> {
        self.call("show", options, show)
    }
}

/// What is shown is the game's entry in a booklet, so the two cannot disagree.
fn show(call: &Call, options: &ShowOptions) -> Result<ShownGame> {
    let game = call.game(&options.game)?;
    let mut langs = call.langs.clone();
    if langs.is_empty() {
        langs.push(call.user_lang());
    }
    let catalogue = &call.catalogue;
    let mut study = call.studies.for_booklet(catalogue, &game)?;
    study.tip = call.studies.tip_for_paper(catalogue, &game);
    let booklet = Booklet::new(
        catalogue,
        &[study],
        &langs,
        GameOrder::AsGiven,
        Palette::Black,
    )?;

    // The diagrams are dropped, since they are not shown and need not become JSON.
    let booklet = booklet.map_diagrams(drop);

    let mut shown = json!(booklet.games[0]);
    if let Some(entry) = shown.as_object_mut() {
        entry.retain(|key, _| !PICTURES.contains(&key.as_str()));
    }
    for (index, text) in booklet.games[0].texts.iter().enumerate() {
        shown["texts"][index]["tip"] = json!(text.tip.as_ref().map(|tip| tip.sentences()));
        shown["texts"][index]["odds"] = json!([]);
        shown["texts"][index]["reminder"] = json!(reminder(&game, &langs[index])?);
    }
    shown["variants"] = game.definition.variants.keys().cloned().collect();
    shown["params"] = game.params.keys().map(|name| param(&game, name)).collect();
    shown["ruling"] = json!(game.definition.ruling);
    shown["paper"] = json!(paper(&game));
    Ok(ShownGame {
        game: shown,
        languages: json!(booklet.languages),
    })
}

/// Returns what can be printed for a game: its sheet, rule card, board, and page in the booklet.
fn paper(game: &Game) -> Vec<&'static str> {
    let mut paper = Vec::new();
    if game.sheet_kind() != SheetKind::None {
        paper.push("sheet");
    }
    paper.push("card");
    if game.board().is_some() {
        paper.push("board");
    }
    if !game.is_pad() {
        paper.push("page");
    }
    paper
}

/// Returns the lines that sum the rules up on the game's sheet. There may be none.
fn reminder(game: &Game, lang: &Lang) -> Result<Vec<String>> {
    let texts = game.texts(lang)?;
    let id = game.reminder_message()?;
    if !texts.has(&id) {
        return Ok(Vec::new());
    }
    Ok(texts.lines(&id))
}

fn param(game: &Game, name: &str) -> Value {
    let param = &game.definition.params[name];
    json!({
        "name": name,
        "value": game.params[name],
        "default": param.default,
        "min": param.min,
        "max": param.max,
        "choices": param.choices,
        "fixed": param.fixed,
    })
}
