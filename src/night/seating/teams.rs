//! Groups people into the parties that stay together where a game has partners.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::plan::TableGroup;
use crate::catalogue::Game;
use crate::people::Person;
use crate::rules::Seating;

/// People who stay together: partners from one team, or somebody alone.
pub type Party = Vec<usize>;

/// Returns how a table of this size is divided into sides, whether the game allows the size or not.
pub fn seating(game: &Game, size: usize) -> Seating {
    Seating::new(size, game.definition.teams.as_deref().copied())
}

/// Returns the size of the largest side at these tables. It is 1 in a game without teams.
pub fn largest_side(game: &Game, table_sizes: &[usize]) -> usize {
    let largest_table = table_sizes.iter().copied().max().unwrap_or(1);
    seating(game, largest_table).sides[0].len().max(1)
}

/// Groups the members of each team into parties of up to `side_size`.
///
/// A party comes where its first member is in the `queue`.
pub fn parties(queue: &[usize], people: &[Person], side_size: usize) -> Vec<Party> {
    let mut parties: Vec<Party> = Vec::new();
    let mut latest_of_team = BTreeMap::<&str, usize>::new();
    for &person in queue {
        let Some(team) = people[person].team.as_deref() else {
            parties.push(vec![person]);
            continue;
        };
        match latest_of_team.get(team) {
            Some(&latest) if parties[latest].len() < side_size => parties[latest].push(person),
            _ => {
                latest_of_team.insert(team, parties.len());
                parties.push(vec![person]);
            }
        }
    }
    parties
}

/// Removes the first parties that fit whole on so many seats, and returns them.
pub fn take_whole(parties: &mut Vec<Party>, mut seats: usize) -> Vec<Party> {
    let mut taken = Vec::new();
    while let Some(index) = first_that_fits(parties, seats) {
        let party = parties.remove(index);
        seats -= party.len();
        taken.push(party);
    }
    taken
}

fn first_that_fits(parties: &[Party], seats: usize) -> Option<usize> {
    if seats == 0 {
        return None;
    }
    parties.iter().position(|party| party.len() <= seats)
}

/// Does as [`take_whole`], and parts the next party for the seats that are still free.
pub fn take_exactly(parties: &mut Vec<Party>, seats: usize) -> Vec<Party> {
    let mut taken = take_whole(parties, seats);
    let free_seats = seats - taken.iter().map(Vec::len).sum::<usize>();
    if free_seats > 0
        && let Some(next) = parties.first_mut()
    {
        taken.push(next.drain(..free_seats).collect());
    }
    taken
}

/// Seats the parties of one table, so that as many as can be have a side to themselves.
pub fn fill_sides(mut parties: Vec<Party>, seating: &Seating) -> TableGroup {
    parties.sort_by_key(|party| Reverse(party.len()));
    let sides = seating.sides.iter();
    sides
        .flat_map(|side| take_exactly(&mut parties, side.len()).concat())
        .collect()
}
