//! Sides and their pieces. A side always has a symbol or a pattern too, since colours print as one grey.

use super::shape::{BLACK, Drawing, Hue, Layer, Paint, Primitive, Shape};
use crate::document::plane::{At, Rect};

const SIDES: [(Hue, &str); 4] = [
    (Hue::Red, "heart"),
    (Hue::Blue, "square"),
    (Hue::Yellow, "star"),
    (Hue::Green, "clover"),
];

/// The distance between pieces to cut out, in diameters.
pub const SPACING: f64 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub side: usize,
    /// A flat man of a game for two, as opposed to a pawn.
    pub man: bool,
    pub crowned: bool,
}

pub fn hue(side: usize) -> Hue {
    SIDES[side % SIDES.len()].0
}

/// Sides beyond the symbols are numbered.
fn figure(side: usize, centre: At, size: f64) -> Primitive {
    match SIDES.get(side) {
        Some((_, name)) => Primitive::Icon(name, centre, size),
        None => Primitive::Text((side + 1).to_string(), centre, 1.1 * size),
    }
}

pub fn symbol(side: usize, centre: At, size: f64) -> Shape {
    let edge = if hue(side) == Hue::Yellow {
        BLACK
    } else {
        Paint::Ink(hue(side))
    };
    figure(side, centre, size)
        .filled(Paint::Solid(hue(side)))
        .stroked(edge, 0.05 * size)
}

pub fn start_of_man(side: usize, centre: At, size: f64) -> Vec<Shape> {
    let disc = |radius, body, rim| {
        Primitive::Circle(centre, radius * size)
            .filled(body)
            .stroked(rim, 0.06 * size)
    };
    let (red, solid) = (Paint::Ink(Hue::Red), Paint::Solid(Hue::Red));
    match side {
        0 => vec![disc(0.5, Paint::Paper, BLACK)],
        _ => vec![disc(0.5, solid, red), disc(0.2, Paint::Paper, red)],
    }
}

impl Piece {
    /// The edge to cut along, and what is printed inside it.
    fn cut_out(self, centre: At) -> (Shape, Vec<Shape>) {
        let circle = |radius| Primitive::Circle(centre, radius);
        let (edge, face) = match (self.man, self.side) {
            (true, 0) => (BLACK, vec![circle(0.36).stroked(BLACK, 0.008)]),
            (true, _) => {
                let red = Paint::Ink(Hue::Red);
                (
                    red,
                    vec![circle(0.4).filled(red), circle(0.17).filled(Paint::Paper)],
                )
            }
            (false, side) => {
                let ring = circle(0.41)
                    .filled(Paint::Tint(hue(side)))
                    .stroked(Paint::Ink(hue(side)), 0.04);
                // Without colour, outlines alone are hard to tell apart in a crowd, so every other side stays filled.
                let fill = if side.is_multiple_of(2) {
                    Paint::Ink(hue(side))
                } else {
                    Paint::Solid(hue(side))
                };
                (
                    BLACK,
                    vec![
                        ring,
                        Shape {
                            fill: Some(fill),
                            ..symbol(side, centre, 0.5)
                        },
                    ],
                )
            }
        };
        (circle(0.5).stroked(edge, 0.016), face)
    }

    /// As a diagram shows it: bolder, since it is only a few millimetres wide. Every other side is dark.
    pub fn in_diagram(self, centre: At, size: f64) -> Vec<Shape> {
        let dark = self.side.is_multiple_of(2) != self.man;
        let ink = Paint::Ink(if self.man { Hue::Red } else { hue(self.side) });
        let dark = dark && (self.man || hue(self.side) != Hue::Yellow);
        let disc =
            Primitive::Circle(centre, 0.47 * size).filled(if dark { ink } else { Paint::Paper });
        let inside = match (self.crowned, self.man) {
            (true, _) => Some(
                Primitive::Icon("crown", centre, 0.66 * size).filled(if dark {
                    Paint::Paper
                } else {
                    BLACK
                }),
            ),
            (false, true) => {
                (!dark).then(|| Primitive::Circle(centre, 0.27 * size).stroked(BLACK, 0.03 * size))
            }
            (false, false) if dark => {
                Some(figure(self.side, centre, 0.56 * size).filled(Paint::Paper))
            }
            (false, false) if hue(self.side) == Hue::Yellow => Some(
                figure(self.side, centre, 0.64 * size)
                    .filled(ink)
                    .stroked(BLACK, 0.04 * size),
            ),
            (false, false) => Some(figure(self.side, centre, 0.6 * size).filled(ink)),
        };
        [disc.stroked(BLACK, 0.07 * size)]
            .into_iter()
            .chain(inside)
            .collect()
    }
}

/// Pieces to cut out, in rows of `across`. The unit of this drawing is their diameter.
pub fn to_cut_out(pieces: &[Piece], across: usize) -> Drawing {
    let centre = |nth: usize| At((nth % across) as f64, (nth / across) as f64) * SPACING;
    let frame = Rect::around((0..pieces.len()).map(centre)).grown(SPACING / 2.0);
    let mut drawing = Drawing {
        frame,
        shapes: Vec::new(),
    };
    for (nth, piece) in pieces.iter().enumerate() {
        let (edge, face) = piece.cut_out(centre(nth));
        drawing.add(Layer::Outline, [edge.named(format!("piece-{}", nth + 1))]);
        drawing.add(Layer::Pieces, face);
    }
    drawing
}
