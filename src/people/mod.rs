//! Who plays: names as people type them, and rosters as spreadsheets save them.
//!
//! A roster is read in steps. `grid` parts the file into rows of cells. `header` and `columns` find
//! where the names are, and `titles` what stands over them. `roster` makes a person of each row,
//! and `namesakes` tells those apart who have the same name.

mod columns;
mod grid;
mod header;
mod namesakes;
mod roster;
mod row;
mod titles;

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Code, Diagnostic, Result};

pub use roster::read_roster;

/// The most people that one command takes.
pub const MAX_PEOPLE: usize = 5000;

/// The most characters that a name may have.
const MAX_NAME_LENGTH: usize = 200;

/// The error about a name that is too long quotes this many of its characters.
const QUOTED_NAME_LENGTH: usize = 30;

/// Somebody who plays.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    /// The name to print. Without one, the paper has a line to write on.
    pub name: Option<String>,
    /// The person's team. People of one team are partners wherever a game has partners.
    pub team: Option<String>,
}

impl Person {
    /// Makes a person without a team from a name as it was typed. A blank name counts as none.
    pub fn named(name: &str) -> Result<Self> {
        let name = tidy(name);
        if name.is_empty() {
            return Ok(Self::default());
        }
        if name.chars().count() > MAX_NAME_LENGTH {
            let start: String = name.chars().take(QUOTED_NAME_LENGTH).collect();
            let message = format!(
                "the name `{start}…` is longer than the limit of {MAX_NAME_LENGTH} characters"
            );
            return Err(Diagnostic::error(Code::NameTooLong, message));
        }

        Ok(Self {
            name: Some(name),
            team: None,
        })
    }
}

/// Returns an error if a number of people is more than [`MAX_PEOPLE`].
pub fn refuse_too_many(people: usize) -> Result<()> {
    if people > MAX_PEOPLE {
        let message = format!("these are more than the limit of {MAX_PEOPLE} people");
        return Err(Diagnostic::error(Code::TooManyPeople, message));
    }
    Ok(())
}

/// Returns a text on one line and in composed characters, without stray spaces and without codes
/// that steer a terminal or the direction of writing.
fn tidy(text: &str) -> String {
    let without_escapes = anstream::adapter::strip_str(text).to_string();
    let visible = without_escapes.replace(is_invisible, "");
    let words: Vec<&str> = visible
        .split(|c: char| c.is_control() || c.is_whitespace())
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ").nfc().collect()
}

fn is_invisible(c: char) -> bool {
    // These are the soft hyphen, the zero-width space and the byte order mark.
    let has_no_width = matches!(c, '\u{ad}' | '\u{200b}' | '\u{feff}');
    let sets_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    has_no_width || sets_direction
}
