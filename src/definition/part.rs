//! The parts of the figure on a mat or a slip.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::sheet::{Colour, Outline, Paint, Series};

/// A part of a figure: a `path`, or a field `at` a place.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Part {
    /// The line to draw, as path data in SVG's notation.
    pub path: Option<String>,
    /// The middle of a field, in millimetres to the right and down.
    pub at: Option<[f64; 2]>,
    /// A field's width and height, or one number for both. If absent, it is 9.6.
    pub size: Option<Size>,
    /// How often the part stands in a row, or `[columns, rows]` for a grid. Its marks and its
    /// `field` can then name `n`, `column` and `row`, which count from 1. A count may be an
    /// expression of parameters, but cannot depend on the players.
    pub repeat: Option<PartRepeat>,
    /// How far the repeats are apart, across and down. If absent, it is the field's size.
    pub step: Option<Size>,
    /// The outline of a field.
    #[serde(default)]
    pub shape: Outline,
    /// How the part is drawn and filled.
    #[serde(default)]
    pub paint: Paint,
    /// The colour of its line, and of its `tint`. It prints black with `--style ink`, so let a
    /// `key` say the same.
    pub colour: Option<Colour>,
    /// Which of the sheet's `fields` this part is. A figure must show them all.
    pub field: Option<WholeNumber>,
    /// Large marks in the field, or a list with marks for each repeat.
    pub key: Option<Series>,
    /// Small marks under the large ones, or a list with marks for each repeat.
    pub aid: Option<Series>,
    /// Words under the marks, which come from the message `label-<label>`.
    pub label: Option<String>,
    /// On a mat for the whole table, the side whose names take the place of `key`, counted from 1.
    /// The far half of a `facing` mat shows the next side's.
    pub names: Option<NonZeroU8>,
}

/// A size in millimetres: `[width, height]`, or one number for both.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a number, or [width, height]")]
pub enum Size {
    Both(f64),
    Each([f64; 2]),
}

impl Size {
    /// Returns the width and the height.
    pub fn sides(self) -> [f64; 2] {
        match self {
            Self::Both(side) => [side; 2],
            Self::Each(sides) => sides,
        }
    }
}

/// The length of a row, or `[columns, rows]` for a grid.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a count or [columns, rows], as numbers or expressions in quotes"
)]
pub enum PartRepeat {
    Row(WholeNumber),
    Grid([WholeNumber; 2]),
}

/// A whole number, or an expression in quotes that gives one, such as "10 + n".
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a whole number, or an expression in quotes"
)]
pub enum WholeNumber {
    Given(i64),
    Expression(String),
}
