//! A cell of a roster, and what its text looks like.

use std::sync::OnceLock;

use super::answers::Answer;
use super::tidy;

/// Only so many bytes of a cell are read, which is more than the longest name has.
const MAX_CELL_BYTES: usize = 2048;

/// Signs that end a line inside a cell. Word processors and notes use the rarer ones.
const LINE_BREAKS: [char; 6] = ['\n', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// What stands beyond the end of a row, and in the gaps of a workbook's row.
pub static EMPTY_CELL: Cell = Cell {
    text: String::new(),
    shape: Shape::Empty,
    has_line_break: false,
    answer: OnceLock::new(),
};

/// What a text looks like, whatever it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// There is nothing, or only a dash or the like.
    Empty,
    /// It starts with a digit or has no letters, as a date, a telephone number or the class `5b`.
    Number,
    /// It is a mail address.
    Mail,
    /// It could be a name or a heading.
    Words,
}

impl Shape {
    /// Returns the shape of a text.
    pub fn of(text: &str) -> Self {
        if text.chars().all(is_filler) {
            Self::Empty
        } else if is_mail_address(text) {
            Self::Mail
        } else if text.starts_with(|c: char| c.is_ascii_digit())
            || !text.contains(char::is_alphabetic)
        {
            Self::Number
        } else {
            Self::Words
        }
    }
}

/// One cell of a roster.
#[derive(Clone)]
pub struct Cell {
    /// Its text, on one line and without stray spaces.
    pub text: String,
    /// What the text looks like.
    pub shape: Shape,
    /// Whether the text had several lines in the file.
    pub has_line_break: bool,
    answer: OnceLock<Option<Answer>>,
}

impl Cell {
    /// Makes a cell of a text as the file has it.
    pub fn new(raw: &str) -> Self {
        if raw.is_empty() {
            return EMPTY_CELL.clone();
        }

        let raw = raw.trim();
        let text = tidy(&raw[..raw.floor_char_boundary(MAX_CELL_BYTES)]);
        Self {
            shape: Shape::of(&text),
            has_line_break: raw.contains(LINE_BREAKS),
            text,
            answer: OnceLock::new(),
        }
    }

    /// Returns the answer that it gives, if it is a clear one.
    pub fn answer(&self) -> Option<Answer> {
        *self.answer.get_or_init(|| Answer::of(&self.text))
    }

    /// Returns whether it holds more than a dash or the like.
    pub fn is_filled(&self) -> bool {
        self.shape != Shape::Empty
    }

    /// Returns whether it could be a name or a heading.
    pub fn is_wordy(&self) -> bool {
        self.shape == Shape::Words
    }
}

/// Returns whether a text is one mail address, unlike `@anna` in a chat.
pub fn is_mail_address(text: &str) -> bool {
    let Some((user, domain)) = text.split_once('@') else {
        return false;
    };
    !user.is_empty() && domain.contains('.') && !text.contains(' ')
}

/// Returns whether a sign may stand for a gap, or be part of a rule across the page.
fn is_filler(c: char) -> bool {
    let is_box_drawing = matches!(c, '\u{2500}'..='\u{257f}');
    c.is_ascii_punctuation() || is_box_drawing || matches!(c, ' ' | '–' | '—' | '…' | '•' | '·')
}
