//! Prints an event's name into the top margin of pages that are laid out already.
//!
//! So it reaches sheets, boards and the pages of a user's own templates, none of which knows of it.

use serde_json::{Value, json};
use typst::layout::{Point, Size};
use typst::model::Document;
use typst_layout::{Page, PagedDocument};

use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::render::{Pages, PrintSettings, lay_out};

/// The template that sets the name on an otherwise empty page of each size.
const TEMPLATE: &str = "night/occasion.typ";

/// Returns the pages with the `occasion` on each, except on the first `skipped`.
pub fn stamped(
    catalogue: &Catalogue,
    pages: &Pages,
    skipped: usize,
    occasion: &str,
    print: &PrintSettings,
) -> Result<Pages> {
    let mut all: Vec<Page> = pages.document.pages().to_vec();
    let mut sizes: Vec<Size> = Vec::new();
    for page in &all {
        if !sizes.contains(&page.frame.size()) {
            sizes.push(page.frame.size());
        }
    }

    let papers: Vec<Value> = sizes.iter().map(in_millimetres).collect();
    let document = json!({ "occasion": occasion, "papers": papers });
    let stamps = lay_out(catalogue, TEMPLATE, &document, print)?;

    for (size, stamp) in sizes.iter().zip(stamps.document.pages()) {
        for page in all.iter_mut().skip(skipped) {
            if page.frame.size() == *size {
                page.frame.push_frame(Point::zero(), stamp.frame.clone());
            }
        }
    }
    let document = PagedDocument::new(all.into(), pages.document.info().clone());
    Ok(pages.with_document(document))
}

fn in_millimetres(size: &Size) -> Value {
    json!({ "width": size.x.to_mm(), "height": size.y.to_mm() })
}
