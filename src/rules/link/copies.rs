//! Removes copies, and results that nobody reads.
//!
//! The compiler writes each result to a fresh register and copies it from there. [`forward`] lets
//! readers skip such a copy, and [`eliminate`] lets writers skip it.

use std::ops::Range;

use super::LinkMode;
use super::flow::{Instructions, predecessors};
use super::live::Liveness;
use crate::rules::environment::Environment;
use crate::rules::op::{JumpTarget, Op, Reg, SET_WORDS};
use crate::rules::operands::{Access, overlap, run};

/// The registers that a copying instruction writes and reads.
pub struct CopiedRun {
    /// The registers that it writes.
    pub copy: Range<usize>,
    /// The registers that it reads.
    pub original: Range<usize>,
}

impl CopiedRun {
    /// Returns what an instruction copies, or `None` if it is no copy.
    pub fn of(op: Op) -> Option<Self> {
        let (to, from, words) = match op {
            Op::Copy { to, from } => (to, from, 1),
            Op::CopySet { to, from } => (to, from, SET_WORDS),
            Op::CopyMany { to, from, words } => (to, from, words.into()),
            _ => return None,
        };
        Some(Self {
            copy: run(to, words),
            original: run(from, words),
        })
    }

    fn covers(&self, run: &Range<usize>) -> bool {
        self.copy.start <= run.start && run.end <= self.copy.end
    }
}

fn is_copy(op: Op) -> bool {
    CopiedRun::of(op).is_some()
}

/// Returns whether an instruction does nothing but write its result, and cannot fail.
pub fn is_pure(op: Op) -> bool {
    is_copy(op)
        || matches!(
            op,
            Op::Min { .. }
                | Op::Max { .. }
                | Op::Compare { .. }
                | Op::Clear { .. }
                | Op::Find { .. }
                | Op::Count { .. }
                | Op::Union { .. }
                | Op::Intersection { .. }
                | Op::Difference { .. }
                | Op::SymmetricDifference { .. }
                | Op::Size { .. }
                | Op::CountSubsets { .. }
        )
}

/// Returns whether an instruction may change any of these registers.
pub fn modifies(op: Op, registers: &Range<usize>) -> bool {
    op.touches(|access, run| access != Access::Read && overlap(registers, &run))
}

/// Lets instructions read an original in place of its copy, where no jump leads in between.
pub fn forward(ops: &mut [Op]) {
    let predecessors = predecessors(ops);
    // These are the copies that still equal their originals.
    let mut valid: Vec<CopiedRun> = Vec::new();

    for (pc, op) in ops.iter_mut().enumerate() {
        let starts_block = pc == 0 || predecessors[pc] != [pc - 1];
        // An example's `start` changes variables at a turn.
        if starts_block || matches!(op, Op::Turn { .. }) {
            valid.clear();
        }

        read_originals(op, &valid);

        valid.retain(|known| !modifies(*op, &known.copy) && !modifies(*op, &known.original));
        if let Some(made) = CopiedRun::of(*op)
            && !overlap(&made.copy, &made.original)
        {
            valid.push(made);
        }
    }
}

/// Moves each operand that `op` reads from one of the `valid` copies to its original.
fn read_originals(op: &mut Op, valid: &[CopiedRun]) {
    let unchanged = *op;
    op.operands(|access, at, words| {
        let operand = run(*at, words);
        // Only a copy is sure to work when what it reads and what it writes overlap.
        if access == Access::Read
            && let Some(known) = valid.iter().find(|known| known.covers(&operand))
            && (is_copy(unchanged) || !modifies(unchanged, &known.original))
        {
            let offset = operand.start - known.copy.start;
            *at = (known.original.start + offset) as Reg;
        }
    });
}

/// Drops results that nobody reads, and lets one that is only copied go to its place at once.
pub fn eliminate(code: &mut Instructions, environment: &Environment, mode: LinkMode) {
    let count = code.ops.len();
    let mut pass = Elimination {
        predecessors: predecessors(&code.ops),
        liveness: Liveness::new(&code.ops, environment, mode),
        ops: &mut code.ops,
        environment,
        keep: vec![true; count],
        is_stale: vec![false; count],
    };
    for pc in 0..count {
        pass.visit(pc);
    }

    let keep = pass.keep;
    code.retain(&keep);
}

/// One pass of [`eliminate`] over the code.
struct Elimination<'a> {
    ops: &'a mut [Op],
    environment: &'a Environment,
    predecessors: Vec<Vec<usize>>,
    liveness: Liveness,
    keep: Vec<bool>,
    /// The instructions for which the analyses above no longer hold. They wait for the next pass.
    is_stale: Vec<bool>,
}

impl Elimination<'_> {
    fn visit(&mut self, pc: usize) {
        if self.is_stale[pc] {
            return;
        }

        if self.is_result_unused(pc) {
            self.remove(pc);
        } else if let Some(next) = self.decided_test(pc) {
            self.ops[pc] = Op::Jump(next);
            self.is_stale[pc] = true;
            // The jump is a way to `next` that `predecessors` does not know.
            self.is_stale[usize::from(next)] = true;
        } else if let Some(copied) = CopiedRun::of(self.ops[pc]) {
            self.coalesce(pc, &copied);
        }
    }

    fn remove(&mut self, pc: usize) {
        self.keep[pc] = false;
        self.is_stale[pc] = true;
    }

    fn is_result_unused(&self, pc: usize) -> bool {
        let op = self.ops[pc];
        let is_live = |run| !self.liveness.is_dead(pc + 1, run);
        let is_live_write = |access, run| access == Access::Write && is_live(run);
        is_pure(op) && !op.touches(is_live_write)
    }

    /// If the instruction at `pc` copies a constant only so that the next one can test it, returns
    /// where that test leads.
    fn decided_test(&self, pc: usize) -> Option<JumpTarget> {
        let Op::Copy { to, from } = self.ops[pc] else {
            return None;
        };
        let test = match *self.ops.get(pc + 1)? {
            Op::Jump(target) => usize::from(target),
            _ => pc + 1,
        };
        let Op::IfEqual { a, b, is, go } = self.ops[test] else {
            return None;
        };

        let is_equal = self.environment.constant(from)? == self.environment.constant(b)?;
        let after_test = test as JumpTarget + 1;
        let next = if is_equal == is { go } else { after_test };
        let is_only_tested = a == to && self.liveness.is_dead(next.into(), run(to, 1));
        is_only_tested.then_some(next)
    }

    /// Removes the copy at `pc` if every instruction that leads to it can write to its place.
    fn coalesce(&mut self, pc: usize, copied: &CopiedRun) {
        if copied.copy == copied.original {
            self.remove(pc);
            return;
        }

        let writers = &self.predecessors[pc];
        let can_redirect = |writer: &usize| self.can_write_directly(*writer, pc, copied);
        let is_removable = pc > 0
            && self.liveness.is_dead(pc + 1, copied.original.clone())
            && writers.iter().all(can_redirect);
        if !is_removable {
            return;
        }

        for &writer in writers {
            redirect_result(&mut self.ops[writer], copied.copy.start as Reg);
            self.is_stale[writer] = true;
        }
        self.remove(pc);
    }

    /// Returns whether the instruction at `writer` makes the original of the copy at `pc`, and
    /// could as well write its result to the copy's place.
    fn can_write_directly(&self, writer: usize, pc: usize, copied: &CopiedRun) -> bool {
        let op = self.ops[writer];
        if self.is_stale[writer] {
            return false;
        }

        // An instruction that may jump writes only when it does, so the jump must be its only way
        // to the copy.
        if let Some(destination) = op.destination()
            && (destination != pc || writer + 1 == pc)
        {
            return false;
        }
        if !op.touches(|access, run| access == Access::Write && run == copied.original) {
            return false;
        }

        // The driver looks at the position when a turn begins, which is before the copy.
        if matches!(op, Op::NextTurn { .. }) && overlap(&copied.copy, &self.environment.position) {
            return false;
        }

        let reads_before_writing = copied.copy.len() == 1
            || is_pure(op)
            || matches!(op, Op::Load { .. } | Op::Board { .. });
        !op.touches(|access, run| {
            overlap(&run, &copied.copy) && (access == Access::Change || !reads_before_writing)
        })
    }
}

fn redirect_result(op: &mut Op, to: Reg) {
    op.operands(|access, at, _| {
        if access == Access::Write {
            *at = to;
        }
    });
}
