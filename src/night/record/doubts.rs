//! Looks over the results that have just been entered, for those that are likely mistakes.

use super::by_side::{SideEntry, tables_with};
use super::entry::{Field, Value};
use crate::definition::RankedBy;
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
    studies: &Studies,
) -> Result<Vec<Diagnostic>> {
    let review = Review {
        evening,
        round: &evening.rounds[round],
    };
    let mut warnings = Vec::new();
    for entry in entries {
        warnings.extend(review.odd_total(entry, studies)?);
    }

    let with_totals = tables_with(entries, Field::Total);
    for &table in &with_totals {
        warnings.extend(review.too_many_games(table)?);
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
        let first = people.iter().find_map(|&first| {
            let second = people.iter().find(|&&other| self.overtakes(first, other))?;
            Some([first, *second])
        });
        let [first, second] = first?.map(|person| self.evening.label(person));
        Some(format!(
            "at table {}, `{first}` is placed before `{second}`, whose total is better",
            table + 1
        ))
    }

    fn overtakes(&self, person: usize, other: usize) -> bool {
        let both = |person| {
            self.round
                .result(person)
                .total
                .zip(self.round.result(person).place)
        };
        let (Some((total, place)), Some((other_total, other_place))) = (both(person), both(other))
        else {
            return false;
        };
        let has_worse_total = match self.round.item.ranked_by {
            RankedBy::Highest | RankedBy::Wins => total < other_total,
            RankedBy::Lowest | RankedBy::Losses => total > other_total,
            RankedBy::Places | RankedBy::Nothing => false,
        };
        has_worse_total && place < other_place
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
