//! What a game's file says about its own rules: worked examples and claims.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Keyword;
use super::value::{At, Literal};

/// A piece of play. `check` replays it, and the booklet prints it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Example {
    /// The smallest table, if absent.
    pub players: Option<usize>,
    /// The first variant, if absent.
    pub variant: Option<String>,
    /// Parameters that differ from their defaults.
    #[serde(default)]
    pub params: IndexMap<String, At<Literal>>,
    /// Values for variables of the rules, or for `scores`, `purse` or `unstruck`, at the first turn.
    #[serde(default)]
    pub start: IndexMap<String, At<Literal>>,
    /// Throws, as `{ roll = [3, 4] }`, and choices, as `{ row = 6 }`. Forced choices may be left out.
    pub play: Vec<At<IndexMap<String, Literal>>>,
    #[serde(default)]
    pub expect: Expect,
    /// False for an example that is only a test.
    #[serde(default = "yes")]
    pub print: bool,
}

fn yes() -> bool {
    true
}

/// What holds after the last step: `scores`, `purse`, `unstruck`, `winners`, `losers`, `out`, `over`,
/// `turn`, `options`, or any variable of the rules.
pub type Expect = IndexMap<String, At<Literal>>;

/// Figures that the text asserts. `check` proves them by exact odds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// One side alone, if absent and the rules can run so; else the smallest table.
    pub players: Option<usize>,
    pub variant: Option<String>,
    #[serde(default)]
    pub params: IndexMap<String, At<Literal>>,
    /// `random`, if absent, so that `min_score` and `max_score` cover every way to play.
    pub policy: Option<Policy>,
    /// The side that the figures are about; 0 if absent.
    #[serde(default)]
    pub side: usize,
    pub min_score: Option<At<ClaimedFigure>>,
    pub max_score: Option<At<ClaimedFigure>>,
    pub mean_score: Option<At<ClaimedFigure>>,
    pub mean_throws: Option<At<ClaimedFigure>>,
    pub win_share: Option<At<ClaimedFigure>>,
    pub lose_share: Option<At<ClaimedFigure>>,
}

impl Claim {
    /// Each key for a figure, and the figure if it is given.
    pub fn figures(&self) -> [(&'static str, Option<&At<ClaimedFigure>>); 6] {
        [
            ("min_score", self.min_score.as_ref()),
            ("max_score", self.max_score.as_ref()),
            ("mean_score", self.mean_score.as_ref()),
            ("mean_throws", self.mean_throws.as_ref()),
            ("win_share", self.win_share.as_ref()),
            ("lose_share", self.lose_share.as_ref()),
        ]
    }
}

/// A number, which holds to the decimals that it is written with, or a fraction such as "244/495".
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

/// How a seat decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Policy {
    /// Any option.
    Random,
    /// By the rules' `prefer`, at random among equals.
    #[default]
    Sensible,
    /// For the side's own best mean score or, alone in a race, the fewest throws.
    BestScore,
    /// For the best chance to win: two sides, no secrets.
    BestWin,
}

impl Keyword for Policy {
    const ALL: &[Self] = &[Self::Random, Self::Sensible, Self::BestScore, Self::BestWin];

    fn name(self) -> &'static str {
        Policy::name(self)
    }
}

impl Policy {
    /// Returns the word for it in flags and in files, such as `best-score`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Sensible => "sensible",
            Self::BestScore => "best-score",
            Self::BestWin => "best-win",
        }
    }
}
