//! The instructions about the board, which check their operands and then ask the geometry.

use super::fault;
use super::memory::RegistersMut;
use crate::diagnostic::Result;
use crate::rules::geometry::{Geometry, Query};
use crate::rules::op::{Reg, Seq};
use crate::rules::world::World;

/// The number that the rules use for a point off the board.
const OFF_BOARD: i64 = -1;

/// Answers a query about the board, and writes the result to `to`.
#[inline(always)]
pub fn query(
    world: &World,
    regs: &mut RegistersMut<'_>,
    query: Query,
    to: Reg,
    args: [Reg; 3],
    ways: Reg,
) -> Result<()> {
    let geometry = geometry_of(world);
    let [a, b, c] = args;
    let ways = regs[ways];
    let point = |at: Reg| checked_point(geometry, regs[at]);

    let points = match query {
        Query::Step => {
            regs[to] = step(geometry, regs[a], regs[b])?;
            return Ok(());
        }
        Query::Distance => {
            regs[to] = geometry.distance(point(a)?, point(b)?);
            return Ok(());
        }
        Query::Between => geometry.between(point(a)?, point(b)?),
        Query::FullLines => geometry.full_lines(regs.set(a)),
        Query::StepsFrom => geometry.steps_from(point(a)?, ways),
        Query::Steps => geometry.steps(regs.set(a), ways),
        Query::JumpsFrom => geometry.jumps_from(point(a)?, &regs.set(b), ways),
        Query::Jumps => geometry.jumps(regs.set(a), regs.set(b), ways),
        Query::Hops => geometry.hops(point(a)?, regs.set(b), regs.set(c), ways),
    };
    regs.put_set(to, points);
    Ok(())
}

/// Lists in `to` the points that lie in one direction from a point.
#[inline]
pub fn ray(world: &World, regs: &mut RegistersMut<'_>, to: Seq, at: Reg, way: Reg) -> Result<()> {
    let geometry = geometry_of(world);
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
fn geometry_of(world: &World) -> &Geometry {
    let geometry = world.geometry.as_ref();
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
