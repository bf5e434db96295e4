//! Finds the states of a game by a breadth-first search.
//!
//! A state that is less likely than a threshold is put off until all others are done, and then the
//! threshold is lowered. So a chain without end can be cut where hardly any game gets.
//!
//! The search goes in rounds. Threads expand a round's states in batches, and the results are
//! added to the graph in the order of the batches. Neither rounds nor batches depend on the number
//! of threads, so the numbers of the states do not, nor does any sum over them.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard};

use rayon::prelude::*;

use super::expand::{BatchBudget, Expander};
use super::expansion::{Expansion, decode_label};
use super::graph::{Edge, EdgeLabel, Ending, START, State, StateGraph, StateId, StateKind};
use crate::diagnostic::Result;
use crate::rules::Scores;
use crate::sim::budget::Budget;
use crate::sim::interner::Interner;
use crate::sim::model::Model;

/// One thread expands this many states at a time.
const BATCH_SIZE: usize = 128;
/// No round has more states than this.
const MAX_ROUND_SIZE: usize = 64 * BATCH_SIZE;
/// The budget is checked between rounds, so its states are spread over at least this many.
const MIN_ROUNDS: usize = 32;
/// A round of up to this many batches is done before other threads would have started.
const MAX_SERIAL_BATCHES: usize = 2;

/// At first, states that are less likely than this are put off.
const FIRST_THRESHOLD: f64 = 1e-12;
/// The threshold is divided by this whenever no state above it is left.
const THRESHOLD_DIVISOR: f64 = 64.0;
/// Below this threshold, probabilities get too small for floats.
const LAST_THRESHOLD: f64 = 1e-300;
/// A game with fewer states than this is cut only at [`LAST_THRESHOLD`].
const MIN_STATES_TO_CUT: usize = 100_000;

/// A state takes this much, with room for all that is later worked out about it, and for the hash
/// table of the keys to double.
const BYTES_PER_STATE: usize = 72;
/// Where a seat plays best, a state also has a value for each side.
const VALUE_BYTES_PER_SIDE: usize = 8;
/// A label and an ending each take two more words for each side.
const SCORE_BYTES_PER_SIDE: usize = 16;

/// Whether a search could find more states if it were asked to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exploration {
    /// It has paused with some of its budget left.
    MayGoOn,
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
    /// The expanders that no thread is using.
    expanders: Mutex<Vec<Expander<'t>>>,
    /// The states that are still to be expanded, in the order in which they were found.
    queue: VecDeque<StateId>,
    /// The states that were less likely than `threshold` when their turn came.
    deferred: Vec<StateId>,
    threshold: f64,
    /// Whether an unlikely state was left unexplored because the rules overflow in it.
    has_overflowed: bool,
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
            expanders: Mutex::default(),
            queue: VecDeque::from([START]),
            deferred: Vec::new(),
            threshold: FIRST_THRESHOLD,
            has_overflowed: false,
        }
    }

    /// Expands all likely states. No answer can do without them, so it is an error if they do not
    /// fit the budget.
    pub fn explore_likely(&mut self) -> Result<()> {
        match self.explore_above_threshold(usize::MAX)? {
            Exploration::MayGoOn => Ok(()),
            Exploration::MustStop => Err(self.budget.exceeded(self.graph.states.len())),
        }
    }

    /// Goes on to less likely states until their number has doubled. That finds all the states of
    /// most games that have a last one.
    pub fn explore_further(&mut self) -> Result<Exploration> {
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
        }

        self.graph.is_complete = !self.has_overflowed;
        Ok(Exploration::MustStop)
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

        let work: Vec<AtomicU64> = (0..batches).map(|_| AtomicU64::new(0)).collect();
        let expand =
            |(index, batch)| self.expand_batch(batch, budget, &work[..index], &work[index]);
        if batches > MAX_SERIAL_BATCHES {
            round
                .par_chunks(BATCH_SIZE)
                .enumerate()
                .map(expand)
                .collect()
        } else {
            round.chunks(BATCH_SIZE).enumerate().map(expand).collect()
        }
    }

    /// Expands a batch and notes its `own_work`, unless the batches before it have used the budget.
    ///
    /// Which of those are done yet depends on the threads. The result does not, since the search
    /// stops before it comes to a batch that was left out.
    fn expand_batch(
        &self,
        batch: &[StateId],
        budget: BatchBudget,
        earlier_work: &[AtomicU64],
        own_work: &AtomicU64,
    ) -> Result<Expansion> {
        let spent: u64 = earlier_work
            .iter()
            .map(|work| work.load(Ordering::Relaxed))
            .sum();
        if spent > budget.work {
            return Ok(Expansion::default());
        }

        let spare = self.spare_expanders().pop();
        let mut expander = spare.unwrap_or_else(|| Expander::new(self.model));
        let expansion = expander.expand(&self.graph, batch, budget);
        self.spare_expanders().push(expander);

        if let Ok(expansion) = &expansion {
            own_work.store(expansion.work, Ordering::Relaxed);
        }
        expansion
    }

    fn spare_expanders(&self) -> MutexGuard<'_, Vec<Expander<'t>>> {
        self.expanders.lock().expect("no holder of the lock panics")
    }

    /// Estimates the memory that solving the graph would take, if it grew no further.
    fn bytes_used(&self) -> usize {
        let graph = &self.graph;
        let sides = self.model.sides();
        let score_bytes = SCORE_BYTES_PER_SIDE * sides;
        let value_bytes = if self.model.best_seats().is_empty() {
            0
        } else {
            VALUE_BYTES_PER_SIDE * sides
        };

        let states = graph.keys.bytes() + graph.states.len() * (BYTES_PER_STATE + value_bytes);
        // Half as much again is allowed, since the edges within a cycle are copied to solve it.
        let edges = size_of_val(&graph.edges[..]) * 3 / 2;
        let labels = graph.labels.len() * (size_of::<EdgeLabel>() + score_bytes);
        let endings = graph.endings.len() * (size_of::<Ending>() + score_bytes);
        states + edges + labels + self.labels.bytes() + endings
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
