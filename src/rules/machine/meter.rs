//! Counts the work of a game without a clock, and holds it to its limits.
//!
//! Work is counted in two units. A *step* is a round of a loop or a question, with the few
//! instructions that go with it. An *operation* is about one instruction's worth of all else: of a
//! long run of instructions, or of a list that is searched, sorted or copied.

use super::fault;
use crate::diagnostic::{Diagnostic, Result};

/// So many operations take about as long as one step.
const OPERATIONS_PER_STEP: u64 = 4;

/// A budget gives so many operations free with each step, which is more than ordinary rules use.
/// So the size of a sample depends on the rules alone, and not on how they are compiled.
const FREE_OPERATIONS_PER_STEP: u64 = 256;

/// Operations are held against the limits only once in so many, which keeps counting them cheap.
const AUDIT_INTERVAL: u64 = 1 << 16;

/// How much work rules may do before that is a fault.
#[derive(Clone, Copy)]
pub struct WorkLimits {
    /// The most rounds of loops between two questions.
    pub rounds: u64,
    /// The most operations between two questions.
    pub operations: u64,
    /// The most steps in one game, with its operations counted as steps too.
    pub steps: u64,
}

impl WorkLimits {
    /// The limits of every game. The last two take about a second to reach.
    pub const GAME: Self = Self {
        rounds: 2_000_000,
        operations: 400_000_000,
        steps: 200_000_000,
    };
}

/// Some work within one game.
#[derive(Clone, Copy)]
pub struct Work {
    steps: u64,
    operations: u64,
}

impl Work {
    /// Returns what has been added since an earlier count.
    pub fn since(self, earlier: Self) -> Self {
        Self {
            steps: self.steps - earlier.steps,
            operations: self.operations - earlier.operations,
        }
    }
}

/// The work that a machine has done.
///
/// The machine's loop counts rounds by itself, in a register: it takes *fuel* from the meter, uses
/// one unit for each round, and settles up at each question.
pub struct Meter {
    /// The limits that each game is held to.
    pub limits: WorkLimits,
    /// The steps of this game, if the machine uses all the fuel that it holds.
    steps: u64,
    /// The operations of this game.
    operations: u64,
    /// The number of operations at which the next audit is due.
    next_audit: u64,
    /// The steps at the last audit. They change only at a question or a pause.
    steps_at_audit: u64,
    /// The operations at the first audit after the last question.
    operations_at_question: u64,
    /// What all earlier games have cost a budget.
    earlier_cost: u64,
}

impl Meter {
    /// Makes a meter that has counted nothing.
    pub fn new(limits: WorkLimits) -> Self {
        Self {
            limits,
            steps: 0,
            operations: 0,
            next_audit: AUDIT_INTERVAL,
            steps_at_audit: 0,
            operations_at_question: 0,
            earlier_cost: 0,
        }
    }

    /// Begins to count another game, or another line of play.
    #[inline]
    pub fn restart(&mut self) {
        *self = Self {
            earlier_cost: self.cost(),
            ..Self::new(self.limits)
        };
    }

    /// Returns the steps of this game.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Returns the work of this game.
    pub fn work(&self) -> Work {
        Work {
            steps: self.steps,
            operations: self.operations,
        }
    }

    /// Counts some work once more, whose result has been looked up.
    #[inline]
    pub fn repeat(&mut self, work: Work) {
        self.steps += work.steps;
        self.operations += work.operations;
    }

    /// Returns how many operations this game's work leaves of the limit between two questions.
    pub fn operations_left(&self) -> u64 {
        self.limits.operations.saturating_sub(self.operations)
    }

    /// Returns what all games so far have cost a budget, in steps.
    #[inline]
    pub fn cost(&self) -> u64 {
        let free = FREE_OPERATIONS_PER_STEP * self.steps;
        let excess = self.operations.saturating_sub(free);
        self.earlier_cost + self.steps + excess / OPERATIONS_PER_STEP
    }

    /// Returns the rounds that may pass until the next question, and counts them in advance.
    #[inline(always)]
    pub fn take_fuel(&mut self) -> u64 {
        let steps_left = self.limits.steps.saturating_sub(self.steps);
        let fuel = self.limits.rounds.min(steps_left);
        self.steps += fuel;
        fuel
    }

    /// Takes back the fuel that was not used.
    #[inline(always)]
    pub fn return_fuel(&mut self, fuel: u64) {
        self.steps -= fuel;
    }

    /// Counts a question that has been answered.
    #[inline(always)]
    pub fn count_question(&mut self) {
        self.steps += 1;
    }

    /// Returns the fault of a machine that needs more fuel than it holds.
    #[cold]
    pub fn out_of_fuel(&self) -> Diagnostic {
        if self.steps >= self.limits.steps {
            fault::too_much_work(self.limits.steps)
        } else {
            fault::endless_rounds(self.limits.rounds)
        }
    }

    /// Counts so many operations. It fails if they go beyond a limit.
    #[inline(always)]
    pub fn charge(&mut self, operations: usize) -> Result<()> {
        self.operations += operations as u64;
        if self.operations < self.next_audit {
            return Ok(());
        }
        self.audit()
    }

    #[cold]
    fn audit(&mut self) -> Result<()> {
        self.next_audit = self.operations + AUDIT_INTERVAL;

        if self.steps == self.steps_at_audit {
            if self.operations - self.operations_at_question > self.limits.operations {
                return Err(fault::endless_operations(self.limits.operations));
            }
            return Ok(());
        }

        // The game's total is looked at only after a question, so that a loop without end is always
        // reported as such.
        self.steps_at_audit = self.steps;
        self.operations_at_question = self.operations;
        let used_steps = self.steps.saturating_sub(self.limits.rounds);
        if used_steps + self.operations / OPERATIONS_PER_STEP > self.limits.steps {
            return Err(fault::too_much_work(self.limits.steps));
        }
        Ok(())
    }
}
