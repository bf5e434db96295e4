//! Throws, choices, lots and attempts: where a game waits for an answer.

use super::call::lacking;
use super::convert::{Items, fields};
use super::iterate::Body;
use super::slot::Purpose;
use super::{Compiler, Val, mistyped, refuse};
use crate::diagnostic::{Diagnostic, Result};
use crate::rules::bits::Bits;
use crate::rules::dice::{Die, Handful, MAX_DICE};
use crate::rules::machine::AskKind;
use crate::rules::op::{Edit, Op, Reg};
use crate::rules::site::{Offer, Question, Site, Tale};
use crate::rules::syntax::{Call, Comparison, Expr, Operator};
use crate::rules::types::{INT, Kind, Sequence, Tag, Type};

/// How many numbers of a range, or subsets, `prefer` may rank best.
const MAX_TIES: usize = 256;

/// The options of a choice. Ranges and subsets need no list, which keeps the state small.
enum Options {
    Of(Val),
    Range([Reg; 3]),
    Subsets(Items),
}

impl<'a> Compiler<'a> {
    fn site(&mut self, kind: AskKind, name: &str, secret: bool, offer: Offer) -> u16 {
        let question = Question { name: name.to_owned(), span: self.span.clone(), secret };
        self.world.sites.push(Site { kind, question, offer, visible: self.visible() });
        (self.world.sites.len() - 1) as u16
    }

    fn ask(&mut self, site: u16, seat: Reg, count: Reg) -> Reg {
        let kind = self.world.sites[usize::from(site)].kind;
        self.compute(INT, |to| Op::Ask { to, seat, count, first: 0, kind, site }).at
    }

    /// The kinds of dice that `dice=` names, and whether it names each die.
    fn special_dice(&mut self, names: &'a Expr) -> Result<(Vec<Die>, bool)> {
        let (value, known) = (self.expr(names)?, self.setup.dice);
        let each = fields(&value);
        let die = |name: &Val| {
            let index = self.known(name.at).filter(|_| name.ty == Type::Symbol);
            let name = &self.world.symbols[index.ok_or_else(|| mistyped(name, "constant names of dice"))? as usize];
            let die = known.get(name).ok_or_else(|| Diagnostic::unknown("unknown-name", "die", name, known.keys()))?;
            Ok((name.clone(), die.faces.clone()))
        };
        Ok((
            each.as_deref().unwrap_or(std::slice::from_ref(&value)).iter().map(die).collect::<Result<_>>()?,
            each.is_some(),
        ))
    }

    pub fn roll(&mut self, call: &'a Call) -> Result<Val> {
        let names = ["seat", "n", "keep", "ordered", "dice", "secret"];
        let [seat, n, keep, ordered, dice, secret] = self.arguments(call, names, 2)?;
        let given = self.operands([Some(seat.ok_or_else(|| lacking(call, "seat"))?), n, keep].into_iter().flatten())?;
        let (special, named) = dice.map_or(Ok((Vec::new(), false)), |dice| self.special_dice(dice))?;
        if named && n.or(keep).is_some() || keep.is_some() && n.is_none() {
            return Err(refuse("bad-call", "`keep=` needs a number of dice, and a tuple of `dice=` takes neither"));
        }
        let (seat, secret, single) = (self.as_number(&given[0])?, self.flag(secret, false)?, n.is_none() && !named);
        let total = if n.is_some() { self.as_number(&given[1])? } else { self.int(special.len().max(1) as i64) };
        let handful = Handful { special, sorted: !self.flag(ordered, false)? && !named };
        let kept = keep.map(|_| self.items_of_dice(&given[2])).transpose()?;

        if single && handful.special.is_empty() {
            let (count, site) = (
                self.int(6),
                self.site(AskKind::Throw, "roll", secret, Offer::Dice { handful, number: total, single }),
            );
            let die = self.compute(INT, |to| Op::Ask { to, seat, count, first: 1, kind: AskKind::Throw, site });
            self.tell(Tale::Throw { site, seat, dice: die.typed(), kept: None });
            return Ok(die);
        }
        let fixed = self.known(total).map(|total| total.clamp(0, MAX_DICE as i64) as usize);
        let most =
            fixed.unwrap_or(if self.setup.most_dice == 0 { MAX_DICE } else { self.setup.most_dice.min(MAX_DICE) });
        let limit = self.int(most as i64);
        self.check(total, 0, limit, refuse("out-of-range", "the game has not so many dice"));
        let Some(kept) = kept else {
            let thrown = self.throw(seat, total, most, handful, (secret, single), None)?;
            return Ok(if single { Val::new(INT, thrown.at) } else { thrown });
        };
        let (lying, sorted) = (self.length(&kept), handful.sorted);
        self.check(lying, 0, total, refuse("out-of-range", "more dice are kept than the throw has"));
        let number = self.settled(|c| Ok(c.compute(INT, |to| Op::Subtract { to, a: total, b: lying })))?;
        let thrown = self.throw(seat, number.at, most, handful, (secret, single), Some(&kept.value))?;
        let (thrown, all) = (self.items(&thrown)?, self.empty(Kind::Tuple, INT, most));
        self.extend(&all, &kept)?;
        self.extend(&all, &thrown)?;
        if sorted {
            self.emit(Op::Sort { seq: all.seq, key: 1, descending: false });
        }
        Ok(all.exactly(fixed))
    }

    pub fn items_of_dice(&mut self, value: &Val) -> Result<Items> {
        let items = self.items(value)?;
        if items.of.item.is_number() { Ok(items) } else { Err(mistyped(value, "dice")) }
    }

    /// Throws `number` dice, which are at most `most`. No dice are no throw.
    fn throw(
        &mut self,
        seat: Reg,
        number: Reg,
        most: usize,
        handful: Handful,
        (secret, single): (bool, bool),
        kept: Option<&Val>,
    ) -> Result<Val> {
        let fixed = self.known(number).map(|number| (number.max(0) as usize).min(most));
        let dice =
            self.room(Sequence { kind: Kind::Tuple, item: INT, cap: fixed.unwrap_or(most), exact: fixed.is_some() });
        let (zero, done) = (self.int(0), self.label());
        if fixed.is_none() {
            self.emit(Op::Clear { list: dice.seq });
        }
        self.branch(Op::IfEqual { a: number, b: zero, is: true, go: done });
        let count = self.settled(|c| {
            let faces: Vec<Reg> =
                (0..handful.special.len().max(1)).map(|die| c.int(handful.faces(die).len() as i64)).collect();
            if let [a] = faces[..] {
                return Ok(c.compute(INT, |to| Op::Calculate { how: Operator::Power, to, a, b: number }));
            }
            Ok(Val::new(
                INT,
                faces[1..].iter().fold(faces[0], |a, &b| c.compute(INT, |to| Op::Multiply { to, a, b }).at),
            ))
        })?;
        let site = self.site(AskKind::Throw, "roll", secret, Offer::Dice { handful, number, single });
        let answer = self.ask(site, seat, count.at);
        self.emit(Op::Dice { to: dice.seq, answer, number, site });
        self.tell(Tale::Throw { site, seat, dice: dice.value.typed(), kept: kept.map(Val::typed) });
        self.place(done);
        Ok(dice.value)
    }

    pub fn attempt(&mut self, call: &'a Call) -> Result<Val> {
        let [seat, name, successes, count] = self.required(call, ["seat", "name", "num", "den"])?;
        let ([seat, successes, count], name) = (self.numbers_of([seat, successes, count])?, self.word(name)?);
        self.check(successes, 0, count, refuse("out-of-range", "this rate does not lie between never and always"));
        let site = self.site(AskKind::Attempt, &name, false, Offer::Attempt { successes });
        let answer = self.ask(site, seat, count);
        let success = self.boolean(|c, go| {
            c.compare(&Val::new(INT, answer), Comparison::Less, &Val::new(INT, successes), true, go)
        })?;
        self.tell(Tale::Answer { site, seat, value: success.typed(), count, options: None });
        Ok(success)
    }

    fn options(&mut self, options: &'a Expr) -> Result<Options> {
        if let Some(call) = self.builtin_call(options, "range").filter(|call| call.args.len() < 3) {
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

    /// Asks for one of the options, and gives the site too.
    fn pick(&mut self, kind: AskKind, name: &str, secret: bool, seat: Reg, options: &Options) -> Result<(u16, Val)> {
        let offer = match options {
            Options::Of(value) => Offer::Options(value.typed()),
            Options::Subsets(dice) => Offer::Subsets(dice.value.typed()),
            Options::Range([first, ..]) => Offer::Numbers { first: *first },
        };
        let (count, site) = (self.count_of(options)?, self.site(kind, name, secret, offer));
        let index = self.ask(site, seat, count);
        let option = match options {
            Options::Subsets(dice) => self.subset(dice, index),
            Options::Range([a, ..]) => self.compute(INT, |to| Op::Add { to, a: *a, b: index }),
            Options::Of(Val { ty: Type::Set(tag), at, .. }) => {
                self.compute(Type::Int(*tag), |to| Op::Nth { to, set: *at, index })
            }
            Options::Of(value) => self.items(value).map(|items| self.load(&items, index))?,
        };
        Ok((site, option))
    }

    pub fn choose(&mut self, call: &'a Call) -> Result<Val> {
        let kind = if call.name == "lot" { AskKind::Lot } else { AskKind::Choice };
        let ([seat, name, options], [prefer, secret]) =
            self.split(call, ["seat", "name", "options"], ["prefer", "secret"])?;
        if kind == AskKind::Lot && prefer.is_some() {
            return Err(refuse("bad-call", "a lot is blind, so it has no `prefer`"));
        }
        let (held, name, options) = (self.hold(seat)?, self.word(name)?, self.options(options)?);
        let (seat, secret) = (self.release(held).and_then(|seat| self.as_number(&seat))?, self.flag(secret, false)?);
        let (result, free, done) = (self.slot(&self.span.clone(), Purpose::Result), self.label(), self.label());
        if let Some(prefer) = prefer {
            self.emit(Op::IfSensible { seat, is: false, go: free });
            let best = self.preferred(&options, prefer)?;
            let (_, option) = self.pick(kind, &name, secret, seat, &Options::Of(best))?;
            self.store(result, &option)?;
            self.emit(Op::Jump(done));
        }
        self.place(free);
        let (site, option) = self.pick(kind, &name, secret, seat, &options)?;
        self.store(result, &option)?;
        self.place(done);
        let all = if let Options::Of(all) = &options { Some(all.typed()) } else { None };
        let (value, count) = (self.read(result).sharing(&option.owner), self.count_of(&options)?);
        self.tell(Tale::Answer { site, seat, value: value.typed(), count, options: all });
        Ok(value)
    }

    fn preferred(&mut self, options: &Options, prefer: &'a Expr) -> Result<Val> {
        let ty = match options {
            Options::Subsets(dice) => {
                Type::up_to(Kind::List, Type::up_to(Kind::Tuple, INT, dice.of.cap), MAX_TIES.min(1 << dice.of.cap))
            }
            Options::Range(_) => {
                let known = self.count_of(options).map(|count| self.known(count))?;
                Type::up_to(Kind::List, INT, known.map_or(MAX_TIES, |count| count.clamp(0, MAX_TIES as i64) as usize))
            }
            Options::Of(value) => {
                value.ty.sequence().map_or(value.ty.clone(), |of| Sequence { exact: false, ..of }.into())
            }
        };
        let best = self.temporary(ty);
        let each = |c: &mut Self, body: Body<'_, 'a>| match options {
            Options::Subsets(dice) => c.each_subset(dice, body),
            Options::Range(range) => c.each_number(*range, body),
            Options::Of(value) => c.each_of(value, body),
        };
        self.keep_best(&best, true, each, |c, option| c.apply(prefer, option)).map(|()| best)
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
        let clear = list.as_ref().map_or(Op::CopySet { to: best.at, from: none }, |list| Op::Clear { list: list.seq });
        self.emit(clear);
        let record = self.record_holder();
        each(self, &mut |c, item| {
            let (rank, tie, worse) = (rank(c, &item)?, c.label(), c.label());
            c.challenge(&record, &rank, highest, tie, worse)?;
            c.emit(clear);
            c.place(tie);
            let add = list.as_ref().map(|list| Op::Push { list: list.seq, item: item.at });
            c.emit(add.unwrap_or(Op::Edit { how: Edit::Add, set: best.at, item: item.at }));
            c.place(worse);
            Ok(())
        })
        .map(drop)
    }
}
