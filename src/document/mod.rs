//! What goes on the page, as plain serialisable data.

pub mod board;
pub mod booklet;
mod head;
pub mod length;

pub mod night;
pub mod odds;

pub mod plane;
pub mod sheet;

pub use head::in_each;
