//! Looks over the results that have just been entered, for those that are likely mistakes.

use std::cmp::Ordering;

use super::by_side::{SideEntry, tables_with};
use super::change::Changes;
use super::entry::{Field, Value};
use crate::definition::{Keyword, RankedBy};
use crate::diagnostic::{Code, Diagnostic, Result, counted};
use crate::night::evening::{Evening, Round, SeatResult};
use crate::study::Studies;

/// One call gives at most this many warnings about results, and then counts the others.
const MAX_WARNINGS: usize = 20;

/// Returns the warnings about the `entries`, which the round with this index has by now.
///
/// It fails if the entries give a table both totals and places that disagree. Such a column of
/// places most likely holds something else: `Platz` is also a seat.
pub fn review(
    evening: &Evening,
    round: usize,
    entries: &[SideEntry],
    changes: &Changes,
    studies: &Studies,
) -> Result<Vec<Diagnostic>> {
    let review = Review {
        evening,
        round: &evening.rounds[round],
    };
    let with_totals = tables_with(entries, Field::Total);
    let mut warnings = Vec::new();
    if !with_totals.is_empty() {
        warnings.extend(review.reversed_ranking(studies)?);
    }
    for entry in entries {
        warnings.extend(review.odd_total(entry, studies)?);
        warnings.extend(review.place_taken(entry, entries, changes));
    }

    for &table in &with_totals {
        warnings.extend(review.too_many_games(table)?);
        warnings.extend(review.places_as_totals(table));
    }
    for table in tables_with(entries, Field::Place) {
        match review.places_against_totals(table) {
            Some(message) if with_totals.contains(&table) => {
                return Err(Diagnostic::error(Code::BadResult, message)
                    .hint("`--place-column none` reads only the totals")
                    .hint("`--places` reads only the places"));
            }
            Some(message) => warnings.push(
                Diagnostic::warning(Code::OddPlace, message)
                    .hint("places go before totals; `--places NAME=` takes one back"),
            ),
            None => warnings.extend(review.idle_places(table)),
        }
    }

    if warnings.len() > MAX_WARNINGS {
        let others = warnings.split_off(MAX_WARNINGS - 1).len();
        let message = format!("{others} more results are in doubt");
        warnings.push(Diagnostic::warning(Code::OddTotal, message));
    }
    Ok(warnings)
}

struct Review<'a> {
    evening: &'a Evening,
    round: &'a Round,
}

impl Review<'_> {
    /// Warns if the round ranks against its rules, as it may once its game is changed by hand.
    fn reversed_ranking(&self, studies: &Studies) -> Result<Option<Diagnostic>> {
        let item = &self.round.item;
        let by_rules = studies.ranked_by(&item.game)?;
        let orders = better_total(item.ranked_by).zip(better_total(by_rules));
        if orders.is_none_or(|(saved, found)| saved == found) {
            return Ok(None);
        }
        let message = format!(
            "this round is ranked by `{}`, but the rules of {} rank by `{}`",
            item.ranked_by.name(),
            item.game.name(),
            by_rules.name()
        );
        let hint = "unless that is meant, change the round's `ranked_by` in the file";
        Ok(Some(
            Diagnostic::warning(Code::OddPlace, message).hint(hint),
        ))
    }

    /// Warns if a new place is one that somebody has from an earlier call, and keeps.
    ///
    /// Whoever names another winner may expect that to correct the first.
    fn place_taken(
        &self,
        entry: &SideEntry,
        entries: &[SideEntry],
        changes: &Changes,
    ) -> Option<Diagnostic> {
        let Value::Place(place) = entry.value else {
            return None;
        };
        let person = entry.members[0];
        if changes.before(person).place == Some(place) {
            return None;
        }
        let has_place = |other: &usize| self.round.result(*other).place == Some(place);
        let is_entered = |other: &usize| entries.iter().any(|it| it.members.contains(other));
        let people = self.round.tables[entry.table].iter().copied();
        let opponents = people.filter(|other| !entry.members.contains(other));
        let other = opponents.filter(has_place).find(|it| !is_entered(it))?;

        let name = self.evening.label(person);
        let other = self.evening.label(other);
        let message = format!("`{name}` now shares place {place} with `{other}`");
        let hint = "unless it is a tie, `--places NAME=` takes the mistaken one back";
        Some(Diagnostic::warning(Code::OddPlace, message).hint(hint))
    }

    /// Warns if a table's totals are 1, 2, 3 and so on. If they are places, the winner comes last.
    fn places_as_totals(&self, table: usize) -> Option<Diagnostic> {
        let people = &self.round.tables[table];
        if self.round.item.ranked_by != RankedBy::Highest || people.len() < 2 {
            return None;
        }
        let totals: Vec<_> = people
            .iter()
            .map(|&it| self.round.result(it).total)
            .collect();
        if !(1..=people.len()).all(|place| totals.contains(&Some(place as f64))) {
            return None;
        }
        let message = format!("the totals at table {} look like places", table + 1);
        let hint = "if they are, take them back with `NAME=`, and enter them with `--places`";
        Some(Diagnostic::warning(Code::OddTotal, message).hint(hint))
    }

    /// Warns of a total that the rules cannot give, or hardly ever do.
    fn odd_total(&self, entry: &SideEntry, studies: &Studies) -> Result<Option<Diagnostic>> {
        let Value::Total(total) = entry.value else {
            return Ok(None);
        };
        let item = &self.round.item;
        let players = self.round.tables[entry.table].len();
        let totals = studies.totals(&item.game, players, item.plays)?;
        let Some(doubt) = totals.doubt(total, item.ranked_by) else {
            return Ok(None);
        };

        let name = self.evening.label(entry.members[0]);
        let message = doubt.message(&format!("the total {total} of `{name}`"));
        let mut warning = Diagnostic::warning(Code::OddTotal, message)
            .hint("it is recorded all the same; enter it again to correct it");
        if self.counts_games() {
            warning = warning.hint("if the numbers are places, enter them with `--places`");
        }
        Ok(Some(warning))
    }

    /// Warns if a table has won, or lost, more games than it has played.
    fn too_many_games(&self, table: usize) -> Result<Option<Diagnostic>> {
        if !self.counts_games() {
            return Ok(None);
        }
        let people = &self.round.tables[table];
        let sides = self.round.item.game.seating(people.len())?.sides;
        let results = sides
            .iter()
            .map(|seats| self.round.result(people[seats.start]));
        let counts: Vec<f64> = results.filter_map(|result| result.total).collect();

        // A count that is too high by itself has a warning of its own.
        let plays = self.round.item.plays;
        let sum: f64 = counts.iter().sum();
        if sum.round() <= plays as f64 || counts.iter().any(|&count| count > plays as f64) {
            return Ok(None);
        }
        let games = counted(plays, "game");
        let message = format!("table {} counts {sum} results of {games}", table + 1);
        let warning = Diagnostic::warning(Code::OddTotal, message)
            .hint("unless a game was shared, `NAME=` takes the mistaken one back")
            .hint("if the numbers are places, enter them with `--places`");
        Ok(Some(warning))
    }

    /// Says who is placed before somebody with a better total, if anybody is.
    fn places_against_totals(&self, table: usize) -> Option<String> {
        let people = &self.round.tables[table];
        for &person in people {
            if let Some(&other) = people.iter().find(|&&other| self.overtakes(person, other)) {
                return Some(format!(
                    "at table {}, `{}` is placed before `{}`, whose total is better",
                    table + 1,
                    self.evening.label(person),
                    self.evening.label(other)
                ));
            }
        }
        None
    }

    /// Returns whether a person has a better place than another, and a worse total.
    fn overtakes(&self, person: usize, other: usize) -> bool {
        let own = self.round.result(person);
        let other = self.round.result(other);
        let Some(better) = better_total(self.round.item.ranked_by) else {
            return false;
        };
        let places = own.place.zip(other.place);
        let totals = own.total.zip(other.total);
        places.is_some_and(|(own, other)| own < other)
            && totals.is_some_and(|(own, other)| other.total_cmp(&own) == better)
    }

    /// Warns if totals still decide a table, and otherwise than the few places that it has.
    fn idle_places(&self, table: usize) -> Option<Diagnostic> {
        let people = &self.round.tables[table];
        let placings = self.round.table_places(table)?;
        let results: Vec<SeatResult> = people
            .iter()
            .map(|&person| self.round.result(person))
            .collect();

        let mut seats = results.iter().zip(&placings);
        let differs = seats.any(|(result, has)| result.place.is_some_and(|it| it != has.place));
        let is_partly_placed = results.iter().any(|result| result.place.is_none());
        let has_totals = results.iter().any(|result| result.total.is_some());
        if !(differs && is_partly_placed && has_totals) {
            return None;
        }
        let message = format!("the places at table {} do not count yet", table + 1);
        let hint = "they go before the totals once everybody at the table has one";
        Some(Diagnostic::warning(Code::OddPlace, message).hint(hint))
    }

    fn counts_games(&self) -> bool {
        matches!(self.round.item.ranked_by, RankedBy::Wins | RankedBy::Losses)
    }
}

/// Returns how a better total compares to a worse one, or `None` if totals do not count.
fn better_total(ranked_by: RankedBy) -> Option<Ordering> {
    match ranked_by {
        RankedBy::Highest | RankedBy::Wins => Some(Ordering::Greater),
        RankedBy::Lowest | RankedBy::Losses => Some(Ordering::Less),
        RankedBy::Places | RankedBy::Nothing => None,
    }
}
