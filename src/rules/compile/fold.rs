//! Works out what is constant, by letting the machine run the code that was just written.

use std::collections::BTreeSet;

use super::{Compiler, Val};
use crate::diagnostic::Result;
use crate::rules::link::{self, Mode};
use crate::rules::machine::{Driver, Pause};
use crate::rules::op::{CONSTANTS, Op, Target};
use crate::rules::operands::Role;

/// The loop rounds that one constant may take. What takes more is left to run with the game.
const FUEL: u64 = 100_000;

#[derive(Default)]
struct Branches(BTreeSet<usize>);

impl Driver for Branches {
    fn branch(&mut self, index: usize) {
        self.0.insert(index);
    }
}

impl Compiler<'_> {
    /// Compiles a value again until that teaches no more types, and makes it a constant if it is one.
    pub fn settled(&mut self, mut compile: impl FnMut(&mut Self) -> Result<Val>) -> Result<Val> {
        let (code, base, errors, frames) = (
            self.code.len(),
            self.next,
            self.errors.len(),
            self.frames.len(),
        );
        let (sites, tales, labels, flow) = (
            self.world.sites.len(),
            self.world.tales.len(),
            self.labels.len(),
            self.flow.clone(),
        );
        loop {
            let known = self.learned.count;
            let value = compile(self);
            if self.learned.count == known || self.is_exhausted() {
                let value = value?;
                return Ok(if self.errors.len() == errors {
                    self.folded(value, code, base)
                } else {
                    value
                });
            }
            self.learned.start_over();
            self.code.truncate(code);
            self.errors.truncate(errors);
            self.frames.truncate(frames);
            self.labels.truncate(labels);
            self.world.sites.truncate(sites);
            self.world.tales.truncate(tales);
            (self.next, self.flow) = (base, flow.clone());
        }
    }

    /// The code from `start` on made the value, with the registers from `base` on.
    fn folded(&mut self, value: Val, start: usize, base: usize) -> Val {
        let is_outer = |run: std::ops::Range<usize>| run.start < base;
        let depends = |(op, _): &(Op, _)| {
            op.is_seen()
                || matches!(op, Op::IfSensible { .. })
                || op.touches(|_, run| is_outer(run))
        };
        if start == self.code.len()
            || !self.is_reached()
            || is_outer(value.run())
            || self.code[start..].iter().any(depends)
        {
            return value;
        }
        let (mut ops, _) = link::resolve(self.code[start..].iter().cloned());
        ops.push(Op::End(None));
        let Some(branches) = self.run(&ops) else {
            return value;
        };
        self.code.truncate(start);
        self.next = base;
        branches
            .0
            .into_iter()
            .for_each(|branch| self.emit(Op::Branch(branch as u16)));
        let words = self.core.memory.0[value.run()].to_vec();
        Val {
            owner: value.owner,
            ..self.constant(value.ty, &words)
        }
    }

    /// A fault is left for the game to meet, since it may never get there.
    fn run(&mut self, ops: &[Op]) -> Option<Branches> {
        let mut branches = Branches::default();
        (self.core.pc, self.core.steps) = (0, 0);
        let stop = self
            .core
            .run(&self.world, ops, Mode::default(), FUEL, &mut branches);
        self.work += self.core.steps / 8;
        matches!(stop, Ok(Pause::Over)).then_some(branches)
    }

    /// Emits a test, or what it comes to if it is constant.
    pub fn branch(&mut self, mut test: Op) {
        let is_constant =
            !test.touches(|role, run| role == Role::Read && run.start < CONSTANTS.into());
        let Some(go) = test.target().filter(|_| is_constant) else {
            return self.emit(test);
        };
        const TAKEN: Target = 2;
        let label = std::mem::replace(go, TAKEN);
        if self.run(&[test, Op::End(None), Op::End(None)]).is_some()
            && self.core.pc == usize::from(TAKEN)
        {
            self.emit(Op::Jump(label));
        }
    }
}
