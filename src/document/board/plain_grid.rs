//! Draws the lines and walls between plain squares. All lengths are in cells.

use std::collections::BTreeSet;

use kurbo::{Point, Vec2};

use super::cover::Cover;
use super::field::THIN;
use super::plan::BoardPlan;
use super::shape::{BLACK, PaintedShape, Primitive};
use crate::board::Mark;
use crate::board::cell::{Cell, CellStep};
use crate::definition::board::MarkKind;
use crate::document::plane::{chevron, direction, left_of, stepped_line, uncovered};

const WALL_WIDTH: f64 = 0.055;

/// The radius of the arrow that leads a track round a corner, the size of its head, and its width.
const TURN_RADIUS: f64 = 0.55;
const TURN_HEAD: f64 = 0.13;
const TURN_WIDTH: f64 = 0.05;
/// That arrow is a quarter circle of so many steps, less the first and the last.
const TURN_STEPS: u32 = 12;

/// How far the arrowhead at a yard's exit reaches from the yard's point, its size and its width.
const ENTRANCE_REACH: f64 = 0.62;
const ENTRANCE_HEAD: f64 = 0.07;
const ENTRANCE_WIDTH: f64 = 0.035;

/// Draws each side of each square once, except where links `cover` it.
pub fn draw(plan: &BoardPlan, cover: &Cover) -> Vec<PaintedShape> {
    let mut lines = Vec::new();
    let mut walls = Vec::new();
    for (first, second) in sides(plan) {
        let strokes = if is_wall(plan, first, second) {
            &mut walls
        } else {
            &mut lines
        };
        let side = side_between(plan, first, second);
        for part in uncovered(&side, |place| cover.hides(place)) {
            // A straight stroke needs only its ends.
            strokes.push(vec![part[0], part[part.len() - 1]]);
        }
    }

    lines.extend(walls.iter().flat_map(|wall| faces(wall)));

    let groups = [
        (lines, THIN),
        (walls, WALL_WIDTH),
        (turns(plan), TURN_WIDTH),
        (entrances(plan), ENTRANCE_WIDTH),
    ];
    let drawn = groups
        .into_iter()
        .filter(|(strokes, _)| !strokes.is_empty());
    drawn
        .map(|(strokes, width)| Primitive::Strokes(strokes).stroked(BLACK, width))
        .collect()
}

/// Returns each side of a square as the two cells that it parts.
fn sides(plan: &BoardPlan) -> BTreeSet<(Cell, Cell)> {
    let mut sides = BTreeSet::new();
    for point in (0..plan.board.point_count()).filter(|&point| plan.yard(point).is_none()) {
        let cell = plan.board.cell(point);
        sides.extend([
            (cell, cell.moved(CellStep::NORTH)),
            (cell, cell.moved(CellStep::EAST)),
            (cell.moved(CellStep::SOUTH), cell),
            (cell.moved(CellStep::WEST), cell),
        ]);
    }
    sides
}

/// Returns whether a wall parts two cells: the board has walls, and no edge joins the cells.
fn is_wall(plan: &BoardPlan, first: Cell, second: Cell) -> bool {
    let board = plan.board;
    let points = point_at(plan, first).zip(point_at(plan, second));
    let is_open = points.is_some_and(|(from, to)| board.neighbours(from).contains(&to));
    board.style.has_walls && !is_open
}

/// Returns the point on a cell, or that of the large goal which covers it.
fn point_at(plan: &BoardPlan, cell: Cell) -> Option<usize> {
    let goal = area_over(plan, cell).filter(|mark| mark.kind == MarkKind::Goal);
    let own_cell = goal.and_then(|goal| goal.cells.first().copied());
    plan.board.point_on(own_cell.unwrap_or(cell))
}

/// Returns the yard or the large goal that covers a cell.
fn area_over<'a>(plan: &BoardPlan<'a>, cell: Cell) -> Option<&'a Mark> {
    let covers = |(low, high): (Cell, Cell)| {
        (low.column..=high.column).contains(&cell.column)
            && (low.row..=high.row).contains(&cell.row)
    };
    let mut marks = plan.board.marks.iter();
    marks.find(|mark| mark.area.is_some_and(covers))
}

/// Returns the thin lines along both faces of a wall. Its width hides them on paper, and they show
/// it to a laser, which knows no line widths.
fn faces(wall: &[Point]) -> [Vec<Point>; 2] {
    let aside = left_of(direction(wall[0], wall[1])) * ((WALL_WIDTH - THIN) / 2.0);
    [aside, -aside].map(|offset| vec![wall[0] + offset, wall[1] + offset])
}

fn side_between(plan: &BoardPlan, first: Cell, second: Cell) -> Vec<Point> {
    let middle = plan.place(first).midpoint(plan.place(second));
    let half = (plan.place(second) - middle).turn_90();
    stepped_line(middle - half, middle + half)
}

/// Returns an arrow wherever a track goes on to a square that it touches only at a corner.
fn turns(plan: &BoardPlan) -> Vec<Vec<Point>> {
    let board = plan.board;
    let mut strokes = Vec::new();
    for (from, to) in board.edges() {
        let start = board.cell(from);
        let end = board.cell(to);
        let is_diagonal =
            (end.column - start.column).abs() == 1 && (end.row - start.row).abs() == 1;
        if !is_diagonal || to != from + 1 || board.field_number(from).is_none() {
            continue;
        }
        let beside = [
            Cell::new(start.column, end.row),
            Cell::new(end.column, start.row),
        ];
        if let Some(free) = beside.into_iter().find(|&cell| is_free(plan, cell)) {
            strokes.extend(turn(plan.place(start), plan.place(free), plan.place(end)));
        }
    }
    strokes
}

/// Returns whether a cell has no field, and lies in no yard or goal.
fn is_free(plan: &BoardPlan, cell: Cell) -> bool {
    area_over(plan, cell).is_none() && !plan.fields.contains_key(&cell)
}

/// Returns an arrowhead on each square that a yard beside it leads to.
fn entrances(plan: &BoardPlan) -> Vec<Vec<Point>> {
    let board = plan.board;
    let mut strokes = Vec::new();
    let marks = board.marks.iter();
    for yard in marks.filter(|mark| mark.kind == MarkKind::Yard) {
        let Some(point) = yard.cells.first().and_then(|&cell| board.point_on(cell)) else {
            continue;
        };
        for &next in board.neighbours(point) {
            let heading = plan.centre(next) - plan.centre(point);
            if heading.length() == 1.0 && !board.is_hidden((point.min(next), point.max(next))) {
                let tip = plan.centre(point) + heading * ENTRANCE_REACH;
                strokes.push(chevron(tip, heading, ENTRANCE_HEAD));
            }
        }
    }
    strokes
}

/// Returns the strokes of an arrow that bends from one square to another `through` a free cell.
fn turn(from: Point, through: Point, to: Point) -> [Vec<Point>; 2] {
    let corner = from.midpoint(to);
    let out = through - from;
    let back = to - through;

    let mut shaft = Vec::new();
    for step in 1..TURN_STEPS {
        let angle = Vec2::from_angle(f64::from(step) / f64::from(TURN_STEPS) * 90_f64.to_radians());
        shaft.push(corner + (out * angle.y - back * angle.x) * TURN_RADIUS);
    }
    let head = chevron(shaft[shaft.len() - 1], back, TURN_HEAD);
    [shaft, head]
}
