//! Draws what lies under the fields of areas and forts. All lengths are in cells.
//!
//! Neither ever covers a point that is not its own.

use std::collections::BTreeSet;

use super::field::HEAVY;
use super::piece;
use super::plan::BoardPlan;
use super::shape::{ColourRole, PaintedShape, Primitive};
use crate::board::Mark;
use crate::board::cell::{self, Cell, CellStep};
use crate::document::plane::{Frame, bounding_box};

/// The distance from a fort's outermost points to its wall.
const FORT_MARGIN: f64 = 0.42;
const FORT_CORNER_RADIUS: f64 = 0.2;
/// A polygon that is full of points has at least one for so many cells of the rectangle round it.
const MOST_CELLS_PER_POINT: i64 = 8;

/// Draws a fort: one wall round all its cells or, if that would take in other points, round each.
pub fn fort(plan: &BoardPlan, mark: &Mark) -> Vec<PaintedShape> {
    let Some((low, high)) = cell::bounds(mark.cells.iter().copied()) else {
        return Vec::new();
    };
    let own: BTreeSet<Cell> = mark.cells.iter().copied().collect();
    let is_inside = |cell: &Cell| {
        (low.column..=high.column).contains(&cell.column)
            && (low.row..=high.row).contains(&cell.row)
    };
    let points = (0..plan.board.point_count()).map(|point| plan.board.cell(point));
    if points.filter(is_inside).all(|cell| own.contains(&cell)) {
        return vec![wall(plan, mark, [low, high])];
    }
    own.iter()
        .map(|&cell| wall(plan, mark, [cell; 2]))
        .collect()
}

fn wall(plan: &BoardPlan, mark: &Mark, corners: [Cell; 2]) -> PaintedShape {
    let hue = piece::hue_or_black(mark.side);
    let inside = bounding_box(corners.map(|cell| plan.place(cell)));
    Primitive::rounded_box(Frame::around(inside, FORT_MARGIN), FORT_CORNER_RADIUS)
        .filled(ColourRole::Tint(hue))
        .stroked(ColourRole::Ink(hue), HEAVY)
}

/// Draws the tint of an area: a polygon if its cells fill one, and else patches round its cells.
pub fn area(plan: &BoardPlan, mark: &Mark) -> Vec<PaintedShape> {
    let tint = ColourRole::Tint(piece::hue_or_black(mark.side));
    let own: BTreeSet<Cell> = mark.cells.iter().copied().collect();
    let hull = cell::convex_hull(&mark.cells);
    if fills_polygon(plan, &own, &hull) {
        let corners = hull.into_iter().map(|cell| plan.place(cell));
        return vec![Primitive::Polygon(corners.collect()).filled(tint)];
    }

    // A patch reaches as far as the drawing does beyond its outermost points.
    let radius = plan.measures.margin;
    let mut shapes = Vec::new();
    let mut bridges = Vec::new();
    for &cell in &own {
        shapes.push(Primitive::circle(plan.place(cell), radius).filled(tint));
        for next in bridged_cells(plan, &own, cell) {
            bridges.push(vec![plan.place(cell), plan.place(next)]);
        }
    }
    if !bridges.is_empty() {
        shapes.push(Primitive::Strokes(bridges).stroked(tint, 2.0 * radius));
    }
    shapes
}

/// Returns whether the cells of an area leave nothing of their `hull` free but the gaps of a row.
fn fills_polygon(plan: &BoardPlan, own: &BTreeSet<Cell>, hull: &[Cell]) -> bool {
    let Some((low, high)) = cell::bounds(hull.iter().copied()) else {
        return false;
    };
    let cell_count = (high.column - low.column + 1) * (high.row - low.row + 1);
    if hull.len() < 3 || cell_count > MOST_CELLS_PER_POINT * own.len() as i64 {
        return false;
    }

    let is_gap = |cell: Cell| {
        let beside = [CellStep::WEST, CellStep::EAST].map(|step| cell.moved(step));
        plan.board.point_on(cell).is_none() && beside.iter().any(|cell| own.contains(cell))
    };
    let mut inside = cell::block(hull).into_iter();
    inside.all(|cell| own.contains(&cell) || is_gap(cell))
}

/// Returns the cells of an area, above or to the right of one, whose patches join its own.
fn bridged_cells(plan: &BoardPlan, own: &BTreeSet<Cell>, cell: Cell) -> Vec<Cell> {
    let has = |step| own.contains(&cell.moved(step));
    let mut steps = Vec::new();
    if plan.board.triangular {
        steps.extend([
            CellStep::new(2, 0),
            CellStep::NORTH_EAST,
            CellStep::NORTH_WEST,
        ]);
    } else {
        steps.extend([CellStep::EAST, CellStep::NORTH]);
        // This closes the hole in the middle of four cells.
        if has(CellStep::EAST) && has(CellStep::NORTH) {
            steps.push(CellStep::NORTH_EAST);
        }
    }
    steps.retain(|&step| has(step));
    steps.into_iter().map(|step| cell.moved(step)).collect()
}
