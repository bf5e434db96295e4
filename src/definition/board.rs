//! A board's file. `docs/reference/boards.md` explains the keys, and how points are written.

use indexmap::IndexMap;
use serde::Deserialize;
use toml::Spanned;

use super::sheet::Stroke;
use super::{Literal, Quantity};

/// A list of points or cells in the short notation, such as `a1-g1 c3:e5`.
pub type Selection = Spanned<String>;

/// A board's file, as it was read.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardFile {
    /// The version of the format. It is checked before any other key is read.
    #[serde(rename = "format")]
    _format: u32,
    /// The id of a board to start from.
    pub like: Option<Spanned<String>>,
    /// How the board is drawn. If absent, it looks as the board that it is `like`.
    pub look: Option<Look>,
    /// Whether squares are light and dark in turn. They are unless this is `false`.
    pub chequered: Option<Spanned<bool>>,
    /// Whether heavy lines part those plain squares that no edge joins.
    pub walls: Option<Spanned<bool>>,
    /// Whether the columns and rows are named along the edge.
    pub coordinates: Option<bool>,
    /// Whether the fields of tracks show their numbers. If absent, the look decides. They show on a
    /// `road`, on `squares`, beside `triangles` and on any board with `links`.
    pub numbers: Option<bool>,
    /// How links that only lead down are drawn.
    pub chutes: Option<Chutes>,
    /// The values that sizes, lists and marks may use, unless a game has one of the same name.
    #[serde(default)]
    pub params: IndexMap<String, Literal>,
    /// The cells on which to make single points.
    pub points: Option<Selection>,
    /// A rectangle of points to make.
    pub grid: Option<Spanned<Grid>>,
    /// A triangular lattice of points to make.
    pub lattice: Option<Spanned<Lattice>>,
    /// A row of numbered fields to make.
    pub track: Option<Spanned<Track>>,
    /// Further tracks by name, each with its own numbers.
    #[serde(default)]
    pub tracks: IndexMap<String, Spanned<Track>>,
    /// New names, each with the point that takes it.
    #[serde(default)]
    pub names: IndexMap<String, Selection>,
    /// Lists of points, each of which is joined to the next by an edge. They are drawn even if
    /// `drawn`, or the board that it is `like`, hides them.
    #[serde(default)]
    pub lines: Vec<Selection>,
    /// Lists of points that are joined as by `lines`, but whose edges are not drawn.
    #[serde(default)]
    pub hidden_lines: Vec<Selection>,
    /// Named lists of points: one list, or one for each side.
    #[serde(default)]
    pub zones: IndexMap<String, Vec<Selection>>,
    /// Ladders and chutes, such as `7 -> 25`. They replace those of the board that it is `like`.
    pub links: Option<Vec<Spanned<String>>>,
    /// What is printed on some points. It replaces the marks of the board that it is `like`.
    pub marks: Option<Vec<Spanned<Mark>>>,
    /// Drawings by name, which marks can show.
    #[serde(default)]
    pub pictures: IndexMap<String, Vec<Spanned<Stroke>>>,
}

/// How links that only lead down are drawn.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Chutes {
    /// They are two rails without rungs.
    #[default]
    Slides,
    /// They are snakes, whose heads lie where they begin.
    Snakes,
}

/// How points and edges are drawn.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    /// Points are dots on lines.
    #[default]
    Dots,
    /// Points are the bare crossings of lines, as in go.
    Crossings,
    /// Points are small rings.
    Rings,
    /// Points are fields that are large enough to hold a piece.
    Fields,
    /// Points are numbered fields on a road.
    Road,
    /// Points are chequered squares.
    Squares,
    /// Points are holes in an upright frame, into which pieces fall from the top.
    Rack,
    /// Points are squares with lines only between them, as for noughts and crosses.
    Hash,
    /// Points are dots, the strokes between them and the boxes, in turn.
    Boxes,
    /// Points are pits for seeds, and stores.
    Pits,
    /// Points are the triangles, the bar and the trays of backgammon.
    Triangles,
}

/// A rectangle of points, whose lower left cell is `a1`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grid {
    /// How many cells wide it is.
    pub columns: Quantity,
    /// How many cells high it is.
    pub rows: Quantity,
    /// The one colour of a chequered board that has points, as in draughts.
    pub only: Option<Shade>,
    /// The cells that get no point.
    pub without: Option<Selection>,
    /// Which neighbours are joined.
    #[serde(default)]
    pub edges: Edges,
    /// Which of these edges are drawn. All are if this is absent.
    pub drawn: Option<Edges>,
}

/// The colour of a square on a chequered board.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Shade {
    /// The colour of `a1`.
    Dark,
    /// The colour of `b1`.
    Light,
}

/// Which neighbours in a grid are joined by edges.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edges {
    /// Those in the same row or column are joined.
    #[default]
    Straight,
    /// Those that touch at a corner are joined.
    Diagonal,
    /// All eight are joined.
    All,
    /// No points are joined.
    None,
}

/// Centred rows of points that form equilateral triangles, as in halma.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lattice {
    /// The number of points in each row, from the bottom.
    pub rows: Vec<u32>,
}

/// Fields that are numbered from 1, each joined to the next.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Track {
    /// The fields lie on these cells. The track is a ring if it ends where it began.
    Way(Selection),
    /// The fields fill a rectangle from `a1`, and turn back at the end of each row.
    Snake { columns: Quantity, rows: Quantity },
}

/// Something to print on the board. It has either a `zone` or cells `at`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    /// What is printed.
    #[serde(default)]
    pub kind: MarkKind,
    /// The name of the zone whose points it is printed on.
    pub zone: Option<Spanned<String>>,
    /// The cells that it is printed on.
    pub at: Option<Selection>,
    /// For a yard or a large goal, one rectangle for each list of the zone.
    #[serde(default)]
    pub areas: Vec<Selection>,
    /// For a pause, how many turns a player misses. It is 1 if absent.
    pub turns: Option<u8>,
    /// The name of one of the board's pictures, or of a pictogram. It replaces the shield or crown
    /// of a `kind`.
    pub picture: Option<Spanned<String>>,
    /// Marks as on a sheet, such as `+2` or `[6]`.
    pub key: Option<Spanned<String>>,
    /// The name of the message `label-…`, whose words stand on the fields. They are in the first
    /// language. A bare board takes it from `board.ftl`, or else leaves it out.
    pub label: Option<Spanned<String>>,
    /// The name of the message `legend-…`, which explains the mark under the board. After tiles it
    /// gets a page of its own, and an SVG has none.
    pub legend: Option<Spanned<String>>,
    /// The pale colour of the fields.
    pub tint: Option<Tint>,
}

/// A pale colour for a field.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Tint {
    Grey,
    Red,
    Blue,
    Yellow,
    Green,
}

/// What a mark prints.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum MarkKind {
    /// Nothing but the mark's own picture, key, label and tint.
    #[default]
    Plain,
    /// A tint under the points.
    Area,
    /// A wall round the points.
    Fort,
    /// A box for waiting pawns, in place of the point.
    Yard,
    /// An arrow towards the next field.
    Start,
    /// The side's symbol.
    Home,
    /// The side's symbol, with numbers from 1.
    Numbered,
    /// A shield.
    Safe,
    /// A crown.
    Goal,
    /// A dot.
    Dot,
    /// Two bars, and the number of turns to miss.
    Pause,
    /// A band along the points, with arrowheads from each to the next.
    Way,
}
