//! A pupil's page: guess, throw, colour, compare, explain.

use serde::Serialize;

use super::wording::{Step, Wording};
use super::{Lesson, Subject};
use crate::study::DiceSum;

/// Towers of pairs are drawn for dice with at most so many faces. More would not fit a column.
const MAX_FACES_IN_PAIRS: u32 = 7;

/// Chances that differ by less than this are equal, but for rounding.
const TOLERANCE: f64 = 1e-12;

/// All that only a pupil's page has.
#[derive(Serialize)]
pub struct PupilPage {
    /// The words on the lines for the name and the date.
    name: String,
    date: String,
    guess: Step,
    throw: Step,
    colour: Step,
    compare: Step,
    explain: Step,
    /// What stands on the fold, and what tells the pupil when to open it.
    fold: String,
    unfold: String,
    /// What stands in their place if the answer has a page of its own.
    turn_later: String,
    /// How many boxes there are to tick.
    trials: usize,
    /// How many rows each column to colour has, and how many cells each row.
    rows: usize,
    cells_per_row: usize,
    /// For each score, the faces of each way to throw it, if those are few enough to draw.
    towers: Option<Vec<Vec<Vec<u32>>>>,
    /// How often each score can be expected, unless the towers are just as high.
    expected: Option<Counts>,
    chances: Chances,
}

/// A row with a number for each score.
#[derive(Serialize)]
pub struct Counts {
    /// The words before the row.
    pub label: String,
    /// The numbers.
    pub values: Vec<f64>,
    /// The same numbers, rounded and written for the reader.
    pub texts: Vec<String>,
}

/// The row of chances.
#[derive(Serialize)]
struct Chances {
    label: String,
    /// Each score's numerator, or else its percentage.
    texts: Vec<String>,
    denominator: Option<String>,
}

impl PupilPage {
    /// Makes the page of a lesson.
    pub fn new(subject: &Subject, lesson: &Lesson, wording: &Wording<'_>) -> Self {
        let towers = match subject {
            Subject::Dice(dice) => towers(*dice),
            Subject::Game(_) => None,
        };
        let ways = towers.iter().flatten().map(Vec::len).sum::<usize>();
        let compare = match ways {
            0 => "compare-bars",
            _ if ways == lesson.trials => "compare-towers",
            _ => "compare-ways",
        };

        let mut colour = wording.step("colour", &[("across", lesson.cells_per_row.into())]);
        if lesson.cells() < lesson.trials {
            colour.paragraphs.push(wording.line("overflow", &[]));
        }
        Self {
            name: wording.line("name", &[]),
            date: wording.line("date", &[]),
            guess: wording.step("guess", &[]),
            throw: wording.step("throw", &[]),
            colour,
            compare: wording.step(compare, &[("ways", ways.into())]),
            explain: explain(lesson, wording),
            fold: wording.line("fold", &[]),
            unfold: wording.line("unfold", &[]),
            turn_later: wording.line("turn-later", &[]),
            trials: lesson.trials,
            rows: lesson.rows,
            cells_per_row: lesson.cells_per_row,
            towers,
            expected: (ways != lesson.trials).then(|| expected(lesson, wording)),
            chances: chances(lesson, wording),
        }
    }
}

/// Returns all ways to throw each sum of one die or of two small ones.
fn towers(dice: DiceSum) -> Option<Vec<Vec<Vec<u32>>>> {
    let pairs_of = |sum| pairs_with_sum(sum, dice.faces);
    match dice.count {
        1 => Some((1..=dice.faces).map(|face| vec![vec![face]]).collect()),
        2 if dice.faces <= MAX_FACES_IN_PAIRS => Some((2..=2 * dice.faces).map(pairs_of).collect()),
        _ => None,
    }
}

/// Returns each throw of two dice with so many `faces` that adds up to `sum`.
fn pairs_with_sum(sum: u32, faces: u32) -> Vec<Vec<u32>> {
    let firsts = (1..sum).filter(|&first| first <= faces && sum - first <= faces);
    firsts.map(|first| vec![first, sum - first]).collect()
}

fn expected(lesson: &Lesson, wording: &Wording<'_>) -> Counts {
    let chances = lesson.experiment.chances.iter();
    let values: Vec<f64> = chances.map(|(_, it)| lesson.expected(*it)).collect();
    Counts {
        label: wording.line("expected", &[]),
        texts: values.iter().map(|it| wording.positive(*it, 1)).collect(),
        values,
    }
}

fn chances(lesson: &Lesson, wording: &Wording<'_>) -> Chances {
    let write = |&(_, chance): &(f64, f64)| match lesson.ways(chance) {
        Some(ways) => ways.to_string(),
        None => wording.positive(100.0 * chance, 0),
    };
    let label = match lesson.denominator {
        Some(_) => "chance",
        None => "chance-percent",
    };
    Chances {
        label: wording.line(label, &[]),
        texts: lesson.experiment.chances.iter().map(write).collect(),
        denominator: lesson.denominator.map(|number| number.to_string()),
    }
}

/// Asks why the likeliest score comes more often than the rarest, or else why equal chances differ.
fn explain(lesson: &Lesson, wording: &Wording<'_>) -> Step {
    let chances = &lesson.experiment.chances;
    let mut likeliest = chances[0];
    let mut rarest = chances[0];
    for &(score, chance) in chances {
        if chance > likeliest.1 + TOLERANCE {
            likeliest = (score, chance);
        }
        if chance < rarest.1 - TOLERANCE {
            rarest = (score, chance);
        }
    }

    if likeliest == rarest {
        return wording.step("explain-equal", &[]);
    }
    let args = [
        ("often", wording.score(likeliest.0).into()),
        ("seldom", wording.score(rarest.0).into()),
    ];
    wording.step("explain", &args)
}
