//! A row of a roster, and what its cells look like.

use crate::diagnostic::Place;

/// A row of a roster. Only those that have something in them are kept.
pub struct RosterRow {
    /// The text of each cell, without stray spaces.
    pub cells: Vec<String>,
    /// Where the row stands in the file.
    pub place: Place,
    /// Whether an empty row stands right over it.
    pub follows_gap: bool,
}

impl RosterRow {
    /// Returns the text in a column, which is empty beyond the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Returns the cells that are not empty.
    pub fn filled_cells(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }

    /// Returns how many cells are not empty.
    pub fn filled_count(&self) -> usize {
        self.filled_cells().count()
    }

    /// Returns the text of the first cell that is not empty.
    pub fn first_text(&self) -> &str {
        self.filled_cells().next().unwrap_or_default()
    }
}

/// Returns how many cells the longest of the rows has.
pub fn width_of<'a>(rows: impl IntoIterator<Item = &'a RosterRow>) -> usize {
    let widths = rows.into_iter().map(|row| row.cells.len());
    widths.max().unwrap_or(0)
}

/// Returns whether a cell could be a name, unlike a number, a date or a mail address.
pub fn is_wordy(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell.contains('@')
        && !cell.starts_with(|c: char| c.is_ascii_digit())
}
