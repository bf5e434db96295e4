//! All that is found out about a game by playing it: its length, the paper that it needs, its
//! examples and their narration, its tip, and its result.
//!
//! Every study is seeded and budgeted in steps, so it depends only on the game's definition and
//! parameters. That is why [`Studies`] can keep the results.

mod cache;
mod example;
mod experiment;
mod facts;
mod for_paper;
mod fresh;
mod narrate;
mod opening;
mod replay;
mod scale;
#[cfg(test)]
pub(crate) mod tests;
pub mod tip;
mod totals;

use std::sync::Arc;

use crate::catalogue::Game;
use crate::definition::RankedBy;
use crate::diagnostic::Result;
use crate::rules::Value;
use cache::Cache;
pub use example::WorkedExample;
pub use experiment::{Choosing, DiceSum, Experiment, Trial};
pub use facts::contradiction;
pub use for_paper::{BoardStudy, BookletStudy, SheetStudy, TablesStudy};
pub use narrate::{NarratedTurn, Narrator};
pub use scale::round_step;
pub use totals::Totals;

/// Answers questions about games by playing them, and plays for each question only once.
#[derive(Default)]
pub struct Studies {
    cache: Cache,
}

impl Studies {
    /// Returns the minutes that a game takes at a table of so many, as people would round them.
    ///
    /// It is `None` if the game neither states its length nor was ever played to its end.
    pub fn minutes(&self, game: &Game, players: usize) -> Result<Option<u32>> {
        let memo = &self.cache.results(game).minutes;
        memo.get_or(players, || facts::minutes(game, players))
    }

    /// Returns 1 for pure luck, 2 for luck and skill, 3 for pure skill, and `None` if unknown.
    pub fn skill(&self, game: &Game) -> Result<Option<u8>> {
        let memo = &self.cache.results(game).skill;
        memo.get_or((), || facts::skill(game))
    }

    /// Returns what the players write down as the game's result. It is the same at every table.
    pub fn ranked_by(&self, game: &Game) -> Result<RankedBy> {
        let memo = &self.cache.results(game).ranked_by;
        memo.get_or((), || facts::ranked_by(game))
    }

    /// Returns what judges the totals of a round of so many `plays` at a table of so many.
    pub fn totals(&self, game: &Game, players: usize, plays: usize) -> Result<Arc<Totals>> {
        let memo = &self.cache.results(game).totals;
        memo.get_or((players, plays), || {
            Totals::new(game, players, plays).map(Arc::new)
        })
    }

    /// Returns what a pupil can repeat of a game in a lesson on chance, with its exact odds.
    pub fn experiment(&self, game: &Game) -> Result<Experiment> {
        let memo = &self.cache.results(game).experiment;
        memo.get_or((), || experiment::of_game(game))
    }

    /// Returns how often each row of the sheet is needed, if the length of any row is left to play.
    fn open_rows(&self, game: &Game, players: usize) -> Result<Option<Vec<usize>>> {
        let memo = &self.cache.results(game).open_rows;
        memo.get_or(players, || facts::open_rows(game, players))
    }

    /// Returns the values of the game's `position` variables at its first turn.
    pub fn opening(&self, game: &Game, players: usize) -> Result<Vec<Value>> {
        let memo = &self.cache.results(game).opening;
        memo.get_or(players, || opening::position(game, players))
    }
}
