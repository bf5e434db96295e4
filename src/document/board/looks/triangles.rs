//! The look `triangles`: two rows of long points that face each other, on which men line up.
//!
//! The fields of the track are triangles. Any other point is the bar if it lies between them, and
//! else a tray for men that are borne off. All lengths are in cells.

use kurbo::{Point, Rect, Size, Vec2};

use super::sides::{outwards, owner};
use crate::document::board::Palette;
use crate::document::board::field::{HEAVY, THIN};
use crate::document::board::piece::{Piece, PieceKind, start_of_man};
use crate::document::board::plan::BoardPlan;
use crate::document::board::shape::{BLACK, ColourRole, Hue, PaintedShape, Primitive};
use crate::document::plane::{Frame, chevron};

const TRIANGLE_LENGTH: f64 = 5.0;
/// How much smaller the second outline is by which every other triangle differs without colour.
const INLAY_SCALE: f64 = 0.55;
/// The distance from the outermost points' middles to the outer edge of the frame.
const FRAME_REACH: Size = Size::new(0.75, 1.35);
const CORNER_RADIUS: f64 = 0.25;
/// How far a number lies from the middle of its point, and its size.
const LABEL_OFFSET: f64 = 0.93;
const LABEL_SIZE: f64 = 0.56;
/// Half the width of a tray.
const TRAY_REACH: f64 = 0.42;
/// The size of the sign on which a man starts.
const START_SIGN_SIZE: f64 = 0.4;

/// How far the arrow to a tray lies from the first men of its row.
const WAY_OUT_DEPTH: f64 = 4.87;
/// How far before the tray that arrow's man, its start and its tip lie, and the length of its head.
const WAY_OUT_MAN: f64 = 5.0;
const WAY_OUT_START: f64 = 4.6;
const WAY_OUT_END: f64 = 1.0;
const ARROWHEAD_SIZE: f64 = 0.16;

/// What a point of this look is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Triangle,
    Bar,
    Tray,
}

impl Part {
    /// Returns what a point is.
    pub fn of(plan: &BoardPlan, point: usize) -> Self {
        let track = &plan.board.track;
        if track.is_empty() || track.contains(&point) {
            return Self::Triangle;
        }
        let x = plan.centre(point).x;
        if x > plan.extent.x0 && x < plan.extent.x1 {
            Self::Bar
        } else {
            Self::Tray
        }
    }

    /// Returns how many men it has places for.
    pub fn places(self) -> usize {
        match self {
            Self::Triangle => 5,
            Self::Bar => 3,
            Self::Tray => 15,
        }
    }

    /// Returns how far the first place lies from the point's middle, and how far apart places are.
    fn spacing(self) -> (f64, f64) {
        match self {
            Self::Triangle => (0.0, 0.96),
            // The bar fills from the middle of the board.
            Self::Bar => (3.6, -0.96),
            // In a tray, men stand on their edges.
            Self::Tray => (-0.28, 0.32),
        }
    }
}

/// Returns the place of the man with this index on a point. Those beyond the last place share it.
pub fn place(plan: &BoardPlan, point: usize, index: usize) -> Point {
    let part = Part::of(plan, point);
    let (first, step) = part.spacing();
    let depth = first + step * index.min(part.places() - 1) as f64;
    plan.centre(point) - outwards(plan, point) * depth
}

/// Draws the frame with its numbers, and the field inside it.
pub fn ground(plan: &BoardPlan) -> Vec<PaintedShape> {
    let frame = plan.extent.inflate(FRAME_REACH.width, FRAME_REACH.height);
    let frame = Primitive::rounded_box(Frame::around(frame, 0.0), CORNER_RADIUS)
        .filled(ColourRole::Road)
        .stroked(BLACK, HEAVY);

    let mut shapes = vec![frame];
    for table in tables(plan) {
        let field = Primitive::rounded_box(Frame::around(table, 0.5), 0.0);
        shapes.push(field.filled(ColourRole::Paper).stroked(BLACK, HEAVY));
    }
    for point in 0..plan.board.point_count() {
        shapes.extend(label(plan, point));
    }
    shapes
}

/// Returns the rectangle through the middles of each run of columns that have triangles.
fn tables(plan: &BoardPlan) -> Vec<Rect> {
    let mut columns: Vec<f64> = triangles(plan).map(|point| plan.centre(point).x).collect();
    columns.sort_by(f64::total_cmp);
    let runs = columns.chunk_by(|left, right| right - left <= plan.pitch.width);
    runs.map(|run| Rect::new(run[0], plan.extent.y0, run[run.len() - 1], plan.extent.y1))
        .collect()
}

fn triangles(plan: &BoardPlan) -> impl Iterator<Item = usize> {
    (0..plan.board.point_count()).filter(|&point| Part::of(plan, point) == Part::Triangle)
}

/// Draws the number of a field on the frame, or beside a side's tray one of its men.
fn label(plan: &BoardPlan, point: usize) -> Vec<PaintedShape> {
    let centre = plan.centre(point) + outwards(plan, point) * LABEL_OFFSET;
    if plan.board.track.contains(&point) {
        if plan.board.style.numbers == Some(false) {
            return Vec::new();
        }
        return vec![Primitive::text(plan.board.name(point), centre, LABEL_SIZE).filled(BLACK)];
    }
    let Some(side) = owner(plan, point) else {
        return Vec::new();
    };
    let man = Piece {
        side,
        kind: PieceKind::Man,
        is_crowned: false,
        pictogram: None,
    };
    // A board with starting marks comes with men to cut out, whose colours are not a diagram's.
    if plan.start.is_empty() {
        man.in_diagram(centre, LABEL_SIZE)
    } else {
        man.start_sign(centre, LABEL_SIZE)
    }
}

/// Draws a point: a triangle, half of the bar, or a tray.
pub fn form(plan: &BoardPlan, point: usize) -> PaintedShape {
    let base = base(plan, point);
    let tip = base - outwards(plan, point) * TRIANGLE_LENGTH;
    let strip = Rect::from_points(base, tip).inflate(TRAY_REACH, 0.0);
    let strip = Primitive::rounded_box(Frame::around(strip, 0.0), 0.0);
    match Part::of(plan, point) {
        Part::Bar => strip.filled(ColourRole::Road),
        Part::Tray => strip.filled(ColourRole::Paper).stroked(BLACK, THIN),
        Part::Triangle if is_dark(point) => triangle(plan, point)
            .filled(ColourRole::DarkSquare)
            .stroked(BLACK, THIN),
        Part::Triangle => triangle(plan, point)
            .filled(ColourRole::Tint(Hue::Blue))
            .stroked(BLACK, THIN),
    }
}

/// Draws a second outline in every other triangle, where there is no colour to tell them apart.
pub fn inlays(plan: &BoardPlan) -> Vec<PaintedShape> {
    if plan.palette == Palette::Colour {
        return Vec::new();
    }
    let dark = triangles(plan).filter(|&point| is_dark(point));
    dark.map(|point| inlay(plan, point)).collect()
}

fn inlay(plan: &BoardPlan, point: usize) -> PaintedShape {
    Primitive::Strokes(vec![corners(plan, point, INLAY_SCALE)]).stroked(BLACK, THIN)
}

/// Draws an arrow from a man of each side to its tray, on a board that has starting marks.
///
/// A diagram has none, and keeps that room for its own arrows.
pub fn ways_out(plan: &BoardPlan) -> Vec<PaintedShape> {
    let mut shapes = Vec::new();
    for tray in (0..plan.board.point_count()).filter(|&point| Part::of(plan, point) == Part::Tray) {
        let Some(side) = owner(plan, tray).filter(|_| !plan.start.is_empty()) else {
            continue;
        };
        let end = plan.centre(tray) - outwards(plan, tray) * WAY_OUT_DEPTH;
        let heading = Vec2::new((end.x - plan.extent.center().x).signum(), 0.0);
        let tip = end - heading * WAY_OUT_END;
        let shaft = vec![end - heading * WAY_OUT_START, tip];
        let arrow = Primitive::Strokes(vec![shaft, chevron(tip, heading, ARROWHEAD_SIZE)]);
        shapes.push(arrow.stroked(BLACK, HEAVY));
        shapes.extend(start_of_man(
            side,
            end - heading * WAY_OUT_MAN,
            START_SIGN_SIZE,
        ));
    }
    shapes
}

/// Draws a sign on each place of a point on which one of these men starts.
pub fn start_signs(plan: &BoardPlan, point: usize, men: &[Piece]) -> Vec<PaintedShape> {
    let shown = men.iter().take(Part::of(plan, point).places());
    // A hole lies where the first man would stand, so all move up to make way for it.
    let way_for_hole = plan
        .hole_radius
        .map_or(0.0, |radius| radius + START_SIGN_SIZE);
    let mut shapes = Vec::new();
    for (index, man) in shown.enumerate() {
        let centre = place(plan, point, index) - outwards(plan, point) * way_for_hole;
        shapes.extend(man.start_sign(centre, START_SIGN_SIZE));
    }
    shapes
}

fn is_dark(point: usize) -> bool {
    point.is_multiple_of(2)
}

/// Returns the middle of the side with which a point stands on the frame.
fn base(plan: &BoardPlan, point: usize) -> Point {
    plan.centre(point) + outwards(plan, point) * 0.5
}

/// Returns the two long sides of a triangle. The third is part of the frame.
fn triangle(plan: &BoardPlan, point: usize) -> Primitive {
    Primitive::Strokes(vec![corners(plan, point, 1.0)])
}

fn corners(plan: &BoardPlan, point: usize, scale: f64) -> Vec<Point> {
    let base = base(plan, point);
    let aside = Vec2::new(0.5 * scale, 0.0);
    let tip = base - outwards(plan, point) * (TRIANGLE_LENGTH * scale);
    vec![base - aside, tip, base + aside]
}
