//! The machine that steps a game. Its state is one flat array, so a paused game can be copied and compared.

pub(super) mod exec;
pub(super) mod fault;
pub(super) mod memory;
mod native;
mod pack;
mod question;
mod tell;
mod value;

use super::event::{Event, Outcome, Value};
use super::link::Program;
use super::op::{CONSTANTS, LOSERS, OUT, Op, RANKING, Seq, WINNERS};
use super::verdict::{Ranking, Verdict};
use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Result};
use exec::Core;

/// A throw, a lot, an attempt or a choice. Its answer is a number below `count`; for chance, all are equally likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ask {
    pub kind: AskKind,
    pub seat: usize,
    pub count: u64,
    /// The place in the compiled code that asks.
    pub site: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AskKind {
    Throw,
    Choice,
    Lot,
    Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Ask(Ask),
    /// This seat's turn has just begun.
    Turn(usize),
    Over,
}

/// What surrounds a running machine. `()` lets it pause at every question.
pub trait Driver {
    /// `None` pauses the machine.
    fn answer(&mut self, _ask: Ask) -> Option<u64> {
        None
    }

    /// `true` pauses the machine. `position` is the words of the variables that the definition's `position` names.
    fn turn(&mut self, _seat: usize, _position: &[i64]) -> bool {
        false
    }

    fn progress(&mut self) {}

    /// Only in an observed program, and never with [`Event::End`].
    fn event(&mut self, _event: Event) {}

    /// Only in an observed program, with a place in the rules' `facts.branches`.
    fn branch(&mut self, _index: usize) {}
}

impl Driver for () {}

/// Making one costs far more than `reset`, `copy_from` or `unpack`.
pub struct Machine<'p> {
    program: &'p Program,
    core: Core,
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program) -> Self {
        let (mut core, constants) = (Core::new(), &program.world.constants);
        core.memory.0[CONSTANTS.into()..][..constants.len()].copy_from_slice(constants);
        let mut machine = Self { program, core };
        machine.reset();
        machine
    }

    pub fn reset(&mut self) {
        let start = &self.program.world.start;
        self.core.memory.0[..start.len()].copy_from_slice(start);
        self.core.pc = 0;
    }

    /// Takes over the state of a machine with the same program.
    pub fn copy_from(&mut self, other: &Self) {
        let words = self.program.world.start.len();
        self.core.memory.0[..words].copy_from_slice(&other.core.memory.0[..words]);
        self.core.pc = other.core.pc;
    }

    pub fn run(&mut self, driver: &mut impl Driver) -> Result<Pause> {
        let program = self.program;
        let stop = self.core.run(
            &program.world,
            &program.ops,
            program.mode,
            fault::FUEL,
            driver,
        );
        stop.map_err(|fault| {
            fault.at(program
                .world
                .sources
                .place(program.spans[self.core.pc].clone()))
        })
    }

    /// Answers the question that the machine has paused at.
    pub fn answer(&mut self, answer: u64) {
        if let Op::Ask {
            to, count, scale, ..
        } = self.program.ops[self.core.pc]
        {
            let mut m = self.core.memory.view();
            m[to] = scale.at(answer.min(m[count] as u64 - 1));
            self.core.pc += 1;
            self.core.steps += 1;
        }
    }

    /// The rounds of loops and the questions so far, over all games: a measure of work that needs no clock.
    pub fn steps(&self) -> u64 {
        self.core.steps
    }

    fn row(&self, seq: Seq) -> &[i64] {
        &self.core.memory.0[seq.base.into()..seq.end().into()]
    }

    pub fn scores(&self) -> &[i64] {
        self.row(self.program.world.scores)
    }

    /// By seat, and last the pot. Empty in a game without counters.
    pub fn purse(&self) -> &[i64] {
        self.row(self.program.world.purses)
    }

    pub fn unstruck(&self) -> Vec<Vec<i64>> {
        let fields = self.program.world.fields;
        (0..fields.cap)
            .map(|side| {
                self.core
                    .memory
                    .read()
                    .set(fields.base + side * fields.stride)
                    .items()
            })
            .collect()
    }

    pub fn out(&self) -> Vec<usize> {
        (0..self.program.seating.players)
            .filter(|seat| self.core.memory.read()[OUT] >> seat & 1 == 1)
            .collect()
    }

    pub fn verdict(&self) -> Verdict {
        let (m, world) = (self.core.memory.read(), &self.program.world);
        let sides = (0..world.seating.sides.len())
            .filter(|side| m[OUT] == 0 || world.seats_of(*side) & !m[OUT] != 0);
        Verdict {
            by_scores: Ranking::from_word(m[RANKING]),
            contenders: sides.fold(0, |mask, side| mask | 1 << side),
            winners: m[WINNERS] as u32,
            losers: m[LOSERS] as u32,
        }
    }

    pub fn outcome(&self) -> Outcome {
        self.verdict().outcome(self.scores())
    }

    /// A top-level variable, or `scores`, `purse` or `unstruck`.
    pub fn get(&self, variable: &str) -> Option<Value> {
        let world = &self.program.world;
        world
            .variables
            .get(variable)
            .map(|value| value::read(world, &self.core.memory.0, value))
    }

    pub fn set(&mut self, variable: &str, written: &Literal) -> Result<()> {
        let world = &self.program.world;
        let unknown = || {
            Diagnostic::unknown(
                Code::UnknownName,
                "variable",
                variable,
                self.program.variables(),
            )
        };
        let value = world.variables.get(variable).ok_or_else(unknown)?;
        if value.at >= CONSTANTS {
            let message = format!("`{variable}` never changes in play, so it cannot be set");
            return Err(Diagnostic::error(Code::BadValue, message));
        }
        let mut words = Vec::new();
        value::write(world, &value.ty, written, &mut words).ok_or_else(|| {
            Diagnostic::error(
                Code::BadValue,
                format!("`{variable}` cannot be `{written}`"),
            )
            .hint(format!(
                "it is a {}; check the lengths, and the names of points",
                value.ty
            ))
        })?;
        self.core.memory.0[value.at.into()..][..words.len()].copy_from_slice(&words);
        Ok(())
    }

    /// Whether a value is the one that an example writes.
    pub fn matches(&self, value: &Value, written: &Literal) -> bool {
        value::matches(&self.program.world, value, written)
    }
}
