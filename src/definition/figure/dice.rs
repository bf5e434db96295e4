//! The keys of a figure of the kind `dice`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::signs::{Cases, DeclaredSigns, DeclaredWorking, Token};

/// The throws, the dice that count, and what comes of them.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclaredDice {
    /// A formula that says whether a `die` counts.
    pub counts: Option<String>,
    /// A formula that says whether a `die` is lost.
    pub lost: Option<String>,
    /// A formula that says whether a `die` has another colour.
    pub grey: Option<String>,
    /// A formula for what a `die` is worth.
    pub worth: Option<String>,
    /// A formula that says whether a throw gives way to the next.
    pub replaced: Option<String>,
    /// The marks under each throw.
    pub under: Option<Cases<DeclaredWorking>>,
    /// The marks that lead from the dice to the result.
    pub working: Option<Cases<DeclaredWorking>>,
    /// What is shown for each event, by its name.
    #[serde(default)]
    pub on: DeclaredSigns,
    /// A formula for a list of what each seat holds. Its changes are shown as paid and taken.
    pub holds: Option<String>,
    /// What is paid and taken. Without it, the equipment decides between counter and match.
    pub token: Option<Token>,
}
