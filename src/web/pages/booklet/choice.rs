//! The games that can go into a booklet, and those that the visitor has chosen.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::definition::Family;
use crate::document::booklet::ChapterKey;
use crate::web::form::Form;
use crate::web::visit::Visit;

/// The field that names a chosen game, once for each.
pub const GAME_FIELD: &str = "game";

/// What a booklet is made of.
#[derive(Default, Serialize)]
pub struct Choice {
    /// The chosen games in their order, as the command is given them.
    pub named: Vec<String>,
    /// The games of `spielheft.toml`, which the command prints if none is named.
    publication: Vec<String>,
    /// The games on offer, in the order of a booklet of all.
    offered: Vec<String>,
    /// The same games by chapter.
    chapters: Vec<Chapter>,
    /// What the page calls each of the games above.
    titles: BTreeMap<String, String>,
}

/// The games on offer that belong in one chapter.
#[derive(Serialize)]
struct Chapter {
    #[serde(flatten)]
    key: ChapterKey,
    games: Vec<String>,
}

/// What the page reads of a game in the JSON of `list --sort title`.
#[derive(Deserialize)]
pub struct OfferedGame {
    /// The id, by which a command finds it.
    pub id: String,
    family: Family,
    chapter: ChapterKey,
    title: String,
}

impl OfferedGame {
    /// Returns the listed games that have a page in a booklet, which a score pad has not.
    pub fn all_in(listed: &Value) -> Vec<Self> {
        let mut games = Vec::<Self>::deserialize(listed).unwrap_or_default();
        games.retain(|game| game.family != Family::Pad);
        games
    }
}

impl Choice {
    /// Reads what is chosen. No game is on offer yet.
    pub fn read(visit: &Visit) -> Self {
        let mut publication = Vec::new();
        // If the settings are broken, the commands say so.
        if let Ok(catalogue) = visit.site.catalogue() {
            let saved = catalogue.settings.games.iter();
            publication.extend(saved.map(|game| game.value.clone()));
        }
        let mut choice = Self {
            named: named_games(&visit.form),
            publication,
            ..Self::default()
        };
        choice.add_titles_of_names();
        choice
    }

    /// Puts the games that `list` has found on offer. Within a chapter, they keep their order.
    pub fn offer(&mut self, listed: Option<Value>) {
        let mut games = OfferedGame::all_in(&listed.unwrap_or_default());
        games.sort_by_key(|game| game.chapter);

        let mut chapters: BTreeMap<ChapterKey, Vec<String>> = BTreeMap::new();
        for game in games {
            self.titles.insert(game.id.clone(), game.title);
            self.offered.push(game.id.clone());
            chapters.entry(game.chapter).or_default().push(game.id);
        }
        for (key, games) in chapters {
            self.chapters.push(Chapter { key, games });
        }
        self.add_titles_of_names();
    }

    /// Gives each name that is no id a title: its game's with the variant, or else the name itself.
    fn add_titles_of_names(&mut self) {
        for name in self.named.iter().chain(&self.publication) {
            if self.offered.contains(name) {
                continue;
            }
            let mut title = name.clone();
            if let Some((id, variant)) = name.split_once(':')
                && let Some(of_game) = self.titles.get(id)
            {
                title = format!("{of_game} ({variant})");
            }
            self.titles.insert(name.clone(), title);
        }
    }

    /// Returns whether the booklet has all games, since neither visitor nor project names any.
    pub fn is_all_games(&self) -> bool {
        self.named.is_empty() && self.publication.is_empty()
    }

    /// Returns the games that the booklet will have.
    pub fn printed(&self) -> Vec<String> {
        if self.is_all_games() {
            return self.offered.clone();
        }
        if self.named.is_empty() {
            return self.publication.clone();
        }
        self.named.clone()
    }
}

/// Returns each chosen game once, in its place.
///
/// Without scripts, a form sends its games in the order of the list, and a field `place-<game>`
/// for each that was chosen before. The others come last.
fn named_games(form: &Form) -> Vec<String> {
    let distinct: IndexSet<&str> = form.values(GAME_FIELD).into_iter().collect();
    let mut games: Vec<String> = distinct.into_iter().map(str::to_owned).collect();
    games.sort_by_cached_key(|game| place_of(game, form).unwrap_or(usize::MAX));
    games
}

fn place_of(game: &str, form: &Form) -> Option<usize> {
    form.value(&format!("place-{game}"))?.parse().ok()
}
