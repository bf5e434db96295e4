//! Lays out all the paper of an evening, part by part.

#[cfg(test)]
mod tests;

use std::iter;

use serde_json::json;

use super::board::{self, BoardOutput, BoardSetup};
use super::{Pages, PrintSettings, refuse_too_many_pages, sheet};
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::document::board::printable::PrintableBoard;
use crate::document::night::{Night, TEMPLATE};

/// Returns one document of an evening's opening pages, sheets, standings and boards, in that order.
pub fn lay_out(catalogue: &Catalogue, night: &Night, print: &PrintSettings) -> Result<Pages> {
    // A board is laid out once, however many tables need it.
    let mut originals = Vec::new();
    for board in &night.boards {
        originals.push(board_and_pieces(catalogue, &board.printable, print)?);
    }
    let mut boards: Vec<&Pages> = Vec::new();
    for (board, original) in night.boards.iter().zip(&originals) {
        boards.extend(iter::repeat_n(original, board.copies).flatten());
    }
    let board_pages: usize = boards.iter().map(|board| board.count()).sum();
    refuse_too_many_pages(board_pages).map_err(|error| error.hint("each table gets a board"))?;

    let other_pages = board_pages + night.least_own_pages();
    let sheets = sheet::lay_out_in_batches(catalogue, &night.sheets, other_pages, print)?;
    let (opening, standings) = rayon::join(
        || lay_out_part(catalogue, night, "opening", print),
        || lay_out_part(catalogue, night, "standings", print),
    );
    opening?.followed_by(sheets.iter().chain([&standings?]).chain(boards))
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
