//! Where each of a board's fields lies, and how it looks.

use indexmap::IndexMap;

use super::Palette;
use super::field::{Field, Measures, Sign};
use super::piece::Piece;
use crate::board::cell::Cell;
use crate::board::{Board, Mark};
use crate::definition::board::Look;
use crate::document::plane::{At, Rect};

/// How many pawns a yard has places for.
const YARD_PLACES: usize = 4;

/// A board with every field's look decided.
pub struct Plan<'a> {
    pub board: &'a Board,
    pub measures: Measures,
    pub(super) coloured: bool,
    /// The size of a cell.
    pitch: At,
    /// Round the centres of all fields.
    pub extent: Rect,
    /// The points in their order, then marked cells that are no points.
    pub(super) fields: IndexMap<Cell, Field>,
}

impl<'a> Plan<'a> {
    /// `start` marks the points on which a game's pieces begin.
    pub fn new(board: &'a Board, palette: Palette, start: &[(usize, Piece)]) -> Self {
        let coloured = palette == Palette::Colour;
        let pitch = match board.look {
            _ if board.triangular => At(0.5, 0.75f64.sqrt()),
            // Room between the rows for ladders and arrows.
            Look::Road => At(1.0, 1.05),
            _ => At(1.0, 1.0),
        };
        let fields = (0..board.len())
            .map(|point| (board.cell(point), Field::plain(board.look)))
            .collect();
        let mut plan = Self {
            board,
            measures: Measures::of(board.look),
            coloured,
            pitch,
            extent: Rect::default(),
            fields,
        };
        plan.extent = Rect::around(plan.fields.keys().map(|&cell| plan.place(cell)));
        for point in 0..board.len() {
            if board.look == Look::Road && board.track.contains(&point) {
                plan.fields[point].sign(Sign::Number(board.name(point).to_owned()));
            }
            if let Some(to) = board.link(point) {
                plan.fields[point].link(to > point, board.name(to));
            }
        }
        for mark in &board.marks {
            for (nth, &cell) in (1..).zip(&mark.cells) {
                let heading = board
                    .point_on(cell)
                    .and_then(|point| plan.heading(point))
                    .unwrap_or(At(1.0, 0.0));
                plan.fields
                    .entry(cell)
                    .or_insert_with(|| Field::plain(board.look))
                    .mark(mark, nth, heading);
            }
        }
        for &(point, Piece { side, man, .. }) in start {
            // Where several sides or a yard's pawns start, one side's symbol would mislead.
            let alone = start
                .iter()
                .all(|(other, piece)| *other != point || piece.side == side);
            if alone && plan.fields[point].signs.is_empty() && plan.yard(point).is_none() {
                plan.fields[point].sign(if man {
                    Sign::Man(side)
                } else {
                    Sign::Side(side)
                });
            }
        }
        plan
    }

    pub fn place(&self, cell: Cell) -> At {
        At(
            cell.column as f64 * self.pitch.0,
            -cell.row as f64 * self.pitch.1,
        )
    }

    pub fn centre(&self, point: usize) -> At {
        let centre = self.place(self.board.cell(point));
        self.yard(point)
            .map_or(centre, |yard| self.area(yard).nearest(centre))
    }

    /// Towards the next field of the track, or else to any neighbour.
    fn heading(&self, point: usize) -> Option<At> {
        let neighbours = self.board.neighbours(point);
        let next = neighbours
            .iter()
            .find(|&&next| next == point + 1)
            .or(neighbours.first())?;
        Some(self.centre(point).towards(self.centre(*next)))
    }

    /// How far `at` lies outside the fields near it, not counting those to `ignore`.
    pub fn clearance(&self, at: At, ignore: &[usize]) -> f64 {
        let nearest = Cell::new(
            (at.0 / self.pitch.0).round() as i64,
            (-at.1 / self.pitch.1).round() as i64,
        );
        let near = (-1..=1).flat_map(|across| (-1..=1).map(move |up| nearest.moved((across, up))));
        near.filter_map(|cell| self.board.point_on(cell))
            .filter(|point| !ignore.contains(point))
            .map(|point| at.distance(self.centre(point)) - self.fields[point].radius)
            .fold(1.0, f64::min)
    }

    /// The yard that is drawn in place of this point.
    pub fn yard(&self, point: usize) -> Option<&'a Mark> {
        self.board
            .marks
            .iter()
            .find(|mark| mark.area.is_some() && mark.cells.first() == Some(&self.board.cell(point)))
    }

    /// A large yard draws back from the middle of the board, to stand clear of the track.
    pub(super) fn area(&self, yard: &Mark) -> Rect {
        let area = Rect::around(
            yard.area
                .into_iter()
                .flat_map(|(low, high)| [self.place(low), self.place(high)]),
        );
        if !roomy(area) {
            return area;
        }
        let outwards = area.at(0.5, 0.5) - self.extent.at(0.5, 0.5);
        let shift = |away: f64| if away > 0.0 { 0.5 } else { 0.0 };
        Rect {
            corner: area.corner + At(shift(outwards.0), shift(outwards.1)),
            size: area.size - At(0.5, 0.5),
        }
    }

    /// Where the pawns wait: two by two in a large yard, else in a row.
    pub fn places_in(&self, yard: &Mark) -> Vec<At> {
        let area = self.area(yard);
        let place = |nth: usize| match nth as f64 / (YARD_PLACES - 1) as f64 {
            _ if roomy(area) => area.at([0.16, 0.84][nth % 2], [0.16, 0.84][nth / 2]),
            share if area.size.0 < area.size.1 => area.at(0.5, share),
            share => area.at(share, 0.5),
        };
        (0..YARD_PLACES).map(place).collect()
    }
}

/// Whether a yard has room for two rows of places.
pub fn roomy(area: Rect) -> bool {
    area.size.0.min(area.size.1) >= 2.0
}
