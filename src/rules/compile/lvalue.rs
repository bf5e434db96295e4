//! Variables and their nested items, as the targets of stores and of changes in place.
//!
//! The machine has no pointers. To change `grid[a][b]`, the code loads `grid[a]` into a temporary,
//! changes that, and writes it back. An item at a constant index is changed where it lies.

use super::Compiler;
use super::alias::Route;
use super::errors::{bad_type, changed_shared, second_name, shared_value, unsupported};
use super::infer::Local;
use super::operand::Operand;
use super::scope::BindingKind;
use super::sequence::SequenceOperand;
use super::target::ListChange;
use crate::diagnostic::Result;
use crate::rules::op::{Op, Reg, SetEdit};
use crate::rules::syntax::{Expr, ExprKind};
use crate::rules::types::{SequenceKind, SequenceType, Type};

/// A target such as `variable` or `variable[a][b]`, with its indices worked out.
#[derive(Clone)]
pub struct LValue {
    /// The variable that it is, or lies in.
    pub variable: Local,
    /// The indices, the outermost first.
    pub indices: Vec<Reg>,
}

impl LValue {
    /// Makes the target that is a whole variable.
    pub fn whole(variable: Local) -> Self {
        Self {
            variable,
            indices: Vec::new(),
        }
    }

    /// Returns the list that holds it and its index there, unless it is a whole variable.
    pub fn split_last(&self) -> Option<(Self, Reg)> {
        let mut list = self.clone();
        let index = list.indices.pop()?;
        Some((list, index))
    }
}

/// The values on the way from a variable down to one of its nested items.
struct LoadedPath {
    /// The lists that hold the item, the variable first.
    outer: Vec<Operand>,
    /// The item, which is the variable itself if there are no indices.
    innermost: Operand,
}

impl<'a> Compiler<'a> {
    /// Compiles the indices of a target, so that later code cannot change which item it means.
    pub fn compile_lvalue(&mut self, target: &'a Expr) -> Result<LValue> {
        match &target.kind {
            ExprKind::Name(name) => Ok(LValue::whole(self.resolve_variable(name)?)),
            ExprKind::Index(list, index) => {
                let mut lvalue = self.compile_lvalue(list)?;
                let index = self.with_open_target(&lvalue, |this| this.compile_number(index))?;
                lvalue.indices.push(self.snapshot_register(index));
                Ok(lvalue)
            }
            _ => {
                let message = "only the list or set of a variable can be changed";
                Err(unsupported(message).hint("assign it to one first"))
            }
        }
    }

    /// Returns the type that is inferred for a target so far.
    pub fn lvalue_type(&self, lvalue: &LValue) -> Result<Type> {
        let mut ty = self.read_local(lvalue.variable).ty;
        for _ in &lvalue.indices {
            ty = require_list(&ty)?.item;
        }
        Ok(ty)
    }

    /// Returns the value of a target, which may or may not be a copy.
    pub fn load_lvalue(&mut self, lvalue: &LValue) -> Result<Operand> {
        Ok(self.load_path(lvalue)?.innermost)
    }

    /// Gives a target that may change in place another value, and leaves its old one as it is.
    pub fn store_lvalue(&mut self, lvalue: &LValue, value: &Operand) -> Result<()> {
        match lvalue.split_last() {
            Some((list, index)) => {
                self.begin_change(&list, ListChange::Replace(index))?;
                self.write_lvalue(lvalue, value)?;
            }
            None => self.assign_variable(lvalue.variable, value)?,
        }
        self.take_ownership(lvalue.variable, value)
    }

    /// Changes the list or set at a target in place, so that it equals `value`.
    pub fn overwrite_lvalue(&mut self, lvalue: &LValue, value: &Operand) -> Result<()> {
        self.begin_change(lvalue, ListChange::Rearrange)?;
        self.write_lvalue(lvalue, value)
    }

    /// Changes the list at a target in place, after widening it to hold lists of type `needed`.
    ///
    /// `mutate` emits the change, after it has called [`Self::begin_change`].
    pub fn mutate_list<T>(
        &mut self,
        lvalue: &LValue,
        needed: &Type,
        mutate: impl FnOnce(&mut Self, &SequenceOperand) -> Result<T>,
    ) -> Result<T> {
        self.widen_lvalue(lvalue, needed)?;
        let path = self.load_path(lvalue)?;
        let list = self.as_sequence(&path.innermost)?;
        let result = mutate(self, &list)?;
        self.write_back(&path, lvalue)?;
        Ok(result)
    }

    /// Changes a list in a way that adds items like `item`, so that it needs room to grow.
    pub fn grow_list(
        &mut self,
        lvalue: &LValue,
        item: &Operand,
        grow: impl FnOnce(&mut Self, &SequenceOperand) -> Result<()>,
    ) -> Result<()> {
        self.take_ownership(lvalue.variable, item)?;
        let needed = Type::up_to(SequenceKind::List, item.ty.clone(), self.list_bound());
        self.mutate_list(lvalue, &needed, |this, list| {
            this.begin_change(lvalue, ListChange::Append)?;
            grow(this, list)
        })
    }

    /// Changes a list in a way that takes items out, so that its length is no constant.
    pub fn shrink_list<T>(
        &mut self,
        lvalue: &LValue,
        shrink: impl FnOnce(&mut Self, &SequenceOperand) -> Result<T>,
    ) -> Result<T> {
        let needed = Type::up_to(SequenceKind::List, Type::Never, 0);
        self.mutate_list(lvalue, &needed, shrink)
    }

    /// Adds an item to the set at a target or takes it out, after widening the set to `needed`.
    pub fn mutate_set(
        &mut self,
        lvalue: &LValue,
        needed: &Type,
        how: SetEdit,
        item: Reg,
    ) -> Result<()> {
        self.widen_lvalue(lvalue, needed)?;
        self.begin_change(lvalue, ListChange::Rearrange)?;
        let Some((list, index)) = lvalue.split_last() else {
            let set = self.read_local(lvalue.variable).reg;
            self.emit(Op::Edit { how, set, item });
            return Ok(());
        };

        // One instruction edits a set within its list, so the set itself is not loaded.
        let path = self.load_path(&list)?;
        let sets = self.as_sequence(&path.innermost)?.seq;
        self.emit(Op::EditAt {
            how,
            sets,
            index,
            item,
        });
        self.write_back(&path, &list)
    }

    /// Makes a variable that changes in place the owner of the lists and sets in a value.
    ///
    /// It fails if they have a name, through which the changes would have to show.
    pub fn take_ownership(&mut self, variable: Local, value: &Operand) -> Result<()> {
        if value.is_named() {
            return Err(second_name());
        }
        for alias in &value.aliases {
            self.flow.update_loans(|loans| match alias.route {
                Route::Shared => loans.share(variable.id, alias.height),
                _ => loans.transfer(alias, variable.id),
            });
        }
        Ok(())
    }

    /// Accounts for a change in place of the list or set at a target, before the code for it.
    pub fn begin_change(&mut self, lvalue: &LValue, change: ListChange) -> Result<()> {
        let height = self.lvalue_type(lvalue)?.height();
        if height == 0 {
            // Either a later attempt knows the type, or the change itself is refused.
            return Ok(());
        }

        let owner = lvalue.variable.id;
        if self.flow.is_shared(owner, height) {
            return Err(changed_shared());
        }
        self.flow.update_loans(|loans| loans.outdate(owner, height));
        self.protect_open_targets(lvalue, change)
    }

    /// Returns the variable of a name whose value is to be changed.
    fn resolve_variable(&self, name: &str) -> Result<Local> {
        match self.resolve(name)?.map(|binding| &binding.kind) {
            Some(BindingKind::Variable(local)) => Ok(*local),
            None if name == "scores" || name == "purse" => {
                let message = format!("`{name}` can only be read");
                Err(bad_type(message).hint("use `score(…)` or `pay(…)`"))
            }
            _ => {
                let message = format!("`{name}` is no variable that can be changed here");
                Err(shared_value(message))
            }
        }
    }

    /// Emits the code that writes a value to the registers of a target.
    fn write_lvalue(&mut self, lvalue: &LValue, value: &Operand) -> Result<()> {
        let Some((outer, index)) = lvalue.split_last() else {
            return self.store_local(lvalue.variable, value);
        };

        self.widen_lvalue(lvalue, &value.ty)?;
        let path = self.load_path(&outer)?;
        let list = self.as_sequence(&path.innermost)?;
        let item = self.convert(value, &list.shape.item)?;
        self.emit(Op::Store {
            from: item.reg,
            seq: list.seq,
            index,
        });
        self.write_back(&path, &outer)
    }

    /// Widens the variable of a target, so that the target holds values of `needed` too.
    fn widen_lvalue(&mut self, lvalue: &LValue, needed: &Type) -> Result<()> {
        let variable_type = self.read_local(lvalue.variable).ty;
        let wider = with_nested_item(&variable_type, lvalue.indices.len(), needed)?;
        self.inference.widen(lvalue.variable, &wider)
    }

    /// Loads the item of a target's variable at each of its indices in turn.
    fn load_path(&mut self, lvalue: &LValue) -> Result<LoadedPath> {
        let mut outer = Vec::new();
        let mut innermost = self.read_local(lvalue.variable);
        for &index in &lvalue.indices {
            let list = self.as_sequence(&innermost)?;
            outer.push(innermost);
            innermost = self.load_item(&list, index);
        }
        Ok(LoadedPath { outer, innermost })
    }

    /// Stores the items that [`Self::load_path`] had to copy back in their lists, from the inside.
    fn write_back(&mut self, path: &LoadedPath, lvalue: &LValue) -> Result<()> {
        let mut item = &path.innermost;
        for (list, &index) in path.outer.iter().zip(&lvalue.indices).rev() {
            let seq = self.as_sequence(list)?.seq;
            let is_copy = !list.registers().contains(&item.reg.into());
            if is_copy {
                let from = item.reg;
                self.emit(Op::Store { from, seq, index });
            }
            item = list;
        }
        Ok(())
    }
}

/// Returns the shape of a list type, and fails for any other type.
pub fn require_list(ty: &Type) -> Result<SequenceType> {
    match ty.sequence() {
        Some(shape) if shape.kind == SequenceKind::List => Ok(shape),
        _ => {
            let message = format!("only a list can be changed this way, not `{ty}`");
            Err(bad_type(message).hint("`list(…)` makes one"))
        }
    }
}

/// Returns a type of nested lists with `item` in the place of what lies `depth` lists deep.
fn with_nested_item(ty: &Type, depth: usize, item: &Type) -> Result<Type> {
    if depth == 0 {
        return Ok(item.clone());
    }
    let mut list = require_list(ty)?;
    list.item = with_nested_item(&list.item, depth - 1, item)?;
    Ok(list.into())
}
