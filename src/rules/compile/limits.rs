//! The limits that keep compilation short, and the room that lists get by default.

use super::Compiler;
use super::errors::too_large;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::bits;

/// The types must stop widening within so many passes.
pub const MAX_PASSES: usize = 64;
/// A list whose length cannot be inferred gets room for so many items.
pub const DEFAULT_LIST_BOUND: usize = 32;

/// Expressions and statements may nest so deeply, with all calls inlined.
const MAX_DEPTH: usize = 192;
/// A program may have so many instructions, and as many labels.
const MAX_INSTRUCTIONS: usize = 30_000;
/// Instructions know faults, events and questions by an index of 16 bits.
const MAX_SITES: usize = u16::MAX as usize;
/// All passes together may do so much work, of which one node of the tree is one unit.
const MAX_WORK: u64 = 3_000_000;

impl Compiler<'_> {
    /// Returns whether the program or the work on it has grown so large that compiling must stop.
    pub fn is_exhausted(&self) -> bool {
        let environment = &self.environment;
        self.work > MAX_WORK
            || self.code.len() > MAX_INSTRUCTIONS
            || self.label_states.len() > MAX_INSTRUCTIONS
            || environment.faults.len() > MAX_SITES
            || environment.event_sites.len() > MAX_SITES
            || environment.question_sites.len() > MAX_SITES
    }

    /// Fails if the current node is nested too deeply, or if the compiler is exhausted.
    pub fn check_limits(&self) -> Result<()> {
        if self.depth > MAX_DEPTH {
            let message = "the calls that lead here are nested too deeply";
            return Err(Diagnostic::error(Code::TooDeep, message));
        }
        if self.is_exhausted() {
            return Err(too_large("the rules grow too large"));
        }
        Ok(())
    }

    /// Returns how many items a list gets room for when nothing tells how long it grows.
    ///
    /// By default that is enough for a list of all the sheet's fields.
    pub fn list_bound(&self) -> usize {
        let default = DEFAULT_LIST_BOUND.max(self.setup.fields.len());
        self.declared_bound.unwrap_or(default)
    }

    /// Returns the most items that a list gets room for when its length is only estimated.
    ///
    /// Estimates for nested loops and for subsets multiply, and would soon fill the whole state.
    /// By default they are cut to the most members that a set can have.
    pub fn estimate_bound(&self) -> usize {
        self.declared_bound.unwrap_or(bits::CAPACITY)
    }
}
