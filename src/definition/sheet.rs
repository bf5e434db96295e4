//! A game's paper.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::game::Quantity;
use super::value::At;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    #[serde(default)]
    pub kind: Kind,
    #[serde(default)]
    pub rows: Vec<At<Row>>,
    /// What `strike` can cross off: numbers from 0 to 255.
    #[serde(default)]
    pub fields: Vec<At<i64>>,
    /// Scores are this many parts of a point.
    pub denominator: Option<At<i64>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Table,
    CrossOff,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Row {
    /// The name that rules write to, as `at=id` or `at=id[3]`.
    pub id: String,
    /// How often the row stands on the sheet: a number, a parameter, or "open" for as often as play needs.
    pub repeat: Option<At<Quantity>>,
}
