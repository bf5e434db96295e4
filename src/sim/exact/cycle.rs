//! Finds how often, on average, play visits each state of a cycle before it leaves.
//!
//! A state's visits are what arrives there from outside, plus the visits of each state of the cycle
//! times the probability of its edge to this one. That is a system of linear equations. A small one
//! is solved by Gaussian elimination, and a large one by Gauss-Seidel iteration.

use super::components::Component;
use super::graph::StateGraph;
use crate::sim::budget::WorkLimit;

/// A cycle of up to this many states is solved by elimination, which leaves no residual.
pub const MAX_ELIMINATED_STATES: usize = 48;

/// The iteration extrapolates after every so many sweeps.
const SWEEPS_PER_EXTRAPOLATION: usize = 8;

/// Solves one cycle after another. It keeps its memory, since a game can have millions of them.
#[derive(Default)]
pub struct CycleSolver {
    /// The probability of going from one state to another, at `from * size + to`.
    matrix: Vec<f64>,
    /// For each state, the probability of leaving the cycle from there.
    exits: Vec<f64>,
}

impl CycleSolver {
    /// Finds the visits of a cycle, which must have a way out.
    ///
    /// `visits` has an entry for each of its states. It comes in as what arrives there from
    /// outside, and goes out as the mean number of visits.
    ///
    /// Returns the probability that is not accounted for, which is at most `tolerance`, or `None`
    /// if the work ran out.
    pub fn solve(
        &mut self,
        graph: &StateGraph,
        cycle: Component<'_>,
        visits: &mut [f64],
        tolerance: f64,
        work: &mut WorkLimit,
    ) -> Option<f64> {
        if visits.len() > MAX_ELIMINATED_STATES {
            return iterate(&SparseCycle::new(graph, cycle), visits, tolerance, work);
        }

        self.fill_matrix(graph, cycle);
        self.eliminate(visits);
        self.substitute_back(visits);
        Some(0.0)
    }

    fn fill_matrix(&mut self, graph: &StateGraph, cycle: Component<'_>) {
        let size = cycle.states.len();
        self.matrix.clear();
        self.matrix.resize(size * size, 0.0);
        self.exits.clear();
        self.exits.resize(size, 0.0);

        for (from, state) in cycle.states.iter().enumerate() {
            for edge in graph.played_edges(*state) {
                match cycle.index_of(edge.to) {
                    Some(to) => self.matrix[from * size + to] += graph.chance(edge),
                    None => self.exits[from] += graph.chance(edge),
                }
            }
        }
    }

    /// Takes the states out one by one, and sends all that led to a state on to where it leads.
    ///
    /// As in the method of Grassmann, Taksar and Heyman, the chance to move on from a state is
    /// added up from its edges, and not found as 1 minus the chance to stay. Nothing is subtracted,
    /// so no digits are lost however seldom play leaves.
    ///
    /// The diagonal is left holding the visits that one arrival at a state makes.
    fn eliminate(&mut self, arrivals: &mut [f64]) {
        let size = arrivals.len();
        let exits = &mut self.exits[..];

        for pivot in 0..size {
            let next = pivot + 1;
            let (earlier_rows, later_rows) = self.matrix.split_at_mut(next * size);
            let (diagonal, onward) = earlier_rows[pivot * size + pivot..]
                .split_first_mut()
                .expect("a row has its diagonal");

            let chance_to_move_on = exits[pivot] + onward.iter().sum::<f64>();
            let visits_per_arrival = 1.0 / chance_to_move_on;
            *diagonal = visits_per_arrival;

            let visits = arrivals[pivot] * visits_per_arrival;
            add_scaled(&mut arrivals[next..], visits, onward);

            for (row, from) in later_rows.chunks_mut(size).zip(next..) {
                let through_pivot = row[pivot] * visits_per_arrival;
                if through_pivot > 0.0 {
                    add_scaled(&mut row[next..], through_pivot, onward);
                    exits[from] += through_pivot * exits[pivot];
                }
            }
        }
    }

    /// Puts the states back, the last one first, and adds what returns to each from the later ones.
    fn substitute_back(&self, visits: &mut [f64]) {
        let size = visits.len();
        for to in (0..size).rev() {
            let returns: f64 = (to + 1..size)
                .map(|from| visits[from] * self.matrix[from * size + to])
                .sum();
            let visits_per_arrival = self.matrix[to * size + to];
            visits[to] = (visits[to] + returns) * visits_per_arrival;
        }
    }
}

/// Finds the visits by passing probability on from state to state until nearly all has left.
///
/// What is still on its way is the residual of the equations. So the number that this returns is
/// the true error, and not a guess at it.
fn iterate(
    cycle: &SparseCycle,
    visits: &mut [f64],
    tolerance: f64,
    work: &mut WorkLimit,
) -> Option<f64> {
    let mut residual = visits.to_vec();
    let mut residual_before = vec![0.0; visits.len()];
    let mut new_visits = vec![0.0; visits.len()];
    visits.fill(0.0);

    while norm(&residual) > tolerance {
        work.spend(SWEEPS_PER_EXTRAPOLATION * (cycle.edges.len() + residual.len()))?;

        residual_before.copy_from_slice(&residual);
        new_visits.fill(0.0);
        for _ in 0..SWEEPS_PER_EXTRAPOLATION {
            cycle.sweep(&mut residual, &mut new_visits);
        }

        let repeats = extrapolation(&residual_before, &residual);
        for (left, before) in residual.iter_mut().zip(&residual_before) {
            *left -= repeats * (before - *left);
        }
        add_scaled(visits, 1.0 + repeats, &new_visits);
    }
    Some(norm(&residual))
}

/// Returns how many times over the last sweeps should be counted again.
///
/// The residual tends to shrink without changing its shape. More sweeps would then only repeat the
/// last ones on a smaller scale, and can be had for nothing. The multiple is the one that leaves
/// the least sum of squares, or 0 if that would not make the residual smaller.
fn extrapolation(before: &[f64], after: &[f64]) -> f64 {
    let pairs = after.iter().zip(before);
    let falls = pairs.map(|(left, before)| (*left, before - left));

    let overlap: f64 = falls.clone().map(|(left, fall)| left * fall).sum();
    let squares: f64 = falls.clone().map(|(_, fall)| fall * fall).sum();
    let repeats = overlap / squares;

    let would_be_left: f64 = falls
        .map(|(left, fall)| (left - repeats * fall).abs())
        .sum();
    if would_be_left < norm(after) {
        repeats
    } else {
        0.0
    }
}

/// Returns the sum of the magnitudes. Extrapolating can make some entries negative.
fn norm(vector: &[f64]) -> f64 {
    vector.iter().map(|entry| entry.abs()).sum()
}

/// Adds `factor` times each entry of `source` to that of `target`.
#[inline]
fn add_scaled(target: &mut [f64], factor: f64, source: &[f64]) {
    for (target, source) in target.iter_mut().zip(source) {
        *target += factor * source;
    }
}

/// A compact copy of the edges that stay inside a cycle, since the iteration reads them very often.
struct SparseCycle {
    edges: Vec<InnerEdge>,
    /// Where each state's edges start in `edges`, and where the last one's end.
    bounds: Vec<usize>,
    /// The probability of each of the graph's labels.
    chances: Vec<f64>,
}

struct InnerEdge {
    /// An index among the cycle's states.
    to: u32,
    label: u32,
}

impl SparseCycle {
    fn new(graph: &StateGraph, cycle: Component<'_>) -> Self {
        let mut edges = Vec::new();
        let mut bounds = vec![0];
        for state in cycle.states {
            for edge in graph.played_edges(*state) {
                if let Some(to) = cycle.index_of(edge.to) {
                    edges.push(InnerEdge {
                        to: to as u32,
                        label: edge.label,
                    });
                }
            }
            bounds.push(edges.len());
        }

        Self {
            edges,
            bounds,
            chances: graph.labels.iter().map(|label| label.chance).collect(),
        }
    }

    /// Counts what waits at each state as visits, and passes it on to the successors.
    ///
    /// The last state goes first. That is the direction of play, so most probability gets all the
    /// way round in one sweep.
    fn sweep(&self, residual: &mut [f64], visits: &mut [f64]) {
        for from in (0..residual.len()).rev() {
            let mass = std::mem::take(&mut residual[from]);
            visits[from] += mass;
            for edge in &self.edges[self.bounds[from]..self.bounds[from + 1]] {
                residual[edge.to as usize] += mass * self.chances[edge.label as usize];
            }
        }
    }
}
