//! Lays out the rule cards and result slips of any number of tables.

use rayon::prelude::*;

use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::document::night::{HANDOUTS_TEMPLATE, Handouts};
use crate::render::{Pages, PrintSettings, lay_out};

/// The most tables in one document, which bounds Typst's memory. Their handouts fill whole pages,
/// whether 2, 3, 4, 5 or 6 fit one.
const BATCH_SIZE: usize = 60;

/// Returns the pages of the handouts in order, as several documents if the tables are many.
pub fn lay_out_in_batches(
    catalogue: &Catalogue,
    handouts: Handouts<'_>,
    print: &PrintSettings,
) -> Result<Vec<Pages>> {
    let batches = handouts.tables.par_chunks(BATCH_SIZE);
    batches
        .map(|tables| Handouts { tables, ..handouts })
        .map(|batch| lay_out(catalogue, HANDOUTS_TEMPLATE, &batch, print))
        .collect()
}

/// Returns the pages that the handouts of a great crowd take at least, to judge by those of its
/// last tables, which are the smallest. It is 0 where laying out all would take hardly longer.
pub fn least_pages(
    catalogue: &Catalogue,
    handouts: Handouts<'_>,
    print: &PrintSettings,
) -> Result<usize> {
    let batches = handouts.tables.len() / BATCH_SIZE;
    if batches <= 2 {
        return Ok(0);
    }
    let sample = Handouts {
        tables: &handouts.tables[handouts.tables.len() - BATCH_SIZE..],
        ..handouts
    };
    let pages = lay_out(&catalogue.silenced(), HANDOUTS_TEMPLATE, &sample, print)?;
    Ok(batches * pages.count())
}
