//! `board.…`: constants, tables and questions to the machine's geometry.

use std::sync::Arc;

use super::call::lacking;
use super::{Compiler, Val, mistyped, refuse};
use crate::board::Board;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::bits::CAPACITY;
use crate::rules::geometry::{ALL_WAYS, Geometry, Query};
use crate::rules::op::{Op, Reg};
use crate::rules::syntax::{Call, Expr, Operator};
use crate::rules::types::{INT, Kind, Sequence, Tag, Type};

const ATTRIBUTES: [&str; 3] = ["points", "directions", "lines"];
#[rustfmt::skip]
const FUNCTIONS: [&str; 17] = [
    "point", "zone", "area", "opposite", "neighbours", "step", "ray", "between", "lines_at", "full_lines", "link",
    "column", "row", "distance", "steps", "jumps", "hops",
];

const POINT: Type = Type::Int(Tag::Point);
const POINTS: Type = Type::Set(Tag::Point);

impl<'a> Compiler<'a> {
    pub fn is_board(&self, expr: &Expr) -> bool {
        expr.name() == Some("board") && self.frame_of("board").is_none()
    }

    fn geometry(&self) -> Result<&Geometry> {
        self.world
            .geometry
            .as_ref()
            .ok_or_else(|| match &self.setup.board {
                None => refuse(Code::NoBoard, "this game has no board")
                    .hint("name one at the top of the file: `board = \"…\"`"),
                Some(board) => refuse(
                    Code::TooLarge,
                    format!(
                        "rules can use {CAPACITY} points, and the board has {}",
                        board.len()
                    ),
                ),
            })
    }

    fn board(&self) -> Result<Arc<Board>> {
        Ok(self.geometry()?.board.clone())
    }

    /// A tuple of the lines that pass a test.
    fn lines(&mut self, test: impl Fn(&crate::rules::bits::Bits) -> bool) -> Result<Val> {
        let lines: Vec<_> = self
            .geometry()?
            .lines
            .iter()
            .copied()
            .filter(test)
            .collect();
        let words: Vec<i64> = lines.iter().flat_map(|line| line.words()).collect();
        Ok(self.constant(Type::exactly(Kind::Tuple, POINTS, lines.len()), &words))
    }

    pub fn board_attribute(&mut self, name: &str) -> Result<Val> {
        let board = self.board()?;
        match name {
            "points" => Ok(self.set(Tag::Point, (0..board.len()).collect())),
            "lines" => self.lines(|_| true),
            "directions" => {
                let all: Vec<Val> = board
                    .directions()
                    .iter()
                    .map(|name| self.symbol(name))
                    .collect();
                self.table(&all)
            }
            _ if FUNCTIONS.contains(&name) => Err(refuse(
                Code::BadType,
                format!("`board.{name}` is a function: call it"),
            )),
            _ => Err(Diagnostic::unknown(
                Code::UnknownName,
                "part of the board",
                name,
                ATTRIBUTES.iter().chain(&FUNCTIONS),
            )),
        }
    }

    pub fn board_call(&mut self, call: &'a Call) -> Result<Val> {
        let (board, all) = (self.board()?, self.int(ALL_WAYS));
        match call.name.as_str() {
            "point" => {
                let name = self
                    .required(call, ["name"])
                    .and_then(|[name]| self.word(name))?;
                let unknown = || {
                    Diagnostic::unknown(
                        Code::UnknownName,
                        "point",
                        &name,
                        (0..board.len()).map(|at| board.name(at)),
                    )
                };
                Ok(self.constant(POINT, &[board.find(&name).ok_or_else(unknown)? as i64]))
            }
            "zone" | "area" => self.zone(call, &board),
            "opposite" => {
                let [way] = self.values(self.required(call, ["direction"])?)?;
                let (way, ways) = (self.direction(&way)?, board.directions());
                // Every edge runs both ways, so the opposite lies half way round.
                let others: Vec<Val> = (0..ways.len())
                    .map(|way| self.symbol(&ways[(way + ways.len() / 2) % ways.len()]))
                    .collect();
                self.look_up(&others, way, "direction")
            }
            "link" => self.by_point(call, |c, at| {
                Ok(c.constant(POINT, &[board.link(at).unwrap_or(at) as i64]))
            }),
            "column" => self.by_point(call, |c, at| Ok(c.constant(INT, &[board.grid(at).0]))),
            "row" => self.by_point(call, |c, at| Ok(c.constant(INT, &[board.grid(at).1]))),
            "lines_at" => self.by_point(call, |c, at| c.lines(|line| line.contains(at as u8))),
            "step" | "ray" => {
                let [at, way] = self.values(self.required(call, ["at", "direction"])?)?;
                let (at, way) = (self.as_number(&at)?, self.direction(&way)?);
                if call.name == "step" {
                    return Ok(self.query(Query::Step, POINT, &[at, way], all));
                }
                let cap = self.geometry()?.longest_ray();
                let ray = self.room(Sequence {
                    kind: Kind::Tuple,
                    item: POINT,
                    cap,
                    exact: false,
                });
                self.emit(Op::Ray {
                    to: ray.seq,
                    at,
                    way,
                });
                Ok(ray.value)
            }
            "neighbours" => self
                .numbers_of(self.required(call, ["at"])?)
                .map(|at| self.query(Query::StepsFrom, POINTS, &at, all)),
            "between" => self
                .numbers_of(self.required(call, ["a", "b"])?)
                .map(|ends| self.query(Query::Between, POINTS, &ends, all)),
            "distance" => self
                .numbers_of(self.required(call, ["a", "b"])?)
                .map(|ends| self.query(Query::Distance, INT, &ends, all)),
            "full_lines" => {
                let [points] = self.values(self.required(call, ["points"])?)?;
                self.as_set(&points)
                    .map(|points| self.query(Query::FullLines, POINTS, &[points], all))
            }
            "steps" => self.moves(call, ["points", "ways"], Query::StepsFrom, Query::Steps),
            "jumps" => self.moves(
                call,
                ["points", "over", "ways"],
                Query::JumpsFrom,
                Query::Jumps,
            ),
            "hops" => self.moves(
                call,
                ["at", "over", "free", "ways"],
                Query::Hops,
                Query::Hops,
            ),
            name if ATTRIBUTES.contains(&name) => Err(refuse(
                Code::BadType,
                format!("write `board.{name}` without brackets"),
            )),
            name => Err(Diagnostic::unknown(
                Code::UnknownName,
                "part of the board",
                name,
                FUNCTIONS,
            )),
        }
    }

    fn query(&mut self, query: Query, ty: Type, given: &[Reg], ways: Reg) -> Val {
        let args = std::array::from_fn(|index| given.get(index).copied().unwrap_or(ways));
        self.compute(ty, |to| Op::Board {
            query,
            to,
            args,
            ways,
        })
    }

    fn by_point(
        &mut self,
        call: &'a Call,
        mut entry: impl FnMut(&mut Self, usize) -> Result<Val>,
    ) -> Result<Val> {
        let [at] = self.numbers_of(self.required(call, ["at"])?)?;
        let entries = (0..self.board()?.len())
            .map(|at| entry(self, at))
            .collect::<Result<Vec<_>>>()?;
        self.look_up(&entries, at, "point")
    }

    fn zone(&mut self, call: &'a Call, board: &Board) -> Result<Val> {
        let [name, side] = self.arguments(call, ["name", "side"], 2)?;
        let name = self.word(name.ok_or_else(|| lacking(call, "name"))?)?;
        let lists = board.zones().get(&name).ok_or_else(|| {
            Diagnostic::unknown(Code::UnknownName, "zone", &name, board.zones().keys())
        })?;
        if side.is_none() && lists.len() != 1 {
            return Err(lacking(call, "side").hint(format!(
                "`{name}` has a list for each of {} sides",
                lists.len()
            )));
        }
        let entry = |points: &Vec<usize>| match call.name.as_str() {
            "zone" => self.numbers(Tag::Point, points.iter().copied()),
            _ => self.set(Tag::Point, points.iter().copied().collect()),
        };
        let entries: Vec<Val> = lists.iter().map(entry).collect();
        let side = self.number_or(side, 0)?;
        self.look_up(&entries, side, "side of this zone")
    }

    fn direction(&mut self, way: &Val) -> Result<Reg> {
        if !matches!(way.ty, Type::Symbol | Type::Never) {
            return Err(mistyped(way, "a direction, such as \"ne\""));
        }
        let board = self.board()?;
        match self
            .known(way.at)
            .and_then(|symbol| self.world.symbols.get_index(symbol as usize))
        {
            Some(name) if !board.directions().contains(name) => Err(Diagnostic::unknown(
                Code::UnknownName,
                "direction",
                name,
                board.directions(),
            )),
            _ => Ok(way.at),
        }
    }

    /// One bit for each direction of a tuple, or for a single one.
    fn ways(&mut self, ways: &Val) -> Result<Val> {
        let (zero, one, count) = (self.int(0), self.int(1), self.board()?.directions().len());
        let mask = self.counter(zero);
        let mut add = |c: &mut Self, way: Val| {
            let way = c.direction(&way)?;
            c.check_index(way, count, "direction");
            let bit = c.compute(INT, |to| Op::Calculate {
                how: Operator::ShiftLeft,
                to,
                a: one,
                b: way,
            });
            c.emit(Op::Calculate {
                how: Operator::Or,
                to: mask,
                a: mask,
                b: bit.at,
            });
            Ok(())
        };
        if ways.ty.is_scalar() {
            add(self, ways.clone())
        } else {
            self.each_of(ways, &mut add).map(drop)
        }?;
        Ok(Val::new(INT, mask))
    }

    /// The first argument is a point or a set, the last the ways, and those between are sets.
    fn moves<const N: usize>(
        &mut self,
        call: &'a Call,
        names: [&str; N],
        of_point: Query,
        of_set: Query,
    ) -> Result<Val> {
        let args = self.arguments(call, names, N)?;
        if let Some(place) = args[..N - 1].iter().position(Option::is_none) {
            return Err(lacking(call, names[place]));
        }
        let values = self.operands(args.into_iter().flatten())?;
        let query = if matches!(values[0].ty, Type::Set(_)) {
            of_set
        } else {
            of_point
        };
        let given = values.iter().zip(query.sizes().0).map(|(value, words)| {
            if *words == 1 {
                self.as_number(value)
            } else {
                self.as_set(value)
            }
        });
        let given = given.collect::<Result<Vec<_>>>()?;
        let ways = match values.get(N - 1) {
            Some(ways) => self.settled(|c| c.ways(ways))?.at,
            None => self.int(ALL_WAYS),
        };
        Ok(self.query(query, POINTS, &given, ways))
    }
}
