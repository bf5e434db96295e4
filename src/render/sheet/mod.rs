//! Lays out any number of sheets.

use std::collections::btree_map::{BTreeMap, Entry};

use rayon::prelude::*;

use super::world::World;
use super::{MAX_PAGES, Pages, Print, lay_out, refuse_too_many, watchdog};
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::document::sheet::{Sheet, Sheets, TEMPLATE};

/// Typst keeps 2 MB for each sheet until its document is done, so a crowd's sheets are several documents.
const BATCH: usize = 24;

/// Has Typst read the sheets' templates while the caller still makes its document. Faults show when that is laid out.
pub fn warm_up(catalogue: &Catalogue, print: Print) {
    let catalogue = catalogue.silenced();
    watchdog::on_the_side(move || {
        let _ = World::new(&catalogue, "sheet/table.typ", &(), &print)
            .and_then(|world| world.compile());
    });
}

/// The pages of these sheets, in parts.
pub fn in_batches(catalogue: &Catalogue, sheets: &[Sheet], print: &Print) -> Result<Vec<Pages>> {
    refuse_too_many_sheets(catalogue, sheets, print)?;
    sheets
        .par_chunks(BATCH)
        .map(|batch| {
            lay_out(
                catalogue,
                TEMPLATE,
                &Sheets {
                    sheets: batch.to_vec(),
                },
                print,
            )
        })
        .collect()
}

/// Refuses too long a run before it is laid out, by trying one sheet of each shape.
fn refuse_too_many_sheets(catalogue: &Catalogue, sheets: &[Sheet], print: &Print) -> Result<()> {
    // Small sheets for one side share pages.
    let copies = |sheet: &Sheet| {
        if sheet.sides.len() > 1 {
            sheet.copies
        } else {
            1
        }
    };
    let count: usize = sheets.iter().map(copies).sum();
    refuse_too_many(count)?;
    if count <= MAX_PAGES / 10 {
        return Ok(());
    }
    let (mut lengths, mut pages) = (BTreeMap::new(), 0);
    for sheet in sheets {
        let length = match lengths.entry(sheet.shape()) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let mut one = sheet.paper();
                one.copies = 1;
                *new.insert(
                    lay_out(catalogue, TEMPLATE, &Sheets { sheets: vec![one] }, print)?.count(),
                )
            }
        };
        pages += length * copies(sheet);
    }
    refuse_too_many(pages)
}

#[cfg(test)]
pub(super) mod tests;
