//! Places whose type is learned from all that is stored in them.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::emit::too_large;
use super::{Compiler, USUAL_BOUND, Val, refuse};
use crate::diagnostic::{Code, Result, Span};
use crate::rules::op::{CONSTANTS, Reg};
use crate::rules::operands::{Role, overlap};
use crate::rules::syntax::Expr;
use crate::rules::types::{Sequence, Type};

/// A list that grows on so many attempts, as in `a = a + [x]`, would grow for ever.
const GROWTH: usize = 3;

/// Names a place from pass to pass: the calls that led to it, where it stands, and which of those that stand there.
type Key = (usize, Span, usize);

#[derive(Default)]
pub struct Learned {
    /// Rises with everything that is learned.
    pub count: usize,
    attempt: usize,
    keys: FxHashMap<Key, usize>,
    places: Vec<Place>,
    /// The values that must be copied, since their variable changes before they are used.
    copied: FxHashSet<usize>,
}

struct Place {
    ty: Type,
    is_variable: bool,
    /// The bound that the code declares.
    bound: Option<usize>,
    /// How many attempts it grew on, and the last of them.
    grown: (usize, usize),
}

#[derive(Clone, Copy)]
pub struct Slot {
    id: usize,
    at: Reg,
}

impl Learned {
    pub fn start_over(&mut self) -> usize {
        self.attempt += 1;
        self.count
    }

    pub fn read(&self, slot: Slot) -> Val {
        Val::new(self.places[slot.id].ty.clone(), slot.at)
    }
}

/// A value that is needed after more code has run.
pub struct Held {
    pub value: Val,
    id: usize,
    since: usize,
    is_variable: bool,
}

impl<'a> Compiler<'a> {
    /// A number for a place in the code, with all calls written out.
    pub fn id(&mut self, span: &Span, which: usize) -> usize {
        let learned = &mut self.learned;
        let key = (
            self.frames.last().map_or(usize::MAX, |frame| frame.path),
            span.clone(),
            which,
        );
        *learned.keys.entry(key).or_insert_with(|| {
            let is_variable = which >= Purpose::Variable(0).number();
            learned.places.push(Place {
                ty: Type::Never,
                is_variable,
                bound: None,
                grown: (0, 0),
            });
            learned.places.len() - 1
        })
    }

    /// `purpose` tells apart the slots of one expression.
    pub fn slot(&mut self, span: &Span, purpose: Purpose) -> Slot {
        let id = self.id(span, purpose.number());
        Slot {
            id,
            at: self.temporary(self.learned.places[id].ty.clone()).at,
        }
    }

    pub fn read(&self, slot: Slot) -> Val {
        self.learned.read(slot)
    }

    pub fn declare(&mut self, slot: Slot, bound: usize) {
        let place = &mut self.learned.places[slot.id];
        if place.bound < Some(bound) {
            place.bound = Some(bound);
            self.learned.count += 1;
        }
    }

    /// Lets a slot hold the values of a type too.
    pub fn widen(&mut self, slot: Slot, ty: &Type) -> Result<()> {
        let (attempt, place) = (self.learned.attempt, &mut self.learned.places[slot.id]);
        let mut wider = place.ty.join(ty).ok_or_else(|| {
            refuse(Code::BadType, format!("this puts `{ty}` where `{}` stands otherwise", place.ty))
                .hint("a variable keeps one type: use another name, or convert with `list(…)`, `tuple(…)` or `set(…)`")
        })?;
        if place.is_variable && place.grown.0 >= GROWTH {
            wider = wider.bounded(&place.ty, USUAL_BOUND);
        }
        if let (Some(cap), Some(seq)) = (place.bound, wider.sequence()) {
            wider = Sequence {
                cap,
                exact: false,
                ..seq
            }
            .into();
        }
        if wider.size() >= CONSTANTS.into() {
            return Err(too_large());
        }
        if wider != place.ty {
            let is_growth = wider.size() > place.ty.size()
                && place.grown.1 != attempt
                && place.ty != Type::Never;
            place.grown = if is_growth {
                (place.grown.0 + 1, attempt)
            } else {
                place.grown
            };
            place.ty = wider;
            self.learned.count += 1;
        }
        Ok(())
    }

    pub fn store(&mut self, slot: Slot, value: &Val) -> Result<()> {
        self.widen(slot, &value.ty)?;
        self.convert_into(&self.read(slot), value)
    }

    pub fn hold(&mut self, expr: &'a Expr) -> Result<Held> {
        let (id, base) = (self.id(&expr.span, Purpose::Held.number()), self.next);
        let mut value = self.expr(expr)?;
        let mut is_variable = usize::from(value.at) < base;
        if is_variable && self.learned.copied.contains(&id) {
            (value, is_variable) = (self.copy(&value), false);
        }
        Ok(Held {
            value,
            id,
            since: self.code.len(),
            is_variable,
        })
    }

    fn is_written(&self, since: usize, run: &Range<usize>) -> bool {
        let overlaps = |role, other: Range<usize>| role != Role::Read && overlap(&other, run);
        self.code[since..]
            .iter()
            .any(|(op, _)| op.touches(overlaps))
    }

    /// Makes sure that a value is still what Python would see.
    pub fn release(&mut self, held: Held) -> Result<Val> {
        if held
            .value
            .owner
            .as_ref()
            .is_some_and(|owner| owner.changes && self.is_written(held.since, &owner.run))
        {
            return Err(refuse(
                Code::SharedValue,
                "a list or set is changed while it is in use here",
            )
            .hint("use a copy: `list(…)` or `set(…)`"));
        }
        if held.is_variable
            && self.is_written(held.since, &held.value.run())
            && self.learned.copied.insert(held.id)
        {
            self.learned.count += 1;
        }
        Ok(held.value)
    }

    /// Values that are needed together, worked out in order.
    pub fn operands(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) -> Result<Vec<Val>> {
        let held = exprs
            .into_iter()
            .map(|expr| self.hold(expr))
            .collect::<Result<Vec<_>>>()?;
        held.into_iter().map(|held| self.release(held)).collect()
    }

    pub fn values<const N: usize>(&mut self, exprs: [&'a Expr; N]) -> Result<[Val; N]> {
        let values = self.operands(exprs)?;
        Ok(std::array::from_fn(|index| values[index].clone()))
    }
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Held,
    Call,
    Result,
    Items,
    Key,
    Best,
    Variable(usize),
}

impl Purpose {
    pub fn number(self) -> usize {
        match self {
            Self::Held => 0,
            Self::Call => 1,
            Self::Result => 2,
            Self::Items => 3,
            Self::Key => 4,
            Self::Best => 5,
            Self::Variable(index) => 6 + index,
        }
    }
}
