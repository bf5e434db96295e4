//! What a module or a function does with its names, as far as the text alone tells.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::{Expr, ExprKind};

/// The methods that change their list or set.
const CHANGING_METHODS: [&str; 9] = [
    "add", "append", "clear", "discard", "extend", "pop", "remove", "reverse", "sort",
];

/// A function may run any number of times, so its assignment to a global counts as more than one.
const MANY_ASSIGNMENTS: usize = 2;

/// The names that a module or a function assigns or changes. This tells which can be constants.
#[derive(Default)]
pub struct NameUsage {
    /// Its own names, each with the number of statements that assign it.
    pub assigned: IndexMap<String, usize>,
    /// The names whose list or set it may change in place.
    pub changed: BTreeSet<String>,
    /// The names that it declares as `global`.
    pub globals: BTreeSet<String>,
}

impl NameUsage {
    /// Returns whether a name keeps the first value that it gets.
    pub fn is_steady(&self, name: &str) -> bool {
        self.assigned.get(name) == Some(&1) && !self.changed.contains(name)
    }

    /// Notes that a name gets a value.
    pub(super) fn note_binding(&mut self, name: &str) {
        *self.assigned.entry(name.to_owned()).or_default() += 1;
    }

    /// Notes an assignment to a name, to an item, or to several of those.
    pub(super) fn note_assignment(&mut self, target: &Expr) {
        match &target.kind {
            ExprKind::Name(name) => self.note_binding(name),
            ExprKind::Display(_, targets) => {
                for target in targets {
                    self.note_assignment(target);
                }
            }
            _ => self.note_change(target),
        }
    }

    /// Notes that a named value, or a part of one, may change in place.
    pub(super) fn note_change(&mut self, target: &Expr) {
        if let Some(name) = target.root() {
            self.changed.insert(name.to_owned());
        }
    }

    /// Notes a call of a method, which may change its receiver.
    pub(super) fn note_method_call(&mut self, receiver: &Expr, method: &str) {
        if CHANGING_METHODS.contains(&method) {
            self.note_change(receiver);
        }
    }

    /// Takes over what a function does to names that are not its own.
    pub(super) fn absorb(&mut self, function: &mut Self) {
        for name in &function.globals {
            if function.assigned.shift_remove(name).is_some() {
                *self.assigned.entry(name.clone()).or_default() += MANY_ASSIGNMENTS;
            }
        }

        for name in &function.changed {
            if !function.assigned.contains_key(name) {
                self.changed.insert(name.clone());
            }
        }
    }
}
