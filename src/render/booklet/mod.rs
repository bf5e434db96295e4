//! The booklet as pages, as a web page and as Markdown.

mod diagrams;
mod fold;
#[cfg(test)]
mod tests;
mod web;

use serde::Serialize;
use typst::visualize::ImageFormat;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::{Pages, PdfSettings, Print, lay_out};
use crate::catalogue::Catalogue;
use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::booklet::Booklet;

pub use diagrams::{SvgDiagram, with_svg_diagrams};
pub use fold::Fold;
pub use web::{html, markdown};

/// Room for crop marks beyond the bleed, in millimetres.
const SLUG: f64 = 8.0;

/// How games and languages share the pages of a booklet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// The languages side by side, with shared figures
    Parallel,
    /// A game to a page, one language after another
    Sequential,
    /// Games run on in two columns, without odds
    Compact,
}

impl Keyword for Layout {
    const ALL: &[Self] = &[Self::Parallel, Self::Sequential, Self::Compact];

    fn name(self) -> &'static str {
        match self {
            Self::Parallel => "parallel",
            Self::Sequential => "sequential",
            Self::Compact => "compact",
        }
    }
}

/// How the pages are made. Lengths are in millimetres.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct PageSetup {
    pub layout: Layout,
    pub width: f64,
    pub height: f64,
    /// Whether the pages are made up to a multiple of four.
    pub bound: bool,
    /// For a print shop; `None` for anyone else.
    pub press: Option<Press>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Press {
    bleed: f64,
    /// What lies beyond the bleed, for crop marks.
    slug: f64,
}

impl Press {
    pub fn new(bleed: f64, crop_marks: bool) -> Self {
        Self {
            bleed,
            slug: if crop_marks { SLUG } else { 0.0 },
        }
    }
}

pub fn pages(
    catalogue: &Catalogue,
    booklet: &Booklet<SvgDiagram>,
    making: PageSetup,
    print: &Print,
) -> Result<Pages> {
    #[derive(Serialize)]
    struct Document<'a> {
        #[serde(flatten)]
        booklet: &'a Booklet<SvgDiagram>,
        making: PageSetup,
    }

    logo(catalogue, booklet)?;
    let pages = lay_out(
        catalogue,
        "booklet.typ",
        &Document { booklet, making },
        print,
    );
    // Typst would keep about a gigabyte for each of the last few booklets.
    typst::comemo::evict(0);
    pages.map_err(|error| {
        // Typst blames the template for a picture that breaks off halfway.
        let is_logo = error
            .place
            .as_ref()
            .is_some_and(|place| place.text().contains("logo"));
        if is_logo && error.message.starts_with("failed to") {
            bad_logo(catalogue, &error.message)
        } else {
            error
        }
    })
}

fn bad_logo(catalogue: &Catalogue, why: &str) -> Diagnostic {
    let place = catalogue
        .settings
        .logo
        .as_ref()
        .map(|logo| catalogue.settings_source.place(logo.span()));
    Diagnostic::error(Code::UnreadableFile, format!("cannot read the logo: {why}")).at(place)
}

/// The logo's media type and content.
fn logo(
    catalogue: &Catalogue,
    booklet: &Booklet<SvgDiagram>,
) -> Result<Option<(&'static str, Vec<u8>)>> {
    use typst::visualize::{ExchangeFormat, RasterFormat, VectorFormat};

    let Some(path) = &booklet.logo else {
        return Ok(None);
    };
    let bytes = catalogue
        .files
        .bytes(path)?
        .unwrap_or_default()
        .into_owned();
    let media_type = match ImageFormat::detect(&bytes) {
        Some(ImageFormat::Raster(RasterFormat::Exchange(ExchangeFormat::Png))) => "image/png",
        Some(ImageFormat::Raster(RasterFormat::Exchange(ExchangeFormat::Jpg))) => "image/jpeg",
        Some(ImageFormat::Vector(VectorFormat::Svg)) => "image/svg+xml",
        _ => return Err(bad_logo(catalogue, "it is no PNG, JPEG or SVG")),
    };
    Ok(Some((media_type, bytes)))
}

/// Tagged for screen readers, and PDF/UA-1 unless a project's templates or letters rule that out.
pub fn reading_pdf(catalogue: &Catalogue, pages: &Pages, making: PageSetup) -> Result<Vec<u8>> {
    let settings = |standards| PdfSettings {
        options: PdfOptions {
            standards,
            ..PdfOptions::default()
        },
        preferences: vec![("Duplex", "DuplexFlipLongEdge")],
        bleed: making.press.map(|press| press.bleed),
    };
    pages
        .pdf(&settings(
            PdfStandards::new(&[PdfStandard::Ua_1]).expect("one standard fits itself"),
        ))
        .or_else(|error| {
            let pdf = pages.pdf(&settings(PdfStandards::default()))?;
            catalogue.warnings.add(
                Diagnostic::warning(
                    Code::NotAccessible,
                    "the booklet is tagged, but is not PDF/UA-1",
                )
                .hint(&error.message),
            );
            Ok(pdf)
        })
}

/// Sheets lie sideways, so their short edge is the one to turn them over.
pub fn folded_pdf(sheets: &Pages) -> Result<Vec<u8>> {
    sheets.pdf(&PdfSettings {
        preferences: vec![("Duplex", "DuplexFlipShortEdge")],
        ..PdfSettings::default()
    })
}
