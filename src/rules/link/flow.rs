//! The ways that lead from one instruction to another.

use crate::diagnostic::Span;
use crate::rules::op::{Op, Target};

pub fn target(mut op: Op) -> Option<usize> {
    op.target().map(|go| usize::from(*go))
}

fn successors(op: Op, pc: usize) -> impl Iterator<Item = usize> {
    target(op)
        .into_iter()
        .chain(op.falls_through().then_some(pc + 1))
}

pub fn predecessors(ops: &[Op]) -> Vec<Vec<usize>> {
    let mut all = vec![Vec::new(); ops.len() + 1];
    for (pc, op) in ops.iter().enumerate() {
        successors(*op, pc).for_each(|next| all[next].push(pc));
    }
    all
}

/// A jump to an instruction that goes leads to the next one that stays.
pub fn compact(ops: &mut Vec<Op>, spans: &mut Vec<Span>, keep: &[bool]) {
    let places: Vec<Target> = keep
        .iter()
        .scan(0, |next, keep| {
            Some(std::mem::replace(next, *next + Target::from(*keep)))
        })
        .collect();
    ops.iter_mut()
        .filter_map(Op::target)
        .for_each(|go| *go = places[usize::from(*go)]);
    (*ops, *spans) = ops
        .drain(..)
        .zip(spans.drain(..))
        .zip(keep)
        .filter(|(_, keep)| **keep)
        .map(|(it, _)| it)
        .unzip();
}

/// Shortens jumps to jumps, and tells which instructions are still reached and needed.
pub fn straighten(ops: &mut [Op]) -> Vec<bool> {
    // A plain jump only ever leads forward.
    for pc in (0..ops.len()).rev() {
        if let Some(Op::Jump(further)) = target(ops[pc]).map(|go| ops[go]) {
            ops[pc].target().into_iter().for_each(|go| *go = further);
        }
    }
    let (mut keep, mut open) = (vec![false; ops.len()], vec![0]);
    while let Some(pc) = open.pop() {
        if !std::mem::replace(&mut keep[pc], true) {
            open.extend(successors(ops[pc], pc));
        }
    }
    let comes_from = predecessors(ops);
    for pc in 1..ops.len() {
        let (Op::Jump(go), true) = (ops[pc], keep[pc]) else {
            continue;
        };
        let is_next = |next: usize, keep: &[bool]| next > pc && !keep[pc + 1..next].contains(&true);
        if is_next(go.into(), &keep) {
            keep[pc] = false;
        } else if comes_from[pc] == [pc - 1]
            && target(ops[pc - 1]).is_some_and(|over| is_next(over, &keep))
            && let Some(is) = ops[pc - 1].sense()
        {
            // A test that only jumps over a jump.
            *is = !*is;
            ops[pc - 1].target().into_iter().for_each(|over| *over = go);
            keep[pc] = false;
        }
    }
    keep
}
