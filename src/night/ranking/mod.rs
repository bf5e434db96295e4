//! Turns recorded results into places and points, and those into the ranking of an evening or
//! a season.

pub mod order;
pub mod places;
pub mod points;
pub mod scoreboard;
pub mod season;
pub mod standing;
