//! Calls the draws that a game's `[end]` declares.
//!
//! They depend on the game's history, which is no part of its state, so the machine cannot.

use serde::Serialize;

use super::interner::Interner;
use crate::definition::End;

/// Why the referee ended a game as a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum DrawReason {
    /// A seat has met the same position too often.
    Repetition,
    /// Too many turns have passed in which the rules did not call `progress()`.
    Quiet,
}

/// Remembers as much of one game's history as its draws depend on.
#[derive(Clone)]
pub struct Referee {
    end: End,
    seats: usize,
    /// How many turns have started since the last progress.
    quiet_turns: usize,
    positions: Interner<i64>,
    /// How often each seat has met each position, at `position * seats + seat`.
    repetitions: Vec<u32>,
    /// How often the seat whose turn it is has met this turn's position.
    occurrences: usize,
}

impl Referee {
    /// Returns a referee, or `None` for a game that has no such draws.
    pub fn new(end: End, seats: usize) -> Option<Self> {
        if !end.has_draws() {
            return None;
        }
        Some(Self {
            end,
            seats,
            quiet_turns: 0,
            positions: Interner::default(),
            repetitions: Vec::new(),
            occurrences: 0,
        })
    }

    /// Forgets the last game, but keeps its memory for the next.
    pub fn reset(&mut self) {
        self.quiet_turns = 0;
        self.occurrences = 0;
        self.positions.clear();
        self.repetitions.clear();
    }

    /// Notes that the rules have called `progress()`, as they do for a capture.
    pub fn progress(&mut self) {
        self.quiet_turns = 0;
    }

    /// Notes that a seat's turn is about to start. Returns a reason if the game is drawn instead.
    pub fn start_turn(&mut self, seat: usize, position: &[i64]) -> Option<DrawReason> {
        if let Some(limit) = self.end.quiet_turns
            && self.quiet_turns >= limit
        {
            return Some(DrawReason::Quiet);
        }
        self.quiet_turns += 1;

        if let Some(limit) = self.end.repetition {
            self.occurrences = self.count_repetition(seat, position);
            if self.occurrences >= limit {
                return Some(DrawReason::Repetition);
            }
        }
        None
    }

    /// Appends to a position's key how near it is to each kind of draw.
    ///
    /// The key still leaves out how often other positions have come up.
    pub fn pack(&self, key: &mut Vec<u8>) {
        if self.end.quiet_turns.is_some() {
            key.extend((self.quiet_turns as u32).to_le_bytes());
        }
        key.extend((self.occurrences as u32).to_le_bytes());
    }

    /// Returns how often the seat has met the position, this time included.
    fn count_repetition(&mut self, seat: usize, position: &[i64]) -> usize {
        let position = self.positions.intern(position) as usize;
        let counters = self.positions.len() * self.seats;
        self.repetitions.resize(counters, 0);

        let count = &mut self.repetitions[position * self.seats + seat];
        *count += 1;
        *count as usize
    }
}
