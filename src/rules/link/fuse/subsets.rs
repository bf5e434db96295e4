//! Fuses a loop that looks for a set which lies wholly in another, as for three in a row.
//!
//! The body of `any(line <= men[p] for line in lines)` is this:
//!
//! ```text
//! Load      men[p] -> own   (any number of instructions that are the same in every round)
//! IfSubset  item, own, go to found
//! ```

use std::ops::Range;

use super::{PlainLoop, Replacement};
use crate::rules::link::copies::{is_pure, modifies};
use crate::rules::op::{Op, SET_WORDS};
use crate::rules::operands::{Access, run};

/// Returns what replaces a loop, if it has that shape.
pub fn fuse(found: &PlainLoop<'_>) -> Option<Replacement> {
    let items = found.items()?;
    let [ref preparation @ .., Op::IfSubset { a, b, is: true, go }] = *found.body() else {
        return None;
    };
    let tests_each_item = a == items.item && usize::from(items.seq.stride) == SET_WORDS;
    if !tests_each_item || modifies(found.next(), &run(b, SET_WORDS)) {
        return None;
    }

    // The preparation may fail, so it must not run where the loop would not have run it.
    if !preparation.is_empty() && !found.has_a_round() {
        return None;
    }
    if !(0..preparation.len()).all(|index| is_invariant(found, index)) {
        return None;
    }

    let liveness = found.analysis.liveness;
    for exit in [usize::from(go), found.foot + 1] {
        let is_item_dead = liveness.is_dead(exit, run(items.item, SET_WORDS));
        if !is_item_dead || !liveness.is_dead(exit, run(items.counter, 1)) {
            return None;
        }
    }

    let search = Op::IfAnySubset {
        sets: items.seq,
        of: b,
        is: true,
        go,
    };
    let mut replacement: Replacement = preparation.iter().copied().zip(found.top()..).collect();
    replacement.push((search, found.head));
    Some(replacement)
}

/// Returns whether the body's instruction with this index only works out a value, the same in every
/// round, that is nothing to the loop's own counting.
fn is_invariant(found: &PlainLoop<'_>, index: usize) -> bool {
    let from_here = &found.body()[index..];
    let op = from_here[0];
    if !is_pure(op) && !matches!(op, Op::Load { .. } | Op::Add { .. } | Op::Subtract { .. }) {
        return false;
    }

    let next = found.next();
    let is_changed_later = |run: Range<usize>| from_here.iter().any(|op| modifies(*op, &run));
    let reads_old_value = op.touches(|access, run| access == Access::Read && is_changed_later(run));
    let uses_counting = op.touches(|_, run| modifies(next, &run));
    let disturbs_counting = next.touches(|_, run| modifies(op, &run));
    !(reads_old_value || uses_counting || disturbs_counting)
}
