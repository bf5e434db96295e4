//! Decides which games an evening has: the named ones, or a draw from those that fit.

pub mod exclusions;
pub mod filter;
pub mod item;
pub mod request;
mod shortfall;
pub mod swap;
mod things;
pub mod timetable;
