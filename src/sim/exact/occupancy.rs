//! Finds how often, on average, a game takes each kind of edge and comes to each ending.
//!
//! This is the occupancy measure of the Markov chain. All probability starts in the first state,
//! and is passed along the edges, one component after another. One pass gives every mean, since the
//! mean of a reward is what each label and ending adds, times how often it comes up.

use super::components::{Component, Components};
use super::cycle::{CycleSolver, MAX_ELIMINATED_STATES};
use super::graph::{Reward, START, StateGraph, StateKind};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::sim::budget::{Budget, WorkLimit};

/// This share of what enters a large cycle may be left in it. It is so small because the bound on
/// what that share could still add to a mean is generous.
const TOLERANCE: f64 = 1e-24;

/// Where the probability of a game goes, once all its decisions are settled.
pub struct Occupancy {
    /// The probability of each ending.
    pub endings: Vec<f64>,
    /// The probability of reaching a state that was not explored.
    pub cut: f64,
    /// The probability of playing for ever, if that can happen at all.
    pub endless: Option<f64>,
    /// For each label, how often a game takes an edge that has it.
    labels: Vec<f64>,
    /// The probability that was left in large cycles.
    residual: f64,
    /// From no state does play take more edges than this, on average. The bound holds only in a
    /// game that has a large cycle, and no other needs it.
    horizon: f64,
}

impl Occupancy {
    /// Follows the probability through the `reached` states. It is an error if a cycle keeps it for
    /// longer than the budget allows.
    pub fn new(graph: &StateGraph, reached: &Components, budget: Budget<'_>) -> Result<Self> {
        let mut pass = OccupancyPass::new(graph, reached, budget);
        for component in reached.forwards() {
            if pass.visit(component).is_none() {
                let message =
                    "this game goes round so long that its odds do not settle in the limit";
                return Err(Diagnostic::error(Code::TooManyStates, message));
            }
        }
        Ok(pass.occupancy)
    }

    /// Returns the mean of a reward over all games.
    pub fn mean(&self, graph: &StateGraph, reward: Reward) -> f64 {
        let on_edges = graph.labels.iter().map(|label| reward.on_edge(label));
        let at_endings = graph.endings.iter().map(|ending| reward.at_ending(ending));

        let terms = on_edges
            .zip(&self.labels)
            .chain(at_endings.zip(&self.endings));
        terms.map(|(value, times)| value as f64 * times).sum()
    }

    /// Returns a bound on what the probability that was left in cycles could add to that mean.
    pub fn error_of_mean(&self, graph: &StateGraph, reward: Reward) -> f64 {
        let on_edges = graph.labels.iter().map(|label| reward.on_edge(label));
        let at_endings = graph.endings.iter().map(|ending| reward.at_ending(ending));

        let magnitudes = on_edges.chain(at_endings).map(|value| (value as f64).abs());
        let largest = magnitudes.fold(1.0, f64::max);
        self.residual * self.horizon * largest
    }
}

/// The pass from the start to the endings that works out an [`Occupancy`].
struct OccupancyPass<'g> {
    graph: &'g StateGraph,
    occupancy: Occupancy,
    /// For each state, the probability that has arrived there from earlier components.
    arrivals: Vec<f64>,
    /// The mean number of visits to each state of the current component.
    visits: Vec<f64>,
    /// Whether any cycle is solved by iteration, and so can leave a residual.
    has_large_cycle: bool,
    solver: CycleSolver,
    work: WorkLimit,
}

impl<'g> OccupancyPass<'g> {
    fn new(graph: &'g StateGraph, reached: &Components, budget: Budget<'_>) -> Self {
        let occupancy = Occupancy {
            endings: vec![0.0; graph.endings.len()],
            cut: 0.0,
            endless: None,
            labels: vec![0.0; graph.labels.len()],
            residual: 0.0,
            horizon: 0.0,
        };
        let mut arrivals = vec![0.0; graph.states.len()];
        arrivals[START as usize] = 1.0;
        let has_large_cycle = reached
            .forwards()
            .any(|component| component.states.len() > MAX_ELIMINATED_STATES);

        Self {
            graph,
            occupancy,
            arrivals,
            visits: Vec::new(),
            has_large_cycle,
            solver: CycleSolver::default(),
            work: WorkLimit::new(budget.work),
        }
    }

    /// Takes what has arrived at a component through it. Returns `None` if the work ran out.
    fn visit(&mut self, component: Component<'_>) -> Option<()> {
        let graph = self.graph;
        let states = component.states.iter();
        if component.is_endless(|state| graph.played_edges(state)) {
            let trapped: f64 = states.map(|state| self.arrivals[*state as usize]).sum();
            *self.occupancy.endless.get_or_insert(0.0) += trapped;
            return Some(());
        }

        self.occupancy.horizon += 1.0;
        if component.is_cycle && self.has_large_cycle {
            self.occupancy.horizon += self.longest_stay(component)?;
        }

        self.visits.clear();
        let arrivals = states.map(|state| self.arrivals[*state as usize]);
        self.visits.extend(arrivals);
        if component.is_cycle {
            let tolerance = TOLERANCE * self.visits.iter().sum::<f64>();
            self.occupancy.residual += self.solve(component, tolerance)?;
        }

        self.pass_on(component);
        Some(())
    }

    /// Returns a bound on the mean number of edges that play takes in a cycle, wherever it enters.
    ///
    /// It starts one game in every state, and follows them until only half a game is left. No
    /// state has more than twice the visits that they have made by then ahead of it.
    fn longest_stay(&mut self, cycle: Component<'_>) -> Option<f64> {
        self.visits.clear();
        self.visits.resize(cycle.states.len(), 1.0);
        self.solve(cycle, 0.5)?;

        let visits: f64 = self.visits.iter().map(|visits| visits.abs()).sum();
        Some(2.0 * visits)
    }

    /// Turns the arrivals in `self.visits` into visits, and returns the residual.
    fn solve(&mut self, cycle: Component<'_>, tolerance: f64) -> Option<f64> {
        let visits = &mut self.visits;
        self.solver
            .solve(self.graph, cycle, visits, tolerance, &mut self.work)
    }

    /// Counts the visits to a component's states, and sends them along the edges.
    fn pass_on(&mut self, component: Component<'_>) {
        let graph = self.graph;
        let occupancy = &mut self.occupancy;

        for (&state, visits) in component.states.iter().zip(&self.visits) {
            // Iteration can overshoot to a little below zero.
            let visits = visits.max(0.0);
            match graph.kind(state) {
                StateKind::Unexplored => occupancy.cut += visits,
                StateKind::Terminal { ending } => occupancy.endings[ending as usize] = visits,
                StateKind::Chance | StateKind::Decision { .. } => {}
            }

            for edge in graph.played_edges(state) {
                let times = visits * graph.chance(edge);
                self.arrivals[edge.to as usize] += times;
                occupancy.labels[edge.label as usize] += times;
            }
        }
    }
}
