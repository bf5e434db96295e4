//! Plans an evening: which games, at how many tables, and who sits where.
//!
//! [`ProgrammeRequest`] picks the games and the sizes of their tables, and [`Evening`] seats the
//! people for each round. Both draw from one seeded generator, so a seed fixes the whole plan.
//! `docs/night.md` describes the result for users.

mod byes;
mod evening;
mod exclusions;
mod filter;
mod mixing;
mod names;
mod occasion;
mod places;
mod points;
mod programme;
mod programme_item;
mod random;
mod ranking;
pub mod record;
pub mod reseat;
pub mod saved;
mod scoreboard;
mod season;
mod seating_plan;
mod shortfall;
mod spelling;
mod standing;
mod starts;
mod study;
mod tables;
mod teams;
#[cfg(test)]
mod tests;
mod things;
mod timetable;

pub use evening::{Evening, MAX_TOTAL, PrintFlag, Round, SeatResult};
pub use exclusions::Exclusions;
pub use filter::{Filter, Skill};
pub use occasion::{Date, Occasion, parse_event_title};
pub use places::Placing;
pub use points::{PLACE_POINTS, Points};
pub use programme::ProgrammeRequest;
pub use programme_item::ProgrammeItem;
pub use random::SeededRandom;
pub use ranking::{OpenRound, Ranking};
pub use scoreboard::{PointsCell, PointsColumn, Scoreboard};
pub use season::SeasonPeople;
pub use seating_plan::{TableGroup, split_crowd};
pub use standing::{RoundOutcome, Standing, TieBreak};
pub use study::EveningStudy;
pub use tables::TableSize;
pub use timetable::MAX_ROUNDS;
