//! What there is to choose from in a roster, even in one whose people cannot be found unaided.

use serde::Serialize;

use super::file::RosterFile;
use super::layout::Layout;
use super::quoted;
use super::request::RosterRequest;
use super::table::{SAMPLE_ROWS, width_of};
use crate::diagnostic::{Result, Warnings};

/// A roster's tabs and columns. It serialises as the JSON of `spielheft roster --outline`.
#[derive(Debug, Serialize)]
pub struct Outline {
    /// The visible tabs of a workbook.
    pub tabs: Vec<String>,
    /// The columns with something in them, on the tab that is read.
    pub columns: Vec<OutlinedColumn>,
    /// The name of a text's encoding. A workbook has none.
    encoding: Option<&'static str>,
    /// Whether it is a text with a comma, so that `--commas` can make a difference.
    has_commas: bool,
}

/// A column of a roster.
#[derive(Debug, Serialize)]
pub struct OutlinedColumn {
    /// Its number, from 1.
    pub number: usize,
    /// What the header has in it.
    pub heading: Option<String>,
    /// Its first filled cell under the header.
    pub example: Option<String>,
}

impl Outline {
    /// Reads a roster's rows, and judges none of them.
    pub fn read(request: &RosterRequest, warnings: &Warnings) -> Result<Self> {
        let file = RosterFile::read(request, warnings)?;
        let table = &file.table;
        let layout = Layout::find(table, &[]);
        let columns = (0..width_of(&table.rows)).filter_map(|column| outlined(&layout, column));
        Ok(Self {
            tabs: table.tabs.clone(),
            columns: columns.collect(),
            encoding: table.encoding,
            has_commas: file.has_commas,
        })
    }
}

/// Describes a column, unless its top is empty.
fn outlined(layout: &Layout, column: usize) -> Option<OutlinedColumn> {
    let heading = layout.header_row().map(|row| row.cell(column));
    let heading = heading.filter(|cell| cell.is_filled());
    let top = layout.body.iter().take(SAMPLE_ROWS);
    let example = top
        .map(|row| row.cell(column))
        .find(|cell| cell.is_filled());
    if heading.is_none() && example.is_none() {
        return None;
    }

    Some(OutlinedColumn {
        number: column + 1,
        heading: heading.map(|cell| quoted(&cell.text)),
        example: example.map(|cell| quoted(&cell.text)),
    })
}
