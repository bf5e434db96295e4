//! Python's own functions.

use super::call::lacking;
use super::iterate::Body;
use super::slot::Purpose;
use super::{Compiler, Val, mistyped, refuse};
use crate::diagnostic::{Diagnostic, Result};
use crate::rules::bits::{self, Bits};
use crate::rules::machine::fault;
use crate::rules::op::{Op, Target};
use crate::rules::syntax::{Call, Comparison, Expr, Operator};
use crate::rules::types::{INT, Kind, Tag, Type};

#[rustfmt::skip]
pub const NAMES: [&str; 46] = [
    "len", "sum", "min", "max", "abs", "any", "all", "sorted", "range", "enumerate", "zip", "reversed", "set", "list",
    "tuple", "int", "bool", "divmod", "members", "team", "seats", "after", "before", "turn", "turns", "out", "roll",
    "subsets", "choose", "lot", "attempt", "reveal", "score", "note", "strike", "restore", "unstruck", "pay", "say",
    "wins", "loses", "highest_wins", "lowest_wins", "highest_loses", "lowest_loses", "draw",
];

impl<'a> Compiler<'a> {
    pub fn builtin(&mut self, call: &'a Call, whole: &'a Expr) -> Result<Val> {
        match call.name.as_str() {
            "len" => {
                let [items] = self.required(call, ["items"])?;
                self.expr(items).and_then(|items| self.size(&items))
            }
            "abs" | "int" => {
                let [a] = self.numbers_of(self.required(call, ["number"])?)?;
                Ok(if call.name == "int" { Val::new(INT, a) } else { self.compute(INT, |to| Op::Abs { to, a }) })
            }
            "bool" => self.required(call, ["value"]).and_then(|[value]| self.truth(value)),
            "divmod" => {
                let [a, b] = self.numbers_of(self.required(call, ["a", "b"])?)?;
                let parts = [Operator::Divide, Operator::Remainder];
                let parts = parts.map(|how| self.compute(INT, |to| Op::Calculate { how, to, a, b }));
                self.record(&parts)
            }
            "any" | "all" => self.any_or_all(call),
            "sum" => self.sum(call),
            "min" | "max" => self.extreme(call),
            "sorted" => {
                let ([items], [key, reverse]) = self.split(call, ["items"], ["key", "reverse"])?;
                self.source(items).and_then(|items| self.sorted(&items, key, reverse))
            }
            "set" => match self.arguments(call, ["items"], 1)? {
                [None] => Ok(self.set(Tag::Plain, Bits::default())),
                [Some(items)] if self.is_lazy(items) || self.builtin_call(items, "range").is_some() => {
                    self.gather_set(|c, body| c.each(items, body))
                }
                [Some(items)] => self.expr(items).and_then(|items| self.fresh(&items, None)),
            },
            "list" | "tuple" => {
                let kind = if call.name == "list" { Kind::List } else { Kind::Tuple };
                match self.arguments(call, ["items"], 1)? {
                    [None] => Ok(self.constant(Type::exactly(kind, Type::Never, 0), &[])),
                    [Some(items)] => self.collect(items, kind),
                }
            }
            "range" => self.gather(&whole.span, Kind::Range, |c, body| {
                let mut rounds = c.each(whole, body)?;
                rounds.most = if rounds.exact { rounds.most } else { rounds.most.max(bits::CAPACITY) };
                Ok(rounds)
            }),
            name @ ("enumerate" | "zip" | "reversed" | "turns") => {
                Err(refuse("unsupported", format!("`{name}(…)` is no value"))
                    .hint("loop over it, or write `list(…)` round it"))
            }
            "subsets" => self.gather(&whole.span, Kind::Tuple, |c, body| c.each(whole, body)),
            "roll" => self.roll(call),
            "choose" | "lot" => self.choose(call),
            "attempt" => self.attempt(call),
            name => self.table_call(call)?.ok_or_else(|| {
                let own = self.module.usage.assigned.keys().map(String::as_str);
                Diagnostic::unknown("unknown-name", "function", name, own.chain(NAMES).chain(["progress"]))
            }),
        }
    }

    fn any_or_all(&mut self, call: &'a Call) -> Result<Val> {
        let ([items], wanted) = (self.required(call, ["items"])?, call.name == "any");
        self.boolean(|c, yes| {
            let no = c.label();
            c.each(items, &mut |c, item| c.jump_on(&item, wanted, if wanted { yes } else { no }))?;
            if !wanted {
                c.emit(Op::Jump(yes));
            }
            c.place(no);
            Ok(())
        })
    }

    fn sum(&mut self, call: &'a Call) -> Result<Val> {
        let [items, start] = self.arguments(call, ["items", "start"], 2)?;
        let items = items.ok_or_else(|| lacking(call, "items"))?;
        let sum = if self.is_lazy(items) || self.builtin_call(items, "range").is_some() {
            self.added(|c, body| c.each(items, body))
        } else {
            self.expr(items).and_then(|items| self.sum_of(&items))
        }?;
        start.map_or(Ok(sum.clone()), |start| {
            self.expr(start).and_then(|start| self.binary(&sum, Operator::Add, &start))
        })
    }

    pub fn sum_of(&mut self, value: &Val) -> Result<Val> {
        if let Type::Set(_) = value.ty {
            return self.added(|c, body| c.each_of(value, body));
        }
        let items = self.items(value)?;
        if !items.of.item.is_number() {
            return Err(mistyped(value, "numbers"));
        }
        Ok(self.compute(INT, |to| Op::Sum { to, seq: items.seq }))
    }

    fn added<T>(&mut self, each: impl FnOnce(&mut Self, Body<'_, 'a>) -> Result<T>) -> Result<Val> {
        let zero = self.int(0);
        let sum = self.counter(zero);
        each(self, &mut |c, item| c.as_number(&item).map(|b| c.emit(Op::Add { to: sum, a: sum, b })))?;
        Ok(Val::new(INT, sum))
    }

    fn extreme(&mut self, call: &'a Call) -> Result<Val> {
        let (highest, placed) = (call.name == "max", call.args.iter().filter(|(keyword, _)| keyword.is_none()).count());
        let keyword = |name| call.args.iter().find(|(keyword, _)| keyword.as_deref() == Some(name)).map(|(_, arg)| arg);
        let (key, default) = (keyword("key"), keyword("default").filter(|_| placed == 1));
        if placed == 0 || placed + key.iter().chain(&default).count() != call.args.len() {
            let name = &call.name;
            return Err(refuse("bad-call", format!("write `{name}(a, b)` or `{name}(items, key=…, default=…)`")));
        }
        let first = &call.args[0].1;
        if placed == 1 && self.is_lazy(first) {
            return self.best(highest, key, default, |c, body| c.each(first, body));
        }
        let values = self.operands(call.args[..placed].iter().map(|(_, arg)| arg))?;
        if let ([Val { ty: Type::Set(tag), at: set, .. }], None) = (&values[..], key.or(default)) {
            let (set, index) = (*set, self.int(0));
            return Ok(self.compute(Type::Int(*tag), |to| {
                if highest { Op::Highest { to, set } } else { Op::Nth { to, set, index } }
            }));
        }
        if placed > 1 && key.is_none() && values.iter().all(|value| value.ty.is_number()) {
            let pick = |best: Val, next: &Val| {
                let (ty, a, b) = (best.ty.join(&next.ty).unwrap_or(INT), best.at, next.at);
                self.compute(ty, |to| if highest { Op::Max { to, a, b } } else { Op::Min { to, a, b } })
            };
            return Ok(values[1..].iter().fold(values[0].clone(), pick));
        }
        let items = if placed == 1 { values[0].clone() } else { self.record(&values)? };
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
            Some(default) => self.store(best, &default).map(|()| owners.push(default.owner))?,
            None => self.wipe(&self.read(best)),
        }
        let record = self.record_holder();
        each(self, &mut |c, item| {
            let (rank, skip) = (key.map_or(Ok(item.clone()), |key| c.apply(key, &item))?, c.label());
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

    /// Gives registers a value that is never used, so that what stood there before is no part of the state.
    fn wipe(&mut self, value: &Val) {
        let zeros = self.constant(value.ty.clone(), &vec![0; value.ty.size().min(usize::from(u16::MAX))]);
        self.emit(Op::copy(value.at, zeros.at, zeros.ty.size()));
    }

    pub fn record_holder(&mut self) -> Record {
        let (rank, zero) = (self.slot(&self.span.clone(), Purpose::Key), self.int(0));
        self.wipe(&self.read(rank));
        Record { rank, is_set: Val::new(Type::Bool, self.counter(zero)) }
    }

    /// Goes on if a rank sets a new record, and else jumps to `tie` or to `worse`.
    pub fn challenge(&mut self, record: &Record, rank: &Val, highest: bool, tie: Target, worse: Target) -> Result<()> {
        let (better, one) = (self.label(), self.int(1));
        self.widen(record.rank, &rank.ty)?;
        let (best, how) = (self.read(record.rank), if highest { Comparison::Greater } else { Comparison::Less });
        self.jump_on(&record.is_set, false, better)?;
        self.compare(&best, how, rank, true, worse)?;
        self.compare(&best, Comparison::Equal, rank, true, tie)?;
        self.place(better);
        self.emit(Op::Copy { to: record.is_set.at, from: one });
        self.store(record.rank, rank)
    }

    pub fn sorted(&mut self, value: &Val, key: Option<&'a Expr>, reverse: Option<&'a Expr>) -> Result<Val> {
        let descending = self.flag(reverse, false)?;
        let Some(key) = key else {
            let list = self.fresh(value, Some(Kind::List))?;
            let list = self.items(&list)?;
            Self::need_order(&list.of.item)?;
            self.emit(Op::Sort { seq: list.seq, key: list.seq.stride, descending });
            return Ok(list.value);
        };
        let pairs = self.gather(&key.span, Kind::List, |c, body| {
            c.each_of(value, &mut |c, item| {
                let rank = c.apply(key, &item)?;
                c.record(&[Val { owner: None, ..rank }, item]).and_then(|pair| body(c, pair))
            })
        })?;
        let pairs = self.items(&pairs)?;
        let words = if let Type::Record(parts) = &pairs.of.item { parts[0].size() } else { 0 };
        self.emit(Op::Sort { seq: pairs.seq, key: words as u16, descending });
        self.gather(&self.span.clone(), Kind::List, |c, body| {
            c.each_item(&pairs, &mut |c, pair| c.unpack(&pair, 2).and_then(|mut parts| body(c, parts.swap_remove(1))))
        })
    }
}

/// The best rank that a loop has met so far.
pub struct Record {
    rank: super::slot::Slot,
    is_set: Val,
}
