//! The page on which a class adds up its counts, and compares the sums with what is expected.

use serde::Serialize;

use super::Lesson;
use super::pupil::Counts;
use super::wording::{Step, Wording};
use crate::study::round_step;

/// The chart has at most so many rows.
const MAX_CHART_ROWS: f64 = 10.0;

/// The chart is high enough for a sum that lies so many standard deviations over its mean.
const DEVIATIONS: f64 = 3.0;

/// All that only the pooling page has.
#[derive(Serialize)]
pub struct PoolingPage {
    title: String,
    /// The line under the title, which says how many trials the class makes.
    subtitle: String,
    collect: Step,
    compare: Step,
    explain: Step,
    /// How many pupils or groups have a row.
    pupils: usize,
    /// The words over the names, and before the sums.
    name: String,
    sum: String,
    /// How often the whole class can expect each score.
    expected: Counts,
    /// How many trials one row of the chart stands for.
    step: f64,
    /// The number at the top of each row of the chart, from the lowest up.
    levels: Vec<String>,
}

impl PoolingPage {
    /// Makes the page for so many pupils.
    pub fn new(lesson: &Lesson, pupils: usize, wording: &Wording<'_>) -> Self {
        let trials = (pupils * lesson.trials) as f64;
        let chances = lesson.experiment.chances.iter().map(|(_, chance)| *chance);
        let values: Vec<f64> = chances.clone().map(|chance| chance * trials).collect();

        let highest_sums = chances.map(|chance| highest_likely_sum(chance, trials));
        let top = highest_sums.fold(1.0, f64::max);
        let step = round_step(top / MAX_CHART_ROWS, 1.0);
        let rows = (top / step).ceil() as u32;
        let level = |row: u32| wording.texts.number(f64::from(row) * step, 0);

        let args = [
            ("pupils", pupils.into()),
            ("total", wording.texts.number(trials, 0).into()),
        ];
        Self {
            title: wording.line("class.title", &[]),
            subtitle: wording.line("class", &args),
            collect: wording.step("collect", &[]),
            compare: wording.step("class-compare", &[]),
            explain: wording.step("class-explain", &[]),
            pupils,
            name: wording.line("name", &[]),
            sum: wording.line("together", &[]),
            expected: Counts {
                label: wording.line("class-expected", &[]),
                texts: values.iter().map(|it| wording.positive(*it, 0)).collect(),
                values,
            },
            step,
            levels: (1..=rows).map(level).collect(),
        }
    }
}

/// Returns a count that a score of this chance hardly ever exceeds in so many trials.
fn highest_likely_sum(chance: f64, trials: f64) -> f64 {
    let mean = chance * trials;
    let deviation = (mean * (1.0 - chance)).sqrt();
    trials.min(mean + DEVIATIONS * deviation)
}
