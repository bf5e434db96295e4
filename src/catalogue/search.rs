//! Finds a game or a board by what people call it.
//!
//! Every name goes through here, whether it stands on a command line, in `--set`, in `like` or in
//! `spielheft.toml`. An id counts before a title or an alias.

use std::collections::BTreeSet;

use super::{Catalogue, Game, is_path, split_variant};
use crate::board::Board;
use crate::definition::{search_key, spelt_id};
use crate::diagnostic::{Code, Diagnostic, Result};

/// What one game is called apart from its id.
pub(super) struct GameNames {
    id: String,
    /// The ids of the games that it is `like`.
    bases: Vec<String>,
    /// The search keys of its titles, which it may have inherited.
    titles: BTreeSet<String>,
    /// The search keys of its aliases.
    aliases: BTreeSet<String>,
}

impl GameNames {
    fn of(game: &Game) -> Self {
        let titles = game.titles().unwrap_or_default();
        let aliases = game.definition.aliases.iter();
        let bases = game.lineage.iter().filter(|base| base.id != game.id);
        Self {
            id: game.id.clone(),
            bases: bases.map(|base| base.id.clone()).collect(),
            titles: titles.values().map(|title| search_key(title)).collect(),
            aliases: aliases.map(|alias| search_key(alias)).collect(),
        }
    }

    /// Returns whether the game is called so. A title that it shares with a base is the base's.
    fn has(&self, key: &str, index: &[Self]) -> bool {
        let mut bases = index.iter().filter(|other| self.bases.contains(&other.id));
        let is_own_title =
            self.titles.contains(key) && !bases.any(|base| base.titles.contains(key));
        is_own_title || self.aliases.contains(key)
    }
}

impl Catalogue {
    /// Returns the id of the game that has this id or, failing that, this title or alias.
    pub(super) fn find_id(&self, name: &str) -> Result<String> {
        find_game(name, &self.ids(), || self.name_index())
    }

    /// Returns whether a name finds a game by its id, its title or an alias.
    pub fn has_game(&self, name: &str) -> bool {
        self.find_id(name).is_ok()
    }

    /// Returns the id of the board that a name means, or `None` if it is left to mean a game.
    ///
    /// Ids count before titles, and of two that fit equally well, the game's counts.
    pub fn find_board(&self, name: &str) -> Option<String> {
        let game_ids = self.ids();
        let all_ids = [game_ids.clone(), Board::ids(&self.files)].concat();
        match spelt_id(name, &all_ids) {
            Some(id) if game_ids.iter().any(|game| game == id) => None,
            None if self.has_game(name) => None,
            _ => self.find_bare_board(name),
        }
    }

    /// Returns the id of the board that has this id, even if a game has it too, or else this title.
    pub fn find_bare_board(&self, name: &str) -> Option<String> {
        let has_variant = split_variant(name).1.is_some();
        if is_path(name) || has_variant {
            return None;
        }
        let ids = Board::ids(&self.files);
        if let Some(id) = spelt_id(name, &ids) {
            return Some(id.to_owned());
        }
        if self.has_game(name) {
            return None;
        }

        let key = search_key(name);
        let texts = self.locales.texts_in(self.locales.languages()).ok()?;
        ids.into_iter().find(|id| {
            let message = Board::title_message(id);
            let mut titled = texts
                .iter()
                .filter(|texts| texts.lang_of(&message) == Some(texts.lang()));
            titled.any(|texts| search_key(&texts.get(&message)) == key)
        })
    }

    /// Returns the titles and aliases of all games that can be read.
    fn name_index(&self) -> &[GameNames] {
        self.name_index.get_or_init(|| self.read_names())
    }

    /// Reads the names of all games. A broken game must not keep the others from being found.
    ///
    /// A game that names its base by a title can be read only after that base. So those that fail
    /// are tried again for as long as others succeed.
    fn read_names(&self) -> Vec<GameNames> {
        let ids = self.ids();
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
        let find_base = |name: &str| find_game(name, ids, || index);
        let draft = self.load_with(id, self.source(id)?, None, find_base)?;
        Ok(GameNames::of(&draft.0))
    }
}

impl Game {
    /// Returns whether a name spells the game's id, one of its titles, or an alias.
    pub(super) fn is_called(&self, name: &str) -> bool {
        let mut names = self.names();
        names.push(self.id.clone());
        spelt_id(name, &names).is_some()
    }
}

/// Returns the id that a name means. The `index` takes long to read, and is asked only at need.
fn find_game<'a>(
    name: &str,
    ids: &[String],
    index: impl FnOnce() -> &'a [GameNames],
) -> Result<String> {
    if let Some(id) = spelt_id(name, ids) {
        return Ok(id.to_owned());
    }

    let key = search_key(name);
    let index = index();
    let found: Vec<&str> = index
        .iter()
        .filter(|game| !key.is_empty() && game.has(&key, index))
        .map(|game| game.id.as_str())
        .collect();
    match found[..] {
        [id] => Ok(id.to_owned()),
        [] => {
            let error = Diagnostic::unknown(Code::UnknownGame, "game", name, ids);
            Err(error.hint("`spielheft list` shows all games"))
        }
        _ => {
            let message = format!("several games are called `{name}`");
            let error = Diagnostic::error(Code::UnknownGame, message);
            Err(error.hint(format!("use an id: {}", found.join(", "))))
        }
    }
}
