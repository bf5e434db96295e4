//! Finds the states of a game, the likely ones first, so that a chain without end can be cut where it is unlikely.

use std::collections::VecDeque;
use std::sync::Mutex;

use rayon::prelude::*;

use super::expand::{Allowance, Expander, Found};
use super::graph::{Edge, Ending, Graph, Kind, Label, Node, START};
use crate::definition::Policy;
use crate::diagnostic::Result;
use crate::sim::budget::Budget;
use crate::sim::interner::Interner;
use crate::sim::table::Table;

/// States that one thread expands at a time, and how many such lots make a round. They do not depend on the
/// number of threads, so neither do the numbers of the states, nor any sum.
const LOT: usize = 128;
const LOTS: usize = 64;

/// Less likely states wait until all others are done.
const LIKELY: f64 = 1e-12;

/// No game with fewer states is cut, but where its probabilities are too small for floats.
const ALWAYS_WHOLE: usize = 100_000;
const VANISHING: f64 = 1e-300;

/// A state, with room for all that is later worked out about it, and for the table of keys to double.
const BYTES_PER_NODE: usize = 72;

pub struct Explorer<'t, 'b> {
    pub graph: Graph,
    table: &'t Table,
    budget: Budget<'b>,
    work: u64,
    labels: Interner<i64>,
    idle: Mutex<Vec<Expander<'t>>>,
    queue: VecDeque<u32>,
    /// The states whose reach is below `floor`.
    waiting: Vec<u32>,
    floor: f64,
    has_overflowed: bool,
}

impl<'t, 'b> Explorer<'t, 'b> {
    pub fn new(table: &'t Table, budget: Budget<'b>) -> Self {
        // A seat that plays to win looks at the scores, even if the rules do not.
        let with_scores = table.program.reads_scores || table.policies.contains(&Policy::BestWin);
        let mut graph = Graph {
            nodes: vec![Node::default()],
            reach: vec![1.0],
            with_scores,
            ..Graph::default()
        };
        graph.keys.intern(&[]);
        let (labels, idle, waiting) = Default::default();
        let queue = VecDeque::from([START]);
        Self {
            graph,
            table,
            budget,
            work: 0,
            labels,
            idle,
            queue,
            waiting,
            floor: LIKELY,
            has_overflowed: false,
        }
    }

    pub fn explore_likely(&mut self) -> Result<()> {
        if self.explore(usize::MAX)? {
            Ok(())
        } else {
            Err(self.budget.exceeded(self.graph.nodes.len()))
        }
    }

    /// Goes on until the states have doubled, which is the end of most games that have one.
    /// False if it cannot go further.
    pub fn explore_further(&mut self) -> Result<bool> {
        let enough = ALWAYS_WHOLE.max(2 * self.graph.nodes.len());
        while !(self.queue.is_empty() && self.waiting.is_empty()) {
            if self.graph.nodes.len() >= enough {
                return Ok(true);
            }
            if self.queue.is_empty() {
                self.floor /= 64.0;
            }
            if self.floor > 0.0 && self.floor < VANISHING {
                self.floor = 0.0;
                return Ok(true);
            }
            if !self.explore(enough)? {
                return Ok(false);
            }
        }
        self.graph.is_whole = !self.has_overflowed;
        Ok(false)
    }

    /// Expands the states above the floor until there are none, or `enough` states. False if the budget ran out.
    fn explore(&mut self, enough: usize) -> Result<bool> {
        let size = (self.budget.states / 32).clamp(1, LOT * LOTS);
        let mut round = Vec::new();
        while self.graph.nodes.len() < enough {
            let is_likely = |node: u32| self.graph.reach[node as usize] >= self.floor;
            if self.queue.is_empty() {
                self.queue
                    .extend(self.waiting.extract_if(.., |node| is_likely(*node)));
                if self.queue.is_empty() {
                    break;
                }
            }
            round.clear();
            while round.len() < size
                && let Some(node) = self.queue.pop_front()
            {
                if is_likely(node) {
                    round.push(node)
                } else {
                    self.waiting.push(node)
                }
            }
            if !self.expand(&round)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn expand(&mut self, round: &[u32]) -> Result<bool> {
        let (known, lots) = (self.graph.nodes.len(), round.len().div_ceil(LOT).max(1));
        // What a round finds is held twice while it is added.
        let bytes = self.budget.bytes.saturating_sub(self.bytes()) / 2 / lots;
        let allowance = Allowance {
            bytes,
            work: self.budget.work.saturating_sub(self.work),
        };
        let expand = |nodes: &[u32]| {
            let idle = || self.idle.lock().expect("no holder of the lock panics");
            let taken = idle().pop();
            let mut expander = taken.unwrap_or_else(|| Expander::new(self.table));
            let found = expander.expand(&self.graph, nodes, allowance);
            idle().push(expander);
            found
        };
        // A small game is done before threads would have started.
        let found: Vec<Result<Found>> = if lots > 2 {
            round.par_chunks(LOT).map(expand).collect()
        } else {
            round.chunks(LOT).map(expand).collect()
        };
        for found in found {
            let found = found?;
            if found.is_too_much || self.graph.edges.len() + found.edges.len() > u32::MAX as usize {
                return Ok(false);
            }
            self.add(found);
        }
        (self.budget.progress)((self.graph.nodes.len() - known) as u64);
        Ok(self.graph.nodes.len() <= self.budget.states && self.work <= self.budget.work)
    }

    fn bytes(&self) -> usize {
        let graph = &self.graph;
        // Two more words for each side: in a label or an ending, and as the value of a state.
        let by_side = 16 * self.table.sides();
        let by_node = BYTES_PER_NODE
            + if self.table.best_seats() == 0 {
                0
            } else {
                by_side / 2
            };
        let labels = self.labels.bytes() + graph.labels.len() * (size_of::<Label>() + by_side);
        let endings = graph.endings.len() * (size_of::<Ending>() + by_side);
        // The edges within a cycle are copied to solve it.
        graph.keys.bytes()
            + graph.nodes.len() * by_node
            + size_of_val(&graph.edges[..]) * 3 / 2
            + labels
            + endings
    }

    fn add(&mut self, found: Found) {
        let graph = &mut self.graph;
        let keys = found.keys.iter().zip(found.known);
        let nodes: Vec<u32> = keys
            .map(|(key, known)| known.unwrap_or_else(|| graph.keys.intern(key)))
            .collect();
        self.queue
            .extend(graph.nodes.len() as u32..graph.keys.len() as u32);
        graph.nodes.resize(graph.keys.len(), Node::default());
        graph.reach.resize(graph.keys.len(), 0.0);
        let labels: Vec<u32> = found
            .labels
            .iter()
            .map(|words| self.labels.intern(words))
            .collect();
        graph.labels.extend(
            (graph.labels.len()..self.labels.len()).map(|id| label(self.labels.get(id as u32))),
        );
        let mut edges = found.edges.iter();
        for (node, kind, count) in found.nodes {
            let kind = if let Kind::Over(ending) = kind {
                Kind::Over(graph.endings.len() as u32 + ending)
            } else {
                kind
            };
            self.has_overflowed |= kind == Kind::Open;
            graph.nodes[node as usize] = Node {
                kind,
                first_edge: graph.edges.len() as u32,
                edges: count,
            };
            let reach = graph.reach[node as usize].min(1.0);
            for edge in edges.by_ref().take(count as usize) {
                let to = nodes[edge.to as usize];
                let edge = Edge {
                    to,
                    label: labels[edge.label as usize],
                };
                graph.reach[to as usize] += reach * graph.chance(&edge);
                graph.edges.push(edge);
            }
        }
        graph.endings.extend(found.endings);
        self.work += found.work;
    }
}

fn label(words: &[i64]) -> Label {
    let (weight, count) = (words[0].cast_unsigned(), words[1].cast_unsigned());
    let chance = weight as f64 / count as f64;
    Label {
        chance,
        weight,
        count,
        throws: words[2],
        turns: words[3],
        gains: words[4..].to_vec(),
    }
}
