//! How an example is to be drawn: the kind of its figure, and what feeds it.
//!
//! The keys of a figure have no places of their own, since serde loses them under `tag`. An error
//! therefore points at the whole figure, and names the key.

pub mod board;
pub mod chain;
pub mod dice;
pub mod heaps;
pub mod ledger;
pub mod mat;
pub mod ranking;
pub mod sheet;
pub mod signs;
pub mod stack;
pub mod track;

use schemars::JsonSchema;
use serde::Deserialize;

/// The figure of an example. Its `kind` says which other keys it takes.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
#[schemars(rename = "ExampleFigure")]
pub enum DeclaredFigure {
    /// A diagram of the board for each action.
    Board(board::DeclaredBoard),

    /// A running result, with one operation for each die.
    Chain(Box<chain::DeclaredChain>),

    /// The throws, the dice that count, and what comes of them.
    Dice(Box<dice::DeclaredDice>),

    /// All throws from the lowest to the highest, with calls above and the truth below.
    Ranking(Box<ranking::DeclaredRanking>),

    /// A tower of dice.
    Stack(Box<stack::DeclaredStack>),

    /// A row for each step, and a column for each purse or score.
    Ledger(Box<ledger::DeclaredLedger>),

    /// The game's own sheet, as it fills in.
    Sheet(Box<sheet::DeclaredSheet>),

    /// The game's own mat, with its counters.
    Mat(Box<mat::DeclaredMat>),

    /// Matches or counters at each step.
    Heaps(Box<heaps::DeclaredHeaps>),

    /// A race or a running sum.
    Track(Box<track::DeclaredTrack>),
}
