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
    /// A diagram of the board for each action. An action is a move with all that it jumps, a
    /// placing, or a capture that is chosen afterwards. A throw after a move begins a new one. A
    /// fresh example shows its first three.
    ///
    /// A piece is dotted where it was, ringed where it is new, and crossed where it is lost. A move
    /// after a throw follows the track, or a zone whose points join up, and then any link. The
    /// board's labels and small print are left out.
    Board(board::DeclaredBoard),

    /// A running result, with one operation for each die. Without keys, the dice of a turn are
    /// added up. If the rules write or say a number after a turn's last throw, the chain must come
    /// to one of that turn's numbers.
    Chain(Box<chain::DeclaredChain>),

    /// The throws, the dice that count, and what comes of them. Kept dice are filled, and so are
    /// the last ones if anything but a zero comes of them.
    ///
    /// A throw's formulas are worked out just before the next throw, so they know the choices that
    /// follow it. Those for a die know `die` and its place `nth`, from 0. Those for a die or a
    /// throw know which `throw` of the step it is, from 1, and whether it is `final`. All know the
    /// `previous` throw, whoever threw it. All but `replaced` know the `hand`, which is the step's
    /// dice that are not replaced, and `written`, the first number that the step scores or notes,
    /// or 0.
    Dice(Box<dice::DeclaredDice>),

    /// All throws from the lowest to the highest, with calls above and the truth below. It shows
    /// the last six of these. With `calls`, it ends with the turn of the first truth.
    Ranking(Box<ranking::DeclaredRanking>),

    /// A tower of dice. Without `builds`, the first throw is the tower, from the bottom up, and the
    /// figure ends before the next. The sum of its hidden faces must be a number that the rules say
    /// or write.
    Stack(Box<stack::DeclaredStack>),

    /// A row for each step, and a column for each purse or score. It shows dice, choices, entries,
    /// struck fields and payments by itself. Stakes that are paid before anybody acts are part of
    /// the start. Of more than twelve steps, the middle is left out.
    Ledger(Box<ledger::DeclaredLedger>),

    /// The game's own sheet, as it fills in. A slip shows the fields of each side that a step
    /// changes. A table shows the column that is written in, and there a step lasts until the rules
    /// write.
    Sheet(Box<sheet::DeclaredSheet>),

    /// The game's own mat, with its counters. A field goes by its `field`, or else by the number,
    /// die or pictogram that is its `key`. An example of one throw shows the mat before and after
    /// it.
    Mat(Box<mat::DeclaredMat>),

    /// Matches or counters at each step. Give exactly one of `heaps`, `hands` and `lying`.
    Heaps(Box<heaps::DeclaredHeaps>),

    /// A race or a running sum.
    Track(Box<track::DeclaredTrack>),
}
