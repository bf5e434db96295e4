//! The TOML formats of games, boards and projects, as plain structs whose values know their places.
//!
//! These types hold what was written, and nothing here says that it makes sense. The catalogue
//! checks that.
//!
//! The types that derive `JsonSchema` make up the schema of a game's file. Their doc comments are
//! the descriptions that an author sees in an editor, so they speak of TOML and not of Rust. In two
//! places a doc comment would change the schema's form, and so there is none: on a variant that has
//! no description yet, and on a field whose schema is nothing but a reference to its type.

pub mod board;
pub mod columns;
pub mod evening;
mod example;
pub mod figure;
mod game;
mod keyword;
mod merge;
mod name;
pub mod part;
pub mod pieces;
mod policy;
pub mod project;
mod ranked_by;
mod read;
mod schema;
pub mod sheet;
mod stray_keys;
mod tip;
mod value;

pub use example::{Claim, ClaimedFigure, Example};
pub use game::{
    DecidedBy, Definition, Die, End, Equipment, Family, InlineText, InlineTexts, Param, Players,
    Teams, TextKeys,
};
pub use keyword::Keyword;
pub use merge::{Merged, merge};
pub use name::{search_key, spelt_id};
pub use policy::Policy;
pub use ranked_by::RankedBy;
pub use read::read;
pub use schema::game_schema;
pub use stray_keys::read_settings;
pub use tip::{Policies, ProvedValue, Tip, TipChart, TipChartKind, TipFigure};
pub use value::{At, Literal, Quantity};
