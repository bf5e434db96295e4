//! Estimates a game's figures by playing it many times (the Monte Carlo method).
//!
//! Each run has random numbers of its own, so it goes the same way on whichever thread plays it.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::budget::OnProgress;
use super::histograms::Histograms;
use super::model::Model;
use super::playout::{Observer, Playout};
use super::report::Report;
use super::table::Table;
use crate::diagnostic::Result;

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

        while histograms.runs() < runs && spent < steps {
            let first = histograms.runs();
            let round = first..runs.min(first + RUNS_PER_ROUND);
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

/// Reports progress during each search, so that it shows long before the first game is over.
struct SignOfLife<'a>(OnProgress<'a>);

impl Observer for SignOfLife<'_> {
    fn searching(&mut self) {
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
        for run in runs {
            let played = self.playout.play_observed(self.seed, run, observer)?;
            self.histograms
                .add(self.model, self.playout.machine(), played);
        }
        Ok(())
    }
}
