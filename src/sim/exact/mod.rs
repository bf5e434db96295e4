//! Exact odds and best play, from the graph of all states of a game.
//!
//! `explore` builds the graph, `components` orders it, and `best` settles the decisions. What is left is a
//! Markov chain: `flow` finds its means, `fractions` the same in whole numbers, and `spread` its distributions.

mod best;
mod components;
mod cycle;
mod expand;
mod explore;
mod flow;
mod fractions;
mod graph;
mod odds;
mod range;
mod spread;

use super::budget::Budget;
use super::table::Table;
use crate::diagnostic::Result;
use crate::rules::Machine;
use best::Values;
use components::Components;
use explore::Explorer;
use flow::Flow;
use graph::{Graph, Kind};

/// A chain without end is cut once no more than this share of games reaches the cut.
const MAX_CUT: f64 = 1e-9;

/// Near a cut, values are too low. States that are at least this likely are far from it.
const FAR_FROM_A_CUT: f64 = 1e-4;

pub struct Solution {
    graph: Graph,
    /// The states that play reaches.
    played: Components,
    /// Where a seat plays best.
    values: Option<Values>,
}

/// A state in which a seat that plays best has to choose.
pub struct Decision<'a> {
    solution: &'a Solution,
    node: u32,
    pub seat: usize,
    /// The answer that best play gives.
    pub best: u64,
}

impl Solution {
    pub fn new(table: &Table, budget: Budget<'_>) -> Result<Self> {
        let mut explorer = Explorer::new(table, budget);
        explorer.explore_likely()?;
        loop {
            let has_room = explorer.explore_further()?;
            let graph = &mut explorer.graph;
            let values = (table.best_seats() != 0)
                .then(|| Values::settle(table, graph, budget))
                .transpose()?;
            let played = Components::new(graph, Graph::played);
            if graph.is_whole || Flow::new(graph, &played, budget)?.cut <= MAX_CUT {
                values
                    .iter()
                    .try_for_each(|values| values.refuse_stalling(graph, &played))?;
                return Ok(Self {
                    graph: explorer.graph,
                    played,
                    values,
                });
            }
            if !has_room {
                return Err(budget.exceeded(graph.nodes.len()));
            }
        }
    }

    /// The best answer to the question at which the machine has paused. `key` is scratch space.
    pub fn answer(&self, machine: &Machine<'_>, key: &mut Vec<u8>) -> Option<u64> {
        key.clear();
        machine.pack(key, self.graph.with_scores);
        match self.graph.kind(self.graph.keys.find(key)?) {
            Kind::Decision { best, .. } => Some(best.into()),
            _ => None,
        }
    }

    pub fn decisions(&self) -> impl Iterator<Item = Decision<'_>> {
        let graph = &self.graph;
        let is_sound = |node: &u32| graph.is_whole || graph.reach[*node as usize] >= FAR_FROM_A_CUT;
        (0..graph.nodes.len() as u32)
            .filter(is_sound)
            .filter_map(|node| match graph.kind(node) {
                Kind::Decision { seat, best } => Some(Decision {
                    solution: self,
                    node,
                    seat: seat.into(),
                    best: best.into(),
                }),
                _ => None,
            })
    }

    /// Whether a state can come again. Then an option can be as good as the best, and yet lead nowhere.
    pub fn has_cycles(&self) -> bool {
        self.values.as_ref().is_some_and(|values| values.has_cycles)
    }
}

impl Decision<'_> {
    /// Puts a machine of the table's program into this state.
    pub fn show(&self, machine: &mut Machine<'_>) {
        machine.unpack(
            self.solution.graph.keys.get(self.node),
            self.solution.graph.with_scores,
        );
    }

    pub fn options(&self) -> u64 {
        self.solution.graph.edges(self.node).len() as u64
    }

    /// The answers that are as good as the best.
    pub fn equals(&self) -> Vec<u64> {
        let Solution { graph, values, .. } = self.solution;
        values.as_ref().map_or_else(Vec::new, |values| {
            values.equals(graph, self.node, self.seat)
        })
    }

    /// Whether it comes up when all keep to their policies.
    pub fn is_played(&self) -> bool {
        self.solution.played.has(self.node)
    }
}
