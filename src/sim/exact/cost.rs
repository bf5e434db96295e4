//! What a graph of states costs, in the terms of a [`Budget`].

use super::graph::{Edge, EdgeLabel, Ending, StateGraph};
use crate::sim::budget::Budget;
use crate::sim::model::Model;

/// A state takes this much, with room for all that is later worked out about it, and for the hash
/// table of the keys to double.
const BYTES_PER_STATE: usize = 72;
/// An edge takes half as much again as itself, since those within a cycle are copied to solve it.
const BYTES_PER_EDGE: usize = size_of::<Edge>() * 3 / 2;
/// Where a seat plays best, a state also has a value for each side.
const VALUE_BYTES_PER_SIDE: usize = 8;
/// A label and an ending each take two more words for each side.
const SCORE_BYTES_PER_SIDE: usize = 16;

/// What a search has cost, or is expected to.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// The number of states.
    pub states: f64,
    /// The memory that it takes to solve them.
    pub bytes: f64,
    /// The steps of the machine that it takes to find them.
    pub work: f64,
}

impl Cost {
    /// Returns the share that this takes of whichever limit of a budget it comes closest to.
    pub fn share_of(self, budget: Budget<'_>) -> f64 {
        let of_states = self.states / budget.states as f64;
        let of_bytes = self.bytes / budget.bytes as f64;
        let of_work = self.work / budget.work as f64;
        of_states.max(of_bytes).max(of_work)
    }
}

/// Estimates the memory that solving a graph would take, if it grew no further.
pub fn bytes_of_graph(model: Model<'_>, graph: &StateGraph) -> usize {
    let score_bytes = SCORE_BYTES_PER_SIDE * model.sides();
    let states = bytes_of_states(model, graph.states.len(), graph.edges.len());
    let labels = graph.labels.len() * (size_of::<EdgeLabel>() + score_bytes);
    let endings = graph.endings.len() * (size_of::<Ending>() + score_bytes);
    graph.keys.bytes() + states + labels + endings
}

/// Estimates the memory that solving so many states and edges takes, without the states' keys.
pub fn bytes_of_states(model: Model<'_>, states: usize, edges: usize) -> usize {
    let value_bytes = if model.best_seats().is_empty() {
        0
    } else {
        VALUE_BYTES_PER_SIDE * model.sides()
    };
    states * (BYTES_PER_STATE + value_bytes) + edges * BYTES_PER_EDGE
}
