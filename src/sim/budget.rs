//! How much an exact answer may cost. Never seconds, so that every machine gives the same answer.

use crate::diagnostic::{Code, Diagnostic};

/// Told of work as it is done: games played, or states found.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

const DEFAULT_BYTES: usize = 2_000_000_000;
/// A state with its key, a few moves, and the figures that are worked out for it.
const BYTES_PER_STATE: usize = 100;
/// Machine steps, and again sums, that each state of a budget pays for.
const WORK_PER_STATE: u64 = 200;
/// Running the machine from one state to the next costs about as much as this many of its steps.
pub(super) const STEPS_PER_MOVE: u64 = 8;

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub(super) states: usize,
    pub(super) bytes: usize,
    pub(super) work: u64,
    pub(super) progress: Progress<'a>,
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::states(DEFAULT_BYTES / BYTES_PER_STATE)
    }
}

impl<'a> Budget<'a> {
    /// So many states, and time in proportion.
    pub fn states(states: usize) -> Self {
        // States are numbered in 32 bits.
        let states = states.min(u32::MAX as usize / 2);
        let bytes = states.saturating_mul(BYTES_PER_STATE).max(DEFAULT_BYTES);
        Self {
            states,
            bytes,
            work: states as u64 * WORK_PER_STATE,
            progress: &|_| {},
        }
    }

    /// So many states, however long each of them takes.
    pub fn patient(states: usize) -> Self {
        let budget = Self::states(states);
        Self {
            work: budget.work.max(Self::default().work),
            ..budget
        }
    }

    pub fn with_progress(self, progress: Progress<'a>) -> Self {
        Self { progress, ..self }
    }

    /// The refusal, once `found` states have used it up.
    pub(super) fn exceeded(&self, found: usize) -> Diagnostic {
        let message = if found > self.states {
            format!("this game has more than {} states", self.states)
        } else {
            format!("this game is too large to solve: its first {found} states use up the limit")
        };
        Diagnostic::error(Code::TooManyStates, message)
    }
}

/// Sums that may still be done.
pub(super) struct Work(pub u64);

impl Work {
    /// `None` once it has run out.
    pub fn spend(&mut self, sums: usize) -> Option<()> {
        self.0 = self.0.checked_sub(sums as u64)?;
        Some(())
    }
}

/// Whether an error only says that no exact answer can be had, so that an estimate may take its place.
pub fn is_beyond_reach(error: &Diagnostic) -> bool {
    [Code::TooManyStates, Code::NoExactOdds, Code::NoBestPlay].contains(&error.code)
}
