//! Reads what really is on laid-out pages. Typst warns of none of it.

#[cfg(test)]
mod faults;

use std::collections::BTreeSet;

use typst::layout::{Frame, FrameItem, Transform};

use super::Pages;

#[cfg(test)]
pub use faults::{Text, faults, labelled, texts};

/// Visits every item, groups too, with the transform from its own origin to the page.
fn walk<'a>(frame: &'a Frame, outer: Transform, visit: &mut impl FnMut(&'a FrameItem, Transform)) {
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

/// The pieces of text in which a letter prints as a box.
pub fn missing_glyphs(pages: &Pages) -> BTreeSet<String> {
    let mut missing = BTreeSet::new();
    for page in pages.document.pages() {
        walk(&page.frame, Transform::identity(), &mut |item, _| {
            if let FrameItem::Text(text) = item
                && text.glyphs.iter().any(|glyph| glyph.id == 0)
            {
                missing.insert(text.text.trim().to_owned());
            }
        });
    }
    missing
}
