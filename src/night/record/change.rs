//! Changes the results of a round, and notes what was there before.

use std::collections::{BTreeMap, BTreeSet};

use super::by_side::SideEntry;
use super::entry::Value;
use crate::night::evening::{Round, SeatResult};

/// What entering results has done to a round.
pub struct Changes {
    /// The indices of the tables that the entries were for, whether they changed or not.
    pub tables: BTreeSet<usize>,
    /// The indices of the tables that have lost places, because a total is new.
    pub dropped_places: BTreeSet<usize>,
    /// The round's results as they were.
    before: BTreeMap<usize, SeatResult>,
}

impl Changes {
    /// Returns the result that a person had before.
    pub fn before(&self, person: usize) -> SeatResult {
        self.before.get(&person).copied().unwrap_or_default()
    }
}

/// Enters results into a round.
///
/// Places go before totals, since a table may break a tie by them. So a new total drops its table's
/// earlier places, which would otherwise keep it from counting.
pub fn enter(round: &mut Round, entries: &[SideEntry]) -> Changes {
    let before = round.results.clone();

    let mut with_new_total = BTreeSet::new();
    for entry in entries {
        let old_total = before.get(&entry.members[0]).and_then(|old| old.total);
        if matches!(entry.value, Value::Total(total) if old_total != Some(total)) {
            with_new_total.insert(entry.table);
        }
    }
    for &table in &with_new_total {
        for &person in &round.tables[table] {
            apply(round.results.entry(person).or_default(), Value::NoPlace);
        }
    }

    for entry in entries {
        for &person in &entry.members {
            apply(round.results.entry(person).or_default(), entry.value);
        }
    }
    round
        .results
        .retain(|_, result| *result != SeatResult::default());

    let has_lost_place = |&person: &usize| {
        place_of(&before, person).is_some() && place_of(&round.results, person).is_none()
    };
    let mut dropped_places = with_new_total;
    dropped_places.retain(|&table| round.tables[table].iter().any(has_lost_place));
    Changes {
        tables: entries.iter().map(|entry| entry.table).collect(),
        dropped_places,
        before,
    }
}

fn apply(result: &mut SeatResult, value: Value) {
    match value {
        Value::Total(total) => result.total = Some(total),
        Value::Place(place) => result.place = Some(place),
        Value::NoResult => *result = SeatResult::default(),
        Value::NoPlace => result.place = None,
    }
}

fn place_of(results: &BTreeMap<usize, SeatResult>, person: usize) -> Option<usize> {
    results.get(&person)?.place
}
