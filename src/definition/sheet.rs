//! A game's paper. *Marks* are signs that need no translation, such as `"[{n}] ×{2 * n}"`.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::columns::{ColumnDefinition, ReferenceDefinition};
use super::part::Part;
use super::value::{At, Literal, Quantity};

/// How many digits a cell or a column holds unless its definition says otherwise.
pub const USUAL_DIGITS: usize = 3;

/// A count of fields is cut to this. It is one more than rules can strike, which is enough for the
/// catalogue to refuse to print the sheet.
const MAX_COUNTED_FIELDS: i64 = 256;

/// The paper that is printed for a game.
///
/// Several keys take marks, which are signs that need no translation, such as "[{n}] ×{2 * n}".
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    /// What sort of paper it is.
    #[serde(default)]
    pub kind: SheetKind,
    /// Marks for the head of the page: up to three dice or pictograms. If absent, it is the sign of
    /// the game's family. For a dice game, that is a die whose pips say how many dice it takes.
    pub emblem: Option<At<String>>,
    /// The rows of a table, or the rows and tallies of a cross-off slip. On a slip, a plain row
    /// ends in a box for its points, and two or more boxes get a total.
    #[serde(default)]
    pub rows: Vec<At<RowDefinition>>,
    /// The named values in each cell of a table, from left to right. None is ever left out: they
    /// take further blocks and pages, in landscape where that helps. A sum, a tally and a row with
    /// `columns = false` have one cell across them, which takes what rules write in any column.
    /// Other shapes of row, and `throws`, do not go with columns.
    #[serde(default)]
    pub columns: Vec<At<ColumnDefinition>>,
    /// Small tables that tell how the game is scored, which stand over a table. Three fit across
    /// A4. Where the first page has no room, they follow the last.
    #[serde(default)]
    pub reference: Vec<At<ReferenceDefinition>>,
    /// Marks to print over the rows' aids, with `|` between columns.
    pub aid_head: Option<At<String>>,
    /// Whether a table or a slip has a total. Write false where a column's sum decides nothing.
    pub total: Option<bool>,
    /// Whether a table of one row has the names once, and under them that row for each game.
    #[serde(default)]
    pub row_per_game: bool,
    /// How many parts make a point, for rules that score in fractions. If absent, it is 1.
    pub denominator: Option<At<i64>>,
    /// The number of strokes at which a tally ends. Each side then gets that many circles, of which
    /// the last is red. Without it, a line suits up to about 60 strokes; points that can fall, or
    /// that come by the dozen, belong in a table.
    pub limit: Option<At<Quantity>>,
    /// The numbers of the fields that `strike` can cross off.
    pub fields: Option<At<Fields>>,
    /// The marks in each field, whose number is `n`. If absent, it is that number.
    pub key: Option<At<Series>>,
    /// How many fields make a line. A4 holds 12, and longer lines wrap evenly.
    pub per_line: Option<At<Quantity>>,
    /// What stands in the middle of the fields.
    pub centre: Option<At<Face>>,
    /// The parts of a mat, or of a drawing in place of a slip's circles, in millimetres. They are
    /// drawn in order. A mat is scaled to fill its page, of which A4 has about 186 × 220. A slip,
    /// or a mat for `each` player, has its true size: on A4 it may be 144 wide beside the title,
    /// and 186 under it. Four fit a page if they are at most 31 high, three at 55 and two at 100.
    #[serde(default)]
    pub figure: Vec<At<Part>>,
    /// The last number of a mat that is a track, whose fields are numbered from 0. It is at most
    /// 120.
    pub track: Option<At<Quantity>>,
    /// Further fields of a track that are red like its last. The track grows to reach them.
    #[serde(default)]
    pub goals: Vec<At<Quantity>>,
    /// Whether every player gets a mat, or a table with `columns`.
    #[serde(default)]
    pub each: bool,
    /// Whether a mat's figure is printed again, turned round `[0, 0]`, for the players opposite.
    /// Draw only the near half.
    #[serde(default)]
    pub facing: bool,
    /// Cards to cut out.
    #[serde(default)]
    pub cards: Vec<At<Face>>,
    /// For each die, the marks on its faces, to cut out and stick on. They print 13 mm wide.
    #[serde(default)]
    pub dice: Vec<Vec<At<String>>>,
    /// Drawings on a square of 100 units, which marks name as `:name:`.
    #[serde(default)]
    pub pictures: IndexMap<String, Vec<At<Stroke>>>,
    /// Marks that the foot of the page explains, by the message `legend-<name>`. The pictograms
    /// `sun` (day), `round`, `cup` (throw), `house`, `counter`, `strike` and `tally` have such a
    /// message built in, which a game's own replaces.
    #[serde(default)]
    pub legend: IndexMap<String, At<String>>,
}

impl Sheet {
    /// Returns how many parts make a point, which is at least 1.
    pub fn denominator(&self) -> i64 {
        self.denominator
            .as_ref()
            .map_or(1, |denominator| denominator.value.max(1))
    }

    /// Returns the position of the column that takes a side's points, if a table has one.
    pub fn points_column(&self) -> Option<usize> {
        let mut columns = self.columns.iter();
        columns.position(|column| column.is_for_points())
    }

    /// Returns the index of the named column that keeps what rules write to this `row` and `column`.
    ///
    /// It is `None` for the column of the points, and in a row that has one cell across the columns.
    pub fn value_column(&self, row: usize, column: Option<usize>) -> Option<usize> {
        if column == self.points_column() || !self.has_columns_in(&self.rows[row]) {
            return None;
        }
        column
    }

    /// Returns whether the cells of a row are parted into the sheet's columns.
    pub fn has_columns_in(&self, row: &RowDefinition) -> bool {
        !self.columns.is_empty() && row.shape == RowShape::Line && row.columns != Some(false)
    }

    /// Returns the numbers of all fields: the sheet's own, and then those of its rows.
    pub fn field_ids(&self, params: &IndexMap<String, Literal>) -> Vec<i64> {
        let lists = self.field_lists();
        lists.flat_map(|fields| fields.ids(params)).collect()
    }

    /// Returns the sheet's own `fields`, and then those of its rows.
    pub fn field_lists(&self) -> impl Iterator<Item = &At<Fields>> {
        let of_rows = self.rows.iter().flat_map(|row| &row.fields);
        self.fields.iter().chain(of_rows)
    }
}

/// The sort of paper that a game needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "Kind")]
pub enum SheetKind {
    /// A column for each side, and a total.
    #[default]
    Table,
    /// A line of strokes for each side.
    Tally,
    /// A slip of fields for each side.
    CrossOff,
    /// A figure to lay counters on.
    Mat,
    /// Cards and die faces to cut out.
    Cards,
    /// The game needs no paper, so `sheet` prints a rule card.
    None,
}

/// A list of numbers from 0 to 255, or `{ from = 2, to = 12 }`, which may count down. A count or a
/// parameter stands for the numbers from 1 to it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a list of whole numbers, `{ from = 2, to = 12 }` with numbers from 0 to \
                 255, a count, or the name of a parameter in quotes"
)]
pub enum Fields {
    List(Vec<i64>),
    Count(Quantity),
    Range { from: u8, to: u8 },
}

impl Fields {
    /// Returns the numbers in their order. A parameter that holds no count gives none.
    pub fn ids(&self, params: &IndexMap<String, Literal>) -> Vec<i64> {
        let count = match *self {
            Self::List(ref fields) => return fields.clone(),
            Self::Range { from, to } if from <= to => return (from..=to).map(i64::from).collect(),
            Self::Range { from, to } => return (to..=from).rev().map(i64::from).collect(),
            Self::Count(Quantity::Number(count)) => Some(count),
            Self::Count(Quantity::Param(ref name)) => params.get(name).and_then(Literal::as_int),
        };

        let last = count.unwrap_or(0).min(MAX_COUNTED_FIELDS);
        (1..=last).collect()
    }
}

/// The same marks for all, or a list with marks for each in turn. Its last item serves the rest.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected marks in quotes, or a list of them")]
pub enum Series {
    All(String),
    Each(Vec<String>),
}

impl Series {
    /// Returns the marks for the field or the repeat at `index`, counted from 0.
    pub fn get(&self, index: usize) -> &str {
        match self {
            Self::All(marks) => marks,
            Self::Each(list) => list.get(index).or(list.last()).map_or("", String::as_str),
        }
    }

    /// Returns for how many fields or repeats it lists marks of their own.
    pub fn listed(&self) -> usize {
        match self {
            Self::All(_) => 0,
            Self::Each(list) => list.len(),
        }
    }
}

/// A row of the sheet. Its words are the messages `row-<id>` and `hint-<id>`. Over a row that
/// repeats they are a heading, and `row-<id>-7` and `hint-<id>-7` belong to its seventh repeat.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Row")]
#[serde(rename = "Row", expecting = "struct Row")]
pub struct RowDefinition {
    /// The name that rules write to, as `at=id` or `at=id[3]`.
    pub id: String,
    /// How often the row stands on the sheet: a number, a parameter, an expression of parameters
    /// and `players`, or "open" for as often as play needs. Open rows are enough for 99 games in
    /// 100, or for all that `key` and `aid` list, and more where the page has room. On a pad they
    /// fill the page.
    pub repeat: Option<At<Quantity>>,
    /// Large marks at the start of the row, in which `n` counts its repeats. If absent, a repeated
    /// row shows its number. Use `:round:{n}` for rounds, and `:cup:{n}` for single throws.
    pub key: Option<At<Series>>,
    /// Small marks that do the arithmetic, with `|` between columns. The margin holds about 30 mm
    /// of them.
    pub aid: Option<At<Series>>,
    /// What the row's cells look like.
    #[serde(default)]
    pub shape: RowShape,
    /// How many boxes there are to note throws in. Write true for one for each member of a side.
    /// Each adds 9.5 mm to a column, so give them only where players must remember their throws.
    pub throws: Option<At<Throws>>,
    /// Whether the row has the sheet's `columns`. Write false for one cell across them.
    pub columns: Option<bool>,
    /// On a slip, the numbers of the fields to cross off in this row. No number stands twice on a
    /// slip, so give each row numbers of its own.
    pub fields: Option<At<Fields>>,
    /// The marks in each of those fields, whose number is `n`. If absent, it is the sheet's `key`.
    pub field_key: Option<At<Series>>,
    /// On a slip, the colour of the row. Without a `key`, the row shows that colour's symbol.
    pub colour: Option<Colour>,
    /// How many digits a cell must hold. If absent, it is 3, or 2 beside other boxes. In a table
    /// with `columns`, only a row with one cell has digits of its own.
    pub digits: Option<At<usize>>,
    /// The number of strokes at which a tally ends.
    pub limit: Option<At<Quantity>>,
}

impl RowDefinition {
    /// Returns the name by which rules write to a repeat of the row, such as `times[3]`.
    pub fn cell_name(&self, number: usize) -> String {
        if self.repeat.is_some() {
            format!("{}[{number}]", self.id)
        } else {
            self.id.clone()
        }
    }

    /// Returns the numbers of the fields that stand in the row.
    pub fn field_ids(&self, params: &IndexMap<String, Literal>) -> Vec<i64> {
        let fields = self.fields.as_ref();
        fields.map_or_else(Vec::new, |fields| fields.ids(params))
    }

    /// Returns how rules and examples name the row as a whole, or its repeat with this `number`.
    pub fn value_name(&self, number: Option<usize>) -> String {
        number.map_or_else(|| self.id.clone(), |number| self.cell_name(number))
    }

    /// Returns whether rules may write in the row, which they may not in a sum or a heading.
    pub fn takes_entries(&self) -> bool {
        !matches!(self.shape, RowShape::Sum | RowShape::Heading)
    }
}

/// What the cells of a row look like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "Shape")]
pub enum RowShape {
    /// A line for points.
    #[default]
    Line,
    /// Points, and the sum so far beside them. Five such columns fit across A4, and six plain ones.
    Running,
    /// A long line for the arithmetic, and the points at its end.
    Working,
    /// A box for each digit of a number.
    Digits,
    /// Room for strokes. Rules may write here again and again. `score` without `at` lands here.
    Tally,
    /// The sum of the rows since the last heading or sum. Rules do not write here.
    Sum,
    /// Words over the rows that follow.
    Heading,
}

/// A number of boxes, the name of a parameter, or true for one box for each member of a side.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a number, a parameter's name in quotes, or true"
)]
pub enum Throws {
    PerMember(bool),
    Count(Quantity),
}

/// What a card, or the centre of a slip, shows.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Face {
    /// The large marks.
    #[serde(default)]
    pub key: String,
    /// Small marks under the large ones.
    #[serde(default)]
    pub aid: String,
    /// Words under the marks, which come from the message `label-<label>`.
    pub label: Option<String>,
}

/// The outline of a field. A `box` has round corners, and a `square` sharp ones. With `none`,
/// only its marks are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Outline {
    #[default]
    Circle,
    Box,
    Square,
    None,
}

/// The colour of a slip's row, or of a part of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Red,
    Blue,
    Yellow,
    Green,
}

impl Colour {
    /// Returns the name of the pictogram that stands for the colour, as it does on boards.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Red => "heart",
            Self::Blue => "square",
            Self::Yellow => "star",
            Self::Green => "clover",
        }
    }
}

/// A part of a picture.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stroke {
    /// The line to draw, as path data in SVG's notation.
    pub path: String,
    /// How the line is drawn and filled.
    #[serde(default)]
    pub paint: Paint,
}

/// How a shape is drawn and filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Paint {
    /// A black line.
    #[default]
    Line,
    Thin,
    /// A line to draw over.
    Dotted,
    /// A black line round a white shape, which hides what is under it.
    White,
    Black,
    Red,
    /// A red line round pale red.
    Tint,
}
