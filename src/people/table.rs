//! A roster as rows of cells, whether it was a text or a workbook.

use std::collections::BTreeMap;
use std::path::Path;

use super::cell::{Cell, EMPTY_CELL, Shape};
use super::quoted;
use crate::diagnostic::{Code, Diagnostic, Place, Result, Source};
use crate::files::slashed;

/// The most that a roster's file may hold, which is 5 MiB.
pub const MAX_BYTES: u64 = 5 << 20;

/// The most rows with something in them that a roster may have.
pub const MAX_ROWS: usize = 100_000;

/// The cells to the right of so many columns are not read.
pub const MAX_COLUMNS: usize = 1024;

/// A header, and what stands over it, lies within this many rows from the top.
pub const TOP_ROWS: usize = 20;

/// What a column holds is judged by this many rows.
pub const SAMPLE_ROWS: usize = 80;

/// The rows of a roster that have something in them.
pub struct Table {
    /// The file as the user knows it, with the tab of a workbook that has several.
    pub title: String,
    /// The name of a text's encoding. A workbook has none.
    pub encoding: Option<&'static str>,
    /// The visible tabs of a workbook. A text has none.
    pub tabs: Vec<String>,
    /// The rows, from the top.
    pub rows: Vec<Row>,
    /// The lines that are marked as being no rows, such as comments.
    pub comments: Vec<Row>,
}

impl Table {
    /// Returns the place of a row, for a diagnostic that quotes all of it.
    pub fn place(&self, row: &Row) -> Place {
        self.place_of(row.line, &row.quote)
    }

    /// Returns the place of a line, for a diagnostic that quotes only this text of it.
    pub fn place_of(&self, line: usize, text: &str) -> Place {
        let quote = quoted(text);
        let lines_above = "\n".repeat(line - 1);
        let span = lines_above.len()..lines_above.len() + quote.len();
        Source::new(&self.title, lines_above + &quote).place(span)
    }
}

/// A row of a roster.
pub struct Row {
    /// The line of a text on which it starts, or its number in a workbook. Both count from 1.
    pub line: usize,
    /// The start of the row, as it is shown to the user.
    pub quote: String,
    /// Its cells, from the left.
    pub cells: Vec<Cell>,
    /// Whether an empty row stands right over it.
    pub follows_gap: bool,
}

impl Row {
    /// Makes a row that follows no gap. `text` is all of it, as the file has it.
    pub fn new(line: usize, text: &str, cells: Vec<Cell>) -> Self {
        let first_line = text.lines().next().unwrap_or_default();
        Self {
            line,
            quote: quoted(first_line.trim()),
            cells,
            follows_gap: false,
        }
    }

    /// Returns the cell in a column, which is empty beyond the end of the row.
    pub fn cell(&self, column: usize) -> &Cell {
        self.cells.get(column).unwrap_or(&EMPTY_CELL)
    }

    /// Returns the text in a column.
    pub fn text(&self, column: usize) -> &str {
        &self.cell(column).text
    }

    /// Returns the cells that are filled, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &Cell)> {
        let cells = self.cells.iter().enumerate();
        cells.filter(|(_, cell)| cell.is_filled())
    }

    /// Returns whether more than one cell is filled.
    pub fn has_several_cells(&self) -> bool {
        self.filled().nth(1).is_some()
    }
}

/// Refuses a roster of more than [`MAX_ROWS`] rows.
pub fn refuse_too_many_rows(path: &Path, rows: usize) -> Result<()> {
    if rows > MAX_ROWS {
        let path = slashed(path);
        let message = format!("`{path}` has more than the limit of {MAX_ROWS} rows");
        return Err(Diagnostic::error(Code::FileTooLarge, message)
            .hint("copy those who play into a file of their own"));
    }
    Ok(())
}

/// Returns how many cells the longest of the rows has.
pub fn width_of(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// The filled cells at the top of a column, by which the whole column is judged.
pub struct Sample<'a>(Vec<&'a Cell>);

impl<'a> Sample<'a> {
    /// Takes the sample of a column from these rows.
    pub fn of(rows: &'a [Row], column: usize) -> Self {
        let cells = rows.iter().take(SAMPLE_ROWS).map(|row| row.cell(column));
        Self(cells.filter(|cell| cell.is_filled()).collect())
    }

    /// Returns how many cells it has.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Returns whether over half of its cells pass a test.
    pub fn is_mostly(&self, test: impl Fn(&Cell) -> bool) -> bool {
        let passed = self.0.iter().filter(|cell| test(cell));
        2 * passed.count() > self.count()
    }

    /// Returns whether it has cells, and all of them pass a test.
    pub fn is_all(&self, test: impl Fn(&Cell) -> bool) -> bool {
        self.count() > 0 && self.0.iter().all(|cell| test(cell))
    }

    /// Returns the shape that over half of its cells have, if there is one.
    pub fn usual_shape(&self) -> Option<Shape> {
        let mut shapes = [Shape::Words, Shape::Number, Shape::Mail].into_iter();
        shapes.find(|shape| self.is_mostly(|cell| cell.shape == *shape))
    }

    /// Returns whether most of its cells have a twin, as roles and towns do and names do not.
    pub fn is_repetitive(&self) -> bool {
        let mut counts = BTreeMap::<&str, usize>::new();
        for cell in &self.0 {
            *counts.entry(&cell.text).or_default() += 1;
        }
        self.is_mostly(|cell| counts[cell.text.as_str()] > 1)
    }
}
