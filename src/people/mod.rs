//! Who plays: names as people type them, and rosters as spreadsheets save them.
//!
//! `roster` reads one in steps:
//!
//! 1. `file` makes a `table` of rows and cells, from `delimited` text or from a `workbook`.
//! 2. `layout` finds the `header`, and `name_columns` where the names are.
//! 3. `judge` gives each row a `verdict`. It goes by the `features` in which a row's `entry` differs
//!    from the others, and only then by words such as the `headings`.
//! 4. `duplicates` and `attendance` leave out those who are listed twice or do not come, and
//!    `namesakes` tells those apart who have the same name.

mod answers;
mod archive;
mod attendance;
mod cell;
mod commas;
mod delimited;
mod duplicates;
mod entry;
mod features;
mod file;
mod frame;
mod header;
mod headings;
mod judge;
mod layout;
mod markers;
mod name_columns;
mod namesakes;
mod outline;
mod request;
mod roster;
mod table;
mod titles;
mod totals;
mod verdict;
mod workbook;

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Code, Diagnostic, Result};

pub use cell::Cell;
pub use commas::Commas;
pub use file::RosterFile;
pub use headings::{ColumnKind, Heading, words_of};
pub use outline::Outline;
pub use request::{RosterRequest, RosterSource, wanted_column};
pub use roster::Roster;
pub use table::{MAX_BYTES as MAX_ROSTER_BYTES, Row, SAMPLE_ROWS, TOP_ROWS, Table, width_of};

/// The most people that one command takes.
pub const MAX_PEOPLE: usize = 5000;

/// The most characters that a name may have.
const MAX_NAME_LENGTH: usize = 200;

/// The error about a name that is too long quotes this many of its characters.
const QUOTED_NAME_LENGTH: usize = 30;

/// A line or a cell of a roster is quoted up to this many characters.
const MAX_QUOTE_LENGTH: usize = 120;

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
        refuse_long_name(&name)?;

        Ok(Self {
            name: Some(name),
            team: None,
        })
    }

    /// Returns the same person as a member of a team. A blank team counts as none.
    pub fn in_team(self, team: &str) -> Self {
        let team = Some(tidy(team)).filter(|team| !team.is_empty());
        Self { team, ..self }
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

fn refuse_long_name(name: &str) -> Result<()> {
    if name.chars().count() > MAX_NAME_LENGTH {
        let start: String = name.chars().take(QUOTED_NAME_LENGTH).collect();
        let message =
            format!("the name `{start}…` is longer than the limit of {MAX_NAME_LENGTH} characters");
        return Err(Diagnostic::error(Code::NameTooLong, message));
    }
    Ok(())
}

/// Returns a text as it is quoted to the user, which is only its start if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTE_LENGTH) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Returns a text on one line and in composed characters, without stray spaces and without codes
/// that steer a terminal or the direction of writing.
pub fn tidy(text: &str) -> String {
    // Most cells are one plain word or number, and a roster may have millions.
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_owned();
    }

    // Stripping a terminal's codes would also take the rarer line breaks, and so join two words.
    let spaced = text.replace(char::is_whitespace, " ");
    let without_escapes = anstream::adapter::strip_str(&spaced).to_string();
    let visible = without_escapes.replace(is_invisible, "");
    let words: Vec<&str> = visible
        .split(|c: char| c.is_control() || c.is_whitespace())
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ").nfc().collect()
}

fn is_invisible(c: char) -> bool {
    // These are the soft hyphen, the zero-width space, the word joiner and the byte order mark.
    let has_no_width = matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}');
    let sets_direction =
        matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    has_no_width || sets_direction
}
