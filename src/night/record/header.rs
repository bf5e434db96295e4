//! Finds the header of a sheet of results, which may have a row of rounds over a row of headings.

use super::headings::{Content, Heading, is_bare_heading};
use super::number::is_number;
use super::target::TargetRound;
use crate::people::{Cell, Row, TOP_ROWS, Table, width_of};

/// What stands over the results of a sheet.
pub struct Header<'a> {
    /// The one or two rows of headings, or none if the sheet has no header.
    pub rows: &'a [Row],
    /// The rows above them, such as a title.
    pub above: &'a [Row],
    /// The rows below them.
    pub body: &'a [Row],
    /// The heading of each column.
    pub headings: Vec<Heading>,
}

impl<'a> Header<'a> {
    /// Takes the last row with the most known headings, of those above the first result.
    pub fn find(table: &'a Table, target: &TargetRound) -> Self {
        let rows = table.rows.as_slice();
        let top = rows.iter().take(TOP_ROWS);
        let top = top.take_while(|row| !is_result(row, target));
        let counts: Vec<usize> = top.map(|row| count_headings(row, target)).collect();

        let most = counts.iter().copied().max().filter(|&most| most > 0);
        let lines = match counts.iter().rposition(|&count| Some(count) == most) {
            None => 0..0,
            Some(at) if at > 0 && spans_columns(&rows[at - 1], &rows[at]) => at - 1..at + 1,
            Some(at) if at + 1 < counts.len() && spans_columns(&rows[at], &rows[at + 1]) => {
                at..at + 2
            }
            Some(at) => at..at + 1,
        };
        Self {
            headings: headings_of(&rows[lines.clone()], width_of(rows)),
            above: &rows[..lines.start],
            body: &rows[lines.end..],
            rows: &rows[lines],
        }
    }

    /// Returns the columns whose heading passes a test.
    pub fn columns(&self, test: impl Fn(Heading) -> bool) -> Vec<usize> {
        let columns = 0..self.headings.len();
        columns.filter(|&at| test(self.headings[at])).collect()
    }

    /// Returns the text over a column, which is empty if it has none.
    pub fn text(&self, column: usize) -> &'a str {
        let mut texts = self.rows.iter().rev().map(|row| row.text(column));
        texts.find(|text| !text.is_empty()).unwrap_or_default()
    }
}

/// Returns whether a row has somebody's name and a number.
fn is_result(row: &Row, target: &TargetRound) -> bool {
    row.cells.iter().any(|cell| is_number(&cell.text)) && names_somebody(row, target)
}

fn names_somebody(row: &Row, target: &TargetRound) -> bool {
    let is_name = |cell: &Cell| {
        let text = &cell.text;
        cell.is_wordy() && !is_bare_heading(text) && !target.people_called(text).is_empty()
    };
    row.cells.iter().any(is_name)
}

fn count_headings(row: &Row, target: &TargetRound) -> usize {
    // Beside a number, `Paul Rang` is a name even if nobody has it.
    let has_number = row.cells.iter().any(|cell| is_number(&cell.text));
    let count = if has_number {
        row.cells
            .iter()
            .filter(|cell| is_bare_heading(&cell.text))
            .count()
    } else {
        headings_in(row).filter(|found| found.is_known()).count()
    };
    let is_person = count == 1 && names_somebody(row, target);
    if is_person || row.cells.len() < 2 {
        return 0;
    }

    // A title stands alone in the first column, but a heading may stand over the results only.
    let has_neighbour = row.has_several_cells() || !row.cell(0).is_filled();
    if has_neighbour { count } else { 0 }
}

fn headings_in(row: &Row) -> impl Iterator<Item = Heading> {
    row.cells.iter().map(|cell| Heading::of(&cell.text))
}

/// Returns whether the `upper` row has rounds, each over some of the `lower` row's headings.
fn spans_columns(upper: &Row, lower: &Row) -> bool {
    let is_of_round = |heading: Heading| heading.round.is_some();
    let is_about_rounds = |heading: Heading| heading.content == Some(Content::Rounds);
    let is_of_result =
        |heading: Heading| matches!(heading.content, Some(Content::Totals | Content::Places));

    headings_in(upper).skip(1).any(is_of_round)
        && headings_in(lower).any(is_of_result)
        && !headings_in(lower).any(|heading| is_of_round(heading) || is_about_rounds(heading))
}

fn headings_of(rows: &[Row], width: usize) -> Vec<Heading> {
    let mut headings = Vec::new();
    let mut spanning = Heading::default();
    for column in 0..width {
        let heading = match rows {
            [row] => Heading::of(row.text(column)),
            [upper, lower] => {
                // A merged cell has its text only in its first column.
                let over = Heading::of(upper.text(column));
                if upper.cell(column).is_filled() {
                    spanning = over;
                }
                Heading {
                    content: Heading::of(lower.text(column)).content.or(over.content),
                    round: spanning.round,
                }
            }
            _ => Heading::default(),
        };
        headings.push(heading);
    }
    headings
}
