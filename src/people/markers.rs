//! The numbers and bullets that stand before the names of a list.

use super::answers::Answer;

/// A number with no full stop or bracket after it is a marker up to so many digits, unlike a year.
const MAX_BARE_DIGITS: usize = 3;

/// Signs that open a name, and so belong to it.
const OPENING_SIGNS: [char; 8] = ['(', '"', '\'', '«', '„', '“', '‘', '’'];

/// Ticked boxes as Markdown writes them.
const TICKED_BOXES: [&str; 4] = ["- [x]", "- [X]", "[x]", "[X]"];

/// What stands before a name in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marker {
    /// A number, as in `3.` or `3)`. In `c)`, it is the letter's place in the alphabet.
    Number(u32),
    /// A dash, a dot, a box or any other sign.
    Bullet(char),
}

impl Marker {
    /// Parts a line into what could be a marker, and the rest. That is empty in `5.`.
    pub fn split(text: &str) -> Option<(Self, &str)> {
        if let Some(rest) = TICKED_BOXES
            .iter()
            .find_map(|start| text.strip_prefix(start))
        {
            return Some((Self::Bullet(text.chars().next()?), rest.trim_start()));
        }
        if let [letter @ b'a'..=b'z', b')', ..] = text.as_bytes() {
            let number = u32::from(letter - b'a') + 1;
            return Some((Self::Number(number), text["a)".len()..].trim_start()));
        }

        let first_letter = text.find(char::is_alphabetic).unwrap_or(text.len());
        let start = text[..first_letter].trim_end_matches(OPENING_SIGNS);
        let rest = &text[start.len()..];
        if start.contains(|c: char| c.is_ascii_digit()) {
            return Some((Self::Number(number_in(start)?), rest));
        }

        // The stars of `*Children*` make it bold.
        let sign = start.chars().next()?;
        let is_emphasis = !rest.is_empty() && rest.ends_with(sign);
        (!is_emphasis).then_some((Self::Bullet(sign), rest))
    }

    /// Returns the marker without its number or its answer, so that those of one list are equal.
    pub fn style(self) -> Self {
        match self {
            Self::Number(_) => Self::Number(0),
            Self::Bullet(sign) if Answer::of_sign(sign).is_some() => Self::Bullet('✓'),
            bullet => bullet,
        }
    }

    /// Returns whether it is a sign that says no.
    pub fn is_cross(self) -> bool {
        matches!(self, Self::Bullet(sign) if Answer::of_sign(sign) == Some(Answer::No))
    }
}

/// Returns the number of a marker such as `12. `. A date has none, and nor has the start of `5b`.
fn number_in(start: &str) -> Option<u32> {
    let is_digit = |c: char| c.is_ascii_digit();
    let digits = start.trim_matches(|c| !is_digit(c));
    let is_short = digits.len() <= MAX_BARE_DIGITS || start.contains(['.', ')']);
    if start.ends_with(is_digit) || !is_short {
        return None;
    }
    digits.parse().ok()
}
