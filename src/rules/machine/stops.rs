//! Runs a machine up to a stop, and gives a solver its registers.
//!
//! The machine's program must be that of a [`ResumableProgram`](crate::rules::ResumableProgram).

use super::Machine;
use super::driver::{Driver, Pause};
use crate::diagnostic::Result;
use crate::rules::link::{Scores, Stops};
use crate::rules::op::{Op, Reg};

impl Machine<'_> {
    /// Does as [`run`](Self::run), but returns `None` if it comes to a stop first. The machine then
    /// stands before the instruction that the stop has replaced.
    pub fn run_to(&mut self, stops: &Stops, driver: &mut impl Driver) -> Result<Option<Pause>> {
        let program = self.program;
        let interpreter = &mut self.interpreter;
        let result = interpreter.run(&program.environment, &stops.ops, program.mode, driver);

        match result.map_err(|fault| self.with_place(fault))? {
            Pause::Over if !self.is_at_an_end() => Ok(None),
            pause => Ok(Some(pause)),
        }
    }

    /// Returns whether the next instruction ends the game.
    pub fn is_at_an_end(&self) -> bool {
        matches!(self.program.ops[self.interpreter.pc], Op::End(_))
    }

    /// Returns the index of the next instruction.
    pub fn pc(&self) -> usize {
        self.interpreter.pc
    }

    /// Returns the registers that the rest of the game depends on, without the scores.
    pub fn live_registers(&self) -> impl Iterator<Item = Reg> {
        let runs = self.program.live(self.interpreter.pc, Scores::Omitted);
        runs.flatten().map(|register| register as Reg)
    }

    /// Returns the word in a register.
    #[inline]
    pub fn word(&self, register: Reg) -> i64 {
        self.interpreter.memory.read()[register]
    }

    /// Replaces the word in a register.
    #[inline]
    pub fn set_word(&mut self, register: Reg, word: i64) {
        self.interpreter.memory.read_write()[register] = word;
    }
}
