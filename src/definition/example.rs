//! What a game's file says about its own rules: worked examples and claims.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::figure::DeclaredFigure;
use super::policy::Policy;
use super::value::{At, Literal};

/// A piece of play. `check` replays it, and the booklet prints it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Example {
    /// How many people play. If absent, it is the fewest that the game allows. One side may play
    /// alone.
    pub players: Option<usize>,
    /// The id of the variant that is played. If absent, it is the first.
    pub variant: Option<String>,
    /// The parameters that differ from their defaults.
    #[serde(default)]
    pub params: IndexMap<String, At<Literal>>,
    /// Values at the first turn, for variables of the rules or `scores`, `purse` or `unstruck`. The
    /// variables are top-level ones that change in play, and `purse` has the pot last.
    #[serde(default)]
    pub start: IndexMap<String, At<Literal>>,
    /// The throws, as `{ roll = [3, 4] }`, and the choices, as `{ row = 6 }`, in their order. A
    /// forced choice may be left out. A throw leaves out the dice that were kept, and an attempt is
    /// `{ stack = true }`. A point or a row goes by its name, such as `"d2"` or `"times[3]"`.
    pub play: Vec<At<IndexMap<String, Literal>>>,
    /// What holds after the last step: `scores`, `purse`, `unstruck`, `winners`, `losers`, `out`,
    /// `over`, `turn`, `options`, or any variable of the rules. `turn` is the seat whose step is
    /// due, and `options` are those of the choice that is due. Sets are written as lists. `scores`
    /// is always the table's, and so are `purse` and `unstruck` in a game with counters or fields,
    /// even if a variable has that name.
    #[serde(default)]
    pub expect: IndexMap<String, At<Literal>>,
    /// How it is drawn. If absent, it is the `board` if the game has one, and else the `ledger`.
    pub figure: Option<At<DeclaredFigure>>,
    /// Whether the booklet prints it. Write false for an example that is only a test.
    #[serde(default = "is_printed_by_default")]
    pub print: bool,
}

fn is_printed_by_default() -> bool {
    true
}

/// Figures that the game's text asserts. `check` proves them by exact odds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// How many people play. If absent, one side plays alone where the rules can run so, and
    /// otherwise it is the fewest that the game allows.
    pub players: Option<usize>,
    /// The id of the variant that is played. If absent, it is the first.
    pub variant: Option<String>,
    /// The parameters that differ from their defaults.
    #[serde(default)]
    pub params: IndexMap<String, At<Literal>>,
    /// How the players decide. If absent, it is `random`, so that `min_score` and `max_score` cover
    /// every way to play.
    pub policy: Option<Policy>,
    /// The side that the figures are about, counted from 0. If absent, it is the first.
    #[serde(default)]
    pub side: usize,
    /// Whether it takes too long for every check. Only `check --deep` then proves it, and may take
    /// as many states as `odds`. `check --proofs` lists it on trust, unless `--deep` is given too.
    #[serde(default)]
    pub slow: bool,
    /// The lowest score that the side can end with.
    pub min_score: Option<At<ClaimedFigure>>,
    /// The highest score that the side can end with.
    pub max_score: Option<At<ClaimedFigure>>,
    /// The side's final score on average.
    pub mean_score: Option<At<ClaimedFigure>>,
    /// How many throws a game takes on average.
    pub mean_throws: Option<At<ClaimedFigure>>,
    /// How many turns a game takes on average.
    pub mean_turns: Option<At<ClaimedFigure>>,
    /// The share of games that the side wins, from 0 to 1. Sides that tie split the win.
    pub win_share: Option<At<ClaimedFigure>>,
    /// The share of games that the side loses, from 0 to 1.
    pub lose_share: Option<At<ClaimedFigure>>,
    /// The share of games that nobody wins or loses, from 0 to 1.
    pub draw_share: Option<At<ClaimedFigure>>,
    /// In a game without chance, the number of ways to play the first 1, 2, 3, … turns.
    pub perft: Option<At<Vec<u64>>>,
}

impl Claim {
    /// Returns the key of every figure of the exact odds, with its value if this claim gives one.
    pub fn figures(&self) -> [(&'static str, Option<&At<ClaimedFigure>>); 8] {
        [
            ("min_score", self.min_score.as_ref()),
            ("max_score", self.max_score.as_ref()),
            ("mean_score", self.mean_score.as_ref()),
            ("mean_throws", self.mean_throws.as_ref()),
            ("mean_turns", self.mean_turns.as_ref()),
            ("win_share", self.win_share.as_ref()),
            ("lose_share", self.lose_share.as_ref()),
            ("draw_share", self.draw_share.as_ref()),
        ]
    }
}

/// A number, or a fraction in quotes such as "244/495". A number needs to be right only to the
/// decimals that it is written with.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a number, or a fraction in quotes such as \"1/6\""
)]
#[schemars(rename = "Figure")]
pub enum ClaimedFigure {
    Whole(i64),
    Decimal(f64),
    Fraction(String),
}
