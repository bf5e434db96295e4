//! What the compiler knows of a value: its type, its registers, and what it is an alias of.

use std::ops::Range;

use crate::rules::op::{CONSTANTS, Reg};
use crate::rules::types::{INT, Type, TypedReg};

/// A value that lies in consecutive registers when the program runs.
#[derive(Clone, Debug)]
pub struct Operand {
    /// Its type, which also tells how many registers it takes. `Never` also stands for a type that
    /// is not inferred yet.
    pub ty: Type,
    /// The first of its registers.
    pub reg: Reg,
    /// This is set if the value is, or holds, a list or set that has a name already.
    pub alias: Option<Alias>,
}

/// The named lists and sets that an operand would share in Python.
///
/// The machine copies a list where Python makes a second reference to it. The two differ only if
/// the list is then changed in place, so the compiler tracks aliases and refuses such code.
#[derive(Clone, Debug)]
pub struct Alias {
    /// The registers of the variables that own them.
    pub registers: Range<usize>,
    /// Whether any code changes them in place.
    pub is_mutated: bool,
}

impl Alias {
    /// Returns one alias that stands for both. If only one is mutated, only that one matters.
    fn merge(&self, other: &Self) -> Self {
        match (self.is_mutated, other.is_mutated) {
            (true, false) => self.clone(),
            (false, true) => other.clone(),
            _ => {
                let start = self.registers.start.min(other.registers.start);
                let end = self.registers.end.max(other.registers.end);
                Self {
                    registers: start..end,
                    is_mutated: self.is_mutated,
                }
            }
        }
    }
}

impl Operand {
    /// Makes an operand that is no alias.
    pub fn new(ty: Type, reg: Reg) -> Self {
        Self {
            ty,
            reg,
            alias: None,
        }
    }

    /// Makes an operand of the plain number in a register.
    pub fn number(reg: Reg) -> Self {
        Self::new(INT, reg)
    }

    /// Makes the result of a call that gives no value. It counts as a constant of no words.
    pub fn nothing() -> Self {
        Self::new(Type::Nothing, CONSTANTS)
    }

    /// Returns all the registers that it takes.
    pub fn registers(&self) -> Range<usize> {
        let start = usize::from(self.reg);
        start..start.saturating_add(self.ty.size())
    }

    /// Returns whether it lies in the constant pool, so that the compiler can read its value.
    pub fn is_constant(&self) -> bool {
        self.reg >= CONSTANTS
    }

    /// Returns whether it is a set.
    pub fn is_set(&self) -> bool {
        matches!(self.ty, Type::Set(_))
    }

    /// Returns whether it is a tuple, a list or a range.
    pub fn is_sequence(&self) -> bool {
        matches!(self.ty, Type::Record(_) | Type::Seq(_))
    }

    /// Returns its type and register, which is all that the machine needs to read it.
    pub fn typed(&self) -> TypedReg {
        TypedReg {
            ty: self.ty.clone(),
            at: self.reg,
        }
    }

    /// Returns the same registers, read as another type.
    pub fn with_type(self, ty: Type) -> Self {
        Self { ty, ..self }
    }

    /// Returns an operand for each item, if it is a tuple or list whose length is always the same.
    pub fn fixed_items(&self) -> Option<Vec<Self>> {
        let types = match &self.ty {
            Type::Record(fields) => fields.to_vec(),
            Type::Seq(sequence) if sequence.exact && sequence.cap <= Reg::MAX.into() => {
                vec![sequence.item.clone(); sequence.cap]
            }
            _ => return None,
        };

        // The registers can overflow only for a value that was already reported as too large.
        let mut items = Vec::with_capacity(types.len());
        let mut reg = self.reg;
        for ty in types {
            let size = ty.size() as Reg;
            items.push(Self::new(ty, reg).derived_from(self));
            reg = reg.wrapping_add(size);
        }
        Some(items)
    }

    /// Adds to what it is an alias of. A value that holds no list or set is never an alias.
    pub fn with_aliases<'b>(mut self, aliases: impl IntoIterator<Item = &'b Alias>) -> Self {
        for alias in aliases {
            if !self.ty.is_mutable() {
                break;
            }
            self.alias = Some(match &self.alias {
                Some(own) => own.merge(alias),
                None => alias.clone(),
            });
        }
        self
    }

    /// Makes it an alias of all that `source` is an alias of.
    pub fn derived_from(self, source: &Self) -> Self {
        self.with_aliases(&source.alias)
    }

    /// Returns it as a value that shares nothing.
    pub fn without_alias(self) -> Self {
        Self::new(self.ty, self.reg)
    }
}
