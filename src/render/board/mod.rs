//! Prints a board and its pieces: alone, on a page with its head, or over several sheets.
//!
//! All lengths here are in millimetres.

mod contour;
pub(super) mod drawing;
mod drilling;
pub(super) mod large_type;
pub(super) mod laser;
pub(super) mod outline;
mod printer;
mod svg_file;
mod template;
#[cfg(test)]
mod tests;

use super::{Pages, PrintSettings, Style};
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::document::board::printable::PrintableBoard;
use laser::{Cutting, Plate};
use printer::BoardPrinter;

/// How large a board is to be.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum BoardSize {
    /// It is as large as one page allows.
    #[default]
    Free,
    /// Its longest outer edge has this length.
    Outer(f64),
    /// It suits pieces of this diameter.
    Piece(f64),
    /// It is as large as so many sheets allow.
    Pages(usize),
}

/// How a board is to be printed.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardSetup {
    /// How large it is.
    pub size: BoardSize,
    /// Whether a board that is too large for the paper may be spread over several sheets.
    pub tile: bool,
    /// Whether it becomes an SVG or a DXF of the drawing alone, and is not laid out on paper.
    pub plain_drawing: bool,
    /// The paper and the style.
    pub print: PrintSettings,
    /// The holes, the kerf and the hairline, for the laser style.
    pub cutting: Cutting,
}

/// A board or its pieces, ready to be written to a file.
pub enum BoardOutput {
    /// The text of an SVG file.
    Svg(String),
    /// The work of a laser cutter.
    Plate(Plate),
    /// Pages that a template has laid out.
    Pages(Pages),
}

/// All that is printed for one board.
pub struct BoardAndPieces {
    /// The board, with its pieces if they have room beside it.
    pub board: BoardOutput,
    /// The pieces, if there are any and they have no room beside the board.
    pub pieces: Option<BoardOutput>,
}

/// Prints a board and its pieces.
///
/// This fails if a link of the board leads nowhere, or if the board cannot have the size or the
/// holes that are asked for.
pub fn print(
    catalogue: &Catalogue,
    printable: &PrintableBoard,
    setup: BoardSetup,
) -> Result<BoardAndPieces> {
    if let Some(fault) = printable.board.broken_links().first() {
        return Err(fault.clone());
    }

    let printer = BoardPrinter::new(catalogue, printable, setup)?;
    if setup.print.style == Style::Laser {
        printer.for_laser()
    } else if setup.plain_drawing {
        printer.alone()
    } else {
        printer.on_paper()
    }
}
