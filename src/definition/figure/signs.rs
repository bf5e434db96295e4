//! What a figure that goes turn by turn shows of the events between the throws.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The signs for events, by the name of a choice, lot, attempt or `say`, or by the kind of event.
pub type DeclaredSigns = IndexMap<String, Cases<DeclaredSign>>;

/// One case, or a list of which the first that applies is shown.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected marks in quotes, a table with `marks` and `when`, or a list of those; \
                 under `on` a table can also have `says`, `seat`, `turns` and `into`"
)]
pub enum Cases<T> {
    Several(Vec<Case<T>>),
    One(Case<T>),
}

impl<T> Cases<T> {
    /// Returns the cases in the order in which they are tried.
    pub fn all(&self) -> &[Case<T>] {
        match self {
            Self::Several(cases) => cases,
            Self::One(case) => std::slice::from_ref(case),
        }
    }
}

/// Marks that always apply, or a table that says more.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Case<T> {
    Marks(String),
    Table(T),
}

/// Arithmetic that is shown under a condition.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclaredWorking {
    /// A formula that says whether this case applies.
    pub when: Option<String>,
    /// The marks to show.
    pub marks: String,
}

/// What is shown for an event.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclaredSign {
    /// A formula that says whether this case applies. Here `seat` is the seat that the event is
    /// about.
    pub when: Option<String>,
    /// A formula for the seat that the sign is about.
    pub seat: Option<String>,
    /// The marks to show.
    pub marks: Option<String>,
    /// The marks to show in a bubble.
    pub says: Option<String>,
    /// A formula for the dice of the latest throw that are turned over. Only the kind `dice` takes
    /// it.
    pub turns: Option<String>,
    /// A formula for the dice that take their place. Without it, they show their undersides.
    pub into: Option<String>,
}

/// What is paid and taken.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Token {
    Counter,
    Match,
    Die,
}
