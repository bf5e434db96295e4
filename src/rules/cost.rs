//! What instructions cost, in operations. One operation is the work of one plain instruction.
//!
//! A cost that is known before play is [`Op::fixed_cost`], and the linker has it charged. A cost
//! that depends on the length of a list is charged by the instruction itself. One that stands for a
//! loop uses that loop's fuel instead.

use super::bits;
use super::event::Event;
use super::geometry::{BoardQuery, Geometry};
use super::op::{Op, SeqLayout};

/// Copying or filling so many words in one piece is one operation.
const WORDS_PER_OPERATION: usize = 8;
/// A set takes a step on a board with one look-up for so many points.
const POINTS_PER_LOOK_UP: usize = 8;
/// Each value of an event takes so many operations to read, to keep and to drop.
const OPERATIONS_PER_VALUE: usize = 8;

/// Returns the cost of copying or filling so many words in one piece.
#[inline(always)]
fn of_copying(words: usize) -> usize {
    words / WORDS_PER_OPERATION
}

/// Returns the cost of moving so many items of a sequence in one piece.
#[inline(always)]
pub fn of_moving(seq: SeqLayout, items: usize) -> usize {
    of_copying(of_reading(seq, items))
}

/// Returns the cost of going through so many items of a sequence, word by word.
#[inline(always)]
pub fn of_reading(seq: SeqLayout, items: usize) -> usize {
    items * usize::from(seq.stride)
}

/// Returns the cost of sorting so many items of a sequence.
#[inline(always)]
pub fn of_sorting(seq: SeqLayout, items: usize) -> usize {
    let passes = (items + 1).ilog2() as usize;
    of_reading(seq, items) * passes
}

/// Returns the cost of reporting an event.
pub fn of_event(event: &Event) -> usize {
    event.size() * OPERATIONS_PER_VALUE
}

impl Op {
    /// Returns the part of its cost that is known before play.
    pub fn fixed_cost(self, geometry: Option<&Geometry>) -> usize {
        let extra = match self {
            Self::CopyMany { words, .. } => of_copying(words.into()),
            Self::Compare { words, .. } => words.into(),
            Self::Clear { list } => of_copying(list.size()),
            Self::NextItem { seq, .. }
            | Self::Load { seq, .. }
            | Self::Store { seq, .. }
            | Self::Push { list: seq, .. } => of_moving(seq, 1),
            Self::PushEach { list, .. } => {
                let most_members = bits::CAPACITY.min(list.cap.into());
                most_members * of_moving(list, 1)
            }
            Self::CountSubsets { of: seq, .. }
            | Self::NthSubset { of: seq, .. }
            | Self::Ray { to: seq, .. }
            | Self::Seats { to: seq, .. } => seq.cap.into(),
            Self::Board { query, .. } => geometry.map_or(0, |geometry| of_query(query, geometry)),
            _ => 0,
        };
        1 + extra
    }
}

/// Returns the cost of a query about a board. For a walk, it is that of one across the board.
fn of_query(query: BoardQuery, geometry: &Geometry) -> usize {
    let points = geometry.board.point_count();
    let directions = geometry.board.directions().len();
    let step_of_a_set = points.div_ceil(POINTS_PER_LOOK_UP);
    match query {
        BoardQuery::Step | BoardQuery::Distance | BoardQuery::StepsFrom => 0,
        BoardQuery::JumpsFrom => directions,
        BoardQuery::Between => directions + points.isqrt(),
        BoardQuery::FullLines => geometry.lines.len(),
        BoardQuery::Steps => step_of_a_set,
        BoardQuery::Jumps => directions * step_of_a_set,
        BoardQuery::Hops => points,
    }
}
