//! Reads the people out of a list of names or a spreadsheet's export.

use std::collections::BTreeSet;
use std::path::Path;

use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;

use super::columns::{Columns, is_header, is_wordy};
use super::grid::{self, RosterRow};
use super::{MAX_PEOPLE, Person, refuse_too_many};
use crate::catalogue::search_key;
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};

/// What a spreadsheet has under its last person.
const SUMS: [&str; 6] = ["total", "totale", "summe", "gesamt", "anzahl", "sum"];

/// Words that make a title of a first line, as [`search_key`] spells them.
const TITLES: [&str; 9] = [
    "liste",
    "spielabend",
    "anmeldung",
    "turnier",
    "soiree",
    "tournoi",
    "elenco",
    "serata",
    "gamenight",
];

/// `name_columns` is what `--name-column` says.
pub fn read_roster(
    path: &Path,
    name_columns: &[String],
    warnings: &Warnings,
) -> Result<Vec<Person>> {
    let nobody = || {
        Diagnostic::error(
            Code::BadRoster,
            format!("`{}` names nobody", path.display()),
        )
        .hint("write one name a line, or a table with a column `Name`")
    };
    let rows = grid::read(path)?;
    if rows.is_empty() {
        return Err(nobody());
    }
    let columns = Columns::find(&rows, name_columns)?;
    let first = columns
        .header
        .map_or_else(|| titles(&rows, warnings), |header| header + 1);
    let mut entries = Vec::new();
    for row in &rows[first..] {
        let header = columns
            .header
            .map(|header| &rows[header])
            .filter(|_| name_columns.is_empty());
        if header.is_some_and(|header| {
            row.cells
                .iter()
                .skip(header.cells.len())
                .any(|cell| !cell.is_empty())
        }) {
            return Err(Diagnostic::error(
                Code::BadRoster,
                "this row has more cells than the header",
            )
            .at(row.place.clone())
            .hint("put quotes round a name that holds a comma, or give `--name-column`"));
        }
        entries.extend(person(row, &columns, warnings)?.map(|person| (person, row)));
    }
    refuse_too_many(if rows.len() > 2 * MAX_PEOPLE {
        rows.len()
    } else {
        entries.len()
    })?;
    if entries.is_empty() {
        return Err(nobody());
    }
    tell_apart(&mut entries, &columns);
    Ok(entries.into_iter().map(|(person, _)| person).collect())
}

/// How many rows stand over the first name, in a file without a header.
fn titles(rows: &[RosterRow], warnings: &Warnings) -> usize {
    let is_title = |row: &&RosterRow| {
        let text = row
            .cells
            .iter()
            .find(|cell| !cell.is_empty())
            .map_or("", String::as_str);
        let has_year = text
            .split(|c: char| !c.is_ascii_digit())
            .any(|digits| digits.len() == 4);
        let key = search_key(text);
        row.filled() == 1
            && (has_year || text.ends_with(':') || TITLES.iter().any(|word| key.contains(word)))
    };
    let count = rows.iter().take_while(is_title).count();
    let is_set_off = |count: usize| rows.get(count).is_some_and(|row| row.follows_gap);
    let warn = |row: &RosterRow, taken_for: &str| {
        let warning = Diagnostic::warning(
            Code::RosterTitle,
            format!("this line is taken for {taken_for}"),
        );
        warnings.add(
            warning
                .at(row.place.clone())
                .hint("a line `Name` over the first name settles it"),
        );
    };
    match count {
        // Where all look like titles, none is.
        _ if count == rows.len() => return 0,
        0 if is_set_off(1) && !rows[2..].iter().any(|row| row.follows_gap) => {
            warn(&rows[0], "a name")
        }
        1.. if !is_set_off(count) => warn(&rows[count - 1], "a title"),
        _ => {}
    }
    count
}

/// `None` for a row that is no person.
fn person(row: &RosterRow, columns: &Columns, warnings: &Warnings) -> Result<Option<Person>> {
    let mut parts: Vec<&str> = columns
        .name
        .iter()
        .map(|column| row.cell(*column))
        .collect();
    parts.retain(|part| !part.is_empty());
    let is_sum = |cell: &String| {
        SUMS.contains(&search_key(cell).trim_end_matches(|c: char| c.is_ascii_digit()))
    };
    if row
        .cells
        .iter()
        .find(|cell| !cell.is_empty())
        .is_some_and(is_sum)
    {
        return Ok(None);
    }
    if parts.is_empty() {
        // A numbered row that waits for a name is nobody.
        if row.cells.iter().any(|cell| is_wordy(cell)) {
            let message = format!("line {} has no name, and is left out", row.place.line());
            warnings.add(Diagnostic::warning(Code::RosterNoName, message).at(row.place.clone()));
        }
        return Ok(None);
    }
    // Each printed page of a long list may repeat the header.
    if columns.header.is_some() && parts.iter().all(|part| is_header(part)) {
        return Ok(None);
    }
    // `Name` beside another part may hold the whole name.
    let name = match parts[..] {
        [given, whole] if whole.starts_with(&format!("{given} ")) => whole.to_owned(),
        [whole, family] if whole.ends_with(&format!(" {family}")) => whole.to_owned(),
        _ => parts.join(" "),
    };
    let person = Person::named(&name).map_err(|error| error.at(row.place.clone()))?;
    // `Red`, `red.` and `RED` are one team, and a dash is none.
    let team = columns
        .team
        .map_or("", |column| row.cell(column))
        .nfkc()
        .filter(|c| c.is_alphanumeric());
    let team: String = team.flat_map(char::to_lowercase).collect();
    Ok(Some(Person {
        team: (!team.is_empty()).then_some(team),
        ..person
    }))
}

/// Gives namesakes what a further column says of each, or else a number.
fn tell_apart(entries: &mut [(Person, &RosterRow)], columns: &Columns) {
    let mut by_name = IndexMap::<String, Vec<usize>>::new();
    for (at, (person, _)) in entries.iter().enumerate() {
        by_name
            .entry(person.name.clone().unwrap_or_default())
            .or_default()
            .push(at);
    }
    for (name, namesakes) in by_name
        .into_iter()
        .filter(|(_, namesakes)| namesakes.len() > 1)
    {
        let width = namesakes
            .iter()
            .map(|at| entries[*at].1.cells.len())
            .max()
            .unwrap_or(0);
        let others = (0..width).filter(|column| !columns.name.contains(column));
        let cells = others
            .map(|column| Vec::from_iter(namesakes.iter().map(|at| entries[*at].1.cell(column))));
        // A town or a year of birth may stand on a sheet; an address or a telephone number may not.
        let is_tag = |cell: &&str| cell.chars().count() <= if is_wordy(cell) { 30 } else { 4 };
        let telling = cells.filter(|cells| {
            cells.iter().all(is_tag) && BTreeSet::from_iter(cells).len() == cells.len()
        });
        let tags: Vec<String> =
            match telling.min_by_key(|cells| !cells.iter().any(|cell| is_wordy(cell))) {
                Some(cells) => cells.into_iter().map(str::to_owned).collect(),
                None => (1..=namesakes.len())
                    .map(|number| number.to_string())
                    .collect(),
            };
        for (at, tag) in namesakes
            .into_iter()
            .zip(tags)
            .filter(|(_, tag)| !tag.is_empty())
        {
            entries[at].0.name = Some(format!("{name} ({tag})"));
        }
    }
}
