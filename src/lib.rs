//! Prints rule booklets, scoresheets and boards from table games whose rules run.

// A module imports only from those above it.
mod diagnostic;

mod files;

mod definition;

mod board;

mod rules;

mod sheet;

mod text;

mod catalogue;

mod sim;

mod study;

mod people;

mod night;

mod document;

mod check;

mod render;

mod cli;

pub use cli::run;
