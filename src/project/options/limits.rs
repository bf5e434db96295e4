//! The ranges of the options that are numbers, and the lengths of those that are texts.

use std::ops::RangeInclusive;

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
