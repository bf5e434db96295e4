//! How many tables a crowd needs, and of what sizes.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::catalogue::Game;
use crate::definition::Teams;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::MAX_PLAYERS;

/// For a crowd that has said nothing of its tables.
const USUAL: TableSize = TableSize { min: 4, max: 6 };

/// How many sit at one table. It is parsed from a number such as `4`, or a range such as `4-5`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableSize {
    pub(crate) min: usize,
    pub(crate) max: usize,
}

impl FromStr for TableSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (min, max) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (min.trim().parse(), max.trim().parse()) {
            (Ok(min), Ok(max)) if 1 <= min && min <= max && max <= MAX_PLAYERS => {
                Ok(Self { min, max })
            }
            _ => Err(format!(
                "write a size from 1 to {MAX_PLAYERS}, such as 4, or the least and the most, such as 4-5"
            )),
        }
    }
}

impl fmt::Display for TableSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.min == self.max {
            write!(f, "{}", self.min)
        } else {
            write!(f, "{}-{}", self.min, self.max)
        }
    }
}

impl TableSize {
    fn and(self, other: Self) -> Self {
        Self {
            min: self.min.max(other.min),
            max: self.max.min(other.max),
        }
    }

    /// The numbers of tables that seat exactly this many.
    fn counts(self, people: usize) -> RangeInclusive<usize> {
        people.div_ceil(self.max)..=people / self.min
    }

    fn seats(self, people: usize) -> bool {
        !self.counts(people).is_empty()
    }

    /// As few tables as can be, and as even. Where sides come in steps, so do the tables if they can.
    fn split(self, people: usize, step: usize) -> Vec<usize> {
        let whole = Self {
            min: self.min.div_ceil(step),
            max: self.max / step,
        };
        if step > 1 && whole.min <= whole.max && whole.seats(people / step) {
            let mut sizes: Vec<usize> = whole
                .split(people / step, 1)
                .iter()
                .map(|size| size * step)
                .collect();
            if let Some(last) = sizes
                .last_mut()
                .filter(|last| **last + people % step <= self.max)
            {
                *last += people % step;
                return sizes;
            }
        }
        let count = *self.counts(people).start();
        (0..count)
            .map(|table| people / count + usize::from(table < people % count))
            .collect()
    }
}

/// The size of each table. Without a `wish`, all sit at one table if the game takes that many.
pub fn sizes(game: &Game, people: usize, wish: Option<TableSize>) -> Result<Vec<usize>> {
    let players = &game.definition.players;
    let allowed = TableSize {
        min: players.min,
        max: players.max,
    };
    let step = match game.definition.teams.as_deref() {
        Some(Teams::Size(step) | Teams::Count(step)) => *step,
        None => 1,
    };
    let tries = match wish {
        Some(wish) => vec![wish.and(allowed)],
        None if people > allowed.max => vec![USUAL.and(allowed), allowed],
        None => vec![allowed],
    };
    match tries.iter().find(|size| size.seats(people)) {
        Some(size) => Ok(size.split(people, step)),
        None => Err(impossible(game, people, wish, allowed)),
    }
}

fn impossible(
    game: &Game,
    people: usize,
    wish: Option<TableSize>,
    allowed: TableSize,
) -> Diagnostic {
    let asked = wish.unwrap_or(allowed);
    let message = format!(
        "{people} people cannot play {} at tables of {asked}",
        game.id
    );
    let error = Diagnostic::error(Code::BadTableSize, message);
    let error = if asked.and(allowed) == asked && wish.is_some() {
        error
    } else {
        error.hint(format!("{} is for {allowed} players", game.id))
    };
    let mut working: Vec<TableSize> = (allowed.min..=allowed.max)
        .flat_map(|min| (min..=allowed.max.min(min + 1)).map(move |max| TableSize { min, max }))
        .filter(|size| {
            size.seats(people)
                && BTreeSet::from_iter(size.split(people, 1)) == [size.min, size.max].into()
        })
        .collect();
    working.sort_by_key(|size| size.min.abs_diff(asked.min) + size.max.abs_diff(asked.max));
    let flags: Vec<String> = working
        .iter()
        .take(3)
        .map(|size| format!("`--table-size {size}`"))
        .collect();
    if !flags.is_empty() {
        return error.hint(format!("these work: {}", flags.join(", ")));
    }
    let fewer = (1..people).rev().find(|count| allowed.seats(*count));
    let counts = fewer
        .into_iter()
        .chain((people..).find(|count| allowed.seats(*count)));
    error.hint(format!(
        "it works for {} people",
        Vec::from_iter(counts.map(|count| count.to_string())).join(" or ")
    ))
}
