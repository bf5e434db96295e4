//! The nested loops of a comprehension or a generator.

use super::Compiler;
use super::assign::AssignMode;
use super::condition::CondJump;
use super::iterate::{LoopBody, TripCount};
use crate::diagnostic::Result;
use crate::rules::syntax::{Clause, Expr};

impl<'a> Compiler<'a> {
    /// Compiles `element for … if …` in a scope of its own, and hands each element to `body`.
    pub fn compile_generator(
        &mut self,
        element: &'a Expr,
        clauses: &'a [Clause],
        body: LoopBody<'_, 'a>,
    ) -> Result<TripCount> {
        self.enter_nested_scope();
        let trips = self.compile_clauses(element, clauses, body);
        self.scopes.pop();
        trips
    }

    /// Compiles the loop of the first clause, with those of the other clauses inside it.
    fn compile_clauses(
        &mut self,
        element: &'a Expr,
        clauses: &'a [Clause],
        body: LoopBody<'_, 'a>,
    ) -> Result<TripCount> {
        let Some((clause, inner_clauses)) = clauses.split_first() else {
            self.compile_element(element, body)?;
            return Ok(TripCount::exactly(1));
        };

        let mut inner = TripCount::at_most(0);
        // Each clause counts as a level of nesting, so that their number is limited too.
        let outer = self.in_span(&self.span.clone(), |this| {
            this.compile_loop(&clause.source, &mut |this, item| {
                let skip = this.new_label();
                this.assign(&clause.target, &item, AssignMode::Borrow)?;
                for test in &clause.tests {
                    this.compile_condition(test, CondJump::if_false(skip))?;
                }
                if this.is_reachable() {
                    inner = this.compile_clauses(element, inner_clauses, body)?;
                }
                this.place_label(skip);
                Ok(())
            })
        })?;

        let product = outer.max.saturating_mul(inner.max);
        if outer.is_exact && inner.is_exact && clause.tests.is_empty() {
            return Ok(TripCount::exactly(product));
        }
        Ok(TripCount::at_most(product.min(self.estimate_bound())))
    }

    /// Compiles the element in the innermost loop, and hands it to `body`.
    fn compile_element(&mut self, element: &'a Expr, body: LoopBody<'_, 'a>) -> Result<()> {
        let value = self.compile_expr(element)?;

        // The code that takes the elements must not see the comprehension's names.
        let own_scope = self.scopes.pop();
        let result = body(self, value);
        self.scopes.extend(own_scope);
        result
    }
}
