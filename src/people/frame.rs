//! Judges a roster's header, what stands over it, and their repeats on further pages.

use super::cell::Cell;
use super::features::Feature;
use super::header::resembles;
use super::headings::{ColumnKind, is_also_a_name};
use super::layout::Layout;
use super::table::Row;
use super::titles::has_title_word;
use super::verdict::{Reason, Verdict};

/// The header of a roster and its titles.
pub struct Frame<'a> {
    layout: &'a Layout<'a>,
    name_columns: &'a [usize],
    /// For each row over the header, whether it is filled as those of people are.
    resembles_people: Vec<bool>,
    /// How many rows over the header are titles. The rest are people, sorted in with the header.
    title_count: usize,
}

impl<'a> Frame<'a> {
    /// Looks at the rows over a roster's header, if it has one.
    pub fn new(layout: &'a Layout<'a>, name_columns: &'a [usize]) -> Self {
        let above = layout.rows_above();
        let has_name = |row: &Row| name_columns.iter().all(|&at| could_be_name(row.cell(at)));
        let is_like_person = |row| has_name(row) && resembles(row, layout.body);
        let resembles_people: Vec<bool> = above.iter().map(is_like_person).collect();

        // A single row could be a title, but several that reach down to the header are people.
        let rows = &layout.table.rows;
        let reaches_down = |&index: &usize| resembles_people[index] && !rows[index + 1].follows_gap;
        let people = (0..above.len()).rev().take_while(reaches_down).count();
        Self {
            layout,
            name_columns,
            resembles_people,
            title_count: above.len() - if people > 1 { people } else { 0 },
        }
    }

    /// Returns the verdict on the row with an index, if it belongs to the frame.
    pub fn verdict(&self, index: usize, row: &Row) -> Option<Verdict> {
        let header = self.layout.header?;
        let rows = &self.layout.table.rows;
        let titles = &rows[..self.title_count];

        if index < self.title_count {
            Some(self.verdict_on_title(index))
        } else if index == header.index && header.is_doubtful {
            Some(Verdict::DoubtfullyLeftOut(Reason::Header))
        } else if index == header.index || self.repeats_header(row, &rows[header.index]) {
            Some(Verdict::LeftOut(Reason::Header))
        } else if self.is_other_header(row) {
            Some(Verdict::DoubtfullyLeftOut(Reason::Header))
        } else {
            let repeated = titles.iter().position(|title| title.quote == row.quote)?;
            (!self.resembles_people[repeated]).then_some(Verdict::LeftOut(Reason::Title))
        }
    }

    fn verdict_on_title(&self, index: usize) -> Verdict {
        let rows = &self.layout.table.rows;
        let is_only_one = self.resembles_people.iter().filter(|like| **like).count() == 1;
        let is_set_off =
            is_only_one && rows[index + 1].follows_gap && !rows[index].has_several_cells();
        if self.resembles_people[index] && !is_set_off {
            Verdict::DoubtfullyLeftOut(Reason::Title)
        } else {
            Verdict::LeftOut(Reason::Title)
        }
    }

    /// Returns whether a row has the header's words for names, as each page of a long list may.
    fn repeats_header(&self, row: &Row, header: &Row) -> bool {
        let is_same = |&column: &usize| {
            row.cell(column).is_filled()
                && row.text(column).eq_ignore_ascii_case(header.text(column))
        };
        self.name_columns.iter().all(is_same)
    }

    /// Returns whether a row heads a further table in other words.
    fn is_other_header(&self, row: &Row) -> bool {
        let heads_names = |&column: &usize| {
            let text = row.text(column);
            ColumnKind::of(text).is_some_and(ColumnKind::holds_names) && !is_also_a_name(text)
        };
        self.name_columns.iter().all(heads_names)
    }
}

/// Returns whether a cell could be a name, and is no label, no sentence, no date and no title.
fn could_be_name(cell: &Cell) -> bool {
    let features = Feature::all_of(&cell.text);
    let is_prose = [Feature::Label, Feature::Sentence, Feature::Figures]
        .iter()
        .any(|feature| features.contains(feature));
    cell.is_wordy() && !is_prose && !has_title_word(&cell.text)
}
