//! The people who are on an evening's paper, and where they sit.

use std::collections::BTreeSet;

use super::choice::{ResultsKept, RoundChoice};
use crate::night::{Evening, Round};
use crate::text::{Alphabet, Lang};

/// Those who have a seat or a bye in any of the printed rounds.
///
/// Templates know only them, and refer to each by a position among them.
pub struct Guests {
    /// Their indexes into the evening's people, in rising order.
    people: Vec<usize>,
    /// What the paper calls each. Somebody without a name gets a line to write on.
    pub names: Vec<Option<String>>,
    /// Whether all of them sit at one table throughout, so that they need no seating plan.
    pub stay_together: bool,
}

impl Guests {
    /// Finds the guests of the chosen rounds.
    pub fn new(evening: &Evening, results: ResultsKept, choice: RoundChoice) -> Self {
        let rounds = &evening.rounds[choice.indexes(evening)];
        let people: BTreeSet<usize> = rounds.iter().flat_map(present).collect();
        let seats_all = |round: &Round| round.tables.iter().all(|it| it.len() == people.len());
        let stay_together = choice == RoundChoice::All && rounds.iter().all(seats_all);

        // A seating plan and a saved evening must tell people apart, if only by their numbers.
        let may_be_nameless = stay_together && results == ResultsKept::OnPaper;
        let mut names = Vec::new();
        for &person in &people {
            if may_be_nameless {
                names.push(evening.name(person));
            } else {
                names.push(Some(evening.label(person)));
            }
        }
        Self {
            people: people.into_iter().collect(),
            names,
            stay_together,
        }
    }

    /// Returns the positions among the guests of some of the evening's people.
    pub fn positions(&self, people: &[usize]) -> Vec<usize> {
        let position = |person: &usize| self.people.partition_point(|guest| guest < person);
        people.iter().map(position).collect()
    }

    /// Returns what the paper calls some of the evening's people.
    pub fn names_of(&self, people: &[usize]) -> Vec<Option<String>> {
        let positions = self.positions(people).into_iter();
        positions.map(|guest| self.names[guest].clone()).collect()
    }

    /// Returns the guests' positions in the alphabetical order of their names.
    pub fn alphabetical(&self, lang: &Lang) -> Vec<usize> {
        let alphabet = Alphabet::of(lang);
        let mut order: Vec<usize> = (0..self.names.len()).collect();
        order.sort_by_cached_key(|&guest| {
            let name = self.names[guest].as_deref();
            name.map(|name| alphabet.sort_key(name))
        });
        order
    }

    /// Returns the number of each guest's table in each round in which they have one, or nothing
    /// if the guests stay together.
    pub fn table_numbers(&self, rounds: &[Round]) -> Vec<Vec<Option<usize>>> {
        if self.stay_together {
            return Vec::new();
        }
        let mut numbers = vec![vec![None; rounds.len()]; self.people.len()];
        for (index, round) in rounds.iter().enumerate() {
            for (number, table) in (1..).zip(&round.tables) {
                for guest in self.positions(table) {
                    numbers[guest][index] = Some(number);
                }
            }
        }
        numbers
    }
}

/// Returns those who have a seat or a bye in a round.
fn present(round: &Round) -> impl Iterator<Item = usize> {
    round.tables.iter().flatten().chain(&round.byes).copied()
}
