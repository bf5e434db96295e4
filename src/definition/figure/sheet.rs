//! The keys of a figure of the kind `sheet`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::signs::{Cases, DeclaredWorking};

/// The game's own sheet, as it fills in step by step.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclaredSheet {
    /// The numbers of the steps to draw, counted from 1. If absent, they are the first few and the
    /// last. At most 16 are drawn, and a fresh example ignores them.
    pub show: Option<Vec<usize>>,
    /// Marks beside each step's dice. If absent, it is their sum where the rules add them up.
    pub working: Option<String>,
    /// Marks that a player has written down before play, such as a lucky number.
    pub note: Option<String>,
    /// Marks that stand in a struck `field` of a slip's figure in place of a stroke, or a list of
    /// cases with `when` and `marks`. Their formulas know the `side` too.
    pub written: Option<Cases<DeclaredWorking>>,
    /// The piece of a slip's figure to draw, in its millimetres: `[left, top, right, bottom]`. A
    /// fresh example shows the whole.
    pub excerpt: Option<[f64; 4]>,
    /// A formula for the box that a throw is written in, on a row of `digits`: 1, 10, 100, ….
    pub place: Option<String>,
}
