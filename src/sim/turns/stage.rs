//! A stage: the graph of a part of a turn, which any number of cards may share.

use std::ops::Range;
use std::sync::OnceLock;

use num_integer::Integer;

use crate::rules::Reg;
use crate::sim::interner::Interner;

/// The number of a state within its stage.
pub type StateId = u32;

/// What is added to a game's totals on some way through a turn.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gains {
    /// The points, in the parts that make every score whole.
    pub points: i32,
    /// The number of throws.
    pub throws: u16,
    /// The number of turns that begin.
    pub turns: u16,
}

impl Gains {
    /// Adds the gains of the next edge. The builder's limits keep this from overflowing.
    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self {
            points: self.points + other.points,
            throws: self.throws + other.throws,
            turns: self.turns + other.turns,
        }
    }
}

/// The way from one state to another.
#[derive(Clone, Copy)]
pub struct Edge {
    /// The state that it leads to.
    pub to: StateId,
    /// How many answers lead along it.
    pub weight: u32,
    /// What happens on the way.
    pub gains: Gains,
}

/// Who picks the edge that leaves a node.
#[derive(Clone, Copy)]
pub enum NodeKind {
    /// Each edge is taken with its weight's share of this total.
    Chance { total_weight: u32 },
    /// A seat that plays best picks one. The edges are in the order of the answers.
    Decision,
}

/// A state that has edges within its stage.
pub struct Node {
    /// The state's number.
    pub state: StateId,
    /// Who picks the edge.
    pub kind: NodeKind,
    /// Its edges among those of the stage.
    pub edges: Range<u32>,
}

/// A state at which a stage ends.
pub struct Exit {
    /// The state's number.
    pub state: StateId,
    /// The instruction that needs an unknown register, or `None` if the turn is over.
    pub stop: Option<usize>,
}

/// The graph of a part of a turn. It has no cycle.
#[derive(Default)]
pub struct Stage {
    /// The registers that it does not touch. They are 0 in its keys.
    pub unknown: Vec<Reg>,
    /// The key of each state.
    pub states: Interner<u8>,
    /// For each exit of the stage before, the way to a state of this one. A first stage has one.
    pub entries: Vec<Edge>,
    /// The nodes, each after all that it leads to.
    pub nodes: Vec<Node>,
    /// The edges of all nodes.
    pub edges: Vec<Edge>,
    /// The states at which it ends. Where nothing is unknown, their keys are those of cards.
    pub exits: Vec<Exit>,
    denominator: OnceLock<Option<u128>>,
}

impl Stage {
    /// Empties it, but keeps the memory.
    pub fn clear(&mut self) {
        self.unknown.clear();
        self.states.clear();
        self.entries.clear();
        self.nodes.clear();
        self.edges.clear();
        self.exits.clear();
        self.denominator.take();
    }

    /// Returns the edges that leave a node.
    #[inline]
    pub fn edges_of(&self, node: &Node) -> &[Edge] {
        &self.edges[node.edges.start as usize..node.edges.end as usize]
    }

    /// Returns the key of each exit.
    pub fn exit_keys(&self) -> impl Iterator<Item = &[u8]> {
        self.exits.iter().map(|exit| self.states.get(exit.state))
    }

    /// Returns a number that the product of the total weights along any path divides, or `None`
    /// if it is too large.
    pub fn denominator(&self) -> Option<u128> {
        *self.denominator.get_or_init(|| self.find_denominator())
    }

    fn find_denominator(&self) -> Option<u128> {
        if self.nodes.is_empty() {
            return Some(1);
        }
        let mut denominators = vec![1; self.states.len()];
        for node in &self.nodes {
            let below = common_multiple(self.edges_of(node), &denominators)?;
            denominators[node.state as usize] = match node.kind {
                NodeKind::Chance { total_weight } => below.checked_mul(total_weight.into())?,
                NodeKind::Decision => below,
            };
        }
        common_multiple(&self.entries, &denominators)
    }
}

/// Returns the least common multiple of the denominators that some edges lead to.
fn common_multiple(edges: &[Edge], denominators: &[u128]) -> Option<u128> {
    let mut multiple: u128 = 1;
    for edge in edges {
        let denominator = denominators[edge.to as usize];
        if denominator != multiple && denominator != 1 {
            multiple = multiple.checked_mul(denominator / multiple.gcd(&denominator))?;
        }
    }
    Some(multiple)
}
