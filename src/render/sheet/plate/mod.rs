//! Draws a plate for a laser. All lengths are in millimetres.
//!
//! A template sets the plate as it sets a printed mat, so the two cannot differ. Its page is then
//! read back, and as a laser cannot hide one shape under another, only what shows is kept.

mod page;

use super::misfit;
use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::board::shape::{BLACK, Drawing, DrawingLayer, Primitive};
use crate::document::plane::Frame;
use crate::document::sheet::SheetPlate;
use crate::render::relief::{Relief, areas, lines};
use crate::render::{Pages, Paper, PrintSettings, lay_out};
use page::PageContent;

/// The distance from the figure to the edge that is cut.
const BORDER: f64 = 8.0;
/// The least distance to that edge from marks that reach out of the figure.
const LEAST_BORDER: f64 = 6.0;
/// The width of the lines in the drawing. A laser's files have hairlines in their place.
const LINE_WIDTH: f64 = 0.3;

/// A plate that its template has set.
struct TypesetPlate {
    plate: SheetPlate,
    pages: Pages,
    /// The warnings for marks that are larger than their fields.
    misfits: Vec<Diagnostic>,
}

impl TypesetPlate {
    fn new(catalogue: &Catalogue, plate: SheetPlate) -> Result<Self> {
        // A plate has no paper. With the largest, no warning asks for a larger one.
        let print = PrintSettings {
            paper: Paper::A3,
            ..PrintSettings::default()
        };
        let pages = lay_out(catalogue, SheetPlate::TEMPLATE, &plate, &print)?;
        Ok(Self {
            plate,
            misfits: misfit::warnings(&pages, &print),
            pages,
        })
    }

    /// Returns the plate with holes. This fails if they push marks out of their fields.
    fn with_holes(self, catalogue: &Catalogue, diameter: f64) -> Result<Self> {
        let drilled = Self::new(catalogue, self.plate.with_holes(diameter)?)?;
        if let Some(misfit) = drilled.misfits.first()
            && self.misfits.is_empty()
        {
            let message = format!(
                "holes of {diameter}mm take too much room: {}",
                misfit.message
            );
            let error = Diagnostic::error(Code::BadHoles, message);
            return Err(
                error.hint("ask for smaller `--holes`, or for fewer languages with `--lang`")
            );
        }
        Ok(drilled)
    }
}

/// Returns the drawing of a plate, with holes for pegs if they have a diameter.
///
/// A mat keeps the size that it is drawn in, unless its marks need the size that it is printed in.
pub fn draw(
    catalogue: &Catalogue,
    plate: SheetPlate,
    hole_diameter: Option<f64>,
) -> Result<Drawing> {
    let mut set = TypesetPlate::new(catalogue, plate)?;
    if !set.misfits.is_empty()
        && let Some(enlarged) = set.plate.enlarged()
    {
        set = TypesetPlate::new(catalogue, enlarged)?;
    }
    if let Some(diameter) = hole_diameter {
        set = set.with_holes(catalogue, diameter)?;
    }
    for misfit in set.misfits {
        catalogue.warnings.add(misfit);
    }

    let mut content = PageContent::read(&set.pages)?;
    let edge = edge_round(&content);
    let mut drawing = Drawing::new(edge);
    let outline = Primitive::rounded_box(edge, BORDER / 2.0);
    drawing.add(DrawingLayer::Outline, outline.stroked(BLACK, LINE_WIDTH));
    for hole in set.plate.holes {
        content.clear(hole);
        let hole = Primitive::Circle(hole).stroked(BLACK, LINE_WIDTH);
        drawing.add(DrawingLayer::Holes, hole);
    }

    let relief = Relief::new(content.layers);
    for strokes in lines::scored(&content.lines, &relief)? {
        if strokes.is_empty() {
            continue;
        }
        let line = Primitive::Strokes(strokes).stroked(BLACK, LINE_WIDTH);
        drawing.add(DrawingLayer::Lines, line);
    }
    for area in areas::engraved(&relief)? {
        drawing.add(DrawingLayer::Marks, Primitive::Area(area).filled(BLACK));
    }
    Ok(drawing)
}

/// Returns the edge of the plate, which also holds what reaches out of the page.
fn edge_round(content: &PageContent) -> Frame {
    let round_page = content.page.inflate(BORDER, BORDER);
    let round_marks = content.bounds().inflate(LEAST_BORDER, LEAST_BORDER);
    Frame::around(round_page.union(round_marks), 0.0)
}
