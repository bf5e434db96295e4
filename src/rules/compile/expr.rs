//! Expressions.

use super::convert::fields;
use super::slot::Purpose;
use super::{Compiler, Val, mistyped, refuse};
use crate::diagnostic::{Code, Result};
use crate::rules::bits::Bits;
use crate::rules::machine::memory;
use crate::rules::op::{Op, Reg};
use crate::rules::syntax::{Container, Expr, ExprKind, Operator};
use crate::rules::types::{INT, Kind, Sequence, Tag, Type};

impl<'a> Compiler<'a> {
    pub fn expr(&mut self, expr: &'a Expr) -> Result<Val> {
        self.at(&expr.span, |c| match &expr.kind {
            ExprKind::Int(number) => Ok(c.constant(INT, &[*number])),
            ExprKind::Bool(value) => Ok(c.constant(Type::Bool, &[i64::from(*value)])),
            ExprKind::Symbol(name) => Ok(c.symbol(name)),
            ExprKind::Name(name) => c.name(name),
            _ => c.settled(|c| c.compound(expr)),
        })
    }

    fn compound(&mut self, expr: &'a Expr) -> Result<Val> {
        match &expr.kind {
            ExprKind::Display(container, items) => self.display(*container, items),
            ExprKind::Comprehension(Some(Container::Set), item, clauses) => {
                self.gather_set(|c, body| c.each_generated(item, clauses, body))
            }
            ExprKind::Comprehension(Some(_), item, clauses) => {
                self.gather(&expr.span, Kind::List, |c, body| {
                    c.each_generated(item, clauses, body)
                })
            }
            ExprKind::Binary(left, operator, right) => {
                let [left, right] = self.values([left, right])?;
                self.binary(&left, *operator, &right)
            }
            ExprKind::Not(_) | ExprKind::Compare(..) => self.truth(expr),
            ExprKind::Logic { and, parts } => self.logic(*and, parts),
            ExprKind::If {
                test,
                then,
                otherwise,
            } => self.either(test, then, otherwise),
            ExprKind::Index(of, index) => {
                let [of, index] = self.values([of, index])?;
                self.index(&of, &index)
            }
            ExprKind::Slice {
                of,
                from,
                to,
                reversed,
            } => self.slice(of, from.as_deref(), to.as_deref(), *reversed),
            ExprKind::Call(call) => self.call(call, expr),
            ExprKind::Method(of, call) if self.is_board(of) => self.board_call(call),
            ExprKind::Method(of, call) => self.method(of, call),
            ExprKind::Attribute(of, name) if self.is_board(of) => self.board_attribute(name),
            ExprKind::Attribute(_, name) => Err(refuse(
                Code::Unsupported,
                format!("a value has no attribute `{name}`"),
            )),
            ExprKind::Lambda(..) => Err(refuse(
                Code::Unsupported,
                "a lambda can only be a `key=` or a `prefer=`",
            )
            .hint("use `def`")),
            _ => Err(refuse(
                Code::Unsupported,
                "a generator can only be the argument of a built-in",
            )
            .hint("write `[…]`")),
        }
    }

    pub fn number(&mut self, expr: &'a Expr) -> Result<Reg> {
        let value = self.expr(expr)?;
        self.at(&expr.span, |c| c.as_number(&value))
    }

    pub fn number_or(&mut self, expr: Option<&'a Expr>, default: i64) -> Result<Reg> {
        match expr {
            Some(expr) => self.number(expr),
            None => Ok(self.int(default)),
        }
    }

    pub fn numbers_of<const N: usize>(&mut self, exprs: [&'a Expr; N]) -> Result<[Reg; N]> {
        let values = self.values(exprs)?;
        for (value, expr) in values.iter().zip(exprs) {
            self.at(&expr.span, |c| c.as_number(value))?;
        }
        Ok(values.map(|value| value.at))
    }

    fn fixed(
        &mut self,
        expr: &'a Expr,
        what: &str,
        fits: impl Fn(&Type, i64) -> bool,
    ) -> Result<i64> {
        let value = self.expr(expr)?;
        let number = self
            .known(value.at)
            .filter(|number| fits(&value.ty, *number));
        self.at(&expr.span, |_| {
            number
                .ok_or_else(|| refuse(Code::BadCall, format!("this needs {what} that is constant")))
        })
    }

    pub fn count(&mut self, expr: &'a Expr, what: &str) -> Result<usize> {
        Ok(self.fixed(expr, what, |ty, number| ty.is_number() && number >= 0)? as usize)
    }

    pub fn flag(&mut self, expr: Option<&'a Expr>, default: bool) -> Result<bool> {
        expr.map_or(Ok(default), |expr| {
            Ok(self.fixed(expr, "a `True` or `False`", |ty, _| ty.is_number())? != 0)
        })
    }

    pub fn word(&mut self, expr: &'a Expr) -> Result<String> {
        let index = self.fixed(expr, "a name in quotes", |ty, _| *ty == Type::Symbol)?;
        Ok(self.world.symbols[index as usize].clone())
    }

    pub fn set(&mut self, tag: Tag, items: Bits) -> Val {
        self.constant(Type::Set(tag), &items.words())
    }

    fn display(&mut self, container: Container, items: &'a [Expr]) -> Result<Val> {
        let items = self.operands(items)?;
        match container {
            Container::Tuple => self.record(&items),
            Container::Set => {
                self.gather_set(|c, body| items.iter().try_for_each(|item| body(c, item.clone())))
            }
            Container::List => {
                let join = |all: Type, item: &Val| {
                    let joined = all.join(&item.ty).filter(|ty| *ty != Type::Nothing);
                    joined.ok_or_else(|| mistyped(item, "items of one type"))
                };
                let item = items.iter().try_fold(Type::Never, join)?;
                self.assemble(Type::exactly(Kind::List, item, items.len()), &items)
            }
        }
    }

    fn either(&mut self, test: &'a Expr, then: &'a Expr, otherwise: &'a Expr) -> Result<Val> {
        let (result, other, end) = (
            self.slot(&self.span.clone(), Purpose::Result),
            self.label(),
            self.label(),
        );
        self.jump_if(test, false, other)?;
        // What a constant test picks is as constant as it was.
        if self.labels[usize::from(other)].is_none() || !self.is_reached() {
            let picked = if self.is_reached() { then } else { otherwise };
            self.place(other);
            return self.expr(picked);
        }
        let mut owners = Vec::new();
        for (arm, next) in [(then, other), (otherwise, end)] {
            let value = self.expr(arm)?;
            self.store(result, &value)?;
            owners.push(value.owner);
            self.emit(Op::Jump(end));
            self.place(next);
        }
        Ok(owners.iter().fold(self.read(result), Val::sharing))
    }

    /// As in Python, the value is that of the part that decides.
    fn logic(&mut self, and: bool, parts: &'a [Expr]) -> Result<Val> {
        let (result, end, mut owners) = (
            self.slot(&self.span.clone(), Purpose::Result),
            self.label(),
            Vec::new(),
        );
        for (index, part) in parts.iter().enumerate() {
            if self.is_reached() {
                let value = self.expr(part)?;
                self.store(result, &value)?;
                if index + 1 < parts.len() {
                    self.jump_on(&value, !and, end)?;
                }
                owners.push(value.owner);
            }
        }
        self.place(end);
        Ok(owners.iter().fold(self.read(result), Val::sharing))
    }

    pub fn binary(&mut self, left: &Val, how: Operator, right: &Val) -> Result<Val> {
        let (a, b) = (left.at, right.at);
        let is_sequence = |value: &Val| matches!(value.ty, Type::Record(_) | Type::Seq(_));
        let is_logical = matches!(how, Operator::And | Operator::Or | Operator::Xor);
        match (&left.ty, how, &right.ty) {
            (x, _, y) if x.is_number() && y.is_number() => {
                let ty = if is_logical && (x, y) == (&Type::Bool, &Type::Bool) {
                    Type::Bool
                } else {
                    INT
                };
                Ok(self.compute(ty, |to| match how {
                    Operator::Add => Op::Add { to, a, b },
                    Operator::Subtract => Op::Subtract { to, a, b },
                    Operator::Multiply => Op::Multiply { to, a, b },
                    _ => Op::Calculate { how, to, a, b },
                }))
            }
            (Type::Never, ..) | (.., Type::Never) => Ok(self.temporary(Type::Never)),
            (Type::Set(x), _, Type::Set(y)) if is_logical || how == Operator::Subtract => Ok(self
                .compute(Type::Set(*x.max(y)), |to| match how {
                    Operator::Or => Op::Union { to, a, b },
                    Operator::And => Op::Intersection { to, a, b },
                    Operator::Xor => Op::Either { to, a, b },
                    _ => Op::Difference { to, a, b },
                })),
            (_, Operator::Add, _) if is_sequence(left) && is_sequence(right) => {
                self.joined(left, right)
            }
            (_, Operator::Multiply, times) if is_sequence(left) && times.is_number() => {
                self.repeated(left, b)
            }
            (times, Operator::Multiply, _) if is_sequence(right) && times.is_number() => {
                self.repeated(right, a)
            }
            (x, _, y) => Err(refuse(
                Code::BadType,
                format!("this operator does not work on `{x}` and `{y}`"),
            )),
        }
    }

    fn joined(&mut self, left: &Val, right: &Val) -> Result<Val> {
        let is_tuple = |value: &Val| value.ty.sequence().is_none_or(|of| of.kind == Kind::Tuple);
        if let Some((a, b)) = fields(left)
            .zip(fields(right))
            .filter(|_| is_tuple(left) && is_tuple(right))
        {
            return self.record(&[a, b].concat());
        }
        let (a, b) = (self.items(left)?, self.items(right)?);
        let item =
            a.of.item
                .join(&b.of.item)
                .filter(|_| a.of.kind == b.of.kind && a.of.kind != Kind::Range);
        let item = item.ok_or_else(|| {
            mistyped(right, &format!("`{}`", left.ty)).hint("convert with `list(…)` or `tuple(…)`")
        })?;
        let holds_mutable = item.is_mutable();
        let all = self.empty(a.of.kind, item, a.of.cap + b.of.cap);
        self.extend(&all, &a)?;
        self.extend(&all, &b)?;
        let all = all.exactly(a.count().zip(b.count()).map(|(a, b)| a + b));
        Ok(if holds_mutable {
            all.sharing(&left.owner).sharing(&right.owner)
        } else {
            all
        })
    }

    fn repeated(&mut self, value: &Val, times: Reg) -> Result<Val> {
        let items = self.items(value)?;
        if items.of.item.is_mutable() || items.of.kind == Kind::Range {
            return Err(refuse(
                Code::SharedValue,
                "`*` would give one list or set several places",
            )
            .hint("make each anew: `[set() for p in players]`"));
        }
        let known = self
            .known(times)
            .map(|times| items.of.cap.saturating_mul(times.max(0) as usize));
        let all = self.empty(
            items.of.kind,
            items.of.item.clone(),
            known.unwrap_or(self.bound().max(items.of.cap)),
        );
        let (zero, one) = (self.int(0), self.int(1));
        self.each_number([zero, times, one], &mut |c, _| c.extend(&all, &items))?;
        Ok(all.exactly(known.filter(|_| items.of.exact)))
    }

    fn slice(
        &mut self,
        of: &'a Expr,
        from: Option<&'a Expr>,
        to: Option<&'a Expr>,
        reversed: bool,
    ) -> Result<Val> {
        let values = self.operands([Some(of), from, to].into_iter().flatten())?;
        let mut bounds = values[1..]
            .iter()
            .map(|value| self.as_number(value))
            .collect::<Result<Vec<_>>>()?;
        let until = to
            .and_then(|_| bounds.pop())
            .unwrap_or_else(|| self.int(i64::MAX));
        let from = bounds.pop().unwrap_or_else(|| self.int(0));
        let known = self.known(from).zip(self.known(until));
        if let (Type::Record(_), Some(mut parts), Some((from, until))) =
            (&values[0].ty, fields(&values[0]), known)
        {
            if reversed {
                parts.reverse();
            }
            return self.record(&parts[memory::slice(from, until, parts.len())]);
        }
        let items = self.items(&values[0])?;
        let Sequence {
            kind, item, cap, ..
        } = items.of.clone();
        let owner = values[0].owner.clone().filter(|_| item.is_mutable());
        // With constant ends, the part is no longer than that of any length that the whole may have.
        let lengths = if items.of.exact { cap..=cap } else { 0..=cap };
        let most = known.and_then(|(from, until)| {
            lengths
                .map(|len| memory::slice(from, until, len).len())
                .max()
        });
        let part = self.empty(kind, item.clone(), cap);
        self.extend(&part, &items)?;
        self.emit(if reversed {
            Op::Reverse { seq: part.seq }
        } else {
            Op::Cut {
                list: part.seq,
                from,
                until,
            }
        });
        let part = match most {
            Some(most) if !items.of.exact => {
                self.convert(&part.value, &Type::up_to(kind, item, most))?
            }
            _ => part.exactly(most),
        };
        Ok(part.sharing(&owner))
    }
}
