//! The lowest layer: instructions, labels, registers, constants and run-time checks.

use super::Compiler;
use super::errors::{out_of_range, state_too_large, too_large};
use super::flow::FlowState;
use super::loan::Loans;
use super::operand::Operand;
use crate::diagnostic::Diagnostic;
use crate::rules::bits::BitSet;
use crate::rules::op::{CONSTANTS, JumpTarget, Op, Reg};
use crate::rules::site::EventSite;
use crate::rules::types::{INT, NumberTag, SequenceKind, Type};

/// A type must be made of fewer types than this. Tuples that hold tuples can double with each line.
const MAX_TYPE_PARTS: usize = 2000;
/// Carrying so many loans past a label counts as one unit of the compiler's work.
const LOANS_PER_WORK_UNIT: usize = 8;

// Instructions and labels.
impl Compiler<'_> {
    /// Returns whether any path leads to the end of the code so far.
    pub fn is_reachable(&self) -> bool {
        self.flow.is_reachable()
    }

    /// Appends an instruction, unless no path leads to it.
    pub fn emit(&mut self, mut op: Op) {
        if !self.is_reachable() {
            return;
        }
        if let Some(label) = op.target_mut() {
            self.label_states[usize::from(*label)].merge(&self.flow);
        }
        self.code.push((op, self.span.clone()));
        if !op.falls_through() {
            self.flow = FlowState::Unreachable;
        }
    }

    /// Emits the instruction that reports an event to the driver, the machine's caller.
    pub fn emit_event(&mut self, event: EventSite) {
        let index = self.environment.event_sites.len() as u16;
        self.environment.event_sites.push(event);
        self.emit(Op::Event(index));
    }

    /// Makes a label that can be jumped to at once, and is placed later.
    pub fn new_label(&mut self) -> JumpTarget {
        let label = self.label_states.len() as JumpTarget;
        self.label_states.push(FlowState::Unreachable);
        label
    }

    /// Returns whether any jump to the label has been emitted.
    pub fn is_jumped_to(&self, label: JumpTarget) -> bool {
        self.label_states[usize::from(label)].is_reachable()
    }

    /// Places a label at the end of the code, where the jumps to it join the path that falls in.
    pub fn place_label(&mut self, label: JumpTarget) {
        let state = &mut self.label_states[usize::from(label)];
        state.merge(&self.flow);
        self.flow = state.clone();
        self.code.push((Op::Label(label), self.span.clone()));

        let loan_count = self.flow.loans().map_or(0, Loans::len);
        self.work += (loan_count / LOANS_PER_WORK_UNIT) as u64;
    }
}

// Registers.
impl Compiler<'_> {
    /// Allocates registers for a value. They are freed when the current statement ends.
    ///
    /// If the value is too large, it reports an error and returns a placeholder of type `Never`.
    pub fn allocate(&mut self, ty: Type) -> Operand {
        let start = self.next_register;
        let end = start.saturating_add(ty.size());
        if end >= CONSTANTS.into() || ty.count_parts(MAX_TYPE_PARTS) >= MAX_TYPE_PARTS {
            self.report(state_too_large());
            return Operand::new(Type::Never, 0);
        }

        if self.environment.initial_state.len() < end {
            self.environment.initial_state.resize(end, 0);
        }
        self.next_register = end;
        Operand::new(ty, start as Reg)
    }

    /// Allocates registers for a result, and emits the instruction that writes to them.
    pub fn emit_value(&mut self, ty: Type, op: impl FnOnce(Reg) -> Op) -> Operand {
        let result = self.allocate(ty);
        self.emit(op(result.reg));
        result
    }

    /// Copies a number into a new register, which the caller may change and nothing else does.
    pub fn copy_register(&mut self, from: Reg) -> Reg {
        self.emit_value(INT, |to| Op::Copy { to, from }).reg
    }

    /// Returns a register that keeps the present value of a number. A constant needs no copy.
    pub fn snapshot_register(&mut self, reg: Reg) -> Reg {
        if self.constant_value(reg).is_some() {
            return reg;
        }
        self.copy_register(reg)
    }
}

// Constants.
impl Compiler<'_> {
    /// Returns the constant that has these words, and adds it to the pool if it is new.
    pub fn constant(&mut self, ty: Type, words: &[i64]) -> Operand {
        if let Some(reg) = self.constant_pool.get(words) {
            return Operand::new(ty, *reg);
        }

        let start = usize::from(CONSTANTS) + self.environment.constants.len();
        let end = start + words.len();
        if end >= Reg::MAX.into() {
            // That is 8 bytes for each register from `CONSTANTS` up to `Reg::MAX`.
            let message = "the constants of the rules take more than 448 KiB";
            self.report(too_large(message));
            return Operand::new(Type::Never, CONSTANTS);
        }

        self.environment.constants.extend(words);
        self.interpreter.memory.0[start..end].copy_from_slice(words);
        self.constant_pool.insert(words.to_vec(), start as Reg);
        Operand::new(ty, start as Reg)
    }

    /// Returns the register that holds a constant number.
    pub fn constant_int(&mut self, number: i64) -> Reg {
        self.constant(INT, &[number]).reg
    }

    /// Returns the constant for a symbol, which is its index in the environment's list of symbols.
    pub fn constant_symbol(&mut self, name: &str) -> Operand {
        let (index, _) = self.environment.symbols.insert_full(name.to_owned());
        self.constant(Type::Symbol, &[index as i64])
    }

    /// Returns a constant set, whose members stand for what `tag` says.
    pub fn constant_set(&mut self, tag: NumberTag, members: BitSet) -> Operand {
        self.constant(Type::Set(tag), &members.words())
    }

    /// Returns a constant tuple of numbers, which stand for what `tag` says.
    pub fn constant_numbers(
        &mut self,
        tag: NumberTag,
        numbers: impl Iterator<Item = usize>,
    ) -> Operand {
        let words: Vec<i64> = numbers.map(|number| number as i64).collect();
        let ty = Type::exactly(SequenceKind::Tuple, Type::Int(tag), words.len());
        self.constant(ty, &words)
    }

    /// Returns the number in a register, if it is a constant.
    pub fn constant_value(&self, reg: Reg) -> Option<i64> {
        (reg >= CONSTANTS).then(|| self.interpreter.memory.read()[reg])
    }
}

// Faults at run time.
impl Compiler<'_> {
    /// Emits an instruction that stops the game with an error.
    pub fn emit_fault(&mut self, error: Diagnostic) {
        let fault = self.add_fault_message(error);
        self.emit(Op::Fail(fault));
    }

    /// Emits a check that `low <= value <= high`, unless constants show that it holds.
    pub fn emit_range_check(&mut self, value: Reg, low: i64, high: Reg, error: Diagnostic) {
        if let Some(value) = self.constant_value(value)
            && let Some(high) = self.constant_value(high)
            && (low..=high).contains(&value)
        {
            return;
        }

        let low = self.constant_int(low);
        let fault = self.add_fault_message(error);
        self.emit(Op::Check {
            value,
            low,
            high,
            fault,
        });
    }

    /// Emits a check that `0 <= index < count`. `what` is a noun for the thing that it picks.
    pub fn emit_index_check(&mut self, index: Reg, count: usize, what: &str) {
        let last = self.constant_int(count as i64 - 1);
        let error = out_of_range(format!("there is no such {what}"));
        self.emit_range_check(index, 0, last, error);
    }

    /// Stores an error in the environment, and returns the index that instructions know it by.
    fn add_fault_message(&mut self, error: Diagnostic) -> u16 {
        let index = self.environment.faults.len() as u16;
        self.environment.faults.push(error);
        index
    }
}
