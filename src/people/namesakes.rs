//! Tells apart the people of a roster who have the same name, as in `Anna Meier (Bern)`.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::cell::{Cell, Shape};
use super::entry::Entry;
use super::headings::ColumnKind;
use super::layout::Layout;
use super::verdict::Doubts;
use crate::diagnostic::{Code, Diagnostic, Result};

/// The most characters that a class, a town, a club or a team may have beside a name.
const MAX_GROUP_LENGTH: usize = 30;

/// The most characters that a year of birth has. A whole date is never printed.
const MAX_YEAR_LENGTH: usize = 4;

/// A warning names at most this many lines of namesakes.
const MAX_NAMED_LINES: usize = 6;

/// The columns that may be printed beside namesakes, the better first.
pub struct TagColumns(Vec<TagColumn>);

struct TagColumn {
    column: usize,
    /// The most characters that may be printed of it, or `None` if the user has asked for it.
    max_length: Option<usize>,
}

impl TagColumn {
    fn may_print(&self, cell: &Cell) -> bool {
        let is_harmless = |max| cell.text.chars().count() <= max && cell.shape != Shape::Mail;
        self.max_length.is_none_or(is_harmless)
    }

    /// Returns whether it has something else to print for each of the namesakes.
    fn tells_apart(&self, namesakes: &[&Entry]) -> bool {
        let mut cells = namesakes.iter().map(|entry| entry.row.cell(self.column));
        let texts: BTreeSet<String> = cells
            .clone()
            .map(|cell| tag_in(cell).to_lowercase())
            .collect();
        texts.len() == namesakes.len() && cells.all(|cell| self.may_print(cell))
    }
}

fn tag_in(cell: &Cell) -> &str {
    if cell.is_filled() { &cell.text } else { "" }
}

/// The names to print, and the columns that tell some of them apart.
pub struct DistinctNames {
    /// A name for each person.
    pub names: Vec<String>,
    /// The columns that are printed beside some name.
    pub columns: BTreeSet<usize>,
}

impl TagColumns {
    /// Returns the `wanted` column, or else those whose heading shows that they give nothing away.
    pub fn find(layout: &Layout, wanted: Option<&str>) -> Result<Self> {
        if let Some(wanted) = wanted {
            let column = layout.wanted_column("--tell-apart", wanted)?;
            let max_length = None;
            return Ok(Self(vec![TagColumn { column, max_length }]));
        }

        let mut columns = Vec::new();
        for (kind, max_length) in [
            (ColumnKind::Group, Some(MAX_GROUP_LENGTH)),
            (ColumnKind::Team, Some(MAX_GROUP_LENGTH)),
            (ColumnKind::BirthYear, Some(MAX_YEAR_LENGTH)),
        ] {
            columns.extend(
                layout
                    .columns_of(kind)
                    .map(|column| TagColumn { column, max_length }),
            );
        }
        Ok(Self(columns))
    }

    /// Returns whether a column says that two entries are different people.
    pub fn differ(&self, one: &Entry, other: &Entry) -> bool {
        self.0.iter().any(|tag| {
            let is_filled = |entry: &&Entry| entry.row.cell(tag.column).is_filled();
            [one, other].iter().all(is_filled) && tag.tells_apart(&[one, other])
        })
    }

    /// Adds a tag to each name that occurs twice or more: what a column says, or else a number.
    pub fn tell_apart(&self, people: &[&Entry], doubts: &mut Doubts) -> DistinctNames {
        let mut by_name = IndexMap::<String, Vec<usize>>::new();
        for (index, entry) in people.iter().enumerate() {
            by_name
                .entry(entry.name.to_lowercase())
                .or_default()
                .push(index);
        }

        let mut names: Vec<String> = people.iter().map(|entry| entry.name.clone()).collect();
        let mut columns = BTreeSet::new();
        for (key, indices) in by_name.iter().filter(|(_, indices)| indices.len() > 1) {
            let namesakes: Vec<&Entry> = indices.iter().map(|&index| people[index]).collect();
            let is_taken = |tag: &String| by_name.contains_key(&format!("{key} ({tag})"));

            let tags: Vec<String> = match self.0.iter().find(|tag| tag.tells_apart(&namesakes)) {
                Some(tag) => {
                    columns.insert(tag.column);
                    let cells = namesakes.iter().map(|entry| entry.row.cell(tag.column));
                    cells.map(|cell| tag_in(cell).to_owned()).collect()
                }
                None => {
                    warn_of_numbers(&namesakes, doubts);
                    let numbers = (1_usize..).map(|number| number.to_string());
                    numbers
                        .filter(|tag| !is_taken(tag))
                        .take(indices.len())
                        .collect()
                }
            };
            for (&index, tag) in indices.iter().zip(tags).filter(|(_, tag)| !tag.is_empty()) {
                names[index] += &format!(" ({tag})");
            }
        }
        DistinctNames { names, columns }
    }
}

fn warn_of_numbers(namesakes: &[&Entry], doubts: &mut Doubts) {
    let named = namesakes.iter().take(MAX_NAMED_LINES);
    let mut lines: Vec<String> = named.map(|entry| entry.row.line.to_string()).collect();
    if namesakes.len() > MAX_NAMED_LINES {
        lines.push("…".to_owned());
    }

    let second = namesakes[1];
    let message = format!(
        "lines {} have the name `{}`, and are told apart by numbers",
        lines.join(", "),
        second.name
    );
    let warning = Diagnostic::warning(Code::RosterNamesakes, message)
        .hint("`--tell-apart COLUMN` prints a column beside them, if it differs for each")
        .hint("if they are one person, delete a line");
    doubts.add(warning, second.row.line, &second.text);
}
