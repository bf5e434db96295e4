//! Tells the titles at the top of a roster from its first names, where no header parts them.

use super::row::RosterRow;
use crate::catalogue::search_key;
use crate::diagnostic::{Code, Diagnostic, Warnings};

/// A number with this many digits is taken for a year.
const YEAR_DIGITS: usize = 4;

/// Words that make a title of a first line, as [`search_key`] spells them.
const TITLE_WORDS: [&str; 9] = [
    "liste",
    "spielabend",
    "anmeldung",
    "turnier",
    "soiree",
    "tournoi",
    "elenco",
    "serata",
    "gamenight",
];

/// Returns how many rows stand over the first name.
///
/// A gap should follow the titles. Where the gaps suggest another count, it adds a warning.
pub fn count_titles(rows: &[RosterRow], warnings: &Warnings) -> usize {
    // Where all rows look like titles, none is one.
    let Some(count) = rows.iter().position(|row| !looks_like_title(row)) else {
        return 0;
    };

    if count == 0 && has_only_gap_under_first_row(rows) {
        warnings.add(doubtful_line(&rows[0], "a name"));
    } else if count > 0 && !rows[count].follows_gap {
        warnings.add(doubtful_line(&rows[count - 1], "a title"));
    }
    count
}

fn looks_like_title(row: &RosterRow) -> bool {
    if row.filled_count() != 1 {
        return false;
    }

    let text = row.first_text();
    let mut numbers = text.split(|c: char| !c.is_ascii_digit());
    let has_year = numbers.any(|digits| digits.len() == YEAR_DIGITS);
    let key = search_key(text);
    let has_title_word = TITLE_WORDS.iter().any(|word| key.contains(word));
    has_year || has_title_word || text.ends_with(':')
}

fn has_only_gap_under_first_row(rows: &[RosterRow]) -> bool {
    let [_, second, rest @ ..] = rows else {
        return false;
    };
    second.follows_gap && !rest.iter().any(|row| row.follows_gap)
}

fn doubtful_line(row: &RosterRow, taken_for: &str) -> Diagnostic {
    let message = format!("this line is taken for {taken_for}");
    Diagnostic::warning(Code::RosterTitle, message)
        .at(row.place.clone())
        .hint("a line `Name` over the first name settles it")
}
