//! A game as a graph.
//!
//! A state is a machine that is paused at a question with several answers, or at the game's end.
//! An edge stands for an answer, and for all that the rules do until the next state. There can be
//! tens of millions of both, so they are small and refer to each other by 32-bit indices.

use crate::rules::{Machine, OutcomeMask, Scores, Verdict};
use crate::sim::interner::Interner;

/// A state's index in [`StateGraph::states`], which is also the number of its key.
pub type StateId = u32;

/// The state before the rules have begun to run. Its key is empty.
pub const START: StateId = 0;

/// The states of a game that have been found, and the edges between them.
#[derive(Default)]
pub struct StateGraph {
    /// The packed machine of each state.
    pub keys: Interner<u8>,
    /// The states, in the order in which they were found.
    pub states: Vec<State>,
    /// The edges. Those that leave one state are next to each other.
    pub edges: Vec<Edge>,
    /// The distinct labels of the edges.
    pub labels: Vec<EdgeLabel>,
    /// What is known of each state in which the game is over.
    pub endings: Vec<Ending>,
    /// For each state, a rough guess at how likely play is to get there. It counts every option of
    /// a decision as taken, and misses what arrives at a state after that has been expanded.
    pub likelihoods: Vec<f64>,
    /// Whether the scores are part of a state. If not, they are rewards on the edges, and the
    /// states are far fewer.
    pub scores_in_keys: Scores,
    /// Whether all states were explored. If not, a chain without end was cut.
    pub is_complete: bool,
}

/// A state's kind, and where its edges are.
#[derive(Clone, Copy, Default)]
pub struct State {
    /// Who picks the next state.
    pub kind: StateKind,
    /// Where its edges start in [`StateGraph::edges`].
    pub first_edge: u32,
    /// How many edges leave it.
    pub edge_count: u32,
}

/// How play goes on from a state.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum StateKind {
    /// That is not known: the state has not been expanded yet, or lies beyond the cut.
    #[default]
    Unexplored,
    /// Dice pick an edge, or a seat does so at random.
    Chance,
    /// A seat that plays best picks the edge `best`. The edges are in the order of the answers.
    Decision { seat: u8, best: u32 },
    /// The game is over. `ending` is an index into [`StateGraph::endings`].
    Terminal { ending: u32 },
}

/// A transition from one state to the next.
#[derive(Clone, Copy)]
pub struct Edge {
    /// The state that it leads to.
    pub to: StateId,
    /// An index into [`StateGraph::labels`].
    pub label: u32,
}

/// How likely an edge is, and what happens on it. Many edges share one label.
pub struct EdgeLabel {
    /// Its probability, `weight / total_weight`. That is 1 for each option of a decision.
    pub chance: f64,
    /// How many of the equally likely answers take this edge.
    pub weight: u64,
    /// How many such answers the state has.
    pub total_weight: u64,
    /// How many throws are made on the way.
    pub throws: i64,
    /// How many turns start on the way.
    pub turns: i64,
    /// What each side scores. It is empty if the game has no scores, or they are part of a state.
    pub gains: Vec<i64>,
}

/// A state in which the game is over.
pub struct Ending {
    /// Which state it is.
    pub state: StateId,
    /// How the rules decide who has won.
    pub verdict: Verdict,
    /// The winners and losers. They do not hold if the verdict ranks scores that are on the edges.
    pub outcome: OutcomeMask,
    /// For each side, the part of its reported score that is in the state and not on the edges.
    pub scores: Vec<i64>,
}

/// A quantity that adds up over a game. Each edge adds to it, and at last the ending.
#[derive(Clone, Copy)]
pub enum Reward {
    /// The score of one side.
    Score { side: usize },
    /// The number of throws.
    Throws,
    /// The number of turns.
    Turns,
}

impl Reward {
    /// Returns what an edge with this label adds.
    pub fn on_edge(self, label: &EdgeLabel) -> i64 {
        match self {
            Self::Score { side } => label.gains.get(side).copied().unwrap_or(0),
            Self::Throws => label.throws,
            Self::Turns => label.turns,
        }
    }

    /// Returns what this ending adds.
    pub fn at_ending(self, ending: &Ending) -> i64 {
        match self {
            Self::Score { side } => ending.scores[side],
            Self::Throws | Self::Turns => 0,
        }
    }
}

impl StateGraph {
    /// Returns how play goes on from a state.
    #[inline]
    pub fn kind(&self, state: StateId) -> StateKind {
        self.states[state as usize].kind
    }

    /// Returns a rough guess at how likely play is to get to a state.
    #[inline]
    pub fn likelihood(&self, state: StateId) -> f64 {
        self.likelihoods[state as usize]
    }

    /// Returns all edges that leave a state.
    #[inline]
    pub fn edges(&self, state: StateId) -> &[Edge] {
        let state = self.states[state as usize];
        &self.edges[state.first_edge as usize..][..state.edge_count as usize]
    }

    /// Returns the edges that play takes from a state: of a decision's, only the best.
    #[inline]
    pub fn played_edges(&self, state: StateId) -> &[Edge] {
        let edges = self.edges(state);
        match self.kind(state) {
            StateKind::Decision { best, .. } => &edges[best as usize..][..1],
            _ => edges,
        }
    }

    /// Returns how likely an edge is, and what happens on it.
    #[inline]
    pub fn label(&self, edge: &Edge) -> &EdgeLabel {
        &self.labels[edge.label as usize]
    }

    /// Returns the probability that play takes an edge, once it is in the state before it.
    #[inline]
    pub fn chance(&self, edge: &Edge) -> f64 {
        self.label(edge).chance
    }

    /// Returns for each label what it adds to a reward.
    pub fn label_rewards(&self, reward: Reward) -> Vec<i64> {
        let labels = self.labels.iter();
        labels.map(|label| reward.on_edge(label)).collect()
    }

    /// Puts a machine into a state other than [`START`].
    #[inline]
    pub fn load(&self, state: StateId, machine: &mut Machine<'_>) {
        machine.unpack(self.keys.get(state), self.scores_in_keys);
    }
}
