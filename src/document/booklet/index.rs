//! The index of titles, in all languages of the booklet together.

use serde::Serialize;

use super::entry::GameEntry;
use crate::text::{Alphabet, Lang, Texts};

/// The heading of the titles that do not begin with a letter.
const DIGITS_HEADING: &str = "0–9";

/// The titles that the index lists under one letter.
#[derive(Serialize)]
pub struct IndexLetter {
    /// The capital letter, or "0–9".
    letter: String,
    /// The titles, in alphabetical order.
    titles: Vec<IndexTitle>,
}

/// One title of a game. Languages that call the game the same share it.
#[derive(Serialize)]
struct IndexTitle {
    /// The title as it is printed.
    title: String,
    /// The language that the title is written in.
    lang: Lang,
    /// The game, as an index into the booklet's `games`.
    game: usize,
    /// The languages that call the game so, as indexes into the booklet's `languages`.
    languages: Vec<usize>,
    /// The part of the title that it is filed under, in the first of those languages.
    #[serde(skip)]
    filed_as: String,
}

/// Returns the index of these games. `texts` has the shared messages in each language, and the
/// first of those gives the alphabet.
pub fn letters(games: &[GameEntry], texts: &[Texts]) -> Vec<IndexLetter> {
    let mut titles = Vec::new();
    for (game, entry) in games.iter().enumerate() {
        titles.extend(distinct_titles(game, entry, texts));
    }
    let alphabet = Alphabet::of(texts[0].lang());
    titles.sort_by_cached_key(|title| alphabet.sort_key(&title.filed_as));

    let mut letters: Vec<IndexLetter> = Vec::new();
    for title in titles {
        let letter = alphabet.initial(&title.filed_as);
        let letter = letter.unwrap_or_else(|| DIGITS_HEADING.into());
        match letters.last_mut() {
            Some(last) if alphabet.is_same_letter(&last.letter, &letter) => last.titles.push(title),
            _ => letters.push(IndexLetter {
                letter,
                titles: vec![title],
            }),
        }
    }
    letters
}

/// Returns each title that a game has in any language, once.
fn distinct_titles(game: usize, entry: &GameEntry, texts: &[Texts]) -> Vec<IndexTitle> {
    let mut titles: Vec<IndexTitle> = Vec::new();
    for (language, text) in entry.texts.iter().enumerate() {
        match titles.iter_mut().find(|known| known.title == text.title) {
            Some(known) => known.languages.push(language),
            None => titles.push(IndexTitle {
                title: text.title.clone(),
                lang: text.lang.clone(),
                game,
                languages: vec![language],
                filed_as: filed_as(&text.title, &texts[language]),
            }),
        }
    }
    titles
}

/// Returns what puts a title in its place among others in the language of `texts`.
pub fn sort_key(title: &str, texts: &Texts) -> Vec<u8> {
    Alphabet::of(texts.lang()).sort_key(&filed_as(title, texts))
}

/// Returns a title from its first word that is no article in the language of `texts`, in lowercase.
fn filed_as(title: &str, texts: &Texts) -> String {
    let title = title.trim().to_lowercase();
    let articles = texts.get("booklet-articles").to_lowercase();
    let rest = articles
        .split(',')
        .find_map(|article| strip_article(&title, article.trim()))
        .unwrap_or(&title);
    rest.trim_start_matches(|c: char| !c.is_alphanumeric())
        .replace('-', " ")
}

/// Returns what follows an article in a title, if the title begins with it.
fn strip_article<'a>(title: &'a str, article: &str) -> Option<&'a str> {
    let rest = title.strip_prefix(article)?;
    // An elided article, such as the French "l’", has no space after it.
    if article.ends_with('’') {
        return Some(rest);
    }
    rest.strip_prefix(' ')
}
