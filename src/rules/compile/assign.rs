//! Assignments: plain, unpacking, annotated and augmented.

use super::Compiler;
use super::alias::{Alias, Route};
use super::errors::{bad_type, require_value, second_name, unsupported};
use super::infer::{Local, NodeRole};
use super::lvalue::LValue;
use super::operand::Operand;
use super::scope::{BindingKind, MODULE_SCOPE};
use crate::diagnostic::Result;
use crate::rules::syntax::{Container, Expr, ExprKind, Operator};
use crate::rules::types::{SequenceKind, Type};

/// How a name comes by its value, which decides what it may be an alias of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AssignMode {
    /// The name keeps the value, so no other name may change a list or set in it.
    Own,
    /// The name is the variable of a loop, which may read what another name owns and changes.
    Borrow,
}

impl<'a> Compiler<'a> {
    /// Compiles `a = value`, or `a = b = value` if there are several targets.
    pub fn compile_assignment(&mut self, targets: &'a [Expr], value: &'a Expr) -> Result<()> {
        if let [target] = targets
            && let Some(name) = target.name()
        {
            return self.compile_name_assignment(name, value);
        }

        let node = self.node_id(value.span.clone(), NodeRole::AssignedValue);
        let mut value = self.compile_expr(value)?;
        if targets.len() > 1 {
            // In Python the targets would all share one list. The alias makes each of them refuse
            // the value if any code changes that target in place.
            value = value.with_aliases([Alias::of(node, Route::Name)]);
        }

        // A target may be part of the value, as in `a, b = pair`.
        if !value.is_constant() {
            value = self.copy(&value);
        }

        self.begin_loan(node, &value.aliases);
        for target in targets {
            self.assign(target, &value, AssignMode::Own)?;
        }
        self.end_loan(node)
    }

    /// Compiles `name: annotation = value`. Of the annotation, only a list's bound counts.
    pub fn compile_annotated_assignment(
        &mut self,
        target: &'a Expr,
        annotation: &'a Expr,
        value: &'a Expr,
    ) -> Result<()> {
        if let Some(bound) = annotated_bound(annotation)
            && let Some(name) = target.name()
        {
            let bound = self.compile_constant_count(bound, "a bound")?;
            self.declared_bound = Some(bound);
            if let Some(scope) = self.scope_of(name)
                && let BindingKind::Variable(local) = self.scopes[scope].bindings[name].kind
            {
                self.inference.declare_bound(local, bound);
            }
        }
        self.compile_assignment(std::slice::from_ref(target), value)
    }

    /// Compiles `target += value` and its kin.
    ///
    /// As in Python, a set or a list is changed in place after the value is worked out. Any other
    /// target is read before that.
    pub fn compile_augmented_assignment(
        &mut self,
        target: &'a Expr,
        operator: Operator,
        value: &'a Expr,
    ) -> Result<()> {
        let lvalue = self.compile_lvalue(target)?;
        let ty = self.lvalue_type(&lvalue)?;
        if ty.is_mutable() {
            return self.compile_update_in_place(target, &lvalue, operator, value);
        }

        let [left, right] = match lvalue.split_last() {
            // A variable is copied only if working out the value assigns it.
            None => self.compile_operand_array([target, value])?,
            Some((list, _)) => {
                let item = self.load_lvalue(&lvalue)?;
                let item = self.copy(&item);
                let value = self.with_open_target(&list, |this| this.compile_expr(value))?;
                [item, value]
            }
        };
        let result = self.emit_binary(&left, operator, &right)?;
        self.store_lvalue(&lvalue, &result)
    }

    /// Compiles `target += value` or its kin, for a target that is a list or a set.
    fn compile_update_in_place(
        &mut self,
        target: &'a Expr,
        lvalue: &LValue,
        operator: Operator,
        value: &'a Expr,
    ) -> Result<()> {
        let is_set = matches!(self.lvalue_type(lvalue)?, Type::Set(_));
        let is_extension = operator == Operator::Add && !is_set;
        if is_extension && self.is_lazy(value) {
            return self.compile_extend(lvalue, value);
        }

        let compile_value = |this: &mut Self| {
            if is_extension {
                return this.compile_to_new_sequence(value, SequenceKind::List);
            }
            this.compile_expr(value)
        };
        let right = if lvalue.indices.is_empty() {
            self.keeping_variable(target, lvalue.variable, compile_value)?
        } else {
            self.with_open_target(lvalue, compile_value)?
        };

        if is_extension {
            return self.emit_extend_lvalue(lvalue, &right);
        }
        let left = self.load_lvalue(lvalue)?;
        let result = self.emit_binary(&left, operator, &right)?;
        self.overwrite_lvalue(lvalue, &result)
    }

    /// Compiles a value. If that code assigns the variable `name`, it gets its old value back.
    ///
    /// That is what Python does in `s |= f()`, which changes the set that it read before the call.
    fn keeping_variable(
        &mut self,
        name: &'a Expr,
        variable: Local,
        compile_value: impl FnOnce(&mut Self) -> Result<Operand>,
    ) -> Result<Operand> {
        let old = self.begin_use(name)?;
        let value = compile_value(self)?;
        self.end_use(&old)?;
        if !old.is_copy() {
            return Ok(value);
        }

        let value = self.copy(&value);
        self.store_local(variable, &old.operand)?;
        self.flow.update_loans(|loans| loans.reopen(variable.id));
        Ok(value)
    }

    /// Assigns a value to a name, to an item of a list, or item by item to a tuple of targets.
    pub fn assign(&mut self, target: &'a Expr, value: &Operand, mode: AssignMode) -> Result<()> {
        match &target.kind {
            ExprKind::Name(name) => self.assign_name(name, value, mode),
            ExprKind::Display(Container::Tuple | Container::List, targets) => {
                let items = self.unpack(value, targets.len())?;
                for (target, item) in targets.iter().zip(&items) {
                    self.assign(target, item, mode)?;
                }
                Ok(())
            }
            ExprKind::Index(..) => {
                let lvalue = self.compile_lvalue(target)?;
                self.store_lvalue(&lvalue, value)
            }
            _ => Err(unsupported(
                "only a name, an item of a list, or a tuple of those can be assigned",
            )),
        }
    }

    /// Assigns a value to a name. A name that only ever gets one constant becomes that constant.
    pub fn assign_name(&mut self, name: &'a str, value: &Operand, mode: AssignMode) -> Result<()> {
        require_value(value)?;

        // A comprehension or a lambda has no variables: its names stand for the items themselves.
        let has_variables = self.current_scope().usage.is_some();
        let scope = match self.scope_of(name) {
            Some(scope) if has_variables => scope,
            _ => {
                self.bind_operand(name, value.clone());
                return Ok(());
            }
        };
        if scope == MODULE_SCOPE && self.setup.params.contains_key(name) {
            let message = format!("`{name}` is a parameter, which rules cannot change");
            return Err(bad_type(message));
        }

        if value.is_named() || value.has_alias_by(Route::Shared) {
            self.check_second_name(name, scope, value, mode)?;
        }

        if value.is_constant() && self.can_be_constant(name, scope) {
            self.bind(scope, name, BindingKind::Operand(value.clone()));
            return Ok(());
        }
        self.store_variable(name, scope, value)
    }

    /// Gives a variable another value, and leaves its old one to those who borrow it.
    pub fn assign_variable(&mut self, variable: Local, value: &Operand) -> Result<()> {
        self.require_no_open_target(variable)?;
        self.store_local(variable, value)?;
        self.flow.update_loans(|loans| loans.detach(variable.id));
        Ok(())
    }

    /// Fails if a list or set that has a name cannot get this one too, and else records that it has.
    fn check_second_name(
        &mut self,
        name: &str,
        scope: usize,
        value: &Operand,
        mode: AssignMode,
    ) -> Result<()> {
        // A change through either name would have to show through the other.
        let is_taken = mode == AssignMode::Own && value.has_alias_by(Route::MutatedName);
        if is_taken || (self.is_mutated(name) && value.is_named()) {
            return Err(second_name());
        }

        // A top-level variable may outlive the variables of every call that is under way.
        for outlived in &mut self.scopes[scope..] {
            outlived.has_alias = true;
        }
        Ok(())
    }

    /// Returns whether a name is assigned only once, never changed, and not listed in `position`.
    ///
    /// A position is read straight from its variables' registers, so those must get their values.
    fn can_be_constant(&self, name: &str, scope: usize) -> bool {
        let usage = self.scopes[scope].usage;
        let keeps_first_value = usage.is_some_and(|usage| usage.is_steady(name));
        let is_in_position = scope == MODULE_SCOPE && self.is_position_variable(name);
        keeps_first_value && !is_in_position
    }

    fn store_variable(&mut self, name: &str, scope: usize, value: &Operand) -> Result<()> {
        let BindingKind::Variable(variable) = self.scopes[scope].bindings[name].kind else {
            let message = format!("`{name}` is a function, and cannot be assigned");
            return Err(bad_type(message));
        };

        self.assign_variable(variable, value)?;
        self.mark_assigned(name);
        if self.is_mutated(name) {
            return self.take_ownership(variable, value);
        }
        self.begin_loan(variable.id, &value.aliases);
        Ok(())
    }
}

/// Returns the `100` of an annotation such as `list[int, 100]`.
fn annotated_bound(annotation: &Expr) -> Option<&Expr> {
    if let ExprKind::Index(container, subscript) = &annotation.kind
        && container.name() == Some("list")
        && let ExprKind::Display(Container::Tuple, parts) = &subscript.kind
        && let [_item_type, bound] = &parts[..]
    {
        return Some(bound);
    }
    None
}
