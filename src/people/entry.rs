//! What each row of a roster has where a name should be, and how that differs from the other rows.

use std::collections::BTreeMap;

use super::cell::is_mail_address;
use super::features::{Feature, usual_features};
use super::markers::Marker;
use super::table::Row;

/// A telephone number has at least this many digits, and a date has fewer.
const TELEPHONE_DIGITS: usize = 9;

/// A row that may be a person.
pub struct Entry<'a> {
    /// The whole row.
    pub row: &'a Row,
    /// What its columns of names hold, joined.
    pub text: String,
    /// That text without a marker, a mail address or a telephone number. It may be empty.
    pub name: String,
    /// The marker before the name, if the roster is a list with such markers.
    pub marker: Option<Marker>,
    /// Whether a mail address or a telephone number was taken out of the name.
    pub had_contact: bool,
    /// The features that it has, and most other entries have not.
    pub oddities: Vec<Feature>,
}

impl<'a> Entry<'a> {
    /// Makes an entry of each row, and compares them.
    pub fn all_of(rows: &[&'a Row], name_columns: &[usize]) -> Vec<Self> {
        let entry_of = |row: &&'a Row| Self::new(row, name_columns);
        let mut entries: Vec<Self> = rows.iter().map(entry_of).collect();
        strip_markers(&mut entries);
        for entry in &mut entries {
            entry.strip_contacts();
            entry.oddities = entry.features();
        }

        let named = entries.iter().filter(|entry| !entry.name.is_empty());
        let usual = usual_features(named.map(|entry| (&*entry.name, &*entry.oddities)));
        for entry in &mut entries {
            entry.oddities.retain(|feature| !usual.contains(feature));
        }
        entries
    }

    /// Returns whether it differs from the other entries by a feature.
    pub fn has(&self, feature: Feature) -> bool {
        self.oddities.contains(&feature)
    }

    /// Returns whether it differs from the other entries in a way that a name seldom does.
    pub fn is_suspicious(&self) -> bool {
        self.oddities.iter().any(|feature| feature.is_suspicious())
    }

    /// Returns whether it is one word alone in its row, where the others have more.
    pub fn is_bare_word(&self) -> bool {
        self.has(Feature::OneWord) && self.has(Feature::OnlyCell)
    }

    /// Returns whether it is a sentence or a date, and so hardly a name.
    pub fn is_prose(&self) -> bool {
        self.has(Feature::Sentence) || self.has(Feature::Figures)
    }

    /// Makes an entry that is compared with no other.
    pub fn new(row: &'a Row, name_columns: &[usize]) -> Self {
        let cells = name_columns.iter().map(|&column| row.cell(column));
        let filled = cells.filter(|cell| cell.is_filled());
        let parts: Vec<&str> = filled.map(|cell| cell.text.as_str()).collect();
        let text = join_name(&parts);
        Self {
            row,
            name: text.clone(),
            text,
            marker: None,
            had_contact: false,
            oddities: Vec::new(),
        }
    }

    fn features(&self) -> Vec<Feature> {
        let mut features = Feature::all_of(&self.name);
        if !self.row.has_several_cells() {
            features.push(Feature::OnlyCell);
        }
        features
    }

    /// Takes mail addresses and telephone numbers out of the name, unless it has nothing else.
    fn strip_contacts(&mut self) {
        let is_dialled =
            |word: &&str| word.contains(|c: char| c.is_ascii_digit()) && !has_letter(word);
        let words: Vec<&str> = self.name.split(' ').collect();

        let mut kept: Vec<&str> = Vec::new();
        for run in words.chunk_by(|a, b| is_dialled(a) && is_dialled(b)) {
            if !is_telephone_number(run) && !is_mail_address(run[0]) {
                kept.extend(run);
            }
        }

        let rest = kept.join(" ");
        if kept.len() < words.len() && has_letter(&rest) {
            self.name = rest
                .trim_end_matches([' ', ',', ';', ':', '-', '–', '/'])
                .to_owned();
            self.had_contact = true;
        }
    }
}

fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Returns whether some words are a telephone number. A date with its time has a colon.
fn is_telephone_number(words: &[&str]) -> bool {
    let text = words.concat();
    let digits = text.chars().filter(char::is_ascii_digit).count();
    digits >= TELEPHONE_DIGITS && !has_letter(&text) && !text.contains(':')
}

/// Joins the parts of a name. A column `Name` beside another part may hold the whole name already.
fn join_name(parts: &[&str]) -> String {
    match *parts {
        [given, whole] if whole.starts_with(&format!("{given} ")) => whole.to_owned(),
        [whole, family] if whole.ends_with(&format!(" {family}")) => whole.to_owned(),
        _ => parts.join(" "),
    }
}

/// Takes the markers off the names, if more entries have one than are plain names.
fn strip_markers(entries: &mut [Entry]) {
    let markers = shared_markers(entries);
    let marked = markers.iter().flatten().count();
    let unmarked = entries
        .iter()
        .zip(&markers)
        .filter(|(_, marker)| marker.is_none());
    let plain_names = unmarked
        .filter(|(entry, _)| is_plain_name(&entry.text))
        .count();
    if marked <= plain_names {
        return;
    }

    for (entry, marker) in entries.iter_mut().zip(markers) {
        entry.marker = marker;
        if !has_letter(&entry.text) {
            entry.name.clear();
        } else if marker.is_some()
            && let Some((_, rest)) = Marker::split(&entry.text)
        {
            entry.name = rest.to_owned();
        }
    }
}

fn is_plain_name(text: &str) -> bool {
    !text.is_empty()
        && !Feature::all_of(text)
            .into_iter()
            .any(Feature::is_suspicious)
}

/// Returns the marker of each entry, if another entry has one of the same style.
fn shared_markers(entries: &[Entry]) -> Vec<Option<Marker>> {
    let marker_of = |entry: &Entry| Marker::split(&entry.text).map(|(marker, _)| marker);
    let mut markers: Vec<Option<Marker>> = entries.iter().map(marker_of).collect();

    // The number of `3. Tournament` is no marker, if the list under it starts from 1.
    let is_number = |marker: &&mut Option<Marker>| matches!(marker, Some(Marker::Number(_)));
    let mut numbers = markers.iter_mut().filter(is_number);
    if let Some(first) = numbers.next()
        && let Some(Some(Marker::Number(1))) = numbers.next()
        && let Some(Some(Marker::Number(2))) = numbers.next()
    {
        *first = None;
    }

    let mut counts = BTreeMap::<Marker, usize>::new();
    for marker in markers.iter().flatten() {
        *counts.entry(marker.style()).or_default() += 1;
    }
    let is_shared = |marker: &Marker| counts[&marker.style()] > 1;
    markers
        .into_iter()
        .map(|marker| marker.filter(is_shared))
        .collect()
}
