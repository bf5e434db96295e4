//! Where a board has holes for pegs or marbles, and how its fields make way for them.
//!
//! Lengths are in cells, unless their names say otherwise.

use kurbo::{Circle, Point};

use super::beside_hole::{Room, SignsBesideHole, Surroundings};
use super::field::{SPECIAL_RADIUS, YARD_RADIUS};
use super::looks::pits;
use super::piece::PieceKind;
use super::plan::BoardPlan;
use super::shape::{BLACK, ColourRole, PaintedShape, Primitive};
use super::sign::Sign;
use super::{plain, yard};
use crate::definition::board::{Look, MarkKind};

/// The least distance between the holes in a yard, which has fewer than four if it is short.
const YARD_PITCH: f64 = 0.6;
/// The distance from a hole to the ring that stands for a dot.
pub const DOT_RING_GAP: f64 = 0.05;
/// The least distance from a hole to the rim of its field. A field with less has no rim of its own.
const LEAST_BAND_MILLIMETRES: f64 = 1.0;
/// A field grows if its signs would be less high than this.
const COMFORTABLE_MILLIMETRES: f64 = 2.0;

/// A hole in a board.
pub struct Hole {
    /// The name of the point that it belongs to.
    pub point: String,
    /// Its middle.
    pub centre: Point,
}

impl BoardPlan<'_> {
    /// Returns where the holes lie: one at each point, and in a yard one for each waiting pawn.
    pub fn holes(&self) -> Vec<Hole> {
        let mut holes = Vec::new();
        for point in 0..self.board.point_count() {
            for centre in self.hole_centres(point) {
                let point = self.board.name(point).to_owned();
                holes.push(Hole { point, centre });
            }
        }
        holes
    }

    fn hole_centres(&self, point: usize) -> Vec<Point> {
        match self.yard(point) {
            Some(goal) if goal.kind == MarkKind::Goal => vec![self.yard_area(goal).center()],
            Some(yard) => {
                let mut places = self.places_in(yard);
                places.dedup_by(|next, kept| next.distance(*kept) < YARD_PITCH);
                places
            }
            None if self.board.look == Look::Pits => {
                vec![pits::area(self, point).center()]
            }
            None => vec![self.centre(point)],
        }
    }

    /// Gives each point a hole of so many millimetres, where a cell is `scale` millimetres long.
    ///
    /// It returns the names of the points at which a sign has no room left, and so is left out.
    pub fn add_holes(&mut self, diameter: f64, scale: f64) -> Vec<String> {
        let radius = diameter / 2.0 / scale;
        self.hole_radius = Some(radius);

        let mut crowded = Vec::new();
        for point in 0..self.board.point_count() {
            let hole = Circle::new(self.hole_centres(point)[0], radius);
            let signs = self.make_way(point, Surroundings { hole, scale });
            if !signs.is_complete {
                crowded.push(self.board.name(point).to_owned());
            }
            self.fields[point].signs_beside_hole = Some(signs.shapes);
        }
        crowded
    }

    /// Fits a point's field round its hole, and returns its signs in their new places.
    fn make_way(&mut self, point: usize, around: Surroundings) -> SignsBesideHole {
        let centre = around.hole.center;
        if let Some(yard) = self.yard(point) {
            let area = self.yard_area(yard);
            let mut signs = Vec::new();
            if yard.kind == MarkKind::Goal {
                signs.push(vec![yard::large_crown(area)]);
            }
            return around.fit(
                Room::Ring(area.size().min_side() / 2.0 + YARD_RADIUS),
                signs,
            );
        }

        let plain_radius = self.measures.radius;
        let field = &mut self.fields[point];
        // The hole itself shows where a peg starts.
        field.signs.retain(|sign| !is_peg(sign));
        if self.board.has_plain_squares() {
            return around.fit(Room::Square, plain::signs_apart(field, centre));
        }

        let mut signs = around.fit(Room::Ring(field.radius), field.signs_apart(centre));
        let is_cramped = signs.least_height * around.scale < COMFORTABLE_MILLIMETRES;
        if is_cramped && field.radius < SPECIAL_RADIUS {
            let roomier = around.fit(Room::Ring(SPECIAL_RADIUS), field.signs_apart(centre));
            if !roomier.shapes.is_empty() {
                field.radius = SPECIAL_RADIUS;
                signs = roomier;
            }
        }

        // A hole takes the place of a dot, and of a ring that is hardly larger than itself.
        let radius = around.hole.radius;
        let band = (field.radius - radius) * around.scale;
        if field.is_marked_dot(plain_radius) {
            field.radius = radius + DOT_RING_GAP;
        } else if field.is_dot() || band < LEAST_BAND_MILLIMETRES {
            field.radius = radius;
        }
        if field.is_dot() {
            field.body = ColourRole::Paper;
        }
        signs
    }

    /// Draws the holes, if there are any. The second of a yard's has the id `hole-<name>-2`.
    pub(super) fn draw_holes(&self) -> Vec<PaintedShape> {
        let Some(radius) = self.hole_radius else {
            return Vec::new();
        };
        let mut shapes = Vec::new();
        for point in 0..self.board.point_count() {
            let name = self.board.name(point);
            for (number, centre) in (1..).zip(self.hole_centres(point)) {
                let id = match number {
                    1 => format!("hole-{name}"),
                    _ => format!("hole-{name}-{number}"),
                };
                shapes.push(
                    Primitive::circle(centre, radius)
                        .stroked(BLACK, 0.0)
                        .named(id),
                );
            }
        }
        shapes
    }
}

fn is_peg(sign: &Sign) -> bool {
    matches!(sign, Sign::Piece(piece) if piece.kind == PieceKind::Peg && piece.pictogram.is_none())
}
