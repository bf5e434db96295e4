//! Constant folding, by letting the machine run the code that was just emitted.
//!
//! The compiler has no evaluator of its own, so a folded value cannot differ from a computed one.

use std::collections::BTreeSet;

use super::Compiler;
use super::flow::FlowState;
use super::operand::Operand;
use crate::diagnostic::Result;
use crate::rules::link::{self, LinkMode};
use crate::rules::machine::meter::{Meter, WorkLimits};
use crate::rules::machine::{Driver, Pause};
use crate::rules::op::{CONSTANTS, JumpTarget, Op};
use crate::rules::operands::Access;

/// One constant may take so many loop iterations. What takes more is left to run with the game.
const FOLDING_FUEL: u64 = 100_000;
/// All constants together may take so many operations. After that, only cheap ones are folded.
const FOLDING_OPERATIONS: u64 = 100_000_000;
/// So many steps of the machine count as one unit of the compiler's work.
const STEPS_PER_WORK_UNIT: u64 = 8;

/// The blocks that folded code has entered.
///
/// Their markers stay in the code, or `spielheft check` would find that no game enters them.
#[derive(Default)]
struct VisitedBranches(BTreeSet<usize>);

impl Driver for VisitedBranches {
    fn branch(&mut self, index: usize) {
        self.0.insert(index);
    }
}

/// How far the compiler had got before an expression, so that it can go back there.
struct Checkpoint {
    code_length: usize,
    next_register: usize,
    error_count: usize,
    scope_count: usize,
    label_count: usize,
    question_count: usize,
    event_count: usize,
    fault_count: usize,
    flow: FlowState,
}

impl Compiler<'_> {
    /// Compiles a value again until that infers nothing new, and folds it if it is constant.
    ///
    /// The retries come first since only code with settled types can be run. They also save whole
    /// passes.
    pub fn infer_and_fold(
        &mut self,
        mut compile: impl FnMut(&mut Self) -> Result<Operand>,
    ) -> Result<Operand> {
        let checkpoint = self.checkpoint();
        let value = loop {
            let revision = self.inference.revision();
            let result = compile(self);
            if self.inference.revision() == revision || self.is_exhausted() {
                break result?;
            }
            self.inference.begin_attempt();
            self.roll_back(&checkpoint);
        };

        if !self.is_foldable(&value, &checkpoint) {
            return Ok(value);
        }
        Ok(self.fold(value, &checkpoint))
    }

    /// Emits a conditional jump. If it tests only constants, it becomes a plain jump or nothing.
    pub fn emit_test(&mut self, mut test: Op) {
        /// In the trial program, the test is followed by one end for each of its outcomes.
        const END_IF_TAKEN: JumpTarget = 2;

        let reads_state = test
            .touches(|access, touched| access == Access::Read && touched.start < CONSTANTS.into());
        let label = match test.target_mut() {
            Some(target) if !reads_state => std::mem::replace(target, END_IF_TAKEN),
            _ => return self.emit(test),
        };

        // The machine stops with its `pc` on the end that it has come to.
        let trial = [test, Op::End(None), Op::End(None)];
        let has_ended = self.run_now(&trial).is_some();
        if has_ended && self.interpreter.pc == usize::from(END_IF_TAKEN) {
            self.emit(Op::Jump(label));
        }
    }

    fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            code_length: self.code.len(),
            next_register: self.next_register,
            error_count: self.errors.len(),
            scope_count: self.scopes.len(),
            label_count: self.label_states.len(),
            question_count: self.environment.question_sites.len(),
            event_count: self.environment.event_sites.len(),
            fault_count: self.environment.faults.len(),
            flow: self.flow.clone(),
        }
    }

    fn roll_back(&mut self, checkpoint: &Checkpoint) {
        self.code.truncate(checkpoint.code_length);
        self.next_register = checkpoint.next_register;
        self.errors.truncate(checkpoint.error_count);
        self.scopes.truncate(checkpoint.scope_count);
        self.label_states.truncate(checkpoint.label_count);
        self.environment
            .question_sites
            .truncate(checkpoint.question_count);
        self.environment
            .event_sites
            .truncate(checkpoint.event_count);
        self.environment.faults.truncate(checkpoint.fault_count);
        self.flow = checkpoint.flow.clone();
    }

    /// Returns whether the code since the checkpoint makes the value out of constants alone.
    fn is_foldable(&self, value: &Operand, checkpoint: &Checkpoint) -> bool {
        let code = &self.code[checkpoint.code_length..];
        let first_temporary = checkpoint.next_register;

        self.errors.len() == checkpoint.error_count
            && !code.is_empty()
            && self.is_reachable()
            && usize::from(value.reg) >= first_temporary
            && code.iter().all(|(op, _)| is_pure(op, first_temporary))
    }

    /// Runs the code since the checkpoint, and replaces it by the constant that it gives.
    ///
    /// Code that faults stays as it is, since the game may never get there.
    fn fold(&mut self, value: Operand, checkpoint: &Checkpoint) -> Operand {
        let ops = link::fragment(&self.code[checkpoint.code_length..], &self.environment);
        let Some(VisitedBranches(branches)) = self.run_now(&ops) else {
            return value;
        };

        self.code.truncate(checkpoint.code_length);
        self.next_register = checkpoint.next_register;
        self.environment.faults.truncate(checkpoint.fault_count);
        for branch in branches {
            self.emit(Op::Branch(branch as u16));
        }

        let words = self.interpreter.memory.0[value.registers()].to_vec();
        Operand {
            aliases: value.aliases,
            ..self.constant(value.ty, &words)
        }
    }

    /// Runs instructions to their end. It returns `None` if they fault or run out of fuel.
    fn run_now(&mut self, ops: &[Op]) -> Option<VisitedBranches> {
        let mut visited = VisitedBranches::default();
        let interpreter = &mut self.interpreter;
        interpreter.pc = 0;
        interpreter.meter = Meter::new(WorkLimits {
            rounds: FOLDING_FUEL,
            operations: FOLDING_OPERATIONS.min(interpreter.meter.operations_left()),
            ..WorkLimits::GAME
        });

        let mode = LinkMode::default();
        let stop = interpreter.run(&self.environment, ops, mode, &mut visited);
        self.work += interpreter.meter.steps() / STEPS_PER_WORK_UNIT;
        matches!(stop, Ok(Pause::Over)).then_some(visited)
    }
}

/// Returns whether an instruction neither affects the game nor depends on it, and so touches only
/// constants and the registers from `first_temporary` on.
fn is_pure(op: &Op, first_temporary: usize) -> bool {
    // `IfSensible` depends on how the seats play, which is known only when the code is linked.
    !op.is_observable()
        && !matches!(op, Op::IfSensible { .. })
        && !op.touches(|_, touched| touched.start < first_temporary)
}
