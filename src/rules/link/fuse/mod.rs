//! Replaces loops of a few common shapes with instructions that do all their rounds at once.
//!
//! Such an instruction uses as much fuel as its loop did and has the same faults, so a game takes
//! the same number of steps either way. There is a file for each shape, and all have this frame:
//!
//! ```text
//! head:  NextMember or NextItem, go to top
//!        Jump exit
//! top:   the body, which no jump leads into
//! foot:  the same as head
//! exit:
//! ```

mod directions;
mod listing;
mod moves;
mod subsets;

use std::ops::Range;

use super::copies::modifies;
use super::flow::{Instructions, predecessors};
use super::live::Liveness;
use crate::rules::environment::Environment;
use crate::rules::op::{Op, Reg, SeqLayout};
use crate::rules::operands::Access;

/// The instructions that replace a loop, each with the index of the one whose span it takes over.
type Replacement = Vec<(Op, usize)>;

/// The shapes, each as a function that returns what replaces a loop if it has that shape.
const SHAPES: [fn(&PlainLoop<'_>) -> Option<Replacement>; 4] =
    [listing::fuse, moves::fuse, subsets::fuse, directions::fuse];

/// Fuses every innermost loop that has one of the shapes.
pub fn fuse_loops(code: &mut Instructions, liveness: &Liveness, environment: &Environment) {
    let ops = code.ops.clone();
    let spans = code.spans.clone();
    let analysis = Analysis {
        ops: &ops,
        predecessors: predecessors(&ops),
        liveness,
        environment,
    };
    let mut keep = vec![true; ops.len()];

    for head in 0..ops.len() {
        let Some(found) = PlainLoop::at(head, &analysis) else {
            continue;
        };
        let Some(replacement) = SHAPES.iter().find_map(|fuse| fuse(&found)) else {
            continue;
        };

        keep[head + replacement.len()..=found.foot].fill(false);
        for (pc, (op, origin)) in (head..).zip(replacement) {
            code.ops[pc] = op;
            code.spans[pc] = spans[origin].clone();
        }
    }
    code.retain(&keep);
}

/// The code before any of its loops is fused, and what is known about it.
struct Analysis<'a> {
    ops: &'a [Op],
    predecessors: Vec<Vec<usize>>,
    liveness: &'a Liveness,
    environment: &'a Environment,
}

impl Analysis<'_> {
    /// Returns whether only the instruction before it leads to the one at `pc`.
    fn only_follows(&self, pc: usize) -> bool {
        pc > 0 && self.predecessors[pc] == [pc - 1]
    }
}

/// A loop over a set or a sequence whose body has no branches, unless they leave the loop.
struct PlainLoop<'a> {
    analysis: &'a Analysis<'a>,
    /// The index of its first instruction.
    head: usize,
    /// The index of its last instruction.
    foot: usize,
}

/// What a loop over all items of a sequence goes through.
struct Items {
    seq: SeqLayout,
    /// The register that holds each item in turn.
    item: Reg,
    /// The register that counts them.
    counter: Reg,
}

impl<'a> PlainLoop<'a> {
    /// Returns the loop that starts at `head`, if one does.
    fn at(head: usize, analysis: &'a Analysis<'a>) -> Option<Self> {
        let ops = analysis.ops;
        let top = head + 2;
        let (Op::NextMember { go, .. } | Op::NextItem { go, .. }) = ops[head] else {
            return None;
        };
        let [entry, foot] = analysis.predecessors[usize::from(go)][..] else {
            return None;
        };
        if usize::from(go) != top || entry != head || ops[foot] != ops[head] {
            return None;
        }

        let found = Self {
            analysis,
            head,
            foot,
        };
        let has_one_entry = (head + 1..=foot).all(|pc| pc == top || analysis.only_follows(pc));
        let has_one_exit = match ops[head + 1] {
            Op::Jump(exit) => usize::from(exit) == foot + 1 || ops[foot + 1] == Op::Jump(exit),
            _ => found.has_a_round(),
        };
        (has_one_entry && has_one_exit).then_some(found)
    }

    /// Returns the index of its body's first instruction.
    fn top(&self) -> usize {
        self.head + 2
    }

    /// Returns the instruction that gives it its next member or item.
    fn next(&self) -> Op {
        self.analysis.ops[self.head]
    }

    fn body(&self) -> &'a [Op] {
        &self.analysis.ops[self.top()..self.foot]
    }

    /// Returns what it goes through, if that is a sequence from its first item on.
    fn items(&self) -> Option<Items> {
        let Op::NextItem {
            to, seq, counter, ..
        } = self.next()
        else {
            return None;
        };
        if !self.analysis.only_follows(self.head) {
            return None;
        }
        let Op::Copy { to: started, from } = self.analysis.ops[self.head - 1] else {
            return None;
        };

        let starts_at_zero = started == counter && self.constant(from) == Some(0);
        starts_at_zero.then_some(Items {
            seq,
            item: to,
            counter,
        })
    }

    /// Returns whether its body is sure to run.
    fn has_a_round(&self) -> bool {
        self.items()
            .is_some_and(|items| items.seq.exact && items.seq.cap > 0)
    }

    fn constant(&self, register: Reg) -> Option<i64> {
        self.analysis.environment.constant(register)
    }

    /// Returns whether it may change any of these registers.
    fn modifies(&self, registers: &Range<usize>) -> bool {
        let ops = &self.analysis.ops[self.top()..=self.foot];
        ops.iter().any(|op| modifies(*op, registers))
    }

    /// Returns whether, of all that it changes, only these registers matter after it.
    fn leaves_only(&self, result: &Range<usize>) -> bool {
        let is_read_later = |run| !self.analysis.liveness.is_dead(self.foot + 1, run);
        let matters = |access, run| access != Access::Read && run != *result && is_read_later(run);
        let ops = &self.analysis.ops[self.top()..=self.foot];
        !ops.iter().any(|op| op.touches(matters))
    }
}
