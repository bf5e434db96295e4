//! A game, or the start of one, as it was played.

use indexmap::IndexMap;
use serde::Serialize;

use crate::rules::{Event, Outcome, Seating, Value};

#[derive(Clone, Debug, Serialize)]
pub struct Record {
    #[serde(skip)]
    pub seating: Seating,
    pub events: Vec<Event>,
    /// One at each `Event::Turn`, and one more for where play stopped.
    #[serde(skip)]
    pub positions: Vec<Position>,
    /// `None` if play stopped before the game was over.
    pub outcome: Option<Outcome>,
}

/// How things stand.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Position {
    /// By side, in parts of the sheet's `denominator`.
    pub scores: Vec<i64>,
    /// By seat, and last the pot. Empty in a game without counters.
    pub purse: Vec<i64>,
    /// By side, the fields that are still open.
    pub unstruck: Vec<Vec<i64>>,
    /// The variables that the definition's `position` names.
    pub pieces: IndexMap<String, Value>,
}

impl Record {
    /// Where play stopped.
    pub fn last(&self) -> &Position {
        self.positions.last().expect("a record ends with a position")
    }
}
