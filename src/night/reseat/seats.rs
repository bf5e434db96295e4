//! Gives the people at each table of a draft their seats, as near to the printed ones as can be.

use std::collections::{BTreeMap, VecDeque};

use super::attendance::Attendance;
use super::draft::Draft;
use super::partners::Partners;
use crate::night::evening::Round;
use crate::night::seating::plan::TableGroup;
use crate::night::seating::teams::{self, Party};
use crate::rules::Seating;

/// Returns the tables of a draft, each in the order of its seats. Untouched ones are as `printed`.
pub fn arrange(draft: &Draft, printed: &Round, attendance: &Attendance) -> Vec<TableGroup> {
    let successions = attendance.successions();
    let successors: BTreeMap<usize, usize> = successions.map(|it| (it.leaver, it.joiner)).collect();

    let mut tables = Vec::new();
    for (index, people) in draft.tables.iter().enumerate() {
        let printed_table = printed.tables.get(index).map_or(&[][..], Vec::as_slice);
        if !draft.is_touched(index) {
            tables.push(printed_table.to_vec());
            continue;
        }

        let seating = teams::seating(&printed.item.game, people.len());
        let mut table = take_over_seats(printed_table, people, &successors, &seating);
        if parts_partners(&table, &seating, &draft.partners) {
            table = teams::fill_sides(parties(&table, &draft.partners), &seating);
        }
        tables.push(table);
    }
    tables
}

/// Keeps those who stay on their printed seats, and gives the free ones to those who arrive.
fn take_over_seats(
    printed: &[usize],
    people: &[usize],
    successors: &BTreeMap<usize, usize>,
    seating: &Seating,
) -> TableGroup {
    let mut seats = Vec::new();
    for person in printed {
        let successor = successors.get(person).filter(|it| !printed.contains(it));
        let occupant = *successor.unwrap_or(person);
        seats.push(people.contains(&occupant).then_some(occupant));
    }

    let mut arrivals = people.to_vec();
    arrivals.retain(|&person| !seats.contains(&Some(person)));
    arrivals.sort_unstable();
    let mut arrivals = VecDeque::from(arrivals);
    for seat in seats.iter_mut().filter(|seat| seat.is_none()) {
        *seat = arrivals.pop_front();
    }

    // The last takes a free seat. If all moved up, everybody behind it would get another partner.
    while seating.has_teams
        && let Some(free) = seats.iter().rposition(Option::is_none)
    {
        seats.swap_remove(free);
    }

    let mut table: TableGroup = seats.into_iter().flatten().collect();
    let gap = gap_for_arrivals(&table, seating);
    table.splice(gap..gap, arrivals);
    table
}

/// Returns the seat at which further chairs are put in.
///
/// Without teams it is before the earliest of the evening's people. A single table is only turned
/// from round to round, and so gets its new chairs between the same neighbours each time.
fn gap_for_arrivals(table: &[usize], seating: &Seating) -> usize {
    match (0..table.len()).min_by_key(|&seat| table[seat]) {
        Some(seat) if seat > 0 && !seating.has_teams => seat,
        _ => table.len(),
    }
}

/// Returns whether partners who are at this table sit on different sides of it.
fn parts_partners(table: &[usize], seating: &Seating, partners: &Partners) -> bool {
    table.iter().enumerate().any(|(seat, &person)| {
        let side = &table[seating.sides[seating.side_of(seat)].clone()];
        partners.party_in(person, side) != partners.party_in(person, table)
    })
}

fn parties(table: &[usize], partners: &Partners) -> Vec<Party> {
    let mut parties: Vec<Party> = Vec::new();
    for &person in table {
        if !parties.iter().any(|party| party.contains(&person)) {
            parties.push(partners.party_in(person, table));
        }
    }
    parties
}
