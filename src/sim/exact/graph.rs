//! A game as states and moves. A state is an open question, or an ending; a move runs from one to the next.

use crate::rules::Verdict;
use crate::sim::interner::Interner;

/// Before the rules have begun to run. Its key is empty.
pub const START: u32 = 0;

#[derive(Default)]
pub struct Graph {
    pub keys: Interner<u8>,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub labels: Vec<Label>,
    pub endings: Vec<Ending>,
    /// By node, roughly how likely play is to get there.
    pub reach: Vec<f64>,
    /// Whether scores are part of a state. If not, they are the gains of moves, and states are far fewer.
    pub with_scores: bool,
    /// False if a chain without end was cut.
    pub is_whole: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub kind: Kind,
    pub first_edge: u32,
    pub edges: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// Not explored: beyond the cut.
    #[default]
    Open,
    /// Dice, or a seat that picks at random.
    Chance,
    /// A seat that plays best. Its edges are in the order of the answers.
    Decision { seat: u8, best: u32 },
    /// A place in `Graph::endings`.
    Over(u32),
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: u32,
    pub label: u32,
}

/// How likely a move is, and what happens on the way. Many moves share one.
pub struct Label {
    /// `weight` in `count`.
    pub chance: f64,
    pub weight: u64,
    pub count: u64,
    pub throws: i64,
    pub turns: i64,
    /// By side; empty where there are no scores, or they are part of the state.
    pub gains: Vec<i64>,
}

pub struct Ending {
    pub node: u32,
    pub verdict: Verdict,
    /// Winners and losers, unless they depend on the gains along the way.
    pub masks: (u32, u32),
    /// By side, the part of the reported score that is in the state.
    pub worth: Vec<i64>,
}

/// Something that adds up over a game.
#[derive(Clone, Copy)]
pub enum Sum {
    Score(usize),
    Throws,
    Turns,
}

impl Sum {
    pub fn on(self, label: &Label) -> i64 {
        match self {
            Self::Score(side) => label.gains.get(side).copied().unwrap_or(0),
            Self::Throws => label.throws,
            Self::Turns => label.turns,
        }
    }

    pub fn at(self, ending: &Ending) -> i64 {
        match self {
            Self::Score(side) => ending.worth[side],
            Self::Throws | Self::Turns => 0,
        }
    }
}

impl Graph {
    pub fn kind(&self, node: u32) -> Kind {
        self.nodes[node as usize].kind
    }

    pub fn edges(&self, node: u32) -> &[Edge] {
        let node = self.nodes[node as usize];
        &self.edges[node.first_edge as usize..][..node.edges as usize]
    }

    /// The edges that are left when seats that play best do so.
    pub fn played(&self, node: u32) -> &[Edge] {
        match self.kind(node) {
            Kind::Decision { best, .. } => &self.edges(node)[best as usize..][..1],
            _ => self.edges(node),
        }
    }

    pub fn chance(&self, edge: &Edge) -> f64 {
        self.labels[edge.label as usize].chance
    }

    /// By label.
    pub fn steps(&self, sum: Sum) -> Vec<i64> {
        self.labels.iter().map(|label| sum.on(label)).collect()
    }
}
