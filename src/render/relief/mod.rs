//! Tells for any place of a plate whether it is engraved, from the shapes that lie over each other.

pub mod areas;
pub mod box_tree;
pub mod lines;

use std::cell::Cell;

use kurbo::{BezPath, Line, Point, Rect, Shape};

use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::plane::polygon;
use box_tree::BoxTree;

/// Corners lie on a grid with so many steps to the millimetre. It is a power of two, so that there
/// is no rounding in the sums that tell which side of an edge a corner is on.
const GRID: f64 = 1024.0;

/// How many edges may be looked at for one plate. Shapes that all overlap would take hours.
const MAX_WORK: usize = 1_000_000_000;
/// Comparing two edges counts as this much work, since their crossing has to be kept.
const WORK_PER_PAIR: usize = 20;

/// A colour as its red, green and blue.
pub type Colour = [u8; 3];

/// What a filled shape does to the places that it covers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// They are left standing.
    Paper,
    /// They are engraved. On another colour it is the other way round, so that the shape shows.
    Ink(Colour),
    /// They are left standing where they had another colour, so that a line shows on that.
    Groove(Colour),
}

/// A filled shape.
pub struct Layer {
    /// The box round it.
    pub bounds: Rect,
    /// Its edges, which are straight and closed.
    outline: BezPath,
    effect: Effect,
}

impl Layer {
    /// Makes a layer whose edges run through these corners, unless it has none.
    pub fn new(rings: &[Vec<Point>], effect: Effect) -> Option<Self> {
        if rings.is_empty() {
            return None;
        }
        let outline: BezPath = rings.iter().flat_map(|corners| polygon(corners)).collect();
        Some(Self {
            bounds: outline.bounding_box(),
            outline,
            effect,
        })
    }
}

/// The layers of a plate, from the bottom up.
pub struct Relief {
    layers: Vec<Layer>,
    layer_tree: BoxTree,
    /// The edges of all layers.
    pub edges: Vec<Line>,
    edge_tree: BoxTree,
    work: Cell<usize>,
}

impl Relief {
    /// Stacks these layers.
    pub fn new(layers: Vec<Layer>) -> Self {
        let segments = layers.iter().flat_map(|layer| layer.outline.segments());
        let edges: Vec<Line> = segments.filter_map(|segment| segment.as_line()).collect();
        Self {
            layer_tree: BoxTree::new(layers.iter().map(|layer| layer.bounds)),
            layers,
            edge_tree: BoxTree::new(edges.iter().map(Shape::bounding_box)),
            edges,
            work: Cell::new(0),
        }
    }

    /// Returns whether a place is engraved.
    pub fn is_engraved(&self, place: Point) -> bool {
        let mut is_engraved = false;
        let mut colour = None;
        for index in self.layers_at(place) {
            match self.layers[index].effect {
                Effect::Ink(ink) | Effect::Groove(ink) if colour == Some(ink) => {}
                Effect::Ink(ink) => {
                    is_engraved = !is_engraved;
                    colour = Some(ink);
                }
                Effect::Paper | Effect::Groove(_) => {
                    is_engraved = false;
                    colour = None;
                }
            }
        }
        is_engraved
    }

    /// Returns whether a place is hidden by a layer that is not among so many lowest.
    pub fn is_covered(&self, place: Point, layers_under: usize) -> bool {
        let hides = |index: usize| !matches!(self.layers[index].effect, Effect::Groove(_));
        let mut layers = self.layers_at(place).into_iter();
        layers.any(|index| index >= layers_under && hides(index))
    }

    /// Returns the numbers of the layers that cover a place, from the bottom up.
    fn layers_at(&self, place: Point) -> Vec<usize> {
        let mut covering = Vec::new();
        for index in self.layer_tree.touching(Rect::from_points(place, place)) {
            let outline = &self.layers[index].outline;
            self.work.set(self.work.get() + outline.elements().len());
            if outline.winding(place) != 0 {
                covering.push(index);
            }
        }
        covering
    }

    /// Parts a line wherever an edge meets it, so that the same layers lie along all of each piece.
    pub fn pieces_of(&self, line: Line) -> Result<Vec<Line>> {
        let near = self.edge_tree.touching(line.bounding_box());
        self.count_pairs(near.len())?;

        let mut stops = vec![line.p0, line.p1];
        for index in near {
            add_meetings(line, self.edges[index], &mut stops);
        }
        let progress = |stop: &Point| (*stop - line.p0).dot(line.p1 - line.p0);
        stops.sort_by(|a, b| progress(a).total_cmp(&progress(b)));
        stops.dedup();
        Ok(stops
            .windows(2)
            .map(|ends| Line::new(ends[0], ends[1]))
            .collect())
    }

    /// Counts the work of comparing so many pairs of edges. This fails once there was too much.
    pub fn count_pairs(&self, pairs: usize) -> Result<()> {
        self.work.set(self.work.get() + pairs * WORK_PER_PAIR);
        if self.work.get() > MAX_WORK {
            return Err(too_intricate());
        }
        Ok(())
    }
}

/// Adds the places between the ends of `line` at which `edge` crosses it, or begins or ends on it.
fn add_meetings(line: Line, edge: Line, stops: &mut Vec<Point>) {
    for end in [edge.p0, edge.p1] {
        let is_between = (end - line.p0).dot(end - line.p1) < 0.0;
        if side_of(line, end) == 0.0 && is_between {
            stops.push(end);
        }
    }
    if let (Some(on_line), Some(on_edge)) = (crossing(line, edge), crossing(edge, line)) {
        // The two differ in their last digits, and the edge must be parted at the very same place.
        stops.push(on_line.midpoint(on_edge));
    }
}

/// Returns where `line` passes from one side of `other` to its other side.
fn crossing(line: Line, other: Line) -> Option<Point> {
    let before = side_of(other, line.p0);
    let after = side_of(other, line.p1);
    (before * after < 0.0).then(|| line.p0.lerp(line.p1, before / (before - after)))
}

/// Returns a number whose sign tells the side of a line that a place is on.
fn side_of(line: Line, place: Point) -> f64 {
    (line.p1 - line.p0).cross(place - line.p0)
}

/// Returns the nearest place on the grid that all corners lie on.
pub fn snapped(place: Point) -> Point {
    ((place.to_vec2() * GRID).round() / GRID).to_point()
}

/// Returns the error for a plate that has too much on it.
pub fn too_intricate() -> Diagnostic {
    Diagnostic::error(
        Code::BadOutput,
        "this figure has too many lines and overlaps to be cut",
    )
    .hint("in the game's file, give the `figure` fewer parts, or let fewer of them overlap")
}
