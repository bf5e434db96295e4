//! Says which board a file means where the project and the program each have one of that name.

use super::{Board, FOLDER};
use crate::definition::spelt_id;
use crate::files::Files;
use crate::files::seniority::{came_after_release_1, share_kept};

/// A project's board counts as a copy of a built-in one if it has this much of its file.
///
/// Boards' files are short, and two for the same game share many lines by chance.
const COPY_SHARE: f64 = 2.0 / 3.0;

impl Board {
    /// Returns the ids of the project's own boards, and of those of release 1.
    fn senior_ids(files: &Files) -> Vec<String> {
        files.senior_ids(FOLDER)
    }

    /// Returns the [`Self::senior_ids`] without the project's copies of later built-in boards.
    ///
    /// Where a game has the same name, such a copy gives way to it, as the built-in board does.
    pub fn senior_ids_without_copies(files: &Files) -> Vec<String> {
        let mut ids = Self::senior_ids(files);
        ids.retain(|id| !came_after_release_1(&path_of(id)) || Self::is_displaced(files, id));
        ids
    }

    /// Returns the files from which a built-in game or board takes the board with this id.
    ///
    /// They are the project's, unless that has used the id for another board since before there
    /// was a built-in one.
    pub fn files_for_built_in(files: &Files, id: &str) -> Files {
        if Self::is_displaced(files, id) {
            Files::default()
        } else {
            files.clone()
        }
    }

    /// Returns whether the id of a board that came after release 1 finds another in this project.
    pub fn is_displaced(files: &Files, id: &str) -> bool {
        let path = path_of(id);
        if !came_after_release_1(&path) {
            return false;
        }
        if spelt_board(files, id).as_deref() != Some(id) {
            return true;
        }
        match files.layers(&path).as_deref() {
            Ok([built_in, own]) => share_kept(own, built_in) < COPY_SHARE,
            Ok(_) => false,
            Err(_) => true,
        }
    }

    /// Returns whether it is the project's own board, and only shares its id with a built-in one.
    pub fn is_namesake(&self, files: &Files) -> bool {
        Self::is_displaced(files, &self.id) && self.is_found_by_id(files)
    }

    /// Returns whether its id finds this very board, and not another of the project's.
    pub fn is_found_by_id(&self, files: &Files) -> bool {
        let path = path_of(&self.id);
        let is_built_in = self.sources.last().is_some_and(|own| {
            let built_in = Files::default().source(&path);
            matches!(built_in, Ok(Some(built_in)) if built_in.text == own.text)
        });
        !(is_built_in && Self::is_displaced(files, &self.id))
    }
}

/// Returns the id of the board that a name spells.
///
/// The project's own boards and those of release 1 go before those that were added later.
pub(super) fn spelt_board(files: &Files, name: &str) -> Option<String> {
    let senior_ids = Board::senior_ids(files);
    let all_ids = Board::ids(files);
    let id = spelt_id(name, &senior_ids).or_else(|| spelt_id(name, &all_ids));
    id.map(str::to_owned)
}

fn path_of(id: &str) -> String {
    format!("{FOLDER}/{id}.toml")
}
