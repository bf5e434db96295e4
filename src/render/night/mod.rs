//! Lays an evening out, part by part.

use serde_json::json;

use super::board::{self, Printed, Wish};
use super::{Pages, Print, refuse_too_many, sheet};
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::document::board::subject::Subject;
use crate::document::night::{Night, TEMPLATE};
use crate::night::{Evening, Item};
use crate::text::Lang;

pub fn lay_out(
    catalogue: &Catalogue,
    evening: &Evening,
    langs: &[Lang],
    print: &Print,
) -> Result<Pages> {
    let files = &catalogue.files;
    let night = Night::new(catalogue, evening, langs)?;
    let mut boards = Vec::new();
    for item in evening
        .games()
        .filter(|item| item.game.definition.board.is_some())
    {
        boards.push((
            board_and_pieces(catalogue, item, langs, print)?,
            item.sizes.len(),
        ));
    }
    let boards = Vec::from_iter(
        boards
            .iter()
            .flat_map(|(set, tables)| (0..*tables).flat_map(move |_| set)),
    );
    refuse_too_many(night.sheets.len() + boards.len())?;
    let sheets = sheet::in_batches(files, &night.sheets, print)?;
    let own = |part| {
        super::lay_out(
            files,
            TEMPLATE,
            &json!({ "part": part, "night": night }),
            print,
        )
    };
    let (opening, standings) = rayon::join(|| own("opening"), || own("standings"));
    opening?.followed_by(sheets.iter().chain([&standings?]).chain(boards))
}

fn board_and_pieces(
    catalogue: &Catalogue,
    item: &Item,
    langs: &[Lang],
    print: &Print,
) -> Result<Vec<Pages>> {
    let subject = Subject::game(
        catalogue,
        &item.game,
        item.sizes.iter().copied().max(),
        langs,
    )?;
    let printout = board::print(
        &catalogue.files,
        &subject,
        Wish {
            print: *print,
            ..Wish::default()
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
