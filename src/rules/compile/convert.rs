//! Moves values into wider types, and builds and takes apart tuples and lists.

use super::{Compiler, Val, mistyped, refuse};
use crate::diagnostic::{Code, Result};
use crate::rules::machine::fault;
use crate::rules::op::{Op, Reg, Seq};
use crate::rules::types::{INT, Kind, Sequence, Type};

/// A tuple, list or range whose items all have one type.
#[derive(Clone)]
pub struct Items {
    pub value: Val,
    pub of: Sequence,
    pub seq: Seq,
}

impl Items {
    fn new(value: Val, of: Sequence) -> Self {
        Self {
            seq: of.at(value.at),
            value: Val {
                ty: of.clone().into(),
                ..value
            },
            of,
        }
    }

    /// The same items, once it is known how many they are.
    pub fn exactly(self, count: Option<usize>) -> Val {
        match count.filter(|count| *count <= self.of.cap) {
            Some(count) => Val {
                ty: Type::exactly(self.of.kind, self.of.item, count),
                ..self.value
            },
            None => self.value,
        }
    }

    pub fn count(&self) -> Option<usize> {
        self.of.exact.then_some(self.of.cap)
    }
}

/// The items of a tuple or list whose length is always the same.
pub fn fields(value: &Val) -> Option<Vec<Val>> {
    let types = match &value.ty {
        Type::Record(fields) => fields.to_vec(),
        Type::Seq(seq) if seq.exact && seq.cap <= Reg::MAX.into() => {
            vec![seq.item.clone(); seq.cap]
        }
        _ => return None,
    };
    let field = |at: &mut Reg, ty: Type| {
        let start = std::mem::replace(at, at.wrapping_add(ty.size() as Reg));
        Some(Val::new(ty, start).sharing(&value.owner))
    };
    Some(types.into_iter().scan(value.at, field).collect())
}

impl Compiler<'_> {
    pub fn copy(&mut self, value: &Val) -> Val {
        let copy = self.temporary(value.ty.clone());
        self.move_words(&copy, value.at);
        copy.sharing(&value.owner)
    }

    fn move_words(&mut self, to: &Val, from: Reg) {
        if to.ty.size() > 0 {
            self.emit(Op::copy(to.at, from, to.ty.size()));
        }
    }

    /// The value as one of a wider type.
    pub fn convert(&mut self, value: &Val, ty: &Type) -> Result<Val> {
        if value.ty.fits(ty) {
            return Ok(Val {
                ty: ty.clone(),
                ..value.clone()
            });
        }
        self.settled(|c| {
            let wider = c.temporary(ty.clone());
            c.convert_into(&wider, value)?;
            Ok(wider.sharing(&value.owner))
        })
    }

    pub fn convert_into(&mut self, to: &Val, from: &Val) -> Result<()> {
        if from.ty == Type::Never || to.ty == Type::Never {
            return Ok(());
        }
        if from.ty.fits(&to.ty) {
            self.move_words(to, from.at);
            return Ok(());
        }
        if let Some((places, parts)) = fields(to)
            .zip(fields(from))
            .filter(|(a, b)| a.len() == b.len())
        {
            return places
                .iter()
                .zip(&parts)
                .try_for_each(|(place, part)| self.convert_into(place, part));
        }
        let Some(of) = to.ty.sequence().filter(|of| !of.exact) else {
            return Err(mistyped(from, &format!("`{}`", to.ty)));
        };
        let (list, from) = (Items::new(to.clone(), of), self.items(from)?);
        self.emit(Op::Clear { list: list.seq });
        self.extend(&list, &from)
    }

    pub fn extend(&mut self, list: &Items, more: &Items) -> Result<()> {
        if more.of.cap == 0 {
            return Ok(());
        }
        if more.count().is_some_and(|count| count > list.of.cap) {
            self.fail(fault::full(list.seq.cap));
        } else if more.of.item.fits(&list.of.item) {
            self.emit(Op::Extend {
                list: list.seq.base,
                cap: list.seq.cap,
                from: more.seq,
            });
        } else {
            self.each_item(more, &mut |c, item| c.push(list, &item))?;
        }
        Ok(())
    }

    pub fn push(&mut self, list: &Items, item: &Val) -> Result<()> {
        let item = self.convert(item, &list.of.item)?;
        self.emit(Op::Push {
            list: list.seq,
            item: item.at,
        });
        Ok(())
    }

    pub fn items(&mut self, value: &Val) -> Result<Items> {
        let of = match (&value.ty, value.ty.sequence()) {
            (_, Some(of)) => of,
            (Type::Never, _) => Sequence {
                kind: Kind::List,
                item: Type::Never,
                cap: 0,
                exact: true,
            },
            (Type::Record(_), _) => return Err(mistyped(value, "items of one type")),
            (Type::Set(_), _) => {
                return Err(
                    mistyped(value, "a tuple or a list").hint("`sorted(…)` makes a list of a set")
                );
            }
            _ => return Err(mistyped(value, "a tuple or a list")),
        };
        Ok(Items::new(self.convert(value, &of.clone().into())?, of))
    }

    pub fn length(&mut self, items: &Items) -> Reg {
        items
            .count()
            .map_or(items.seq.end(), |count| self.int(count as i64))
    }

    /// Room for items, which the caller must fill.
    pub fn room(&mut self, of: Sequence) -> Items {
        Items::new(self.temporary(of.clone().into()), of)
    }

    pub fn empty(&mut self, kind: Kind, item: Type, cap: usize) -> Items {
        let list = self.room(Sequence {
            kind,
            item,
            cap,
            exact: false,
        });
        self.emit(Op::Clear { list: list.seq });
        list
    }

    /// A new tuple or list with the same items. Lists and sets among them are still shared.
    pub fn duplicate(&mut self, items: &Items, kind: Kind) -> Items {
        let owner = items
            .value
            .owner
            .clone()
            .filter(|_| items.of.item.is_mutable());
        Items::new(
            Val {
                owner,
                ..self.copy(&items.value)
            },
            Sequence {
                kind,
                ..items.of.clone()
            },
        )
    }

    /// A tuple or list of the given values.
    pub fn assemble(&mut self, ty: Type, parts: &[Val]) -> Result<Val> {
        let mut whole = self.temporary(ty);
        for (place, part) in fields(&whole).into_iter().flatten().zip(parts) {
            self.convert_into(&place, part)?;
            whole = whole.sharing(&part.owner);
        }
        Ok(whole)
    }

    pub fn record(&mut self, parts: &[Val]) -> Result<Val> {
        if let Some(part) = parts.iter().find(|part| part.ty == Type::Nothing) {
            return Err(mistyped(part, "a value"));
        }
        self.assemble(
            Type::Record(parts.iter().map(|part| part.ty.clone()).collect()),
            parts,
        )
    }

    /// The parts of `a, b = value`.
    pub fn unpack(&mut self, value: &Val, count: usize) -> Result<Vec<Val>> {
        if value.ty == Type::Never {
            return Ok(vec![value.clone(); count]);
        }
        let mismatch = || {
            refuse(
                Code::OutOfRange,
                format!("this needs exactly {count} items"),
            )
        };
        if let Some(parts) = fields(value) {
            return if parts.len() == count {
                Ok(parts)
            } else {
                Err(mismatch().hint(format!("there are {}", parts.len())))
            };
        }
        let items = self.items(value)?;
        let (length, wanted) = (self.length(&items), self.int(count as i64));
        self.check(length, count as i64, wanted, mismatch());
        fields(&items.exactly(Some(count))).ok_or_else(mismatch)
    }

    pub fn load(&mut self, items: &Items, index: Reg) -> Val {
        let place = self
            .known(index)
            .zip(items.count())
            .and_then(|(index, count)| position(index, count));
        let item = match place {
            Some(place) => Val::new(
                items.of.item.clone(),
                items
                    .seq
                    .base
                    .wrapping_add((place * items.of.item.size()) as Reg),
            ),
            None => self.compute(items.of.item.clone(), |to| Op::Load {
                to,
                seq: items.seq,
                index,
            }),
        };
        item.sharing(&items.value.owner)
    }

    /// `of[index]`.
    pub fn index(&mut self, of: &Val, index: &Val) -> Result<Val> {
        let index = self.as_number(index)?;
        if let (Type::Record(fields), Some(number)) = (&of.ty, self.known(index))
            && let Some(place) = position(number, fields.len())
        {
            return Ok(self.unpack(of, fields.len())?.swap_remove(place));
        }
        let items = self.items(of)?;
        Ok(self.load(&items, index))
    }

    /// One of some constants, by a number that counts from 0.
    pub fn look_up(&mut self, entries: &[Val], index: Reg, what: &str) -> Result<Val> {
        if let Some(entry) = self
            .known(index)
            .and_then(|index| entries.get(usize::try_from(index).ok()?))
        {
            return Ok(entry.clone());
        }
        self.check_index(index, entries.len(), what);
        let table = self.table(entries)?;
        let table = self.items(&table)?;
        Ok(self.load(&table, index))
    }

    /// A tuple of constants of one type, which may be larger than the state.
    pub fn table(&mut self, entries: &[Val]) -> Result<Val> {
        let item = entries
            .iter()
            .fold(Type::Never, |all, entry| all.join(&entry.ty).unwrap_or(all));
        let mut words = Vec::new();
        for entry in entries {
            let entry = self.convert(entry, &item)?;
            words.extend_from_slice(self.core.memory.0.get(entry.run()).unwrap_or_default());
        }
        Ok(self.constant(Type::exactly(Kind::Tuple, item, entries.len()), &words))
    }

    pub fn as_number(&self, value: &Val) -> Result<Reg> {
        if value.ty.is_number() {
            Ok(value.at)
        } else {
            Err(mistyped(value, "a number"))
        }
    }

    pub fn as_set(&mut self, value: &Val) -> Result<Reg> {
        match value.ty {
            Type::Set(_) => Ok(value.at),
            _ => Err(mistyped(value, "a set").hint("`set(…)` makes one")),
        }
    }

    /// The number of items of a set, a tuple or a list.
    pub fn size(&mut self, value: &Val) -> Result<Val> {
        let at = match &value.ty {
            Type::Set(_) => return Ok(self.compute(INT, |to| Op::Size { to, set: value.at })),
            Type::Record(fields) => self.int(fields.len() as i64),
            _ => {
                let items = self.items(value)?;
                self.length(&items)
            }
        };
        Ok(Val::new(INT, at))
    }
}

/// Where an index, which may count from the end, points among so many items.
pub fn position(index: i64, count: usize) -> Option<usize> {
    usize::try_from(if index < 0 {
        index + count as i64
    } else {
        index
    })
    .ok()
    .filter(|place| *place < count)
}
