//! Boards, their pieces and their diagrams, as drawings.

pub mod diagram;
mod draw;
mod field;
pub mod game;
mod link;
pub mod piece;
mod plan;
pub mod shape;
pub mod subject;
pub mod tiles;
mod turn;

pub use plan::Plan;

use crate::board::Board;
use crate::definition::board::{Look, MarkKind};
use crate::document::plane::{At, Rect};
use field::Field;
use shape::{Drawing, Layer};

/// Which colours a board is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// Each side has its colour.
    Colour,
    /// All is black, so the sides are told apart by their signs.
    Black,
}

/// A mark that is not obvious, and the message that explains it.
pub struct Explained {
    pub sample: Drawing,
    pub message: &'static str,
    pub turns: u8,
}

/// One entry for each kind of mark on the board that needs one.
pub fn legend(board: &Board) -> Vec<Explained> {
    let sample = |field: Field| {
        let mut drawing = Drawing {
            frame: Rect::default().grown(field.radius + 0.03),
            shapes: Vec::new(),
        };
        drawing.add(Layer::Points, [field.disc(At::default())]);
        drawing.add(Layer::Marks, field.signs(At::default()));
        drawing
    };
    let mut legend: Vec<Explained> = Vec::new();
    for mark in &board.marks {
        let message = match mark.kind {
            MarkKind::Start => "board-start",
            MarkKind::Safe => "board-safe",
            MarkKind::Home | MarkKind::Numbered => "board-home",
            MarkKind::Pause => "board-pause",
            _ => continue,
        };
        if legend
            .iter()
            .all(|known| (known.message, known.turns) != (message, mark.turns))
        {
            let mut field = Field::plain(Look::Fields);
            field.mark(mark, 1, At(1.0, 0.0));
            legend.push(Explained {
                sample: sample(field),
                message,
                turns: mark.turns,
            });
        }
    }
    if (0..board.len()).any(|point| board.link(point).is_some()) {
        let mut field = Field {
            radius: 0.2,
            ..Field::plain(Look::Fields)
        };
        field.link(false, "↑");
        legend.push(Explained {
            sample: sample(field),
            message: "board-link",
            turns: 0,
        });
    }
    legend
}

#[cfg(test)]
mod tests;
