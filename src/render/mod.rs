//! Turns documents into files: pages through Typst, and running text through MiniJinja.
//!
//! A document reaches its template as JSON, never as markup, so no name or title is run as code.

pub mod board;
pub mod booklet;
mod copies;
mod export;
mod fonts;
pub mod inspect;
mod jinja;
pub mod night;
#[cfg(test)]
mod odds_tests;
pub mod picture;
mod picture_text;
mod pictures;
mod plates;
mod print;
mod relief;
pub mod sheet;
#[cfg(test)]
mod standings_tests;
mod watchdog;
pub mod worksheet;
mod world;

use std::collections::BTreeSet;
use std::iter;

use serde::Serialize;
use typst::World;
use typst::model::Document;
use typst_layout::PagedDocument;

use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Result};

pub use board::drawing::SvgWriter;
pub use board::laser::{Cutting, LaserWriter, Plate};
pub use copies::Copies;
pub use export::PdfSettings;
pub use jinja::{render_text, text_environment};
use picture_text::PictureText;
pub use pictures::{Pictures, Preview};
use plates::Separation;
pub use print::{ColourModel, Paper, PrintSettings, Style};
pub use watchdog::has_runaway_template;
use world::TemplateWorld;

/// The most pages that one document may have.
pub const MAX_PAGES: usize = 2000;

/// A document as its template laid it out, ready to be written in any format.
pub struct Pages {
    /// Typst's pages, with the document's title and other metadata.
    pub document: PagedDocument,
    /// The plates that a PDF of them is put on, unless its colours stay RGB.
    separation: Option<Separation>,
}

impl Pages {
    /// Returns other pages, which are printed in the same inks as these.
    fn with_document(&self, document: PagedDocument) -> Self {
        Self {
            document,
            separation: self.separation.clone(),
        }
    }

    /// Returns whether a PDF of them is in the four inks of a press.
    fn is_in_cmyk(&self) -> bool {
        self.separation.as_ref().is_some_and(Separation::is_cmyk)
    }

    /// Returns the number of pages.
    pub fn count(&self) -> usize {
        self.document.pages().len()
    }

    /// Returns one document of these pages and then those of `others`, under the title of this one.
    pub fn followed_by<'a>(&'a self, others: impl IntoIterator<Item = &'a Self>) -> Result<Self> {
        let parts: Vec<&Self> = iter::once(self).chain(others).collect();
        refuse_too_many_pages(parts.iter().map(|part| part.count()).sum())?;

        let pages = parts.iter().flat_map(|part| part.document.pages()).cloned();
        let document = PagedDocument::new(pages.collect(), self.document.info().clone());
        Ok(self.with_document(document))
    }
}

/// Runs the Typst template `templates/<template>` on a document, and returns its pages.
///
/// It warns of text that no font can set, and gives up on a template that runs away.
pub fn lay_out(
    catalogue: &Catalogue,
    template: &str,
    document: &impl Serialize,
    print: &PrintSettings,
) -> Result<Pages> {
    let world = TemplateWorld::new(catalogue, template, document, print)?;
    world.keep_data()?;

    let typeset = watchdog::watch(template, move || typeset(world))?;
    refuse_too_many_pages(typeset.pages.count())?;

    for text in &typeset.unprintable {
        catalogue.warnings.add(missing_glyph(text));
    }
    for warning in typeset.picture_text.warnings() {
        catalogue.warnings.add(warning);
    }
    Ok(typeset.pages)
}

/// Pages, with what the fonts could not do for them.
struct TypesetPages {
    pages: Pages,
    /// The pieces of text in which a letter prints as a box.
    unprintable: BTreeSet<String>,
    /// What the text in SVG pictures lacks.
    picture_text: PictureText,
}

impl TypesetPages {
    fn compile(world: &TemplateWorld) -> Result<Self> {
        let pages = world.compile()?;
        Ok(Self {
            unprintable: inspect::missing_glyphs(&pages),
            picture_text: PictureText::of(&pages.document, world.book()),
            pages,
        })
    }
}

/// Compiles with our fonts and the project's, and again with the system's if those do not suffice.
///
/// The system's are left out at first, since looking through them takes longer than a whole sheet.
fn typeset(mut world: TemplateWorld) -> Result<TypesetPages> {
    let typeset = TypesetPages::compile(&world)?;
    if typeset.unprintable.is_empty() && !typeset.picture_text.lacks_fonts() {
        return Ok(typeset);
    }
    world.add_system_fonts();
    TypesetPages::compile(&world)
}

fn missing_glyph(text: &str) -> Diagnostic {
    let message = format!("no font has all the letters of `{text}`, so it prints with boxes");
    Diagnostic::warning(Code::MissingGlyph, message)
        .hint("install a font for this script, or put one into the project's `templates/fonts/`")
}

/// Returns an error if so many pages are more than [`MAX_PAGES`].
///
/// A command that knows its document to be too long can call this before anything is laid out.
pub fn refuse_too_many_pages(pages: usize) -> Result<()> {
    if pages <= MAX_PAGES {
        return Ok(());
    }
    let message = format!("this takes at least {pages} pages, and the limit is {MAX_PAGES}");
    Err(Diagnostic::error(Code::TooManyPages, message).hint("print it in several parts"))
}
