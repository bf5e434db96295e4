//! Finds the lowest and the highest total that a reward can come to.
//!
//! The highest total is the longest path from the start to an ending, and the lowest is the longest
//! path when all rewards are negated. Components are solved from the endings backwards, and a cycle
//! by the algorithm of Bellman and Ford.

use super::components::{Component, Components};
use super::graph::{Edge, Reward, START, StateGraph, StateKind};
use crate::sim::budget::WorkLimit;

/// One end of a range.
#[derive(Clone, Copy)]
pub enum Extreme {
    /// The lowest total.
    Min,
    /// The highest total.
    Max,
}

impl Extreme {
    /// Returns the factor that makes this extreme the highest total.
    fn sign(self) -> i64 {
        match self {
            Self::Min => -1,
            Self::Max => 1,
        }
    }
}

/// Returns the lowest or highest total of a reward in a game that ends.
///
/// Returns `None` if there is no such bound, if play can get beyond a cut, or if the work ran out.
pub fn extreme_total(
    graph: &StateGraph,
    reached: &Components,
    reward: Reward,
    extreme: Extreme,
    work: &mut WorkLimit,
) -> Option<i64> {
    let is_only_at_endings = graph.labels.iter().all(|label| reward.on_edge(label) == 0);
    if is_only_at_endings && graph.is_complete {
        let endings = graph.endings.iter().filter(|it| reached.contains(it.state));
        let totals = endings.map(|ending| reward.at_ending(ending));
        return match extreme {
            Extreme::Min => totals.min(),
            Extreme::Max => totals.max(),
        };
    }

    let sign = extreme.sign();
    let mut paths = LongestPaths::new(graph, reward, sign);
    for component in reached.backwards() {
        paths.solve(component, work)?;
    }

    let longest = paths.longest[START as usize]?;
    let has_saturated = longest.unsigned_abs() >= i64::MAX as u64;
    if has_saturated {
        return None;
    }
    Some(longest * sign)
}

/// The longest paths to an ending, where a length is `sign` times the reward.
struct LongestPaths<'g> {
    graph: &'g StateGraph,
    reward: Reward,
    sign: i64,
    /// The length of an edge, for each label.
    lengths: Vec<i64>,
    /// For each state, the longest known path, or `None` while no ending is known to follow.
    longest: Vec<Option<i64>>,
}

impl<'g> LongestPaths<'g> {
    fn new(graph: &'g StateGraph, reward: Reward, sign: i64) -> Self {
        let rewards = graph.labels.iter().map(|label| reward.on_edge(label));
        Self {
            graph,
            reward,
            sign,
            lengths: rewards.map(|value| value.saturating_mul(sign)).collect(),
            longest: vec![None; graph.states.len()],
        }
    }

    /// Finds the longest paths from a component's states. Returns `None` if they have no bound that
    /// is in reach.
    fn solve(&mut self, component: Component<'_>, work: &mut WorkLimit) -> Option<()> {
        if !component.is_cycle {
            self.relax(component, work)?;
            return Some(());
        }

        let only_gains = self.only_gains(component);
        let mut rounds = 0;
        while self.relax(component, work)? {
            // What still grows after a round for each state grows without end.
            if only_gains || rounds > component.states.len() {
                return None;
            }
            rounds += 1;
        }
        Some(())
    }

    /// Returns whether some edge inside a cycle gains and none loses. Play can then gain as much as
    /// it likes by going round, and no rounds are needed to see that.
    fn only_gains(&self, cycle: Component<'_>) -> bool {
        let states = cycle.states.iter();
        let mut lengths = states
            .flat_map(|state| self.graph.played_edges(*state))
            .filter(|edge| cycle.contains(edge.to))
            .map(|edge| self.lengths[edge.label as usize]);
        lengths.clone().any(|length| length > 0) && lengths.all(|length| length >= 0)
    }

    /// Updates each state of a component from its successors, and returns whether any path grew.
    /// Returns `None` at a state that was not explored, or if the work ran out.
    fn relax(&mut self, component: Component<'_>, work: &mut WorkLimit) -> Option<bool> {
        let graph = self.graph;
        let mut has_grown = false;

        for &state in component.states {
            let edges = graph.played_edges(state);
            work.spend(edges.len())?;

            let longest = match graph.kind(state) {
                StateKind::Unexplored => return None,
                StateKind::Terminal { ending } => {
                    let value = self.reward.at_ending(&graph.endings[ending as usize]);
                    Some(value.saturating_mul(self.sign))
                }
                StateKind::Chance | StateKind::Decision { .. } => {
                    edges.iter().filter_map(|edge| self.longest_by(edge)).max()
                }
            };
            has_grown |= longest > self.longest[state as usize];
            self.longest[state as usize] = longest;
        }
        Some(has_grown)
    }

    /// Returns the longest known path that starts with this edge.
    #[inline]
    fn longest_by(&self, edge: &Edge) -> Option<i64> {
        let rest = self.longest[edge.to as usize]?;
        Some(rest.saturating_add(self.lengths[edge.label as usize]))
    }
}
