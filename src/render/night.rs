//! Lays an evening out, with its boards at the end.

use typst::model::Document;
use typst_layout::PagedDocument;

use super::board::{self, Printed, Wish};
use super::{Pages, Print, refuse_too_many, refuse_too_many_sheets};
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::document::board::subject::Subject;
use crate::document::night::{Night, TEMPLATE};
use crate::night::Evening;
use crate::text::Lang;

pub fn lay_out(catalogue: &Catalogue, evening: &Evening, langs: &[Lang], print: &Print) -> Result<Pages> {
    let files = &catalogue.files;
    let night = Night::new(catalogue, evening, langs)?;
    refuse_too_many_sheets(files, &night.sheets, print)?;
    let mut boards = Vec::new();
    for item in evening.games().filter(|item| item.game.definition.board.is_some()) {
        let subject = Subject::game(catalogue, &item.game, item.sizes.iter().copied().max(), langs)?;
        let printout = board::print(files, &subject, Wish { print: *print, ..Wish::default() })?;
        let mut set = Vec::new();
        for printed in [printout.board].into_iter().chain(printout.pieces) {
            if let Printed::Pages(pages) = printed {
                set.extend_from_slice(pages.document.pages());
            }
        }
        item.sizes.iter().for_each(|_| boards.extend_from_slice(&set));
        refuse_too_many(night.sheets.len() + boards.len())?;
    }
    let papers = super::lay_out(files, TEMPLATE, &night, print)?;
    if boards.is_empty() {
        return Ok(papers);
    }
    refuse_too_many(papers.count() + boards.len())?;
    let pages = papers.document.pages().iter().cloned().chain(boards);
    Ok(Pages { document: PagedDocument::new(pages.collect(), papers.document.info().clone()) })
}
