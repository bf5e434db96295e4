//! The two steps of a loop over an expression.
//!
//! Python works out what a generator, `enumerate` or `zip` goes through where it is written, and
//! takes the items only later. In `sum((x for x in xs), f())`, `f` runs in between. So an iterator
//! is first *opened*, and then its loop is emitted.

use super::Compiler;
use super::comprehension::OpenGenerator;
use super::extend::GrowingCursor;
use super::infer::Local;
use super::iterate::{Cursor, LoopBody, TripCount};
use super::pending::PendingOperand;
use super::sequence::SequenceOperand;
use crate::diagnostic::Result;
use crate::rules::op::Reg;
use crate::rules::syntax::{Expr, ExprKind};
use crate::rules::types::Type;

/// Something to go through, whose arguments are worked out, and of which no item is taken yet.
pub enum OpenIterator<'a> {
    /// A range, a set or `turns(…)`, of which one instruction takes the next item.
    Cursor(Cursor),
    /// A tuple or a list.
    Sequence(PendingOperand),
    /// A list that is being extended, or lies beside one.
    Growing(GrowingCursor),
    /// `subsets(…)` of some sorted dice.
    Subsets(SequenceOperand),
    /// `reversed(…)` of a sequence, and a reversed copy of that.
    Reversed(PendingOperand, SequenceOperand),
    /// `enumerate(…)` of some items, and the register that counts them.
    Enumerate(Box<Self>, Reg),
    /// `zip(…)` of some sequences.
    Zip(Vec<PendingOperand>),
    /// A generator.
    Generator(Box<OpenGenerator<'a>>),
}

impl<'a> Compiler<'a> {
    /// Compiles a loop over an expression. A generator or a call such as `range(…)` needs no list.
    pub fn compile_loop(
        &mut self,
        iterable: &'a Expr,
        body: LoopBody<'_, 'a>,
    ) -> Result<TripCount> {
        let iterator = self.open_iterator(iterable)?;
        self.emit_iteration(&iterator, body)
    }

    /// Compiles all that Python works out of an expression before it takes the first item.
    pub fn open_iterator(&mut self, iterable: &'a Expr) -> Result<OpenIterator<'a>> {
        self.open_iterator_while_extending(iterable, None)
    }

    /// Opens an iterator. If its items are appended to a list, `extended` is that list's variable.
    pub fn open_iterator_while_extending(
        &mut self,
        iterable: &'a Expr,
        extended: Option<Local>,
    ) -> Result<OpenIterator<'a>> {
        if let ExprKind::Comprehension(None, element, clauses) = &iterable.kind {
            let generator = self.open_generator(element, clauses, extended)?;
            return Ok(OpenIterator::Generator(Box::new(generator)));
        }
        if let Some(call) = self.as_builtin_call(iterable) {
            match call.name.as_str() {
                "range" => {
                    let range = self.compile_range_arguments(call)?;
                    return Ok(OpenIterator::Cursor(self.emit_range_cursor(range)));
                }
                "subsets" => {
                    return self
                        .compile_subsets_argument(call)
                        .map(OpenIterator::Subsets);
                }
                "turns" => return self.compile_turns_cursor(call).map(OpenIterator::Cursor),
                "enumerate" => return self.open_enumerate(call, extended),
                "reversed" => return self.open_reversed(call, extended),
                "zip" => return self.open_zip(call),
                _ => {}
            }
        }
        if extended.is_some_and(|variable| self.is_list_of(iterable, variable)) {
            return self
                .compile_growing_cursor(iterable)
                .map(OpenIterator::Growing);
        }

        let pending = self.begin_use(iterable)?;
        let Type::Set(tag) = pending.operand.ty else {
            return Ok(OpenIterator::Sequence(pending));
        };
        // A loop over a set takes a copy, so its body may change the set.
        let set = self.take_operand(&pending)?;
        Ok(OpenIterator::Cursor(self.emit_set_cursor(&set, tag)))
    }

    /// Emits the loop over the items of an iterator.
    pub fn emit_iteration(
        &mut self,
        iterator: &OpenIterator<'a>,
        body: LoopBody<'_, 'a>,
    ) -> Result<TripCount> {
        match iterator {
            OpenIterator::Cursor(cursor) => self.emit_loop(cursor, body),
            OpenIterator::Sequence(pending) => {
                self.renew_use(pending)?;
                let trips = self.emit_loop_over(&pending.operand, body)?;
                self.end_lasting_use(pending)?;
                Ok(trips)
            }
            OpenIterator::Growing(cursor) => self.emit_growing_loop(cursor, body),
            OpenIterator::Subsets(dice) => self.emit_subsets_loop(dice, body),
            OpenIterator::Reversed(pending, reversed) => {
                let trips = self.emit_sequence_loop(reversed, body)?;
                self.end_lasting_use(pending)?;
                Ok(trips)
            }
            OpenIterator::Enumerate(items, counter) => {
                self.emit_enumerate_loop(items, *counter, body)
            }
            OpenIterator::Zip(sequences) => self.emit_zip_loop(sequences, body),
            OpenIterator::Generator(generator) => self.emit_generator_loop(generator, body),
        }
    }
}
