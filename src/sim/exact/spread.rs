//! The distribution of something that adds up over a game, by carrying it along from state to state.

use super::components::Components;
use super::graph::{Graph, Kind, START};
use crate::sim::budget::Work;

/// The share of what enters a cycle that may be left in it.
const TOLERANCE: f64 = 1e-14;

/// Entries that may be on their way at once: 400 MB, with the room that their lists keep in hand.
const MAX_HELD: usize = 12_000_000;

/// Values in ascending order, each with its probability.
pub type Distribution = Vec<(i64, f64)>;

pub struct Spread {
    /// By ending, the sums with which games get there.
    pub endings: Vec<Distribution>,
    /// The probability that was left in cycles.
    pub lost: f64,
}

fn mass(distribution: &Distribution) -> f64 {
    distribution.iter().map(|(_, chance)| chance).sum()
}

/// `steps` is what each label adds. `None` if that is too much work, or a sum overflows.
pub fn spread(graph: &Graph, components: &Components, steps: &[i64], work: &mut Work) -> Option<Spread> {
    let mut spread = Spread { endings: vec![Vec::new(); graph.endings.len()], lost: 0.0 };
    let (mut arrived, mut held) = (vec![Distribution::new(); graph.nodes.len()], 1);
    arrived[START as usize].push((0, 1.0));
    for component in components.forwards() {
        let within = |arrived: &[Distribution]| component.nodes.iter().map(|node| mass(&arrived[*node as usize])).sum();
        if component.is_endless(|node| graph.played(node)) {
            continue;
        }
        let tolerance: f64 = if component.is_cycle { within(&arrived) } else { 0.0 } * TOLERANCE;
        loop {
            for &node in component.nodes.iter().rev() {
                let here = std::mem::take(&mut arrived[node as usize]);
                if let Kind::Over(ending) = graph.kind(node) {
                    spread.endings[ending as usize] = here;
                    continue;
                }
                for edge in graph.played(node) {
                    let there = &mut arrived[edge.to as usize];
                    held += add(there, &here, steps[edge.label as usize], graph.chance(edge), work)?;
                    (held <= MAX_HELD).then_some(())?;
                }
                held -= here.len();
            }
            let left: f64 = if component.is_cycle { within(&arrived) } else { 0.0 };
            if left <= tolerance {
                spread.lost += left;
                break;
            }
        }
    }
    Some(spread)
}

/// Adds `from`, with its values moved by `step` and its probabilities times `chance`. Gives how many entries are new.
fn add(into: &mut Distribution, from: &[(i64, f64)], step: i64, chance: f64, work: &mut Work) -> Option<usize> {
    let (Some(first), Some(last)) = (from.first(), from.last()) else { return Some(0) };
    let (lowest, _) = (first.0.checked_add(step)?, last.0.checked_add(step)?);
    let known = into.len();
    let start = into.partition_point(|(value, _)| *value < lowest);
    let mut place = start;
    for (value, share) in from.iter().map(|(value, share)| (value + step, share * chance)) {
        while place < known && into[place].0 < value {
            place += 1;
        }
        if place < known && into[place].0 == value {
            into[place].1 += share;
        } else {
            into.push((value, share));
        }
    }
    work.spend(4 + from.len() + place - start)?;
    if (1..into.len()).contains(&known) && into[known - 1].0 > into[known].0 {
        // Two sorted runs, which a stable sort only merges.
        work.spend(2 * (into.len() - start))?;
        into[start..].sort_by_key(|(value, _)| *value);
    }
    Some(into.len() - known)
}
