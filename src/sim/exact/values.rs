//! What each state is worth for one objective, and the steps by which that is worked out.

use super::graph::{Edge, StateGraph, StateId, StateKind};
use super::objective::Objective;
use crate::sim::budget::WorkLimit;

/// An option must be better by this share to replace another. In a cycle that keeps the option
/// which first reached a value, and so one that gets on with the game.
pub const MIN_IMPROVEMENT: f64 = 1e-12;
/// A value has settled when an update moves it by no more than this share, which is only rounding.
const MAX_SETTLED_CHANGE: f64 = 1e-15;
/// Value iteration gives up after this many sweeps over a cycle.
const MAX_SWEEPS: usize = 200_000;

/// The values of all states for one objective.
pub struct ValueFunction {
    /// What the values measure.
    pub objective: Objective,
    /// The mean payoff that is still to come, for each state.
    pub values: Vec<f64>,
    /// The payoff of taking an edge, for each label.
    payoffs: Vec<f64>,
}

impl ValueFunction {
    /// Makes a function by which every state is worth 0.
    pub fn new(objective: Objective, graph: &StateGraph) -> Self {
        let labels = graph.labels.iter();
        Self {
            objective,
            values: vec![0.0; graph.states.len()],
            payoffs: labels.map(|label| objective.on_edge(label)).collect(),
        }
    }

    /// Returns what it is worth to take an edge: its own payoff, and all that comes after it.
    #[inline]
    pub fn edge_value(&self, edge: &Edge) -> f64 {
        self.payoffs[edge.label as usize] + self.values[edge.to as usize]
    }

    /// Returns whether a state would be worth the same if this option were taken there.
    #[inline]
    pub fn is_kept(&self, state: StateId, option: &Edge) -> bool {
        let value = self.values[state as usize];
        (self.edge_value(option) - value).abs() <= margin(MIN_IMPROVEMENT, value)
    }

    /// Works out a state's value from the present values of its successors. Returns whether it
    /// changed by more than rounding.
    #[inline]
    pub fn update(&mut self, graph: &StateGraph, state: StateId) -> bool {
        let value = self.state_value(graph, state);
        let old_value = std::mem::replace(&mut self.values[state as usize], value);
        (value - old_value).abs() > margin(MAX_SETTLED_CHANGE, value)
    }

    #[inline]
    fn state_value(&self, graph: &StateGraph, state: StateId) -> f64 {
        if let StateKind::Terminal { ending } = graph.kind(state) {
            return self.objective.at_ending(&graph.endings[ending as usize]);
        }
        let edges = graph.played_edges(state).iter();
        edges
            .map(|edge| graph.chance(edge) * self.edge_value(edge))
            .sum()
    }
}

/// Changes a decision's answer to the option on offer that is worth most, if it is clearly better.
#[inline]
pub fn improve(
    graph: &mut StateGraph,
    state: StateId,
    worth: impl Fn(&Edge) -> f64,
    is_on_offer: impl Fn(&Edge) -> bool,
) {
    let StateKind::Decision { seat, mut best } = graph.kind(state) else {
        return;
    };
    let options = graph.edges(state);
    let mut best_value = worth(&options[best as usize]);

    for (option, answer) in options.iter().zip(0..) {
        let value = worth(option);
        if value > best_value + margin(MIN_IMPROVEMENT, best_value) && is_on_offer(option) {
            best = answer;
            best_value = value;
        }
    }
    graph.states[state as usize].kind = StateKind::Decision { seat, best };
}

/// Sweeps over the states of a cycle until `update` says of none that its values have changed.
/// Returns `None` if that takes too long.
pub fn iterate(
    graph: &mut StateGraph,
    states: &[StateId],
    work: &mut WorkLimit,
    mut update: impl FnMut(&mut StateGraph, StateId) -> bool,
) -> Option<()> {
    let edges: usize = states.iter().map(|state| graph.edges(*state).len()).sum();

    for _ in 0..MAX_SWEEPS {
        work.spend(edges)?;
        let mut has_changed = false;
        for state in states {
            has_changed |= update(graph, *state);
        }
        if !has_changed {
            return Some(());
        }
    }
    None
}

/// Returns a tolerance that is relative for large values, and absolute for those below 1.
pub fn margin(share: f64, value: f64) -> f64 {
    share * value.abs().max(1.0)
}
