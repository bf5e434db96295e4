//! The round that results are entered for: who sits where in it, and with whom.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::definition::{RankedBy, search_key};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::night::evening::{Evening, Round};
use crate::night::names::NameIndex;

/// Those who have one result: a person, or partners.
#[derive(Clone, Debug)]
pub struct Side {
    /// The index of their table.
    pub table: usize,
    /// Their seats at it.
    pub seats: Range<usize>,
    /// How many sides the table has, and so how many places.
    pub places: usize,
}

/// A round that takes results, with the means to find people in it.
pub struct TargetRound<'a> {
    /// The evening.
    pub evening: &'a Evening,
    /// The round.
    pub round: &'a Round,
    /// The round's number, from 1.
    pub number: usize,
    /// All the people of the evening.
    pub names: NameIndex,
    /// The side of each person who has a seat.
    sides: BTreeMap<usize, Side>,
}

impl<'a> TargetRound<'a> {
    /// Looks up the round with this index, and refuses one whose game has no result.
    pub fn new(evening: &'a Evening, index: usize) -> Result<Self> {
        let round = &evening.rounds[index];
        let number = index + 1;
        if round.item.ranked_by == RankedBy::Nothing {
            let game = round.item.game.name();
            let message = format!("round {number} takes no result, since {game} has no winner");
            let hint = "to count it all the same, change the round's `ranked_by` in the file";
            return Err(Diagnostic::error(Code::BadResult, message).hint(hint));
        }

        let mut sides = BTreeMap::new();
        for (table, people) in round.tables.iter().enumerate() {
            let seating = round.item.game.seating(people.len())?;
            for (seat, &person) in people.iter().enumerate() {
                let side = Side {
                    table,
                    seats: seating.sides[seating.side_of(seat)].clone(),
                    places: seating.sides.len(),
                };
                sides.insert(person, side);
            }
        }

        Ok(Self {
            evening,
            round,
            number,
            names: NameIndex::new(evening),
            sides,
        })
    }

    /// Returns a person's side, or an error that says why they have no seat.
    pub fn side_of(&self, person: usize) -> Result<&Side> {
        self.sides.get(&person).ok_or_else(|| self.no_seat(person))
    }

    /// Returns the people of a side.
    pub fn members(&self, side: &Side) -> &'a [usize] {
        &self.round.tables[side.table][side.seats.clone()]
    }

    /// Returns all whom a name fits best. Partners may be named together, as `Anna & Beat`.
    pub fn people_called(&self, name: &str) -> Vec<usize> {
        let people = self.names.matches(name);
        if !people.is_empty() {
            return people;
        }

        // Our own CSV files put an apostrophe before a name that a spreadsheet would work out.
        if let Some(guarded) = name.strip_prefix('\'') {
            return self.names.matches(guarded);
        }
        self.first_of_partners(name).into_iter().collect()
    }

    /// Returns the one person whom a name fits.
    pub fn person_called(&self, name: &str) -> Option<usize> {
        match self.people_called(name)[..] {
            [person] => Some(person),
            _ => None,
        }
    }

    /// Returns whether two people have one result, as partners do.
    pub fn share_result(&self, person: usize, other: usize) -> bool {
        let side = self.sides.get(&person);
        person == other || side.is_some_and(|side| self.members(side).contains(&other))
    }

    /// Returns the number of another round whose game a text names, unless this round has it too.
    pub fn other_round_of_game(&self, text: &str) -> Option<usize> {
        let key = search_key(text);
        let has_game = |round: &Round| {
            let game = &round.item.game;
            let mut names = game.names().into_iter().chain([game.id.clone()]);
            names.any(|name| search_key(&name) == key)
        };
        if key.is_empty() || has_game(self.round) {
            return None;
        }
        Some(self.evening.rounds.iter().position(has_game)? + 1)
    }

    /// Returns the first of some partners who are named together, if that is what they are.
    fn first_of_partners(&self, names: &str) -> Option<usize> {
        let mut people = Vec::new();
        for name in names.split(['&', '+', '/']) {
            let [person] = self.names.matches(name)[..] else {
                return None;
            };
            people.push(person);
        }

        let first = *people.first()?;
        if !people.iter().all(|&other| self.share_result(first, other)) {
            return None;
        }
        Some(first)
    }

    fn no_seat(&self, person: usize) -> Diagnostic {
        let name = self.evening.label(person);
        let number = self.number;
        if self.round.byes.contains(&person) {
            let message = format!("`{name}` has a bye in round {number}, and so no result");
            return Diagnostic::error(Code::BadResult, message)
                .hint("a bye gets its points without one");
        }
        let message = format!("`{name}` has no seat in round {number}");
        Diagnostic::error(Code::BadResult, message)
            .hint("check `--round`; `reseat --join` gives somebody a seat")
    }
}
