//! Finds the side that each entry is for, and refuses the entries that cannot be.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{Entry, Field, Value};
use super::target::{Side, TargetRound};
use crate::definition::RankedBy;
use crate::diagnostic::{Code, Diagnostic, Result};

/// Only so many unknown names get a suggestion, since each is compared with all the people.
const MAX_EXPLAINED_NAMES: usize = 20;

/// A value for all the members of a side.
pub struct SideEntry {
    /// The index of their table.
    pub table: usize,
    /// The people.
    pub members: Vec<usize>,
    /// What is to be recorded for them.
    pub value: Value,
}

/// An entry whose person is known.
#[derive(Clone, Copy)]
struct Found<'a> {
    entry: &'a Entry<'a>,
    person: usize,
}

impl TargetRound<'_> {
    /// Returns each entry with the side that it is for, or the first reason why one cannot be.
    pub fn by_side(&self, entries: &[Entry]) -> Result<Vec<SideEntry>> {
        let mut earlier = BTreeMap::<usize, Vec<Found>>::new();
        let mut by_side = Vec::new();
        for found in self.find_people(entries)? {
            let entry = found.entry;
            let side = self.side_of(found.person);
            let side = side.map_err(|error| entry.locate(error))?;
            self.refuse_unfit_value(found, side)?;

            let members = self.members(side);
            let of_side = earlier.entry(members[0]).or_default();
            if let Some(other) = of_side.iter().find(|other| contradict(other.entry, entry)) {
                return Err(entry.locate(self.contradiction(*other, found)));
            }
            if of_side.iter().all(|other| other.entry.value != entry.value) {
                of_side.push(found);
                by_side.push(SideEntry {
                    table: side.table,
                    members: members.to_vec(),
                    value: entry.value,
                });
            }
        }
        Ok(by_side)
    }

    /// Finds the person of each entry, or tells all the names that find nobody or several.
    fn find_people<'a>(&self, entries: &'a [Entry<'a>]) -> Result<Vec<Found<'a>>> {
        let mut found = Vec::new();
        let mut missed: Vec<&Entry> = Vec::new();
        let mut missed_names = BTreeSet::new();
        for entry in entries {
            match self.person_called(&entry.name) {
                Some(person) => found.push(Found { entry, person }),
                None if missed_names.insert(&entry.name) => missed.push(entry),
                None => {}
            }
        }

        match missed[..] {
            [] => Ok(found),
            [entry] => Err(entry.locate(self.names.miss(&entry.name))),
            [first, ..] => Err(first.locate(self.several_misses(&missed))),
        }
    }

    fn several_misses(&self, missed: &[&Entry]) -> Diagnostic {
        let is_unknown = |entry: &&Entry| self.people_called(&entry.name).is_empty();
        let code = if missed.iter().any(is_unknown) {
            Code::UnknownName
        } else {
            Code::AmbiguousName
        };
        let message = format!(
            "{} names fit nobody of this evening, or several",
            missed.len()
        );
        let mut error = Diagnostic::error(code, message);

        let (explained, others) = missed.split_at(missed.len().min(MAX_EXPLAINED_NAMES));
        for entry in explained {
            let candidates = self.names.candidates(&entry.name);
            error = error.hint(format!("{} {candidates}", entry.quote()));
        }
        if !others.is_empty() {
            let quotes: Vec<String> = others.iter().map(|entry| entry.quote()).collect();
            error = error.hint(format!("the others are {}", quotes.join(", ")));
        }
        error
    }

    fn refuse_unfit_value(&self, Found { entry, person }: Found, side: &Side) -> Result<()> {
        let error = match entry.value {
            Value::Total(_) if self.round.item.ranked_by == RankedBy::Places => self.no_totals(),
            Value::Place(place) if !(1..=side.places).contains(&place) => {
                let message = format!(
                    "`{}` cannot have place {place}: table {} has the places 1 to {}",
                    self.evening.label(person),
                    side.table + 1,
                    side.places
                );
                let error = Diagnostic::error(Code::BadResult, message);
                match entry.line {
                    Some(_) => error.hint(
                        "if these are totals or overall ranks, give `--place-column none` \
                         and no `--places`",
                    ),
                    None => error.hint("without `--places`, the numbers are totals"),
                }
            }
            _ => return Ok(()),
        };
        Err(entry.locate(error))
    }

    fn no_totals(&self) -> Diagnostic {
        let game = self.round.item.game.name();
        let message = format!("round {} ({game}) takes places, not totals", self.number);
        Diagnostic::error(Code::BadResult, message)
            .hint("add `--places`, and give 1 for the first, 2 for the second and so on")
            .hint("or set the round's `ranked_by` in the file to \"highest\" or \"lowest\"")
    }

    fn contradiction(&self, first: Found, second: Found) -> Diagnostic {
        let name = self.evening.label(first.person);
        let values = [first, second].map(|found| found.entry.value.in_words());
        let values = values.join(" and ");

        let error = if first.person == second.person {
            let message = format!("`{name}` is given two results: {values}");
            Diagnostic::error(Code::BadResult, message)
        } else {
            let partner = self.evening.label(second.person);
            let message = format!("the partners `{name}` and `{partner}` are given {values}");
            Diagnostic::error(Code::BadResult, message)
                .hint("partners have one result, so it is enough to give it for one of them")
        };
        let quotes = [first, second].map(|found| found.entry.quote());
        error.hint(format!("they are given as {}", quotes.join(" and ")))
    }
}

/// Returns whether two entries for one side cannot both hold.
fn contradict(one: &Entry, other: &Entry) -> bool {
    match [one.value, other.value] {
        [Value::NoResult, Value::Place(_)] | [Value::Place(_), Value::NoResult] => true,
        [one, other] => one.field() == other.field() && one != other,
    }
}

/// Returns the indices of the tables for which some entry has this field.
pub fn tables_with(entries: &[SideEntry], field: Field) -> BTreeSet<usize> {
    let with_field = entries.iter().filter(|entry| entry.value.field() == field);
    with_field.map(|entry| entry.table).collect()
}
