//! What playing a game finds out.

mod example;
mod facts;
mod narrate;
mod replay;
#[cfg(test)]
mod tests;

pub use example::{Worked, as_written, printed_examples, worked_example};
pub use facts::{minutes, open_rows, skill};
pub use narrate::Narrator;
