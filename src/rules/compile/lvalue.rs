//! Variables and their nested items, as the targets of stores and of changes in place.
//!
//! The machine has no pointers. To change `grid[a][b]`, the code loads `grid[a]` into a temporary,
//! changes that, and writes it back. An item at a constant index is changed where it lies.

use super::Compiler;
use super::errors::{bad_type, second_name, shared_value, unsupported};
use super::infer::Local;
use super::operand::Operand;
use super::scope::BindingKind;
use super::sequence::SequenceOperand;
use crate::diagnostic::Result;
use crate::rules::op::{Op, Reg, SetEdit};
use crate::rules::syntax::{Expr, ExprKind};
use crate::rules::types::{SequenceKind, SequenceType, Type};

/// A target such as `variable` or `variable[a][b]`, with its indices worked out.
pub struct LValue {
    variable: Local,
    /// The indices, the outermost first.
    indices: Vec<Reg>,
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
            ExprKind::Name(name) => Ok(LValue {
                variable: self.resolve_variable(name)?,
                indices: Vec::new(),
            }),
            ExprKind::Index(list, index) => {
                let mut lvalue = self.compile_lvalue(list)?;
                let index = self.compile_number(index)?;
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
        let path = self.load_path(lvalue.variable, &lvalue.indices)?;
        Ok(path.innermost)
    }

    /// Replaces the value of a target.
    pub fn store_lvalue(&mut self, lvalue: &LValue, value: &Operand) -> Result<()> {
        require_unaliased(value)?;
        let Some((&index, outer_indices)) = lvalue.indices.split_last() else {
            return self.store_local(lvalue.variable, value);
        };

        self.widen_lvalue(lvalue, &value.ty)?;
        let path = self.load_path(lvalue.variable, outer_indices)?;
        let list = self.as_sequence(&path.innermost)?;
        let item = self.convert(value, &list.shape.item)?;
        self.emit(Op::Store {
            from: item.reg,
            seq: list.seq,
            index,
        });
        self.write_back(&path, outer_indices)
    }

    /// Changes the list at a target in place, after widening it to hold lists of type `needed`.
    pub fn mutate_list<T>(
        &mut self,
        lvalue: &LValue,
        needed: &Type,
        mutate: impl FnOnce(&mut Self, &SequenceOperand) -> Result<T>,
    ) -> Result<T> {
        self.widen_lvalue(lvalue, needed)?;
        let path = self.load_path(lvalue.variable, &lvalue.indices)?;
        let list = self.as_sequence(&path.innermost)?;
        let result = mutate(self, &list)?;
        self.write_back(&path, &lvalue.indices)?;
        Ok(result)
    }

    /// Changes a list in a way that adds items like `item`, so that it needs room to grow.
    pub fn grow_list(
        &mut self,
        lvalue: &LValue,
        item: &Operand,
        grow: impl FnOnce(&mut Self, &SequenceOperand) -> Result<()>,
    ) -> Result<()> {
        require_unaliased(item)?;
        let needed = Type::up_to(SequenceKind::List, item.ty.clone(), self.list_bound());
        self.mutate_list(lvalue, &needed, grow)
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
        let Some((&index, outer_indices)) = lvalue.indices.split_last() else {
            let set = self.read_local(lvalue.variable).reg;
            self.emit(Op::Edit { how, set, item });
            return Ok(());
        };

        // One instruction edits a set within its list, so the set itself is not loaded.
        let path = self.load_path(lvalue.variable, outer_indices)?;
        let sets = self.as_sequence(&path.innermost)?.seq;
        self.emit(Op::EditAt {
            how,
            sets,
            index,
            item,
        });
        self.write_back(&path, outer_indices)
    }

    /// Returns the variable of a name whose value is to be changed.
    fn resolve_variable(&self, name: &str) -> Result<Local> {
        match self.resolve(name)? {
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

    /// Widens the variable of a target, so that the target holds values of `needed` too.
    fn widen_lvalue(&mut self, lvalue: &LValue, needed: &Type) -> Result<()> {
        let variable_type = self.read_local(lvalue.variable).ty;
        let wider = with_nested_item(&variable_type, lvalue.indices.len(), needed)?;
        self.inference.widen(lvalue.variable, &wider)
    }

    /// Loads the item of a variable at each of the indices in turn.
    fn load_path(&mut self, variable: Local, indices: &[Reg]) -> Result<LoadedPath> {
        let mut outer = Vec::new();
        let mut innermost = self.read_local(variable);
        for &index in indices {
            let list = self.as_sequence(&innermost)?;
            outer.push(innermost);
            innermost = self.load_item(&list, index);
        }
        Ok(LoadedPath { outer, innermost })
    }

    /// Stores the items that [`Self::load_path`] had to copy back in their lists, from the inside.
    fn write_back(&mut self, path: &LoadedPath, indices: &[Reg]) -> Result<()> {
        let mut item = &path.innermost;
        for (list, &index) in path.outer.iter().zip(indices).rev() {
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

/// Fails if a value holds a list or set that has a name, since its new owner changes in place.
fn require_unaliased(value: &Operand) -> Result<()> {
    if value.alias.is_some() {
        return Err(second_name());
    }
    Ok(())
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
