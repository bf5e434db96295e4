//! The head of a page, and the words about a game that several documents share.

use serde::Serialize;

use super::house_rule;
use crate::catalogue::Game;
use crate::catalogue::marks::{MarkRun, Marks, MarksReader};
use crate::definition::Family;
use crate::diagnostic::Result;
use crate::text::{Lang, Texts, without_control_codes};

/// A game that takes at least this many players is said to be for any number.
const FULL_TABLE: usize = 12;

/// The most pips that a die in an emblem can show.
const MAX_PIPS: usize = 6;

/// What stands at the top of a page about one game, or about an evening.
#[derive(Clone, Debug, Serialize)]
pub struct Head {
    /// The dice or pictograms beside the title.
    pub emblem: Marks,
    /// The number of players, such as "2", "2–4" or "2+".
    pub players: String,
    /// How long play takes, such as "15 min", if that is known.
    pub minutes: Option<String>,
    /// The number of players that the minutes are for, if the page should say so.
    pub minutes_for: Option<usize>,
    /// The title and the reminder in each language.
    pub texts: Vec<HeadText>,
    /// The house rules in force as one line, if there are any.
    pub house_rule: Option<String>,
}

/// The words of a page's head in one language.
#[derive(Clone, Debug, Serialize)]
pub struct HeadText {
    /// The language of the words.
    pub lang: Lang,
    /// The title. That of a game names its variant too, unless it is the first.
    pub title: String,
    /// The lines that sum up the rules. There may be none.
    pub reminder: Vec<String>,
}

impl Head {
    /// Makes a game's head. `texts` has the game's messages in each language of the document.
    pub fn new(game: &Game, texts: &[Texts], minutes: Option<u32>) -> Result<Self> {
        let reminder = game.reminder_message()?;
        Ok(Self {
            emblem: emblem(game)?,
            players: player_range(game),
            minutes: minutes.map(|minutes| minutes_label(minutes as usize)),
            minutes_for: None,
            texts: texts
                .iter()
                .map(|texts| HeadText::new(game, texts, &reminder))
                .collect(),
            house_rule: house_rule::line(game, texts),
        })
    }

    /// Puts a user's own title in place of the game's, in every language.
    pub fn retitle(&mut self, title: &str) {
        let title = without_control_codes(title);
        let words: Vec<&str> = title.split_whitespace().collect();
        for text in &mut self.texts {
            text.title = words.join(" ");
        }
    }
}

impl HeadText {
    /// Returns a game's title, and the lines of the message `reminder`, in the language of `texts`.
    fn new(game: &Game, texts: &Texts, reminder: &str) -> Self {
        let title = title(game, texts);
        let reminder = if texts.has(reminder) {
            texts.lines(reminder)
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

/// Returns a game's title, followed by that of its variant unless it is the first.
pub(super) fn title(game: &Game, texts: &Texts) -> String {
    let heading = game.title_in(texts);
    let Some(variant) = game.variant_message() else {
        return heading;
    };
    let variant_title = format!("{variant}.title");
    if game.is_first_variant() || !texts.has(&variant_title) {
        return heading;
    }
    format!("{heading} – {}", texts.get(&variant_title))
}

/// Returns the emblem that the game's sheet gives, or else the usual one.
fn emblem(game: &Game) -> Result<Marks> {
    let sheet = game.definition.sheet.as_ref();
    let declared = sheet.and_then(|sheet| sheet.emblem.as_ref());
    let marks = MarksReader::new(game)?.read_optional(declared)?;
    if marks.is_empty() {
        return Ok(vec![usual_emblem(game)]);
    }
    Ok(marks)
}

/// Returns the emblem of a game's family, as on the booklet's cover. For a dice game it is a die
/// whose pips say how many dice a player has to do with.
pub(super) fn usual_emblem(game: &Game) -> MarkRun {
    let dice = game.dice_count(1);
    match game.definition.family {
        Family::Matches => MarkRun::Icon("match".into()),
        Family::Board => MarkRun::Icon("pawn".into()),
        Family::Pad => MarkRun::Icon("pencil".into()),
        _ if dice == 0 => MarkRun::Icon("pawn".into()),
        _ => MarkRun::Die(dice.min(MAX_PIPS) as i64),
    }
}

/// Returns how many can play without words, such as "2", "2–4" or "2+".
pub(super) fn player_range(game: &Game) -> String {
    let min = game.definition.players.min;
    let max = game.definition.players.max;
    if min == max {
        min.to_string()
    } else if seats_a_full_table(game) {
        format!("{min}+")
    } else {
        format!("{min}–{max}")
    }
}

/// Returns whether a game takes so many players that its upper limit is not worth printing.
pub(super) fn seats_a_full_table(game: &Game) -> bool {
    game.definition.players.max >= FULL_TABLE
}

/// Returns the size of the table at which a game was timed, unless its minutes hold for any table.
pub(super) fn minutes_for(game: &Game, table_size: usize) -> Option<usize> {
    let definition = &game.definition;
    let has_one_size = definition.players.min == definition.players.max;
    if has_one_size || definition.minutes.is_some() {
        return None;
    }
    Some(table_size)
}

/// Returns a duration as a head shows it in every language, such as "15 min".
pub(super) fn minutes_label(minutes: usize) -> String {
    format!("{minutes}\u{a0}min")
}

/// Returns a message, on one line, in each language that has it.
pub fn in_each_language(texts: &[Texts], id: &str) -> Vec<String> {
    texts
        .iter()
        .filter(|texts| texts.has(id))
        .map(|texts| texts.get(id).replace('\n', " "))
        .collect()
}
