//! The keys of a figure of the kind `stack`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::signs::{DeclaredSigns, Token};

/// A tower of dice, which is thrown at once or built floor by floor.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclaredStack {
    /// The name of the attempt that builds the tower. Without it, each throw is a tower.
    pub builds: Option<String>,
    /// A formula for the dice that an attempt puts on the tower. Without it, that is a blank one.
    /// `own_throw` is the builder's latest throw.
    pub adds: Option<String>,
    /// The name of the event at which a new tower is begun.
    pub begins: Option<String>,
    /// The name of the event at which a thrown tower is taken apart. Without it, that is at once.
    pub opens: Option<String>,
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
