//! How likely play comes to a card, and with which totals.

use num_bigint::BigInt;

use super::histogram::Histogram;
use super::outcomes::Share;
use super::stage::Gains;
use crate::sim::fraction::Fraction;

/// The totals of a game that a report gives, in the order of the arrays that have one item for each.
pub const TOTALS: [fn(Gains) -> i64; 3] = [
    |gains| gains.points.into(),
    |gains| gains.throws.into(),
    |gains| gains.turns.into(),
];

/// All that has come to one card.
#[derive(Clone, Default)]
pub struct Arrival {
    /// The probability of coming there.
    pub chance: f64,
    /// The same as a fraction, while the game is small enough for fractions.
    pub exact: Option<Box<Fraction>>,
    /// For each of [`TOTALS`], the probability of coming there with each value of it.
    pub histograms: [Histogram; 3],
}

impl Arrival {
    /// Returns what comes to the start of a game.
    pub fn certain() -> Self {
        Self {
            chance: 1.0,
            exact: Some(Box::new(Fraction::whole(1))),
            histograms: std::array::from_fn(|_| Histogram::at_zero()),
        }
    }

    /// Adds what comes from another card by some shares of its turn.
    pub fn add_turn(&mut self, from: &Self, shares: &[Share], denominator: u128) {
        let weight: u128 = shares.iter().map(|share| share.weight).sum();
        let per_weight = 1.0 / denominator as f64;
        self.chance += from.chance * weight as f64 * per_weight;
        if let Some(exact) = &from.exact {
            let sum = self.exact.get_or_insert_default();
            sum.add_share(exact, weight.into(), denominator);
        }

        let mut weights = Vec::with_capacity(shares.len());
        for (index, total_of) in TOTALS.iter().enumerate() {
            weights.clear();
            weights.extend(shares.iter().map(|it| (total_of(it.gains), it.weight)));
            weights.sort_unstable_by_key(|(gain, _)| *gain);

            for alike in weights.chunk_by(|a, b| a.0 == b.0) {
                let weight: u128 = alike.iter().map(|(_, weight)| weight).sum();
                let scale = weight as f64 * per_weight;
                self.histograms[index].add(&from.histograms[index], alike[0].0, scale);
            }
        }
    }

    /// Adds what has come to the same card, or to another ending, by other ways.
    pub fn add(&mut self, other: Self) {
        if self.histograms[0].range.is_none() {
            *self = other;
            return;
        }
        self.chance += other.chance;
        match (&mut self.exact, &other.exact) {
            (Some(sum), Some(exact)) => sum.add(exact),
            (sum, _) => *sum = None,
        }
        for (sum, histogram) in self.histograms.iter_mut().zip(&other.histograms) {
            sum.add(histogram, 0, 1.0);
        }
    }

    /// Returns how many probabilities its histograms hold.
    pub fn entries(&self) -> usize {
        self.histograms.iter().map(Histogram::entries).sum()
    }

    /// Gives up the probabilities of its histograms, and keeps their ranges.
    pub fn give_up_histograms(&mut self) {
        for histogram in &mut self.histograms {
            histogram.give_up();
        }
    }
}

/// The means of [`TOTALS`], as far as the turns so far add to them.
#[derive(Default)]
pub struct Means {
    /// The means.
    pub values: [f64; 3],
    /// The same as fractions. They count only the turns of cards that have one.
    pub exact: [Fraction; 3],
}

impl Means {
    /// Adds the gains of some shares of a card's turn.
    pub fn add_turn(&mut self, from: &Arrival, shares: &[Share], denominator: u128) {
        let per_weight = from.chance / denominator as f64;
        for share in shares {
            let chance = share.weight as f64 * per_weight;
            for (mean, total_of) in self.values.iter_mut().zip(TOTALS) {
                *mean += chance * total_of(share.gains) as f64;
            }
        }

        let Some(exact) = &from.exact else {
            return;
        };
        for (mean, total_of) in self.exact.iter_mut().zip(TOTALS) {
            let weighted = |share: &Share| BigInt::from(share.weight) * total_of(share.gains);
            mean.add_share(exact, shares.iter().map(weighted).sum(), denominator);
        }
    }

    /// Adds those of other turns.
    pub fn add(&mut self, other: &Self) {
        for index in 0..TOTALS.len() {
            self.values[index] += other.values[index];
            self.exact[index].add(&other.exact[index]);
        }
    }
}
