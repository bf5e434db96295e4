//! How often play visits each state of a component before it leaves.

use super::components::Component;
use super::graph::Graph;
use crate::sim::budget::Work;

/// Components up to this size are solved outright, and larger ones by sweeps.
pub const SMALL: usize = 48;

/// Sweeps between two leaps ahead.
const SWEEPS: usize = 8;

/// Scratch space, since a game can have millions of small components.
#[derive(Default)]
pub struct Solver {
    matrix: Vec<f64>,
    exits: Vec<f64>,
}

impl Solver {
    /// Turns what flows into each state into its mean number of visits. The component must have a way out.
    ///
    /// Gives the probability that is not accounted for, which is at most `tolerance`, or `None` if work ran out.
    pub fn visits(
        &mut self,
        graph: &Graph,
        component: Component<'_>,
        flow: &mut [f64],
        tolerance: f64,
        work: &mut Work,
    ) -> Option<f64> {
        if flow.len() > SMALL {
            return sweep(graph, component, flow, tolerance, work);
        }
        self.eliminate(graph, component, flow);
        Some(0.0)
    }

    /// Takes the states out one by one. As in the method of Grassmann, Taksar and Heyman, nothing is subtracted,
    /// so no digits are lost however seldom play leaves.
    fn eliminate(&mut self, graph: &Graph, component: Component<'_>, flow: &mut [f64]) {
        let (size, Self { matrix, exits }) = (flow.len(), self);
        matrix.clear();
        matrix.resize(size * size, 0.0);
        exits.clear();
        exits.resize(size, 0.0);
        for (from, node) in component.nodes.iter().enumerate() {
            for edge in graph.played(*node) {
                *component
                    .place(edge.to)
                    .map_or(&mut exits[from], |to| &mut matrix[from * size + to]) +=
                    graph.chance(edge);
            }
        }
        for gone in 0..size {
            let (upper, lower) = matrix.split_at_mut((gone + 1) * size);
            let (stay, onward) = upper[gone * size + gone..]
                .split_first_mut()
                .expect("a row has its diagonal");
            // The diagonal now holds the visits that one arrival makes.
            *stay = 1.0 / (exits[gone] + onward.iter().sum::<f64>());
            let arrivals = flow[gone] * *stay;
            flow[gone + 1..]
                .iter_mut()
                .zip(&*onward)
                .for_each(|(flow, chance)| *flow += arrivals * chance);
            for (row, from) in lower.chunks_mut(size).zip(gone + 1..) {
                let through = row[gone] * *stay;
                if through > 0.0 {
                    row[gone + 1..]
                        .iter_mut()
                        .zip(&*onward)
                        .for_each(|(cell, chance)| *cell += through * chance);
                    exits[from] += through * exits[gone];
                }
            }
        }
        for to in (0..size).rev() {
            let returns: f64 = (to + 1..size)
                .map(|from| flow[from] * matrix[from * size + to])
                .sum();
            flow[to] = (flow[to] + returns) * matrix[to * size + to];
        }
    }
}

fn total(rest: impl Iterator<Item = f64>) -> f64 {
    rest.map(f64::abs).sum()
}

/// Passes probability on from state to state. What is still on its way is the true error, not a guess at it.
fn sweep(
    graph: &Graph,
    component: Component<'_>,
    visits: &mut [f64],
    tolerance: f64,
    work: &mut Work,
) -> Option<f64> {
    let (mut inner, mut bounds) = (Vec::new(), vec![0]);
    for node in component.nodes {
        let edges = graph.played(*node).iter();
        inner.extend(edges.filter_map(|edge| Some((component.place(edge.to)? as u32, edge.label))));
        bounds.push(inner.len());
    }
    let chances: Vec<f64> = graph.labels.iter().map(|label| label.chance).collect();
    let mut rest = visits.to_vec();
    let (mut before, mut passed) = (rest.clone(), rest.clone());
    visits.fill(0.0);
    while total(rest.iter().copied()) > tolerance {
        work.spend(SWEEPS * (inner.len() + rest.len()))?;
        before.copy_from_slice(&rest);
        passed.fill(0.0);
        for from in (0..SWEEPS).flat_map(|_| (0..visits.len()).rev()) {
            let mass = std::mem::take(&mut rest[from]);
            passed[from] += mass;
            for &(to, label) in &inner[bounds[from]..bounds[from + 1]] {
                rest[to as usize] += mass * chances[label as usize];
            }
        }
        // What is left tends to shrink without changing shape, so more of the same sweeps can be had for nothing.
        let changes = || {
            rest.iter()
                .zip(&before)
                .map(|(rest, before)| (*rest, before - rest))
        };
        let leap = changes().map(|(rest, fall)| rest * fall).sum::<f64>()
            / changes().map(|(_, fall)| fall * fall).sum::<f64>();
        let helps =
            total(changes().map(|(rest, fall)| rest - leap * fall)) < total(rest.iter().copied());
        let leap = if helps { leap } else { 0.0 };
        rest.iter_mut()
            .zip(&before)
            .for_each(|(rest, before)| *rest -= leap * (before - *rest));
        visits
            .iter_mut()
            .zip(&passed)
            .for_each(|(visits, passed)| *visits += (1.0 + leap) * passed);
    }
    Some(total(rest.into_iter()))
}
