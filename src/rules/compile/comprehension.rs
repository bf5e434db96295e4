//! The nested loops of a comprehension or a generator.

use super::Compiler;
use super::assign::AssignMode;
use super::condition::CondJump;
use super::infer::Local;
use super::iterate::{LoopBody, TripCount};
use super::iterator::OpenIterator;
use crate::diagnostic::Result;
use crate::rules::syntax::{Clause, Expr};

/// A generator, or the inner clauses of one, of which only the first source is worked out.
pub struct OpenGenerator<'a> {
    element: &'a Expr,
    /// The clauses, of which there is at least one.
    clauses: &'a [Clause],
    /// What the first clause goes through.
    source: OpenIterator<'a>,
    /// The variable of the list that the elements are appended to, if there is one.
    extended: Option<Local>,
}

impl<'a> Compiler<'a> {
    /// Compiles `element for … if …`, and hands each element to `body`.
    pub fn compile_generator(
        &mut self,
        element: &'a Expr,
        clauses: &'a [Clause],
        body: LoopBody<'_, 'a>,
    ) -> Result<TripCount> {
        let generator = self.open_generator(element, clauses, None)?;
        self.emit_generator_loop(&generator, body)
    }

    /// Compiles the source of a generator's first clause.
    pub fn open_generator(
        &mut self,
        element: &'a Expr,
        clauses: &'a [Clause],
        extended: Option<Local>,
    ) -> Result<OpenGenerator<'a>> {
        let source = self.in_span(&self.span.clone(), |this| {
            this.open_iterator_while_extending(&clauses[0].source, extended)
        })?;
        Ok(OpenGenerator {
            element,
            clauses,
            source,
            extended,
        })
    }

    /// Compiles the loops of a generator in a scope of its own, and hands each element to `body`.
    pub fn emit_generator_loop(
        &mut self,
        generator: &OpenGenerator<'a>,
        body: LoopBody<'_, 'a>,
    ) -> Result<TripCount> {
        self.enter_nested_scope(generator.element);
        let trips = self.compile_clauses(generator, body);
        self.leave_scope();
        trips
    }

    /// Compiles the loop of the first clause, with those of the other clauses inside it.
    fn compile_clauses(
        &mut self,
        generator: &OpenGenerator<'a>,
        body: LoopBody<'_, 'a>,
    ) -> Result<TripCount> {
        let clause = &generator.clauses[0];
        let mut inner = TripCount::at_most(0);

        // Each clause counts as a level of nesting, so that their number is limited too.
        let outer = self.in_span(&self.span.clone(), |this| {
            this.emit_iteration(&generator.source, &mut |this, item| {
                let skip = this.new_label();
                this.assign(&clause.target, &item, AssignMode::Borrow)?;
                for test in &clause.tests {
                    this.compile_condition(test, CondJump::if_false(skip))?;
                }
                if this.is_reachable() {
                    inner = this.compile_inner_clauses(generator, body)?;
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

    /// Compiles what is done for each item of the first clause that passes its tests.
    fn compile_inner_clauses(
        &mut self,
        generator: &OpenGenerator<'a>,
        body: LoopBody<'_, 'a>,
    ) -> Result<TripCount> {
        let inner_clauses = &generator.clauses[1..];
        if inner_clauses.is_empty() {
            self.compile_element(generator.element, &generator.clauses[0], body)?;
            return Ok(TripCount::exactly(1));
        }
        let inner = self.open_generator(generator.element, inner_clauses, generator.extended)?;
        self.compile_clauses(&inner, body)
    }

    /// Compiles the element in the loop of the last clause, and hands it to `body`.
    fn compile_element(
        &mut self,
        element: &'a Expr,
        clause: &Clause,
        body: LoopBody<'_, 'a>,
    ) -> Result<()> {
        let pending = self.begin_use(element)?;
        let mut value = self.take_operand(&pending)?;

        // In `[row for _ in range(3)]` every element is the same list.
        let has_one_name = self.current_scope().bindings.len() == 1;
        let is_each_item_once =
            has_one_name && element.name().is_some() && element.name() == clause.target.name();
        for alias in &mut value.aliases {
            alias.is_repeated |= !is_each_item_once;
        }

        // The code that takes the elements must not see the comprehension's names.
        let own_scope = self.scopes.pop();
        let result = body(self, value);
        self.scopes.extend(own_scope);

        self.copy_if_overwritten(&pending);
        result
    }
}
