//! The keys of a figure of the kind `ledger`.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::signs::Token;

/// A row for each step, and a column for each purse or score.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclaredLedger {
    /// A formula that lists the counters on each field of the mat, which together are the pot. Each
    /// field that is used gets a column.
    pub fields: Option<String>,
    /// The marks over the column of a field, whose place in that list is `field`. If absent, they
    /// are that number.
    pub head: Option<String>,
    /// The marks to show for a `say`, a choice or a chosen word, under its name. Empty marks hide a
    /// choice. A word shows as "…" unless it is named here. Each name must occur in the example.
    #[serde(default)]
    pub show: IndexMap<String, String>,
    /// Marks for what the player in `seat` has at the end, such as cards. They stand under its name.
    pub owns: Option<String>,
    /// What is paid. If absent, it is counters, or matches in a game that has only those.
    pub token: Option<Token>,
}
