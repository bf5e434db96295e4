//! The draws of `[end]`. They need the game's history, which is no part of its state.

use serde::Serialize;

use super::interner::Interner;
use crate::definition::End;

/// Why the referee ended a game as a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Call {
    Repetition,
    Quiet,
}

pub struct Referee {
    end: End,
    quiet_turns: usize,
    positions: Interner<i64>,
    /// By position, then by seat.
    meetings: Vec<u32>,
    seats: usize,
}

impl Referee {
    /// `None` for a game that needs none.
    pub fn new(end: End, seats: usize) -> Option<Self> {
        let referee = || Self {
            end,
            quiet_turns: 0,
            positions: Interner::default(),
            meetings: Vec::new(),
            seats,
        };
        end.has_draws().then(referee)
    }

    pub fn reset(&mut self) {
        self.quiet_turns = 0;
        self.positions.clear();
        self.meetings.clear();
    }

    pub fn progress(&mut self) {
        self.quiet_turns = 0;
    }

    /// Looks at the game as a turn is about to start.
    pub fn turn(&mut self, seat: usize, position: &[i64]) -> Option<Call> {
        if self
            .end
            .quiet_turns
            .is_some_and(|limit| self.quiet_turns >= limit)
        {
            return Some(Call::Quiet);
        }
        self.quiet_turns += 1;
        let limit = self.end.repetition?;
        let index = self.positions.intern(position) as usize * self.seats + seat;
        self.meetings.resize(self.positions.len() * self.seats, 0);
        self.meetings[index] += 1;
        (self.meetings[index] as usize >= limit).then_some(Call::Repetition)
    }
}
