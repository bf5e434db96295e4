//! The numbers on a board in large print. They are part of its drawing, so no template sizes them.

use crate::document::board::shape::{Drawing, Primitive};
use crate::render::PrintSettings;

/// The least size of type in large print, in points.
pub const LEAST_POINTS: f64 = 16.0;

const MILLIMETRES_PER_POINT: f64 = 25.4 / 72.0;

/// Numbers can grow by this factor before they touch the rims of their fields.
const GROWTH: f64 = 1.25;

/// Returns the drawing as it is, or in large print with numbers as large as their fields allow.
pub fn with_type_for(print: &PrintSettings, mut drawing: Drawing) -> Drawing {
    if !print.large_print {
        return drawing;
    }
    for layered in &mut drawing.shapes {
        if let Primitive::Text { size, .. } = &mut layered.shape.primitive {
            *size *= GROWTH;
        }
    }
    drawing
}

/// Returns how many millimetres long a cell has to be for all of a drawing's numbers to be large
/// print. That is 0 if it has none.
pub fn least_scale(drawing: &Drawing) -> f64 {
    let mut scale: f64 = 0.0;
    for layered in &drawing.shapes {
        if let Primitive::Text { size, .. } = layered.shape.primitive {
            scale = scale.max(LEAST_POINTS * MILLIMETRES_PER_POINT / size);
        }
    }
    scale
}
