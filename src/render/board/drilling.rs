//! Judges whether a board of some size takes holes of some size, and says what would fit.
//!
//! Lengths are in millimetres, unless they are said to be in cells. A scale is a cell's length.

use kurbo::{Point, Rect};

use super::laser::Cutting;
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::document::board::{BoardPlan, Hole};
use crate::document::length::{Length, MAX_MILLIMETRES};

/// The least material that must stay between two holes, and between a hole and the edge.
const LEAST_WEB: f64 = 1.0;
/// The rounding error that a length may have and still count as reached.
const SLACK: f64 = 1e-6;
/// How much each size that is tried exceeds the last, in the search for one with room for all signs.
const GROWTH: f64 = 1.04;
/// How many points a warning names.
const NAMED_POINTS: usize = 4;

/// Holes of one diameter in a board that is planned, and whose size is not yet judged.
pub struct Drilling<'a> {
    /// The name of the board or its game.
    pub name: &'a str,
    /// The board, as yet without holes.
    pub plan: &'a BoardPlan<'a>,
    /// Its edge, in cells.
    pub edge: Rect,
    /// The diameter of the holes.
    pub diameter: f64,
}

/// A place where little material is left.
struct ThinSpot<'a> {
    hole: &'a Hole,
    /// The hole on the other side, or `None` for the board's edge.
    other: Option<&'a Hole>,
    /// The distance from the hole's middle to that of the other, or to the edge, in cells.
    distance: f64,
}

impl<'a> Drilling<'a> {
    /// Returns the plan with its holes, and warns of signs that they leave no room for.
    ///
    /// This fails if the holes would come too near to each other or to the edge.
    pub fn at_scale(&self, scale: f64, warnings: &Warnings) -> Result<BoardPlan<'a>> {
        let holes = self.plan.holes();
        let mut thin_spots = Vec::from_iter(nearest_pair(&holes));
        thin_spots.extend(nearest_to_edge(&holes, self.edge));
        thin_spots.sort_by(|a, b| a.largest_hole(scale).total_cmp(&b.largest_hole(scale)));
        if let Some(tightest) = thin_spots.first()
            && tightest.largest_hole(scale) + SLACK < self.diameter
        {
            let scales = thin_spots.iter().map(|at| at.least_scale(self.diameter));
            return Err(self.too_large(tightest, scale, scales.fold(scale, f64::max)));
        }

        let mut plan = self.plan.clone();
        let crowded = plan.add_holes(self.diameter, scale);
        if !crowded.is_empty() {
            warnings.add(self.no_room_for_signs(&crowded, scale));
        }
        Ok(plan)
    }

    fn too_large(&self, tightest: &ThinSpot, scale: f64, least_scale: f64) -> Diagnostic {
        let diameter = Length(self.diameter);
        let web = tightest.web(self.diameter, scale);
        let fault = match tightest.other {
            _ if web > SLACK => format!("leave under {LEAST_WEB}mm of material"),
            Some(_) => "touch each other".to_owned(),
            None => "reach the edge".to_owned(),
        };
        let cause = tightest.in_words(scale);
        let message = format!(
            "on {}, holes of {diameter} would {fault}: {cause}",
            self.name
        );
        let mut error = Diagnostic::error(Code::BadHoles, message);

        let largest = (tightest.largest_hole(scale) * 10.0 + SLACK).floor() / 10.0;
        if largest >= Cutting::SMALLEST_HOLE {
            let size = self.edge.size().max_side() * scale;
            error = error.hint(format!(
                "at this size of {size:.0}mm, the largest that fit are `--holes {largest}mm`"
            ));
        }
        match self.size_at(least_scale) {
            Some(size) => error.hint(format!("`--size {size}mm` takes holes of {diameter}")),
            None => error.hint("no board of up to 3 m takes these"),
        }
    }

    fn no_room_for_signs(&self, points: &[String], scale: f64) -> Diagnostic {
        let mut list = points[..points.len().min(NAMED_POINTS)].join(", ");
        if points.len() > NAMED_POINTS {
            list += &format!(" and {} more", points.len() - NAMED_POINTS);
        }
        let message = format!(
            "on {}, numbers or marks have no room beside holes of {}, and are left out at {list}",
            self.name,
            Length(self.diameter),
        );
        let warning = Diagnostic::warning(Code::NoRoomBesideHoles, message);
        match self.size_for_all_signs(scale) {
            Some(size) => warning.hint(format!("`--size {size}mm` has room for them all")),
            None => warning,
        }
    }

    /// Returns a size, larger than that at `scale`, at which no sign is left out.
    fn size_for_all_signs(&self, mut scale: f64) -> Option<f64> {
        loop {
            let size = self.size_at(scale * GROWTH)?;
            scale = size / self.edge.size().max_side();
            if self.plan.clone().add_holes(self.diameter, scale).is_empty() {
                return Some(size);
            }
        }
    }

    /// Returns the longest edge at a scale in whole millimetres, unless that is over the limit.
    fn size_at(&self, scale: f64) -> Option<f64> {
        let size = (self.edge.size().max_side() * scale - SLACK).ceil();
        (size <= MAX_MILLIMETRES).then_some(size)
    }
}

impl ThinSpot<'_> {
    /// Returns how much of the distance is taken up, in diameters of a hole.
    fn diameters(&self) -> f64 {
        if self.other.is_some() { 1.0 } else { 0.5 }
    }

    /// Returns how much material is left here beside holes of this diameter.
    fn web(&self, diameter: f64, scale: f64) -> f64 {
        self.distance * scale - self.diameters() * diameter
    }

    /// Returns the diameter of the largest holes that leave enough material here.
    fn largest_hole(&self, scale: f64) -> f64 {
        (self.distance * scale - LEAST_WEB) / self.diameters()
    }

    /// Returns the least scale at which holes of this diameter leave enough material here.
    fn least_scale(&self, diameter: f64) -> f64 {
        (self.diameters() * diameter + LEAST_WEB) / self.distance
    }

    fn in_words(&self, scale: f64) -> String {
        let point = &self.hole.point;
        let distance = self.distance * scale;
        match self.other.map(|other| &other.point) {
            None => format!("the point {point} is {distance:.1}mm from the edge"),
            Some(other) if other == point => {
                format!("the places in the yard {point} are {distance:.1}mm apart")
            }
            Some(other) => format!("the points {point} and {other} are {distance:.1}mm apart"),
        }
    }
}

/// Returns the two holes that are nearest to each other, if there are two.
fn nearest_pair(holes: &[Hole]) -> Option<ThinSpot<'_>> {
    let mut nearest = None;
    let mut least = f64::INFINITY;
    for (index, hole) in holes.iter().enumerate() {
        for other in &holes[index + 1..] {
            let distance = hole.centre.distance(other.centre);
            if distance + SLACK < least {
                least = distance;
                nearest = Some(ThinSpot {
                    hole,
                    other: Some(other),
                    distance,
                });
            }
        }
    }
    nearest
}

fn nearest_to_edge(holes: &[Hole], edge: Rect) -> Option<ThinSpot<'_>> {
    let all = holes.iter().map(|hole| ThinSpot {
        hole,
        other: None,
        distance: depth_in(edge, hole.centre),
    });
    all.min_by(|a, b| a.distance.total_cmp(&b.distance))
}

/// Returns the distance from a place in a rectangle to its nearest side.
fn depth_in(rect: Rect, place: Point) -> f64 {
    let across = (place.x - rect.x0).min(rect.x1 - place.x);
    let down = (place.y - rect.y0).min(rect.y1 - place.y);
    across.min(down)
}
