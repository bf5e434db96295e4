//! What a sheet shows below its head, for each kind of paper.

use serde::Serialize;

use super::columns::{self, NamedColumn, Reference};
use super::context::SheetContext;
use super::figure::{Inscription, SheetFigure};
use super::rows::{SheetRow, SheetRows, SpareRows, fills_page};
use super::slip_rows::{ScoredRow, SlipRows};
use super::track;
use crate::catalogue::marks::Marks;
use crate::definition::At;
use crate::definition::sheet::SheetKind;
use crate::diagnostic::Result;

/// The part of a sheet that is played on. Templates tell the variants apart by the key `kind`.
#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Body {
    /// Rows to write in, with a column for each side.
    Table {
        /// The marks over each column of the rows' aids.
        aid_head: Vec<Marks>,
        /// The rows from top to bottom, with each repeat on its own.
        rows: Vec<SheetRow>,
        /// Further rows, which may be added if the page has room.
        spare: Option<SpareRows>,
        /// Whether the table ends with a row for the totals.
        total: bool,
        /// Whether its only row stands once for each game, under one line of names.
        row_per_game: bool,
        /// The named values in each cell. It is empty if a cell has only points.
        columns: Vec<NamedColumn>,
        /// Whether each side gets a table of its own.
        each: bool,
        /// Whether spare height becomes further rows, and not further games.
        fills_page: bool,
        /// The small tables that tell how the game is scored.
        reference: Vec<Reference>,
    },
    /// A line of strokes for each side.
    Tally {
        /// The number of strokes at which a tally ends, if there is one.
        limit: Option<usize>,
        /// The strokes of each side. It is empty unless the sheet is filled in.
        counts: Vec<i64>,
    },
    /// A slip to cross off, or a small mat, for each side.
    Slips(Box<Slips>),
    /// One mat for the whole table.
    Mat {
        /// The drawing on the mat.
        figure: SheetFigure,
    },
    /// Cards and die faces to cut out.
    Cards {
        /// What each card shows.
        cards: Vec<Inscription>,
        /// For each die, the marks to stick on each of its faces.
        dice: Vec<Vec<Marks>>,
    },
}

/// What each side's slip, or its own mat, shows.
#[derive(Clone, Serialize)]
pub struct Slips {
    /// The fields that can be crossed off.
    pub fields: Vec<SlipField>,
    /// How many fields make a line, if the definition or its rows say so.
    pub per_line: Option<usize>,
    /// What stands in the middle of the fields.
    pub centre: Option<Inscription>,
    /// The rows with a box for points. Their fields are among `fields`.
    pub rows: Vec<ScoredRow>,
    /// Whether a box for the total follows those rows.
    pub total: bool,
    /// The rows for strokes that go with the fields.
    pub tallies: Vec<SheetRow>,
    /// A drawing that stands in place of the fields' circles.
    pub figure: Option<SheetFigure>,
    /// Whether the slip is a mat. A mat is used again, so one serves for all games.
    pub is_mat: bool,
    /// The numbers of the fields that each side has struck. It is empty unless the sheet is filled
    /// in.
    struck: Vec<Vec<i64>>,
}

/// A field of a slip.
#[derive(Clone, Serialize)]
pub struct SlipField {
    /// The number by which the rules strike the field.
    pub field: i64,
    /// The marks in the field.
    pub key: Marks,
}

impl Body {
    /// Makes the body for the game's kind of paper, or returns `None` if the game needs no paper.
    pub fn new(context: &SheetContext<'_>) -> Result<Option<Self>> {
        let body = match context.paper.kind {
            SheetKind::None => return Ok(None),
            SheetKind::Table => Self::table(context)?,
            SheetKind::Tally => Self::tally(context)?,
            SheetKind::Mat if !context.paper.each => Self::mat(context)?,
            SheetKind::CrossOff | SheetKind::Mat => Self::Slips(Box::new(Slips::new(context)?)),
            SheetKind::Cards => Self::cards(context)?,
        };
        Ok(Some(body))
    }

    fn table(context: &SheetContext<'_>) -> Result<Self> {
        let aid_head = match &context.paper.aid_head {
            Some(marks) => context.marks.read_columns(marks, None, marks.span())?,
            None => Vec::new(),
        };
        let SheetRows { rows, spare } = SheetRows::new(context)?;
        Ok(Self::Table {
            aid_head,
            rows,
            spare,
            total: context.paper.total.unwrap_or(true),
            row_per_game: context.paper.row_per_game,
            columns: columns::named_columns(context)?,
            each: context.paper.each,
            fills_page: fills_page(context),
            reference: columns::references(context)?,
        })
    }

    fn tally(context: &SheetContext<'_>) -> Result<Self> {
        let paper = context.paper;
        let columns = context.columns().iter();
        Ok(Self::Tally {
            limit: context.optional_quantity(paper.limit.as_ref())?,
            counts: columns
                .map(|column| column.total / paper.denominator())
                .collect(),
        })
    }

    fn mat(context: &SheetContext<'_>) -> Result<Self> {
        let paper = context.paper;
        let mut goals = Vec::new();
        for goal in paper.track.iter().chain(&paper.goals) {
            goals.extend(context.optional_quantity(Some(goal))?);
        }

        let figure = match goals.iter().max() {
            Some(&last) => SheetFigure::of_parts(track::parts(last, &goals)),
            None => SheetFigure::new(context)?,
        };
        Ok(Self::Mat { figure })
    }

    fn cards(context: &SheetContext<'_>) -> Result<Self> {
        let paper = context.paper;
        let cards = paper
            .cards
            .iter()
            .map(|card| Inscription::of_card(context, card));
        let dice = paper.dice.iter().map(|faces| stickers(context, faces));
        Ok(Self::Cards {
            cards: cards.collect::<Result<_>>()?,
            dice: dice.collect::<Result<_>>()?,
        })
    }
}

/// Reads the marks to stick on each face of one die.
fn stickers(context: &SheetContext<'_>, faces: &[At<String>]) -> Result<Vec<Marks>> {
    faces
        .iter()
        .map(|face| context.marks.read(face, None, face.span()))
        .collect()
}

impl Slips {
    fn new(context: &SheetContext<'_>) -> Result<Self> {
        let paper = context.paper;
        let field_keys = context.marks.field_keys(paper)?.into_iter();
        let per_line = context.optional_quantity(paper.per_line.as_ref())?;
        let centre = match &paper.centre {
            Some(centre) => Some(Inscription::of_card(context, centre)?),
            None => None,
        };
        let rows = SlipRows::new(context)?;
        let figure = if paper.figure.is_empty() {
            None
        } else {
            Some(SheetFigure::new(context)?)
        };
        let columns = context.columns().iter();

        Ok(Self {
            fields: field_keys
                .map(|(field, key)| SlipField { field, key })
                .collect(),
            per_line: per_line.or(rows.most_fields()),
            centre,
            total: paper.total.unwrap_or(rows.scored.len() > 1),
            rows: rows.scored,
            tallies: rows.tallies,
            figure,
            is_mat: paper.kind == SheetKind::Mat,
            struck: columns
                .map(|column| column.struck.iter().copied().collect())
                .collect(),
        })
    }
}
