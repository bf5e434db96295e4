//! The rows of a table, with each repeat on its own.

use std::cmp::Reverse;

use serde::Serialize;

use super::context::SheetContext;
use super::entries::{EntryReader, WrittenEntry};
use crate::catalogue::marks::{MarkRun, Marks};
use crate::catalogue::{MAX_SHEET_COUNT, MAX_THROW_BOXES, RowRepeat};
use crate::definition::columns::ColumnShape;
use crate::definition::sheet::{RowDefinition, RowShape, Series, Throws, USUAL_DIGITS};
use crate::definition::{At, Family};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::head::in_each_language;

/// How often an open row stands on the sheet of a game that has no rules to play.
const REPEATS_WITHOUT_RULES: usize = 20;

/// An open row of a pad stands at least so often, and then fills the page.
const LEAST_REPEATS_ON_PAD: usize = 6;

/// How many further repeats fill the largest page of a pad.
const SPARE_REPEATS_ON_PAD: usize = 40;

/// No more rows than these fit the pages of one document, even on the largest paper.
const MAX_ROWS: usize = 100_000;

/// How many further repeats of an open row a template may add.
const SPARE_REPEATS: usize = 12;

/// How many digits a cell holds if it shares its column with throws or with a running sum.
const SHARED_CELL_DIGITS: usize = 2;

/// All the rows of a sheet.
pub struct SheetRows {
    /// The rows that are always printed, from top to bottom.
    pub rows: Vec<SheetRow>,
    /// Further rows. Only an empty sheet with exactly one open row has them.
    pub spare: Option<SpareRows>,
}

/// One line of a table: a row of the definition, or one repeat of it.
#[derive(Clone, Serialize)]
pub struct SheetRow {
    /// The large marks at the start of the row.
    pub key: Marks,
    /// The small marks that do the arithmetic, column by column.
    pub(super) aid: Vec<Marks>,
    /// The row's name in each language. It is empty if the row has none.
    pub(super) label: Vec<String>,
    /// A few words of explanation in each language. It is empty if the row has none.
    hint: Vec<String>,
    /// What the row's cells look like.
    pub(super) shape: RowShape,
    /// Whether its cells are parted into the table's named columns.
    has_columns: bool,
    /// How many boxes for throws each cell has.
    throws: usize,
    /// How many digits each cell must hold.
    digits: usize,
    /// The number of strokes at which a tally ends, if there is one.
    limit: Option<usize>,
    /// What each side has written in the row. It is empty unless the sheet is filled in.
    entries: Vec<Option<WrittenEntry>>,
}

/// Further repeats of a table's open row, for a page with room to spare.
#[derive(Clone, Serialize)]
pub struct SpareRows {
    /// How many of the table's rows stand above them.
    after: usize,
    /// The repeats, of which a template takes as many as fit.
    rows: Vec<SheetRow>,
}

impl SheetRows {
    /// Writes out the rows of the definition, with the entries of a played game if there is one.
    pub fn new(context: &SheetContext<'_>) -> Result<Self> {
        let definitions = &context.paper.rows;
        let repeats = repeats_by_row(context)?;
        let growing_row = growing_row(context);

        let mut reader = EntryReader::new(context);
        let mut rows = Vec::new();
        let mut spare = None;
        for (index, (definition, count)) in definitions.iter().zip(repeats).enumerate() {
            if definition.shape == RowShape::Heading {
                let label_id = format!("row-{}", definition.id);
                context.required_message(&label_id, definition.span())?;
            }

            // The words of a repeated row stand once, over all its repeats.
            if is_repeated(definition) && count > 0 {
                rows.extend(SheetRow::heading_over(context, definition));
            }

            for number in 1..=count {
                let mut row = SheetRow::new(context, definition, number)?;
                row.entries = if definition.takes_entries() {
                    reader.read_row((index, number), row.throws)
                } else {
                    reader.close_section()
                };
                rows.push(row);
            }

            if growing_row == Some(index) {
                spare = Some(SpareRows {
                    after: rows.len(),
                    rows: spare_repeats(context, definition, count)?,
                });
            }
        }
        Ok(Self { rows, spare })
    }
}

/// Returns whether a row's repeats are numbered, even if it has only one.
fn is_repeated(row: &RowDefinition) -> bool {
    !matches!(RowRepeat::of(row), RowRepeat::Once)
}

/// Returns how often each row of the definition stands on the sheet.
fn repeats_by_row(context: &SheetContext<'_>) -> Result<Vec<usize>> {
    let players = context.seating.players;
    let mut repeats = Vec::new();
    for (index, row) in context.paper.rows.iter().enumerate() {
        repeats.push(match RowRepeat::of(row) {
            RowRepeat::Once => 1,
            RowRepeat::Open => open_repeats(context, index).max(listed_repeats(row)),
            RowRepeat::Times(count) => context.game.printable_repeats(count, players)?,
        });
    }
    refuse_too_many_rows(context, &repeats)?;
    Ok(repeats)
}

/// Refuses rows that no document could hold, at the one that is repeated most.
fn refuse_too_many_rows(context: &SheetContext<'_>, repeats: &[usize]) -> Result<()> {
    let total: usize = repeats.iter().sum();
    if total <= MAX_ROWS {
        return Ok(());
    }

    let rows = context.paper.rows.iter().zip(repeats);
    let most_repeated = rows.min_by_key(|(_, count)| Reverse(**count));
    let message =
        format!("with their repeats, this sheet has {total} rows, and the limit is {MAX_ROWS}");
    Err(Diagnostic::error(Code::TooManyPages, message)
        .at(most_repeated.and_then(|(row, _)| context.game.place(row.span())))
        .hint("give it fewer `rows`, or a lower `repeat`"))
}

/// Returns how often an open row stands on the sheet: often enough for nearly all games, and for
/// the game that is written into it.
fn open_repeats(context: &SheetContext<'_>, row: usize) -> usize {
    if fills_page(context) {
        return LEAST_REPEATS_ON_PAD;
    }
    let usual = context
        .open_rows
        .map_or(REPEATS_WITHOUT_RULES, |repeats| repeats[row]);
    let filled = context.filled.as_ref();
    let played = filled.map_or(0, |filled| filled.repeats_used(row));
    usual.max(played).clamp(1, MAX_SHEET_COUNT)
}

/// Returns how many repeats a row needs to show all that its `key` and its `aid` list.
fn listed_repeats(row: &RowDefinition) -> usize {
    let series = row.key.iter().chain(&row.aid);
    series.map(|series| series.listed()).max().unwrap_or(0)
}

/// Returns whether the sheet is a pad whose open row fills the page.
pub fn fills_page(context: &SheetContext<'_>) -> bool {
    context.game.definition.family == Family::Pad && growing_row(context).is_some()
}

/// Returns the index of the row that may grow to fill the page: an empty sheet's only open row.
fn growing_row(context: &SheetContext<'_>) -> Option<usize> {
    if context.filled.is_some() {
        return None;
    }
    let rows = &context.paper.rows;
    let open_rows: Vec<usize> = (0..rows.len())
        .filter(|index| RowRepeat::of(&rows[*index]).is_open())
        .collect();
    match open_rows[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// Returns the repeats of an open row that follow the `printed` ones.
fn spare_repeats(
    context: &SheetContext<'_>,
    row: &RowDefinition,
    printed: usize,
) -> Result<Vec<SheetRow>> {
    let count = if fills_page(context) {
        SPARE_REPEATS_ON_PAD
    } else {
        SPARE_REPEATS
    };
    (printed + 1..=printed + count)
        .map(|number| SheetRow::new(context, row, number))
        .collect()
}

impl SheetRow {
    /// Makes one repeat of a row, without entries. Repeats are numbered from 1.
    fn new(context: &SheetContext<'_>, definition: &RowDefinition, number: usize) -> Result<Self> {
        let id = if is_repeated(definition) {
            format!("{}-{number}", definition.id)
        } else {
            definition.id.clone()
        };
        let mut row = Self::with_words(context, &id, definition.shape);
        row.has_columns = context.paper.has_columns_in(definition);

        // A template that knows no columns can still print the running sum.
        let mut columns = context.paper.columns.iter();
        if row.has_columns && columns.any(|column| column.shape == ColumnShape::Running) {
            row.shape = RowShape::Running;
        }

        row.key = match &definition.key {
            Some(key) => marks_of_repeat(context, key, number)?.concat(),
            None => row.usual_key(definition, number),
        };
        if let Some(throws) = &definition.throws {
            row.throws = throw_boxes(context, throws)?;
        }
        if let Some(aid) = &definition.aid {
            row.aid = marks_of_repeat(context, aid, number)?;
        }
        row.digits = match &definition.digits {
            Some(digits) => digits.value,
            None => row.usual_digits(),
        };
        row.limit = context.optional_quantity(definition.limit.as_ref())?;
        Ok(row)
    }

    /// Makes the heading over a repeated row, unless the row has no words.
    fn heading_over(context: &SheetContext<'_>, definition: &RowDefinition) -> Option<Self> {
        let mut heading = Self::with_words(context, &definition.id, RowShape::Heading);
        if heading.label.is_empty() {
            // Templates count on a heading's label, so a hint without one takes its place.
            heading.label = std::mem::take(&mut heading.hint);
        }
        if heading.label.is_empty() {
            return None;
        }
        Some(heading)
    }

    /// Makes a row that has only the messages `row-<id>` and `hint-<id>`.
    fn with_words(context: &SheetContext<'_>, id: &str, shape: RowShape) -> Self {
        Self {
            key: Vec::new(),
            aid: Vec::new(),
            label: in_each_language(context.texts, &format!("row-{id}")),
            hint: in_each_language(context.texts, &format!("hint-{id}")),
            shape,
            has_columns: false,
            throws: 0,
            digits: 0,
            limit: None,
            entries: Vec::new(),
        }
    }

    /// Returns the key of a row whose definition gives none.
    fn usual_key(&self, definition: &RowDefinition, number: usize) -> Marks {
        let has_label = !self.label.is_empty();
        if is_repeated(definition) && !has_label {
            return vec![MarkRun::Text(number.to_string())];
        }
        match self.shape {
            RowShape::Sum => vec![MarkRun::Icon("sum".into())],
            RowShape::Tally if !has_label => vec![MarkRun::Icon("tally".into())],
            _ => Vec::new(),
        }
    }

    /// Returns how many boxes and circles one side has in the row.
    pub(super) fn boxes(&self) -> usize {
        1 + self.throws + self.limit.unwrap_or(0)
    }

    /// Returns how many digits a cell holds if the row's definition does not say.
    fn usual_digits(&self) -> usize {
        match self.shape {
            RowShape::Digits => USUAL_DIGITS,
            RowShape::Running => SHARED_CELL_DIGITS,
            _ if self.throws > 0 => SHARED_CELL_DIGITS,
            _ => USUAL_DIGITS,
        }
    }
}

/// Reads the marks that a series gives to the repeat with this number, column by column.
fn marks_of_repeat(
    context: &SheetContext<'_>,
    series: &At<Series>,
    number: usize,
) -> Result<Vec<Marks>> {
    let marks = series.get(number - 1);
    context
        .marks
        .read_columns(marks, Some(number as i64), series.span())
}

/// Returns how many boxes for throws a row's `throws` asks for.
fn throw_boxes(context: &SheetContext<'_>, throws: &At<Throws>) -> Result<usize> {
    match &throws.value {
        Throws::PerMember(false) => Ok(0),
        Throws::PerMember(true) => {
            let side_sizes = context.seating.sides.iter().map(ExactSizeIterator::len);
            Ok(side_sizes.max().unwrap_or(1).min(MAX_THROW_BOXES))
        }
        Throws::Count(count) => context.game.quantity(&throws.with_value(count.clone())),
    }
}
