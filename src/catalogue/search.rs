//! Finds a game or a board by what people call it.
//!
//! Every name goes through here, whether it stands on a command line, in `--set`, in `like` or in
//! `spielheft.toml`. An id counts before a title or an alias. But first of all, a name finds what
//! it found in release 1: see [`crate::files::seniority`].

use super::lineage::{FOLDER, definition_path};
use super::names::{GameNames, find_game};
use super::{Catalogue, Game, is_path, split_variant};
use crate::board::Board;
use crate::definition::{search_key, spelt_id};
use crate::diagnostic::{Diagnostic, Result};
use crate::text::Texts;

/// Which names a search looks at.
#[derive(Clone, Copy)]
enum Names {
    /// The user's own, and those of release 1.
    Senior,
    /// Those, and all that came later.
    All,
}

/// What a name stands for, where it may be a game's or a board's.
enum Meaning {
    Game,
    /// The board with this id.
    Board(String),
}

impl Meaning {
    fn into_board(self) -> Option<String> {
        match self {
            Self::Game => None,
            Self::Board(id) => Some(id),
        }
    }
}

impl Catalogue {
    /// Returns the ids of all games, sorted.
    ///
    /// A newcomer is left out if its id is a name of one of the project's own games, just as it is
    /// if that game has the very id. So every id finds the game that it is listed for.
    pub fn ids(&self) -> Vec<String> {
        let mut ids = self.ids_of_files();
        if self.files.has_project() {
            let senior_ids = self.files.senior_ids(FOLDER);
            ids.retain(|id| senior_ids.contains(id) || !self.is_taken(id, &senior_ids));
        }
        ids
    }

    /// Returns the ids of all files of games, built in and in the project.
    pub(super) fn ids_of_files(&self) -> Vec<String> {
        self.files.stems(FOLDER, "toml")
    }

    /// Returns whether a newcomer's id is the name of another game, which is not `like` it.
    fn is_taken(&self, id: &str, senior_ids: &[String]) -> bool {
        let key = search_key(id);
        let index = self.name_index();
        let is_stranger =
            |game: &&GameNames| game.id != id && !game.bases.iter().any(|it| it == id);
        let mut strangers = index.iter().filter(is_stranger);
        spelt_id(id, senior_ids).is_some() || strangers.any(|game| game.has_as_senior(&key, index))
    }

    /// Returns the id of the game that has this id or, failing that, this title or alias.
    pub fn find_id(&self, name: &str) -> Result<String> {
        // The titles take long to read, so they are left alone where they cannot matter.
        if let Some(id) = spelt_id(name, &self.ids_of_files()) {
            let may_be_taken =
                self.files.is_newcomer(&definition_path(id)) && self.project_may_take(id);
            if !may_be_taken {
                return Ok(id.to_owned());
            }
        }
        let found = find_game(name, &self.ids(), self.name_index());
        found.map_err(|error| self.with_broken_game(error))
    }

    /// Adds to the error of a search that a game could not be searched, if there is such a game.
    fn with_broken_game(&self, error: Diagnostic) -> Diagnostic {
        match self.unreadable_ids().first() {
            Some(id) => error.hint(format!(
                "{id} is broken, so only its id finds it: `spielheft check {id}` says more"
            )),
            None => error,
        }
    }

    /// Returns whether a name finds a game by its id, its title or an alias.
    pub fn has_game(&self, name: &str) -> bool {
        self.find_id(name).is_ok()
    }

    /// Returns the id of the board that a name means, or `None` if it is left to mean a game.
    ///
    /// Ids count before titles, and of two that fit equally well, the game's counts.
    pub fn find_board(&self, name: &str) -> Option<String> {
        let senior = self.game_or_board(name, Names::Senior);
        let meaning = senior.or_else(|| self.game_or_board(name, Names::All));
        meaning?.into_board()
    }

    /// Returns the id of the board that has this id, even if a game has it too, or else this title.
    pub fn find_bare_board(&self, name: &str) -> Option<String> {
        let senior = self.board_or_game(name, Names::Senior);
        let meaning = senior.or_else(|| self.board_or_game(name, Names::All));
        meaning?.into_board()
    }

    /// Reports the broken games if a name has found this board by its title, since the name may be
    /// a title of theirs too. The game with the board's id is an error, and any other a warning.
    pub fn report_broken_rivals(&self, name: &str, board_id: &str) -> Result<()> {
        if spelt_id(name, &[board_id.to_owned()]).is_some() {
            return Ok(());
        }
        for id in self.unreadable_ids() {
            let Err(fault) = self.load_by_id(&id) else {
                continue;
            };
            if id == board_id {
                return Err(fault.hint("`--bare` prints the board without this game"));
            }
            self.leave_out(&id, &fault);
        }
        Ok(())
    }

    /// Does as [`Self::board_or_game`], but a game's id goes before a board's.
    fn game_or_board(&self, name: &str, names: Names) -> Option<Meaning> {
        let game_ids = self.game_ids(names);
        let all_ids = [game_ids.clone(), self.board_ids(names)].concat();
        match spelt_id(name, &all_ids) {
            Some(id) if game_ids.iter().any(|game| game == id) => Some(Meaning::Game),
            _ => self.board_or_game(name, names),
        }
    }

    /// Tries a name as a board's id, as any name of a game, and as a board's title.
    fn board_or_game(&self, name: &str, names: Names) -> Option<Meaning> {
        let has_variant = split_variant(name).1.is_some();
        if is_path(name) || has_variant {
            return Some(Meaning::Game);
        }
        let board_ids = self.board_ids(names);
        if let Some(id) = spelt_id(name, &board_ids) {
            return Some(Meaning::Board(id.to_owned()));
        }
        if self.has_game_among(name, names) {
            return Some(Meaning::Game);
        }
        self.titled_board(name, board_ids).map(Meaning::Board)
    }

    fn has_game_among(&self, name: &str, names: Names) -> bool {
        if let Names::All = names {
            return self.has_game(name);
        }
        if spelt_id(name, &self.game_ids(names)).is_some() {
            return true;
        }
        let key = search_key(name);
        let index = self.name_index();
        let called = index.iter().filter(|game| game.has_as_senior(&key, index));
        called.count() == 1
    }

    /// Returns the first of these boards that has a name as its title, in any language.
    fn titled_board(&self, name: &str, ids: Vec<String>) -> Option<String> {
        let key = search_key(name);
        let texts = self.locales.texts_in(self.locales.languages()).ok()?;
        ids.into_iter().find(|id| {
            let mut titles = texts
                .iter()
                .filter_map(|texts| self.title_to_find(id, texts));
            titles.any(|title| search_key(&title) == key)
        })
    }

    /// Returns the title that finds the board with this id in exactly the language of `texts`.
    fn title_to_find(&self, id: &str, texts: &Texts) -> Option<String> {
        let message = Board::title_message(id);
        if texts.lang_of(&message) != Some(texts.lang()) {
            return None;
        }
        let is_borrowed = Board::is_displaced(&self.files, id)
            && !self.locales.project_has(texts.lang(), &message).ok()?;
        (!is_borrowed).then(|| texts.get(&message))
    }

    fn game_ids(&self, names: Names) -> Vec<String> {
        match names {
            Names::Senior => self.files.senior_ids(FOLDER),
            Names::All => self.ids(),
        }
    }

    fn board_ids(&self, names: Names) -> Vec<String> {
        match names {
            Names::Senior => Board::senior_ids_without_copies(&self.files),
            Names::All => Board::ids(&self.files),
        }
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
