//! Decides by Monte Carlo tree search, for any game without secrets.
//!
//! Before each decision, a seat plays the game out many times. Each playout goes down the `tree`
//! of positions that the seat knows, and each `node` picks an option that has done well, has been
//! tried little, or that the `scout` finds preferred by the rules. Beyond the tree, the `lookahead`
//! plays on to the end as the table's `plan` says. The `reward` is credited to the options taken.
//!
//! The search knows neither the other seats' policies nor the dice to come. It expects every seat
//! to play for itself, and throws dice of its own.
//!
//! Only `+`, `-`, `*`, `/` and square roots are used, which every platform rounds alike.

mod lookahead;
mod node;
mod plan;
mod reward;
mod scout;
#[cfg(test)]
mod tests;
mod tree;

use rand_xoshiro::rand_core::RngCore;

use super::model::Model;
use super::playout::{PlayoutSummary, random_numbers};
use super::referee::Referee;
use crate::definition::Policy;
use crate::diagnostic::{Diagnostic, Result};
use crate::rules::{Machine, OpenQuestion};
use lookahead::{Ending, Lookahead, Reached};
use node::{Node, NodeId};
use scout::Scout;
use tree::{Step, Tree};

pub use plan::Plan;

/// This is mixed into a game's seed, so that the search's dice have nothing to do with the game's.
const OWN_DICE: u64 = 0x5EA2_C4ED_D1CE_0001;

/// A search gives a sign of life once in so many playouts.
const PLAYOUTS_PER_SIGN: u32 = 1000;

/// Returns how many playouts a decision a policy has, if it is a search.
fn playouts_of(policy: &Policy) -> Option<u32> {
    match policy {
        Policy::Search { playouts } => Some(*playouts),
        _ => None,
    }
}

/// The game as it really stands, at a decision of a seat that searches.
#[derive(Clone, Copy)]
pub struct Root<'a, 't> {
    /// The machine, which is paused at the decision.
    pub machine: &'a Machine<'t>,
    /// The decision.
    pub ask: OpenQuestion,
    /// All answers that have led to it.
    pub answers: &'a [u64],
    /// The referee, who knows the game's history.
    pub referee: Option<&'a Referee>,
    /// How many turns and throws it has had.
    pub played: PlayoutSummary,
    /// How many more throws and decisions the game may have before it is given up.
    pub questions_left: u64,
}

/// The searches of all seats in one game after another.
pub struct Search<'t> {
    model: Model<'t>,
    plan: &'t Plan,
    lookahead: Lookahead<'t>,
    /// It is `None` if the rules have no `prefer`.
    scout: Option<Scout<'t>>,
    /// What each seat has found out in this game. No seat gains from another's playouts.
    trees: Vec<Tree>,
    /// The options that the current playout has taken in the tree.
    path: Vec<Step>,
    /// Scratch space for the key of a position.
    key: Vec<u8>,
    /// Scratch space for the answers that `prefer` ranks best.
    preferred: Vec<u64>,
    /// Scratch space for each side's reward.
    reward_by_side: Vec<f64>,
}

impl<'t> Search<'t> {
    /// Prepares the searches at a table, whose program must be linked with a free opening.
    pub fn new(model: Model<'t>, plan: &'t Plan) -> Self {
        let has_prefer = model.rules.features.has_prefer;
        Self {
            model,
            plan,
            lookahead: Lookahead::new(model, plan.rollouts),
            scout: has_prefer.then(|| Scout::new(model.program)),
            trees: model.policies.iter().map(|_| Tree::default()).collect(),
            path: Vec::new(),
            key: Vec::new(),
            preferred: Vec::new(),
            reward_by_side: Vec::new(),
        }
    }

    /// Forgets the last game, so that this one depends on nothing but its seed and run.
    pub fn begin_game(&mut self, seed: u64, run: u64) {
        *self.lookahead.random() = random_numbers(seed ^ OWN_DICE, run);
        self.trees.fill_with(Tree::default);
        if let Some(scout) = &mut self.scout {
            scout.begin_game();
        }
    }

    /// Returns the steps of the machine that all searches so far have taken.
    pub fn steps(&self) -> u64 {
        self.lookahead.machine.steps() + self.scout.as_ref().map_or(0, Scout::steps)
    }

    /// Returns the answer that the search finds best, and calls `sign_of_life` now and then.
    ///
    /// An error is a fault of the rules in one of the playouts.
    pub fn decide(&mut self, root: Root<'_, 't>, sign_of_life: &mut dyn FnMut()) -> Result<u64> {
        let seat = root.ask.seat;
        let mut tree = std::mem::take(&mut self.trees[seat]);
        let answer = self.search(&mut tree, root, sign_of_life);
        if tree.is_worth_keeping() {
            self.trees[seat] = tree;
        }
        answer.map_err(met_in_search)
    }

    fn search(
        &mut self,
        tree: &mut Tree,
        root: Root<'_, 't>,
        sign_of_life: &mut dyn FnMut(),
    ) -> Result<u64> {
        let policy = &self.model.policies[root.ask.seat];
        let playouts = playouts_of(policy).expect("the seat searches");

        self.lookahead.begin_at(root);
        if let Some(scout) = &mut self.scout {
            scout.wait_after_answers(root.answers)?;
        }
        let node = self.find_or_add(tree, root.ask)?;
        let dice_seed = self.lookahead.random().next_u64();

        for playout in 0..playouts {
            if playout.is_multiple_of(PLAYOUTS_PER_SIGN) {
                sign_of_life();
            }
            if tree[node].winning_edge().is_some() {
                break;
            }
            self.lookahead.begin_at(root);
            self.path.clear();
            let step = self.take_step(tree, node);
            // Each option's n-th playout meets the same dice, so that luck favours none of them.
            let visits = tree[node].visits_of(step.edge);
            self.lookahead.seed_dice(dice_seed, visits.into());

            let ending = self.play_out(tree, step)?;
            self.credit(tree, &ending);
        }
        Ok(tree[node].best_answer())
    }

    /// Selects an option of the decision at which the lookahead is paused, and takes it.
    fn take_step(&mut self, tree: &mut Tree, node: NodeId) -> Step {
        let edge = tree[node].select(self.lookahead.random());
        tree[node].is_on_path = true;
        self.lookahead.answer(tree[node].edges[edge].answer);

        let step = Step { node, edge };
        self.path.push(step);
        step
    }

    /// Plays on after a step: down the tree to an untried option, and from there to the end.
    fn play_out(&mut self, tree: &mut Tree, mut step: Step) -> Result<Ending> {
        while tree[step.node].visits_of(step.edge) > 0 {
            let known = tree[step.node].edges[step.edge].child;
            if known.is_none() && tree.is_full() {
                break;
            }
            let scout = self.scout.as_mut().filter(|_| known.is_none());
            let ask = match self.lookahead.play_to_decision(scout)? {
                Reached::Decision(ask) => ask,
                Reached::End(ending) => return Ok(ending),
            };

            let node = match known {
                Some(node) => node,
                None => self.find_or_add(tree, ask)?,
            };
            if self.lookahead.is_forced() {
                tree[step.node].edges[step.edge].child = Some(node);
            }
            // Going round a cycle again would only repeat the same choices.
            if tree[node].is_on_path {
                self.lookahead.answer_at_random(ask);
                break;
            }
            step = self.take_step(tree, node);
        }
        self.lookahead.roll_out()
    }

    /// Returns the node for the decision at which the lookahead is paused, and adds it if it is new.
    fn find_or_add(&mut self, tree: &mut Tree, ask: OpenQuestion) -> Result<NodeId> {
        self.key.clear();
        self.lookahead.pack(&mut self.key);
        if let Some(node) = tree.find(&self.key) {
            return Ok(node);
        }

        self.preferred.clear();
        if let Some(scout) = &mut self.scout {
            scout.list_preferred(&self.lookahead.machine, ask, &mut self.preferred)?;
        }
        let side = self.model.rules.seating.side_of(ask.seat);
        let node = Node::new(side, ask.count, &self.preferred, self.lookahead.random());
        Ok(tree.add(&self.key, node))
    }

    /// Credits the path with the end of its playout.
    fn credit(&mut self, tree: &mut Tree, ending: &Ending) {
        let machine = &self.lookahead.machine;
        let by_side = &mut self.reward_by_side;
        self.plan
            .rewards
            .work_out(self.model, machine, ending, by_side);

        // Alone, one win may be better than another, so none ends the search.
        let has_rivals = self.model.sides() > 1;
        let winner = ending.sole_winner();
        let forced_winner = winner.filter(|_| has_rivals && self.lookahead.is_forced());
        tree.credit(&self.path, by_side, forced_winner);
    }
}

/// Adds to a fault of the rules that it came up in an imagined game, which cannot be replayed.
fn met_in_search(fault: Diagnostic) -> Diagnostic {
    fault.hint("the search met this as it looked ahead; `spielheft check` looks for a way to it")
}
