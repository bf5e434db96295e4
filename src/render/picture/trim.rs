//! Finds the part of a picture that is meant to be seen.
//!
//! A PDF from a layout program has paper round its page, with bleed and perhaps crop marks.

use kurbo::{Affine, Rect};
use lopdf::{Document, Object};
use serde::Serialize;
use typst::visualize::{ImageKind, PdfImage};

use super::Picture;

/// The finished page within a picture. All lengths are in the picture's own unit.
#[derive(Clone, Copy, Serialize)]
pub struct Trim {
    /// The width of the whole picture.
    whole_width: f64,
    /// The height of the whole picture.
    whole_height: f64,
    /// How far the finished page is from the picture's left edge.
    pub left: f64,
    /// How far the finished page is from the picture's top edge.
    pub top: f64,
    /// The width of the finished page.
    pub width: f64,
    /// The height of the finished page.
    pub height: f64,
    /// How far the art runs on beyond it on every side.
    bleed: f64,
}

impl Picture {
    /// Returns the TrimBox of a PDF that has one, and else the whole picture.
    pub fn trim(&self) -> Trim {
        let whole = Rect::new(0.0, 0.0, self.image.width(), self.image.height());
        let page = self.page_box(b"TrimBox", whole).unwrap_or(whole);
        let art = self.page_box(b"BleedBox", whole).unwrap_or(whole);

        let across = (page.x0 - art.x0).min(art.x1 - page.x1);
        let down = (page.y0 - art.y0).min(art.y1 - page.y1);
        Trim {
            whole_width: whole.width(),
            whole_height: whole.height(),
            left: page.x0,
            top: page.y0,
            width: page.width(),
            height: page.height(),
            bleed: across.min(down).max(0.0),
        }
    }

    /// Returns as much of a PDF's box as lies within the `whole` picture, unless that is nothing.
    fn page_box(&self, name: &[u8], whole: Rect) -> Option<Rect> {
        let ImageKind::Pdf(pdf) = self.image.kind() else {
            return None;
        };
        let to_picture = Affine::new(pdf.page().initial_transform(true).as_coeffs());
        let found = to_picture.transform_rect_bbox(written_box(pdf, name)?);
        let within = found.intersect(whole);
        (within.area() >= 1.0).then_some(within)
    }
}

/// Returns a box of a PDF's first page as the file has it, which is upwards and not yet rotated.
fn written_box(pdf: &PdfImage, name: &[u8]) -> Option<Rect> {
    let document = Document::load_mem(pdf.document().pdf().data().as_ref()).ok()?;
    let page = document.get_dictionary(document.page_iter().next()?).ok()?;
    let edges = page.get_deref(name, &document).ok()?;

    let [left, bottom, right, top] = edges.as_array().ok()?.as_slice() else {
        return None;
    };
    let number = |edge: &Object| edge.as_float().ok().map(f64::from);
    Some(Rect::new(
        number(left)?,
        number(bottom)?,
        number(right)?,
        number(top)?,
    ))
}
