//! A drawing as an SVG in millimetres, with named layers and no transforms.

use std::collections::BTreeMap;

use svg::node::element::{Element, Group};
use svg::{Document, Node};

use super::outline::{Outlines, PathData, number};
use crate::diagnostic::Result;
use crate::document::board::shape::{Drawing, Hue, Layer, Paint, Primitive, Shape};
use crate::document::plane::At;
use crate::files::Files;
use crate::render::Style;

/// The thinnest line that printers keep, in millimetres: 0.35 pt.
const THINNEST: f64 = 0.125;
/// A laser's software tells its jobs apart by colour.
const ENGRAVE: (&str, &str) = ("engrave", "#000000");
const SCORE: (&str, &str) = ("score", "#0000FF");
const CUT: (&str, &str) = ("cut", "#FF0000");
/// Thin enough for a cutter's driver to follow it rather than engrave it, and still to be seen on a screen.
const HAIRLINE: f64 = 0.07;

pub struct Pen {
    outlines: Outlines,
    style: Style,
}

impl Pen {
    pub fn new(files: &Files, style: Style) -> Result<Self> {
        Ok(Self {
            outlines: Outlines::load(files)?,
            style,
        })
    }

    /// `scale` is the drawing's unit in millimetres.
    pub fn svg(&self, drawing: &Drawing, scale: f64) -> String {
        let mut layers: BTreeMap<u8, Group> = BTreeMap::new();
        for (layer, shape) in &drawing.shapes {
            let mut element = self.element(&shape.figure, drawing.frame.corner, scale);
            if let Some(id) = &shape.id {
                element.assign("id", id.as_str());
            }
            let group = match self.style {
                Style::Laser => laser_job(*layer, shape, &mut element),
                _ => {
                    self.paint(shape, scale, &mut element);
                    Some((*layer as u8, layer_name(*layer)))
                }
            };
            if let Some((order, name)) = group {
                layers
                    .entry(order)
                    .or_insert_with(|| new_layer(name))
                    .append(element);
            }
        }
        let [width, height] =
            [drawing.frame.size.0, drawing.frame.size.1].map(|side| number(side * scale));
        let document = Document::new()
            .set(
                "xmlns:inkscape",
                "http://www.inkscape.org/namespaces/inkscape",
            )
            .set("width", format!("{width}mm"))
            .set("height", format!("{height}mm"))
            .set("viewBox", format!("0 0 {width} {height}"))
            .set("stroke-linecap", "round")
            .set("stroke-linejoin", "round");
        format!("{}\n", layers.into_values().fold(document, Document::add))
    }

    fn element(&self, figure: &Primitive, corner: At, scale: f64) -> Element {
        let mm = |at: At| (at - corner) * scale;
        let measured = |tag: &str, measures: &[(&str, f64)]| {
            let mut element = Element::new(tag);
            measures
                .iter()
                .for_each(|&(name, value)| element.assign(name, number(value)));
            element
        };
        let through = |strokes: &[Vec<At>]| {
            let mut path = PathData::new(mm(At(0.0, 0.0)), At(scale, scale));
            for (nth, at) in strokes.iter().flat_map(|stroke| stroke.iter().enumerate()) {
                path.add(if nth == 0 { 'M' } else { 'L' }, &[*at]);
            }
            path.data
        };
        let data = match *figure {
            Primitive::Circle(centre, radius) => {
                return measured(
                    "circle",
                    &[
                        ("cx", mm(centre).0),
                        ("cy", mm(centre).1),
                        ("r", radius * scale),
                    ],
                );
            }
            Primitive::Box(rect, radius) => {
                let (At(x, y), At(width, height)) = (mm(rect.corner), rect.size * scale);
                return measured(
                    "rect",
                    &[
                        ("x", x),
                        ("y", y),
                        ("width", width),
                        ("height", height),
                        ("rx", radius * scale),
                    ],
                );
            }
            Primitive::Line(from, to) => {
                return measured(
                    "line",
                    &[
                        ("x1", mm(from).0),
                        ("y1", mm(from).1),
                        ("x2", mm(to).0),
                        ("y2", mm(to).1),
                    ],
                );
            }
            Primitive::Strokes(ref strokes) => through(strokes),
            Primitive::Polygon(ref corners) => through(std::slice::from_ref(corners)) + "Z",
            Primitive::Icon(name, centre, side) => {
                self.outlines.icon(name, mm(centre), side * scale)
            }
            Primitive::Text(ref text, centre, size) => {
                self.outlines.text(text, mm(centre), size * scale)
            }
        };
        let mut path = Element::new("path");
        path.assign("d", data.trim_end());
        path
    }

    fn paint(&self, shape: &Shape, scale: f64, element: &mut Element) {
        element.assign(
            "fill",
            shape.fill.map_or("none", |paint| self.colour(paint)),
        );
        if let Some((paint, width)) = shape.stroke {
            element.assign("stroke", self.colour(paint));
            element.assign("stroke-width", number((width * scale).max(THINNEST)));
        }
    }

    fn colour(&self, paint: Paint) -> &'static str {
        let shades = |hue| match hue {
            Hue::Black => ("#000000", "#D9D9D9"),
            Hue::Red => ("#D2231A", "#F7D7D6"),
            Hue::Blue => ("#1B5AA6", "#D6E1EF"),
            Hue::Yellow => ("#E9A800", "#FBEFD1"),
            Hue::Green => ("#23803F", "#D7E8DC"),
        };
        match (paint, self.style == Style::Colour) {
            (Paint::Ink(hue) | Paint::Solid(hue), true) => shades(hue).0,
            (Paint::Tint(hue), true) => shades(hue).1,
            (Paint::Road, true) => "#F8E3AD",
            (Paint::DarkSquare, true) => "#EBCB85",
            (Paint::Ink(_) | Paint::Reverse, false) => "#000000",
            _ => "#FFFFFF",
        }
    }
}

/// Paints a shape for its one job, if it has one: what would print black is engraved or scored.
/// Cutting comes last, since a piece that is loose may shift.
fn laser_job(layer: Layer, shape: &Shape, element: &mut Element) -> Option<(u8, &'static str)> {
    let black = |paint| matches!(paint, Paint::Ink(_) | Paint::Reverse);
    let (order, (name, colour)) = match layer {
        Layer::Outline => (2, CUT),
        Layer::HiddenLines => return None,
        _ if shape.fill.is_some_and(black) => {
            element.assign("fill", ENGRAVE.1);
            return Some((0, ENGRAVE.0));
        }
        _ if shape.stroke.is_some_and(|(paint, _)| black(paint)) => (1, SCORE),
        _ => return None,
    };
    element.assign("fill", "none");
    element.assign("stroke", colour);
    element.assign("stroke-width", number(HAIRLINE));
    Some((order, name))
}

fn layer_name(layer: Layer) -> &'static str {
    match layer {
        Layer::Outline => "outline",
        Layer::Ground => "ground",
        Layer::HiddenLines => "hidden-lines",
        Layer::Lines => "lines",
        Layer::Links => "links",
        Layer::Points => "points",
        Layer::Marks => "marks",
        Layer::Pieces => "pieces",
        Layer::Moves => "moves",
    }
}

fn new_layer(name: &str) -> Group {
    let group = Group::new()
        .set("id", name)
        .set("inkscape:groupmode", "layer")
        .set("inkscape:label", name);
    if name == layer_name(Layer::HiddenLines) {
        group.set("style", "display:none")
    } else {
        group
    }
}
