//! What happens in a game, as the narrator, the sheet and the booklet learn of it.

use serde::Serialize;

use crate::diagnostic::Span;

/// A value of the rules, out of the machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Int(i64),
    Bool(bool),
    Symbol(String),
    Seat(usize),
    /// A team. In a game without teams, a side comes as its `Seat`.
    Side(usize),
    /// A point of the board. What is off the board comes as an `Int`.
    Point(usize),
    /// A tuple, a list, or a set in ascending order.
    List(Vec<Value>),
}

/// A place on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Cell {
    /// Which of the sheet's `rows`, from 0.
    pub row: usize,
    /// Which repeat of it, from 1. `None` is the side's next free one.
    pub number: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Turn {
        seat: usize,
    },
    /// `dice` are those just thrown, beside the `kept` ones. `kinds` names each, if they are special dice.
    Throw {
        seat: usize,
        dice: Vec<i64>,
        kept: Vec<i64>,
        kinds: Vec<String>,
        secret: bool,
    },
    /// `forced` if there was one option only.
    Choice {
        seat: usize,
        name: String,
        value: Value,
        forced: bool,
        secret: bool,
    },
    /// A blind draw among options.
    Lot {
        seat: usize,
        name: String,
        value: Value,
        secret: bool,
    },
    /// A feat of skill at an assumed rate.
    Attempt {
        seat: usize,
        name: String,
        success: bool,
    },
    Reveal {
        value: Value,
    },
    /// `points` are in parts of the sheet's `denominator`. `span` is the call in the definition.
    Score {
        side: usize,
        points: i64,
        cell: Option<Cell>,
        #[serde(skip)]
        span: Span,
    },
    /// Written on the sheet, but not counted.
    Note {
        side: usize,
        points: i64,
        cell: Cell,
        #[serde(skip)]
        span: Span,
    },
    Strike {
        side: usize,
        field: i64,
    },
    Restore {
        side: usize,
        field: i64,
    },
    /// `None` is the pot. `amount` is what was really paid, and never 0.
    Pay {
        from: Option<usize>,
        to: Option<usize>,
        amount: i64,
    },
    Out {
        seat: usize,
    },
    /// Told by the game's message `say-<name>`.
    Say {
        name: String,
        args: Vec<(String, Value)>,
    },
    End(Outcome),
}

/// Sides, ascending. With no winner, the game is drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub winners: Vec<usize>,
    /// Only those that the rules name as losers.
    pub losers: Vec<usize>,
}
