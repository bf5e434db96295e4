//! What a diagram draws over a position: arrows for moves, rays for a new piece, and crosses.
//!
//! All lengths are in cells.

use std::f64::consts::FRAC_PI_4;

use kurbo::{Point, Vec2};

use super::landing::{is_thrown, walk};
use super::link;
use super::plan::BoardPlan;
use super::shape::{BLACK, ColourRole, PaintedShape, Primitive};
use super::turn::Turn;
use crate::document::plane::{arc, direction, left_of, stepped_line, uncovered};

/// The width of an arrow's shaft, and of a cross.
const BOLD_WIDTH: f64 = 0.085;
/// The width of rays, and of the ring at which an arrow starts.
const LIGHT_WIDTH: f64 = 0.06;
/// How much wider the white edge is than the black line on it.
const HALO_WIDTH: f64 = 0.1;

const START_RADIUS: f64 = 0.15;
const HEAD_LENGTH: f64 = 0.32;
const HEAD_HALF_WIDTH: f64 = 0.18;
/// How far an arrow ends before a point at which the piece does not stay.
const GAP_AT_A_STOP: f64 = 0.12;
/// How far the last arrow ends before the middle of the piece, as a share of its radius.
const GAP_AT_THE_PIECE: f64 = 0.8;
/// How high an arrow bows over pieces or fields.
const BOW: f64 = 0.58;
/// A place lies on a line if the way through it is longer by less than this.
const LINE_TOLERANCE: f64 = 1e-6;

/// Draws a move: an arrow from each of its stops to the next, and a ring where it starts.
pub fn arrows(
    plan: &BoardPlan,
    turn: &Turn,
    stops: &[usize],
    piece_size: f64,
) -> Vec<PaintedShape> {
    let mut shapes = Vec::new();
    for (index, leg) in stops.windows(2).enumerate() {
        let from = leg[0];
        let to = leg[1];

        // A piece that begins its move on a link may also have walked to the other end.
        let board = plan.board;
        let is_walk =
            board.neighbours(from).contains(&to) || is_thrown(board, from, to, &turn.dice);
        let follows_link = board.link(from) == Some(to) && (index > 0 || !is_walk);
        let course = if follows_link {
            link::route(plan, from, to)
        } else {
            course(plan, turn, from, to)
        };

        let is_last = index + 2 == stops.len();
        let gap = if is_last {
            GAP_AT_THE_PIECE * (piece_size / 2.0)
        } else {
            GAP_AT_A_STOP
        };
        if let Some(arrow) = arrow(&course, plan.centre(to), gap) {
            shapes.extend(arrow);
        }
    }

    if stops.first() != stops.last() {
        let ring = Primitive::circle(plan.centre(stops[0]), START_RADIUS);
        shapes.push(ring.filled(ColourRole::Paper).stroked(BLACK, LIGHT_WIDTH));
    }
    shapes
}

/// Returns the stroke from one stop to the next: round the corners of a path, in a bow over pieces
/// or fields, or else straight.
fn course(plan: &BoardPlan, turn: &Turn, from: usize, to: usize) -> Vec<Point> {
    let start = plan.centre(from);
    let end = plan.centre(to);
    let is_on_line = |point: usize| lies_between(plan.centre(point), start, end);

    let counts_fields = !turn.dice.is_empty() && !plan.board.neighbours(from).contains(&to);
    if counts_fields
        && let Some(path) = walk(plan.board, from, to)
        && !path.iter().copied().all(is_on_line)
    {
        return path
            .windows(2)
            .flat_map(|step| stepped_line(plan.centre(step[0]), plan.centre(step[1])))
            .collect();
    }

    let mut occupied = turn.before.iter().filter_map(|placed| placed.point);
    let passes_a_piece = occupied.any(|point| point != from && point != to && is_on_line(point));
    if !counts_fields && !passes_a_piece {
        return stepped_line(start, end);
    }

    // The bow goes upwards, whichever way the piece moves.
    let bend = if start.x <= end.x { BOW } else { -BOW };
    arc(start, end, bend)
}

fn lies_between(place: Point, start: Point, end: Point) -> bool {
    let detour = start.distance(place) + place.distance(end) - start.distance(end);
    detour.abs() < LINE_TOLERANCE
}

/// Draws an arrow along `course` that ends `gap` before `target`, unless it would be too short.
fn arrow(course: &[Point], target: Point, gap: f64) -> Option<[PaintedShape; 4]> {
    let tip = *cut_short(course, target, gap)?.last()?;
    let shaft = cut_short(course, target, gap + HEAD_LENGTH)?;
    let base = *shaft.last()?;
    let aside = left_of(direction(base, tip)) * HEAD_HALF_WIDTH;
    let head = Primitive::Polygon(vec![base + aside, tip, base - aside]);

    // Both white edges lie under both black parts, so that neither cuts into the other part.
    let head_halo = head.clone().stroked(ColourRole::Paper, HALO_WIDTH);
    let [shaft_halo, shaft] = with_halo(vec![shaft], BOLD_WIDTH);
    Some([shaft_halo, head_halo, shaft, head.filled(BLACK)])
}

/// Returns the first part of `course` that keeps `gap` away from `target`.
fn cut_short(course: &[Point], target: Point, gap: f64) -> Option<Vec<Point>> {
    let parts = uncovered(course, |place| place.distance(target) < gap);
    parts.into_iter().next()
}

/// Draws eight rays round a piece of this size that has just been put on the board.
pub fn rays(centre: Point, size: f64) -> [PaintedShape; 2] {
    let mut strokes = Vec::new();
    for eighth in 0..8 {
        // The rays lie between the directions that a board's lines take, and count from the bottom.
        let angle = (f64::from(eighth) + 0.5) * FRAC_PI_4;
        let (across, down) = angle.sin_cos();
        let heading = Vec2::new(across, down);
        strokes.push(vec![
            centre + heading * (0.64 * size),
            centre + heading * (0.84 * size),
        ]);
    }
    with_halo(strokes, LIGHT_WIDTH)
}

/// Draws a cross over a piece of this size that is taken.
pub fn cross(centre: Point, size: f64) -> [PaintedShape; 2] {
    let reach = 0.42 * size;
    let arms = [Vec2::new(reach, reach), Vec2::new(reach, -reach)];
    let strokes = arms.map(|arm| vec![centre - arm, centre + arm]);
    with_halo(strokes.into(), BOLD_WIDTH)
}

/// Draws strokes in black on a white edge, so that they stand out from lines and dark pieces.
fn with_halo(strokes: Vec<Vec<Point>>, width: f64) -> [PaintedShape; 2] {
    let strokes = Primitive::Strokes(strokes);
    let halo = strokes
        .clone()
        .stroked(ColourRole::Paper, width + HALO_WIDTH);
    [halo, strokes.stroked(BLACK, width)]
}
