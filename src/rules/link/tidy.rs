//! Takes out the jumps, copies and results that the compiler's plain way of writing leaves behind.

use std::ops::Range;

use super::Mode;
use super::flow::{compact, predecessors, straighten, target};
use super::fuse::fuse;
use super::live::Liveness;
use crate::diagnostic::Span;
use crate::rules::op::{CONSTANTS, Op, Reg, Target};
use crate::rules::operands::{Role, overlap, run};
use crate::rules::world::World;

/// Each round may open the way for another, and later ones find next to nothing.
const ROUNDS: usize = 5;

pub fn tidy(ops: &mut Vec<Op>, spans: &mut Vec<Span>, world: &World, mode: Mode) {
    let keep = straighten(ops);
    compact(ops, spans, &keep);
    // Before any is forwarded, since a second reader keeps a result from going straight to its place.
    let keep = drop_copies(ops, world, mode);
    compact(ops, spans, &keep);
    for _ in 0..ROUNDS {
        let before = ops.clone();
        forward_copies(ops);
        let keep = drop_copies(ops, world, mode);
        compact(ops, spans, &keep);
        let keep = straighten(ops);
        compact(ops, spans, &keep);
        if *ops == before {
            break;
        }
    }
    let live = Liveness::new(ops, world, mode);
    let keep = fuse(ops, spans, &live);
    compact(ops, spans, &keep);
}

fn as_copy(op: Op) -> Option<(Reg, Reg, usize)> {
    match op {
        Op::Copy { to, from } => Some((to, from, 1)),
        Op::CopySet { to, from } => Some((to, from, crate::rules::bits::WORDS)),
        Op::CopyMany { to, from, words } => Some((to, from, words.into())),
        _ => None,
    }
}

/// Whether it does nothing but write its result, and cannot fail.
fn is_harmless(op: Op) -> bool {
    as_copy(op).is_some()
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
                | Op::Either { .. }
                | Op::Size { .. }
                | Op::Subsets { .. }
        )
}

/// Where no jump leads in between, lets instructions read an original in place of its copy.
fn forward_copies(ops: &mut [Op]) {
    let (comes_from, mut copies) = (
        predecessors(ops),
        Vec::<(Range<usize>, Range<usize>)>::new(),
    );
    for (pc, op) in ops.iter_mut().enumerate() {
        // An example's `start` changes variables at a turn.
        if pc == 0 || comes_from[pc] != [pc - 1] || matches!(op, Op::Turn { .. }) {
            copies.clear();
        }
        let (before, is_copy) = (*op, as_copy(*op).is_some());
        let is_written = |run: &Range<usize>| {
            before.touches(|role, other| role != Role::Read && overlap(run, &other))
        };
        op.operands(|role, at, words| {
            let wanted = run(*at, words);
            let known = copies
                .iter()
                .find(|(copy, _)| copy.start <= wanted.start && wanted.end <= copy.end);
            if let Some((copy, original)) = known
                .filter(|(_, original)| role == Role::Read && (is_copy || !is_written(original)))
            {
                *at = (original.start + wanted.start - copy.start) as Reg;
            }
        });
        copies.retain(|(copy, original)| !is_written(copy) && !is_written(original));
        let made = as_copy(*op).map(|(to, from, words)| (run(to, words), run(from, words)));
        copies.extend(made.filter(|(copy, original)| !overlap(copy, original)));
    }
}

/// Where the test leads that follows a copy of a constant, if the test is all that the copy is for.
fn foregone(ops: &[Op], pc: usize, live: &Liveness, world: &World) -> Option<Target> {
    let constant = |at: Reg| world.constants.get(usize::from(at.checked_sub(CONSTANTS)?));
    let test = if let Op::Jump(go) = ops.get(pc + 1)? {
        usize::from(*go)
    } else {
        pc + 1
    };
    let (Op::Copy { to, from }, Op::IfEqual { a, b, is, go }) = (ops[pc], ops[test]) else {
        return None;
    };
    let next = if (constant(from)? == constant(b)?) == is {
        go
    } else {
        test as Target + 1
    };
    (a == to && live.is_dead(next.into(), run(to, 1))).then_some(next)
}

/// Drops results that nobody reads, and lets a result that is only copied be written to its place at once.
fn drop_copies(ops: &mut [Op], world: &World, mode: Mode) -> Vec<bool> {
    let (comes_from, live) = (predecessors(ops), &Liveness::new(ops, world, mode));
    let (mut keep, mut touched) = (vec![true; ops.len()], vec![false; ops.len()]);
    for pc in 0..ops.len() {
        let op = ops[pc];
        if touched[pc] {
            continue;
        }
        if is_harmless(op)
            && !op.touches(|role, run| role == Role::Write && !live.is_dead(pc + 1, run))
        {
            (keep[pc], touched[pc]) = (false, true);
            continue;
        }
        if let Some(next) = foregone(ops, pc, live, world) {
            // The jump is a way to `next` that `comes_from` does not know.
            (ops[pc], touched[pc], touched[usize::from(next)]) = (Op::Jump(next), true, true);
            continue;
        }
        let Some((to, from, words)) = as_copy(op) else {
            continue;
        };
        let (source, place) = (run(from, words), run(to, words));
        let can_write_there = |&maker: &usize| {
            let op = ops[maker];
            // These read all that they need before they write.
            let is_atomic =
                words == 1 || is_harmless(op) || matches!(op, Op::Load { .. } | Op::Board { .. });
            !touched[maker]
                && target(op).is_none_or(|go| go == pc && maker + 1 != pc)
                && op.touches(|role, run| role == Role::Write && run == source)
                && !op.touches(|role, run| {
                    overlap(&run, &place) && (role == Role::Change || !is_atomic)
                })
                && !(matches!(op, Op::NextTurn { .. }) && overlap(&place, &world.position))
        };
        if to == from {
            (keep[pc], touched[pc]) = (false, true);
        } else if pc > 0
            && live.is_dead(pc + 1, source.clone())
            && comes_from[pc].iter().all(can_write_there)
        {
            for &maker in &comes_from[pc] {
                ops[maker].operands(|role, at, _| *at = if role == Role::Write { to } else { *at });
                touched[maker] = true;
            }
            (keep[pc], touched[pc]) = (false, true);
        }
    }
    keep
}
