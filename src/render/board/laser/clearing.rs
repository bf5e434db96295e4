//! Keeps holes clear, since what is drawn in one falls out with it. Lengths are in millimetres.

use kurbo::{BezPath, Circle, Line, ParamCurve, ParamCurveNearest, Point, Shape};

use super::{Operation, Trace};
use crate::document::plane::{nearest_in, polyline};
use crate::render::board::contour::Contour;

/// A line that comes no further into a hole than this only touches its rim.
const TOUCH: f64 = 0.001;
/// A ring that is scored nearer to a hole's rim than this would only burn that rim again.
const LEAST_RING_GAP: f64 = 0.3;

/// Returns the traces without what lies in a hole. A scored line ends at the rim, and an engraving
/// that reaches into a hole is left out.
pub fn outside(holes: &[Circle], traces: Vec<Trace>) -> Vec<Trace> {
    if holes.is_empty() {
        return traces;
    }
    let cleared = traces.into_iter().map(|trace| cleared(holes, trace));
    cleared.flatten().collect()
}

fn cleared(holes: &[Circle], trace: Trace) -> Option<Trace> {
    if matches!(trace.operation, Operation::CutHole | Operation::CutEdge) {
        return Some(trace);
    }
    let bounds = trace.contour.to_path().bounding_box();
    let is_near =
        |hole: &Circle| nearest_in(bounds, hole.center).distance(hole.center) < hole.radius;
    let mut near: Vec<Circle> = holes.iter().copied().filter(is_near).collect();
    if near
        .iter()
        .any(|hole| is_ring_at_hole(&trace.contour, *hole))
    {
        return None;
    }

    let mut strokes = trace.contour.flattened();
    near.retain(|hole| strokes.iter().any(|stroke| enters(stroke, *hole)));
    if near.is_empty() {
        return Some(trace);
    }
    if trace.operation == Operation::Engrave {
        return None;
    }

    for hole in near {
        let parts = strokes.iter().map(|stroke| parts_outside(stroke, hole));
        strokes = parts.flatten().collect();
    }
    let path: BezPath = strokes.iter().flat_map(|stroke| polyline(stroke)).collect();
    if path.is_empty() {
        return None;
    }
    Some(Trace {
        contour: Contour::Path(path),
        ..trace
    })
}

/// Returns whether a contour is a ring that lies in a hole, or all but on its rim.
fn is_ring_at_hole(contour: &Contour, hole: Circle) -> bool {
    let Contour::Circle(ring) = contour else {
        return false;
    };
    ring.center.distance(hole.center) + ring.radius < hole.radius + LEAST_RING_GAP
}

fn steps(stroke: &[Point]) -> impl Iterator<Item = Line> {
    stroke.windows(2).map(|ends| Line::new(ends[0], ends[1]))
}

fn enters(stroke: &[Point], hole: Circle) -> bool {
    steps(stroke).any(|step| step_enters(step, hole))
}

fn step_enters(step: Line, hole: Circle) -> bool {
    let distance = step.nearest(hole.center, TOUCH).distance_sq.sqrt();
    distance < hole.radius - TOUCH
}

/// Returns the parts of a stroke that lie outside a hole.
fn parts_outside(stroke: &[Point], hole: Circle) -> Vec<Vec<Point>> {
    let mut parts = Vec::new();
    let mut part = vec![stroke[0]];
    for step in steps(stroke).filter(|step| step.p0 != step.p1) {
        if !step_enters(step, hole) {
            part.push(step.p1);
            continue;
        }
        let [entry, exit] = crossings(step, hole);
        if entry * step.length() > TOUCH {
            part.push(step.eval(entry));
        }
        parts.push(part);
        part = vec![step.eval(exit.min(1.0))];
        if (1.0 - exit) * step.length() > TOUCH {
            part.push(step.p1);
        }
    }
    parts.push(part);
    parts.retain(|part| part.len() > 1);
    parts
}

/// Returns at which shares of its length a step, drawn on at both ends, enters and leaves a hole.
fn crossings(step: Line, hole: Circle) -> [f64; 2] {
    let along = step.p1 - step.p0;
    let nearest = (hole.center - step.p0).dot(along) / along.hypot2();
    let miss = step.eval(nearest).distance(hole.center);
    let half_chord = (hole.radius.powi(2) - miss.powi(2)).sqrt() / step.length();
    [nearest - half_chord, nearest + half_chord]
}
