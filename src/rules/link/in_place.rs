//! Lets a list or a set be built in the place that it is then copied to.
//!
//! For `moves = [… for …]`, the compiler fills a fresh list and copies it, with all its unused
//! room, since the old `moves` might be read on the way. Mostly it is not.

use std::ops::Range;

use super::copies::CopiedRun;
use super::flow::{Instructions, predecessors};
use super::live::Liveness;
use crate::rules::op::{JumpTarget, Op, Reg};
use crate::rules::operands::{Access, overlap};

/// Makes a jump to the next instruction of each copy whose value can be built at the copy's place.
///
/// That changes the liveness only where the value is built, which lies before any later copy.
pub fn build_in_place(code: &mut Instructions, liveness: &Liveness) {
    let predecessors = predecessors(&code.ops);
    for pc in 0..code.ops.len() {
        let Some(copied) = CopiedRun::of(code.ops[pc]) else {
            continue;
        };
        let is_moved = copied.copy.len() > 1
            && !overlap(&copied.copy, &copied.original)
            && liveness.is_dead(pc + 1, copied.original.clone());
        if !is_moved {
            continue;
        }
        let Some(start) = start_of_building(&code.ops[..pc], &copied) else {
            continue;
        };
        if !is_closed(&code.ops, start..pc, &predecessors) {
            continue;
        }

        for op in &mut code.ops[start..pc] {
            move_operands(op, &copied);
        }
        code.ops[pc] = Op::Jump(pc as JumpTarget + 1);
    }
}

/// Returns the last of the instructions `before` a copy that writes all of the original afresh, if
/// from there on the original can be moved.
fn start_of_building(before: &[Op], copied: &CopiedRun) -> Option<usize> {
    let original = &copied.original;
    let is_in_the_way = |_, run: Range<usize>| {
        let straddles = overlap(&run, original) && !lies_in(&run, original);
        straddles || overlap(&run, &copied.copy)
    };
    let is_whole_write = |access, run| access == Access::Write && run == *original;
    let needs_old_value = |access, run| access != Access::Write && overlap(&run, original);

    for (pc, op) in before.iter().enumerate().rev() {
        // At a pause or an event, registers are read that no operand names.
        if op.is_observable() || op.touches(is_in_the_way) {
            return None;
        }
        let always_writes = op.destination().is_none() && op.touches(is_whole_write);
        if always_writes && !op.touches(needs_old_value) {
            return Some(pc);
        }
    }
    None
}

/// Returns whether these instructions are entered only at the first, and left only for the one that
/// follows them, to which nothing else leads.
fn is_closed(ops: &[Op], region: Range<usize>, predecessors: &[Vec<usize>]) -> bool {
    let mut entries = predecessors[region.start + 1..=region.end].iter().flatten();
    let mut destinations = ops[region.clone()].iter().filter_map(|op| op.destination());
    entries.all(|pc| region.contains(pc))
        && destinations.all(|pc| (region.start..=region.end).contains(&pc))
}

/// Moves the operands that lie in the original to the same words of the copy.
fn move_operands(op: &mut Op, copied: &CopiedRun) {
    op.operands(|_, at, _| {
        let register = usize::from(*at);
        if copied.original.contains(&register) {
            *at = (copied.copy.start + register - copied.original.start) as Reg;
        }
    });
}

fn lies_in(inner: &Range<usize>, outer: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}
