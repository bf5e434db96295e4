//! Turns a drawing into the work of a laser cutter, and writes that as SVG or DXF.
//!
//! All lengths are in millimetres.

mod clearing;
mod dxf;
mod hiding;

use kurbo::{Circle, Size};
use svg::Node;
use svg::node::element::Element;

use super::contour::{Contour, Paint, Viewport};
use super::outline::Outlines;
use super::svg_file;
use crate::diagnostic::Result;
use crate::document::board::shape::{ColourRole, Drawing, DrawingLayer, LayeredShape};
use crate::document::plane::Frame;
use crate::files::Files;

/// The distance from a drawing to the edge of its page, on which a cutter would clip a line.
const MARGIN: f64 = 3.0;
/// The usual width of lines. It is thin enough for most drivers to follow the line rather than
/// engrave it, and can still be seen on a screen.
const USUAL_HAIRLINE: f64 = 0.07;

/// What a cutter and its material ask of a drawing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cutting {
    /// The diameter of a hole at each point of a board or field of a mat, if there are to be holes.
    pub holes: Option<f64>,
    /// The width of what the beam burns away.
    pub kerf: f64,
    /// The width of the lines in an SVG, unless it is the usual one.
    pub hairline: Option<f64>,
}

impl Cutting {
    /// The least diameter that holes may have.
    pub const SMALLEST_HOLE: f64 = 0.5;
}

/// Turns drawings into plates for one cutter.
pub struct LaserWriter {
    outlines: Outlines,
    cutting: Cutting,
}

impl LaserWriter {
    /// Loads the font and the pictograms that drawings use.
    pub fn new(files: &Files, cutting: Cutting) -> Result<Self> {
        Ok(Self {
            outlines: Outlines::load(files)?,
            cutting,
        })
    }

    /// Returns the plate of a drawing whose unit is `scale` millimetres long, and in which no shape
    /// lies over another.
    pub fn plate(&self, drawing: &Drawing, scale: f64) -> Plate {
        let page = drawing.frame.grown(MARGIN / scale);
        let parts = self.parts(drawing, page, scale);
        self.plate_of_parts(parts, page.size * scale)
    }

    /// Returns the plate of a drawing whose shapes may hide each other, with only what shows.
    pub fn plate_of_what_shows(&self, drawing: &Drawing, scale: f64) -> Plate {
        let page = drawing.frame.grown(MARGIN / scale);
        let mut parts = self.parts(drawing, page, scale);
        hiding::keep_what_shows(&mut parts);
        self.plate_of_parts(parts, page.size * scale)
    }

    fn parts(&self, drawing: &Drawing, page: Frame, scale: f64) -> Vec<Part> {
        let viewport = Viewport {
            origin: page.origin,
            scale,
        };
        let mut parts = Vec::new();
        for LayeredShape { layer, shape } in &drawing.shapes {
            let mut id = shape.id.clone();
            for (contour, paint) in Contour::of(shape, viewport, &self.outlines) {
                parts.push(Part {
                    layer: *layer,
                    contour,
                    paint,
                    id: id.take(),
                });
            }
        }
        parts
    }

    fn plate_of_parts(&self, parts: Vec<Part>, size: Size) -> Plate {
        let traces: Vec<Trace> = parts.into_iter().filter_map(Part::into_trace).collect();
        let holes: Vec<Circle> = traces.iter().filter_map(Trace::as_hole).collect();

        let mut traces = clearing::outside(&holes, traces);
        for trace in &mut traces {
            trace.allow_for_kerf(self.cutting.kerf);
        }
        traces.sort_by_key(|trace| trace.operation);
        Plate {
            size,
            hairline: self.cutting.hairline.unwrap_or(USUAL_HAIRLINE),
            traces,
        }
    }
}

/// A contour of a drawing, as it would be printed.
struct Part {
    layer: DrawingLayer,
    contour: Contour,
    paint: Paint,
    id: Option<String>,
}

impl Part {
    fn operation(&self) -> Option<Operation> {
        Operation::of(self.layer, self.paint)
    }

    fn into_trace(self) -> Option<Trace> {
        Some(Trace {
            operation: self.operation()?,
            contour: self.contour,
            id: self.id,
        })
    }
}

/// All that a laser does to one sheet of material.
pub struct Plate {
    /// The size of the page, with its margins.
    pub size: Size,
    hairline: f64,
    /// The contours, in the order of the work.
    traces: Vec<Trace>,
}

impl Plate {
    /// Returns the text of an SVG file, with a layer for each kind of work that there is.
    pub fn svg(&self) -> String {
        let mut groups = Vec::new();
        for traces in self
            .traces
            .chunk_by(|one, next| one.layer() == next.layer())
        {
            let mut group = svg_file::named_group(traces[0].layer().name);
            for trace in traces {
                group.append(self.element(trace));
            }
            groups.push(group);
        }
        svg_file::document(self.size, groups)
    }

    fn element(&self, trace: &Trace) -> Element {
        let mut element = svg_file::element(&trace.contour, trace.id.as_deref());
        let colour = trace.layer().colour;
        if trace.operation == Operation::Engrave {
            element.assign("fill", colour);
        } else {
            element.assign("fill", "none");
            element.assign("stroke", colour);
            // Drivers compare this with a limit, so it keeps more digits than other lengths do.
            element.assign("stroke-width", self.hairline as f32);
        }
        element
    }
}

/// A contour, and what the laser does with it.
struct Trace {
    operation: Operation,
    contour: Contour,
    id: Option<String>,
}

impl Trace {
    fn layer(&self) -> Layer {
        match self.operation {
            Operation::Engrave => Layer::ENGRAVE,
            Operation::Score => Layer::SCORE,
            Operation::CutHole | Operation::CutEdge => Layer::CUT,
        }
    }

    fn as_hole(&self) -> Option<Circle> {
        match self.contour {
            Contour::Circle(circle) if self.operation == Operation::CutHole => Some(circle),
            _ => None,
        }
    }

    /// Moves a cut into the waste by half the beam's width, so that what is left has its true size.
    fn allow_for_kerf(&mut self, kerf: f64) {
        match self.operation {
            Operation::CutHole => self.contour.grow(-kerf / 2.0),
            Operation::CutEdge => self.contour.grow(kerf / 2.0),
            Operation::Engrave | Operation::Score => {}
        }
    }
}

/// What a laser does with a contour, in the order of the work. The edge comes last, since a piece
/// that is loose may shift.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Operation {
    Engrave,
    Score,
    CutHole,
    CutEdge,
}

impl Operation {
    /// Returns the one operation for a contour, if it has one. What would print black is engraved
    /// if it is an area, and scored if it is a line.
    fn of(layer: DrawingLayer, paint: Paint) -> Option<Self> {
        let has_black_fill = paint.fill.is_some_and(ColourRole::prints_black);
        let has_black_line = paint.stroke.is_some_and(|line| line.colour.prints_black());
        match layer {
            DrawingLayer::Outline => Some(Self::CutEdge),
            DrawingLayer::Holes => Some(Self::CutHole),
            DrawingLayer::HiddenLines => None,
            _ if has_black_fill => Some(Self::Engrave),
            _ if has_black_line => Some(Self::Score),
            _ => None,
        }
    }
}

/// The name and the colour by which a cutter's program tells one kind of work from the others.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Layer {
    name: &'static str,
    colour: &'static str,
    /// The number of that colour in a DXF.
    colour_index: u8,
}

impl Layer {
    const ENGRAVE: Self = Self {
        name: "engrave",
        colour: "#000000",
        colour_index: 7,
    };
    const SCORE: Self = Self {
        name: "score",
        colour: "#0000FF",
        colour_index: 5,
    };
    const CUT: Self = Self {
        name: "cut",
        colour: "#FF0000",
        colour_index: 1,
    };
}
