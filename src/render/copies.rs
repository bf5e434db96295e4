//! Writes a document in which pages come many times, at little more than the cost of one of each.

use std::ops::Range;

use lopdf::Object;

use super::export::export_error;
use super::{Pages, PdfSettings, refuse_too_many_pages};
use crate::diagnostic::Result;

/// A document of pages that are each laid out and drawn once, however often they come.
pub struct Copies {
    /// Each page once.
    pub originals: Pages,
    /// For each page of the document, the index of its original.
    order: Vec<usize>,
}

impl Copies {
    /// Joins parts, each so many times over. There must be at least one.
    pub fn new(parts: &[(Pages, usize)]) -> Result<Self> {
        let counts = parts.iter().map(|(pages, copies)| pages.count() * copies);
        refuse_too_many_pages(counts.sum())?;

        let mut order = Vec::new();
        let mut originals: Range<usize> = 0..0;
        for (pages, copies) in parts {
            originals = originals.end..originals.end + pages.count();
            order.extend(std::iter::repeat_n(originals.clone(), *copies).flatten());
        }
        let others = parts[1..].iter().map(|(pages, _)| pages);
        Ok(Self {
            originals: parts[0].0.followed_by(others)?,
            order,
        })
    }

    /// Returns the number of pages, with all copies.
    pub fn count(&self) -> usize {
        self.order.len()
    }

    /// Returns a file for each page, given one for each original.
    pub fn in_order(&self, originals: &[Vec<u8>]) -> Vec<Vec<u8>> {
        let files = self.order.iter().map(|index| originals[*index].clone());
        files.collect()
    }

    /// Returns one PDF, in which the copies of a page share its content.
    pub fn pdf(&self) -> Result<Vec<u8>> {
        let pdf = self.originals.pdf(&PdfSettings::default())?;
        self.repeat_pages(&pdf)
            .map_err(|error| export_error("PDF", error))
    }

    fn repeat_pages(&self, pdf: &[u8]) -> lopdf::Result<Vec<u8>> {
        let mut document = lopdf::Document::load_mem(pdf)?;
        let root = document.catalog()?.get(b"Pages")?.as_reference()?;
        let originals: Vec<_> = document.page_iter().collect();

        let mut is_used = vec![false; originals.len()];
        let mut kids = Vec::new();
        for &index in &self.order {
            let mut page = originals[index];
            // A page may stand in the tree only once, so each further copy is an object of its own.
            if is_used[index] {
                page = document.add_object(document.get_dictionary(page)?.clone());
            }
            is_used[index] = true;
            document.get_dictionary_mut(page)?.set("Parent", root);
            kids.push(Object::Reference(page));
        }

        let tree = document.get_dictionary_mut(root)?;
        tree.set("Count", kids.len() as i64);
        tree.set("Kids", kids);

        let mut bytes = Vec::new();
        document.save_to(&mut bytes)?;
        Ok(bytes)
    }
}
