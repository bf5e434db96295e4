//! The looks of games for pencil and paper: `hash` and `boxes`. All lengths are in cells.

use kurbo::{Line, Point, Vec2};

use crate::board::cell::CellStep;
use crate::document::board::field::THIN;
use crate::document::board::holes::DOT_RING_GAP;
use crate::document::board::look_traits::PITCH_OF_BOXES;
use crate::document::board::plan::BoardPlan;
use crate::document::board::shape::{BLACK, ColourRole, Hue, PaintedShape, Primitive};
use crate::document::plane::Frame;

/// The radius of a dot at the corner of a box.
const DOT_RADIUS: f64 = 0.06;
/// Half the side of the room for a sign, which stays clear of the lines round it.
const BLANK_REACH: f64 = 0.42;

/// Draws the sides that two squares share.
pub fn hash(plan: &BoardPlan) -> PaintedShape {
    let board = plan.board;
    let mut strokes = Vec::new();
    for point in 0..board.point_count() {
        let cell = board.cell(point);
        let upper_right = plan.centre(point) + Vec2::new(0.5, -0.5);
        if board.point_on(cell.moved(CellStep::EAST)).is_some() {
            strokes.push(vec![upper_right, upper_right + Vec2::new(0.0, 1.0)]);
        }
        if board.point_on(cell.moved(CellStep::NORTH)).is_some() {
            strokes.push(vec![upper_right, upper_right - Vec2::new(1.0, 0.0)]);
        }
    }
    Primitive::Strokes(strokes).stroked(BLACK, plan.measures.line_width)
}

/// Draws the room for a sign.
pub fn blank(centre: Point) -> PaintedShape {
    Primitive::rounded_box(Frame::square(centre, BLANK_REACH), 0.0).filled(ColourRole::Paper)
}

/// Draws a point of the look `boxes`: a dot, a pale line to draw over, or the room in a box.
pub fn part_of_boxes(plan: &BoardPlan, point: usize) -> PaintedShape {
    let centre = plan.centre(point);
    if let Some(side) = side_of_a_box(plan, point) {
        let start = side.p0.lerp(side.p1, 2.0 * DOT_RADIUS);
        let end = side.p1.lerp(side.p0, 2.0 * DOT_RADIUS);
        return Primitive::Line(Line::new(start, end)).stroked(ColourRole::Tint(Hue::Black), THIN);
    }
    if plan.board.cell(point).column % 2 == 0 {
        blank(centre)
    } else if let Some(radius) = plan.hole_radius {
        Primitive::circle(centre, radius + DOT_RING_GAP).stroked(BLACK, THIN)
    } else {
        Primitive::circle(centre, DOT_RADIUS).filled(BLACK)
    }
}

/// Returns the line between the two dots beside a point of the look `boxes`, if it lies so.
pub fn side_of_a_box(plan: &BoardPlan, point: usize) -> Option<Line> {
    let cell = plan.board.cell(point);
    let half = match (cell.column % 2, cell.row % 2) {
        (0, 1) => Vec2::new(PITCH_OF_BOXES.width, 0.0),
        (1, 0) => Vec2::new(0.0, PITCH_OF_BOXES.height),
        _ => return None,
    };
    let centre = plan.centre(point);
    Some(Line::new(centre - half, centre + half))
}
