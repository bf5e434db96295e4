//! The figure `sheet` for a score table: a copy of a side's column for each time it is written in.

use std::collections::BTreeSet;

use serde::Serialize;

use super::feed::Feed;
use super::panel::{self, PanelHead, Step, Verdict};
use crate::catalogue::RowRepeat;
use crate::catalogue::marks::{MarkRun, Marks};
use crate::definition::columns::{ColumnDefinition, ColumnShape};
use crate::definition::figure::sheet::DeclaredSheet;
use crate::definition::sheet::Sheet;
use crate::diagnostic::Result;
use crate::rules::Event;
use crate::sheet::{FilledSheet, Line, format_points};

/// How many steps are drawn unless the figure says which.
const USUAL_STEPS: usize = 8;

/// A table with more lines than this shows only those that are written in, and no more than these.
const MOST_LINES: usize = 7;

/// The lines of a table, and a column for each step.
#[derive(Serialize)]
pub struct FilledTable {
    /// The marks at the start of each line.
    keys: Vec<Marks>,
    panels: Vec<ColumnPanel>,
}

/// One side's column, after a step has written in it.
#[derive(Serialize)]
struct ColumnPanel {
    head: PanelHead,
    /// The players whose column it is.
    names: Vec<String>,
    /// What stands in each line.
    cells: Vec<Option<WrittenCell>>,
    /// The side's score so far, at its last step on a sheet that has a total.
    total: Option<String>,
    /// How the game ends for the player, at their last step.
    verdict: Option<Verdict>,
}

/// A line of the figure: the points in a line of the sheet, or one of its other values.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ShownLine {
    line: Line,
    /// The index of its named column, unless it has the points.
    column: Option<usize>,
}

impl ShownLine {
    fn of_points(line: Line) -> Self {
        Self { line, column: None }
    }

    /// Returns the index of its column, if the table has named ones in its row.
    fn named_column(self, sheet: &Sheet) -> Option<usize> {
        let (row, _) = self.line;
        let column = self.column.or(sheet.points_column());
        column.filter(|_| sheet.has_columns_in(&sheet.rows[row]))
    }

    /// Returns a number as it is written in this line.
    fn written(self, sheet: &Sheet, number: i64) -> String {
        match self.column.map(|index| sheet.columns[index].shape) {
            Some(ColumnShape::Tick) if number == 0 => String::new(),
            Some(ColumnShape::Tick) => "×".to_owned(),
            _ => format_points(number, sheet.denominator()),
        }
    }
}

#[derive(Serialize)]
struct WrittenCell {
    points: String,
    is_new: bool,
}

impl FilledTable {
    /// Fills in a table from a replay.
    pub fn new(feed: &Feed<'_>, declared: &DeclaredSheet, sheet: &Sheet) -> Result<Self> {
        let steps = panel::joined_until(panel::steps(feed), |it| writing_side(it).is_some());
        let steps = panel::shown(feed, steps, declared.show.as_deref(), USUAL_STEPS)?;
        let lines = shown_lines(feed, sheet, &steps)?;

        let mut panels = Vec::new();
        for step in &steps {
            let side = owner(step);
            let last_step = steps.iter().rfind(|it| owner(it) == side);
            let is_last = last_step.is_some_and(|last| last.range == step.range);
            let has_total = is_last && sheet.total != Some(false);
            let working = step.working(&step.after(), declared.working.as_deref())?;
            panels.push(ColumnPanel {
                head: step.head(working),
                names: feed.side_names(side),
                cells: cells(feed, sheet, step, &lines),
                total: has_total.then(|| score_after(feed, step)),
                verdict: step.final_verdict(&steps).filter(|_| side == step.side()),
            });
        }

        Ok(Self {
            keys: keys(feed, sheet, &lines)?,
            panels,
        })
    }
}

fn writing_side(event: &Event) -> Option<usize> {
    match event {
        Event::Score { side, .. } | Event::Note { side, .. } => Some(*side),
        _ => None,
    }
}

/// Returns the side in whose column a step writes first.
fn owner(step: &Step<'_>) -> usize {
    let mut events = step.events().iter();
    events.find_map(writing_side).unwrap_or(step.side())
}

/// Returns the sheet as it is after the first `event_count` events.
pub fn filled(feed: &Feed<'_>, sheet: &Sheet, event_count: usize) -> FilledSheet {
    let events = &feed.record.events[..event_count];
    FilledSheet::new(sheet, &feed.record.seating, events)
}

/// Returns what stands in each of the `lines` after a step.
fn cells(
    feed: &Feed<'_>,
    sheet: &Sheet,
    step: &Step<'_>,
    lines: &[ShownLine],
) -> Vec<Option<WrittenCell>> {
    let side = owner(step);
    let before = filled(feed, sheet, step.range.start);
    let after = filled(feed, sheet, step.range.end);

    let mut cells = Vec::new();
    for shown in lines {
        let earlier = before.entry(sheet, side, shown.line, shown.column);
        let entry = after.entry(sheet, side, shown.line, shown.column);
        cells.push(entry.map(|entry| WrittenCell {
            points: shown.written(sheet, entry.points),
            is_new: earlier != Some(entry),
        }));
    }
    cells
}

/// Returns the score in a step's column. It goes back from the end, since an example may start with
/// points.
fn score_after(feed: &Feed<'_>, step: &Step<'_>) -> String {
    let owner = owner(step);
    let mut score = feed.record.last().scores.get(owner).copied().unwrap_or(0);
    for event in &feed.record.events[step.range.end..] {
        if let Event::Score { side, points, .. } = event
            && *side == owner
        {
            score = score.saturating_sub(*points);
        }
    }
    format_points(score, feed.game.denominator())
}

/// Returns all lines of a short table, and of a long one those that the steps write in.
fn shown_lines(feed: &Feed<'_>, sheet: &Sheet, steps: &[Step<'_>]) -> Result<Vec<ShownLine>> {
    let mut written = BTreeSet::new();
    for step in steps {
        let after = filled(feed, sheet, step.range.end);
        let own = &after.columns[owner(step)];
        written.extend(own.entries.keys().copied().map(ShownLine::of_points));
        for (index, entries) in &own.values {
            let column = Some(*index);
            written.extend(entries.keys().map(|&line| ShownLine { line, column }));
        }
    }

    let players = feed.record.seating.players;
    let mut all = written.clone();
    for (index, row) in sheet.rows.iter().enumerate() {
        let repeats = match RowRepeat::of(row) {
            RowRepeat::Once => usize::from(row.takes_entries()),
            RowRepeat::Open => 0,
            RowRepeat::Times(quantity) => feed.game.repeats(quantity, players)?,
        };
        all.extend((1..=repeats).map(|repeat| ShownLine::of_points((index, repeat))));
    }

    if written.len() > MOST_LINES {
        let message = format!("the figure `sheet` has room for {MOST_LINES} written rows");
        return Err(feed
            .error(message)
            .hint("shorten the example, or `show` fewer steps"));
    }
    let mut lines = if all.len() <= MOST_LINES {
        Vec::from_iter(all)
    } else {
        Vec::from_iter(written)
    };
    lines.sort_by_key(|shown| (shown.line, shown.named_column(sheet)));
    Ok(lines)
}

/// Returns the marks at the start of each line. They name the columns if more than the points show.
fn keys(feed: &Feed<'_>, sheet: &Sheet, lines: &[ShownLine]) -> Result<Vec<Marks>> {
    let has_values = lines.iter().any(|shown| shown.column.is_some());
    let mut keys = Vec::new();
    for shown in lines {
        let mut key = key_of(feed, sheet, shown.line)?;
        if has_values && let Some(index) = shown.named_column(sheet) {
            key.push(MarkRun::Text(" ".into()));
            key.extend(head_of(feed, &sheet.columns[index])?);
        }
        keys.push(key);
    }
    Ok(keys)
}

/// Returns the key of a column, or else its label.
fn head_of(feed: &Feed<'_>, column: &ColumnDefinition) -> Result<Marks> {
    match &column.key {
        Some(key) => feed.marks.read(key.get(0), Some(1), key.span()),
        None => Ok(vec![MarkRun::Text(feed.texts.column_label(&column.id))]),
    }
}

/// Returns the key of a line, or else its number if its row repeats.
fn key_of(feed: &Feed<'_>, sheet: &Sheet, (row, repeat): Line) -> Result<Marks> {
    let row = &sheet.rows[row];
    match &row.key {
        Some(key) => {
            let marks = key.get(repeat.saturating_sub(1));
            feed.marks.read(marks, Some(repeat as i64), key.span())
        }
        None if row.repeat.is_some() => Ok(vec![MarkRun::Text(repeat.to_string())]),
        None => Ok(Vec::new()),
    }
}
