//! Python's order of evaluation, for operands that are used only after more code has run.
//!
//! A name compiles to its variable's own registers, without a copy. In `n + bump()`, the call may
//! assign `n` before the sum reads it. So the code between an operand and its use is searched for
//! such a write, and if there is one, the next attempt copies the operand first.

use std::ops::Range;

use super::Compiler;
use super::errors::shared_value;
use super::infer::{NodeId, NodeRole};
use super::operand::Operand;
use crate::diagnostic::Result;
use crate::rules::operands::{Access, overlap};
use crate::rules::syntax::Expr;

/// An operand that has been compiled, and must keep its value until [`Compiler::end_use`].
pub struct PendingOperand {
    /// The value of the expression.
    pub operand: Operand,
    node: NodeId,
    /// The index of the first instruction after it was compiled.
    since: usize,
    /// Whether it lies in registers that were allocated before it, which other code may write.
    is_in_variable: bool,
}

impl<'a> Compiler<'a> {
    /// Compiles an expression whose value is needed after more code has run.
    pub fn begin_use(&mut self, expr: &'a Expr) -> Result<PendingOperand> {
        let node = self.node_id(expr.span.clone(), NodeRole::PendingOperand);
        let first_temporary = self.next_register;
        let mut operand = self.compile_expr(expr)?;

        let mut is_in_variable = usize::from(operand.reg) < first_temporary;
        if is_in_variable && self.inference.needs_copy(node) {
            operand = self.copy(&operand);
            is_in_variable = false;
        }
        Ok(PendingOperand {
            operand,
            node,
            since: self.code.len(),
            is_in_variable,
        })
    }

    /// Makes sure that a pending operand is still what Python would see at this point.
    ///
    /// A copy mends an assignment to its variable. It cannot mend a change in place, which Python
    /// would see, so that is an error.
    pub fn end_use(&mut self, pending: &PendingOperand) -> Result<()> {
        if let Some(alias) = &pending.operand.alias
            && alias.is_mutated
            && self.is_written_since(pending.since, &alias.registers)
        {
            let message = "a list or set is changed while it is in use here";
            return Err(shared_value(message).hint("use a copy: `list(…)` or `set(…)`"));
        }

        let registers = pending.operand.registers();
        if pending.is_in_variable && self.is_written_since(pending.since, &registers) {
            self.inference.require_copy(pending.node);
        }
        Ok(())
    }

    /// Calls [`Self::begin_use`] for each expression, from left to right.
    pub fn begin_uses(
        &mut self,
        exprs: impl IntoIterator<Item = &'a Expr>,
    ) -> Result<Vec<PendingOperand>> {
        exprs.into_iter().map(|expr| self.begin_use(expr)).collect()
    }

    /// Calls [`Self::end_use`] for each operand, from left to right.
    pub fn end_uses(&mut self, operands: &[PendingOperand]) -> Result<()> {
        for pending in operands {
            self.end_use(pending)?;
        }
        Ok(())
    }

    /// Compiles expressions from left to right, to operands that are all valid after the last.
    pub fn compile_operands(
        &mut self,
        exprs: impl IntoIterator<Item = &'a Expr>,
    ) -> Result<Vec<Operand>> {
        let pending = self.begin_uses(exprs)?;
        self.end_uses(&pending)?;
        Ok(pending.into_iter().map(|pending| pending.operand).collect())
    }

    /// Does what [`Self::compile_operands`] does, for a fixed number of expressions.
    pub fn compile_operand_array<const N: usize>(
        &mut self,
        exprs: [&'a Expr; N],
    ) -> Result<[Operand; N]> {
        let operands = self.compile_operands(exprs)?;
        Ok(std::array::from_fn(|index| operands[index].clone()))
    }

    /// Returns whether an instruction from index `since` on writes to any of the registers.
    fn is_written_since(&self, since: usize, registers: &Range<usize>) -> bool {
        self.code[since..].iter().any(|(op, _)| {
            op.touches(|access, touched| access != Access::Read && overlap(&touched, registers))
        })
    }
}
