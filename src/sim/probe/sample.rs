//! Estimates a mean by playing seeded games until it is sure enough.

use rand_xoshiro::Xoshiro256PlusPlus;

use super::tally::Progress;
use super::{Allowance, Measurement, Trial, bad_figure};
use crate::diagnostic::Result;
use crate::rules::{Estimate, Machine};
use crate::sim::playout::{MAX_LENGTH, draw_below, random_numbers};
use crate::sim::referee::Referee;

const SEED: u64 = 1;

/// Games are played in batches of this size, so no sample has fewer.
const BATCH: u64 = 2000;

/// What never came up in n games may still happen in about three of n (the "rule of three").
const UNSEEN_GAMES: f64 = 3.0;

/// The running mean and spread of some values, by Welford's method.
#[derive(Default)]
struct Moments {
    count: u64,
    mean: f64,
    squared_deviations: f64,
}

impl Moments {
    fn add(&mut self, value: f64) {
        self.count += 1;
        let deviation = value - self.mean;
        self.mean += deviation / self.count as f64;
        self.squared_deviations += deviation * (value - self.mean);
    }

    /// Returns the mean with two standard errors. No sample is sure, even if all its games agree.
    fn estimate(&self) -> Estimate {
        let count = self.count as f64;
        let variance = self.squared_deviations / (count - 1.0);
        Estimate {
            value: self.mean,
            error: (2.0 * (variance / count).sqrt()).max(UNSEEN_GAMES / count),
        }
    }
}

impl Trial<'_> {
    /// Plays until two standard errors of the mean are within `error`, and pays for the work.
    pub(super) fn sample(&self, error: f64, allowance: &mut Allowance) -> Result<Measurement> {
        let table = self.table;
        let mut machine = Machine::new(&table.program);
        let mut referee = Referee::new(table.game.definition.end, table.policies.len());
        let mut moments = Moments::default();

        loop {
            for _ in 0..BATCH {
                if allowance.left() == 0 {
                    return Err(allowance.exceeded());
                }
                let steps_before = self.steps(&machine);
                let mut random = random_numbers(SEED, moments.count);
                moments.add(self.play(&mut machine, referee.as_mut(), &mut random)?);
                allowance.pay(1 + self.steps(&machine) - steps_before);
            }

            let mean = moments.estimate();
            if mean.error <= error {
                let games = moments.count;
                return Ok(Measurement { mean, games });
            }
        }
    }

    /// Plays one game from the position, and returns the value of the formula at its end.
    fn play(
        &self,
        machine: &mut Machine<'_>,
        mut referee: Option<&mut Referee>,
        random: &mut Xoshiro256PlusPlus,
    ) -> Result<f64> {
        machine.reset();
        if let Some(referee) = &mut referee {
            referee.reset();
        }
        let mut tally = self.first_tally;
        let mut key = Vec::new();

        for _ in 0..MAX_LENGTH {
            let ask = match self.advance(machine, &mut tally, referee.as_deref_mut())? {
                Progress::Ended(value) => return Ok(value),
                Progress::Asked(ask) => ask,
            };
            tally.count_question(ask);
            let settled = self.settled_answer(machine, ask, &mut key)?;
            machine.answer(settled.unwrap_or_else(|| draw_below(random, ask.count)));
        }
        let message = format!("a game is not over after {MAX_LENGTH} throws and choices");
        Err(bad_figure(message).hint("end it with `within`, or give it another `policy`"))
    }
}
