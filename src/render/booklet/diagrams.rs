//! Turns the booklet's board diagrams into SVG, for its templates.

use serde::Serialize;

use crate::diagnostic::Result;
use crate::document::board::shape::Drawing;
use crate::document::booklet::Booklet;
use crate::files::Files;
use crate::render::{Style, SvgWriter};

/// The width in millimetres that the lines are made for. They look right from 38 to 57 mm.
const WIDTH: f64 = 45.0;

/// A diagram as templates get it.
#[derive(Serialize)]
pub struct SvgDiagram {
    /// The picture, which has no words and needs no font.
    svg: String,
    /// Its height over its width.
    aspect: f64,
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
    }
}
