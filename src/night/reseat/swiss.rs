//! Seats a round by the standings, as the Swiss system does: the leaders at the first table.

use super::spot::Meetings;
use crate::catalogue::Game;
use crate::night::seating::plan::TableGroup;
use crate::night::seating::teams;
use crate::people::Person;

/// The search for pairs without a rematch takes back no more pairs than this.
const MAX_RETREATS: usize = 20_000;
/// So many people are tried for the bye, if the others cannot be paired without a rematch.
const BYES_TRIED: usize = 12;

/// Returns whether all these tables are of two.
pub fn are_pairs(sizes: &[usize]) -> bool {
    sizes.iter().all(|&size| size == 2)
}

/// Chooses the bye among an odd number of people, so that the others can pair up without a rematch.
///
/// It goes to the lowest in rank for whom that works, among those who have had the fewest.
pub fn bye_without_rematch(
    ranked: &[usize],
    earlier_byes: &[usize],
    earlier_meetings: &Meetings,
) -> Option<usize> {
    let fewest = ranked.iter().map(|&person| earlier_byes[person]).min()?;
    let lowest_first = ranked.iter().rev().copied();
    let candidates = lowest_first.filter(|&person| earlier_byes[person] == fewest);
    candidates.take(BYES_TRIED).find(|&bye| {
        let mut playing = ranked.to_vec();
        playing.retain(|&person| person != bye);
        pairs_without_rematch(&playing, earlier_meetings).is_some()
    })
}

/// Seats people, who come best first, at tables of these sizes.
///
/// A team sits where its best member would. At tables of two, nobody plays somebody again whom they
/// have met in `earlier_meetings`, if that can be avoided.
pub fn tables(
    game: &Game,
    sizes: &[usize],
    ranked: &[usize],
    people: &[Person],
    earlier_meetings: &Meetings,
) -> Vec<TableGroup> {
    if are_pairs(sizes) {
        return pairs_without_rematch(ranked, earlier_meetings)
            .unwrap_or_else(|| pairs_with_few_rematches(ranked, earlier_meetings));
    }

    let mut waiting = teams::parties(ranked, people, teams::largest_side(game, sizes));
    let mut tables = Vec::new();
    for &size in sizes {
        let parties = teams::take_exactly(&mut waiting, size);
        tables.push(teams::fill_sides(parties, &teams::seating(game, size)));
    }
    tables
}

/// Pairs the best who is left with the next whom they have not met.
///
/// If that leaves somebody without an opponent, the latest pair is taken back, and its better
/// player tries the next.
fn pairs_without_rematch(ranked: &[usize], meetings: &Meetings) -> Option<Vec<TableGroup>> {
    // The best come last here, so that taking them out is quick.
    let mut waiting: Vec<usize> = ranked.iter().rev().copied().collect();
    let mut pairs = Vec::new();
    let mut places_of_opponents = Vec::new();
    // The best who is waiting has yet to try so many opponents, counted from the lowest.
    let mut untried = waiting.len() - 1;
    let mut retreats = 0;

    while let Some(&best) = waiting.last() {
        let is_new = |&other: &usize| meetings.count(best, other) == 0;
        if let Some(place) = waiting[..untried].iter().rposition(is_new) {
            waiting.pop();
            pairs.push(vec![best, waiting.remove(place)]);
            places_of_opponents.push(place);
            untried = waiting.len().saturating_sub(1);
            continue;
        }

        retreats += 1;
        if retreats > MAX_RETREATS {
            return None;
        }
        let pair = pairs.pop()?;
        untried = places_of_opponents.pop()?;
        waiting.insert(untried, pair[1]);
        waiting.push(pair[0]);
    }
    Some(pairs)
}

/// Pairs the best who is left with the next of those whom they have met least often.
fn pairs_with_few_rematches(ranked: &[usize], meetings: &Meetings) -> Vec<TableGroup> {
    let mut waiting = ranked.to_vec();
    let mut pairs = Vec::new();
    while waiting.len() >= 2 {
        let best = waiting.remove(0);
        let places = 0..waiting.len();
        let place = places.min_by_key(|&place| meetings.count(best, waiting[place]));
        pairs.push(vec![best, waiting.remove(place.unwrap_or(0))]);
    }
    pairs
}
