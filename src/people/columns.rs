//! Finds the columns of a roster that hold names and teams.

use super::header::{ColumnKind, TOP_ROWS, find_name_header};
use super::row::{RosterRow, is_wordy, width_of};
use crate::catalogue::search_key;
use crate::diagnostic::{Code, Diagnostic, Result};

/// A hint offers at most this many columns to choose from.
const MAX_OFFERED_COLUMNS: usize = 4;

/// Where a roster has its header, its names and its teams. Rows and columns count from 0.
pub struct Columns {
    /// The row that is the header.
    pub header: Option<usize>,
    /// The columns that hold the parts of a name, in the order in which they are joined.
    pub name: Vec<usize>,
    /// The column that holds the teams.
    pub team: Option<usize>,
}

impl Columns {
    /// Finds the columns of a roster that has at least one row.
    ///
    /// `wanted` is what `--name-column` says: headings, or numbers from 1. If it is empty, the
    /// header decides, and without one the contents do.
    pub fn find(rows: &[RosterRow], wanted: &[String]) -> Result<Self> {
        let name_header = find_name_header(rows);
        let header = find_wanted_header(rows, wanted)
            .or(name_header)
            .or_else(|| find_team_header(rows));
        let team = header.and_then(|header| team_column(&rows[header]));

        let table = &rows[header.unwrap_or(0)..];
        let width = width_of(rows);
        let name = if !wanted.is_empty() {
            wanted
                .iter()
                .map(|wanted| wanted_column(wanted, &table[0], width))
                .collect::<Result<_>>()?
        } else if name_header.is_some() {
            names_by_header(&table[0])?
        } else {
            names_by_content(table, width, team)?
        };
        Ok(Self { header, name, team })
    }
}

/// Returns the first row that has the first of the `wanted` columns that is given by its heading.
fn find_wanted_header(rows: &[RosterRow], wanted: &[String]) -> Option<usize> {
    let heading = wanted.iter().find(|wanted| as_number(wanted).is_none())?;
    let mut top = rows.iter().take(TOP_ROWS);
    top.position(|row| column_headed(heading, row).is_some())
}

fn find_team_header(rows: &[RosterRow]) -> Option<usize> {
    let mut top = rows.iter().take(TOP_ROWS);
    top.position(|row| team_column(row).is_some())
}

fn team_column(header: &RosterRow) -> Option<usize> {
    ColumnKind::Team.columns_in(header).next()
}

fn as_number(wanted: &str) -> Option<usize> {
    wanted.trim().parse().ok()
}

/// Returns the first column with this heading, whatever its case and accents.
fn column_headed(heading: &str, row: &RosterRow) -> Option<usize> {
    let key = search_key(heading);
    let has_same_key = |cell: &str| !key.is_empty() && search_key(cell) == key;
    row.cells
        .iter()
        .position(|cell| cell == heading.trim() || has_same_key(cell))
}

/// Returns the column that one value of `--name-column` stands for.
fn wanted_column(wanted: &str, top_row: &RosterRow, width: usize) -> Result<usize> {
    if let Some(number) = as_number(wanted)
        && (1..=width).contains(&number)
    {
        return Ok(number - 1);
    }
    if let Some(column) = column_headed(wanted, top_row) {
        return Ok(column);
    }

    let error = Diagnostic::unknown(Code::BadRoster, "column", wanted, top_row.filled_cells());
    let hint = format!("`--name-column` takes a header, or a number from 1 to {width}");
    Err(error.at(top_row.place.clone()).hint(hint))
}

/// Returns the columns that a header marks as a name or as its parts.
fn names_by_header(header: &RosterRow) -> Result<Vec<usize>> {
    let given = only_column(ColumnKind::GivenName, header)?;
    let family = only_column(ColumnKind::FamilyName, header)?;
    if let (Some(given), Some(family)) = (given, family) {
        return Ok(vec![given, family]);
    }

    let name = only_column(ColumnKind::Name, header)?;
    let parts: Vec<usize> = [given, name, family].into_iter().flatten().collect();
    if !parts.is_empty() {
        return Ok(parts);
    }

    let person = only_column(ColumnKind::Person, header)?;
    Ok(Vec::from_iter(person))
}

/// Returns the column of a kind if there is one, and an error if there are several.
fn only_column(kind: ColumnKind, header: &RosterRow) -> Result<Option<usize>> {
    let columns: Vec<usize> = kind.columns_in(header).collect();
    if columns.len() > 1 {
        let message = "several columns are headed as names";
        return Err(ask_for_column(message, header, &columns));
    }
    Ok(columns.first().copied())
}

/// Returns the one column that holds words, for a roster in which no header says where names are.
fn names_by_content(rows: &[RosterRow], width: usize, team: Option<usize>) -> Result<Vec<usize>> {
    let candidates: Vec<usize> = (0..width)
        .filter(|&column| Some(column) != team)
        .filter(|&column| width == 1 || is_at_least_half_words(rows, column))
        .collect();
    if candidates.len() == 1 {
        return Ok(candidates);
    }

    let first_of_several_cells = rows.iter().find(|row| row.filled_count() > 1);
    let sample = first_of_several_cells.unwrap_or(&rows[0]);
    if candidates.is_empty() {
        let all: Vec<usize> = (0..width).collect();
        return Err(ask_for_column(
            "no column seems to hold names",
            sample,
            &all,
        ));
    }
    let message = "no header says which column holds the names";
    Err(ask_for_column(message, sample, &candidates))
}

fn is_at_least_half_words(rows: &[RosterRow], column: usize) -> bool {
    let wordy_rows = rows.iter().filter(|row| is_wordy(row.cell(column)));
    2 * wordy_rows.count() >= rows.len()
}

/// Makes an error that offers `--name-column` for some `columns`, each with its cell in `sample`.
fn ask_for_column(message: &str, sample: &RosterRow, columns: &[usize]) -> Diagnostic {
    let mut choices = Vec::new();
    for &column in columns.iter().take(MAX_OFFERED_COLUMNS) {
        let number = column + 1;
        let cell = sample.cell(column);
        choices.push(format!("`--name-column {number}` for `{cell}`"));
    }

    let other_forms = "`--name-column` also takes a header, \
                       or two columns for given and family name: `--name-column 2,1`";
    Diagnostic::error(Code::BadRoster, message)
        .at(sample.place.clone())
        .hint(format!("write {}", choices.join(", or ")))
        .hint(other_forms)
}
