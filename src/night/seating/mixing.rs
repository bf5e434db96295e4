//! Changes who sits where, round by round, so that as few as can be meet twice.
//!
//! This is the social golfer problem, for which no quick exact method is known. People who meet
//! again change places with others, by simulated annealing, for a number of tries that grows in
//! step with the crowd. A sweep gives one try to each seat whose occupant repeats something.

use std::ops::Range;

use super::plan::SeatingPlan;
use crate::night::random::SeededRandom;
use crate::people::Person;

/// What it costs to be partners again, on top of the 1 for sitting at one table again.
const PARTNERS_AGAIN_COST: usize = 2;
/// What it costs to play short-handed again.
const SHORT_HANDED_AGAIN_COST: usize = 4;

/// Even the largest crowd gets this many sweeps.
const MIN_SWEEPS: usize = 40;
/// A smaller crowd gets as many more as make up this number of tries.
const MIN_TRIES: usize = 400_000;
/// A try takes longer with every round that it is compared with, so it counts once for each so
/// many rounds.
const ROUNDS_PER_TRY: usize = 4;

/// To get out of dead ends, a change for the worse is made all the same: one in this many for each
/// unit that it costs. The search cools down through these stages, and a last stage makes none.
const WORSENING_ODDS: [usize; 4] = [8, 16, 32, 64];
/// No change is made that costs more than this.
const MAX_WORSENING: usize = 8;

/// Improves the seating plans of an evening's rounds. The first stays as it is.
pub fn mix(plans: &mut [SeatingPlan], people: &[Person], random: &mut SeededRandom) {
    // At a single table without teams, it makes no difference who sits where.
    let changeable_rounds: Vec<usize> = (1..plans.len())
        .filter(|&round| plans[round].has_teams || plans[round].has_several_tables())
        .collect();
    let sweeps = count_sweeps(people.len(), changeable_rounds.len());
    let stages = WORSENING_ODDS.len() + 1;

    let mut mixer = Mixer::new(plans, people);
    for sweep in 0..sweeps {
        let stage = sweep * stages / sweeps;
        let worsening_odds = WORSENING_ODDS.get(stage).copied();

        let mut has_repeats = false;
        for &round in &changeable_rounds {
            has_repeats |= mixer.sweep_round(round, worsening_odds, random);
        }
        if !has_repeats {
            return;
        }
    }
}

fn count_sweeps(people: usize, rounds: usize) -> usize {
    let tries_per_sweep = people * rounds * rounds.div_ceil(ROUNDS_PER_TRY);
    (MIN_TRIES / tries_per_sweep.max(1)).max(MIN_SWEEPS)
}

/// Draws how much the next change may cost. Each further unit has a chance of one in `odds`.
fn draw_allowed_worsening(odds: usize, random: &mut SeededRandom) -> usize {
    let mut allowed = 0;
    while allowed < MAX_WORSENING && random.below(odds) == 0 {
        allowed += 1;
    }
    allowed
}

/// Where a person is in one round. A table and a side are known by their first seats.
///
/// It is kept small, since the search spends its time comparing these.
#[derive(Clone, Copy)]
struct SeatAssignment {
    table: u16,
    side: u16,
    is_short_handed: bool,
}

impl SeatAssignment {
    /// Returns the place of somebody with a bye, who shares no table or side with anybody.
    fn apart(person: usize) -> Self {
        let beyond_all_seats = u16::MAX - person as u16;
        Self {
            table: beyond_all_seats,
            side: beyond_all_seats,
            is_short_handed: false,
        }
    }
}

/// The plans that are being changed, with an index that tells quickly who has met whom.
struct Mixer<'a> {
    people: &'a [Person],
    plans: &'a mut [SeatingPlan],
    /// For each person, the placement in each round. It always agrees with the `plans`.
    placements: Vec<Vec<SeatAssignment>>,
}

impl<'a> Mixer<'a> {
    fn new(plans: &'a mut [SeatingPlan], people: &'a [Person]) -> Self {
        let rounds = plans.len();
        let unseated = (0..people.len()).map(|person| vec![SeatAssignment::apart(person); rounds]);
        let mut mixer = Self {
            people,
            plans,
            placements: unseated.collect(),
        };
        for round in 0..rounds {
            for seat in 0..mixer.plans[round].seats.len() {
                mixer.update_placement(round, seat);
            }
        }
        mixer
    }

    /// Tries to move each person who repeats something, and returns whether there was any.
    fn sweep_round(
        &mut self,
        round: usize,
        worsening_odds: Option<usize>,
        random: &mut SeededRandom,
    ) -> bool {
        let seats = self.plans[round].seats.len();
        let mut has_repeats = false;
        for seat in 0..seats {
            if self.cost(round, seat) == 0 {
                continue;
            }
            has_repeats = true;

            let allowed_worsening = match worsening_odds {
                Some(odds) => draw_allowed_worsening(odds, random),
                None => 0,
            };
            let other_seat = random.below(seats);
            self.try_swap(round, seat, other_seat, allowed_worsening);
        }
        has_repeats
    }

    /// Swaps two people, or their whole sides if a team would be parted, unless it costs too much.
    fn try_swap(&mut self, round: usize, seat: usize, other_seat: usize, allowed_worsening: usize) {
        let plan = &self.plans[round];
        let team_on = |seat: usize| &self.people[plan.occupants[seat]].team;

        let mut seats = seat..seat + 1;
        let mut other_seats = other_seat..other_seat + 1;
        if plan.has_teams && team_on(seat) != team_on(other_seat) {
            seats = plan.seats[seat].side.clone();
            other_seats = plan.seats[other_seat].side.clone();
        }
        if seats.len() != other_seats.len() {
            return;
        }

        let before = self.total_cost(round, &seats) + self.total_cost(round, &other_seats);
        self.swap(round, &seats, &other_seats);
        let after = self.total_cost(round, &seats) + self.total_cost(round, &other_seats);
        if after > before + allowed_worsening {
            self.swap(round, &seats, &other_seats);
        }
    }

    fn swap(&mut self, round: usize, seats: &Range<usize>, other_seats: &Range<usize>) {
        for (seat, other_seat) in seats.clone().zip(other_seats.clone()) {
            self.plans[round].occupants.swap(seat, other_seat);
            self.update_placement(round, seat);
            self.update_placement(round, other_seat);
        }
    }

    /// Notes where the occupant of a seat is in this round.
    fn update_placement(&mut self, round: usize, seat: usize) {
        let plan = &self.plans[round];
        let person = plan.occupants[seat];
        let seat = &plan.seats[seat];
        self.placements[person][round] = SeatAssignment {
            table: seat.table.start as u16,
            side: seat.side.start as u16,
            is_short_handed: seat.is_short_handed,
        };
    }

    fn total_cost(&self, round: usize, seats: &Range<usize>) -> usize {
        seats.clone().map(|seat| self.cost(round, seat)).sum()
    }

    /// Returns how much the occupant of a seat repeats of other rounds.
    ///
    /// Each count over all rounds includes this one, which is why 1 is taken off.
    fn cost(&self, round: usize, seat_index: usize) -> usize {
        let plan = &self.plans[round];
        let seat = &plan.seats[seat_index];
        let own = &self.placements[plan.occupants[seat_index]];
        // Where all sit at one table, meeting again cannot be helped.
        let can_avoid_meeting = seat.table.len() < plan.seats.len();

        let mut cost = 0;
        for neighbour in seat.table.clone().filter(|&other| other != seat_index) {
            let theirs = &self.placements[plan.occupants[neighbour]];
            let in_each_round = || own.iter().zip(theirs);
            if can_avoid_meeting {
                let meetings = in_each_round().filter(|(a, b)| a.table == b.table).count();
                cost += meetings - 1;
            }
            if seat.side.contains(&neighbour) {
                let as_partners = in_each_round().filter(|(a, b)| a.side == b.side).count();
                cost += PARTNERS_AGAIN_COST * (as_partners - 1);
            }
        }

        if seat.is_short_handed {
            let short_handed = own.iter().filter(|it| it.is_short_handed).count();
            cost += SHORT_HANDED_AGAIN_COST * (short_handed - 1);
        }
        cost
    }
}
