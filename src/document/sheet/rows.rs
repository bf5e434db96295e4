//! The rows of a table, each repeat on its own, with what a played game wrote in them.

use serde::Serialize;

use super::Maker;
use crate::catalogue::RowRepeat;
use crate::catalogue::marks::{Marks, Run};
use crate::catalogue::{MAX_SHEET_COUNT, MAX_THROW_BOXES};
use crate::definition::sheet::{self as definition, Series, Shape, Throws};
use crate::definition::{At, Quantity};
use crate::diagnostic::Result;
use crate::document::in_each;
use crate::sheet::{Column, Line};

/// The length of an open row in a game that has no rules to play.
const ROWS_WITHOUT_RULES: usize = 20;
const SPARE_ROWS: usize = 12;

#[derive(Clone, Serialize)]
pub struct SheetRow {
    pub key: Marks,
    aid: Vec<Marks>,
    /// In each language.
    label: Vec<String>,
    hint: Vec<String>,
    shape: Shape,
    throws: usize,
    digits: usize,
    limit: Option<usize>,
    /// By side, on a sheet that is filled in.
    entries: Vec<Option<Written>>,
}

/// Further repeats of a table's open row, for a page with room to spare.
#[derive(Clone, Serialize)]
pub struct Spare {
    /// How many rows stand over them.
    after: usize,
    rows: Vec<SheetRow>,
}

#[derive(Clone, Default, Serialize)]
struct Written {
    text: String,
    /// One for each box.
    throws: Vec<String>,
    running: Option<String>,
    /// The strokes of a tally.
    count: i64,
}

/// What a side has gathered in the rows above.
#[derive(Clone, Default)]
struct Sums {
    all: i64,
    section: i64,
}

impl Maker<'_> {
    pub(super) fn rows(&self) -> Result<(Vec<SheetRow>, Option<Spare>)> {
        let (mut rows, mut spare) = (Vec::new(), None);
        let may_grow = self.filled.is_none()
            && self
                .paper
                .rows
                .iter()
                .filter(|row| RowRepeat::of(row).is_open())
                .count()
                == 1;
        let mut sums = vec![Sums::default(); self.columns().len()];
        for (index, (row, count)) in self.paper.rows.iter().zip(self.lengths()?).enumerate() {
            let (id, label) = (&row.id, format!("row-{}", row.id));
            if row.shape == Shape::Heading {
                self.required(&label, row.span())?;
            }
            // The words of a repeated row stand once, over all its repeats.
            if row.repeat.is_some() && count > 0 && self.texts.iter().any(|texts| texts.has(&label))
            {
                rows.push(self.worded(id, Shape::Heading));
            }
            for number in 1..=count {
                let id = if row.repeat.is_some() {
                    format!("{id}-{number}")
                } else {
                    id.clone()
                };
                let mut made = self.row(row, &id, number)?;
                let columns = self.columns().iter().zip(&mut sums);
                made.entries = columns
                    .map(|(column, sums)| self.written(&made, column, (index, number), sums))
                    .collect();
                rows.push(made);
            }
            if may_grow && RowRepeat::of(row).is_open() {
                let more = (count + 1..=count + SPARE_ROWS)
                    .map(|number| self.row(row, &format!("{id}-{number}"), number));
                spare = Some(Spare {
                    after: rows.len(),
                    rows: more.collect::<Result<_>>()?,
                });
            }
        }
        Ok((rows, spare))
    }

    /// How often each row stands on the sheet.
    fn lengths(&self) -> Result<Vec<usize>> {
        let length = |(index, row): (usize, &At<definition::RowDefinition>)| match &row.repeat {
            None => Ok(1),
            Some(_) if RowRepeat::of(row).is_open() => {
                let played = self
                    .filled
                    .as_ref()
                    .map_or(0, |filled| filled.length(index));
                let needed = self
                    .needed
                    .as_ref()
                    .map_or(ROWS_WITHOUT_RULES, |needed| needed[index]);
                Ok(needed.max(played).clamp(1, MAX_SHEET_COUNT))
            }
            Some(repeat) => self.game.quantity(repeat),
        };
        self.paper.rows.iter().enumerate().map(length).collect()
    }

    fn worded(&self, id: &str, shape: Shape) -> SheetRow {
        let (label, hint) = (
            in_each(self.texts, &format!("row-{id}")),
            in_each(self.texts, &format!("hint-{id}")),
        );
        SheetRow {
            key: Vec::new(),
            aid: Vec::new(),
            label,
            hint,
            shape,
            throws: 0,
            digits: 0,
            limit: None,
            entries: Vec::new(),
        }
    }

    fn row(&self, row: &definition::RowDefinition, id: &str, number: usize) -> Result<SheetRow> {
        let columns = |series: &At<Series>| {
            self.marks
                .columns(series.get(number - 1), Some(number as i64), series.span())
        };
        let worded = self.worded(id, row.shape);
        let key = match &row.key {
            Some(key) => columns(key)?.concat(),
            None if row.repeat.is_some() && worded.label.is_empty() => {
                vec![Run::Text(number.to_string())]
            }
            None if row.shape == Shape::Sum => vec![Run::Icon("sum".into())],
            None if row.shape == Shape::Tally && worded.label.is_empty() => {
                vec![Run::Icon("tally".into())]
            }
            None => Vec::new(),
        };
        let throws = row
            .throws
            .as_ref()
            .map_or(Ok(0), |throws| self.throw_boxes(throws))?;
        let usual_digits =
            if row.shape != Shape::Digits && (throws > 0 || row.shape == Shape::Running) {
                2
            } else {
                3
            };
        Ok(SheetRow {
            key,
            aid: row
                .aid
                .as_ref()
                .map(columns)
                .transpose()?
                .unwrap_or_default(),
            throws,
            digits: row.digits.as_deref().copied().unwrap_or(usual_digits),
            limit: self.limit(row.limit.as_ref())?,
            ..worded
        })
    }

    fn throw_boxes(&self, throws: &At<Throws>) -> Result<usize> {
        let count = match &**throws {
            Throws::PerMember(false) => 0,
            Throws::PerMember(true) => {
                let largest = self.seating.sides.iter().map(ExactSizeIterator::len).max();
                largest.unwrap_or(1).min(MAX_THROW_BOXES)
            }
            Throws::Count(count) => self.game.quantity(&throws.with(count.clone()))?,
        };
        Ok(count)
    }

    pub(super) fn limit(&self, limit: Option<&At<Quantity>>) -> Result<Option<usize>> {
        limit.map(|limit| self.game.quantity(limit)).transpose()
    }

    fn written(
        &self,
        row: &SheetRow,
        column: &Column,
        line: Line,
        sums: &mut Sums,
    ) -> Option<Written> {
        if matches!(row.shape, Shape::Sum | Shape::Heading) {
            return Some(Written {
                text: self.points(std::mem::take(&mut sums.section)),
                ..Written::default()
            });
        }
        let entry = column.entries.get(&line)?;
        sums.all = sums.all.saturating_add(entry.counted);
        sums.section = sums.section.saturating_add(entry.counted);
        Some(Written {
            text: self.points(entry.points),
            throws: boxed(&entry.throws, row.throws)
                .iter()
                .map(i64::to_string)
                .collect(),
            running: Some(self.points(sums.all)),
            count: entry.points / self.paper.denominator(),
        })
    }

    pub(super) fn points(&self, parts: i64) -> String {
        crate::sheet::points(parts, self.paper.denominator())
    }
}

/// What goes into `boxes` boxes: every die if there is room, else the last throw's dice, else each throw's sum.
fn boxed(throws: &[Vec<i64>], boxes: usize) -> Vec<i64> {
    match (throws.concat(), throws.last()) {
        (dice, _) if dice.len() <= boxes => dice,
        (_, Some(last)) if last.len() == boxes && throws.len() != boxes => last.clone(),
        _ => throws[throws.len().saturating_sub(boxes)..]
            .iter()
            .map(|dice| dice.iter().sum())
            .collect(),
    }
}
