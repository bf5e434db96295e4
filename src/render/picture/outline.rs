//! Redraws the pictures that are PDFs as plain curves.
//!
//! PDF/UA forbids a page of another PDF, whose fonts and tags nobody has checked. Its outlines look
//! the same and stay sharp, but their colours are RGB.

use typst::layout::{Frame, FrameItem};
use typst::model::Document;
use typst::visualize::{Image, ImageKind, SvgImage};
use typst_layout::PagedDocument;
use typst_svg::WebImage;

use super::images_in;
use crate::render::Pages;

/// Returns whether any picture on these pages is a PDF.
pub fn has_pdf_picture(pages: &Pages) -> bool {
    let frames = pages.document.pages().iter().map(|page| &page.frame);
    frames
        .flat_map(images_in)
        .any(|placed| is_pdf(placed.image))
}

/// Returns the pages with an SVG in the place of each picture that is a PDF.
pub fn outline_pdfs(pages: &Pages) -> Pages {
    if !has_pdf_picture(pages) {
        let document = pages.document.clone();
        return pages.with_document(document);
    }

    let mut redrawn = pages.document.pages().to_vec();
    for page in &mut redrawn {
        outline_in(&mut page.frame);
    }
    let document = PagedDocument::new(redrawn.into(), pages.document.info().clone());
    pages.with_document(document)
}

fn outline_in(frame: &mut Frame) {
    // This is the only way to change a frame's items.
    frame.retain(|item| {
        outline_item(item);
        true
    });
}

fn outline_item(item: &mut FrameItem) {
    match item {
        FrameItem::Group(group) => outline_in(&mut group.frame),
        FrameItem::Image(image, ..) if is_pdf(image) => {
            if let Ok(svg) = SvgImage::new(WebImage::new(image).data) {
                *image = Image::new(svg, image.alt().map(Into::into), image.scaling());
            }
        }
        _ => {}
    }
}

fn is_pdf(image: &Image) -> bool {
    matches!(image.kind(), ImageKind::Pdf(_))
}
