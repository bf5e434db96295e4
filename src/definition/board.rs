//! A board's file. `docs/boards.md` explains the keys, and how points are written.

use indexmap::IndexMap;
use serde::Deserialize;
use toml::Spanned;

/// Points or cells in the short notation, such as `a1-g1 c3:e5`.
pub type Selection = Spanned<String>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardFile {
    #[serde(rename = "format")]
    _format: u32,
    pub like: Option<Spanned<String>>,
    pub look: Option<Look>,
    pub points: Option<Selection>,
    pub grid: Option<Spanned<Grid>>,
    pub lattice: Option<Spanned<Lattice>>,
    pub track: Option<Spanned<Track>>,
    #[serde(default)]
    pub names: IndexMap<String, Selection>,
    #[serde(default)]
    pub lines: Vec<Selection>,
    #[serde(default)]
    pub zones: IndexMap<String, Vec<Selection>>,
    pub links: Option<Vec<Spanned<String>>>,
    pub marks: Option<Vec<Spanned<Mark>>>,
}

/// How points and edges are drawn.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    #[default]
    Dots,
    Crossings,
    Rings,
    Fields,
    Road,
    Squares,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grid {
    pub columns: u32,
    pub rows: u32,
    pub only: Option<Shade>,
    pub without: Option<Selection>,
    #[serde(default)]
    pub edges: Edges,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Shade {
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edges {
    #[default]
    Straight,
    Diagonal,
    All,
    None,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lattice {
    pub rows: Vec<u32>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Track {
    Way(Selection),
    Snake { columns: u32, rows: u32 },
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub kind: MarkKind,
    pub zone: Option<Spanned<String>>,
    pub at: Option<Selection>,
    #[serde(default)]
    pub areas: Vec<Selection>,
    pub turns: Option<u8>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum MarkKind {
    Area,
    Fort,
    Yard,
    Start,
    Home,
    Numbered,
    Safe,
    Goal,
    Dot,
    Pause,
}
