//! The flow of a game without cycles, in whole numbers over one denominator that is reduced only at the end.

use std::collections::BTreeSet;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, ToPrimitive, Zero};

use super::components::Components;
use super::graph::{Graph, Kind, START, Sum};
use crate::sim::budget::Work;

/// Longer fractions tell nobody anything.
const MAX_BITS: f64 = 8192.0;

/// Every split of a win among up to 32 sides is a whole number of these parts.
const PARTS_OF_A_WIN: u64 = 144_403_552_893_600;

pub struct Fractions {
    denominator: BigUint,
    /// As in [`super::flow::Flow`], times the denominator.
    endings: Vec<BigUint>,
    labels: Vec<BigUint>,
}

pub struct Fraction(BigInt, BigInt);

impl Fraction {
    fn new(numerator: BigInt, denominator: BigUint) -> Self {
        let denominator = BigInt::from(denominator);
        let common = numerator.gcd(&denominator);
        Self(numerator / &common, denominator / common)
    }

    pub fn text(&self) -> String {
        if self.1.is_one() {
            self.0.to_string()
        } else {
            format!("{}/{}", self.0, self.1)
        }
    }

    /// `None` where the two parts are too long for floats.
    pub fn value(&self) -> Option<f64> {
        let (above, below) = (self.0.to_f64()?, self.1.to_f64()?);
        (above.is_finite() && below.is_finite()).then_some(above / below)
    }
}

impl Fractions {
    /// `None` if they would be too long, or too much work.
    pub fn new(graph: &Graph, components: &Components, work: &mut Work) -> Option<Self> {
        let nodes = || components.forwards().map(|component| component.nodes[0]);
        let edges: usize = nodes().map(|node| graph.played(node).len()).sum();
        let denominator = denominator(graph, components, edges, work)?;
        let words = denominator.bits() as usize / 64 + 1;
        work.spend(edges * (4 + words))?;
        let zeros = |count| vec![BigUint::ZERO; count];
        let (mut endings, mut labels) = (zeros(graph.endings.len()), zeros(graph.labels.len()));
        let (mut arrivals, mut share) = (zeros(graph.nodes.len()), BigUint::ZERO);
        arrivals[START as usize].clone_from(&denominator);
        for node in nodes() {
            let mut unit = std::mem::take(&mut arrivals[node as usize]);
            if let Kind::Over(ending) = graph.kind(node) {
                endings[ending as usize] = unit;
                continue;
            }
            let edges = graph.played(node);
            unit /= graph.labels[edges.first()?.label as usize].count;
            for edge in edges {
                share.clone_from(&unit);
                share *= graph.labels[edge.label as usize].weight;
                arrivals[edge.to as usize] += &share;
                labels[edge.label as usize] += &share;
            }
        }
        Some(Self {
            denominator,
            endings,
            labels,
        })
    }

    /// With scores in `parts` of a point.
    pub fn mean(&self, graph: &Graph, sum: Sum, parts: i64) -> Fraction {
        let steps = graph
            .labels
            .iter()
            .map(|label| sum.on(label))
            .zip(&self.labels);
        let ends = graph
            .endings
            .iter()
            .map(|ending| sum.at(ending))
            .zip(&self.endings);
        let terms = steps
            .chain(ends)
            .filter(|(value, mass)| *value != 0 && !mass.is_zero());
        let total = terms
            .map(|(value, mass)| BigInt::from(mass.clone()) * value)
            .sum();
        Fraction::new(total, &self.denominator * parts.unsigned_abs())
    }

    /// A side's share of the wins, and its chance to be named a loser.
    pub fn shares(&self, graph: &Graph, side: usize) -> (Fraction, Fraction) {
        let (mut wins, mut losses) = (BigUint::ZERO, BigUint::ZERO);
        for (ending, mass) in graph.endings.iter().zip(&self.endings) {
            let (winners, losers) = ending.masks;
            if winners >> side & 1 == 1 {
                wins += mass * (PARTS_OF_A_WIN / u64::from(winners.count_ones()));
            }
            if losers >> side & 1 == 1 {
                losses += mass;
            }
        }
        let wins = Fraction::new(wins.into(), &self.denominator * PARTS_OF_A_WIN);
        (wins, Fraction::new(losses.into(), self.denominator.clone()))
    }
}

/// A number that the product of the counts along any way through the game divides.
fn denominator(
    graph: &Graph,
    components: &Components,
    edges: usize,
    work: &mut Work,
) -> Option<BigUint> {
    let counts: BTreeSet<u64> = graph.labels.iter().map(|label| label.count).collect();
    let factors: BTreeSet<u64> = counts.into_iter().flat_map(factors).collect();
    let (mut denominator, mut bits) = (BigUint::one(), 0.0);
    let mut powers = vec![0u32; graph.nodes.len()];
    for factor in factors {
        work.spend(edges)?;
        let own: Vec<u32> = graph
            .labels
            .iter()
            .map(|label| power(label.count, factor))
            .collect();
        for node in components.backwards().map(|component| component.nodes[0]) {
            let beyond = graph
                .played(node)
                .iter()
                .map(|edge| own[edge.label as usize] + powers[edge.to as usize]);
            powers[node as usize] = beyond.max().unwrap_or(0);
        }
        bits += f64::from(powers[START as usize]) * f64::from(factor.ilog2() + 1);
        if bits > MAX_BITS {
            return None;
        }
        denominator *= BigUint::from(factor).pow(powers[START as usize]);
    }
    Some(denominator)
}

/// The small primes in a number, and what is left. That need not be prime: any common multiple will do.
fn factors(mut number: u64) -> Vec<u64> {
    let mut factors = Vec::new();
    for prime in 2..=number.min(100) {
        if number.is_multiple_of(prime) {
            number /= prime.pow(power(number, prime));
            factors.push(prime);
        }
    }
    factors.extend(Some(number).filter(|rest| *rest > 1));
    factors
}

fn power(mut number: u64, factor: u64) -> u32 {
    let mut power = 0;
    while number.is_multiple_of(factor) {
        number /= factor;
        power += 1;
    }
    power
}
