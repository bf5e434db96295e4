//! What a figure shows as written on the sheet.

use serde::Serialize;

use super::working;
use crate::catalogue::marks::{MarkRun, Marks};
use crate::definition::At;
use crate::definition::sheet::{RowDefinition, RowShape, Series, Sheet};
use crate::diagnostic::Result;
use crate::document::figure::feed::{Feed, Moment};
use crate::rules::{Event, SheetCell};
use crate::sheet::{FilledSheet, format_points};

/// More points than these are written as a number, even in a tally.
const MOST_STROKES: i64 = 5;

/// A key with one of these pictograms only counts rounds, throws or strokes, as the figure does.
const COUNTING_ICONS: [&str; 3] = ["round", "cup", "tally"];

/// A number or some strokes on the sheet.
#[derive(Serialize)]
pub struct Entry {
    /// The marks that tell its row from the others, if the figure does not.
    key: Marks,
    text: String,
    /// How many strokes stand for it, if it goes into a tally.
    pub strokes: Option<i64>,
    /// The side's total, at its last entry. It is left out if each side's total equals that entry.
    total: Option<String>,
}

impl Entry {
    /// Returns what is scored or noted at a moment, if anything is.
    pub fn of(feed: &Feed<'_>, moment: &Moment<'_>) -> Result<Option<Self>> {
        let (side, points, cell) = match *moment.event() {
            Event::Score {
                side, points, cell, ..
            } => (side, points, cell),
            Event::Note {
                side, points, cell, ..
            } => (side, points, Some(cell)),
            _ => return Ok(None),
        };
        let sheet = feed.game.definition.sheet.as_deref();
        let key = match sheet.zip(cell) {
            Some((sheet, cell)) => row_key(feed, sheet, cell, side, moment.index)?,
            None => Marks::new(),
        };
        let is_tally = sheet.is_some_and(|sheet| is_tally(sheet, cell));

        let denominator = feed.game.denominator();
        let total = last_total(feed, moment, side).filter(|_| are_totals_news(feed));
        Ok(Some(Self {
            key,
            text: format_points(points, denominator),
            strokes: Some(points).filter(|points| is_tally && (1..=MOST_STROKES).contains(points)),
            total: total.map(|total| format_points(total, denominator)),
        }))
    }
}

/// Returns the total of a side, if this is the last moment at which it scores.
fn last_total(feed: &Feed<'_>, moment: &Moment<'_>, side: usize) -> Option<i64> {
    let scores = |event: &Event| matches!(event, Event::Score { side: it, .. } if *it == side);
    if feed.record.events.iter().rposition(scores)? != moment.index {
        return None;
    }
    Some(working::total_after(feed, moment.index, side))
}

/// Returns whether the total of any side is more than its last entry tells.
fn are_totals_news(feed: &Feed<'_>) -> bool {
    let totals = &feed.record.last().scores;
    let mut last_entries = totals.clone();
    for event in &feed.record.events {
        if let Event::Score { side, points, .. } = *event {
            last_entries[side] = points;
        }
    }
    last_entries != *totals
}

/// Returns whether a run of a row's key shows that the row only counts rounds, throws or strokes.
pub fn is_counting_icon(run: &MarkRun) -> bool {
    matches!(run, MarkRun::Icon(name) if COUNTING_ICONS.contains(&name.as_str()))
}

fn is_tally(sheet: &Sheet, cell: Option<SheetCell>) -> bool {
    let is_tally_row = |cell: SheetCell| sheet.rows[cell.row].shape == RowShape::Tally;
    sheet.denominator() == 1 && cell.is_none_or(is_tally_row)
}

/// Returns what tells the row in which the event at `index` writes from the sheet's other rows.
///
/// That is its key. Where the key only counts, and another row's does the same, its aid tells
/// where the row begins.
fn row_key(
    feed: &Feed<'_>,
    sheet: &Sheet,
    cell: SheetCell,
    side: usize,
    index: usize,
) -> Result<Marks> {
    let row = &sheet.rows[cell.row];
    if sheet.rows.len() == 1 && row.repeat.is_none() {
        return Ok(Marks::new());
    }
    let so_far = FilledSheet::new(sheet, &feed.record.seating, &feed.record.events[..=index]);
    let next_free = so_far.columns[side].repeats_used(cell.row);
    let number = cell.number.unwrap_or(next_free).max(1);

    let key = marks_of_repeat(feed, row.key.as_ref(), number)?;
    if !key.iter().any(is_counting_icon) {
        return Ok(key);
    }
    let namesakes = sheet
        .rows
        .iter()
        .filter(|it| first_key(it) == first_key(row));
    let aid = row
        .aid
        .as_ref()
        .filter(|_| number == 1 && namesakes.count() > 1);
    marks_of_repeat(feed, aid, number)
}

fn first_key(row: &RowDefinition) -> Option<&str> {
    Some(row.key.as_ref()?.get(0))
}

fn marks_of_repeat(feed: &Feed<'_>, series: Option<&At<Series>>, number: usize) -> Result<Marks> {
    let Some(series) = series else {
        return Ok(Marks::new());
    };
    feed.marks
        .read(series.get(number - 1), Some(number as i64), series.span())
}
