//! Finds a roster's header, by how a row differs from those under it and then by its words.

use super::answers::Answer;
use super::cell::{Cell, Shape};
use super::headings::{ColumnKind, Heading, is_also_a_name};
use super::table::{Row, SAMPLE_ROWS, Sample, TOP_ROWS};

/// The row that says what the columns hold.
#[derive(Clone, Copy)]
pub struct Header {
    /// Its index among the rows.
    pub index: usize,
    /// Whether one of its cells is a heading for names.
    pub heads_names: bool,
    /// Whether it could also be a person.
    pub is_doubtful: bool,
}

impl Header {
    /// Returns the header of these rows, if they have one.
    ///
    /// Of several rows that could be it, it is the one that looks most like a header, and of equals
    /// the first. The search ends where the people begin.
    pub fn find(rows: &[Row]) -> Option<Self> {
        let top = 0..rows.len().min(TOP_ROWS);
        let mut best: Option<Evidence> = None;
        for evidence in top.map(|index| Evidence::of(rows, index)) {
            if evidence.makes_header(rows) {
                if best
                    .as_ref()
                    .is_none_or(|best| evidence.rank() > best.rank())
                {
                    best = Some(evidence);
                }
            } else if best.as_ref().is_some_and(|best| best.heads_table(rows)) {
                break;
            }
        }

        best.map(|best| Self {
            index: best.index,
            heads_names: best.name_column.is_some(),
            is_doubtful: !best.is_sure(&rows[best.index]),
        })
    }
}

/// Returns whether a row is filled as the rows of a `body` are, and has no heading in it.
pub fn resembles(row: &Row, body: &[Row]) -> bool {
    if !row.has_several_cells() && is_table(body) {
        return false;
    }

    let fits = |(column, cell): (usize, &Cell)| {
        let is_label = cell.text.ends_with(':') || (column == 0 && is_plain_heading(cell));
        let usual_shape = Sample::of(body, column).usual_shape();
        !is_label && usual_shape.is_none_or(|shape| shape == cell.shape)
    };
    row.filled().next().is_some() && row.filled().all(fits)
}

/// Returns whether most rows have several cells.
fn is_table(rows: &[Row]) -> bool {
    let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
    2 * sample.iter().filter(|row| row.has_several_cells()).count() > sample.len()
}

fn is_plain_heading(cell: &Cell) -> bool {
    ColumnKind::of(&cell.text).is_some() && !is_also_a_name(&cell.text)
}

/// What speaks for and against one row as the header.
#[derive(Default)]
struct Evidence {
    index: usize,
    /// The cells that differ from their column, as a word over numbers or a question does.
    contrasts: usize,
    /// The cells that are numbers, mail addresses or answers, like the rest of their column.
    values: usize,
    /// The cells that are known headings.
    headings: usize,
    /// The first column that is headed as names.
    name_column: Option<usize>,
    /// Whether a cell is a word such as `Name`, which is nobody's name and nobody's role.
    has_name_word: bool,
    /// Whether a cell is a heading for teams.
    has_team_word: bool,
}

impl Evidence {
    fn of(rows: &[Row], index: usize) -> Self {
        let mut evidence = Self {
            index,
            ..Self::default()
        };
        let row = &rows[index];
        let below = &rows[index + 1..];
        let half_of_sample = below.len().min(SAMPLE_ROWS).div_ceil(2);
        for (column, cell) in row.filled() {
            let sample = Sample::of(below, column);
            if is_value(cell, &sample) {
                evidence.values += 1;
                continue;
            }

            if row.has_several_cells() && sample.count() >= half_of_sample {
                evidence.contrasts += usize::from(contrasts(cell, &sample));
            }
            if let Some(heading) = heading_in(row, column, below) {
                // `Member` beside a name, over `Guest`, `Guest` and `Host`, is one more role.
                let is_role =
                    heading.kind == ColumnKind::Person && column > 0 && sample.is_repetitive();
                if !is_role {
                    evidence.add_heading(&heading, cell, column);
                }
            }
        }
        evidence
    }

    fn add_heading(&mut self, heading: &Heading, cell: &Cell, column: usize) {
        let is_plain = heading.is_exact() && !is_also_a_name(&cell.text);
        let is_name_word = is_plain && heading.kind.is_name_word();

        self.headings += 1;
        self.has_name_word |= is_name_word;
        self.has_team_word |= is_plain && heading.kind == ColumnKind::Team;
        if heading.kind.holds_names() {
            self.name_column.get_or_insert(column);
        }
    }

    fn makes_header(&self, rows: &[Row]) -> bool {
        if self.has_name_word {
            return true;
        }

        let row = &rows[self.index];
        let body = &rows[self.index + 1..];
        if body.is_empty() && self.index > 0 {
            return false;
        }

        let has_clue = if row.has_several_cells() {
            // A word that may be a surname, as `Schuler` and `Town` may, is no clue by itself.
            let heads_people = self
                .name_column
                .is_some_and(|at| !is_also_a_name(row.text(at)));
            self.contrasts > 0
                || self.headings > 1
                || heads_people
                || self.has_team_word
                || row
                    .filled()
                    .all(|(column, _)| stands_out(row, column, body))
        } else {
            self.name_column.is_some() || (self.has_team_word && self.index == 0)
        };
        // A column of a table may be headed by a date or a round's number, but not its first one.
        let has_values = self.values > 0 && self.name_column != Some(0) && self.headings < 2;
        has_clue && !has_values && !self.has_people_above(rows)
    }

    /// Returns whether rows over it look like those under it.
    ///
    /// A single one is a title, if the row is clearly a header.
    fn has_people_above(&self, rows: &[Row]) -> bool {
        let row = &rows[self.index];
        let body = &rows[self.index + 1..];
        let above = &rows[..self.index];
        let resembling = above.iter().filter(|row| resembles(row, body)).count();

        let is_clear = row.follows_gap || self.name_column == Some(0) || self.headings > 1;
        let may_have_title = is_clear && self.is_sure(row);
        resembling > usize::from(may_have_title)
    }

    /// Returns whether a row that makes a header could not be a person.
    fn is_sure(&self, row: &Row) -> bool {
        let starts_with_names = row.filled().next().is_some_and(|(column, cell)| {
            self.name_column == Some(column) && !is_also_a_name(&cell.text)
        });
        let has_plain_word = self.has_name_word || self.has_team_word;
        has_plain_word || starts_with_names || self.headings + self.contrasts > 1
    }

    /// Returns whether it heads the names of the rows that follow, and is no line of a letterhead.
    fn heads_table(&self, rows: &[Row]) -> bool {
        let row = &rows[self.index];
        let is_label = row.filled().any(|(_, cell)| cell.text.ends_with(':'));
        self.name_column.is_some() && row.has_several_cells() && !is_label
    }

    /// Returns a key by which the more likely header is the greater.
    fn rank(&self) -> impl Ord + use<> {
        let heads_names = self.name_column.is_some();
        (
            heads_names,
            self.headings + self.contrasts,
            self.has_name_word,
        )
    }
}

/// Returns whether a cell is a number, a mail address or an answer, as those under it are.
fn is_value(cell: &Cell, sample: &Sample) -> bool {
    match cell.shape {
        Shape::Words if is_yes_or_no(cell) => sample.is_mostly(is_yes_or_no),
        Shape::Words => is_present_or_absent(cell) && sample.is_mostly(is_present_or_absent),
        shape => sample.usual_shape() == Some(shape),
    }
}

/// Returns whether a cell differs from those under it as a heading does.
fn contrasts(cell: &Cell, sample: &Sample) -> bool {
    if !cell.is_wordy() || sample.count() == 0 {
        return false;
    }

    let is_question = |cell: &Cell| cell.text.ends_with('?');
    sample.is_mostly(|cell| !cell.is_wordy())
        || sample.is_mostly(is_yes_or_no)
        || (is_question(cell) && !sample.is_mostly(is_question))
}

/// Returns whether a cell differs a little from its column in a `body`: it is one word over several,
/// or it has no twin where the others have.
pub fn stands_out(row: &Row, column: usize, body: &[Row]) -> bool {
    let cell = row.cell(column);
    let sample = Sample::of(body, column);
    let has_several_words = |cell: &Cell| cell.text.contains(' ');
    let is_shorter = !has_several_words(cell) && sample.is_all(has_several_words);
    let is_unique = sample.is_repetitive() && sample.is_all(|other| other.text != cell.text);
    cell.is_wordy() && sample.count() > 1 && (is_shorter || is_unique)
}

fn is_yes_or_no(cell: &Cell) -> bool {
    matches!(cell.answer(), Some(Answer::Yes | Answer::No))
}

fn is_present_or_absent(cell: &Cell) -> bool {
    matches!(cell.answer(), Some(Answer::Present | Answer::Absent))
}

/// Returns the heading in a cell, unless that is a value of its column.
///
/// If `Player` also stands in different rows below, it is somebody's role, and no heading.
fn heading_in(row: &Row, column: usize, below: &[Row]) -> Option<Heading> {
    // `Team Blue` is no heading, though `Your name` is.
    let heading = Heading::of(row.text(column))
        .filter(|heading| heading.is_literal() || heading.kind.is_name_word())?;
    let is_same_row = |other: &Row| row.filled().all(|(at, cell)| other.text(at) == cell.text);
    let mut sample = below.iter().take(SAMPLE_ROWS);
    let recurs = sample.any(|other| other.text(column) == row.text(column) && !is_same_row(other));

    let is_name_word = heading.is_exact() && heading.kind.is_name_word();
    (is_name_word || !recurs).then_some(heading)
}
