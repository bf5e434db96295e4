//! Playouts, policies, exact odds, perft and replay.

mod budget;
mod estimate;
mod exact;
mod example;
mod facts;
mod idle;
mod interner;
mod narrate;
mod perft;
mod playout;
mod record;
mod referee;
mod replay;
mod report;
mod strategy;
mod table;
#[cfg(test)]
mod tests;

pub use budget::{Budget, is_beyond_reach};
pub use example::{Worked, as_written, printed_examples, worked_example};
pub use facts::{minutes, open_rows, skill};
pub use narrate::Narrator;
pub use perft::perft;
pub use playout::MAX_LENGTH;
pub use record::{Position, Record, Recorder};
pub use referee::Call;
pub use report::{Measure, Report, ScoreKind};
pub use strategy::Advice;
pub use table::Table;
