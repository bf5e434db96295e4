//! The table that a game is simulated or solved at.

use super::{Flags, IdleFlags, limits};
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::sim::Budget;

/// How many play in a simulation, how they decide, and what it may cost.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TableOptions {
    /// How many play. The default is the smallest table.
    ///
    /// One player or one team may play alone, even if the game is for more.
    pub players: Option<usize>,
    /// How the seats decide: one policy for all, or one for each seat or team.
    ///
    /// The default is [`Policy::Sensible`].
    pub policies: Vec<Policy>,
    /// The most states that exact odds and best play may take. The default is what fits 2 GB.
    pub max_states: Option<usize>,
    /// How many threads to use, which never changes the result. The default is one for each core.
    pub threads: Option<usize>,
}

impl TableOptions {
    /// Lists the fields that `[defaults]` may set.
    pub(crate) fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.value("players", &mut self.players);
        flags.policies("policy", &mut self.policies);
        flags.number("max-states", &mut self.max_states, limits::STATES);
        flags.number("threads", &mut self.threads, limits::THREADS);
    }

    /// Lists the flags that do nothing where games are only played, and no exact odds worked out.
    pub(crate) fn list_idle_in_play(&self, idle: &mut IdleFlags) {
        if !self.has_best_play() {
            idle.add(
                &["max-states"],
                "without `--policy best-score` or `best-win`",
            );
        }
    }

    /// Returns whether some seat is to play best, which takes the solver.
    pub(crate) fn has_best_play(&self) -> bool {
        let is_best = |policy: &Policy| matches!(policy, Policy::BestScore | Policy::BestWin);
        self.policies.iter().any(is_best)
    }

    /// Returns how many play this game.
    pub(crate) fn players(&self, game: &Game) -> usize {
        self.players.unwrap_or(game.definition.players.min)
    }

    /// Returns what the solver may spend. A low `max_states` limits its states, but not its work.
    pub(crate) fn budget<'a>(&self) -> Budget<'a> {
        self.max_states
            .map_or_else(Budget::default, Budget::for_slow_states)
    }
}
