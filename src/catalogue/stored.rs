//! Names a game in a file that outlasts the command, and finds it again by that name.

use std::path::{self, Path};

use super::{Catalogue, Draft, Game, is_path, split_variant};
use crate::definition::Literal;
use crate::diagnostic::Result;
use crate::files::slashed;

impl Catalogue {
    /// Returns the name by which [`Self::stored_game`] finds a game from a file in `folder`.
    ///
    /// A game that was named by its path keeps that path, from `folder` if it lies within it.
    pub fn name_to_store(&self, game: &Game, folder: &Path) -> String {
        let by_id = self.source(&game.id);
        if by_id.is_ok_and(|source| source.path == game.source.path) {
            return game.name();
        }

        let file = absolute(Path::new(&game.source.path));
        let file = file.strip_prefix(absolute(folder)).unwrap_or(&file);
        match &game.variant {
            Some(variant) => format!("{}:{variant}", slashed(file)),
            None => slashed(file),
        }
    }

    /// Returns the game that a file in `folder` names. The project's house rules do not apply.
    pub fn stored_game(&self, name: &str, folder: &Path) -> Result<Draft> {
        if is_path(split_variant(name).0) {
            return self.plain_draft(&folder.join(name).to_string_lossy());
        }
        self.plain_draft(name)
    }
}

impl Draft {
    /// Returns the game with another value for one of its parameters.
    pub fn with_house_rule(mut self, typed: &str, value: Literal) -> Result<Self> {
        let name = self.0.param_name(typed).unwrap_or_else(|| typed.to_owned());
        self.0.set(&name, value)?;
        Ok(self)
    }
}

fn absolute(path: &Path) -> path::PathBuf {
    // The empty path, which is the folder of a bare file name, has no absolute form.
    path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned())
}
