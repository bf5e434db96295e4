//! The keys of a figure of the kind `ranking`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::signs::{DeclaredSigns, Token};

/// All throws or hands from the lowest to the highest, with calls above and the truth below.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclaredRanking {
    /// A formula for the ranks, as numbers from the lowest to the highest. There are at most 60.
    pub order: String,
    /// A formula for the ranks before which the row has a gap.
    pub gaps: Option<String>,
    /// A formula for the dice that stand for a `rank`. Without it, they are its digits. There are
    /// at most six.
    pub faces: Option<String>,
    /// The marks under a `rank`. Without them, that is its number.
    pub label: Option<String>,
    /// The name of the choice that calls a rank.
    pub calls: Option<String>,
    /// The name of the event that tells what a player really has. That is `reveal`, `note` or a
    /// `say`.
    pub truth: String,
    /// A formula for the rank that this event tells. Without it, that is its first `number`.
    pub value: Option<String>,
    /// The marks beside the name at a truth, such as the hand itself. They know `number` too.
    pub shows: Option<String>,
    /// What is shown for each event, by its name. Marks replace an event's usual sign, and go into
    /// a bubble at a choice. An attempt, entry, field or payment keeps its sign beside them. Empty
    /// marks hide the event, and so does a case with nothing but `when`. A `say` has no usual sign,
    /// and neither has `keep`, `row` or a forced choice.
    #[serde(default)]
    pub on: DeclaredSigns,
    /// A formula for a list of what each seat holds. Its changes are shown as paid and taken.
    pub holds: Option<String>,
    /// What is paid and taken. Without it, the equipment decides between counter and match.
    pub token: Option<Token>,
}
