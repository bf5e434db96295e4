//! Decides who sits where in a new evening: the tables, the byes, and who starts.

pub mod byes;
pub mod mixing;
pub mod plan;
pub mod starts;
pub mod tables;
pub mod teams;
