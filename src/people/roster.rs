//! Reads the people out of a roster, and accounts for every other line of it.

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::attendance::Attendance;
use super::duplicates::leave_out_duplicates;
use super::entry::Entry;
use super::file::RosterFile;
use super::headings::ColumnKind;
use super::judge::{Judged, judge};
use super::layout::Layout;
use super::namesakes::TagColumns;
use super::request::RosterRequest;
use super::table::{Row, Table};
use super::verdict::{Doubts, Reason};
use super::{Person, name_columns, quoted, refuse_long_name, refuse_too_many};
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};

/// What was read from a roster. It serialises as the JSON of `spielheft roster`.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Roster {
    /// The file as the user knows it, with the tab of a workbook that has several.
    #[serde(rename = "file")]
    pub(crate) title: String,
    /// Those who play, in the file's order. There is always at least one.
    pub(crate) people: Vec<ListedPerson>,
    /// The columns that the names come from, by heading or else by number.
    pub(crate) columns: Vec<String>,
    /// The columns that are printed beside namesakes.
    pub(crate) told_apart_by: Vec<String>,
    /// The name of a text's encoding. A workbook has none.
    pub(crate) encoding: Option<&'static str>,
    /// Every other line that has something on it.
    pub(crate) left_out: Vec<LeftOutLine>,
}

/// Somebody who plays, as a roster has them.
#[derive(Debug, Serialize)]
pub struct ListedPerson {
    /// The name to print.
    pub name: String,
    /// The team, as it is written.
    pub team: Option<String>,
    /// The line of the file, from 1.
    pub line: usize,
}

/// A line of a roster that is nobody who plays.
#[derive(Debug, Serialize)]
pub struct LeftOutLine {
    /// The line of the file, from 1.
    pub line: usize,
    /// Its start. Of a person, it is the name and no other cell.
    pub text: String,
    /// Why it is left out.
    pub why: Reason,
}

impl Roster {
    /// Returns the names of those who play, as they are printed.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.people.iter().map(|person| person.name.as_str())
    }

    /// Reads a roster, and warns of each guess that could be wrong.
    pub(crate) fn read(request: &RosterRequest, warnings: &Warnings) -> Result<Self> {
        let file = RosterFile::read(request, warnings)?;
        let mut doubts = Doubts::new(&file.table, warnings);
        let roster = read_table(&file.table, request, &mut doubts, warnings);
        doubts.finish();

        // A wrong encoding may be the cause of an error, so its warning comes in any case.
        let people = roster.iter().flat_map(|roster| &roster.people);
        file.warn_of_encoding(people.map(|person| (person.line, &*person.name)), warnings);
        roster
    }

    /// Returns the note that says how many people were read, and from which columns.
    pub(crate) fn summary(&self) -> Diagnostic {
        let count = self.people.len();
        let people = if count == 1 { "person" } else { "people" };
        let columns = if self.columns.len() == 1 {
            "column"
        } else {
            "columns"
        };
        let labels = self.columns.join("` and `");
        let mut message = format!(
            "read {count} {people} from `{}`, {columns} `{labels}`",
            self.title
        );

        if !self.told_apart_by.is_empty() {
            message += &format!(
                "; namesakes are told apart by `{}`",
                self.told_apart_by.join("` or `")
            );
        }
        Diagnostic::note(Code::RosterRead, message)
    }

    /// Returns those who play.
    pub(crate) fn into_people(self) -> Vec<Person> {
        let person_of = |listed: ListedPerson| Person {
            name: Some(listed.name),
            team: listed.team.as_deref().and_then(team_key),
        };
        self.people.into_iter().map(person_of).collect()
    }
}

fn read_table(
    table: &Table,
    request: &RosterRequest,
    doubts: &mut Doubts,
    warnings: &Warnings,
) -> Result<Roster> {
    let layout = Layout::find(table, request.name_columns);
    if layout.body.is_empty() {
        return Err(names_nobody(table));
    }
    let name_columns = name_columns::find(&layout, request.name_columns, warnings)?;
    let tag_columns = TagColumns::find(&layout, request.tell_apart)?;
    let team_column = layout.columns_of(ColumnKind::Team).next();

    let mut judged = judge(&layout, &name_columns);
    for Judged { entry, .. } in judged.iter().filter(|judged| judged.is_person()) {
        let place = || table.place_of(entry.row.line, &entry.text);
        refuse_long_name(&entry.name).map_err(|error| error.at(place()))?;
        if request.name_columns.is_empty() {
            refuse_extra_cells(entry.row, &layout)?;
        }
    }
    for line in &judged {
        line.warn(doubts);
    }

    // A later answer replaces an earlier one, so duplicates go before those who stay away.
    let rows: Vec<&Row> = people_in(&judged).iter().map(|entry| entry.row).collect();
    let attendance = Attendance::find(&layout, &rows, &name_columns, request.attendance, warnings)?;
    let attendance_columns = attendance.iter().map(|found| found.column);
    let answer_columns: Vec<usize> = team_column.into_iter().chain(attendance_columns).collect();
    leave_out_duplicates(&mut judged, &tag_columns, &answer_columns, doubts);
    for column in &attendance {
        column.leave_out_absent(&mut judged, &layout, doubts);
    }

    let people = people_in(&judged);
    refuse_too_many(people.len())?;
    if people.is_empty() {
        return Err(names_nobody(table));
    }
    let distinct = tag_columns.tell_apart(&people, doubts);

    let mut listed = Vec::new();
    for (entry, name) in people.iter().zip(distinct.names) {
        let team = team_column.map(|column| entry.row.text(column));
        listed.push(ListedPerson {
            name,
            team: team.filter(|team| team_key(team).is_some()).map(quoted),
            line: entry.row.line,
        });
    }
    Ok(Roster {
        title: table.title.clone(),
        people: listed,
        columns: labels(&layout, &name_columns),
        told_apart_by: labels(&layout, &distinct.columns),
        encoding: table.encoding,
        left_out: left_out_lines(table, &judged),
    })
}

fn labels<'a>(layout: &Layout, columns: impl IntoIterator<Item = &'a usize>) -> Vec<String> {
    let columns = columns.into_iter();
    columns.map(|&column| layout.label(column)).collect()
}

fn people_in<'a>(judged: &'a [Judged<'a>]) -> Vec<&'a Entry<'a>> {
    let people = judged.iter().filter(|judged| judged.is_person());
    people.map(|judged| &judged.entry).collect()
}

fn left_out_lines(table: &Table, judged: &[Judged]) -> Vec<LeftOutLine> {
    let mut lines = Vec::new();
    for comment in &table.comments {
        lines.push(LeftOutLine {
            line: comment.line,
            text: comment.quote.clone(),
            why: Reason::Comment,
        });
    }
    for line in judged {
        if let Some(why) = line.verdict.reason() {
            lines.push(LeftOutLine {
                line: line.entry.row.line,
                text: quoted(line.quote()),
                why,
            });
        }
    }
    lines.sort_by_key(|left_out| left_out.line);
    lines
}

fn names_nobody(table: &Table) -> Diagnostic {
    let message = format!("`{}` names nobody", table.title);
    Diagnostic::error(Code::BadRoster, message)
        .hint("write one name a line, or a table with a column `Name`")
}

/// Refuses a row of a text that goes on past the header, since a comma may have cut its name in two.
fn refuse_extra_cells(row: &Row, layout: &Layout) -> Result<()> {
    let is_text = layout.table.encoding.is_some();
    let heads_names = layout.header.is_some_and(|header| header.heads_names);
    let Some(header) = layout.header_row().filter(|_| is_text && heads_names) else {
        return Ok(());
    };

    if row.filled().any(|(column, _)| column >= header.cells.len()) {
        let message = "this row has more cells than the header";
        return Err(Diagnostic::error(Code::BadRoster, message)
            .at(layout.table.place(row))
            .hint("put quotes round a name that holds a comma, or give `--name-column`"));
    }
    Ok(())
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
