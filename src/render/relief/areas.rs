//! Traces the edges of what is engraved, as areas that do not overlap and whose holes are real.
//!
//! A ring is the corners of a closed edge. The engraving lies at the right of each, as it looks on
//! paper, so an outer ring has a positive area and that of a hole is negative.

use kurbo::{Line, Point, Rect, Shape, Vec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Relief;
use super::box_tree::BoxTree;
use crate::diagnostic::Result;
use crate::document::plane::{bounding_box, polygon};

/// How far beside an edge its two sides are looked at, in millimetres.
const PROBE: f64 = 1e-8;
/// Two corners are the same if they are so when rounded to this many steps to the millimetre.
const CORNER_STEPS: f64 = 4_194_304.0;
/// A ring that is on the whole thinner than this, in millimetres, comes from rounding.
const SLIVER: f64 = 0.004;

type Ring = Vec<Point>;
type CornerKey = (i64, i64);

/// Returns each connected area that is engraved: its outer ring, and then the rings of its holes.
pub fn engraved(relief: &Relief) -> Result<Vec<Vec<Ring>>> {
    let mut rings = rings(&borders(relief)?);
    rings.retain(|ring| !is_sliver(ring));
    let (outer, holes): (Vec<Ring>, Vec<Ring>) =
        rings.into_iter().partition(|ring| area(ring) > 0.0);

    let tree = BoxTree::new(outer.iter().map(|ring| bounding_box(ring.iter().copied())));
    let mut areas: Vec<Vec<Ring>> = outer.into_iter().map(|ring| vec![ring]).collect();
    for hole in holes {
        let place = hole[0].midpoint(hole[1]);
        let mut around = tree.touching(Rect::from_points(place, place));
        around.retain(|&index| polygon(&areas[index][0]).contains(place));
        let size = |index: &usize| area(&areas[*index][0]);
        let innermost = around
            .into_iter()
            .min_by(|a, b| size(a).total_cmp(&size(b)));
        if let Some(innermost) = innermost {
            areas[innermost].push(hole);
        }
    }
    Ok(areas)
}

/// Returns, once each, the pieces of edges that have the engraving at their right and not their left.
fn borders(relief: &Relief) -> Result<Vec<Line>> {
    let mut borders = Vec::new();
    let mut seen = FxHashSet::default();
    for edge in &relief.edges {
        let aside = (edge.p1 - edge.p0).normalize().turn_90() * PROBE;
        for piece in relief.pieces_of(*edge)? {
            let at_right = relief.is_engraved(piece.midpoint() + aside);
            let at_left = relief.is_engraved(piece.midpoint() - aside);
            let border = if at_right { piece } else { piece.reversed() };
            let ends = (key(border.p0), key(border.p1));
            if at_right != at_left && ends.0 != ends.1 && seen.insert(ends) {
                borders.push(border);
            }
        }
    }
    Ok(borders)
}

/// Joins borders end to end.
fn rings(borders: &[Line]) -> Vec<Ring> {
    let mut leaving: FxHashMap<CornerKey, Vec<Line>> = FxHashMap::default();
    for border in borders {
        leaving.entry(key(border.p0)).or_default().push(*border);
    }

    let mut rings = Vec::new();
    for first in borders {
        let mut ring = Ring::new();
        let mut corner = first.p0;
        let mut heading = first.p1 - first.p0;
        while let Some(border) = leaving
            .get_mut(&key(corner))
            .and_then(|ways| take_next(ways, heading))
        {
            ring.push(border.p0);
            corner = border.p1;
            heading = border.p1 - border.p0;
            if key(corner) == key(first.p0) {
                break;
            }
        }
        if ring.len() > 2 {
            rings.push(ring);
        }
    }
    rings
}

/// Takes the way that turns furthest to the right, so that areas which only touch stay apart.
fn take_next(ways: &mut Vec<Line>, heading: Vec2) -> Option<Line> {
    let turn = |index: &usize| turn_towards(heading, ways[*index]);
    let sharpest = (0..ways.len()).max_by(|a, b| turn(a).total_cmp(&turn(b)))?;
    Some(ways.swap_remove(sharpest))
}

/// Returns the angle by which one turns right from `heading` to follow `way`.
fn turn_towards(heading: Vec2, way: Line) -> f64 {
    let next = way.p1 - way.p0;
    heading.cross(next).atan2(heading.dot(next))
}

fn key(corner: Point) -> CornerKey {
    let steps = (corner.to_vec2() * CORNER_STEPS).round();
    (steps.x as i64, steps.y as i64)
}

fn area(ring: &[Point]) -> f64 {
    polygon(ring).area()
}

fn is_sliver(ring: &[Point]) -> bool {
    let outline = polygon(ring);
    2.0 * outline.area().abs() < SLIVER * outline.perimeter(SLIVER)
}
