//! Lets a program stop between two questions, so that a solver can cut a turn into stages by the
//! registers that they use, and can look up what a stretch computes.
//!
//! A stop is an [`Op::End`] in a copy of the instructions, so the machine's loop pays nothing for it.

use std::ops::Range;

use super::Program;
use super::live::{Liveness, indirect_reads};
use super::stretches::{Stretch, loops};
use crate::rules::op::{JumpTarget, OUT, Op, Reg};

/// A program whose games can be packed at any instruction, and go on from there.
pub struct ResumableProgram {
    /// The program. A game that is paused at a question has the same key as in the original.
    pub program: Program,
    /// Each stretch, with the stops that let it run to its end.
    pub(in crate::rules) stretches: Vec<(Stretch, Stops)>,
}

/// A program's instructions, of which some are replaced by stops.
pub struct Stops {
    pub(in crate::rules) ops: Vec<Op>,
    /// For each stop that is there only because a stretch begins, the index of that stretch.
    pub(in crate::rules) stretch_at: Vec<Option<u16>>,
}

impl Stops {
    /// Returns a program's instructions with a stop before each of some stretches.
    fn before<'s>(
        program: &Program,
        stretches: impl Iterator<Item = (usize, &'s Stretch)>,
    ) -> Self {
        let mut stops = Self {
            ops: program.ops.clone(),
            stretch_at: vec![None; program.ops.len()],
        };
        for (index, stretch) in stretches {
            stops.ops[stretch.span.start] = Op::End(None);
            stops.stretch_at[stretch.span.start] = Some(index as u16);
        }
        stops
    }

    /// Returns the stops for running one of the stretches: at those within it, and at its end.
    fn within(program: &Program, stretches: &[Stretch], outer: &Stretch) -> Self {
        let inside = outer.span.start + 1..outer.span.end;
        let is_inner = |(_, inner): &(usize, &Stretch)| {
            inside.contains(&inner.span.start) && inner.span.end <= inside.end
        };
        let mut stops = Self::before(program, stretches.iter().enumerate().filter(is_inner));
        stops.ops[outer.span.end] = Op::End(None);
        stops
    }

    /// Returns whether the stop at `pc` is there only because a stretch begins.
    pub fn is_before_a_stretch(&self, pc: usize) -> bool {
        self.stretch_at[pc].is_some()
    }
}

impl ResumableProgram {
    /// Analyses a program. Rules that name no turns then tell their driver of a branch at each round
    /// of an outermost loop.
    pub fn new(original: &Program) -> Self {
        let mut program = original.clone();
        let liveness = Liveness::new(&program.ops, &program.environment, program.mode);
        let stretches = program.find_stretches(&liveness);
        let addresses = 0..program.ops.len();
        program.live = addresses.map(|pc| liveness.live_runs(pc)).collect();

        let is_turn = |op: &Op| matches!(op, Op::Turn { .. } | Op::NextTurn { .. });
        if !program.ops.iter().any(is_turn) {
            program.mark_outermost_loops();
        }

        let within = |stretch| Stops::within(&program, &stretches, stretch);
        let stops: Vec<Stops> = stretches.iter().map(within).collect();
        Self {
            stretches: stretches.into_iter().zip(stops).collect(),
            program,
        }
    }

    /// Returns a stop for each instruction that reads or writes one of these registers, and for each
    /// stretch that has no such instruction.
    pub fn stops_at(&self, registers: &[Reg]) -> Stops {
        let addresses = 0..self.program.ops.len();
        let touching: Vec<bool> = addresses.map(|pc| self.touches(pc, registers)).collect();

        let stretches = self
            .stretches
            .iter()
            .map(|(stretch, _)| stretch)
            .enumerate();
        let free = stretches.filter(|(_, it)| !touching[it.span.clone()].contains(&true));
        let mut stops = Stops::before(&self.program, free);

        for (op, touches) in stops.ops.iter_mut().zip(touching) {
            if touches {
                *op = Op::End(None);
            }
        }
        stops
    }

    /// Returns whether the instruction at `pc` reads or writes any of these registers.
    pub fn touches(&self, pc: usize, registers: &[Reg]) -> bool {
        let op = self.program.ops[pc];
        let indirect = indirect_reads(op, &self.program.environment);
        let has_any = |run: Range<usize>| registers.iter().any(|at| run.contains(&(*at).into()));
        op.touches(|_, run| has_any(run))
            || indirect.into_iter().any(has_any)
            || (matches!(op, Op::NextTurn { .. }) && registers.contains(&OUT))
    }
}

impl Program {
    /// Returns whether its games begin at the rules' start, and nobody observes them.
    pub fn is_plain(&self) -> bool {
        self.beginning.is_none() && !self.mode.observed
    }

    /// Leads each round of an outermost loop with questions past an [`Op::Branch`]. Those come after
    /// the last instruction, so that no other moves.
    fn mark_outermost_loops(&mut self) {
        let length = self.ops.len();
        let mut next = 0;

        for body in loops(&self.ops) {
            let has_questions = self.ops[body.clone()].iter().any(|op| op.pauses());
            let Ok(mark) = JumpTarget::try_from(self.ops.len()) else {
                return;
            };
            if body.start < next || !has_questions {
                continue;
            }
            next = body.end;

            let head = body.start as JumpTarget;
            let rounds = self.ops[..length]
                .iter_mut()
                .filter(|op| op.begins_a_round());
            for target in rounds.filter_map(Op::target_mut) {
                if *target == head {
                    *target = mark;
                }
            }
            self.ops.extend([Op::Branch(0), Op::Jump(head)]);
            let span = self.spans[body.start].clone();
            self.spans.resize(self.ops.len(), span);
        }
    }
}
