//! What `night --from` tells beyond the plan: the results so far, and who is there.

use serde::Serialize;

use super::recorded::EnteredResult;
use crate::definition::RankedBy;
use crate::diagnostic::Result;
use crate::night::{Evening, Points, Round};
use crate::text::{Alphabet, Lang};

/// How one round of a saved evening stands. Tables count from 1.
#[derive(Debug, Serialize)]
pub struct RoundState {
    ranked_by: RankedBy,
    /// Whether `reseat` may begin with this round.
    can_reseat: bool,
    /// The tables that still lack their result.
    open_tables: Vec<usize>,
    results: Vec<TableState>,
}

#[derive(Debug, Serialize)]
struct TableState {
    table: usize,
    /// Whether enough has been entered to give places and points.
    complete: bool,
    sides: Vec<SideState>,
}

/// How a person, or partners, stand at their table.
#[derive(Debug, Serialize)]
struct SideState {
    /// What the commands call them.
    names: Vec<String>,
    /// The position of the first of them among the file's `people`, from 1.
    person: usize,
    entered: EnteredResult,
    /// The place that counts, once the table is complete.
    place: Option<usize>,
    points: Option<Points>,
}

/// Which rounds somebody is not there for.
#[derive(Debug, Serialize)]
pub struct Attendee {
    name: String,
    absent: Vec<usize>,
}

impl RoundState {
    /// Tells of the round with this index.
    pub(super) fn new(evening: &Evening, index: usize) -> Result<Self> {
        let round = &evening.rounds[index];
        let ranked_by = round.item.ranked_by;

        let mut results = Vec::new();
        let mut open_tables = Vec::new();
        for table in 0..round.tables.len() {
            let state = TableState::new(evening, round, table)?;
            if !state.complete && ranked_by != RankedBy::Nothing {
                open_tables.push(state.table);
            }
            results.push(state);
        }
        Ok(Self {
            ranked_by,
            can_reseat: !evening.rounds[index..].iter().any(Round::has_results),
            open_tables,
            results,
        })
    }
}

impl TableState {
    fn new(evening: &Evening, round: &Round, table: usize) -> Result<Self> {
        let people = &round.tables[table];
        let placings = round.table_places(table);

        let mut sides = Vec::new();
        for seats in round.item.game.seating(people.len())?.sides {
            let placing = placings.as_ref().map(|placings| placings[seats.start]);
            let members = &people[seats];
            sides.push(SideState {
                names: members.iter().map(|&it| evening.label(it)).collect(),
                person: members[0] + 1,
                entered: round.result(members[0]).into(),
                place: placing.map(|placing| placing.place),
                points: placing.map(|placing| placing.points),
            });
        }
        Ok(Self {
            table: table + 1,
            complete: placings.is_some(),
            sides,
        })
    }
}

/// Returns everybody of an evening: those without a name by number, then the others by the alphabet.
pub(super) fn attendance(evening: &Evening, lang: &Lang) -> Vec<Attendee> {
    let mut absences = vec![Vec::new(); evening.people.len()];
    for (number, round) in (1..).zip(&evening.rounds) {
        let mut is_present = vec![false; evening.people.len()];
        for person in round.present() {
            is_present[person] = true;
        }
        for person in (0..is_present.len()).filter(|&person| !is_present[person]) {
            absences[person].push(number);
        }
    }

    let alphabet = Alphabet::of(lang);
    let mut people: Vec<usize> = (0..evening.people.len()).collect();
    people.sort_by_cached_key(|&person| {
        let name = evening.people[person].name.as_deref();
        name.map(|name| alphabet.sort_key(name))
    });

    let mut attendees = Vec::new();
    for person in people {
        attendees.push(Attendee {
            name: evening.label(person),
            absent: absences[person].clone(),
        });
    }
    attendees
}
