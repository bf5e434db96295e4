//! The words with which people say whether they come.

use super::features::is_whole_name;
use super::headings::{ColumnKind, words_of};

/// A cell with more bytes than this is no answer.
const MAX_ANSWER_BYTES: usize = 80;

/// Signs that say yes.
const TICKS: [char; 5] = ['✓', '✔', '✅', '☑', '👍'];

/// Signs that say no.
const CROSSES: [char; 4] = ['✗', '✘', '❌', '👎'];

/// Words that say yes at the start of a cell, as `search_key` spells them.
const YES_WORDS: [&str; 16] = [
    "ja", "j", "oui", "o", "si", "s", "yes", "y", "x", "ok", "tru", "wahr", "vrai", "vero",
    "zugesagt", "accepted",
];

/// Words that say no anywhere in a cell, as in `leider nicht`.
const NO_WORDS: [&str; 11] = [
    "nein", "nicht", "non", "pas", "no", "not", "cannot", "false", "falsch", "faux", "falso",
];

/// Words that make a no into a perhaps.
const NOT_YET: [&str; 12] = [
    "noch", "weiss", "sicher", "encore", "sais", "sur", "ancora", "so", "sicuro", "yet", "sure",
    "know",
];

/// What somebody has answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A yes or a tick, whose meaning depends on the heading.
    Yes,
    /// A no, whose meaning depends on the heading.
    No,
    /// A word such as `present`, which needs no heading.
    Present,
    /// Words such as `excused` or `not attending`, which need no heading.
    Absent,
}

impl Answer {
    /// Reads a tick or a cross as an answer.
    pub fn of_sign(sign: char) -> Option<Self> {
        if TICKS.contains(&sign) {
            Some(Self::Yes)
        } else {
            CROSSES.contains(&sign).then_some(Self::No)
        }
    }

    /// Reads a cell as an answer, if it is a clear one.
    pub fn of(text: &str) -> Option<Self> {
        if text.len() > MAX_ANSWER_BYTES {
            return None;
        }
        match text {
            "1" => return Some(Self::Yes),
            "0" | "n" | "N" | "☐" => return Some(Self::No),
            _ => {}
        }
        if let Some(answer) = Self::of_sign(text.chars().next()?) {
            return Some(answer);
        }

        let words = words_of(&text.replace("n't", " not").replace("n’t", " not"));
        let has_no = words.iter().any(|word| NO_WORDS.contains(&word.as_str()));
        let is_presence = |word: &String| ColumnKind::of(word) == Some(ColumnKind::Presence);
        if has_no && words.len() == 2 && words.iter().any(is_presence) {
            return Some(Self::Absent);
        }
        if is_whole_name(text) {
            return None;
        }

        let first = words.first()?.as_str();
        // A single letter answers only where it stands alone, unlike the `J` of `J. Meier`.
        if YES_WORDS.contains(&first) && (first.len() > 1 || words.len() == 1) {
            return Some(Self::Yes);
        }
        if has_no {
            return (!is_undecided(&words)).then_some(Self::No);
        }
        match ColumnKind::of(text)? {
            ColumnKind::Presence => Some(Self::Present),
            ColumnKind::Absence => Some(Self::Absent),
            _ => None,
        }
    }
}

/// Returns whether words with a no among them only put the answer off, as `weiss noch nicht` does.
fn is_undecided(words: &[String]) -> bool {
    words.iter().any(|word| NOT_YET.contains(&word.as_str()))
}
