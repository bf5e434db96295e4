//! Renders the booklet: as pages to read or to fold, as a web page, and as Markdown.

mod covers;
mod cut_lines;
mod diagrams;
mod fold;
mod own_pages;
#[cfg(test)]
mod tests;
mod unprinted;
mod web;
mod web_figures;

use serde::Serialize;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::export::Duplex;
use super::picture::{self, Picture, Printer};
use super::{Pages, PdfSettings, PrintSettings, Style};
use crate::catalogue::Catalogue;
use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::booklet::Booklet;

use covers::CoverArt;
pub use covers::faults_of_covers;
pub use diagrams::{SvgDiagram, with_svg_diagrams};
pub use fold::Imposition;
pub use own_pages::faults_of_own_pages;
pub use web::{figure_urls, html, markdown};

const TEMPLATE: &str = "booklet.typ";
const GAMES_ONLY_TEMPLATE: &str = "booklet-games.typ";

/// The room that crop marks need beyond the bleed, in millimetres.
const SLUG: f64 = 8.0;

/// How games and languages share the pages of a booklet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// The languages stand side by side, and share each game's figures.
    Parallel,
    /// Each game starts a page, and one language follows another.
    Sequential,
    /// Games run on in two columns and have no odds, which takes the fewest pages.
    Compact,
}

impl Keyword for Layout {
    const ALL: &[Self] = &[Self::Parallel, Self::Sequential, Self::Compact];

    fn name(self) -> &'static str {
        match self {
            Self::Parallel => "parallel",
            Self::Sequential => "sequential",
            Self::Compact => "compact",
        }
    }
}

/// The layout, size and binding of a booklet's pages. The template reads it under the key `making`.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct PageSetup {
    /// How games and languages share the pages.
    pub layout: Layout,
    /// The width of a finished page, in millimetres.
    pub width: f64,
    /// The height of a finished page, in millimetres.
    pub height: f64,
    /// Whether the pages are made up to a multiple of four, as folded sheets need.
    pub bound: bool,
    /// What a print shop needs round each page. It is `None` for anyone else.
    pub press: Option<PrintShopMargins>,
    /// Whether only the games' pages are printed. They then have a template of their own.
    #[serde(skip)]
    pub games_only: bool,
}

impl PageSetup {
    /// Returns who prints the pages. Only a print shop wants trimmed pages or CMYK.
    fn printer(self, pages: &Pages) -> Printer {
        if self.press.is_some() || pages.is_in_cmyk() {
            Printer::Shop
        } else {
            Printer::Home
        }
    }
}

/// The paper round a finished page that a print shop cuts off, in millimetres.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct PrintShopMargins {
    /// How far ink runs on beyond the cut.
    bleed: f64,
    /// The paper beyond the bleed, which holds the crop marks.
    slug: f64,
}

impl PrintShopMargins {
    /// Makes margins of this bleed, without crop marks.
    pub fn new(bleed: f64) -> Self {
        Self { bleed, slug: 0.0 }
    }

    /// Returns the margins with room beyond the bleed, which the template fills with crop marks.
    pub fn with_crop_marks(self) -> Self {
        Self { slug: SLUG, ..self }
    }
}

/// What the template finds in `document.json`.
#[derive(Serialize)]
struct BookletData<'a> {
    #[serde(flatten)]
    booklet: &'a Booklet<SvgDiagram>,
    #[serde(rename = "making")]
    setup: PageSetup,
    #[serde(skip_serializing_if = "Option::is_none")]
    cover_art: Option<CoverArt>,
}

/// Lays a booklet out, and returns its pages in the order for reading.
pub fn pages(
    catalogue: &Catalogue,
    booklet: &Booklet<SvgDiagram>,
    setup: PageSetup,
    print: &PrintSettings,
) -> Result<Pages> {
    let pictures = read_pictures(catalogue, booklet, setup, print)?;
    let cover = booklet.cover.as_ref();
    let is_cover = |picture: &&Picture| cover.is_some_and(|file| file.path == picture.file.path);
    let cover_picture = pictures.iter().find(is_cover);
    let cover_art = cover_picture.map(|picture| CoverArt::new(catalogue, picture, setup));

    let data = BookletData {
        booklet,
        setup,
        cover_art,
    };
    let template = if setup.games_only {
        GAMES_ONLY_TEMPLATE
    } else {
        TEMPLATE
    };
    let result = super::lay_out(catalogue, template, &data, print);
    // Typst would keep about a gigabyte for each of the last few booklets. One game's pages are
    // small, and are mostly asked for again with a few words changed.
    let is_one_game_alone = setup.games_only && booklet.games.len() == 1;
    if !is_one_game_alone {
        typst::comemo::evict(0);
    }
    let pages = picture::embed_links(result?, &pictures);
    if !setup.games_only {
        unprinted::check_pages(catalogue, &pages);
    }

    let mut warnings = picture::coarse_pictures(&pictures, &pages, setup.printer(&pages));
    warnings.extend(covers::blurb_too_long(catalogue, &pages));
    if let Some((art, file)) = cover_art.zip(cover) {
        warnings.extend(art.cropping(file, &pages));
    }
    for warning in warnings {
        catalogue.warnings.add(warning);
    }

    // Outlines can all be made grey, which the rarer colours inside a PDF cannot.
    if print.style == Style::Ink {
        return Ok(picture::outline_pdfs(&pages));
    }
    Ok(pages)
}

/// Decodes the project's pictures. The games' own pages have none of them.
fn read_pictures(
    catalogue: &Catalogue,
    booklet: &Booklet<SvgDiagram>,
    setup: PageSetup,
    print: &PrintSettings,
) -> Result<Vec<Picture>> {
    if setup.games_only {
        return Ok(Vec::new());
    }
    let files = booklet.picture_files().into_iter();
    files
        .map(|file| Picture::read(catalogue, file, print))
        .collect()
}

/// Returns a PDF of pages in the order for reading, which is tagged for screen readers.
///
/// It meets PDF/UA-1, unless a project's templates or letters rule that out. Then it warns.
pub fn reading_pdf(catalogue: &Catalogue, pages: &Pages, setup: PageSetup) -> Result<Vec<u8>> {
    if setup.printer(pages) == Printer::Shop && picture::has_pdf_picture(pages) {
        let message = "a picture stays a PDF, with its own colours, so this file is not PDF/UA-1";
        let note = Diagnostic::note(Code::NotAccessible, message);
        let hint = "print the copy for readers without `--trim`, `--bleed` and `--colour cmyk`";
        catalogue.warnings.add(note.hint(hint));
        return tagged_pdf(pages, setup, PdfStandards::default());
    }

    let pages = &picture::outline_pdfs(pages);
    let accessible = PdfStandards::new(&[PdfStandard::Ua_1]).expect("one standard fits itself");
    let obstacle = match tagged_pdf(pages, setup, accessible) {
        Ok(pdf) => return Ok(pdf),
        Err(error) => error,
    };

    let pdf = tagged_pdf(pages, setup, PdfStandards::default())?;
    let message = "the booklet is tagged, but is not PDF/UA-1";
    let warning = Diagnostic::warning(Code::NotAccessible, message).hint(&obstacle.message);
    catalogue.warnings.add(warning);
    Ok(pdf)
}

fn tagged_pdf(pages: &Pages, setup: PageSetup, standards: PdfStandards) -> Result<Vec<u8>> {
    pages.pdf(&PdfSettings {
        options: PdfOptions {
            standards,
            ..PdfOptions::default()
        },
        duplex: Duplex::for_book(setup.width, setup.height),
        bleed: setup.press.map(|margins| margins.bleed),
    })
}

/// Returns a PDF of sheets for folding. They lie sideways, so they turn over their short edge.
pub fn folded_pdf(sheets: &Pages) -> Result<Vec<u8>> {
    sheets.pdf(&PdfSettings {
        duplex: Duplex::ShortEdge,
        ..PdfSettings::default()
    })
}
