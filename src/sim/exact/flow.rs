//! Pours probability in at the start, and sees where it goes. That gives every mean and the chance of every ending.

use super::components::Components;
use super::cycle::{SMALL, Solver};
use super::graph::{Graph, Kind, START, Sum};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::sim::budget::{Budget, Work};

/// The share of what enters a large component that may be left in it. It is this small because the bound on
/// what that share could still add to a mean is generous.
const TOLERANCE: f64 = 1e-24;

pub struct Flow {
    /// By ending.
    pub endings: Vec<f64>,
    /// By label, how often a game takes such an edge.
    labels: Vec<f64>,
    /// The chance to reach a state that was not explored.
    pub cut: f64,
    /// The chance to play for ever, if that can happen at all.
    pub endless: Option<f64>,
    /// The probability that was left in large components.
    lost: f64,
    /// From no state do more moves than this remain on average. Known only if something may be lost.
    horizon: f64,
}

impl Flow {
    pub fn new(graph: &Graph, components: &Components, budget: Budget<'_>) -> Result<Self> {
        Self::pour(graph, components, &mut Work(budget.work)).ok_or_else(|| {
            Diagnostic::error(
                Code::TooManyStates,
                "this game goes round so long that its odds do not settle in the limit",
            )
        })
    }

    fn pour(graph: &Graph, components: &Components, work: &mut Work) -> Option<Self> {
        let (endings, labels) = (
            vec![0.0; graph.endings.len()],
            vec![0.0; graph.labels.len()],
        );
        let mut flow = Self {
            endings,
            labels,
            cut: 0.0,
            endless: None,
            lost: 0.0,
            horizon: 0.0,
        };
        let may_lose = components
            .forwards()
            .any(|component| component.nodes.len() > SMALL);
        let (mut arrivals, mut visits, mut solver) =
            (vec![0.0; graph.nodes.len()], Vec::new(), Solver::default());
        arrivals[START as usize] = 1.0;
        for component in components.forwards() {
            if component.is_endless(|node| graph.played(node)) {
                *flow.endless.get_or_insert(0.0) += component
                    .nodes
                    .iter()
                    .map(|node| arrivals[*node as usize])
                    .sum::<f64>();
                continue;
            }
            flow.horizon += 1.0;
            if component.is_cycle && may_lose {
                // Start one game in every state. Once half a game is left, no state has more than twice their
                // visits ahead of it.
                visits.clear();
                visits.resize(component.nodes.len(), 1.0);
                solver.visits(graph, component, &mut visits, 0.5, work)?;
                flow.horizon += 2.0 * visits.iter().map(|visits| visits.abs()).sum::<f64>();
            }
            visits.clear();
            visits.extend(component.nodes.iter().map(|node| arrivals[*node as usize]));
            if component.is_cycle {
                let tolerance = TOLERANCE * visits.iter().sum::<f64>();
                flow.lost += solver.visits(graph, component, &mut visits, tolerance, work)?;
            }
            for (node, visits) in component.nodes.iter().zip(&visits) {
                let visits = visits.max(0.0);
                match graph.kind(*node) {
                    Kind::Open => flow.cut += visits,
                    Kind::Over(ending) => flow.endings[ending as usize] = visits,
                    Kind::Chance | Kind::Decision { .. } => {}
                }
                for edge in graph.played(*node) {
                    let mass = visits * graph.chance(edge);
                    arrivals[edge.to as usize] += mass;
                    flow.labels[edge.label as usize] += mass;
                }
            }
        }
        Some(flow)
    }

    /// The mean, and a bound on what the lost probability could add to it.
    pub fn mean(&self, graph: &Graph, sum: Sum) -> (f64, f64) {
        let steps = graph.labels.iter().map(|label| sum.on(label) as f64);
        let ends = graph.endings.iter().map(|ending| sum.at(ending) as f64);
        let mean = steps
            .clone()
            .zip(&self.labels)
            .chain(ends.clone().zip(&self.endings))
            .map(|(value, mass)| value * mass);
        let largest = steps.chain(ends).map(f64::abs).fold(1.0, f64::max);
        (mean.sum(), self.lost * self.horizon * largest)
    }
}
