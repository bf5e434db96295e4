//! Works out the means and shares of a game without cycles as exact fractions.
//!
//! Adding fractions would need a greatest common divisor at every edge. So one denominator is found
//! first that serves the whole game. Probabilities are then whole numbers, and a fraction is
//! reduced only once, at the end.

use std::collections::BTreeSet;

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};

use super::components::Components;
use super::graph::{Reward, START, StateGraph, StateId, StateKind};
use crate::sim::budget::WorkLimit;
use crate::sim::fraction::Fraction;

/// A denominator may have about this many bits. Longer fractions tell nobody anything.
const MAX_BITS: f64 = 8192.0;

/// Every split of a win among up to 32 sides is a whole number of these parts, since this is the
/// least common multiple of the numbers from 1 to 32.
const PARTS_OF_A_WIN: u64 = 144_403_552_893_600;

/// An edge costs this much work, and one more for each 64-bit word of the denominator.
const WORK_PER_EDGE: usize = 4;

/// Numbers are divided by the primes up to this one.
const MAX_TRIAL_DIVISOR: u64 = 100;

/// The same as an [`Occupancy`](super::occupancy::Occupancy), in whole numbers.
pub struct ExactOccupancy {
    denominator: BigUint,
    /// The probability of each ending, times the denominator.
    endings: Vec<BigUint>,
    /// For each label, how often a game takes an edge that has it, times the denominator.
    labels: Vec<BigUint>,
}

impl ExactOccupancy {
    /// Follows the probability through the `reached` states, among which there must be no cycle.
    ///
    /// Returns `None` if the fractions would be too long, or too much work.
    pub fn new(graph: &StateGraph, reached: &Components, work: &mut WorkLimit) -> Option<Self> {
        let edge_count: usize = states_forwards(reached)
            .map(|state| graph.played_edges(state).len())
            .sum();
        let denominator = common_denominator(graph, reached, edge_count, work)?;
        let words = denominator.bits() as usize / u64::BITS as usize + 1;
        work.spend(edge_count * (WORK_PER_EDGE + words))?;

        let mut endings = vec![BigUint::ZERO; graph.endings.len()];
        let mut labels = vec![BigUint::ZERO; graph.labels.len()];
        let mut arrivals = vec![BigUint::ZERO; graph.states.len()];
        arrivals[START as usize].clone_from(&denominator);
        // One number serves for every edge, so that none has to allocate.
        let mut on_edge = BigUint::ZERO;

        for state in states_forwards(reached) {
            let arrived = std::mem::take(&mut arrivals[state as usize]);
            if let StateKind::Terminal { ending } = graph.kind(state) {
                endings[ending as usize] = arrived;
                continue;
            }

            // All edges of a state have the same total weight, and it divides what has arrived.
            let edges = graph.played_edges(state);
            let per_weight = arrived / graph.label(edges.first()?).total_weight;
            for edge in edges {
                on_edge.clone_from(&per_weight);
                on_edge *= graph.label(edge).weight;
                arrivals[edge.to as usize] += &on_edge;
                labels[edge.label as usize] += &on_edge;
            }
        }

        Some(Self {
            denominator,
            endings,
            labels,
        })
    }

    /// Returns the mean of a reward, divided by the number of `parts` that make one point of it.
    pub fn mean(&self, graph: &StateGraph, reward: Reward, parts: i64) -> Fraction {
        let on_edges = graph.labels.iter().map(|label| reward.on_edge(label));
        let at_endings = graph.endings.iter().map(|ending| reward.at_ending(ending));

        let total = on_edges
            .zip(&self.labels)
            .chain(at_endings.zip(&self.endings))
            .filter(|(value, times)| *value != 0 && !times.is_zero())
            .map(|(value, times)| BigInt::from(times.clone()) * value)
            .sum();
        Fraction::new(total, &self.denominator * parts.unsigned_abs())
    }

    /// Returns a side's share of the wins. Sides that tie split the win.
    pub fn win_share(&self, graph: &StateGraph, side: usize) -> Fraction {
        let mut wins = BigUint::ZERO;
        for (ending, chance) in graph.endings.iter().zip(&self.endings) {
            if ending.outcome.is_winner(side) {
                let own_parts = PARTS_OF_A_WIN / u64::from(ending.outcome.winner_count());
                wins += chance * own_parts;
            }
        }
        Fraction::new(wins.into(), &self.denominator * PARTS_OF_A_WIN)
    }

    /// Returns a side's chance to be named a loser.
    pub fn lose_share(&self, graph: &StateGraph, side: usize) -> Fraction {
        let mut losses = BigUint::ZERO;
        for (ending, chance) in graph.endings.iter().zip(&self.endings) {
            if ending.outcome.is_loser(side) {
                losses += chance;
            }
        }
        Fraction::new(losses.into(), self.denominator.clone())
    }
}

/// Returns the states from the start to the endings. Without cycles, each is a component.
fn states_forwards(reached: &Components) -> impl DoubleEndedIterator<Item = StateId> {
    let components = reached.backwards().rev();
    components.map(|component| component.states[0])
}

/// Returns a number that the product of the total weights along any path through the game divides.
///
/// It takes each factor of those weights as often as any one path has it, which is a longest path.
fn common_denominator(
    graph: &StateGraph,
    reached: &Components,
    edge_count: usize,
    work: &mut WorkLimit,
) -> Option<BigUint> {
    let labels = &graph.labels;
    let total_weights: BTreeSet<u64> = labels.iter().map(|label| label.total_weight).collect();
    let factors: BTreeSet<u64> = total_weights.into_iter().flat_map(factors).collect();

    let mut denominator = BigUint::one();
    let mut bits = 0.0;
    // For each state, how often the current factor comes up on one path from there, at most.
    let mut exponents = vec![0u32; graph.states.len()];

    for factor in factors {
        work.spend(edge_count)?;
        let label_exponents: Vec<u32> = labels
            .iter()
            .map(|label| multiplicity(label.total_weight, factor))
            .collect();
        for state in states_forwards(reached).rev() {
            let edges = graph.played_edges(state).iter();
            let highest = edges
                .map(|edge| label_exponents[edge.label as usize] + exponents[edge.to as usize])
                .max();
            exponents[state as usize] = highest.unwrap_or(0);
        }

        let exponent = exponents[START as usize];
        bits += f64::from(exponent) * f64::from(factor.ilog2() + 1);
        if bits > MAX_BITS {
            return None;
        }
        denominator *= BigUint::from(factor).pow(exponent);
    }
    Some(denominator)
}

/// Returns the small primes in a number, and what is left of it. That need not be prime, since any
/// common multiple will do as a denominator.
fn factors(mut number: u64) -> Vec<u64> {
    let mut factors = Vec::new();
    for divisor in 2..=number.min(MAX_TRIAL_DIVISOR) {
        if number.is_multiple_of(divisor) {
            number /= divisor.pow(multiplicity(number, divisor));
            factors.push(divisor);
        }
    }
    if number > 1 {
        factors.push(number);
    }
    factors
}

/// Returns how many times a number can be divided by a factor.
fn multiplicity(mut number: u64, factor: u64) -> u32 {
    let mut times = 0;
    while number.is_multiple_of(factor) {
        number /= factor;
        times += 1;
    }
    times
}
