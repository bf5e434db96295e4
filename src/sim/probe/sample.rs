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

/// The error of a mean is this many standard errors, which about 3 samples in 1,000 exceed.
const STANDARD_ERRORS: f64 = 3.0;

/// The running mean and spread of some values, by Welford's method.
#[derive(Default)]
struct Moments {
    count: u64,
    mean: f64,
    squared_deviations: f64,
    /// The lowest and the highest value so far.
    extremes: Option<(f64, f64)>,
}

impl Moments {
    fn add(&mut self, value: f64) {
        self.count += 1;
        let deviation = value - self.mean;
        self.mean += deviation / self.count as f64;
        self.squared_deviations += deviation * (value - self.mean);

        let (lowest, highest) = self.extremes.unwrap_or((value, value));
        self.extremes = Some((lowest.min(value), highest.max(value)));
    }

    /// Returns the mean with its error. No sample is sure, even if all its games agree.
    ///
    /// A sample that has too few of a rare value also has too little spread. So the error is the
    /// longer arm of Wilson's score interval, which allows for some more games at the far end.
    fn estimate(&self) -> Estimate {
        let count = self.count as f64;
        let variance = self.squared_deviations / (count - 1.0);
        let usual_error = STANDARD_ERRORS * (variance / count).sqrt();

        let (lowest, highest) = self.extremes.unwrap_or_default();
        let reach = (highest - self.mean).max(self.mean - lowest).max(1.0);
        let shift = STANDARD_ERRORS.powi(2) * reach / (2.0 * count);
        Estimate {
            value: self.mean,
            error: shift + usual_error.hypot(shift),
        }
    }
}

impl Trial<'_> {
    /// Plays until the error of the mean is within `error`, and pays for the work.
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the chance that a batch is further off than it says, if a `prize` has this `chance`.
    fn chance_of_a_miss(prize: f64, chance: f64) -> f64 {
        let mut missed = 0.0;
        let mut likelihood = (1.0 - chance).powi(BATCH as i32);
        for prizes in 0..BATCH / 4 {
            let mut moments = Moments::default();
            for game in 0..BATCH {
                moments.add(if game < prizes { prize } else { 0.0 });
            }
            let estimate = moments.estimate();
            if (estimate.value - prize * chance).abs() > estimate.error {
                missed += likelihood;
            }
            likelihood *= (BATCH - prizes) as f64 / (prizes + 1) as f64 * chance / (1.0 - chance);
        }
        missed
    }

    #[test]
    fn the_error_holds_for_rare_and_for_skewed_values() {
        for (prize, chance) in [(1.0, 0.077), (1.0, 0.002), (500.0, 0.004)] {
            let missed = chance_of_a_miss(prize, chance);
            assert!(missed < 0.003, "{prize} at {chance}: {missed}");
        }
    }
}
