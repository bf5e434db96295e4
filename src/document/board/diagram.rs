//! Small pictures of a position, or of a turn: the position after it, and how that came about.
//!
//! All lengths are in cells.

use std::collections::BTreeMap;

use kurbo::{Point, Rect, Size, Vec2};

use super::arrow;
use super::piece::Piece;
use super::plan::BoardPlan;
use super::position::{Placement, in_played_colour, is_occupied};
use super::shape::{Drawing, DrawingLayer, PaintedShape};
use super::turn::{Changes, Turn};
use crate::board::Board;
use crate::document::plane::{Frame, bounding_box, nearest_in, point_at, precise_distance};

/// The further margin of a diagram, which holds the pieces on the outermost points.
const MARGIN: f64 = 0.08;

/// On a board that is wider than this, the diagram of a turn shows only where the play is.
const WIDEST_WHOLE_BOARD: f64 = 10.5;
/// How much wider and higher an excerpt is than the play that it shows.
const EXCERPT_PADDING: f64 = 3.0;
const LEAST_EXCERPT_SIDE: f64 = 5.0;

/// The least diameter of a piece, before it is enlarged.
const LEAST_PIECE_SIZE: f64 = 0.74;
/// How much larger a piece is drawn, so that it hides the field under it.
const PIECE_ENLARGEMENT: f64 = 1.06;
/// How far the pieces on one point fan out, across and down.
const FAN_SPREAD: f64 = 0.34;
/// How much smaller the pieces of such a fan are.
const FAN_SCALE: f64 = 0.85;

/// Draws a position, with nothing happening.
pub fn position(plan: &BoardPlan, position: &[Placement]) -> Drawing {
    let mut drawing = empty_board(plan);
    drawing.extend(DrawingLayer::Pieces, pieces(plan, position, position));
    drawing
}

/// Draws each turn of an example. All of the drawings show the same part of the board.
pub fn turns(plan: &BoardPlan, turns: &[Turn]) -> Vec<Drawing> {
    if turns.is_empty() {
        return Vec::new();
    }
    let changes: Vec<Changes> = turns.iter().map(|turn| turn.changes(plan.board)).collect();
    let touched = changes.iter().flat_map(Changes::points);
    let play: Vec<Point> = touched.map(|point| plan.centre(point)).collect();

    let mut board = empty_board(plan);
    let is_too_detailed = board.frame.size.width > WIDEST_WHOLE_BOARD || plan.has_numbers();
    if is_too_detailed && !play.is_empty() {
        board.frame = excerpt(board.frame, bounding_box(play));
    }

    // The colours are read from all positions at once, so that a side keeps its colour throughout.
    let all_placements: Vec<Placement> = turns
        .iter()
        .flat_map(|turn| turn.before.iter().chain(&turn.after))
        .copied()
        .collect();

    let mut drawings = Vec::new();
    for (turn, changes) in turns.iter().zip(&changes) {
        let shown = shown_pieces(turn, changes);
        let mut drawing = board.clone();
        drawing.extend(DrawingLayer::Pieces, pieces(plan, &shown, &all_placements));
        drawing.extend(DrawingLayer::Moves, annotations(plan, turn, changes));
        drawings.push(drawing);
    }
    drawings
}

fn empty_board(plan: &BoardPlan) -> Drawing {
    let mut drawing = plan.draw();
    drawing.frame = drawing.frame.grown(MARGIN);
    drawing
}

/// Returns a square round the `play`, moved and trimmed so that it lies inside the `whole`.
fn excerpt(whole: Frame, play: Rect) -> Frame {
    let side = (play.size().max_side() + EXCERPT_PADDING).max(LEAST_EXCERPT_SIDE);
    let size = Size::new(side, side).min(whole.size);

    let centred_origin = point_at(play, 0.5, 0.5) - size.to_vec2() * 0.5;
    let possible_origins = Rect::from_origin_size(whole.origin, whole.size - size);
    Frame {
        origin: nearest_in(possible_origins, centred_origin),
        size,
    }
}

/// Returns the position after a turn, together with the pieces that were taken in it. Where another
/// piece has taken the place of one of those, it hides it.
fn shown_pieces(turn: &Turn, changes: &Changes) -> Vec<Placement> {
    let mut shown = turn.after.clone();
    for taken in &changes.taken {
        if !is_occupied(&turn.after, taken.point) {
            shown.push(Placement {
                point: Some(taken.point),
                piece: taken.piece,
            });
        }
    }
    shown
}

/// Draws the arrows, rays and crosses that say what a turn changed.
fn annotations(plan: &BoardPlan, turn: &Turn, changes: &Changes) -> Vec<PaintedShape> {
    let size = piece_size(plan);
    let mut shapes = Vec::new();
    for stops in &changes.moves {
        shapes.extend(arrow::arrows(plan, turn, stops, size));
    }
    for &point in &changes.placed {
        shapes.extend(arrow::rays(plan.centre(point), size));
    }
    for taken in &changes.taken {
        // The piece that has taken another's place gets a smaller cross, at its upper right.
        let is_replaced = is_occupied(&turn.after, taken.point);
        let aside = if is_replaced { 0.45 * size } else { 0.0 };
        let centre = plan.centre(taken.point) + Vec2::new(aside, -aside);
        shapes.extend(arrow::cross(centre, size - 0.8 * aside));
    }
    shapes
}

fn piece_size(plan: &BoardPlan) -> f64 {
    let field_diameter = 2.0 * plan.measures.radius;
    let diameter = plan.measures.piece_diameter.max(field_diameter);
    diameter.max(LEAST_PIECE_SIZE) * PIECE_ENLARGEMENT
}

/// Draws the `shown` pieces, each in the colour that its side plays in `all_placements`.
///
/// A piece that is off the board waits in its yard. If it has none, it is left out.
fn pieces(
    plan: &BoardPlan,
    shown: &[Placement],
    all_placements: &[Placement],
) -> Vec<PaintedShape> {
    let mut pieces_by_point: BTreeMap<usize, Vec<Piece>> = BTreeMap::new();
    for placed in shown {
        let piece = in_played_colour(plan.board, all_placements, placed.piece);
        if let Some(point) = placed.point.or_else(|| yard_point(plan.board, piece.side)) {
            pieces_by_point.entry(point).or_default().push(piece);
        }
    }

    pieces_by_point
        .into_iter()
        .flat_map(|(point, pieces)| pieces_on_point(plan, point, &pieces))
        .collect()
}

/// Returns the point that stands for the yard of a side, or for a yard that all sides share.
fn yard_point(board: &Board, side: usize) -> Option<usize> {
    let mut yards = board.marks.iter().filter(|mark| mark.area.is_some());
    let yard = yards.find(|yard| yard.side.is_none_or(|owner| owner == side))?;
    board.point_on(*yard.cells.first()?)
}

/// Draws the pieces that share a point. In a yard they take its places, and else they fan out.
fn pieces_on_point(plan: &BoardPlan, point: usize, pieces: &[Piece]) -> Vec<PaintedShape> {
    let places = yard_places(plan, point);
    let is_fan = pieces.len() > 1 && places.is_empty();
    let size = if is_fan {
        piece_size(plan) * FAN_SCALE
    } else {
        piece_size(plan)
    };

    let mut shapes = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let centre = match places.get(index) {
            Some(&place) => place,
            None => plan.centre(point) + fan_offset(index, pieces.len()),
        };
        shapes.extend(piece.in_diagram(centre, size));
    }
    shapes
}

/// Returns the places of the yard at `point`, if there is one, in the order in which they fill.
///
/// They fill from the far end, so that an arrow from the yard's point starts at an empty place.
fn yard_places(plan: &BoardPlan, point: usize) -> Vec<Point> {
    let Some(yard) = plan.yard(point) else {
        return Vec::new();
    };
    let exit = plan.centre(point);
    let mut places = plan.places_in(yard);
    places.sort_by(|&a, &b| precise_distance(b, exit).total_cmp(&precise_distance(a, exit)));
    places
}

/// Returns how far one of `count` pieces lies from the middle of the point that they share.
fn fan_offset(index: usize, count: usize) -> Vec2 {
    if count == 1 {
        return Vec2::ZERO;
    }
    let share = index as f64 / (count - 1) as f64;
    let shift = (share - 0.5) * FAN_SPREAD;
    Vec2::new(shift, shift)
}
