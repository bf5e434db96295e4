//! Long lists that are made in their variable's own registers.
//!
//! A value is worked out in temporary registers and then copied to its variable, so for a moment it
//! takes its room twice. Where the state has not so much room, the next attempt stores the items of
//! a comprehension, a `list(…)` or a `[…] * n` one by one.

use super::Compiler;
use super::arguments::required_arguments;
use super::assign::AssignMode;
use super::errors::state_too_large;
use super::infer::{Local, NodeRole};
use super::iterate::{LoopBody, TripCount};
use super::lvalue::{LValue, require_list};
use super::operand::Operand;
use super::scope::BindingKind;
use crate::diagnostic::{Code, Result};
use crate::rules::op::{Op, Reg};
use crate::rules::syntax::{Container, Expr, ExprKind, Operator};
use crate::rules::types::{SequenceKind, SequenceType, Type};

impl<'a> Compiler<'a> {
    /// Compiles `name = value`, in the variable's own registers if there is no other room.
    pub fn compile_name_assignment(&mut self, name: &'a str, value: &'a Expr) -> Result<()> {
        let node = self.node_id(value.span.clone(), NodeRole::AssignedValue);
        let list = self.list_variable(name);
        if let Some(list) = list
            && self.inference.lacks_room(node)
        {
            self.in_span(&value.span, |this| this.compile_filling(list, value))?;
            self.mark_assigned(name);
            return Ok(());
        }

        let earlier_errors = self.errors.len();
        let result = self.compile_expr(value);
        let mut errors = self.errors[earlier_errors..].iter();
        if list.is_some() && errors.any(|error| error.code == Code::TooLarge) {
            self.inference.note_lack_of_room(node);
        }
        self.assign_name(name, &result?, AssignMode::Own)
    }

    /// Returns the variable of a name, if it is known to hold a list.
    fn list_variable(&self, name: &str) -> Option<Local> {
        let binding = &self.scopes[self.scope_of(name)?].bindings[name];
        let BindingKind::Variable(local) = binding.kind else {
            return None;
        };
        require_list(&self.read_local(local).ty).ok()?;
        Some(local)
    }

    /// Compiles a list straight into a variable, which that code may therefore not use.
    fn compile_filling(&mut self, variable: Local, value: &'a Expr) -> Result<()> {
        self.require_no_open_target(variable)?;
        self.flow.update_loans(|loans| loans.detach(variable.id));
        self.begin_loan(variable.id, &[]);

        let list = self.as_sequence(&self.read_local(variable))?;
        if !list.shape.exact {
            self.emit(Op::Clear { list: list.seq });
        }
        let zero = self.constant_int(0);
        let count = self.copy_register(zero);

        let outer = self.variable_being_filled.replace(variable.id);
        let trips = self.with_open_target(&LValue::whole(variable), |this| {
            this.compile_list_items(value, &mut |this, item| {
                this.emit_next_item(variable, count, &item)
            })
        });
        self.variable_being_filled = outer;

        let TripCount { max, is_exact } = trips?;
        let filled = SequenceType {
            kind: SequenceKind::List,
            item: Type::Never,
            cap: max,
            exact: is_exact,
        };
        self.inference.widen(variable, &filled.into())
    }

    /// Compiles a loop over the items of an expression that makes a new list.
    fn compile_list_items(&mut self, list: &'a Expr, body: LoopBody<'_, 'a>) -> Result<TripCount> {
        if let Some(call) = self.as_call_of(list, "list") {
            let [items] = required_arguments(call, ["items"])?;
            return self.compile_loop(items, body);
        }
        match &list.kind {
            ExprKind::Comprehension(Some(Container::List), element, clauses) => {
                self.compile_generator(element, clauses, body)
            }
            ExprKind::Binary(left, Operator::Multiply, right) => {
                let [left, right] = self.compile_operand_array([left, right])?;
                let repetition = self.as_repetition(&left, &right)?;
                let repetition = repetition.ok_or_else(state_too_large)?;
                require_list(&repetition.source.operand.ty)?;
                self.emit_count_loop(repetition.times, &mut |this, _| {
                    this.emit_sequence_loop(&repetition.source, body)?;
                    Ok(())
                })?;
                Ok(repetition.length)
            }
            _ => Err(state_too_large()),
        }
    }

    /// Emits the code that puts an item behind the `count` items that a variable has so far.
    fn emit_next_item(&mut self, variable: Local, count: Reg, item: &Operand) -> Result<()> {
        self.take_ownership(variable, item)?;
        let needed = SequenceType {
            item: item.ty.clone(),
            ..require_list(&self.read_local(variable).ty)?
        };
        self.inference.widen(variable, &needed.into())?;

        let list = self.as_sequence(&self.read_local(variable))?;
        if !list.shape.exact {
            return self.emit_push(&list, item);
        }

        let item = self.convert(item, &list.shape.item)?;
        let one = self.constant_int(1);
        self.emit(Op::Store {
            from: item.reg,
            seq: list.seq,
            index: count,
        });
        self.emit(Op::Add {
            to: count,
            a: count,
            b: one,
        });
        Ok(())
    }
}
