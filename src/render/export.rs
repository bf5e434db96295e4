//! Laid-out pages as PDF, SVG and PNG.

use lopdf::{Dictionary, Object};
use typst::layout::Abs;
use typst::utils::Scalar;
use typst_layout::Page;
use typst_pdf::PdfOptions;
use typst_render::RenderOptions;
use typst_svg::SvgOptions;

use super::Pages;
use crate::diagnostic::{Code, Diagnostic, Result};

const PNG_PIXELS_PER_INCH: f64 = 150.0;

/// A page may have no more pixels than about two square metres have.
const MAX_PIXELS: f64 = 80e6;

pub struct PdfSettings {
    pub options: PdfOptions,
    /// Entries for `/ViewerPreferences` beside `/PrintScaling`, such as `("Duplex", "DuplexFlipShortEdge")`.
    pub preferences: Vec<(&'static str, &'static str)>,
    /// For a print shop: the bleed in millimetres. Every page then has a TrimBox and a BleedBox.
    pub bleed: Option<f64>,
}

impl Default for PdfSettings {
    /// Untagged: a form that is placed piece by piece has no reading order to tell of.
    fn default() -> Self {
        Self {
            options: PdfOptions {
                tagged: false,
                ..PdfOptions::default()
            },
            preferences: Vec::new(),
            bleed: None,
        }
    }
}

fn failed(format: &str, why: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(
        Code::Export,
        format!("cannot write the document as {format}: {why}"),
    )
}

impl Pages {
    pub fn pdf(&self, settings: &PdfSettings) -> Result<Vec<u8>> {
        let pdf = typst_pdf::pdf(&self.document, &settings.options).map_err(|errors| {
            errors[0]
                .hints
                .iter()
                .fold(failed("PDF", &errors[0].message), |error, hint| {
                    error.hint(&*hint.v)
                })
        })?;
        for_printers(&pdf, settings).map_err(|error| failed("PDF", error))
    }

    /// One SVG a page, with its size in millimetres, so that it opens at its true size.
    pub fn svgs(&self) -> Vec<String> {
        self.document.pages().iter().map(svg).collect()
    }

    pub fn pngs(&self) -> Result<Vec<Vec<u8>>> {
        self.document.pages().iter().map(png).collect()
    }
}

/// Typst writes no viewer preferences, and without them viewers shrink the page to fit.
fn for_printers(pdf: &[u8], settings: &PdfSettings) -> lopdf::Result<Vec<u8>> {
    let mut document = lopdf::Document::load_mem(pdf)?;
    let catalog = document.catalog_mut()?;
    let known = catalog.get(b"ViewerPreferences").and_then(Object::as_dict);
    let mut merged = known.cloned().unwrap_or_else(|_| Dictionary::new());
    for (key, name) in [("PrintScaling", "None")]
        .iter()
        .chain(&settings.preferences)
    {
        merged.set(*key, Object::Name(name.as_bytes().to_vec()));
    }
    catalog.set("ViewerPreferences", merged);
    if let Some(bleed) = settings.bleed {
        for id in document.get_pages().into_values() {
            add_boxes(
                document.get_dictionary_mut(id)?,
                Abs::mm(bleed).to_pt() as f32,
            )?;
        }
    }
    let mut bytes = Vec::with_capacity(pdf.len());
    document.save_to(&mut bytes)?;
    Ok(bytes)
}

/// Typst writes a TrimBox only where there is paper beyond it, and never a BleedBox.
fn add_boxes(page: &mut Dictionary, bleed: f32) -> lopdf::Result<()> {
    let trim = page
        .get(b"TrimBox")
        .or_else(|_| page.get(b"MediaBox"))?
        .as_array()?
        .clone();
    let grown = trim
        .iter()
        .zip([-bleed, -bleed, bleed, bleed])
        .map(|(edge, by)| Ok((edge.as_float()? + by).max(0.0).into()));
    page.set("BleedBox", grown.collect::<lopdf::Result<Vec<Object>>>()?);
    page.set("TrimBox", trim);
    Ok(())
}

fn svg(page: &Page) -> String {
    let size = page.frame.size();
    let mut svg = typst_svg::svg(page, &SvgOptions::default());
    for (attribute, length) in [(" width=\"", size.x), (" height=\"", size.y)] {
        let Some(start) = svg.find(attribute).map(|at| at + attribute.len()) else {
            continue;
        };
        let end = start + svg[start..].find('"').unwrap_or(0);
        svg.replace_range(
            start..end,
            &format!("{}mm", (length.to_mm() * 100.0).round() / 100.0),
        );
    }
    svg
}

fn png(page: &Page) -> Result<Vec<u8>> {
    let scale = PNG_PIXELS_PER_INCH / 72.0;
    if page.frame.width().to_pt() * page.frame.height().to_pt() * scale * scale > MAX_PIXELS {
        return Err(failed("PNG", "a page is too large").hint("use PDF or SVG"));
    }
    let options = RenderOptions {
        pixel_per_pt: Scalar::new(scale),
        ..RenderOptions::default()
    };
    typst_render::render(page, &options)
        .encode_png()
        .map_err(|error| failed("PNG", error))
}
