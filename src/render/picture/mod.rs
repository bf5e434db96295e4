//! Reads the pictures that a project names, and judges how well they print.
//!
//! Each is decoded by itself before the document is laid out, since Typst would blame the
//! document's template for a broken one.

mod redraw;
mod resolution;
mod screen;
mod trim;

use typst::layout::FrameItem;
use typst::layout::{Frame, Transform};
use typst::visualize::{ExchangeFormat, Image, ImageFormat, ImageKind, RasterFormat};

use super::{PrintSettings, inspect, lay_out};
use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::booklet::PictureFile;
pub use redraw::{embed_links, has_pdf_picture, outline_pdfs};
pub use resolution::{Printer, coarse_pictures};
pub use trim::Trim;

/// The template that sets one picture and nothing else.
const TEMPLATE: &str = "booklet/picture-alone.typ";

/// Each segment of a JPEG begins with this byte, and then one that says what it is.
const JPEG_MARKER: u8 = 0xff;
const JPEG_START_OF_SCAN: u8 = 0xda;
const JPEG_END_OF_IMAGE: [u8; 2] = [JPEG_MARKER, 0xd9];

/// A PNG, JPEG, SVG or PDF that is known to decode.
pub struct Picture {
    /// Its file, and where the project names that.
    pub file: PictureFile,
    /// The picture as Typst has it, which is turned as its camera noted.
    image: Image,
}

impl Picture {
    /// Decodes a picture. Whatever is wrong with it is an error at the place that names it.
    pub fn read(catalogue: &Catalogue, file: &PictureFile, print: &PrintSettings) -> Result<Self> {
        let bytes = catalogue.files.bytes(&file.path)?.unwrap_or_default();
        if let Some(why) = obvious_fault(&bytes) {
            return Err(unreadable(file, why));
        }

        // Whatever Typst warns of here, it warns of again in the document.
        let pages = lay_out(&catalogue.silenced(), TEMPLATE, file, print)
            .map_err(|error| unreadable(file, &error.message))?;
        let mut images = pages
            .document
            .pages()
            .iter()
            .flat_map(|page| images_in(&page.frame));
        let Some(placed) = images.next() else {
            return Err(unreadable(file, "it is empty"));
        };

        Ok(Self {
            file: file.clone(),
            image: placed.image.clone(),
        })
    }

    /// Returns the number of pages in the file. Only the first is printed.
    pub fn page_count(&self) -> usize {
        match self.image.kind() {
            ImageKind::Pdf(pdf) => pdf.document().num_pages(),
            _ => 1,
        }
    }
}

/// A picture on a page.
struct PlacedImage<'a> {
    image: &'a Image,
    /// The width at which it prints, in inches, with any part that is cropped.
    inches: f64,
}

/// Returns all pictures in a frame.
fn images_in(frame: &Frame) -> Vec<PlacedImage<'_>> {
    let mut images = Vec::new();
    inspect::walk(frame, Transform::identity(), &mut |item, transform| {
        if let FrameItem::Image(image, size, _) = item {
            let scale = transform.sx.get().hypot(transform.ky.get());
            let inches = scale * size.x.to_inches();
            images.push(PlacedImage { image, inches });
        }
    });
    images
}

/// Returns what is wrong with a file that Typst would take without a word, or explain badly.
fn obvious_fault(bytes: &[u8]) -> Option<&'static str> {
    match ImageFormat::detect(bytes) {
        Some(ImageFormat::Raster(RasterFormat::Exchange(ExchangeFormat::Jpg))) => {
            jpeg_breaks_off(bytes).then_some("the file breaks off before the picture ends")
        }
        Some(ImageFormat::Raster(RasterFormat::Exchange(ExchangeFormat::Png))) => None,
        Some(ImageFormat::Vector(_)) => None,
        _ => Some("it is no PNG, JPEG or SVG, and no PDF"),
    }
}

/// Returns whether a JPEG lacks its end. The decoder fills what is missing with grey.
fn jpeg_breaks_off(bytes: &[u8]) -> bool {
    // The segments before the scan are skipped, since they may hold a whole thumbnail.
    let mut rest = &bytes[2..];
    while let [JPEG_MARKER, kind, high, low, ..] = *rest
        && kind != JPEG_START_OF_SCAN
        && kind != JPEG_MARKER
    {
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == JPEG_END_OF_IMAGE)
}

fn unreadable(file: &PictureFile, why: &str) -> Diagnostic {
    let message = format!("cannot read {}: {why}", file.name());
    Diagnostic::error(Code::UnreadableFile, message).at(file.place.clone())
}
