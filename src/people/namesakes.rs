//! Tells apart the people of a roster who have the same name, as in `Anna Meier (Bern)`.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::Person;
use super::row::{RosterRow, is_wordy, width_of};

/// The most characters that a tag of words may have, such as a town.
const MAX_WORDY_TAG_LENGTH: usize = 30;

/// The most characters that any other tag may have. A year of birth may stand on a sheet, but a
/// mail address or a telephone number may not.
const MAX_OTHER_TAG_LENGTH: usize = 4;

/// A person, and the row that they were read from.
pub struct ListedPerson<'a> {
    /// The name and the team.
    pub person: Person,
    /// The row, whose other cells may tell namesakes apart.
    pub row: &'a RosterRow,
}

/// Adds a tag to each name that occurs twice or more: what a further column says, or else a number.
pub fn tell_apart(people: &mut [ListedPerson], name_columns: &[usize]) {
    for (name, namesakes) in group_by_name(people) {
        if namesakes.len() == 1 {
            continue;
        }

        let rows: Vec<&RosterRow> = namesakes.iter().map(|&index| people[index].row).collect();
        let tags = choose_tags(&rows, name_columns);
        for (index, tag) in namesakes.into_iter().zip(tags) {
            if !tag.is_empty() {
                people[index].person.name = Some(format!("{name} ({tag})"));
            }
        }
    }
}

/// Returns for each name the indices of the people who have it.
fn group_by_name(people: &[ListedPerson]) -> IndexMap<String, Vec<usize>> {
    let mut by_name = IndexMap::<String, Vec<usize>>::new();
    for (index, listed) in people.iter().enumerate() {
        let name = listed.person.name.clone().unwrap_or_default();
        by_name.entry(name).or_default().push(index);
    }
    by_name
}

/// Returns a different tag for each of the rows. One of the tags may be empty.
///
/// They come from the first column that can serve, but one with words goes before one without.
fn choose_tags(rows: &[&RosterRow], name_columns: &[usize]) -> Vec<String> {
    let usable_columns: Vec<Vec<&str>> = (0..width_of(rows.iter().copied()))
        .filter(|column| !name_columns.contains(column))
        .map(|column| rows.iter().map(|row| row.cell(column)).collect::<Vec<_>>())
        .filter(|cells| can_serve_as_tags(cells))
        .collect();
    let with_words = usable_columns
        .iter()
        .find(|cells| cells.iter().any(|cell| is_wordy(cell)));

    match with_words.or(usable_columns.first()) {
        Some(cells) => cells.iter().map(|&cell| cell.to_owned()).collect(),
        None => (1..=rows.len()).map(|number| number.to_string()).collect(),
    }
}

/// Returns whether the cells are all short enough to print, and all different.
fn can_serve_as_tags(cells: &[&str]) -> bool {
    cells.iter().all(|cell| is_short_enough(cell))
        && BTreeSet::from_iter(cells).len() == cells.len()
}

fn is_short_enough(cell: &str) -> bool {
    let max_length = if is_wordy(cell) {
        MAX_WORDY_TAG_LENGTH
    } else {
        MAX_OTHER_TAG_LENGTH
    };
    cell.chars().count() <= max_length
}
