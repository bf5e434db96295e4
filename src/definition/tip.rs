//! A game's tip, as it was read: its figures, the condition that makes it true, and its chart.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::example::Policy;
use super::value::{At, Literal};

/// One true thing that a player can use or enjoy. The message `tip` says it, and `check` proves it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tip {
    /// Write false for a game that is to have no tip, not even a plain one.
    pub print: Option<bool>,
    /// The figures by name. Each may use those before it, and the message may use them all.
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
    /// A formula over the end of play, such as `score`, whose mean is the figure.
    pub mean: Option<At<String>>,
    /// A formula over the end of play, such as `win`. The figure says in how many games of 100 it
    /// is true.
    pub chance: Option<At<String>>,
    /// The name of the choice that is due. The figure is the list of its best options.
    pub best: Option<At<String>>,
    /// Makes the figure a list, with an item for each value of a variable: `{ n = "range(1, 7)" }`.
    #[serde(default, rename = "for")]
    pub series: IndexMap<String, At<String>>,
    /// How many decimals are printed. A sample goes on until they are sure.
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
    /// How the players decide: one policy for all, or a list with one for each side.
    pub policy: Option<At<Policies>>,
    /// The rule of thumb that `sensible` players follow. It gives a choice a lambda in place of its
    /// `prefer`, or the word "prefer" to keep that. Other choices are made at random.
    #[serde(default)]
    pub rule: IndexMap<String, At<String>>,
    /// Values at the first turn, as in an example.
    #[serde(default)]
    pub start: IndexMap<String, At<Literal>>,
    /// The throws and choices that play begins with, as in an example.
    #[serde(default)]
    pub play: Vec<At<IndexMap<String, Literal>>>,
    /// The number of turns after which play ends. The turn in which `play` stops is the first.
    pub within: Option<At<Literal>>,
    /// What `events` counts: the name of a `say`, a choice or a lot, or `roll`, `score`, `pay`,
    /// `strike` or `out`.
    pub event: Option<At<String>>,
    /// A formula over an event's values that says how much it counts. True counts as 1.
    pub count: Option<At<String>>,
    /// Whether the figure must be exact, and may not be sampled.
    #[serde(default)]
    pub exact: bool,
    /// The value of a figure that is too slow for every build. `check --tips` proves it.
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

/// The chart of a tip. The message `tip.unit` stands above it.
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
    /// A mark, such as ":match:", that is drawn once for each unit in place of a bar.
    pub mark: Option<At<String>>,
    /// How many bars each group has. The messages `tip.group-1` and so on head the groups.
    #[serde(default)]
    pub groups: Vec<usize>,
    /// For pairs: the marks under the first and under the second bar of each.
    #[serde(default)]
    pub keys: Vec<At<String>>,
    /// For a table: the marks of each row, with `|` between its cells. Bold marks are red.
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
