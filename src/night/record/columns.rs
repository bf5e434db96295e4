//! Tells which columns of a sheet hold a round's results, and refuses to guess between several.

use std::collections::BTreeSet;

use super::entry::Field;
use super::header::Header;
use super::headings::{Content, Heading};
use super::name_columns::{self, name_in};
use super::number::is_number;
use super::target::TargetRound;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::people::{Row, SAMPLE_ROWS, Table, quoted, wanted_column};

/// The value of a flag which says that the sheet has no such column.
const NONE: &str = "none";

/// The columns that the user has named, each by its heading or by its number from 1.
pub struct WantedColumns<'a> {
    /// Those that hold the parts of a name.
    pub names: &'a [String],
    /// The one with the scores.
    pub score: Option<&'a str>,
    /// The one with the places, or `none`.
    pub place: Option<&'a str>,
    /// The one that says which round a row is about, or `none`.
    pub round: Option<&'a str>,
    /// What scores are. With [`Field::Place`], no totals are read.
    pub field: Field,
}

/// What says which round a row is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RoundOfRow {
    /// All rows are about the round that is recorded.
    Always,
    /// The cell in this column does, or the last filled one above it.
    Column(usize),
    /// The last line such as `Runde 2` above it does, if there is one.
    Section,
}

/// The columns that are read.
pub struct Columns {
    /// Those that hold the parts of a name.
    pub names: Vec<usize>,
    /// Those that hold results. There are one or two.
    pub values: Vec<(usize, Field)>,
    /// How the rounds are told apart.
    pub round: RoundOfRow,
}

/// Looks for the columns of one sheet.
pub struct ColumnSearch<'a> {
    /// The sheet. It has at least one row.
    pub table: &'a Table,
    /// Its header.
    pub header: &'a Header<'a>,
    /// The round that is recorded.
    pub target: &'a TargetRound<'a>,
    /// What the user has said.
    pub wanted: &'a WantedColumns<'a>,
}

impl ColumnSearch<'_> {
    /// Returns the columns to read.
    pub fn run(&self) -> Result<Columns> {
        self.refuse_standings()?;
        let names = self.names()?;
        let mut others = self.header.columns(|_| true);
        others.retain(|column| !names.contains(column));

        let has_round = |column: &usize| self.heading(*column).round.is_some();
        let is_by_round = others.iter().any(has_round);
        let round = match self.wanted.round {
            Some(NONE) => RoundOfRow::Always,
            Some(wanted) => RoundOfRow::Column(self.column_called("--round-column", wanted)?),
            None if is_by_round => RoundOfRow::Always,
            None => match self.headed(&others, Content::Rounds).first() {
                Some(&column) => RoundOfRow::Column(column),
                None => RoundOfRow::Section,
            },
        };

        // Beside columns for each round, a total or a rank is that of the whole evening.
        others.retain(|&column| round != RoundOfRow::Column(column));
        if is_by_round {
            others.retain(|&column| self.heading(column).round == Some(self.target.number));
        }
        let values = self.values(&others, &names)?;
        Ok(Columns {
            names,
            values,
            round,
        })
    }

    /// Refuses the CSV of `standings`, which has a rank, a name, and then `1: Macao` and so on.
    fn refuse_standings(&self) -> Result<()> {
        let numbered = self.header.text(2).split_once(": ");
        let is_numbered = numbered.is_some_and(|(number, _)| is_number(number));
        let is_ranking = is_numbered && self.heading(0).content == Some(Content::Places);
        if !is_ranking || self.wanted.score.is_some() {
            return Ok(());
        }
        let message = "these are standings, which have the points for places and no results";
        let hint = "if you have written results over them, `--score-column` says where";
        Err(self.error(message.to_owned()).hint(hint))
    }

    fn names(&self) -> Result<Vec<usize>> {
        if !self.wanted.names.is_empty() {
            let wanted = self.wanted.names.iter();
            let columns = wanted.map(|wanted| self.column_called("--name-column", wanted));
            return columns.collect();
        }
        let names = name_columns::find(self.header, self.target).ok_or_else(|| {
            self.error("no column has the names of this evening's people".to_owned())
                .hint("a row has a name and a result, with a semicolon, a comma or a tab between")
                .hint("`--name-column` takes a header, or a column's number")
        })?;

        let mut columns = 0..self.header.headings.len();
        match columns.find(|&column| self.has_other_people(column, &names)) {
            Some(other) => Err(self.several(&[names[0], other], "names", "--name-column")),
            None => Ok(names),
        }
    }

    /// Returns whether most cells of a column name somebody else, such as the row's opponent.
    fn has_other_people(&self, column: usize, names: &[usize]) -> bool {
        let content = self.heading(column).content;
        if names.contains(&column) || !matches!(content, None | Some(Content::Names(_))) {
            return false;
        }

        let cells = self.cells_of_people(column, names);
        let mut others = BTreeSet::new();
        for &(person, text) in cells.iter().filter(|(_, text)| !is_number(text)) {
            let named = self.target.person_called(text);
            others.extend(named.filter(|&other| !self.target.share_result(person, other)));
        }
        2 * others.len() > cells.len()
    }

    /// Returns the columns of results among the `others`, which are those that may hold any.
    fn values(&self, others: &[usize], names: &[usize]) -> Result<Vec<(usize, Field)>> {
        let named_score = self.wanted.score;
        let named_score = named_score.map(|wanted| self.column_called("--score-column", wanted));
        let named_score = named_score.transpose()?;

        // Whoever names the column of scores has said all that is to be read.
        let place = match self.wanted.place {
            Some(NONE) => None,
            Some(wanted) => Some(self.column_called("--place-column", wanted)?),
            None if named_score.is_some() => None,
            None => self.only(&self.headed(others, Content::Places), Field::Place)?,
        };
        let score = match named_score {
            Some(column) => Some(column),
            None if place.is_some() && self.wanted.field == Field::Place => None,
            None => self.score(others, names, place)?,
        };

        let score = score.map(|column| (column, self.wanted.field));
        let place = place.map(|column| (column, Field::Place));
        let values: Vec<_> = score.into_iter().chain(place).collect();
        if values.is_empty() {
            let message = format!("no column has the results of round {}", self.target.number);
            return Err(self
                .error(message)
                .hint("`--score-column` takes a header, or a column's number"));
        }
        Ok(values)
    }

    /// Returns the column that is headed as totals, or else the only one that may hold them.
    fn score(
        &self,
        others: &[usize],
        names: &[usize],
        place: Option<usize>,
    ) -> Result<Option<usize>> {
        let mut unexplained = others.to_vec();
        unexplained.retain(|&column| Some(column) != place && self.may_hold_scores(column, names));

        let mut totals = self.headed(others, Content::Totals);
        totals.retain(|&column| Some(column) != place);
        if let [total] = totals[..] {
            // After two columns of numbers, a total may be that of the round or of the evening.
            let parts = total.saturating_sub(2)..total;
            if parts.len() == 2 && parts.clone().all(|part| unexplained.contains(&part)) {
                totals.splice(..0, parts);
            }
        }

        let candidates = if totals.is_empty() {
            unexplained
        } else {
            totals
        };
        self.only(&candidates, Field::Total)
    }

    /// Returns whether neither a column's heading nor its cells show that it holds something else.
    fn may_hold_scores(&self, column: usize, names: &[usize]) -> bool {
        let heading = self.heading(column);
        if heading.content.is_some() || heading.round.is_some() {
            return heading.content.is_none();
        }

        let cells = self.cells_of_people(column, names);
        let is_headed = !self.header.text(column).is_empty();
        if cells.is_empty() {
            return is_headed;
        }

        let is_table = |&(person, text): &(usize, &str)| {
            let side = self.target.side_of(person);
            side.is_ok_and(|side| text.parse() == Ok(side.table + 1))
        };
        let mut numbered = (1..).zip(&cells);
        let counts_rows = numbered.all(|(row, (_, text))| text.parse() == Ok(row));
        let has_tables = cells.len() > 1 && cells.iter().all(is_table);
        let has_row_numbers = counts_rows && column < names[0];
        let has_numbers = cells.iter().any(|(_, text)| is_number(text));
        has_numbers && !has_tables && !has_row_numbers
    }

    /// Returns the filled cells at the top of a column, each with the person of its row.
    fn cells_of_people(&self, column: usize, names: &[usize]) -> Vec<(usize, &str)> {
        let rows = self.header.body.iter();
        let filled = rows.filter(|row| row.cell(column).is_filled());
        let with_person = |row| {
            let person = self.target.person_called(&name_in(row, names))?;
            Some((person, Row::text(row, column)))
        };
        filled.take(SAMPLE_ROWS).filter_map(with_person).collect()
    }

    /// Returns the one of these columns, or an error that names the flag if there are several.
    fn only(&self, columns: &[usize], field: Field) -> Result<Option<usize>> {
        match (columns, field) {
            ([] | [_], _) => Ok(columns.first().copied()),
            (_, Field::Total) => Err(self.several(columns, "results", "--score-column")),
            (_, Field::Place) => Err(self.several(columns, "places", "--place-column")),
        }
    }

    /// Returns the error that `what` could be in any of these columns, and that `flag` settles it.
    fn several(&self, columns: &[usize], what: &str, flag: &str) -> Diagnostic {
        let labels: Vec<String> = columns.iter().map(|&column| self.label(column)).collect();
        let labels = labels.join(" or ");
        let number = self.target.number;
        let message = format!("the {what} of round {number} could be in column {labels}");
        let hint = format!("`{flag}` says which, as in `{flag} {}`", columns[0] + 1);
        self.error(message).hint(hint)
    }

    /// Returns a column's number, with its heading or else its first cell.
    fn label(&self, column: usize) -> String {
        let cells = self.header.body.iter().map(|row| row.text(column));
        let mut texts = std::iter::once(self.header.text(column)).chain(cells);
        let text = texts.find(|text| !text.is_empty()).unwrap_or_default();
        format!("{} (`{}`)", column + 1, quoted(text))
    }

    fn heading(&self, column: usize) -> Heading {
        self.header.headings[column]
    }

    fn headed(&self, columns: &[usize], content: Content) -> Vec<usize> {
        let mut columns = columns.to_vec();
        columns.retain(|&column| self.heading(column).content == Some(content));
        columns
    }

    fn column_called(&self, flag: &str, wanted: &str) -> Result<usize> {
        let in_row = |row: &Row| wanted_column(flag, wanted, self.table, row);
        let in_upper_row = self.header.rows.first().and_then(|row| in_row(row).ok());
        in_row(self.top_row()).or_else(|error| in_upper_row.ok_or(error))
    }

    /// Returns the last row of the header, or else the first row that has columns.
    fn top_row(&self) -> &Row {
        let rows = &self.table.rows;
        let first_with_columns = rows.iter().find(|row| row.has_several_cells());
        let row = self.header.rows.last().or(first_with_columns);
        row.unwrap_or(&rows[0])
    }

    fn error(&self, message: String) -> Diagnostic {
        Diagnostic::error(Code::BadResultSheet, message).at(self.table.place(self.top_row()))
    }
}
