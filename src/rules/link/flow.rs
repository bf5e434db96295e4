//! Control flow: the ways that lead from one instruction to another.

use crate::diagnostic::Span;
use crate::rules::op::{JumpTarget, Op};

/// Code without labels, while it is being optimised.
pub struct Instructions {
    /// The instructions, whose jumps name indices in this list.
    pub ops: Vec<Op>,
    /// For each instruction, the span of the rules that it comes from.
    pub spans: Vec<Span>,
}

impl Instructions {
    /// Removes the instructions for which `keep` is false. A jump to one of them then leads to the
    /// next one that stays.
    pub fn retain(&mut self, keep: &[bool]) {
        let mut new_addresses = Vec::with_capacity(keep.len());
        let mut kept_so_far: JumpTarget = 0;
        for &is_kept in keep {
            new_addresses.push(kept_so_far);
            if is_kept {
                kept_so_far += 1;
            }
        }

        for target in self.ops.iter_mut().filter_map(Op::target_mut) {
            *target = new_addresses[usize::from(*target)];
        }
        retain_marked(&mut self.ops, keep);
        retain_marked(&mut self.spans, keep);
    }
}

fn retain_marked<T>(items: &mut Vec<T>, keep: &[bool]) {
    let mut marks = keep.iter();
    items.retain(|_| marks.next() == Some(&true));
}

/// Returns the instructions that may run right after `op`, which stands at `pc`.
fn successors(op: Op, pc: usize) -> impl Iterator<Item = usize> {
    let next = op.falls_through().then_some(pc + 1);
    op.destination().into_iter().chain(next)
}

/// Returns, for each instruction, those that may run right before it, in ascending order.
pub fn predecessors(ops: &[Op]) -> Vec<Vec<usize>> {
    let mut predecessors = vec![Vec::new(); ops.len() + 1];
    for (pc, op) in ops.iter().enumerate() {
        for next in successors(*op, pc) {
            predecessors[next].push(pc);
        }
    }
    predecessors
}

/// Shortens jumps to jumps, and removes needless jumps and all that is never reached.
pub fn straighten(code: &mut Instructions) {
    thread_jumps(&mut code.ops);
    let mut keep = reachable(&code.ops);
    drop_needless_jumps(&mut code.ops, &mut keep);
    code.retain(&keep);
}

/// Lets each jump that leads to a plain jump go where that one goes.
fn thread_jumps(ops: &mut [Op]) {
    // A plain jump only ever leads forward, so one pass from the end follows whole chains.
    for pc in (0..ops.len()).rev() {
        if let Some(destination) = ops[pc].destination()
            && let Op::Jump(further) = ops[destination]
        {
            redirect(&mut ops[pc], further);
        }
    }
}

/// Returns, for each instruction, whether any way leads to it from the first.
fn reachable(ops: &[Op]) -> Vec<bool> {
    let mut is_reached = vec![false; ops.len()];
    let mut pending = vec![0];
    while let Some(pc) = pending.pop() {
        if !is_reached[pc] {
            is_reached[pc] = true;
            pending.extend(successors(ops[pc], pc));
        }
    }
    is_reached
}

/// Clears `keep` for each jump that skips nothing, or whose work the test before it can do.
fn drop_needless_jumps(ops: &mut [Op], keep: &mut [bool]) {
    let predecessors = predecessors(ops);
    for pc in 1..ops.len() {
        let Op::Jump(target) = ops[pc] else {
            continue;
        };
        if !keep[pc] {
            continue;
        }
        if is_next_kept(pc, target.into(), keep) {
            keep[pc] = false;
            continue;
        }

        // A test that only jumps over this jump is inverted, and goes to the jump's target itself.
        let previous = &mut ops[pc - 1];
        if predecessors[pc] == [pc - 1]
            && let Some(destination) = previous.destination()
            && is_next_kept(pc, destination, keep)
            && let Some(jumps_if) = previous.jumps_if_mut()
        {
            *jumps_if = !*jumps_if;
            redirect(previous, target);
            keep[pc] = false;
        }
    }
}

/// Returns whether `later` comes after `pc`, and no instruction between the two is kept.
fn is_next_kept(pc: usize, later: usize, keep: &[bool]) -> bool {
    later > pc && !keep[pc + 1..later].contains(&true)
}

fn redirect(op: &mut Op, new_target: JumpTarget) {
    if let Some(target) = op.target_mut() {
        *target = new_target;
    }
}
