//! The rule cards and result slips of single tables, which share pages and are cut apart.

use serde::Serialize;

use super::words::Words;
use crate::document::head::Head;
use crate::document::sheet::PrintedSheet;

/// The template that sets [`Handouts`].
pub const HANDOUTS_TEMPLATE: &str = "night/handouts.typ";

/// All that the template is given.
#[derive(Clone, Copy, Serialize)]
pub struct Handouts<'a> {
    /// The event's name and date on one line, if it has either.
    pub occasion: Option<&'a str>,
    /// Each of the messages `night-<word>`, by its word, in each language.
    pub words: &'a Words,
    /// The rule card, which is the same for all tables.
    pub card: Option<&'a PrintedSheet>,
    /// What each table gets.
    pub tables: &'a [Handout],
}

/// What one table gets in one round, beside its sheet or its board.
#[derive(Serialize)]
pub struct Handout {
    /// The tag of its rule card, such as "Rounds 1 and 3 · Table 2", if it gets one.
    pub card_tag: Option<String>,
    /// The slip for its result, if it gets one.
    pub slip: Option<ResultSlip>,
}

/// The slip on which a table hands in the result of a round.
#[derive(Serialize)]
pub struct ResultSlip {
    /// Its round and table, such as "Round 2 · Table 3".
    pub tag: String,
    /// The head of the round's game.
    pub head: Head,
    /// How often the game is played in the round.
    pub plays: usize,
    /// What to write and who is first, in each language.
    pub rule: Vec<String>,
    /// The names of the words over each side's boxes.
    pub boxes: &'static [&'static str],
    /// The names of each side's members. The first of all starts.
    pub sides: Vec<Vec<Option<String>>>,
}
