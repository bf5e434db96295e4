//! Judges the total that somebody has made in a round: how good it is, and whether it can be right.

mod doubt;
mod possible;
mod seen_range;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use super::facts::simulated_totals;
use crate::catalogue::Game;
use crate::definition::{Policy, RankedBy};
use crate::diagnostic::Result;
use crate::sim::{PossibleTotals, ScoreKind};
pub use doubt::Doubt;
use doubt::Exclusion;
use seen_range::SeenRange;

/// A typed total may be off by this much, so that 3.33 passes for 3⅓.
const TYPING_TOLERANCE: f64 = 0.005;

/// The totals of one game, at one size of table and summed over a number of plays.
///
/// It plays and solves only when a question needs that, and then only once. Inside, totals are
/// whole numbers of the parts into which the game divides a point.
pub struct Totals {
    game: Game,
    players: usize,
    plays: usize,
    /// What the totals count. It is `Nothing` for a game without rules, too.
    kind: ScoreKind,
    /// The totals of sensible play, in ascending order.
    sensible: OnceLock<Vec<i64>>,
    /// The totals of random play, in ascending order.
    random: OnceLock<Vec<i64>>,
    /// What is proved of the totals at this table.
    possible: OnceLock<PossibleTotals>,
    /// What is proved for one side that plays alone, as far as play at this table bears it out.
    possible_alone: OnceLock<PossibleTotals>,
}

impl Totals {
    /// Prepares to judge totals. It is an error if the rules do not compile for this table.
    pub(super) fn new(game: &Game, players: usize, plays: usize) -> Result<Self> {
        let kind = match game.definition.rules {
            Some(_) => ScoreKind::of(&game.rules(players)?.features),
            None => ScoreKind::Nothing,
        };
        Ok(Self {
            game: game.clone(),
            players,
            plays,
            kind,
            sensible: OnceLock::new(),
            random: OnceLock::new(),
            possible: OnceLock::new(),
            possible_alone: OnceLock::new(),
        })
    }

    /// Returns the share of sensibly played games that a total would have beaten, from 0 to 1.
    /// Equal ones count half.
    ///
    /// It is `None` unless points or counters decide the places, and the rules give such totals.
    pub fn share_beaten(&self, total: f64, ranked_by: RankedBy) -> Option<f64> {
        if !matches!(ranked_by, RankedBy::Highest | RankedBy::Lowest) {
            return None;
        }
        let sample = self.sensible();
        if sample.is_empty() {
            return None;
        }

        let lower = sample.partition_point(|&it| self.in_points(it) < total - TYPING_TOLERANCE);
        let not_higher =
            sample.partition_point(|&it| self.in_points(it) < total + TYPING_TOLERANCE);
        let beaten = match ranked_by {
            RankedBy::Highest => lower,
            _ => sample.len() - not_higher,
        };
        let equal = not_higher - lower;
        Some((beaten as f64 + equal as f64 / 2.0) / sample.len() as f64)
    }

    /// Returns what speaks against a total, if anything does.
    pub fn doubt(&self, total: f64, ranked_by: RankedBy) -> Option<Doubt> {
        match ranked_by {
            RankedBy::Wins | RankedBy::Losses => self.doubt_of_count(total),
            RankedBy::Highest | RankedBy::Lowest => self.doubt_of_score(total),
            RankedBy::Places | RankedBy::Nothing => None,
        }
    }

    /// Judges a count of games. Halves are allowed, since people count a draw so.
    fn doubt_of_count(&self, count: f64) -> Option<Doubt> {
        let plays = self.plays;
        let is_count = (0.0..=plays as f64).contains(&count) && (count * 2.0).fract() == 0.0;
        if is_count {
            return None;
        }
        Some(Doubt::NoCountOfGames { plays })
    }

    fn doubt_of_score(&self, total: f64) -> Option<Doubt> {
        if self.kind == ScoreKind::Nothing {
            return None;
        }
        let denominator = self.kind.denominator(&self.game);
        let nearest = (total * denominator as f64).round();
        if (nearest / denominator as f64 - total).abs() > TYPING_TOLERANCE {
            return Some(Doubt::Fraction { denominator });
        }

        let parts = nearest as i64;
        if let Some(exclusion) = self.exclusion(parts, self.possible()) {
            return Some(Doubt::Excluded(exclusion));
        }
        if self.sensible().binary_search(&parts).is_ok() {
            return None;
        }
        match self.exclusion(parts, self.possible_alone()) {
            Some(exclusion) => Some(Doubt::ExcludedAlone(exclusion)),
            None => self.far_from_play(parts),
        }
    }

    /// Returns where a total lies if it is proved not to be among the `possible` ones.
    fn exclusion(&self, total: i64, possible: &PossibleTotals) -> Option<Exclusion> {
        let is_too_low = possible.min.is_some_and(|min| total < min);
        let is_too_high = possible.max.is_some_and(|max| total > max);
        if is_too_low || is_too_high {
            return Some(Exclusion::OutOfRange {
                min: possible.min.map(|min| self.in_points(min)),
                max: possible.max.map(|max| self.in_points(max)),
            });
        }

        let all = possible.all.as_ref().filter(|all| !all.contains(&total))?;
        Some(Exclusion::InAGap {
            below: self.in_points(*all.range(..total).next_back()?),
            above: self.in_points(*all.range(total..).next()?),
        })
    }

    /// Doubts a total that is far from those of both sensible and random play.
    fn far_from_play(&self, total: i64) -> Option<Doubt> {
        let sensible = SeenRange::of(self.sensible())?;
        if !sensible.is_far_from(total) {
            return None;
        }

        let random = self.random.get_or_init(|| self.simulate(Policy::Random));
        let seen = SeenRange::of(random).map_or(sensible, |random| random.join(sensible));
        seen.is_far_from(total).then(|| Doubt::FarFromPlay {
            min: self.in_points(seen.min),
            max: self.in_points(seen.max),
        })
    }

    fn possible(&self) -> &PossibleTotals {
        self.possible
            .get_or_init(|| possible::at_table(&self.game, self.players, self.plays))
    }

    fn possible_alone(&self) -> &PossibleTotals {
        self.possible_alone
            .get_or_init(|| possible::alone(&self.game, self.plays, self.sensible()))
    }

    fn sensible(&self) -> &[i64] {
        self.sensible
            .get_or_init(|| self.simulate(Policy::Sensible))
    }

    /// Returns the totals of seeded games in ascending order, or none if the rules fail.
    ///
    /// Rules that go wrong in play tell nothing of a total, but must not keep it from counting.
    fn simulate(&self, policy: Policy) -> Vec<i64> {
        if self.kind == ScoreKind::Nothing {
            return Vec::new();
        }
        simulated_totals(&self.game, self.players, self.plays, policy).unwrap_or_default()
    }

    fn in_points(&self, parts: i64) -> f64 {
        parts as f64 / self.kind.denominator(&self.game) as f64
    }
}
