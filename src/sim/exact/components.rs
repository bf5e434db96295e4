//! The strongly connected components of a graph: the sets of states among which play can go round.

use super::graph::{Edge, Graph, START};

const NOWHERE: u32 = u32::MAX;

/// The states that can be reached from the start. A component comes after all those that it leads to.
pub struct Components {
    order: Vec<u32>,
    /// Where each component starts in `order`, and where the last one ends.
    bounds: Vec<u32>,
    /// By node, where it is in `order`.
    places: Vec<u32>,
    is_cycle: Vec<bool>,
}

#[derive(Clone, Copy)]
pub struct Component<'a> {
    /// As far as can be, each comes after those that it leads to.
    pub nodes: &'a [u32],
    /// False for a single state that does not lead to itself.
    pub is_cycle: bool,
    start: u32,
    places: &'a [u32],
}

impl Component<'_> {
    /// Where a node is in `nodes`.
    pub fn place(&self, node: u32) -> Option<usize> {
        Some(self.places[node as usize].wrapping_sub(self.start) as usize)
            .filter(|place| *place < self.nodes.len())
    }

    /// Whether play that gets here goes on for ever.
    pub fn is_endless<'g>(&self, edges: impl Fn(u32) -> &'g [Edge]) -> bool {
        self.is_cycle
            && self
                .nodes
                .iter()
                .flat_map(|node| edges(*node))
                .all(|edge| self.place(edge.to).is_some())
    }
}

/// A state whose edges are being followed.
struct Visit {
    node: u32,
    next_edge: u32,
    number: u32,
}

impl Components {
    /// Pearce's form of Tarjan's algorithm, without recursion.
    pub fn new(graph: &Graph, edges: impl Fn(&Graph, u32) -> &[Edge]) -> Self {
        let (mut order, mut bounds, mut is_cycle) = (Vec::new(), vec![0], Vec::new());
        // By node: 0 if not met, `NOWHERE` once it has its component, else the lowest number that it leads to.
        let mut lowest = vec![0; graph.nodes.len()];
        let (mut path, mut unplaced) = (
            vec![Visit {
                node: START,
                next_edge: 0,
                number: 1,
            }],
            Vec::new(),
        );
        let mut met = 1;
        lowest[START as usize] = met;
        'path: while let Some(visit) = path.last_mut() {
            let (node, number) = (visit.node, visit.number);
            for edge in &edges(graph, node)[visit.next_edge as usize..] {
                let beyond = lowest[edge.to as usize];
                if beyond == 0 {
                    met += 1;
                    lowest[edge.to as usize] = met;
                    path.push(Visit {
                        node: edge.to,
                        next_edge: 0,
                        number: met,
                    });
                    continue 'path;
                }
                lowest[node as usize] = lowest[node as usize].min(beyond);
                visit.next_edge += 1;
            }
            path.pop();
            unplaced.push(node);
            if lowest[node as usize] == number {
                let size = unplaced
                    .iter()
                    .rev()
                    .take_while(|other| lowest[**other as usize] >= number)
                    .count();
                is_cycle.push(size > 1 || edges(graph, node).iter().any(|edge| edge.to == node));
                for member in unplaced.drain(unplaced.len() - size..) {
                    lowest[member as usize] = NOWHERE;
                    order.push(member);
                }
                bounds.push(order.len() as u32);
            }
        }
        let mut places = lowest;
        places.fill(NOWHERE);
        order
            .iter()
            .zip(0..)
            .for_each(|(node, place)| places[*node as usize] = place);
        Self {
            order,
            bounds,
            places,
            is_cycle,
        }
    }

    /// From the endings to the start.
    pub fn backwards(&self) -> impl DoubleEndedIterator<Item = Component<'_>> {
        self.bounds
            .windows(2)
            .zip(&self.is_cycle)
            .map(|(bounds, &is_cycle)| Component {
                nodes: &self.order[bounds[0] as usize..bounds[1] as usize],
                is_cycle,
                start: bounds[0],
                places: &self.places,
            })
    }

    pub fn forwards(&self) -> impl Iterator<Item = Component<'_>> {
        self.backwards().rev()
    }

    pub fn has(&self, node: u32) -> bool {
        self.places[node as usize] != NOWHERE
    }

    pub fn has_cycles(&self) -> bool {
        self.is_cycle.contains(&true)
    }
}
