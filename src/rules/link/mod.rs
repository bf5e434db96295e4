//! Makes of compiled rules the shortest program that serves one purpose.

mod flow;
mod fuse;
mod live;
mod tidy;

use std::ops::Range;
use std::sync::Arc;

use super::op::{CONSTANTS, Op, SCORES, Target};
use super::operands::{Role, overlap};
use super::seating::Seating;
use super::world::{Rules, World};
use crate::diagnostic::Span;
use live::Liveness;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    /// One bit a seat. These are offered only the options that `prefer` ranks best.
    pub sensible: u32,
    /// Whether the driver learns of events and branches, and top-level variables stay readable.
    pub observed: bool,
}

#[derive(Debug)]
pub struct Program {
    pub seating: Seating,
    /// If not, the scores are rewards and no part of the state.
    pub reads_scores: bool,
    pub(super) world: Arc<World>,
    pub(super) mode: Mode,
    pub(super) ops: Vec<Op>,
    pub(super) spans: Vec<Span>,
    /// For each instruction at which the machine may rest, the runs of the code's own registers that still matter.
    live: Vec<Vec<Range<usize>>>,
    /// The instructions that ask for a throw of which only the sum matters.
    pub(super) summed: Vec<usize>,
}

impl Rules {
    pub fn program(&self, mode: Mode) -> Program {
        let world = &self.world;
        let everyone = u32::MAX >> (32 - world.seating.players);
        let settled = [0, everyone]
            .contains(&(mode.sensible & everyone))
            .then_some(mode.sensible & everyone != 0);
        let specialised = |(op, span): &(Op, Span)| match (*op, settled) {
            (Op::Tell(_) | Op::Branch(_), _) if !mode.observed => None,
            (Op::IfSensible { is, go, .. }, Some(sensible)) => {
                (is == sensible).then(|| (Op::Jump(go), span.clone()))
            }
            _ => Some((*op, span.clone())),
        };
        let (mut ops, mut spans) = resolve(self.code.iter().filter_map(specialised));
        tidy::tidy(&mut ops, &mut spans, world, mode);

        let (liveness, scores) = (
            Liveness::new(&ops, world, mode),
            usize::from(SCORES)..world.scores.end().into(),
        );
        let mut live = vec![Vec::new(); ops.len()];
        for (pc, mut op) in ops.iter().copied().enumerate() {
            let rest = match op {
                Op::Ask { .. } => Some(pc),
                Op::Turn { .. } => Some(pc + 1),
                Op::NextTurn { .. } => op.target().map(|go| usize::from(*go)),
                _ => None,
            };
            rest.into_iter().for_each(|pc| live[pc] = liveness.runs(pc));
        }
        let is_summed = |pc: &usize| {
            matches!(ops[*pc..], [Op::Ask { .. }, Op::Dice { to, .. }, Op::Sum { seq, .. }, ..]
                if seq == to && liveness.is_dead(pc + 3, to.base.into()..to.end().into()))
        };
        let summed = (0..ops.len()).filter(is_summed).collect();
        let is_read = |role, run: Range<usize>| role == Role::Read && overlap(&run, &scores);
        let reads_scores = ops.iter().any(|op| op.touches(is_read));
        Program {
            seating: self.seating.clone(),
            reads_scores,
            world: world.clone(),
            mode,
            ops,
            spans,
            live,
            summed,
        }
    }
}

impl Program {
    /// The names that [`Machine::set`](super::Machine::set) takes.
    pub fn variables(&self) -> Vec<&str> {
        self.world
            .variables
            .iter()
            .filter(|(_, value)| value.at < CONSTANTS)
            .map(|(name, _)| name.as_str())
            .collect()
    }

    /// The runs of registers that the rest of the game depends on.
    pub(super) fn live(&self, pc: usize, with_scores: bool) -> impl Iterator<Item = Range<usize>> {
        let scores = self.world.scores;
        let table = [
            0..if with_scores {
                scores.end()
            } else {
                scores.base
            }
            .into(),
            scores.end().into()..self.world.own(),
        ];
        table.into_iter().chain(self.live[pc].iter().cloned())
    }
}

/// Takes the labels out, and lets each jump name the instruction that followed its label.
pub(super) fn resolve(code: impl Iterator<Item = (Op, Span)>) -> (Vec<Op>, Vec<Span>) {
    let (mut ops, mut spans, mut places) =
        (Vec::new(), Vec::new(), rustc_hash::FxHashMap::default());
    for (op, span) in code {
        if let Op::Label(label) = op {
            places.insert(label, ops.len() as Target);
        } else {
            ops.push(op);
            spans.push(span);
        }
    }
    ops.iter_mut()
        .filter_map(Op::target)
        .for_each(|go| *go = places[go]);
    (ops, spans)
}
