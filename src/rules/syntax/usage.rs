//! What a module or a function does with its names, as far as the text alone tells.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::Expr;
use super::ExprKind;

/// The methods that change their list or set.
const CHANGING: [&str; 9] = [
    "add", "append", "clear", "discard", "extend", "pop", "remove", "reverse", "sort",
];

#[derive(Default)]
pub struct Usage {
    /// Its own names, each with the number of statements that assign it.
    pub assigned: IndexMap<String, usize>,
    /// The names whose list or set it may change in place.
    pub changed: BTreeSet<String>,
    pub globals: BTreeSet<String>,
}

impl Usage {
    /// Whether the name keeps the first value that it gets.
    pub fn is_steady(&self, name: &str) -> bool {
        self.assigned.get(name) == Some(&1) && !self.changed.contains(name)
    }

    pub(super) fn bind(&mut self, name: &str) {
        *self.assigned.entry(name.to_owned()).or_default() += 1;
    }

    pub(super) fn assign(&mut self, target: &Expr) {
        match &target.kind {
            ExprKind::Name(name) => self.bind(name),
            ExprKind::Display(_, targets) => targets.iter().for_each(|target| self.assign(target)),
            _ => self.change(target),
        }
    }

    pub(super) fn change(&mut self, target: &Expr) {
        self.changed.extend(target.root().map(str::to_owned));
    }

    pub(super) fn call(&mut self, receiver: &Expr, method: &str) {
        if CHANGING.contains(&method) {
            self.change(receiver);
        }
    }

    /// Takes over what a function does to names that are not its own.
    pub(super) fn absorb(&mut self, function: &mut Self) {
        for name in &function.globals {
            if function.assigned.shift_remove(name).is_some() {
                // A function may run any number of times.
                *self.assigned.entry(name.clone()).or_default() += 2;
            }
        }
        self.changed.extend(
            function
                .changed
                .iter()
                .filter(|name| !function.assigned.contains_key(*name))
                .cloned(),
        );
    }
}
