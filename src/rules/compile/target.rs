//! Targets that are named before more code runs, and changed after it.
//!
//! In `rows[0].append(f())`, Python has the row in hand before it calls `f`. The machine has only
//! the index, and finds the row afterwards. That is the same row unless `f` moves it, so while a
//! target is *open*, each change to a list around it is checked.

use super::Compiler;
use super::condition::CondJump;
use super::errors::shared_value;
use super::infer::Local;
use super::lvalue::LValue;
use super::sequence::SequenceOperand;
use crate::diagnostic::{Diagnostic, Result};
use crate::rules::op::{JumpTarget, Op, Reg};

/// What a change to a list does to the places of its items.
#[derive(Clone, Copy)]
pub enum ListChange {
    /// It adds items at the end.
    Append,
    /// It takes out the item at this index.
    Delete(Reg),
    /// It puts another item at this index.
    Replace(Reg),
    /// It may move or drop any item.
    Rearrange,
}

impl Compiler<'_> {
    /// Compiles some code, during which a target must stay where it is.
    pub fn with_open_target<T>(
        &mut self,
        target: &LValue,
        compile: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.open_targets.push(target.clone());
        let result = compile(self);
        self.open_targets.pop();
        result
    }

    /// Fails if a variable that is about to be assigned is an open target, or holds one.
    pub fn require_no_open_target(&self, variable: Local) -> Result<()> {
        let mut targets = self.open_targets.iter();
        if targets.any(|target| target.variable == variable) {
            return Err(moved_target());
        }
        Ok(())
    }

    /// Makes sure that a change to the list at the target `changed` moves no open target.
    ///
    /// Where that depends on the indices, the machine checks it.
    pub fn protect_open_targets(&mut self, changed: &LValue, change: ListChange) -> Result<()> {
        let open_indices: Vec<Reg> = self
            .open_targets
            .iter()
            .filter(|target| target.variable == changed.variable)
            .filter_map(|target| target.indices.get(changed.indices.len()).copied())
            .collect();

        for index in open_indices {
            let list = self.load_lvalue(changed)?;
            let list = self.as_sequence(&list)?;
            let stays = self.new_label();
            self.emit_jump_if_unmoved(&list, index, change, stays)?;
            self.emit_fault(moved_target());
            self.place_label(stays);
        }
        Ok(())
    }

    /// Emits a jump that is taken if `index` will mean the same item after a change as before it.
    fn emit_jump_if_unmoved(
        &mut self,
        list: &SequenceOperand,
        index: Reg,
        change: ListChange,
        stays: JumpTarget,
    ) -> Result<()> {
        let zero = self.constant_int(0);
        match change {
            ListChange::Rearrange => return Err(moved_target()),
            ListChange::Append => self.emit_test(CondJump::if_false(stays).on_less(index, zero)),
            ListChange::Replace(replaced) => {
                let target = self.emit_index_from_start(list, index);
                let replaced = self.emit_index_from_start(list, replaced);
                self.emit(CondJump::if_false(stays).on_equal(target, replaced));
            }
            ListChange::Delete(deleted) => {
                let target = self.emit_index_from_start(list, index);
                let deleted = self.emit_index_from_start(list, deleted);
                let counts_from_end = self.new_label();
                let moves = self.new_label();

                // The gap must lie beyond the target, seen from the end that its index counts from.
                self.emit_test(CondJump::if_true(counts_from_end).on_less(index, zero));
                self.emit(CondJump::if_true(stays).on_less(target, deleted));
                self.emit(Op::Jump(moves));
                self.place_label(counts_from_end);
                self.emit(CondJump::if_true(stays).on_less(deleted, target));
                self.place_label(moves);
            }
        }
        Ok(())
    }

    /// Emits the index from a list's start, for one that may count from its end.
    fn emit_index_from_start(&mut self, list: &SequenceOperand, index: Reg) -> Reg {
        let zero = self.constant_int(0);
        let length = self.length_register(list);
        let from_start = self.copy_register(index);
        let end = self.new_label();

        self.emit_test(CondJump::if_false(end).on_less(index, zero));
        self.emit(Op::Add {
            to: from_start,
            a: index,
            b: length,
        });
        self.place_label(end);
        from_start
    }
}

fn moved_target() -> Diagnostic {
    shared_value("this moves or replaces a list or set that an unfinished statement is changing")
        .hint("work out that statement's indices and values first, on lines of their own")
}
