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
use crate::document::house_rule::{param_label, value_label};
use crate::document::sheet::{PrintedSheet, SheetRequest, has_rule_card, usual_players};
use crate::study::SheetStudy;
use crate::text::{Lang, Texts};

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
    let texts = game.texts(&langs[0])?;
    shown["variant_titles"] = variant_titles(&game, &texts);
    shown["params"] = params(&game, &texts)?;
    shown["languages"] = json!(game.languages()?);
    shown["ruling"] = json!(game.definition.ruling);
    shown["paper"] = json!(paper(&game)?);
    shown["sheet"] = json!(sheet_facts(&game, &langs[0]));
    Ok(ShownGame {
        game: shown,
        languages: json!(booklet.languages),
    })
}

/// Returns what can be printed for a game: its sheet, rule card, board, and page in the booklet.
fn paper(game: &Game) -> Result<Vec<&'static str>> {
    let mut paper = Vec::new();
    if game.sheet_kind() != SheetKind::None {
        paper.push("sheet");
    }
    if has_rule_card(game)? {
        paper.push("card");
    }
    if game.board().is_some() {
        paper.push("board");
    }
    if !game.is_pad() {
        paper.push("page");
    }
    Ok(paper)
}

/// Returns which flags of `sheet` apply to a game's sheet, unless it has none or a faulty one.
fn sheet_facts(game: &Game, lang: &Lang) -> Option<Value> {
    let players = usual_players(game);
    let names = vec![None; players];
    // The kind of paper does not depend on what playing finds out.
    let study = SheetStudy {
        minutes: None,
        table_size: players,
        open_rows: None,
    };
    let langs = [lang.clone()];

    let sheet = PrintedSheet::new(game, &study, &SheetRequest::new(&langs, &names)).ok()?;
    if sheet.is_rule_card() {
        return None;
    }
    Some(json!({
        "plays": sheet.numbers_its_games(),
        "laser": sheet.can_be_engraved(),
    }))
}

/// Returns the title of each variant, in the order of `variants`. Its id stands in for a missing one.
fn variant_titles(game: &Game, texts: &Texts) -> Value {
    let mut titles = Vec::new();
    for variant in game.definition.variants.keys() {
        let id = format!("variant-{variant}.title");
        if texts.has(&id) {
            titles.push(texts.get(&id));
        } else {
            titles.push(variant.clone());
        }
    }
    json!(titles)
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

fn params(game: &Game, texts: &Texts) -> Result<Value> {
    let of_other_variants = game.params_of_other_variants()?;
    let mut params = Vec::new();
    for name in game.params.keys() {
        let mut shown = param(game, name, texts);
        let is_fixed = game.definition.params[name].fixed;
        shown["offered"] = json!(!is_fixed && !of_other_variants.contains(name));
        params.push(shown);
    }
    Ok(json!(params))
}

fn param(game: &Game, name: &str, texts: &Texts) -> Value {
    let param = &game.definition.params[name];
    let choices = param.choices.iter();
    let choice_labels: Vec<String> = choices.map(|it| value_label(it, texts)).collect();
    json!({
        "name": name,
        "label": param_label(name, texts),
        "value": game.params[name],
        "default": param.default,
        "min": param.min,
        "max": param.max,
        "choices": param.choices,
        "choice_labels": choice_labels,
        "fixed": param.fixed,
    })
}
