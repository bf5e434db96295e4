//! The rules language: parse, type-check, compile, and the machine that steps a game.
//!
//! `syntax` reads the code, `compile` turns it into [`Rules`] for one table, `link` makes of those a
//! [`Program`] for one purpose, and a [`Machine`] runs that.

mod bits;
mod compile;
mod dice;
mod event;
mod geometry;
mod link;
mod machine;
mod op;
mod operands;
mod seating;
mod site;
mod syntax;
#[cfg(test)]
mod tests;
mod types;
mod verdict;
mod world;

pub use compile::{Repeat, Setup, compile, evaluate};
pub use event::{Cell, Event, Outcome, Value};
pub use link::{Mode, Program};
pub use machine::{Ask, AskKind, Driver, Machine, Pause};
pub use seating::{MAX_PLAYERS, Seating};
pub use verdict::Verdict;
pub use world::{Rules, Wanted};
