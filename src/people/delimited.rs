//! Parts a roster's text into rows of cells, and finds out which sign separates them.

use std::path::Path;

use encoding_rs::Encoding;

use super::cell::Cell;
use super::commas::{Commas, row_for_each_cell};
use super::header::Header;
use super::table::{
    MAX_COLUMNS, MAX_ROWS, Row, SAMPLE_ROWS, TOP_ROWS, Table, refuse_too_many_rows,
};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::{self, Decoded, slashed};

/// The signs that may separate cells. Of two that fit equally well, the earlier one is taken.
const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];

/// A control code that stands in for the separator in a file that has one column.
const NO_SEPARATOR: u8 = 0x1f;

/// How files begin that are no lists, each with what an error calls it.
const OTHER_FORMATS: [(&[u8], &str); 8] = [
    (b"{\\rtf", "rich text"),
    (b"%PDF", "a PDF"),
    (b"BEGIN:VCARD", "an address book"),
    (b"<?xml", "XML"),
    (b"<!DOCTYPE", "a web page"),
    (b"<!doctype", "a web page"),
    (b"<html", "a web page"),
    (b"<table", "a web page"),
];

/// How lines begin that are no rows: a note to Excel, a comment, and the fence of a code block.
const COMMENT_STARTS: [&str; 5] = ["sep=", "# ", "## ", "### ", "```"];

/// Decodes a roster's bytes, and refuses a document that is no plain text.
pub fn decode(path: &Path, bytes: &[u8], encoding: &'static Encoding) -> Result<Decoded> {
    let mut formats = OTHER_FORMATS.iter();
    if let Some((_, kind)) = formats.find(|(start, _)| bytes.starts_with(start)) {
        let message = format!("`{}` is {kind}, not plain text", slashed(path));
        let hint = "save or export it as CSV, or as plain text with one name a line";
        return Err(Diagnostic::error(Code::BadRoster, message).hint(hint));
    }
    files::decode(path, bytes, encoding)
}

/// Reads the rows of a list of names, or of a spreadsheet's export.
pub fn read(path: &Path, decoded: &Decoded, commas: Option<Commas>) -> Result<Table> {
    let text = &decoded.source.text;
    let mut lines = split(text, separator_for(text, commas), MAX_ROWS + 1);
    if commas == Some(Commas::BetweenPeople) {
        lines.rows = row_for_each_cell(&lines.rows);
    }
    refuse_too_many_rows(path, lines.count())?;

    let table = Table {
        title: slashed(path),
        encoding: Some(decoded.encoding.name()),
        tabs: Vec::new(),
        rows: lines.rows,
        comments: lines.comments,
    };
    if let Some((line, start)) = lines.unclosed_quote {
        let error = Diagnostic::error(Code::BadRoster, "a quotation mark is never closed");
        return Err(error.at(table.place_of(line, start)));
    }
    Ok(table)
}

/// What the top of a file looks like when it is split at one separator.
struct SeparatorTrial {
    separator: u8,
    /// How many cells the header has, if one is found that heads the names.
    header_width: Option<usize>,
    /// Whether over half of the rows have several cells.
    parts_most_rows: bool,
}

impl SeparatorTrial {
    fn new(text: &str, separator: u8) -> Self {
        let rows = split(text, separator, TOP_ROWS + SAMPLE_ROWS).rows;
        let parted_rows = rows.iter().filter(|row| row.cells.len() > 1).count();
        let header = Header::find(&rows).filter(|header| header.heads_names);
        Self {
            separator,
            header_width: header.map(|header| rows[header.index].cells.len()),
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

/// Returns the separator of a text, as far as what is said of its commas leaves that open.
fn separator_for(text: &str, commas: Option<Commas>) -> u8 {
    match commas {
        Some(Commas::BetweenPeople) if text.contains(',') => b',',
        Some(Commas::InNames) => find_separator(&text.replace(',', " ")),
        _ => find_separator(text),
    }
}

/// Returns the separator that shows a header of several columns, or else the first that parts most
/// rows.
///
/// A comma in the header proves least, since `Name, Vorname` may head a single column. So it counts
/// only if no separator parts most rows.
fn find_separator(text: &str) -> u8 {
    let trials = SEPARATORS.map(|separator| SeparatorTrial::new(text, separator));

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

/// The lines of a text that have something in them.
#[derive(Default)]
struct Lines<'a> {
    rows: Vec<Row>,
    comments: Vec<Row>,
    /// The number and the text of the first line on which a stray quotation mark opens a cell.
    unclosed_quote: Option<(usize, &'a str)>,
}

impl Lines<'_> {
    fn count(&self) -> usize {
        self.rows.len() + self.comments.len()
    }
}

/// Splits a text as CSV, until it ends or `max_count` lines with something in them are found.
fn split(text: &str, separator: u8, max_count: usize) -> Lines<'_> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();

    let mut lines = Lines::default();
    let mut start = reader.position().clone();
    let mut follows_gap = false;
    while lines.count() < max_count && reader.read_record(&mut record).unwrap_or(false) {
        // The reader skips blank lines, so they show only in the text that it has passed.
        let passed = &text[start.byte() as usize..reader.position().byte() as usize];
        let raw = passed.trim_start_matches('\n');
        let blank_lines = passed.len() - raw.len();
        let line = start.line() as usize + blank_lines;
        start = reader.position().clone();
        follows_gap |= blank_lines > 0;

        if record.iter().all(|field| field.trim().is_empty()) {
            follows_gap = true;
            continue;
        }
        if swallows_rows(raw, &record, separator) && lines.unclosed_quote.is_none() {
            lines.unclosed_quote = raw.lines().next().map(|first| (line, first));
        }

        let cells = record.iter().take(MAX_COLUMNS).map(read_cell);
        let mut row = Row::new(line, raw, cells.collect());
        if is_comment(raw) {
            lines.comments.push(row);
        } else {
            row.follows_gap = std::mem::take(&mut follows_gap);
            lines.rows.push(row);
        }
    }
    lines
}

/// Returns whether a stray quotation mark has made one cell of the rows below it.
///
/// The cell then ends with the file, or at another stray mark in the middle of a row.
fn swallows_rows(raw: &str, record: &csv::StringRecord, separator: u8) -> bool {
    if !raw.trim_end().contains('\n') {
        return false;
    }

    let is_never_closed = raw.matches('"').count() % 2 == 1;
    let holds_rows = |field: &&str| field.contains('\n') && field.contains(char::from(separator));
    let is_well_quoted = |field: &str| raw.contains(&format!("{}\"", field.replace('"', "\"\"")));
    is_never_closed || !record.iter().find(holds_rows).is_none_or(is_well_quoted)
}

fn is_comment(raw: &str) -> bool {
    let line = raw.trim_start_matches('"');
    COMMENT_STARTS.iter().any(|start| line.starts_with(start))
}

/// Makes a cell, and removes the quotes that the CSV reader leaves where a space comes first.
fn read_cell(field: &str) -> Cell {
    if field.starts_with(' ')
        && let Some(opened) = field.trim().strip_prefix('"')
        && let Some(unquoted) = opened.strip_suffix('"')
    {
        return Cell::new(unquoted);
    }
    Cell::new(field)
}
