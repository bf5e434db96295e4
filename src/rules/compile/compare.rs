//! Tests, which compile to jumps.

use super::{Compiler, Val, mistyped, refuse};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::op::{Op, Reg, Seq, Target};
use crate::rules::syntax::{Comparison, Expr, ExprKind};
use crate::rules::types::{INT, Sequence, Type};

fn incomparable(a: &Type, b: &Type) -> Diagnostic {
    let error = refuse(
        Code::BadType,
        format!("`{a}` cannot be compared with `{b}`"),
    );
    if a.sequence().and(b.sequence()).is_some() {
        error.hint("convert with `tuple(…)` or `list(…)`")
    } else {
        error
    }
}

impl<'a> Compiler<'a> {
    /// Jumps if the truth of an expression is `is`.
    pub fn jump_if(&mut self, test: &'a Expr, is: bool, go: Target) -> Result<()> {
        self.at(&test.span, |c| match &test.kind {
            ExprKind::Not(inner) => c.jump_if(inner, !is, go),
            ExprKind::Logic { and, parts } => {
                c.short_circuit(*and, parts.len(), is, go, |c, index, is, go| {
                    c.jump_if(&parts[index], is, go)
                })
            }
            ExprKind::Compare(first, chain) => {
                let mut left = Some(c.hold(first)?);
                c.short_circuit(true, chain.len(), is, go, |c, index, is, go| {
                    let (how, right) = &chain[index];
                    let is_member = matches!(how, Comparison::In | Comparison::NotIn);
                    if is_member
                        && chain.len() == 1
                        && let Some(call) = c.builtin_call(right, "range")
                        && call.args.len() < 3
                    {
                        let [first, end, _] = c.range(call)?;
                        let Some(item) = left.take().map(|held| c.release(held)).transpose()?
                        else {
                            return Ok(());
                        };
                        return c.jump_within(
                            &item,
                            first,
                            end,
                            is == (*how == Comparison::In),
                            go,
                        );
                    }
                    let right = c.hold(right)?;
                    let b = right.value.clone();
                    let Some(a) = left
                        .replace(right)
                        .map(|held| c.release(held))
                        .transpose()?
                    else {
                        return Ok(());
                    };
                    c.compare(&a, *how, &b, is, go)
                })
            }
            _ => {
                let value = c.expr(test)?;
                c.jump_on(&value, is, go)
            }
        })
    }

    /// Jumps if `and` or `or` of so many parts comes to `is`, and looks at no more of them than it must.
    fn short_circuit(
        &mut self,
        and: bool,
        count: usize,
        is: bool,
        go: Target,
        mut part: impl FnMut(&mut Self, usize, bool, Target) -> Result<()>,
    ) -> Result<()> {
        let stay = self.label();
        for index in 0..count {
            if self.is_reached() {
                if and == is && index + 1 < count {
                    part(self, index, !is, stay)
                } else {
                    part(self, index, is, go)
                }?;
            }
        }
        self.place(stay);
        Ok(())
    }

    fn jump_within(
        &mut self,
        item: &Val,
        first: Reg,
        end: Reg,
        is: bool,
        go: Target,
    ) -> Result<()> {
        let a = self.as_number(item)?;
        self.short_circuit(true, 2, is, go, |c, index, is, go| {
            c.branch(if index == 0 {
                Op::IfLess {
                    a,
                    b: first,
                    is: !is,
                    go,
                }
            } else {
                Op::IfLess { a, b: end, is, go }
            });
            Ok(())
        })
    }

    pub fn jump_on(&mut self, value: &Val, is: bool, go: Target) -> Result<()> {
        let number = match value.ty {
            Type::Set(_) => {
                self.branch(Op::IfEmpty {
                    set: value.at,
                    is: !is,
                    go,
                });
                return Ok(());
            }
            Type::Symbol | Type::Nothing => {
                return Err(mistyped(value, "a test").hint("compare with `==`"));
            }
            Type::Record(_) | Type::Seq(_) => self.size(value)?.at,
            _ => value.at,
        };
        let zero = self.int(0);
        self.branch(Op::IfEqual {
            a: number,
            b: zero,
            is: !is,
            go,
        });
        Ok(())
    }

    /// `test` jumps to a label if the result is true.
    pub fn boolean(&mut self, test: impl FnOnce(&mut Self, Target) -> Result<()>) -> Result<Val> {
        let (result, yes, end) = (self.temporary(Type::Bool), self.label(), self.label());
        test(self, yes)?;
        for (value, next) in [(0, yes), (1, end)] {
            let from = self.int(value);
            self.emit(Op::Copy {
                to: result.at,
                from,
            });
            self.emit(Op::Jump(end));
            self.place(next);
        }
        Ok(result)
    }

    pub fn truth(&mut self, test: &'a Expr) -> Result<Val> {
        self.boolean(|c, yes| c.jump_if(test, true, yes))
    }

    pub fn compare(
        &mut self,
        left: &Val,
        how: Comparison,
        right: &Val,
        is: bool,
        go: Target,
    ) -> Result<()> {
        use Comparison::*;
        match how {
            NotEqual => self.compare(left, Equal, right, !is, go),
            NotIn => self.compare(left, In, right, !is, go),
            Greater => self.compare(right, Less, left, is, go),
            GreaterOrEqual => self.compare(right, LessOrEqual, left, is, go),
            In => self.member(left, right, is, go),
            Less | LessOrEqual if matches!((&left.ty, &right.ty), (Type::Set(_), Type::Set(_))) => {
                let (a, b) = (left.at, right.at);
                self.short_circuit(
                    true,
                    if how == Less { 2 } else { 1 },
                    is,
                    go,
                    |c, index, is, go| {
                        c.branch(if index == 0 {
                            Op::IfSubset { a, b, is, go }
                        } else {
                            Op::IfSubset {
                                a: b,
                                b: a,
                                is: !is,
                                go,
                            }
                        });
                        Ok(())
                    },
                )
            }
            Equal | Less | LessOrEqual => {
                let (a, b) = self.as_scalars(left, right, how != Equal)?;
                self.branch(match how {
                    Equal => Op::IfEqual { a, b, is, go },
                    Less => Op::IfLess { a, b, is, go },
                    _ => Op::IfLess {
                        a: b,
                        b: a,
                        is: !is,
                        go,
                    },
                });
                Ok(())
            }
        }
    }

    /// Two numbers that compare as the two values do.
    fn as_scalars(&mut self, left: &Val, right: &Val, needs_order: bool) -> Result<(Reg, Reg)> {
        let ty = left
            .ty
            .join(&right.ty)
            .filter(|ty| *ty != Type::Nothing)
            .ok_or_else(|| incomparable(&left.ty, &right.ty))?;
        if needs_order {
            Self::need_order(&ty)?;
        }
        if ty.is_scalar() {
            return Ok((left.at, right.at));
        }
        let order = self.settled(|c| {
            let (a, b) = (c.convert(left, &ty)?.at, c.convert(right, &ty)?.at);
            Ok(c.compute(INT, |to| Op::Compare {
                to,
                a,
                b,
                words: ty.size() as u16,
            }))
        })?;
        Ok((order.at, self.int(0)))
    }

    pub fn need_order(ty: &Type) -> Result<()> {
        if ty.is_ordered() {
            return Ok(());
        }
        Err(
            refuse(Code::BadType, format!("values of `{ty}` have no order"))
                .hint("numbers do, and tuples and lists of them"),
        )
    }

    /// A sequence and a value to look for in it, in one type.
    pub fn comparable(&mut self, of: &Val, item: &Val) -> Result<(Seq, Reg)> {
        let items = self.items(of)?;
        let ty = items
            .of
            .item
            .join(&item.ty)
            .ok_or_else(|| incomparable(&item.ty, &items.of.item))?;
        let wider = self.convert(
            &items.value,
            &Sequence {
                item: ty.clone(),
                ..items.of
            }
            .into(),
        )?;
        Ok((self.items(&wider)?.seq, self.convert(item, &ty)?.at))
    }

    fn member(&mut self, item: &Val, of: &Val, is: bool, go: Target) -> Result<()> {
        if let Type::Set(_) = of.ty {
            return self.as_number(item).map(|item| {
                self.branch(Op::IfIn {
                    item,
                    set: of.at,
                    is,
                    go,
                })
            });
        }
        let index = self.settled(|c| {
            let (seq, item) = c.comparable(of, item)?;
            Ok(c.compute(INT, |to| Op::Find { to, seq, item }))
        })?;
        let zero = self.int(0);
        self.branch(Op::IfLess {
            a: index.at,
            b: zero,
            is: !is,
            go,
        });
        Ok(())
    }
}
