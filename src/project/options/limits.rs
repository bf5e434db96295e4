//! The ranges of the options that are numbers, and the lengths of those that are texts.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::night::MAX_ROUNDS;
use crate::people::MAX_PEOPLE;
use crate::render::MAX_PAGES;

/// How many copies of a sheet may be printed.
pub const COPIES: RangeInclusive<u64> = 1..=MAX_PAGES as u64;
/// How many games one sheet may have.
pub const PLAYS: RangeInclusive<u64> = 1..=50;
/// How many throws a worksheet may ask of a pupil.
pub const THROWS: RangeInclusive<u64> = 1..=250;
/// How many people may be seated.
pub const PEOPLE: RangeInclusive<u64> = 1..=MAX_PEOPLE as u64;
/// How many rounds an evening may have.
pub const ROUNDS: RangeInclusive<u64> = 1..=MAX_ROUNDS as u64;
/// How many minutes there may be for playing: up to a whole day.
pub const MINUTES: RangeInclusive<u64> = 1..=1440;
/// How many sheets of paper a board may be made to fill.
pub const BOARD_PAGES: RangeInclusive<u64> = 1..=500;
/// How many games a simulation may play.
pub const RUNS: RangeInclusive<u64> = 1..=10_000_000_000;
/// How many states the solver may be allowed.
pub const STATES: RangeInclusive<u64> = 1..=2_000_000_000;
/// How many turns `perft` may look ahead.
pub const DEPTH: RangeInclusive<u64> = 1..=100;
/// How many threads may be started.
pub const THREADS: RangeInclusive<u64> = 1..=1024;

/// The error for a text that is no whole number within this range.
#[derive(Debug)]
pub struct NotWithin(pub RangeInclusive<u64>);

impl fmt::Display for NotWithin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(range) = self;
        write!(
            f,
            "give a whole number from {} to {}",
            range.start(),
            range.end()
        )
    }
}

impl std::error::Error for NotWithin {}

/// Parses a whole number within a range.
pub fn parse_within<T: FromStr>(text: &str, range: &RangeInclusive<u64>) -> Result<T, NotWithin> {
    let is_within = text.parse().is_ok_and(|number| range.contains(&number));
    match text.parse() {
        Ok(number) if is_within => Ok(number),
        _ => Err(NotWithin(range.clone())),
    }
}
