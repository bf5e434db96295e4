//! Seats the rounds that are still to come again, when people leave or join.
//!
//! For each round, `layout` decides on the tables, `draft` fills them with as few moves as can be,
//! `search` chooses who moves where, and `seats` puts each table in order. A round that goes by the
//! standings is seated by `swiss` instead.

mod attendance;
mod changes;
mod draft;
mod layout;
mod partners;
mod rounds;
mod search;
mod seats;
mod spot;
mod swiss;
#[cfg(test)]
mod tests;

use super::evening::Evening;
use super::ranking::order::Ranking;
use super::seating::tables::{self, TableSize};
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::people::Person;
use crate::study::Studies;
use crate::text::Lang;
use attendance::Attendance;
pub use changes::RoundChanges;
use rounds::Reseating;
pub use spot::Spot;

/// What is to change in an evening.
#[derive(Default)]
pub struct ReseatRequest {
    /// The number of the first round that may change, from 1.
    pub from_round: usize,
    /// Those who leave, as their names were typed.
    pub leave: Vec<String>,
    /// Those who join or come back. Each has a name.
    pub join: Vec<Person>,
    /// Whether the first of the rounds seats the leaders together.
    pub by_standings: bool,
    /// The size of table from now on, in place of the evening's.
    pub table_size: Option<TableSize>,
}

/// What seating an evening again has changed.
#[derive(Debug)]
pub struct EveningChanges {
    /// The names of those who left.
    pub left: Vec<String>,
    /// The names of those who joined.
    pub joined: Vec<String>,
    /// The rounds that differ from before.
    pub rounds: Vec<RoundChanges>,
}

impl ReseatRequest {
    /// Changes the evening. The same request on the same evening always gives the same seats.
    ///
    /// After an error, the evening may be changed in part and must not be saved.
    pub fn apply(
        &self,
        evening: &mut Evening,
        studies: &Studies,
        warnings: &Warnings,
    ) -> Result<EveningChanges> {
        let first = evening.round_index(self.from_round)?;
        refuse_played_rounds(evening, first)?;
        let mut ranked = None;
        if self.by_standings {
            ranked = Some(rank(evening, first, studies, warnings)?);
        }
        let attendance = Attendance::new(evening, first, &self.leave, &self.join, warnings)?;
        if let Some(size) = self.table_size {
            refuse_unfit_size(evening, first, &attendance, size)?;
            evening.table_size = Some(size);
        }

        let printed = evening.rounds.clone();
        let mut reseating = Reseating::new(evening, &printed, &attendance, warnings);
        for round in first..printed.len() {
            if let Some(ranked) = ranked.take() {
                reseating.seat_by_standings(round, &ranked)?;
            } else if self.table_size.is_some() || reseating.is_affected(round) {
                reseating.draft(round)?;
            }
        }
        reseating.finish();

        let labels = |people: &[usize]| people.iter().map(|&it| evening.label(it)).collect();
        let rounds = printed.iter().enumerate();
        let rounds = rounds.filter_map(|(index, round)| RoundChanges::new(evening, index, round));
        Ok(EveningChanges {
            left: labels(&attendance.leavers),
            joined: labels(&attendance.joiners),
            rounds: rounds.collect(),
        })
    }
}

/// Refuses to begin with the round of this index if it, or a later one, has a result.
fn refuse_played_rounds(evening: &Evening, first: usize) -> Result<()> {
    let last_played = evening.rounds.iter().rposition(|round| round.has_results());
    let Some(played) = last_played.filter(|&played| played >= first) else {
        return Ok(());
    };

    let number = played + 1;
    let message = format!("round {number} has a result, and so is never seated again");
    let hint = if number < evening.rounds.len() {
        let next = number + 1;
        format!("round {next} is the first that can be: write `--from-round {next}`")
    } else {
        "it is the last, so no round is left to seat".to_owned()
    };
    Err(Diagnostic::error(Code::PlayedRound, message).hint(hint))
}

/// Refuses a newly chosen size, with some that work, if it does not seat the people of a round.
///
/// A game that never has such tables, or that needs byes at any, is left to find its own.
fn refuse_unfit_size(
    evening: &Evening,
    first: usize,
    attendance: &Attendance,
    size: TableSize,
) -> Result<()> {
    for round in &evening.rounds[first..] {
        let game = &round.item.game;
        let people = layout::count_present(&attendance.presence(round));
        if size.suits(game) && tables::seats_all(game, people) {
            tables::sizes(game, people, Some(size))?;
        }
    }
    Ok(())
}

/// Returns the people by their standing before the round of this index, best first.
fn rank(
    evening: &Evening,
    round: usize,
    studies: &Studies,
    warnings: &Warnings,
) -> Result<Vec<usize>> {
    // The order of equal ranks must not depend on the language of whoever runs this.
    let ranking = Ranking::of_evening(evening, studies, &Lang::english())?;
    if !ranking.has_results() {
        let message = "there are no standings to seat by, since no table has its result";
        return Err(Diagnostic::error(Code::OpenResults, message).hint("`record` enters results"));
    }

    for open in ranking.open.iter().filter(|open| open.round < round) {
        let numbers: Vec<String> = open.tables.iter().map(|it| (it + 1).to_string()).collect();
        let place = if open.is_whole {
            "any table".to_owned()
        } else if let [number] = &numbers[..] {
            format!("table {number}")
        } else {
            format!("tables {}", numbers.join(", "))
        };
        let message = format!("round {} has no result yet at {place}", open.round + 1);
        let hint = "those people are seated without its points; `record` it, and seat again";
        warnings.add(Diagnostic::warning(Code::OpenResults, message).hint(hint));
    }
    Ok(ranking.lines.iter().map(|line| line.person).collect())
}
