//! The named columns of a table, and the scoring reference that stands over it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::sheet::{Face, Series};
use super::value::{At, Quantity};

/// One of the values in each cell of a table. Its words are the message `column-<id>`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Column")]
#[serde(rename = "Column", expecting = "struct Column")]
pub struct ColumnDefinition {
    /// The name that rules write to, as `column="bid"`. They can write in a `line`, a `box` or a
    /// `tick` that does not repeat.
    pub id: String,
    /// Marks for the column's head, in which `n` counts its repeats. Its words then go to the
    /// legend. With neither marks nor words, the players name the column on a dotted line.
    pub key: Option<At<Series>>,
    /// What is written in the column.
    #[serde(default)]
    pub shape: ColumnShape,
    /// How many digits it must hold. Beside a word, this adds a box for the word's points. If
    /// absent, it is 3.
    pub digits: Option<At<usize>>,
    /// Whether it belongs to the whole table, and so stands once and not for each side. Rules may
    /// write there for any side.
    #[serde(default)]
    pub shared: bool,
    /// How often it stands: a number, a parameter, or an expression of parameters and `players`.
    /// The message `column-<id>-2` names the second.
    pub repeat: Option<At<Quantity>>,
}

impl ColumnDefinition {
    /// Returns whether rules may write in the column, which holds one number of their choosing.
    pub fn takes_entries(&self) -> bool {
        let is_filled_otherwise = matches!(self.shape, ColumnShape::Running | ColumnShape::Word);
        !is_filled_otherwise && self.repeat.is_none()
    }

    /// Returns whether the column is a box for a side's points.
    pub fn is_for_points(&self) -> bool {
        self.shape == ColumnShape::Box && !self.shared && self.takes_entries()
    }
}

/// What is written in a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ColumnShape {
    /// A number, on a line.
    #[default]
    Line,
    /// Points, in a box. Rules write in a side's first box unless they name a column.
    Box,
    /// The side's sum so far.
    Running,
    /// A tick, in a small box. Rules write any number but 0 for it.
    Tick,
    /// A word, on a long line.
    Word,
}

/// A small table that tells how a game is scored. Its heading is the message `reference-<id>`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Reference")]
#[serde(rename = "Reference", expecting = "struct Reference")]
pub struct ReferenceDefinition {
    /// The name in the message for its heading.
    pub id: String,
    /// Its lines: a `key` and a `label` for what scores, and an `aid` for how much.
    pub entries: Vec<At<Face>>,
}
