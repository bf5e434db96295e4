//! Draws pieces to cut out. The lengths in a piece are shares of its diameter.

use kurbo::Point;

use super::piece::{DARK_MAN, NEUTRAL, Piece, PieceKind, hue, symbol};
use super::shape::{BLACK, ColourRole, Drawing, DrawingLayer, Hue, PaintedShape, Primitive};
use super::two_sided;
use crate::document::plane::{Frame, bounding_box};

/// The distance between the centres of pieces to cut out, in diameters.
pub const SPACING: f64 = 1.1;
/// The width of the line that a piece is cut along.
const EDGE_WIDTH: f64 = 0.016;
const SIDE_OF_DARK_MEN: usize = 1;

/// Draws pieces to cut out, in rows of `per_row`. The unit of this drawing is their diameter.
///
/// Two-sided discs come as their two faces, one after the other, so `per_row` is even for them.
pub fn in_rows(pieces: &[Piece], per_row: usize) -> Drawing {
    in_rows_apart(pieces, per_row, 0.0)
}

/// Returns the pieces for a material that does not fold. A two-sided disc becomes a dark man, whose
/// bare back is its light face.
pub fn without_folds(pieces: &[Piece]) -> Vec<Piece> {
    let mut flat = Vec::new();
    for piece in pieces {
        if piece.kind != PieceKind::TwoSided {
            flat.push(piece.clone());
        } else if piece.side == 0 {
            flat.push(Piece {
                side: SIDE_OF_DARK_MEN,
                kind: PieceKind::Man,
                ..piece.clone()
            });
        }
    }
    flat
}

/// Draws pieces as [`in_rows`] does, with a further `gap` between them. Two-sided pieces allow
/// no gap.
pub fn in_rows_apart(pieces: &[Piece], per_row: usize, gap: f64) -> Drawing {
    let centres = centres_in_rows(pieces, per_row, gap);
    let middles = bounding_box(centres.iter().copied());
    let mut drawing = Drawing::new(Frame::around(middles, SPACING / 2.0));

    for (index, (piece, centre)) in pieces.iter().zip(centres).enumerate() {
        let id = format!("piece-{}", index + 1);
        if piece.kind != PieceKind::TwoSided {
            drawing.add(DrawingLayer::Outline, piece.edge(centre).named(id));
        } else if piece.side == 0 {
            drawing.add(
                DrawingLayer::Outline,
                two_sided::edge(centre, SPACING).named(id),
            );
            drawing.add(DrawingLayer::Pieces, two_sided::fold(centre, SPACING));
        }
        drawing.extend(DrawingLayer::Pieces, piece.face(centre));
    }
    drawing
}

fn centres_in_rows(pieces: &[Piece], per_row: usize, gap: f64) -> Vec<Point> {
    let mut centres = Vec::new();
    for (row, pieces) in pieces.chunks(per_row).enumerate() {
        let y = row as f64 * (SPACING + gap);
        for column in 0..pieces.len() {
            centres.push(Point::new(column as f64 * (SPACING + gap), y));
        }
    }
    centres
}

impl Piece {
    /// Draws the edge along which the piece is cut out.
    fn edge(&self, centre: Point) -> PaintedShape {
        let is_dark_man = self.kind.is_man() && self.is_dark();
        let colour = if is_dark_man { DARK_MAN } else { BLACK };
        Primitive::circle(centre, 0.5).stroked(colour, EDGE_WIDTH)
    }

    /// Draws what is printed on a piece to cut out.
    fn face(&self, centre: Point) -> Vec<PaintedShape> {
        let circle = |radius| Primitive::circle(centre, radius);
        if let Some(picture) = self.picture(centre, 0.62) {
            return vec![circle(0.44).stroked(self.ink(), 0.02), picture];
        }
        match self.kind {
            PieceKind::Pawn => self.pawn_face(centre),
            kind if kind.is_neutral() => vec![
                circle(0.41)
                    .filled(ColourRole::Tint(Hue::Blue))
                    .stroked(NEUTRAL, 0.04),
                circle(0.17).filled(NEUTRAL),
            ],
            PieceKind::TwoSided if !self.is_dark() => vec![circle(0.4).stroked(BLACK, EDGE_WIDTH)],
            PieceKind::Man | PieceKind::Stacked if self.side == 0 => {
                vec![circle(0.36).stroked(BLACK, 0.008)]
            }
            _ => vec![
                circle(0.4).filled(DARK_MAN),
                circle(0.17).filled(ColourRole::Paper),
            ],
        }
    }

    fn pawn_face(&self, centre: Point) -> Vec<PaintedShape> {
        let hue = hue(self.side);
        let ring = Primitive::circle(centre, 0.41)
            .filled(ColourRole::Tint(hue))
            .stroked(ColourRole::Ink(hue), 0.04);

        // Without colour, outlines alone are hard to tell apart in a crowd, so the symbol of every
        // other side stays filled.
        let fill = if self.side.is_multiple_of(2) {
            ColourRole::Ink(hue)
        } else {
            ColourRole::Solid(hue)
        };
        vec![ring, symbol(self.side, centre, 0.5).filled(fill)]
    }
}
