//! Turns compiled rules into the shortest program that serves one purpose.
//!
//! Linking leaves out what the purpose does not need, resolves the labels, optimises what is left,
//! has its work counted, and notes which registers still matter wherever the machine may pause.

mod charges;
mod copies;
mod flow;
mod fuse;
mod in_place;
mod live;
mod stops;
mod stretches;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::environment::{CompiledRules, Environment};
use super::op::{CONSTANTS, JumpTarget, Op};
use super::operands::{Access, overlap, run};
use super::seating::Seating;
use crate::diagnostic::Span;
use flow::Instructions;
use live::Liveness;

pub use stops::{ResumableProgram, Stops};

/// Each round of optimising may open the way for another, but later ones find next to nothing.
const MAX_ROUNDS: usize = 5;

/// The purpose that a program is linked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LinkMode {
    /// One bit for each seat that is offered only the options which `prefer` ranks best.
    pub sensible: u32,
    /// Whether the driver learns of events and branches, and top-level variables stay readable.
    pub observed: bool,
}

impl LinkMode {
    /// Returns whether the seats are sensible, or `None` if some are and others are not.
    fn common_policy(self, players: usize) -> Option<bool> {
        let everyone = u32::MAX >> (32 - players);
        match self.sensible & everyone {
            0 => Some(false),
            seats if seats == everyone => Some(true),
            _ => None,
        }
    }

    /// Returns what an instruction comes to for this purpose, or `None` if it is not needed.
    fn specialise(self, op: Op, players: usize) -> Option<Op> {
        match op {
            Op::Event(_) | Op::Branch(_) if !self.observed => None,
            Op::IfSensible { is, go, .. } => match self.common_policy(players) {
                Some(is_sensible) if is_sensible == is => Some(Op::Jump(go)),
                Some(_) => None,
                None => Some(op),
            },
            _ => Some(op),
        }
    }
}

/// Instructions that a machine can run. Any number of machines can share one program.
#[derive(Clone, Debug)]
pub struct Program {
    /// The table that it is made for.
    pub seating: Seating,
    /// Whether the rules read the scores. If not, the scores are rewards and no part of the state.
    pub reads_scores: bool,
    /// What the instructions refer to.
    pub(super) environment: Arc<Environment>,
    /// The purpose that it was linked for.
    pub(super) mode: LinkMode,
    /// The instructions, without labels.
    pub(super) ops: Vec<Op>,
    /// For each instruction, the span of the rules that it comes from.
    pub(super) spans: Vec<Span>,
    /// For each instruction at which the machine may rest, the runs of the code's own registers
    /// that still matter.
    live: Vec<Vec<Range<usize>>>,
    /// The indices of the instructions that ask for a throw of which only the sum matters.
    pub(super) summed: Vec<usize>,
    /// Where each game begins, unless that is before the first instruction.
    pub(super) beginning: Option<Snapshot>,
}

/// All that a machine holds of a game at one point of its play.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(super) state: Vec<i64>,
    /// The index of the next instruction.
    pub(super) pc: usize,
}

impl CompiledRules {
    /// Links the rules for one purpose.
    pub fn program(&self, mode: LinkMode) -> Program {
        let players = self.seating.players;
        self.link(mode, |op| mode.specialise(op, players))
    }

    /// Links the rules so that sensible seats still have all their options while the machine
    /// [runs freely](super::Machine::run_freely).
    pub fn program_with_free_opening(&self, mode: LinkMode) -> Program {
        let players = self.seating.players;
        self.link(mode, |op| match op {
            Op::IfSensible { .. } => Some(op),
            _ => mode.specialise(op, players),
        })
    }

    /// Links what `specialise` makes of each instruction.
    fn link(&self, mode: LinkMode, specialise: impl Fn(Op) -> Option<Op>) -> Program {
        let environment = &self.environment;
        let needed = self.code.iter().filter_map(|(op, span)| {
            let op = specialise(*op)?;
            Some((op, span.clone()))
        });
        let mut code = resolve_labels(needed);
        optimise(&mut code, environment, mode);
        charges::insert(&mut code, environment);
        let Instructions { ops, spans } = code;

        let liveness = Liveness::new(&ops, environment, mode);
        let summed = (0..ops.len()).filter(|pc| is_summed_throw(&ops, *pc, &liveness));
        Program {
            seating: self.seating.clone(),
            reads_scores: reads_scores(&ops, environment),
            environment: environment.clone(),
            mode,
            live: live_at_pauses(&ops, &liveness),
            summed: summed.collect(),
            beginning: None,
            ops,
            spans,
        }
    }
}

/// Whether the scores are part of the key that a paused game is packed into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scores {
    /// Games that differ only in their scores have different keys.
    Included,
    /// Such games have the same key, which leaves far fewer states.
    #[default]
    Omitted,
}

impl Program {
    /// Lets each game begin where a machine of this program has been.
    pub fn begin_at(&mut self, snapshot: Snapshot) {
        self.beginning = Some(snapshot);
    }

    /// Returns whether a key must hold the scores to tell how the game goes on.
    pub fn scores_in_key(&self) -> Scores {
        if self.reads_scores {
            Scores::Included
        } else {
            Scores::Omitted
        }
    }

    /// Returns the names of the top-level variables that an example may set: all but the constants.
    pub fn variables(&self) -> Vec<&str> {
        self.environment
            .variables
            .iter()
            .filter(|(_, value)| value.at < CONSTANTS)
            .map(|(name, _)| name.as_str())
            .collect()
    }

    /// Returns the runs of registers that the rest of the game depends on, if it is paused at `pc`.
    pub(super) fn live(&self, pc: usize, in_key: Scores) -> impl Iterator<Item = Range<usize>> {
        let scores = self.environment.scores;
        let head_end = match in_key {
            Scores::Included => scores.end(),
            Scores::Omitted => scores.base,
        };
        let head = 0..usize::from(head_end);
        let purses_and_fields = usize::from(scores.end())..self.environment.first_own_register();
        let own = self.live[pc].iter().cloned();
        [head, purses_and_fields].into_iter().chain(own)
    }
}

/// Links a piece of code as it is, to be run once: as the compiler does to work out a constant.
pub(super) fn fragment(code: &[(Op, Span)], environment: &Environment) -> Vec<Op> {
    let end = (Op::End(None), Span::default());
    let mut code = resolve_labels(code.iter().cloned().chain([end]));
    charges::insert(&mut code, environment);
    code.ops
}

/// Takes the labels out, and lets each jump name the instruction that followed its label.
fn resolve_labels(code: impl Iterator<Item = (Op, Span)>) -> Instructions {
    let mut ops = Vec::new();
    let mut spans = Vec::new();
    let mut addresses = FxHashMap::default();
    for (op, span) in code {
        if let Op::Label(label) = op {
            addresses.insert(label, ops.len() as JumpTarget);
        } else {
            ops.push(op);
            spans.push(span);
        }
    }

    for target in ops.iter_mut().filter_map(Op::target_mut) {
        *target = addresses[target];
    }
    Instructions { ops, spans }
}

/// Takes out the jumps, copies and results that the compiler's plain way of writing leaves behind.
fn optimise(code: &mut Instructions, environment: &Environment, mode: LinkMode) {
    flow::straighten(code);
    // This comes before any copy is forwarded, since a second reader keeps a result from going
    // straight to its place.
    copies::eliminate(code, environment, mode);
    let liveness = Liveness::new(&code.ops, environment, mode);
    in_place::build_in_place(code, &liveness);
    flow::straighten(code);

    // A loop may get a shape that can be fused once the loop inside it has been.
    loop {
        simplify(code, environment, mode);
        let length = code.ops.len();
        let liveness = Liveness::new(&code.ops, environment, mode);
        fuse::fuse_loops(code, &liveness, environment);
        if code.ops.len() == length {
            break;
        }
    }
}

/// Removes copies and jumps, for as long as that is worth while.
fn simplify(code: &mut Instructions, environment: &Environment, mode: LinkMode) {
    for _ in 0..MAX_ROUNDS {
        let before = code.ops.clone();
        copies::forward(&mut code.ops);
        copies::eliminate(code, environment, mode);
        flow::straighten(code);
        if code.ops == before {
            break;
        }
    }
}

/// Returns, for each instruction, the runs that are live there if the machine may rest at it.
fn live_at_pauses(ops: &[Op], liveness: &Liveness) -> Vec<Vec<Range<usize>>> {
    let mut live = vec![Vec::new(); ops.len()];
    for (pc, op) in ops.iter().enumerate() {
        // The machine rests before a question, but after the start of a turn.
        let resting_at = match *op {
            Op::Ask { .. } => pc,
            Op::Turn { .. } => pc + 1,
            Op::NextTurn { go, .. } => usize::from(go),
            _ => continue,
        };
        live[resting_at] = liveness.live_runs(resting_at);
    }
    live
}

/// Returns whether the instruction at `pc` asks for dice that are added up and then forgotten.
fn is_summed_throw(ops: &[Op], pc: usize, liveness: &Liveness) -> bool {
    let [Op::Ask { .. }, Op::Dice { to, .. }, Op::Sum { seq, .. }, ..] = ops[pc..] else {
        return false;
    };
    let dice = usize::from(to.base)..usize::from(to.end());
    seq == to && liveness.is_dead(pc + 3, dice)
}

fn reads_scores(ops: &[Op], environment: &Environment) -> bool {
    let scores = run(environment.scores.base, environment.scores.size());
    let is_score_read = |access, run| access == Access::Read && overlap(&run, &scores);
    ops.iter().any(|op| op.touches(is_score_read))
}
