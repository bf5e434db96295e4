//! Finds a person of an evening by a name as somebody types it.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::evening::Evening;
use super::spelling::{Fit, Spelling, Word};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::people::quoted;

/// The error about an ambiguous name lists at most this many people.
const MAX_LISTED_PEOPLE: usize = 12;

/// The error about an unknown name suggests at most this many people.
const MAX_SUGGESTIONS: usize = 3;

/// A name is suggested if it is at least this similar to the unknown one, from 0 to 1.
const LEAST_SIMILARITY: f64 = 0.5;

/// The people of an evening, by all that they may be called.
pub struct NameIndex {
    labels: Vec<String>,
    spellings: Vec<Spelling>,
    /// Who has each label, in small letters.
    by_label: BTreeMap<String, Vec<usize>>,
    /// The key of each word and of each whole name, with its person, in order.
    by_key: Vec<(String, usize)>,
}

impl NameIndex {
    /// Indexes everybody of an evening, whether they are still there or not.
    pub fn new(evening: &Evening) -> Self {
        let people = 0..evening.people.len();
        let labels: Vec<String> = people.map(|person| evening.label(person)).collect();
        let spellings: Vec<Spelling> = labels.iter().map(|label| Spelling::new(label)).collect();

        let mut by_label = BTreeMap::<String, Vec<usize>>::new();
        let mut by_key = Vec::new();
        for (person, spelling) in spellings.iter().enumerate() {
            let label = in_small_letters(&labels[person]);
            by_label.entry(label).or_default().push(person);
            by_key.push((spelling.key.clone(), person));
            by_key.extend(spelling.words.iter().map(|word| (word.key.clone(), person)));
        }
        by_key.sort_unstable();
        by_key.dedup();

        Self {
            labels,
            spellings,
            by_label,
            by_key,
        }
    }

    /// Returns the one person whom a typed name fits best.
    pub fn find(&self, typed: &str) -> Result<usize> {
        match self.matches(typed)[..] {
            [person] => Ok(person),
            _ => Err(self.miss(typed)),
        }
    }

    /// Returns the error about a name that fits nobody, or several.
    pub fn miss(&self, typed: &str) -> Diagnostic {
        let people = self.matches(typed);
        if people.is_empty() {
            return self.unknown(typed);
        }
        let message = format!("`{}` could be {}", quoted(typed), self.either(&people));
        Diagnostic::error(Code::AmbiguousName, message)
            .hint("write more of the name, in quotes if it has a space")
    }

    /// Says who may be meant by such a name, in words that follow it in a list.
    pub fn candidates(&self, typed: &str) -> String {
        let people = self.matches(typed);
        if !people.is_empty() {
            return format!("could be {}", self.either(&people));
        }
        match self.nearest(typed)[..] {
            [] => "is unknown".to_owned(),
            ref nearest => format!("is unknown; did you mean {}?", self.either(nearest)),
        }
    }

    /// Returns all whom a typed name fits best. Unlike an error of `find`, a miss costs little.
    pub fn matches(&self, typed: &str) -> Vec<usize> {
        let small = in_small_letters(typed);
        if let Some(people) = self.by_label.get(&small) {
            return narrowed(people.clone(), |person| self.labels[person] == typed.trim());
        }

        let spelling = Spelling::new(typed);
        if !spelling.has_letters() {
            return Vec::new();
        }
        let people = self.best_fitting(&spelling);

        // Whoever types an accent means it, but one that is left out may be meant as well.
        if small.is_ascii() {
            return people;
        }
        narrowed(people, |person| {
            in_small_letters(&self.labels[person]).contains(&small)
        })
    }

    fn best_fitting(&self, typed: &Spelling) -> Vec<usize> {
        let by_word = |word: &Word| self.keys_beginning_with(&word.key);
        let by_words = typed.words.iter().map(by_word);
        let by_rarest_word = by_words.min_by_key(|keys| keys.len());
        let by_whole_name = self.keys_beginning_with(&typed.key);

        let mut by_fit = BTreeMap::<Fit, Vec<usize>>::new();
        for &(_, person) in by_rarest_word.into_iter().flatten().chain(by_whole_name) {
            if let Some(fit) = self.spellings[person].fit(typed) {
                by_fit.entry(fit).or_default().push(person);
            }
        }

        let Some((best, mut people)) = by_fit.pop_first() else {
            return Vec::new();
        };
        // One person's given name may be another's family name, or begin with it.
        if matches!(best, Fit::FirstWords | Fit::Beginning) {
            for fit in [Fit::Reordered, Fit::SomeWords] {
                people.extend(by_fit.remove(&fit).unwrap_or_default());
            }
        }
        people.sort_unstable();
        people.dedup();
        people
    }

    fn keys_beginning_with(&self, beginning: &str) -> &[(String, usize)] {
        let start = self
            .by_key
            .partition_point(|(key, _)| key.as_str() < beginning);
        let rest = &self.by_key[start..];
        &rest[..rest.partition_point(|(key, _)| key.starts_with(beginning))]
    }

    fn unknown(&self, typed: &str) -> Diagnostic {
        let message = format!("nobody of this evening is called `{}`", quoted(typed));
        let error = Diagnostic::error(Code::UnknownName, message);

        let nearest = self.nearest(typed);
        if !nearest.is_empty() {
            return error.hint(format!("did you mean {}?", self.either(&nearest)));
        }
        if self.labels.len() <= MAX_LISTED_PEOPLE {
            return error.hint(format!("its people are `{}`", self.labels.join("`, `")));
        }
        error.hint("`people` in the evening's file has all the names")
    }

    /// Returns the people whose names are most like an unknown one, the nearest first.
    fn nearest(&self, typed: &str) -> Vec<usize> {
        let typed = Spelling::new(&quoted(typed));
        if !typed.has_letters() {
            return Vec::new();
        }

        let similarities = self.spellings.iter().map(|name| name.similarity(&typed));
        let mut near: Vec<(usize, f64)> = similarities.enumerate().collect();
        near.retain(|(_, similarity)| *similarity >= LEAST_SIMILARITY);
        near.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        near.truncate(MAX_SUGGESTIONS);
        near.into_iter().map(|(person, _)| person).collect()
    }

    /// Lists people as alternatives.
    fn either(&self, people: &[usize]) -> String {
        let listed = people.iter().take(MAX_LISTED_PEOPLE);
        let names: Vec<&str> = listed.map(|&person| self.labels[person].as_str()).collect();

        let mut list = format!("`{}`", names.join("` or `"));
        if people.len() > names.len() {
            list += &format!(", or {} more", people.len() - names.len());
        }
        list
    }
}

/// Returns those of the people who pass a test, or all of them if none does.
fn narrowed(mut people: Vec<usize>, test: impl Fn(usize) -> bool) -> Vec<usize> {
    if people.iter().any(|&person| test(person)) {
        people.retain(|&person| test(person));
    }
    people
}

/// Returns a name in small and composed letters, with single spaces.
fn in_small_letters(name: &str) -> String {
    let words: Vec<&str> = name.split_whitespace().collect();
    words.join(" ").to_lowercase().nfc().collect()
}
