//! The index of titles, in all languages of the booklet together.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Entry;
use crate::text::{Lang, Texts};

#[derive(Serialize)]
pub struct Letter {
    letter: String,
    titles: Vec<Title>,
}

#[derive(Serialize)]
struct Title {
    title: String,
    lang: Lang,
    game: usize,
    /// The booklet's languages that call the game so.
    languages: Vec<usize>,
}

/// A title goes by its first word that is no article, and accents do not count.
pub fn sort_key(title: &str, texts: &Texts) -> String {
    let plain = |text: &str| deunicode::deunicode(text).trim().to_lowercase();
    let (title, articles) = (plain(title), texts.get("booklet-articles"));
    let after = |article: &str| {
        let rest = title.strip_prefix(&plain(article))?;
        if article.ends_with('’') {
            Some(rest)
        } else {
            rest.strip_prefix(' ')
        }
    };
    let rest = articles.split(',').find_map(after).unwrap_or(&title);
    rest.trim_start_matches(|c: char| !c.is_alphanumeric())
        .replace('-', " ")
}

pub fn letters(games: &[Entry], texts: &[Texts]) -> Vec<Letter> {
    let mut titles: Vec<(String, Title)> = Vec::new();
    for (game, entry) in games.iter().enumerate() {
        let first = titles.len();
        for (language, (text, texts)) in entry.texts.iter().zip(texts).enumerate() {
            match titles[first..]
                .iter_mut()
                .find(|(_, known)| known.title == text.title)
            {
                Some((_, known)) => known.languages.push(language),
                None => {
                    let title = Title {
                        title: text.title.clone(),
                        lang: text.lang.clone(),
                        game,
                        languages: vec![language],
                    };
                    titles.push((sort_key(&text.title, texts), title));
                }
            }
        }
    }
    titles.sort_by(|a, b| a.0.cmp(&b.0));
    let mut letters: BTreeMap<String, Vec<Title>> = BTreeMap::new();
    for (key, title) in titles {
        let letter = key.chars().next().filter(char::is_ascii_alphabetic);
        letters
            .entry(letter.map_or("0–9".into(), |letter| letter.to_uppercase().collect()))
            .or_default()
            .push(title);
    }
    letters
        .into_iter()
        .map(|(letter, titles)| Letter { letter, titles })
        .collect()
}
