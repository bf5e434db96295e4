//! Assignments: plain, unpacking, annotated and augmented.

use super::Compiler;
use super::errors::{bad_type, require_value, second_name, unsupported};
use super::operand::{Alias, Operand};
use super::scope::{BindingKind, MODULE_SCOPE};
use crate::diagnostic::Result;
use crate::rules::syntax::{Container, Expr, ExprKind, Operator};
use crate::rules::types::Type;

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
        let mut value = self.compile_expr(value)?;
        if targets.len() > 1 {
            // In Python the targets would all share one list. The alias makes each of them refuse
            // the value if any code changes that target in place.
            let alias = Alias {
                registers: value.registers(),
                is_mutated: false,
            };
            value = value.with_aliases([&alias]);
        }

        // A target may be part of the value, as in `a, b = pair`.
        let is_single_name = matches!(targets, [target] if target.name().is_some());
        if !is_single_name && !value.is_constant() {
            value = self.copy(&value);
        }

        for target in targets {
            self.assign(target, &value, AssignMode::Own)?;
        }
        Ok(())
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
        if operator == Operator::Add && matches!(ty, Type::Seq(_)) && ty.is_mutable() {
            return self.compile_extend(&lvalue, value);
        }

        let left;
        let right;
        if matches!(ty, Type::Set(_)) {
            right = self.compile_expr(value)?;
            left = self.load_lvalue(&lvalue)?;
        } else if target.name().is_some() {
            // A variable is copied only if working out the value assigns it.
            let pending = self.begin_use(target)?;
            right = self.compile_expr(value)?;
            self.end_use(&pending)?;
            left = pending.operand;
        } else {
            let item = self.load_lvalue(&lvalue)?;
            left = self.copy(&item);
            right = self.compile_expr(value)?;
        }

        let result = self.emit_binary(&left, operator, &right)?;
        self.store_lvalue(&lvalue, &result)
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

        if let Some(alias) = &value.alias {
            // A change through either name would have to show through the other.
            if self.is_mutated(name) || (alias.is_mutated && mode == AssignMode::Own) {
                return Err(second_name());
            }
            self.scopes[scope].has_alias = true;
        }

        if value.is_constant() && self.can_be_constant(name, scope) {
            self.bind(scope, name, BindingKind::Operand(value.clone()));
            return Ok(());
        }
        self.store_variable(name, scope, value)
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
        let binding = &self.scopes[scope].bindings[name];
        let id = binding.id;
        let BindingKind::Variable(local) = binding.kind else {
            let message = format!("`{name}` is a function, and cannot be assigned");
            return Err(bad_type(message));
        };

        self.store_local(local, value)?;
        self.flow.mark_assigned(id);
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
