//! Makes the plates of a board and its pieces for a laser cutter. Lengths are in millimetres.

use super::BoardPrinter;
use crate::diagnostic::Result;
use crate::document::board::cut_out::{self, SPACING};
use crate::render::board::drilling::Drilling;
use crate::render::board::large_type::with_type_for;
use crate::render::board::laser::{LaserWriter, Plate};
use crate::render::board::template::{BoardContent, SizedSvg};
use crate::render::board::{BoardAndPieces, BoardOutput};

impl BoardPrinter<'_> {
    /// Draws the board and its pieces for a cutter. A board with holes needs no flat pieces.
    pub fn for_laser(&self) -> Result<BoardAndPieces> {
        let cutting = self.setup.cutting;
        let writer = LaserWriter::new(&self.catalogue.files, cutting)?;
        let plan = self.plan.clone().for_laser();
        let mut drawing = with_type_for(&self.setup.print, plan.draw_with_outline());
        let scale = self.requested_scale(&drawing)?;
        self.warn_of_small_type(scale);

        let mut pieces = None;
        if let Some(diameter) = cutting.holes {
            let drilling = Drilling {
                name: &self.printable.name,
                plan: &plan,
                edge: drawing.frame.to_rect(),
                diameter,
            };
            drawing = drilling
                .at_scale(scale, &self.catalogue.warnings)?
                .draw_with_outline();
        } else if !self.printable.pieces.is_empty() {
            let width = drawing.frame.size.width * scale;
            pieces = Some(self.print_plate(self.plate_of_pieces(&writer, scale, width))?);
        }
        let board = self.print_plate(writer.plate_of_what_shows(&drawing, scale))?;
        Ok(BoardAndPieces { board, pieces })
    }

    /// Draws all pieces in rows of about this width, so far apart that their cuts do not meet.
    fn plate_of_pieces(&self, writer: &LaserWriter, scale: f64, width: f64) -> Plate {
        let diameter = self.piece_diameter(scale);
        let gap = 2.0 * self.setup.cutting.kerf;
        let per_row = self.pieces_per_row(diameter * SPACING + gap, width);
        let pieces = cut_out::without_folds(&self.printable.pieces);
        let rows = cut_out::in_rows_apart(&pieces, per_row, gap / diameter);
        writer.plate_of_what_shows(&rows, diameter)
    }

    fn print_plate(&self, plate: Plate) -> Result<BoardOutput> {
        if self.setup.plain_drawing {
            return Ok(BoardOutput::Plate(plate));
        }
        let picture = SizedSvg {
            svg: plate.svg(),
            width: plate.size.width,
            height: plate.size.height,
        };
        self.lay_out(BoardContent::Alone(picture))
            .map(BoardOutput::Pages)
    }
}
