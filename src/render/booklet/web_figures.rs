//! Makes the web page's figures from pages that Typst has drawn, so that they are as in print.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use typst::foundations::{Content, Value};
use typst::introspection::{Introspector, MetadataElem};

use crate::render::Pages;
use crate::render::pictures::svg_url;

/// The label of the note that names a page, as `templates/booklet/web/figures.typ` gives it.
const LABEL: &str = "web-figure";

/// Typst's SVG keeps the outline of each letter in one of these elements.
const GLYPH_START: &str = "<symbol";
const GLYPH_END: &str = "</symbol>";

/// Typst writes these on every shape and on no group, though they say only what SVG assumes.
const NEEDLESS_ATTRIBUTES: [&str; 5] = [
    r#" fill-rule="nonzero""#,
    r#" stroke-linecap="butt""#,
    r#" stroke-linejoin="miter""#,
    r#" stroke-miterlimit="4""#,
    r#" y="0""#,
];

/// The outlines of the letters in all figures, which can share them, since their ids are hashes of
/// their shapes.
#[derive(Default, Serialize)]
pub struct Glyphs(BTreeSet<String>);

/// Returns the SVG of each page, and moves the outlines of their letters into `glyphs`.
pub fn in_order(pages: &Pages, glyphs: &mut Glyphs) -> Vec<String> {
    let svgs = pages.svgs();
    svgs.iter().map(|svg| glyphs.extract_from(svg)).collect()
}

/// Returns the same pictures as [`in_order`], by the names of the pages. Several may share a name.
pub fn by_name(pages: &Pages, glyphs: &mut Glyphs) -> BTreeMap<String, Vec<String>> {
    let svgs = in_order(pages, glyphs).into_iter();
    named(pages, svgs.map(shortened).collect())
}

/// Returns each page as a `data:` URL that needs no shared glyphs, by the names of the pages.
pub fn urls_by_name(pages: &Pages) -> BTreeMap<String, Vec<String>> {
    let svgs = pages.svgs();
    let urls = svgs.iter().map(|svg| svg_url(svg.as_bytes()));
    named(pages, urls.collect())
}

/// Files a picture of each page under the name of that page.
fn named(pages: &Pages, pictures: Vec<String>) -> BTreeMap<String, Vec<String>> {
    let labelled = pages.document.introspector().query_labelled();
    let names = labelled.iter().filter_map(name_of_page);

    let mut figures: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (name, picture) in names.zip(pictures) {
        figures.entry(name).or_default().push(picture);
    }
    figures
}

/// Returns the same picture in fewer bytes.
fn shortened(mut svg: String) -> String {
    for attribute in NEEDLESS_ATTRIBUTES {
        svg = svg.replace(attribute, "");
    }
    svg
}

/// Returns the name in an element, if that is the note which names a page.
fn name_of_page(element: &Content) -> Option<String> {
    if &*element.label()?.resolve() != LABEL {
        return None;
    }
    match &element.to_packed::<MetadataElem>()?.value {
        Value::Str(name) => Some(name.to_string()),
        _ => None,
    }
}

impl Glyphs {
    /// Takes the outlines of a figure's letters, and returns the rest of the figure.
    fn extract_from(&mut self, svg: &str) -> String {
        let mut figure = String::new();
        for piece in svg.split_inclusive(GLYPH_END) {
            match piece.find(GLYPH_START) {
                Some(start) if piece.ends_with(GLYPH_END) => {
                    let (before, glyph) = piece.split_at(start);
                    figure += before;
                    self.0.insert(glyph.to_owned());
                }
                _ => figure += piece,
            }
        }
        figure
    }
}
