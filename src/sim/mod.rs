//! Playouts, policies, exact odds and perft.

mod budget;
mod estimate;
mod exact;
mod idle;
mod interner;
mod perft;
mod playout;
mod record;
mod referee;
mod report;
mod strategy;
mod table;
#[cfg(test)]
pub(crate) mod tests;

pub use budget::{Budget, is_beyond_reach};
pub use perft::perft;
pub use playout::{MAX_LENGTH, Played, Playout, Watch};
pub use record::{MAX_EVENTS, Position, Record, Recorder};
pub use referee::Call;
pub use report::{Measure, Report, ScoreKind};
pub use strategy::Advice;
pub use table::Table;
