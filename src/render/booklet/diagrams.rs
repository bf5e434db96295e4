//! Turns the booklet's board diagrams into SVG, for its templates.

use serde::Serialize;

use crate::diagnostic::Result;
use crate::document::board::shape::{Drawing, Primitive};
use crate::document::booklet::Booklet;
use crate::files::Files;
use crate::render::{Style, SvgWriter};

/// The width in millimetres that the lines are made for. They look right from 38 to 57 mm.
const WIDTH: f64 = 45.0;

/// In large print, the least width of a board's cell and the least size of its numbers, in
/// millimetres. The second is 16 pt.
const LARGE_CELL: f64 = 6.5;
const LARGE_TYPE: f64 = 5.65;

/// A diagram as templates get it.
#[derive(Serialize)]
pub struct SvgDiagram {
    /// The picture, which has no words and needs no font.
    svg: String,
    /// Its height over its width.
    aspect: f64,
    /// The width in millimetres from which its cells and its numbers count as large print.
    large_width: f64,
}

/// Returns the booklet with an SVG in the place of each drawing.
pub fn with_svg_diagrams(
    files: &Files,
    booklet: Booklet<Drawing>,
    style: Style,
) -> Result<Booklet<SvgDiagram>> {
    let writer = SvgWriter::new(files, style)?;
    Ok(booklet.map_diagrams(|drawing| to_svg(&drawing, &writer)))
}

fn to_svg(drawing: &Drawing, writer: &SvgWriter) -> SvgDiagram {
    let size = drawing.frame.size;
    // The frame of an excerpt leaves out most of the board.
    let visible = drawing.within(drawing.frame.to_rect());
    SvgDiagram {
        svg: writer.svg(&visible, WIDTH / size.width),
        aspect: size.height / size.width,
        large_width: size.width * large_cell(&visible),
    }
}

/// Returns how many millimetres wide a cell of the drawing has to be in large print.
fn large_cell(drawing: &Drawing) -> f64 {
    let mut cell = LARGE_CELL;
    for layered in &drawing.shapes {
        if let Primitive::Text { size, .. } = layered.shape.primitive {
            cell = cell.max(LARGE_TYPE / size);
        }
    }
    cell
}
