//! The instructions about the board, which check their operands and then ask the geometry.

use super::fault;
use super::memory::RegistersMut;
use crate::diagnostic::Result;
use crate::rules::environment::Environment;
use crate::rules::geometry::{BoardQuery, Geometry};
use crate::rules::op::{Reg, SeqLayout};

/// The number that the rules use for a point off the board.
const OFF_BOARD: i64 = -1;

/// Answers a query about the board, and writes the result to `to`.
#[inline(never)]
pub fn query(
    environment: &Environment,
    mut regs: RegistersMut<'_>,
    query: BoardQuery,
    to: Reg,
    args: [Reg; 3],
    ways: Reg,
) -> Result<()> {
    let geometry = geometry_of(environment);
    let [a, b, c] = args;
    let ways = regs[ways];
    let point = |at: Reg| checked_point(geometry, regs[at]);

    // Each arm writes its own result. One write for all would take the set apart into its words.
    match query {
        BoardQuery::Step => regs[to] = step(geometry, regs[a], regs[b])?,
        BoardQuery::Distance => regs[to] = geometry.distance(point(a)?, point(b)?),
        BoardQuery::Between => regs.put_set(to, geometry.between(point(a)?, point(b)?)),
        BoardQuery::FullLines => regs.put_set(to, geometry.full_lines(regs.set(a))),
        BoardQuery::StepsFrom => regs.put_set(to, geometry.steps_from(point(a)?, ways)),
        BoardQuery::Steps => regs.put_set(to, geometry.steps(regs.set(a), ways)),
        BoardQuery::JumpsFrom => {
            regs.put_set(to, geometry.jumps_from(point(a)?, &regs.set(b), ways));
        }
        BoardQuery::Jumps => regs.put_set(to, geometry.jumps(regs.set(a), regs.set(b), ways)),
        BoardQuery::Hops => {
            regs.put_set(to, geometry.hops(point(a)?, regs.set(b), regs.set(c), ways));
        }
    }
    Ok(())
}

/// Returns a mask with a bit for each direction, or else the first that is not from 0 to `last`.
#[inline(always)]
pub fn ways_of(directions: &[i64], last: u8) -> Result<i64, i64> {
    let mut ways = 0;
    for &direction in directions {
        if direction as u64 > last.into() {
            return Err(direction);
        }
        ways |= 1 << direction;
    }
    Ok(ways)
}

/// Lists in `to` the points that lie in one direction from a point.
#[inline]
pub fn ray(
    environment: &Environment,
    regs: &mut RegistersMut<'_>,
    to: SeqLayout,
    at: Reg,
    way: Reg,
) -> Result<()> {
    let geometry = geometry_of(environment);
    let at = checked_point(geometry, regs[at])?;
    let way = checked_direction(geometry, regs[way])?;
    regs.fill(to, geometry.ray(at, way).map(i64::from));
    Ok(())
}

/// Returns the next point in a direction. A step from off the board stays off it.
#[inline(always)]
fn step(geometry: &Geometry, from: i64, direction: i64) -> Result<i64> {
    let way = checked_direction(geometry, direction)?;
    if from == OFF_BOARD {
        return Ok(OFF_BOARD);
    }
    let from = checked_point(geometry, from)?;
    Ok(geometry.step(from, way).map_or(OFF_BOARD, i64::from))
}

/// Returns the board that an instruction asks about.
#[inline]
pub fn geometry_of(environment: &Environment) -> &Geometry {
    let geometry = environment.geometry.as_ref();
    geometry.expect("only rules with a board ask about it")
}

#[inline]
fn checked_point(geometry: &Geometry, number: i64) -> Result<u8> {
    let point = geometry.point(number);
    point.ok_or_else(|| fault::no_such("point", number))
}

/// The board's directions are the first symbols, so a symbol's index is also its way.
#[inline]
fn checked_direction(geometry: &Geometry, symbol: i64) -> Result<usize> {
    let known = geometry.board.directions();
    if (symbol as u64) < known.len() as u64 {
        Ok(symbol as usize)
    } else {
        Err(fault::no_direction(known))
    }
}
