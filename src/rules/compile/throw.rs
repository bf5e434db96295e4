//! `roll`: ordinary and special dice, and those that are kept.

use super::call::lacking;
use super::convert::{Items, fields};
use super::{Compiler, Val, mistyped, refuse};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::dice::{Die, Handful, MAX_DICE};
use crate::rules::machine::AskKind;
use crate::rules::op::{Op, Reg, Scale};
use crate::rules::site::{Offer, Tale};
use crate::rules::syntax::{Call, Expr, Operator};
use crate::rules::types::{INT, Kind, Sequence, Type};

impl<'a> Compiler<'a> {
    /// The kinds of dice that `dice=` names, and whether it names each die.
    fn special_dice(&mut self, names: &'a Expr) -> Result<(Vec<Die>, bool)> {
        let (value, known) = (self.expr(names)?, self.setup.dice);
        let each = fields(&value);
        let die = |name: &Val| {
            let index = self.known(name.at).filter(|_| name.ty == Type::Symbol);
            let name = &self.world.symbols
                [index.ok_or_else(|| mistyped(name, "constant names of dice"))? as usize];
            let die = known
                .get(name)
                .ok_or_else(|| Diagnostic::unknown(Code::UnknownName, "die", name, known.keys()))?;
            Ok((name.clone(), die.faces.clone()))
        };
        Ok((
            each.as_deref()
                .unwrap_or(std::slice::from_ref(&value))
                .iter()
                .map(die)
                .collect::<Result<_>>()?,
            each.is_some(),
        ))
    }

    pub fn roll(&mut self, call: &'a Call) -> Result<Val> {
        let names = ["seat", "n", "keep", "ordered", "dice", "secret"];
        let [seat, n, keep, ordered, dice, secret] = self.arguments(call, names, 2)?;
        let given = self.operands(
            [Some(seat.ok_or_else(|| lacking(call, "seat"))?), n, keep]
                .into_iter()
                .flatten(),
        )?;
        let (special, named) =
            dice.map_or(Ok((Vec::new(), false)), |dice| self.special_dice(dice))?;
        if named && n.or(keep).is_some() || keep.is_some() && n.is_none() {
            return Err(refuse(
                Code::BadCall,
                "`keep=` needs a number of dice, and a tuple of `dice=` takes neither",
            ));
        }
        let (seat, secret, single) = (
            self.as_number(&given[0])?,
            self.flag(secret, false)?,
            n.is_none() && !named,
        );
        let total = if n.is_some() {
            self.as_number(&given[1])?
        } else {
            self.int(special.len().max(1) as i64)
        };
        let handful = Handful {
            special,
            sorted: !self.flag(ordered, false)? && !named,
        };
        let kept = keep.map(|_| self.items_of_dice(&given[2])).transpose()?;

        if single && handful.special.is_empty() {
            let (count, site) = (
                self.int(6),
                self.site(
                    AskKind::Throw,
                    "roll",
                    secret,
                    Offer::Dice {
                        handful,
                        number: total,
                        single,
                    },
                ),
            );
            let die = Val::new(
                INT,
                self.ask(site, seat, count, Scale { first: 1, step: 1 }),
            );
            self.tell(Tale::Throw {
                site,
                seat,
                dice: die.typed(),
                kept: None,
            });
            return Ok(die);
        }
        let fixed = self
            .known(total)
            .map(|total| total.clamp(0, MAX_DICE as i64) as usize);
        let most = fixed.unwrap_or(if self.setup.most_dice == 0 {
            MAX_DICE
        } else {
            self.setup.most_dice.min(MAX_DICE)
        });
        let limit = self.int(most as i64);
        self.check(
            total,
            0,
            limit,
            refuse(Code::OutOfRange, "the game has not so many dice"),
        );
        let Some(kept) = kept else {
            let thrown = self.throw(seat, total, most, handful, (secret, single), None)?;
            return Ok(if single {
                Val::new(INT, thrown.at)
            } else {
                thrown
            });
        };
        let (lying, sorted) = (self.length(&kept), handful.sorted);
        self.check(
            lying,
            0,
            total,
            refuse(Code::OutOfRange, "more dice are kept than the throw has"),
        );
        let number = self.settled(|c| {
            Ok(c.compute(INT, |to| Op::Subtract {
                to,
                a: total,
                b: lying,
            }))
        })?;
        let thrown = self.throw(
            seat,
            number.at,
            most,
            handful,
            (secret, single),
            Some(&kept.value),
        )?;
        let (thrown, all) = (self.items(&thrown)?, self.empty(Kind::Tuple, INT, most));
        self.extend(&all, &kept)?;
        self.extend(&all, &thrown)?;
        if sorted {
            self.emit(Op::Sort {
                seq: all.seq,
                key: 1,
                descending: false,
            });
        }
        Ok(all.exactly(fixed))
    }

    pub fn items_of_dice(&mut self, value: &Val) -> Result<Items> {
        let items = self.items(value)?;
        if items.of.item.is_number() {
            Ok(items)
        } else {
            Err(mistyped(value, "dice"))
        }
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
        let fixed = self
            .known(number)
            .map(|number| (number.max(0) as usize).min(most));
        let dice = self.room(Sequence {
            kind: Kind::Tuple,
            item: INT,
            cap: fixed.unwrap_or(most),
            exact: fixed.is_some(),
        });
        let (zero, done) = (self.int(0), self.label());
        if fixed.is_none() {
            self.emit(Op::Clear { list: dice.seq });
        }
        self.branch(Op::IfEqual {
            a: number,
            b: zero,
            is: true,
            go: done,
        });
        let count = self.settled(|c| {
            let faces: Vec<Reg> = (0..handful.special.len().max(1))
                .map(|die| c.int(handful.faces(die).len() as i64))
                .collect();
            if let [a] = faces[..] {
                return Ok(c.compute(INT, |to| Op::Calculate {
                    how: Operator::Power,
                    to,
                    a,
                    b: number,
                }));
            }
            Ok(Val::new(
                INT,
                faces[1..].iter().fold(faces[0], |a, &b| {
                    c.compute(INT, |to| Op::Multiply { to, a, b }).at
                }),
            ))
        })?;
        let site = self.site(
            AskKind::Throw,
            "roll",
            secret,
            Offer::Dice {
                handful,
                number,
                single,
            },
        );
        let answer = self.ask(site, seat, count.at, Scale::INDEX);
        self.emit(Op::Dice {
            to: dice.seq,
            answer,
            number,
            site,
        });
        self.tell(Tale::Throw {
            site,
            seat,
            dice: dice.value.typed(),
            kept: kept.map(Val::typed),
        });
        self.place(done);
        Ok(dice.value)
    }
}
