//! Solves a game, and answers questions about its best play.

use super::best::BestPlay;
use super::chain::MarkovChain;
use super::components::Components;
use super::explore::{Exploration, StateExplorer};
use super::graph::{StateGraph, StateId, StateKind};
use super::occupancy::Occupancy;
use super::possible::PossibleTotals;
use crate::diagnostic::Result;
use crate::rules::{Machine, Scores};
use crate::sim::budget::{Budget, Phase};
use crate::sim::model::Model;
use crate::sim::report::Report;

/// A chain without end is cut once no more than this share of games reaches the cut.
const MAX_CUT: f64 = 1e-9;
/// One that could be followed much further is cut only where that hardly shows in any figure.
const MAX_EARLY_CUT: f64 = 1e-13;

/// Near a cut, values are too low. States that are at least this likely are far enough from it.
const FAR_FROM_A_CUT: f64 = 1e-4;

/// The states of a game, with the best answer to each decision of a seat that plays best.
pub struct Solution {
    graph: StateGraph,
    /// The states that play reaches when all seats keep to their policies.
    reached: Components,
    /// The values behind the best answers, if any seat plays best.
    best_play: Option<BestPlay>,
}

impl Solution {
    /// Solves a game within a budget.
    ///
    /// A game may have states without end, as when every 6 earns a further throw. So this explores
    /// and solves ever more of it, until it has all states or hardly any game gets beyond them.
    pub fn new(model: Model<'_>, budget: Budget<'_>) -> Result<Self> {
        let mut explorer = StateExplorer::new(model, budget);
        explorer.explore_likely()?;

        loop {
            let exploration = explorer.explore_further()?;
            let graph = &mut explorer.graph;
            let best_play = if model.best_seats().is_empty() {
                None
            } else {
                (budget.phase)(Phase::BestPlay);
                Some(BestPlay::solve(model, graph, budget)?)
            };
            (budget.phase)(Phase::Means);
            let reached = Components::new(graph, StateGraph::played_edges);

            let max_cut = match exploration {
                Exploration::InEndlessChain => MAX_EARLY_CUT,
                Exploration::MayGoOn | Exploration::MustStop => MAX_CUT,
            };
            if graph.is_complete || Occupancy::new(graph, &reached, budget)?.cut <= max_cut {
                if let Some(best_play) = &best_play {
                    best_play.refuse_stalling(graph, &reached)?;
                }
                return Ok(Self {
                    graph: explorer.graph,
                    reached,
                    best_play,
                });
            }
            if exploration == Exploration::MustStop {
                return Err(budget.exceeded(graph.states.len()));
            }
        }
    }

    /// Works out every figure of the game that is within the budget.
    pub fn report(&self, model: Model<'_>, budget: Budget<'_>) -> Result<Report> {
        (budget.phase)(Phase::Means);
        let chain = MarkovChain::new(model, &self.graph, &self.reached, budget)?;
        (budget.phase)(Phase::Distributions);
        Ok(chain.report())
    }

    /// Works out only which totals the sides can end with.
    pub fn possible_totals(&self, model: Model<'_>, budget: Budget<'_>) -> PossibleTotals {
        PossibleTotals::new(&self.graph, &self.reached, model.sides(), budget)
    }

    /// Returns the best answer to the question at which a machine is paused, or `None` if that
    /// state lies beyond the cut. `key` is scratch space, so that a playout need not allocate.
    pub fn best_answer(&self, machine: &Machine<'_>, key: &mut Vec<u8>) -> Option<u64> {
        key.clear();
        machine.pack(key, self.graph.scores_in_keys);
        let state = self.graph.keys.find(key)?;

        match self.graph.kind(state) {
            StateKind::Decision { best, .. } => Some(best.into()),
            _ => None,
        }
    }

    /// Returns all answers that are as good as the best at the question at which a machine is
    /// paused, or `None` if no seat that plays best decides there.
    pub fn best_answers(&self, machine: &Machine<'_>) -> Option<Vec<u64>> {
        let mut key = Vec::new();
        machine.pack(&mut key, self.graph.scores_in_keys);
        let state = self.graph.keys.find(&key)?;
        Some(self.decision_at(state)?.best_answers())
    }

    /// Returns how many states have been found.
    pub fn state_count(&self) -> usize {
        self.graph.states.len()
    }

    /// Returns the decisions of the seats that play best, except those so near a cut that their
    /// answers cannot be trusted.
    pub fn decisions(&self) -> impl Iterator<Item = SolvedDecision<'_>> {
        let states = 0..self.graph.states.len() as StateId;
        states
            .filter(|state| self.is_far_from_a_cut(*state))
            .filter_map(|state| self.decision_at(state))
    }

    /// Returns whether a seat plays best in a game in which a state can come again. An option can
    /// then be worth as much as the best, and yet lead nowhere.
    pub fn has_cycles(&self) -> bool {
        self.best_play.as_ref().is_some_and(|best| best.has_cycles)
    }

    /// Returns whether best play looks to the finish, and so may give up points on the way: in a
    /// race, and wherever the rules read the scores, as they do in play to a target.
    pub fn looks_to_the_finish(&self) -> bool {
        let has_race = self.best_play.as_ref().is_some_and(BestPlay::has_race);
        has_race || self.graph.scores_in_keys == Scores::Included
    }

    fn is_far_from_a_cut(&self, state: StateId) -> bool {
        self.graph.is_complete || self.graph.likelihood(state) >= FAR_FROM_A_CUT
    }

    fn decision_at(&self, state: StateId) -> Option<SolvedDecision<'_>> {
        let StateKind::Decision { seat, best } = self.graph.kind(state) else {
            return None;
        };
        Some(SolvedDecision {
            solution: self,
            state,
            seat: seat.into(),
            best: best.into(),
        })
    }
}

/// A state in which a seat that plays best has to choose.
pub struct SolvedDecision<'a> {
    solution: &'a Solution,
    state: StateId,
    /// The seat that chooses.
    pub seat: usize,
    /// The answer that best play gives.
    pub best: u64,
}

impl SolvedDecision<'_> {
    /// Puts a machine into this state. It must run the program that was solved.
    pub fn load_into(&self, machine: &mut Machine<'_>) {
        self.solution.graph.load(self.state, machine);
    }

    /// Returns how many options the seat has.
    pub fn option_count(&self) -> usize {
        self.solution.graph.edges(self.state).len()
    }

    /// Returns all answers that are as good as the best, in ascending order.
    pub fn best_answers(&self) -> Vec<u64> {
        match &self.solution.best_play {
            Some(best_play) => best_play.best_answers(&self.solution.graph, self.state, self.seat),
            None => Vec::new(),
        }
    }

    /// Returns those of the best answers that are left once ties are broken, in ascending order.
    /// They are fewer only for a seat that plays to win.
    pub fn played_answers(&self) -> Vec<u64> {
        let graph = &self.solution.graph;
        match &self.solution.best_play {
            Some(best_play) => best_play.played_answers(graph, self.state, self.seat),
            None => Vec::new(),
        }
    }

    /// Returns whether all options are equally good.
    pub fn is_indifferent(&self) -> bool {
        self.best_answers().len() == self.option_count()
    }

    /// Returns whether it can come up when all seats keep to their policies.
    pub fn is_reached(&self) -> bool {
        self.solution.reached.contains(self.state)
    }
}
