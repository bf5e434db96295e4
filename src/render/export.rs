//! Writes laid-out pages as PDF, SVG and PNG.

use std::fmt::Display;

use lopdf::{Dictionary, Object};
use typst::diag::SourceDiagnostic;
use typst::layout::Abs;
use typst::utils::Scalar;
use typst_layout::Page;
use typst_pdf::PdfOptions;
use typst_render::RenderOptions;
use typst_svg::SvgOptions;

use super::Pages;
use super::plates::Separation;
use crate::diagnostic::{Code, Diagnostic, Result};

const PNG_PIXELS_PER_INCH: f64 = 150.0;
const POINTS_PER_INCH: f64 = 72.0;
const INCHES_PER_METRE: f64 = 1000.0 / 25.4;

/// A page may have no more pixels than about two square metres have.
const MAX_PIXELS: f64 = 80e6;

/// How a PDF is written, and what it tells a printer.
pub struct PdfSettings {
    /// Typst's own options, such as tagging and the standards to meet.
    pub options: PdfOptions,
    /// On which sides of the paper a viewer should offer to print.
    pub duplex: Duplex,
    /// The bleed in millimetres, for a print shop. Every page then has a TrimBox and a BleedBox.
    pub bleed: Option<f64>,
}

impl Default for PdfSettings {
    /// The default is untagged: a form that is placed piece by piece has no reading order.
    /// It is one-sided, since forms are handed out, cut up or glued together.
    fn default() -> Self {
        Self {
            options: PdfOptions {
                tagged: false,
                ..PdfOptions::default()
            },
            duplex: Duplex::OneSided,
            bleed: None,
        }
    }
}

/// Whether a printer turns the paper to print on its back, and over which edge.
#[derive(Clone, Copy)]
pub enum Duplex {
    /// The back stays blank.
    OneSided,
    /// The long edge, which suits upright pages.
    LongEdge,
    /// The short edge, which suits sheets that lie sideways.
    ShortEdge,
}

impl Duplex {
    /// Returns how pages of this size turn if they are bound at their left edge.
    pub fn for_book(width: f64, height: f64) -> Self {
        if width > height {
            Self::ShortEdge
        } else {
            Self::LongEdge
        }
    }

    fn pdf_name(self) -> &'static str {
        match self {
            Self::OneSided => "Simplex",
            Self::LongEdge => "DuplexFlipLongEdge",
            Self::ShortEdge => "DuplexFlipShortEdge",
        }
    }
}

impl Pages {
    /// Returns the pages as one PDF, which asks to be printed at its true size.
    pub fn pdf(&self, settings: &PdfSettings) -> Result<Vec<u8>> {
        let pdf = typst_pdf::pdf(&self.document, &settings.options)
            .map_err(|errors| pdf_error(&errors[0]))?;
        prepare_for_printing(&pdf, settings, self.separation.as_ref())
            .map_err(|error| export_error("PDF", error))
    }

    /// Returns an SVG for each page. Its size is in millimetres, so that it opens at its true size.
    pub fn svgs(&self) -> Vec<String> {
        self.document.pages().iter().map(svg).collect()
    }

    /// Returns a PNG for each page, or an error if a page would have too many pixels.
    pub fn pngs(&self) -> Result<Vec<Vec<u8>>> {
        let pages = self.document.pages().iter();
        pages
            .map(|page| png(page, self.separation.as_ref()))
            .collect()
    }
}

/// Makes the error for a document that cannot be written in a format.
pub(super) fn export_error(format: &str, why: impl Display) -> Diagnostic {
    let message = format!("cannot write the document as {format}: {why}");
    Diagnostic::error(Code::Export, message)
}

fn pdf_error(report: &SourceDiagnostic) -> Diagnostic {
    let mut error = export_error("PDF", &report.message);
    for hint in &report.hints {
        error = error.hint(&*hint.v);
    }
    error
}

/// Adds to a PDF what printers need and Typst does not write.
fn prepare_for_printing(
    pdf: &[u8],
    settings: &PdfSettings,
    separation: Option<&Separation>,
) -> lopdf::Result<Vec<u8>> {
    let mut document = lopdf::Document::load_mem(pdf)?;
    add_viewer_preferences(document.catalog_mut()?, settings.duplex);

    if let Some(separation) = separation {
        separation.apply(&mut document)?;
    }
    if let Some(bleed) = settings.bleed {
        let bleed_in_points = Abs::mm(bleed).to_pt() as f32;
        for page in document.get_pages().into_values() {
            add_page_boxes(document.get_dictionary_mut(page)?, bleed_in_points)?;
        }
    }

    let mut bytes = Vec::with_capacity(pdf.len());
    document.save_to(&mut bytes)?;
    Ok(bytes)
}

/// Tells viewers how to print. Without this, they shrink each page to fit the printer's margins.
fn add_viewer_preferences(catalog: &mut Dictionary, duplex: Duplex) {
    let existing = catalog.get(b"ViewerPreferences").and_then(Object::as_dict);
    let mut preferences = existing.cloned().unwrap_or_default();

    preferences.set("PrintScaling", Object::Name("None".into()));
    preferences.set("Duplex", Object::Name(duplex.pdf_name().into()));
    catalog.set("ViewerPreferences", preferences);
}

/// Gives a page a TrimBox, and a BleedBox that is `bleed` points larger on every side.
///
/// Typst writes a TrimBox only where there is paper beyond it, and never a BleedBox.
fn add_page_boxes(page: &mut Dictionary, bleed: f32) -> lopdf::Result<()> {
    let trim_box = page.get(b"TrimBox").or_else(|_| page.get(b"MediaBox"))?;
    let trim_box = trim_box.as_array()?.clone();

    // A box lists its left, bottom, right and top edge.
    let outwards = [-bleed, -bleed, bleed, bleed];
    let mut bleed_box = Vec::new();
    for (edge, shift) in trim_box.iter().zip(outwards) {
        let shifted = edge.as_float()? + shift;
        bleed_box.push(Object::from(shifted.max(0.0)));
    }

    page.set("BleedBox", bleed_box);
    page.set("TrimBox", trim_box);
    Ok(())
}

/// Returns a page as an SVG of its true size.
pub(super) fn svg(page: &Page) -> String {
    let mut svg = typst_svg::svg(page, &SvgOptions::default());
    set_in_millimetres(&mut svg, "width", page.frame.width());
    set_in_millimetres(&mut svg, "height", page.frame.height());
    svg
}

/// Replaces the value of the first attribute of this name, which is that of the `<svg>` element.
fn set_in_millimetres(svg: &mut String, attribute: &str, length: Abs) {
    let opening = format!(" {attribute}=\"");
    let Some(offset) = svg.find(&opening) else {
        return;
    };
    let start = offset + opening.len();
    let end = start + svg[start..].find('"').unwrap_or(0);

    let millimetres = (length.to_mm() * 100.0).round() / 100.0;
    svg.replace_range(start..end, &format!("{millimetres}mm"));
}

fn png(page: &Page, separation: Option<&Separation>) -> Result<Vec<u8>> {
    let pixels_per_point = PNG_PIXELS_PER_INCH / POINTS_PER_INCH;
    let square_points = page.frame.width().to_pt() * page.frame.height().to_pt();
    if square_points * pixels_per_point * pixels_per_point > MAX_PIXELS {
        return Err(export_error("PNG", "a page is too large").hint("use PDF or SVG"));
    }

    png_at(page, pixels_per_point, separation)
}

/// Returns a page as a PNG at some scale. It carries its resolution, and so its true size.
pub(super) fn png_at(
    page: &Page,
    pixels_per_point: f64,
    separation: Option<&Separation>,
) -> Result<Vec<u8>> {
    let options = RenderOptions {
        pixel_per_pt: Scalar::new(pixels_per_point),
        ..RenderOptions::default()
    };
    let pixmap = typst_render::render(page, &options);
    let pixels_per_metre = (pixels_per_point * POINTS_PER_INCH * INCHES_PER_METRE).round() as u32;

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: pixels_per_metre,
        yppu: pixels_per_metre,
        unit: png::Unit::Meter,
    }));

    let mut pixels = pixmap.take_demultiplied();
    if let Some(separation) = separation {
        separation.apply_to_pixels(&mut pixels);
    }
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels))
        .map_err(|error| export_error("PNG", error))?;
    Ok(bytes)
}
