//! Finds the stretches of a program: runs of instructions that only compute, and that have loops.
//!
//! What a stretch computes depends only on what it reads, such as a row's worth on the dice. So a
//! solver need run it only once for each such input.
//!
//! A stretch is entered only at its first instruction, and left only past its last. It takes in as
//! many neighbouring loops as it can, and little else. The body of a loop may have further ones.

use std::ops::Range;

use super::Program;
use super::live::Liveness;
use crate::rules::op::{CONSTANTS, Op, Reg};
use crate::rules::operands::Access;

/// A stretch may begin so many instructions before it has to.
const MAX_LEAD_IN: usize = 8;

/// A run of instructions whose result can be remembered.
#[derive(Debug)]
pub struct Stretch {
    /// The indices of its instructions.
    pub span: Range<usize>,
    /// The registers that its result depends on.
    pub inputs: Vec<Reg>,
    /// The registers that it may change, and that matter afterwards.
    pub outputs: Vec<Reg>,
}

impl Program {
    /// Returns all stretches, of which no two begin at the same instruction.
    pub(super) fn find_stretches(&self, liveness: &Liveness) -> Vec<Stretch> {
        let loops = loops(&self.ops);
        let bodies = loops.iter().map(|it| it.start..it.end - 1);
        let whole = 0..self.ops.len() - 1;

        let mut stretches: Vec<Stretch> = Vec::new();
        for room in bodies.chain(std::iter::once(whole)) {
            let mut free = room.clone();
            for span in spans_within(&self.ops, &loops, room) {
                let stretch = self.with_fewest_inputs(span, &free, liveness);
                free.start = stretch.span.end;
                if stretches
                    .iter()
                    .all(|it| it.span.start != stretch.span.start)
                {
                    stretches.push(stretch);
                }
            }
        }
        stretches
    }

    /// Makes a stretch of a span. It begins earlier in its `room` if it then has fewer inputs, as
    /// when it makes a list itself and does not get an empty one.
    fn with_fewest_inputs(
        &self,
        span: Range<usize>,
        room: &Range<usize>,
        liveness: &Liveness,
    ) -> Stretch {
        let mut best = self.stretch(span.clone(), liveness);
        for start in (room.start..span.start).rev().take(MAX_LEAD_IN) {
            let Some(longer) = close(&self.ops, start..span.end, room) else {
                break;
            };
            let longer = self.stretch(longer, liveness);
            if longer.span.end == span.end && longer.inputs.len() < best.inputs.len() {
                best = longer;
            }
        }
        best
    }

    fn stretch(&self, span: Range<usize>, liveness: &Liveness) -> Stretch {
        let mut inputs = Vec::new();
        let mut outputs = Vec::new();
        for op in &self.ops[span.clone()] {
            op.visit_runs(|access, run| {
                for register in run.filter(|register| *register < CONSTANTS.into()) {
                    if !liveness.is_dead(span.start, register..register + 1) {
                        inputs.push(register as Reg);
                    }
                    if access != Access::Read && !liveness.is_dead(span.end, register..register + 1)
                    {
                        outputs.push(register as Reg);
                    }
                }
            });
        }

        for registers in [&mut inputs, &mut outputs] {
            registers.sort_unstable();
            registers.dedup();
        }
        Stretch {
            span,
            inputs,
            outputs,
        }
    }
}

/// Returns the instructions of each loop, from its head to its last jump back, in their order.
pub(super) fn loops(ops: &[Op]) -> Vec<Range<usize>> {
    let mut loops: Vec<Range<usize>> = Vec::new();
    for (pc, op) in ops.iter().enumerate() {
        if let Some(head) = op.destination().filter(|head| *head <= pc) {
            loops.retain(|other| other.start != head);
            loops.push(head..pc + 1);
        }
    }
    loops.sort_by_key(|it| it.start);
    loops
}

/// Returns the spans of the stretches that cover the outermost loops within some `room`.
fn spans_within(ops: &[Op], loops: &[Range<usize>], room: Range<usize>) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    let mut next = room.start;

    for body in loops {
        if body.start < next || body.end > room.end {
            continue;
        }
        next = body.end;

        let joined = spans.last().map(|last| last.start..last.end.max(body.end));
        if let Some(joined) = joined.and_then(|joined| close(ops, joined, &room)) {
            spans.pop();
            spans.push(joined);
        } else {
            spans.extend(close(ops, body.clone(), &room));
        }
    }
    spans
}

/// Widens a span until no jump crosses its ends, and none within it leads to its first instruction.
/// Returns `None` if it then leaves its `room`, or does more than compute.
fn close(ops: &[Op], mut span: Range<usize>, room: &Range<usize>) -> Option<Range<usize>> {
    loop {
        let is_in_room = room.start <= span.start && span.end <= room.end;
        if !is_in_room || !ops[span.clone()].iter().all(only_computes) {
            return None;
        }

        let mut wider = span.clone();
        for (from, op) in ops.iter().enumerate() {
            let Some(to) = op.destination() else {
                continue;
            };
            if span.contains(&from) {
                wider.start = wider.start.min(to.checked_sub(1)?);
                wider.end = wider.end.max(to);
            } else if span.start < to && to < span.end {
                wider.start = wider.start.min(from);
                wider.end = wider.end.max(from + 1);
            }
        }
        if wider == span {
            return Some(span);
        }
        span = wider;
    }
}

fn only_computes(op: &Op) -> bool {
    !op.is_observable() && !matches!(op, Op::Score { .. } | Op::Branch(_))
}
