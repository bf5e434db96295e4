//! Reads back what really is on laid-out pages, to find the misprints that Typst does not warn of.

#[cfg(test)]
mod bounds;
#[cfg(test)]
mod faults;
#[cfg(test)]
mod fill;
#[cfg(test)]
mod marks;
#[cfg(test)]
mod overprint;
pub(super) mod paths;
#[cfg(test)]
mod signs;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use typst::layout::{Frame, FrameItem, Transform};

use super::Pages;

#[cfg(test)]
pub use faults::{PrintedText, faults, in_margins, labelled, pictures, texts};
#[cfg(test)]
pub use fill::nearly_empty_pages;
#[cfg(test)]
pub use signs::pictograms_by_page;

/// The glyph that a font shows for a letter that it lacks, usually as a box.
const NOTDEF_GLYPH: u16 = 0;

/// Returns the pieces of text in which a letter prints as a box.
pub fn missing_glyphs(pages: &Pages) -> BTreeSet<String> {
    let mut missing = BTreeSet::new();
    for page in pages.document.pages() {
        walk(&page.frame, Transform::identity(), &mut |item, _| {
            if let FrameItem::Text(text) = item
                && text.glyphs.iter().any(|glyph| glyph.id == NOTDEF_GLYPH)
            {
                missing.insert(text.text.trim().to_owned());
            }
        });
    }
    missing
}

/// Visits every item of a frame, groups too, with the transform from its own origin to the page.
pub(super) fn walk<'a>(
    frame: &'a Frame,
    outer: Transform,
    visit: &mut impl FnMut(&'a FrameItem, Transform),
) {
    for (point, item) in frame.items() {
        let here = outer.pre_concat(Transform::translate(point.x, point.y));
        if let FrameItem::Group(group) = item {
            let inner = here.pre_concat(group.transform);
            visit(item, inner);
            walk(&group.frame, inner, visit);
        } else {
            visit(item, here);
        }
    }
}
