//! Finds the totals that a solved game can end with, and spares the cost of all other figures.

use std::collections::BTreeSet;

use super::components::Components;
use super::distribution::FinalTotals;
use super::graph::{Reward, StateGraph};
use super::range::{Extreme, extreme_total};
use crate::sim::budget::{Budget, WorkLimit};

/// What is proved of the totals that any side can end with, in the parts of a point that the game
/// counts. What is not proved is `None`.
#[derive(Clone, Debug, Default)]
pub struct PossibleTotals {
    /// No total is lower than this.
    pub min: Option<i64>,
    /// No total is higher than this.
    pub max: Option<i64>,
    /// Every total that can come up.
    pub all: Option<BTreeSet<i64>>,
}

impl PossibleTotals {
    /// Finds the totals of so many `sides` in the `reached` states of a graph.
    pub(super) fn new(
        graph: &StateGraph,
        reached: &Components,
        sides: usize,
        budget: Budget<'_>,
    ) -> Self {
        let rewards: Vec<Reward> = (0..sides).map(|side| Reward::Score { side }).collect();
        let mut work = WorkLimit::new(budget.work);
        let mut extremes = |extreme| -> Option<Vec<i64>> {
            let of_side = |&reward| extreme_total(graph, reached, reward, extreme, &mut work);
            rewards.iter().map(of_side).collect()
        };
        Self {
            min: extremes(Extreme::Min).and_then(|lowest| lowest.into_iter().min()),
            max: extremes(Extreme::Max).and_then(|highest| highest.into_iter().max()),
            all: all_totals(graph, reached, &rewards, budget),
        }
    }
}

/// Lists all totals of the rewards. Only a game with so many ways to play has a list that is sure.
fn all_totals(
    graph: &StateGraph,
    reached: &Components,
    rewards: &[Reward],
    budget: Budget<'_>,
) -> Option<BTreeSet<i64>> {
    if !graph.is_complete || reached.has_cycles() {
        return None;
    }

    let mut work = WorkLimit::new(budget.work);
    let mut all = BTreeSet::new();
    for &reward in rewards {
        let totals = FinalTotals::new(graph, reached, &graph.label_rewards(reward), &mut work)?;
        for (ending, totals) in graph.endings.iter().zip(totals.by_ending) {
            for (on_edges, _) in totals {
                all.insert(on_edges.checked_add(reward.at_ending(ending))?);
            }
        }
    }
    Some(all)
}
