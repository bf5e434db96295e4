//! The keys of a figure of the kind `heaps`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Matches or counters at each step. It takes exactly one of `heaps`, `hands` and `lying`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclaredHeaps {
    /// A formula for the size of a heap, or of several. Each step shows what they lose and gain.
    /// There are at most 16.
    pub heaps: Option<String>,
    /// A formula for what a player holds out, or each player. It is drawn as it is.
    pub hands: Option<String>,
    /// A formula for the numbers of the `places` on which something still lies.
    pub lying: Option<String>,
    /// A formula for how many places `lying` has. They are numbered from 1. There are at most 36.
    pub places: Option<String>,
    /// How many of the `places` make a line. If absent, they make a ring.
    pub per_line: Option<usize>,
    /// What the heaps are made of.
    #[serde(default)]
    pub of: Thing,
    /// Whether the heaps belong to the seats in their order. One heap more is the pot.
    #[serde(default)]
    pub each: bool,
    /// Marks under each heap, whose position from 0 is `heap`.
    pub key: Option<String>,
    /// Marks in a bubble over each heap, whose position from 0 is `heap`.
    pub said: Option<String>,
    /// The name of a `say`. If given, there is a step for each, and formulas are worked out there.
    pub on: Option<String>,
    /// The numbers of the steps to draw, counted from 1. If absent, they are the first few and the
    /// last. At most 16 are drawn, and a fresh example ignores them.
    pub show: Option<Vec<usize>>,
    /// Marks beside each step's dice. If absent, it is their sum where the rules add them up.
    pub working: Option<String>,
}

/// What a heap is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Thing {
    #[default]
    Matches,
    Counters,
}
