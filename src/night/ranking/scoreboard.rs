//! A ranking as a table, with a column for each round of an evening or each evening of a season.

use super::order::Ranking;
use super::points::Points;
use super::standing::{RoundOutcome, Standing};
use crate::definition::RankedBy;
use crate::night::evening::Evening;
use crate::night::occasion::Occasion;

/// A ranking with all that is needed to show it.
pub struct Scoreboard {
    /// The title and the date of the evening. Those of a season are its own title and its last day.
    pub occasion: Occasion,
    /// The evenings that were ranked. There is at least one.
    pub evenings: Vec<Evening>,
    /// The people, best first.
    pub ranking: Ranking,
}

/// What a column of points is about.
#[derive(Clone, Copy)]
pub enum PointsColumn {
    /// The round with this index, in the only evening.
    Round(usize),
    /// The evening with this index, in a season.
    Evening(usize),
}

/// What one person has in one column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PointsCell {
    /// The points for a first place.
    Win(Points),
    /// The points for any other place, or for a whole evening.
    Plain(Points),
    /// The points for sitting out.
    Bye(Points),
    /// The result is still to come.
    Open,
    /// The person was not there.
    Missed,
}

impl Scoreboard {
    /// Returns whether several evenings are ranked together.
    pub fn is_season(&self) -> bool {
        self.evenings.len() > 1
    }

    /// Returns the columns of points. A round whose game has no result has none.
    pub fn columns(&self) -> Vec<PointsColumn> {
        if self.is_season() {
            return (0..self.evenings.len())
                .map(PointsColumn::Evening)
                .collect();
        }
        let rounds = self.evenings[0].rounds.iter().enumerate();
        rounds
            .filter(|(_, round)| round.item.ranked_by != RankedBy::Nothing)
            .map(|(index, _)| PointsColumn::Round(index))
            .collect()
    }

    /// Returns what a person has in each of the columns.
    pub fn cells(&self, line: &Standing) -> Vec<PointsCell> {
        let cells = self.columns().into_iter().map(|column| match column {
            PointsColumn::Round(round) => PointsCell::of_round(line.outcomes[0][round]),
            PointsColumn::Evening(evening) => PointsCell::of_evening(line, evening),
        });
        cells.collect()
    }

    /// Returns the cells of all people, line by line.
    pub fn all_cells(&self) -> impl Iterator<Item = PointsCell> {
        self.ranking.lines.iter().flat_map(|line| self.cells(line))
    }
}

impl PointsColumn {
    /// Returns the number of the round or the evening, from 1.
    pub fn number(self) -> usize {
        let (Self::Round(index) | Self::Evening(index)) = self;
        index + 1
    }
}

impl PointsCell {
    fn of_round(outcome: RoundOutcome) -> Self {
        match outcome {
            RoundOutcome::Placed { placing, .. } if placing.place == 1 => Self::Win(placing.points),
            RoundOutcome::Placed { placing, .. } => Self::Plain(placing.points),
            RoundOutcome::Bye(points) => Self::Bye(points),
            RoundOutcome::Open => Self::Open,
            RoundOutcome::Missed | RoundOutcome::Unranked => Self::Missed,
        }
    }

    fn of_evening(line: &Standing, evening: usize) -> Self {
        let mut outcomes = line.outcomes[evening].iter();
        match line.points_of_evening(evening) {
            Some(points) => Self::Plain(points),
            None if outcomes.any(|outcome| matches!(outcome, RoundOutcome::Open)) => Self::Open,
            None => Self::Missed,
        }
    }

    /// Returns the points in the cell, if it has any.
    pub fn points(self) -> Option<Points> {
        match self {
            Self::Win(points) | Self::Plain(points) | Self::Bye(points) => Some(points),
            Self::Open | Self::Missed => None,
        }
    }
}
