//! What the compiler knows of a value: its type, its registers, and what it is an alias of.

use std::ops::Range;

use super::alias::Alias;
use crate::rules::op::{CONSTANTS, Reg};
use crate::rules::types::{INT, Type, TypedReg};

/// A value that lies in consecutive registers when the program runs.
#[derive(Clone)]
pub struct Operand {
    /// Its type, which also tells how many registers it takes. `Never` also stands for a type that
    /// is not inferred yet.
    pub ty: Type,
    /// The first of its registers.
    pub reg: Reg,
    /// The lists and sets that it shares with others.
    pub aliases: Vec<Alias>,
}

impl Operand {
    /// Makes an operand that is no alias.
    pub fn new(ty: Type, reg: Reg) -> Self {
        Self {
            ty,
            reg,
            aliases: Vec::new(),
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
        for (index, ty) in types.into_iter().enumerate() {
            let size = ty.size() as Reg;
            items.push(Self::new(ty, reg).with_aliases(self.aliases_at(index)));
            reg = reg.wrapping_add(size);
        }
        Some(items)
    }
}
