//! Draws pages for a screen.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use typst_layout::Page;

use super::{Pages, export};
use crate::diagnostic::Result;

/// A preview draws at most this many pages, since a browser grows slow with more.
const MAX_PREVIEW_PAGES: usize = 12;

/// The longer side of a thumbnail has this many pixels. With fewer, a sheet's thinnest lines vanish.
const THUMBNAIL_PIXELS: f64 = 640.0;

/// The kinds of picture that a screen shows of a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pictures {
    /// The first pages as SVG, which can be read at any size.
    Preview,
    /// The first page as a small PNG.
    Thumbnail,
}

/// Pictures of a document's first pages.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Preview {
    /// Each picture as a `data:` URL.
    pub pictures: Vec<String>,
    /// How many pages come out of the printer, with those that have no picture.
    pub pages: usize,
}

impl Preview {
    /// Draws as many of these pages as there is room for. With their copies, so many are `printed`.
    pub fn add(&mut self, kind: Pictures, pages: &Pages, printed: usize) -> Result<()> {
        self.pages += printed;

        let most = match kind {
            Pictures::Preview => MAX_PREVIEW_PAGES,
            Pictures::Thumbnail => 1,
        };
        let room = most.saturating_sub(self.pictures.len());
        for page in pages.document.pages().iter().take(room) {
            self.pictures.push(match kind {
                Pictures::Preview => svg_url(export::svg(page).as_bytes()),
                Pictures::Thumbnail => data_url("image/png", &thumbnail(page)?),
            });
        }
        Ok(())
    }

    /// Adds a drawing that is an SVG already, and counts it as a page.
    pub fn add_drawing(&mut self, svg: &[u8]) {
        self.pages += 1;
        self.pictures.push(svg_url(svg));
    }
}

fn thumbnail(page: &Page) -> Result<Vec<u8>> {
    let longer_side = page.frame.width().max(page.frame.height());
    export::png_at(page, THUMBNAIL_PIXELS / longer_side.to_pt(), None)
}

/// Returns a URL that holds a whole SVG.
pub(super) fn svg_url(svg: &[u8]) -> String {
    data_url("image/svg+xml", svg)
}

/// Returns a URL that holds a whole file.
pub(super) fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}
