//! Lays out any number of sheets.

mod misfit;
mod page_count;
pub mod plate;
#[cfg(test)]
pub(super) mod tests;

use rayon::prelude::*;

use super::world::TemplateWorld;
use super::{Pages, PrintSettings, lay_out, watchdog};
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::document::sheet::{PrintedSheet, Sheets, TEMPLATE};
pub use page_count::{PrintRun, refuse_too_many_sheets};

/// The most sheets in one document. Typst keeps 2 MB for each sheet until its document is done.
const BATCH_SIZE: usize = 24;

/// The part of the sheets' templates that Typst reads ahead.
const WARM_UP_TEMPLATE: &str = "sheet/table.typ";

/// Has Typst read the sheets' templates on another core, while the caller still makes its document.
pub fn warm_up(catalogue: &Catalogue, print: PrintSettings) {
    let catalogue = catalogue.silenced();
    watchdog::spawn_on_spare_core(move || {
        if let Ok(world) = TemplateWorld::new(&catalogue, WARM_UP_TEMPLATE, &(), &print) {
            // A fault in the templates shows when the document itself is laid out.
            let _ = world.compile();
        }
    });
}

/// Returns the pages of these sheets in order, as several documents if the sheets are many.
///
/// It refuses at once if they are too many for a document that has so many `other_pages`.
pub fn lay_out_in_batches(
    catalogue: &Catalogue,
    sheets: &[PrintedSheet],
    other_pages: usize,
    print: &PrintSettings,
) -> Result<Vec<Pages>> {
    refuse_too_many_sheets(catalogue, sheets, other_pages, print)?;
    lay_out_counted(catalogue, sheets, print)
}

/// Does what [`lay_out_in_batches`] does, for sheets that [`refuse_too_many_sheets`] has let pass.
pub fn lay_out_counted(
    catalogue: &Catalogue,
    sheets: &[PrintedSheet],
    print: &PrintSettings,
) -> Result<Vec<Pages>> {
    sheets
        .par_chunks(BATCH_SIZE)
        .map(|batch| lay_out_batch(catalogue, batch.to_vec(), print))
        .collect()
}

fn lay_out_batch(
    catalogue: &Catalogue,
    sheets: Vec<PrintedSheet>,
    print: &PrintSettings,
) -> Result<Pages> {
    let pages = lay_out(catalogue, TEMPLATE, &Sheets { sheets }, print)?;
    for warning in misfit::warnings(&pages, print) {
        catalogue.warnings.add(warning);
    }
    Ok(pages)
}
