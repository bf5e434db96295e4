//! From a saved file to rows of cells, whatever set them off.

use std::path::Path;
use std::sync::Arc;

use super::{MAX_PEOPLE, columns, tidy};
use crate::diagnostic::{Code, Diagnostic, Place, Result, Source};
use crate::files;

const MAX_BYTES: u64 = 5 << 20;

/// A header, and what stands over it, lies within this many rows.
pub const TOP: usize = 20;

/// How files begin that are not text.
const NOT_TEXT: [(&[u8], &str); 4] = [
    (b"PK\x03\x04", "a workbook or a document"),
    (b"\xd0\xcf\x11\xe0", "a workbook or a document"),
    (b"{\\rtf", "rich text"),
    (b"%PDF", "a PDF"),
];

/// Stands for the separator in a file that has one column.
const NO_SEPARATOR: u8 = 0x1f;

/// A row that has something in it.
pub struct RosterRow {
    pub cells: Vec<String>,
    pub place: Place,
    pub follows_gap: bool,
}

impl RosterRow {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

pub fn read(path: &Path) -> Result<Vec<RosterRow>> {
    let bytes = files::read_bytes(path, MAX_BYTES)?;
    if let Some((_, kind)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Diagnostic::error(
            Code::BadRoster,
            format!("`{}` is {kind}, not plain text", path.display()),
        )
        .hint("save or export it as CSV, or as plain text with one name a line"));
    }
    let source = files::source_of(path, &bytes)?;
    // One row more than the limit allows is enough to refuse the file.
    let rows = split(&source, separator(&source), 2 * MAX_PEOPLE + TOP);
    let is_open = |row: &&RosterRow| {
        row.place.text().contains('\n') && row.place.text().matches('"').count() % 2 == 1
    };
    match rows.iter().find(is_open) {
        Some(row) => Err(
            Diagnostic::error(Code::BadRoster, "a quotation mark is never closed")
                .at(row.place.clone()),
        ),
        None => Ok(rows),
    }
}

/// The one that shows a header of several columns, or else the one that parts most rows.
fn separator(source: &Arc<Source>) -> u8 {
    let ways = [b'\t', b';', b','].map(|separator| (separator, split(source, separator, 5 * TOP)));
    let header_width =
        |rows: &[RosterRow]| columns::header(rows).map(|header| rows[header].cells.len());
    let parts_most = |(separator, rows): &&(u8, Vec<RosterRow>)| {
        // Under a header of one column, a comma belongs to the name: `Meier, Anna`.
        let is_in_names = *separator == b',' && header_width(rows) == Some(1);
        !is_in_names && 2 * rows.iter().filter(|row| row.cells.len() > 1).count() > rows.len()
    };
    let shows_header = ways.iter().find(|(_, rows)| header_width(rows) > Some(1));
    let headed = shows_header.filter(|(separator, _)| *separator != b',');
    headed
        .or(ways.iter().find(parts_most))
        .or(shows_header)
        .map_or(NO_SEPARATOR, |(separator, _)| *separator)
}

fn split(source: &Arc<Source>, separator: u8, most: usize) -> Vec<RosterRow> {
    let text = &source.text;
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let (mut rows, mut record, mut follows_gap, mut end) =
        (Vec::new(), csv::StringRecord::new(), false, 0);
    while rows.len() < most && reader.read_record(&mut record).unwrap_or(false) {
        let start = std::mem::replace(&mut end, reader.position().byte() as usize);
        let line = text[start..end].trim_start_matches('\n');
        follows_gap |= line.len() < end - start;
        let place = source.place(end - line.len()..end - line.len() + line.trim_end().len());
        let row = RosterRow {
            cells: record.iter().map(cell).collect(),
            place,
            follows_gap,
        };
        // A note to Excel, or to the reader.
        let is_note = ["sep=", "# ", "```"]
            .iter()
            .any(|start| line.trim_start_matches('"').starts_with(start));
        follows_gap = row.filled() == 0;
        if row.filled() > 0 && !is_note {
            rows.push(row);
        }
    }
    rows
}

/// Quotes that follow a space are left over by the reader.
fn cell(text: &str) -> String {
    let quoted = text
        .strip_prefix(' ')
        .and_then(|text| text.trim().strip_prefix('"')?.strip_suffix('"'));
    tidy(quoted.unwrap_or(text))
}
