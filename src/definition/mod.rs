//! The TOML formats, as plain serde structs with spans.

pub mod board;
mod example;
mod game;
mod keyword;
mod merge;
pub mod project;
mod read;
mod schema;
pub mod sheet;
mod value;

pub use example::{Claim, ClaimedFigure, Example, Policy};
pub use game::{Definition, Die, End, Equipment, Family, InlineText, Param, Players, Teams};
pub use keyword::Keyword;
pub use merge::{Merged, merge};
pub use read::read;
pub use schema::game_schema;
pub use value::{At, Literal, Quantity};
