//! Estimates a game's figures by playing it many times (the Monte Carlo method).
//!
//! Results are only counted, in whole numbers, and turned into means at the very end. So the order
//! in which threads finish their games cannot change a figure.

use std::hash::Hash;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::budget::OnProgress;
use super::model::Model;
use super::playout::{Observer, Playout};
use super::report::{Measure, Report, round_off_noise};
use super::table::Table;
use crate::diagnostic::Result;
use crate::rules::OutcomeMask;

/// One game may take this many times the steps that [`Table::estimate_within`] has for all, so
/// that even a very long game is played once.
const STEP_OVERRUN: u64 = 20;

/// [`Table::estimate_in_rounds`] looks at its budget after each so many games.
const RUNS_PER_ROUND: u64 = 10;

/// The runs are split into about this many batches, for the threads to share.
const BATCHES: u64 = 256;
/// No batch has more runs, so that progress shows however many there are.
const MAX_BATCH_SIZE: u64 = 1024;

impl Table {
    /// Estimates the figures from so many games, which it plays on all threads.
    ///
    /// If the rules go wrong in several games, the fault of the earliest run is returned.
    pub fn estimate(&self, seed: u64, runs: u64, progress: OnProgress<'_>) -> Result<Report> {
        let model = self.model();
        let batches = RunBatches::new(runs, progress);

        // Rayon's `try_fold` would stop at whichever fault a thread happens to meet first.
        let histograms = (0..batches.count())
            .into_par_iter()
            .fold(
                || Ok(Sampler::new(self, seed)),
                |sampler: Result<_>, batch| batches.play(batch, sampler?),
            )
            .map(|sampler| sampler.map(|sampler| sampler.histograms))
            .reduce(
                || Ok(Histograms::new(model)),
                |earlier, later| Ok(earlier?.merge(later?)),
            )?;
        Ok(histograms.report(model, seed))
    }

    /// Estimates the figures from at most so many games, which it plays on this thread.
    ///
    /// It starts no further game once the machine has taken more than `steps` in all.
    pub fn estimate_within(&self, seed: u64, runs: u64, steps: u64) -> Result<Report> {
        let mut sampler = Sampler::new(self, seed);
        sampler.playout.give_up_after(steps * STEP_OVERRUN);

        for run in 0..runs {
            if sampler.playout.steps() > steps {
                break;
            }
            sampler.play(run..run + 1, &mut ())?;
        }
        Ok(sampler.histograms.report(self.model(), seed))
    }

    /// Does as [`Self::estimate_within`] on all threads, for games that each take long.
    ///
    /// It plays a few games at a time, so that where it stops does not depend on the threads. A game
    /// is given up if a whole round of its like would take twice the `steps`.
    pub fn estimate_in_rounds(&self, seed: u64, runs: u64, steps: u64) -> Result<Report> {
        let steps_per_game = 2 * steps / RUNS_PER_ROUND;
        let mut histograms = Histograms::new(self.model());
        let mut spent = 0;

        while histograms.runs < runs && spent < steps {
            let round = histograms.runs..runs.min(histograms.runs + RUNS_PER_ROUND);
            let games: Vec<_> = round
                .into_par_iter()
                .map(|run| self.sample_one(seed, run, steps_per_game))
                .collect();
            for game in games {
                let (result, cost) = game?;
                histograms = histograms.merge(result);
                spent += cost;
            }
        }
        Ok(histograms.report(self.model(), seed))
    }

    /// Plays one game within so many steps, and returns its result and the steps that it took.
    fn sample_one(&self, seed: u64, run: u64, steps: u64) -> Result<(Histograms, u64)> {
        let mut sampler = Sampler::new(self, seed);
        sampler.playout.give_up_after(steps);
        sampler.play(run..run + 1, &mut ())?;
        Ok((sampler.histograms, sampler.playout.steps()))
    }
}

/// The runs of an estimate, split into numbered batches that any thread may play.
struct RunBatches<'a> {
    runs: u64,
    batch_size: u64,
    /// The earliest batch that is known to have a fault. Later ones need not be played.
    first_faulty: AtomicU64,
    progress: OnProgress<'a>,
}

impl<'a> RunBatches<'a> {
    fn new(runs: u64, progress: OnProgress<'a>) -> Self {
        Self {
            runs,
            batch_size: (runs / BATCHES).clamp(1, MAX_BATCH_SIZE),
            first_faulty: AtomicU64::new(u64::MAX),
            progress,
        }
    }

    fn count(&self) -> u64 {
        self.runs.div_ceil(self.batch_size)
    }

    /// Plays one batch with a thread's sampler, and hands that back for the next.
    fn play<'t>(&self, batch: u64, mut sampler: Sampler<'t>) -> Result<Sampler<'t>> {
        if batch >= self.first_faulty.load(Ordering::Relaxed) {
            return Ok(sampler);
        }

        let start = batch * self.batch_size;
        let end = self.runs.min(start + self.batch_size);
        if let Err(fault) = sampler.play(start..end, &mut SignOfLife(self.progress)) {
            self.first_faulty.fetch_min(batch, Ordering::Relaxed);
            return Err(fault);
        }
        (self.progress)(end - start);
        Ok(sampler)
    }
}

/// Reports progress after each search, so that it shows long before the first game is over.
struct SignOfLife<'a>(OnProgress<'a>);

impl Observer for SignOfLife<'_> {
    fn searched(&mut self) {
        (self.0)(0);
    }
}

/// Plays games on one thread, and counts their results.
struct Sampler<'t> {
    model: Model<'t>,
    seed: u64,
    playout: Playout<'t>,
    histograms: Histograms,
}

impl<'t> Sampler<'t> {
    fn new(table: &'t Table, seed: u64) -> Self {
        Self {
            model: table.model(),
            seed,
            playout: table.playout(),
            histograms: Histograms::new(table.model()),
        }
    }

    fn play(&mut self, runs: Range<u64>, observer: &mut impl Observer) -> Result<()> {
        let histograms = &mut self.histograms;
        for run in runs {
            let played = self.playout.play_observed(self.seed, run, observer)?;
            histograms.runs += 1;
            if !played.finished {
                continue;
            }

            for (side, scores) in histograms.scores.iter_mut().enumerate() {
                scores.add(self.model.score(self.playout.machine(), side));
            }
            histograms.throws.add(played.throws as i64);
            histograms.turns.add(played.turns as i64);
            histograms.outcomes.add(OutcomeMask {
                winners: played.winners,
                losers: played.losers,
            });
        }
        Ok(())
    }
}

/// The results of some games.
#[derive(Default)]
struct Histograms {
    /// How many games were started. The histograms count only those that were finished.
    runs: u64,
    /// The scores of each side.
    scores: Vec<Histogram<i64>>,
    throws: Histogram<i64>,
    turns: Histogram<i64>,
    outcomes: Histogram<OutcomeMask>,
}

impl Histograms {
    fn new(model: Model<'_>) -> Self {
        Self {
            scores: vec![Histogram::default(); model.sides()],
            ..Self::default()
        }
    }

    fn merge(mut self, other: Self) -> Self {
        self.runs += other.runs;
        for (scores, other_scores) in self.scores.iter_mut().zip(&other.scores) {
            scores.merge(other_scores);
        }
        self.throws.merge(&other.throws);
        self.turns.merge(&other.turns);
        self.outcomes.merge(&other.outcomes);
        self
    }

    fn report(&self, model: Model<'_>, seed: u64) -> Report {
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
