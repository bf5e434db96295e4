//! All that ranks items: `min`, `max`, `sorted`, and the best of some options.

use super::iterate::Body;
use super::slot::{Purpose, Slot};
use super::{Compiler, Val, refuse};
use crate::diagnostic::{Code, Result};
use crate::rules::bits::Bits;
use crate::rules::machine::fault;
use crate::rules::op::{Edit, Op, Target};
use crate::rules::syntax::{Call, Comparison, Expr};
use crate::rules::types::{INT, Kind, Tag, Type};

impl<'a> Compiler<'a> {
    pub fn extreme(&mut self, call: &'a Call) -> Result<Val> {
        let (highest, placed) = (
            call.name == "max",
            call.args
                .iter()
                .filter(|(keyword, _)| keyword.is_none())
                .count(),
        );
        let keyword = |name| {
            call.args
                .iter()
                .find(|(keyword, _)| keyword.as_deref() == Some(name))
                .map(|(_, arg)| arg)
        };
        let (key, default) = (keyword("key"), keyword("default").filter(|_| placed == 1));
        if placed == 0 || placed + key.iter().chain(&default).count() != call.args.len() {
            let name = &call.name;
            return Err(refuse(
                Code::BadCall,
                format!("write `{name}(a, b)` or `{name}(items, key=…, default=…)`"),
            ));
        }
        let first = &call.args[0].1;
        if placed == 1 && self.is_lazy(first) {
            return self.best(highest, key, default, |c, body| c.each(first, body));
        }
        let values = self.operands(call.args[..placed].iter().map(|(_, arg)| arg))?;
        if let (
            [
                Val {
                    ty: Type::Set(tag),
                    at: set,
                    ..
                },
            ],
            None,
        ) = (&values[..], key.or(default))
        {
            let (set, index) = (*set, self.int(0));
            return Ok(self.compute(Type::Int(*tag), |to| {
                if highest {
                    Op::Highest { to, set }
                } else {
                    Op::Nth { to, set, index }
                }
            }));
        }
        if placed > 1 && key.is_none() && values.iter().all(|value| value.ty.is_number()) {
            let pick = |best: Val, next: &Val| {
                let (ty, a, b) = (best.ty.join(&next.ty).unwrap_or(INT), best.at, next.at);
                self.compute(ty, |to| {
                    if highest {
                        Op::Max { to, a, b }
                    } else {
                        Op::Min { to, a, b }
                    }
                })
            };
            return Ok(values[1..].iter().fold(values[0].clone(), pick));
        }
        let items = if placed == 1 {
            values[0].clone()
        } else {
            self.record(&values)?
        };
        self.best(highest, key, default, |c, body| c.each_of(&items, body))
    }

    /// The first of the highest or lowest items.
    fn best<T>(
        &mut self,
        highest: bool,
        key: Option<&'a Expr>,
        default: Option<&'a Expr>,
        each: impl FnOnce(&mut Self, Body<'_, 'a>) -> Result<T>,
    ) -> Result<Val> {
        let (best, mut owners) = (self.slot(&self.span.clone(), Purpose::Best), Vec::new());
        match default.map(|default| self.expr(default)).transpose()? {
            Some(default) => self
                .store(best, &default)
                .map(|()| owners.push(default.owner))?,
            None => self.wipe(&self.read(best)),
        }
        let record = self.record_holder();
        each(self, &mut |c, item| {
            let (rank, skip) = (
                key.map_or(Ok(item.clone()), |key| c.apply(key, &item))?,
                c.label(),
            );
            c.challenge(&record, &rank, highest, skip, skip)?;
            c.store(best, &item)?;
            owners.push(item.owner);
            c.place(skip);
            Ok(())
        })?;
        if default.is_none() {
            let found = self.label();
            self.jump_on(&record.is_set, true, found)?;
            self.fail(fault::empty());
            self.place(found);
        }
        Ok(owners.iter().fold(self.read(best), Val::sharing))
    }

    /// Fills a list or a set with the items that have the best rank.
    pub fn keep_best<T>(
        &mut self,
        best: &Val,
        highest: bool,
        each: impl FnOnce(&mut Self, Body<'_, 'a>) -> Result<T>,
        mut rank: impl FnMut(&mut Self, &Val) -> Result<Val>,
    ) -> Result<()> {
        let list = best.ty.sequence().map(|_| self.items(best)).transpose()?;
        let none = self.set(Tag::Plain, Bits::default()).at;
        let clear = list.as_ref().map_or(
            Op::CopySet {
                to: best.at,
                from: none,
            },
            |list| Op::Clear { list: list.seq },
        );
        self.emit(clear);
        let record = self.record_holder();
        each(self, &mut |c, item| {
            let (rank, tie, worse) = (rank(c, &item)?, c.label(), c.label());
            c.challenge(&record, &rank, highest, tie, worse)?;
            c.emit(clear);
            c.place(tie);
            let add = list.as_ref().map(|list| Op::Push {
                list: list.seq,
                item: item.at,
            });
            c.emit(add.unwrap_or(Op::Edit {
                how: Edit::Add,
                set: best.at,
                item: item.at,
            }));
            c.place(worse);
            Ok(())
        })
        .map(drop)
    }

    /// Gives registers a value that is never used, so that what stood there before is no part of the state.
    fn wipe(&mut self, value: &Val) {
        let zeros = self.constant(
            value.ty.clone(),
            &vec![0; value.ty.size().min(usize::from(u16::MAX))],
        );
        self.emit(Op::copy(value.at, zeros.at, zeros.ty.size()));
    }

    fn record_holder(&mut self) -> Record {
        let (rank, zero) = (self.slot(&self.span.clone(), Purpose::Key), self.int(0));
        self.wipe(&self.read(rank));
        Record {
            rank,
            is_set: Val::new(Type::Bool, self.counter(zero)),
        }
    }

    /// Goes on if a rank sets a new record, and else jumps to `tie` or to `worse`.
    fn challenge(
        &mut self,
        record: &Record,
        rank: &Val,
        highest: bool,
        tie: Target,
        worse: Target,
    ) -> Result<()> {
        let (better, one) = (self.label(), self.int(1));
        self.widen(record.rank, &rank.ty)?;
        let (best, how) = (
            self.read(record.rank),
            if highest {
                Comparison::Greater
            } else {
                Comparison::Less
            },
        );
        self.jump_on(&record.is_set, false, better)?;
        self.compare(&best, how, rank, true, worse)?;
        self.compare(&best, Comparison::Equal, rank, true, tie)?;
        self.place(better);
        self.emit(Op::Copy {
            to: record.is_set.at,
            from: one,
        });
        self.store(record.rank, rank)
    }

    pub fn sorted(
        &mut self,
        value: &Val,
        key: Option<&'a Expr>,
        reverse: Option<&'a Expr>,
    ) -> Result<Val> {
        let descending = self.flag(reverse, false)?;
        let Some(key) = key else {
            let list = self.fresh(value, Some(Kind::List))?;
            let list = self.items(&list)?;
            Self::need_order(&list.of.item)?;
            self.emit(Op::Sort {
                seq: list.seq,
                key: list.seq.stride,
                descending,
            });
            return Ok(list.value);
        };
        let pairs = self.gather(&key.span, Kind::List, |c, body| {
            c.each_of(value, &mut |c, item| {
                let rank = c.apply(key, &item)?;
                c.record(&[
                    Val {
                        owner: None,
                        ..rank
                    },
                    item,
                ])
                .and_then(|pair| body(c, pair))
            })
        })?;
        let pairs = self.items(&pairs)?;
        let words = if let Type::Record(parts) = &pairs.of.item {
            parts[0].size()
        } else {
            0
        };
        self.emit(Op::Sort {
            seq: pairs.seq,
            key: words as u16,
            descending,
        });
        self.gather(&self.span.clone(), Kind::List, |c, body| {
            c.each_item(&pairs, &mut |c, pair| {
                c.unpack(&pair, 2)
                    .and_then(|mut parts| body(c, parts.swap_remove(1)))
            })
        })
    }
}

/// The best rank that a loop has met so far.
struct Record {
    rank: Slot,
    is_set: Val,
}
