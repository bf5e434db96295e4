//! The looks that have forms of their own for their points, and draw no lines between them.
//!
//! All lengths are in cells.

pub mod paper;
pub mod pits;
pub mod rack;
pub mod seeds;
mod sides;
pub mod triangles;

use super::field::THIN;
use super::plan::BoardPlan;
use super::position::by_point;
use super::shape::{BLACK, PaintedShape};
use crate::definition::board::Look;

/// Draws what lies under and round the points.
pub fn ground(plan: &BoardPlan) -> Vec<PaintedShape> {
    match plan.board.look {
        Look::Pits => pits::ground(plan),
        Look::Triangles => triangles::ground(plan),
        Look::Rack => rack::ground(plan),
        Look::Hash => vec![paper::hash(plan)],
        _ => Vec::new(),
    }
}

/// Draws a point, unless it is a round field.
pub fn form(plan: &BoardPlan, point: usize) -> Option<PaintedShape> {
    let form = unmarked_form(plan, point)?;
    let Some(tint) = plan.fields[point].tint else {
        return Some(form);
    };
    Some(match form.fill {
        // A dot gets a rim, since it would vanish where tints are not printed.
        Some(fill) if fill == BLACK => form.filled(tint).stroked(BLACK, THIN),
        Some(_) => form.filled(tint),
        None => form.stroked(tint, THIN),
    })
}

fn unmarked_form(plan: &BoardPlan, point: usize) -> Option<PaintedShape> {
    match plan.board.look {
        Look::Pits => Some(pits::pit(plan, point)),
        Look::Triangles => Some(triangles::form(plan, point)),
        Look::Rack => Some(rack::hole(plan, point)),
        Look::Hash => Some(paper::blank(plan.centre(point))),
        Look::Boxes => Some(paper::part_of_boxes(plan, point)),
        _ => None,
    }
}

/// Draws what is printed on points that hold many pieces: whose they are, and what starts there.
pub fn signs(plan: &BoardPlan) -> Vec<PaintedShape> {
    let mut shapes = match plan.board.look {
        Look::Pits => pits::symbols(plan),
        Look::Triangles => [triangles::inlays(plan), triangles::ways_out(plan)].concat(),
        _ => return Vec::new(),
    };
    for (point, pieces) in by_point(plan.start.iter().cloned()) {
        shapes.extend(match plan.board.look {
            // The seeds would be drawn where the hole is.
            Look::Pits if plan.hole_radius.is_some() => Vec::new(),
            Look::Pits => seeds::start_signs(plan, point, &pieces),
            _ => triangles::start_signs(plan, point, &pieces),
        });
    }
    shapes
}
