//! The figures that `sim` estimates and `odds` works out. A figure that is out of reach is `None`.

use serde::Serialize;

use super::table::{self, Table};

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub game: String,
    pub variant: Option<String>,
    pub players: usize,
    /// As `--policy` takes it.
    pub policy: String,
    /// By side.
    pub score: Vec<Measure>,
    pub score_is: ScoreKind,
    /// By side. Sides that tie split the win.
    pub win_share: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_share_exact: Option<Vec<String>>,
    /// By side, the chance to be named a loser.
    pub lose_share: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lose_share_exact: Option<Vec<String>>,
    pub draw_share: Option<f64>,
    pub throws: Measure,
    pub turns: Measure,
    /// The share of games that were given up, that never end, or that lie beyond a cut.
    pub unfinished: f64,
    /// Whether the figures rest on the assumed rates of `attempt`.
    pub assumed_rates: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runs: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub states: Option<usize>,
    /// How far an exact figure can be off because a cycle was not followed for ever.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<f64>,
    /// The part of `unfinished` that lies beyond the cut of a chain without end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cut: Option<f64>,
}

/// What a report's scores count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ScoreKind {
    Points,
    /// Counters held at the end.
    Purse,
    /// The game keeps no score, so all are 0.
    Nothing,
}

/// A number that differs from game to game.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Measure {
    pub mean: Option<f64>,
    /// As a fraction in its lowest terms, or a whole number.
    pub mean_exact: Option<String>,
    /// The standard error of an estimated mean.
    pub stderr: Option<f64>,
    #[serde(serialize_with = "plain")]
    pub min: Option<f64>,
    #[serde(serialize_with = "plain")]
    pub max: Option<f64>,
    /// Values in ascending order, each with its probability.
    #[serde(serialize_with = "pairs")]
    pub distribution: Option<Vec<(f64, f64)>>,
}

/// A whole score is written without a point.
fn number(value: f64) -> serde_json::Value {
    if value.fract() == 0.0 && value.abs() < i64::MAX as f64 {
        (value as i64).into()
    } else {
        value.into()
    }
}

fn plain<S: serde::Serializer>(value: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    value.map(number).serialize(serializer)
}

fn pairs<S: serde::Serializer>(
    pairs: &Option<Vec<(f64, f64)>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let written = |pairs: &Vec<(f64, f64)>| {
        pairs
            .iter()
            .map(|(value, share)| (number(*value), *share))
            .collect()
    };
    pairs
        .as_ref()
        .map::<Vec<_>, _>(written)
        .serialize(serializer)
}

impl Report {
    /// With no figure in it yet.
    pub(super) fn new(table: &Table) -> Self {
        Self {
            game: table.game.id.clone(),
            variant: table.game.variant.clone(),
            players: table.policies.len(),
            policy: table::names(&table.policies),
            score: vec![Measure::default(); table.sides()],
            score_is: table.score_kind(),
            win_share: None,
            win_share_exact: None,
            lose_share: None,
            lose_share_exact: None,
            draw_share: None,
            throws: Measure::default(),
            turns: Measure::default(),
            unfinished: 0.0,
            assumed_rates: table.rules.facts.has_attempts,
            runs: None,
            seed: None,
            states: None,
            error: None,
            cut: None,
        }
    }

    /// Takes the winners and losers of each kind of ending, with its weight out of `total`.
    pub(super) fn share_out(
        &mut self,
        endings: impl IntoIterator<Item = ((u32, u32), f64)>,
        total: f64,
    ) {
        let (mut wins, mut losses, mut draws) = (
            vec![0.0; self.score.len()],
            vec![0.0; self.score.len()],
            0.0,
        );
        for ((winners, losers), weight) in endings {
            sides_of(winners)
                .for_each(|side| wins[side] += weight / f64::from(winners.count_ones()));
            sides_of(losers).for_each(|side| losses[side] += weight);
            draws += if winners | losers == 0 { weight } else { 0.0 };
        }
        let shares = |weights: Vec<f64>| {
            Some(
                weights
                    .into_iter()
                    .map(|weight| tidy(weight / total))
                    .collect(),
            )
        };
        (self.win_share, self.lose_share, self.draw_share) =
            (shares(wins), shares(losses), Some(tidy(draws / total)));
    }
}

/// The sides whose bits are set.
pub(super) fn sides_of(mask: u32) -> impl Iterator<Item = usize> {
    (0..u32::BITS - mask.leading_zeros())
        .filter(move |side| mask >> side & 1 == 1)
        .map(|side| side as usize)
}

/// Drops the last digits, which are only the noise of rounding, so that a certain win is 1.
pub(super) fn tidy(value: f64) -> f64 {
    format!("{value:.12e}")
        .parse()
        .map_or(value, |tidy: f64| tidy + 0.0)
}
