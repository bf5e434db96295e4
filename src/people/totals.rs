//! Tells a row that adds up the others from a person who is called Sum.

use super::entry::Entry;
use super::features::numbers_in;
use super::headings::{ColumnKind, words_of};
use super::table::Row;

/// Words that start the row under a spreadsheet's last person, as `search_key` spells them.
const SUM_WORDS: [&str; 6] = ["total", "totale", "summe", "gesamt", "anzahl", "sum"];

/// A row starts with a word for a sum only if its first cell has no more bytes than this.
const MAX_LABEL_BYTES: usize = 60;

/// Two sums of money are the same if they differ by less than this.
const HALF_A_CENT: f64 = 0.005;

/// Returns whether a row starts as `Total` or `Total players: 12` do, and has no name beside that.
pub fn starts_as_total(row: &Row, name_columns: &[usize]) -> bool {
    let Some((first_column, first)) = row.filled().find(|(_, cell)| cell.is_wordy()) else {
        return false;
    };
    if first.text.len() > MAX_LABEL_BYTES {
        return false;
    }

    let other_parts = name_columns
        .iter()
        .filter(|column| **column != first_column);
    let wordy_parts = other_parts
        .map(|&column| row.cell(column))
        .filter(|cell| cell.is_wordy());
    let mut words = std::iter::once(first)
        .chain(wordy_parts)
        .flat_map(|cell| words_of(&cell.text));
    words
        .next()
        .is_some_and(|word| SUM_WORDS.contains(&word.as_str()))
        && words.all(|word| ColumnKind::of(&word).is_some() || word.parse::<u64>().is_ok())
}

/// The count of some people, and the sum of each of their columns.
#[derive(Default)]
pub struct Tally {
    people: usize,
    sums: Vec<f64>,
}

impl Tally {
    /// Counts a person, and adds the numbers of their row.
    pub fn add(&mut self, person: &Entry) {
        self.people += 1;
        for (column, cell) in person.row.filled() {
            if let Some(amount) = amount_in(&cell.text) {
                self.sums.resize(self.sums.len().max(column + 1), 0.0);
                self.sums[column] += amount;
            }
        }
    }

    /// Returns whether nobody has been counted.
    pub fn is_empty(&self) -> bool {
        self.people == 0
    }

    /// Returns whether a row states the count, or the sum of a column.
    pub fn is_stated_in(&self, row: &Row) -> bool {
        let count = self.people.to_string();
        let states_count = |text: &str| numbers_in(text).eq([count.as_str()]);
        let states_sum = |column: usize, text: &str| {
            let both = amount_in(text).zip(self.sums.get(column));
            both.is_some_and(|(amount, sum)| (amount - sum).abs() < HALF_A_CENT)
        };

        // One person's number is its own sum, which proves nothing.
        self.people > 1
            && row
                .filled()
                .any(|(at, cell)| states_count(&cell.text) || states_sum(at, &cell.text))
    }
}

/// Returns the number in a cell such as `12,50` or `CHF 10.-`.
fn amount_in(text: &str) -> Option<f64> {
    let number = text.trim_matches(|c: char| !c.is_ascii_digit());
    number.replace(',', ".").parse().ok()
}
