//! Puts a picture into a URL, so that a web page needs no second file.

use std::io::Cursor;

use image::ImageFormat;
use typst::visualize::{ImageKind, RasterImage};
use typst_svg::WebImage;

use super::redraw::standing_alone;
use super::{Picture, Trim};
use crate::render::pictures::{data_url, svg_url};

/// A file of up to so many bytes goes into a web page as it is.
const MAX_UNSCALED_BYTES: usize = 500_000;

/// A larger one is scaled down until its longer side has so many pixels.
const SCREEN_PIXELS: u32 = 1400;

impl Picture {
    /// Returns a `data:` URL that browsers show. A photo that was made for print is scaled down.
    pub fn screen_url(&self) -> String {
        let as_it_is = WebImage::new(&self.image);
        let adapted = match self.image.kind() {
            ImageKind::Raster(raster) => scaled_down(raster),
            ImageKind::Svg(_) => standing_alone(&self.image).map(|svg| svg_url(&svg)),
            ImageKind::Pdf(_) => Some(trimmed(&as_it_is.data, self.trim())),
        };
        adapted.unwrap_or_else(|| data_url(as_it_is.format.mime(), &as_it_is.data))
    }
}

/// Returns the URL of a smaller copy, if the picture needs one.
fn scaled_down(raster: &RasterImage) -> Option<String> {
    let longer_side = raster.width().max(raster.height());
    if raster.data().len() <= MAX_UNSCALED_BYTES || longer_side <= SCREEN_PIXELS {
        return None;
    }

    let small = raster.dynamic().thumbnail(SCREEN_PIXELS, SCREEN_PIXELS);
    let with_alpha = small.to_rgba8();
    let is_opaque = with_alpha.pixels().all(|pixel| pixel[3] == u8::MAX);

    let mut file = Cursor::new(Vec::new());
    let format = if is_opaque {
        small
            .to_rgb8()
            .write_to(&mut file, ImageFormat::Jpeg)
            .ok()?;
        ImageFormat::Jpeg
    } else {
        with_alpha.write_to(&mut file, ImageFormat::Png).ok()?;
        ImageFormat::Png
    };
    Some(data_url(format.to_mime_type(), file.get_ref()))
}

/// Returns the URL of an SVG that shows only the finished page of another.
fn trimmed(svg: &[u8], trim: Trim) -> String {
    let Trim {
        left,
        top,
        width,
        height,
        ..
    } = trim;
    let size = format!(r#"width="{width}" height="{height}""#);
    let window = format!(r#"viewBox="{left} {top} {width} {height}""#);
    let whole = String::from_utf8_lossy(svg);

    let outer = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} {window}>{whole}</svg>"#);
    svg_url(outer.as_bytes())
}
