//! A game's tip, as it was read: its figures, the condition that makes it true, and its chart.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::policy::Policy;
use super::value::{At, Literal};

/// One true thing that a player can use or enjoy. The message `tip` says it, and `check` proves it.
///
/// It belongs to the rules beside it. A variant with `rules` of its own does not get the game's
/// tip, and neither does a game that is `like` this one. A copy of a built-in game takes the
/// built-in words only while its tip is the same, apart from `proved`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tip {
    /// Write false for a game that is to have no tip, not even a plain one.
    pub print: Option<bool>,
    /// The figures by name. Each may use those before it, and the message may use them all. None
    /// has the name of a parameter. In the message, a list is joined with "and", a whole number can
    /// select a plural form, and a word of the rules comes as its `name-<word>`.
    #[serde(default)]
    pub figures: IndexMap<String, At<TipFigure>>,
    /// A formula over the figures and the parameters that is true if the tip is.
    pub holds: Option<At<String>>,
    /// The number of the example, from 1, whose `expect` proves advice without figures.
    pub example: Option<At<usize>>,
    /// The chart beside the tip.
    pub chart: Option<At<TipChart>>,
}

/// A figure of a tip. It has one of `value`, `mean`, `chance` and `best`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TipFigure {
    /// A formula over the parameters and the figures before this one. Nothing is played for it.
    pub value: Option<At<String>>,
    /// A formula over the end of play, such as `score`, whose mean is the figure. A bare `score`,
    /// `win`, `loss`, `draw`, `throws` or `turns` over a whole game is the most likely to be exact.
    /// In a game without points, `score` is the side's counters.
    pub mean: Option<At<String>>,
    /// A formula over the end of play, such as `win`. The figure says in how many games of 100 it
    /// is true.
    pub chance: Option<At<String>>,
    /// The name of the choice that is due. The figure is the list of its best options. It needs a
    /// best `policy`.
    pub best: Option<At<String>>,
    /// Makes the figure a list, with an item for each value of a variable: `{ n = "range(1, 7)" }`.
    /// With two variables it is a list of lists, by the first and then the second.
    #[serde(default, rename = "for")]
    pub series: IndexMap<String, At<String>>,
    /// How many decimals are printed. A sample goes on until they are sure. Formulas get the figure
    /// unrounded, and what `round` gives counts as exact.
    #[serde(default)]
    pub decimals: u8,
    /// How many people play. If absent, it is the fewest that the game allows.
    pub players: Option<At<Literal>>,
    /// The side that the figure is about, counted from 0. If absent, it is the first.
    pub side: Option<At<Literal>>,
    /// The id of the variant that is played. If absent, it is the one that the tip is printed with.
    pub variant: Option<At<String>>,
    /// The parameters that differ from those that the tip is printed under.
    #[serde(default)]
    pub params: IndexMap<String, At<Literal>>,
    /// How the players decide: one policy for all, or a list with one for each side. Best play sees
    /// every variable that is not `secret`, so it is of no use where the rules hide a throw without
    /// saying so.
    pub policy: Option<At<Policies>>,
    /// The rule of thumb that `sensible` players follow. It gives a choice a lambda in place of its
    /// `prefer`, or the word "prefer" to keep that. Other choices are made at random. The lambda is
    /// code of the rules. It sees what the choice sees, and also whole figures and the variables of
    /// `for`. Without a `policy` all sides follow it, but the steps of `play` need not.
    #[serde(default)]
    pub rule: IndexMap<String, At<String>>,
    /// Values at the first turn, as in an example.
    #[serde(default)]
    pub start: IndexMap<String, At<Literal>>,
    /// The throws and choices that play begins with, as in an example. They may end with the choice
    /// that is being valued. `throws` and `events` count from there.
    #[serde(default)]
    pub play: Vec<At<IndexMap<String, Literal>>>,
    /// The number of turns after which play ends. The turn in which `play` stops is the first.
    /// `win`, `loss` and `draw` are then 0. Best play still plays for the whole game, so
    /// `best-score` is refused in a race and where the rules read the scores.
    pub within: Option<At<Literal>>,
    /// What `events` counts: the name of a `say`, a choice or a lot, or `roll`, `score`, `pay`,
    /// `strike` or `out`. It counts for all seats.
    pub event: Option<At<String>>,
    /// A formula over an event's values that says how much it counts. True counts as 1. It knows
    /// `seat`, and the arguments of a `say`, the `value` of a choice or lot, the sorted `dice` of a
    /// `roll` with the kept ones, the `side` and `points` of a `score`, the `side` and `field` of a
    /// `strike`, or the `payer`, `payee` and `amount` of a `pay`, where -1 is the pot.
    pub count: Option<At<String>>,
    /// Whether the figure must be exact, and may not be sampled. A sample has at least 2,000 games,
    /// and 24,000 for a chance near 50.
    #[serde(default)]
    pub exact: bool,
    /// The value of a figure that is too slow for every build. `check --tips` proves it. Give it
    /// also for a figure that takes over a third of the allowance, since every build pays for that.
    /// If you change the rules, parameters or sheet in a copy of a built-in game, the tip is left
    /// out until you write the new values. If those are still the same, give the game an id of its
    /// own.
    pub proved: Option<At<ProvedValue>>,
}

/// One policy for all, or a list with one for each side.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected \"random\", \"sensible\", \"best-score\" or \"best-win\", or a list of those"
)]
pub enum Policies {
    ForAll(Policy),
    BySide(Vec<Policy>),
}

/// A number, true, false, a word in quotes, or a list of those.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a number, true, false, a word in quotes, or a list of those"
)]
pub enum ProvedValue {
    Truth(bool),
    Number(f64),
    Word(String),
    List(Vec<ProvedValue>),
}

/// The chart of a tip. The message `tip.unit` stands above it. It is 58 × 29 mm, and about 40
/// letters of the unit fit.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TipChart {
    #[serde(default)]
    pub kind: TipChartKind,
    /// A formula for the list of the bars' values. For pairs, each item is a list of two.
    pub values: Option<At<String>>,
    /// The marks of each bar or pair. A single one serves all, and may show `{n}`.
    #[serde(default)]
    pub labels: Vec<At<String>>,
    /// A formula for the list of what `n` is at each bar or pair. If absent, it counts from 1.
    pub n: Option<At<String>>,
    /// A formula over `n` and `value`, and in a pair `other`, that says which bars are red. If
    /// absent, the highest are.
    pub red: Option<At<String>>,
    /// How many decimals the values are printed with, at most.
    #[serde(default)]
    pub decimals: u8,
    /// A formula for the value up to which each bar is dotted on, such as "100".
    pub full: Option<At<String>>,
    /// A mark, such as ":match:", that is drawn once for each unit in place of a bar. It is drawn
    /// up to 24 times.
    pub mark: Option<At<String>>,
    /// How many bars each group has. The messages `tip.group-1` and so on head the groups. Each
    /// head takes the room of a bar, and all languages share its line.
    #[serde(default)]
    pub groups: Vec<usize>,
    /// For pairs: the marks under the first and under the second bar of each.
    #[serde(default)]
    pub keys: Vec<At<String>>,
    /// For a table: the marks of each row, with `|` between its cells. Bold marks are red. A row
    /// has room for about eight dice.
    #[serde(default)]
    pub rows: Vec<At<String>>,
}

/// What a chart draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum TipChartKind {
    /// Bars that run to the right, each after its label.
    #[default]
    Bars,
    /// Upright bars, each over its label.
    Columns,
    /// Two upright bars over each label.
    Pairs,
    /// Rows of marks.
    Table,
}
