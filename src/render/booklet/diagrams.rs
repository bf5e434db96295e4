//! Turns the booklet's board diagrams into SVG, for its templates.

use serde::Serialize;

use crate::diagnostic::Result;
use crate::document::board::shape::Drawing;
use crate::document::booklet::Booklet;
use crate::files::Files;
use crate::render::board::large_type::{least_scale, with_type_for};
use crate::render::{PrintSettings, SvgWriter};

/// The width in millimetres that the lines are made for. They look right from 38 to 57 mm.
const WIDTH: f64 = 45.0;

/// In large print, a board's cell is at least this many millimetres wide.
const LARGE_CELL: f64 = 6.5;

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

impl SvgDiagram {
    /// Writes a drawing as SVG, with numbers as large as the print wants them.
    pub fn new(drawing: Drawing, print: &PrintSettings, writer: &SvgWriter) -> Self {
        to_svg(&with_type_for(print, drawing), writer)
    }
}

/// Returns the booklet with an SVG in the place of each drawing.
pub fn with_svg_diagrams(
    files: &Files,
    booklet: Booklet<Drawing>,
    print: &PrintSettings,
) -> Result<Booklet<SvgDiagram>> {
    let writer = SvgWriter::new(files, print.style)?;
    Ok(booklet.map_diagrams(|drawing| SvgDiagram::new(drawing, print, &writer)))
}

fn to_svg(drawing: &Drawing, writer: &SvgWriter) -> SvgDiagram {
    let size = drawing.frame.size;
    // The frame of an excerpt leaves out most of the board.
    let visible = drawing.within(drawing.frame.to_rect());
    SvgDiagram {
        svg: writer.svg(&visible, WIDTH / size.width),
        aspect: size.height / size.width,
        large_width: size.width * least_scale(&visible).max(LARGE_CELL),
    }
}
