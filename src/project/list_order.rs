//! The order in which `list` gives its games.

use super::list::ListedGame;
use crate::catalogue::search_key;
use crate::definition::Keyword;
use crate::diagnostic::Result;
use crate::document::booklet::title_sort_key;
use crate::text::Texts;

/// What the games of a list are sorted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListOrder {
    /// Their ids, which are the same in every language.
    Id,
    /// Their titles in the user's language. The names that fit a search best come first.
    Title,
}

impl Keyword for ListOrder {
    const ALL: &[Self] = &[Self::Id, Self::Title];

    fn name(self) -> &'static str {
        match self {
            Self::Id => "id",
            Self::Title => "title",
        }
    }
}

/// How well a game's name fits what is searched for, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    WholeTitle,
    WholeOtherName,
    StartOfTitle,
    PartOfTitle,
    StartOfOtherName,
    PartOfOtherName,
    /// The words stand elsewhere, as in the reminder, or nothing is searched for.
    NoName,
}

/// Sorts games by their titles in the language of `texts`, and gives each that title.
pub fn by_title(games: Vec<ListedGame>, search: &str, texts: &Texts) -> Result<Vec<ListedGame>> {
    let wanted = search_key(search);
    let mut ranked = Vec::new();
    for mut listed in games {
        let title = listed.game.title(texts.lang())?;
        let (fit, other_name) = best_fit(&listed, &title, &wanted);
        let rank = (fit, title_sort_key(&title, texts));
        listed.title = Some(title);
        listed.found_as = other_name;
        ranked.push((rank, listed));
    }
    ranked.sort_by(|(a, _), (b, _)| a.cmp(b));
    Ok(ranked.into_iter().map(|(_, listed)| listed).collect())
}

/// Returns how well a game fits a search key, and its other name if that fits better than its title.
fn best_fit(listed: &ListedGame, title: &str, wanted: &str) -> (Fit, Option<String>) {
    if wanted.is_empty() {
        return (Fit::NoName, None);
    }
    let mut best = (fit_of_title(title, wanted), None);
    for name in listed.names() {
        let fit = fit_of_other_name(name, wanted);
        if fit < best.0 {
            best = (fit, Some(name.clone()));
        }
    }
    best
}

fn fit_of_title(title: &str, wanted: &str) -> Fit {
    match search_key(title) {
        key if key == wanted => Fit::WholeTitle,
        key if key.starts_with(wanted) => Fit::StartOfTitle,
        key if key.contains(wanted) => Fit::PartOfTitle,
        _ => Fit::NoName,
    }
}

fn fit_of_other_name(name: &str, wanted: &str) -> Fit {
    match fit_of_title(name, wanted) {
        Fit::WholeTitle => Fit::WholeOtherName,
        Fit::StartOfTitle => Fit::StartOfOtherName,
        Fit::PartOfTitle => Fit::PartOfOtherName,
        _ => Fit::NoName,
    }
}
