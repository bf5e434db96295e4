//! The distribution of something that adds up over a game, by carrying it along from state to state.

use super::components::{Component, Components};
use super::graph::{Graph, Kind, START};
use crate::sim::budget::Work;

/// A sum is followed round a cycle until it is less likely than this.
const NEGLIGIBLE: f64 = 1e-19;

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

/// `steps` is what each label adds. `None` if that is too much work, or a sum overflows.
pub fn spread(
    graph: &Graph,
    components: &Components,
    steps: &[i64],
    work: &mut Work,
) -> Option<Spread> {
    let mut carrier = Carrier {
        graph,
        steps,
        work,
        at: vec![Vec::new(); graph.nodes.len()],
        held: 1,
        lost: 0.0,
    };
    let mut endings = vec![Vec::new(); graph.endings.len()];
    carrier.at[START as usize].push((0, 1.0));
    for component in components
        .forwards()
        .filter(|component| !component.is_endless(|node| graph.played(node)))
    {
        if component.is_cycle {
            carrier.go_round(component)?;
        }
        for &node in component.nodes {
            let here = std::mem::take(&mut carrier.at[node as usize]);
            match graph.kind(node) {
                Kind::Over(ending) => endings[ending as usize] = here,
                _ => carrier.pass_on(node, &here, |to| component.place(to).is_none())?,
            }
        }
    }
    Some(Spread {
        endings,
        lost: carrier.lost,
    })
}

struct Carrier<'a> {
    graph: &'a Graph,
    steps: &'a [i64],
    work: &'a mut Work,
    /// By node, what has arrived and not yet been passed on.
    at: Vec<Distribution>,
    held: usize,
    lost: f64,
}

impl Carrier<'_> {
    fn pass_on(
        &mut self,
        node: u32,
        here: &Distribution,
        is_wanted: impl Fn(u32) -> bool,
    ) -> Option<()> {
        for edge in self
            .graph
            .played(node)
            .iter()
            .filter(|edge| is_wanted(edge.to))
        {
            let (step, chance) = (self.steps[edge.label as usize], self.graph.chance(edge));
            self.held += add(
                &mut self.at[edge.to as usize],
                here,
                step,
                chance,
                self.work,
            )?;
            (self.held <= MAX_HELD).then_some(())?;
        }
        self.held -= here.len();
        Some(())
    }

    /// Turns what has arrived at each state of a cycle into all that ever passes through it.
    fn go_round(&mut self, cycle: Component<'_>) -> Option<()> {
        let mut passed = vec![Distribution::new(); cycle.nodes.len()];
        while cycle
            .nodes
            .iter()
            .any(|node| !self.at[*node as usize].is_empty())
        {
            for (&node, passed) in cycle.nodes.iter().zip(&mut passed).rev() {
                let mut here = std::mem::take(&mut self.at[node as usize]);
                self.work.spend(self.graph.played(node).len())?;
                for (_, chance) in here.extract_if(.., |(_, chance)| *chance < NEGLIGIBLE) {
                    self.lost += chance;
                    self.held -= 1;
                }
                self.held += add(passed, &here, 0, 1.0, self.work)?;
                self.pass_on(node, &here, |to| cycle.place(to).is_some())?;
            }
        }
        cycle
            .nodes
            .iter()
            .zip(passed)
            .for_each(|(node, passed)| self.at[*node as usize] = passed);
        Some(())
    }
}

/// Adds `from`, with its values moved by `step` and its probabilities times `chance`. Gives how many entries are new.
fn add(
    into: &mut Distribution,
    from: &[(i64, f64)],
    step: i64,
    chance: f64,
    work: &mut Work,
) -> Option<usize> {
    let (Some(first), Some(last)) = (from.first(), from.last()) else {
        return Some(0);
    };
    let (lowest, _) = (first.0.checked_add(step)?, last.0.checked_add(step)?);
    let known = into.len();
    let start = into.partition_point(|(value, _)| *value < lowest);
    let mut place = start;
    for (value, share) in from
        .iter()
        .map(|(value, share)| (value + step, share * chance))
    {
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
