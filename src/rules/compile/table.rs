//! The built-ins for seats, paper, counters and results.

use super::{Compiler, Repeat, Val, mistyped, refuse};
use crate::diagnostic::{Code, Result};
use crate::rules::op::{self, LOSERS, OUT, Op, Reg, WINNERS};
use crate::rules::site::Tale;
use crate::rules::syntax::{Call, Expr, ExprKind, Operator};
use crate::rules::types::{INT, Kind, Sequence, Tag, Type};
use crate::rules::verdict::Ranking;

/// The last repeat of an open row that rules can name.
const MAX_OPEN_REPEAT: usize = 100_000;

/// A row of the sheet, and the register of its repeat.
type Cell = Option<(usize, Option<Reg>)>;

const SEAT: Type = Type::Int(Tag::Seat);

impl<'a> Compiler<'a> {
    /// `None` if there is no such built-in.
    pub fn table_call(&mut self, call: &'a Call) -> Result<Option<Val>> {
        let name = call.name.as_str();
        let value = match name {
            "seats" => {
                let [first] = self.arguments(call, ["first"], 1)?;
                let (first, cap) = (self.number_or(first, 0)?, self.world.seating.players);
                let seats = self.room(Sequence {
                    kind: Kind::Tuple,
                    item: SEAT,
                    cap,
                    exact: false,
                });
                self.emit(Op::Seats {
                    to: seats.seq,
                    first,
                });
                seats.value
            }
            "after" | "before" => {
                let [seat] = self.numbers_of(self.required(call, ["seat"])?)?;
                self.compute(SEAT, |to| Op::Neighbour {
                    to,
                    seat,
                    clockwise: name == "after",
                })
            }
            "members" => {
                let [side] = self.numbers_of(self.required(call, ["side"])?)?;
                let sides: Vec<Val> = self
                    .setup
                    .seating
                    .sides
                    .iter()
                    .map(|seats| self.numbers(Tag::Seat, seats.clone()))
                    .collect();
                self.look_up(&sides, side, "side")?
            }
            "team" => {
                let ([seat], seating) = (
                    self.numbers_of(self.required(call, ["seat"])?)?,
                    &self.setup.seating,
                );
                let sides = (0..seating.players).map(|seat| {
                    self.constant(Type::Int(Tag::Side), &[seating.side_of(seat) as i64])
                });
                let sides: Vec<Val> = sides.collect();
                self.look_up(&sides, seat, "seat")?
            }
            "reveal" => {
                let [value] = self.values(self.required(call, ["value"])?)?;
                self.tell(Tale::Reveal(value.typed()));
                value
            }
            "unstruck" => {
                let ([side], seq) = (
                    self.numbers_of(self.required(call, ["side"])?)?,
                    self.need_fields()?,
                );
                self.check_index(side, seq.cap.into(), "side");
                self.compute(Type::Set(Tag::Plain), |to| Op::Load {
                    to,
                    seq,
                    index: side,
                })
            }
            "pay" => {
                self.need_counters()?;
                let [payer, payee, amount] =
                    self.numbers_of(self.required(call, ["payer", "payee", "amount"])?)?;
                let (purses, amount) = (self.world.purses, self.counter(amount));
                self.emit(Op::Pay {
                    purses,
                    payer,
                    payee,
                    amount,
                });
                self.tell(Tale::Pay {
                    payer,
                    payee,
                    amount,
                });
                Val::new(INT, amount)
            }
            _ => return Ok(self.table_statement(call)?.then(|| self.nothing())),
        };
        Ok(Some(value))
    }

    /// The built-ins that give no value.
    fn table_statement(&mut self, call: &'a Call) -> Result<bool> {
        let name = call.name.as_str();
        match name {
            "turn" => self
                .numbers_of(self.required(call, ["seat"])?)
                .map(|[seat]| self.emit(Op::Turn { seat }))?,
            "progress" => self.required(call, []).map(|[]| self.emit(Op::Progress))?,
            "out" => {
                let [seat] = self.numbers_of(self.required(call, ["seat"])?)?;
                self.emit(Op::Mark {
                    mask: OUT,
                    index: seat,
                });
                self.tell(Tale::Out(seat));
            }
            "score" | "note" => self.score(call)?,
            "strike" | "restore" => {
                let [side, field] = self.numbers_of(self.required(call, ["side", "field"])?)?;
                let (fields, open) = (self.need_fields()?, name == "restore");
                self.emit(Op::Strike {
                    fields,
                    side,
                    field,
                    open,
                });
                self.tell(Tale::Strike { side, field, open });
            }
            "say" => self.say(call)?,
            "wins" | "loses" => {
                let ([sides], [end]) = self.split(call, ["side"], ["end"])?;
                let sides = self.source(sides)?;
                self.name_sides(&sides, name == "wins", end)?;
            }
            "draw" => {
                let ([], zero) = (self.required(call, [])?, self.int(0));
                [
                    Op::Copy {
                        to: WINNERS,
                        from: zero,
                    },
                    Op::Copy {
                        to: LOSERS,
                        from: zero,
                    },
                    Op::End(None),
                ]
                .into_iter()
                .for_each(|op| self.emit(op));
            }
            "highest_wins" | "lowest_wins" | "highest_loses" | "lowest_loses" => {
                self.rank(
                    call,
                    Ranking {
                        highest: name.starts_with("highest"),
                        wins: name.ends_with("wins"),
                    },
                )?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn need_counters(&self) -> Result<()> {
        let error = || {
            refuse(Code::BadCall, "this game has no counters")
                .hint("add `[counters]`, with `each = 30`")
        };
        self.setup.counters.map(drop).ok_or_else(error)
    }

    fn need_fields(&self) -> Result<op::Seq> {
        let error = || {
            refuse(Code::CellMissing, "the sheet has no fields to cross off")
                .hint("give `[sheet]` its `fields`")
        };
        Some(self.world.fields)
            .filter(|fields| fields.cap > 0)
            .ok_or_else(error)
    }

    fn say(&mut self, call: &'a Call) -> Result<()> {
        let ([(None, name), args @ ..], true) = (
            &call.args[..],
            call.args.iter().skip(1).all(|arg| arg.0.is_some()),
        ) else {
            return Err(refuse(
                Code::BadCall,
                "write `say(\"name\", n=…)`: a name in quotes, and then named values",
            ));
        };
        let (name, values) = (
            self.word(name)?,
            self.operands(args.iter().map(|(_, arg)| arg))?,
        );
        if let Some(value) = values.iter().find(|value| value.ty == Type::Nothing) {
            return Err(mistyped(value, "a value"));
        }
        let args = args
            .iter()
            .filter_map(|(name, _)| name.clone())
            .zip(values.iter().map(Val::typed))
            .collect();
        self.tell(Tale::Say {
            name,
            args,
            span: self.span.clone(),
        });
        Ok(())
    }

    fn score(&mut self, call: &'a Call) -> Result<()> {
        let (([side, points], [at]), counts) = (
            self.split(call, ["side", "points"], ["at"])?,
            call.name == "score",
        );
        if at.is_none() && !counts {
            return Err(refuse(Code::BadCall, "a note needs a cell").hint("add `at=…`"));
        }
        // Copies, since the points may be a score themselves, and the cell is worked out later.
        let [side, points] = self.numbers_of([side, points])?.map(|at| self.counter(at));
        let (sides, span) = (self.world.scores.cap, self.span.clone());
        self.cell(at, &mut |c, cell| {
            if counts {
                c.emit(Op::Score {
                    side,
                    points,
                    sides,
                })
            } else {
                c.check_index(side, sides.into(), "side")
            }
            c.tell(Tale::Score {
                side,
                points,
                cell,
                counts,
                span: span.clone(),
            });
        })
    }

    /// Compiles `write` for the cell that `at=` names, or for each that it may name.
    fn cell(&mut self, at: Option<&'a Expr>, write: &mut dyn FnMut(&mut Self, Cell)) -> Result<()> {
        let Some(at) = at else {
            write(self, None);
            return Ok(());
        };
        self.at(&at.span, |c| {
            let (row, number) = match &at.kind {
                ExprKind::If {
                    test,
                    then,
                    otherwise,
                } => {
                    let (other, end) = (c.label(), c.label());
                    c.jump_if(test, false, other)?;
                    for (arm, next) in [(then, other), (otherwise, end)] {
                        if c.is_reached() {
                            c.cell(Some(arm), write)?;
                        }
                        c.emit(Op::Jump(end));
                        c.place(next);
                    }
                    return Ok(());
                }
                ExprKind::Index(row, number) => (row.name(), Some(c.number(number)?)),
                _ => (at.name(), None),
            };
            let id = row.ok_or_else(|| {
                refuse(
                    Code::BadCall,
                    "`at=` needs a row of the sheet, as in `at=bonus` or `at=times[3]`",
                )
            })?;
            let row = c.row(id, number)?;
            write(c, Some((row, number)));
            Ok(())
        })
    }

    fn row(&mut self, id: &str, number: Option<Reg>) -> Result<usize> {
        let rows = &self.setup.rows;
        let row = rows
            .iter()
            .position(|(known, _)| *known == id)
            .ok_or_else(|| {
                refuse(Code::CellMissing, format!("the sheet has no row `{id}`"))
                    .suggest(id, rows.iter().map(|(id, _)| id))
            })?;
        let last = match (rows[row].1, number) {
            (None, _) => {
                return Err(refuse(
                    Code::CellMissing,
                    format!("`{id}` is a heading or a sum, which rules cannot write in"),
                ));
            }
            (Some(Repeat::Once), Some(_)) => {
                return Err(
                    refuse(Code::CellMissing, format!("the row `{id}` does not repeat"))
                        .hint(format!("write `at={id}`")),
                );
            }
            (Some(Repeat::Times(count)), _) => count,
            _ => MAX_OPEN_REPEAT,
        };
        if let Some(number) = number {
            let last = self.int(last as i64);
            self.check(
                number,
                1,
                last,
                refuse(
                    Code::CellMissing,
                    format!("the row `{id}` has no such cell"),
                ),
            );
        }
        Ok(row)
    }

    fn name_sides(&mut self, sides: &Val, wins: bool, end: Option<&'a Expr>) -> Result<()> {
        let mask = if wins { WINNERS } else { LOSERS };
        let mut name = |c: &mut Self, side: Val| {
            c.as_number(&side)
                .map(|index| c.emit(Op::Mark { mask, index }))
        };
        if sides.ty.is_number() {
            name(self, sides.clone())
        } else {
            self.each_of(sides, &mut name).map(drop)
        }?;
        if self.flag(end, true)? {
            self.emit(Op::End(None));
        }
        Ok(())
    }

    fn rank(&mut self, call: &'a Call, ranking: Ranking) -> Result<()> {
        let ([], [key, end]) = self.split(call, [], ["key", "end"])?;
        self.has_ranking = true;
        if key.is_none() && self.flag(end, true)? {
            self.emit(Op::End(Some(ranking)));
            return Ok(());
        }
        let sides = self.numbers(Tag::Side, 0..self.world.seating.sides.len());
        let masks: Vec<i64> = (0..self.world.seating.sides.len())
            .map(|side| self.world.seats_of(side))
            .collect();
        let masks = self.constant(Type::exactly(Kind::Tuple, INT, masks.len()), &masks);
        let (best, scores) = (self.temporary(Type::Set(Tag::Side)), self.scores());
        let contenders = |c: &mut Self, body: super::iterate::Body<'_, 'a>| {
            c.each_of(&sides, &mut |c, side| {
                let (seats, skip) = (c.index(&masks, &side)?, c.label());
                let gone = c.binary(&seats, Operator::And, &Val::new(INT, OUT))?;
                c.emit(Op::IfEqual {
                    a: gone.at,
                    b: seats.at,
                    is: true,
                    go: skip,
                });
                body(c, side).map(|()| c.place(skip))
            })
        };
        self.keep_best(&best, ranking.highest, contenders, |c, side| match key {
            // A lone side is first by any key, so what only the key reads is no part of the state.
            Some(_) if c.world.seating.sides.len() == 1 => Ok(side.clone()),
            Some(key) => c.apply(key, side),
            None => c.index(&scores, side),
        })?;
        self.name_sides(&best, ranking.wins, end)
    }
}
