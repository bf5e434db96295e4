//! What a comma means in a list of names, where the list itself cannot tell.

use super::table::Row;
use crate::definition::Keyword;

/// What the commas of a roster stand for, if they do not separate its columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Commas {
    /// They stand between people, as in `Anna, Beat, Chiara`.
    BetweenPeople,
    /// They are part of a name, as in `Meier, Anna`.
    InNames,
}

impl Keyword for Commas {
    const ALL: &[Self] = &[Self::BetweenPeople, Self::InNames];

    fn name(self) -> &'static str {
        match self {
            Self::BetweenPeople => "between-people",
            Self::InNames => "in-names",
        }
    }
}

/// Returns a row for each filled cell, numbered as if each stood on a line of its own.
pub fn row_for_each_cell(rows: &[Row]) -> Vec<Row> {
    let mut single_cells = Vec::new();
    for (_, cell) in rows.iter().flat_map(Row::filled) {
        let line = single_cells.len() + 1;
        single_cells.push(Row::new(line, &cell.text, vec![cell.clone()]));
    }
    single_cells
}
