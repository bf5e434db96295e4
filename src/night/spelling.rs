//! Compares a typed name with a person's, word by word, whatever the case, accents and alphabet.

use deunicode::deunicode;
use strsim::normalized_damerau_levenshtein;
use unicode_normalization::UnicodeNormalization;

use crate::definition::search_key;

/// How well a typed name fits a person's, the best first. The examples are for `Anna Lena Meier`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It is the whole name, as `anna-lena meier` is.
    Whole,
    /// It is the first words, as `Anna` is.
    FirstWords,
    /// It is all the words in another order, as `Meier, Anna Lena` is.
    Reordered,
    /// Its words begin the first words, as those of `Anna L.` do.
    Beginning,
    /// It is some of the words, as `Meier` is.
    SomeWords,
    /// Its words begin some of the words, as `Mei` does.
    SomeBeginnings,
}

/// A name in the form in which it is compared.
pub struct Spelling {
    /// Its words, in Latin letters.
    pub words: Vec<Word>,
    /// The keys of its words, joined.
    pub key: String,
}

impl Spelling {
    /// Parts a name into words.
    pub fn new(name: &str) -> Self {
        let small: String = name.to_lowercase().nfc().collect();
        let with_e = small
            .replace('ä', "ae")
            .replace('ö', "oe")
            .replace('ü', "ue");

        let mut words = Vec::new();
        for (plain, with_e) in latin_words(&small).into_iter().zip(latin_words(&with_e)) {
            let key = search_key(&plain);
            words.push(Word { key, plain, with_e });
        }
        let key = words.iter().map(|word| word.key.as_str()).collect();
        Self { words, key }
    }

    /// Returns whether it has a letter. A number is never the beginning of a name.
    pub fn has_letters(&self) -> bool {
        self.key.contains(char::is_alphabetic)
    }

    /// Returns how well a typed name fits this one, if it does.
    pub fn fit(&self, typed: &Self) -> Option<Fit> {
        let has_same_words = self.has_anywhere(typed, Word::is);
        if self.key == typed.key {
            Some(Fit::Whole)
        } else if self.has_first(typed, Word::is) {
            Some(Fit::FirstWords)
        } else if has_same_words && self.words.len() == typed.words.len() {
            Some(Fit::Reordered)
        } else if self.has_first(typed, Word::begins_with) {
            Some(Fit::Beginning)
        } else if has_same_words {
            Some(Fit::SomeWords)
        } else if self.has_anywhere(typed, Word::begins_with) {
            Some(Fit::SomeBeginnings)
        } else {
            None
        }
    }

    /// Returns how much a typed name is like this one or one of its words, from 0 to 1.
    pub fn similarity(&self, typed: &Self) -> f64 {
        let mut similarity = normalized_damerau_levenshtein(&self.key, &typed.key);
        for word in &self.words {
            similarity = similarity.max(normalized_damerau_levenshtein(&word.key, &typed.key));
        }
        similarity
    }

    /// Returns whether the typed words match the first words of this name, in their order.
    fn has_first(&self, typed: &Self, matches: fn(&Word, &Word) -> bool) -> bool {
        let mut pairs = self.words.iter().zip(&typed.words);
        typed.words.len() <= self.words.len() && pairs.all(|(own, typed)| matches(own, typed))
    }

    /// Returns whether each typed word matches another word of this name.
    fn has_anywhere(&self, typed: &Self, matches: fn(&Word, &Word) -> bool) -> bool {
        // The longest go first, so that the `M` of `M. Meier` cannot take `Meier`.
        let mut typed_words: Vec<&Word> = typed.words.iter().collect();
        typed_words.sort_by_key(|word| std::cmp::Reverse(word.key.len()));

        let mut unused: Vec<&Word> = self.words.iter().collect();
        for typed_word in typed_words {
            let Some(found) = unused.iter().position(|own| matches(own, typed_word)) else {
                return false;
            };
            unused.remove(found);
        }
        true
    }
}

/// A word of a name, in small Latin letters.
pub struct Word {
    /// Its [`search_key`], which all its spellings share.
    pub key: String,
    /// The word without its accents, as `muller` for `Müller`.
    plain: String,
    /// The word with an `e` for each umlaut, as `mueller`.
    with_e: String,
}

impl Word {
    fn is(&self, typed: &Self) -> bool {
        self.key == typed.key
    }

    /// Returns whether a typed word begins this one.
    ///
    /// Keys alone would not do here: that of `Joel` begins that of `Jolanda`.
    fn begins_with(&self, typed: &Self) -> bool {
        let is_number = !typed.key.contains(char::is_alphabetic);
        let spellings = [&self.key, &self.plain, &self.with_e];
        let is_beginning = spellings.iter().any(|own| own.starts_with(&typed.plain));
        self.is(typed) || (is_beginning && !is_number)
    }
}

/// Returns the words of a text in small Latin letters. An apostrophe parts no words.
fn latin_words(text: &str) -> Vec<String> {
    let latin = deunicode(text).to_lowercase().replace(['\'', '`'], "");
    let words = latin.split(|c: char| !c.is_ascii_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}
