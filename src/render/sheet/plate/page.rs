//! Reads the shapes and the type of a plate's page as polygons and lines, in the order of painting.

use kurbo::{Affine, BezPath, Circle, PathEl, Point, Rect, Shape as _, Stroke, StrokeOpts};
use ttf_parser::GlyphId;
use typst::layout::{FrameItem, Transform};
use typst::text::TextItem;
use typst::visualize::{FixedStroke, Paint, Shape};

use crate::diagnostic::Result;
use crate::document::plane::bounding_box;
use crate::render::Pages;
use crate::render::board::outline::glyph_outline;
use crate::render::inspect::paths::{shape_path, to_affine, to_rect};
use crate::render::inspect::walk;
use crate::render::relief::lines::DrawnLine;
use crate::render::relief::{Colour, Effect, Layer, snapped, too_intricate};

/// Straight steps follow a curve to within this many millimetres.
const FLATNESS: f64 = 0.005;
/// A dot of a dotted line becomes a dash of this length, as a laser cannot score a point.
const SHORTEST_DASH: f64 = 0.4;
/// Lines and engravings end this far from a hole, so that none of their straight steps enters it.
const HOLE_RIM: f64 = 0.05;
/// A colour is as good as paper if its red, green and blue are all at least so bright, of 255.
const PALE: u8 = 180;
/// The most corners that the shapes of one plate may have.
const MAX_CORNERS: usize = 2_000_000;

/// All that is painted on a page.
#[derive(Default)]
pub struct PageContent {
    /// The page itself.
    pub page: Rect,
    /// The filled shapes, from the bottom up.
    pub layers: Vec<Layer>,
    /// The lines, from the bottom up.
    pub lines: Vec<DrawnLine>,
    /// The boxes of the dark layers, by their colours. Few plates have more than two.
    dark_bounds: Vec<(Colour, Rect)>,
    corners: usize,
}

impl PageContent {
    /// Reads the first page. This fails if it has more on it than a plate may have.
    pub fn read(pages: &Pages) -> Result<Self> {
        let mut content = Self::default();
        if let Some(page) = pages.document.pages().first() {
            content.page = to_rect(page.frame.size());
            walk(&page.frame, Transform::identity(), &mut |item, to_page| {
                content.add_item(item, to_affine(to_page));
            });
        }
        if content.corners > MAX_CORNERS {
            return Err(too_intricate());
        }
        Ok(content)
    }

    /// Returns the box round the page and all that is painted.
    pub fn bounds(&self) -> Rect {
        let strokes = self.lines.iter().flat_map(|line| &line.strokes);
        let of_lines = strokes.map(|stroke| bounding_box(stroke.iter().copied()));
        let of_layers = self.layers.iter().map(|layer| layer.bounds);
        of_lines
            .chain(of_layers)
            .fold(self.page, |all, one| all.union(one))
    }

    /// Hides all that lies in a hole.
    pub fn clear(&mut self, hole: Circle) {
        let hole = Circle::new(hole.center, hole.radius + HOLE_RIM);
        self.add_layer(&hole.to_path(FLATNESS), Effect::Paper);
    }

    fn add_item(&mut self, item: &FrameItem, to_page: Affine) {
        match item {
            _ if self.corners > MAX_CORNERS => {}
            FrameItem::Text(text) => self.add_text(text, to_page),
            FrameItem::Shape(shape, _) => self.add_shape(shape, to_page),
            _ => {}
        }
    }

    fn add_text(&mut self, text: &TextItem, to_page: Affine) {
        let size = text.size.to_mm();
        let unit = size / text.font.units_per_em();
        // In a font, y grows upwards.
        let from_font = Affine::scale_non_uniform(unit, -unit);

        let mut pen = 0.0;
        for glyph in &text.glyphs {
            let x = pen + glyph.x_offset.get() * size;
            let y = -glyph.y_offset.get() * size;
            let placement = to_page * Affine::translate((x, y)) * from_font;
            let outline = glyph_outline(text.font.ttf(), GlyphId(glyph.id));
            self.add_layer(&(placement * outline), effect_of(&text.fill));
            pen += glyph.x_advance.get() * size;
        }
    }

    fn add_shape(&mut self, shape: &Shape, to_page: Affine) {
        let path = to_page * shape_path(shape);
        let fill = shape.fill.as_ref().map(effect_of);
        if let Some(effect) = fill {
            self.add_layer(&path, effect);
        }
        let Some(pen) = &shape.stroke else {
            return;
        };

        let path = dashed(path, pen);
        match (fill, effect_of(&pen.paint)) {
            // The line round a dark shape is a part of it, and a pale line is left standing.
            (Some(effect @ Effect::Ink(_)), _) | (_, effect @ Effect::Paper) => {
                self.add_layer(&widened(&path, pen), effect);
            }
            (_, Effect::Ink(colour) | Effect::Groove(colour)) => {
                if self.meets_other_colour(&path, colour) {
                    self.add_layer(&widened(&path, pen), Effect::Groove(colour));
                }
                let strokes = self.flattened(&path);
                let layers_under = self.layers.len();
                self.lines.push(DrawnLine {
                    strokes,
                    layers_under,
                });
            }
        }
    }

    /// Returns whether a path may run over a dark layer of another colour.
    fn meets_other_colour(&self, path: &BezPath, colour: Colour) -> bool {
        let reach = path.bounding_box();
        let mut others = self
            .dark_bounds
            .iter()
            .filter(|(other, _)| *other != colour);
        others.any(|(_, bounds)| bounds.overlaps(reach))
    }

    fn add_layer(&mut self, path: &BezPath, effect: Effect) {
        let Some(layer) = Layer::new(&self.flattened(path), effect) else {
            return;
        };
        if let Effect::Ink(colour) = effect {
            self.dark_bounds.push((colour, layer.bounds));
        }
        self.layers.push(layer);
    }

    /// Returns a path as strokes of straight steps. A closed one ends where it begins.
    fn flattened(&mut self, path: &BezPath) -> Vec<Vec<Point>> {
        let mut strokes = Vec::new();
        kurbo::flatten(path, FLATNESS, |element| add_step(&mut strokes, element));
        for stroke in &mut strokes {
            stroke.dedup();
            self.corners += stroke.len();
        }
        strokes.retain(|stroke| stroke.len() > 1);
        strokes
    }
}

fn add_step(strokes: &mut Vec<Vec<Point>>, element: PathEl) {
    match (element, strokes.last_mut()) {
        (PathEl::MoveTo(to), _) => strokes.push(vec![snapped(to)]),
        (PathEl::LineTo(to), Some(stroke)) => stroke.push(snapped(to)),
        (PathEl::ClosePath, Some(stroke)) => stroke.push(stroke[0]),
        _ => {}
    }
}

/// Returns what a fill does to the plate. A gradient or a pattern counts as black.
fn effect_of(paint: &Paint) -> Effect {
    let Paint::Solid(colour) = paint else {
        return Effect::Ink([0; 3]);
    };
    let (red, green, blue, _) = colour.to_rgb().into_format::<u8, u8>().into_components();
    let colour = [red, green, blue];
    if colour.iter().all(|&part| part >= PALE) {
        Effect::Paper
    } else {
        Effect::Ink(colour)
    }
}

/// Returns the dashes of a path, or the path itself if the pen draws an unbroken line.
fn dashed(path: BezPath, pen: &FixedStroke) -> BezPath {
    let Some(dash) = pen.dash.as_ref().filter(|dash| !dash.array.is_empty()) else {
        return path;
    };
    let lengths = dash
        .array
        .iter()
        .map(|length| length.to_mm().max(SHORTEST_DASH));
    let pattern: Vec<f64> = lengths.collect();
    kurbo::dash(path.iter(), 0.0, &pattern)
        .take(MAX_CORNERS)
        .collect()
}

/// Returns the outline of the ink that a pen leaves along a path.
fn widened(path: &BezPath, pen: &FixedStroke) -> BezPath {
    let style = Stroke::new(pen.thickness.to_mm());
    kurbo::stroke(path.iter(), &style, &StrokeOpts::default(), FLATNESS)
}
