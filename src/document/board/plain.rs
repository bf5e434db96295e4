//! Draws a square that is not chequered, with all that is printed on it.
//!
//! Its number stands in the upper left corner and a note at the right, which leaves the
//! middle to a picture, a ladder or a piece. All lengths are in cells.

use kurbo::{Point, Rect, Size, Vec2};

use super::field::{FieldStyle, LinkKind};
use super::inscription::{self, DrawnGlyph};
use super::shape::{ColourRole, Drawing, DrawingLayer, Hue, PaintedShape, Primitive};
use super::sign::Sign;
use crate::document::plane::Frame;

/// The directions from the middle of a square to the corners that hold text.
const UPPER_LEFT: Vec2 = Vec2::new(-1.0, -1.0);
const UPPER_RIGHT: Vec2 = Vec2::new(1.0, -1.0);
const LOWER_RIGHT: Vec2 = Vec2::new(1.0, 1.0);

const NUMBER_SIZE: f64 = 0.26;
const NOTE_SIZE: f64 = 0.19;
/// The size of a note that is a single pictogram.
const NOTE_ICON_SIZE: f64 = 0.29;
/// The most width that a number or a note may take.
const WIDEST_IN_A_CORNER: f64 = 0.44;
/// The distance from a square's side to the text in its corner.
const CORNER_INSET: f64 = 0.07;
/// How far the middle of that text lies above or below the middle of the square.
const CORNER_RISE: f64 = 0.335;
/// The height that is kept clear for that text, and the room at each of its ends.
const CORNER_HEIGHT: f64 = 0.23;
const CORNER_PADDING: f64 = 0.025;

/// The height of the room for the other signs, and how much of it the corners take.
const ROOM: f64 = 0.86;
const TAKEN_BY_CORNERS: f64 = 0.15;
/// The greatest height of a sign that is no picture, and the height of a line of words.
const SIGN_HEIGHT: f64 = 0.52;
const LABEL_HEIGHT: f64 = 0.2;

/// A number or a note in a corner of a square.
pub struct CornerText {
    glyphs: Vec<DrawnGlyph>,
    size: f64,
    /// The room that is kept clear for it.
    pub room: Rect,
}

/// The signs of a square, sorted by where they stand.
struct Layout<'a> {
    corners: Vec<CornerText>,
    middle: Vec<&'a Sign>,
}

/// Returns the colour of a square from which a link leads away.
pub fn link_tint(kind: LinkKind) -> ColourRole {
    match kind {
        LinkKind::Ladder => ColourRole::Tint(Hue::Red),
        LinkKind::Chute => ColourRole::Tint(Hue::Green),
    }
}

/// Draws a square without its sides.
pub fn square(field: &FieldStyle, centre: Point) -> PaintedShape {
    Primitive::rounded_box(Frame::square(centre, 0.5), 0.0).filled(field.body)
}

/// Returns the texts in the corners of a square.
pub fn corner_texts(field: &FieldStyle, centre: Point) -> Vec<CornerText> {
    Layout::of(field, centre).corners
}

/// Draws what is printed on a square.
pub fn draw_signs(field: &FieldStyle, centre: Point, drawing: &mut Drawing) {
    if let Some(shapes) = &field.signs_beside_hole {
        // They stand in the corners, where no link may hide them.
        drawing.extend(DrawingLayer::Numbers, shapes.clone());
        return;
    }
    let colour = field.sign_colour();
    let layout = Layout::of(field, centre);
    drawing.extend(
        DrawingLayer::Marks,
        draw_middle(&layout, centre, colour).concat(),
    );
    for text in &layout.corners {
        drawing.extend(DrawingLayer::Numbers, text.draw(colour));
    }
}

/// Draws each sign of a square by itself, and those in its corners first.
pub fn signs_apart(field: &FieldStyle, centre: Point) -> Vec<Vec<PaintedShape>> {
    let colour = field.sign_colour();
    let layout = Layout::of(field, centre);
    let mut signs = Vec::from_iter(layout.corners.iter().map(|text| text.draw(colour)));
    signs.extend(draw_middle(&layout, centre, colour));
    signs
}

/// Draws each of the signs that stand one above the other in the middle of a square.
fn draw_middle(layout: &Layout, centre: Point, colour: ColourRole) -> Vec<Vec<PaintedShape>> {
    let Layout { corners, middle } = layout;
    let taken = if corners.is_empty() {
        0.0
    } else {
        TAKEN_BY_CORNERS
    };
    let heights = heights(middle, ROOM - taken);
    let mut top = centre.y + (taken - heights.iter().sum::<f64>()) / 2.0;
    let mut signs = Vec::new();
    for (sign, height) in middle.iter().zip(heights) {
        let place = Point::new(centre.x, top + height / 2.0);
        let shapes = match sign {
            Sign::Key(glyphs) => inscription::key(glyphs, place, height, colour),
            Sign::Note(note) => vec![Primitive::text(note, place, height).filled(colour)],
            _ => sign.draw(place, height, colour),
        };
        signs.push(shapes);
        top += height;
    }
    signs
}

/// Shares out the height of a `room` among signs that stand one above the other.
fn heights(signs: &[&Sign], room: f64) -> Vec<f64> {
    let wanted = |sign: &&Sign| wanted_height(sign, room);
    let total: f64 = signs.iter().map(wanted).sum();
    let shrinkage = (room / total).min(1.0);
    signs.iter().map(|sign| shrinkage * wanted(sign)).collect()
}

/// Returns the height that a sign would take, if it had the `room` to itself.
fn wanted_height(sign: &Sign, room: f64) -> f64 {
    match sign {
        Sign::Picture(DrawnGlyph::Picture(_)) => room,
        Sign::Label(_) => LABEL_HEIGHT,
        _ => SIGN_HEIGHT,
    }
}

impl<'a> Layout<'a> {
    fn of(field: &'a FieldStyle, centre: Point) -> Self {
        let is_alone = field.signs.len() == 1;
        let is_middle_taken = field.has_picture() || field.is_link_end;
        let mut number = None;
        let mut note = None;
        let mut middle = Vec::new();
        for sign in &field.signs {
            match sign {
                Sign::Number(text) if number.is_none() => number = Some(text_glyphs(text)),
                _ if note.is_some() || is_alone => middle.push(sign),
                Sign::Note(text) => note = Some(text_glyphs(text)),
                Sign::Key(key) if is_middle_taken => note = Some(key.clone()),
                Sign::Icon(name) if is_middle_taken => {
                    note = Some(vec![DrawnGlyph::Icon((*name).to_owned())]);
                }
                _ => middle.push(sign),
            }
        }

        // A ladder leaves its square at the top, so its note keeps out of its way.
        let note_corner = match field.link {
            Some(LinkKind::Ladder) => LOWER_RIGHT,
            _ => UPPER_RIGHT,
        };
        let mut corners = Vec::new();
        if let Some(glyphs) = number {
            corners.push(CornerText::new(glyphs, NUMBER_SIZE, centre, UPPER_LEFT));
        }
        if let Some(glyphs) = note {
            let size = match glyphs[..] {
                [DrawnGlyph::Icon(_)] => NOTE_ICON_SIZE,
                _ => NOTE_SIZE,
            };
            corners.push(CornerText::new(glyphs, size, centre, note_corner));
        }
        Self { corners, middle }
    }
}

fn text_glyphs(text: &str) -> Vec<DrawnGlyph> {
    vec![DrawnGlyph::Text(text.to_owned())]
}

impl CornerText {
    fn draw(&self, colour: ColourRole) -> Vec<PaintedShape> {
        inscription::key(&self.glyphs, self.room.center(), self.size, colour)
    }

    /// Sets glyphs in a corner of the square round `centre`.
    fn new(glyphs: Vec<DrawnGlyph>, size: f64, centre: Point, corner: Vec2) -> Self {
        let size = size.min(WIDEST_IN_A_CORNER / inscription::key_width(&glyphs));
        let width = size * inscription::key_width(&glyphs);
        let across = 0.5 - CORNER_INSET - width / 2.0;
        let offset = Vec2::new(corner.x * across, corner.y * CORNER_RISE);
        let room = Size::new(width + 2.0 * CORNER_PADDING, CORNER_HEIGHT);
        Self {
            glyphs,
            size,
            room: Rect::from_center_size(centre + offset, room),
        }
    }
}
