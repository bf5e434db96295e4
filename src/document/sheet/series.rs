//! An exact number of games on one sheet, in place of as many as fit.

use serde::Serialize;

use super::PrintedSheet;
use super::body::Body;
use crate::definition::RankedBy;

/// The games of a sheet that has no spare ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Series {
    /// How many games there are.
    plays: usize,
    /// Whether a last line takes the sum of their totals.
    has_sum: bool,
}

impl PrintedSheet {
    /// Returns the same sheet with exactly `plays` games, and a line for their sum if their totals
    /// add up. Paper without numbered games stays as it is.
    pub fn with_plays(self, plays: usize, ranked_by: RankedBy) -> Self {
        if !self.numbers_its_games() {
            return self;
        }
        let adds_up = match ranked_by {
            RankedBy::Highest | RankedBy::Lowest => true,
            // A pad has no rules that could tell, so its box for a total decides.
            RankedBy::Places => self.is_pad,
            RankedBy::Wins | RankedBy::Losses | RankedBy::Nothing => false,
        };
        let has_sum = plays > 1 && adds_up && self.has_total_for_each_game();
        Self {
            plays,
            series: Some(Series { plays, has_sum }),
            ..self
        }
    }

    /// Returns whether each game has a numbered place of its own, which it lacks on a mat.
    pub fn numbers_its_games(&self) -> bool {
        match &self.body {
            Some(Body::Table { .. } | Body::Tally { .. }) => true,
            Some(Body::Slips(slips)) => !slips.is_mat,
            Some(Body::Mat { .. } | Body::Cards { .. }) | None => false,
        }
    }

    /// Returns how many games it must have room for.
    pub fn plays(&self) -> usize {
        self.plays
    }

    fn has_total_for_each_game(&self) -> bool {
        match &self.body {
            Some(Body::Table {
                total,
                row_per_game,
                ..
            }) => *total || *row_per_game,
            Some(Body::Tally { limit, .. }) => limit.is_none(),
            Some(Body::Slips(slips)) => slips.total || slips.rows.len() == 1,
            Some(Body::Mat { .. } | Body::Cards { .. }) | None => false,
        }
    }
}
