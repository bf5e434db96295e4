//! The keys of a figure of the kind `chain`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::signs::{DeclaredSigns, Token};

/// A running result, with one operation for each die.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclaredChain {
    /// A formula for the result with which a turn begins. `running` is where the turn before ended.
    /// If absent, or at 0, the first die begins the chain.
    pub start: Option<String>,
    /// A formula for the operation of a `die`: "plus", "minus", "times" or "divide". Dividing drops
    /// a remainder.
    pub sign: Option<String>,
    /// A formula for what a `die` is worth, if that is not its pips.
    pub worth: Option<String>,
    /// A formula that says whether a `die` is lost, and so left out of the result.
    pub lost: Option<String>,
    /// A formula for the number that the result of a turn is compared with.
    pub limit: Option<String>,
    /// A formula for the operations or numbers of which each throw uses one up. There are at most
    /// 12, and they stand in a row under the turn.
    pub options: Option<String>,
    /// A formula for the option that a throw uses, if that is not its `sign`.
    pub uses: Option<String>,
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
