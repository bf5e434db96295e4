//! Choices, lots and attempts: where a game waits for an answer.

use super::convert::Items;
use super::iterate::Body;
use super::slot::Purpose;
use super::{Compiler, Val, refuse};
use crate::diagnostic::{Code, Result};
use crate::rules::machine::AskKind;
use crate::rules::op::{Op, Reg, Scale};
use crate::rules::site::{Offer, Question, Site, Tale};
use crate::rules::syntax::{Call, Comparison, Expr};
use crate::rules::types::{INT, Kind, Sequence, Type};

/// How many numbers of a range, or subsets, `prefer` may rank best.
const MAX_TIES: usize = 256;

/// The options of a choice. Ranges and subsets need no list, which keeps the state small.
enum Options {
    Of(Val),
    Range([Reg; 3]),
    Subsets(Items),
}

impl<'a> Compiler<'a> {
    pub fn site(&mut self, kind: AskKind, name: &str, secret: bool, offer: Offer) -> u16 {
        let question = Question {
            name: name.to_owned(),
            span: self.span.clone(),
            secret,
        };
        self.world.sites.push(Site {
            kind,
            question,
            offer,
            visible: self.visible(),
        });
        (self.world.sites.len() - 1) as u16
    }

    pub fn ask(&mut self, site: u16, seat: Reg, count: Reg, scale: Scale) -> Reg {
        let kind = self.world.sites[usize::from(site)].kind;
        self.compute(INT, |to| Op::Ask {
            kind,
            to,
            seat,
            count,
            scale,
            site,
        })
        .at
    }

    pub fn attempt(&mut self, call: &'a Call) -> Result<Val> {
        let [seat, name, successes, count] = self.required(call, ["seat", "name", "num", "den"])?;
        let ([seat, successes, count], name) =
            (self.numbers_of([seat, successes, count])?, self.word(name)?);
        self.check(
            successes,
            0,
            count,
            refuse(
                Code::OutOfRange,
                "this rate does not lie between never and always",
            ),
        );
        let site = self.site(AskKind::Attempt, &name, false, Offer::Attempt { successes });
        let answer = self.ask(site, seat, count, Scale::INDEX);
        let success = self.boolean(|c, go| {
            c.compare(
                &Val::new(INT, answer),
                Comparison::Less,
                &Val::new(INT, successes),
                true,
                go,
            )
        })?;
        self.tell(Tale::Answer {
            site,
            seat,
            value: success.typed(),
            count,
            options: None,
        });
        Ok(success)
    }

    fn options(&mut self, options: &'a Expr) -> Result<Options> {
        if let Some(call) = self
            .builtin_call(options, "range")
            .filter(|call| call.args.len() < 3)
        {
            return self.range(call).map(Options::Range);
        }
        if let Some(call) = self.builtin_call(options, "subsets") {
            return self.dice_to_pick(call).map(Options::Subsets);
        }
        let value = self.source(options)?;
        Ok(Options::Of(if let Type::Set(_) = value.ty {
            value
        } else {
            self.at(&options.span, |c| c.items(&value))?.value
        }))
    }

    fn count_of(&mut self, options: &Options) -> Result<Reg> {
        let count = self.settled(|c| match options {
            Options::Of(value) => c.size(value),
            Options::Subsets(dice) => Ok(c.compute(INT, |to| Op::Subsets { to, of: dice.seq })),
            Options::Range([b, a, _]) => Ok(c.compute(INT, |to| Op::Subtract { to, a: *a, b: *b })),
        });
        Ok(count?.at)
    }

    /// Options such as `(True, False)` or `range(1, n)` need no looking up.
    fn scale_of(&self, options: &Options) -> Option<(Type, Scale)> {
        match options {
            Options::Range([first, ..]) => Some((
                INT,
                Scale {
                    first: self.known(*first)?.try_into().ok()?,
                    step: 1,
                },
            )),
            Options::Of(value) if value.is_constant() => {
                let item = value
                    .ty
                    .sequence()
                    .map(|of| of.item)
                    .filter(Type::is_scalar)?;
                Some((
                    item,
                    Scale::through(self.core.memory.read().numbers(&value.typed()))?,
                ))
            }
            _ => None,
        }
    }

    /// Asks for one of the options, and gives the site too.
    fn pick(
        &mut self,
        kind: AskKind,
        name: &str,
        secret: bool,
        seat: Reg,
        options: &Options,
    ) -> Result<(u16, Val)> {
        let offer = match options {
            Options::Of(value) => Offer::Options(value.typed()),
            Options::Subsets(dice) => Offer::Subsets(dice.value.typed()),
            Options::Range([first, ..]) => Offer::Numbers { first: *first },
        };
        let (count, site) = (
            self.count_of(options)?,
            self.site(kind, name, secret, offer),
        );
        if let Some((ty, scale)) = self.scale_of(options) {
            return Ok((site, Val::new(ty, self.ask(site, seat, count, scale))));
        }
        let index = self.ask(site, seat, count, Scale::INDEX);
        let option = match options {
            Options::Subsets(dice) => self.subset(dice, index),
            Options::Range([a, ..]) => self.compute(INT, |to| Op::Add {
                to,
                a: *a,
                b: index,
            }),
            Options::Of(Val {
                ty: Type::Set(tag),
                at,
                ..
            }) => self.compute(Type::Int(*tag), |to| Op::Nth {
                to,
                set: *at,
                index,
            }),
            Options::Of(value) => self.items(value).map(|items| self.load(&items, index))?,
        };
        Ok((site, option))
    }

    pub fn choose(&mut self, call: &'a Call) -> Result<Val> {
        let kind = if call.name == "lot" {
            AskKind::Lot
        } else {
            AskKind::Choice
        };
        let ([seat, name, options], [prefer, secret]) =
            self.split(call, ["seat", "name", "options"], ["prefer", "secret"])?;
        if kind == AskKind::Lot && prefer.is_some() {
            return Err(refuse(
                Code::BadCall,
                "a lot is blind, so it has no `prefer`",
            ));
        }
        let (held, name, options) = (self.hold(seat)?, self.word(name)?, self.options(options)?);
        let (seat, secret) = (
            self.release(held).and_then(|seat| self.as_number(&seat))?,
            self.flag(secret, false)?,
        );
        let (result, free, done) = (
            self.slot(&self.span.clone(), Purpose::Result),
            self.label(),
            self.label(),
        );
        if let Some(prefer) = prefer {
            self.emit(Op::IfSensible {
                seat,
                is: false,
                go: free,
            });
            let best = self.preferred(&options, prefer)?;
            let (_, option) = self.pick(kind, &name, secret, seat, &Options::Of(best))?;
            self.store(result, &option)?;
            self.emit(Op::Jump(done));
        }
        self.place(free);
        let (site, option) = self.pick(kind, &name, secret, seat, &options)?;
        self.store(result, &option)?;
        self.place(done);
        let all = if let Options::Of(all) = &options {
            Some(all.typed())
        } else {
            None
        };
        let (value, count) = (
            self.read(result).sharing(&option.owner),
            self.count_of(&options)?,
        );
        self.tell(Tale::Answer {
            site,
            seat,
            value: value.typed(),
            count,
            options: all,
        });
        Ok(value)
    }

    fn preferred(&mut self, options: &Options, prefer: &'a Expr) -> Result<Val> {
        let ty = match options {
            Options::Subsets(dice) => Type::up_to(
                Kind::List,
                Type::up_to(Kind::Tuple, INT, dice.of.cap),
                MAX_TIES.min(1 << dice.of.cap),
            ),
            Options::Range(_) => {
                let known = self.count_of(options).map(|count| self.known(count))?;
                Type::up_to(
                    Kind::List,
                    INT,
                    known.map_or(MAX_TIES, |count| count.clamp(0, MAX_TIES as i64) as usize),
                )
            }
            Options::Of(value) => value.ty.sequence().map_or(value.ty.clone(), |of| {
                Sequence { exact: false, ..of }.into()
            }),
        };
        let best = self.temporary(ty);
        let each = |c: &mut Self, body: Body<'_, 'a>| match options {
            Options::Subsets(dice) => c.each_subset(dice, body),
            Options::Range(range) => c.each_number(*range, body),
            Options::Of(value) => c.each_of(value, body),
        };
        self.keep_best(&best, true, each, |c, option| c.apply(prefer, option))
            .map(|()| best)
    }
}
