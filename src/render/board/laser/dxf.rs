//! Writes a plate as DXF of release 12, with nothing but circles, lines and polylines.
//!
//! Later releases need handles and tables of objects, and cutters' programs differ in which of
//! their curves they read. A file is a list of pairs: a code that says what follows, and a value.

use std::fmt::{Display, Write};

use kurbo::{Point, Rect, Shape};

use super::{Layer, Operation, Plate, Trace};
use crate::render::board::contour::Contour;
use crate::render::board::svg_file::number;

// These are the codes of the pairs, which DXF calls group codes.
const KIND: u8 = 0;
const TEXT: u8 = 1;
const NAME: u8 = 2;
const DESCRIPTION: u8 = 3;
const LINE_TYPE: u8 = 6;
const LAYER: u8 = 8;
const VARIABLE: u8 = 9;
const PLACE: u8 = 10;
const END_PLACE: u8 = 11;
const LENGTH: u8 = 40;
const COLOUR: u8 = 62;
const HAS_VERTICES: u8 = 66;
const INTEGER: u8 = 70;
const ALIGNMENT: u8 = 72;
const DASHES: u8 = 73;
/// The code of a place's y is this much greater than that of its x.
const NEXT_AXIS: u8 = 10;

const RELEASE_12: &str = "AC1009";
const MILLIMETRES: u8 = 4;
const METRIC: u8 = 1;
const SOLID_LINE: &str = "CONTINUOUS";

/// Corners that are nearer to each other than this many millimetres count as one.
const SAME_PLACE: f64 = 0.002;

impl Plate {
    /// Returns the text of a DXF file.
    pub fn dxf(&self) -> String {
        let mut file = DxfFile {
            text: String::new(),
            height: self.size.height,
        };
        file.header(self.extents());
        file.tables();

        file.begin_section("ENTITIES");
        for trace in &self.traces {
            file.trace(trace);
        }
        file.pair(KIND, "ENDSEC");
        file.pair(KIND, "EOF");
        file.text
    }

    /// Returns the rectangle round all contours.
    fn extents(&self) -> Rect {
        let paths = self.traces.iter().map(|trace| trace.contour.to_path());
        let bounds = paths.map(|path| path.bounding_box());
        bounds
            .reduce(|all, next| all.union(next))
            .unwrap_or_default()
    }
}

struct DxfFile {
    text: String,
    /// The height of the page. In a DXF, y grows upwards from the page's foot.
    height: f64,
}

impl DxfFile {
    fn pair(&mut self, code: u8, value: impl Display) {
        write!(self.text, "{code:>3}\r\n{value}\r\n").expect("a string takes any text");
    }

    fn place(&mut self, code: u8, place: Point) {
        self.pair(code, number(place.x));
        self.pair(code + NEXT_AXIS, number(self.height - place.y));
        self.pair(code + 2 * NEXT_AXIS, 0);
    }

    fn begin_section(&mut self, name: &str) {
        self.pair(KIND, "SECTION");
        self.pair(NAME, name);
    }

    fn header(&mut self, extents: Rect) {
        self.begin_section("HEADER");
        self.pair(VARIABLE, "$ACADVER");
        self.pair(TEXT, RELEASE_12);
        self.pair(VARIABLE, "$INSUNITS");
        self.pair(INTEGER, MILLIMETRES);
        self.pair(VARIABLE, "$MEASUREMENT");
        self.pair(INTEGER, METRIC);
        self.pair(VARIABLE, "$EXTMIN");
        self.place(PLACE, Point::new(extents.x0, extents.y1));
        self.pair(VARIABLE, "$EXTMAX");
        self.place(PLACE, Point::new(extents.x1, extents.y0));
        self.pair(KIND, "ENDSEC");
    }

    fn tables(&mut self) {
        self.begin_section("TABLES");

        self.begin_table("LTYPE", 1);
        self.begin_entry("LTYPE", SOLID_LINE);
        self.pair(DESCRIPTION, "Solid line");
        self.pair(ALIGNMENT, b'A');
        self.pair(DASHES, 0);
        self.pair(LENGTH, 0);
        self.pair(KIND, "ENDTAB");

        let layers = [Layer::ENGRAVE, Layer::SCORE, Layer::CUT];
        self.begin_table("LAYER", layers.len());
        for layer in layers {
            self.begin_entry("LAYER", layer.name);
            self.pair(COLOUR, layer.colour_index);
            self.pair(LINE_TYPE, SOLID_LINE);
        }
        self.pair(KIND, "ENDTAB");
        self.pair(KIND, "ENDSEC");
    }

    fn begin_table(&mut self, name: &str, entries: usize) {
        self.pair(KIND, "TABLE");
        self.pair(NAME, name);
        self.pair(INTEGER, entries);
    }

    fn begin_entry(&mut self, kind: &str, name: &str) {
        self.pair(KIND, kind);
        self.pair(NAME, name);
        self.pair(INTEGER, 0);
    }

    /// Begins an entity with both its layer and its colour, since some programs ignore the layer.
    fn begin_entity(&mut self, kind: &str, layer: Layer) {
        self.pair(KIND, kind);
        self.pair(LAYER, layer.name);
        self.pair(COLOUR, layer.colour_index);
    }

    fn trace(&mut self, trace: &Trace) {
        if let Contour::Circle(circle) = trace.contour {
            self.begin_entity("CIRCLE", trace.layer());
            self.place(PLACE, circle.center);
            self.pair(LENGTH, number(circle.radius));
            return;
        }
        for mut stroke in trace.contour.flattened() {
            // A fill closes its outline, whether or not that returns to its start.
            if trace.operation == Operation::Engrave {
                stroke.push(stroke[0]);
            }
            stroke.dedup_by(|next, kept| next.distance(*kept) < SAME_PLACE);
            self.stroke(&stroke, trace.layer());
        }
    }

    fn stroke(&mut self, stroke: &[Point], layer: Layer) {
        match *stroke {
            [] | [_] => {}
            [from, to] => {
                self.begin_entity("LINE", layer);
                self.place(PLACE, from);
                self.place(END_PLACE, to);
            }
            [first, .., last] => {
                let is_closed = first.distance(last) < SAME_PLACE;
                self.begin_entity("POLYLINE", layer);
                self.pair(HAS_VERTICES, 1);
                // A polyline's own place is always the origin.
                self.place(PLACE, Point::new(0.0, self.height));
                self.pair(INTEGER, u8::from(is_closed));

                let corners = stroke.len() - usize::from(is_closed);
                self.vertices(&stroke[..corners], layer);
            }
        }
    }

    fn vertices(&mut self, corners: &[Point], layer: Layer) {
        for &corner in corners {
            self.pair(KIND, "VERTEX");
            self.pair(LAYER, layer.name);
            self.place(PLACE, corner);
        }
        self.pair(KIND, "SEQEND");
        self.pair(LAYER, layer.name);
    }
}
