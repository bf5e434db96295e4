//! The machine that plays a game.
//!
//! Its state is one flat array of words and the index of the next instruction, so a paused game can
//! be copied and compared.

mod arithmetic;
mod board;
mod driver;
mod events;
pub(super) mod exec;
pub(super) mod fault;
pub(super) mod memory;
mod pack;
mod question;
mod sequences;
mod table;
mod value;

use super::event::{Outcome, Value};
use super::link::Program;
use super::op::{CONSTANTS, LOSERS, OUT, Op, RANKING, Seq, WINNERS};
use super::verdict::{Ranking, Verdict};
use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Result};
use exec::Core;

pub use super::op::AskKind;
pub use driver::{Ask, Driver, Pause};

/// One game of a program, at some point of its play.
///
/// Making one costs far more than [`reset`](Self::reset), [`copy_from`](Self::copy_from) or
/// [`unpack`](Self::unpack), so whoever plays many games should keep it.
pub struct Machine<'p> {
    program: &'p Program,
    core: Core,
}

impl<'p> Machine<'p> {
    /// Makes a machine that stands before a program's first instruction.
    pub fn new(program: &'p Program) -> Self {
        let mut core = Core::new();
        core.memory.write(CONSTANTS, &program.world.constants);

        let mut machine = Self { program, core };
        machine.reset();
        machine
    }

    /// Goes back to the start of the game.
    pub fn reset(&mut self) {
        self.core.memory.write(0, &self.program.world.start);
        self.core.pc = 0;
    }

    /// Takes over the state of a machine with the same program.
    pub fn copy_from(&mut self, other: &Self) {
        let state = &other.core.memory.0[..self.program.world.start.len()];
        self.core.memory.write(0, state);
        self.core.pc = other.core.pc;
    }

    /// Plays on until the game is over or the driver asks for a pause.
    ///
    /// A fault in the rules, such as a division by zero, is an error with its place in the rules.
    pub fn run(&mut self, driver: &mut impl Driver) -> Result<Pause> {
        let Program {
            world, ops, mode, ..
        } = self.program;
        let result = self.core.run(world, ops, *mode, fault::FUEL, driver);
        result.map_err(|fault| self.with_place(fault))
    }

    fn with_place(&self, fault: Diagnostic) -> Diagnostic {
        let span = self.program.spans[self.core.pc].clone();
        fault.at(self.program.world.sources.place(span))
    }

    /// Answers the question that the machine has paused at. Too high an answer counts as the last.
    pub fn answer(&mut self, answer: u64) {
        if let Op::Ask {
            to, count, scale, ..
        } = self.program.ops[self.core.pc]
        {
            let mut regs = self.core.memory.read_write();
            let last = regs[count] as u64 - 1;
            regs[to] = scale.at(answer.min(last));
            self.core.pc += 1;
            self.core.steps += 1;
        }
    }

    /// Counts the rounds of loops and the questions so far, over all games that it has played.
    ///
    /// This measures work without a clock, so that a budget ends at the same point everywhere.
    pub fn steps(&self) -> u64 {
        self.core.steps
    }

    fn words_of(&self, seq: Seq) -> &[i64] {
        &self.core.memory.0[seq.base.into()..seq.end().into()]
    }

    /// Returns each side's score.
    pub fn scores(&self) -> &[i64] {
        self.words_of(self.program.world.scores)
    }

    /// Returns each seat's counters and then the pot's, or nothing in a game without counters.
    pub fn purse(&self) -> &[i64] {
        self.words_of(self.program.world.purses)
    }

    /// Returns each side's open fields in ascending order, or nothing if the sheet has no fields.
    pub fn unstruck(&self) -> Vec<Vec<i64>> {
        let regs = self.core.memory.read();
        let fields = self.program.world.fields;
        (0..fields.cap)
            .map(|side| regs.set(fields.base + side * fields.stride).items())
            .collect()
    }

    /// Returns the seats that are out, in ascending order.
    pub fn out(&self) -> Vec<usize> {
        let out = self.core.memory.read()[OUT];
        let seats = 0..self.program.seating.players;
        seats.filter(|seat| table::is_out(*seat, out)).collect()
    }

    /// Returns how a game that is over has ended, apart from its scores.
    pub fn verdict(&self) -> Verdict {
        let regs = self.core.memory.read();
        let world = &self.program.world;

        // A side contends for as long as any of its seats is not out.
        let out = regs[OUT];
        let sides = 0..world.seating.sides.len();
        let contenders = sides.filter(|side| out == 0 || world.seats_of(*side) & !out != 0);

        Verdict {
            by_scores: Ranking::from_word(regs[RANKING]),
            contenders: contenders.fold(0, |mask, side| mask | 1 << side),
            winners: regs[WINNERS] as u32,
            losers: regs[LOSERS] as u32,
        }
    }

    /// Returns the winners and the losers of a game that is over.
    pub fn outcome(&self) -> Outcome {
        self.verdict().outcome(self.scores())
    }

    /// Returns the value of a top-level variable, or of `scores`, `purse` or `unstruck`.
    pub fn get(&self, variable: &str) -> Option<Value> {
        let world = &self.program.world;
        let place = world.variables.get(variable)?;
        Some(value::read(world, &self.core.memory.0, place))
    }

    /// Gives a top-level variable the value that an example writes for it.
    pub fn set(&mut self, variable: &str, written: &Literal) -> Result<()> {
        let world = &self.program.world;
        let Some(place) = world.variables.get(variable) else {
            let known = self.program.variables();
            let error = Diagnostic::unknown(Code::UnknownName, "variable", variable, known);
            return Err(error);
        };
        if place.at >= CONSTANTS {
            let message = format!("`{variable}` never changes in play, so it cannot be set");
            return Err(Diagnostic::error(Code::BadValue, message));
        }

        let ty = &place.ty;
        let Some(words) = value::encode(world, ty, written) else {
            let message = format!("`{variable}` cannot be `{written}`");
            let hint = format!("it is a {ty}; check the lengths, and the names of points");
            return Err(Diagnostic::error(Code::BadValue, message).hint(hint));
        };
        self.core.memory.write(place.at, &words);
        Ok(())
    }

    /// Returns whether a value is the one that an example writes.
    pub fn matches(&self, value: &Value, written: &Literal) -> bool {
        value::matches(&self.program.world, value, written)
    }
}
