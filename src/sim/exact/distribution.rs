//! Finds the whole distribution of a reward, such as a score or a length.
//!
//! Each state holds the distribution of the totals with which play arrives there. An edge shifts it
//! by its reward, scales it by its probability, and adds it to that of the next state. The pass
//! goes from the start to the endings, and a state's distribution is freed once it is passed on.

use super::components::{Component, Components};
use super::graph::{START, StateGraph, StateId, StateKind};
use crate::sim::budget::WorkLimit;

/// A total is followed round a cycle until it is less likely than this.
const NEGLIGIBLE: f64 = 1e-19;

/// So many entries may be held at once. With the spare capacity of their vectors, that is 400 MB.
const MAX_ENTRIES: usize = 12_000_000;

/// Nothing is started unless the work left pays for this many additions for each state, since it
/// could hardly be finished.
const WORK_PER_STATE: usize = 64;
/// Adding one distribution to another costs this much, on top of its entries.
const WORK_PER_ADDITION: usize = 4;
/// Putting the entries back in order costs this much for each.
const WORK_PER_MERGED_ENTRY: usize = 2;

/// The totals that can come up, in ascending order, each with its probability.
pub type SparseDistribution = Vec<(i64, f64)>;

/// The totals of a reward with which games come to their end.
pub struct FinalTotals {
    /// For each ending, the totals of the edges on the way to it. Their probabilities add up to
    /// that of the ending.
    pub by_ending: Vec<SparseDistribution>,
    /// The probability that was left in cycles.
    pub residual: f64,
}

impl FinalTotals {
    /// Works them out, given in `rewards` what each label adds.
    ///
    /// Returns `None` if that takes too much work or memory, or if a total overflows.
    pub fn new(
        graph: &StateGraph,
        reached: &Components,
        rewards: &[i64],
        work: &mut WorkLimit,
    ) -> Option<Self> {
        work.spend(graph.states.len() * WORK_PER_STATE)?;

        let mut pass = DistributionPass {
            graph,
            rewards,
            work,
            arrived: vec![Vec::new(); graph.states.len()],
            entries: 1,
            totals: Self {
                by_ending: vec![Vec::new(); graph.endings.len()],
                residual: 0.0,
            },
        };
        pass.arrived[START as usize].push((0, 1.0));

        for component in reached.forwards() {
            if !component.is_endless(|state| graph.played_edges(state)) {
                pass.visit(component)?;
            }
        }
        Some(pass.totals)
    }
}

/// The pass from the start to the endings that works out [`FinalTotals`].
struct DistributionPass<'a> {
    graph: &'a StateGraph,
    rewards: &'a [i64],
    work: &'a mut WorkLimit,
    /// For each state, what has arrived there and has not been passed on yet.
    arrived: Vec<SparseDistribution>,
    /// How many entries all distributions hold together.
    entries: usize,
    totals: FinalTotals,
}

impl DistributionPass<'_> {
    /// Takes what has arrived at a component through it, and on to the later ones.
    fn visit(&mut self, component: Component<'_>) -> Option<()> {
        if component.is_cycle {
            self.go_round(component)?;
        }

        for &state in component.states {
            let here = std::mem::take(&mut self.arrived[state as usize]);
            match self.graph.kind(state) {
                StateKind::Terminal { ending } => self.totals.by_ending[ending as usize] = here,
                _ => self.pass_on(state, &here, |to| !component.contains(to))?,
            }
        }
        Some(())
    }

    /// Turns what has arrived at each state of a cycle into all that ever passes through it.
    ///
    /// This follows only the edges inside the cycle. Those that leave it are taken once afterwards,
    /// and not in every round.
    fn go_round(&mut self, cycle: Component<'_>) -> Option<()> {
        let mut passed = vec![SparseDistribution::new(); cycle.states.len()];

        while !self.is_drained(cycle) {
            for (&state, passed) in cycle.states.iter().zip(&mut passed).rev() {
                let mut here = std::mem::take(&mut self.arrived[state as usize]);
                self.work.spend(self.graph.played_edges(state).len())?;
                self.drop_negligible(&mut here);

                self.entries += add_shifted(passed, &here, 0, 1.0, self.work)?;
                self.pass_on(state, &here, |to| cycle.contains(to))?;
            }
        }

        for (&state, passed) in cycle.states.iter().zip(passed) {
            self.arrived[state as usize] = passed;
        }
        Some(())
    }

    fn is_drained(&self, cycle: Component<'_>) -> bool {
        let mut states = cycle.states.iter();
        states.all(|state| self.arrived[*state as usize].is_empty())
    }

    fn drop_negligible(&mut self, distribution: &mut SparseDistribution) {
        for (_, chance) in distribution.extract_if(.., |(_, chance)| *chance < NEGLIGIBLE) {
            self.totals.residual += chance;
            self.entries -= 1;
        }
    }

    /// Sends a state's distribution to those successors that `is_wanted` picks. The caller is
    /// expected to drop it afterwards.
    fn pass_on(
        &mut self,
        state: StateId,
        here: &SparseDistribution,
        is_wanted: impl Fn(StateId) -> bool,
    ) -> Option<()> {
        let edges = self.graph.played_edges(state);
        for edge in edges.iter().filter(|edge| is_wanted(edge.to)) {
            let there = &mut self.arrived[edge.to as usize];
            let reward = self.rewards[edge.label as usize];
            let chance = self.graph.chance(edge);

            self.entries += add_shifted(there, here, reward, chance, self.work)?;
            if self.entries > MAX_ENTRIES {
                return None;
            }
        }
        self.entries -= here.len();
        Some(())
    }
}

/// Adds `source` to `target`, with `shift` added to its totals and its probabilities times `scale`.
///
/// Returns how many entries are new, or `None` if a total overflows or the work ran out.
fn add_shifted(
    target: &mut SparseDistribution,
    source: &[(i64, f64)],
    shift: i64,
    scale: f64,
    work: &mut WorkLimit,
) -> Option<usize> {
    let [(first_total, _), ..] = source else {
        return Some(0);
    };
    let (last_total, _) = source[source.len() - 1];
    // If neither end overflows, nothing between them does.
    let lowest = first_total.checked_add(shift)?;
    last_total.checked_add(shift)?;

    // Both are sorted, so one walk finds the totals that they share. The others go to the end.
    let old_len = target.len();
    let start = target.partition_point(|(total, _)| *total < lowest);
    let mut index = start;
    for (total, chance) in source {
        let total = total + shift;
        let chance = chance * scale;
        while index < old_len && target[index].0 < total {
            index += 1;
        }
        if index < old_len && target[index].0 == total {
            target[index].1 += chance;
        } else {
            target.push((total, chance));
        }
    }
    work.spend(WORK_PER_ADDITION + source.len() + index - start)?;

    let added = target.len() - old_len;
    let is_out_of_order = old_len > 0 && added > 0 && target[old_len - 1].0 > target[old_len].0;
    if is_out_of_order {
        // The old and the new entries are two sorted runs, which a stable sort only merges.
        work.spend(WORK_PER_MERGED_ENTRY * (target.len() - start))?;
        target[start..].sort_by_key(|(total, _)| *total);
    }
    Some(added)
}
