//! Python's own functions.

use super::call::lacking;
use super::iterate::{Body, LAZY};
use super::{Compiler, Val, mistyped, refuse};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::bits::{self, Bits};
use crate::rules::op::Op;
use crate::rules::syntax::{Call, Expr, Operator};
use crate::rules::types::{INT, Kind, Tag, Type};

#[rustfmt::skip]
pub const NAMES: [&str; 47] = [
    "len", "sum", "min", "max", "abs", "any", "all", "sorted", "range", "enumerate", "zip", "reversed", "set", "list",
    "tuple", "int", "bool", "divmod", "members", "team", "seats", "after", "before", "turn", "turns", "out", "roll",
    "subsets", "choose", "lot", "attempt", "reveal", "score", "note", "strike", "restore", "unstruck", "pay", "say",
    "wins", "loses", "highest_wins", "lowest_wins", "highest_loses", "lowest_loses", "draw", "progress",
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
                Ok(if call.name == "int" {
                    Val::new(INT, a)
                } else {
                    self.compute(INT, |to| Op::Abs { to, a })
                })
            }
            "bool" => self
                .required(call, ["value"])
                .and_then(|[value]| self.truth(value)),
            "divmod" => {
                let [a, b] = self.numbers_of(self.required(call, ["a", "b"])?)?;
                let parts = [Operator::Divide, Operator::Remainder];
                let parts =
                    parts.map(|how| self.compute(INT, |to| Op::Calculate { how, to, a, b }));
                self.record(&parts)
            }
            "any" | "all" => self.any_or_all(call),
            "sum" => self.sum(call),
            "min" | "max" => self.extreme(call),
            "sorted" => {
                let ([items], [key, reverse]) = self.split(call, ["items"], ["key", "reverse"])?;
                self.source(items)
                    .and_then(|items| self.sorted(&items, key, reverse))
            }
            "set" => match self.arguments(call, ["items"], 1)? {
                [None] => Ok(self.set(Tag::Plain, Bits::default())),
                [Some(items)]
                    if self.is_lazy(items) || self.builtin_call(items, "range").is_some() =>
                {
                    self.gather_set(|c, body| c.each(items, body))
                }
                [Some(items)] => self.expr(items).and_then(|items| self.fresh(&items, None)),
            },
            "list" | "tuple" => {
                let kind = if call.name == "list" {
                    Kind::List
                } else {
                    Kind::Tuple
                };
                match self.arguments(call, ["items"], 1)? {
                    [None] => Ok(self.constant(Type::exactly(kind, Type::Never, 0), &[])),
                    [Some(items)] => self.collect(items, kind),
                }
            }
            "range" => self.gather(&whole.span, Kind::Range, |c, body| {
                let mut rounds = c.each(whole, body)?;
                rounds.most = if rounds.exact {
                    rounds.most
                } else {
                    rounds.most.max(bits::CAPACITY)
                };
                Ok(rounds)
            }),
            name if LAZY.contains(&name) => Err(refuse(
                Code::Unsupported,
                format!("`{name}(…)` is no value"),
            )
            .hint("loop over it, or write `list(…)` round it")),
            "subsets" => self.gather(&whole.span, Kind::Tuple, |c, body| c.each(whole, body)),
            "roll" => self.roll(call),
            "choose" | "lot" => self.choose(call),
            "attempt" => self.attempt(call),
            name => self.table_call(call)?.ok_or_else(|| {
                let own = self.module.usage.assigned.keys().map(String::as_str);
                Diagnostic::unknown(Code::UnknownName, "function", name, own.chain(NAMES))
            }),
        }
    }

    fn any_or_all(&mut self, call: &'a Call) -> Result<Val> {
        let ([items], wanted) = (self.required(call, ["items"])?, call.name == "any");
        self.boolean(|c, yes| {
            let no = c.label();
            c.each(items, &mut |c, item| {
                c.jump_on(&item, wanted, if wanted { yes } else { no })
            })?;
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
            self.expr(start)
                .and_then(|start| self.binary(&sum, Operator::Add, &start))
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
        each(self, &mut |c, item| {
            c.as_number(&item)
                .map(|b| c.emit(Op::Add { to: sum, a: sum, b }))
        })?;
        Ok(Val::new(INT, sum))
    }
}
