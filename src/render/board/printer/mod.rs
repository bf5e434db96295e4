//! Decides how large a board is, and what goes on which page.
//!
//! All lengths are in millimetres. A scale is the length of one cell of the board.

mod plates;

use kurbo::{Rect, Size};

use super::drawing::SvgWriter;
use super::large_type::{LEAST_POINTS, least_scale, with_type_for};
use super::template::{self, BoardContent, SizedSvg, Tile};
use super::{BoardAndPieces, BoardOutput, BoardSetup, BoardSize};
use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::board::cut_out::{self, SPACING};
use crate::document::board::piece::PieceKind;
use crate::document::board::printable::PrintableBoard;
use crate::document::board::shape::Drawing;
use crate::document::board::tiles::{SLACK, Tiles, scale_to_fit};
use crate::document::board::{BoardPlan, copies};
use crate::document::length::MAX_MILLIMETRES;
use crate::render::{Pages, lay_out, refuse_too_many_pages};

/// The left and the right margin of a page together.
const SIDE_MARGINS: f64 = 24.0;
const SMALLEST_SCALE: f64 = 1.0;
/// A board of no given size shrinks by up to this much, so that its pieces fit on its page.
const SHRINK_PERCENT_FOR_PIECES: u32 = 12;
/// The least width of a cell to draw in, and that in large print.
const LEAST_CELL_TO_DRAW_IN: f64 = 11.0;
const LEAST_LARGE_CELL_TO_DRAW_IN: f64 = 20.0;

/// What is left of a page under the head and over the legend.
#[derive(Clone, Copy)]
struct FreeSpace {
    size: Size,
    /// How much of the height the line to cut along takes, where pieces are printed.
    cut_line_height: f64,
}

/// Prints one board in one setup.
pub struct BoardPrinter<'a> {
    catalogue: &'a Catalogue,
    printable: &'a PrintableBoard,
    setup: BoardSetup,
    plan: BoardPlan<'a>,
    writer: SvgWriter,
    paper: Size,
}

impl<'a> BoardPrinter<'a> {
    /// Plans the board, and loads the font and the pictograms.
    pub fn new(
        catalogue: &'a Catalogue,
        printable: &'a PrintableBoard,
        setup: BoardSetup,
    ) -> Result<Self> {
        let style = setup.print.style;
        Ok(Self {
            catalogue,
            printable,
            setup,
            plan: BoardPlan::new(&printable.board, style.palette(), &printable.start)
                .with_labels(&printable.texts[0]),
            writer: SvgWriter::new(&catalogue.files, style)?,
            paper: setup.print.paper.size().into(),
        })
    }

    /// Prints the drawings and nothing else, for the screen.
    pub fn alone(&self) -> Result<BoardAndPieces> {
        let drawing = self.draw_with_outline();
        let scale = self.requested_scale(&drawing)?;
        self.warn_of_small_type(scale);
        let board = SizedSvg::new(&self.writer, &drawing, scale);

        // With no limit to their height, all pieces are in one picture.
        let pieces = self
            .pieces(scale, Size::new(board.width, f64::INFINITY))
            .pop();
        Ok(BoardAndPieces {
            board: BoardOutput::Svg(board.svg),
            pieces: pieces.map(|pieces| BoardOutput::Svg(pieces.svg)),
        })
    }

    fn draw(&self) -> Drawing {
        with_type_for(&self.setup.print, self.plan.draw())
    }

    fn draw_copies(&self, space: Size) -> Drawing {
        let least_cell = if self.setup.print.large_print {
            LEAST_LARGE_CELL_TO_DRAW_IN
        } else {
            LEAST_CELL_TO_DRAW_IN
        };
        copies::filling(&self.draw(), space, least_cell)
    }

    fn draw_with_outline(&self) -> Drawing {
        with_type_for(&self.setup.print, self.plan.draw_with_outline())
    }

    /// Warns if large print was asked for, and the board's numbers are not that large at `scale`.
    fn warn_of_small_type(&self, scale: f64) {
        if !self.setup.print.large_print {
            return;
        }
        let drawing = self.draw_with_outline();
        let least = least_scale(&drawing);
        if scale >= least {
            return;
        }

        let points = (LEAST_POINTS * scale / least).floor();
        let length = (least * drawing.frame.size.max_side()).ceil();
        let message = format!("at this size, the board's smallest numbers have only {points} pt");
        let hint = format!("`--size {length}mm --tile` gives them {LEAST_POINTS} pt");
        let warning = Diagnostic::warning(Code::SmallType, message).hint(hint);
        self.catalogue.warnings.add(warning);
    }

    /// Prints the board on a page with its head and legend, or on tiles if it is too large.
    pub fn on_paper(&self) -> Result<BoardAndPieces> {
        let space = self.free_space()?;
        let drawing = match self.setup.size {
            // A length that was asked for is that of the edge to cut along.
            BoardSize::Outer(_) | BoardSize::Pages(_) => self.draw_with_outline(),
            BoardSize::Free if self.printable.is_drawn_on => self.draw_copies(space.size),
            BoardSize::Free | BoardSize::Piece(_) => self.draw(),
        };
        let size = drawing.frame.size;

        let largest = scale_to_fit(size, space.size);
        let scale = if self.setup.size == BoardSize::Free && largest >= SMALLEST_SCALE {
            self.scale_with_pieces(size, space).unwrap_or(largest)
        } else {
            self.requested_scale(&drawing)?
        };
        if scale > largest + SLACK {
            return self.tiled(space);
        }
        self.warn_of_small_type(scale);

        let mut pieces_beside = Vec::new();
        let mut pieces_apart = None;
        if self.fits_with_pieces(size, scale, space) {
            pieces_beside = self.pieces(scale, space.size);
        } else {
            pieces_apart = self.pieces_on_own_pages(scale, space)?;
        }

        let page = self.lay_out(BoardContent::Page {
            board: Some(SizedSvg::new(&self.writer, &drawing, scale)),
            pieces: pieces_beside,
        })?;
        Ok(BoardAndPieces {
            board: BoardOutput::Pages(page),
            pieces: pieces_apart,
        })
    }

    /// Prints the board on as many sheets as it needs, without a head.
    fn tiled(&self, space: FreeSpace) -> Result<BoardAndPieces> {
        let drawing = self.draw_with_outline();
        let scale = self.requested_scale(&drawing)?;
        let size = drawing.frame.size * scale;

        let tiles = Tiles::covering(size, self.paper);
        if tiles.count() > 1 && !self.setup.tile {
            return Err(self.too_large_for_paper(size, tiles.count()));
        }
        refuse_too_many_pages(tiles.count())?;
        self.warn_of_small_type(scale);

        let parts = tiles
            .windows()
            .map(|window| self.tile(&drawing, scale, window))
            .collect();
        let pages = self.lay_out(BoardContent::Tiles { tiles, parts })?;
        Ok(BoardAndPieces {
            board: BoardOutput::Pages(pages),
            pieces: self.pieces_on_own_pages(scale, space)?,
        })
    }

    fn tile(&self, drawing: &Drawing, scale: f64, window: Rect) -> Tile {
        let in_cells = window.scale_from_origin(scale.recip()) + drawing.frame.origin.to_vec2();
        Tile {
            x: window.x0,
            y: window.y0,
            board: SizedSvg::new(&self.writer, &drawing.within(in_cells), scale),
        }
    }

    fn too_large_for_paper(&self, board: Size, sheets: usize) -> Diagnostic {
        let Size { width, height } = board;
        let paper = self.setup.print.paper;
        let message =
            format!("a board of {width:.0} × {height:.0} mm does not fit on {paper:?} paper");
        let hint = format!(
            "`--tile` spreads it over {sheets} sheets; `--format svg` keeps it in one piece"
        );
        Diagnostic::error(Code::BadSize, message).hint(hint)
    }

    /// Returns the scale that gives a drawing the size that was asked for.
    fn requested_scale(&self, drawing: &Drawing) -> Result<f64> {
        let size = drawing.frame.size;
        let longest = size.max_side();
        let scale = match self.setup.size {
            BoardSize::Free => Tiles::largest_scale(size, self.paper, 1),
            BoardSize::Pages(sheets) => {
                Tiles::largest_scale(size, self.paper, sheets).min(MAX_MILLIMETRES / longest)
            }
            BoardSize::Outer(length) => length / longest,
            BoardSize::Piece(diameter) => diameter / self.plan.measures.piece_diameter,
        };
        check_scale(scale, longest)?;
        Ok(scale)
    }

    /// Returns the largest scale at which a board shares its page with its pieces, if it need not
    /// shrink too much for them.
    ///
    /// It shrinks for men, and for a single row of pawns. More pawns are worth a page of their own.
    fn scale_with_pieces(&self, board: Size, space: FreeSpace) -> Option<f64> {
        let largest = scale_to_fit(board, space.size);
        let pieces = &self.printable.pieces;
        let has_men = pieces.iter().any(|piece| piece.kind != PieceKind::Pawn);
        let row_width = pieces.len() as f64 * self.piece_diameter(largest) * SPACING;
        let is_one_row = !pieces.is_empty() && row_width <= space.size.width;
        if !has_men && !is_one_row {
            return None;
        }

        (0..=SHRINK_PERCENT_FOR_PIECES)
            .map(|percent| largest * (1.0 - f64::from(percent) / 100.0))
            .find(|&scale| self.fits_with_pieces(board, scale, space))
    }

    /// Returns whether all pieces have room under a board of so many cells.
    fn fits_with_pieces(&self, board: Size, scale: f64, space: FreeSpace) -> bool {
        let pitch = self.piece_diameter(scale) * SPACING;
        let per_row = self.pieces_per_row(pitch, space.size.width);
        let rows = self.printable.pieces.len().div_ceil(per_row);

        let height = board.height * scale + space.cut_line_height + rows as f64 * pitch;
        height <= space.size.height
    }

    fn piece_diameter(&self, scale: f64) -> f64 {
        scale * self.plan.measures.piece_diameter
    }

    /// Returns how many pieces go in a row, so that the rows are few and about equally long.
    fn pieces_per_row(&self, pitch: f64, width: f64) -> usize {
        // The two faces of a disc stay side by side.
        let faces = if self.printable.has_two_sided_pieces() {
            2
        } else {
            1
        };
        let count = (self.printable.pieces.len() / faces).max(1);
        let most_per_row = ((width / pitch) as usize / faces).max(1);
        let rows = count.div_ceil(most_per_row);
        count.div_ceil(rows) * faces
    }

    /// Draws the pieces, in as many pictures as it takes for each to fit into `space`.
    fn pieces(&self, scale: f64, space: Size) -> Vec<SizedSvg> {
        let diameter = self.piece_diameter(scale);
        let pitch = diameter * SPACING;
        let per_row = self.pieces_per_row(pitch, space.width);
        let rows = ((space.height / pitch) as usize).max(1);

        let batches = self.printable.pieces.chunks(per_row.saturating_mul(rows));
        batches
            .map(|batch| SizedSvg::new(&self.writer, &cut_out::in_rows(batch, per_row), diameter))
            .collect()
    }

    /// Prints the pieces without the board, if there are any and a page is large enough for one.
    fn pieces_on_own_pages(&self, scale: f64, space: FreeSpace) -> Result<Option<BoardOutput>> {
        let space = space.size - Size::new(0.0, space.cut_line_height);
        let pieces = self.pieces(scale, space);
        if pieces.is_empty() {
            return Ok(None);
        }

        if pieces.iter().any(|picture| picture.overflows(space)) {
            let message = "the pieces are left out, as none fits on a page";
            let warning = Diagnostic::warning(Code::PiecesTooLarge, message)
                .hint("`--format svg` draws them in any size");
            self.catalogue.warnings.add(warning);
            return Ok(None);
        }

        let pages = self.lay_out(BoardContent::Page {
            board: None,
            pieces,
        })?;
        Ok(Some(BoardOutput::Pages(pages)))
    }

    /// Measures the space that a page has for the board. Only the template knows how high the head
    /// and the legend are, so it lays them out once for this.
    fn free_space(&self) -> Result<FreeSpace> {
        let pages = self.lay_out(BoardContent::Measure)?;
        let surroundings = Size::new(SIDE_MARGINS, page_height(&pages, 0) + SLACK);
        Ok(FreeSpace {
            size: self.paper - surroundings,
            cut_line_height: page_height(&pages, 1),
        })
    }

    fn lay_out(&self, content: BoardContent) -> Result<Pages> {
        let data = template::data(self.printable, &self.writer, content);
        lay_out(self.catalogue, "board.typ", &data, &self.setup.print)
    }
}

/// Refuses a scale at which a board that is so many `cells` long would be too large or too small.
fn check_scale(scale: f64, cells: f64) -> Result<()> {
    let length = scale * cells;
    if length > MAX_MILLIMETRES + SLACK {
        let metres = length / 1000.0;
        let message = format!("this makes the board {metres:.2} m long, and the limit is 3 m");
        return Err(Diagnostic::error(Code::BadSize, message));
    }
    if scale < SMALLEST_SCALE {
        let least_length = (cells * SMALLEST_SCALE).ceil();
        let message = format!("at {length:.0} mm, this board's points would be under 1 mm apart");
        let hint = format!("it needs at least `--size {least_length}mm`");
        return Err(Diagnostic::error(Code::BadSize, message).hint(hint));
    }
    Ok(())
}

/// Returns the height of a page, or 0 if the template made no such page.
fn page_height(pages: &Pages, index: usize) -> f64 {
    let page = pages.document.pages().get(index);
    page.map_or(0.0, |page| page.frame.height().to_mm())
}
