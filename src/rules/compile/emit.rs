//! Instructions, labels, registers and constants, within their limits.

use super::{Compiler, Val, refuse};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::op::{CONSTANTS, Op, Reg, Target};
use crate::rules::site::Tale;
use crate::rules::types::{INT, Type};

/// Nested expressions and statements, with all calls written out.
const MAX_DEPTH: usize = 192;
const MAX_OPS: usize = 30_000;
const MAX_WORK: u64 = 3_000_000;
/// Tuples that hold tuples can double with each line.
const MAX_TYPE_PARTS: usize = 2000;

/// For each binding, whether it has a value on every way here. `None` where no way leads.
pub type Flow = Option<Vec<bool>>;

pub fn too_large() -> Diagnostic {
    refuse(
        Code::TooLarge,
        "with this, the state of the game is larger than the limit of 64 KiB",
    )
    .hint("give long lists a smaller bound, as in `found: list[int, 8] = []`")
}

impl Compiler<'_> {
    pub fn is_exhausted(&self) -> bool {
        self.work > MAX_WORK || self.code.len().max(self.labels.len()) > MAX_OPS
    }

    pub fn within_limits(&self) -> Result<()> {
        if self.depth > MAX_DEPTH {
            return Err(refuse(
                Code::TooDeep,
                "the calls that lead here are nested too deeply",
            ));
        }
        if self.is_exhausted() {
            Err(refuse(Code::TooLarge, "the rules grow too large"))
        } else {
            Ok(())
        }
    }

    /// Notes an error and goes on.
    pub fn note(&mut self, error: Diagnostic) {
        self.errors.push(self.placed(error));
    }

    pub fn is_reached(&self) -> bool {
        self.flow.is_some()
    }

    pub fn emit(&mut self, mut op: Op) {
        if !self.is_reached() {
            return;
        }
        if let Some(label) = op.target().copied() {
            self.arrive(label);
        }
        self.code.push((op, self.span.clone()));
        if !op.falls_through() {
            self.flow = None;
        }
    }

    fn arrive(&mut self, label: Target) {
        let arrived = &mut self.labels[usize::from(label)];
        *arrived = match (arrived.take(), &self.flow) {
            (Some(a), Some(b)) => Some(a.iter().zip(b).map(|(a, b)| *a && *b).collect()),
            (a, b) => a.or_else(|| b.clone()),
        };
    }

    pub fn label(&mut self) -> Target {
        self.labels.push(None);
        (self.labels.len() - 1) as Target
    }

    pub fn place(&mut self, label: Target) {
        self.arrive(label);
        self.flow = self.labels[usize::from(label)].clone();
        self.code.push((Op::Label(label), self.span.clone()));
    }

    /// Registers for a value, until the statement ends.
    pub fn temporary(&mut self, ty: Type) -> Val {
        let end = self.next.saturating_add(ty.size());
        if end >= CONSTANTS.into() || ty.parts(MAX_TYPE_PARTS) >= MAX_TYPE_PARTS {
            self.note(too_large());
            return Val::new(Type::Never, 0);
        }
        self.world.start.resize(self.world.start.len().max(end), 0);
        Val::new(ty, std::mem::replace(&mut self.next, end) as Reg)
    }

    /// Emits the instruction that makes a value.
    pub fn compute(&mut self, ty: Type, op: impl FnOnce(Reg) -> Op) -> Val {
        let value = self.temporary(ty);
        self.emit(op(value.at));
        value
    }

    /// A register of one's own, which starts as another.
    pub fn counter(&mut self, from: Reg) -> Reg {
        self.compute(INT, |to| Op::Copy { to, from }).at
    }

    pub fn constant(&mut self, ty: Type, words: &[i64]) -> Val {
        if let Some(at) = self.constants.get(words) {
            return Val::new(ty, *at);
        }
        let at = usize::from(CONSTANTS) + self.world.constants.len();
        if at + words.len() >= Reg::MAX.into() {
            self.note(refuse(
                Code::TooLarge,
                "the constants of the rules take more than 448 KiB",
            ));
            return Val::new(Type::Never, CONSTANTS);
        }
        self.world.constants.extend(words);
        self.core.memory.0[at..at + words.len()].copy_from_slice(words);
        self.constants.insert(words.to_vec(), at as Reg);
        Val::new(ty, at as Reg)
    }

    pub fn int(&mut self, number: i64) -> Reg {
        self.constant(INT, &[number]).at
    }

    pub fn symbol(&mut self, name: &str) -> Val {
        let (index, _) = self.world.symbols.insert_full(name.to_owned());
        self.constant(Type::Symbol, &[index as i64])
    }

    pub fn nothing(&self) -> Val {
        Val::new(Type::Nothing, CONSTANTS)
    }

    /// The number in a register, if it is a constant.
    pub fn known(&self, at: Reg) -> Option<i64> {
        (at >= CONSTANTS).then(|| self.core.memory.read()[at])
    }

    fn complaint(&mut self, error: Diagnostic) -> u16 {
        self.world.complaints.push(error);
        (self.world.complaints.len() - 1) as u16
    }

    /// Makes it a fault to get here.
    pub fn fail(&mut self, error: Diagnostic) {
        let complaint = self.complaint(error);
        self.emit(Op::Fail(complaint));
    }

    /// Makes it a fault if a number lies outside a range.
    pub fn check(&mut self, value: Reg, low: i64, high: Reg, error: Diagnostic) {
        if !self
            .known(value)
            .zip(self.known(high))
            .is_some_and(|(value, high)| (low..=high).contains(&value))
        {
            let (low, complaint) = (self.int(low), self.complaint(error));
            self.emit(Op::Check {
                value,
                low,
                high,
                complaint,
            });
        }
    }

    /// The same, for a number that counts from 0.
    pub fn check_index(&mut self, value: Reg, count: usize, what: &str) {
        let last = self.int(count as i64 - 1);
        self.check(
            value,
            0,
            last,
            refuse(Code::OutOfRange, format!("there is no such {what}")),
        );
    }

    pub fn tell(&mut self, tale: Tale) {
        self.world.tales.push(tale);
        self.emit(Op::Tell((self.world.tales.len() - 1) as u16));
    }
}
