//! The types of the rules' values, and how each lies in the machine's words.
//!
//! A sequence is its items, padded to its capacity with [`PAD`], and then its length, unless that is always
//! the same. So equal values have equal words, and comparing word by word gives Python's order.

use std::fmt;
use std::sync::Arc;

use super::bits;
use super::op::{Reg, Seq};

/// Lower than any item.
pub const PAD: i64 = i64::MIN;

/// What a number stands for. It changes only how the number is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tag {
    Plain,
    Side,
    Seat,
    Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Tuple,
    List,
    Range,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// Of a value that cannot occur, such as an item of a list that is always empty.
    Never,
    /// What a call gives that has no result.
    Nothing,
    Int(Tag),
    Bool,
    Symbol,
    Set(Tag),
    /// A tuple whose items each have a type of their own.
    Record(Arc<[Type]>),
    Seq(Arc<Sequence>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    pub kind: Kind,
    pub item: Type,
    pub cap: usize,
    /// Whether it is always full.
    pub exact: bool,
}

pub const INT: Type = Type::Int(Tag::Plain);

impl Sequence {
    pub fn at(&self, base: Reg) -> Seq {
        let small = |number: usize| number.min(u16::MAX.into()) as u16;
        Seq {
            base,
            stride: small(self.item.size()),
            cap: small(self.cap),
            exact: self.exact,
        }
    }
}

impl From<Sequence> for Type {
    fn from(sequence: Sequence) -> Self {
        Self::Seq(Arc::new(sequence))
    }
}

impl Type {
    pub fn exactly(kind: Kind, item: Self, cap: usize) -> Self {
        Sequence {
            kind,
            item,
            cap,
            exact: true,
        }
        .into()
    }

    pub fn up_to(kind: Kind, item: Self, cap: usize) -> Self {
        Sequence {
            kind,
            item,
            cap,
            exact: false,
        }
        .into()
    }

    /// In words.
    pub fn size(&self) -> usize {
        match self {
            Self::Nothing => 0,
            Self::Never | Self::Int(_) | Self::Bool | Self::Symbol => 1,
            Self::Set(_) => bits::WORDS,
            Self::Record(fields) => fields.iter().map(Self::size).fold(0, usize::saturating_add),
            Self::Seq(seq) => seq
                .item
                .size()
                .saturating_mul(seq.cap)
                .saturating_add(usize::from(!seq.exact)),
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Int(_) | Self::Bool | Self::Never)
    }

    pub fn is_scalar(&self) -> bool {
        self.is_number() || *self == Self::Symbol
    }

    pub fn tag(&self) -> Tag {
        match self {
            Self::Int(tag) | Self::Set(tag) => *tag,
            _ => Tag::Plain,
        }
    }

    fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.inner().iter().any(|part| part.any(test))
    }

    /// Whether it is, or holds, a list or a set.
    pub fn is_mutable(&self) -> bool {
        self.any(&|ty| {
            matches!(ty, Self::Set(_)) || matches!(ty, Self::Seq(seq) if seq.kind == Kind::List)
        })
    }

    pub fn is_ordered(&self) -> bool {
        let is_range = |ty: &Self| matches!(ty, Self::Seq(seq) if seq.kind == Kind::Range);
        !self.any(&|ty| matches!(ty, Self::Set(_) | Self::Symbol | Self::Nothing) || is_range(ty))
    }

    fn inner(&self) -> &[Self] {
        match self {
            Self::Record(fields) => fields,
            Self::Seq(seq) => std::slice::from_ref(&seq.item),
            _ => &[],
        }
    }

    /// How many types it is made of, counted no further than `limit`.
    pub fn parts(&self, limit: usize) -> usize {
        self.inner().iter().fold(1, |count, part| {
            if count < limit {
                count + part.parts(limit - count)
            } else {
                count
            }
        })
    }

    /// A record is a sequence too, if its fields have a type in common.
    pub fn sequence(&self) -> Option<Sequence> {
        match self {
            Self::Seq(seq) => Some(Sequence::clone(seq)),
            Self::Record(fields) => {
                let item = fields
                    .iter()
                    .try_fold(Self::Never, |item, field| item.join(field))?;
                Some(Sequence {
                    kind: Kind::Tuple,
                    item,
                    cap: fields.len(),
                    exact: true,
                })
            }
            _ => None,
        }
    }

    /// The narrowest type that holds the values of both.
    pub fn join(&self, other: &Self) -> Option<Self> {
        Some(match (self, other) {
            (a, b) if a == b => a.clone(),
            (Self::Never, any) | (any, Self::Never) => any.clone(),
            (a, b) if a.is_number() && b.is_number() => Self::Int(a.tag().max(b.tag())),
            (Self::Set(a), Self::Set(b)) => Self::Set(*a.max(b)),
            (Self::Record(a), Self::Record(b)) if a.len() == b.len() => Self::Record(
                a.iter()
                    .zip(b.iter())
                    .map(|(a, b)| a.join(b))
                    .collect::<Option<_>>()?,
            ),
            _ => {
                let (a, b) = self
                    .sequence()
                    .zip(other.sequence())
                    .filter(|(a, b)| a.kind == b.kind)?;
                let exact = a.exact && b.exact && a.cap == b.cap;
                Sequence {
                    kind: a.kind,
                    item: a.item.join(&b.item)?,
                    cap: a.cap.max(b.cap),
                    exact,
                }
                .into()
            }
        })
    }

    /// Whether the words of a value of this type are also that value in a `wider` type.
    pub fn fits(&self, wider: &Self) -> bool {
        match (self, wider) {
            (Self::Record(a), Self::Record(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.fits(b))
            }
            (Self::Record(a), Self::Seq(b)) => {
                b.exact && a.len() == b.cap && a.iter().all(|a| a.fits(&b.item))
            }
            (Self::Seq(a), Self::Seq(b)) => {
                (a.cap, a.exact) == (b.cap, b.exact) && a.item.fits(&b.item)
            }
            (Self::Set(_), Self::Set(_)) | (Self::Nothing, Self::Nothing) => true,
            (a, b) => a.is_scalar() && b.is_scalar(),
        }
    }

    /// This type, except that a sequence which has outgrown its `earlier` self gets room for `bound` and no more.
    pub fn bounded(&self, earlier: &Self, bound: usize) -> Self {
        match (self, earlier) {
            (Self::Seq(new), Self::Seq(old)) => {
                let cap = if new.cap > old.cap {
                    old.cap.max(bound)
                } else {
                    new.cap
                };
                Sequence {
                    item: new.item.bounded(&old.item, bound),
                    cap,
                    ..**new
                }
                .into()
            }
            (Self::Record(new), Self::Record(old)) => Self::Record(
                new.iter()
                    .zip(old.iter())
                    .map(|(new, old)| new.bounded(old, bound))
                    .collect(),
            ),
            _ => self.clone(),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Never => f.write_str("?"),
            Self::Nothing => f.write_str("None"),
            Self::Int(_) => f.write_str("int"),
            Self::Bool => f.write_str("bool"),
            Self::Symbol => f.write_str("str"),
            Self::Set(_) => f.write_str("set"),
            Self::Record(fields) => {
                write!(
                    f,
                    "tuple[{}]",
                    fields
                        .iter()
                        .map(Self::to_string)
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            }
            Self::Seq(seq) => match seq.kind {
                Kind::Tuple => write!(f, "tuple[{}, ...]", seq.item),
                Kind::List => write!(f, "list[{}]", seq.item),
                Kind::Range => f.write_str("range"),
            },
        }
    }
}

/// A value in the machine's words.
#[derive(Clone, Debug)]
pub struct Typed {
    pub ty: Type,
    pub at: Reg,
}
