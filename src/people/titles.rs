//! Finds the lines that frame the names of a list: titles over it, headings in it, notes under it.

use super::entry::Entry;
use super::features::Feature;
use super::headings::{ColumnKind, words_of};
use super::verdict::{Reason, Verdict};

/// Words that make a title of a first line, as `search_key` spells them.
const TITLE_WORDS: [&str; 10] = [
    "liste",
    "spielabend",
    "spieleabend",
    "anmeldung",
    "turnier",
    "soiree",
    "tournoi",
    "elenco",
    "serata",
    "gamenight",
];

/// A compound such as `Rangliste` has at least so many letters before a title word, unlike the name
/// `Calliste`.
const COMPOUND_LETTERS: usize = 4;

/// A title word of so many letters starts no name, so it may start a compound.
const DISTINCT_WORD_LETTERS: usize = 7;

/// A section has at least this many lines, with its heading.
const SECTION_LINES: usize = 3;

/// The entries of a roster that have a name, with the gaps between them.
pub struct List<'a> {
    entries: Vec<&'a Entry<'a>>,
    /// Whether a gap stands over each entry. In a list that has gaps all through, none counts.
    gaps: Vec<bool>,
}

impl<'a> List<'a> {
    /// Makes the list of those entries that have a name.
    pub fn new(all: &'a [Entry<'a>]) -> Self {
        let mut entries = Vec::new();
        let mut gaps = Vec::new();
        let mut follows_gap = false;
        for entry in all {
            // A rule such as `-----` parts a list as an empty line does.
            follows_gap |= entry.row.follows_gap || entry.row.filled().next().is_none();
            if !entry.name.is_empty() {
                gaps.push(std::mem::take(&mut follows_gap) && !entries.is_empty());
                entries.push(entry);
            }
        }

        if entries.len() > 2 && gaps[1..].iter().all(|gap| *gap) {
            gaps.fill(false);
        }
        Self { entries, gaps }
    }

    /// Returns the entries.
    pub fn entries(&self) -> &[&'a Entry<'a>] {
        &self.entries
    }

    /// Returns whether a gap stands over an entry.
    pub fn follows_gap(&self, index: usize) -> bool {
        self.gaps.get(index) == Some(&true)
    }

    /// Returns whether an entry is the last before a gap, or the last of all.
    pub fn ends_block(&self, index: usize) -> bool {
        self.follows_gap(index + 1) || index + 1 == self.entries.len()
    }

    /// Returns the index of the entry under the first gap, if there is just one gap.
    pub fn only_gap(&self) -> Option<usize> {
        let mut gaps = (0..self.gaps.len()).filter(|&index| self.gaps[index]);
        gaps.next().filter(|_| gaps.next().is_none())
    }

    /// Returns the verdict on each title at the top of a list that has no header.
    pub fn titles(&self) -> Vec<Verdict> {
        let first_marked = self.entries.iter().position(|entry| entry.marker.is_some());
        let first_name = (0..self.entries.len()).find(|&index| !self.looks_like_title(index));

        // Where all lines look like titles, none is one.
        let count = first_marked.or(first_name).unwrap_or(0);
        (0..count)
            .map(|index| self.verdict_on_title(index))
            .collect()
    }

    fn looks_like_title(&self, index: usize) -> bool {
        let entry = self.entries[index];
        let is_odd = entry.is_suspicious() || entry.has(Feature::OnlyCell);
        let is_alone = !entry.row.has_several_cells();
        entry.has(Feature::Label)
            || entry.is_prose()
            || (is_alone && (entry.has(Feature::Year) || has_title_word(&entry.name)))
            || (is_odd && self.follows_gap(index + 1))
    }

    fn verdict_on_title(&self, index: usize) -> Verdict {
        let entry = self.entries[index];
        let first_word = entry.name.split(' ').next().unwrap_or_default();
        let is_sure = entry.has(Feature::Label)
            || (has_title_word(&entry.name) && entry.is_suspicious())
            || (has_title_word(first_word) && self.follows_gap(index + 1));
        if is_sure {
            Verdict::LeftOut(Reason::Title)
        } else {
            Verdict::DoubtfullyLeftOut(Reason::Title)
        }
    }

    /// Returns the index from which all entries are notes under the list.
    pub fn start_of_notes(&self) -> usize {
        let last_name = (0..self.entries.len()).rfind(|&index| !self.looks_like_note(index));

        // Where all lines look like notes, none is one.
        last_name.map_or(self.entries.len(), |index| index + 1)
    }

    fn looks_like_note(&self, index: usize) -> bool {
        let entry = self.entries[index];
        let is_odd = entry.has(Feature::SmallWord)
            || entry.name.ends_with(['!', '.']) && entry.is_suspicious()
            || entry.has(Feature::OnlyCell) && entry.is_suspicious();
        let is_set_off = self.follows_gap(index) && self.ends_block(index);
        let is_prose = entry.is_prose() || entry.has(Feature::Label);
        entry.marker.is_none() && (is_prose || (is_odd && is_set_off))
    }

    /// Returns the entries that head sections, if the list has several.
    pub fn section_heads(&self) -> Vec<usize> {
        [self.heads_of_blocks(), self.heads_in_table()].concat()
    }

    /// Returns the bare words of a table that starts with one, if each has some rows under it.
    fn heads_in_table(&self) -> Vec<usize> {
        let is_bare = |index: usize| self.entries[index].is_bare_word();
        let indices: Vec<usize> = (0..self.entries.len()).collect();
        let sections: Vec<&[usize]> = indices.chunk_by(|_, next| !is_bare(*next)).collect();
        let is_section = |section: &&[usize]| is_bare(section[0]) && section.len() >= SECTION_LINES;
        if sections.len() < 2 || !sections.iter().all(is_section) {
            return Vec::new();
        }
        sections.iter().map(|section| section[0]).collect()
    }

    /// Returns the first entry after each gap, if all have a feature that those under them lack.
    fn heads_of_blocks(&self) -> Vec<usize> {
        let indices: Vec<usize> = (0..self.entries.len()).collect();
        let blocks = indices.chunk_by(|_, next| !self.follows_gap(*next));
        let sections: Vec<&[usize]> = blocks
            .filter(|block| block.len() >= SECTION_LINES)
            .collect();
        let [first, _, ..] = sections[..] else {
            return Vec::new();
        };

        let heads_with = |feature: Feature, section: &[usize]| {
            let has_it = |&index: &usize| self.entries[index].has(feature);
            has_it(&section[0]) && !section[1..].iter().any(has_it)
        };
        let marks_all_heads =
            |feature: &Feature| sections.iter().all(|section| heads_with(*feature, section));

        // A person's other cells may well be empty.
        let features = self.entries[first[0]].oddities.iter();
        if !features
            .filter(|feature| **feature != Feature::OnlyCell)
            .any(marks_all_heads)
        {
            return Vec::new();
        }
        sections.iter().map(|section| section[0]).collect()
    }
}

/// Returns whether an entry is a group and its number, as `Class 5b` is among plain names.
pub fn names_a_group(entry: &Entry) -> bool {
    let first_word = entry.name.split(' ').next().unwrap_or_default();
    let is_group = |kind| matches!(kind, ColumnKind::Group | ColumnKind::Team);
    entry.has(Feature::Digit) && ColumnKind::of(first_word).is_some_and(is_group)
}

/// Returns whether a title word stands in a text, as a word or in a compound but not inside a name.
pub fn has_title_word(text: &str) -> bool {
    let words = words_of(text);
    let is_title_pair = |pair: &[String]| TITLE_WORDS.contains(&pair.concat().as_str());
    words
        .iter()
        .any(|word| TITLE_WORDS.iter().any(|title| is_made_of(word, title)))
        || words.windows(2).any(is_title_pair)
}

fn is_made_of(word: &str, title: &str) -> bool {
    let ends_compound = |before: &str| before.is_empty() || before.len() >= COMPOUND_LETTERS;
    word.strip_suffix(title).is_some_and(ends_compound)
        || (title.len() >= DISTINCT_WORD_LETTERS && word.starts_with(title))
}
