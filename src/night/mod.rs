//! An evening, from its plan to its ranking.
//!
//! `programme` picks the games and the sizes of their tables, and `seating` seats the people for
//! each round. Both draw from one seeded generator, so a seed fixes the whole [`Evening`]. `saved`
//! keeps it in a file, `record` and `reseat` change it, and `ranking` says who is ahead.
//! `docs/reference/evenings.md` describes all this for users.

mod evening;
mod names;
mod occasion;
mod programme;
mod random;
mod ranking;
pub mod record;
pub mod reseat;
pub mod saved;
mod seating;
mod spelling;
mod study;
#[cfg(test)]
mod tests;

pub use evening::{Evening, PrintFlag, Round, SeatResult};
pub use occasion::{Date, Occasion, parse_title};
pub use programme::exclusions::Exclusions;
pub use programme::filter::{Filter, Skill};
pub use programme::item::ProgrammeItem;
pub use programme::request::ProgrammeRequest;
pub use programme::swap::Swap;
pub use programme::timetable::MAX_ROUNDS;
pub use random::SeededRandom;
pub use ranking::order::{OpenRound, Ranking};
pub use ranking::points::{PLACE_POINTS, Points};
pub use ranking::scoreboard::{PointsCell, PointsColumn, Scoreboard};
pub use ranking::season::SeasonPeople;
pub use ranking::standing::{RoundOutcome, Standing, TieBreak};
pub use seating::plan::{TableGroup, split_crowd};
pub use seating::tables::TableSize;
pub use study::EveningStudy;
