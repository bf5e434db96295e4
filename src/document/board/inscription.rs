//! Draws the pictures, keys and labels that a board's file puts on fields.
//!
//! All lengths are in cells.

use std::sync::Arc;

use kurbo::{Point, Vec2};

use super::picture::DrawnPicture;
use super::shape::{BLACK, ColourRole, Hue, PaintedShape, Primitive};
use crate::board::inscription::{Glyph, Inscription};
use crate::definition::board::Tint;
use crate::document::plane::Frame;

/// The most width that a key or a label may take.
const WIDEST: f64 = 0.8;
const LABEL_SIZE: f64 = 0.2;

/// The widths of a digit or an ordinary letter, of a space, and of an arrow or a wide letter, as
/// shares of the type size. Rust sets no type here, so these only need to be near.
const USUAL_CHARACTER: f64 = 0.54;
const NARROW_CHARACTER: f64 = 0.25;
const WIDE_CHARACTER: f64 = 0.8;

/// The side of a die or a picture in a key, and the room that it takes, as shares of the type size.
const DRAWING_SIDE: f64 = 0.9;
const DRAWING_PITCH: f64 = 1.02;

/// A die's measures, as shares of its side.
const DIE_ROUNDING: f64 = 0.19;
const DIE_RIM: f64 = 0.06;
const PIP_RADIUS: f64 = 0.0925;
const PIP_OFFSET: f64 = 0.25;
const DIE_NUMBER_SIZE: f64 = 0.7;

/// What a mark prints besides the sign of its kind, ready to be drawn on each of its fields.
pub struct DrawnInscription {
    /// The picture that fills the field.
    pub picture: Option<DrawnGlyph>,
    /// The marks, from left to right.
    pub key: Vec<DrawnGlyph>,
    /// The hue of the field's tint.
    pub tint: Option<Hue>,
}

impl DrawnInscription {
    /// Prepares the pictures of an inscription.
    pub fn new(inscription: &Inscription) -> Self {
        Self {
            picture: inscription.picture.as_ref().map(DrawnGlyph::new),
            key: inscription.key.iter().map(DrawnGlyph::new).collect(),
            tint: inscription.tint.map(hue_of),
        }
    }
}

fn hue_of(tint: Tint) -> Hue {
    match tint {
        Tint::Grey => Hue::Black,
        Tint::Red => Hue::Red,
        Tint::Blue => Hue::Blue,
        Tint::Yellow => Hue::Yellow,
        Tint::Green => Hue::Green,
    }
}

/// A [`Glyph`] that is ready to be drawn.
#[derive(Clone, Debug)]
pub enum DrawnGlyph {
    Text(String),
    Die(i64),
    Icon(String),
    Picture(Arc<DrawnPicture>),
}

impl DrawnGlyph {
    fn new(glyph: &Glyph) -> Self {
        match glyph {
            Glyph::Text(text) => Self::Text(text.clone()),
            Glyph::Die(face) => Self::Die(*face),
            Glyph::Icon(name) => Self::Icon(name.clone()),
            Glyph::Picture(picture) => Self::Picture(Arc::new(DrawnPicture::new(picture))),
        }
    }

    /// Draws it in type of this size, or in a square of this side.
    pub fn draw(&self, centre: Point, size: f64, colour: ColourRole) -> Vec<PaintedShape> {
        match self {
            Self::Text(text) => vec![Primitive::text(text, centre, size).filled(colour)],
            Self::Die(face) => die(*face, centre, size),
            Self::Icon(name) => {
                vec![Primitive::icon(name, centre, size).stroked(colour, 0.075 * size)]
            }
            Self::Picture(picture) => picture.draw(centre, size),
        }
    }

    /// Returns the room that it takes in a row, as a share of the type size.
    fn width(&self) -> f64 {
        match self {
            Self::Text(text) => text_width(text),
            _ => DRAWING_PITCH,
        }
    }
}

/// Returns about how wide a text is, as a share of its type size.
pub fn text_width(text: &str) -> f64 {
    text.chars().map(character_width).sum()
}

fn character_width(character: char) -> f64 {
    match character {
        ' ' | 'i' | 'l' | 'j' | '.' | ',' | '!' | '’' => NARROW_CHARACTER,
        'm' | 'w' | 'M' | 'W' | '←' | '→' => WIDE_CHARACTER,
        _ => USUAL_CHARACTER,
    }
}

/// Returns the width of a key, as a share of its type size.
pub fn key_width(glyphs: &[DrawnGlyph]) -> f64 {
    glyphs.iter().map(DrawnGlyph::width).sum()
}

/// Draws a key in type of this size, or smaller if it would be too wide for a field.
pub fn key(
    glyphs: &[DrawnGlyph],
    centre: Point,
    size: f64,
    colour: ColourRole,
) -> Vec<PaintedShape> {
    let size = size.min(WIDEST / key_width(glyphs));
    let mut left = centre.x - size * key_width(glyphs) / 2.0;

    let mut shapes = Vec::new();
    for glyph in glyphs {
        let width = size * glyph.width();
        let own_size = match glyph {
            DrawnGlyph::Text(_) => size,
            _ => DRAWING_SIDE * size,
        };
        shapes.extend(glyph.draw(Point::new(left + width / 2.0, centre.y), own_size, colour));
        left += width;
    }
    shapes
}

/// Returns words in one line, set smaller if they would be too wide for a field.
pub fn label(words: &str, centre: Point) -> Primitive {
    let line = words.replace('\n', " ");
    let size = LABEL_SIZE.min(WIDEST / text_width(&line));
    Primitive::text(line, centre, size)
}

/// Draws a die with its pips or, above six, with its number.
fn die(face: i64, centre: Point, side: f64) -> Vec<PaintedShape> {
    let body = Primitive::rounded_box(Frame::square(centre, side / 2.0), DIE_ROUNDING * side);
    let mut shapes = vec![
        body.filled(ColourRole::Paper)
            .stroked(BLACK, DIE_RIM * side),
    ];
    if face > 6 {
        let number = Primitive::text(face.to_string(), centre, DIE_NUMBER_SIZE * side);
        shapes.push(number.filled(BLACK));
        return shapes;
    }

    // An odd face has a pip in the middle, and all other pips come in opposite pairs.
    let pairs = [
        Vec2::new(1.0, -1.0),
        Vec2::new(1.0, 1.0),
        Vec2::new(1.0, 0.0),
    ];
    let mut pips = vec![Vec2::ZERO; face as usize % 2];
    for &pip in &pairs[..face as usize / 2] {
        pips.extend([pip, -pip]);
    }
    for pip in pips {
        let place = centre + pip * (PIP_OFFSET * side);
        shapes.push(Primitive::circle(place, PIP_RADIUS * side).filled(BLACK));
    }
    shapes
}
