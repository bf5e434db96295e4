//! Turns what was recorded at one table into places and points.

use std::cmp::Ordering;

use super::points::Points;
use crate::definition::RankedBy;
use crate::night::evening::{Round, SeatResult};
use crate::rules::Seating;

/// How somebody has come off at their table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// The place, from 1. Those who share several places all have the best of them.
    pub place: usize,
    /// The points for it, or the mean of those for the shared places.
    pub points: Points,
}

impl Round {
    /// Returns a placing for each seat of the table with this index, or `None` while too little
    /// has been recorded. Partners each get their side's place, and its full points.
    pub fn table_places(&self, table: usize) -> Option<Vec<Placing>> {
        let people = &self.tables[table];
        let seating = self.seating_of(people.len());

        let mut results = Vec::new();
        for seats in &seating.sides {
            let mut partners = people[seats.clone()].iter();
            let result = partners.find_map(|person| self.results.get(person));
            results.push(result.copied().unwrap_or_default());
        }

        let by_side = place_sides(&results, self.item.ranked_by, self.item.plays)?;
        let by_seat = (0..people.len()).map(|seat| by_side[seating.side_of(seat)]);
        Some(by_seat.collect())
    }

    /// Returns the points for sitting this round out: the mean of those at its largest table.
    pub fn bye_points(&self) -> Points {
        if self.item.ranked_by == RankedBy::Nothing {
            return Points::ZERO;
        }
        Points::shared(0..self.seating_of(self.largest_table()).sides.len())
    }

    /// Returns the size of the largest table, or the game's usual one if the round has no table.
    pub(super) fn largest_table(&self) -> usize {
        let largest = self.tables.iter().map(Vec::len).max();
        largest.unwrap_or_else(|| self.item.game.usual_table())
    }

    fn seating_of(&self, players: usize) -> Seating {
        let teams = self.item.game.definition.teams.as_deref();
        Seating::new(players, teams.copied())
    }
}

/// Places the sides of a table by their recorded places if those suffice, or else by their totals.
fn place_sides(results: &[SeatResult], ranked_by: RankedBy, plays: usize) -> Option<Vec<Placing>> {
    let places: Vec<_> = results.iter().map(|result| result.place).collect();
    let totals: Vec<_> = results.iter().map(|result| result.total).collect();

    let order = match ranked_by {
        RankedBy::Nothing => return None,
        RankedBy::Wins | RankedBy::Losses => with_the_rest_between(&places),
        RankedBy::Places if has_first_and_last(&places) => with_the_rest_between(&places),
        RankedBy::Highest | RankedBy::Lowest | RankedBy::Places => all_of(&places),
    };
    if let Some(order) = order {
        return Some(placings(&order, Ordering::Less));
    }

    let by_totals = match ranked_by {
        RankedBy::Highest => placings(&all_of(&totals)?, Ordering::Greater),
        RankedBy::Lowest => placings(&all_of(&totals)?, Ordering::Less),
        RankedBy::Wins => placings(&game_counts(&totals, plays)?, Ordering::Greater),
        RankedBy::Losses => placings(&game_counts(&totals, plays)?, Ordering::Less),
        RankedBy::Places | RankedBy::Nothing => return None,
    };
    Some(with_ties_broken(&by_totals, &places))
}

/// Orders the sides that have equal totals by their recorded `places`, if each of them has one.
fn with_ties_broken(by_totals: &[Placing], places: &[Option<usize>]) -> Vec<Placing> {
    let mut order = Vec::new();
    for (placing, place) in by_totals.iter().zip(places) {
        let mut tied = (0..places.len()).filter(|&side| by_totals[side] == *placing);
        let is_broken = tied.all(|side| places[side].is_some());
        order.push((placing.place, place.filter(|_| is_broken)));
    }
    placings(&order, Ordering::Less)
}

/// Returns whether a winner and a loser are entered, which is all that some rules name.
fn has_first_and_last(places: &[Option<usize>]) -> bool {
    places.contains(&Some(1)) && places.contains(&Some(places.len()))
}

/// Returns each side's entry, if every side has one.
fn all_of<T: Copy>(entries: &[Option<T>]) -> Option<Vec<T>> {
    entries.iter().copied().collect()
}

/// Returns the games that each side has won, or lost. Once the counts that were entered account
/// for all plays, the other sides have none.
fn game_counts(totals: &[Option<f64>], plays: usize) -> Option<Vec<f64>> {
    let entered: f64 = totals.iter().flatten().sum();
    if entered < plays as f64 {
        return all_of(totals);
    }
    Some(totals.iter().map(|total| total.unwrap_or(0.0)).collect())
}

/// Gives the sides without a place one between the first places and the last that were entered.
///
/// Returns `None` if no place was entered, or one that is neither among the first nor the last.
fn with_the_rest_between(places: &[Option<usize>]) -> Option<Vec<usize>> {
    if let Some(complete) = all_of(places) {
        return Some(complete);
    }
    let mut entered: Vec<usize> = places.iter().flatten().copied().collect();
    if entered.is_empty() {
        return None;
    }
    entered.sort_unstable();

    // A place is among the first if those before it leave no gap.
    let first_count = (0..entered.len())
        .take_while(|&index| entered[index] <= index + 1)
        .count();
    let (first, last) = entered.split_at(first_count);
    if !last
        .iter()
        .all(|&place| is_among_last(place, last, places.len()))
    {
        return None;
    }

    let between = first.last().map_or(1, |place| place + 1);
    Some(places.iter().map(|it| it.unwrap_or(between)).collect())
}

/// Returns whether the `last` places leave no gap from this one to the end of the table.
fn is_among_last(place: usize, last: &[usize], sides: usize) -> bool {
    let from_here = last.iter().filter(|&&other| other >= place).count();
    place.saturating_add(from_here) > sides
}

/// Places each side by its value. A value that compares to another as `better` comes before it.
fn placings<T: PartialOrd>(values: &[T], better: Ordering) -> Vec<Placing> {
    let mut placings = Vec::new();
    for value in values {
        let orderings = values.iter().map(|other| other.partial_cmp(value));
        let ahead = orderings.filter(|it| *it == Some(better)).count();
        let level = values.iter().filter(|other| *other == value).count();
        placings.push(Placing {
            place: ahead + 1,
            points: Points::shared(ahead..ahead + level),
        });
    }
    placings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::night::ProgrammeItem;
    use crate::study::Studies;
    use crate::study::tests::built_in;
    use RankedBy::{Highest, Losses, Lowest, Nothing, Places, Wins};

    /// Places a table whose entries are written as `31 31#2 #1 -`: totals, `#` places, and none.
    /// Returns each side's place and points.
    fn placed(ranked_by: RankedBy, plays: usize, entries: &str) -> String {
        let results: Vec<SeatResult> = entries.split(' ').map(result).collect();
        let Some(placings) = place_sides(&results, ranked_by, plays) else {
            return "open".to_owned();
        };
        let words = placings.iter().map(|placing| {
            let points = (placing.points.to_f64() * 100.0).round() / 100.0;
            format!("{}:{points}", placing.place)
        });
        words.collect::<Vec<_>>().join(" ")
    }

    fn result(entry: &str) -> SeatResult {
        let (total, place) = entry.split_once('#').unwrap_or((entry, ""));
        SeatResult {
            total: total.parse().ok(),
            place: place.parse().ok(),
        }
    }

    #[test]
    fn totals_give_places_and_ties_share_the_points() {
        assert_eq!(placed(Highest, 1, "9 31 7 8 -2"), "2:3 1:5 4:1 3:2 5:0");
        assert_eq!(placed(Lowest, 1, "9 31 7 9"), "2:2.5 4:1 1:5 2:2.5");
        assert_eq!(placed(Highest, 1, "0 -0"), "1:4 1:4");
        assert_eq!(placed(Highest, 1, "9 31 -"), "open");
        assert_eq!(placed(Highest, 1, "9"), "1:5");
        assert_eq!(placed(Highest, 1, "-"), "open");
    }

    #[test]
    fn places_are_only_an_order() {
        for entries in ["#1 #2 #2 #3", "#1 #2 #2 #4", "#2 #3 #3 #9"] {
            assert_eq!(placed(Places, 1, entries), "1:5 2:2.5 2:2.5 4:1");
        }
    }

    #[test]
    fn places_overrule_totals_only_where_they_suffice() {
        assert_eq!(placed(Highest, 1, "9#2 9#1"), "2:3 1:5");
        assert_eq!(placed(Highest, 1, "8#1 9"), "2:3 1:5");
        assert_eq!(placed(Highest, 1, "#1 - -"), "open");
        assert_eq!(placed(Places, 1, "8 9"), "open");
        assert_eq!(placed(Nothing, 1, "8#2 9#1"), "open");
    }

    #[test]
    fn places_break_a_tie_if_all_of_the_tied_have_one() {
        assert_eq!(placed(Highest, 1, "60#2 60#1 50 50"), "2:3 1:5 3:1.5 3:1.5");
        assert_eq!(placed(Highest, 1, "60#1 60 50"), "1:4 1:4 3:2");
    }

    #[test]
    fn the_rest_share_the_places_that_winners_and_losers_leave() {
        for ranked_by in [Wins, Losses] {
            let placed = |entries| placed(ranked_by, 1, entries);
            assert_eq!(placed("#1 - - -"), "1:5 2:2 2:2 2:2");
            assert_eq!(placed("#4 - - -"), "4:1 1:3.33 1:3.33 1:3.33");
            assert_eq!(placed("#1 #4 - -"), "1:5 4:1 2:2.5 2:2.5");
            assert_eq!(placed("#1 #1 - -"), "1:4 1:4 3:1.5 3:1.5");
            assert_eq!(placed("#1 #2 - -"), "1:5 2:3 3:1.5 3:1.5");
            assert_eq!(placed("#3 #3 - -"), "3:1.5 3:1.5 1:4 1:4");
            assert_eq!(placed("#1 #3 #4 -"), "1:5 3:2 4:1 2:3");
            assert_eq!(placed("#2 -"), "2:3 1:5");
            assert_eq!(placed("#2 - - -"), "open");
            assert_eq!(placed("- - - -"), "open");
        }
    }

    #[test]
    fn where_places_count_the_first_and_the_last_are_enough() {
        assert_eq!(placed(Places, 1, "#1 - #4 -"), "1:5 2:2.5 4:1 2:2.5");
        assert_eq!(placed(Places, 1, "#1 #2 - -"), "open");
        assert_eq!(placed(Places, 1, "#4 - - -"), "open");
    }

    #[test]
    fn games_won_or_lost_must_account_for_all_plays() {
        assert_eq!(placed(Wins, 1, "1 - - -"), "1:5 2:2 2:2 2:2");
        assert_eq!(placed(Losses, 1, "1 - - -"), "4:1 1:3.33 1:3.33 1:3.33");
        assert_eq!(placed(Wins, 3, "1 - -"), "open");
        assert_eq!(placed(Wins, 3, "1 2 -"), "2:3 1:5 3:2");
        assert_eq!(placed(Wins, 1, "0 -"), "open");
    }

    /// Returns a round of a game with one table of so many.
    fn round(game: &str, players: usize) -> Round {
        let item = ProgrammeItem::new(&Studies::default(), built_in(game), vec![players]);
        Round::new(item.unwrap(), vec![(0..players).collect()], Vec::new())
    }

    #[test]
    fn partners_each_get_the_full_points_of_their_side() {
        let mut round = round("jass-schieber", 4);
        round.results.insert(0, result("870"));
        assert_eq!(round.table_places(0), None);

        round.results.insert(3, result("1004"));
        let placings = round.table_places(0).unwrap();
        let points: Vec<f64> = placings.iter().map(|it| it.points.to_f64()).collect();
        assert_eq!(points, [3.0, 3.0, 5.0, 5.0]);
    }

    #[test]
    fn a_bye_gets_the_mean_of_the_sides() {
        assert_eq!(round("nimm", 2).bye_points().to_f64(), 4.0);
        assert_eq!(round("jass-schieber", 4).bye_points().to_f64(), 4.0);
        assert_eq!(round("knipsen", 5).bye_points().to_f64(), 2.2);
        assert_eq!(round("abra-kadabra", 4).bye_points(), Points::ZERO);
    }

    #[test]
    fn a_draw_is_a_shared_first_place() {
        for entries in ["0 0", "0.5 0.5", "#1 #1"] {
            assert_eq!(placed(Wins, 1, entries), "1:4 1:4");
        }
    }
}
