//! What goes on the page, as plain serialisable data.

mod head;
mod marks;
mod path;
pub mod sheet;

pub use head::{Head, HeadText, in_each, texts_in};
