//! Loops over all that has items.

use super::convert::Items;
use super::{Compiler, Val, mistyped, refuse};
use crate::diagnostic::{Code, Result};
use crate::rules::bits::{self};
use crate::rules::dice::MAX_DICE;
use crate::rules::op::{Op, Reg, Target};
use crate::rules::syntax::{Call, Clause, Expr, ExprKind};
use crate::rules::types::{INT, Kind, Tag, Type};

/// These make their items one by one, and so are no values.
pub const LAZY: [&str; 4] = ["turns", "enumerate", "zip", "reversed"];

/// Compiles what is done with each item. It is called once.
pub type Body<'b, 'a> = &'b mut dyn FnMut(&mut Compiler<'a>, Val) -> Result<()>;

/// How often a loop goes round.
#[derive(Clone, Copy)]
pub struct Rounds {
    pub most: usize,
    pub exact: bool,
}

impl Rounds {
    fn at_most(most: usize) -> Self {
        Self { most, exact: false }
    }

    pub fn count(self) -> Option<usize> {
        self.exact.then_some(self.most)
    }
}

impl<'a> Compiler<'a> {
    pub fn each(&mut self, source: &'a Expr, body: Body<'_, 'a>) -> Result<Rounds> {
        if let ExprKind::Comprehension(None, item, clauses) = &source.kind {
            return self.each_generated(item, clauses, body);
        }
        match ["range", "subsets"]
            .into_iter()
            .chain(LAZY)
            .find_map(|name| self.builtin_call(source, name))
        {
            Some(call) => self.each_of_call(call, body),
            None => {
                let held = self.hold(source)?;
                let rounds = self.each_of(&held.value, body)?;
                if !matches!(held.value.ty, Type::Set(_)) {
                    self.release(held)?;
                }
                Ok(rounds)
            }
        }
    }

    /// The loop is tested at its foot, so that a round takes one instruction beside its body.
    fn looping(
        &mut self,
        item: Val,
        rounds: Rounds,
        next: impl Fn(Reg, Target) -> Op,
        body: Body<'_, 'a>,
    ) -> Result<Rounds> {
        let (top, end) = (self.label(), self.label());
        self.emit(next(item.at, top));
        if rounds.exact && rounds.most > 0 {
            // Tells the analyses that the body runs at least once.
            self.fail(refuse(Code::OutOfRange, "this loop has no items"));
        }
        self.emit(Op::Jump(end));
        self.place(top);
        let at = item.at;
        body(self, item)?;
        self.emit(next(at, top));
        self.place(end);
        Ok(rounds)
    }

    pub fn each_of(&mut self, value: &Val, body: Body<'_, 'a>) -> Result<Rounds> {
        let Type::Set(tag) = value.ty else {
            if !matches!(value.ty, Type::Record(_) | Type::Seq(_) | Type::Never) {
                return Err(
                    mistyped(value, "items to go through").hint("to count, write `range(…)`")
                );
            }
            let items = self.items(value)?;
            return self.each_item(&items, body);
        };
        let rounds = match (tag, &self.world.geometry) {
            _ if value.is_constant() => Rounds {
                most: self.core.memory.read().set(value.at).len(),
                exact: true,
            },
            (Tag::Point, Some(geometry)) => Rounds::at_most(geometry.board.len()),
            _ => Rounds::at_most(self.bound()),
        };
        let (set, item) = (self.copy(value).at, self.temporary(Type::Int(tag)));
        self.looping(item, rounds, |to, go| Op::NextMember { to, set, go }, body)
    }

    pub fn each_item(&mut self, items: &Items, body: Body<'_, 'a>) -> Result<Rounds> {
        let (zero, seq) = (self.int(0), items.seq);
        let (counter, item) = (
            self.counter(zero),
            self.temporary(items.of.item.clone())
                .sharing(&items.value.owner),
        );
        let rounds = Rounds {
            most: items.of.cap,
            exact: items.of.exact,
        };
        self.looping(
            item,
            rounds,
            |to, go| Op::NextItem {
                to,
                seq,
                counter,
                go,
            },
            body,
        )
    }

    /// The first number, the end and the step of `range(…)`.
    pub fn range(&mut self, call: &'a Call) -> Result<[Reg; 3]> {
        let (zero, one) = (self.int(0), self.int(1));
        match self.arguments(call, ["start", "stop", "step"], 3)? {
            [Some(end), None, None] => Ok([zero, self.number(end)?, one]),
            [Some(first), Some(end), None] => self
                .numbers_of([first, end])
                .map(|[first, end]| [first, end, one]),
            [Some(first), Some(end), Some(step)] => match self.numbers_of([first, end, step])? {
                all if self.known(all[2]).is_some_and(|step| step != 0) => Ok(all),
                _ => Err(refuse(
                    Code::BadCall,
                    "the step of a range must be a constant, and not 0",
                )),
            },
            _ => Err(refuse(
                Code::BadCall,
                "`range` needs a number to stop before",
            )),
        }
    }

    pub fn each_number(
        &mut self,
        [first, end, step]: [Reg; 3],
        body: Body<'_, 'a>,
    ) -> Result<Rounds> {
        let rounds = match [first, end, step].map(|at| self.known(at).map(i128::from)) {
            [Some(first), Some(end), Some(step)] => {
                let count = (end - first + step - step.signum()) / step;
                Rounds {
                    most: count.clamp(0, u32::MAX.into()) as usize,
                    exact: true,
                }
            }
            _ => Rounds::at_most(self.bound()),
        };
        let end = if self.known(end).is_some() {
            end
        } else {
            self.counter(end)
        };
        let (counter, item) = (self.counter(first), self.temporary(INT));
        self.looping(
            item,
            rounds,
            |to, go| Op::NextNumber {
                to,
                counter,
                end,
                step,
                go,
            },
            body,
        )
    }

    fn each_of_call(&mut self, call: &'a Call, body: Body<'_, 'a>) -> Result<Rounds> {
        match call.name.as_str() {
            "range" => self
                .range(call)
                .and_then(|range| self.each_number(range, body)),
            "subsets" => self
                .dice_to_pick(call)
                .and_then(|dice| self.each_subset(&dice, body)),
            "turns" => {
                let [first, once] = self.arguments(call, ["first", "once"], 2)?;
                let (first, once) = (self.number_or(first, 0)?, self.flag(once, false)?);
                let players = self.world.seating.players;
                let all = self.int(if once { players as i64 } else { 0 });
                let (seat, left, item) = (
                    self.counter(first),
                    self.counter(all),
                    self.temporary(Type::Int(Tag::Seat)),
                );
                self.looping(
                    item,
                    Rounds::at_most(players),
                    |to, go| Op::NextTurn {
                        to,
                        seat,
                        left,
                        once,
                        go,
                    },
                    body,
                )
            }
            "enumerate" => {
                let [source, start] = self.arguments(call, ["items", "start"], 2)?;
                let source =
                    source.ok_or_else(|| refuse(Code::BadCall, "`enumerate` needs items"))?;
                let (start, one) = (self.number_or(start, 0)?, self.int(1));
                let counter = self.counter(start);
                self.each(source, &mut |c, item| {
                    let pair = c.record(&[Val::new(INT, counter), item])?;
                    c.emit(Op::Add {
                        to: counter,
                        a: counter,
                        b: one,
                    });
                    body(c, pair)
                })
            }
            "reversed" => {
                let [source] = self.required(call, ["items"])?;
                let held = self.hold(source)?;
                let items = self.items(&held.value)?;
                let backwards = self.duplicate(&items, Kind::Tuple);
                self.emit(Op::Reverse { seq: backwards.seq });
                let rounds = self.each_item(&backwards, body)?;
                self.release(held).map(|_| rounds)
            }
            _ => self.each_zipped(call, body),
        }
    }

    /// The sorted dice of `subsets(…)`.
    pub fn dice_to_pick(&mut self, call: &'a Call) -> Result<Items> {
        let [dice] = self.values(self.required(call, ["dice"])?)?;
        let dice = self.items_of_dice(&dice)?;
        let dice = if dice.of.cap > MAX_DICE {
            self.convert(&dice.value, &Type::up_to(Kind::List, INT, MAX_DICE))?
        } else {
            dice.value
        };
        self.sorted(&dice, None, None)
            .and_then(|dice| self.items(&dice))
    }

    pub fn subset(&mut self, dice: &Items, index: Reg) -> Val {
        self.compute(Type::up_to(Kind::Tuple, INT, dice.of.cap), |to| {
            Op::Subset {
                to,
                of: dice.seq,
                index,
            }
        })
    }

    pub fn each_subset(&mut self, dice: &Items, body: Body<'_, 'a>) -> Result<Rounds> {
        let range = [
            self.int(0),
            self.compute(INT, |to| Op::Subsets { to, of: dice.seq }).at,
            self.int(1),
        ];
        self.each_number(range, &mut |c, index| {
            let subset = c.subset(dice, index.at);
            body(c, subset)
        })?;
        Ok(Rounds::at_most(
            self.declared
                .unwrap_or(bits::CAPACITY)
                .min(1 << dice.of.cap),
        ))
    }

    fn each_zipped(&mut self, call: &'a Call, body: Body<'_, 'a>) -> Result<Rounds> {
        if call.args.is_empty() || call.args.iter().any(|(keyword, _)| keyword.is_some()) {
            return Err(refuse(
                Code::BadCall,
                "`zip` needs tuples or lists, and nothing else",
            ));
        }
        let held = call
            .args
            .iter()
            .map(|(_, arg)| self.hold(arg))
            .collect::<Result<Vec<_>>>()?;
        let lists = held
            .iter()
            .map(|held| self.items(&held.value))
            .collect::<Result<Vec<_>>>()?;
        let shortest = self.settled(|c| {
            let mut least = Val::new(INT, c.int(i64::MAX));
            for list in &lists {
                let (a, b) = (least.at, c.length(list));
                least = c.compute(INT, |to| Op::Min { to, a, b });
            }
            Ok(least)
        })?;
        let range = [self.int(0), shortest.at, self.int(1)];
        let rounds = self.each_number(range, &mut |c, index| {
            let parts: Vec<Val> = lists.iter().map(|list| c.load(list, index.at)).collect();
            let row = c.record(&parts)?;
            body(c, row)
        })?;
        held.into_iter()
            .try_for_each(|held| self.release(held).map(drop))?;
        Ok(Rounds {
            most: lists.iter().map(|list| list.of.cap).min().unwrap_or(0),
            ..rounds
        })
    }

    pub fn each_generated(
        &mut self,
        item: &'a Expr,
        clauses: &'a [Clause],
        body: Body<'_, 'a>,
    ) -> Result<Rounds> {
        self.enter_inner();
        let rounds = self.clauses(item, clauses, body);
        self.frames.pop();
        rounds
    }

    fn clauses(
        &mut self,
        item: &'a Expr,
        clauses: &'a [Clause],
        body: Body<'_, 'a>,
    ) -> Result<Rounds> {
        let Some((clause, rest)) = clauses.split_first() else {
            let value = self.expr(item)?;
            // What takes the items must not see the comprehension's names.
            let frame = self.frames.pop();
            let done = body(self, value);
            self.frames.extend(frame);
            return done.map(|()| Rounds {
                most: 1,
                exact: true,
            });
        };
        let (mut inner, span) = (Rounds::at_most(0), self.span.clone());
        let outer = self.at(&span, |c| {
            c.each(&clause.source, &mut |c, value| {
                let skip = c.label();
                c.assign(&clause.target, &value, true)?;
                clause
                    .tests
                    .iter()
                    .try_for_each(|test| c.jump_if(test, false, skip))?;
                if c.is_reached() {
                    inner = c.clauses(item, rest, body)?;
                }
                c.place(skip);
                Ok(())
            })
        })?;
        let (most, exact) = (
            outer.most.saturating_mul(inner.most),
            outer.exact && inner.exact && clause.tests.is_empty(),
        );
        Ok(Rounds {
            most: if exact {
                most
            } else {
                most.min(self.declared.unwrap_or(bits::CAPACITY))
            },
            exact,
        })
    }
}
