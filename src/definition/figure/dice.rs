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
    /// A formula for what a `die` is worth. A die worth 0 does not count. Without a `working`, the
    /// worths of a step are added up.
    pub worth: Option<String>,
    /// A formula that says whether a throw gives way to the next. If absent, a throw does if dice
    /// are kept from it, or if it has several and the step throws as many again. `counts`, `lost`
    /// and `worth` then leave it alone.
    pub replaced: Option<String>,
    /// The marks under each throw. If absent, they are its sum in a game that adds up its throws.
    pub under: Option<Cases<DeclaredWorking>>,
    /// The marks that lead from the dice to the result. They also know `worths`, the worths that
    /// are not 0. Each comparison between numbers must hold, where dice side by side are the digits
    /// of one number, and `:right:` or a comma begins a new statement. Marks that end in `=` get
    /// their result, which must be a number that the rules score, note, pay, strike, reveal or say
    /// in that step, if they have any. For a sum that the rules only go by, write both sides:
    /// `{hand} = {sum(hand)} < 10`.
    pub working: Option<Cases<DeclaredWorking>>,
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
