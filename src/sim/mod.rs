//! Playouts, policies, exact odds, perft and replay.

mod record;

pub use record::{Position, Record};
