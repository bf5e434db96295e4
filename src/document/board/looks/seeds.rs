//! Draws seeds in their pits, and how they were sown or gathered. All lengths are in cells.

use kurbo::{Point, Vec2};

use super::pits;
use super::sides::outwards;
use crate::document::board::action::Action;
use crate::document::board::arrow::{self, RED};
use crate::document::board::piece::{Piece, PieceKind};
use crate::document::board::plan::BoardPlan;
use crate::document::board::position::count_on;
use crate::document::board::shape::{
    BLACK, ColourRole, Drawing, DrawingLayer, PaintedShape, Primitive,
};
use crate::document::plane::{arc, stepped_line};

/// The size of a pit's number, and how far its middle lies from the pit's outer end.
const NUMBER_SIZE: f64 = 0.46;
const NUMBER_DEPTH: f64 = 0.33;
/// How far the seeds keep from the outer end of a pit, from its inner end, and from a store's.
const SEEDS_DEPTH: f64 = 0.6;
const INNER_GAP: f64 = 0.16;
const ROOM_FOR_A_SYMBOL: f64 = 0.62;
/// The width that the seeds of one row share.
const ROW_WIDTH: f64 = 0.78;
/// Seeds lie three abreast. Where they don't fit so, they shrink until this many do.
const MOST_ABREAST: usize = 5;
/// The radius of a seed, and the width of its outline, as shares of the distance between seeds.
const SEED_RADIUS: f64 = 0.42;
const SEED_RIM: f64 = 0.07;
/// The size of a piece that is no seed, where it starts in a pit.
const START_SIGN_SIZE: f64 = 0.4;

/// The width of the rim of a pit that was emptied.
const EMPTIED_RIM: f64 = 0.08;
/// How far a hop begins outside its pit and beside its axis, and how high it bows.
const HOP_GAP: f64 = 0.06;
const HOP_ASIDE: f64 = 0.07;
const HOP_BOW: f64 = 0.3;
/// Half the length of the arrow from one row straight across to the other.
const CROSSING_REACH: f64 = 0.38;
/// The weight of the arrows, as a multiple of that of a move's arrow.
const ARROW_WEIGHT: f64 = 0.9;

/// What an action did to a seed.
#[derive(Clone, Copy)]
enum SeedChange {
    Stayed,
    Came,
    Left,
}

/// Draws so many seeds in a pit, with their number.
pub fn in_pit(plan: &BoardPlan, point: usize, count: usize) -> Vec<PaintedShape> {
    let mut shapes = draw_seeds(plan, point, &vec![SeedChange::Stayed; count]);
    shapes.push(number(plan, point, count, BLACK));
    shapes
}

/// Draws what a pit of a printed board holds as play begins.
pub fn start_signs(plan: &BoardPlan, point: usize, pieces: &[Piece]) -> Vec<PaintedShape> {
    match pieces.first() {
        Some(piece) if piece.kind != PieceKind::Seed => {
            piece.start_sign(plan.centre(point), START_SIGN_SIZE)
        }
        _ => in_pit(plan, point, pieces.len()),
    }
}

/// Draws the seeds after an action. Those that came are solid, and those that left are dotted.
pub fn draw_action(plan: &BoardPlan, action: &Action, drawing: &mut Drawing) {
    let Action { turn, changes, .. } = action;
    for point in 0..plan.board.point_count() {
        let before = count_on(&turn.before, point);
        let after = count_on(&turn.after, point);
        let is_sown_from = changes.sown.first() == Some(&point);
        let stayed = if is_sown_from { 0 } else { before.min(after) };

        let mut seeds = vec![SeedChange::Stayed; stayed];
        seeds.resize(after, SeedChange::Came);
        seeds.resize(after.max(before), SeedChange::Left);
        drawing.extend(DrawingLayer::Pieces, draw_seeds(plan, point, &seeds));

        let colour = if before == after { BLACK } else { RED };
        drawing.add(DrawingLayer::Pieces, number(plan, point, after, colour));
        if is_sown_from || after < before {
            let rim = pits::outline(plan, point).stroked(RED, EMPTIED_RIM);
            drawing.add(DrawingLayer::Moves, rim);
        }
    }

    let hops = changes
        .sown
        .windows(2)
        .map(|pair| hop(plan, pair[0], pair[1]));
    let gatherings = changes
        .gathered
        .iter()
        .map(|&(from, to)| gathering(plan, from, to));
    for course in hops.chain(gatherings) {
        drawing.extend(DrawingLayer::Moves, arrow::along(&course, ARROW_WEIGHT));
    }
}

fn number(plan: &BoardPlan, point: usize, count: usize, colour: ColourRole) -> PaintedShape {
    let centre = pits::from_outer_end(plan, point, NUMBER_DEPTH);
    Primitive::text(count.to_string(), centre, NUMBER_SIZE).filled(colour)
}

/// Draws seeds in rows. Of more than a pit holds, it shows the last, and its number tells the rest.
fn draw_seeds(plan: &BoardPlan, point: usize, seeds: &[SeedChange]) -> Vec<PaintedShape> {
    let far_gap = if pits::is_store(plan, point) {
        ROOM_FOR_A_SYMBOL
    } else {
        INNER_GAP
    };
    let length = pits::area(plan, point).height() - SEEDS_DEPTH - far_gap;
    let capacity = |abreast: usize| abreast * (length * abreast as f64 / ROW_WIDTH) as usize;
    let abreast = (3..MOST_ABREAST)
        .find(|&abreast| capacity(abreast) >= seeds.len())
        .unwrap_or(MOST_ABREAST);
    let pitch = ROW_WIDTH / abreast as f64;
    let shown = &seeds[seeds.len().saturating_sub(capacity(abreast))..];

    let mut shapes = Vec::new();
    for (row, seeds) in shown.chunks(abreast).enumerate() {
        let middle = pits::from_outer_end(plan, point, SEEDS_DEPTH + (row as f64 + 0.5) * pitch);
        for (column, &change) in seeds.iter().enumerate() {
            let aside = (column as f64 - (seeds.len() - 1) as f64 / 2.0) * pitch;
            shapes.extend(seed(middle + Vec2::new(aside, 0.0), pitch, change));
        }
    }
    shapes
}

fn seed(centre: Point, pitch: f64, change: SeedChange) -> Vec<PaintedShape> {
    const DOT_COUNT: u32 = 7;

    let radius = SEED_RADIUS * pitch;
    let rim = SEED_RIM * pitch;
    let disc = Primitive::circle(centre, radius);
    match change {
        SeedChange::Stayed => vec![disc.filled(ColourRole::Paper).stroked(BLACK, rim)],
        SeedChange::Came => vec![disc.filled(RED).stroked(RED, rim)],
        SeedChange::Left => arrow::dotted_circle(centre, radius, DOT_COUNT, 2.4 * rim),
    }
}

/// Returns the way of the hand from one pit to the next: a bow along the board's rim, or straight
/// across to the other row.
fn hop(plan: &BoardPlan, from: usize, to: usize) -> Vec<Point> {
    let leaves_a_store = pits::is_store(plan, from);
    let rim = outwards(plan, if leaves_a_store { to } else { from });
    if rim != outwards(plan, to) && !pits::is_store(plan, to) {
        let middle = plan.centre(from).midpoint(plan.centre(to));
        return stepped_line(middle + rim * CROSSING_REACH, middle - rim * CROSSING_REACH);
    }

    let end_of = |point: usize| {
        let area = pits::area(plan, point);
        area.center() + rim * (area.height() / 2.0 + HOP_GAP)
    };
    let forwards = (plan.centre(to).x - plan.centre(from).x).signum();
    let aside = Vec2::new(forwards * HOP_ASIDE, 0.0);
    // On the upper rim, what lies outside is to the left of a hand that goes right.
    let bend = -forwards * rim.y * HOP_BOW;
    arc(end_of(from) + aside, end_of(to) - aside, bend)
}

/// Returns the way from a pit to the one that its seeds are gathered in, between the rows.
fn gathering(plan: &BoardPlan, from: usize, to: usize) -> Vec<Point> {
    let inner_end = |point: usize| {
        let length = pits::area(plan, point).height();
        pits::from_outer_end(plan, point, length - INNER_GAP)
    };
    let start = inner_end(from);
    let lane = plan.extent.center().y;
    let mut end = Point::new(plan.centre(to).x, lane);
    if pits::is_store(plan, to) {
        end.x += (start.x - end.x).signum() * ROW_WIDTH / 2.0;
    }

    let mut course = stepped_line(start, Point::new(start.x, lane));
    course.extend(stepped_line(Point::new(start.x, lane), end));
    if !pits::is_store(plan, to) {
        course.extend(stepped_line(end, inner_end(to)));
    }
    course
}
