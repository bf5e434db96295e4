//! Turns documents into files. A document reaches its template as JSON, never as markup.

pub mod board;
pub mod booklet;

mod export;
mod fonts;
pub mod inspect;
pub mod night;
#[cfg(test)]
mod night_tests;

mod print;
#[cfg(test)]
mod sheet_tests;
mod text;
mod watchdog;
mod world;

use std::collections::BTreeMap;

use serde::Serialize;
use typst_layout::PagedDocument;

use crate::diagnostic::{Diagnostic, Result};
use crate::document::sheet::{Sheet, Sheets, TEMPLATE};
use crate::files::Files;

pub use board::diagram;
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
}

/// Runs `templates/<template>` on a document.
pub fn lay_out(files: &Files, template: &str, document: &impl Serialize, print: &Print) -> Result<Pages> {
    let mut world = World::new(files, template, document, print)?;
    let pages = watchdog::watch(template, move || {
        let pages = world.compile()?;
        // Looking through the system's fonts takes longer than a whole sheet.
        if inspect::missing_glyphs(&pages).is_empty() {
            return Ok(pages);
        }
        world.add_system_fonts();
        world.compile()
    })?;
    refuse_too_many(pages.count())?;
    for text in inspect::missing_glyphs(&pages) {
        let message = format!("no font has all the letters of `{text}`, so it prints with boxes");
        let hint = "install a font for this script, or put one into the project's `templates/fonts/`";
        files.warnings.add(Diagnostic::warning("missing-glyph", message).hint(hint));
    }
    Ok(pages)
}

/// Has Typst read the sheets' templates while the caller still makes its document. Faults show when that is laid out.
pub fn warm_up(files: &Files, print: Print) {
    let files = files.clone();
    watchdog::on_the_side(move || {
        let _ = World::new(&files, "sheet/table.typ", &(), &print).and_then(|world| world.compile());
    });
}

/// Lets a command refuse at once what it knows to be too long.
pub fn refuse_too_many(pages: usize) -> Result<()> {
    if pages > MAX_PAGES {
        let message = format!("this takes at least {pages} pages, and the limit is {MAX_PAGES}");
        return Err(Diagnostic::error("too-many-pages", message).hint("print it in several parts"));
    }
    Ok(())
}

/// Refuses too long a run before it is laid out, by trying one sheet of each shape.
pub fn refuse_too_many_sheets(files: &Files, sheets: &[Sheet], print: &Print) -> Result<()> {
    // Small sheets for one side share pages.
    let copies = |sheet: &Sheet| if sheet.sides.len() > 1 { sheet.copies } else { 1 };
    let count: usize = sheets.iter().map(copies).sum();
    refuse_too_many(count)?;
    if count <= MAX_PAGES / 10 {
        return Ok(());
    }
    let (mut lengths, mut pages) = (BTreeMap::new(), 0);
    for sheet in sheets {
        if !lengths.contains_key(&sheet.shape()) {
            let mut one = sheet.paper();
            one.copies = 1;
            lengths.insert(sheet.shape(), lay_out(files, TEMPLATE, &Sheets { sheets: vec![one] }, print)?.count());
        }
        pages += lengths[&sheet.shape()] * copies(sheet);
    }
    refuse_too_many(pages)
}
