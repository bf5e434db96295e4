//! The ways in which a line can differ from the other lines of its roster.

use std::collections::{BTreeMap, BTreeSet};

/// A name has fewer words than this, without its particles.
const LONG_LINE_WORDS: usize = 6;

/// Words of a name that are written in lower case.
const PARTICLES: [&str; 41] = [
    "af", "av", "t", "op", "y", "von", "vom", "zu", "zum", "zur", "im", "van", "der", "den", "ten",
    "ter", "de", "du", "des", "la", "le", "di", "da", "dal", "dalla", "del", "della", "delle",
    "dei", "degli", "dos", "das", "do", "los", "las", "al", "el", "bin", "ben", "jun", "sen",
];

/// Words and signs that join two people.
const CONJUNCTIONS: [&str; 9] = ["und", "et", "e", "and", "mit", "avec", "con", "with", "&"];

/// Signs that names have.
const SIGNS_OF_NAMES: &str = " -.,'’‘`´\"«»„“”()";

/// Something that a line has, and a plain name has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    /// It ends with a colon.
    Label,
    /// It is long, or has the signs and the small words of a sentence.
    Sentence,
    /// It has several numbers, as a date or `page 1 of 2` has, or it starts with one.
    Figures,
    /// It has a year.
    Year,
    /// It has a digit.
    Digit,
    /// It has a sign that names do not have.
    Sign,
    /// It starts with a capital, and has a word in lower case that is no particle.
    SmallWord,
    /// It joins two people.
    Conjunction,
    /// It is one word.
    OneWord,
    /// It is all in capitals.
    Capitals,
    /// It is the only cell of its row.
    OnlyCell,
}

impl Feature {
    /// Returns whether it is enough to doubt that a line is a name. The others only add to a doubt.
    pub fn is_suspicious(self) -> bool {
        !matches!(self, Self::OneWord | Self::Capitals | Self::OnlyCell)
    }

    /// Returns the features of a text. [`Self::OnlyCell`] is left to the caller.
    pub fn all_of(text: &str) -> Vec<Self> {
        let numbers = numbers_in(text).count();
        let is_sign = |c: char| !is_letter_or_digit(c) && !SIGNS_OF_NAMES.contains(c);
        let mut words = text.split(' ');
        let tests = [
            (Self::Label, text.ends_with(':')),
            (Self::Sentence, is_sentence(text)),
            (Self::Figures, numbers > 1 || starts_with_number(text)),
            (Self::Year, year_in(text).is_some()),
            (Self::Digit, numbers > 0),
            (Self::Sign, text.contains(is_sign)),
            (Self::SmallWord, count_small_words(text) > 0),
            (
                Self::Conjunction,
                words.any(|word| CONJUNCTIONS.contains(&word)),
            ),
            (Self::OneWord, !text.contains(' ')),
            (Self::Capitals, is_in_capitals(text)),
        ];
        let present = tests.into_iter().filter(|(_, is_present)| *is_present);
        present.map(|(feature, _)| feature).collect()
    }
}

/// Returns the features that are usual among these lines, and so say nothing of any one of them.
pub fn usual_features<'a>(lines: impl Iterator<Item = (&'a str, &'a [Feature])>) -> Vec<Feature> {
    let mut total = 0;
    let mut counts = BTreeMap::<Feature, usize>::new();
    let mut years = BTreeSet::new();
    for (text, features) in lines {
        total += 1;
        for feature in features {
            *counts.entry(*feature).or_default() += 1;
        }
        if !features.contains(&Feature::Figures) && !features.contains(&Feature::Sentence) {
            years.extend(year_in(text));
        }
    }

    // However many lines are sentences or name two people, none of them is one name.
    counts.remove(&Feature::Sentence);
    counts.remove(&Feature::Conjunction);
    counts.retain(|_, count| 2 * *count > total);
    let mut usual: Vec<Feature> = counts.into_keys().collect();

    // A list is for one year, so several years are those of birth.
    if years.len() > 1 {
        usual.extend([Feature::Year, Feature::Digit]);
    }
    usual
}

/// Returns the runs of digits in a text.
pub fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    runs.filter(|digits| !digits.is_empty())
}

fn year_in(text: &str) -> Option<u32> {
    let mut numbers = numbers_in(text).filter_map(|digits| digits.parse().ok());
    numbers.find(|number| (1900..2100).contains(number))
}

fn starts_with_number(text: &str) -> bool {
    let first_word = text.split(' ').next().unwrap_or_default();
    first_word.contains(|c: char| c.is_ascii_digit()) && !first_word.contains(char::is_alphabetic)
}

fn is_letter_or_digit(c: char) -> bool {
    c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c)
}

fn is_in_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}

fn is_sentence(text: &str) -> bool {
    // A remark in brackets makes no sentence of the name before it.
    let text = text.split('(').next().unwrap_or_default().trim_end();
    let words = text
        .split(' ')
        .filter(|word| word.contains(char::is_alphanumeric));
    let word_count = words.filter(|word| !PARTICLES.contains(word)).count();
    let has_mark = word_count > 1 && text.contains(['?', '!', ':']);
    has_mark || word_count >= LONG_LINE_WORDS || count_small_words(text) > 1
}

/// Returns how many words are in lower case and no particles, unless the first word is so too.
fn count_small_words(text: &str) -> usize {
    if text.starts_with(char::is_lowercase) {
        return 0;
    }
    let words = text
        .split(' ')
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    words
        .filter(|word| word.starts_with(char::is_lowercase) && !word.contains(char::is_uppercase))
        .filter(|word| !PARTICLES.contains(word))
        .count()
}

/// Returns whether a text has several words, of which the first and the last are capitalised.
pub fn is_whole_name(text: &str) -> bool {
    let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
    let last_word = text.rsplit_once(' ').map(|(_, last)| last);
    is_capitalised(text) && last_word.is_some_and(is_capitalised)
}
