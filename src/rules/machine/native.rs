//! The longer instructions: arithmetic, seats, counters, fields and the board.

use super::fault;
use super::memory::{View, Words};
use crate::diagnostic::Result;
use crate::rules::bits::Bits;
use crate::rules::geometry::{Geometry, Query};
use crate::rules::op::{Reg, Seq};
use crate::rules::syntax::Operator;
use crate::rules::world::World;

#[inline]
pub fn below(number: i64, count: usize, what: &str) -> Result<usize> {
    if (number as u64) < count as u64 {
        Ok(number as usize)
    } else {
        Err(fault::no_such(what, number))
    }
}

#[inline]
pub fn following(seat: usize, players: usize) -> usize {
    if seat + 1 == players { 0 } else { seat + 1 }
}

pub fn neighbour(seat: usize, players: usize, out: i64, clockwise: bool) -> usize {
    let others = !out as u64 & ((1 << players) - 1) & !(1 << seat);
    let (lower, higher) = (others & ((1 << seat) - 1), others >> seat << seat);
    match (others, clockwise) {
        (0, _) => seat,
        (_, true) => (if higher == 0 { lower } else { higher }).trailing_zeros() as usize,
        (_, false) => (if lower == 0 { higher } else { lower }).ilog2() as usize,
    }
}

/// As Python does it: division rounds down, and a remainder has the divisor's sign.
#[inline]
pub fn calculate(how: Operator, a: i64, b: i64) -> Result<i64> {
    let rounds_down = |remainder: i64| remainder != 0 && (remainder < 0) != (b < 0);
    let result = match how {
        Operator::Divide | Operator::Remainder if b == 0 => return Err(fault::division()),
        Operator::Power | Operator::ShiftLeft | Operator::ShiftRight if b < 0 => {
            return Err(fault::bad_call(format!(
                "{b} is below zero, so the result is no whole number"
            )));
        }
        Operator::Add => a.checked_add(b),
        Operator::Subtract => a.checked_sub(b),
        Operator::Multiply => a.checked_mul(b),
        Operator::Divide => a
            .checked_div(b)
            .map(|quotient| quotient - i64::from(rounds_down(a % b))),
        Operator::Remainder => {
            Some(a.wrapping_rem(b)).map(|rest| if rounds_down(rest) { rest + b } else { rest })
        }
        // Beyond 64, only the parity can matter.
        Operator::Power => a.checked_pow(b.min(64 + b % 2) as u32),
        Operator::And => Some(a & b),
        Operator::Or => Some(a | b),
        Operator::Xor => Some(a ^ b),
        Operator::ShiftLeft => i64::try_from(i128::from(a) << b.min(64)).ok(),
        Operator::ShiftRight => Some(a >> b.min(63)),
    };
    result.ok_or_else(fault::overflow)
}

pub fn pay(
    m: &mut View<&mut Words>,
    purses: Seq,
    payer: Reg,
    payee: Reg,
    amount: Reg,
) -> Result<i64> {
    let purse =
        |seat: Reg| below(m[seat], purses.cap.into(), "seat").map(|seat| purses.base + seat as u16);
    let (payer, payee) = (purse(payer)?, purse(payee)?);
    if m[amount] < 0 {
        return Err(fault::bad_call(format!("this pays {} counters", m[amount]))
            .hint("let the other one pay"));
    }
    let paid = m[amount].min(m[payer]);
    m[payer] -= paid;
    m[payee] = m[payee].checked_add(paid).ok_or_else(fault::overflow)?;
    Ok(paid)
}

pub fn strike(
    world: &World,
    m: &mut View<&mut Words>,
    fields: Seq,
    side: Reg,
    field: Reg,
    open: bool,
) -> Result<()> {
    let (set, field) = (
        fields.base + below(m[side], fields.cap.into(), "side")? as u16 * fields.stride,
        m[field],
    );
    let on_sheet =
        |item: &u8| world.start[usize::from(set) + usize::from(item / 64)] >> (item % 64) & 1 == 1;
    let item = u8::try_from(field)
        .ok()
        .filter(on_sheet)
        .ok_or_else(|| fault::no_such("field", field))?;
    if m.has(set, field) == open {
        let state = if open { "open" } else { "struck" };
        return Err(
            fault::bad_call(format!("the field {field} is {state} already"))
                .hint("test `unstruck(side)` first"),
        );
    }
    m.put_set(set, m.set(set) ^ Bits::single(item));
    Ok(())
}

#[inline]
pub fn geometry(world: &World) -> &Geometry {
    world
        .geometry
        .as_ref()
        .expect("only rules with a board ask about it")
}

#[inline]
pub fn point(geometry: &Geometry, number: i64) -> Result<u8> {
    geometry
        .point(number)
        .ok_or_else(|| fault::no_such("point", number))
}

pub fn direction(geometry: &Geometry, symbol: i64) -> Result<usize> {
    let known = geometry.board.directions();
    below(symbol, known.len(), "")
        .map_err(|_| fault::bad_call(format!("the directions are {}", known.join(", "))))
}

#[inline(always)]
pub fn board(
    geometry: &Geometry,
    m: &mut View<&mut Words>,
    query: Query,
    to: Reg,
    args: [Reg; 3],
    ways: Reg,
) -> Result<()> {
    let ([a, b, c], ways) = (args, m[ways]);
    let set = match query {
        Query::Step => {
            let way = direction(geometry, m[b])?;
            m[to] = if m[a] == -1 {
                -1
            } else {
                geometry
                    .step(point(geometry, m[a])?, way)
                    .map_or(-1, i64::from)
            };
            return Ok(());
        }
        Query::Distance => {
            m[to] = geometry.distance(point(geometry, m[a])?, point(geometry, m[b])?);
            return Ok(());
        }
        Query::Between => geometry.between(point(geometry, m[a])?, point(geometry, m[b])?),
        Query::FullLines => geometry.full_lines(m.set(a)),
        Query::StepsFrom => geometry.steps_from(point(geometry, m[a])?, ways),
        Query::Steps => geometry.steps(m.set(a), ways),
        Query::JumpsFrom => geometry.jumps_from(point(geometry, m[a])?, &m.set(b), ways),
        Query::Jumps => geometry.jumps(m.set(a), m.set(b), ways),
        Query::Hops => geometry.hops(point(geometry, m[a])?, m.set(b), m.set(c), ways),
    };
    m.put_set(to, set);
    Ok(())
}
