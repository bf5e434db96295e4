//! Where a roster has its header, and what its columns are called.

use super::header::Header;
use super::headings::{ColumnKind, Heading};
use super::quoted;
use super::request::{as_number, column_headed, wanted_column};
use super::table::{Row, Sample, TOP_ROWS, Table};
use crate::diagnostic::Result;

/// A table, parted at its header. Columns count from 0.
pub struct Layout<'a> {
    /// The whole roster.
    pub table: &'a Table,
    /// The header, if there is one.
    pub header: Option<Header>,
    /// The rows under the header, or all rows if there is none.
    pub body: &'a [Row],
    /// What the header says of each column.
    headings: Vec<Option<Heading>>,
}

impl<'a> Layout<'a> {
    /// Finds the header. It is the row that has one of the `name_columns`, if a heading is given.
    pub fn find(table: &'a Table, name_columns: &[String]) -> Self {
        let rows = &table.rows;
        let header = wanted_header(rows, name_columns).or_else(|| Header::find(rows));
        let cells = header.iter().flat_map(|header| &rows[header.index].cells);
        Self {
            table,
            header,
            body: &rows[header.map_or(0, |header| header.index + 1)..],
            headings: cells.map(|cell| Heading::of(&cell.text)).collect(),
        }
    }

    /// Returns the row that is the header.
    pub fn header_row(&self) -> Option<&'a Row> {
        self.header.map(|header| &self.table.rows[header.index])
    }

    /// Returns the rows over the header.
    pub fn rows_above(&self) -> &'a [Row] {
        &self.table.rows[..self.header.map_or(0, |header| header.index)]
    }

    /// Returns what the header says of a column, if that is known.
    pub fn heading(&self, column: usize) -> Option<&Heading> {
        self.headings.get(column)?.as_ref()
    }

    /// Returns each column whose heading is known, with that heading.
    pub fn headings(&self) -> impl Iterator<Item = (usize, &Heading)> {
        let headings = self.headings.iter().enumerate();
        headings.filter_map(|(column, heading)| Some((column, heading.as_ref()?)))
    }

    /// Returns the columns that hold just what a kind says.
    pub fn columns_of(&self, kind: ColumnKind) -> impl Iterator<Item = usize> {
        self.headings()
            .filter(move |(_, heading)| heading.kind == kind && heading.is_literal())
            .map(|(column, _)| column)
    }

    /// Returns the top of a column, under the header.
    pub fn sample(&self, column: usize) -> Sample<'a> {
        Sample::of(self.body, column)
    }

    /// Returns what the user calls a column: its heading, or else its number from 1.
    pub fn label(&self, column: usize) -> String {
        match self.header_row().map(|row| row.cell(column)) {
            Some(cell) if cell.is_filled() => quoted(&cell.text),
            _ => (column + 1).to_string(),
        }
    }

    /// Returns the column that the value of a flag stands for.
    pub fn wanted_column(&self, flag: &str, wanted: &str) -> Result<usize> {
        let top_row = self.header_row().unwrap_or(&self.table.rows[0]);
        wanted_column(flag, wanted, self.table, top_row)
    }
}

/// Returns the first row that has the first of the `wanted` columns that is given by its heading.
fn wanted_header(rows: &[Row], wanted: &[String]) -> Option<Header> {
    let heading = wanted.iter().find(|wanted| as_number(wanted).is_none())?;
    let mut top = rows.iter().take(TOP_ROWS);
    Some(Header {
        index: top.position(|row| column_headed(heading, row).is_some())?,
        heads_names: true,
        is_doubtful: false,
    })
}
