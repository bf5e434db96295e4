//! One person's line in a ranking: what each round gave them, and what that adds up to.

use std::collections::BTreeSet;

use serde::Serialize;

use super::places::Placing;
use super::points::Points;

/// How one person stands after the results that have been recorded.
#[derive(Clone, Debug)]
pub struct Standing {
    /// The person's index in the evening's `people`, or among the people of a season.
    pub person: usize,
    /// Their name, or the number of somebody without one.
    pub name: String,
    /// Their rank, from 1. Those whom nothing separates share the best of their ranks.
    pub rank: usize,
    /// What each round of each evening gave them.
    pub outcomes: Vec<Vec<RoundOutcome>>,
    /// The sum of their place points.
    pub points: Points,
    /// How often they were first at their table, alone or not.
    pub wins: usize,
    /// How often they were second at their table, alone or not.
    pub seconds: usize,
    /// The mean share of simulated games that their totals would have beaten, from 0 to 1.
    ///
    /// It is known only where a tie got that far, and all who were tied have such a figure.
    pub share_beaten: Option<f64>,
    /// What separates them from the ranks just before and after, where those have the same points.
    pub tie_breaks: BTreeSet<TieBreak>,
}

/// What one round gave one person.
#[derive(Clone, Copy, Debug)]
pub enum RoundOutcome {
    /// They played, and their table has its result.
    Placed {
        /// Their place and its points.
        placing: Placing,
        /// Their total, unless only places were recorded.
        total: Option<f64>,
    },
    /// They sat the round out, and get these points for it.
    Bye(Points),
    /// Their table has no result yet, or they sit out a round that has not begun.
    Open,
    /// They were not there.
    Missed,
    /// The round's game has no result.
    Unranked,
}

/// What separates people with the same points, in the order in which it is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    /// More wins rank first.
    Wins,
    /// More second places rank first.
    Seconds,
    /// Totals that would have beaten more simulated games rank first.
    ShareBeaten,
}

impl Standing {
    /// Adds a person's outcomes up. The line has no rank yet.
    pub(super) fn new(person: usize, name: String, outcomes: Vec<Vec<RoundOutcome>>) -> Self {
        let all = || outcomes.iter().flatten();
        let times_in = |place| all().filter(|it| it.place() == Some(place)).count();
        Self {
            person,
            name,
            rank: 0,
            points: all().filter_map(RoundOutcome::points).sum(),
            wins: times_in(1),
            seconds: times_in(2),
            share_beaten: None,
            tie_breaks: BTreeSet::new(),
            outcomes,
        }
    }

    /// Returns whether two people have the same points, wins and second places.
    pub fn is_tied_on_places(&self, other: &Self) -> bool {
        self.points == other.points && self.wins == other.wins && self.seconds == other.seconds
    }

    /// Returns the points of the evening with this index, or `None` if no round of it gave any.
    pub fn points_of_evening(&self, evening: usize) -> Option<Points> {
        let outcomes = self.outcomes[evening].iter();
        let points = outcomes.filter_map(RoundOutcome::points);
        points.reduce(|sum, more| sum + more)
    }
}

impl RoundOutcome {
    /// Returns the points of a place or of a bye.
    pub fn points(&self) -> Option<Points> {
        match self {
            Self::Placed { placing, .. } => Some(placing.points),
            Self::Bye(points) => Some(*points),
            Self::Open | Self::Missed | Self::Unranked => None,
        }
    }

    /// Returns the place at the table, if the person has one.
    pub fn place(&self) -> Option<usize> {
        match self {
            Self::Placed { placing, .. } => Some(placing.place),
            _ => None,
        }
    }
}
