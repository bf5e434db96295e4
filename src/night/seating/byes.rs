//! Decides who sits a round out, where a game cannot seat everybody.

use std::cmp::Reverse;

use super::teams::{self, Party};
use crate::people::Person;

/// Chooses `count` people of the `queue` for a bye: the last of those who have had the fewest.
///
/// `earlier_byes` has each person's number of byes so far. Among those with equally many, partners
/// sit out together or not at all, if the count allows it.
pub fn choose(
    queue: &[usize],
    count: usize,
    earlier_byes: &[usize],
    people: &[Person],
    side_size: usize,
) -> Vec<usize> {
    let mut queue = queue.to_vec();
    queue.reverse();
    queue.sort_by_key(|&person| earlier_byes[person]);

    let mut byes = Vec::new();
    for equals in queue.chunk_by(|&a, &b| earlier_byes[a] == earlier_byes[b]) {
        let missing = count - byes.len();
        if missing == 0 {
            break;
        }
        let mut parties = teams::parties(equals, people, side_size);
        // Somebody whose partners have had their bye would leave them without a partner now.
        parties.sort_by_key(|party| side_size > 1 && is_rest_of_team(party, people));
        byes.extend(take_people(parties, missing));
    }
    byes.sort_unstable();
    byes
}

fn is_rest_of_team(party: &Party, people: &[Person]) -> bool {
    party.len() == 1 && people[party[0]].team.is_some()
}

/// Takes up to `count` people from the first parties, and parts a party only if it must.
fn take_people(mut parties: Vec<Party>, count: usize) -> Vec<usize> {
    let taken = teams::take_whole(&mut parties.clone(), count).concat();
    if taken.len() == count {
        return taken;
    }

    parties.sort_by_key(|party| Reverse(party.len()));
    teams::take_exactly(&mut parties, count).concat()
}
