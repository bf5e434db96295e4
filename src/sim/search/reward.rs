//! What the end of a playout is worth to each side.
//!
//! Against others, a side plays to win. A lead in points counts a little too, and so does winning
//! soon or losing late. That tells options apart where wins alone would not, so a side that is far
//! ahead or behind still plays with a purpose. Alone, a side plays for its score or its speed.
//!
//! No game declares whether its points are good or bad, or how many are a lot. A few games are
//! played beforehand to find that out.

use super::lookahead::Ending;
use crate::rules::{Machine, OutcomeMask};
use crate::sim::model::{Model, ScoreKind};

/// A win or a loss counts half if it lies so many turns ahead.
const TURNS_TO_HALVE: f64 = 100.0;
/// No lead in points is worth more than this part of a win.
const WORTH_OF_LEAD: f64 = 0.25;

/// Two mean scores differ clearly if they are so many standard errors apart.
const CLEAR_GAP: f64 = 2.0;

/// Whether a side wants many points or few.
#[derive(Clone, Copy)]
pub enum Points {
    /// It wants many.
    Good,
    /// It wants few.
    Bad,
}

impl Points {
    /// Takes them for good, unless the winners of these games have fewer than the others.
    pub fn by_winners(trials: &[Trial]) -> Self {
        let lead: f64 = trials.iter().map(lead_of_winners).sum();
        if lead < 0.0 { Self::Bad } else { Self::Good }
    }

    /// Takes them for good, unless a side that plays alone gets clearly fewer by following `prefer`
    /// than at random.
    pub fn by_prefer(sensible: &[Trial], random: &[Trial]) -> Self {
        if sensible.is_empty() || random.is_empty() {
            return Self::Good;
        }
        let sensible = all_scores(sensible);
        let random = all_scores(random);

        let gap = mean(&random) - mean(&sensible);
        let standard_error = (variance_of_mean(&random) + variance_of_mean(&sensible)).sqrt();
        if gap > CLEAR_GAP * standard_error {
            Self::Bad
        } else {
            Self::Good
        }
    }
}

/// How the sides at one table value the end of a game.
pub struct Rewards {
    aim: Aim,
    /// What one point is worth: one over the scores' usual spread, and negative if points are bad.
    point: f64,
}

#[derive(Clone, Copy)]
enum Aim {
    /// Several sides play to win.
    Win,
    /// A side alone plays for its score, and to win if it can lose.
    Score,
    /// A side alone races to the end. The lengths of its games have this spread.
    Speed { spread: f64 },
}

/// A game that was played beforehand to its end.
pub struct Trial {
    outcome: OutcomeMask,
    scores: Vec<f64>,
    length: f64,
}

impl Trial {
    /// Notes a game that has ended on this machine. Returns `None` if it was given up.
    pub fn new(model: Model<'_>, machine: &Machine<'_>, ending: &Ending) -> Option<Self> {
        let scores = (0..model.sides()).map(|side| model.score(machine, side) as f64);
        Some(Self {
            outcome: ending.outcome?,
            scores: scores.collect(),
            length: ending.length as f64,
        })
    }
}

impl Rewards {
    /// Finds out what the sides play for, from at least one trial.
    pub fn new(model: Model<'_>, trials: &[Trial], points: Points) -> Self {
        let aim = if model.sides() > 1 {
            Aim::Win
        } else if is_race(model, trials) {
            let lengths: Vec<f64> = trials.iter().map(|trial| trial.length).collect();
            Aim::Speed {
                spread: spread(&lengths),
            }
        } else {
            Aim::Score
        };
        let sign = match points {
            Points::Good => 1.0,
            Points::Bad => -1.0,
        };
        let point = sign / spread(&all_scores(trials));
        Self { aim, point }
    }

    /// Fills `by_side` with each side's reward for a playout, which has ended on this machine.
    pub fn work_out(
        &self,
        model: Model<'_>,
        machine: &Machine<'_>,
        ending: &Ending,
        by_side: &mut Vec<f64>,
    ) {
        let points = |side| self.point * model.score(machine, side) as f64;
        by_side.clear();
        // Alone, rewards are halved, so that they vary about as much as wins and losses do.
        match self.aim {
            Aim::Score => by_side.push(0.5 * (success(ending) + points(0))),
            Aim::Speed { spread } => {
                by_side.push(0.5 * (success(ending) - ending.length as f64 / spread));
            }
            Aim::Win => {
                by_side.extend((0..model.sides()).map(points));
                turn_points_into_rewards(by_side, ending);
            }
        }
    }
}

/// Replaces what each side's points are worth by its reward in a game against others.
fn turn_points_into_rewards(by_side: &mut [f64], ending: &Ending) {
    let sides = by_side.len() as f64;
    let mean_points = mean(by_side);
    let outcome = ending.outcome.unwrap_or(OutcomeMask::DRAW);
    let weight = 1.0 / (1.0 + ending.turns as f64 / TURNS_TO_HALVE);

    for (side, value) in by_side.iter_mut().enumerate() {
        let gain = share_of_win(outcome, side, sides) - 1.0 / sides;
        let lead = *value - mean_points;
        *value = weight * gain + WORTH_OF_LEAD * lead / (1.0 + lead.abs());
    }
}

/// Returns a side's share of the win. A draw is shared by all, and not to lose is worth half that.
fn share_of_win(outcome: OutcomeMask, side: usize, sides: f64) -> f64 {
    if outcome == OutcomeMask::DRAW {
        1.0 / sides
    } else if outcome.is_winner(side) {
        1.0 / f64::from(outcome.winner_count())
    } else if outcome.losers != 0 && !outcome.is_loser(side) {
        0.5 / sides
    } else {
        0.0
    }
}

/// Returns 1 if a side that plays alone has won, −1 if it has lost or not finished, and else 0.
fn success(ending: &Ending) -> f64 {
    match ending.outcome {
        Some(outcome) if outcome.is_winner(0) => 1.0,
        Some(OutcomeMask::DRAW) => 0.0,
        _ => -1.0,
    }
}

/// Returns whether a side that plays alone can only be quicker, and not better.
///
/// That is so if it plays for points until it has won, or if all games end alike and not lost.
fn is_race(model: Model<'_>, trials: &[Trial]) -> bool {
    let first = &trials[0];
    let features = &model.rules.features;
    if model.score_kind() == ScoreKind::Points {
        let plays_to_a_target = !features.has_ranking && model.program.reads_scores;
        return plays_to_a_target && trials.iter().all(|trial| trial.outcome.is_winner(0));
    }
    let is_like_first = |it: &Trial| it.outcome == first.outcome && it.scores == first.scores;
    !first.outcome.is_loser(0) && trials.iter().all(is_like_first)
}

fn all_scores(trials: &[Trial]) -> Vec<f64> {
    trials.iter().flat_map(|it| &it.scores).copied().collect()
}

fn lead_of_winners(trial: &Trial) -> f64 {
    let mean_score = mean(&trial.scores);
    let winners = trial.outcome.winning_sides();
    winners.map(|side| trial.scores[side] - mean_score).sum()
}

/// Returns how far whole numbers lie from their mean on average, but at least 1.
fn spread(values: &[f64]) -> f64 {
    let middle = mean(values);
    let deviations: Vec<f64> = values.iter().map(|it| (it - middle).abs()).collect();
    mean(&deviations).max(1.0)
}

/// Returns the square of the standard error of these values' mean.
fn variance_of_mean(values: &[f64]) -> f64 {
    let middle = mean(values);
    let squares: Vec<f64> = values
        .iter()
        .map(|it| (it - middle) * (it - middle))
        .collect();
    mean(&squares) / values.len() as f64
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
