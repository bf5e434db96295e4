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
#[inline(always)]
pub fn query(
    environment: &Environment,
    regs: &mut RegistersMut<'_>,
    query: BoardQuery,
    to: Reg,
    args: [Reg; 3],
    ways: Reg,
) -> Result<()> {
    let geometry = geometry_of(environment);
    let [a, b, c] = args;
    let ways = regs[ways];
    let point = |at: Reg| checked_point(geometry, regs[at]);

    let points = match query {
        BoardQuery::Step => {
            regs[to] = step(geometry, regs[a], regs[b])?;
            return Ok(());
        }
        BoardQuery::Distance => {
            regs[to] = geometry.distance(point(a)?, point(b)?);
            return Ok(());
        }
        BoardQuery::Between => geometry.between(point(a)?, point(b)?),
        BoardQuery::FullLines => geometry.full_lines(regs.set(a)),
        BoardQuery::StepsFrom => geometry.steps_from(point(a)?, ways),
        BoardQuery::Steps => geometry.steps(regs.set(a), ways),
        BoardQuery::JumpsFrom => geometry.jumps_from(point(a)?, &regs.set(b), ways),
        BoardQuery::Jumps => geometry.jumps(regs.set(a), regs.set(b), ways),
        BoardQuery::Hops => geometry.hops(point(a)?, regs.set(b), regs.set(c), ways),
    };
    regs.put_set(to, points);
    Ok(())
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

#[inline]
fn geometry_of(environment: &Environment) -> &Geometry {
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
