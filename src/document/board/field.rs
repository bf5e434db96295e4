//! How one point looks, and the signs printed on it.

use super::piece;
use super::shape::{BLACK, Hue, Paint, Primitive, Shape};
use crate::definition::board::{Look, MarkKind};
use crate::document::plane::{At, chevron};

pub const THIN: f64 = 0.017;
pub const HEAVY: f64 = 0.04;

/// A yard is as wide as a road or a large field.
pub const YARD_RADIUS: f64 = 0.43;
/// The least radius of a point that bears a sign.
const ROOM_FOR_A_SIGN: f64 = 0.26;
/// On a road, the fields where something happens are larger.
const SPECIAL: f64 = 0.42;

/// The measures of a look, in cells.
#[derive(Clone, Copy)]
pub struct Measures {
    pub radius: f64,
    /// The diameter of a piece that suits the board.
    pub piece: f64,
    pub line: f64,
    /// From the outermost point to the end of the drawing.
    pub margin: f64,
}

impl Measures {
    pub fn of(look: Look) -> Self {
        let (radius, piece, line, margin) = match look {
            Look::Dots => (0.11, 2.0 / 3.0, 0.04, 4.0 / 9.0),
            Look::Crossings => (0.02, 0.94, 0.03, 0.5),
            Look::Rings => (0.26, 0.8, 0.025, 0.47),
            Look::Fields => (0.44, 0.82, 0.05, 0.47),
            Look::Road => (0.348, 0.65, 0.03, 0.45),
            Look::Squares => (0.3, 0.8, THIN, 0.52),
        };
        Self {
            radius,
            piece,
            line,
            margin,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Sign {
    Number(String),
    /// Smaller, under a number.
    Note(String),
    Icon(&'static str),
    Arrow(At),
    Pause(u8),
    Side(usize),
    /// Where a man of this side starts.
    Man(usize),
    Dot,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub radius: f64,
    pub body: Paint,
    pub rim: (Paint, f64),
    pub signs: Vec<Sign>,
    /// The side that alone may enter; lines that lead here take its colour.
    pub owner: Option<usize>,
}

impl Field {
    pub fn plain(look: Look) -> Self {
        let body = if matches!(look, Look::Dots | Look::Crossings) {
            BLACK
        } else {
            Paint::Paper
        };
        let rim = (BLACK, if look == Look::Rings { 0.025 } else { THIN });
        Self {
            radius: Measures::of(look).radius,
            body,
            rim,
            signs: Vec::new(),
            owner: None,
        }
    }

    /// Adds a sign, and opens a dot to make room for it.
    pub fn sign(&mut self, sign: Sign) {
        if self.body == BLACK {
            self.body = Paint::Paper;
        }
        self.radius = self.radius.max(ROOM_FOR_A_SIGN);
        self.signs.push(sign);
    }

    fn special(&mut self, body: Paint, rim: Hue, sign: Sign) {
        self.sign(sign);
        (self.body, self.rim) = (body, (Paint::Ink(rim), HEAVY));
        if self.signs.len() > 1 {
            self.radius = self.radius.max(SPECIAL);
        }
    }

    /// Says where a ladder or chute leads.
    pub fn link(&mut self, upwards: bool, destination: &str) {
        let (body, arrow) = if upwards {
            (Paint::Solid(Hue::Red), '↑')
        } else {
            (Paint::Paper, '↓')
        };
        self.special(body, Hue::Red, Sign::Note(format!("{arrow}{destination}")));
    }

    /// `nth` counts the fields of the mark from 1, and `heading` points to the next field.
    pub fn mark(&mut self, mark: &crate::board::Mark, nth: usize, heading: At) {
        let hue = mark.side.map_or(Hue::Black, piece::hue);
        match mark.kind {
            MarkKind::Start => self.special(Paint::Solid(hue), hue, Sign::Arrow(heading)),
            MarkKind::Home | MarkKind::Numbered => {
                if mark.kind == MarkKind::Numbered {
                    self.sign(Sign::Number(nth.to_string()));
                }
                self.sign(mark.side.map_or(Sign::Icon("house"), Sign::Side));
                (self.body, self.rim, self.owner) =
                    (Paint::Tint(hue), (Paint::Ink(hue), 0.03), mark.side);
            }
            MarkKind::Safe => {
                self.sign(Sign::Icon("shield"));
                self.body = Paint::Tint(Hue::Black);
            }
            MarkKind::Goal => {
                self.special(Paint::Solid(hue), hue, Sign::Icon("crown"));
                self.signs.rotate_right(1);
            }
            MarkKind::Pause => self.special(Paint::Paper, Hue::Black, Sign::Pause(mark.turns)),
            MarkKind::Dot if self.body == BLACK => self.radius += 0.08,
            MarkKind::Dot => self.sign(Sign::Dot),
            MarkKind::Area => self.rim = (Paint::Ink(hue), 0.05),
            MarkKind::Yard => (self.radius, self.owner) = (YARD_RADIUS, mark.side),
            MarkKind::Fort => {}
        }
    }

    pub fn disc(&self, centre: At) -> Shape {
        let disc = Primitive::Circle(centre, self.radius).filled(self.body);
        if self.body == BLACK {
            disc
        } else {
            disc.stroked(self.rim.0, self.rim.1)
        }
    }

    /// One sign fills the middle; several are stacked.
    pub fn signs(&self, centre: At) -> Vec<Shape> {
        let reversed = matches!(self.body, Paint::Solid(hue) if hue != Hue::Yellow);
        let paint = if reversed { Paint::Reverse } else { BLACK };
        let count = self.signs.len() as f64;
        let room = if count > 1.0 {
            1.45 * self.radius / count
        } else {
            1.05 * self.radius.max(0.32)
        };
        let place = |nth: usize| centre + At(0.0, (nth as f64 - (count - 1.0) / 2.0) * room * 1.08);
        self.signs
            .iter()
            .enumerate()
            .flat_map(|(nth, sign)| sign.shapes(place(nth), room, paint))
            .collect()
    }
}

impl Sign {
    /// Drawn about `room` high.
    fn shapes(&self, centre: At, room: f64, paint: Paint) -> Vec<Shape> {
        let text = |text: &str, centre, size: f64| {
            let fitted = size * (3.4 / text.chars().count() as f64).min(1.0);
            Primitive::Text(text.to_owned(), centre, fitted).filled(paint)
        };
        match *self {
            Self::Number(ref number) => vec![text(number, centre, room.min(0.3))],
            Self::Note(ref note) => vec![text(note, centre, 0.66 * room.min(0.3))],
            Self::Icon(name) => {
                vec![Primitive::Icon(name, centre, room).stroked(paint, 0.075 * room)]
            }
            Self::Arrow(heading) => {
                let tip = centre + heading * (0.42 * room);
                let strokes = vec![
                    vec![centre - heading * (0.42 * room), tip],
                    chevron(tip, heading, 0.33 * room),
                ];
                vec![Primitive::Strokes(strokes).stroked(paint, 0.13 * room)]
            }
            Self::Pause(turns) => vec![
                Primitive::Icon("pause", centre - At(0.4 * room, 0.0), 0.62 * room).filled(paint),
                text(
                    &format!("{turns}×"),
                    centre + At(0.22 * room, 0.0),
                    0.66 * room,
                ),
            ],
            Self::Side(side) => vec![piece::symbol(side, centre, 0.9 * room)],
            Self::Man(side) => piece::start_of_man(side, centre, room),
            Self::Dot => vec![Primitive::Circle(centre, 0.22 * room).filled(paint)],
        }
    }
}
