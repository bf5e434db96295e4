//! What a thread hands back when it has expanded a batch of states.

use super::graph::{Edge, EdgeLabel, Ending, StateId, StateKind};
use crate::sim::interner::Interner;

/// What a batch of states leads to.
///
/// It numbers its successors, labels and endings by itself, from 0. They get the graph's numbers
/// when it is added to the graph.
#[derive(Default)]
pub struct Expansion {
    /// The states that were expanded.
    pub states: Vec<ExpandedState>,
    /// Their edges, state by state. An edge refers to this expansion's `keys` and `labels`.
    pub edges: Vec<Edge>,
    /// The keys of the successors.
    pub keys: Interner<u8>,
    /// For each key, its state if the graph has it already.
    pub known: Vec<Option<StateId>>,
    /// The labels, in the form that [`decode_label`] reads.
    pub labels: Interner<i64>,
    /// The endings among the expanded states.
    pub endings: Vec<Ending>,
    /// What it has cost, in steps of the machine.
    pub work: u64,
    /// Whether it ran past its budget, and so is incomplete.
    pub is_over_budget: bool,
}

/// One state of an [`Expansion`].
pub struct ExpandedState {
    /// Its number in the graph.
    pub id: StateId,
    /// What it turned out to be. A terminal state refers to the expansion's own endings.
    pub kind: StateKind,
    /// How many of the expansion's edges are its own.
    pub edge_count: u32,
}

/// Reads a label from its words: the weight, the total weight, the throws, the turns, and then
/// the gains. Labels are kept as words so that they can be interned.
pub fn decode_label(words: &[i64]) -> EdgeLabel {
    let [weight, total_weight, throws, turns, ref gains @ ..] = *words else {
        unreachable!("a label has at least four words");
    };
    let weight = weight.cast_unsigned();
    let total_weight = total_weight.cast_unsigned();
    EdgeLabel {
        chance: weight as f64 / total_weight as f64,
        weight,
        total_weight,
        throws,
        turns,
        gains: gains.to_vec(),
    }
}

/// Writes the words that [`decode_label`] reads. `effect` is the throws, turns and gains.
pub fn encode_label(weight: u64, total_weight: u64, effect: &[i64]) -> Vec<i64> {
    let weights = [weight.cast_signed(), total_weight.cast_signed()];
    [&weights, effect].concat()
}
