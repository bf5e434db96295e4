//! `list.extend(…)` and `list += …`.
//!
//! Python appends each item of a generator before it asks for the next, so the generator sees the
//! list grow. It may even go through that very list.

use super::Compiler;
use super::alias::{Alias, Route};
use super::condition::CondJump;
use super::errors::require_value;
use super::infer::Local;
use super::iterate::{LoopBody, TripCount};
use super::lvalue::{LValue, require_list};
use super::operand::Operand;
use super::scope::BindingKind;
use crate::diagnostic::Result;
use crate::rules::op::{Op, Reg};
use crate::rules::syntax::{Expr, ExprKind};
use crate::rules::types::{SequenceKind, SequenceType, Type};

/// A place in a list that may grow during the loop over it, and so is loaded anew for each item.
pub struct GrowingCursor {
    list: LValue,
    /// The index of the next item.
    index: Reg,
    /// The constant 1, or -1 to go backwards.
    step: Reg,
}

impl<'a> Compiler<'a> {
    /// Compiles `list.extend(iterable)`.
    pub fn compile_extend(&mut self, lvalue: &LValue, iterable: &'a Expr) -> Result<()> {
        self.with_open_target(lvalue, |this| {
            if !this.is_lazy(iterable) {
                let more = this.compile_to_new_sequence(iterable, SequenceKind::List)?;
                return this.emit_extend_lvalue(lvalue, &more);
            }

            let items = this.open_iterator_while_extending(iterable, Some(lvalue.variable))?;
            this.emit_iteration(&items, &mut |this, item| this.emit_append(lvalue, &item))?;
            Ok(())
        })
    }

    /// Emits the code that appends one item to the list at a target.
    pub fn emit_append(&mut self, lvalue: &LValue, item: &Operand) -> Result<()> {
        require_value(item)?;
        self.grow_list(lvalue, item, |this, list| this.emit_push(list, item))
    }

    /// Emits the code that appends all items of a new list to the list at a target.
    pub fn emit_extend_lvalue(&mut self, lvalue: &LValue, more: &Operand) -> Result<()> {
        let more = self.as_sequence(more)?;

        // This stands for any of the new items, of which only the type and the aliases matter.
        let item = Operand::new(more.shape.item.clone(), more.operand.reg);
        let item = item.derived_from(&more.operand);
        self.grow_list(lvalue, &item, |this, list| this.emit_extend(list, &more))
    }

    /// Returns whether an expression is a list that is a variable, or lies in its nested lists.
    pub fn is_list_of(&self, expr: &Expr, variable: Local) -> bool {
        self.list_shape_in(expr, variable).is_some()
    }

    /// Compiles a list that may grow, to a cursor at its first item.
    pub fn compile_growing_cursor(&mut self, list: &'a Expr) -> Result<GrowingCursor> {
        let list = self.compile_lvalue(list)?;
        let zero = self.constant_int(0);
        Ok(GrowingCursor {
            list,
            index: self.copy_register(zero),
            step: self.constant_int(1),
        })
    }

    /// Compiles a list that may grow, to a cursor that goes back from its last item.
    pub fn compile_reversed_growing_cursor(&mut self, list: &'a Expr) -> Result<GrowingCursor> {
        let mut cursor = self.compile_growing_cursor(list)?;
        cursor.step = self.constant_int(-1);

        let list = self.load_lvalue(&cursor.list)?;
        let length = self.emit_len(&list)?;
        self.emit(Op::Add {
            to: cursor.index,
            a: length.reg,
            b: cursor.step,
        });
        Ok(cursor)
    }

    /// Emits a loop that runs while a cursor lies within its list.
    pub fn emit_growing_loop(
        &mut self,
        cursor: &GrowingCursor,
        body: LoopBody<'_, 'a>,
    ) -> Result<TripCount> {
        let GrowingCursor { index, step, .. } = *cursor;
        let zero = self.constant_int(0);
        let top = self.new_label();
        let end = self.new_label();

        let head = self.begin_loop(top);
        let list = self.load_lvalue(&cursor.list)?;
        let list = self.as_sequence(&list)?;
        let length = self.length_register(&list);
        self.emit(CondJump::if_true(end).on_less(index, zero));
        self.emit(CondJump::if_false(end).on_less(index, length));

        let owner = Alias::of(cursor.list.variable.id, Route::MutatedName);
        let item = self.load_item(&list, index).with_aliases([owner]);
        self.emit(Op::Add {
            to: index,
            a: index,
            b: step,
        });
        self.with_open_target(&cursor.list, |this| body(this, item))?;

        self.end_loop(&head);
        self.emit(Op::Loop(top));
        self.place_label(end);
        Ok(TripCount::at_most(list.shape.cap))
    }

    fn list_shape_in(&self, expr: &Expr, variable: Local) -> Option<SequenceType> {
        let ty: Type = match &expr.kind {
            ExprKind::Index(outer, _) => self.list_shape_in(outer, variable)?.item,
            _ => match self.resolve(expr.name()?).ok()??.kind {
                BindingKind::Variable(local) if local == variable => self.read_local(local).ty,
                _ => return None,
            },
        };
        require_list(&ty).ok()
    }
}
