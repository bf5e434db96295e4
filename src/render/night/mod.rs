//! Lays an evening out, part by part.

use serde_json::json;

use super::board::{self, BoardSetup, Printed};
use super::{Pages, Print, refuse_too_many, sheet};
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::document::board::subject::Subject;
use crate::document::night::{Night, TEMPLATE};

pub fn lay_out(catalogue: &Catalogue, night: &Night, print: &Print) -> Result<Pages> {
    let mut boards = Vec::new();
    for board in &night.boards {
        boards.push((
            board_and_pieces(catalogue, &board.subject, print)?,
            board.copies,
        ));
    }
    let boards = Vec::from_iter(
        boards
            .iter()
            .flat_map(|(set, tables)| (0..*tables).flat_map(move |_| set)),
    );
    refuse_too_many(night.sheets.len() + boards.len())?;
    let sheets = sheet::in_batches(catalogue, &night.sheets, print)?;
    let own = |part| {
        super::lay_out(
            catalogue,
            TEMPLATE,
            &json!({ "part": part, "night": night }),
            print,
        )
    };
    let (opening, standings) = rayon::join(|| own("opening"), || own("standings"));
    opening?.followed_by(sheets.iter().chain([&standings?]).chain(boards))
}

fn board_and_pieces(catalogue: &Catalogue, subject: &Subject, print: &Print) -> Result<Vec<Pages>> {
    let printout = board::print(
        catalogue,
        subject,
        BoardSetup {
            print: *print,
            ..BoardSetup::default()
        },
    )?;
    let pages = |printed| {
        if let Printed::Pages(pages) = printed {
            Some(pages)
        } else {
            None
        }
    };
    Ok([printout.board]
        .into_iter()
        .chain(printout.pieces)
        .filter_map(pages)
        .collect())
}

#[cfg(test)]
mod tests;
