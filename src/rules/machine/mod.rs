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
mod memo;
pub(super) mod memory;
pub(super) mod meter;
mod moves;
mod pack;
mod question;
mod sequences;
mod stops;
mod table;
mod value;

use super::event::{Outcome, Value};
use super::link::{LinkMode, Program, Snapshot};
use super::op::{CONSTANTS, LOSERS, OUT, Op, RANKING, SeqLayout, WINNERS};
use super::verdict::{Ranking, Verdict};
use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Result};
use exec::Interpreter;

pub use driver::{Driver, OpenQuestion, Pause};
pub use memo::Memo;

/// One game of a program, at some point of its play.
///
/// Making one costs far more than [`reset`](Self::reset), [`copy_from`](Self::copy_from) or
/// [`unpack`](Self::unpack), so whoever plays many games should keep it.
pub struct Machine<'p> {
    program: &'p Program,
    interpreter: Interpreter,
}

impl<'p> Machine<'p> {
    /// Makes a machine that stands before a program's first instruction.
    pub fn new(program: &'p Program) -> Self {
        let mut interpreter = Interpreter::new();
        interpreter
            .memory
            .write(CONSTANTS, &program.environment.constants);

        let mut machine = Self {
            program,
            interpreter,
        };
        machine.reset();
        machine
    }

    /// Goes back to the start of the game.
    pub fn reset(&mut self) {
        let (state, pc) = match &self.program.beginning {
            Some(snapshot) => (&snapshot.state, snapshot.pc),
            None => (&self.program.environment.initial_state, 0),
        };
        self.interpreter.memory.write(0, state);
        self.interpreter.pc = pc;
        self.interpreter.meter.restart();
    }

    /// Returns the game as it stands, for a program to begin at.
    pub fn snapshot(&self) -> Snapshot {
        let length = self.program.environment.initial_state.len();
        Snapshot {
            state: self.interpreter.memory.0[..length].to_vec(),
            pc: self.interpreter.pc,
        }
    }

    /// Takes over the state of a machine with the same program.
    pub fn copy_from(&mut self, other: &Self) {
        let state = &other.interpreter.memory.0[..self.program.environment.initial_state.len()];
        self.interpreter.memory.write(0, state);
        self.interpreter.pc = other.interpreter.pc;
        self.interpreter.meter.restart();
    }

    /// Lowers the steps that one game may take, beyond which it has the fault `too-much-work`.
    pub fn limit_steps(&mut self, steps: u64) {
        let limits = &mut self.interpreter.meter.limits;
        limits.steps = limits.steps.min(steps);
    }

    /// Plays on until the game is over or the driver asks for a pause.
    ///
    /// A fault in the rules, such as a division by zero, is an error with its place in the rules.
    pub fn run(&mut self, driver: &mut impl Driver) -> Result<Pause> {
        self.run_in(self.program.mode, driver)
    }

    /// Does as [`run`](Self::run), but offers sensible seats all their options too. The program
    /// must be linked with a free opening.
    pub fn run_freely(&mut self, driver: &mut impl Driver) -> Result<Pause> {
        let mode = LinkMode {
            sensible: 0,
            ..self.program.mode
        };
        self.run_in(mode, driver)
    }

    /// Does as [`run`](Self::run), but has every seat follow `prefer`. The program must be linked
    /// with a free opening.
    pub fn run_sensibly(&mut self, driver: &mut impl Driver) -> Result<Pause> {
        let mode = LinkMode {
            sensible: u32::MAX,
            ..self.program.mode
        };
        self.run_in(mode, driver)
    }

    fn run_in(&mut self, mode: LinkMode, driver: &mut impl Driver) -> Result<Pause> {
        let Program {
            environment, ops, ..
        } = self.program;
        let result = self.interpreter.run(environment, ops, mode, driver);
        result.map_err(|fault| self.with_place(fault))
    }

    /// Gives a fault the place in the rules at which the machine stands.
    pub fn with_place(&self, fault: Diagnostic) -> Diagnostic {
        let span = self.program.spans[self.interpreter.pc].clone();
        fault.at(self.program.environment.sources.place(span))
    }

    /// Answers the question that the machine has paused at. Too high an answer counts as the last.
    pub fn answer(&mut self, answer: u64) {
        if let Op::Ask {
            to, count, scale, ..
        } = self.program.ops[self.interpreter.pc]
        {
            let mut regs = self.interpreter.memory.read_write();
            let last = regs[count] as u64 - 1;
            regs[to] = scale.at(answer.min(last));
            self.interpreter.pc += 1;
            self.interpreter.meter.count_question();
        }
    }

    /// Counts the rounds of loops and the questions so far, over all games that it has played.
    /// Rules that do unusually much in each are charged further steps for it.
    ///
    /// This measures work without a clock, so that a budget ends at the same point everywhere.
    pub fn steps(&self) -> u64 {
        self.interpreter.meter.cost()
    }

    fn words_of(&self, seq: SeqLayout) -> &[i64] {
        &self.interpreter.memory.0[seq.base.into()..seq.end().into()]
    }

    /// Returns each side's score.
    pub fn scores(&self) -> &[i64] {
        self.words_of(self.program.environment.scores)
    }

    /// Returns each seat's counters and then the pot's, or nothing in a game without counters.
    pub fn purses(&self) -> &[i64] {
        self.words_of(self.program.environment.purses)
    }

    /// Returns each side's open fields in ascending order, or nothing if the sheet has no fields.
    pub fn unstruck(&self) -> Vec<Vec<i64>> {
        let regs = self.interpreter.memory.read();
        let fields = self.program.environment.fields;
        (0..fields.cap)
            .map(|side| regs.set(fields.base + side * fields.stride).items())
            .collect()
    }

    /// Returns the seats that are out, in ascending order.
    pub fn seats_out(&self) -> Vec<usize> {
        let out = self.interpreter.memory.read()[OUT];
        let seats = 0..self.program.seating.players;
        seats.filter(|seat| table::is_out(*seat, out)).collect()
    }

    /// Returns how a game that is over has ended, apart from its scores.
    pub fn verdict(&self) -> Verdict {
        let regs = self.interpreter.memory.read();
        let environment = &self.program.environment;

        // A side contends for as long as any of its seats is not out.
        let out = regs[OUT];
        let sides = 0..environment.seating.sides.len();
        let contenders = sides.filter(|side| out == 0 || environment.seats_of(*side) & !out != 0);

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
    pub fn variable(&self, variable: &str) -> Option<Value> {
        let environment = &self.program.environment;
        let place = environment.variables.get(variable)?;
        Some(value::read(environment, &self.interpreter.memory.0, place))
    }

    /// Returns every top-level variable with its value, the constants too.
    pub fn variables(&self) -> impl Iterator<Item = (String, Value)> {
        let names = self.program.environment.variables.keys();
        names.filter_map(|name| Some((name.clone(), self.variable(name)?)))
    }

    /// Gives a top-level variable the value that an example writes for it.
    pub fn set_variable(&mut self, variable: &str, written: &Literal) -> Result<()> {
        let environment = &self.program.environment;
        let Some(place) = environment.variables.get(variable) else {
            let known = self.program.variables();
            let error = Diagnostic::unknown(Code::UnknownName, "variable", variable, known);
            return Err(error);
        };
        if place.at >= CONSTANTS {
            let message = format!("`{variable}` never changes in play, so it cannot be set");
            return Err(Diagnostic::error(Code::BadValue, message));
        }

        let ty = &place.ty;
        let Some(words) = value::encode(environment, ty, written) else {
            let message = format!("`{variable}` cannot be `{written}`");
            let hint = format!("it is a {ty}; check the lengths, and the names of points");
            return Err(Diagnostic::error(Code::BadValue, message).hint(hint));
        };
        self.interpreter.memory.write(place.at, &words);
        Ok(())
    }

    /// Returns whether a value is the one that an example writes.
    pub fn matches(&self, value: &Value, written: &Literal) -> bool {
        value::matches(&self.program.environment, value, written)
    }
}
