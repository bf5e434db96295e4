//! The arithmetic of a lesson: how often a pupil tries, and how many cells a column then needs.

use crate::diagnostic::{Code, Diagnostic, Result};
use crate::study::Experiment;

/// A pupil makes about so many trials, or so many for each score if that is more.
const USUAL_TRIALS: usize = 36;
const TRIALS_PER_SCORE: usize = 3;

/// Long trials are fewer, so that all take about so many throws, but never fewer than the least.
const THROWS_IN_A_LESSON: f64 = 120.0;
const LEAST_TRIALS: usize = 20;

/// A number of trials that no fraction suggests is a multiple of this.
const ROUND_TRIALS: usize = 10;

/// At most this share of pupils may have a column that is too short for their count.
const MAX_OVERFLOW: f64 = 0.01;

/// A column that would have more rows than this has several cells in each row.
const MAX_ROWS: usize = 14;

/// So many cells fit across the page, at about 3 mm each.
const MAX_CELLS_ACROSS: usize = 63;

/// Chances are printed as fractions if their common denominator is at most this, as for four dice.
const MAX_DENOMINATOR: u64 = 1296;

/// A number of ways may be this far from a whole number, from rounding alone.
const TOLERANCE: f64 = 1e-8;

/// An experiment, with the numbers that make a lesson of it.
#[derive(Debug)]
pub struct Lesson {
    /// What a pupil repeats, and its chances.
    pub experiment: Experiment,
    /// How often each pupil repeats it.
    pub trials: usize,
    /// The least common denominator of the chances, if it is small enough to print.
    pub denominator: Option<u64>,
    /// How many rows each column to colour has.
    pub rows: usize,
    /// How many cells each of those rows has.
    pub cells_per_row: usize,
}

impl Lesson {
    /// Plans a lesson of so many trials for each pupil, or of as many as suit the experiment.
    pub fn new(experiment: Experiment, trials: Option<usize>) -> Result<Self> {
        let denominator = common_denominator(&experiment);
        let trials = match trials {
            Some(trials) => trials,
            None => most_that_fit(&experiment, usual_trials(&experiment, denominator)),
        };
        if !fits_across(&experiment, trials) {
            return Err(too_many_trials(&experiment, trials));
        }

        let cells = cells_needed(&experiment, trials);
        let cells_per_row = cells.div_ceil(MAX_ROWS);
        Ok(Self {
            experiment,
            trials,
            denominator,
            rows: cells.div_ceil(cells_per_row),
            cells_per_row,
        })
    }

    /// Returns the numerator of a chance, if the chances are printed as fractions.
    pub fn ways(&self, chance: f64) -> Option<u64> {
        Some((chance * self.denominator? as f64).round() as u64)
    }

    /// Returns how often one pupil can expect a score that has this chance.
    pub fn expected(&self, chance: f64) -> f64 {
        chance * self.trials as f64
    }

    /// Returns how many cells a column has.
    pub fn cells(&self) -> usize {
        self.rows * self.cells_per_row
    }

    /// Returns the share of pupils, at most, for whom a column is too short.
    pub fn overflow(&self) -> f64 {
        overflow(&self.experiment, self.trials, self.cells())
    }
}

/// Returns the least denominator that makes a whole number of each chance, if it is small enough.
fn common_denominator(experiment: &Experiment) -> Option<u64> {
    let is_whole = |ways: f64| ways.round() >= 1.0 && (ways - ways.round()).abs() < TOLERANCE;
    (1..=MAX_DENOMINATOR).find(|denominator| {
        let mut chances = experiment.chances.iter();
        chances.all(|(_, chance)| is_whole(chance * *denominator as f64))
    })
}

/// Returns a number of trials that fills a lesson. Where it can, it makes each expected count whole.
fn usual_trials(experiment: &Experiment, denominator: Option<u64>) -> usize {
    let enough = USUAL_TRIALS.max(TRIALS_PER_SCORE * experiment.chances.len());
    let affordable = (THROWS_IN_A_LESSON / experiment.throws) as usize;
    let wanted = enough.min(affordable).max(LEAST_TRIALS);

    let step = match denominator {
        Some(denominator) if 2 * denominator as usize <= 3 * wanted => denominator as usize,
        _ => ROUND_TRIALS,
    };
    (wanted + (step - 1) / 2) / step * step
}

fn fits_across(experiment: &Experiment, trials: usize) -> bool {
    let cells_per_row = cells_needed(experiment, trials).div_ceil(MAX_ROWS);
    cells_per_row * experiment.chances.len() <= MAX_CELLS_ACROSS
}

/// Returns the highest number of trials up to `limit` whose columns fit the page.
fn most_that_fit(experiment: &Experiment, limit: usize) -> usize {
    let most = (1..=limit).rfind(|trials| fits_across(experiment, *trials));
    most.unwrap_or(1)
}

fn too_many_trials(experiment: &Experiment, trials: usize) -> Diagnostic {
    let cells = cells_needed(experiment, trials);
    let columns = experiment.chances.len();
    let message = format!(
        "`--throws {trials}` needs {columns} columns of {cells} cells, which do not fit the page"
    );
    let most = most_that_fit(experiment, trials);
    let hint = format!("`--throws {most}` is the most that fits");
    Diagnostic::error(Code::BadValue, message).hint(hint)
}

/// Returns the fewest cells in a column that nearly all pupils get by with.
fn cells_needed(experiment: &Experiment, trials: usize) -> usize {
    let is_enough = |cells: &usize| overflow(experiment, trials, *cells) <= MAX_OVERFLOW;
    (1..trials).find(is_enough).unwrap_or(trials)
}

/// Adds up each score's chance to come more than `cells` times, which bounds that of any doing so.
fn overflow(experiment: &Experiment, trials: usize, cells: usize) -> f64 {
    let chances = experiment.chances.iter();
    chances
        .map(|(_, chance)| binomial_tail(*chance, trials, cells))
        .sum()
}

/// Returns the probability of more than `most` successes in so many trials.
///
/// The terms are worked out as logarithms, since a chance near 1 would make the first of them 0.
fn binomial_tail(chance: f64, trials: usize, most: usize) -> f64 {
    let failure = (1.0 - chance).max(f64::MIN_POSITIVE);
    let mut logarithm = trials as f64 * failure.ln();
    let mut tail = 0.0;
    for successes in 1..=trials {
        let more_orders = (trials - successes + 1) as f64 / successes as f64;
        logarithm += more_orders.ln() + chance.ln() - failure.ln();
        if successes > most {
            tail += logarithm.exp();
        }
    }
    tail
}
