//! Reads the entries of a round out of a sheet of results, row by row.

use super::columns::{ColumnSearch, Columns, RoundOfRow, WantedColumns};
use super::entry::{Entry, Field, SheetLine, Value};
use super::header::Header;
use super::headings::{is_bare_heading, names_results, round_in, sum_word_in};
use super::name_columns::name_in;
use super::number::{DecimalMark, is_blank, is_number, parse_place};
use super::target::TargetRound;
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::people::{RosterFile, RosterRequest, Row, Table, quoted, words_of};

/// Two sums are the same if they differ by less than this.
const SUM_TOLERANCE: f64 = 0.005;

/// A CSV or TSV file or a workbook with results.
pub struct ResultSheet {
    table: Table,
    /// The round in the file's name, as in `runde-2.csv`.
    named_round: Option<usize>,
}

impl ResultSheet {
    /// Opens a sheet. Of a workbook, it reads the tab that is named for the round with this number.
    pub fn open(request: &RosterRequest, round: usize, warnings: &Warnings) -> Result<Self> {
        let file = RosterFile::read_choosing(request, |tabs| tab_of_round(tabs, round), warnings)?;
        if file.table.rows.is_empty() {
            let message = format!("`{}` is empty", file.table.title);
            return Err(Diagnostic::error(Code::BadResultSheet, message));
        }

        let mut texts = Vec::new();
        for row in &file.table.rows {
            texts.extend(row.filled().map(|(_, cell)| (row.line, &*cell.text)));
        }
        file.warn_of_encoding(texts.into_iter(), warnings);

        let file_name = request.source.path().file_stem().unwrap_or_default();
        Ok(Self {
            table: file.table,
            named_round: round_in(&file_name.to_string_lossy()),
        })
    }

    /// Returns the sheet's entries for a round. There is at least one.
    pub fn entries(
        &self,
        target: &TargetRound,
        wanted: &WantedColumns,
        mark: Option<DecimalMark>,
    ) -> Result<Vec<Entry<'_>>> {
        let table = &self.table;
        let header = Header::find(table, target);
        let search = ColumnSearch {
            table,
            header: &header,
            target,
            wanted,
        };
        let columns = search.run()?;
        let round = match wanted.score {
            Some(_) => None,
            None => self.implied_round(&header, &columns, target),
        };
        let mut reader = RowReader {
            table,
            header: &header,
            columns,
            target,
            mark,
            round,
            has_passed_people: false,
            entries: Vec::new(),
        };

        for row in header.above.iter().chain(header.rows) {
            reader.note_section(row);
        }
        for row in header.body {
            let outcome = reader.read(row);
            outcome.map_err(|error| error.at(table.place(row)))?;
        }
        reader.finish()
    }

    /// Returns the round that the game over the results or the file's name stands for.
    ///
    /// It holds until a line of the sheet names one.
    fn implied_round(
        &self,
        header: &Header,
        columns: &Columns,
        target: &TargetRound,
    ) -> Option<usize> {
        if columns.round != RoundOfRow::Section {
            return None;
        }
        let (column, _) = columns.values[0];
        let of_game = target.other_round_of_game(header.text(column));
        of_game.or(self.named_round)
    }
}

/// Returns the tab that is named for a round or else for results, if the names tell.
fn tab_of_round(tabs: &[String], round: usize) -> Result<Option<&String>> {
    let of_round = tabs.iter().find(|tab| round_in(tab) == Some(round));
    let has_rounds = tabs.iter().any(|tab| round_in(tab).is_some());
    if of_round.is_none() && has_rounds {
        let message = format!("the workbook has no tab for round {round}");
        let hint = format!("`--tab` reads one of `{}`", tabs.join("`, `"));
        return Err(Diagnostic::error(Code::BadResultSheet, message).hint(hint));
    }

    let of_results: Vec<&String> = tabs.iter().filter(|tab| names_results(tab)).collect();
    match of_results[..] {
        [only] => Ok(of_round.or(Some(only))),
        _ => Ok(of_round),
    }
}

/// Goes down a sheet whose columns are known.
struct RowReader<'sheet, 'a> {
    table: &'sheet Table,
    header: &'a Header<'sheet>,
    columns: Columns,
    target: &'a TargetRound<'a>,
    mark: Option<DecimalMark>,
    /// The round that the rows are about here, if the sheet has said so.
    round: Option<usize>,
    /// Whether some row so far was a person's. Words above the first are a title.
    has_passed_people: bool,
    entries: Vec<Entry<'sheet>>,
}

impl<'sheet> RowReader<'sheet, '_> {
    fn read(&mut self, row: &'sheet Row) -> Result<()> {
        let name = name_in(row, &self.columns.names);
        let people = self.target.people_called(&name);
        if self.is_sum(row, &people) || self.repeats_header(row) {
            return Ok(());
        }
        if people.is_empty() && self.is_label(row) {
            self.note_section(row);
            return Ok(());
        }
        self.has_passed_people = true;

        self.note_round_cell(row)?;
        if self.round.is_some_and(|round| round != self.target.number) {
            return Ok(());
        }
        self.refuse_extra_cells(row)?;

        let has_no_seat = matches!(people[..], [person] if self.target.side_of(person).is_err());
        for (column, field) in self.columns.values.clone() {
            // The cell of somebody without a seat may say why, in any words.
            let text = row.text(column);
            if is_blank(text) || (has_no_seat && !is_number(text)) {
                continue;
            }
            self.add(row, &name, Value::parse(text, field, self.mark)?)?;
        }
        Ok(())
    }

    fn add(&mut self, row: &'sheet Row, name: &str, value: Value) -> Result<()> {
        if name.is_empty() {
            if self.is_sum_so_far(value) {
                return Ok(());
            }
            let message = format!("this row has {}, but no name", value.in_words());
            return Err(Diagnostic::error(Code::BadResultSheet, message)
                .hint("write the name, or `Total` if the row is a sum"));
        }

        let table = self.table;
        self.entries.push(Entry {
            name: name.to_owned(),
            value,
            line: Some(SheetLine { table, row }),
        });
        Ok(())
    }

    /// Returns whether a row starts as `Total` does, and that is no word of somebody's name.
    fn is_sum(&self, row: &Row, people: &[usize]) -> bool {
        let Some(label) = row.cells.iter().find(|cell| cell.is_wordy()) else {
            return false;
        };
        let Some(word) = sum_word_in(&label.text) else {
            return false;
        };
        let mut name_columns = self.columns.names.iter();
        let is_in_names = name_columns.any(|&column| label.text == row.text(column));
        let has_word =
            |&person: &usize| words_of(&self.target.evening.label(person)).contains(&word);
        people.is_empty() || (is_in_names && !people.iter().any(has_word))
    }

    /// Returns whether a value is the sum of the last two or more totals.
    fn is_sum_so_far(&self, value: Value) -> bool {
        let Value::Total(stated) = value else {
            return false;
        };
        let mut sum = 0.0;
        let mut count = 0;
        for entry in self.entries.iter().rev() {
            if let Value::Total(total) = entry.value {
                sum += total;
                count += 1;
                if count > 1 && (sum - stated).abs() < SUM_TOLERANCE {
                    return true;
                }
            }
        }
        false
    }

    /// Returns whether a row has the headings again, as at the top of each printed page.
    fn repeats_header(&self, row: &Row) -> bool {
        let columns = self.columns.names.iter();
        let mut columns = columns.chain(self.columns.values.iter().map(|(column, _)| column));
        columns.all(|&column| row.text(column) == self.header.text(column))
            && row.cell(self.columns.names[0]).is_wordy()
    }

    /// Returns whether a row that names nobody is a title, a heading or a note, and no result.
    fn is_label(&self, row: &Row) -> bool {
        let name = name_in(row, &self.columns.names);
        let is_no_result = |&(column, _): &(usize, Field)| {
            let text = row.text(column);
            let may_be_words = !self.has_passed_people || name.is_empty();
            is_blank(text) || is_bare_heading(text) || (may_be_words && !is_number(text))
        };
        // A label may have its number in the next cell, as `Tisch`, `2` has.
        is_bare_heading(&name) || self.columns.values.iter().all(is_no_result)
    }

    /// Notes the round that a line such as `Runde 2` begins.
    fn note_section(&mut self, row: &Row) {
        let texts: Vec<&str> = row.filled().map(|(_, cell)| &*cell.text).collect();
        let round = match self.columns.round {
            RoundOfRow::Always => None,
            RoundOfRow::Column(column) => round_in_cell(row.text(column)),
            RoundOfRow::Section => round_in(&texts.join(" ")),
        };
        self.round = round.or(self.round);
    }

    fn note_round_cell(&mut self, row: &Row) -> Result<()> {
        let RoundOfRow::Column(column) = self.columns.round else {
            return Ok(());
        };
        let text = row.text(column);
        if !text.is_empty() {
            self.round = round_in_cell(text);
        }
        if self.round.is_some() {
            return Ok(());
        }

        let message = if text.is_empty() {
            "this row does not say which round it is about".to_owned()
        } else {
            format!("`{}` is no number of a round", quoted(text))
        };
        Err(Diagnostic::error(Code::BadResultSheet, message).hint(
            "`--round-column` names another column, and `--round-column none` reads all rows",
        ))
    }

    /// Refuses a row that goes on past the header, since a comma may have cut `7,5` in two.
    fn refuse_extra_cells(&self, row: &Row) -> Result<()> {
        let Some(width) = self.header.rows.iter().map(|row| row.cells.len()).max() else {
            return Ok(());
        };
        let is_parted_by_commas = !row.quote.contains([';', '\t', '|']);
        if is_parted_by_commas && row.filled().any(|(column, _)| column >= width) {
            let message = "this row has more cells than the header";
            return Err(Diagnostic::error(Code::BadResultSheet, message)
                .hint("put quotes round a name or a number that holds a comma"));
        }
        Ok(())
    }

    fn finish(self) -> Result<Vec<Entry<'sheet>>> {
        if !self.entries.is_empty() {
            return Ok(self.entries);
        }

        let number = self.target.number;
        let message = format!("`{}` has no result of round {number}", self.table.title);
        let mut error = Diagnostic::error(Code::BadResultSheet, message);
        if let Some(other) = self.round.filter(|&round| round != number) {
            error = error.hint(format!(
                "it seems to be about round {other}; `--round-column none` reads it anyway"
            ));
        }
        Err(error)
    }
}

fn round_in_cell(text: &str) -> Option<usize> {
    parse_place(text).ok().or_else(|| round_in(text))
}
