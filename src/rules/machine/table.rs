//! The instructions about the table: seats, counters and the fields of the sheet.
//!
//! An argument named `out` is a mask with one bit for each seat that is out.

use super::fault;
use super::memory::RegistersMut;
use crate::diagnostic::Result;
use crate::rules::bits::BitSet;
use crate::rules::environment::Environment;
use crate::rules::op::{Reg, SeqLayout};

/// Returns a number of the rules as a seat, or a fault if the table has no such seat.
#[inline]
pub fn seat(number: i64, players: usize) -> Result<usize> {
    index_below(number, players, "seat")
}

/// Returns a number of the rules as a side, or a fault if the table has no such side.
#[inline]
pub fn side(number: i64, sides: usize) -> Result<usize> {
    index_below(number, sides, "side")
}

#[inline]
fn index_below(number: i64, count: usize, what: &str) -> Result<usize> {
    if (number as u64) < count as u64 {
        Ok(number as usize)
    } else {
        Err(fault::no_such(what, number))
    }
}

/// Returns whether a seat is out.
#[inline]
pub fn is_out(seat: usize, out: i64) -> bool {
    out >> seat & 1 == 1
}

/// Returns the next seat clockwise, even if it is out.
#[inline]
pub fn following(seat: usize, players: usize) -> usize {
    if seat + 1 == players { 0 } else { seat + 1 }
}

/// Returns the seats that are not out, clockwise from `first`.
#[inline]
pub fn seats_in_play(first: usize, players: usize, out: i64) -> impl Iterator<Item = i64> {
    (first..players)
        .chain(0..first)
        .filter(move |seat| !is_out(*seat, out))
        .map(|seat| seat as i64)
}

/// Returns the next seat clockwise that is not out, or `seat` if there is no other.
pub fn seat_after(seat: usize, players: usize, out: i64) -> usize {
    let others = others_in_play(seat, players, out);
    if others == 0 {
        return seat;
    }
    let higher = others >> seat << seat;
    let candidates = if higher == 0 { others } else { higher };
    candidates.trailing_zeros() as usize
}

/// Returns the next seat anticlockwise that is not out, or `seat` if there is no other.
pub fn seat_before(seat: usize, players: usize, out: i64) -> usize {
    let others = others_in_play(seat, players, out);
    if others == 0 {
        return seat;
    }
    let lower = others & ((1 << seat) - 1);
    let candidates = if lower == 0 { others } else { lower };
    candidates.ilog2() as usize
}

/// Returns a mask of the seats that are not out, without `seat`.
fn others_in_play(seat: usize, players: usize, out: i64) -> u64 {
    let all_seats = (1 << players) - 1;
    all_seats & !(out as u64) & !(1 << seat)
}

/// Moves counters from one purse to another, as far as it has them, and returns how many.
pub fn pay(
    regs: &mut RegistersMut<'_>,
    purses: SeqLayout,
    payer: Reg,
    payee: Reg,
    amount: Reg,
) -> Result<i64> {
    let from = purse_of(purses, regs[payer])?;
    let to = purse_of(purses, regs[payee])?;
    let amount = regs[amount];
    if amount < 0 {
        return Err(fault::negative_payment(amount));
    }

    let paid = amount.min(regs[from]);
    regs[from] -= paid;
    regs[to] = regs[to].checked_add(paid).ok_or_else(fault::overflow)?;
    Ok(paid)
}

/// Returns the register of a seat's purse. The pot counts as the seat after the last.
fn purse_of(purses: SeqLayout, owner: i64) -> Result<Reg> {
    let index = seat(owner, purses.cap.into())?;
    Ok(purses.base + index as u16)
}

/// Crosses off a side's field, which must be open.
pub fn strike(
    environment: &Environment,
    regs: &mut RegistersMut<'_>,
    fields: SeqLayout,
    side: Reg,
    field: Reg,
) -> Result<()> {
    let set = open_fields_of(fields, regs[side])?;
    let field = sheet_field(environment, set, regs[field])?;
    if !regs.has(set, field.into()) {
        return Err(fault::field_already(field, "struck"));
    }
    regs.put_set(set, regs.set(set) - BitSet::single(field));
    Ok(())
}

/// Opens a side's field again, which must be crossed off.
pub fn restore(
    environment: &Environment,
    regs: &mut RegistersMut<'_>,
    fields: SeqLayout,
    side: Reg,
    field: Reg,
) -> Result<()> {
    let set = open_fields_of(fields, regs[side])?;
    let field = sheet_field(environment, set, regs[field])?;
    if regs.has(set, field.into()) {
        return Err(fault::field_already(field, "open"));
    }
    regs.put_set(set, regs.set(set) | BitSet::single(field));
    Ok(())
}

/// Returns the register of the set that holds a side's open fields.
fn open_fields_of(fields: SeqLayout, owner: i64) -> Result<Reg> {
    let index = side(owner, fields.cap.into())?;
    Ok(fields.base + index as u16 * fields.stride)
}

/// Returns a number of the rules as a field. The sheet has those that are in `set` at the start.
fn sheet_field(environment: &Environment, set: Reg, number: i64) -> Result<u8> {
    if let Ok(field) = u8::try_from(number) {
        let word = environment.initial_state[usize::from(set) + usize::from(field / 64)];
        if word >> (field % 64) & 1 == 1 {
            return Ok(field);
        }
    }
    Err(fault::no_such("field", number))
}
