//! The decisions that a seat has looked at in one game.
//!
//! A node is found by its position's key. So all ways to a position share what is known of it,
//! throws that come to the same count as one, and the next decision starts from what the last one
//! found. Chance has no nodes: an option that is followed by a throw leads to many.

use std::ops::{Index, IndexMut};

use super::node::{Node, NodeId};
use crate::sim::interner::Interner;

/// A tree of about so many bytes stops growing. The playouts still refine what it holds.
const MAX_BYTES: usize = 200_000_000;
/// A larger tree than this is not kept for the next decision, as most of it lies in the past.
const MAX_KEPT_BYTES: usize = 16_000_000;
/// A node is counted as so many bytes besides its key and its edges, on every platform.
const BYTES_PER_NODE: usize = 80;
/// An edge is counted as so many bytes.
const BYTES_PER_EDGE: usize = 40;

/// An option that a playout has taken.
#[derive(Clone, Copy)]
pub struct Step {
    /// The decision.
    pub node: NodeId,
    /// The index of the option among that node's edges.
    pub edge: usize,
}

/// What one seat has found out in one game.
#[derive(Default)]
pub struct Tree {
    /// The key of each node's position, under the node's index.
    keys: Interner<u8>,
    nodes: Vec<Node>,
    bytes: usize,
}

impl Tree {
    /// Returns whether it must not grow any more.
    pub fn is_full(&self) -> bool {
        self.bytes > MAX_BYTES
    }

    /// Returns whether it is small enough to be kept for the seat's next decision.
    pub fn is_worth_keeping(&self) -> bool {
        self.bytes <= MAX_KEPT_BYTES
    }

    /// Returns the node of a position, if it has one.
    pub fn find(&self, key: &[u8]) -> Option<NodeId> {
        self.keys.find(key)
    }

    /// Adds the node of a position that has none yet.
    pub fn add(&mut self, key: &[u8], node: Node) -> NodeId {
        self.bytes += key.len() + BYTES_PER_NODE + BYTES_PER_EDGE * node.edges.len();
        self.nodes.push(node);
        self.keys.intern(key)
    }

    /// Credits each step of a playout with the reward of the side that took it, and passes proofs
    /// up the path. `forced_winner` is the side that has won, if the last step ended the game.
    pub fn credit(&mut self, path: &[Step], reward_by_side: &[f64], forced_winner: Option<usize>) {
        let mut forced_winner = forced_winner.map(|side| side as u8);
        for step in path.iter().rev() {
            let child = self[step.node].edges[step.edge].child;
            let winner_after = child.and_then(|child| self[child].winner);

            let node = &mut self[step.node];
            node.is_on_path = false;
            node.credit(step.edge, reward_by_side[usize::from(node.side)]);
            if let Some(winner) = forced_winner.take().or(winner_after) {
                node.prove(step.edge, winner);
            }
        }
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id as usize]
    }
}
