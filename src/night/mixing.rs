//! Seats people round by round, so that as few as can be meet twice.
//!
//! This is the social golfer problem, for which no quick exact method is known. People who meet again change
//! places with others, by simulated annealing, for a number of tries that grows in step with the crowd.

use std::ops::Range;

use indexmap::IndexMap;

use super::Lots;
use crate::people::Person;
use crate::rules::Seating;

/// What it costs to be partners again, on top of the 1 for sitting at one table again.
const PARTNERS: usize = 2;
/// What it costs to play short-handed again.
const SHORT_HANDED: usize = 4;

const LEAST_TRIES: usize = 400_000;
const TRIES_PER_SEAT: usize = 40;

/// To get out of dead ends, a change for the worse is made all the same: one in this many for each unit that
/// it costs, stage by stage. A last stage makes none.
const DARING: [usize; 4] = [8, 16, 32, 64];

/// A seat of one round. The seats of a table follow one another, and so do those of a side.
#[derive(Clone)]
pub struct Seat {
    table: Range<usize>,
    pub side: Range<usize>,
    has_teams: bool,
    is_short_handed: bool,
}

pub fn seats(tables: &[Seating]) -> Vec<Seat> {
    let full = tables
        .iter()
        .flat_map(|table| &table.sides)
        .map(Range::len)
        .max()
        .unwrap_or(0);
    let mut seats = Vec::new();
    for seating in tables {
        let start = seats.len();
        for side in &seating.sides {
            let seat = Seat {
                table: start..start + seating.players,
                side: start + side.start..start + side.end,
                has_teams: seating.has_teams,
                is_short_handed: side.len() < full,
            };
            seats.extend(vec![seat; side.len()]);
        }
    }
    seats
}

/// Who sits on each seat: `queue` in its order, but each team gets whole sides as far as it fills them.
pub fn fill(seats: &[Seat], people: &[Person], queue: &[usize]) -> Vec<usize> {
    let mut teams = IndexMap::<&str, Vec<usize>>::new();
    for &person in queue.iter().filter(|_| seats[0].has_teams) {
        if let Some(team) = &people[person].team {
            teams.entry(team).or_default().push(person);
        }
    }
    let mut sides: Vec<Range<usize>> = seats.iter().map(|seat| seat.side.clone()).collect();
    sides.dedup();
    sides.sort_by_key(|side| std::cmp::Reverse(side.len()));
    let (mut seated, mut is_placed) = (vec![None; seats.len()], vec![false; people.len()]);
    for side in sides.into_iter().filter(|side| side.len() > 1) {
        let Some(team) = teams.values_mut().find(|team| team.len() >= side.len()) else {
            continue;
        };
        for (seat, person) in side.clone().zip(team.drain(..side.len())) {
            (seated[seat], is_placed[person]) = (Some(person), true);
        }
    }
    let mut rest = queue.iter().copied().filter(|person| !is_placed[*person]);
    seated
        .into_iter()
        .filter_map(|person| person.or_else(|| rest.next()))
        .collect()
}

/// Where a person is in one round: the first seats of the table and of the side.
#[derive(Clone, Copy, Default)]
struct Spot {
    table: u16,
    side: u16,
    is_short_handed: bool,
}

struct Mixer<'a> {
    people: &'a [Person],
    /// By round and seat.
    seats: &'a [Vec<Seat>],
    seated: &'a mut [Vec<usize>],
    /// By person and round.
    spots: Vec<Vec<Spot>>,
}

/// Improves who sits where. The first round stays as it is.
pub fn mix(seats: &[Vec<Seat>], people: &[Person], seated: &mut [Vec<usize>], lots: &mut Lots) {
    let (rounds, count) = (seats.len(), people.len());
    let mut mixer = Mixer {
        people,
        seats,
        seated,
        spots: vec![vec![Spot::default(); rounds]; count],
    };
    (0..rounds).for_each(|round| (0..count).for_each(|seat| mixer.note(round, seat)));
    let can_change =
        |round: &usize| seats[*round][0].has_teams || seats[*round][0].table.len() < count;
    let rounds: Vec<usize> = (1..rounds).filter(can_change).collect();
    // A try takes longer with every round that it is compared with.
    let sweeps =
        TRIES_PER_SEAT.max(LEAST_TRIES / (count * rounds.len() * rounds.len().div_ceil(4)).max(1));
    for sweep in 0..sweeps {
        let (daring, mut is_perfect) = (DARING.get(sweep * (DARING.len() + 1) / sweeps), true);
        for (round, seat) in rounds
            .iter()
            .flat_map(|round| (0..count).map(|seat| (*round, seat)))
        {
            if mixer.cost(round, seat) > 0 {
                is_perfect = false;
                let slack = daring.map_or(0, |one_in| {
                    (0..8).take_while(|_| lots.below(*one_in) == 0).count()
                });
                mixer.try_swap(round, seat, lots.below(count), slack);
            }
        }
        if is_perfect {
            return;
        }
    }
}

impl Mixer<'_> {
    fn note(&mut self, round: usize, at: usize) {
        let seat = &self.seats[round][at];
        let (table, side) = (seat.table.start as u16, seat.side.start as u16);
        self.spots[self.seated[round][at]][round] = Spot {
            table,
            side,
            is_short_handed: seat.is_short_handed,
        };
    }

    /// How much the person on this seat repeats of other rounds.
    fn cost(&self, round: usize, at: usize) -> usize {
        let (seat, own) = (&self.seats[round][at], &self.spots[self.seated[round][at]]);
        let mut cost = 0;
        for other in seat.table.clone().filter(|other| *other != at) {
            let both = || own.iter().zip(&self.spots[self.seated[round][other]]);
            if seat.table.len() < self.people.len() {
                cost += both().filter(|(a, b)| a.table == b.table).count() - 1;
            }
            if seat.side.contains(&other) {
                cost += PARTNERS * (both().filter(|(a, b)| a.side == b.side).count() - 1);
            }
        }
        if seat.is_short_handed {
            cost += SHORT_HANDED * (own.iter().filter(|spot| spot.is_short_handed).count() - 1);
        }
        cost
    }

    /// Swaps two people, or their whole sides if a team would be parted, unless that costs more than `slack`.
    fn try_swap(&mut self, round: usize, a: usize, b: usize, slack: usize) {
        let team = |seat: usize| &self.people[self.seated[round][seat]].team;
        let (first, second) = (&self.seats[round][a], &self.seats[round][b]);
        let (a, b) = match first.has_teams && team(a) != team(b) {
            true => (first.side.clone(), second.side.clone()),
            false => (a..a + 1, b..b + 1),
        };
        if a.len() != b.len() {
            return;
        }
        let cost = |mixer: &Self| {
            a.clone()
                .chain(b.clone())
                .map(|seat| mixer.cost(round, seat))
                .sum::<usize>()
        };
        let swap = |mixer: &mut Self| {
            for (a, b) in a.clone().zip(b.clone()) {
                mixer.seated[round].swap(a, b);
                mixer.note(round, a);
                mixer.note(round, b);
            }
        };
        let before = cost(self);
        swap(self);
        if cost(self) > before + slack {
            swap(self);
        }
    }
}
