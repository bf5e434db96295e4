//! What goes on the page, as plain data for `render` to lay out.
//!
//! A document is made from a game, its studies and its texts. Nothing here plays a game or
//! measures type.

pub mod board;
pub mod booklet;
pub mod figure;
pub mod head;
pub mod house_rule;
mod ledger;
pub mod length;
pub mod night;
pub mod odds;
pub mod plane;
mod rule_text;
pub mod sheet;
pub mod standings;
pub mod worksheet;

pub use head::in_each_language;
