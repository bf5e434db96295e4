//! Lays out a worksheet: a pupil's pages, and the class's.

#[cfg(test)]
mod tests;

use serde_json::json;

use super::{Copies, Pages, PrintSettings};
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::document::worksheet::{TEMPLATE, Worksheet};

/// Returns one document that has, for each worksheet, so many copies and then its pooling page.
pub fn lay_out(
    catalogue: &Catalogue,
    worksheets: &[Worksheet],
    copies: usize,
    print: &PrintSettings,
) -> Result<Copies> {
    let mut parts = Vec::new();
    for worksheet in worksheets {
        let pupil = lay_out_part(catalogue, worksheet, "pupil", print)?;
        let pooling = lay_out_part(catalogue, worksheet, "pooling", print)?;
        parts.push((pupil, copies));
        parts.push((pooling, 1));
    }
    Copies::new(&parts)
}

/// Lays out one of the parts that the template knows by name.
fn lay_out_part(
    catalogue: &Catalogue,
    worksheet: &Worksheet,
    part: &str,
    print: &PrintSettings,
) -> Result<Pages> {
    let document = json!({ "part": part, "worksheet": worksheet });
    super::lay_out(catalogue, TEMPLATE, &document, print)
}
