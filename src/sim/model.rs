//! What the solver and the reports need to know of a table.

use serde::Serialize;

use super::policy::BestSeats;
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::rules::{CompiledRules, Machine, Program, RuleFeatures};

/// A game at one table, as the problem to be solved: a table without its solution.
#[derive(Clone, Copy)]
pub struct Model<'t> {
    /// The game, with its variant and house rules.
    pub game: &'t Game,
    /// The rules, compiled for this number of players.
    pub rules: &'t CompiledRules,
    /// The policy of each seat.
    pub policies: &'t [Policy],
    /// The rules, linked for these policies and without events.
    pub program: &'t Program,
}

/// What the scores in a report count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ScoreKind {
    /// They are the points that the rules award.
    Points,
    /// They are the counters that a side holds at the end.
    Purse,
    /// The game keeps no score, so all are 0.
    Nothing,
}

impl ScoreKind {
    /// Returns what counts as the score under rules with these features.
    pub(crate) fn of(features: &RuleFeatures) -> Self {
        if features.has_scores {
            Self::Points
        } else if features.has_counters {
            Self::Purse
        } else {
            Self::Nothing
        }
    }

    /// Returns into how many parts a game divides one of these, so that every score is whole.
    pub(crate) fn denominator(self, game: &Game) -> i64 {
        match self {
            Self::Points => game.denominator(),
            Self::Purse | Self::Nothing => 1,
        }
    }
}

impl Model<'_> {
    /// Returns the number of sides: of teams or, in a game without teams, of seats.
    pub fn sides(&self) -> usize {
        self.rules.seating.sides.len()
    }

    /// Returns the seats that play best.
    pub fn best_seats(&self) -> BestSeats {
        BestSeats::new(self.policies)
    }

    /// Returns whether any seat plays for the best chance to win.
    pub fn has_best_win(&self) -> bool {
        self.policies.contains(&Policy::BestWin)
    }

    /// Returns what counts as this game's score.
    pub fn score_kind(&self) -> ScoreKind {
        ScoreKind::of(&self.rules.features)
    }

    /// Returns a side's score as reports give it, multiplied by [`Self::denominator`].
    #[inline]
    pub fn score(&self, machine: &Machine<'_>, side: usize) -> i64 {
        match self.score_kind() {
            ScoreKind::Points => machine.scores()[side],
            ScoreKind::Purse => {
                let seats = self.rules.seating.sides[side].clone();
                machine.purses()[seats].iter().sum()
            }
            ScoreKind::Nothing => 0,
        }
    }

    /// Returns into how many parts a point is divided, so that every score is a whole number.
    pub fn denominator(&self) -> i64 {
        self.score_kind().denominator(self.game)
    }
}
