//! The job `board`: boards for the screen, the printer and the laser cutter.

use std::sync::Arc;

use super::options::{
    CommonOptions, CuttingOptions, Flags, Format, IdleFlags, Options, OutputOptions, limits,
    require_any,
};
use super::printout::{Destination, PIECES_SUFFIX, Printout};
use super::{Call, Done, Failure, Project};
use crate::board::Board;
use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::board::printable::PrintableBoard;
use crate::document::length::Length;
use crate::render::board::{self, BoardOutput, BoardSetup, BoardSize};

/// What [`Project::board`] prints.
///
/// At most one of `size`, `piece` and `pages` is given. Without any, a board fills one page.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BoardOptions {
    /// At least one board or game. A game adds its starting marks, and pieces to cut out.
    pub names: Vec<String>,
    /// The length of the longest outer edge.
    pub size: Option<Length>,
    /// The diameter of the pieces that the board must fit.
    pub piece: Option<Length>,
    /// The number of sheets that the board is made to fill.
    pub pages: Option<usize>,
    /// Whether to spread a board that is too large for the paper over several sheets.
    pub tile: bool,
    /// Whether to print only the board, even where a game has the same name.
    pub bare: bool,
    /// How many get pieces and starting marks. The default is as many as may play, up to four.
    pub players: Option<usize>,
    /// Holes, kerf and hairline, for a laser cutter.
    pub cutting: CuttingOptions,
    /// The files and their look.
    pub output: OutputOptions,
    /// Languages and house rules.
    pub common: CommonOptions,
}

impl Options for BoardOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.value("size", &mut self.size);
        flags.value("piece", &mut self.piece);
        flags.number("pages", &mut self.pages, limits::BOARD_PAGES);
        flags.switch("tile", &mut self.tile);
        flags.switch("bare", &mut self.bare);
        flags.value("players", &mut self.players);
        flags.conflict("size", &["piece", "pages"]);
        flags.conflict("piece", &["pages"]);
        flags.conflict("players", &["bare"]);
        self.cutting.list_flags(flags);
        self.output.list_flags(flags);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        CuttingOptions::list_idle_flags(&self.output, idle);
        let format = self.output.wanted_format();
        let is_plain_svg = !self.is_tiled() && format.is_none_or(|format| format == Format::Svg);
        let has_length = self.size.is_some() || self.piece.is_some();

        if is_plain_svg || self.output.is_for_laser() {
            idle.add(&["large-print"], "to a drawing that is not set on a page");
            if has_length {
                idle.add(
                    &["paper"],
                    "to a drawing of a given size that is not set on a page",
                );
            }
        }
        // With any other format, or none, `tile` at least sets the board on a page.
        if self.wanted_size() == BoardSize::Free
            && matches!(format, Some(Format::Pdf | Format::Png))
        {
            idle.add(
                &["tile"],
                "without `--size` or `--piece`, as the board fits one page",
            );
        }
        let usual = if self.is_tiled() {
            Format::Pdf
        } else {
            Format::Svg
        };
        self.output.list_idle_colour(usual, idle);
        if self.bare {
            idle.add(&["set"], "to a bare board");
        }
    }
}

impl BoardOptions {
    fn is_tiled(&self) -> bool {
        self.tile || self.pages.is_some()
    }

    /// Returns the size that is asked for, in whichever way.
    pub(super) fn wanted_size(&self) -> BoardSize {
        match (self.size, self.piece, self.pages) {
            (Some(Length(edge)), _, _) => BoardSize::Outer(edge),
            (_, Some(Length(diameter)), _) => BoardSize::Piece(diameter),
            (_, _, Some(sheets)) => BoardSize::Pages(sheets),
            (None, None, None) => BoardSize::Free,
        }
    }
}

impl Project {
    /// Prints boards. Pieces that have no room beside their board get a file of their own.
    pub fn board(&self, options: &BoardOptions) -> Result<Done<Printout>, Failure> {
        let mut options = options.clone();
        options.cutting.imply_style(&mut options.output);
        self.call("board", &options, print)
    }
}

fn print(call: &Call, options: &BoardOptions) -> Result<Printout> {
    require_any(&options.names, "board or game")?;
    let output = &options.output;
    let is_tiling_given = call.origins.is_given("tile") || call.origins.is_given("pages");
    if is_tiling_given && output.is_for_laser() {
        let message = "a board for a laser cutter is drawn in one piece, so `--tile` and `--pages` do not apply";
        let error = Diagnostic::error(Code::BadSize, message);
        return Err(error.hint("give a `--size` that fits your cutter"));
    }

    // The default is PDF for tiles, and SVG for a whole board.
    let tile = options.is_tiled() && !output.is_for_laser();
    let format = if tile {
        output.choose_format(&Format::PAGED)?
    } else {
        output.choose_format(&[Format::Svg, Format::Pdf, Format::Png, Format::Dxf])?
    };
    let setup = BoardSetup {
        size: options.wanted_size(),
        tile,
        plain_drawing: matches!(format, Format::Svg | Format::Dxf) && !tile,
        print: output.print(),
        cutting: options.cutting.settings(output)?,
    };

    let mut printout = Printout::default();
    for printable in printables(call, options)? {
        let destination = Destination::new(output, &printable.name, format);
        add(call, &printable, setup, &destination, &mut printout)?;
    }
    Ok(printout)
}

/// Adds a board's file, and `<name>-pieces` beside it if the pieces need a file of their own.
pub(super) fn add(
    call: &Call,
    printable: &PrintableBoard,
    setup: BoardSetup,
    to: &Destination,
    printout: &mut Printout,
) -> Result<()> {
    let printed = board::print(&call.catalogue, printable, setup)?;
    add_printed(printed.board, to, printout)?;
    if let Some(pieces) = printed.pieces {
        add_printed(pieces, &to.with_suffix(PIECES_SUFFIX), printout)?;
    }
    Ok(())
}

fn add_printed(printed: BoardOutput, to: &Destination, printout: &mut Printout) -> Result<()> {
    match printed {
        BoardOutput::Svg(svg) => printout.add_text(to, svg),
        BoardOutput::Plate(plate) => printout.add_plate(to, &plate),
        BoardOutput::Pages(pages) => printout.add_pages(to, &pages),
    }
}

/// Studies a game, and returns its board with marks and pieces for so many players.
pub(super) fn of_game(call: &Call, game: &Game, players: Option<usize>) -> Result<PrintableBoard> {
    let warnings = &call.catalogue.warnings;
    let study = call.studies.for_board(game, players, warnings)?;
    PrintableBoard::of_game(game, &study, &call.paper_langs())
}

/// Returns the board or the game that each name stands for.
fn printables(call: &Call, options: &BoardOptions) -> Result<Vec<PrintableBoard>> {
    let catalogue = &call.catalogue;
    let langs = call.paper_langs();
    let board_ids = board_ids(call, options);

    // The games are read together, since a house rule need only fit one of them.
    let names = options.names.iter().zip(&board_ids);
    let game_names: Vec<String> = names
        .filter(|(_, board_id)| board_id.is_none())
        .map(|(name, _)| name.clone())
        .collect();
    let mut games = named_games(call, &game_names)?.into_iter();

    let mut printables = Vec::new();
    for (name, board_id) in options.names.iter().zip(&board_ids) {
        if let Some(id) = board_id {
            if !options.bare {
                catalogue.report_broken_rivals(name, id)?;
                point_to_namesake(call, name, id);
            }
            let board = Arc::new(Board::load(&catalogue.files, id)?);
            printables.push(PrintableBoard::bare(catalogue, board, &langs)?);
            continue;
        }
        let game = games.next().expect("each other name has given a game");
        printables.push(if options.bare {
            PrintableBoard::bare_of_game(catalogue, &game, &langs)?
        } else {
            of_game(call, &game, options.players)?
        });
    }
    Ok(printables)
}

/// Tells of the game on a board, if the name that has found the bare board is one of the game's too.
fn point_to_namesake(call: &Call, name: &str, board_id: &str) {
    let Ok(game) = call.catalogue.silenced().plain(name) else {
        return;
    };
    let is_on_board = game.board().is_some_and(|board| board.id == board_id);
    if is_on_board && game.id != board_id {
        let id = &game.id;
        let message = format!("`{name}` is the bare board, without the pieces of the game {id}");
        let note = Diagnostic::note(Code::BareBoard, message).hint(format!(
            "`spielheft board {id}` adds them, and `spielheft show {id}` tells the rules"
        ));
        call.catalogue.warnings.add(note);
    }
}

/// Returns for each name the id of the board that it means, or `None` if it means a game.
fn board_ids(call: &Call, options: &BoardOptions) -> Vec<Option<String>> {
    let catalogue = &call.catalogue;
    let mut ids = Vec::new();
    for name in &options.names {
        ids.push(if options.bare {
            catalogue.find_bare_board(name)
        } else {
            catalogue.find_board(name)
        });
    }

    // Where only boards are named and a flag needs a game, a name that a game has too means that.
    if needs_game(call) && ids.iter().all(Option::is_some) {
        for (id, name) in ids.iter_mut().zip(&options.names) {
            id.take_if(|_| catalogue.has_game(name));
        }
    }
    ids
}

fn needs_game(call: &Call) -> bool {
    call.origins.is_given("set") || call.origins.is_given("players")
}

fn named_games(call: &Call, names: &[String]) -> Result<Vec<Game>> {
    if names.is_empty() {
        if needs_game(call) {
            let message = "`--set` and `--players` need a game, and only a board is named";
            return Err(Diagnostic::error(Code::NoGame, message));
        }
        return Ok(Vec::new());
    }

    match call.games(names) {
        Err(error) if error.code == Code::UnknownGame => {
            let boards = Board::ids(&call.catalogue.files).join(", ");
            Err(error.hint(format!("the boards are {boards}")))
        }
        games => games,
    }
}
