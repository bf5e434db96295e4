//! The titles and aliases of all games, and which of them go first where games share one.

use std::collections::{BTreeMap, BTreeSet};

use super::lineage::{FOLDER, definition_path};
use super::{Catalogue, Game};
use crate::definition::{search_key, spelt_id};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::Files;
use crate::files::seniority::names_in_release_1;

/// A name is suggested for an unknown one if it is at least this similar, from 0 to 1.
const LEAST_SIMILARITY: f64 = 0.7;
/// A word with fewer letters than this is part of too many names to suggest one of them.
const SHORTEST_PART: usize = 4;
/// Only so many letters of an unknown name are compared, since the work grows with them.
const MAX_COMPARED_LETTERS: usize = 100;

/// What one game is called apart from its id.
pub(super) struct GameNames {
    /// The game's id.
    pub id: String,
    /// The ids of the games that it is `like`.
    pub bases: Vec<String>,
    /// Its titles, which it may have inherited, by their search keys.
    titles: BTreeMap<String, String>,
    /// Its aliases, by their search keys.
    aliases: BTreeMap<String, String>,
    /// Whether it is a built-in game, or a copy of one.
    is_built_in: bool,
}

impl GameNames {
    fn of(game: &Game) -> Self {
        let titles = game.titles().unwrap_or_default();
        let (own, bases) = game.lineage.split_last().expect("a lineage has its game");
        let bases = bases.iter().filter(|base| base.id != game.id);
        Self {
            id: game.id.clone(),
            bases: bases.map(|base| base.id.clone()).collect(),
            titles: by_search_key(titles.values()),
            aliases: by_search_key(game.definition.aliases.iter()),
            is_built_in: own.is_built_in(),
        }
    }

    /// Returns whether the game is called so. A title that it shares with a base is the base's.
    pub fn has(&self, key: &str, index: &[Self]) -> bool {
        let mut bases = index.iter().filter(|other| self.bases.contains(&other.id));
        let is_own_title =
            self.titles.contains_key(key) && !bases.any(|base| base.titles.contains_key(key));
        !key.is_empty() && (is_own_title || self.aliases.contains_key(key))
    }

    /// Returns whether the game is called so, and has that name from the user or from release 1.
    pub fn has_as_senior(&self, key: &str, index: &[Self]) -> bool {
        self.has(key, index) && !self.got_after_release_1(key)
    }

    /// Returns whether the built-in game has this name, but did not have it in release 1.
    fn got_after_release_1(&self, key: &str) -> bool {
        let released = names_in_release_1(&definition_path(&self.id));
        if !self.is_built_in || released.iter().any(|name| search_key(name) == key) {
            return false;
        }
        // A user's copy may have names of its own, so the game is read again without the project.
        let built_in = Catalogue::open(Files::default()).and_then(|it| it.load_by_id(&self.id));
        built_in.is_ok_and(|draft| Self::of(&draft.0).all().any(|(known, _)| known == key))
    }

    /// Returns the search key and the spelling of each title, and then of each alias.
    fn all(&self) -> impl Iterator<Item = (&String, &String)> {
        self.titles.iter().chain(&self.aliases)
    }
}

fn by_search_key<'a>(names: impl Iterator<Item = &'a String>) -> BTreeMap<String, String> {
    names.map(|name| (search_key(name), name.clone())).collect()
}

impl Catalogue {
    /// Returns the titles and aliases of all games that can be read.
    pub(super) fn name_index(&self) -> &[GameNames] {
        self.name_index.get_or_init(|| self.read_names())
    }

    /// Returns whether the project may have given this id to another game, as any of its names.
    ///
    /// No two built-in games share a name, so this reads only those that the project has changed.
    pub(super) fn project_may_take(&self, id: &str) -> bool {
        let mut changed = BTreeSet::from_iter(self.locales.changed_games());
        changed.extend(self.files.changed_stems(FOLDER, "toml"));
        changed.remove(id);

        let key = search_key(id);
        let ids = self.ids_of_files();
        for other in &changed {
            // A game that names its base by a title cannot be read without all the others.
            let Ok(names) = self.read_names_of(other, &ids, &[]) else {
                return true;
            };
            if search_key(other) == key || names.has(&key, &[]) {
                return true;
            }
        }
        false
    }

    /// Returns the ids of the games that are too broken to tell their titles and aliases.
    pub(super) fn unreadable_ids(&self) -> Vec<String> {
        let index = self.name_index();
        let mut ids = self.ids();
        ids.retain(|id| !index.iter().any(|game| game.id == *id));
        ids
    }

    /// Reads the names of all games. A broken game must not keep the others from being found.
    ///
    /// A game that names its base by a title can be read only after that base. So those that fail
    /// are tried again for as long as others succeed.
    fn read_names(&self) -> Vec<GameNames> {
        let ids = self.ids_of_files();
        let mut index = Vec::new();
        let mut unread = ids.clone();
        loop {
            let known = index.len();
            for id in std::mem::take(&mut unread) {
                match self.read_names_of(&id, &ids, &index) {
                    Ok(names) => index.push(names),
                    Err(_) => unread.push(id),
                }
            }
            if index.len() == known {
                index.sort_by(|a, b| a.id.cmp(&b.id));
                return index;
            }
        }
    }

    fn read_names_of(&self, id: &str, ids: &[String], index: &[GameNames]) -> Result<GameNames> {
        let find_base = |name: &str| find_game(name, ids, index);
        let draft = self.load_with(id, self.source(id)?, None, find_base)?;
        Ok(GameNames::of(&draft.0))
    }
}

/// Returns the one of `ids` that a name spells, or else whose title or alias it is.
pub(super) fn find_game(name: &str, ids: &[String], index: &[GameNames]) -> Result<String> {
    if let Some(id) = spelt_id(name, ids) {
        return Ok(id.to_owned());
    }

    let key = search_key(name);
    let offered = index.iter().filter(|game| ids.contains(&game.id));
    let mut found: Vec<&GameNames> = offered.filter(|game| game.has(&key, index)).collect();
    if found.len() > 1 && found.iter().any(|game| game.has_as_senior(&key, index)) {
        found.retain(|game| game.has_as_senior(&key, index));
    }

    let found: Vec<&str> = found.iter().map(|game| game.id.as_str()).collect();
    match found[..] {
        [id] => Ok(id.to_owned()),
        [] => Err(unknown_game(name, ids, index)),
        _ => {
            let message = format!("several games are called `{name}`");
            let error = Diagnostic::error(Code::UnknownGame, message);
            Err(error.hint(format!("use an id: {}", found.join(", "))))
        }
    }
}

fn unknown_game(name: &str, ids: &[String], index: &[GameNames]) -> Diagnostic {
    let mut error = Diagnostic::error(Code::UnknownGame, format!("unknown game `{name}`"));
    if let Some(nearest) = nearest_name(name, ids, index) {
        error = error.hint(format!("did you mean `{nearest}`?"));
    }
    error.hint("`spielheft list` shows all games")
}

/// Returns the id, title or alias that is most like a name. Of equals, an id goes first.
fn nearest_name<'a>(name: &str, ids: &'a [String], index: &'a [GameNames]) -> Option<&'a str> {
    let key: String = search_key(name)
        .chars()
        .take(MAX_COMPARED_LETTERS)
        .collect();
    let offered = index.iter().filter(|game| ids.contains(&game.id));
    let names = offered.flat_map(GameNames::all).map(|(_, name)| name);

    let mut nearest = None;
    let mut highest = 0.0;
    for known in ids.iter().chain(names) {
        let score = similarity(&key, &search_key(known));
        if score >= LEAST_SIMILARITY && score > highest {
            nearest = Some(known.as_str());
            highest = score;
        }
    }
    nearest
}

/// Compares two search keys. One that is only a part of the other is just similar enough.
///
/// This is stricter than other suggestions, since among a thousand names one always looks alike.
fn similarity(typed: &str, known: &str) -> f64 {
    let by_edits = strsim::normalized_damerau_levenshtein(typed, known);
    let is_part_of = |part: &str, whole: &str| part.len() >= SHORTEST_PART && whole.contains(part);
    if is_part_of(typed, known) || is_part_of(known, typed) {
        return by_edits.max(LEAST_SIMILARITY);
    }
    by_edits
}
