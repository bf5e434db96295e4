//! Python's order of evaluation, for operands that are used only after more code has run.
//!
//! A name compiles to its variable's own registers, without a copy. In `n + bump()`, the call may
//! assign `n` before the sum reads it. So the code between an operand and its use is searched for
//! such a write, and if there is one, the next attempt copies the operand first.
//!
//! Meanwhile the operand borrows the lists and sets in it, since Python would see them change.

use super::Compiler;
use super::alias::{Alias, Route};
use super::errors::changed_in_use;
use super::infer::{NodeId, NodeRole};
use super::loan::LoanState;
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
    storage: Storage,
}

/// Where a pending operand lies.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Storage {
    /// It has registers of its own, or is a constant.
    Own,
    /// It has registers of its own, since other code writes to those that it came from.
    Copy,
    /// It lies in registers that were allocated before it, which other code may write.
    Shared,
    /// It is the whole of a variable that changes in place, so it changes along with it.
    MutatedVariable,
}

impl PendingOperand {
    /// Returns whether it had to be copied from its variable.
    pub fn is_copy(&self) -> bool {
        self.storage == Storage::Copy
    }
}

impl<'a> Compiler<'a> {
    /// Compiles an expression whose value is needed after more code has run.
    pub fn begin_use(&mut self, expr: &'a Expr) -> Result<PendingOperand> {
        let node = self.node_id(expr.span.clone(), NodeRole::PendingOperand);
        let first_temporary = self.next_register;
        let mut operand = self.compile_expr(expr)?;

        let storage = if usize::from(operand.reg) >= first_temporary {
            Storage::Own
        } else if self.inference.needs_copy(node) {
            operand = self.copy(&operand);
            Storage::Copy
        } else if is_mutated_variable(expr, &operand) {
            Storage::MutatedVariable
        } else {
            Storage::Shared
        };

        self.begin_loan(node, &operand.aliases);
        Ok(PendingOperand {
            operand,
            node,
            since: self.code.len(),
            storage,
        })
    }

    /// Makes sure that a pending operand is still what Python would see at this point.
    ///
    /// A copy mends an assignment to its variable. It cannot mend a change in place, which Python
    /// would see, so that is an error unless the operand is the variable itself.
    pub fn end_use(&mut self, pending: &PendingOperand) -> Result<()> {
        let is_still_variable = pending.storage == Storage::MutatedVariable
            && !self.flow.has_loan(pending.node, LoanState::Detached);
        if is_still_variable {
            self.flow.update_loans(|loans| loans.end(pending.node));
            return Ok(());
        }
        self.end_lasting_use(pending)
    }

    /// Ends the use of an operand that the code since has been reading, as a loop reads its list.
    pub fn end_lasting_use(&mut self, pending: &PendingOperand) -> Result<()> {
        self.copy_if_overwritten(pending);
        self.end_loan(pending.node)
    }

    /// Makes sure of a pending operand as [`Self::end_use`] does, and keeps it pending.
    pub fn renew_use(&mut self, pending: &PendingOperand) -> Result<()> {
        self.end_use(pending)?;
        self.begin_loan(pending.node, &pending.operand.aliases);
        Ok(())
    }

    /// Calls [`Self::end_use`], and returns the operand.
    pub fn take_operand(&mut self, pending: &PendingOperand) -> Result<Operand> {
        self.end_use(pending)?;
        Ok(pending.operand.clone())
    }

    /// Has the next attempt copy a pending operand, if any code since writes to its registers.
    pub fn copy_if_overwritten(&mut self, pending: &PendingOperand) {
        if matches!(pending.storage, Storage::Own | Storage::Copy) {
            return;
        }

        let registers = pending.operand.registers();
        let is_overwritten = self.code[pending.since..].iter().any(|(op, _)| {
            op.touches(|access, touched| access != Access::Read && overlap(&touched, &registers))
        });
        if is_overwritten {
            self.inference.require_copy(pending.node);
        }
    }

    /// Records that a borrower holds a value with these aliases, and nothing else.
    pub fn begin_loan(&mut self, borrower: NodeId, aliases: &[Alias]) {
        self.flow.update_loans(|loans| {
            loans.end(borrower);
            loans.lend(borrower, aliases);
        });
    }

    /// Records that a borrower's value is used, and fails if that may be outdated.
    pub fn end_loan(&mut self, borrower: NodeId) -> Result<()> {
        if self.flow.has_loan(borrower, LoanState::Outdated) {
            return Err(changed_in_use());
        }
        self.flow.update_loans(|loans| loans.end(borrower));
        Ok(())
    }

    /// Calls [`Self::begin_use`] for each expression, in the order in which they are written.
    ///
    /// The result has the order given, which differs from that if a call names its arguments.
    pub fn begin_uses(
        &mut self,
        exprs: impl IntoIterator<Item = &'a Expr>,
    ) -> Result<Vec<PendingOperand>> {
        let mut as_written: Vec<(usize, &Expr)> = exprs.into_iter().enumerate().collect();
        as_written.sort_by_key(|(_, expr)| expr.span.start);

        let mut operands = Vec::with_capacity(as_written.len());
        for (index, expr) in as_written {
            operands.push((index, self.begin_use(expr)?));
        }
        operands.sort_by_key(|(index, _)| *index);
        Ok(operands.into_iter().map(|(_, pending)| pending).collect())
    }

    /// Compiles expressions as they are written, to operands that are all valid after the last.
    pub fn compile_operands(
        &mut self,
        exprs: impl IntoIterator<Item = &'a Expr>,
    ) -> Result<Vec<Operand>> {
        let pending = self.begin_uses(exprs)?;
        let pending = pending.iter();
        pending.map(|pending| self.take_operand(pending)).collect()
    }

    /// Does what [`Self::compile_operands`] does, for a fixed number of expressions.
    pub fn compile_operand_array<const N: usize>(
        &mut self,
        exprs: [&'a Expr; N],
    ) -> Result<[Operand; N]> {
        let operands = self.compile_operands(exprs)?;
        Ok(std::array::from_fn(|index| operands[index].clone()))
    }
}

/// Returns whether an expression is the name of a variable whose list or set changes in place.
fn is_mutated_variable(expr: &Expr, operand: &Operand) -> bool {
    let is_owner = matches!(operand.aliases[..], [alias] if alias.route == Route::MutatedName);
    expr.name().is_some() && is_owner
}
