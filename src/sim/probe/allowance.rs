//! How much work the figures of one tip may take. It is counted in steps, and never in seconds.

use crate::diagnostic::{Code, Diagnostic};
use crate::sim::Budget;

/// Finding and solving a state takes about as long as so many steps of the machine.
const STEPS_PER_STATE: u64 = 60;

/// The steps that may still be taken, and those that have been.
pub struct Allowance {
    limit: u64,
    spent: u64,
}

impl Allowance {
    /// Allows so many steps.
    pub fn new(limit: u64) -> Self {
        Self { limit, spent: 0 }
    }

    /// Returns the steps that have been taken.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Returns the steps that may still be taken.
    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    /// Notes that so many steps were taken.
    pub fn pay(&mut self, steps: u64) {
        self.spent += steps;
    }

    pub(super) fn pay_for_states(&mut self, states: usize) {
        self.pay(states as u64 * STEPS_PER_STATE);
    }

    /// Returns the error for a figure that the steps do not suffice for.
    pub fn exceeded(&self) -> Diagnostic {
        let message = format!("this figure is not found within {} steps", self.limit);
        Diagnostic::error(Code::SlowTip, message)
    }
}

/// Returns the solver's budget that takes about so many steps, but no more than it has in `odds`.
pub(super) fn budget_for(steps: u64) -> Budget<'static> {
    let states = (steps / STEPS_PER_STATE) as usize;
    Budget::for_states(states.min(Budget::default().states))
}
