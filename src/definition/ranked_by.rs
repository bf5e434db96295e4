//! How the results at one table are put in order.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Keyword;

/// What the players of a table write down after a round, and which of them is first by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum RankedBy {
    /// The totals of the round's games add up, and the highest is first.
    Highest,
    /// The totals of the round's games add up, and the lowest is first.
    Lowest,
    /// The rules name only a winner. The total is the games won, and the highest is first.
    Wins,
    /// The rules name only a loser. The total is the games lost, and the lowest is first.
    Losses,
    /// No total tells the order, so the players say who has which place.
    Places,
    /// The game has no result, and is not in the standings.
    Nothing,
}

impl Keyword for RankedBy {
    const ALL: &[Self] = &[
        Self::Highest,
        Self::Lowest,
        Self::Wins,
        Self::Losses,
        Self::Places,
        Self::Nothing,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Highest => "highest",
            Self::Lowest => "lowest",
            Self::Wins => "wins",
            Self::Losses => "losses",
            Self::Places => "places",
            Self::Nothing => "nothing",
        }
    }
}
