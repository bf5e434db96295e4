//! Counts in the program's own messages, which are in English.

use std::fmt::Display;

/// Returns a count with its noun, as in "1 state" and "2 states". The plural must end in a plain s.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// Returns "1 person", "2 people" and so on.
pub fn counted_people(count: usize) -> String {
    if count == 1 {
        return "1 person".to_owned();
    }
    format!("{count} people")
}
