//! Writes a drawing as an SVG for the screen and the printer. Its layers become the SVG's.

use std::collections::BTreeMap;

use svg::Node;
use svg::node::element::{Element, Group};

use super::contour::{Contour, Paint, Viewport};
use super::outline::Outlines;
use super::svg_file::{self, named_group, number};
use crate::diagnostic::Result;
use crate::document::board::shape::{ColourRole, Drawing, DrawingLayer, Hue, LayeredShape};
use crate::files::Files;
use crate::render::Style;

/// The thinnest line that printers keep, in millimetres. That is 0.35 pt.
const THINNEST: f64 = 0.125;

/// Turns drawings into SVG in one style.
pub struct SvgWriter {
    outlines: Outlines,
    style: Style,
}

impl SvgWriter {
    /// Loads the font and the pictograms that drawings use.
    pub fn new(files: &Files, style: Style) -> Result<Self> {
        Ok(Self {
            outlines: Outlines::load(files)?,
            style,
        })
    }

    /// Returns the SVG of a drawing whose unit is `scale` millimetres long.
    pub fn svg(&self, drawing: &Drawing, scale: f64) -> String {
        let viewport = Viewport {
            origin: drawing.frame.origin,
            scale,
        };
        let mut groups = BTreeMap::new();
        for LayeredShape { layer, shape } in &drawing.shapes {
            let mut id = shape.id.as_deref();
            for (contour, paint) in Contour::of(shape, viewport, &self.outlines) {
                let mut element = svg_file::element(&contour, id.take());
                self.paint(paint, scale, &mut element);
                let group = groups.entry(*layer).or_insert_with(|| layer_group(*layer));
                group.append(element);
            }
        }
        svg_file::document(drawing.frame.size * scale, groups.into_values())
    }

    fn paint(&self, paint: Paint, scale: f64, element: &mut Element) {
        let fill = paint.fill.map_or("none", |role| self.colour(role));
        element.assign("fill", fill);
        if let Some(stroke) = paint.stroke {
            element.assign("stroke", self.colour(stroke.colour));
            element.assign("stroke-width", number((stroke.width * scale).max(THINNEST)));
        }
    }

    fn colour(&self, role: ColourRole) -> &'static str {
        if self.style != Style::Colour {
            return if role.prints_black() {
                "#000000"
            } else {
                "#FFFFFF"
            };
        }
        match role {
            ColourRole::Ink(hue) | ColourRole::Solid(hue) => full_colour(hue),
            ColourRole::Tint(hue) => tint(hue),
            ColourRole::Road => "#F8E3AD",
            ColourRole::DarkSquare => "#EBCB85",
            ColourRole::Reverse | ColourRole::Paper => "#FFFFFF",
        }
    }
}

fn full_colour(hue: Hue) -> &'static str {
    match hue {
        Hue::Black => "#000000",
        Hue::Red => "#D2231A",
        Hue::Blue => "#1B5AA6",
        Hue::Yellow => "#E9A800",
        Hue::Green => "#23803F",
    }
}

fn tint(hue: Hue) -> &'static str {
    match hue {
        Hue::Black => "#D9D9D9",
        Hue::Red => "#F7D7D6",
        Hue::Blue => "#D6E1EF",
        Hue::Yellow => "#FBEFD1",
        Hue::Green => "#D7E8DC",
    }
}

fn layer_group(layer: DrawingLayer) -> Group {
    match layer {
        DrawingLayer::Outline => named_group("outline"),
        DrawingLayer::Holes => named_group("holes"),
        DrawingLayer::Ground => named_group("ground"),
        DrawingLayer::HiddenLines => named_group("hidden-lines").set("style", "display:none"),
        DrawingLayer::Lines => named_group("lines"),
        DrawingLayer::Links | DrawingLayer::RaisedLinks => named_group("links"),
        DrawingLayer::Points => named_group("points"),
        DrawingLayer::Marks => named_group("marks"),
        DrawingLayer::Numbers => named_group("numbers"),
        DrawingLayer::Pieces => named_group("pieces"),
        DrawingLayer::Moves => named_group("moves"),
    }
}
