//! The booklet without pages. Typst draws the web page's figures, so that they are those of the print.

use std::collections::BTreeSet;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;

use super::SvgDiagram;
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::document::booklet::Booklet;
use crate::render::{Print, fill_in, lay_out};

pub fn markdown(catalogue: &Catalogue, booklet: &Booklet<SvgDiagram>) -> Result<String> {
    fill_in(&catalogue.files, "booklet.md.j2", booklet)
}

pub fn html(catalogue: &Catalogue, booklet: &Booklet<SvgDiagram>, print: &Print) -> Result<String> {
    // A screen is zoomed by its reader.
    let pages = lay_out(
        catalogue,
        "booklet/web.typ",
        booklet,
        &Print {
            large_print: false,
            ..*print
        },
    )?;
    let mut glyphs = BTreeSet::new();
    let figures: Vec<String> = pages
        .svgs()
        .iter()
        .map(|svg| without_glyphs(svg, &mut glyphs))
        .collect();
    let logo = super::logo(catalogue, booklet)?;
    let logo = logo.map(|(media_type, bytes)| {
        format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
    });
    let document = json!({ "booklet": booklet, "figures": figures, "glyphs": glyphs, "logo": logo, "print": print });
    fill_in(&catalogue.files, "booklet.html.j2", &document)
}

/// Takes the letters' outlines out of a figure, for all figures to share. Their ids are hashes of their shapes.
fn without_glyphs(svg: &str, glyphs: &mut BTreeSet<String>) -> String {
    const END: &str = "</symbol>";
    let mut rest = String::new();
    for part in svg.split_inclusive(END) {
        let (before, glyph) = part.split_at(
            part.find("<symbol")
                .filter(|_| part.ends_with(END))
                .unwrap_or(part.len()),
        );
        rest += before;
        glyphs.insert(glyph.to_owned());
    }
    rest
}
