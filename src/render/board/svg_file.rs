//! The parts of an SVG file in millimetres, with named layers and no transforms.

use std::fmt::Write;

use kurbo::{BezPath, Size};
use svg::node::element::{Element, Group};
use svg::{Document, Node};

use super::contour::Contour;
use crate::catalogue::path;

const INKSCAPE_NAMESPACE: &str = "http://www.inkscape.org/namespaces/inkscape";

/// Writes millimetres to a thousandth, without idle zeros.
pub fn number(value: f64) -> String {
    let rounded = (value * 1000.0).round() / 1000.0;
    // Adding zero turns -0 into 0.
    (rounded + 0.0).to_string()
}

/// Returns the text of a file with these layers, from the bottom up.
pub fn document(size: Size, layers: impl IntoIterator<Item = Group>) -> String {
    let width = number(size.width);
    let height = number(size.height);
    let mut document = Document::new()
        .set("xmlns:inkscape", INKSCAPE_NAMESPACE)
        .set("width", format!("{width}mm"))
        .set("height", format!("{height}mm"))
        .set("viewBox", format!("0 0 {width} {height}"))
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round");
    for layer in layers {
        document.append(layer);
    }
    format!("{document}\n")
}

/// Returns an empty group that Inkscape shows as a layer of this name.
pub fn named_group(name: &str) -> Group {
    Group::new()
        .set("id", name)
        .set("inkscape:groupmode", "layer")
        .set("inkscape:label", name)
}

/// Returns the element for a contour, as yet without paint.
pub fn element(contour: &Contour, id: Option<&str>) -> Element {
    let mut element = match contour {
        Contour::Circle(circle) => {
            let centre = circle.center;
            basic_shape(
                "circle",
                &[("cx", centre.x), ("cy", centre.y), ("r", circle.radius)],
            )
        }
        Contour::Box {
            frame,
            corner_radius,
        } => {
            let lengths = [
                ("x", frame.origin.x),
                ("y", frame.origin.y),
                ("width", frame.size.width),
                ("height", frame.size.height),
                ("rx", *corner_radius),
            ];
            basic_shape("rect", &lengths)
        }
        Contour::Line(line) => {
            let from = line.p0;
            let to = line.p1;
            basic_shape(
                "line",
                &[("x1", from.x), ("y1", from.y), ("x2", to.x), ("y2", to.y)],
            )
        }
        Contour::Path(path) => path_element(path),
    };
    if let Some(id) = id {
        element.assign("id", id);
    }
    element
}

fn basic_shape(tag: &str, lengths: &[(&str, f64)]) -> Element {
    let mut element = Element::new(tag);
    for &(attribute, length) in lengths {
        element.assign(attribute, number(length));
    }
    element
}

/// Returns the element for a path. Unlike `BezPath::to_svg`, this rounds the numbers.
fn path_element(path: &BezPath) -> Element {
    let mut data = String::new();
    for step in path.iter() {
        let (letter, points) = path::command(step);
        data.push(letter);
        for point in points {
            write!(data, "{} {} ", number(point.x), number(point.y))
                .expect("a string takes any text");
        }
    }

    let mut element = Element::new("path");
    element.assign("d", data.trim_end());
    element
}
