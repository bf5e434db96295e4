//! Quotation marks and spaces as each language prints them.
//!
//! Texts reach Typst as plain strings, which get none of its smart quotes.

use unicode_width::UnicodeWidthChar;

use super::lang::Lang;

/// A narrow space at which no line breaks.
pub(super) const NARROW_SPACE: char = '\u{202f}';

// These two fence off what must stay as typed. They are noncharacters, which no text holds.
const VERBATIM_START: char = '\u{fdd0}';
const VERBATIM_END: char = '\u{fdd1}';

/// Returns whether a text has nothing but spaces, control codes and characters without a width.
pub fn shows_nothing(text: &str) -> bool {
    text.chars()
        .all(|c| c.is_whitespace() || c.width().unwrap_or(0) == 0)
}

/// Removes the control codes from a text, since they have no place on any page. Line breaks stay,
/// and a code that stands for a space, such as a tab, becomes one.
pub fn without_control_codes(text: &str) -> String {
    text.chars().filter_map(printable).collect()
}

/// Returns what is printed for a character, which is nothing for most control codes.
fn printable(c: char) -> Option<char> {
    match c {
        '\n' => Some(c),
        _ if !c.is_control() => Some(c),
        _ if c.is_whitespace() => Some(' '),
        _ => None,
    }
}

/// Removes what its writer could not see in a text: control codes, and spaces before a line break.
pub(super) fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for c in without_control_codes(text).chars() {
        if c == '\n' {
            tidied.truncate(tidied.trim_end_matches(' ').len());
        }
        tidied.push(c);
    }
    tidied
}

/// Marks a text so that [`polish`] leaves it as it is, wherever in a message it ends up.
pub(super) fn protect(text: &str) -> String {
    let text = text.replace([VERBATIM_START, VERBATIM_END], "");
    format!("{VERBATIM_START}{text}{VERBATIM_END}")
}

/// Gives a text its language's quotation marks, apostrophes and spaces.
///
/// Swiss German also gets `ss` for `ß`. What [`protect`] has marked is copied without the marks.
pub(super) fn polish(text: &str, lang: &Lang) -> String {
    let is_french = lang.base() == "fr";
    let is_swiss_german = lang.base() == "de" && follows_swiss_usage(lang);
    let quotes = Quotes::of(lang);

    let mut polished = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(typed) = chars.next() {
        let c = match typed {
            '"' if is_at_start_of_word(&polished) => quotes.opening,
            '"' => quotes.closing,
            '\'' => '’',
            other => other,
        };

        if c == VERBATIM_START {
            polished.extend(chars.by_ref().take_while(|c| *c != VERBATIM_END));
        } else if is_swiss_german && c == 'ß' {
            polished.push_str("ss");
        } else if is_french && c == '«' {
            // The narrow space replaces any that were typed, here and in the next case.
            while chars.next_if(|next| next.is_whitespace()).is_some() {}
            polished.extend([c, NARROW_SPACE]);
        } else if is_french && takes_french_space(&polished, c, chars.peek().copied()) {
            polished.truncate(polished.trim_end().len());
            polished.extend([NARROW_SPACE, c]);
        } else {
            polished.push(c);
        }
    }
    polished
}

/// A language's pair of quotation marks.
pub(super) struct Quotes {
    pub opening: char,
    pub closing: char,
}

impl Quotes {
    /// Returns the marks round a quotation.
    pub fn of(lang: &Lang) -> Self {
        let (opening, closing) = match lang.base() {
            _ if follows_swiss_usage(lang) => ('«', '»'),
            "fr" | "it" | "es" | "pt" | "rm" | "ru" => ('«', '»'),
            "de" | "cs" => ('„', '“'),
            "pl" | "hu" => ('„', '”'),
            _ => ('“', '”'),
        };
        Self { opening, closing }
    }

    /// Returns the marks round a quotation within another.
    pub fn single(lang: &Lang) -> Self {
        let (opening, closing) = match lang.base() {
            _ if follows_swiss_usage(lang) => ('‹', '›'),
            "de" | "cs" => ('‚', '‘'),
            _ => ('‘', '’'),
        };
        Self { opening, closing }
    }
}

/// Returns whether the region is Switzerland or Liechtenstein.
fn follows_swiss_usage(lang: &Lang) -> bool {
    matches!(lang.region(), Some("CH" | "LI"))
}

/// Returns whether what follows `before` starts a word, so that a quotation mark there opens.
pub(super) fn is_at_start_of_word(before: &str) -> bool {
    let last = before.chars().next_back();
    last.is_none_or(|last| last.is_whitespace() || matches!(last, '(' | '[' | '’'))
}

/// Returns whether French sets a space before `c`, which stands between `before` and `next`.
pub(super) fn takes_french_space(before: &str, c: char, next: Option<char>) -> bool {
    match c {
        '»' => true,
        // There is none within a time of day, an address, "?!" or "(!)".
        ';' | ':' | '!' | '?' | '%' => ends_word(next) && !before.ends_with(['!', '?', '(']),
        _ => false,
    }
}

fn ends_word(next: Option<char>) -> bool {
    next.is_none_or(|next| next.is_whitespace() || matches!(next, '"' | '»' | ')'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lang(tag: &str) -> Lang {
        Lang::parse(tag).unwrap()
    }

    #[test]
    fn each_language_has_its_own_marks() {
        let cases = [
            ("de", "Er ruft \"Schluß!\"", "Er ruft „Schluß!“"),
            ("de-CH", "Er ruft \"Schluß!\"", "Er ruft «Schluss!»"),
            (
                "fr",
                "Dis : \"l'as!\" à 20:30",
                "Dis\u{202f}: «\u{202f}l’as\u{202f}!\u{202f}» à 20:30",
            ),
            (
                "fr",
                "« oui » ; non ?",
                "«\u{202f}oui\u{202f}»\u{202f}; non\u{202f}?",
            ),
            ("fr", "bien (!)", "bien (!)"),
            ("it", "l'\"uno\": sì", "l’«uno»: sì"),
            ("en", "say \"don't\"", "say “don’t”"),
        ];
        for (tag, text, polished) in cases {
            assert_eq!(polish(text, &lang(tag)), polished);
        }
    }

    #[test]
    fn names_stay_as_typed() {
        let text = format!("\"{}\"", protect("O'Groß!"));
        assert_eq!(polish(&text, &lang("de-CH")), "«O'Groß!»");
    }
}
