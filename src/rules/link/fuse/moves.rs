//! Fuses a loop that lists the steps or jumps of all pieces in a set.
//!
//! Once its inner loop is fused, the body of
//! `[(at, to) for at in pieces for to in board.steps(at) & free]` is this:
//!
//! ```text
//! Board         steps or jumps from member -> reached
//! Intersection  reached, free -> targets             (or Difference, as for `- taken`)
//! PushEach      member and each of targets onto list
//! ```

use super::{PlainLoop, Replacement};
use crate::rules::geometry::BoardQuery;
use crate::rules::link::copies::modifies;
use crate::rules::op::{Landing, Op, Reg, SET_WORDS};
use crate::rules::operands::run;

/// Returns what replaces a loop, if it has that shape.
pub fn fuse(found: &PlainLoop<'_>) -> Option<Replacement> {
    let Op::NextMember {
        to: member, set, ..
    } = found.next()
    else {
        return None;
    };
    let [reach, narrow, push] = *found.body() else {
        return None;
    };
    let Op::Board {
        query: query @ (BoardQuery::StepsFrom | BoardQuery::JumpsFrom),
        to: reached,
        args: [start, over, _],
        ways,
    } = reach
    else {
        return None;
    };
    let Op::PushEach {
        list,
        front,
        set: targets,
    } = push
    else {
        return None;
    };
    let (landing, points) = landing_of(narrow, reached, targets)?;

    let pairs_the_member = start == member && front == member && list.stride == 2;
    let overwrites_member = |op: &Op| modifies(*op, &run(member, 1));
    if !pairs_the_member || found.body().iter().any(overwrites_member) {
        return None;
    }

    let jumps_vary = query == BoardQuery::JumpsFrom && found.modifies(&run(over, SET_WORDS));
    if jumps_vary || found.modifies(&run(ways, 1)) || found.modifies(&run(points, SET_WORDS)) {
        return None;
    }
    if !found.leaves_only(&run(list.base, list.size())) {
        return None;
    }

    let push_moves = Op::PushMoves {
        query,
        landing,
        list: list.base,
        cap: list.cap,
        from: set,
        over,
        ways,
        points,
    };
    Some(vec![(push_moves, found.foot - 1)])
}

/// If `op` makes `targets` of some of the points `reached`, returns which, and by which set.
fn landing_of(op: Op, reached: Reg, targets: Reg) -> Option<(Landing, Reg)> {
    match op {
        Op::Intersection { to, a, b } if to == targets && a == reached => Some((Landing::In, b)),
        Op::Intersection { to, a, b } if to == targets && b == reached => Some((Landing::In, a)),
        Op::Difference { to, a, b } if to == targets && a == reached => Some((Landing::Outside, b)),
        _ => None,
    }
}
