//! The answer of the job `record`: what has changed, and how the round stands now.

use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use crate::catalogue::Game;
use crate::definition::RankedBy;
use crate::night::record::{Changes, Field};
use crate::night::{Evening, Points, Round, SeatResult};

/// What [`Project::record`](super::Project::record) has done. It serialises as the JSON of
/// `spielheft record`. Rounds and tables count from 1.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Recorded {
    /// The saved evening.
    pub file: PathBuf,
    /// The number of the round.
    pub round: usize,
    /// The round's game.
    #[serde(serialize_with = "by_name")]
    pub(crate) game: Game,
    /// What decides the places in this round.
    pub(crate) ranked_by: RankedBy,
    /// Each result that is not as it was, by table and seat.
    pub(crate) changes: Vec<ChangedResult>,
    /// The tables that results were given for.
    pub(crate) tables: Vec<RecordedTable>,
    /// The round's tables that have no places yet.
    pub open_tables: Vec<usize>,
}

/// A person's result before and after.
#[derive(Debug, Serialize)]
pub struct ChangedResult {
    /// The person.
    pub name: String,
    /// The number of their table.
    pub table: usize,
    /// What had been entered.
    pub before: EnteredResult,
    /// What is entered now.
    pub after: EnteredResult,
}

/// What the file has for one person.
#[derive(Debug, Serialize)]
pub struct EnteredResult {
    /// The total.
    #[serde(serialize_with = "whole_if_possible")]
    pub total: Option<f64>,
    /// The place, if one was entered as such.
    pub place: Option<usize>,
}

/// A table as it stands now.
#[derive(Debug, Serialize)]
pub struct RecordedTable {
    /// Its number.
    pub table: usize,
    /// Whether enough has been entered to give places and points.
    pub complete: bool,
    /// What the seats of an open table still need.
    pub missing: Option<Field>,
    /// Whether a new total has dropped the places that had been entered.
    pub dropped_places: bool,
    /// Its people, by seat.
    pub seats: Vec<RecordedSeat>,
}

/// How somebody stands at their table.
#[derive(Debug, Serialize)]
pub struct RecordedSeat {
    /// The person.
    pub name: String,
    /// The total, if one was entered.
    #[serde(serialize_with = "whole_if_possible")]
    pub total: Option<f64>,
    /// The place that counts or, while the table is open, the one that was entered.
    pub place: Option<usize>,
    /// The points for the place, once the table is complete.
    pub points: Option<Points>,
}

impl Recorded {
    /// Tells of the round with this number, which has had these changes.
    pub(super) fn new(file: &Path, evening: &Evening, number: usize, changes: &Changes) -> Self {
        let round = &evening.rounds[number - 1];
        let mut changed = Vec::new();
        let mut tables = Vec::new();
        for &table in &changes.tables {
            changed.extend(changed_results(evening, round, table, changes));
            tables.push(recorded_table(evening, round, table, changes));
        }

        let open = (0..round.tables.len()).filter(|&table| round.table_places(table).is_none());
        Self {
            file: file.to_owned(),
            round: number,
            game: round.item.game.clone(),
            ranked_by: round.item.ranked_by,
            changes: changed,
            tables,
            open_tables: open.map(|table| table + 1).collect(),
        }
    }
}

impl From<SeatResult> for EnteredResult {
    fn from(SeatResult { total, place }: SeatResult) -> Self {
        Self { total, place }
    }
}

fn changed_results(
    evening: &Evening,
    round: &Round,
    table: usize,
    changes: &Changes,
) -> Vec<ChangedResult> {
    let mut changed = Vec::new();
    for &person in &round.tables[table] {
        let before = changes.before(person);
        let after = round.result(person);
        if before != after {
            changed.push(ChangedResult {
                name: evening.label(person),
                table: table + 1,
                before: before.into(),
                after: after.into(),
            });
        }
    }
    changed
}

fn recorded_table(
    evening: &Evening,
    round: &Round,
    table: usize,
    changes: &Changes,
) -> RecordedTable {
    let placings = round.table_places(table);
    let mut seats = Vec::new();
    for (seat, &person) in round.tables[table].iter().enumerate() {
        let result = round.result(person);
        let placing = placings.as_ref().map(|placings| placings[seat]);
        seats.push(RecordedSeat {
            name: evening.label(person),
            total: result.total,
            place: placing.map(|placing| placing.place).or(result.place),
            points: placing.map(|placing| placing.points),
        });
    }
    let missing = match placings {
        Some(_) => None,
        None => Some(field_to_complete(&seats, round.item.ranked_by)),
    };
    RecordedTable {
        table: table + 1,
        complete: missing.is_none(),
        missing,
        dropped_places: changes.dropped_places.contains(&table),
        seats,
    }
}

/// Returns whether an open table is nearer to having everybody's total, or everybody's place.
fn field_to_complete(seats: &[RecordedSeat], ranked_by: RankedBy) -> Field {
    let totals = seats.iter().filter(|seat| seat.total.is_some()).count();
    let places = seats.iter().filter(|seat| seat.place.is_some()).count();
    if ranked_by == RankedBy::Places || places > totals {
        Field::Place
    } else {
        Field::Total
    }
}

fn by_name<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&game.name())
}

/// Writes `31`, not `31.0`, as the evening's file does.
fn whole_if_possible<S: Serializer>(total: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    match *total {
        Some(total) if total.fract() == 0.0 => serializer.serialize_i64(total as i64),
        other => other.serialize(serializer),
    }
}
