//! Finds the column that says who comes, and reads it.

use std::collections::BTreeSet;

use super::answers::Answer;
use super::cell::Cell;
use super::headings::ColumnKind;
use super::judge::Judged;
use super::layout::Layout;
use super::table::{Row, width_of};
use super::verdict::{Doubts, Reason, Verdict};
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};

/// The value of `--attendance` that lets everybody play.
const NO_COLUMN: &str = "none";

/// A heading such as `Will you attend?` has at most so many other words. A longer one may ask who
/// comes to dinner, or by car.
const MAX_OTHER_WORDS: usize = 2;

/// A warning names at most this many columns.
const MAX_NAMED_COLUMNS: usize = 4;

/// Whether somebody comes.
#[derive(Clone, Copy, PartialEq)]
enum Presence {
    /// They come, or nothing says otherwise.
    Comes,
    /// They do not come.
    StaysAway,
    /// Their answer is missing, or is neither yes nor no.
    Unclear,
}

/// What a column of attendance asks.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    /// It asks who comes, and has both answers.
    WhoComes,
    /// It asks who comes, and only those who do are ticked.
    WhoIsTicked,
    /// It asks who comes, and only those who do not have answered.
    WhoSaidNo,
    /// It asks who stays away.
    WhoStaysAway,
    /// It asks something else, but has remarks such as `excused`.
    Other,
}

/// A column that says who comes.
pub struct Attendance {
    /// Its index, from 0.
    pub column: usize,
    question: Question,
}

impl Attendance {
    /// Returns the `wanted` column, or else those that say who of these `people` comes: the only one
    /// that is headed so, and the only one with remarks such as `excused`.
    pub fn find(
        layout: &Layout,
        people: &[&Row],
        name_columns: &[usize],
        wanted: Option<&str>,
        warnings: &Warnings,
    ) -> Result<Vec<Self>> {
        match wanted {
            Some(NO_COLUMN) => return Ok(Vec::new()),
            Some(wanted) => {
                let column = layout.wanted_column("--attendance", wanted)?;
                return Ok(vec![Self::asked_in(column, layout, people)]);
            }
            None => {}
        }

        let columns = (0..width_of(layout.body)).filter(|column| !name_columns.contains(column));
        let mut headed = Vec::new();
        let mut remarked = Vec::new();
        let mut unknown = Vec::new();
        for column in columns {
            if is_headed_as_attendance(layout, column) {
                headed.push(column);
            } else if has_remarks_of_absence(people, column) {
                remarked.push(column);
            } else if is_unknown_question(layout, people, column) {
                unknown.push(column);
            }
        }

        if headed.len() > 1 || remarked.len() > 1 || (headed.is_empty() && remarked.is_empty()) {
            warn_of_unread(layout, &[headed, remarked, unknown].concat(), warnings);
            return Ok(Vec::new());
        }

        let mut found = Vec::new();
        found.extend(
            headed
                .iter()
                .map(|&column| Self::asked_in(column, layout, people)),
        );
        found.extend(remarked.iter().map(|&column| Self {
            column,
            question: Question::Other,
        }));

        // Where nobody would come, the column is still to be filled in.
        found.retain(|found| people.iter().any(|row| found.of(row) == Presence::Comes));
        Ok(found)
    }

    /// Leaves out those who stay away, and warns of them and of those who have not answered.
    pub fn leave_out_absent(&self, judged: &mut [Judged], layout: &Layout, doubts: &mut Doubts) {
        let label = layout.label(self.column);
        for person in judged.iter_mut().filter(|judged| judged.is_person()) {
            let line = person.entry.row.line;
            let message = match self.of(person.entry.row) {
                Presence::Comes => continue,
                Presence::Unclear => {
                    format!("line {line} plays, though column `{label}` says neither yes nor no")
                }
                Presence::StaysAway => {
                    person.verdict = Verdict::LeftOut(Reason::Absent);
                    format!("line {line} is left out, since by column `{label}` they do not come")
                }
            };
            let warning = Diagnostic::warning(Code::RosterAbsent, message)
                .hint(format!("`--attendance {NO_COLUMN}` lets everybody play"));
            doubts.add(warning, line, &person.entry.text);
        }
    }

    /// Returns whether the person in a row comes.
    fn of(&self, row: &Row) -> Presence {
        let cell = row.cell(self.column);
        match (self.question, cell.answer()) {
            (_, Some(Answer::Absent)) => Presence::StaysAway,
            (_, Some(Answer::Present)) | (Question::Other, _) => Presence::Comes,
            (Question::WhoStaysAway, Some(Answer::Yes)) => Presence::StaysAway,
            (Question::WhoStaysAway, Some(Answer::No)) | (_, Some(Answer::Yes)) => Presence::Comes,
            (_, Some(Answer::No)) => Presence::StaysAway,
            (Question::WhoStaysAway | Question::WhoSaidNo, None) if is_blank(cell) => {
                Presence::Comes
            }
            (Question::WhoIsTicked, None) if is_blank(cell) => Presence::StaysAway,
            (_, None) => Presence::Unclear,
        }
    }

    /// Takes a column for one that asks who comes, or who stays away if its heading says so.
    fn asked_in(column: usize, layout: &Layout, people: &[&Row]) -> Self {
        let kind = layout.heading(column).map(|heading| heading.kind);
        let answers: Vec<Answer> = people
            .iter()
            .filter_map(|row| row.cell(column).answer())
            .collect();
        let is_yes = |answer: &Answer| matches!(answer, Answer::Yes | Answer::Present);

        let question = if kind == Some(ColumnKind::Absence) {
            Question::WhoStaysAway
        } else if answers.iter().all(is_yes) {
            Question::WhoIsTicked
        } else if answers.iter().any(is_yes) {
            Question::WhoComes
        } else {
            Question::WhoSaidNo
        };
        Self { column, question }
    }
}

/// Returns whether a cell has nothing, or only a dash. A question mark says something.
fn is_blank(cell: &Cell) -> bool {
    !cell.is_filled() && !cell.text.contains('?')
}

fn is_headed_as_attendance(layout: &Layout, column: usize) -> bool {
    let Some(heading) = layout.heading(column) else {
        return false;
    };
    let sample = layout.sample(column);
    let is_answer = |cell: &Cell| cell.answer().is_some();
    let has_some_answers =
        sample.is_mostly(Cell::is_wordy) && !sample.is_all(|cell| !is_answer(cell));
    let has_reasons = heading.kind == ColumnKind::Absence && sample.is_mostly(Cell::is_wordy);
    matches!(heading.kind, ColumnKind::Presence | ColumnKind::Absence)
        && heading.other_words.len() <= MAX_OTHER_WORDS
        && (sample.is_mostly(is_answer)
            || (heading.is_exact() && (has_some_answers || has_reasons)))
}

fn has_remarks_of_absence(people: &[&Row], column: usize) -> bool {
    let cells = people.iter().map(|row| row.cell(column));
    let remarks: BTreeSet<&str> = cells
        .filter(|cell| cell.is_wordy())
        .map(|cell| cell.text.as_str())
        .collect();
    remarks
        .into_iter()
        .any(|remark| Answer::of(remark) == Some(Answer::Absent))
}

/// Returns whether a column has yes and no, under a heading that does not say to what.
fn is_unknown_question(layout: &Layout, people: &[&Row], column: usize) -> bool {
    let answer = |cell: &Cell| cell.answer().filter(|_| cell.text.parse::<u8>().is_err());
    let is_known = layout
        .heading(column)
        .is_some_and(|heading| heading.is_exact());
    !is_known
        && layout
            .sample(column)
            .is_mostly(|cell| answer(cell).is_some())
        && people
            .iter()
            .any(|row| answer(row.cell(column)) == Some(Answer::No))
}

fn warn_of_unread(layout: &Layout, columns: &[usize], warnings: &Warnings) {
    let Some(first) = columns.first() else {
        return;
    };
    let named = columns.iter().take(MAX_NAMED_COLUMNS);
    let labels: Vec<String> = named.map(|&column| layout.label(column)).collect();
    let message = format!(
        "everybody plays, though column `{}` may say who comes",
        labels.join("` or `")
    );
    let hint = format!(
        "`--attendance {}` leaves out those with a no in `{}`; `--attendance {NO_COLUMN}` settles it",
        first + 1,
        labels[0]
    );

    let place = layout.header_row().map(|row| layout.table.place(row));
    warnings.add(
        Diagnostic::warning(Code::RosterColumn, message)
            .at(place)
            .hint(hint),
    );
}
