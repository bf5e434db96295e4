//! Who plays with whom.

use std::ops::Range;

use crate::definition::Teams;

/// The most seats at one table. A set of seats then fits the bits of a `u32`.
pub const MAX_PLAYERS: usize = 32;

/// How the seats of a table form sides. A side is a team or, in a game without teams, a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    /// The number of seats.
    pub players: usize,
    /// The seats of each side. The members of a team have consecutive seats.
    pub sides: Vec<Range<usize>>,
    /// Whether the game is played in teams, even if each of them has only one member.
    pub has_teams: bool,
}

impl Seating {
    /// Divides the seats into sides. Where they do not divide evenly, the later teams are smaller.
    pub fn new(players: usize, teams: Option<Teams>) -> Self {
        let starts = first_seats(players, teams);
        let ends = starts.iter().skip(1).copied().chain([players]);
        let sides = starts.iter().zip(ends).map(|(start, end)| *start..end);
        Self {
            players,
            sides: sides.collect(),
            has_teams: teams.is_some(),
        }
    }

    /// Returns the side that a seat belongs to, or side 0 if there is no such seat.
    pub fn side_of(&self, seat: usize) -> usize {
        self.sides
            .iter()
            .position(|side| side.contains(&seat))
            .unwrap_or(0)
    }
}

/// Returns the first seat of each side.
fn first_seats(players: usize, teams: Option<Teams>) -> Vec<usize> {
    match teams {
        None => (0..players).collect(),
        Some(Teams::Size(size)) => (0..players).step_by(size).collect(),
        Some(Teams::Count(count)) => (0..count)
            .map(|team| team * (players / count) + team.min(players % count))
            .collect(),
    }
}
