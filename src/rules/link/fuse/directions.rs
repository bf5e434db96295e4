//! Fuses the loop that turns a tuple of directions into the mask that a query of the board takes.
//!
//! It runs in play wherever the directions depend on the side, as in `board.steps(at, FORWARD[p])`.
//! Its body is this:
//!
//! ```text
//! Check      0 <= item <= last
//! Calculate  1 << item -> bit
//! Calculate  ways | bit -> ways
//! ```

use super::{PlainLoop, Replacement};
use crate::rules::op::Op;
use crate::rules::operands::run;
use crate::rules::syntax::Operator;

/// Returns what replaces a loop, if it has that shape.
pub fn fuse(found: &PlainLoop<'_>) -> Option<Replacement> {
    let items = found.items()?;
    let [check, shift, merge] = *found.body() else {
        return None;
    };
    let Op::Check {
        value,
        low,
        high,
        fault,
    } = check
    else {
        return None;
    };
    let Op::Calculate {
        how: Operator::ShiftLeft,
        to: bit,
        a: one,
        b: direction,
    } = shift
    else {
        return None;
    };
    let Op::Calculate {
        how: Operator::Or,
        to: ways,
        a: old_ways,
        b: new_bit,
    } = merge
    else {
        return None;
    };

    let takes_each_item = items.seq.stride == 1 && value == items.item && direction == items.item;
    let makes_a_bit = found.constant(low) == Some(0) && found.constant(one) == Some(1);
    let adds_the_bit = old_ways == ways && new_bit == bit;
    if !(takes_each_item && makes_a_bit && adds_the_bit) {
        return None;
    }

    let scratch = [bit, items.item, items.counter];
    if scratch.contains(&ways) || !found.leaves_only(&run(ways, 1)) {
        return None;
    }
    if found.modifies(&run(items.seq.base, items.seq.size())) {
        return None;
    }

    let last = u8::try_from(found.constant(high)?).ok()?;
    let add_directions = Op::AddDirections {
        ways,
        directions: items.seq,
        last,
        fault,
    };
    let fits_a_word = u32::from(last) < i64::BITS - 1;
    fits_a_word.then(|| vec![(add_directions, found.top())])
}
