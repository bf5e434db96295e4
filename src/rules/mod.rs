//! The rules language: parse, type-check, compile, and the machine that steps a game.

mod event;
mod seating;

pub use event::{Cell, Event, Outcome, Value};
pub use seating::{MAX_PLAYERS, Seating};
