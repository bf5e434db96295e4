//! Renders the booklet without pages: as a web page, and as Markdown.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Serialize;

use super::diagrams::SvgDiagram;
use super::web_figures::{self, Glyphs};
use super::{own_pages, unprinted};
use crate::catalogue::{Catalogue, pictograms};
use crate::diagnostic::Result;
use crate::document::booklet::{Booklet, PictureFile, WebAdditions};
use crate::files::Files;
use crate::render::picture::Picture;
use crate::render::{PrintSettings, lay_out, render_text};

const PAGE: &str = "booklet.html.j2";
const MARKDOWN: &str = "booklet.md.j2";
const FIGURES: &str = "booklet/web/figures.typ";

/// The page in the form of release 1, and the parts that only such a page uses.
const RELEASE_1_PAGE: &str = "booklet/release-1/page.html.j2";
const RELEASE_1_FIGURES: &str = "booklet/web.typ";
const RELEASE_1_PARTS: [&str; 3] = ["booklet/web.css", "booklet/web.js", RELEASE_1_FIGURES];

const FONT_FOLDER: &str = "templates/fonts";

/// Which template makes the web page.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PageTemplate {
    /// The built-in one.
    BuiltIn,
    /// The project's own, which may have been exported from any release.
    Own,
    /// That of release 1, since the project has changed parts that fit no other.
    Release1,
}

/// What the page's template gets.
#[derive(Serialize)]
struct PageData<'a> {
    booklet: &'a Booklet<SvgDiagram>,
    web: &'a WebAdditions,
    /// The pages of [`FIGURES`], by their names.
    pictures: BTreeMap<String, Vec<String>>,
    /// The pages of [`RELEASE_1_FIGURES`], in their order.
    figures: Vec<String>,
    glyphs: Glyphs,
    pictograms: BTreeMap<String, PictogramPaths>,
    /// Each WOFF2 font in Base64, by the name of its file without the extension.
    fonts: BTreeMap<String, String>,
    /// A URL that holds the whole logo.
    logo: Option<String>,
    /// A URL that holds the whole cover picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    cover: Option<String>,
    /// A URL that holds each picture of the project's own pages, by its path.
    own_pictures: BTreeMap<String, String>,
    print: &'a PrintSettings,
}

/// The two parts of a pictogram, as the data of SVG paths.
#[derive(Serialize)]
struct PictogramPaths {
    solid: String,
    line: String,
}

/// Returns the text of a booklet as one Markdown file.
pub fn markdown(catalogue: &Catalogue, booklet: &Booklet<SvgDiagram>) -> Result<String> {
    let text = render_text(&catalogue.files, MARKDOWN, booklet)?;
    unprinted::check_text(catalogue, &text, MARKDOWN);
    Ok(text)
}

/// Returns the figures of the HTML booklet as pictures that stand alone, by their names.
pub fn figure_urls(
    catalogue: &Catalogue,
    booklet: &Booklet<SvgDiagram>,
    print: &PrintSettings,
) -> Result<BTreeMap<String, Vec<String>>> {
    let pages = lay_out(catalogue, FIGURES, booklet, print)?;
    Ok(web_figures::urls_by_name(&pages))
}

/// Returns a booklet as one HTML file that holds all of its pictures and fonts.
pub fn html(
    catalogue: &Catalogue,
    booklet: &Booklet<SvgDiagram>,
    web: &WebAdditions,
    print: &PrintSettings,
) -> Result<String> {
    let files = &catalogue.files;
    let template = PageTemplate::of(files)?;
    let mut data = PageData {
        booklet,
        web,
        pictures: BTreeMap::new(),
        figures: Vec::new(),
        glyphs: Glyphs::default(),
        pictograms: pictogram_paths(files)?,
        fonts: web_fonts(files)?,
        logo: picture_url(catalogue, booklet.logo.as_ref(), print)?,
        cover: picture_url(catalogue, booklet.cover.as_ref(), print)?,
        own_pictures: own_pages::picture_urls(catalogue, booklet, print)?,
        print,
    };

    // A screen is zoomed by its reader.
    let for_screen = PrintSettings {
        large_print: false,
        ..*print
    };
    if template != PageTemplate::Release1 {
        let pages = lay_out(catalogue, FIGURES, booklet, &for_screen)?;
        data.pictures = web_figures::by_name(&pages, &mut data.glyphs);
    }
    if template != PageTemplate::BuiltIn {
        let pages = lay_out(catalogue, RELEASE_1_FIGURES, booklet, &for_screen)?;
        data.figures = web_figures::in_order(&pages, &mut data.glyphs);
    }
    let page = render_text(files, template.name(), &data)?;
    unprinted::check_text(catalogue, &page, template.cause());
    Ok(page)
}

/// Returns a URL that holds a picture, if the project has that picture.
fn picture_url(
    catalogue: &Catalogue,
    file: Option<&PictureFile>,
    print: &PrintSettings,
) -> Result<Option<String>> {
    let Some(file) = file else {
        return Ok(None);
    };
    Ok(Some(Picture::read(catalogue, file, print)?.screen_url()))
}

impl PageTemplate {
    fn of(files: &Files) -> Result<Self> {
        if is_changed(files, PAGE)? {
            return Ok(Self::Own);
        }
        for part in RELEASE_1_PARTS {
            if is_changed(files, part)? {
                return Ok(Self::Release1);
            }
        }
        Ok(Self::BuiltIn)
    }

    fn name(self) -> &'static str {
        match self {
            Self::BuiltIn | Self::Own => PAGE,
            Self::Release1 => RELEASE_1_PAGE,
        }
    }

    /// Names the project's files that have led to this template.
    fn cause(self) -> &'static str {
        match self {
            Self::BuiltIn => "booklet/web/",
            Self::Own => PAGE,
            Self::Release1 => "booklet/web.css, web.js or web.typ",
        }
    }
}

/// Returns whether the project has a template of this name that differs from the built-in one.
fn is_changed(files: &Files, template: &str) -> Result<bool> {
    let layers = files.layers(&format!("templates/{template}"))?;
    Ok(layers.len() > 1)
}

/// Returns each pictogram that can be drawn, by its name.
fn pictogram_paths(files: &Files) -> Result<BTreeMap<String, PictogramPaths>> {
    let pictograms = pictograms::load(files)?;
    let mut by_name = BTreeMap::new();
    for name in pictograms.names() {
        if let Some(Ok(pictogram)) = pictograms.get(name) {
            let paths = PictogramPaths {
                solid: pictogram.solid.to_svg(),
                line: pictogram.line.to_svg(),
            };
            by_name.insert(name.clone(), paths);
        }
    }
    Ok(by_name)
}

/// Returns the built-in and the project's WOFF2 fonts.
///
/// They stay whole: under their licence, a font that has lost letters may not keep its name.
fn web_fonts(files: &Files) -> Result<BTreeMap<String, String>> {
    let mut fonts = BTreeMap::new();
    for name in files.stems(FONT_FOLDER, "woff2") {
        let bytes = files.bytes(&format!("{FONT_FOLDER}/{name}.woff2"))?;
        fonts.insert(name, BASE64_STANDARD.encode(bytes.unwrap_or_default()));
    }
    Ok(fonts)
}
