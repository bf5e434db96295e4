//! Chooses the signs by which a diagram says what an action changed. All lengths are in cells.

use kurbo::Vec2;

use super::action::Action;
use super::arrow::{self, RED};
use super::look_traits;
use super::looks::rack;
use super::plan::BoardPlan;
use super::position::{Placement, in_played_colour, is_occupied};
use super::shape::{ColourRole, Drawing, DrawingLayer, Hue, PaintedShape, Primitive};
use super::standing::piece_size;
use super::{pencil, two_sided};
use crate::definition::board::Look;

/// Where a piece lies whose point another has taken, and how much smaller it is.
const OUSTED_OFFSET: Vec2 = Vec2::new(0.42, -0.42);
const OUSTED_SCALE: f64 = 0.6;
/// How much wider than a piece the band round a completed line is, and the width of its edge.
const BAND_SCALE: f64 = 1.35;
const BAND_EDGE: f64 = 0.035;
/// How much wider than a piece the band is round turned discs, and under signs that are drawn.
const TURNED_BAND_SCALE: f64 = 1.16;
const DRAWN_BAND_SCALE: f64 = 1.0;

/// Draws a band under the line that an action completed, and under each row that it turned.
pub fn draw_bands(plan: &BoardPlan, action: &Action, drawing: &mut Drawing) {
    let rows = two_sided::enclosed_rows(plan.board, action);
    if !rows.is_empty() {
        draw_band(plan, &rows, TURNED_BAND_SCALE, drawing);
    }
    if !action.line.is_empty() {
        let scale = if is_drawn(action) {
            DRAWN_BAND_SCALE
        } else {
            BAND_SCALE
        };
        draw_band(plan, std::slice::from_ref(&action.line), scale, drawing);
    }
}

fn is_drawn(action: &Action) -> bool {
    let mut pieces = action.turn.after.iter();
    pieces.any(|placed| placed.piece.kind.is_drawn())
}

fn draw_band(plan: &BoardPlan, lines: &[Vec<usize>], scale: f64, drawing: &mut Drawing) {
    // Squares would hide the ground.
    let layer = match plan.board.look {
        Look::Squares => DrawingLayer::Marks,
        look if look_traits::has_own_forms(look) => DrawingLayer::Marks,
        _ => DrawingLayer::Ground,
    };
    let stroke = |line: &Vec<usize>| line.iter().map(|&point| plan.centre(point)).collect();
    let band = Primitive::Strokes(lines.iter().map(stroke).collect());
    let width = scale * piece_size(plan);
    drawing.add(layer, band.clone().stroked(RED, width));
    drawing.add(
        layer,
        band.stroked(ColourRole::Tint(Hue::Red), width - 2.0 * BAND_EDGE),
    );
}

/// Draws a dotted outline where each move began, unless another piece still stands there.
pub fn draw_departures(plan: &BoardPlan, action: &Action, drawing: &mut Drawing) {
    for stops in &action.changes.moves {
        let start = stops[0];
        if plan.yard(start).is_some() || !is_occupied(&action.turn.after, start) {
            drawing.extend(
                DrawingLayer::Pieces,
                arrow::gone(plan, start, piece_size(plan)),
            );
        }
    }
}

/// Draws the rings, arrows and crosses that say what an action changed.
pub fn annotations(
    plan: &BoardPlan,
    action: &Action,
    all_placements: &[Placement],
) -> Vec<PaintedShape> {
    let Action { turn, changes, .. } = action;
    let size = piece_size(plan);

    let mut shapes = Vec::new();
    if is_drawn(action) {
        shapes.extend(pencil::new_pieces(plan, action));
    } else {
        let is_outside_yards = |point: &usize| plan.yard(*point).is_none();
        for point in changes.arrivals().filter(is_outside_yards) {
            shapes.extend(arrow::ring(plan.centre(point), size));
        }
    }
    if plan.board.look == Look::Rack {
        for &point in &changes.placed {
            shapes.extend(rack::fall(plan, point, size));
        }
    }
    for turned in &changes.turned {
        shapes.extend(two_sided::turned(
            &turned.piece,
            plan.centre(turned.point),
            size,
        ));
    }
    for stops in &changes.moves {
        shapes.extend(arrow::arrows(plan, turn, stops, size));
    }
    for taken in &changes.taken {
        let centre = plan.centre(taken.point);
        if is_occupied(&turn.after, taken.point) {
            let piece = in_played_colour(plan.board, all_placements, &taken.piece);
            shapes.extend(piece.in_diagram(centre + OUSTED_OFFSET, OUSTED_SCALE * size));
            shapes.extend(arrow::cross(centre + OUSTED_OFFSET, OUSTED_SCALE * size));
        } else {
            shapes.extend(arrow::cross(centre, size));
        }
    }
    shapes
}
