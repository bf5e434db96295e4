//! How much an exact answer may cost.
//!
//! Cost is counted in states, bytes and operations, and never in seconds, so that every computer
//! gives the same answer.

use crate::diagnostic::{Code, Diagnostic, counted};

/// A callback that is told how much more has been done: games played, states found, moves counted.
pub type OnProgress<'a> = &'a (dyn Fn(u64) + Sync);

/// A callback that is told what the solver is doing.
pub type OnPhase<'a> = &'a (dyn Fn(Phase) + Sync);

/// What the solver is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// It is finding states, and has `used` this share of its budget for them.
    Exploring { used: f64 },
    /// It is playing games, to estimate whether all states will fit.
    Forecasting,
    /// It is working out the best answer to each decision.
    BestPlay,
    /// It is following the probabilities through the states, for the means and the shares.
    Means,
    /// It is working out distributions and ranges.
    Distributions,
}

/// When a game that is too large is refused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Refusal {
    /// As soon as an estimate shows that it cannot fit.
    Early,
    /// Only when the budget is used up.
    AtTheLimit,
}

/// Every budget allows at least this much memory.
const DEFAULT_BYTES: usize = 2_000_000_000;
/// A state takes about this much, with its key, a few edges, and the figures worked out for it.
const BYTES_PER_STATE: usize = 100;
/// Each state of a budget pays for so many steps of the machine, and again for so many additions.
const WORK_PER_STATE: u64 = 200;
/// No budget allows more states, since they are numbered in 32 bits.
const MAX_STATES: usize = u32::MAX as usize / 2;

/// The limits within which the solver must find its answer, or refuse.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// How many states the game may have.
    pub(super) states: usize,
    /// How much memory they may take.
    pub(super) bytes: usize,
    /// How many steps of the machine, or how many additions, each phase of the solver may take.
    pub(super) work: u64,
    /// The callback that learns how many more states have been found.
    pub(super) progress: OnProgress<'a>,
    /// The callback that learns what the solver is doing.
    pub(super) phase: OnPhase<'a>,
    /// Whether an estimate may refuse a game. It may not where the number of states was chosen.
    pub(super) refusal: Refusal,
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self {
            refusal: Refusal::Early,
            ..Self::for_states(DEFAULT_BYTES / BYTES_PER_STATE)
        }
    }
}

impl<'a> Budget<'a> {
    /// Allows so many states, and work in proportion to them.
    pub fn for_states(states: usize) -> Self {
        let states = states.min(MAX_STATES);
        Self {
            states,
            bytes: states.saturating_mul(BYTES_PER_STATE).max(DEFAULT_BYTES),
            work: states as u64 * WORK_PER_STATE,
            progress: &|_| {},
            phase: &|_| {},
            refusal: Refusal::AtTheLimit,
        }
    }

    /// Allows so many states, and at least the default budget's work however few they are.
    pub fn for_slow_states(states: usize) -> Self {
        let budget = Self::for_states(states);
        Self {
            work: budget.work.max(Self::default().work),
            ..budget
        }
    }

    /// Sets the callback that learns how many more states have been found.
    pub fn with_progress(self, progress: OnProgress<'a>) -> Self {
        Self { progress, ..self }
    }

    /// Sets the callback that learns what the solver is doing.
    pub fn with_phase(self, phase: OnPhase<'a>) -> Self {
        Self { phase, ..self }
    }

    /// Returns the error for a game that is estimated to have so many `states`, of which only
    /// `fitting` are within the budget.
    pub(super) fn foreseen(states: f64, fitting: f64) -> Diagnostic {
        let states = round_figure(states);
        let fitting = round_figure(fitting);
        let message = format!(
            "this game is too large to solve: by an estimate from seeded games it has at least \
             {states} states, and the limit would be used up after about {fitting}"
        );
        Diagnostic::error(Code::TooManyStates, message)
    }

    /// Returns the error for a game whose first `found` states have used up this budget.
    pub(super) fn exceeded(&self, found: usize) -> Diagnostic {
        let message = if found > self.states {
            format!("this game has more than {}", counted(self.states, "state"))
        } else {
            let states = counted(found, "state");
            format!("this game is too large to solve: the limit is used up after {states}")
        };
        Diagnostic::error(Code::TooManyStates, message)
    }
}

/// Writes an estimate rounded down to two digits, such as `48000` or `170 million`.
fn round_figure(estimate: f64) -> String {
    const MILLION: u64 = 1_000_000;

    let number = estimate as u64;
    let unit = 10_u64.pow(number.max(10).ilog10() - 1);
    let rounded = number / unit * unit;
    if rounded < MILLION {
        return rounded.to_string();
    }
    format!("{} million", rounded as f64 / MILLION as f64)
}

/// A countdown of the additions that a calculation may still do before it must give up.
pub(super) struct WorkLimit {
    left: u64,
}

impl WorkLimit {
    /// Allows so many additions.
    pub fn new(additions: u64) -> Self {
        Self { left: additions }
    }

    /// Pays for so many additions. Returns `None`, and takes nothing, if fewer are left.
    #[inline]
    pub fn spend(&mut self, additions: usize) -> Option<()> {
        self.left = self.left.checked_sub(additions as u64)?;
        Some(())
    }
}

/// Returns whether an error says only that no exact answer can be had. The rules are then not at
/// fault, and an estimate may take the answer's place.
pub fn is_beyond_reach(error: &Diagnostic) -> bool {
    matches!(
        error.code,
        Code::TooManyStates | Code::NoExactOdds | Code::NoBestPlay
    )
}
