//! Alphabetical order as each language has it, by ICU.

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences};

use super::lang::Lang;

/// The order of a language's letters. Numbers in a text go by their value, so 9 comes before 10.
pub struct Alphabet {
    /// Tells all texts apart that differ, if only by an accent.
    exact: CollatorBorrowed<'static>,
    /// Tells apart only what the language counts as different letters.
    by_letters: CollatorBorrowed<'static>,
}

impl Alphabet {
    /// Returns the alphabet of a language, or a general one if ICU does not know the language.
    pub fn of(lang: &Lang) -> Self {
        Self {
            exact: collator(lang, Strength::Tertiary),
            by_letters: collator(lang, Strength::Primary),
        }
    }

    /// Returns bytes that sort as the text does.
    pub fn sort_key(&self, text: &str) -> Vec<u8> {
        let mut key = Vec::new();
        let Ok(()) = self.exact.write_sort_key_to(text, &mut key);
        key
    }

    /// Returns the capital under which an index lists a text, if that begins with a letter.
    ///
    /// That is A for "Äpfel" in German, but Ä for "äpple" in Swedish, where it is another letter.
    pub fn initial(&self, text: &str) -> Option<String> {
        let first = text.chars().next().filter(|first| first.is_alphabetic())?;
        let capital = first.to_uppercase().to_string();

        let plain = deunicode::deunicode(&capital).to_ascii_uppercase();
        if self.is_same_letter(&capital, &plain) {
            return plain.chars().next().map(String::from);
        }
        Some(capital)
    }

    /// Returns whether two letters differ at most as a capital does, or by an accent that makes no
    /// new letter in this language.
    pub fn is_same_letter(&self, a: &str, b: &str) -> bool {
        self.by_letters.compare(a, b).is_eq()
    }
}

fn collator(lang: &Lang, strength: Strength) -> CollatorBorrowed<'static> {
    let mut preferences = CollatorPreferences::from(&lang.locale());
    preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    let mut options = CollatorOptions::default();
    options.strength = Some(strength);
    Collator::try_new(preferences, options)
        .expect("ICU's built-in data has a fallback for every language")
}
