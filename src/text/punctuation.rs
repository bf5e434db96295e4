//! Gives a user's own prose the quotation marks and spaces of its language. No letter changes.

use super::lang::Lang;
use super::typography::{NARROW_SPACE, Quotes, is_at_start_of_word, takes_french_space};

const APOSTROPHE: char = '’';

/// A stretch of a paragraph that is in one style.
pub enum Stretch<'a> {
    /// Words, which are changed in place.
    Prose(&'a mut String),
    /// What stays as it was typed, such as code. It only tells what its neighbours stand beside.
    Verbatim(&'a str),
}

/// One character of a paragraph.
#[derive(Clone, Copy)]
struct Character {
    value: char,
    /// The position of its stretch in the paragraph.
    stretch: usize,
    is_prose: bool,
}

/// Turns the straight quotation marks of a paragraph into those of a language, and in French sets
/// the spaces at which no line may break.
pub fn punctuate(paragraph: &mut [Stretch<'_>], lang: &Lang) {
    let mut characters = take_characters(paragraph);
    set_double_quotes(&mut characters, &Quotes::of(lang));
    set_single_quotes(&mut characters, &Quotes::single(lang));
    if lang.base() == "fr" {
        characters = with_french_spaces(&characters);
    }

    for character in characters {
        if let Stretch::Prose(text) = &mut paragraph[character.stretch] {
            text.push(character.value);
        }
    }
}

/// Returns all characters of a paragraph, and leaves its prose empty.
fn take_characters(paragraph: &mut [Stretch<'_>]) -> Vec<Character> {
    let mut characters = Vec::new();
    for (position, stretch) in paragraph.iter_mut().enumerate() {
        let is_prose = matches!(stretch, Stretch::Prose(_));
        let text = match stretch {
            Stretch::Prose(text) => std::mem::take(*text),
            Stretch::Verbatim(text) => (*text).to_owned(),
        };
        characters.extend(text.chars().map(|value| Character {
            value,
            stretch: position,
            is_prose,
        }));
    }
    characters
}

impl Character {
    fn is_typed(self, value: char) -> bool {
        self.is_prose && self.value == value
    }

    fn is_prose_space(self) -> bool {
        self.is_prose && self.value.is_whitespace()
    }
}

/// Returns the character before a position, as a text that is empty at the paragraph's start.
fn before(characters: &[Character], position: usize) -> String {
    let last = characters[..position].last();
    last.iter().map(|character| character.value).collect()
}

fn is_before_word(characters: &[Character], position: usize) -> bool {
    let next = characters.get(position + 1);
    next.is_some_and(|next| next.value.is_alphanumeric())
}

/// Sets double quotation marks. One that closes nothing, as in `5"`, stays as it is.
fn set_double_quotes(characters: &mut [Character], quotes: &Quotes) {
    let mut open = 0_usize;
    for position in 0..characters.len() {
        let character = characters[position];
        // Some people type the opening mark of their language, and a straight one to close it.
        if character.value == quotes.opening {
            open += 1;
        } else if character.value == quotes.closing {
            open = open.saturating_sub(1);
        }
        if !character.is_typed('"') {
            continue;
        }

        let follows_gap = is_at_start_of_word(&before(characters, position));
        let is_before_word = is_before_word(characters, position);
        if open > 0 && !(follows_gap && is_before_word) {
            characters[position].value = quotes.closing;
            open -= 1;
        } else if follows_gap || is_before_word {
            characters[position].value = quotes.opening;
            open += 1;
        } else if !before(characters, position).ends_with(char::is_numeric) {
            characters[position].value = quotes.closing;
        }
    }
}

/// Sets single quotation marks where two make a pair, and apostrophes everywhere else.
fn set_single_quotes(characters: &mut [Character], quotes: &Quotes) {
    let mut opening = None;
    for position in 0..characters.len() {
        if !characters[position].is_typed('\'') {
            continue;
        }
        characters[position].value = APOSTROPHE;

        if is_before_word(characters, position) {
            if !before(characters, position).ends_with(char::is_alphanumeric) {
                opening = Some(position);
            }
        } else if let Some(start) = opening.take() {
            characters[start].value = quotes.opening;
            characters[position].value = quotes.closing;
        }
    }
}

/// Puts a narrow space within guillemets and before high punctuation, in place of any typed one.
fn with_french_spaces(characters: &[Character]) -> Vec<Character> {
    let mut spaced: Vec<Character> = Vec::new();
    let mut follows_guillemet = false;
    for (position, &character) in characters.iter().enumerate() {
        if follows_guillemet && character.is_prose_space() {
            continue;
        }
        let space = Character {
            value: NARROW_SPACE,
            ..character
        };

        let next = characters.get(position + 1).map(|next| next.value);
        let previous = before(characters, position);
        let may_take_space = character.is_prose && position > 0;
        if may_take_space && takes_french_space(&previous, character.value, next) {
            while spaced.pop_if(|last| last.is_prose_space()).is_some() {}
            spaced.push(space);
        }
        spaced.push(character);

        follows_guillemet = character.is_typed('«');
        if follows_guillemet {
            spaced.push(space);
        }
    }
    spaced
}
