//! The keys of a figure of the kind `track`.

use schemars::JsonSchema;
use serde::Deserialize;

/// A race or a running sum, with a hop for each throw.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclaredTrack {
    /// A formula for where a hop starts. If absent, it is where the piece last landed, or 0. It is
    /// worked out before the step.
    pub from: Option<String>,
    /// A formula for where a hop lands, which knows its start as `here`. If absent, the sum of the
    /// dice is added.
    pub to: Option<String>,
    /// A formula for the goal or the limit.
    pub goal: Option<String>,
    /// Marks over the goal.
    pub sign: Option<String>,
    /// Whether all players move one piece. If not, each side has its own.
    #[serde(default)]
    pub shared: bool,
    /// Whether each turn is a race of its own, which starts on a new track.
    #[serde(default)]
    pub restart: bool,
    /// A formula that is true where a hop loses. If absent, a hop loses if a player goes out. It
    /// knows the landing as `here`, and the hop's length as `gain`.
    pub loses: Option<String>,
    /// Marks for the way that is left, if the last hop of a race lands short of the goal. They know
    /// the landing as `here`. If absent, what a loser pays stands at the hop.
    pub short: Option<String>,
    /// The numbers of the steps to draw, counted from 1. If absent, they are the first few and the
    /// last. At most 16 are drawn, and a fresh example ignores them.
    pub show: Option<Vec<usize>>,
    /// Marks beside each hop's dice. They know the landing as `here`, and the hop's length as
    /// `gain`.
    pub working: Option<String>,
}
