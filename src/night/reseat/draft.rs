//! A round while it is seated again: who is at which table, but not yet on which seat.

use std::cmp::Reverse;

use super::attendance::Attendance;
use super::layout::Layout;
use super::partners::Partners;
use super::spot::Spot;
use crate::night::evening::Round;
use crate::night::seating::plan::TableGroup;
use crate::night::seating::tables::TableSize;

/// What a round's byes must take into account of the other rounds.
pub struct OtherByes {
    /// How many byes each person has in earlier rounds.
    pub earlier: Vec<usize>,
    /// How many byes are planned for each person in later rounds.
    pub later: Vec<usize>,
}

/// The tables and byes of a round, beside those that were printed.
#[derive(Clone)]
pub struct Draft {
    /// The people at each table, in no particular order.
    pub tables: Vec<TableGroup>,
    /// Those who sit the round out.
    pub byes: Vec<usize>,
    /// Where each person is. It always agrees with `tables` and `byes`.
    pub spots: Vec<Spot>,
    /// Where each person was on the printed plan.
    pub homes: Vec<Spot>,
    /// How many of those on the printed plan are now somewhere else in the room.
    pub moves: usize,
    /// How many may sit at a table.
    pub size: TableSize,
    /// Who must stay together.
    pub partners: Partners,
    printed_sizes: Vec<usize>,
}

impl Draft {
    /// Seats those who are present with as few moves as the layout allows.
    ///
    /// It does not look at who meets whom, and may part partners: a search mends both.
    pub fn new(
        printed: &Round,
        layout: Layout,
        attendance: &Attendance,
        partners: Partners,
        other_byes: &OtherByes,
    ) -> Self {
        let people = other_byes.earlier.len();
        let homes = Spot::of_all(printed, people);
        let is_present = attendance.presence(printed);
        let mut draft = Self {
            tables: vec![Vec::new(); layout.tables],
            byes: Vec::new(),
            spots: vec![Spot::Away; people],
            homes,
            moves: 0,
            size: layout.size,
            partners,
            printed_sizes: printed.item.table_sizes.clone(),
        };

        // Those of one printed table follow one another, so that they tend to stay together.
        let mut present: Vec<usize> = (0..people).filter(|&it| is_present[it]).collect();
        present.sort_by_key(|&person| (draft.homes[person], !draft.partners.has_any(person)));
        draft.keep_at_home(&present);
        draft.give_byes(&present, present.len() - layout.seated, other_byes);
        present.retain(|&person| draft.spots[person] == Spot::Away);
        draft.seat_successors(attendance, present.len());
        present.retain(|&person| draft.spots[person] == Spot::Away);
        draft.seat_the_rest(present);
        draft
    }

    /// Returns the people at a table, or those with a bye.
    pub fn members(&self, spot: Spot) -> &[usize] {
        match spot {
            Spot::Table(table) => &self.tables[table],
            Spot::Bye => &self.byes,
            Spot::Away => &[],
        }
    }

    /// Returns whether people can be put there. A table that is closed no longer exists.
    pub fn has_spot(&self, spot: Spot) -> bool {
        match spot {
            Spot::Table(table) => table < self.tables.len(),
            Spot::Bye => !self.byes.is_empty(),
            Spot::Away => false,
        }
    }

    /// Returns whether somebody is in the room, but not where the printed plan has them.
    pub fn is_displaced(&self, person: usize) -> bool {
        self.spots[person] != Spot::Away && self.spots[person] != self.homes[person]
    }

    /// Returns whether a table has other people than it was printed with.
    pub fn is_touched(&self, table: usize) -> bool {
        let people = &self.tables[table];
        self.printed_sizes.get(table) != Some(&people.len())
            || people.iter().any(|&person| self.is_displaced(person))
    }

    /// Takes somebody from where they are, and puts them on a spot.
    pub fn put(&mut self, person: usize, spot: Spot) {
        self.moves -= self.moves_of(person);
        if let Some(members) = self.members_mut(self.spots[person]) {
            members.retain(|&other| other != person);
        }
        if let Some(members) = self.members_mut(spot) {
            members.push(person);
        }
        self.spots[person] = spot;
        self.moves += self.moves_of(person);
    }

    fn moves_of(&self, person: usize) -> usize {
        usize::from(self.homes[person] != Spot::Away && self.is_displaced(person))
    }

    fn members_mut(&mut self, spot: Spot) -> Option<&mut Vec<usize>> {
        match spot {
            Spot::Table(table) => Some(&mut self.tables[table]),
            Spot::Bye => Some(&mut self.byes),
            Spot::Away => None,
        }
    }

    fn has_free_seat(&self, spot: Spot) -> bool {
        spot != Spot::Bye && self.has_spot(spot) && self.members(spot).len() < self.size.max
    }

    fn keep_at_home(&mut self, present: &[usize]) {
        for &person in present {
            if self.has_free_seat(self.homes[person]) {
                self.put(person, self.homes[person]);
            }
        }
    }

    /// Gives byes to those who have had the fewest, and among them to those it troubles least.
    fn give_byes(&mut self, present: &[usize], count: usize, other_byes: &OtherByes) {
        if count == 0 {
            return;
        }
        let mut queue = present.to_vec();
        queue.sort_by_key(|&person| {
            let was_to_play = self.homes[person] != Spot::Bye;
            let has_seat = self.spots[person] != Spot::Away;
            let is_newcomer = self.homes[person] == Spot::Away;
            (
                other_byes.earlier[person],
                was_to_play,
                has_seat,
                other_byes.later[person],
                self.partners.has_any(person),
                is_newcomer,
            )
        });
        for &person in &queue[..count] {
            self.put(person, Spot::Bye);
        }
    }

    /// Gives newcomers the seats of those who left, unless other tables need them more.
    ///
    /// Those who are `waiting` for a seat must first fill the tables that are too small.
    fn seat_successors(&mut self, attendance: &Attendance, waiting: usize) {
        let shortfalls = self
            .tables
            .iter()
            .map(|it| self.size.min.saturating_sub(it.len()));
        let mut spare = waiting.saturating_sub(shortfalls.sum());
        for succession in attendance.successions() {
            let spot = self.homes[succession.leaver];
            if self.spots[succession.joiner] != Spot::Away || !self.has_free_seat(spot) {
                continue;
            }
            if self.members(spot).len() >= self.size.min {
                if spare == 0 {
                    continue;
                }
                spare -= 1;
            }
            self.put(succession.joiner, spot);
        }
    }

    /// Fills the tables that are too small, from other tables if need be, and seats who is left.
    fn seat_the_rest(&mut self, waiting: Vec<usize>) {
        let mut waiting = waiting.into_iter();
        for table in 0..self.tables.len() {
            while self.tables[table].len() < self.size.min {
                let person = waiting.next().unwrap_or_else(|| self.spare_person());
                self.put(person, Spot::Table(table));
            }
        }

        for person in waiting {
            let tables = (0..self.tables.len()).filter(|&it| self.tables[it].len() < self.size.max);
            let table = tables.min_by_key(|&it| (!self.is_touched(it), self.tables[it].len()));
            self.put(
                person,
                Spot::Table(table.expect("the layout seats them all")),
            );
        }
    }

    /// Returns somebody whom their table can do without, if possible at one that changes anyway.
    fn spare_person(&self) -> usize {
        let tables = (0..self.tables.len()).filter(|&it| self.tables[it].len() > self.size.min);
        let table = tables.min_by_key(|&it| (!self.is_touched(it), Reverse(self.tables[it].len())));
        let people = self.tables[table.expect("the layout fills every table")].iter();
        let person = people.min_by_key(|&&person| self.partners.has_any(person));
        *person.expect("the table has more than enough")
    }
}
