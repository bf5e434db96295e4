//! What a few seeded games tell of a game: how long it takes, whether skill counts, how much
//! paper it needs, and what its result is.
//!
//! Each study takes a few milliseconds, on a budget of machine steps.

mod final_standings;
mod minutes;
mod open_rows;
mod ranked_by;
mod simulated_totals;
mod skill;

use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::Result;
use crate::sim::{Budget, MAX_SAMPLED_STEPS, Playout, Table};

pub use minutes::minutes;
pub use open_rows::open_rows;
pub use ranked_by::{contradiction, ranked_by};
pub use simulated_totals::simulated_totals;
pub use skill::skill;

/// All studies play the games of this seed, so that each gives the same result every time.
const SEED: u64 = 0;

/// A single game is given up after this many steps of the machine.
const MAX_STEPS: u64 = 2_000_000;

/// However long its games are, a study ends once they have taken this many steps together.
const MAX_STEPS_OF_A_STUDY: u64 = MAX_SAMPLED_STEPS / 2;

/// How many games a study plays. A game that takes few steps is played more often.
///
/// The study goes on as long as it is within any of these limits.
struct SampleSize(&'static [SampleLimit]);

/// A number of games, and the steps that they may take together.
struct SampleLimit {
    games: u64,
    steps: u64,
}

impl SampleSize {
    /// Calls `play` with the number of each game in turn, and returns the results that it has.
    fn collect<T>(
        &self,
        mut playout: Playout<'_>,
        mut play: impl FnMut(&mut Playout<'_>, u64) -> Result<Option<T>>,
    ) -> Result<Vec<T>> {
        playout.give_up_after(MAX_STEPS);
        let mut results = Vec::new();
        for run in 0.. {
            if self.is_complete(run, playout.machine().steps()) {
                break;
            }
            results.extend(play(&mut playout, run)?);
        }
        Ok(results)
    }

    /// Returns whether so many games, which took so many steps together, are all that are played.
    fn is_complete(&self, games: u64, steps: u64) -> bool {
        let mut limits = self.0.iter();
        limits.all(|limit| games >= limit.games || steps > limit.steps)
    }
}

/// Returns a table at which all seats play by one policy, or `None` for a game without rules.
fn table(game: &Game, players: usize, policy: Policy) -> Result<Option<Table>> {
    if game.definition.rules.is_none() {
        return Ok(None);
    }
    Table::new(game, players, &[policy], Budget::default()).map(Some)
}
