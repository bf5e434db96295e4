//! Renders the booklet without pages: as a web page, and as Markdown.

use std::collections::BTreeSet;

use serde_json::json;

use super::diagrams::SvgDiagram;
use super::logo;
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::document::booklet::Booklet;
use crate::render::{PrintSettings, lay_out, render_text};

/// Typst's SVG keeps the outline of each letter in one of these elements.
const GLYPH_START: &str = "<symbol";
const GLYPH_END: &str = "</symbol>";

/// Returns the text of a booklet as one Markdown file.
pub fn markdown(catalogue: &Catalogue, booklet: &Booklet<SvgDiagram>) -> Result<String> {
    render_text(&catalogue.files, "booklet.md.j2", booklet)
}

/// Returns a booklet as one HTML file that holds all of its pictures.
///
/// Typst draws the figures, each on a page of its own, so that they are the same as in print.
pub fn html(
    catalogue: &Catalogue,
    booklet: &Booklet<SvgDiagram>,
    print: &PrintSettings,
) -> Result<String> {
    // A screen is zoomed by its reader.
    let for_screen = PrintSettings {
        large_print: false,
        ..*print
    };
    let pages = lay_out(catalogue, "booklet/web.typ", booklet, &for_screen)?;

    let mut glyphs = BTreeSet::new();
    let mut figures = Vec::new();
    for svg in pages.svgs() {
        figures.push(extract_glyphs(&svg, &mut glyphs));
    }

    let logo = logo::read(catalogue, booklet)?.map(|logo| logo.data_url());
    let document = json!({
        "booklet": booklet,
        "figures": figures,
        "glyphs": glyphs,
        "logo": logo,
        "print": print,
    });
    render_text(&catalogue.files, "booklet.html.j2", &document)
}

/// Moves the outlines of a figure's letters into `glyphs`, and returns the rest of the figure.
///
/// All figures can share the outlines, since their ids are hashes of their shapes.
fn extract_glyphs(svg: &str, glyphs: &mut BTreeSet<String>) -> String {
    let mut figure = String::new();
    for piece in svg.split_inclusive(GLYPH_END) {
        match piece.find(GLYPH_START) {
            Some(start) if piece.ends_with(GLYPH_END) => {
                let (before, glyph) = piece.split_at(start);
                figure += before;
                glyphs.insert(glyph.to_owned());
            }
            _ => figure += piece,
        }
    }
    figure
}
