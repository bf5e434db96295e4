//! Finds what is wrong with games, by playing them and by comparing their texts.
//!
//! [`game`] runs every kind of check on one game, and each kind has a file of its own. All play is
//! seeded and budgeted in machine steps, not seconds, so every computer finds the same.
//! `docs/reference/findings.md` lists what can be found.

mod board;
mod captions;
mod cells;
mod claims;
mod deep;
mod differences;
mod explore;
mod game;
mod languages;
mod messages;
mod play;
pub mod proofs;
mod ranked_by;
mod report;
mod sampling;
mod secrets;
mod tip;
mod variants;
mod verification;
mod wording;

use rayon::prelude::*;

use crate::board::Board;
use crate::catalogue::{Catalogue, Draft};
use crate::diagnostic::{Diagnostic, Result};
use crate::study::Studies;
use crate::text::Lang;
pub use report::CheckReport;

/// The settings of one check, and the files and caches that it works with.
pub struct Check<'a> {
    /// Where games, boards and texts come from.
    pub catalogue: &'a Catalogue,
    /// Replays the examples, and keeps the results for other jobs.
    pub studies: &'a Studies,
    /// Whether to play for longer, and to add notes on the design.
    pub deep: bool,
    /// Whether to prove even the claims that are marked as slow.
    pub slow_claims: bool,
    /// Whether to prove even the slow figures of tips, and to add a note on each figure.
    pub tips: bool,
    /// The languages to find fault with. Empty means those that each game has.
    pub langs: &'a [Lang],
}

impl Check<'_> {
    /// Checks every variant of each game, on all cores, and calls `on_game_done` after each game.
    pub fn games(&self, games: &[Draft], on_game_done: impl Fn() + Sync) -> Result<CheckReport> {
        let built_in = languages::program_messages(self.catalogue, &Lang::english())?;
        // Making sheets warns of faults and missing words, which the findings tell better.
        let silenced = Check {
            catalogue: &self.catalogue.silenced(),
            ..*self
        };

        // Some games take far longer than others, so each is a task of its own.
        let checked_games: Vec<_> = games
            .par_iter()
            .with_max_len(1)
            .map(|draft| game::check(&silenced, draft, &built_in))
            .inspect(|_| on_game_done())
            .collect();

        let mut report = CheckReport {
            games: games.len(),
            ..CheckReport::default()
        };
        for (draft, checked) in games.iter().zip(checked_games) {
            report.add(Some(draft.id()), checked.found);
            report.verifications.extend(checked.verification);
        }
        Ok(report)
    }

    /// Checks what belongs to no game: the program's own messages, and the boards.
    pub fn shared_files(&self) -> Vec<Diagnostic> {
        let mut found = match languages::of_program(self.catalogue, self.langs) {
            Ok(found) => found,
            Err(error) => vec![error],
        };

        let files = &self.catalogue.files;
        for id in Board::ids(files) {
            match Board::load(files, &id) {
                Ok(board) => found.extend(board.faults()),
                Err(error) => found.push(error),
            }
        }
        found
    }
}
