//! Tells what differs between a round as it was printed and as it is now.

use serde::Serialize;

use super::spot::Spot;
use crate::night::evening::{Evening, Round};

/// What has changed in one round.
#[derive(Debug, Serialize)]
pub struct RoundChanges {
    /// The round's number, from 1.
    pub round: usize,
    /// Everybody who is somewhere else than before, by where they are now.
    pub moves: Vec<Move>,
    /// The numbers of the tables that are new or have other people, and must be printed again.
    pub reprint: Vec<usize>,
    /// The numbers of the tables that are no longer needed.
    pub closed: Vec<usize>,
}

/// Somebody who leaves, joins, changes table, or gains or loses a bye.
#[derive(Debug, Serialize)]
pub struct Move {
    /// What the evening calls the person.
    pub name: String,
    /// Where they were.
    pub from: Spot,
    /// Where they are now.
    pub to: Spot,
}

impl RoundChanges {
    /// Compares the evening's round of this index with the `printed` one. `None` means no change.
    pub fn new(evening: &Evening, index: usize, printed: &Round) -> Option<Self> {
        let round = &evening.rounds[index];
        let before = Spot::of_all(printed, evening.people.len());
        let after = Spot::of_all(round, evening.people.len());

        let mut moves = Vec::new();
        for (person, (from, to)) in before.into_iter().zip(after).enumerate() {
            if from != to {
                let name = evening.label(person);
                moves.push(Move { name, from, to });
            }
        }
        if moves.is_empty() {
            return None;
        }
        moves.sort_by_key(|it| (it.to, it.from));

        let mut reprint: Vec<usize> = (1..=round.tables.len()).collect();
        reprint.retain(|number| printed.tables.get(number - 1) != round.tables.get(number - 1));
        Some(Self {
            round: index + 1,
            moves,
            reprint,
            closed: (round.tables.len() + 1..=printed.tables.len()).collect(),
        })
    }
}
