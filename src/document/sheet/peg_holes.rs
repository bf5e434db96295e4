//! Places the holes for pegs in a plate's fields. All lengths are in millimetres.
//!
//! A blank field has its hole in the middle. Any other has it at the top, over its marks, so that
//! the peg does not hide them from the player.

use kurbo::{Circle, Point, Rect, Size, Vec2};
use serde::Serialize;

use super::figure::{FigurePart, Inscription, PartContent, SheetFigure};
use crate::definition::sheet::{Outline, Paint};
use crate::diagnostic::{Code, Diagnostic, Result};

/// The least distance from a hole to the line round its field, and to the marks under it.
const CLEARANCE: f64 = 0.8;
/// The least material between two holes.
const LEAST_WALL: f64 = 1.0;
/// The height that marks need in the smallest type.
const LEAST_FACE_HEIGHT: f64 = 3.0;

/// An oblong with marks is only a sign if it is narrower than this.
const LEAST_PLACE: f64 = 9.0;

/// How far a hole lies over the middle of a roomy field, as a share of the field's height.
const HOLE_RISE: f64 = 0.25;
/// How far marks may reach under the middle of a field, as a share of its height.
const FACE_DROP: f64 = 0.42;
/// The share of its width that a round field, and any other, has for marks under a hole.
const ROUND_FACE_WIDTH: f64 = 0.72;
const BOX_FACE_WIDTH: f64 = 0.9;

/// The marks and words of a field, in the room that its hole leaves.
#[derive(Clone, Serialize)]
pub struct MovedFace {
    /// The middle of that room, measured from the figure's upper left corner.
    at: [f64; 2],
    /// The width and the height of that room.
    size: [f64; 2],
    /// The shorter side of the whole field.
    field_side: f64,
    /// Whether the field is engraved all over, so that its marks are left standing.
    is_reversed: bool,
    /// Whether the marks are upside down.
    is_turned: bool,
    #[serde(flatten)]
    face: Inscription,
}

/// The holes of a figure, and the faces that made room for them.
#[derive(Default)]
pub struct Drilled {
    /// The holes, measured from the figure's upper left corner.
    pub holes: Vec<Circle>,
    /// The faces, which the figure's own fields no longer have.
    pub moved_faces: Vec<MovedFace>,
}

/// Gives a hole to each field for a peg of a `game`'s figure, whose unit is `scale` long.
///
/// This fails if a hole does not fit its field, or would touch another.
pub fn drill(figure: &mut SheetFigure, scale: f64, diameter: f64, game: &str) -> Result<Drilled> {
    let fields = peg_fields(figure, scale);
    refuse_too_wide(&fields, diameter, game)?;

    let mut drilled = Drilled::default();
    for field in &fields {
        drilled.holes.push(field.hole(diameter));
        if !field.face.is_blank() {
            drilled.moved_faces.push(field.moved_face(diameter));
            figure.parts[field.index].clear_face();
        }
    }
    refuse_touching(&drilled.holes, game)?;
    Ok(drilled)
}

/// Returns whether a figure, whose unit is `scale` long, has any field for a peg.
pub fn has_peg_fields(figure: &SheetFigure, scale: f64) -> bool {
    !peg_fields(figure, scale).is_empty()
}

/// A field that has a line round it, and is not meant for names.
#[derive(Clone)]
struct OutlinedField {
    /// Its place among the figure's parts.
    index: usize,
    /// Where it lies on the plate.
    bounds: Rect,
    shape: Outline,
    face: Inscription,
    is_struck: bool,
    is_solid: bool,
    is_turned: bool,
}

/// Returns the fields that a peg stands on. A frame round other fields is none of them.
fn peg_fields(figure: &SheetFigure, scale: f64) -> Vec<OutlinedField> {
    let corner = Point::new(figure.left, figure.top);
    let mut outlined = Vec::new();
    for (index, part) in figure.parts.iter().enumerate() {
        outlined.extend(OutlinedField::new(index, part, corner, scale));
    }

    let is_frame = |field: &OutlinedField| outlined.iter().any(|other| field.encloses(other));
    let wanted = outlined
        .iter()
        .filter(|field| field.takes_a_peg() && !is_frame(field));
    wanted.cloned().collect()
}

impl OutlinedField {
    fn new(index: usize, part: &FigurePart, corner: Point, scale: f64) -> Option<Self> {
        let PartContent::Field {
            at: [x, y],
            size: [width, height],
            shape,
            ref face,
        } = part.content
        else {
            return None;
        };
        if shape == Outline::None || part.named_side.is_some() {
            return None;
        }

        let centre = ((Point::new(x, y) - corner) * scale).to_point();
        Some(Self {
            index,
            bounds: Rect::from_center_size(centre, Size::new(width, height) * scale),
            shape,
            face: face.clone(),
            is_struck: part.field.is_some(),
            is_solid: matches!(part.paint, Paint::Black | Paint::Red),
            is_turned: part.is_turned,
        })
    }

    /// Returns whether it is a place in the game, and not a box to write in, a sign or a dot.
    fn takes_a_peg(&self) -> bool {
        let size = self.bounds.size();
        let is_cell = size.max_side() - size.min_side() < CLEARANCE && !self.is_solid;
        let is_marked = !self.face.key.is_empty() && size.min_side() >= LEAST_PLACE;
        self.is_struck || is_cell || is_marked
    }

    /// Returns whether another field lies within it. Of two in the same place, the later does.
    fn encloses(&self, other: &Self) -> bool {
        let holds = |outer: Rect, inner: Rect| {
            let outer = outer.inflate(CLEARANCE, CLEARANCE);
            outer.contains_rect(inner)
        };
        let is_in_same_place = holds(other.bounds, self.bounds);
        holds(self.bounds, other.bounds) && (!is_in_same_place || other.index > self.index)
    }

    /// Returns the diameter of the largest hole that leaves room for its marks.
    fn widest_hole(&self) -> f64 {
        let Size { width, height } = self.bounds.size();
        let room = if self.face.is_blank() {
            height - 2.0 * CLEARANCE
        } else {
            (0.5 + FACE_DROP) * height - 2.0 * CLEARANCE - LEAST_FACE_HEIGHT
        };
        room.min(width - 2.0 * CLEARANCE)
    }

    /// Returns how far the middle of its hole lies over its own.
    fn rise(&self, diameter: f64) -> f64 {
        if self.face.is_blank() {
            return 0.0;
        }
        let height = self.bounds.height();
        let highest = (height - diameter) / 2.0 - CLEARANCE;
        highest.min(HOLE_RISE * height + diameter / 4.0)
    }

    /// Returns the place so far under its middle, as the player whom it faces sees it.
    fn under_middle(&self, distance: f64) -> Point {
        let down = if self.is_turned { -distance } else { distance };
        self.bounds.center() + Vec2::new(0.0, down)
    }

    fn hole(&self, diameter: f64) -> Circle {
        Circle::new(self.under_middle(-self.rise(diameter)), diameter / 2.0)
    }

    fn moved_face(&self, diameter: f64) -> MovedFace {
        let size = self.bounds.size();
        let top = diameter / 2.0 + CLEARANCE - self.rise(diameter);
        let bottom = FACE_DROP * size.height;
        let width_share = match self.shape {
            Outline::Circle => ROUND_FACE_WIDTH,
            _ => BOX_FACE_WIDTH,
        };

        let middle = self.under_middle((top + bottom) / 2.0);
        MovedFace {
            at: [middle.x, middle.y],
            size: [width_share * size.width, bottom - top],
            field_side: size.min_side(),
            is_reversed: self.is_solid,
            is_turned: self.is_turned,
            face: self.face.clone(),
        }
    }
}

/// Refuses holes that are too wide for the tightest of these fields.
fn refuse_too_wide(fields: &[OutlinedField], diameter: f64, game: &str) -> Result<()> {
    let by_room =
        |a: &&OutlinedField, b: &&OutlinedField| a.widest_hole().total_cmp(&b.widest_hole());
    let Some(tightest) = fields.iter().min_by(by_room) else {
        return Ok(());
    };
    let widest = tenths_under(tightest.widest_hole());
    if diameter <= widest {
        return Ok(());
    }

    let fault = if tightest.face.is_blank() {
        "do not fit"
    } else {
        "leave no room for the marks"
    };
    let Size { width, height } = tightest.bounds.size();
    let message = format!(
        "on the plate of {game}, holes of {diameter}mm {fault} in a field of {} × {} mm",
        tenths_under(width),
        tenths_under(height),
    );
    let hint = if widest >= LEAST_WALL {
        format!("the most that it has room for is `--holes {widest}mm`")
    } else {
        "it is too small for any hole; in the game's file, give it a larger `size`".to_owned()
    };
    Err(Diagnostic::error(Code::BadHoles, message).hint(hint))
}

/// Refuses holes that would run into each other, as they can where fields overlap.
fn refuse_touching(holes: &[Circle], game: &str) -> Result<()> {
    let mut nearest = f64::INFINITY;
    for (index, hole) in holes.iter().enumerate() {
        for earlier in &holes[..index] {
            nearest = nearest.min(hole.center.distance(earlier.center));
        }
    }
    let diameter = holes.first().map_or(0.0, |hole| 2.0 * hole.radius);
    if diameter <= tenths_under(nearest - LEAST_WALL) {
        return Ok(());
    }

    let message = format!(
        "on the plate of {game}, holes of {diameter}mm would touch, as two are only {} mm apart",
        tenths_under(nearest),
    );
    let hint =
        format!("they need {LEAST_WALL} mm between them: make them smaller, or part the fields");
    Err(Diagnostic::error(Code::BadHoles, message).hint(hint))
}

/// Rounds down to a tenth of a millimetre, but not for an error in the last digit.
fn tenths_under(length: f64) -> f64 {
    (length * 10.0 + 1e-6).floor() / 10.0
}
