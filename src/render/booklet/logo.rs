//! Reads the logo that a project puts on its booklet.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use typst::visualize::{ExchangeFormat, ImageFormat, RasterFormat, VectorFormat};

use super::diagrams::SvgDiagram;
use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::booklet::Booklet;

/// A picture in a format that both Typst and browsers show.
pub struct Logo {
    media_type: &'static str,
    bytes: Vec<u8>,
}

impl Logo {
    /// Returns a URL that holds the whole picture, so that a web page needs no second file.
    pub fn data_url(&self) -> String {
        let content = BASE64_STANDARD.encode(&self.bytes);
        format!("data:{};base64,{content}", self.media_type)
    }
}

/// Returns the booklet's logo if it has one, or an error if that is no PNG, JPEG or SVG.
pub fn read(catalogue: &Catalogue, booklet: &Booklet<SvgDiagram>) -> Result<Option<Logo>> {
    let Some(path) = &booklet.logo else {
        return Ok(None);
    };
    let bytes = catalogue.files.bytes(path)?.unwrap_or_default();

    let media_type = match ImageFormat::detect(&bytes) {
        Some(ImageFormat::Raster(RasterFormat::Exchange(ExchangeFormat::Png))) => "image/png",
        Some(ImageFormat::Raster(RasterFormat::Exchange(ExchangeFormat::Jpg))) => "image/jpeg",
        Some(ImageFormat::Vector(VectorFormat::Svg)) => "image/svg+xml",
        _ => return Err(unreadable(catalogue, "it is no PNG, JPEG or SVG")),
    };
    Ok(Some(Logo {
        media_type,
        bytes: bytes.into_owned(),
    }))
}

/// Returns an error about the logo if that is what the template failed on, and else `error` itself.
///
/// Typst blames the template for a picture that breaks off halfway.
pub fn blame_if_broken(catalogue: &Catalogue, error: Diagnostic) -> Diagnostic {
    let place = error.place.as_ref();
    let is_at_logo = place.is_some_and(|place| place.text().contains("logo"));
    if is_at_logo && error.message.starts_with("failed to") {
        return unreadable(catalogue, &error.message);
    }
    error
}

/// Makes an error at the line of `spielheft.toml` that names the logo.
fn unreadable(catalogue: &Catalogue, why: &str) -> Diagnostic {
    let setting = catalogue.settings.logo.as_ref();
    let place = setting.map(|logo| catalogue.settings_source.place(logo.span()));
    Diagnostic::error(Code::UnreadableFile, format!("cannot read the logo: {why}")).at(place)
}
