//! Where somebody is during a round, and with whom they have shared a table.

use serde::{Serialize, Serializer};

use crate::night::evening::Round;
use crate::night::seating::plan::TableGroup;

/// Where a person is in one round. It serialises as the table's number, `"bye"` or `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    /// At the table with this index.
    Table(usize),
    /// There, but without a seat.
    Bye,
    /// Not there.
    Away,
}

impl Spot {
    /// Returns where each of so many people is in a round.
    pub fn of_all(round: &Round, people: usize) -> Vec<Self> {
        let mut spots = vec![Self::Away; people];
        for (index, table) in round.tables.iter().enumerate() {
            for &person in table {
                spots[person] = Self::Table(index);
            }
        }
        for &person in &round.byes {
            spots[person] = Self::Bye;
        }
        spots
    }
}

impl Serialize for Spot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Table(index) => (index + 1).serialize(serializer),
            Self::Bye => serializer.serialize_str("bye"),
            Self::Away => serializer.serialize_none(),
        }
    }
}

/// Stands for the table of somebody who has none. Unlike an `Option`, it is compared in bulk.
const NO_TABLE: u16 = u16::MAX;

/// Tells quickly how often two people share a table in an evening.
pub struct Meetings {
    /// For each person, the index of their table in each round.
    tables: Vec<Vec<u16>>,
}

impl Meetings {
    /// Notes the tables of these rounds, at which so many people sit.
    pub fn new(rounds: &[Round], people: usize) -> Self {
        let mut meetings = Self {
            tables: vec![vec![NO_TABLE; rounds.len()]; people],
        };
        for (index, round) in rounds.iter().enumerate() {
            meetings.set_round(index, &round.tables);
        }
        meetings
    }

    /// Replaces what is known of one round. With no tables, the round no longer counts.
    pub fn set_round(&mut self, round: usize, tables: &[TableGroup]) {
        for own in &mut self.tables {
            own[round] = NO_TABLE;
        }
        for (index, table) in tables.iter().enumerate() {
            for &person in table {
                self.tables[person][round] = index as u16;
            }
        }
    }

    /// Returns in how many rounds two people share a table.
    pub fn count(&self, person: usize, other: usize) -> usize {
        let rounds = self.tables[person].iter().zip(&self.tables[other]);
        let shared = rounds.map(|(&a, &b)| u16::from((a == b) & (a != NO_TABLE)));
        usize::from(shared.sum::<u16>())
    }
}
