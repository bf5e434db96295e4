//! The instruction that lists all steps or jumps of some pieces.

use super::board::geometry_of;
use super::fault;
use super::memory::RegistersMut;
use crate::diagnostic::Result;
use crate::rules::bits::BitSet;
use crate::rules::environment::Environment;
use crate::rules::geometry::BoardQuery;
use crate::rules::op::{Landing, Op, SeqLayout};
use crate::rules::step_table::StepTable;
use crate::rules::types::PAD;

/// Carries out an [`Op::PushMoves`], and returns the rounds that loops would have taken for it.
#[inline(never)]
pub fn push(environment: &Environment, mut regs: RegistersMut<'_>, op: &Op) -> Result<u64> {
    let Op::PushMoves {
        query,
        landing,
        list,
        cap,
        from,
        over,
        ways,
        points,
    } = *op
    else {
        unreachable!("only this instruction lists moves")
    };
    let geometry = geometry_of(environment);
    let list = SeqLayout::of_moves(list, cap);
    let ways = regs[ways];
    let over = regs.set(over);
    let open = regs.set(points) ^ BitSet::all_if(landing == Landing::Outside);
    let starts = regs.set(from) & geometry.points;
    let strays = regs.set(from) - geometry.points;

    let old_len = regs.len(list);
    let (room, _) = regs.0[list.base.into()..list.end().into()].as_chunks_mut();
    let mut moves = MoveList { room, len: old_len };
    let mut start_count = 0;
    if query == BoardQuery::JumpsFrom {
        for start in starts {
            start_count += 1;
            moves.push_all(start, geometry.jumps_from(start, &over, ways) & open);
        }
    } else {
        let table = geometry.step_table(ways);
        for start in starts {
            start_count += 1;
            moves.push_steps(start, table, &open);
        }
    }

    let len = moves.finish().ok_or_else(|| fault::full(cap))?;
    if let Some(stray) = strays.into_iter().next() {
        return Err(fault::no_such("point", stray.into()));
    }
    regs[list.end()] = len as i64;
    Ok((start_count + len - old_len) as u64)
}

/// A list of moves while it is being filled.
struct MoveList<'a> {
    room: &'a mut [[i64; 2]],
    /// The number of moves, even of those for which there was no room.
    len: usize,
}

impl MoveList<'_> {
    /// Writes a move after the last one, but does not count it.
    #[inline(always)]
    fn write(&mut self, start: u8, target: u8) {
        if let Some(pair) = self.room.get_mut(self.len) {
            *pair = [start.into(), target.into()];
        }
    }

    #[inline(always)]
    fn push_all(&mut self, start: u8, targets: BitSet) {
        for target in targets {
            self.write(start, target);
            self.len += 1;
        }
    }

    /// Appends the steps to `open` points. It writes every step and counts only those, since no
    /// processor could predict which they are.
    #[inline(always)]
    fn push_steps(&mut self, start: u8, table: &StepTable, open: &BitSet) {
        for neighbour in table.neighbours(start) {
            self.write(start, neighbour.point);
            self.len += usize::from(neighbour.exists & open.contains(neighbour.point));
        }
    }

    /// Wipes out a move that was not counted. Returns the length, unless the list has run full.
    #[inline(always)]
    fn finish(self) -> Option<usize> {
        if let Some(pair) = self.room.get_mut(self.len) {
            *pair = [PAD; 2];
        }
        (self.len <= self.room.len()).then_some(self.len)
    }
}
