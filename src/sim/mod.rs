//! Finds out what happens when a game is played: by playouts, by search, and exactly.
//!
//! Nearly all of it starts from a [`Table`], a game that is compiled for a number of players and
//! has a policy for each seat. These modules each add their methods to it:
//!
//! - `playout` plays seeded games, and `estimate` makes a [`Report`] of many of them.
//! - `search` decides for the seats of a playout that look ahead.
//! - `record` writes one game down, event by event.
//! - `solve` asks the solver in `exact` for best play and for exact odds.
//! - `first_turn` works out what one turn scores.
//! - `probe` measures one figure of a tip, from any position.
//! - `strategy` turns best play into tables, and `idle` finds choices that need no thought.
//!
//! Only [`perft()`], which counts moves, needs no policies and so no table.

mod budget;
mod estimate;
mod exact;
mod first_turn;
mod fraction;
mod histograms;
mod idle;
mod interner;
mod model;
mod perft;
mod playout;
mod policy;
#[cfg(test)]
mod prefer_tests;
mod probe;
mod record;
mod recorder;
mod referee;
mod report;
mod search;
mod solve;
mod strategy;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod turns;

pub use budget::{Budget, Phase, is_beyond_reach};
pub use exact::PossibleTotals;
pub use model::ScoreKind;
pub use perft::perft;
pub use playout::{MAX_LENGTH, MAX_SAMPLED_STEPS, Observer, Playout, PlayoutSummary};
pub use probe::{Allowance, EventCount, Opening, OpeningStep, Precision, Probe};
pub use record::{MAX_EVENTS, Position, Record};
pub use recorder::Recorder;
pub use referee::DrawReason;
pub use report::{Measure, Report, json_number, round_off_noise};
pub use strategy::{Advice, AdviceValue, AdviceWords};
pub use table::Table;
