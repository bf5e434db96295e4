//! Takes out of a board what would be hidden in print, since a laser cannot paint over a burn.
//!
//! A shape that shows whole keeps its contour, so a circle stays one. Lengths are in millimetres.

use kurbo::{BezPath, Point, Rect, Shape};

use super::{Operation, Part};
use crate::diagnostic::Result;
use crate::document::board::shape::DrawingLayer;
use crate::document::plane::{bounding_box, polygon, polyline};
use crate::render::board::contour::Contour;
use crate::render::relief::box_tree::BoxTree;
use crate::render::relief::lines::{self, DrawnLine};
use crate::render::relief::{Effect, Layer, Relief, areas, snapped};

/// A line that would lose less than this is left whole. Rings that touch share about so much.
const LEAST_LOST_LENGTH: f64 = 1.0;
/// An engraving that would lose fewer square millimetres than this is left whole.
const LEAST_LOST_AREA: f64 = 0.05;

const ENGRAVED: Effect = Effect::Ink([0; 3]);

/// The inside of a part, which hides all that lies under it.
struct Fill {
    /// The number of the part.
    part: usize,
    rings: Vec<Vec<Point>>,
    effect: Effect,
}

impl Fill {
    fn bounds(&self) -> Rect {
        bounding_box(self.rings.iter().flatten().copied())
    }

    fn layer(&self, effect: Effect) -> Option<Layer> {
        Layer::new(&self.rings, effect)
    }
}

/// Cuts each part down to what shows of it, and drops those of which nothing does.
///
/// If the parts overlap too often to work that out, those that are not done yet stay whole.
pub fn keep_what_shows(parts: &mut Vec<Part>) {
    let mut fills = Vec::new();
    let mut lines = Vec::new();
    let mut parts_of_lines = Vec::new();
    for index in bottom_up(parts) {
        let part = &parts[index];
        let strokes = on_grid(&part.contour);
        if part.paint.fill.is_some() && !strokes.is_empty() {
            let effect = match part.operation() {
                Some(Operation::Engrave) => ENGRAVED,
                _ => Effect::Paper,
            };
            fills.push(Fill {
                part: index,
                rings: strokes.clone(),
                effect,
            });
        }
        if part.operation() == Some(Operation::Score) {
            parts_of_lines.push(index);
            lines.push(DrawnLine {
                strokes,
                layers_under: fills.len(),
            });
        }
    }

    let mut remains = remains_of_engravings(&fills).unwrap_or_default();
    for (line, path) in remains_of_lines(&lines, &fills).unwrap_or_default() {
        remains.push((parts_of_lines[line], path));
    }
    for (index, path) in remains {
        parts[index].contour = Contour::Path(path);
    }
    parts.retain(|part| !matches!(&part.contour, Contour::Path(path) if path.is_empty()));
}

/// Returns the numbers of the parts on the board's face, in the order in which they are printed.
fn bottom_up(parts: &[Part]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..parts.len()).collect();
    order.retain(|&index| {
        !matches!(
            parts[index].layer,
            DrawingLayer::Outline | DrawingLayer::Holes | DrawingLayer::HiddenLines
        )
    });
    order.sort_by_key(|&index| parts[index].layer);
    order
}

/// Returns a contour as strokes whose corners lie on the grid of a relief.
fn on_grid(contour: &Contour) -> Vec<Vec<Point>> {
    let mut strokes = contour.flattened();
    for stroke in &mut strokes {
        for corner in stroke.iter_mut() {
            *corner = snapped(*corner);
        }
        stroke.dedup();
    }
    strokes.retain(|stroke| stroke.len() > 1);
    strokes
}

/// Returns what is left of each line that is hidden or doubled in part, with the line's number.
fn remains_of_lines(lines: &[DrawnLine], fills: &[Fill]) -> Result<Vec<(usize, BezPath)>> {
    let layers = fills.iter().filter_map(|fill| fill.layer(fill.effect));
    let relief = Relief::new(layers.collect());

    let mut remains = Vec::new();
    for (index, shown) in lines::scored(lines, &relief)?.iter().enumerate() {
        let lost = total_length(&lines[index].strokes) - total_length(shown);
        if lost >= LEAST_LOST_LENGTH {
            let path = shown.iter().flat_map(|stroke| polyline(stroke));
            remains.push((index, path.collect()));
        }
    }
    Ok(remains)
}

fn total_length(strokes: &[Vec<Point>]) -> f64 {
    strokes.iter().map(|stroke| lines::length(stroke)).sum()
}

/// Returns what is left of each engraving that other fills lie on, with the number of its part.
fn remains_of_engravings(fills: &[Fill]) -> Result<Vec<(usize, BezPath)>> {
    let tree = BoxTree::new(fills.iter().map(Fill::bounds));
    let mut remains = Vec::new();
    for (index, fill) in fills.iter().enumerate() {
        if fill.effect != ENGRAVED {
            continue;
        }
        let mut above = tree.touching(fill.bounds());
        above.retain(|&other| other > index);
        if above.is_empty() {
            continue;
        }

        // An engraving above is spared too, so that no place is engraved twice.
        let mut layers = Vec::from_iter(fill.layer(ENGRAVED));
        for other in above {
            layers.extend(fills[other].layer(Effect::Paper));
        }
        let shown = outline(&areas::engraved(&Relief::new(layers))?.concat());
        let lost = outline(&fill.rings).area().abs() - shown.area();
        if lost.abs() >= LEAST_LOST_AREA {
            remains.push((fill.part, shown));
        }
    }
    Ok(remains)
}

fn outline(rings: &[Vec<Point>]) -> BezPath {
    rings.iter().flat_map(|ring| polygon(ring)).collect()
}
