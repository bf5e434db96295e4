//! Counts the results of many games, and works out their means and shares.
//!
//! Results are only counted, in whole numbers, and turned into means at the very end. So the order
//! in which threads finish their games cannot change a figure.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::model::Model;
use super::playout::PlayoutSummary;
use super::report::{Measure, Report, round_off_noise};
use crate::rules::{Machine, OutcomeMask};

/// The results of some games.
#[derive(Default)]
pub struct Histograms {
    /// How many games were started. The histograms count only those that were finished.
    runs: u64,
    /// The scores of each side.
    scores: Vec<Histogram<i64>>,
    throws: Histogram<i64>,
    turns: Histogram<i64>,
    outcomes: Histogram<OutcomeMask>,
}

impl Histograms {
    /// Makes those of no games.
    pub fn new(model: Model<'_>) -> Self {
        Self {
            scores: vec![Histogram::default(); model.sides()],
            ..Self::default()
        }
    }

    /// Returns how many games were started.
    pub fn runs(&self) -> u64 {
        self.runs
    }

    /// Counts a game that has just been played on this machine.
    #[inline]
    pub fn add(&mut self, model: Model<'_>, machine: &Machine<'_>, played: PlayoutSummary) {
        self.runs += 1;
        if !played.finished {
            return;
        }

        for (side, scores) in self.scores.iter_mut().enumerate() {
            scores.add(model.score(machine, side));
        }
        self.throws.add(played.throws as i64);
        self.turns.add(played.turns as i64);
        self.outcomes.add(OutcomeMask {
            winners: played.winners,
            losers: played.losers,
        });
    }

    /// Returns the results of these games and the others together.
    pub fn merge(mut self, other: Self) -> Self {
        self.runs += other.runs;
        for (scores, other_scores) in self.scores.iter_mut().zip(&other.scores) {
            scores.merge(other_scores);
        }
        self.throws.merge(&other.throws);
        self.turns.merge(&other.turns);
        self.outcomes.merge(&other.outcomes);
        self
    }

    /// Returns the figures of these games, which were played with this seed.
    pub fn report(&self, model: Model<'_>, seed: u64) -> Report {
        let runs = self.runs.max(1) as f64;
        let given_up = self.runs - self.outcomes.total();
        let denominator = model.denominator();
        let scores = self.scores.iter().map(|side| side.measure(denominator));

        let mut report = Report {
            score: scores.collect(),
            throws: self.throws.measure(1),
            turns: self.turns.measure(1),
            unfinished: given_up as f64 / runs,
            runs: Some(self.runs),
            seed: Some(seed),
            ..Report::new(model)
        };
        report.set_shares(self.outcomes.sorted(), runs);
        report
    }
}

/// How often each value came up.
#[derive(Clone, Default)]
struct Histogram<T> {
    counts: FxHashMap<T, u64>,
}

impl<T: Copy + Ord + Hash> Histogram<T> {
    #[inline]
    fn add(&mut self, value: T) {
        *self.counts.entry(value).or_default() += 1;
    }

    fn merge(&mut self, other: &Self) {
        for (value, count) in &other.counts {
            *self.counts.entry(*value).or_default() += count;
        }
    }

    fn total(&self) -> u64 {
        self.counts.values().sum()
    }

    /// Returns each value with its count, in ascending order, so that sums over them are the same
    /// whatever order the hash map has.
    fn sorted(&self) -> Vec<(T, f64)> {
        let mut counts: Vec<(T, f64)> = self
            .counts
            .iter()
            .map(|(value, count)| (*value, *count as f64))
            .collect();
        counts.sort_unstable_by_key(|(value, _)| *value);
        counts
    }
}

impl Histogram<i64> {
    /// Returns the mean, range and distribution of the values, each divided by `denominator`.
    fn measure(&self, denominator: i64) -> Measure {
        let counts: Vec<(f64, f64)> = self
            .sorted()
            .into_iter()
            .map(|(parts, count)| (parts as f64 / denominator as f64, count))
            .collect();
        if counts.is_empty() {
            return Measure::default();
        }

        let games: f64 = counts.iter().map(|(_, count)| count).sum();
        let total: f64 = counts.iter().map(|(value, count)| value * count).sum();
        let mean = total / games;
        let squared_deviations: f64 = counts
            .iter()
            .map(|(value, count)| (value - mean) * (value - mean) * count)
            .sum();
        let distribution = counts.iter().map(|(value, count)| (*value, count / games));

        Measure {
            mean: Some(round_off_noise(mean)),
            mean_exact: None,
            stderr: standard_error(squared_deviations, games),
            min: counts.first().map(|(value, _)| *value),
            max: counts.last().map(|(value, _)| *value),
            distribution: Some(distribution.collect()),
        }
    }
}

/// Returns the standard error of a mean, or `None` for a single game, which shows no spread.
fn standard_error(squared_deviations: f64, games: f64) -> Option<f64> {
    if games <= 1.0 {
        return None;
    }
    let variance = squared_deviations / (games - 1.0);
    Some(round_off_noise((variance / games).sqrt()))
}
