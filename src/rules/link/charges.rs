//! Has long runs of instructions pay for their length.
//!
//! A round of a loop and a question each count as one step, which covers a few instructions. Where
//! more may run without either, an [`Op::Charge`] is put in. So short loops, in which playouts
//! spend their time, have none.

use super::flow::Instructions;
use crate::rules::environment::Environment;
use crate::rules::op::{JumpTarget, Op};

/// One step covers instructions that cost up to so many operations.
const COVERED_BY_A_STEP: usize = 32;

/// Puts a charge before each instruction with which a way through the code gets too costly.
pub fn insert(code: &mut Instructions, environment: &Environment) {
    let charges = charges(&code.ops, environment);
    let old_ops = std::mem::take(&mut code.ops);
    let old_spans = std::mem::take(&mut code.spans);

    let mut new_addresses = Vec::with_capacity(old_ops.len());
    for ((op, span), charge) in old_ops.into_iter().zip(old_spans).zip(charges) {
        new_addresses.push(code.ops.len() as JumpTarget);
        if let Some(operations) = charge {
            code.ops.push(Op::Charge(operations));
            code.spans.push(span.clone());
        }
        code.ops.push(op);
        code.spans.push(span);
    }

    for target in code.ops.iter_mut().filter_map(Op::target_mut) {
        *target = new_addresses[usize::from(*target)];
    }
}

/// Returns the operations to charge before each instruction, if any.
///
/// Only the jumps that count as a step lead back, so one pass from the start sees every other way.
fn charges(ops: &[Op], environment: &Environment) -> Vec<Option<u32>> {
    // For each instruction, this is the cost of the dearest way to it that nothing has paid for.
    let mut unpaid = vec![0; ops.len() + 1];
    let mut charges = vec![None; ops.len()];

    for (pc, op) in ops.iter().enumerate() {
        let mut due = unpaid[pc] + op.fixed_cost(environment.geometry.as_ref());
        if due > COVERED_BY_A_STEP {
            charges[pc] = Some(due as u32);
            due = 0;
        }

        if op.falls_through() && !matches!(op, Op::Ask { .. }) {
            unpaid[pc + 1] = unpaid[pc + 1].max(due);
        }
        if let Some(destination) = op.destination()
            && !op.begins_a_round()
        {
            unpaid[destination] = unpaid[destination].max(due);
        }
    }
    charges
}
