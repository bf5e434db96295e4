//! The index of titles, in all languages of the booklet together.

use std::collections::BTreeMap;

use serde::Serialize;

use super::entry::GameEntry;
use crate::text::{Lang, Texts};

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
    /// What the title is sorted by, in the first of those languages.
    #[serde(skip)]
    sort_key: String,
}

/// Returns the index of these games. `texts` has the shared messages in each language.
pub fn letters(games: &[GameEntry], texts: &[Texts]) -> Vec<IndexLetter> {
    let mut titles = Vec::new();
    for (game, entry) in games.iter().enumerate() {
        titles.extend(distinct_titles(game, entry, texts));
    }
    titles.sort_by(|a, b| a.sort_key.cmp(&b.sort_key));

    let mut by_letter: BTreeMap<String, Vec<IndexTitle>> = BTreeMap::new();
    for title in titles {
        by_letter
            .entry(heading(&title.sort_key))
            .or_default()
            .push(title);
    }
    by_letter
        .into_iter()
        .map(|(letter, titles)| IndexLetter { letter, titles })
        .collect()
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
                sort_key: sort_key(&text.title, &texts[language]),
            }),
        }
    }
    titles
}

/// Returns the heading that a title with this sort key stands under.
fn heading(sort_key: &str) -> String {
    match sort_key.chars().next() {
        Some(letter) if letter.is_ascii_alphabetic() => letter.to_ascii_uppercase().to_string(),
        _ => DIGITS_HEADING.into(),
    }
}

/// Returns what a title is sorted by. It goes by its first word that is no article in the language
/// of `texts`, and neither accents nor capitals count.
pub fn sort_key(title: &str, texts: &Texts) -> String {
    let title = lowercase_ascii(title);
    let articles = texts.get("booklet-articles");
    let rest = articles
        .split(',')
        .find_map(|article| strip_article(&title, article))
        .unwrap_or(&title);
    rest.trim_start_matches(|c: char| !c.is_alphanumeric())
        .replace('-', " ")
}

/// Returns what follows an article in a title in lowercase ASCII, if the title begins with it.
fn strip_article<'a>(title: &'a str, article: &str) -> Option<&'a str> {
    let rest = title.strip_prefix(&lowercase_ascii(article))?;
    // An elided article, such as the French "l’", has no space after it.
    if article.ends_with('’') {
        return Some(rest);
    }
    rest.strip_prefix(' ')
}

fn lowercase_ascii(text: &str) -> String {
    deunicode::deunicode(text).trim().to_lowercase()
}
