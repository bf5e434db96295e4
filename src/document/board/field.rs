//! How one field of a board looks, and which signs it bears.
//!
//! All lengths are in cells.

use kurbo::{Point, Vec2};

use super::inscription::DrawnInscription;
use super::piece;
use super::shape::{BLACK, ColourRole, Hue, LineStyle, PaintedShape, Primitive};
use super::sign::{FULL_SIZE_CHARACTERS, Sign};
use crate::board::Mark;
use crate::definition::board::{Look, MarkKind};

/// The width of the rim of an ordinary field.
pub const THIN: f64 = 0.017;
/// The width of a wall, and of the rim of a field where something happens.
pub const HEAVY: f64 = 0.04;
const RING_RIM: f64 = 0.025;
const HOME_RIM: f64 = 0.03;
const AREA_RIM: f64 = 0.05;

/// The radius of a place in a yard, which makes a yard as wide as a road or a large field.
pub const YARD_RADIUS: f64 = 0.43;
/// The least radius of a field that bears a sign.
const RADIUS_FOR_A_SIGN: f64 = 0.26;
/// The least radius of a field where something happens, if it bears several signs, as on a road.
pub const SPECIAL_RADIUS: f64 = 0.42;
/// How much larger a black dot gets when it is marked.
const DOT_GROWTH: f64 = 0.08;

/// The radius of the badge that repeats a sign beside the piece that hides it.
pub const BADGE_RADIUS: f64 = 0.23;
/// The height of the sign on such a badge.
const BADGE_SIGN_HEIGHT: f64 = 0.3;

/// Half the width and half the height of a digit of full size, with a little room round it.
const HALF_DIGIT: Vec2 = Vec2::new(0.08, 0.11);
/// The distance between stacked signs, as a multiple of their height.
const SIGN_LEADING: f64 = 1.08;

/// Where an arrow points when there is no field to point to.
pub const RIGHTWARDS: Vec2 = Vec2::new(1.0, 0.0);

/// The lengths that follow from a board's look.
#[derive(Clone, Copy)]
pub struct Measures {
    /// The radius of a field that has no mark.
    pub radius: f64,
    /// The diameter of a piece that suits the board.
    pub piece_diameter: f64,
    /// The width of a line between two points.
    pub line_width: f64,
    /// The distance from the outermost point to the end of the drawing.
    pub margin: f64,
}

impl Measures {
    /// Returns the measures of a look.
    pub fn of(look: Look) -> Self {
        let (radius, piece_diameter, line_width, margin) = match look {
            Look::Dots => (0.11, 2.0 / 3.0, 0.04, 4.0 / 9.0),
            Look::Crossings => (0.02, 0.94, 0.03, 0.5),
            Look::Rings => (0.26, 0.8, 0.025, 0.47),
            Look::Fields => (0.44, 0.82, 0.05, 0.47),
            Look::Road => (0.348, 0.65, 0.03, 0.45),
            Look::Squares => (0.3, 0.8, THIN, 0.52),
            Look::Rack => (0.41, 0.8, THIN, 0.55),
            Look::Hash => (0.3, 0.8, 0.03, 0.52),
            Look::Boxes => (0.2, 0.4, THIN, 0.45),
            Look::Pits => (0.3, 0.7, THIN, 0.55),
            Look::Triangles => (0.3, 0.94, THIN, 0.55),
        };
        Self {
            radius,
            piece_diameter,
            line_width,
            margin,
        }
    }
}

/// Which way a link leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// It leads up, to a later point.
    Ladder,
    /// It leads down, to an earlier point.
    Chute,
}

impl LinkKind {
    /// Returns the kind of a link from one point to another.
    pub fn between(from: usize, to: usize) -> Self {
        if from < to { Self::Ladder } else { Self::Chute }
    }
}

/// How one field looks.
#[derive(Clone, Debug)]
pub struct FieldStyle {
    /// The radius of its disc.
    pub radius: f64,
    /// The colour of its disc. A black one is a mere dot, and has no rim.
    pub body: ColourRole,
    rim: LineStyle,
    /// The tint that a mark gives it, which also shows where a point is drawn as no disc.
    pub tint: Option<ColourRole>,
    /// What is printed on it, from top to bottom.
    pub signs: Vec<Sign>,
    /// The side that alone may enter. Lines that lead here take its colour.
    pub owner: Option<usize>,
    /// The kind of the link that leads away from it.
    pub link: Option<LinkKind>,
    /// Whether a link leads to it.
    pub is_link_end: bool,
    /// Its signs as they are drawn beside its hole, if it has one.
    pub signs_beside_hole: Option<Vec<PaintedShape>>,
}

impl FieldStyle {
    /// Returns a field without marks, on a board of this look.
    pub fn plain(look: Look) -> Self {
        let body = match look {
            Look::Dots | Look::Crossings => BLACK,
            _ => ColourRole::Paper,
        };
        let rim_width = if look == Look::Rings { RING_RIM } else { THIN };
        Self {
            radius: Measures::of(look).radius,
            body,
            rim: rim(Hue::Black, rim_width),
            tint: None,
            signs: Vec::new(),
            owner: None,
            link: None,
            is_link_end: false,
            signs_beside_hole: None,
        }
    }

    /// Returns whether anything is printed on the field.
    pub fn has_signs(&self) -> bool {
        !self.signs.is_empty()
    }

    /// Returns whether it shows a picture, beside which a key is only a note.
    pub fn has_picture(&self) -> bool {
        let mut signs = self.signs.iter();
        signs.any(|sign| matches!(sign, Sign::Picture(_)))
    }

    /// Returns whether a mark or a link has given its disc a colour or a bold rim.
    pub fn stands_out(&self) -> bool {
        self.has_signs() && (self.body != ColourRole::Paper || self.rim.width > THIN)
    }

    /// Returns how far from its middle a ladder must keep, if the field is a square.
    pub fn reach_on_a_square(&self) -> f64 {
        match &self.signs[..] {
            [Sign::Number(number)] if !self.stands_out() => {
                let characters = (number.chars().count() as f64).min(FULL_SIZE_CHARACTERS);
                Vec2::new(characters * HALF_DIGIT.x, HALF_DIGIT.y).length()
            }
            _ => self.radius,
        }
    }

    /// Returns whether its rim shows that it lies in an area. A later mark may have replaced that.
    pub fn has_rim_of_area(&self) -> bool {
        self.rim.width == AREA_RIM
    }

    /// Returns whether it is a mere black dot.
    pub fn is_dot(&self) -> bool {
        self.body == BLACK
    }

    /// Returns whether a mark has made its black dot larger than those of a plain board.
    pub fn is_marked_dot(&self, plain_radius: f64) -> bool {
        self.is_dot() && self.radius > plain_radius
    }

    /// Adds a sign under the others, and opens a dot to make room for it.
    pub fn add_sign(&mut self, sign: Sign) {
        if self.is_dot() {
            self.body = ColourRole::Paper;
        }
        self.radius = self.radius.max(RADIUS_FOR_A_SIGN);
        self.signs.push(sign);
    }

    /// Makes the field stand out as one where something happens, and adds the sign that says what.
    fn make_special(&mut self, body: ColourRole, rim_hue: Hue, sign: Sign) {
        self.add_sign(sign);
        self.body = body;
        self.rim = rim(rim_hue, HEAVY);
        if self.signs.len() > 1 {
            self.radius = self.radius.max(SPECIAL_RADIUS);
        }
    }

    /// Adds a note that says where a ladder or a chute leads from here.
    pub fn add_link(&mut self, kind: LinkKind, destination: &str) {
        let (body, arrow) = match kind {
            LinkKind::Ladder => (ColourRole::Solid(Hue::Red), '↑'),
            LinkKind::Chute => (ColourRole::Paper, '↓'),
        };
        self.link = Some(kind);
        self.make_special(body, Hue::Red, Sign::Note(format!("{arrow}{destination}")));
    }

    /// Shows a mark on this field.
    ///
    /// `number` counts the fields of the mark from 1, and `heading` points to the next field.
    pub fn add_mark(&mut self, mark: &Mark, number: usize, heading: Vec2) {
        let hue = piece::hue_or_black(mark.side);
        match mark.kind {
            MarkKind::Start => self.make_special(ColourRole::Solid(hue), hue, Sign::Arrow(heading)),
            MarkKind::Home => self.make_home(mark.side),
            MarkKind::Numbered => {
                self.add_sign(Sign::Number(number.to_string()));
                self.make_home(mark.side);
            }
            MarkKind::Safe => {
                self.add_sign(Sign::Icon("shield"));
                self.body = ColourRole::Tint(Hue::Black);
            }
            MarkKind::Goal => {
                self.make_special(ColourRole::Solid(hue), hue, Sign::Icon("crown"));
                // The crown goes on top of the other signs.
                self.signs.rotate_right(1);
            }
            MarkKind::Pause => {
                self.make_special(ColourRole::Paper, Hue::Black, Sign::Pause(mark.turns));
            }
            MarkKind::Dot if self.is_dot() => self.radius += DOT_GROWTH,
            MarkKind::Dot => self.add_sign(Sign::Dot),
            MarkKind::Area => self.rim = rim(hue, AREA_RIM),
            MarkKind::Yard => {
                self.radius = YARD_RADIUS;
                self.owner = mark.side;
            }
            MarkKind::Way if !self.stands_out() => self.rim = rim(hue, HEAVY),
            MarkKind::Fort | MarkKind::Way | MarkKind::Plain => {}
        }
    }

    /// Shows a mark's own picture, key and tint on this field.
    pub fn inscribe(&mut self, inscription: &DrawnInscription) {
        if let Some(picture) = &inscription.picture {
            // It takes the place of the pictogram of the mark's kind.
            self.signs.retain(|sign| !matches!(sign, Sign::Icon(_)));
            self.add_own_sign(Sign::Picture(picture.clone()));
        }
        if !inscription.key.is_empty() {
            self.add_own_sign(Sign::Key(inscription.key.clone()));
        }
        if let Some(hue) = inscription.tint {
            self.radius = self.radius.max(RADIUS_FOR_A_SIGN);
            self.body = ColourRole::Tint(hue);
            self.tint = Some(self.body);
        }
    }

    /// Adds a sign from the board's file, and makes the field as large as it can be for that.
    pub fn add_own_sign(&mut self, sign: Sign) {
        self.add_sign(sign);
        self.radius = self.radius.max(SPECIAL_RADIUS);
    }

    fn make_home(&mut self, side: Option<usize>) {
        let hue = piece::hue_or_black(side);
        self.add_sign(side.map_or(Sign::Icon("house"), Sign::Side));
        self.body = ColourRole::Tint(hue);
        self.rim = rim(hue, HOME_RIM);
        self.owner = side;
    }

    /// Leaves out the notes, and the length of a pause, which are set in smaller type than numbers.
    pub fn drop_small_print(&mut self) {
        self.signs.retain(|sign| !matches!(sign, Sign::Note(_)));
        if self.has_picture() {
            self.signs.retain(|sign| !matches!(sign, Sign::Key(_)));
        }
        for sign in &mut self.signs {
            if matches!(sign, Sign::Pause(_)) {
                *sign = Sign::Icon("pause");
            }
        }
    }

    /// Leaves out the field's number.
    pub fn drop_number(&mut self) {
        self.signs.retain(|sign| !matches!(sign, Sign::Number(_)));
    }

    /// Draws the field's disc, without its signs.
    pub fn disc(&self, centre: Point) -> PaintedShape {
        let disc = Primitive::circle(centre, self.radius).filled(self.body);
        if self.is_dot() {
            return disc;
        }
        disc.stroked(self.rim.colour, self.rim.width)
    }

    /// Draws a badge with the field's first sign, unless that only says whose field it is.
    pub fn draw_badge(&self, centre: Point) -> Vec<PaintedShape> {
        let is_telling = |sign: &&Sign| !matches!(sign, Sign::Side(_) | Sign::Piece(_) | Sign::Dot);
        let Some(sign) = self.signs.iter().find(is_telling) else {
            return Vec::new();
        };
        let disc = Primitive::circle(centre, BADGE_RADIUS).filled(ColourRole::Paper);

        let mut shapes = vec![disc.stroked(BLACK, THIN)];
        shapes.extend(sign.draw(centre, BADGE_SIGN_HEIGHT, BLACK));
        shapes
    }

    /// Draws the signs in a colour that shows on the field's disc.
    pub fn draw_signs(&self, centre: Point) -> Vec<PaintedShape> {
        self.draw_signs_in(self.sign_colour(), centre)
    }

    /// Returns the colour that shows on the field's own.
    pub fn sign_colour(&self) -> ColourRole {
        let is_dark = matches!(self.body, ColourRole::Solid(hue) if hue != Hue::Yellow);
        if is_dark { ColourRole::Reverse } else { BLACK }
    }

    /// Draws the signs in this colour. One sign fills the middle, and several are stacked.
    pub fn draw_signs_in(&self, colour: ColourRole, centre: Point) -> Vec<PaintedShape> {
        if let Some(shapes) = &self.signs_beside_hole {
            return shapes.clone();
        }
        let height = self.sign_height();
        let middle_row = (self.signs.len() as f64 - 1.0) / 2.0;

        let mut shapes = Vec::new();
        for (row, sign) in self.signs.iter().enumerate() {
            let down = (row as f64 - middle_row) * height * SIGN_LEADING;
            shapes.extend(sign.draw(centre + Vec2::new(0.0, down), height, colour));
        }
        shapes
    }

    /// Draws each sign by itself, at `centre`.
    pub fn signs_apart(&self, centre: Point) -> Vec<Vec<PaintedShape>> {
        let draw = |sign: &Sign| sign.draw(centre, self.sign_height(), BLACK);
        self.signs.iter().map(draw).collect()
    }

    fn sign_height(&self) -> f64 {
        match self.signs.len() {
            0 | 1 => 1.05 * self.radius.max(0.32),
            count => 1.45 * self.radius / count as f64,
        }
    }
}

fn rim(hue: Hue, width: f64) -> LineStyle {
    LineStyle {
        colour: ColourRole::Ink(hue),
        width,
    }
}
