//! Parts a roster's file into rows of cells, and finds out which sign separates them.

use std::path::Path;
use std::sync::Arc;

use super::header::{TOP_ROWS, find_name_header};
use super::row::RosterRow;
use super::{MAX_PEOPLE, tidy};
use crate::diagnostic::{Code, Diagnostic, Result, Source};
use crate::files;

/// The most that a roster's file may hold, which is 5 MiB.
const MAX_BYTES: u64 = 5 << 20;

/// The most rows that a roster may have. It is more than the most people, since not every row is a
/// person.
pub const MAX_ROSTER_ROWS: usize = 2 * MAX_PEOPLE;

/// Each separator is tried on this many rows.
const TRIAL_ROWS: usize = 5 * TOP_ROWS;

/// The signs that may separate cells. Of two that fit equally well, the earlier one is taken.
const SEPARATORS: [u8; 3] = [b'\t', b';', b','];

/// A control code that stands in for the separator in a file that has one column.
const NO_SEPARATOR: u8 = 0x1f;

/// How files begin that are not plain text, each with what an error calls it.
const NOT_TEXT: [(&[u8], &str); 4] = [
    (b"PK\x03\x04", "a workbook or a document"),
    (b"\xd0\xcf\x11\xe0", "a workbook or a document"),
    (b"{\\rtf", "rich text"),
    (b"%PDF", "a PDF"),
];

/// How lines begin that are no rows: a note to Excel, a comment, and the fence of a code block.
const NOTE_STARTS: [&str; 3] = ["sep=", "# ", "```"];

/// Reads the rows of a roster that have something in them.
///
/// It stops a little past [`MAX_ROSTER_ROWS`], which is enough for the caller to refuse the file.
pub fn read_rows(path: &Path) -> Result<Vec<RosterRow>> {
    let bytes = files::read_bytes(path, MAX_BYTES)?;
    if let Some((_, kind)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        let message = format!("`{}` is {kind}, not plain text", path.display());
        let hint = "save or export it as CSV, or as plain text with one name a line";
        return Err(Diagnostic::error(Code::BadRoster, message).hint(hint));
    }

    let source = files::source_of(path, &bytes)?;
    let separator = find_separator(&source);
    let rows = split(&source, separator, MAX_ROSTER_ROWS + TOP_ROWS);

    if let Some(row) = rows.iter().find(|row| has_unclosed_quote(row)) {
        let error = Diagnostic::error(Code::BadRoster, "a quotation mark is never closed");
        return Err(error.at(row.place.clone()));
    }
    Ok(rows)
}

/// Returns whether a row has swallowed the lines below it for want of a closing quotation mark.
fn has_unclosed_quote(row: &RosterRow) -> bool {
    let text = row.place.text();
    text.contains('\n') && text.matches('"').count() % 2 == 1
}

/// What the top of a file looks like when it is split at one separator.
struct SeparatorTrial {
    separator: u8,
    /// How many cells the header has, if one is found.
    header_width: Option<usize>,
    /// Whether over half of the rows have several cells.
    parts_most_rows: bool,
}

impl SeparatorTrial {
    fn new(source: &Arc<Source>, separator: u8) -> Self {
        let rows = split(source, separator, TRIAL_ROWS);
        let parted_rows = rows.iter().filter(|row| row.cells.len() > 1).count();
        Self {
            separator,
            header_width: find_name_header(&rows).map(|header| rows[header].cells.len()),
            parts_most_rows: 2 * parted_rows > rows.len(),
        }
    }

    fn parts_header(&self) -> bool {
        self.header_width.is_some_and(|width| width > 1)
    }

    fn makes_table(&self) -> bool {
        // Under a header of one column, a comma belongs to the name, as in `Meier, Anna`.
        let is_in_names = self.separator == b',' && self.header_width == Some(1);
        self.parts_most_rows && !is_in_names
    }
}

/// Returns the separator that shows a header of several columns, or else the first that parts most
/// rows.
///
/// A comma in the header proves least, since `Name, Vorname` may head a single column. So it counts
/// only if no separator parts most rows.
fn find_separator(source: &Arc<Source>) -> u8 {
    let trials = SEPARATORS.map(|separator| SeparatorTrial::new(source, separator));

    let by_header = trials.iter().find(|trial| trial.parts_header());
    if let Some(trial) = by_header
        && trial.separator != b','
    {
        return trial.separator;
    }

    let by_rows = trials.iter().find(|trial| trial.makes_table());
    match by_rows.or(by_header) {
        Some(trial) => trial.separator,
        None => NO_SEPARATOR,
    }
}

/// Splits a text as CSV into at most `max_rows` rows, and leaves out empty rows and notes.
fn split(source: &Arc<Source>, separator: u8, max_rows: usize) -> Vec<RosterRow> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(source.text.as_bytes());
    let mut record = csv::StringRecord::new();

    let mut rows = Vec::new();
    let mut previous_end = 0;
    let mut previous_was_empty = false;
    while rows.len() < max_rows && reader.read_record(&mut record).unwrap_or(false) {
        // The reader skips blank lines, so they show only in the text that it has passed.
        let end = reader.position().byte() as usize;
        let passed = &source.text[previous_end..end];
        let line = passed.trim_start_matches('\n');
        let start = end - line.len();

        let row = RosterRow {
            cells: record.iter().map(tidy_cell).collect(),
            place: source.place(start..start + line.trim_end().len()),
            follows_gap: previous_was_empty || passed.starts_with('\n'),
        };
        let is_empty = row.filled_count() == 0;
        if !is_empty && !is_note(line) {
            rows.push(row);
        }

        previous_end = end;
        previous_was_empty = is_empty;
    }
    rows
}

fn is_note(line: &str) -> bool {
    let line = line.trim_start_matches('"');
    NOTE_STARTS.iter().any(|start| line.starts_with(start))
}

/// Tidies a cell, and removes the quotes that the CSV reader leaves where a space comes first.
fn tidy_cell(text: &str) -> String {
    if text.starts_with(' ')
        && let Some(opened) = text.trim().strip_prefix('"')
        && let Some(unquoted) = opened.strip_suffix('"')
    {
        return tidy(unquoted);
    }
    tidy(text)
}
