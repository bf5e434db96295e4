//! The boards of a build: bare, and with each game's marks and pieces.

use std::collections::BTreeMap;
use std::iter;

use super::kind::DocumentKind;
use super::variants::{BuiltGame, file_stem, is_same_head};
use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::board::printable::PrintableBoard;
use crate::project::board::{self, BoardOptions};
use crate::project::options::Format;
use crate::project::printout::{Destination, Printout};
use crate::render::Cutting;
use crate::render::board::{BoardSetup, BoardSize};

impl DocumentKind<BoardOptions> {
    /// Prints each board that the games or their variants are played on, without any game's marks.
    pub fn print_bare(&self, games: &[BuiltGame<'_>]) -> Result<Printout> {
        let boards: BTreeMap<_, _> = games
            .iter()
            .flat_map(|built| iter::once(built.game).chain(&built.variants))
            .filter_map(Game::board)
            .filter(|board| board.is_found_by_id(&self.call.catalogue.files))
            .map(|board| (&board.id, board))
            .collect();

        let langs = self.call.paper_langs();
        let mut printout = Printout::default();
        for (id, board) in boards {
            let printable = PrintableBoard::bare(&self.call.catalogue, board.clone(), &langs)?;
            printout.append(self.print_board(&printable, &format!("boards/{id}"))?)?;
        }
        Ok(printout)
    }

    /// Prints a game's board, and that of each variant whose board differs from it.
    pub fn print(&self, built: &BuiltGame<'_>) -> Result<Printout> {
        let mut printout = Printout::default();
        let own = self.printable(built.game)?;
        if let Some(own) = &own {
            let stem = if built.shares_id {
                file_stem(built.game)
            } else {
                built.game.id.clone()
            };
            printout.append(self.print_board(own, &format!("boards/games/{stem}"))?)?;
        }

        for variant in &built.variants {
            if let Some(board) = self.printable(variant)?
                && !own.as_ref().is_some_and(|own| is_same_board(own, &board))
            {
                let name = format!("boards/games/{}", file_stem(variant));
                printout.append(self.print_board(&board, &name)?)?;
            }
        }
        Ok(printout)
    }

    /// Returns a game's board if it has one, for the default number of players if it takes that.
    fn printable(&self, game: &Game) -> Result<Option<PrintableBoard>> {
        if game.board().is_none() {
            return Ok(None);
        }
        let range = *game.definition.players;
        let players = self.options.players;
        let players = players.filter(|players| (range.min..=range.max).contains(players));
        board::of_game(&self.call, game, players).map(Some)
    }

    /// Prints a board with the holes that are asked for, or with a warning without if they do not fit.
    fn print_board(&self, printable: &PrintableBoard, name: &str) -> Result<Printout> {
        let cutting = self.options.cutting.settings(&self.options.output)?;
        self.with_holes_if_they_fit(cutting, |cutting| self.print_for(printable, name, cutting))
    }

    /// Prints a board in the size of the defaults, or with a warning on one page if it cannot be.
    fn print_for(
        &self,
        printable: &PrintableBoard,
        name: &str,
        cutting: Cutting,
    ) -> Result<Printout> {
        let size = self.options.wanted_size();
        match self.print_in_size(printable, name, size, cutting) {
            Err(error) if error.code == Code::BadSize && size != BoardSize::Free => {
                let message = format!(
                    "{} fills one page instead: {}",
                    printable.name, error.message
                );
                let warning = Diagnostic::warning(Code::BadSize, message)
                    .hint("the size comes from the defaults in `spielheft.toml`");
                self.call.catalogue.warnings.add(warning);
                self.print_in_size(printable, name, BoardSize::Free, cutting)
            }
            printed => printed,
        }
    }

    /// Prints a board in each format. An SVG is in one piece, and paper takes as many tiles as needed.
    fn print_in_size(
        &self,
        printable: &PrintableBoard,
        name: &str,
        size: BoardSize,
        cutting: Cutting,
    ) -> Result<Printout> {
        let output = &self.options.output;
        let mut printout = Printout::default();
        for format in self.formats(&[Format::Svg, Format::Pdf]) {
            let setup = BoardSetup {
                size,
                tile: true,
                plain_drawing: matches!(format, Format::Svg | Format::Dxf),
                print: output.print(),
                cutting,
            };
            let destination = Destination::new(output, name, format);
            board::add(&self.call, printable, setup, &destination, &mut printout)?;
        }
        Ok(printout)
    }
}

/// Returns whether two games' boards print alike, apart from their titles.
fn is_same_board(one: &PrintableBoard, other: &PrintableBoard) -> bool {
    one.board.id == other.board.id
        && one.start == other.start
        && one.pieces == other.pieces
        && is_same_head(&one.head, &other.head)
}
