//! Who plays: names as people type them, and rosters as spreadsheets save them.

mod columns;
mod grid;
mod roster;

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Code, Diagnostic, Result};

pub use roster::read_roster;

pub const MAX_PEOPLE: usize = 5000;
const MAX_NAME_LENGTH: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    /// Without one, the paper has a line to write on.
    pub name: Option<String>,
    /// People of one team are partners wherever a game has partners.
    pub team: Option<String>,
}

impl Person {
    pub fn named(name: &str) -> Result<Self> {
        let name = tidy(name);
        if name.chars().count() > MAX_NAME_LENGTH {
            let start: String = name.chars().take(30).collect();
            let message = format!(
                "the name `{start}…` is longer than the limit of {MAX_NAME_LENGTH} characters"
            );
            return Err(Diagnostic::error(Code::NameTooLong, message));
        }
        Ok(Self {
            name: (!name.is_empty()).then_some(name),
            team: None,
        })
    }
}

/// Text on one line, without stray spaces and without codes that steer a terminal or the direction of writing.
fn tidy(text: &str) -> String {
    let is_unseen = |c: char| matches!(c, '\u{ad}' | '\u{200b}' | '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let text = anstream::adapter::strip_str(text)
        .to_string()
        .replace(is_unseen, "");
    let words = text
        .split(|c: char| c.is_control() || c.is_whitespace())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").nfc().collect()
}

pub fn refuse_too_many(people: usize) -> Result<()> {
    if people > MAX_PEOPLE {
        return Err(Diagnostic::error(
            Code::TooManyPeople,
            format!("these are more than the limit of {MAX_PEOPLE} people"),
        ));
    }
    Ok(())
}
