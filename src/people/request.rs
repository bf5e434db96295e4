//! What the user says about a roster, and the columns that this stands for.

use std::path::Path;

use super::commas::Commas;
use super::table::{Row, Table, width_of};
use crate::catalogue::search_key;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::text::Lang;

/// Where a roster comes from.
#[derive(Clone, Copy)]
pub enum RosterSource<'a> {
    /// A text file or a workbook.
    File(&'a Path),
    /// A text that was typed or pasted.
    Text(&'a str),
}

impl<'a> RosterSource<'a> {
    /// Returns what messages call the roster.
    pub fn path(self) -> &'a Path {
        match self {
            Self::File(path) => path,
            Self::Text(_) => Path::new("list"),
        }
    }
}

/// Which roster to read, and how. What is left open is worked out from the file.
///
/// A column is given by its heading, or by its number from 1.
pub struct RosterRequest<'a> {
    /// The file or the text.
    pub source: RosterSource<'a>,
    /// What the commas of a text stand for.
    pub commas: Option<Commas>,
    /// The language whose country's encodings are the most likely.
    pub lang: Option<&'a Lang>,
    /// The WHATWG label of a text's encoding.
    pub encoding: Option<&'a str>,
    /// The tab of a workbook, by its name or its number from 1.
    pub tab: Option<&'a str>,
    /// The columns that hold the parts of a name, in the order in which they are joined.
    pub name_columns: &'a [String],
    /// The column that is printed beside namesakes.
    pub tell_apart: Option<&'a str>,
    /// The column that says who comes, or `none`.
    pub attendance: Option<&'a str>,
}

/// Returns the number that a column is given by, if it is not given by its heading.
pub fn as_number(wanted: &str) -> Option<usize> {
    wanted.trim().parse().ok()
}

/// Returns the first column with this heading, whatever its case and accents.
pub fn column_headed(heading: &str, row: &Row) -> Option<usize> {
    let key = search_key(heading);
    let has_same_key = |text: &str| !key.is_empty() && search_key(text) == key;
    let mut texts = row.cells.iter().map(|cell| cell.text.as_str());
    texts.position(|text| text == heading.trim() || has_same_key(text))
}

/// Returns the column that the value of a `flag` stands for. `top_row` is the header, if any is.
pub fn wanted_column(flag: &str, wanted: &str, table: &Table, top_row: &Row) -> Result<usize> {
    let width = width_of(&table.rows);
    if let Some(number) = as_number(wanted)
        && (1..=width).contains(&number)
    {
        return Ok(number - 1);
    }
    if let Some(column) = column_headed(wanted, top_row) {
        return Ok(column);
    }

    let headings = top_row.filled().map(|(_, cell)| &cell.text);
    let error = Diagnostic::unknown(Code::BadRoster, "column", wanted, headings);
    let hint = format!("`{flag}` takes a header, or a number from 1 to {width}");
    Err(error.at(table.place(top_row)).hint(hint))
}
