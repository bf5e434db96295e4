//! Writes a drawing as an SVG in millimetres, with named layers and no transforms.

use std::collections::BTreeMap;

use kurbo::{Affine, BezPath, Point};
use svg::node::element::{Element, Group};
use svg::{Document, Node};

use super::outline::{Outlines, number, path_data};
use crate::diagnostic::Result;
use crate::document::board::shape::{
    ColourRole, Drawing, DrawingLayer, Hue, IconLines, LayeredShape, LineStyle, PaintedShape,
    Primitive,
};
use crate::document::plane::{polygon, polyline};
use crate::files::Files;
use crate::render::Style;

/// The thinnest line that printers keep, in millimetres. That is 0.35 pt.
const THINNEST: f64 = 0.125;
/// The width of a laser's lines, in millimetres. It is thin enough for a cutter's driver to follow
/// the line rather than engrave it, and can still be seen on a screen.
const HAIRLINE: f64 = 0.07;

/// The width of a pictogram's lines as a share of its side, unless the drawing gives one.
const ICON_LINE_WIDTH: f64 = 1.0 / 12.0;

const INKSCAPE_NAMESPACE: &str = "http://www.inkscape.org/namespaces/inkscape";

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
        let groups = match self.style {
            Style::Laser => self.groups_by_operation(drawing, viewport),
            Style::Colour | Style::Ink => self.groups_by_layer(drawing, viewport),
        };

        let width = number(drawing.frame.size.width * scale);
        let height = number(drawing.frame.size.height * scale);
        let mut document = Document::new()
            .set("xmlns:inkscape", INKSCAPE_NAMESPACE)
            .set("width", format!("{width}mm"))
            .set("height", format!("{height}mm"))
            .set("viewBox", format!("0 0 {width} {height}"))
            .set("stroke-linecap", "round")
            .set("stroke-linejoin", "round");
        for group in groups {
            document.append(group);
        }
        format!("{document}\n")
    }

    /// Returns a group for each layer that has shapes, from the bottom up.
    fn groups_by_layer(&self, drawing: &Drawing, viewport: Viewport) -> Vec<Group> {
        let mut groups = BTreeMap::new();
        for LayeredShape { layer, shape } in &drawing.shapes {
            for (mut element, paint) in self.turned_elements(shape, viewport) {
                self.paint(paint, viewport.scale, &mut element);
                let group = groups.entry(*layer).or_insert_with(|| layer_group(*layer));
                group.append(element);
            }
        }
        groups.into_values().collect()
    }

    /// Returns a group for each operation that a laser has to do, in their order.
    fn groups_by_operation(&self, drawing: &Drawing, viewport: Viewport) -> Vec<Group> {
        let mut groups = BTreeMap::new();
        for LayeredShape { layer, shape } in &drawing.shapes {
            for (mut element, paint) in self.turned_elements(shape, viewport) {
                let Some(operation) = LaserOperation::of(*layer, paint) else {
                    continue;
                };
                operation.paint(&mut element);
                let group = groups
                    .entry(operation)
                    .or_insert_with(|| named_group(operation.name()));
                group.append(element);
            }
        }
        groups.into_values().collect()
    }

    /// Does as [`Self::elements`], and turns them upside down if the shape is.
    fn turned_elements(&self, shape: &PaintedShape, viewport: Viewport) -> Vec<(Element, Paint)> {
        let mut elements = self.elements(shape, viewport);
        if let Some(centre) = shape.turned_about {
            let Point { x, y } = viewport.place(centre);
            let half_turn = format!("rotate(180 {} {})", number(x), number(y));
            for (element, _) in &mut elements {
                element.assign("transform", half_turn.as_str());
            }
        }
        elements
    }

    /// Returns the elements for a shape, each with the paint that it is still to get.
    ///
    /// A pictogram has one for each of its parts, and any other shape has one in all.
    fn elements(&self, shape: &PaintedShape, viewport: Viewport) -> Vec<(Element, Paint)> {
        let scale = viewport.scale;
        let paint = Paint {
            fill: shape.fill,
            stroke: shape.stroke,
        };
        let mut element = match &shape.primitive {
            Primitive::Circle(circle) => {
                let Point { x, y } = viewport.place(circle.center);
                basic_shape(
                    "circle",
                    &[("cx", x), ("cy", y), ("r", circle.radius * scale)],
                )
            }
            Primitive::Box {
                frame,
                corner_radius,
            } => {
                let corner = viewport.place(frame.origin);
                let lengths = [
                    ("x", corner.x),
                    ("y", corner.y),
                    ("width", frame.size.width * scale),
                    ("height", frame.size.height * scale),
                    ("rx", corner_radius * scale),
                ];
                basic_shape("rect", &lengths)
            }
            Primitive::Line(line) => {
                let from = viewport.place(line.p0);
                let to = viewport.place(line.p1);
                let lengths = [("x1", from.x), ("y1", from.y), ("x2", to.x), ("y2", to.y)];
                basic_shape("line", &lengths)
            }
            Primitive::Strokes(strokes) => {
                let path: BezPath = strokes.iter().flat_map(|stroke| polyline(stroke)).collect();
                path_element(&path_data(&path, viewport.transform()))
            }
            Primitive::Polygon(corners) => {
                path_element(&path_data(&polygon(corners), viewport.transform()))
            }
            Primitive::Area(edges) => {
                let path: BezPath = edges.iter().flat_map(|corners| polygon(corners)).collect();
                path_element(&path_data(&path, viewport.transform()))
            }
            Primitive::Icon {
                name,
                centre,
                side,
                lines,
            } => {
                let icon = self
                    .outlines
                    .icon(name, viewport.place(*centre), side * scale);
                let parts = [
                    (icon.solid, paint.for_solid_part()),
                    (icon.line, paint.for_lines(*lines, *side)),
                ];
                let drawn = parts.into_iter().filter(|(data, _)| !data.is_empty());
                return drawn
                    .map(|(data, paint)| (path_element(&data), paint))
                    .collect();
            }
            Primitive::Text { text, centre, size } => {
                let centre = viewport.place(*centre);
                path_element(&self.outlines.text(text, centre, size * scale))
            }
        };

        if let Some(id) = &shape.id {
            element.assign("id", id.as_str());
        }
        vec![(element, paint)]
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
            return if prints_black(role) {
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

/// The colours of one element.
#[derive(Clone, Copy)]
struct Paint {
    fill: Option<ColourRole>,
    stroke: Option<LineStyle>,
}

impl Paint {
    /// Returns the paint for the solid part of a pictogram. An outline alone becomes its fill.
    fn for_solid_part(self) -> Self {
        match self.fill {
            Some(_) => self,
            None => Self {
                fill: self.stroke.map(|line| line.colour),
                stroke: None,
            },
        }
    }

    /// Returns the paint for the lines of a pictogram with this side.
    fn for_lines(self, lines: IconLines, side: f64) -> Self {
        let Some(fill) = self.fill else {
            return self;
        };
        let colour = self.stroke.map_or(fill, |line| line.colour);
        let (fill, width) = match lines {
            IconLines::Drawn => (None, ICON_LINE_WIDTH * side),
            IconLines::Filled => (Some(fill), 0.0),
        };
        let stroke = Some(LineStyle { colour, width });
        Self { fill, stroke }
    }
}

/// How the places of a drawing become those of its SVG.
#[derive(Clone, Copy)]
struct Viewport {
    /// The place of the drawing that becomes the SVG's upper left corner.
    origin: Point,
    /// The length of the drawing's unit, in millimetres.
    scale: f64,
}

impl Viewport {
    /// Returns where a place lies in the SVG.
    ///
    /// This moves first and scales then, which [`Self::transform`] does the other way round. The
    /// two can round to different thousandths, since round measures often end in exactly a half.
    fn place(self, place: Point) -> Point {
        ((place - self.origin) * self.scale).to_point()
    }

    /// Returns the transform that takes a path into the SVG.
    fn transform(self) -> Affine {
        Affine::scale(self.scale) * Affine::translate(-self.origin.to_vec2())
    }
}

/// What a laser does with a shape, in the order of the work. Cutting comes last, since a piece that
/// is loose may shift.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LaserOperation {
    Engrave,
    Score,
    Cut,
}

impl LaserOperation {
    /// Returns the one operation for a shape, if it has one. What would print black is engraved if
    /// it is an area, and scored if it is a line.
    fn of(layer: DrawingLayer, paint: Paint) -> Option<Self> {
        let has_black_fill = paint.fill.is_some_and(prints_black);
        let has_black_line = paint.stroke.is_some_and(|line| prints_black(line.colour));
        match layer {
            DrawingLayer::Outline => Some(Self::Cut),
            DrawingLayer::HiddenLines => None,
            _ if has_black_fill => Some(Self::Engrave),
            _ if has_black_line => Some(Self::Score),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Engrave => "engrave",
            Self::Score => "score",
            Self::Cut => "cut",
        }
    }

    /// Returns the colour by which a laser's software tells this operation from the others.
    fn colour(self) -> &'static str {
        match self {
            Self::Engrave => "#000000",
            Self::Score => "#0000FF",
            Self::Cut => "#FF0000",
        }
    }

    fn paint(self, element: &mut Element) {
        if self == Self::Engrave {
            element.assign("fill", self.colour());
        } else {
            element.assign("fill", "none");
            element.assign("stroke", self.colour());
            element.assign("stroke-width", number(HAIRLINE));
        }
    }
}

/// Returns whether something is black, and not white, in a style that has no colours.
fn prints_black(role: ColourRole) -> bool {
    matches!(role, ColourRole::Ink(_) | ColourRole::Reverse)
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

fn basic_shape(tag: &str, lengths: &[(&str, f64)]) -> Element {
    let mut element = Element::new(tag);
    for &(attribute, length) in lengths {
        element.assign(attribute, number(length));
    }
    element
}

fn path_element(data: &str) -> Element {
    let mut element = Element::new("path");
    element.assign("d", data.trim_end());
    element
}

fn layer_group(layer: DrawingLayer) -> Group {
    match layer {
        DrawingLayer::Outline => named_group("outline"),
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

/// Returns an empty group that Inkscape shows as a layer of this name.
fn named_group(name: &str) -> Group {
    Group::new()
        .set("id", name)
        .set("inkscape:groupmode", "layer")
        .set("inkscape:label", name)
}
