//! Finds the columns of a sheet of results that hold the names.

use super::header::Header;
use super::headings::Content;
use super::target::TargetRound;
use crate::people::{ColumnKind, Row, SAMPLE_ROWS};

/// Returns the one or two columns of names, by their headings or else by whom they name.
pub fn find(header: &Header, target: &TargetRound) -> Option<Vec<usize>> {
    if let Some(parts) = headed_parts(header) {
        return Some(parts.to_vec());
    }

    let sample = &header.body[..header.body.len().min(SAMPLE_ROWS)];
    let headed = header.columns(|heading| matches!(heading.content, Some(Content::Names(_))));
    let all = header.columns(|_| true);
    let best = naming_most(&headed, sample, target).or_else(|| naming_most(&all, sample, target));
    match best {
        Some(column) => Some(with_neighbour(column, header, sample, target)),
        None => match headed.first() {
            Some(&column) => Some(vec![column]),
            None => numbers_of_people(header, sample, target).map(|column| vec![column]),
        },
    }
}

/// Returns the name that these columns of a row give together.
pub fn name_in(row: &Row, columns: &[usize]) -> String {
    let mut parts: Vec<&str> = columns.iter().map(|&column| row.text(column)).collect();
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

/// Returns the columns that are headed as given name and as family name.
fn headed_parts(header: &Header) -> Option<[usize; 2]> {
    let first_of = |kind: ColumnKind| {
        let mut headings = header.headings.iter();
        headings.position(|heading| heading.content == Some(Content::Names(kind)))
    };
    let given = first_of(ColumnKind::GivenName);
    let family = first_of(ColumnKind::FamilyName);
    let either = first_of(ColumnKind::Name);
    Some([given.or(either)?, family.or(either)?]).filter(|[given, family]| given != family)
}

/// Returns the first of those columns whose words name the most people, if any does.
fn naming_most(columns: &[usize], sample: &[Row], target: &TargetRound) -> Option<usize> {
    let counted = |&column: &usize| (count_named(&[column], sample, target), column);
    let counts = columns.iter().rev().map(counted);
    let (count, column) = counts.max_by_key(|(count, _)| *count)?;
    if count == 0 {
        return None;
    }
    Some(column)
}

/// Counts the rows in which all these columns have words, and together name somebody.
fn count_named(columns: &[usize], sample: &[Row], target: &TargetRound) -> usize {
    let is_named = |row: &&Row| {
        columns.iter().all(|&column| row.cell(column).is_wordy())
            && !target.people_called(&name_in(row, columns)).is_empty()
    };
    sample.iter().filter(is_named).count()
}

/// Joins a column with its neighbour, if that mostly holds the rest of the names.
///
/// The pair need not find more people than the column alone: `Anna`, `Huber` is not Anna Meier.
fn with_neighbour(
    column: usize,
    header: &Header,
    sample: &[Row],
    target: &TargetRound,
) -> Vec<usize> {
    let alone = count_named(&[column], sample, target);
    let mut pairs = (1..header.headings.len()).map(|right| vec![right - 1, right]);
    let completes = |pair: &Vec<usize>| {
        pair.contains(&column) && 2 * count_named(pair, sample, target) >= alone
    };
    pairs.find(completes).unwrap_or(vec![column])
}

/// Returns the first of just two columns, if it has the numbers that people without names go by.
fn numbers_of_people(header: &Header, sample: &[Row], target: &TargetRound) -> Option<usize> {
    let mut columns = header.columns(|_| true);
    columns.retain(|&column| sample.iter().any(|row| row.cell(column).is_filled()));
    let [first, _] = columns[..] else {
        return None;
    };

    let content = header.headings[first].content;
    let has_person = |row: &Row| target.person_called(row.text(first)).is_some();
    if !matches!(content, None | Some(Content::Aside)) || !sample.iter().any(has_person) {
        return None;
    }
    Some(first)
}
