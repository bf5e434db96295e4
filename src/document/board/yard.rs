//! Draws the yards in which pawns wait, and large goals. All lengths are in cells.

use kurbo::{Point, Rect};

use super::field::{HEAVY, YARD_RADIUS};
use super::piece;
use super::plan::{BoardPlan, is_large_yard};
use super::shape::{BLACK, ColourRole, PaintedShape, Primitive};
use crate::board::Mark;
use crate::definition::board::MarkKind;
use crate::document::plane::{Frame, point_at};

/// The size of a side's symbol in the middle of its yard.
const YARD_SYMBOL_SIZE: f64 = 0.66;
/// The side of the crown in a large goal, as a share of the goal's.
const LARGE_CROWN_SHARE: f64 = 0.5;

impl BoardPlan<'_> {
    /// Draws the wall round a yard or a large goal.
    pub(super) fn yard_wall(&self, yard: &Mark) -> PaintedShape {
        let frame = Frame::around(self.yard_area(yard), YARD_RADIUS);
        Primitive::rounded_box(frame, YARD_RADIUS)
            .filled(ColourRole::Paper)
            .stroked(ColourRole::Ink(piece::hue_or_black(yard.side)), HEAVY)
    }

    /// Draws the signs of a yard that is a point. Holes take the place of its small pawns.
    pub(super) fn signs_of_yard_at(&self, point: usize, yard: &Mark) -> Vec<PaintedShape> {
        let has_discs = yard.kind != MarkKind::Goal && is_large_yard(self.yard_area(yard));
        match &self.fields[point].signs_beside_hole {
            Some(signs) if !has_discs => signs.clone(),
            _ => self.yard_signs(yard),
        }
    }

    /// Draws the places in a yard: discs round its side's symbol in a large one, and else pawns.
    pub(super) fn yard_signs(&self, yard: &Mark) -> Vec<PaintedShape> {
        let area = self.yard_area(yard);
        if yard.kind == MarkKind::Goal {
            return vec![large_crown(area)];
        }
        let places = self.places_in(yard).into_iter();
        if !is_large_yard(area) {
            return places.map(|place| waiting_pawn(yard, place)).collect();
        }

        let mut signs: Vec<_> = places.map(|place| waiting_disc(yard, place)).collect();
        if let Some(side) = yard.side {
            signs.push(piece::symbol(
                side,
                point_at(area, 0.5, 0.5),
                YARD_SYMBOL_SIZE,
            ));
        }
        signs
    }
}

/// Draws the crown in a goal that covers this area.
pub fn large_crown(area: Rect) -> PaintedShape {
    let side = LARGE_CROWN_SHARE * (area.size().min_side() + 1.0);
    Primitive::icon("crown", point_at(area, 0.5, 0.5), side).stroked(BLACK, 0.075 * side)
}

fn waiting_disc(yard: &Mark, place: Point) -> PaintedShape {
    let hue = piece::hue_or_black(yard.side);
    Primitive::circle(place, YARD_RADIUS)
        .filled(ColourRole::Tint(hue))
        .stroked(ColourRole::Ink(hue), 0.03)
}

fn waiting_pawn(yard: &Mark, place: Point) -> PaintedShape {
    let hue = piece::hue_or_black(yard.side);
    Primitive::icon("pawn", place, 0.3)
        .filled(ColourRole::Solid(hue))
        .stroked(ColourRole::Ink(hue), 0.012)
}
