//! How a hint names a game, so that the command in it can be pasted into a shell.

use super::{Catalogue, Game, search_key};
use crate::diagnostic::Diagnostic;
use crate::files::{Files, slashed};

/// The id of the pad of names and rounds, which serves for any game.
const BLANK_PAD: &str = "block";

impl Game {
    /// Returns the words that name this game and variant on a command line, and its project.
    pub fn argument(&self) -> String {
        let mut name = if self.is_found_by_id() {
            self.id.clone()
        } else {
            self.source.path.clone()
        };
        if let Some(variant) = &self.variant {
            name += &format!(":{variant}");
        }
        shell_word(&name) + &project_argument(&self.files)
    }

    /// Returns whether its id finds this very game. That of a game named by its path may not.
    pub fn is_found_by_id(&self) -> bool {
        let found = self.files.source(&format!("data/games/{}.toml", self.id));
        matches!(found, Ok(Some(source)) if source.text == self.source.text)
    }

    /// Returns a `--set` flag for each house rule, each with a space before it.
    pub fn house_rule_arguments(&self) -> String {
        let mut words = String::new();
        for (name, value) in self.house_rules() {
            words += " --set ";
            words += &shell_word(&format!("{name}={value}"));
        }
        words
    }
}

impl Catalogue {
    /// Returns the words that name a game of this project on a command line, by its id.
    pub fn argument(&self, id: &str) -> String {
        shell_word(id) + &project_argument(&self.files)
    }

    /// Adds hints at the blank pad and at `new` to the error about a name that no game has.
    pub(super) fn with_hints_for_unknown_game(&self, error: Diagnostic, name: &str) -> Diagnostic {
        let key = search_key(name);
        let index = self.name_index();
        if index.iter().any(|game| game.has(&key, index)) {
            return error;
        }
        let pad = self.argument(BLANK_PAD);
        let title = shell_word(name);
        error
            .hint(format!(
                "`spielheft sheet {pad} --title {title}` prints a plain score pad"
            ))
            .hint(
                "`spielheft new ID` starts a game of your own, or with `--sheet-only` a scoresheet",
            )
    }
}

/// Returns the flag `--project` with a space before it, or nothing where none was needed.
pub fn project_argument(files: &Files) -> String {
    let folder = slashed(&files.locate(""));
    if folder.is_empty() {
        return folder;
    }
    format!(" --project {}", shell_word(&folder))
}

/// Quotes a text so that a shell takes it as one word.
pub fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_:./=".contains(c);
    if word.chars().all(is_plain) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
