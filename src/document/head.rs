//! The head of a page that is about one game.

use serde::Serialize;

use crate::catalogue::Game;
use crate::catalogue::marks::{Marks, Reader, Run};
use crate::definition::Family;
use crate::diagnostic::Result;

use crate::text::{Lang, Texts};

/// A game for up to this many is said to be for any number.
const A_FULL_TABLE: usize = 12;

#[derive(Clone, Debug, Serialize)]
pub struct Head {
    pub emblem: Marks,
    /// "2", "2–4" or "2+".
    pub players: String,
    pub minutes: Option<String>,
    /// One for each language.
    pub texts: Vec<HeadText>,
    pub house_rule: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct HeadText {
    pub lang: Lang,
    pub title: String,
    /// Line by line.
    pub reminder: Vec<String>,
}

impl Head {
    /// `texts` has the game's messages in each language of the document.
    pub fn new(game: &Game, texts: &[Texts], minutes: Option<u32>) -> Result<Self> {
        let definition = &game.definition;
        let emblem = Reader::new(game)?.optional(
            definition
                .sheet
                .as_ref()
                .and_then(|sheet| sheet.emblem.as_ref()),
        )?;
        Ok(Self {
            emblem: if emblem.is_empty() {
                vec![usual_emblem(game)]
            } else {
                emblem
            },
            players: table_range(game),
            minutes: minutes.map(|minutes| format!("{minutes}\u{a0}min")),
            texts: texts
                .iter()
                .map(|texts| HeadText::new(game, texts))
                .collect(),
            house_rule: house_rule(game, texts),
        })
    }
}

impl HeadText {
    pub(super) fn new(game: &Game, texts: &Texts) -> Self {
        let mut title = game.heading(texts);
        let variant = game
            .variant
            .iter()
            .map(|variant| format!("variant-{variant}.title"))
            .find(|id| texts.has(id));
        if let Some(variant) = variant.filter(|_| !game.is_first_variant()) {
            title = format!("{title} – {}", texts.get(&variant));
        }
        let reminder = if texts.has("reminder") {
            texts.lines("reminder")
        } else {
            Vec::new()
        };
        Self {
            lang: texts.lang().clone(),
            title,
            reminder,
        }
    }
}

pub(super) fn table_range(game: &Game) -> String {
    match (game.definition.players.min, game.definition.players.max) {
        (min, max) if min == max => min.to_string(),
        (min, A_FULL_TABLE..) => format!("{min}+"),
        (min, max) => format!("{min}–{max}"),
    }
}

/// The heading of one of [`Game::parts`].
pub(super) fn part_title(texts: &Texts, id: &str) -> String {
    let title = format!("{id}.title");
    texts.get(&if texts.has(&title) {
        title
    } else {
        format!("part-{id}")
    })
}

/// As on the booklet's cover: a die's pips say how many dice the game takes.
pub(super) fn usual_emblem(game: &Game) -> Run {
    match (
        game.definition.family,
        game.dice(game.definition.players.min),
    ) {
        (Family::Matches, _) => Run::Icon("match".into()),
        (Family::Board, _) | (_, 0) => Run::Icon("pawn".into()),
        (_, dice) => Run::Die(dice.min(6) as i64),
    }
}

pub(super) fn house_rule(game: &Game, texts: &[Texts]) -> Option<String> {
    let rules: Vec<String> = game
        .house_rules()
        .iter()
        .map(|(name, value)| format!("{name} = {value}"))
        .collect();
    (!rules.is_empty()).then(|| {
        format!(
            "{}: {}",
            in_each(texts, "sheet-house-rule").join(" · "),
            rules.join(", ")
        )
    })
}

/// A message in each language; nothing if no language has it.
pub fn in_each(texts: &[Texts], id: &str) -> Vec<String> {
    texts
        .iter()
        .filter(|texts| texts.has(id))
        .map(|texts| texts.get(id).replace('\n', " "))
        .collect()
}
