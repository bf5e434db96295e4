//! Which registers may still be read, before each instruction.

use std::ops::Range;

use super::Mode;
use crate::rules::op::Op;
use crate::rules::operands::Role;
use crate::rules::world::World;

pub struct Liveness {
    /// One row of bits for each instruction.
    bits: Vec<u64>,
    width: usize,
    /// The registers that are followed: the code's own.
    own: Range<usize>,
}

/// Sets or clears the bits of a run, as far as the row reaches.
fn paint(row: &mut [u64], run: Range<usize>, on: bool) {
    let mut at = run.start;
    while at < run.end.min(64 * row.len()) {
        let count = (run.end - at).min(64 - at % 64);
        let mask = u64::MAX >> (64 - count) << (at % 64);
        row[at / 64] = if on {
            row[at / 64] | mask
        } else {
            row[at / 64] & !mask
        };
        at += count;
    }
}

impl Liveness {
    pub fn new(ops: &[Op], world: &World, mode: Mode) -> Self {
        let width = world.start.len().div_ceil(64);
        let mut live = Self {
            bits: vec![0; width * (ops.len() + 1)],
            width,
            own: world.own()..world.start.len(),
        };
        // What can be looked at from outside, during a pause.
        let mut shown = vec![0; width];
        if mode.observed {
            let variables = world
                .variables
                .values()
                .map(|value| (usize::from(value.at), value.ty.size()));
            variables.for_each(|(at, words)| paint(&mut shown, at..at + words, true));
        }
        paint(&mut shown, world.position.clone(), true);

        let (mut row, mut changed) = (vec![0; width], true);
        while std::mem::take(&mut changed) {
            for (pc, mut op) in ops.iter().copied().enumerate().rev() {
                let target = op.target().map(|go| usize::from(*go));
                let add = |row: &mut [u64], other: &[u64]| {
                    row.iter_mut().zip(other).for_each(|(a, b)| *a |= b)
                };
                row.fill(0);
                // A write belongs to the jump, if there is one.
                if let Some(next) = target.or(op.falls_through().then_some(pc + 1)) {
                    add(&mut row, live.row(next));
                }
                if matches!(op, Op::NextTurn { .. }) {
                    add(&mut row, &shown);
                }
                op.touches(|role, run| {
                    if role == Role::Write {
                        paint(&mut row, run, false);
                    }
                    false
                });
                if target.is_some() && op.falls_through() {
                    add(&mut row, live.row(pc + 1));
                }
                op.touches(|role, run| {
                    if role != Role::Write {
                        paint(&mut row, run, true);
                    }
                    false
                });
                let reads = match op {
                    Op::Tell(tale) => world.tales[usize::from(tale)].reads(),
                    Op::Ask { site, .. } => vec![world.sites[usize::from(site)].offer.reads()],
                    _ => Vec::new(),
                };
                reads.into_iter().for_each(|(at, words)| {
                    paint(&mut row, at.into()..usize::from(at) + words, true)
                });
                if op.pauses() && target.is_none() {
                    add(&mut row, &shown);
                }
                if row != live.row(pc) {
                    live.bits[pc * width..][..width].copy_from_slice(&row);
                    changed = true;
                }
            }
        }
        live
    }

    fn row(&self, pc: usize) -> &[u64] {
        &self.bits[pc * self.width..][..self.width]
    }

    fn has(&self, pc: usize, at: usize) -> bool {
        self.row(pc)[at / 64] >> (at % 64) & 1 == 1
    }

    /// Whether nothing that stands in these registers before an instruction is ever read.
    pub fn is_dead(&self, pc: usize, mut run: Range<usize>) -> bool {
        run.all(|at| self.own.contains(&at) && !self.has(pc, at))
    }

    pub fn runs(&self, pc: usize) -> Vec<Range<usize>> {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for at in self.own.clone().filter(|at| self.has(pc, *at)) {
            match runs.last_mut() {
                Some(run) if run.end == at => run.end += 1,
                _ => runs.push(at..at + 1),
            }
        }
        runs
    }
}
