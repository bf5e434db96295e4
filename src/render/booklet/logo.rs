//! Reads the logo that a project puts on its booklet.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use typst::World;
use typst::comemo::Track;
use typst::diag::LoadedWithin;
use typst::foundations::Bytes;
use typst::loading::{LoadSource, Loaded};
use typst::syntax::Spanned;
use typst::visualize::{
    ExchangeFormat, ImageFormat, RasterFormat, RasterImage, SvgImage, VectorFormat,
};

use super::diagrams::SvgDiagram;
use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::booklet::Booklet;
use crate::render::PrintSettings;
use crate::render::world::TemplateWorld;

/// A picture in a format that both Typst and browsers show.
pub struct Logo {
    format: ImageFormat,
    media_type: &'static str,
    bytes: Bytes,
}

impl Logo {
    /// Returns a URL that holds the whole picture, so that a web page needs no second file.
    pub fn data_url(&self) -> String {
        let content = BASE64_STANDARD.encode(&self.bytes);
        format!("data:{};base64,{content}", self.media_type)
    }

    /// Returns why Typst cannot decode the picture, if it cannot.
    fn decoding_fault(&self, world: &dyn World) -> Option<String> {
        let bytes = self.bytes.clone();
        if let ImageFormat::Raster(format) = self.format {
            return RasterImage::plain(bytes, format).err().map(String::from);
        }
        let loaded = Loaded::new(Spanned::detached(LoadSource::Bytes), bytes.clone());
        let fault = SvgImage::with_fonts_images(bytes, world.track(), &[], None).err()?;
        Some(fault.within(&loaded).message.into())
    }
}

/// Returns the booklet's logo if it has one, or an error if that is no PNG, JPEG or SVG.
pub fn read(catalogue: &Catalogue, booklet: &Booklet<SvgDiagram>) -> Result<Option<Logo>> {
    let Some(path) = &booklet.logo else {
        return Ok(None);
    };
    let bytes = catalogue.files.bytes(path)?.unwrap_or_default();

    let wrong_kind = || unreadable(catalogue, "it is no PNG, JPEG or SVG");
    let format = ImageFormat::detect(&bytes).ok_or_else(wrong_kind)?;
    let media_type = match format {
        ImageFormat::Raster(RasterFormat::Exchange(ExchangeFormat::Png)) => "image/png",
        ImageFormat::Raster(RasterFormat::Exchange(ExchangeFormat::Jpg)) => "image/jpeg",
        ImageFormat::Vector(VectorFormat::Svg) => "image/svg+xml",
        _ => return Err(wrong_kind()),
    };
    Ok(Some(Logo {
        format,
        media_type,
        bytes: Bytes::new(bytes),
    }))
}

/// Returns an error about the logo if Typst cannot decode it.
///
/// Typst itself blames the template for a picture that breaks off halfway.
pub fn fault(catalogue: &Catalogue, logo: &Logo, print: &PrintSettings) -> Option<Diagnostic> {
    let world = TemplateWorld::new(catalogue, super::TEMPLATE, &(), print).ok()?;
    Some(unreadable(catalogue, &logo.decoding_fault(&world)?))
}

/// Makes an error at the line of `spielheft.toml` that names the logo.
fn unreadable(catalogue: &Catalogue, why: &str) -> Diagnostic {
    let setting = catalogue.settings.logo.as_ref();
    let place = setting.map(|logo| catalogue.settings_source.place(logo.span()));
    Diagnostic::error(Code::UnreadableFile, format!("cannot read the logo: {why}")).at(place)
}
