//! Says of each row of a roster whether it is a person, and if not, what else.

use std::collections::{BTreeMap, BTreeSet};

use super::cell::{Cell, Shape};
use super::entry::Entry;
use super::features::Feature;
use super::frame::Frame;
use super::header::stands_out;
use super::headings::{ColumnKind, is_also_a_name};
use super::layout::Layout;
use super::markers::Marker;
use super::table::Sample;
use super::titles::{List, names_a_group};
use super::totals::{Tally, starts_as_total};
use super::verdict::{Doubt, Doubts, Reason, Verdict};
use crate::diagnostic::{Code, Diagnostic};

/// Titles that look like names take at most so many lines.
const MAX_TITLE_LINES: usize = 2;

/// A row of a roster, and what it is taken for.
pub struct Judged<'a> {
    /// The row, with what it has for a name.
    pub entry: Entry<'a>,
    /// What it is taken for.
    pub verdict: Verdict,
}

impl Judged<'_> {
    /// Returns whether it is somebody who plays.
    pub fn is_person(&self) -> bool {
        self.verdict.reason().is_none()
    }

    /// Returns the text to show for it. Of a person, that is the name and no other cell.
    pub fn quote(&self) -> &str {
        match self.verdict.reason() {
            None | Some(Reason::Absent | Reason::Duplicate) => &self.entry.text,
            Some(_) => &self.entry.row.quote,
        }
    }

    /// Warns if the verdict is a guess, or if the name is printed shorter than it is written.
    pub fn warn(&self, doubts: &mut Doubts) {
        let line = self.entry.row.line;
        if let Some(warning) = self.verdict.warning(line) {
            doubts.add(warning, line, self.quote());
        }
        if self.is_person() && self.entry.had_contact {
            let message =
                format!("line {line} is printed without its mail address or telephone number");
            doubts.add(
                Diagnostic::warning(Code::OddName, message),
                line,
                &self.entry.name,
            );
        }
    }
}

/// Returns a verdict on every row of a roster, in the file's order.
pub fn judge<'a>(layout: &Layout<'a>, name_columns: &[usize]) -> Vec<Judged<'a>> {
    // The frame is judged first, so that the other rows are compared only with each other.
    let mut judged = Vec::new();
    let mut rows = Vec::new();
    let frame = Frame::new(layout, name_columns);
    for (index, row) in layout.table.rows.iter().enumerate() {
        match frame.verdict(index, row) {
            Some(verdict) => judged.push(Judged {
                entry: Entry::new(row, name_columns),
                verdict,
            }),
            None => rows.push(row),
        }
    }

    let entries = Entry::all_of(&rows, name_columns);
    let verdicts = Judge::new(layout, name_columns, &entries).verdicts();
    for entry in entries {
        let verdict = verdicts.get(&entry.row.line).copied();
        let verdict = verdict.unwrap_or_else(|| verdict_on_nameless(&entry, name_columns));
        judged.push(Judged { entry, verdict });
    }
    judged.sort_by_key(|judged| judged.entry.row.line);
    judged
}

/// Judges a row without a name. One that is only numbered, and waits for a name, needs no warning.
fn verdict_on_nameless(entry: &Entry, name_columns: &[usize]) -> Verdict {
    let row = entry.row;
    let tells_of_somebody = |cell: &Cell| match cell.shape {
        Shape::Words => cell.answer().is_none(),
        shape => shape == Shape::Mail,
    };
    let is_out_of_reach =
        row.filled().next().is_none() && row.quote.contains(char::is_alphanumeric);

    if starts_as_total(row, name_columns) {
        Verdict::LeftOut(Reason::Total)
    } else if is_out_of_reach || (entry.marker.is_none() && row.cells.iter().any(tells_of_somebody))
    {
        Verdict::DoubtfullyLeftOut(Reason::NoName)
    } else {
        Verdict::LeftOut(Reason::NoName)
    }
}

/// Judges the entries that have something where a name should be.
struct Judge<'a> {
    layout: &'a Layout<'a>,
    name_columns: &'a [usize],
    list: List<'a>,
    titles: Vec<Verdict>,
    section_heads: BTreeSet<usize>,
    start_of_notes: usize,
    has_markers: bool,
    /// Whether some marker is no cross, so that one that is says no.
    has_others_than_crosses: bool,
}

impl<'a> Judge<'a> {
    fn new(layout: &'a Layout<'a>, name_columns: &'a [usize], entries: &'a [Entry<'a>]) -> Self {
        let list = List::new(entries);
        let mut markers = entries.iter().filter_map(|entry| entry.marker).peekable();
        Self {
            layout,
            name_columns,
            titles: layout.header.map_or_else(|| list.titles(), |_| Vec::new()),
            section_heads: list.section_heads().into_iter().collect(),
            start_of_notes: list.start_of_notes(),
            has_markers: markers.peek().is_some(),
            has_others_than_crosses: markers.any(|marker| !marker.is_cross()),
            list,
        }
    }

    /// Returns the verdict on each entry by its line.
    fn verdicts(&self) -> BTreeMap<usize, Verdict> {
        let mut verdicts = BTreeMap::new();
        let mut of_all = Tally::default();
        let mut of_section = Tally::default();
        let mut is_among_absent = false;
        for (index, entry) in self.list.entries().iter().enumerate() {
            let mut verdict = self.verdict(index, [&of_all, &of_section]);
            match verdict.reason() {
                None => {
                    is_among_absent &= !self.list.follows_gap(index) || of_section.is_empty();
                    if is_among_absent || self.is_marked_absent(entry) {
                        verdict = Verdict::DoubtfullyLeftOut(Reason::Absent);
                    }
                    of_all.add(entry);
                    of_section.add(entry);
                }
                Some(_) => {
                    is_among_absent = ColumnKind::of(&entry.name) == Some(ColumnKind::Absence);
                    of_section = Tally::default();
                }
            }
            verdicts.insert(entry.row.line, verdict);
        }
        verdicts
    }

    /// Judges an entry. The `tallies` are those of the people over it that it might add up.
    fn verdict(&self, index: usize, tallies: [&Tally; 2]) -> Verdict {
        let entry = self.list.entries()[index];
        if let Some(title) = self.titles.get(index) {
            return *title;
        }

        if starts_as_total(entry.row, self.name_columns) {
            return if tallies.iter().any(|tally| tally.is_stated_in(entry.row)) {
                Verdict::LeftOut(Reason::Total)
            } else if self.is_like_next(index) {
                Verdict::DoubtfulPerson(Doubt::Total)
            } else {
                Verdict::DoubtfullyLeftOut(Reason::Total)
            };
        }

        if index >= self.start_of_notes {
            Verdict::DoubtfullyLeftOut(Reason::Note)
        } else if self.is_heading(index) {
            Verdict::DoubtfullyLeftOut(Reason::Heading)
        } else if self.is_note_among_names(index) {
            Verdict::DoubtfullyLeftOut(Reason::Note)
        } else {
            self.doubt(index)
                .map_or(Verdict::Person, Verdict::DoubtfulPerson)
        }
    }

    /// Returns whether an entry stands amid the list, and is filled as the one under it is.
    fn is_like_next(&self, index: usize) -> bool {
        let entries = self.list.entries();
        !self.list.ends_block(index)
            && !entries[index].is_suspicious()
            && shapes(entries[index]).eq(shapes(entries[index + 1]))
    }

    fn is_heading(&self, index: usize) -> bool {
        let entries = self.list.entries();
        let entry = entries[index];
        let Some(next) = entries.get(index + 1) else {
            return false;
        };
        if entry.marker.is_some() {
            return false;
        }

        let follows_gap = self.list.follows_gap(index);
        let starts_list =
            next.marker == Some(Marker::Number(1)) || (follows_gap && next.marker.is_some());
        let is_known = follows_gap && is_heading_word(&entry.name);
        entry.has(Feature::Label)
            || starts_list
            || is_known
            || names_a_group(entry)
            || self.section_heads.contains(&index)
    }

    fn is_note_among_names(&self, index: usize) -> bool {
        let entry = self.list.entries()[index];
        if self.has_markers {
            return entry.marker.is_none() && entry.is_suspicious();
        }
        let is_set_off = self.list.follows_gap(index) && self.list.ends_block(index);
        entry.is_prose() && (is_set_off || entry.has(Feature::OnlyCell))
    }

    /// Returns whether a cross or a remark beside a name says that somebody does not come.
    fn is_marked_absent(&self, entry: &Entry) -> bool {
        let mut words = entry.name.split(|c: char| !c.is_alphabetic()).skip(1);
        let says_absent = |word: &str| {
            word.starts_with(char::is_lowercase)
                && ColumnKind::of(word) == Some(ColumnKind::Absence)
        };
        let is_crossed_out =
            self.has_others_than_crosses && entry.marker.is_some_and(Marker::is_cross);
        is_crossed_out || (entry.name.starts_with(char::is_uppercase) && words.any(says_absent))
    }

    /// Returns what speaks against an entry that is taken for a person.
    fn doubt(&self, index: usize) -> Option<Doubt> {
        let entry = self.list.entries()[index];
        let row = entry.row;
        let mut name_cells = self.name_columns.iter().map(|&column| row.cell(column));

        if self
            .layout
            .header_row()
            .is_some_and(|header| row.line < header.line)
        {
            Some(Doubt::OverHeader)
        } else if name_cells.any(|cell| cell.has_line_break) {
            Some(Doubt::SeveralLines)
        } else if entry.has(Feature::Conjunction) {
            Some(Doubt::TwoPeople)
        } else if Shape::of(&entry.name) == Shape::Mail {
            Some(Doubt::MailAddress)
        } else if entry.is_suspicious() {
            Some(Doubt::Unlike)
        } else if self.has_markers && entry.marker.is_none() {
            Some(Doubt::NoMarker)
        } else if self.could_be_title(index) {
            Some(Doubt::Title)
        } else if self.could_be_heading(index) {
            Some(Doubt::Heading)
        } else {
            None
        }
    }

    /// Returns whether an entry is at the top of a roster without a header, and differs a little.
    fn could_be_title(&self, index: usize) -> bool {
        let first = self.titles.len();
        if self.layout.header.is_some() || self.has_markers || index >= first + MAX_TITLE_LINES {
            return false;
        }

        let entries = self.list.entries();
        let entry = entries[index];
        let rest = &entries[index + 1..];
        let is_set_off = self.list.only_gap() == Some(index + 1)
            && rest.len() > index + 1 - first
            && !rest[0].has(Feature::Label);
        is_set_off || (index == first && self.could_be_header(entry))
    }

    fn could_be_header(&self, entry: &Entry) -> bool {
        let row = entry.row;
        let body = self.layout.body;
        let below = &body[body.partition_point(|other| other.line <= row.line)..];
        let is_like_heading = |(column, cell): (usize, &Cell)| {
            let recurs = || !Sample::of(below, column).is_all(|other| other.text != cell.text);
            let is_shorter = self.name_columns.contains(&column) && stands_out(row, column, below);
            is_shorter || (is_heading_word(&cell.text) && !recurs())
        };

        let is_all_words = row.filled().all(|(_, cell)| cell.is_wordy());
        entry.has(Feature::Capitals)
            || entry.has(Feature::OnlyCell)
            || (is_all_words && row.filled().any(is_like_heading))
    }

    fn could_be_heading(&self, index: usize) -> bool {
        let entries = self.list.entries();
        let entry = entries[index];
        if entry.marker.is_some() {
            return false;
        }
        let Some(next) = entries.get(index + 1) else {
            return is_heading_word(&entry.name)
                || (index > 1 && self.list.only_gap() == Some(index));
        };

        let differs_by = |feature| entry.has(feature) && !next.has(feature);
        let differs = differs_by(Feature::OneWord) || differs_by(Feature::Capitals);
        is_heading_word(&entry.name)
            || entry.is_bare_word()
            || (differs && self.list.follows_gap(index))
    }
}

/// Returns the column and the shape of each cell that is filled in an entry's row.
fn shapes(entry: &Entry) -> impl Iterator<Item = (usize, Shape)> {
    entry.row.filled().map(|(at, cell)| (at, cell.shape))
}

fn is_heading_word(text: &str) -> bool {
    ColumnKind::of(text).is_some() && !is_also_a_name(text)
}
