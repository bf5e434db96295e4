//! Draws the squares of a chequered board. All lengths are in cells.

use std::collections::BTreeSet;

use kurbo::{Point, Vec2};

use super::Palette;
use super::plan::BoardPlan;
use super::shape::{BLACK, ColourRole, PaintedShape, Primitive};
use crate::board::cell::{self, Cell};
use crate::document::plane::{Frame, stepped_line, uncovered};

/// How many lines of a hatching meet each side of a square.
const HATCH_LINES_PER_SIDE: i32 = 5;
const HATCH_WIDTH: f64 = 0.008;
/// How far a hatching reaches into the disc that a field's signs would stand on.
const HATCH_INTRUSION: f64 = 0.06;

/// The two sides of a square that meet in its lower left corner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SquareSide {
    Left,
    Bottom,
}

/// The light and dark squares of a board.
pub struct Chequering<'a> {
    plan: &'a BoardPlan<'a>,
    /// Whether all points lie on squares of one shade, as in draughts. They are drawn dark then.
    has_one_shade: bool,
}

impl<'a> Chequering<'a> {
    /// Decides which squares of a board are dark.
    pub fn new(plan: &'a BoardPlan<'a>) -> Self {
        let shades: BTreeSet<bool> = cells_of_points(plan).map(|cell| cell.is_dark()).collect();
        Self {
            plan,
            has_one_shade: shades.len() == 1,
        }
    }

    fn is_dark(&self, point: usize) -> bool {
        self.has_one_shade || self.plan.board.cell(point).is_dark()
    }

    /// Draws the square of a point, without its sides.
    pub fn square(&self, point: usize) -> PaintedShape {
        let colour = if self.is_dark(point) {
            ColourRole::DarkSquare
        } else {
            ColourRole::Paper
        };
        let frame = Frame::square(self.plan.centre(point), 0.5);
        let tint = self.plan.fields[point].tint;
        Primitive::rounded_box(frame, 0.0).filled(tint.unwrap_or(colour))
    }

    /// Draws what is printed on the square of a point. Without colour, a dark square is hatched.
    pub fn signs(&self, point: usize) -> Vec<PaintedShape> {
        let centre = self.plan.centre(point);
        let field = &self.plan.fields[point];

        let mut signs = Vec::new();
        if field.stands_out() {
            signs.push(field.disc(centre));
        }
        signs.extend(field.draw_signs(centre));
        if self.is_dark(point) && self.plan.palette == Palette::Black {
            signs.push(self.hatching(point));
        }
        signs
    }

    /// Draws diagonal lines across a square, which leave its signs free.
    fn hatching(&self, point: usize) -> PaintedShape {
        let field = &self.plan.fields[point];
        let centre = self.plan.centre(point);
        let intrusion = if field.stands_out() || self.plan.hole_radius.is_some() {
            0.0
        } else {
            HATCH_INTRUSION
        };
        let free_radius = field.radius - intrusion;
        let has_signs = !field.draw_signs(centre).is_empty();
        let is_covered = |place: Point| has_signs && place.distance(centre) < free_radius;

        let mut strokes = Vec::new();
        for line in (1 - HATCH_LINES_PER_SIDE)..HATCH_LINES_PER_SIDE {
            // The line of shift 0 is the diagonal. Those before it end on the left and the top
            // side, and those after it on the bottom and the right side.
            let shift = f64::from(line) / f64::from(HATCH_LINES_PER_SIDE);
            let lower_end = centre + Vec2::new(shift.max(0.0) - 0.5, shift.min(0.0) + 0.5);
            let upper_end = centre + Vec2::new(shift.min(0.0) + 0.5, shift.max(0.0) - 0.5);

            for part in uncovered(&stepped_line(lower_end, upper_end), is_covered) {
                // A straight stroke needs only its ends.
                strokes.push(vec![part[0], part[part.len() - 1]]);
            }
        }
        Primitive::Strokes(strokes).stroked(BLACK, HATCH_WIDTH)
    }

    /// Draws each side of each square once.
    pub fn grid(&self) -> PaintedShape {
        let mut sides = BTreeSet::new();
        for cell in self.outlined_cells() {
            let above = cell.moved(cell::CellStep::NORTH);
            let to_the_right = cell.moved(cell::CellStep::EAST);
            sides.extend([
                (cell, SquareSide::Bottom),
                (cell, SquareSide::Left),
                (above, SquareSide::Bottom),
                (to_the_right, SquareSide::Left),
            ]);
        }

        let strokes = sides
            .into_iter()
            .map(|(cell, side)| self.stroke_along(cell, side));
        Primitive::Strokes(strokes.collect()).stroked(BLACK, self.plan.measures.line_width)
    }

    /// Returns the cells that the grid goes round. Where the points have one shade, the other
    /// squares along the board's rim count too, so that its edge has no gaps.
    fn outlined_cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = cells_of_points(self.plan).collect();
        if self.has_one_shade
            && let Some((low, high)) = cell::bounds(cells.iter().copied())
        {
            let lower_right = Cell::new(high.column, low.row);
            let upper_left = Cell::new(low.column, high.row);
            cells.extend(cell::cells_along(&[
                low,
                lower_right,
                high,
                upper_left,
                low,
            ]));
        }
        cells
    }

    fn stroke_along(&self, cell: Cell, side: SquareSide) -> Vec<Point> {
        let lower_left = self.plan.place(cell) + Vec2::new(-0.5, 0.5);
        let along = match side {
            SquareSide::Left => Vec2::new(0.0, -1.0),
            SquareSide::Bottom => Vec2::new(1.0, 0.0),
        };
        vec![lower_left, lower_left + along]
    }
}

fn cells_of_points(plan: &BoardPlan) -> impl Iterator<Item = Cell> {
    plan.fields.keys().take(plan.board.point_count()).copied()
}
