//! Tells two marks that spoil each other from two that are meant to lie on each other.
//!
//! The template's boxes say what belongs together. These overlaps are meant:
//!
//! - shapes that were set directly in one box, which are the strokes of one figure;
//! - text or a shape on a fill of a box that it was set in, such as the pips on a die;
//! - a slanted line through text in its own box, which strikes it out;
//! - whatever lies in a box with the label `<overlay>`, unless it is text on text.

use kurbo::{Line, PathEl, PathSeg, Shape};

use super::bounds::Bounds;
use super::marks::{Fill, Ink, Mark};

/// How one mark spoils another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overprint {
    /// An edge of a shape runs through the other mark.
    Crossing,
    /// One lies on the other.
    Covering,
}

/// Returns how two marks spoil each other, if they do. `lower` is the one that is painted first.
pub fn overprint(lower: &Mark, upper: &Mark) -> Option<Overprint> {
    if !lower.bounds.overlaps(upper.bounds) || is_meant(lower, upper) {
        return None;
    }

    let (is_crossing, is_covering) = match (&lower.ink, &upper.ink) {
        (Ink::Shape { .. }, Ink::Shape { .. }) => (
            edges_cross(lower, upper),
            is_foreign_ground(lower, upper) || hides(upper, lower),
        ),
        (Ink::Shape { .. }, _) => (runs_through(lower, upper), is_foreign_ground(lower, upper)),
        (_, Ink::Shape { .. }) => (runs_through(upper, lower), hides(upper, lower)),
        _ => (false, true),
    };
    if is_crossing {
        return Some(Overprint::Crossing);
    }
    is_covering.then_some(Overprint::Covering)
}

fn is_meant(lower: &Mark, upper: &Mark) -> bool {
    match (&lower.ink, &upper.ink) {
        (Ink::Text { .. }, Ink::Text { .. }) => false,
        _ if lower.is_overlay || upper.is_overlay => true,
        (Ink::Shape { .. }, Ink::Shape { .. }) if lower.shares_box_with(upper) => true,
        _ => strikes_out(lower, upper) || strikes_out(upper, lower),
    }
}

/// Returns whether `line` is one slanted stroke through something that was set in its box.
fn strikes_out(line: &Mark, struck: &Mark) -> bool {
    let Ink::Shape { path, .. } = &line.ink else {
        return false;
    };
    let is_one_stroke = matches!(path.elements(), [PathEl::MoveTo(_), PathEl::LineTo(_)]);
    // Only a box that has both a width and a height overlaps itself.
    let is_slanted = line.bounds.overlaps(line.bounds);
    is_one_stroke && is_slanted && line.box_holds(struck)
}

/// Returns whether an edge of `shape` runs through the box of a text or a picture.
fn runs_through(shape: &Mark, other: &Mark) -> bool {
    let core = other.bounds.core();
    let sides: Vec<Line> = core
        .path_segments(0.0)
        .filter_map(|side| side.as_line())
        .collect();
    let enters = |edge: &Line| core.contains(edge.p0) || crosses_any(*edge, &sides);
    shape.edges_in(other.bounds).iter().any(enters)
}

fn edges_cross(one: &Mark, other: &Mark) -> bool {
    let others = other.edges_in(one.bounds);
    let edges = one.edges_in(other.bounds);
    edges.iter().any(|edge| crosses_any(*edge, &others))
}

fn crosses_any(edge: Line, others: &[Line]) -> bool {
    let edge = PathSeg::Line(edge);
    others
        .iter()
        .any(|other| !edge.intersect_line(*other).is_empty())
}

/// Returns whether `mark` lies on the colour of a shape that belongs to something else.
fn is_foreign_ground(shape: &Mark, mark: &Mark) -> bool {
    fill_at(shape, mark.bounds) == Fill::Colour && !shape.box_holds(mark)
}

/// Returns whether the fill of `shape` is painted over `mark`.
fn hides(shape: &Mark, mark: &Mark) -> bool {
    shape.bounds.contains(mark.bounds, 0.0) && fill_at(shape, mark.bounds) != Fill::None
}

/// Returns what a shape paints in the middle of `area`.
fn fill_at(shape: &Mark, area: Bounds) -> Fill {
    match &shape.ink {
        Ink::Shape { path, fill } if path.contains(area.core().center()) => *fill,
        _ => Fill::None,
    }
}
