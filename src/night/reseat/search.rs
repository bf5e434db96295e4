//! Improves a draft by small exchanges, so that partners stay together and nobody meets twice.
//!
//! Only those who have to move anyway look for a better table, and each looks at a fixed number
//! of tables. So the work grows in step with the moves, however large the room is.

use super::draft::{Draft, OtherByes};
use super::spot::{Meetings, Spot};
use crate::night::random::SeededRandom;

/// So many people may change table in a round, if that spares them and the newcomers every repeat.
const SPARE_MOVES: usize = 4;
/// Each person looks at so many of the tables that change anyway, and at as many of all tables.
const TABLES_TRIED: usize = 12;
/// A search ends after so many sweeps over the people, if it has not come to rest before.
const MAX_SWEEPS: usize = 6;

/// What is bad about a part of a draft. Each field outweighs all that follow it.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// The byes that those with a bye have had before.
    earlier_byes: usize,
    /// The pairs of partners who are apart.
    parted: usize,
    /// The moves in the whole round, beyond those that are free.
    excess_moves: usize,
    /// The byes that were planned for those with a bye later, and must then go to others.
    later_byes: usize,
    /// The meetings in other rounds of those who share a table.
    repeats: usize,
    /// The moves in the whole round.
    moves: usize,
    /// The tables that must be printed again.
    touched_tables: usize,
    /// The sum of the squares of the tables' sizes, which is least if they are even.
    unevenness: usize,
}

/// One person's part in an exchange.
#[derive(Clone, Copy)]
struct Step {
    person: usize,
    from: Spot,
    to: Spot,
}

/// The search in one round.
pub struct Search<'a> {
    /// Who meets whom in all other rounds.
    meetings: &'a Meetings,
    /// The byes of the other rounds. Without them, this round's byes are settled.
    other_byes: Option<&'a OtherByes>,
    /// Up to so many moves count for less than a repeat.
    free_moves: usize,
}

impl<'a> Search<'a> {
    /// Makes a search that moves no more people than it must, and leaves the byes as they are.
    pub fn new(meetings: &'a Meetings) -> Self {
        Self {
            meetings,
            other_byes: None,
            free_moves: 0,
        }
    }

    /// Returns the same search, which may also give a bye to somebody who has had no more.
    pub fn with_byes(self, other_byes: &'a OtherByes) -> Self {
        Self {
            other_byes: Some(other_byes),
            ..self
        }
    }

    /// Makes exchanges for as long as they help.
    pub fn improve(&self, draft: &mut Draft, random: &mut SeededRandom) {
        for _ in 0..MAX_SWEEPS {
            if !self.sweep(draft, random) {
                return;
            }
        }
    }

    /// Moves up to [`SPARE_MOVES`] people in all, but only if then none who move meet anybody twice.
    pub fn use_spare_moves(&self, draft: &mut Draft, random: &mut SeededRandom) {
        if draft.moves >= SPARE_MOVES || !self.has_new_repeats(draft) {
            return;
        }
        let search = Self {
            free_moves: SPARE_MOVES,
            ..*self
        };
        let mut attempt = draft.clone();
        search.improve(&mut attempt, random);
        if attempt.moves <= SPARE_MOVES && !self.has_new_repeats(&attempt) {
            *draft = attempt;
        }
    }

    fn has_new_repeats(&self, draft: &Draft) -> bool {
        let mut people = 0..draft.spots.len();
        people.any(|person| draft.is_displaced(person) && self.repeats(draft, person, &[]) > 0)
    }

    /// Lets each person who has moved or lost a partner try other spots. Returns whether it helped.
    fn sweep(&self, draft: &mut Draft, random: &mut SeededRandom) -> bool {
        let all_tables: Vec<usize> = (0..draft.tables.len()).collect();
        let mut touched_tables = all_tables.clone();
        touched_tables.retain(|&table| draft.is_touched(table));

        let mut has_improved = false;
        for person in 0..draft.spots.len() {
            if !draft.is_displaced(person) && parted(draft, person, &[]) == 0 {
                continue;
            }
            let partners = draft.partners.of(person).iter();
            let mut spots: Vec<Spot> = partners.map(|&partner| draft.spots[partner]).collect();
            spots.extend([draft.homes[person], Spot::Bye]);
            spots.extend(sample(&touched_tables, random));
            spots.extend(sample(&all_tables, random));
            spots.retain(|&spot| draft.has_spot(spot) && spot != draft.spots[person]);

            let exchanges = self.exchanges(draft, person, &spots);
            has_improved |= exchanges
                .iter()
                .any(|steps| self.try_exchange(draft, steps));
        }
        has_improved
    }

    /// Returns the ways in which a person, with the partners beside them, could get another spot.
    fn exchanges(&self, draft: &Draft, person: usize, spots: &[Spot]) -> Vec<Vec<Step>> {
        let own = draft.spots[person];
        let home = draft.homes[person];
        let is_content = parted(draft, person, &[]) == 0 && self.repeats(draft, person, &[]) == 0;

        let mut exchanges = Vec::new();
        for &spot in spots {
            let going_there = party_steps(draft, person, spot);
            exchanges.push(going_there.clone());
            if is_content {
                continue;
            }
            for &other in draft.members(spot) {
                let coming_here = party_steps(draft, other, own);
                exchanges.push([&going_there[..], &coming_here].concat());
                // Or the person stays at the printed table after all, and the other one moves.
                if home != own && home != spot && draft.has_spot(home) {
                    exchanges.push([party_steps(draft, person, home), coming_here].concat());
                }
            }
        }
        exchanges
    }

    /// Makes an exchange if the tables can take it and it costs less, and returns whether it did.
    fn try_exchange(&self, draft: &mut Draft, steps: &[Step]) -> bool {
        let mut spots: Vec<Spot> = steps.iter().flat_map(|it| [it.from, it.to]).collect();
        spots.sort_unstable();
        spots.dedup();
        if !spots.iter().all(|&spot| self.can_take(draft, spot, steps)) {
            return false;
        }

        let before = self.cost(draft, steps, &spots);
        for step in steps {
            draft.put(step.person, step.to);
        }
        if self.cost(draft, steps, &spots) < before {
            return true;
        }
        for step in steps {
            draft.put(step.person, step.from);
        }
        false
    }

    /// Returns whether a spot has a fitting number of people after these steps.
    fn can_take(&self, draft: &Draft, spot: Spot, steps: &[Step]) -> bool {
        let coming = steps.iter().filter(|step| step.to == spot).count();
        let going = steps.iter().filter(|step| step.from == spot).count();
        if spot == Spot::Bye {
            return self.other_byes.is_some() && coming == going;
        }
        let people = draft.members(spot).len() + coming - going;
        (draft.size.min..=draft.size.max).contains(&people)
    }

    /// Returns the part of a draft's cost that an exchange between these spots can change.
    fn cost(&self, draft: &Draft, steps: &[Step], spots: &[Spot]) -> Cost {
        let mut cost = Cost {
            excess_moves: draft.moves.saturating_sub(self.free_moves),
            moves: draft.moves,
            ..Cost::default()
        };
        for (index, &Step { person, .. }) in steps.iter().enumerate() {
            let counted = &steps[..index];
            cost.parted += parted(draft, person, counted);
            cost.repeats += self.repeats(draft, person, counted);
            if let Some(other_byes) = self.other_byes
                && draft.spots[person] == Spot::Bye
            {
                cost.earlier_byes += other_byes.earlier[person];
                cost.later_byes += other_byes.later[person];
            }
        }
        for spot in spots {
            if let &Spot::Table(table) = spot {
                cost.touched_tables += usize::from(draft.is_touched(table));
                cost.unevenness += draft.tables[table].len().pow(2);
            }
        }
        cost
    }

    /// Returns how often somebody meets their table in other rounds, but for partners and `counted`.
    fn repeats(&self, draft: &Draft, person: usize, counted: &[Step]) -> usize {
        let Spot::Table(table) = draft.spots[person] else {
            return 0;
        };
        let partners = draft.partners.of(person);
        draft.tables[table]
            .iter()
            .filter(|&&other| other != person && !partners.contains(&other))
            .filter(|&&other| !is_among(other, counted))
            .map(|&other| self.meetings.count(person, other))
            .sum()
    }
}

/// Returns how many of somebody's partners are elsewhere, but for those who are `counted`.
fn parted(draft: &Draft, person: usize, counted: &[Step]) -> usize {
    let partners = draft.partners.of(person).iter();
    partners
        .filter(|&&other| draft.spots[other] != draft.spots[person] && !is_among(other, counted))
        .count()
}

fn is_among(person: usize, steps: &[Step]) -> bool {
    steps.iter().any(|step| step.person == person)
}

/// Returns the steps that take a person, and the partners beside them, to a spot.
fn party_steps(draft: &Draft, person: usize, to: Spot) -> Vec<Step> {
    let from = draft.spots[person];
    let party = draft.partners.party_in(person, draft.members(from));
    party
        .into_iter()
        .map(|person| Step { person, from, to })
        .collect()
}

/// Returns up to [`TABLES_TRIED`] of the tables, from a random one on.
fn sample(tables: &[usize], random: &mut SeededRandom) -> Vec<Spot> {
    let first = random.below(tables.len().max(1));
    let (before, from_first) = tables.split_at(first);
    let sample = from_first.iter().chain(before).take(TABLES_TRIED);
    sample.map(|&table| Spot::Table(table)).collect()
}
