//! Playouts, policies, exact odds, perft and replay.

mod budget;
mod estimate;
mod exact;
mod facts;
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

pub use budget::Budget;
pub use facts::{minutes, open_rows, skill, usual_table};
pub use narrate::Narrator;
pub use perft::perft;
pub use playout::MAX_LENGTH;
pub use record::{Position, Record, Recorder};
pub use referee::Call;
pub use replay::{Worked, as_written, literal, placed, printed_examples, worked_example};
pub use report::{Measure, Report, ScoreKind};
pub use strategy::Advice;
pub use table::Table;
