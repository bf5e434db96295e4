//! The lowest and the highest that a sum can come to.

use super::components::Components;
use super::graph::{Graph, Kind, START, Sum};
use crate::sim::budget::Work;

/// The greatest value of `sign` times the sum in a game that ends. `None` if there is no bound, or none in reach.
pub fn extreme(
    graph: &Graph,
    components: &Components,
    sum: Sum,
    sign: i64,
    work: &mut Work,
) -> Option<i64> {
    let steps: Vec<i64> = graph
        .steps(sum)
        .iter()
        .map(|step| step.saturating_mul(sign))
        .collect();
    // By node, the most that is still to come; `None` if no ending can follow.
    let mut ahead: Vec<Option<i64>> = vec![None; graph.nodes.len()];
    for component in components.backwards() {
        let inner = component.nodes.iter().flat_map(|node| graph.played(*node));
        let inner = inner.filter(|edge| component.is_cycle && component.place(edge.to).is_some());
        let inner = inner.map(|edge| steps[edge.label as usize]);
        let only_gains = inner.clone().any(|step| step > 0) && inner.clone().all(|step| step >= 0);
        // Bellman and Ford: what still grows after a round for each state grows without end.
        for round in 0.. {
            let mut has_grown = false;
            for &node in component.nodes {
                let edges = graph.played(node);
                work.spend(edges.len())?;
                let most = match graph.kind(node) {
                    Kind::Open => return None,
                    Kind::Over(ending) => {
                        Some(sum.at(&graph.endings[ending as usize]).saturating_mul(sign))
                    }
                    _ => edges
                        .iter()
                        .filter_map(|edge| {
                            Some(
                                ahead[edge.to as usize]?.saturating_add(steps[edge.label as usize]),
                            )
                        })
                        .max(),
                };
                has_grown |= most > ahead[node as usize];
                ahead[node as usize] = most;
            }
            if !has_grown || !component.is_cycle {
                break;
            }
            if only_gains || round > component.nodes.len() {
                return None;
            }
        }
    }
    ahead[START as usize]
        .filter(|most| most.unsigned_abs() < i64::MAX as u64)
        .map(|most| most * sign)
}
