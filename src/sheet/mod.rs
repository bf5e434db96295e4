//! A sheet as play fills it in.

use std::collections::{BTreeMap, BTreeSet};

use crate::definition::sheet::{Kind, Shape, Sheet};
use crate::diagnostic::Span;
use crate::rules::{Cell, Event, Seating};

/// A cell in every side's column: which of the sheet's `rows`, from 0, and which repeat of it, from 1.
pub type Line = (usize, usize);

/// What stands in a cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// In parts of the sheet's `denominator`.
    pub points: i64,
    /// How much of that counts towards the total; a note does not.
    pub counted: i64,
    /// The dice of each throw that the side made since it last wrote.
    pub throws: Vec<Vec<i64>>,
}

/// One side's part of the sheet.
#[derive(Clone, Debug, Default)]
pub struct Column {
    pub entries: BTreeMap<Line, Entry>,
    pub total: i64,
    pub struck: BTreeSet<i64>,
    unwritten_throws: Vec<Vec<i64>>,
    /// By row, so that a long game does not search its cells from the top each time.
    full_up_to: BTreeMap<usize, usize>,
}

impl Column {
    /// The last repeat of a row that has anything in it, or 0.
    pub fn length(&self, row: usize) -> usize {
        self.entries
            .range((row, 0)..(row + 1, 0))
            .next_back()
            .map_or(0, |((_, number), _)| *number)
    }

    fn next_free(&mut self, row: usize) -> usize {
        let number = self.full_up_to.entry(row).or_default();
        while self.entries.contains_key(&(row, *number + 1)) {
            *number += 1;
        }
        *number + 1
    }
}

#[derive(Clone, Debug)]
pub struct Filled {
    /// By side.
    pub columns: Vec<Column>,
    /// Each time that rules wrote over an entry, with the call that did it.
    pub written_twice: Vec<(Line, Span)>,
    /// Each `score` without `at` on a table that has no tally to take it.
    pub unplaced: Vec<Span>,
}

impl Filled {
    pub fn new(sheet: &Sheet, seating: &Seating, events: &[Event]) -> Self {
        let columns = vec![Column::default(); seating.sides.len()];
        let mut filled = Self {
            columns,
            written_twice: Vec::new(),
            unplaced: Vec::new(),
        };
        let tally = sheet
            .rows
            .iter()
            .position(|row| row.shape == Shape::Tally)
            .map(|row| Cell { row, number: None });
        for event in events {
            match event {
                Event::Throw {
                    seat, dice, kept, ..
                } => {
                    filled.columns[seating.side_of(*seat)]
                        .unwritten_throws
                        .push([&kept[..], dice].concat());
                }
                Event::Score {
                    side,
                    points,
                    cell,
                    span,
                } => {
                    filled.columns[*side].total =
                        filled.columns[*side].total.saturating_add(*points);
                    match cell.or(tally) {
                        Some(cell) => filled.write(sheet, *side, cell, (*points, *points), span),
                        None if sheet.kind == Kind::Table => filled.unplaced.push(span.clone()),
                        None => {}
                    }
                }
                Event::Note {
                    side,
                    points,
                    cell,
                    span,
                } => filled.write(sheet, *side, *cell, (*points, 0), span),
                Event::Strike { side, field } => drop(filled.columns[*side].struck.insert(*field)),
                Event::Restore { side, field } => drop(filled.columns[*side].struck.remove(field)),
                _ => {}
            }
        }
        filled
    }

    fn write(
        &mut self,
        sheet: &Sheet,
        side: usize,
        cell: Cell,
        (points, counted): (i64, i64),
        span: &Span,
    ) {
        let (column, row) = (&mut self.columns[side], &sheet.rows[cell.row]);
        let next = || {
            if row.repeat.is_some() {
                column.next_free(cell.row)
            } else {
                1
            }
        };
        let line = (cell.row, cell.number.unwrap_or_else(next));
        if row.shape != Shape::Tally && column.entries.contains_key(&line) {
            self.written_twice.push((line, span.clone()));
        }
        let entry = column.entries.entry(line).or_default();
        entry.points = entry.points.saturating_add(points);
        entry.counted = entry.counted.saturating_add(counted);
        entry.throws = std::mem::take(&mut column.unwritten_throws);
    }

    /// The lines that any side has written in.
    pub fn written(&self) -> impl Iterator<Item = Line> {
        self.columns
            .iter()
            .flat_map(|column| column.entries.keys().copied())
    }

    /// How many repeats of a row this game needed.
    pub fn length(&self, row: usize) -> usize {
        self.columns
            .iter()
            .map(|column| column.length(row))
            .max()
            .unwrap_or(0)
    }
}

/// Points as a player writes them: "7", "−3", "2 1/3".
pub fn points(parts: i64, denominator: i64) -> String {
    let denominator = denominator.unsigned_abs();
    let (whole, rest) = (
        parts.unsigned_abs() / denominator,
        parts.unsigned_abs() % denominator,
    );
    let common = num_integer::gcd(rest, denominator);
    let sign = if parts < 0 { "−" } else { "" };
    match (whole, rest) {
        (_, 0) => format!("{sign}{whole}"),
        (0, _) => format!("{sign}{}/{}", rest / common, denominator / common),
        _ => format!(
            "{sign}{whole}\u{202f}{}/{}",
            rest / common,
            denominator / common
        ),
    }
}
