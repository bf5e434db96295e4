//! Boards, their pieces and their diagrams, as drawings.
//!
//! A [`BoardPlan`] decides where each field of a board lies and how it looks, and draws it as a
//! [`shape::Drawing`]. For an example, [`played_turns`] reads the turns from a played game,
//! [`play`] parts them into actions, and [`diagram`] draws each part over the board.

pub mod action;
mod annotation;
mod arrow;
mod beside_hole;
mod coordinates;
pub mod copies;
pub mod counts;
mod cover;
pub mod cut_out;
pub mod diagram;
#[cfg(test)]
mod diagram_tests;
mod draw;
mod excerpt;
mod field;
pub mod game;
mod ground;
mod holes;
mod inscription;
mod landing;
mod legend;
mod link;
mod look_traits;
mod looks;
mod pencil;
mod pencil_sign;
mod picture;
pub mod piece;
#[cfg(test)]
mod pieces_tests;
mod plain;
mod plain_grid;
mod plain_links;
mod plan;
pub mod play;
pub mod played_turns;
pub mod position;
pub mod printable;
pub mod shape;
mod sign;
mod snake;
mod sowing;
mod squares;
mod stacks;
mod standing;
#[cfg(test)]
mod tests;
pub mod tiles;
pub mod turn;

mod two_sided;
mod winding;
mod yard;

pub use holes::Hole;
pub use legend::{BoardLegendEntry, legend};
pub use plan::BoardPlan;

/// Which colours a board is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// Each side has its colour.
    Colour,
    /// All is black, so the sides are told apart by their signs.
    Black,
}
