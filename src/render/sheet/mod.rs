//! Lays out any number of sheets.

#[cfg(test)]
pub(super) mod tests;

use std::collections::btree_map::{BTreeMap, Entry};

use rayon::prelude::*;

use super::world::TemplateWorld;
use super::{MAX_PAGES, Pages, PrintSettings, lay_out, refuse_too_many_pages, watchdog};
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::document::sheet::{PrintedSheet, Sheets, TEMPLATE};

/// The most sheets in one document. Typst keeps 2 MB for each sheet until its document is done.
const BATCH_SIZE: usize = 24;

/// Up to this many sheets are laid out without a trial, since they will hardly fill too many pages.
const MAX_SHEETS_WITHOUT_TRIAL: usize = MAX_PAGES / 10;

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
pub fn lay_out_in_batches(
    catalogue: &Catalogue,
    sheets: &[PrintedSheet],
    print: &PrintSettings,
) -> Result<Vec<Pages>> {
    refuse_too_many_sheets(catalogue, sheets, print)?;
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
    lay_out(catalogue, TEMPLATE, &Sheets { sheets }, print)
}

/// Refuses too many pages before they are laid out, by trying one sheet of each shape.
fn refuse_too_many_sheets(
    catalogue: &Catalogue,
    sheets: &[PrintedSheet],
    print: &PrintSettings,
) -> Result<()> {
    let count = sheets.iter().map(copies_on_own_pages).sum();
    refuse_too_many_pages(count)?;
    if count <= MAX_SHEETS_WITHOUT_TRIAL {
        return Ok(());
    }

    let mut pages_by_shape = BTreeMap::new();
    let mut total = 0;
    for sheet in sheets {
        let pages = match pages_by_shape.entry(sheet.length_key()) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(pages_of_one_copy(catalogue, sheet, print)?),
        };
        total += pages * copies_on_own_pages(sheet);
    }
    refuse_too_many_pages(total)
}

/// Returns how many copies surely start a page. Small sheets for one side share their pages.
fn copies_on_own_pages(sheet: &PrintedSheet) -> usize {
    let is_for_several_sides = sheet.sides.len() > 1;
    if is_for_several_sides {
        sheet.copies
    } else {
        1
    }
}

fn pages_of_one_copy(
    catalogue: &Catalogue,
    sheet: &PrintedSheet,
    print: &PrintSettings,
) -> Result<usize> {
    let mut single = sheet.without_rule_card();
    single.copies = 1;
    Ok(lay_out_batch(catalogue, vec![single], print)?.count())
}
