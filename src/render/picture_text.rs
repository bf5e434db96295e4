//! Finds the text in SVG pictures that the fonts at hand could not set as it asks.
//!
//! Typst reports nothing about such text: it takes another font, or prints boxes.

use std::collections::BTreeSet;

use typst::layout::{Frame, FrameItem};
use typst::text::FontBook;
use typst::visualize::ImageKind;
use typst_layout::PagedDocument;
use usvg::{FontFamily, Group, Node, Text};

use crate::diagnostic::{Code, Diagnostic};

/// The glyph that a font shows for a letter that it lacks, usually as a box.
const NOTDEF_GLYPH: u16 = 0;

/// What the pictures of a document lack.
#[derive(Default)]
pub struct PictureText {
    /// The families that a text asks for first, and that are not there.
    missing_families: BTreeSet<String>,
    /// The texts in which a letter prints as a box.
    unprintable: BTreeSet<String>,
}

impl PictureText {
    /// Looks through all pictures of a document that was laid out with the fonts of `book`.
    pub fn of(document: &PagedDocument, book: &FontBook) -> Self {
        let mut found = Self::default();
        for page in document.pages() {
            found.add_frame(&page.frame, book);
        }
        found
    }

    /// Returns whether more fonts could set any text better.
    pub fn lacks_fonts(&self) -> bool {
        !self.missing_families.is_empty() || !self.unprintable.is_empty()
    }

    /// Returns a warning for each font and each text that is wanting.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let hint = "install the font, put it into `templates/fonts/`, or turn the text into paths";
        let mut warnings = Vec::new();
        for family in &self.missing_families {
            let message = format!("a picture asks for the font `{family}`, and prints in another");
            warnings.push(Diagnostic::warning(Code::MissingFont, message).hint(hint));
        }
        for text in &self.unprintable {
            let message = format!("no font has all the letters of `{text}` in a picture");
            warnings.push(Diagnostic::warning(Code::MissingGlyph, message).hint(hint));
        }
        warnings
    }

    fn add_frame(&mut self, frame: &Frame, book: &FontBook) {
        for (_, item) in frame.items() {
            if let FrameItem::Group(group) = item {
                self.add_frame(&group.frame, book);
            } else if let FrameItem::Image(image, ..) = item
                && let ImageKind::Svg(svg) = image.kind()
            {
                self.add_group(svg.tree().root(), book);
            }
        }
    }

    fn add_group(&mut self, group: &Group, book: &FontBook) {
        for node in group.children() {
            match node {
                Node::Group(inner) => self.add_group(inner, book),
                Node::Text(text) => self.add_text(text, book),
                Node::Path(_) | Node::Image(_) => {}
            }
        }
    }

    fn add_text(&mut self, text: &Text, book: &FontBook) {
        for span in text.chunks().iter().flat_map(|chunk| chunk.spans()) {
            if let Some(FontFamily::Named(family)) = span.font().families().first()
                && !family.is_empty()
                && !book.contains_family(&family.to_lowercase())
            {
                self.missing_families.insert(family.clone());
            }
        }

        let spans = text.layouted().iter();
        let mut glyphs = spans.flat_map(|span| &span.positioned_glyphs);
        if glyphs.any(|glyph| glyph.id.0 == NOTDEF_GLYPH) {
            let chunks = text.chunks().iter();
            self.unprintable
                .insert(chunks.map(|chunk| chunk.text()).collect());
        }
    }
}
