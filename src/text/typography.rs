//! Quotation marks, spaces and numbers as each language prints them.
//!
//! Texts reach Typst as plain strings, which get none of its smart quotes.

use super::Lang;

const NARROW_SPACE: char = '\u{202f}';

/// Noncharacters, which no text holds, fence off what must stay as typed.
const FENCES: [char; 2] = ['\u{fdd0}', '\u{fdd1}'];

pub(super) fn protect(text: &str) -> String {
    format!("{}{}{}", FENCES[0], text.replace(FENCES, ""), FENCES[1])
}

fn quotes(lang: &Lang) -> (char, char) {
    match (lang.base(), lang.region()) {
        (_, Some("CH" | "LI")) | ("fr" | "it" | "es" | "pt" | "rm" | "ru", _) => ('«', '»'),
        ("de" | "cs", _) => ('„', '“'),
        ("pl" | "hu", _) => ('„', '”'),
        _ => ('“', '”'),
    }
}

pub(super) fn polish(text: &str, lang: &Lang) -> String {
    let french = lang.base() == "fr";
    let swiss = lang.base() == "de" && matches!(lang.region(), Some("CH" | "LI"));
    let (open, close) = quotes(lang);
    let mut polished = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let starts_word = polished
            .chars()
            .next_back()
            .is_none_or(|last| last.is_whitespace() || "([’".contains(last));
        let c = match c {
            '"' if starts_word => open,
            '"' => close,
            '\'' => '’',
            other => other,
        };
        // Not within a time of day, an address or "?!".
        let ends_word = chars
            .peek()
            .is_none_or(|next| next.is_whitespace() || "\"»)".contains(*next));
        match c {
            _ if c == FENCES[0] => polished.extend(chars.by_ref().take_while(|c| *c != FENCES[1])),
            'ß' if swiss => polished.push_str("ss"),
            '«' if french => {
                while chars.next_if(|next| next.is_whitespace()).is_some() {}
                polished.extend([c, NARROW_SPACE]);
            }
            _ if french
                && (c == '»'
                    || ends_word
                        && ";:!?%".contains(c)
                        && !polished.ends_with(['!', '?', '('])) =>
            {
                polished.truncate(polished.trim_end().len());
                polished.extend([NARROW_SPACE, c]);
            }
            _ => polished.push(c),
        }
    }
    polished
}

/// What stands before the decimals, and between the thousands.
pub(super) fn separators(lang: &Lang) -> (char, char) {
    if lang.base() == "en" {
        ('.', ',')
    } else {
        (',', NARROW_SPACE)
    }
}

pub(super) fn number(value: f64, decimals: usize, lang: &Lang) -> String {
    let (point, gap) = separators(lang);
    let digits = format!("{:.decimals$}", value.abs());
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let mut text = String::new();
    if value < 0.0 && (whole != "0" || !fraction.is_empty()) {
        text.push('−');
    }
    for (index, digit) in whole.char_indices() {
        if index > 0 && whole.len() > 4 && (whole.len() - index).is_multiple_of(3) {
            text.push(gap);
        }
        text.push(digit);
    }
    if !fraction.is_empty() {
        text.push(point);
        text.push_str(fraction);
    }
    text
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

    #[test]
    fn numbers_are_rounded_and_grouped() {
        assert_eq!(number(85.8904, 1, &lang("de")), "85,9");
        assert_eq!(number(37.0, 1, &lang("fr")), "37");
        assert_eq!(number(-5_140_800.5, 1, &lang("en")), "−5,140,800.5");
        assert_eq!(number(-0.01, 1, &lang("it")), "0");
    }
}
