//! Reads the people out of a list of names or a spreadsheet's export.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::columns::Columns;
use super::grid::{MAX_ROSTER_ROWS, read_rows};
use super::header::is_name_heading;
use super::namesakes::{ListedPerson, tell_apart};
use super::row::{RosterRow, is_wordy};
use super::titles::count_titles;
use super::{Person, refuse_too_many};
use crate::catalogue::search_key;
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};

/// Words that start the row under a spreadsheet's last person, as [`search_key`] spells them.
const SUM_WORDS: [&str; 6] = ["total", "totale", "summe", "gesamt", "anzahl", "sum"];

/// Reads the people of a roster in the file's order. There is always at least one.
///
/// `name_columns` is what `--name-column` says: headings, or numbers from 1. If it is empty, the
/// columns are worked out from the file.
pub fn read_roster(
    path: &Path,
    name_columns: &[String],
    warnings: &Warnings,
) -> Result<Vec<Person>> {
    let rows = read_rows(path)?;
    if rows.is_empty() {
        return Err(names_nobody(path));
    }

    let columns = Columns::find(&rows, name_columns)?;
    let first_person = match columns.header {
        Some(header) => header + 1,
        None => count_titles(&rows, warnings),
    };

    let mut people = Vec::new();
    for row in &rows[first_person..] {
        if name_columns.is_empty()
            && let Some(header) = columns.header
        {
            refuse_extra_cells(row, &rows[header])?;
        }
        if let Some(person) = read_person(row, &columns, warnings)? {
            people.push(ListedPerson { person, row });
        }
    }

    // A file with too many rows may not have been read to its end, so its people cannot be counted.
    if rows.len() > MAX_ROSTER_ROWS {
        refuse_too_many(rows.len())?;
    }
    refuse_too_many(people.len())?;
    if people.is_empty() {
        return Err(names_nobody(path));
    }

    tell_apart(&mut people, &columns.name);
    Ok(people.into_iter().map(|listed| listed.person).collect())
}

fn names_nobody(path: &Path) -> Diagnostic {
    let message = format!("`{}` names nobody", path.display());
    Diagnostic::error(Code::BadRoster, message)
        .hint("write one name a line, or a table with a column `Name`")
}

/// Refuses a row that goes on past the header, since a comma may have cut its name in two.
fn refuse_extra_cells(row: &RosterRow, header: &RosterRow) -> Result<()> {
    let mut extra_cells = row.cells.iter().skip(header.cells.len());
    if extra_cells.any(|cell| !cell.is_empty()) {
        let message = "this row has more cells than the header";
        return Err(Diagnostic::error(Code::BadRoster, message)
            .at(row.place.clone())
            .hint("put quotes round a name that holds a comma, or give `--name-column`"));
    }
    Ok(())
}

/// Returns the person in a row, or `None` for a sum, a repeated header or a row without a name.
fn read_person(row: &RosterRow, columns: &Columns, warnings: &Warnings) -> Result<Option<Person>> {
    if is_sum(row) {
        return Ok(None);
    }

    let name_cells = columns.name.iter().map(|&column| row.cell(column));
    let parts: Vec<&str> = name_cells.filter(|part| !part.is_empty()).collect();
    if parts.is_empty() {
        // A numbered row that waits for a name is nobody, and needs no warning.
        if row.cells.iter().any(|cell| is_wordy(cell)) {
            let message = format!("line {} has no name, and is left out", row.place.line());
            warnings.add(Diagnostic::warning(Code::RosterNoName, message).at(row.place.clone()));
        }
        return Ok(None);
    }

    // Each printed page of a long list may repeat the header.
    if columns.header.is_some() && parts.iter().all(|part| is_name_heading(part)) {
        return Ok(None);
    }

    let name = join_name(&parts);
    let mut person = Person::named(&name).map_err(|error| error.at(row.place.clone()))?;
    person.team = columns.team.and_then(|column| team_key(row.cell(column)));
    Ok(Some(person))
}

/// Returns whether a row starts with a word such as `Total`, with or without a number after it.
fn is_sum(row: &RosterRow) -> bool {
    let key = search_key(row.first_text());
    let word = key.trim_end_matches(|c: char| c.is_ascii_digit());
    SUM_WORDS.contains(&word)
}

/// Joins the parts of a name. A column `Name` beside another part may hold the whole name already.
fn join_name(parts: &[&str]) -> String {
    match *parts {
        [given, whole] if whole.starts_with(&format!("{given} ")) => whole.to_owned(),
        [whole, family] if whole.ends_with(&format!(" {family}")) => whole.to_owned(),
        _ => parts.join(" "),
    }
}

/// Returns a team's letters and digits in lower case, so that `Red`, `red.` and `RED` are one team,
/// and a dash is none.
fn team_key(cell: &str) -> Option<String> {
    let key: String = cell
        .nfkc()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect();
    if key.is_empty() {
        return None;
    }
    Some(key)
}
