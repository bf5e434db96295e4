//! Works out how many tables a crowd needs, and of what sizes.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use crate::catalogue::Game;
use crate::definition::Teams;
use crate::diagnostic::{Code, Diagnostic, Result, counted_people};
use crate::rules::MAX_PLAYERS;

/// The tables of a crowd that is too large for one, and has not asked for a size.
pub const USUAL_SIZE: TableSize = TableSize { min: 4, max: 6 };

/// An error suggests at most this many sizes that would work.
const MAX_SUGGESTIONS: usize = 3;

/// How many people may sit at one table: an exact number, or a range.
///
/// It is parsed from a text such as `"4"` or `"4-5"`, and displays in the same way. A crowd is
/// seated at as few tables as the size allows, and as evenly as it can be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableSize {
    /// The fewest people at a table.
    pub(crate) min: usize,
    /// The most people at a table.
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
                "write a size from 1 to {MAX_PLAYERS}, such as 4, \
                 or the least and the most, such as 4-5"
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
    /// The tables of a game of two.
    pub(in crate::night) const PAIRS: Self = Self { min: 2, max: 2 };

    /// Returns the sizes that a game's rules allow.
    pub(in crate::night) fn allowed_by(game: &Game) -> Self {
        Self {
            min: game.definition.players.min,
            max: game.definition.players.max,
        }
    }

    /// Returns whether a game allows any of these sizes.
    pub(in crate::night) fn suits(self, game: &Game) -> bool {
        let shared = self.intersection(Self::allowed_by(game));
        shared.min <= shared.max
    }

    /// Returns the sizes that both allow. If there are none, the result can seat nobody.
    fn intersection(self, other: Self) -> Self {
        Self {
            min: self.min.max(other.min),
            max: self.max.min(other.max),
        }
    }

    /// Returns the part of this size that lies within `limits`, or else the nearer of the limits.
    pub(in crate::night) fn nearest_within(self, limits: Self) -> Self {
        Self {
            min: self.min.clamp(limits.min, limits.max),
            max: self.max.clamp(limits.min, limits.max),
        }
    }

    /// Returns how many tables these people need at least.
    pub(in crate::night) fn fewest_tables(self, people: usize) -> usize {
        people.div_ceil(self.max)
    }

    /// Returns whether some number of such tables seats exactly this many people.
    pub(in crate::night) fn can_seat(self, people: usize) -> bool {
        let most_tables = people / self.min;
        self.fewest_tables(people) <= most_tables
    }

    /// Returns how many of these people such tables seat at most, or `None` if they fill no table.
    pub(in crate::night) fn most_seated(self, people: usize) -> Option<usize> {
        (1..=people).rev().find(|&count| self.can_seat(count))
    }

    /// Returns the sizes of as few tables as can be, and as even. The larger ones come first.
    fn split_evenly(self, people: usize) -> Vec<usize> {
        let tables = self.fewest_tables(people);
        if tables == 0 {
            return Vec::new();
        }
        let mut sizes = vec![people / tables; tables];
        for size in &mut sizes[..people % tables] {
            *size += 1;
        }
        sizes
    }

    /// Returns sizes that are multiples of `step`, or `None` if no such tables seat these people.
    ///
    /// Those who are left over join the last table, which is the smallest.
    fn split_in_steps(self, people: usize, step: usize) -> Option<Vec<usize>> {
        let groups = people / step;
        let groups_per_table = Self {
            min: self.min.div_ceil(step),
            max: self.max / step,
        };
        if groups_per_table.min > groups_per_table.max || !groups_per_table.can_seat(groups) {
            return None;
        }

        let mut sizes = groups_per_table.split_evenly(groups);
        for size in &mut sizes {
            *size *= step;
        }
        let last = sizes.last_mut()?;
        *last += people % step;
        if *last > self.max {
            return None;
        }
        Some(sizes)
    }

    /// Returns whether this size seats the people, and gives tables of both its least and its most.
    fn fits_tightly(self, people: usize) -> bool {
        if !self.can_seat(people) {
            return false;
        }
        BTreeSet::from_iter(self.split_evenly(people)) == BTreeSet::from([self.min, self.max])
    }
}

/// Returns the size of each table for a game, or an error that suggests sizes which would work.
///
/// Unless a size is `asked` for, all sit at one table if the game takes that many.
pub fn sizes(game: &Game, people: usize, asked: Option<TableSize>) -> Result<Vec<usize>> {
    let allowed = TableSize::allowed_by(game);
    let by_preference = match asked {
        Some(asked) => vec![asked.intersection(allowed)],
        None if people > allowed.max => vec![USUAL_SIZE.intersection(allowed), allowed],
        None => vec![allowed],
    };
    let Some(size) = by_preference.iter().find(|size| size.can_seat(people)) else {
        return Err(cannot_seat(game, people, asked));
    };

    // The sides of a table are equal if its size is a multiple of the teams' size or number.
    if let Some(&(Teams::Size(step) | Teams::Count(step))) = game.definition.teams.as_deref()
        && let Some(sizes) = size.split_in_steps(people, step)
    {
        return Ok(sizes);
    }
    Ok(size.split_evenly(people))
}

/// Does as [`sizes`], but leaves as few as can be without a seat if no size would seat everybody.
///
/// Where only the size that was `asked` for is in the way, it is still refused.
pub fn sizes_with_byes(game: &Game, people: usize, asked: Option<TableSize>) -> Result<Vec<usize>> {
    if seats_all(game, people) {
        return sizes(game, people, asked);
    }
    let allowed = TableSize::allowed_by(game);
    let size = asked.map_or(allowed, |asked| asked.intersection(allowed));
    match size.most_seated(people) {
        Some(seated) => sizes(game, seated, asked),
        None => Err(cannot_seat(game, people, asked)),
    }
}

/// Returns whether tables of some size that the game allows seat exactly this many people.
pub fn seats_all(game: &Game, people: usize) -> bool {
    TableSize::allowed_by(game).can_seat(people)
}

fn cannot_seat(game: &Game, people: usize, asked: Option<TableSize>) -> Diagnostic {
    let id = &game.id;
    let allowed = TableSize::allowed_by(game);
    let tried = asked.unwrap_or(allowed);
    let crowd = counted_people(people);
    let message = format!("{crowd} cannot play {id} at tables of {tried}");
    let mut error = Diagnostic::error(Code::BadTableSize, message);

    let asked_within_limits = asked.is_some_and(|asked| asked.intersection(allowed) == asked);
    if !asked_within_limits {
        error = error.hint(format!("{id} is for {allowed} players"));
    }

    let working = nearest_working_sizes(people, allowed, tried);
    if working.is_empty() {
        return error.hint(nearest_crowds_hint(people, allowed));
    }
    let flags: Vec<String> = working
        .iter()
        .map(|size| format!("`--table-size {size}`"))
        .collect();
    error.hint(format!("these work: {}", flags.join(", ")))
}

/// Returns a few sizes such as `4` or `4-5` that seat the people, those most like `tried` first.
fn nearest_working_sizes(people: usize, allowed: TableSize, tried: TableSize) -> Vec<TableSize> {
    let mut working = Vec::new();
    for min in allowed.min..=allowed.max {
        for max in min..=allowed.max.min(min + 1) {
            let size = TableSize { min, max };
            if size.fits_tightly(people) {
                working.push(size);
            }
        }
    }

    working.sort_by_key(|size| size.min.abs_diff(tried.min) + size.max.abs_diff(tried.max));
    working.truncate(MAX_SUGGESTIONS);
    working
}

/// Returns a hint with the next smaller and the next larger crowd that the game can seat.
fn nearest_crowds_hint(people: usize, allowed: TableSize) -> String {
    let fewer = allowed.most_seated(people.saturating_sub(1));
    let more = (people..).find(|&count| allowed.can_seat(count));

    let counts = [fewer, more].into_iter().flatten();
    let counts: Vec<String> = counts.map(|count| count.to_string()).collect();
    format!("it works for {} people", counts.join(" or "))
}
