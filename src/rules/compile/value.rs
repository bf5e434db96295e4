//! What the compiler knows of a value: its type, its place, and who else holds it.

use std::ops::Range;

use crate::rules::op::{CONSTANTS, Reg};
use crate::rules::types::{Type, Typed};

/// A value, as far as the compiler knows it.
#[derive(Clone, Debug)]
pub struct Val {
    pub ty: Type,
    pub at: Reg,
    /// Set if it is, or holds, a list or set that has a name already. A copy must never differ from Python's alias.
    pub owner: Option<Owner>,
}

#[derive(Clone, Debug)]
pub struct Owner {
    pub run: Range<usize>,
    /// Whether anything changes it in place.
    pub changes: bool,
}

impl Val {
    pub fn new(ty: Type, at: Reg) -> Self {
        Self {
            ty,
            at,
            owner: None,
        }
    }

    pub fn run(&self) -> Range<usize> {
        usize::from(self.at)..usize::from(self.at).saturating_add(self.ty.size())
    }

    pub fn is_constant(&self) -> bool {
        self.at >= CONSTANTS
    }

    pub fn typed(&self) -> Typed {
        Typed {
            ty: self.ty.clone(),
            at: self.at,
        }
    }

    /// Notes that it was made from something with an owner.
    pub fn sharing(mut self, owner: &Option<Owner>) -> Self {
        if let Some(other) = owner.clone().filter(|_| self.ty.is_mutable()) {
            let own = self.owner.unwrap_or_else(|| other.clone());
            let run = match (own.changes, other.changes) {
                (true, false) => own.run,
                (false, true) => other.run,
                _ => own.run.start.min(other.run.start)..own.run.end.max(other.run.end),
            };
            self.owner = Some(Owner {
                run,
                changes: own.changes || other.changes,
            });
        }
        self
    }
}
