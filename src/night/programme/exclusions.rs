//! The games and things that `--without` names.

use std::collections::BTreeSet;

use super::things::{ThingIndex, needed_by};
use crate::catalogue::{Catalogue, Game};
use crate::diagnostic::{Code, Diagnostic, Result};

/// A title has at most this many parts between commas, as "Stadt, Land, Fluss" has three.
const MAX_TITLE_PARTS: usize = 4;

/// What is left out. The default leaves out nothing.
#[derive(Default)]
pub struct Exclusions {
    /// The ids of games that are left out in every variant, and `id:variant` for single ones.
    games: BTreeSet<String>,
    /// The ids of the things that no game may need.
    things: BTreeSet<String>,
}

impl Exclusions {
    /// Finds the game or the thing that each word names. A word that names both leaves out both.
    pub fn new(catalogue: &Catalogue, words: &[String]) -> Result<Self> {
        let mut exclusions = Self::default();
        let words = words.iter().map(|word| word.trim());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        if words.is_empty() {
            return Ok(exclusions);
        }

        // Looking a name up must not warn of faults in games that nobody asked for.
        let quiet = catalogue.silenced();
        let index = ThingIndex::new(&quiet, &quiet.sound_games(&[])?)?;

        let mut rest = &words[..];
        while !rest.is_empty() {
            let taken = match title_with_commas(&quiet, rest) {
                Some((game, parts)) => {
                    exclusions.games.insert(game);
                    parts
                }
                None => {
                    exclusions.add(catalogue, &index, rest[0])?;
                    1
                }
            };
            rest = &rest[taken..];
        }
        Ok(exclusions)
    }

    /// Returns whether a game is left out, by its name or for something that it needs.
    pub fn has(&self, game: &Game) -> bool {
        let is_named = self.games.contains(&game.id) || self.games.contains(&game.name());
        is_named || needs_any(game, &self.things)
    }

    fn add(&mut self, catalogue: &Catalogue, index: &ThingIndex, word: &str) -> Result<()> {
        let mut things = index.called(word);
        match catalogue.find_name(word) {
            Ok(name) => {
                let needs_them = |game: Game| needs_any(&game, &things);
                if !things.is_empty() && !catalogue.plain(&name).is_ok_and(needs_them) {
                    catalogue.warnings.add(names_both(word, &name, &things));
                }
                self.games.insert(name);
            }
            Err(error) if error.code == Code::UnknownGame => {
                if things.is_empty() {
                    things = index.partly_called(word);
                }
                if things.is_empty() {
                    return Err(names_nothing(word, &error, index));
                }
            }
            Err(error) => return Err(error),
        }
        self.things.extend(things);
        Ok(())
    }
}

fn needs_any(game: &Game, things: &BTreeSet<String>) -> bool {
    needed_by(game).iter().any(|&thing| things.contains(thing))
}

/// Returns the game whose title the first of these words spell, and how many of them it takes.
///
/// The flag's commas also part a title, so words are joined unless each is a game of its own.
fn title_with_commas(catalogue: &Catalogue, words: &[&str]) -> Option<(String, usize)> {
    for count in (2..=words.len().min(MAX_TITLE_PARTS)).rev() {
        let parts = &words[..count];
        if let Ok(game) = catalogue.find_name(&parts.join(", "))
            && parts.iter().any(|part| catalogue.find_name(part).is_err())
        {
            return Some((game, count));
        }
    }
    None
}

fn names_both(word: &str, game: &str, things: &BTreeSet<String>) -> Diagnostic {
    let things = Vec::from_iter(things.iter().map(String::as_str)).join(", ");
    let message = format!(
        "`{word}` is both the game {game} and equipment ({things}), so `--without` leaves out both"
    );
    Diagnostic::warning(Code::GameOrEquipment, message).hint("an id names only one of them")
}

/// Makes the error for a word that is no thing, from that of the search for a game.
fn names_nothing(word: &str, no_game: &Diagnostic, index: &ThingIndex) -> Diagnostic {
    let message = format!(
        "`--without`: {}, and no equipment is called so",
        no_game.message
    );
    let error = Diagnostic::error(Code::UnknownGame, message);
    let mut error = match index.name_at_end_of(word) {
        Some(name) => error.hint(format!("did you mean `{name}`?")),
        None => error.suggest(word, index.names()),
    };
    for hint in &no_game.hints {
        error = error.hint(hint);
    }
    error.hint("equipment has names such as `cup`, `counters`, `matches` and `board`")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Files;

    #[test]
    fn a_compound_is_taken_for_its_end_and_not_for_its_beginning() {
        let catalogue = Catalogue::open(Files::open(None).unwrap()).unwrap();
        let words = ["Würfelbecher".to_owned()];
        let error = Exclusions::new(&catalogue, &words).err().unwrap();
        assert_eq!(error.hints[0], "did you mean `Becher`?");
    }
}
