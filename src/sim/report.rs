//! The figures that `sim` estimates and `odds` works out, in the shape that `--json` prints.

use serde::{Serialize, Serializer};

use super::model::{Model, ScoreKind};
use super::policy;
use crate::rules::OutcomeMask;

/// The figures of a game at one table.
///
/// A figure is `None` if it is out of reach, or if only the other way of finding figures has it.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    /// The game's id.
    pub game: String,
    /// The variant's id, unless the plain game was played.
    pub variant: Option<String>,
    /// The number of seats.
    pub players: usize,
    /// The policies, as `--policy` takes them.
    pub policy: String,
    /// The final score of each side.
    pub score: Vec<Measure>,
    /// What those scores count.
    pub score_is: ScoreKind,
    /// Each side's share of the wins. Sides that tie split the win.
    pub win_share: Option<Vec<f64>>,
    /// The same shares as fractions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_share_exact: Option<Vec<String>>,
    /// Each side's chance to be named a loser.
    pub lose_share: Option<Vec<f64>>,
    /// The same chances as fractions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lose_share_exact: Option<Vec<String>>,
    /// The chance that nobody wins or loses.
    pub draw_share: Option<f64>,
    /// The number of throws in a game. A throw is one shake, however many dice.
    pub throws: Measure,
    /// The number of turns in a game.
    pub turns: Measure,
    /// The share of games that were given up, that never end, or that lie beyond a cut.
    pub unfinished: f64,
    /// Whether the figures rest on the assumed rates of `attempt`.
    pub assumed_rates: bool,
    /// How many games an estimate has played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runs: Option<u64>,
    /// The seed of those games.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// How many states the solver has found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub states: Option<usize>,
    /// How far an exact figure can be off because a cycle was not followed for ever.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<f64>,
    /// The part of `unfinished` that lies beyond the cut of a chain without end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cut: Option<f64>,
}

/// What is known of a number that differs from game to game, such as a score or a length.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Measure {
    /// The mean over the games that come to an end.
    pub mean: Option<f64>,
    /// The mean as a fraction in its lowest terms, or as a whole number.
    pub mean_exact: Option<String>,
    /// The standard error of an estimated mean.
    pub stderr: Option<f64>,
    /// The lowest value that is possible or, in an estimate, that came up.
    #[serde(serialize_with = "serialize_bound")]
    pub min: Option<f64>,
    /// The highest value that is possible or, in an estimate, that came up.
    #[serde(serialize_with = "serialize_bound")]
    pub max: Option<f64>,
    /// The values in ascending order, each with its probability.
    #[serde(serialize_with = "serialize_distribution")]
    pub distribution: Option<Vec<(f64, f64)>>,
}

impl Report {
    /// Makes a report that names its table, and has no figures yet.
    pub(super) fn new(model: Model<'_>) -> Self {
        Self {
            game: model.game.id.clone(),
            variant: model.game.variant.clone(),
            players: model.policies.len(),
            policy: policy::names(model.policies),
            score: vec![Measure::default(); model.sides()],
            score_is: model.score_kind(),
            win_share: None,
            win_share_exact: None,
            lose_share: None,
            lose_share_exact: None,
            draw_share: None,
            throws: Measure::default(),
            turns: Measure::default(),
            unfinished: 0.0,
            assumed_rates: model.rules.features.has_attempts,
            runs: None,
            seed: None,
            states: None,
            error: None,
            cut: None,
        }
    }

    /// Sets the shares of wins, losses and draws, given each outcome's weight out of `total`.
    pub(super) fn set_shares(
        &mut self,
        outcomes: impl IntoIterator<Item = (OutcomeMask, f64)>,
        total: f64,
    ) {
        let sides = self.score.len();
        let mut wins = vec![0.0; sides];
        let mut losses = vec![0.0; sides];
        let mut draws = 0.0;

        for (outcome, weight) in outcomes {
            for side in outcome.winning_sides() {
                wins[side] += weight / f64::from(outcome.winner_count());
            }
            for side in outcome.losing_sides() {
                losses[side] += weight;
            }
            if outcome == OutcomeMask::DRAW {
                draws += weight;
            }
        }

        let share = |weight: f64| round_off_noise(weight / total);
        self.win_share = Some(wins.into_iter().map(share).collect());
        self.lose_share = Some(losses.into_iter().map(share).collect());
        self.draw_share = Some(share(draws));
    }
}

/// Rounds to 13 significant digits. The rest are only the noise of floating-point arithmetic, and
/// would keep a certain win from being 1.
pub fn round_off_noise(value: f64) -> f64 {
    match format!("{value:.12e}").parse::<f64>() {
        // Adding zero turns a negative zero into a plain one.
        Ok(rounded) => rounded + 0.0,
        Err(_) => value,
    }
}

/// Converts a value to JSON, where a whole number is written without a decimal point.
pub fn json_number(value: f64) -> serde_json::Value {
    if value.fract() == 0.0 && value.abs() < i64::MAX as f64 {
        (value as i64).into()
    } else {
        value.into()
    }
}

fn serialize_bound<S: Serializer>(bound: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    bound.map(json_number).serialize(serializer)
}

fn serialize_distribution<S: Serializer>(
    distribution: &Option<Vec<(f64, f64)>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let Some(distribution) = distribution else {
        return serializer.serialize_none();
    };
    let pairs: Vec<_> = distribution
        .iter()
        .map(|&(value, chance)| (json_number(value), chance))
        .collect();
    serializer.serialize_some(&pairs)
}
