//! Methods, and all else that changes a list or a set in place.

use super::convert::Items;
use super::slot::Slot;
use super::{Compiler, Val, mistyped, refuse};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::op::{Edit, Op, Reg, Seq};
use crate::rules::syntax::{Call, Expr, ExprKind};
use crate::rules::types::{INT, Kind, Sequence, Type};

const OF_SETS: [&str; 5] = ["add", "remove", "discard", "clear", "copy"];
const OF_LISTS: [&str; 10] = [
    "append", "extend", "pop", "remove", "clear", "copy", "sort", "reverse", "count", "index",
];

/// `variable[a][b]`, with its indices worked out.
pub struct Path {
    frame: usize,
    slot: Slot,
    indices: Vec<Reg>,
}

fn list_of(ty: &Type) -> Result<Sequence> {
    match ty.sequence() {
        Some(of) if of.kind == Kind::List => Ok(of),
        _ => Err(refuse(
            Code::BadType,
            format!("only a list can be changed this way, not `{ty}`"),
        )
        .hint("`list(…)` makes one")),
    }
}

/// The type with `inner` in the place of what lies so many lists deep.
fn replaced(ty: &Type, depth: usize, inner: &Type) -> Result<Type> {
    let Some(depth) = depth.checked_sub(1) else {
        return Ok(inner.clone());
    };
    let of = list_of(ty)?;
    Ok(Sequence {
        item: replaced(&of.item, depth, inner)?,
        ..of
    }
    .into())
}

impl<'a> Compiler<'a> {
    pub fn path(&mut self, target: &'a Expr) -> Result<Path> {
        match &target.kind {
            ExprKind::Name(name) => self.variable(name).map(|(frame, slot)| Path {
                frame,
                slot,
                indices: Vec::new(),
            }),
            ExprKind::Index(of, index) => {
                let (mut path, index) = (self.path(of)?, self.number(index)?);
                path.indices.push(if self.known(index).is_some() {
                    index
                } else {
                    self.counter(index)
                });
                Ok(path)
            }
            _ => Err(refuse(
                Code::Unsupported,
                "only the list or set of a variable can be changed",
            )
            .hint("assign it to one first")),
        }
    }

    pub fn type_at(&self, path: &Path) -> Result<Type> {
        path.indices
            .iter()
            .try_fold(self.read(path.slot).ty, |ty, _| Ok(list_of(&ty)?.item))
    }

    /// The variable, and each item along the path.
    fn descend(&mut self, path: &Path, depth: usize) -> Result<Vec<Val>> {
        let mut values = vec![self.read(path.slot)];
        for (level, index) in path.indices[..depth].iter().enumerate() {
            let items = self.items(&values[level])?;
            values.push(self.load(&items, *index));
        }
        Ok(values)
    }

    /// Puts back the items that `descend` had to copy.
    fn ascend(&mut self, path: &Path, values: &[Val]) -> Result<()> {
        for (pair, index) in values.windows(2).zip(&path.indices).rev() {
            let seq = self.items(&pair[0])?.seq;
            if !pair[0].run().contains(&pair[1].at.into()) {
                self.emit(Op::Store {
                    from: pair[1].at,
                    seq,
                    index: *index,
                });
            }
        }
        Ok(())
    }

    pub fn fetch(&mut self, path: &Path) -> Result<Val> {
        Ok(self
            .descend(path, path.indices.len())?
            .swap_remove(path.indices.len()))
    }

    fn widen_at(&mut self, path: &Path, ty: &Type) -> Result<()> {
        let whole = replaced(&self.read(path.slot).ty, path.indices.len(), ty)?;
        self.widen(path.slot, &whole)
    }

    pub fn replace(&mut self, path: &Path, value: &Val) -> Result<()> {
        self.share(path.frame, value, true, false)?;
        let Some((index, outer)) = path.indices.split_last() else {
            return self.store(path.slot, value);
        };
        self.widen_at(path, &value.ty)?;
        let values = self.descend(path, outer.len())?;
        let list = self.items(&values[outer.len()])?;
        let value = self.convert(value, &list.of.item)?;
        self.emit(Op::Store {
            from: value.at,
            seq: list.seq,
            index: *index,
        });
        self.ascend(path, &values)
    }

    /// Changes what a path leads to, which must be able to hold a type.
    fn change(
        &mut self,
        path: &Path,
        ty: &Type,
        how: impl FnOnce(&mut Self, &Val) -> Result<Val>,
    ) -> Result<Val> {
        self.widen_at(path, ty)?;
        let values = self.descend(path, path.indices.len())?;
        let result = how(self, &values[path.indices.len()])?;
        self.ascend(path, &values)?;
        Ok(result)
    }

    /// The same for a list whose length changes, and which may get a new item.
    fn resize(
        &mut self,
        path: &Path,
        item: Option<&Val>,
        how: impl FnOnce(&mut Self, &Items) -> Result<Val>,
    ) -> Result<Val> {
        item.iter()
            .try_for_each(|item| self.share(path.frame, item, true, false))?;
        let (item, cap) = item.map_or((Type::Never, 0), |item| (item.ty.clone(), self.bound()));
        self.change(path, &Type::up_to(Kind::List, item, cap), |c, list| {
            let list = c.items(list)?;
            how(c, &list)
        })
    }

    pub fn extend_list(&mut self, path: &Path, more: &'a Expr) -> Result<()> {
        let more = self.collect(more, Kind::List)?;
        let more = self.items(&more)?;
        let sample = Val::new(more.of.item.clone(), more.value.at).sharing(&more.value.owner);
        self.resize(path, Some(&sample), |c, list| {
            c.extend(list, &more).map(|()| c.nothing())
        })
        .map(drop)
    }

    pub fn method(&mut self, receiver: &'a Expr, call: &'a Call) -> Result<Val> {
        match call.name.as_str() {
            "copy" => {
                let ([], value) = (self.required(call, [])?, self.expr(receiver)?);
                let kind = if let Type::Set(_) = value.ty {
                    None
                } else {
                    Some(list_of(&value.ty)?.kind)
                };
                self.fresh(&value, kind)
            }
            "count" | "index" => {
                let [item] = self.required(call, ["item"])?;
                let [of, item] = self.values([receiver, item])?;
                let (seq, item) = self.comparable(&of, &item)?;
                if call.name == "count" {
                    Ok(self.compute(INT, |to| Op::Count { to, seq, item }))
                } else {
                    Ok(self.find(seq, item))
                }
            }
            name if OF_SETS.contains(&name) || OF_LISTS.contains(&name) => {
                let path = self.path(receiver)?;
                match self.type_at(&path)? {
                    ty @ Type::Set(_) => self.set_method(&path, ty, call),
                    ty => self.list_method(&path, list_of(&ty)?, call),
                }
            }
            name => Err(Diagnostic::unknown(
                Code::UnknownName,
                "method",
                name,
                OF_LISTS.iter().chain(&["add", "discard"]),
            )
            .hint("sets have operators: `a | b`, `a & b`, `a - b`, `a <= b`, `a |= b`")),
        }
    }

    fn find(&mut self, seq: Seq, item: Reg) -> Val {
        let (index, found, zero) = (
            self.compute(INT, |to| Op::Find { to, seq, item }),
            self.label(),
            self.int(0),
        );
        self.emit(Op::IfLess {
            a: index.at,
            b: zero,
            is: false,
            go: found,
        });
        self.fail(refuse(Code::OutOfRange, "the item is not there").hint("test with `in` first"));
        self.place(found);
        index
    }

    fn set_method(&mut self, path: &Path, ty: Type, call: &'a Call) -> Result<Val> {
        if call.name == "clear" {
            let ([], empty) = (
                self.required(call, [])?,
                self.set(ty.tag(), Default::default()),
            );
            return self.replace(path, &empty).map(|()| self.nothing());
        }
        if !OF_SETS.contains(&call.name.as_str()) {
            return Err(Diagnostic::unknown(
                Code::UnknownName,
                "method of a set",
                &call.name,
                OF_SETS,
            ));
        }
        let [item] = self.required(call, ["item"])?;
        let value = self.expr(item)?;
        let how = match call.name.as_str() {
            "add" => Edit::Add,
            "remove" => Edit::Remove,
            _ => Edit::Discard,
        };
        let (item, depth) = (
            self.as_number(&value)?,
            path.indices.len().saturating_sub(1),
        );
        self.widen_at(
            path,
            &if how == Edit::Add {
                Type::Set(value.ty.tag())
            } else {
                ty
            },
        )?;
        let values = self.descend(path, depth)?;
        let op = match path.indices.last() {
            Some(&index) => Op::EditAt {
                how,
                sets: self.items(&values[depth])?.seq,
                index,
                item,
            },
            None => Op::Edit {
                how,
                set: values[0].at,
                item,
            },
        };
        self.emit(op);
        self.ascend(path, &values).map(|()| self.nothing())
    }

    fn list_method(&mut self, path: &Path, of: Sequence, call: &'a Call) -> Result<Val> {
        let done = |c: &mut Self, op| {
            c.emit(op);
            Ok(c.nothing())
        };
        match call.name.as_str() {
            "append" => {
                let [item] = self.required(call, ["item"])?;
                let item = self.expr(item)?;
                if item.ty == Type::Nothing {
                    return Err(mistyped(&item, "a value"));
                }
                self.resize(path, Some(&item), |c, list| {
                    c.push(list, &item).map(|()| c.nothing())
                })
            }
            "extend" => {
                let [more] = self.required(call, ["items"])?;
                self.extend_list(path, more).map(|()| self.nothing())
            }
            "pop" => {
                let [index] = self.arguments(call, ["index"], 1)?;
                let index = self.number_or(index, -1)?;
                self.resize(path, None, |c, list| {
                    let item = c.load(list, index);
                    c.emit(Op::Delete {
                        list: list.seq,
                        index,
                    });
                    Ok(item)
                })
            }
            "remove" => {
                let [item] = self.required(call, ["item"])?;
                let item = self.expr(item)?;
                self.resize(path, None, |c, list| {
                    let (seq, item) = c.comparable(&list.value, &item)?;
                    let index = c.find(seq, item).at;
                    done(
                        c,
                        Op::Delete {
                            list: list.seq,
                            index,
                        },
                    )
                })
            }
            "clear" => self.required(call, []).and_then(|[]| {
                self.resize(path, None, |c, it| done(c, Op::Clear { list: it.seq }))
            }),
            "reverse" => self.required(call, []).and_then(|[]| {
                self.change(path, &of.into(), |c, list| {
                    let seq = c.items(list)?.seq;
                    done(c, Op::Reverse { seq })
                })
            }),
            "sort" => {
                let [key, reverse] = self.arguments(call, ["key", "reverse"], 0)?;
                let list = self.fetch(path)?;
                let sorted = self.sorted(&list, key, reverse)?;
                self.replace(path, &sorted).map(|()| self.nothing())
            }
            name => Err(Diagnostic::unknown(
                Code::UnknownName,
                "method of a list",
                name,
                OF_LISTS,
            )),
        }
    }
}
