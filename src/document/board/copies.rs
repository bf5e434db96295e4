//! Fills a page with copies of a board that is used up in one game.

use kurbo::{Size, TranslateScale, Vec2};

use super::shape::{Drawing, PaintedShape};
use super::tiles::scale_to_fit;

/// The distance between two copies, in cells.
const GAP: f64 = 0.6;

/// Returns as many copies of a board as fit into `space`, if a cell is at least `least_cell` long.
///
/// Both are in millimetres. The copies are spread so that they have the proportions of the space.
pub fn filling(board: &Drawing, space: Size, least_cell: f64) -> Drawing {
    let size = board.frame.size;
    let columns = copies_in(space.width / least_cell, size.width);
    let rows = copies_in(space.height / least_cell, size.height);

    let tight = Size::new(
        columns * (size.width + GAP) - GAP,
        rows * (size.height + GAP) - GAP,
    );
    let room = space / scale_to_fit(tight, space);
    let step = Vec2::new(
        (room.width - size.width) / (columns - 1.0).max(1.0),
        (room.height - size.height) / (rows - 1.0).max(1.0),
    );

    let mut page = Drawing::new(board.frame);
    page.frame.size += Size::new(step.x * (columns - 1.0), step.y * (rows - 1.0));
    for row in 0..rows as u32 {
        for column in 0..columns as u32 {
            let offset = Vec2::new(step.x * f64::from(column), step.y * f64::from(row));
            for layered in &board.shapes {
                page.add(layered.layer, moved(&layered.shape, offset));
            }
        }
    }
    page
}

/// Returns how many copies of a `length` fit into `room` with gaps between them, but at least one.
fn copies_in(room: f64, length: f64) -> f64 {
    ((room + GAP) / (length + GAP)).floor().max(1.0)
}

/// Returns a shape at another place. It loses its id, which only one shape may have.
fn moved(shape: &PaintedShape, offset: Vec2) -> PaintedShape {
    PaintedShape {
        id: None,
        ..shape.moved(TranslateScale::translate(offset))
    }
}
