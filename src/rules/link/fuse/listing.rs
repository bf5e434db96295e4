//! Fuses a loop that only lists the members of a set.
//!
//! The body of a loop such as `[(at, to) for to in points]` is this:
//!
//! ```text
//! Copy  at -> item           (any number of these: the same in every round)
//! Copy  member -> item + 1   (missing if the member itself is the item)
//! Push  item onto list
//! ```
//!
//! The copies that are the same in every round are done once, and [`Op::PushEach`] does the rest.

use super::{PlainLoop, Replacement};
use crate::rules::op::{Op, Reg};
use crate::rules::operands::run;

/// Returns what replaces a loop, if it has that shape.
pub fn fuse(found: &PlainLoop<'_>) -> Option<Replacement> {
    let Op::NextMember {
        to: member, set, ..
    } = found.next()
    else {
        return None;
    };
    let [ref copies @ .., Op::Push { list, item }] = *found.body() else {
        return None;
    };

    let front_words = list.stride.checked_sub(1)?;
    let member_to_last_word = Op::Copy {
        to: item + front_words,
        from: member,
    };
    let front = match copies {
        [] if item == member => &[],
        [front @ .., last] if *last == member_to_last_word => front,
        _ => return None,
    };

    let mut fillings = front.iter().zip(item..);
    let is_front_invariant = front.len() == usize::from(front_words)
        && fillings.all(|(copy, word)| fills_invariantly(found, *copy, word));
    if !is_front_invariant || !found.leaves_only(&run(list.base, list.size())) {
        return None;
    }

    let push_each = Op::PushEach {
        list,
        front: item,
        set,
    };
    let mut replacement: Replacement = front.iter().copied().zip(found.top()..).collect();
    // A list that runs full is reported at the push.
    replacement.push((push_each, found.foot - 1));
    Some(replacement)
}

/// Returns whether `op` copies to `word` from a register that the loop does not change.
fn fills_invariantly(found: &PlainLoop<'_>, op: Op, word: Reg) -> bool {
    matches!(op, Op::Copy { to, from } if to == word && !found.modifies(&run(from, 1)))
}
