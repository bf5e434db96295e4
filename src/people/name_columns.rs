//! Finds the columns of a roster that hold the names.

use super::cell::Cell;
use super::features::is_whole_name;
use super::headings::{ColumnKind, Heading};
use super::layout::Layout;
use super::markers::Marker;
use super::quoted;
use super::table::{Row, SAMPLE_ROWS, width_of};
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};

/// A hint offers at most this many columns to choose from.
const MAX_OFFERED_COLUMNS: usize = 4;

const OTHER_FORMS: &str = "`--name-column` also takes a header, \
                           or two columns for given and family name: `--name-column 2,1`";

/// Returns the columns that hold the parts of a name, in the order in which they are joined.
///
/// `wanted` is what `--name-column` says. If it is empty, the header decides, and else the contents.
pub fn find(layout: &Layout, wanted: &[String], warnings: &Warnings) -> Result<Vec<usize>> {
    if !wanted.is_empty() {
        let column_of = |wanted: &String| layout.wanted_column("--name-column", wanted);
        return wanted.iter().map(column_of).collect();
    }

    let mut choice = by_header(layout)?;
    if choice.columns.is_empty() {
        choice = by_content(layout)?;
    }
    if let Some(&rival) = choice.rivals.first() {
        warnings.add(choice.doubt(layout, rival));
    }
    Ok(choice.columns)
}

/// The columns that are taken for the names, and others that could be them.
struct Choice {
    columns: Vec<usize>,
    rivals: Vec<usize>,
}

impl Choice {
    fn doubt(&self, layout: &Layout, rival: usize) -> Diagnostic {
        let labels: Vec<String> = self.columns.iter().map(|&at| layout.label(at)).collect();
        let message = format!(
            "the names are taken from column `{}`, and not from `{}`",
            labels.join("` and `"),
            layout.label(rival)
        );
        let numbers: Vec<String> = self.columns.iter().map(|at| (at + 1).to_string()).collect();
        let hint = format!("`--name-column {}` settles it", numbers.join(","));

        let place = layout.header_row().map(|row| layout.table.place(row));
        Diagnostic::warning(Code::RosterColumn, message)
            .at(place)
            .hint(hint)
            .hint(OTHER_FORMS)
    }
}

/// A column that is headed as names.
type Headed<'a> = (usize, &'a Heading);

/// Chooses among the columns that are headed as names. The choice is empty if there are none.
fn by_header(layout: &Layout) -> Result<Choice> {
    let headed: Vec<Headed> = layout
        .headings()
        .filter(|&(column, heading)| could_hold_names(layout, column, heading))
        .collect();

    // A school's export may have logins under `name`, and the family names under `longName`.
    let holds_logins = |&(column, _): &Headed| layout.sample(column).is_mostly(is_login);
    let (mut logins, mut headed): (Vec<Headed>, Vec<Headed>) =
        headed.into_iter().partition(holds_logins);
    if headed.is_empty() {
        std::mem::swap(&mut headed, &mut logins);
    }
    let lacks_its_name = logins.iter().any(|(_, heading)| heading.is_exact());
    let is_first_choice = |(_, heading): &&Headed| heading.is_exact() || lacks_its_name;

    let first_choice: Vec<Headed> = headed.iter().filter(is_first_choice).copied().collect();
    let mut columns = parts_of_name(layout, &first_choice)?;
    if columns.is_empty() {
        columns = parts_of_name(layout, &headed)?;
        refuse_parts_of_two_people(layout, &columns)?;
    }

    // Given and family name leave no doubt, whoever else is named in the row.
    let mut rivals = Vec::new();
    if columns.len() == 1 {
        let others = headed
            .iter()
            .filter(|(_, heading)| heading.kind.is_name_word());
        rivals.extend(
            others
                .map(|(column, _)| *column)
                .filter(|at| *at != columns[0]),
        );
    }
    if lacks_its_name {
        rivals.extend(logins.iter().map(|(column, _)| *column));
    }
    Ok(Choice { columns, rivals })
}

fn could_hold_names(layout: &Layout, column: usize, heading: &Heading) -> bool {
    if !heading.kind.holds_names() {
        return false;
    }
    if heading.is_exact() && heading.kind.is_name_word() {
        // A form has a column `Name` for those who have logged in, and may leave it empty.
        return layout.body.iter().any(|row| row.cell(column).is_filled());
    }
    let is_only_column = layout
        .header_row()
        .is_some_and(|row| !row.has_several_cells());
    is_only_column || layout.sample(column).is_mostly(could_be_name)
}

/// Returns whether a cell is one word that is made up, as `TanneIda`, `i.tanner` and `ida07` are.
fn is_login(cell: &Cell) -> bool {
    let text = &cell.text;
    let pairs = text.chars().zip(text.chars().skip(1));
    let mut joints = pairs.filter(|(before, _)| before.is_lowercase());
    let has_joint = joints.any(|(_, c)| c.is_uppercase() || c.is_ascii_digit() || "._".contains(c));
    has_joint && !text.contains(' ')
}

/// Returns the columns that make up a name, of those that are headed as one or as a part of one.
fn parts_of_name(layout: &Layout, headed: &[Headed]) -> Result<Vec<usize>> {
    let given = only_column(ColumnKind::GivenName, layout, headed)?;
    let family = only_column(ColumnKind::FamilyName, layout, headed)?;
    if let (Some(given), Some(family)) = (given, family) {
        return Ok(vec![given, family]);
    }

    let name = only_column(ColumnKind::Name, layout, headed)?;
    let parts: Vec<usize> = [given, name, family].into_iter().flatten().collect();
    if !parts.is_empty() {
        return Ok(parts);
    }

    let person = only_column(ColumnKind::Person, layout, headed)?;
    Ok(Vec::from_iter(person))
}

/// Returns the column of a kind if there is one, and an error if there are several.
fn only_column(kind: ColumnKind, layout: &Layout, headed: &[Headed]) -> Result<Option<usize>> {
    let of_kind = headed.iter().filter(|(_, heading)| heading.kind == kind);
    let columns: Vec<usize> = of_kind.map(|(column, _)| *column).collect();
    if columns.len() > 1 {
        return Err(several_headed(layout, &columns));
    }
    Ok(columns.first().copied())
}

/// Refuses to join `First name of the child` and `Name of a parent`.
fn refuse_parts_of_two_people(layout: &Layout, columns: &[usize]) -> Result<()> {
    let other_words = |column| layout.heading(column).map(|heading| &heading.other_words);
    match *columns {
        [given, family] if other_words(given) != other_words(family) => {
            Err(several_headed(layout, columns))
        }
        _ => Ok(()),
    }
}

fn several_headed(layout: &Layout, columns: &[usize]) -> Diagnostic {
    ask_for_column("several columns are headed as names", layout, columns)
}

/// Chooses the column that looks most like names, where no header says which it is.
///
/// Of several, only the first can be taken, so that a remark is never printed for a name.
fn by_content(layout: &Layout) -> Result<Choice> {
    let width = width_of(layout.body);
    let top = layout.body.iter().take(SAMPLE_ROWS);
    let named_rows: Vec<&Row> = top
        .filter(|row| row.cells.iter().any(could_be_name))
        .collect();
    let candidates: Vec<usize> = (0..width)
        .filter(|&column| !is_headed_as_other(layout, column))
        .filter(|&column| width == 1 || is_half_names(&named_rows, column))
        .collect();

    let Some((&first, rivals)) = candidates.split_first() else {
        let all: Vec<usize> = (0..width).collect();
        return Err(ask_for_column(
            "no column seems to hold names",
            layout,
            &all,
        ));
    };
    if !rivals
        .iter()
        .all(|&rival| is_likelier(layout, first, rival))
    {
        let message = "no header says which column holds the names";
        return Err(ask_for_column(message, layout, &candidates));
    }
    Ok(Choice {
        columns: vec![first],
        rivals: rivals.to_vec(),
    })
}

fn is_headed_as_other(layout: &Layout, column: usize) -> bool {
    let heading = layout.heading(column);
    heading.is_some_and(|heading| !heading.kind.holds_names() && heading.is_literal())
}

fn is_half_names(rows: &[&Row], column: usize) -> bool {
    let names = rows.iter().filter(|row| could_be_name(row.cell(column)));
    !rows.is_empty() && 2 * names.count() >= rows.len()
}

fn could_be_name(cell: &Cell) -> bool {
    let is_marked_name = || Marker::split(&cell.text).is_some_and(|(_, name)| !name.is_empty());
    (cell.is_wordy() || is_marked_name()) && cell.answer().is_none()
}

/// Returns whether a column is more like names than a rival: its cells differ from each other where
/// the rival's repeat, or they are whole names where the rival's are not.
fn is_likelier(layout: &Layout, column: usize, rival: usize) -> bool {
    let sample = layout.sample(column);
    let rival = layout.sample(rival);
    let is_whole = |cell: &Cell| is_whole_name(&cell.text);
    let has_whole_names = sample.is_mostly(is_whole) && !rival.is_mostly(is_whole);
    sample.count() > 1 && !sample.is_repetitive() && (rival.is_repetitive() || has_whole_names)
}

/// Makes an error that offers `--name-column` for some `columns`, each with a cell from its top.
fn ask_for_column(message: &str, layout: &Layout, columns: &[usize]) -> Diagnostic {
    let rows = &layout.table.rows;
    let first_of_several_cells = rows.iter().find(|row| row.has_several_cells());
    let top_row = layout
        .header_row()
        .or(first_of_several_cells)
        .unwrap_or(&rows[0]);

    let mut choices = Vec::new();
    for &column in columns.iter().take(MAX_OFFERED_COLUMNS) {
        let number = column + 1;
        let text = quoted(top_row.text(column));
        choices.push(format!("`--name-column {number}` for `{text}`"));
    }

    let error = Diagnostic::error(Code::BadRoster, message).at(layout.table.place(top_row));
    let error = error
        .hint(format!("write {}", choices.join(", or ")))
        .hint(OTHER_FORMS);
    if rows.len() == 1 {
        return error.hint("if these are several people, write one name a line");
    }
    error
}
