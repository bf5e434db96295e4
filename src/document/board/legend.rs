//! The legend under a board, which explains the marks that are not obvious.

use kurbo::Point;

use super::field::{FieldStyle, LinkKind, RIGHTWARDS};
use super::shape::{Drawing, DrawingLayer};
use crate::board::Board;
use crate::definition::board::{Look, MarkKind};
use crate::document::plane::Frame;

/// The room round a sample field, in cells, which holds its rim.
const SAMPLE_MARGIN: f64 = 0.03;
/// The radius of the sample of a link's field before its sign widens it, in cells.
const LINK_RADIUS: f64 = 0.2;

/// A kind of mark, and the message that explains it.
pub struct BoardLegendEntry {
    /// A field that bears the mark.
    pub sample: Drawing,
    /// The id of the message.
    pub message: &'static str,
    /// How many turns a piece pauses on such a field. The message takes this as `$turns`.
    pub turns: u8,
}

/// Returns one entry for each kind of mark on the board that needs explaining.
pub fn legend(board: &Board) -> Vec<BoardLegendEntry> {
    let mut entries: Vec<BoardLegendEntry> = Vec::new();
    for mark in &board.marks {
        let Some(message) = message_for(mark.kind) else {
            continue;
        };
        let is_explained = entries
            .iter()
            .any(|entry| entry.message == message && entry.turns == mark.turns);
        if is_explained {
            continue;
        }

        let mut field = FieldStyle::plain(Look::Fields);
        field.add_mark(mark, 1, RIGHTWARDS);
        entries.push(BoardLegendEntry {
            sample: sample(&field),
            message,
            turns: mark.turns,
        });
    }

    if board.has_links() {
        entries.push(link_entry());
    }
    entries
}

fn message_for(kind: MarkKind) -> Option<&'static str> {
    match kind {
        MarkKind::Start => Some("board-start"),
        MarkKind::Safe => Some("board-safe"),
        MarkKind::Home | MarkKind::Numbered => Some("board-home"),
        MarkKind::Pause => Some("board-pause"),
        _ => None,
    }
}

/// Returns the entry for ladders and chutes alike. Its sample shows both arrows.
fn link_entry() -> BoardLegendEntry {
    let mut field = FieldStyle::plain(Look::Fields);
    field.radius = LINK_RADIUS;
    field.add_link(LinkKind::Chute, "↑");
    BoardLegendEntry {
        sample: sample(&field),
        message: "board-link",
        turns: 0,
    }
}

fn sample(field: &FieldStyle) -> Drawing {
    let frame = Frame::square(Point::ORIGIN, field.radius + SAMPLE_MARGIN);
    let mut drawing = Drawing::new(frame);
    drawing.add(DrawingLayer::Points, field.disc(Point::ORIGIN));
    drawing.extend(DrawingLayer::Marks, field.draw_signs(Point::ORIGIN));
    drawing
}
