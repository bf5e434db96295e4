//! Turns documents into files. A document reaches its template as JSON, never as markup.

pub mod board;
pub mod booklet;
mod export;
mod fonts;
pub mod inspect;
pub mod night;
mod print;
pub mod sheet;
mod text;
mod watchdog;
mod world;

use serde::Serialize;
use typst::model::Document;
use typst_layout::PagedDocument;

use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Result};

pub use board::drawing::Pen;
pub use export::PdfSettings;
pub use print::{Paper, Print, Style};
pub use text::fill_in;
use world::World;

/// The most pages that one document may have.
pub const MAX_PAGES: usize = 2000;

/// A document as its template laid it out.
pub struct Pages {
    pub document: PagedDocument,
}

impl Pages {
    pub fn count(&self) -> usize {
        self.document.pages().len()
    }

    /// One document of several, under the title of this one.
    pub fn followed_by<'a>(&'a self, others: impl IntoIterator<Item = &'a Self>) -> Result<Self> {
        let parts = Vec::from_iter([self].into_iter().chain(others));
        refuse_too_many(parts.iter().map(|part| part.count()).sum())?;
        let pages = parts.iter().flat_map(|part| part.document.pages()).cloned();
        Ok(Self {
            document: PagedDocument::new(pages.collect(), self.document.info().clone()),
        })
    }
}

/// Runs `templates/<template>` on a document.
pub fn lay_out(
    catalogue: &Catalogue,
    template: &str,
    document: &impl Serialize,
    print: &Print,
) -> Result<Pages> {
    let mut world = World::new(catalogue, template, document, print)?;
    world.keep_data()?;
    let (pages, missing) = watchdog::watch(template, move || {
        let mut pages = world.compile()?;
        let mut missing = inspect::missing_glyphs(&pages);
        // Looking through the system's fonts takes longer than a whole sheet.
        if !missing.is_empty() {
            world.add_system_fonts();
            pages = world.compile()?;
            missing = inspect::missing_glyphs(&pages);
        }
        Ok((pages, missing))
    })?;
    refuse_too_many(pages.count())?;
    for text in missing {
        let message = format!("no font has all the letters of `{text}`, so it prints with boxes");
        let hint =
            "install a font for this script, or put one into the project's `templates/fonts/`";
        catalogue
            .warnings
            .add(Diagnostic::warning(Code::MissingGlyph, message).hint(hint));
    }
    Ok(pages)
}

/// Lets a command refuse at once what it knows to be too long.
pub fn refuse_too_many(pages: usize) -> Result<()> {
    if pages > MAX_PAGES {
        let message = format!("this takes at least {pages} pages, and the limit is {MAX_PAGES}");
        return Err(
            Diagnostic::error(Code::TooManyPages, message).hint("print it in several parts")
        );
    }
    Ok(())
}
