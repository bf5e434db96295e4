//! Replaces a loop that only lists the members of a set with one instruction.
//!
//! Board games spend much of their time on loops such as `[(at, to) for to in points]`, which
//! compiles to this:
//!
//! ```text
//! head:  NextMember  set -> member, go to top
//!        Jump        exit
//! top:   Copy        at -> item           (any number of these: the same in every round)
//!        Copy        member -> item + 1   (missing if the member itself is the item)
//!        Push        item onto list
//! foot:  NextMember  set -> member, go to top
//! ```
//!
//! The copies that are the same in every round are done once, and [`Op::PushEach`] does the rest.

use std::ops::Range;

use super::flow::{Instructions, predecessors};
use super::live::Liveness;
use crate::rules::op::{Op, Reg, SET_WORDS, SeqLayout};
use crate::rules::operands::{overlap, run};

/// Fuses every loop of that shape.
pub fn fuse_loops(code: &mut Instructions, liveness: &Liveness) {
    let predecessors = predecessors(&code.ops);
    let mut keep = vec![true; code.ops.len()];

    for head in 0..code.ops.len() {
        let Some(found) = ListingLoop::at(&code.ops, head, &predecessors) else {
            continue;
        };
        let Some(fused) = found.fused(liveness) else {
            continue;
        };
        let foot = found.foot;
        let fused_end = head + fused.len();

        // The last instruction gets the span of the push, where a list that runs full is reported.
        code.spans.swap(fused_end - 1, foot - 1);
        code.ops[head..fused_end].copy_from_slice(&fused);
        keep[fused_end..=foot].fill(false);
    }
    code.retain(&keep);
}

/// A loop over a set, whose body only copies words and then pushes an item.
struct ListingLoop<'a> {
    set: Reg,
    member: Reg,
    copies: &'a [Op],
    list: SeqLayout,
    item: Reg,
    /// The index of its last instruction.
    foot: usize,
    /// The index of the instruction that runs after it.
    exit: usize,
}

impl<'a> ListingLoop<'a> {
    /// Returns the loop that starts at `head`, if one does and no jump leads into it.
    fn at(ops: &'a [Op], head: usize, predecessors: &[Vec<usize>]) -> Option<Self> {
        let [first, Op::Jump(exit), ref body @ ..] = ops[head..] else {
            return None;
        };
        let Op::NextMember { to, set, go } = first else {
            return None;
        };
        let copy_count = body.iter().position(|op| !matches!(op, Op::Copy { .. }))?;
        let (copies, rest) = body.split_at(copy_count);
        let [Op::Push { list, item }, last, following, ..] = *rest else {
            return None;
        };

        let top = head + 2;
        let foot = top + copy_count + 1;
        let repeats = last == first && usize::from(go) == top;
        let has_one_exit = usize::from(exit) == foot + 1 || following == Op::Jump(exit);
        let has_one_entry = predecessors[top] == [head, foot]
            && (head + 1..=foot).all(|pc| pc == top || predecessors[pc] == [pc - 1]);
        if !(repeats && has_one_exit && has_one_entry) {
            return None;
        }

        Some(Self {
            set,
            member: to,
            copies,
            list,
            item,
            foot,
            exit: exit.into(),
        })
    }

    /// Returns instructions that do the loop's work at once, if it allows that.
    fn fused(&self, liveness: &Liveness) -> Option<Vec<Op>> {
        // The fused instruction does not leave in these registers what the loop would.
        let mut scratch = self.scratch().into_iter();
        if !scratch.all(|run| liveness.is_dead(self.exit, run)) {
            return None;
        }

        let mut fused = self.invariant_copies()?.to_vec();
        fused.push(Op::PushEach {
            list: self.list,
            front: self.item,
            set: self.set,
        });
        Some(fused)
    }

    /// Returns the runs of registers that the loop changes, apart from its list.
    fn scratch(&self) -> [Range<usize>; 3] {
        [
            run(self.member, 1),
            run(self.set, SET_WORDS),
            run(self.item, self.list.stride.into()),
        ]
    }

    /// Returns the copies that fill all words of the item but its last, if that last word is the
    /// member and the others are the same in every round.
    fn invariant_copies(&self) -> Option<&'a [Op]> {
        let front_words = self.list.stride.checked_sub(1)?;
        let member_to_last_word = Op::Copy {
            to: self.item + front_words,
            from: self.member,
        };
        let front = match self.copies {
            [] if front_words == 0 && self.item == self.member => &[],
            [front @ .., last] if *last == member_to_last_word => front,
            _ => return None,
        };
        if front.len() != usize::from(front_words) {
            return None;
        }

        let mut copies = front.iter().zip(self.item..);
        let is_invariant = copies.all(|(copy, word)| self.fills_invariantly(*copy, word));
        is_invariant.then_some(front)
    }

    /// Returns whether `op` copies to `word` from a register that the loop does not change.
    fn fills_invariantly(&self, op: Op, word: Reg) -> bool {
        let Op::Copy { to, from } = op else {
            return false;
        };
        let source = run(from, 1);
        let list = run(self.list.base, self.list.size());
        let mut changed = self.scratch().into_iter().chain([list]);
        to == word && !changed.any(|run| overlap(&run, &source))
    }
}
