//! The strongly connected components of a game's graph.
//!
//! A component is a largest set of states that all lead to each other. Play that has left one never
//! comes back to it, so the components can be put in an order in which each is solved only once.

use super::graph::{Edge, START, StateGraph, StateId};

/// The place in [`Components::order`] of a state that cannot be reached.
const UNREACHED: u32 = u32::MAX;

/// The states that can be reached from the start, sorted into strongly connected components.
pub struct Components {
    /// The states, component by component. A component comes after all those that it leads to.
    order: Vec<StateId>,
    /// Where each component starts in `order`, and where the last one ends.
    bounds: Vec<u32>,
    /// For each state of the graph, where it is in `order`.
    places: Vec<u32>,
    /// For each component, whether play can go round in it.
    is_cycle: Vec<bool>,
}

/// One strongly connected component.
#[derive(Clone, Copy)]
pub struct Component<'a> {
    /// Its states. As far as a cycle allows, each comes after those that it leads to.
    pub states: &'a [StateId],
    /// Whether play can go round in it. If not, it is a single state that does not lead to itself.
    pub is_cycle: bool,
    /// Where its states start in [`Components::order`].
    start: u32,
    places: &'a [u32],
}

impl Components {
    /// Finds the components. `edges` returns those edges of a state that are to be followed.
    pub fn new(graph: &StateGraph, edges: impl Fn(&StateGraph, StateId) -> &[Edge]) -> Self {
        let mut search = ComponentSearch::new(graph.states.len());
        search.enter(START);
        while let Some(visit) = search.path.last() {
            let edges = edges(graph, visit.state);
            match search.next_unvisited(edges) {
                Some(successor) => search.enter(successor),
                None => search.leave(edges),
            }
        }
        search.finish()
    }

    /// Returns the components from the endings to the start: each after all that it leads to.
    pub fn backwards(&self) -> impl DoubleEndedIterator<Item = Component<'_>> {
        let components = self.bounds.windows(2).zip(&self.is_cycle);
        components.map(|(bounds, &is_cycle)| Component {
            states: &self.order[bounds[0] as usize..bounds[1] as usize],
            is_cycle,
            start: bounds[0],
            places: &self.places,
        })
    }

    /// Returns the components from the start to the endings: each after all that lead to it.
    pub fn forwards(&self) -> impl Iterator<Item = Component<'_>> {
        self.backwards().rev()
    }

    /// Returns whether a state can be reached from the start.
    pub fn contains(&self, state: StateId) -> bool {
        self.places[state as usize] != UNREACHED
    }

    /// Returns whether any state can come again.
    pub fn has_cycles(&self) -> bool {
        self.is_cycle.contains(&true)
    }
}

impl Component<'_> {
    /// Returns where a state is in `self.states`, or `None` if it is not in this component.
    #[inline]
    pub fn index_of(&self, state: StateId) -> Option<usize> {
        // A place before the start wraps round to one far beyond the end.
        let index = self.places[state as usize].wrapping_sub(self.start) as usize;
        (index < self.states.len()).then_some(index)
    }

    /// Returns whether a state is in this component.
    #[inline]
    pub fn contains(&self, state: StateId) -> bool {
        self.index_of(state).is_some()
    }

    /// Returns whether play that gets here goes on for ever, since none of `edges` leads out.
    pub fn is_endless<'g>(&self, edges: impl Fn(StateId) -> &'g [Edge]) -> bool {
        let mut all_edges = self.states.iter().flat_map(|state| edges(*state));
        self.is_cycle && all_edges.all(|edge| self.contains(edge.to))
    }
}

/// The low-link of a state that the search has not entered.
const UNVISITED: u32 = 0;
/// The low-link of a state whose component is complete. It is too high to lower any other.
const ASSIGNED: u32 = u32::MAX;

/// Tarjan's algorithm, in Pearce's form that needs one word for each state.
///
/// A depth-first search numbers the states as it enters them. A state's low-link is the lowest
/// number that it is known to lead to, among the states that have no component yet. If that is
/// still its own number when the search leaves it, nothing leads from it back to an earlier state.
/// It then makes a component with the later states that have none.
///
/// The search keeps its own stack, since a path can be millions of states long.
struct ComponentSearch {
    low_links: Vec<u32>,
    /// How many states have been entered.
    entered: u32,
    /// The states from the start to the one whose edges are being followed.
    path: Vec<Visit>,
    /// The states that the search has left, and that have no component yet.
    unassigned: Vec<StateId>,
    /// The components that are complete. Their `places` are filled in at the end.
    found: Components,
}

/// A state on the path of the search.
struct Visit {
    state: StateId,
    /// How many of its edges are done.
    edges_done: u32,
    /// The number that it got when it was entered, counted from 1.
    number: u32,
}

impl ComponentSearch {
    fn new(states: usize) -> Self {
        Self {
            low_links: vec![UNVISITED; states],
            entered: 0,
            path: Vec::new(),
            unassigned: Vec::new(),
            found: Components {
                order: Vec::new(),
                bounds: vec![0],
                places: Vec::new(),
                is_cycle: Vec::new(),
            },
        }
    }

    #[inline]
    fn enter(&mut self, state: StateId) {
        self.entered += 1;
        self.low_links[state as usize] = self.entered;
        self.path.push(Visit {
            state,
            edges_done: 0,
            number: self.entered,
        });
    }

    /// Goes on through the edges of the path's last state, up to one that leads to a new state.
    ///
    /// That edge is not done yet. It is looked at again when the search comes back, and then passes
    /// on its successor's low-link like any other.
    #[inline]
    fn next_unvisited(&mut self, edges: &[Edge]) -> Option<StateId> {
        let visit = self.path.last_mut()?;
        let low_links = &mut self.low_links[..];
        let state = visit.state as usize;

        for edge in &edges[visit.edges_done as usize..] {
            let beyond = low_links[edge.to as usize];
            if beyond == UNVISITED {
                return Some(edge.to);
            }
            low_links[state] = low_links[state].min(beyond);
            visit.edges_done += 1;
        }
        None
    }

    /// Takes the last state off the path, and completes a component if it was the first of one.
    #[inline]
    fn leave(&mut self, edges: &[Edge]) {
        let Visit { state, number, .. } = self.path.pop().expect("the path has a last state");
        self.unassigned.push(state);
        if self.low_links[state as usize] != number {
            return;
        }

        let latest_first = self.unassigned.iter().rev();
        let size = latest_first
            .take_while(|other| self.low_links[**other as usize] >= number)
            .count();
        let is_cycle = size > 1 || edges.iter().any(|edge| edge.to == state);

        let found = &mut self.found;
        for member in self.unassigned.drain(self.unassigned.len() - size..) {
            self.low_links[member as usize] = ASSIGNED;
            found.order.push(member);
        }
        found.bounds.push(found.order.len() as u32);
        found.is_cycle.push(is_cycle);
    }

    fn finish(self) -> Components {
        // The low-links have served, so their memory can hold the places.
        let mut places = self.low_links;
        places.fill(UNREACHED);
        for (place, state) in self.found.order.iter().enumerate() {
            places[*state as usize] = place as u32;
        }
        Components {
            places,
            ..self.found
        }
    }
}
