//! Finds the states of a game by a breadth-first search.
//!
//! A state that is less likely than a threshold is put off until all others are done, and then the
//! threshold is lowered. So a chain without end can be cut where hardly any game gets.
//!
//! The search goes in rounds. Threads expand a round's states in batches, and the results are
//! added to the graph in the order of the batches. Neither rounds nor batches depend on the number
//! of threads, so the numbers of the states do not, nor does any sum over them.

use std::collections::VecDeque;

use super::cost::{self, Cost};
use super::expand::BatchBudget;
use super::expansion::{Expansion, decode_label};
use super::graph::{Edge, START, State, StateGraph, StateId, StateKind};
use super::pool::{BATCH_SIZE, ExpanderPool};
use super::{endless, forecast};
use crate::diagnostic::Result;
use crate::rules::Scores;
use crate::sim::budget::{Budget, Phase, Refusal};
use crate::sim::interner::Interner;
use crate::sim::model::Model;

/// No round has more states than this.
const MAX_ROUND_SIZE: usize = 64 * BATCH_SIZE;
/// The budget is checked between rounds, so its states are spread over at least this many.
const MIN_ROUNDS: usize = 32;

/// At first, states that are less likely than this are put off.
const FIRST_THRESHOLD: f64 = 1e-12;
/// The threshold is divided by this whenever no state above it is left.
const THRESHOLD_DIVISOR: f64 = 64.0;
/// Below this threshold, probabilities get too small for floats.
const LAST_THRESHOLD: f64 = 1e-300;
/// A game with fewer states than this is cut only at [`LAST_THRESHOLD`], or as an endless chain.
const MIN_STATES_TO_CUT: usize = 100_000;
/// Under fixed policies, a chain that seems to have no end is cut below this threshold.
const ENDLESS_THRESHOLD: f64 = 1e-15;
/// Such a chain is followed all the same until the search has taken so many steps.
const MIN_WORK_TO_CUT: u64 = 400_000;
/// A look for such a chain gets the search's work divided by this, within these bounds.
const WORK_DIVISOR_FOR_A_LOOK: u64 = 8;
const MIN_WORK_FOR_A_LOOK: u64 = 200_000;
const MAX_WORK_FOR_A_LOOK: u64 = 50_000_000;
/// After a look that finds none, the next waits until the work has grown by this factor.
const WORK_FACTOR_BETWEEN_LOOKS: u64 = 4;

/// A search that has used this share of its budget asks whether the rest can be enough.
const SHARE_BEFORE_FORECAST: f64 = 0.01;

/// Whether a search could find more states if it were asked to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exploration {
    /// It has paused with some of its budget left.
    MayGoOn,
    /// It has paused sooner than usual, since the states that are left seem to have no end.
    InEndlessChain,
    /// The budget is spent, or no state is left to expand.
    MustStop,
}

/// A search for the states of a game, which can be taken further step by step.
pub struct StateExplorer<'t, 'b> {
    /// The states that have been found so far.
    pub graph: StateGraph,
    model: Model<'t>,
    budget: Budget<'b>,
    /// The steps of the machine that have been spent.
    work: u64,
    /// The graph's labels as words, by which equal ones are found.
    labels: Interner<i64>,
    expanders: ExpanderPool<'t>,
    /// The states that are still to be expanded, in the order in which they were found.
    queue: VecDeque<StateId>,
    /// The states that were less likely than `threshold` when their turn came.
    deferred: Vec<StateId>,
    threshold: f64,
    /// Whether an unlikely state was left unexplored because the rules overflow in it.
    has_overflowed: bool,
    /// The work after which the search next looks for a chain without end.
    next_look: u64,
    /// Whether a forecast is still to be made.
    needs_forecast: bool,
}

impl<'t, 'b> StateExplorer<'t, 'b> {
    /// Starts a search that knows only [`START`].
    pub fn new(model: Model<'t>, budget: Budget<'b>) -> Self {
        let mut graph = StateGraph {
            states: vec![State::default()],
            likelihoods: vec![1.0],
            // A seat that plays to win looks at the scores, even if the rules do not.
            scores_in_keys: if model.has_best_win() {
                Scores::Included
            } else {
                model.program.scores_in_key()
            },
            ..StateGraph::default()
        };
        graph.keys.intern(&[]);

        Self {
            graph,
            model,
            budget,
            work: 0,
            labels: Interner::default(),
            expanders: ExpanderPool::new(model),
            queue: VecDeque::from([START]),
            deferred: Vec::new(),
            threshold: FIRST_THRESHOLD,
            has_overflowed: false,
            next_look: MIN_WORK_TO_CUT,
            needs_forecast: budget.refusal == Refusal::Early,
        }
    }

    /// Expands all likely states. No answer can do without them, so it is an error if they do not
    /// fit the budget.
    pub fn explore_likely(&mut self) -> Result<()> {
        match self.explore_above_threshold(usize::MAX)? {
            Exploration::MayGoOn | Exploration::InEndlessChain => Ok(()),
            Exploration::MustStop => Err(self.budget.exceeded(self.graph.states.len())),
        }
    }

    /// Goes on to less likely states until their number has doubled. That finds all the states of
    /// most games that have a last one. It stops sooner in a chain without end.
    pub fn explore_further(&mut self) -> Result<Exploration> {
        // The likely states fit, so the search may yet end with an answer wherever it stops.
        self.needs_forecast = false;
        let enough = MIN_STATES_TO_CUT.max(2 * self.graph.states.len());

        while !self.queue.is_empty() || !self.deferred.is_empty() {
            if self.graph.states.len() >= enough {
                return Ok(Exploration::MayGoOn);
            }
            if self.queue.is_empty() {
                self.threshold /= THRESHOLD_DIVISOR;
            }
            if self.threshold > 0.0 && self.threshold < LAST_THRESHOLD {
                // The caller may cut here. If it asks for more, no state is put off again.
                self.threshold = 0.0;
                return Ok(Exploration::MayGoOn);
            }
            if self.explore_above_threshold(enough)? == Exploration::MustStop {
                return Ok(Exploration::MustStop);
            }
            if self.may_cut_endless_chain() {
                return Ok(Exploration::InEndlessChain);
            }
        }

        self.graph.is_complete = !self.has_overflowed;
        Ok(Exploration::MustStop)
    }

    /// Returns whether all that is left to explore is too unlikely to show, and has no end.
    ///
    /// That is not asked where a seat plays best, since a better way to play may lie beyond a cut.
    fn may_cut_endless_chain(&mut self) -> bool {
        let is_far_enough = self.queue.is_empty()
            && self.threshold < ENDLESS_THRESHOLD
            && self.work > self.next_look;
        if !is_far_enough || !self.model.best_seats().is_empty() {
            return false;
        }

        let work = self.work / WORK_DIVISOR_FOR_A_LOOK;
        let work = work.clamp(MIN_WORK_FOR_A_LOOK, MAX_WORK_FOR_A_LOOK);
        let is_endless = endless::has_endless_chain(self.model, &self.graph, &self.deferred, work);
        if !is_endless {
            self.next_look = self.work.saturating_mul(WORK_FACTOR_BETWEEN_LOOKS);
        }
        is_endless
    }

    /// Expands the states above the threshold until none is left, or the graph has `enough`.
    /// The search must stop after that only if the budget is spent.
    fn explore_above_threshold(&mut self, enough: usize) -> Result<Exploration> {
        let mut round = Vec::new();
        while self.graph.states.len() < enough {
            if self.queue.is_empty() {
                self.requeue_deferred();
            }
            if self.queue.is_empty() {
                break;
            }

            if self.needs_forecast && self.share_used() > SHARE_BEFORE_FORECAST {
                self.needs_forecast = false;
                (self.budget.phase)(Phase::Forecasting);
                forecast::refuse_hopeless(self.model, self.graph.scores_in_keys, self.budget)?;
            }

            self.take_round(&mut round);
            if self.expand_round(&round)? == Exploration::MustStop {
                return Ok(Exploration::MustStop);
            }
        }
        Ok(Exploration::MayGoOn)
    }

    /// Queues the deferred states that are no longer below the threshold, because it has been
    /// lowered or because more ways to them have been found.
    fn requeue_deferred(&mut self) {
        let is_likely = |state: &mut StateId| self.graph.likelihood(*state) >= self.threshold;
        self.queue.extend(self.deferred.extract_if(.., is_likely));
    }

    /// Fills `round` with the next likely states of the queue, and defers those in between.
    fn take_round(&mut self, round: &mut Vec<StateId>) {
        let size = (self.budget.states / MIN_ROUNDS).clamp(1, MAX_ROUND_SIZE);
        round.clear();

        while round.len() < size
            && let Some(state) = self.queue.pop_front()
        {
            if self.graph.likelihood(state) >= self.threshold {
                round.push(state);
            } else {
                self.deferred.push(state);
            }
        }
    }

    fn expand_round(&mut self, round: &[StateId]) -> Result<Exploration> {
        let states_before = self.graph.states.len();

        for expansion in self.expand_batches(round) {
            if self.work > self.budget.work {
                return Ok(Exploration::MustStop);
            }
            let expansion = expansion?;
            let edges = self.graph.edges.len() + expansion.edges.len();
            if expansion.is_over_budget || edges > u32::MAX as usize {
                return Ok(Exploration::MustStop);
            }
            self.add(expansion);
        }

        let states = self.graph.states.len();
        (self.budget.progress)((states - states_before) as u64);
        if states > self.budget.states || self.work > self.budget.work {
            return Ok(Exploration::MustStop);
        }
        (self.budget.phase)(Phase::Exploring {
            used: self.share_used(),
        });
        Ok(Exploration::MayGoOn)
    }

    fn expand_batches(&self, round: &[StateId]) -> Vec<Result<Expansion>> {
        let batches = round.len().div_ceil(BATCH_SIZE).max(1);
        let bytes_left = self.budget.bytes.saturating_sub(self.bytes_used());
        let budget = BatchBudget {
            // What a round finds is held twice while it is added to the graph.
            bytes: bytes_left / 2 / batches,
            work: self.budget.work.saturating_sub(self.work),
        };

        self.expanders.expand(&self.graph, round, budget)
    }

    /// Estimates the memory that solving the graph would take, if it grew no further.
    fn bytes_used(&self) -> usize {
        cost::bytes_of_graph(self.model, &self.graph) + self.labels.bytes()
    }

    /// Returns the share of the budget that the search has used.
    fn share_used(&self) -> f64 {
        let cost = Cost {
            states: self.graph.states.len() as f64,
            bytes: self.bytes_used() as f64,
            work: self.work as f64,
        };
        cost.share_of(self.budget)
    }

    /// Adds an expansion to the graph, and translates its own numbers into the graph's.
    fn add(&mut self, expansion: Expansion) {
        let successor_ids = self.add_successors(&expansion);
        let label_ids = self.add_labels(&expansion);
        let graph = &mut self.graph;
        let mut edges = expansion.edges.iter();

        for state in &expansion.states {
            let mut kind = state.kind;
            match &mut kind {
                StateKind::Terminal { ending } => *ending += graph.endings.len() as u32,
                StateKind::Unexplored => self.has_overflowed = true,
                StateKind::Chance | StateKind::Decision { .. } => {}
            }
            graph.states[state.id as usize] = State {
                kind,
                first_edge: graph.edges.len() as u32,
                edge_count: state.edge_count,
            };

            let likelihood = graph.likelihood(state.id).min(1.0);
            for edge in edges.by_ref().take(state.edge_count as usize) {
                let edge = Edge {
                    to: successor_ids[edge.to as usize],
                    label: label_ids[edge.label as usize],
                };
                graph.likelihoods[edge.to as usize] += likelihood * graph.chance(&edge);
                graph.edges.push(edge);
            }
        }

        graph.endings.extend(expansion.endings);
        self.work += expansion.work;
    }

    /// Returns the state for each key of an expansion, and queues those that are new.
    fn add_successors(&mut self, expansion: &Expansion) -> Vec<StateId> {
        let graph = &mut self.graph;
        let keys = expansion.keys.iter().zip(&expansion.known);
        let ids = keys
            .map(|(key, known)| known.unwrap_or_else(|| graph.keys.intern(key)))
            .collect();

        let new_states = graph.states.len() as StateId..graph.keys.len() as StateId;
        self.queue.extend(new_states);
        graph.states.resize(graph.keys.len(), State::default());
        graph.likelihoods.resize(graph.keys.len(), 0.0);
        ids
    }

    /// Returns the graph's number for each label of an expansion, and adds those that are new.
    fn add_labels(&mut self, expansion: &Expansion) -> Vec<u32> {
        let labels = expansion.labels.iter();
        let ids = labels.map(|words| self.labels.intern(words)).collect();

        let new_ids = self.graph.labels.len() as u32..self.labels.len() as u32;
        let new_labels = new_ids.map(|id| decode_label(self.labels.get(id)));
        self.graph.labels.extend(new_labels);
        ids
    }
}
