//! An example as the table that templates exported from release 1 draw: a line for each step, and a
//! column for each side that it touches.
//!
//! The figure `ledger` has taken its place, and shares [`acts`] with it.

mod acts;
mod columns;
mod steps;

use serde::Serialize;

use crate::catalogue::Game;
use crate::catalogue::marks::{Marks, MarksReader};
use crate::diagnostic::Result;
use crate::rules::Event;
use crate::sheet::Line;
use crate::sim::Record;
use crate::study::WorkedExample;
pub use acts::{Act, ActReader, pick};
pub use columns::opening;

/// An example of play as a table, which needs no translation.
#[derive(Serialize)]
pub struct Ledger {
    /// The sides that the example touches or names in its outcome, and last the pot if it is
    /// touched.
    columns: Vec<LedgerColumn>,
    /// The lines of the table, in the order of play.
    steps: Vec<LedgerStep>,
    /// The totals and purses before the first step, unless they are all zero.
    before: Vec<BalanceRow>,
    /// The totals and purses after the last step, as far as they say anything new.
    after: Vec<BalanceRow>,
    /// The marks of each field that can be crossed off. It is empty unless one was.
    fields: Vec<Marks>,
    /// The indexes of the steps in the order of the sheet, if one side fills its rows out of order.
    wires: Option<Vec<usize>>,
    /// The index of the step before which some are left out, if the example is too long.
    gap: Option<usize>,
}

/// The head of the column of one side, or of the pot.
#[derive(Serialize)]
struct LedgerColumn {
    /// The names of the side's members. The pot has none.
    names: Vec<String>,
    /// Whether the side is among the winners.
    won: bool,
    /// Whether the side is among the losers.
    lost: bool,
}

/// A line with the total, or the purse, of each column.
#[derive(Serialize)]
struct BalanceRow {
    /// The pictogram at the start of the line: `sum` for totals, and `counter` for purses.
    icon: &'static str,
    /// The amount in each column. The pot has no total.
    cells: Vec<Option<String>>,
}

/// One line of the ledger: what a side did, and what came of it.
#[derive(Default, Serialize)]
struct LedgerStep {
    /// The names of those who act.
    names: Vec<String>,
    /// What they did, in order.
    acts: Vec<Act>,
    /// The marks of the sheet's row that the step writes in.
    key: Marks,
    /// What the step changes in each column.
    effects: Vec<Vec<StepEffect>>,
    /// For each column, the fields that are struck after the step, as indexes into the ledger's
    /// `fields`.
    struck: Vec<Vec<usize>>,
    /// The side that acts, if any does.
    #[serde(skip)]
    side: Option<usize>,
    /// The row of the sheet, and its repeat, that the step writes in.
    #[serde(skip)]
    line: Option<Line>,
}

/// A change in one column. Templates find the variant under `kind`, and its content under `value`.
#[derive(Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "lowercase")]
enum StepEffect {
    /// Points that count towards the total.
    Score(String),
    /// A number that is written down but does not count.
    Note(String),
    /// Strokes that are added to a tally.
    Strokes(i64),
    /// Counters that are received or, if negative, paid.
    Pay(i64),
    /// The field at this index of the ledger's `fields` is crossed off.
    Strike(usize),
    /// The field at this index is open again.
    Restore(usize),
    /// A player is out of the game.
    Out,
}

/// How much of an example one step of its ledger holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StepSize {
    /// A step holds a side's acts until something comes of them.
    Effect,
    /// A step holds a whole turn, to go with that turn's diagram.
    Turn,
}

/// Builds a ledger from the events of its example.
struct LedgerBuilder<'a> {
    game: &'a Game,
    record: &'a Record,
    acts: ActReader<'a>,
    names: &'a [String],
    step_size: StepSize,
    /// The numbers of the fields that can be crossed off.
    fields: Vec<i64>,
    steps: Vec<LedgerStep>,
}

impl Ledger {
    /// Makes the ledger of an example whose seats have these `names`.
    pub fn new(worked: &WorkedExample, names: &[String], step_size: StepSize) -> Result<Self> {
        let game = &worked.game;
        let record = &worked.record;
        let (fields, field_marks) = fields_to_strike(game, record)?.into_iter().unzip();

        let mut builder = LedgerBuilder {
            game,
            record,
            acts: ActReader::new(game, record, names)?,
            names,
            step_size,
            fields,
            steps: Vec::new(),
        };
        for at in 0..record.events.len() {
            match step_size {
                StepSize::Effect => builder.read(at)?,
                StepSize::Turn => builder.read_by_turn(at)?,
            }
        }
        Ok(builder.finish(field_marks))
    }
}

/// Returns each field of the sheet with its marks, or nothing if the record crosses none off.
fn fields_to_strike(game: &Game, record: &Record) -> Result<Vec<(i64, Marks)>> {
    let marks = MarksReader::new(game)?.for_table(&record.seating);
    let is_strike = |event: &Event| matches!(event, Event::Strike { .. } | Event::Restore { .. });
    match game.definition.sheet.as_deref() {
        Some(sheet) if record.events.iter().any(is_strike) => marks.field_keys(sheet),
        _ => Ok(Vec::new()),
    }
}
