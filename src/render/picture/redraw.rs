//! Redraws the pictures on laid-out pages that some format cannot hold as they are.

use typst::foundations::Bytes;
use typst::layout::{Frame, FrameItem};
use typst::model::Document;
use typst::visualize::{Image, ImageKind, SvgImage};
use typst_layout::PagedDocument;
use typst_svg::WebImage;
use usvg::{Group, Node, WriteOptions};

use super::{Picture, images_in};
use crate::render::Pages;

/// A compressed SVG begins with these bytes.
const GZIP_SIGNATURE: [u8; 2] = [0x1f, 0x8b];

/// Returns the SVG that takes a picture's place, or `None` if the picture stays.
type Redraw = fn(&Image) -> Option<Bytes>;

/// Returns whether any picture on these pages is a PDF.
pub fn has_pdf_picture(pages: &Pages) -> bool {
    let frames = pages.document.pages().iter().map(|page| &page.frame);
    let mut placed = frames.flat_map(images_in);
    placed.any(|placed| is_pdf(placed.image))
}

/// Returns the pages with plain curves in the place of each picture that is a PDF.
///
/// PDF/UA forbids a page of another PDF, whose fonts and tags nobody has checked. Its outlines look
/// the same and stay sharp, but their colours are RGB.
pub fn outline_pdfs(pages: &Pages) -> Pages {
    if !has_pdf_picture(pages) {
        return pages.with_document(pages.document.clone());
    }
    redrawn(pages, outlines)
}

/// Returns the pages with all that these pictures link to put into them.
///
/// A page that is written as SVG holds each SVG on it as it is, where a link would lead nowhere.
pub fn embed_links(pages: Pages, pictures: &[Picture]) -> Pages {
    if !pictures.iter().any(|it| needs_rewriting(&it.image)) {
        return pages;
    }
    redrawn(&pages, standing_alone)
}

/// Returns an SVG written anew, if it is compressed or may link to other files.
pub(super) fn standing_alone(image: &Image) -> Option<Bytes> {
    match image.kind() {
        ImageKind::Svg(svg) if needs_rewriting(image) => {
            let rewritten = svg.tree().to_string(&WriteOptions::default());
            Some(Bytes::from_string(rewritten))
        }
        _ => None,
    }
}

fn needs_rewriting(image: &Image) -> bool {
    let ImageKind::Svg(svg) = image.kind() else {
        return false;
    };
    svg.data().starts_with(&GZIP_SIGNATURE) || has_image(svg.tree().root())
}

fn has_image(group: &Group) -> bool {
    group.children().iter().any(|node| match node {
        Node::Group(inner) => has_image(inner),
        Node::Image(_) => true,
        Node::Path(_) | Node::Text(_) => false,
    })
}

fn outlines(image: &Image) -> Option<Bytes> {
    is_pdf(image).then(|| WebImage::new(image).data)
}

fn is_pdf(image: &Image) -> bool {
    matches!(image.kind(), ImageKind::Pdf(_))
}

fn redrawn(pages: &Pages, redraw: Redraw) -> Pages {
    let mut all = pages.document.pages().to_vec();
    for page in &mut all {
        redraw_frame(&mut page.frame, redraw);
    }
    let document = PagedDocument::new(all.into(), pages.document.info().clone());
    pages.with_document(document)
}

fn redraw_frame(frame: &mut Frame, redraw: Redraw) {
    // This is the only way to change a frame's items.
    frame.retain(|item| {
        redraw_item(item, redraw);
        true
    });
}

fn redraw_item(item: &mut FrameItem, redraw: Redraw) {
    if let FrameItem::Group(group) = item {
        redraw_frame(&mut group.frame, redraw);
    } else if let FrameItem::Image(image, ..) = item
        && let Some(text) = redraw(image)
        && let Ok(svg) = SvgImage::new(text)
    {
        *image = Image::new(svg, image.alt().map(Into::into), image.scaling());
    }
}
