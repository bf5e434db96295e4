//! Finds the lines to score: those that show on paper, and each of them once.
//!
//! A stroke is a list of points that are joined by straight lines. All lengths are in millimetres.

use kurbo::{Line, Point, Shape};

use super::Relief;
use super::box_tree::BoxTree;
use crate::diagnostic::Result;

/// Lines that are no further apart than this are the same line to a laser.
const NEAR: f64 = 0.02;
/// What is left of a line is dropped if it is shorter than this.
const SHORTEST: f64 = 0.1;

/// The line of one shape on a page.
pub struct DrawnLine {
    /// Its strokes.
    pub strokes: Vec<Vec<Point>>,
    /// How many of the relief's layers were painted before it.
    pub layers_under: usize,
}

/// A straight step of the line with this number.
struct Step {
    line: usize,
    course: Line,
}

/// Returns the strokes to score for each line. One that does not show has none.
pub fn scored(lines: &[DrawnLine], relief: &Relief) -> Result<Vec<Vec<Vec<Point>>>> {
    let steps = visible_steps(lines, relief)?;
    let tree = BoxTree::new(steps.iter().map(|step| step.course.bounding_box()));

    let mut scored = vec![Vec::new(); lines.len()];
    for (index, step) in steps.iter().enumerate() {
        let near = tree.touching(step.course.bounding_box().inflate(NEAR, NEAR));
        relief.count_pairs(near.len())?;

        let earlier = near.into_iter().filter(|&other| other < index);
        let earlier = earlier.map(|other| steps[other].course);
        for piece in not_yet_scored(step.course, earlier) {
            append(&mut scored[step.line], piece);
        }
    }

    for strokes in &mut scored {
        strokes.retain(|stroke| length(stroke) >= SHORTEST);
    }
    Ok(scored)
}

/// Returns the steps that no later shape hides, and that lie neither in nor along an engraved area.
fn visible_steps(lines: &[DrawnLine], relief: &Relief) -> Result<Vec<Step>> {
    let mut steps = Vec::new();
    for (line, drawn) in lines.iter().enumerate() {
        for ends in drawn.strokes.iter().flat_map(|stroke| stroke.windows(2)) {
            let aside = (ends[1] - ends[0]).normalize().turn_90() * NEAR;
            for course in relief.pieces_of(Line::new(ends[0], ends[1]))? {
                let sides = [course.midpoint() + aside, course.midpoint() - aside];
                let is_hidden = sides
                    .iter()
                    .all(|&side| relief.is_covered(side, drawn.layers_under));
                if !is_hidden && !sides.iter().any(|&side| relief.is_engraved(side)) {
                    steps.push(Step { line, course });
                }
            }
        }
    }
    Ok(steps)
}

/// Returns the pieces of a step that none of the `earlier` steps runs along.
fn not_yet_scored(step: Line, earlier: impl Iterator<Item = Line>) -> Vec<Line> {
    let mut shared: Vec<(f64, f64)> = earlier
        .filter_map(|other| shared_stretch(step, other))
        .collect();
    shared.sort_by(|a, b| a.0.total_cmp(&b.0));

    let place = |share: f64| step.p0.lerp(step.p1, share);
    let mut pieces = Vec::new();
    let mut done = 0.0;
    for (from, to) in shared {
        if from > done {
            pieces.push(Line::new(place(done), place(from)));
        }
        done = to.max(done);
    }
    if done < 1.0 {
        pieces.push(Line::new(place(done), step.p1));
    }
    pieces
}

/// Returns from and to which share of its length a step has `other` running along it.
fn shared_stretch(step: Line, other: Line) -> Option<(f64, f64)> {
    let course = step.p1 - step.p0;
    let share_at = |end: Point| ((end - step.p0).dot(course) / course.hypot2()).clamp(0.0, 1.0);
    let from = share_at(other.p0).min(share_at(other.p1));
    let to = share_at(other.p0).max(share_at(other.p1));

    let heading = (other.p1 - other.p0).normalize();
    let distance_at = |share| heading.cross(step.p0.lerp(step.p1, share) - other.p0).abs();
    // Steps that only cross or meet share no more than a spot.
    let is_long = (to - from) * course.hypot() > 2.0 * NEAR || (from == 0.0 && to == 1.0);
    let is_near = distance_at(from) <= NEAR && distance_at(to) <= NEAR;
    if is_long && is_near {
        Some((from, to))
    } else {
        None
    }
}

/// Lets the last stroke go on with a piece that begins at its end, or else begins a new one.
fn append(strokes: &mut Vec<Vec<Point>>, piece: Line) {
    match strokes.last_mut() {
        Some(stroke) if stroke[stroke.len() - 1].distance(piece.p0) <= NEAR => {
            stroke.push(piece.p1)
        }
        _ => strokes.push(vec![piece.p0, piece.p1]),
    }
}

/// Returns how long a stroke is.
pub fn length(stroke: &[Point]) -> f64 {
    stroke
        .windows(2)
        .map(|ends| ends[0].distance(ends[1]))
        .sum()
}
