//! Estimates by playing. Games are only counted, so the order in which threads finish them cannot matter.

use std::hash::Hash;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::budget::Progress;
use super::playout::Playout;
use super::report::{Measure, Report, tidy};
use super::table::Table;
use crate::diagnostic::Result;

/// A game may take this many times the steps that `estimate_within` has for all, if it is the first.
const OVERDRAFT: u64 = 20;

/// How often each value came up.
#[derive(Clone, Default)]
struct Counts<T>(FxHashMap<T, u64>);

impl<T: Copy + Ord + Hash> Counts<T> {
    fn add(&mut self, value: T, times: u64) {
        *self.0.entry(value).or_default() += times;
    }

    fn merge(&mut self, other: &Self) {
        other
            .0
            .iter()
            .for_each(|(value, times)| self.add(*value, *times));
    }

    fn sorted(&self) -> Vec<(T, f64)> {
        let mut counts: Vec<(T, f64)> = self
            .0
            .iter()
            .map(|(value, times)| (*value, *times as f64))
            .collect();
        counts.sort_unstable_by_key(|(value, _)| *value);
        counts
    }
}

impl Counts<i64> {
    fn measure(&self, denominator: i64) -> Measure {
        let counts: Vec<(f64, f64)> = self
            .sorted()
            .into_iter()
            .map(|(parts, times)| (parts as f64 / denominator as f64, times))
            .collect();
        let (Some(first), Some(last)) = (counts.first(), counts.last()) else {
            return Measure::default();
        };
        let games: f64 = counts.iter().map(|(_, times)| times).sum();
        let mean = counts
            .iter()
            .map(|(value, times)| value * times)
            .sum::<f64>()
            / games;
        let squares: f64 = counts
            .iter()
            .map(|(value, times)| (value - mean) * (value - mean) * times)
            .sum();
        Measure {
            mean: Some(tidy(mean)),
            mean_exact: None,
            stderr: (games > 1.0).then(|| tidy((squares / (games - 1.0) / games).sqrt())),
            min: Some(first.0),
            max: Some(last.0),
            distribution: Some(
                counts
                    .iter()
                    .map(|(value, times)| (*value, times / games))
                    .collect(),
            ),
        }
    }
}

/// All but `runs` count finished games only.
struct Tally {
    runs: u64,
    scores: Vec<Counts<i64>>,
    throws: Counts<i64>,
    turns: Counts<i64>,
    /// Winners and losers.
    endings: Counts<(u32, u32)>,
}

impl Tally {
    fn new(table: &Table) -> Self {
        let (throws, turns, endings) = Default::default();
        Self {
            runs: 0,
            scores: vec![Counts::default(); table.sides()],
            throws,
            turns,
            endings,
        }
    }

    fn play(
        &mut self,
        table: &Table,
        playout: &mut Playout<'_>,
        seed: u64,
        runs: Range<u64>,
    ) -> Result<()> {
        for run in runs {
            let played = playout.play(seed, run)?;
            self.runs += 1;
            if played.finished {
                for (side, scores) in self.scores.iter_mut().enumerate() {
                    scores.add(table.worth(playout.machine(), side), 1);
                }
                self.throws.add(played.throws as i64, 1);
                self.turns.add(played.turns as i64, 1);
                self.endings.add((played.winners, played.losers), 1);
            }
        }
        Ok(())
    }

    fn merge(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.scores
            .iter_mut()
            .zip(&other.scores)
            .for_each(|(own, other)| own.merge(other));
        self.throws.merge(&other.throws);
        self.turns.merge(&other.turns);
        self.endings.merge(&other.endings);
        self
    }

    fn report(&self, table: &Table, seed: u64) -> Report {
        let (runs, finished) = (
            self.runs.max(1) as f64,
            self.endings.0.values().sum::<u64>(),
        );
        let mut report = Report {
            score: self
                .scores
                .iter()
                .map(|scores| scores.measure(table.denominator()))
                .collect(),
            throws: self.throws.measure(1),
            turns: self.turns.measure(1),
            unfinished: (self.runs - finished) as f64 / runs,
            runs: Some(self.runs),
            seed: Some(seed),
            ..Report::new(table)
        };
        report.share_out(self.endings.sorted(), runs);
        report
    }
}

impl Table {
    /// Plays on all threads. Of several faults, that of the earliest run is the one returned.
    pub fn estimate(&self, seed: u64, runs: u64, progress: Progress<'_>) -> Result<Report> {
        let size = (runs / 256).clamp(1, 1024);
        let first_fault = AtomicU64::new(u64::MAX);
        let tally = (0..runs.div_ceil(size))
            .into_par_iter()
            .fold(
                || Ok((Tally::new(self), self.playout())),
                |so_far: Result<_>, lot| {
                    let (mut tally, mut playout) = so_far?;
                    if lot < first_fault.load(Ordering::Relaxed) {
                        let lot_runs = lot * size..runs.min((lot + 1) * size);
                        let played = tally.play(self, &mut playout, seed, lot_runs.clone());
                        played
                            .inspect_err(|_| _ = first_fault.fetch_min(lot, Ordering::Relaxed))?;
                        progress(lot_runs.end - lot_runs.start);
                    }
                    Ok((tally, playout))
                },
            )
            .map(|part| part.map(|(tally, _)| tally))
            .reduce(
                || Ok(Tally::new(self)),
                |earlier, later| Ok(earlier?.merge(later?)),
            )?;
        Ok(tally.report(self, seed))
    }

    /// Plays on this thread, and starts no further game once `steps` of the machine are spent.
    pub fn estimate_within(&self, seed: u64, runs: u64, steps: u64) -> Result<Report> {
        let (mut tally, mut playout) = (Tally::new(self), self.playout());
        playout.max_steps = steps.saturating_mul(OVERDRAFT);
        while tally.runs < runs && playout.machine().steps() <= steps {
            tally.play(self, &mut playout, seed, tally.runs..tally.runs + 1)?;
        }
        Ok(tally.report(self, seed))
    }
}
