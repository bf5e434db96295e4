//! Liveness: which registers may still be read, before each instruction.
//!
//! This is the usual backward analysis, repeated until nothing changes. The optimiser drops results
//! that are dead, and a paused game is packed without its dead registers, so that games which
//! differ only in those count as one state.

use std::ops::Range;

use super::LinkMode;
use crate::rules::environment::Environment;
use crate::rules::op::Op;
use crate::rules::operands::Access;

/// The live registers before each instruction of a program.
pub struct Liveness {
    /// One row of bits for each instruction, and an empty one for the end of the code.
    rows: Vec<u64>,
    /// The number of words in a row.
    width: usize,
    /// The registers that are followed: the code's own. All others count as live everywhere.
    tracked: Range<usize>,
}

impl Liveness {
    /// Analyses instructions that have no labels.
    pub fn new(ops: &[Op], environment: &Environment, mode: LinkMode) -> Self {
        let width = environment.initial_state.len().div_ceil(64);
        let mut liveness = Self {
            rows: vec![0; width * (ops.len() + 1)],
            width,
            tracked: environment.first_own_register()..environment.initial_state.len(),
        };
        let exposed = exposed_registers(environment, mode, width);

        let mut live = RegisterSet::new(width);
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for (pc, op) in ops.iter().enumerate().rev() {
                liveness.find_live_before(*op, pc, environment, &exposed, &mut live);
                if live.0 != liveness.row(pc) {
                    liveness.rows[pc * width..][..width].copy_from_slice(&live.0);
                    has_changed = true;
                }
            }
        }
        liveness
    }

    /// Sets `live` to what is live before `op`, given what is known so far of its successors.
    fn find_live_before(
        &self,
        op: Op,
        pc: usize,
        environment: &Environment,
        exposed: &RegisterSet,
        live: &mut RegisterSet,
    ) {
        let destination = op.destination();
        live.0.fill(0);

        // An instruction that may jump writes only if it does, so the way of the jump comes first.
        if let Some(destination) = destination {
            live.insert_all(self.row(destination));
        } else if op.falls_through() {
            live.insert_all(self.row(pc + 1));
        }
        // This one pauses after its write and its jump.
        if matches!(op, Op::NextTurn { .. }) {
            live.insert_all(&exposed.0);
        }
        op.visit_runs(|access, run| {
            if access == Access::Write {
                live.remove(run);
            }
        });
        if destination.is_some() && op.falls_through() {
            live.insert_all(self.row(pc + 1));
        }

        op.visit_runs(|access, run| {
            if access != Access::Write {
                live.insert(run);
            }
        });
        for run in indirect_reads(op, environment) {
            live.insert(run);
        }
        if op.pauses() && destination.is_none() {
            live.insert_all(&exposed.0);
        }
    }

    fn row(&self, pc: usize) -> &[u64] {
        &self.rows[pc * self.width..][..self.width]
    }

    fn is_live(&self, pc: usize, register: usize) -> bool {
        self.row(pc)[register / 64] >> (register % 64) & 1 == 1
    }

    /// Returns whether nothing that stands in these registers before an instruction is ever read.
    pub fn is_dead(&self, pc: usize, mut run: Range<usize>) -> bool {
        run.all(|register| self.tracked.contains(&register) && !self.is_live(pc, register))
    }

    /// Returns the code's own registers that are live before an instruction, as ascending runs.
    pub fn live_runs(&self, pc: usize) -> Vec<Range<usize>> {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for register in self.tracked.clone().filter(|at| self.is_live(pc, *at)) {
            match runs.last_mut() {
                Some(run) if run.end == register => run.end += 1,
                _ => runs.push(register..register + 1),
            }
        }
        runs
    }
}

/// Returns the registers that can be looked at from outside, during a pause.
fn exposed_registers(environment: &Environment, mode: LinkMode, width: usize) -> RegisterSet {
    let mut exposed = RegisterSet::new(width);
    if mode.observed {
        for variable in environment.variables.values() {
            exposed.insert(variable.registers());
        }
    }
    exposed.insert(environment.position.clone());
    exposed
}

/// Returns the runs that an instruction's event or question reads, beyond its own operands.
pub(super) fn indirect_reads(op: Op, environment: &Environment) -> Vec<Range<usize>> {
    match op {
        Op::Event(event) => environment.event_sites[usize::from(event)].reads(),
        Op::Ask { site, .. } => vec![environment.question_sites[usize::from(site)].offer.reads()],
        _ => Vec::new(),
    }
}

/// One bit for each register of the state. Registers beyond it, such as constants, are ignored.
struct RegisterSet(Vec<u64>);

impl RegisterSet {
    fn new(width: usize) -> Self {
        Self(vec![0; width])
    }

    fn insert(&mut self, run: Range<usize>) {
        self.update(run, |word, mask| word | mask);
    }

    fn remove(&mut self, run: Range<usize>) {
        self.update(run, |word, mask| word & !mask);
    }

    fn insert_all(&mut self, row: &[u64]) {
        for (word, other) in self.0.iter_mut().zip(row) {
            *word |= other;
        }
    }

    /// Passes each word that a run touches through `change`, with a mask of the run's bits in it.
    fn update(&mut self, run: Range<usize>, change: impl Fn(u64, u64) -> u64) {
        let end = run.end.min(64 * self.0.len());
        let mut register = run.start;
        while register < end {
            let first_bit = register % 64;
            let bit_count = (end - register).min(64 - first_bit);
            let mask = u64::MAX >> (64 - bit_count) << first_bit;

            let word = &mut self.0[register / 64];
            *word = change(*word, mask);
            register += bit_count;
        }
    }
}
