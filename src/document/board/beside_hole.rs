//! Moves the signs of a field from its middle to the room beside its hole.
//!
//! Lengths are in cells, unless their names say otherwise.

use kurbo::{Circle, Point, Rect, Size, TranslateScale, Vec2};

use super::inscription::text_width;
use super::shape::{PaintedShape, Primitive};
use crate::document::plane::nearest_in;

/// The distance that a sign keeps from a hole, and from the rim of a round field.
const GAP_MILLIMETRES: f64 = 0.35;
/// A sign that would have to shrink below this height is left out.
const LEGIBLE_MILLIMETRES: f64 = 1.5;
/// A sign shrinks in so many steps from its full size to nothing.
const SHRINKING_STEPS: u32 = 50;

/// The heights of digits and of words, as shares of the type size.
const DIGITS_HEIGHT: f64 = 0.68;
const WORDS_HEIGHT: f64 = 1.05;

/// How far from the middle of a square its signs reach, and the room for each in its corner.
const SQUARE_REACH: f64 = 0.44;
const CORNER_SIDE: f64 = 0.43;

/// The sides of a hole on which the signs of a round field stand, in the order in which they fill.
const SIDES: [Vec2; 4] = [
    Vec2::new(0.0, -1.0),
    Vec2::new(0.0, 1.0),
    Vec2::new(-1.0, 0.0),
    Vec2::new(1.0, 0.0),
];
/// The corners of a square, in the order in which signs from its middle fill them.
const CORNERS: [Vec2; 4] = [
    Vec2::new(-1.0, 1.0),
    Vec2::new(1.0, 1.0),
    Vec2::new(1.0, -1.0),
    Vec2::new(-1.0, -1.0),
];
/// A sign that stands at least this far from a square's middle along both axes is in a corner.
const OFF_CENTRE: f64 = 0.15;

/// The room round a hole.
#[derive(Clone, Copy)]
pub enum Room {
    /// It reaches to a circle of this radius.
    Ring(f64),
    /// It is the four corners of a square.
    Square,
}

/// A hole, and the size in which its board is cut.
#[derive(Clone, Copy)]
pub struct Surroundings {
    /// The hole.
    pub hole: Circle,
    /// The length of a cell, in millimetres.
    pub scale: f64,
}

/// The signs of a field, in their places beside its hole.
pub struct SignsBesideHole {
    /// The shapes of all signs that have room.
    pub shapes: Vec<PaintedShape>,
    /// Whether all have room.
    pub is_complete: bool,
    /// The height of the smallest sign that had to shrink, which is 0 if one is left out.
    pub least_height: f64,
}

impl Surroundings {
    /// Gives each sign a place of its own, and shrinks it as far as that needs.
    pub fn fit(self, room: Room, signs: Vec<Vec<PaintedShape>>) -> SignsBesideHole {
        let mut free = match room {
            Room::Ring(_) => SIDES.to_vec(),
            Room::Square => CORNERS.to_vec(),
        };
        let mut fitted = SignsBesideHole {
            shapes: Vec::new(),
            is_complete: true,
            least_height: f64::INFINITY,
        };
        for sign in signs {
            let Some(bounds) = ink_bounds(&sign) else {
                continue;
            };
            let heading = self.take_heading(bounds.center(), &mut free);
            let place =
                heading.and_then(|heading| self.largest_place(room, heading, bounds.size()));
            match place {
                Some(place) => fitted.add(&sign, bounds, place),
                None => fitted.leave_one_out(),
            }
        }
        fitted
    }

    /// Takes the direction in which a sign is to stand. One that has a corner already keeps it.
    fn take_heading(self, sign: Point, free: &mut Vec<Vec2>) -> Option<Vec2> {
        let offset = sign - self.hole.center;
        let is_own = |corner: &Vec2| (corner.x * offset.x).min(corner.y * offset.y) > OFF_CENTRE;
        let index = free.iter().position(is_own).unwrap_or(0);
        (index < free.len()).then(|| free.remove(index))
    }

    /// Returns the largest place in one direction for a sign of this size, if it is legible there.
    fn largest_place(self, room: Room, heading: Vec2, full_size: Size) -> Option<Rect> {
        for step in (1..=SHRINKING_STEPS).rev() {
            let size = full_size * (f64::from(step) / f64::from(SHRINKING_STEPS));
            if step < SHRINKING_STEPS && size.height * self.scale < LEGIBLE_MILLIMETRES {
                break;
            }
            let place = match room {
                Room::Ring(radius) => self.place_in_ring(radius, heading, size),
                Room::Square => self.place_in_corner(heading, size),
            };
            if place.is_some() {
                return place;
            }
        }
        None
    }

    fn gap(self) -> f64 {
        GAP_MILLIMETRES / self.scale
    }

    /// Returns the place halfway between the hole and the rim, if a sign of this size has room.
    fn place_in_ring(self, radius: f64, side: Vec2, size: Size) -> Option<Rect> {
        let (depth, breadth) = if side.x == 0.0 {
            (size.height, size.width)
        } else {
            (size.width, size.height)
        };
        let inner = self.hole.radius + self.gap();
        let outer_squared = (radius - self.gap()).powi(2) - (breadth / 2.0).powi(2);
        let outer = outer_squared.max(0.0).sqrt();
        let centre = self.hole.center + side * inner.midpoint(outer);
        (outer - inner >= depth).then(|| Rect::from_center_size(centre, size))
    }

    /// Returns the place in a corner of the square, if a sign of this size is clear of the hole.
    fn place_in_corner(self, corner: Vec2, size: Size) -> Option<Rect> {
        let middle = self.hole.center;
        let outer = middle + corner * SQUARE_REACH;
        let inner = outer - Vec2::new(corner.x * size.width, corner.y * size.height);
        let place = Rect::from_points(outer, inner);
        let clearance = nearest_in(place, middle).distance(middle) - self.hole.radius;
        (size.max_side() <= CORNER_SIDE && clearance >= self.gap()).then_some(place)
    }
}

impl SignsBesideHole {
    /// Adds a sign that was drawn within `bounds`, in another place.
    fn add(&mut self, sign: &[PaintedShape], bounds: Rect, place: Rect) {
        let shrinkage = place.size().max_side() / bounds.size().max_side();
        let shift = place.center().to_vec2() - bounds.center().to_vec2() * shrinkage;
        let movement = TranslateScale::new(shift, shrinkage);
        self.shapes
            .extend(sign.iter().map(|shape| shape.moved(movement)));
        if shrinkage < 0.999 {
            self.least_height = self.least_height.min(place.height());
        }
    }

    fn leave_one_out(&mut self) {
        self.is_complete = false;
        self.least_height = 0.0;
    }
}

/// Returns the rectangle that a sign fills, unless it draws nothing.
fn ink_bounds(sign: &[PaintedShape]) -> Option<Rect> {
    let all = sign.iter().map(|shape| tight_bounds(&shape.primitive));
    let bounds = all.reduce(|all, next| all.union(next))?;
    (bounds.size().max_side() > 0.0).then_some(bounds)
}

fn tight_bounds(primitive: &Primitive) -> Rect {
    match primitive {
        Primitive::Icon { centre, side, .. } => Rect::from_center_size(*centre, (*side, *side)),
        Primitive::Text { text, centre, size } => {
            let height = if text.chars().any(char::is_alphabetic) {
                WORDS_HEIGHT
            } else {
                DIGITS_HEIGHT
            };
            Rect::from_center_size(*centre, Size::new(text_width(text), height) * *size)
        }
        other => other.bounds(),
    }
}
