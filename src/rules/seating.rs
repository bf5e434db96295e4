//! Who plays with whom.

use std::ops::Range;

use crate::definition::Teams;

pub const MAX_PLAYERS: usize = 32;

/// A side is a team or, in a game without teams, a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub players: usize,
    /// The seats of each side.
    pub sides: Vec<Range<usize>>,
    pub has_teams: bool,
}

impl Seating {
    pub fn new(players: usize, teams: Option<Teams>) -> Self {
        let starts: Vec<usize> = match teams {
            None => (0..players).collect(),
            Some(Teams::Size(size)) => (0..players).step_by(size).collect(),
            Some(Teams::Count(count)) => (0..count)
                .map(|team| team * (players / count) + team.min(players % count))
                .collect(),
        };
        let ends = starts.iter().skip(1).copied().chain([players]);
        let sides = starts
            .iter()
            .zip(ends)
            .map(|(start, end)| *start..end)
            .collect();
        Self {
            players,
            sides,
            has_teams: teams.is_some(),
        }
    }

    pub fn side_of(&self, seat: usize) -> usize {
        self.sides
            .iter()
            .position(|side| side.contains(&seat))
            .unwrap_or(0)
    }
}
