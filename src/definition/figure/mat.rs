//! The keys of a figure of the kind `mat`.

use schemars::JsonSchema;
use serde::Deserialize;

/// The game's own mat, with the counters that each throw lays on it or takes off.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclaredMat {
    /// The numbers of the throws to draw, counted from 1. If absent, they are the first few and the
    /// last. At most 16 are drawn, and a fresh example ignores them.
    pub show: Option<Vec<usize>>,
    /// Marks beside each step's dice. If absent, it is their sum where the rules add them up.
    pub working: Option<String>,
    /// A formula for the counters on the field whose number is `field`. If absent, each field that
    /// is struck has one. It is worked out before and after each step, and `struck` says whether
    /// the thrower has struck the field. Empty circles that follow a field in the sheet's `figure`
    /// take one of its counters each.
    pub counters: Option<String>,
    /// A formula for the field that a throw picks. If absent, it is the sum of the dice.
    pub hit: Option<String>,
    /// What the players have staked before a throw.
    pub bets: Option<DeclaredBets>,
    /// A formula for the seat that holds the bank.
    pub bank: Option<String>,
}

/// The stake of each seat. Its formulas know that seat as `owner`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclaredBets {
    /// A formula for the field that the stake lies on: its number, or its pictogram's name. Among
    /// words, write a number as `'7'`.
    pub on: String,
    /// A formula for how many counters are staked.
    pub counters: String,
}
