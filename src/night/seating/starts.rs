//! Turns the tables so that everybody starts about equally often. The first seat starts.
//!
//! Each table gives one start to one of its people, which makes this a semi-matching. Starts are
//! first handed out greedily. Then somebody with too many passes one on, along a chain of tables, to
//! somebody with at least two fewer. When no such chain is left, no choice of starters is more even.

use std::collections::{BTreeMap, VecDeque};

use super::plan::TableGroup;
use super::teams;
use crate::night::evening::Round;
use crate::rules::Seating;

/// One table in one round, by their indices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableInRound {
    /// The round's index in the evening.
    pub round: usize,
    /// The table's index in the round.
    pub table: usize,
}

/// Chooses who starts at each table that is `open`, and turns it so that they have the first seat.
///
/// The starts at all other tables count too. Everybody keeps their neighbours and partners.
pub fn share(
    rounds: &mut [Round],
    people: usize,
    is_open: impl Fn(TableInRound, &TableGroup) -> bool,
) {
    let mut starts = Starts::new(people);
    let mut open_tables = Vec::new();
    for (round, Round { tables, .. }) in rounds.iter().enumerate() {
        for (table, seats) in tables.iter().enumerate() {
            let place = TableInRound { round, table };
            if is_open(place, seats) {
                open_tables.push(place);
            } else {
                starts.counts[seats[0]] += 1;
            }
        }
    }

    for place in &open_tables {
        let round = &rounds[place.round];
        let table = &round.tables[place.table];
        let seating = teams::seating(&round.item.game, table.len());
        starts.add_table(&table[..seats_that_can_start(&seating)]);
    }
    starts.even_out();

    for (place, starter) in open_tables.into_iter().zip(starts.starters) {
        let round = &mut rounds[place.round];
        let table = &mut round.tables[place.table];
        let seating = teams::seating(&round.item.game, table.len());
        turn_to(table, starter, &seating);
    }
}

/// Returns how many of the first seats can start.
///
/// The rules give a short-handed side the last seats, so it never starts.
fn seats_that_can_start(seating: &Seating) -> usize {
    let sides = seating.sides.iter().map(|side| side.len());
    sides.filter(|&size| size == seating.sides[0].len()).sum()
}

/// Turns the sides of a table, and then each side in itself, until `starter` has the first seat.
fn turn_to(table: &mut [usize], starter: usize, seating: &Seating) {
    let seat = table.iter().position(|&person| person == starter);
    let seat = seat.expect("a starter is chosen from the table");
    let side_size = seating.sides[0].len();
    let seat_in_side = seat % side_size;

    let full_sides = &mut table[..seats_that_can_start(seating)];
    full_sides.rotate_left(seat - seat_in_side);
    for side in full_sides.chunks_mut(side_size) {
        side.rotate_left(seat_in_side);
    }
}

/// Who starts at the open tables, which are known by the order in which they were added.
struct Starts {
    /// How often each person starts, at any table.
    counts: Vec<usize>,
    /// For each table, those who can start there.
    candidates: Vec<Vec<usize>>,
    /// For each table, who starts there.
    starters: Vec<usize>,
    /// For each person, the tables at which they start.
    started_tables: Vec<Vec<usize>>,
    /// Whether a search has shown that no chain through this person leads anywhere.
    is_dead_end: Vec<bool>,
}

impl Starts {
    fn new(people: usize) -> Self {
        Self {
            counts: vec![0; people],
            candidates: Vec::new(),
            starters: Vec::new(),
            started_tables: vec![Vec::new(); people],
            is_dead_end: vec![false; people],
        }
    }

    /// Gives a table's start to the first of its candidates who have started least.
    fn add_table(&mut self, candidates: &[usize]) {
        let least = candidates.iter().min_by_key(|&&person| self.counts[person]);
        let starter = *least.expect("no table is empty");
        self.counts[starter] += 1;
        self.started_tables[starter].push(self.starters.len());
        self.starters.push(starter);
        self.candidates.push(candidates.to_vec());
    }

    /// Passes starts on, beginning with those who have the most.
    fn even_out(&mut self) {
        let most = self.counts.iter().copied().max().unwrap_or(0);
        for count in (2..=most).rev() {
            for person in 0..self.counts.len() {
                if self.counts[person] == count && !self.is_dead_end[person] {
                    self.pass_on(person);
                }
            }
        }
    }

    /// Searches, breadth first, for somebody with at least two starts fewer, and passes one on.
    fn pass_on(&mut self, giver: usize) {
        // This holds each person who was reached, with the table whose start they would get.
        let mut reached = BTreeMap::new();
        let mut queue = VecDeque::from([giver]);
        while let Some(person) = queue.pop_front() {
            if self.counts[person] + 2 <= self.counts[giver] {
                return self.shift_along(&reached, person);
            }
            for &table in &self.started_tables[person] {
                for &other in &self.candidates[table] {
                    if other != giver && !self.is_dead_end[other] && !reached.contains_key(&other) {
                        reached.insert(other, table);
                        queue.push_back(other);
                    }
                }
            }
        }

        for person in reached.into_keys().chain([giver]) {
            self.is_dead_end[person] = true;
        }
    }

    /// Gives each person on the chain that ends with `taker` the start by which they were reached.
    fn shift_along(&mut self, reached: &BTreeMap<usize, usize>, mut taker: usize) {
        while let Some(&table) = reached.get(&taker) {
            let giver = std::mem::replace(&mut self.starters[table], taker);
            self.started_tables[giver].retain(|&started| started != table);
            self.started_tables[taker].push(table);
            self.counts[giver] -= 1;
            self.counts[taker] += 1;
            taker = giver;
        }
    }
}
