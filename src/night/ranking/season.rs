//! Finds the same people in the evenings of a season, by their names.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::files::slashed;
use crate::night::evening::Evening;

/// Names with fewer letters, such as Jan and Jon, are often alike without any mistake.
const MIN_LETTERS_TO_MISSPELL: usize = 4;

/// Everybody who is at any of several evenings.
pub struct SeasonPeople {
    /// Each person's name, as the first of their evenings spells it.
    pub(super) names: Vec<String>,
    /// For each evening and each of its `people`, the index of their name.
    pub(super) indices: Vec<Vec<usize>>,
}

impl SeasonPeople {
    /// Returns the people of a single evening, who need no names and keep their indices.
    pub(super) fn of_evening(evening: &Evening) -> Self {
        let people = 0..evening.people.len();
        Self {
            names: people.clone().map(|person| evening.label(person)).collect(),
            indices: vec![people.collect()],
        }
    }

    /// Matches people by name, whatever its case and spacing. `paths` has each evening's file.
    ///
    /// It warns of names that are probably two spellings of one.
    pub fn matched(evenings: &[Evening], paths: &[PathBuf], warnings: &Warnings) -> Result<Self> {
        let mut names = Vec::new();
        let mut indices = Vec::new();
        let mut index_by_key = HashMap::new();
        // For each name, the evenings at which it is.
        let mut visits: Vec<BTreeSet<usize>> = Vec::new();

        for (evening_index, (evening, path)) in evenings.iter().zip(paths).enumerate() {
            let mut own_indices = Vec::new();
            for person in &evening.people {
                let name = person.name.as_ref().ok_or_else(|| unnamed(path))?;
                let index = *index_by_key.entry(key(name)).or_insert(names.len());
                if index == names.len() {
                    names.push(name.clone());
                    visits.push(BTreeSet::new());
                }
                if !visits[index].insert(evening_index) {
                    return Err(namesakes(path, name));
                }
                own_indices.push(index);
            }
            indices.push(own_indices);
        }

        for [one, other] in similar_pairs(&names) {
            if visits[one].is_disjoint(&visits[other]) {
                let spellings =
                    [one, other].map(|it| in_first_file(&names[it], &visits[it], paths));
                warnings.add(likely_misspelling(&spellings));
            }
        }
        Ok(Self { names, indices })
    }
}

/// Returns what is left of a name without its case and its spaces.
fn key(name: &str) -> String {
    let letters = name.nfc().filter(|letter| !letter.is_whitespace());
    letters.flat_map(char::to_lowercase).collect()
}

/// Returns the indices of names that differ only by accents, punctuation, the order of their
/// words, or one slip of the pen.
///
/// Only names that share a near form are compared, so the work grows as the list does.
fn similar_pairs(names: &[String]) -> BTreeSet<[usize; 2]> {
    let words: Vec<Vec<String>> = names.iter().map(|name| plain_words(name)).collect();
    let mut names_by_form: HashMap<String, Vec<usize>> = HashMap::new();
    let mut pairs = BTreeSet::new();

    for (index, own_words) in words.iter().enumerate() {
        for form in near_forms(own_words) {
            let earlier = names_by_form.entry(form).or_default();
            for &other in earlier.iter() {
                if are_similar(&words[other], own_words) {
                    pairs.insert([other, index]);
                }
            }
            earlier.push(index);
        }
    }
    pairs
}

/// Returns the words of a name in plain small letters and digits.
fn plain_words(name: &str) -> Vec<String> {
    let plain = deunicode::deunicode(name).to_lowercase();
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

/// Returns a name whole, with its words sorted, and without each one of its letters.
///
/// Digits stay, since "Team 1" is no misspelling of "Team 2".
fn near_forms(words: &[String]) -> BTreeSet<String> {
    let whole = words.concat();
    let mut forms = BTreeSet::new();
    if whole.len() >= MIN_LETTERS_TO_MISSPELL {
        for (at, _) in whole.match_indices(char::is_alphabetic) {
            forms.insert([&whole[..at], &whole[at + 1..]].concat());
        }
    }
    if !whole.is_empty() {
        forms.insert(in_sorted_order(words));
        forms.insert(whole);
    }
    forms
}

fn are_similar(one: &[String], other: &[String]) -> bool {
    let slips = strsim::osa_distance(&one.concat(), &other.concat());
    slips <= 1 || in_sorted_order(one) == in_sorted_order(other)
}

fn in_sorted_order(words: &[String]) -> String {
    let mut words = words.to_vec();
    words.sort();
    words.concat()
}

/// Quotes a name with the file of the first of its evenings.
fn in_first_file(name: &str, visits: &BTreeSet<usize>, paths: &[PathBuf]) -> String {
    let first = visits.first().expect("a name comes from an evening");
    format!("`{name}` in `{}`", slashed(&paths[*first]))
}

fn likely_misspelling([one, other]: &[String; 2]) -> Diagnostic {
    let message = format!("{one} and {other} count as two people, but never came together");
    Diagnostic::warning(Code::SimilarNames, message)
        .hint("if they are one person, spell the name alike in all files")
}

fn unnamed(path: &Path) -> Diagnostic {
    let path = slashed(path);
    let message =
        format!("`{path}` has people without names, who cannot be found in other evenings");
    Diagnostic::error(Code::BadSeason, message)
        .hint("write their names into the file in place of their numbers, or rank it alone")
}

fn namesakes(path: &Path, name: &str) -> Diagnostic {
    let path = slashed(path);
    let message = format!("`{path}` has two people called `{name}`, apart from case and spacing");
    Diagnostic::error(Code::BadSeason, message)
        .hint("a season knows people by their names, so add an initial to one in every file")
}
