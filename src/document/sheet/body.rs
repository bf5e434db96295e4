//! What a sheet shows below its head, for each kind of paper.

use indexmap::IndexMap;
use serde::Serialize;

use super::figure::{Face, SheetFigure};
use super::rows::{SheetRow, Spare};
use crate::catalogue::Game;
use crate::catalogue::marks::{Marks, Reader, Run};
use crate::definition::sheet::{self as definition, Kind};
use crate::diagnostic::Result;
use crate::document::head::in_each;
use crate::rules::Seating;
use crate::sheet::Filled;
use crate::sim::Record;
use crate::text::Texts;

#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Body {
    Table {
        aid_head: Vec<Marks>,
        rows: Vec<SheetRow>,
        spare: Option<Spare>,
        total: bool,
    },
    Tally {
        limit: Option<usize>,
        counts: Vec<i64>,
    },
    Slips(Box<Slips>),
    Mat {
        figure: SheetFigure,
    },
    Cards {
        cards: Vec<Face>,
        dice: Vec<Vec<Marks>>,
    },
}

#[derive(Clone, Serialize)]
pub struct Slips {
    fields: Vec<Field>,
    per_line: Option<usize>,
    centre: Option<Face>,
    tallies: Vec<SheetRow>,
    /// Stands in place of the fields' circles.
    pub figure: Option<SheetFigure>,
    /// A mat is used again, so one serves for all games.
    pub is_mat: bool,
    /// By side, on a sheet that is filled in.
    struck: Vec<Vec<i64>>,
}

#[derive(Clone, Serialize)]
pub struct Field {
    field: i64,
    key: Marks,
}

#[derive(Clone, Serialize)]
pub struct Legend {
    marks: Marks,
    words: Vec<String>,
}

#[derive(Clone, Serialize)]
pub struct Standing {
    total: String,
    won: bool,
}

/// What every part of a sheet is made from.
pub struct Maker<'a> {
    pub game: &'a Game,
    pub paper: &'a definition::Sheet,
    pub marks: Reader<'a>,
    pub texts: &'a [Texts],
    pub seating: &'a Seating,
    pub filled: Option<Filled>,
    /// By row, the repeats that nearly all games get by with, if any row is open and the rules can tell.
    pub needed: Option<Vec<usize>>,
}

impl Maker<'_> {
    pub fn body(&self) -> Result<Option<Body>> {
        let paper = self.paper;
        Ok(Some(match paper.kind {
            Kind::None => return Ok(None),
            Kind::Table => {
                let aid_head = paper
                    .aid_head
                    .as_ref()
                    .map(|marks| self.marks.columns(marks, None, marks.span()));
                let aid_head = aid_head.transpose()?.unwrap_or_default();
                let (rows, spare) = self.rows()?;
                Body::Table {
                    aid_head,
                    rows,
                    spare,
                    total: paper.total.unwrap_or(true),
                }
            }
            Kind::Tally => Body::Tally {
                limit: self.limit(paper.limit.as_ref())?,
                counts: self
                    .columns()
                    .iter()
                    .map(|column| column.total / paper.denominator())
                    .collect(),
            },
            Kind::Mat if !paper.each => Body::Mat {
                figure: self.figure()?,
            },
            Kind::CrossOff | Kind::Mat => Body::Slips(Box::new(self.slips()?)),
            Kind::Cards => {
                let die = |faces: &Vec<_>| {
                    faces
                        .iter()
                        .map(|face| self.marks.optional(Some(face)))
                        .collect()
                };
                Body::Cards {
                    cards: paper
                        .cards
                        .iter()
                        .map(|card| self.face(card, None, card.span()))
                        .collect::<Result<_>>()?,
                    dice: paper.dice.iter().map(die).collect::<Result<_>>()?,
                }
            }
        }))
    }

    fn slips(&self) -> Result<Slips> {
        let paper = self.paper;
        Ok(Slips {
            fields: self
                .marks
                .field_keys(paper)?
                .into_iter()
                .map(|(field, key)| Field { field, key })
                .collect(),
            per_line: self.limit(paper.per_line.as_ref())?,
            centre: paper
                .centre
                .as_ref()
                .map(|face| self.face(face, None, face.span()))
                .transpose()?,
            tallies: self.rows()?.0,
            figure: (!paper.figure.is_empty())
                .then(|| self.figure())
                .transpose()?,
            is_mat: paper.kind == Kind::Mat,
            struck: self
                .columns()
                .iter()
                .map(|column| column.struck.iter().copied().collect())
                .collect(),
        })
    }

    /// The sides' entries; none on an empty sheet.
    pub fn columns(&self) -> &[crate::sheet::Column] {
        self.filled.as_ref().map_or(&[], |filled| &filled.columns)
    }

    /// The pictograms among the rows' keys that have a message `legend-<name>`, then the sheet's own entries.
    pub fn legend(&self, body: Option<&Body>) -> Result<Vec<Legend>> {
        let mut entries = IndexMap::new();
        if let Some(Body::Table { rows, .. }) = body {
            for run in rows.iter().flat_map(|row| &row.key) {
                if let Run::Icon(name) = run {
                    entries.insert(name, vec![run.clone()]);
                }
            }
        }
        for (name, marks) in &self.paper.legend {
            self.required(&format!("legend-{name}"), marks.span())?;
            entries.insert(name, self.marks.optional(Some(marks))?);
        }
        let entry = |(name, marks)| Legend {
            marks,
            words: in_each(self.texts, &format!("legend-{name}")),
        };
        Ok(entries
            .into_iter()
            .map(entry)
            .filter(|entry| !entry.words.is_empty())
            .collect())
    }

    pub fn results(&self, record: &Record) -> Vec<Standing> {
        let has_won = |side| {
            record
                .outcome
                .as_ref()
                .is_some_and(|outcome| outcome.winners.contains(&side))
        };
        let is_summed = self.paper.total.unwrap_or(self.paper.limit.is_none());
        let total = |points| {
            if is_summed {
                self.points(points)
            } else {
                String::new()
            }
        };
        let columns = self.columns().iter().enumerate();
        columns
            .map(|(side, column)| Standing {
                total: total(column.total),
                won: has_won(side),
            })
            .collect()
    }
}
