//! Lays out all the paper of an evening, part by part.

mod handouts;
mod occasion;
#[cfg(test)]
mod tests;

use std::iter;

use rayon::prelude::*;
use serde_json::json;

use super::board::{self, BoardOutput, BoardSetup};
use super::{Pages, PrintSettings, refuse_too_many_pages, sheet};
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::document::board::printable::PrintableBoard;
use crate::document::night::{Night, ROUND_TEMPLATE, RoundChoice, RoundPapers, TEMPLATE};

/// Returns one document of an evening's opening pages, the papers of each round, and the standings.
pub fn lay_out(catalogue: &Catalogue, night: &Night, print: &PrintSettings) -> Result<Pages> {
    let mut boards = Vec::new();
    for papers in &night.papers {
        boards.push(BoardPages::new(catalogue, papers, print)?);
    }
    refuse_too_long_evening(catalogue, night, &boards, print)?;

    // The evening's own pages come after the tables', so that theirs is the data that is kept for
    // the author of a template.
    let rounds = tables_pages(catalogue, night, print)?;
    let (opening, standings) = own_pages(catalogue, night, print)?;

    let mut parts = Vec::new();
    for (round, board) in rounds.iter().zip(&boards) {
        parts.extend(round.iter().chain(board.all_copies()));
    }
    parts.extend(&standings);
    let pages = opening.followed_by(parts)?;

    let Some(occasion) = &night.occasion else {
        return Ok(pages);
    };
    // The programme's first page has the event as its heading.
    let skipped = usize::from(night.choice == RoundChoice::All);
    occasion::stamped(catalogue, &pages, skipped, occasion, print)
}

/// A round's board and its pieces, which are laid out once, however many tables need them.
#[derive(Default)]
struct BoardPages {
    original: Vec<Pages>,
    copies: usize,
}

impl BoardPages {
    fn new(catalogue: &Catalogue, papers: &RoundPapers, print: &PrintSettings) -> Result<Self> {
        let Some(board) = &papers.board else {
            return Ok(Self::default());
        };
        Ok(Self {
            original: board_and_pieces(catalogue, &board.printable, print)?,
            copies: board.copies,
        })
    }

    fn all_copies(&self) -> impl Iterator<Item = &Pages> {
        iter::repeat_n(&self.original, self.copies).flatten()
    }
}

/// Refuses an evening of too many pages before the bulk of them is laid out.
fn refuse_too_long_evening(
    catalogue: &Catalogue,
    night: &Night,
    boards: &[BoardPages],
    print: &PrintSettings,
) -> Result<()> {
    let all_boards = boards.iter().flat_map(BoardPages::all_copies);
    let mut pages: usize = all_boards.map(Pages::count).sum();
    refuse_too_many_pages(pages).map_err(|error| error.hint("each table gets a board"))?;

    pages += night.least_own_pages();
    let sheets = night.papers.iter().flat_map(|papers| &papers.sheets);
    sheet::refuse_too_many_sheets(catalogue, sheets.clone(), pages, print)?;

    for papers in &night.papers {
        pages += handouts::least_pages(catalogue, night.handouts(papers), print)?;
        refuse_too_many_pages(pages + sheets.clone().count())
            .map_err(|error| error.hint("each table gets rule cards and result slips"))?;
    }
    Ok(())
}

/// Returns the pages that open the document, and the standings if it has them.
fn own_pages(
    catalogue: &Catalogue,
    night: &Night,
    print: &PrintSettings,
) -> Result<(Pages, Option<Pages>)> {
    let opening = match night.choice {
        RoundChoice::All => lay_out_part(catalogue, night, "opening", print)?,
        RoundChoice::Only(_) => super::lay_out(catalogue, ROUND_TEMPLATE, night, print)?,
    };
    if !night.has_standings() {
        return Ok((opening, None));
    }
    let standings = lay_out_part(catalogue, night, "standings", print)?;
    Ok((opening, Some(standings)))
}

/// Returns for each round the pages of its handouts, and then those of its sheets.
fn tables_pages(
    catalogue: &Catalogue,
    night: &Night,
    print: &PrintSettings,
) -> Result<Vec<Vec<Pages>>> {
    let rounds = night.papers.par_iter();
    let rounds: Vec<_> = rounds
        .map(|papers| round_pages(catalogue, night, papers, print))
        .collect();
    // Of several errors, that of the first round is told, whichever thread was faster.
    rounds.into_iter().collect()
}

fn round_pages(
    catalogue: &Catalogue,
    night: &Night,
    papers: &RoundPapers,
    print: &PrintSettings,
) -> Result<Vec<Pages>> {
    let mut pages = handouts::lay_out_in_batches(catalogue, night.handouts(papers), print)?;
    pages.extend(sheet::lay_out_counted(catalogue, &papers.sheets, print)?);
    Ok(pages)
}

/// Lays out one of the parts that the evening's own template knows by name.
fn lay_out_part(
    catalogue: &Catalogue,
    night: &Night,
    part: &str,
    print: &PrintSettings,
) -> Result<Pages> {
    let document = json!({ "part": part, "night": night });
    super::lay_out(catalogue, TEMPLATE, &document, print)
}

/// Returns the pages of a board, and then those of its pieces if they have their own.
fn board_and_pieces(
    catalogue: &Catalogue,
    printable: &PrintableBoard,
    print: &PrintSettings,
) -> Result<Vec<Pages>> {
    let setup = BoardSetup {
        print: *print,
        ..BoardSetup::default()
    };
    let printout = board::print(catalogue, printable, setup)?;

    let mut documents = Vec::new();
    for printed in iter::once(printout.board).chain(printout.pieces) {
        if let BoardOutput::Pages(pages) = printed {
            documents.push(pages);
        }
    }
    Ok(documents)
}
