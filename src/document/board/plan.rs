//! Where each of a board's fields lies, and how it looks.
//!
//! A point is a node of the board's graph, known by its index. A `kurbo::Point` is a place on
//! paper, in cells.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use kurbo::{Point, Rect, Size, Vec2};

use super::field::{FieldStyle, LinkKind, Measures, RIGHTWARDS};
use super::inscription::DrawnInscription;
use super::look_traits;
use super::position::PieceOnBoard;
use super::sign::Sign;
use super::{Palette, plain};
use crate::board::cell::{Cell, CellStep};
use crate::board::{Board, Mark};
use crate::definition::board::{Look, MarkKind};
use crate::document::plane::{bounding_box, direction, nearest_in, point_at, precise_distance};
use crate::text::Texts;

/// The distance between the rows of a road, which leaves room for ladders and arrows.
const ROAD_ROW_PITCH: f64 = 1.05;
/// The clearance of a place that no field is near.
const FULL_CLEARANCE: f64 = 1.0;

/// The least radius of a field on which a piece with a pictogram starts.
const RADIUS_FOR_A_PICTOGRAM: f64 = 0.34;

/// How many pawns a yard has places for.
const YARD_PLACES: usize = 4;
/// The least width and height of a yard that has two rows of places.
const LARGE_YARD_SIDE: f64 = 2.0;
/// How far a large yard draws back from the middle of the board.
const LARGE_YARD_SETBACK: f64 = 0.5;
/// Where the rows and columns of places lie in a large yard, as shares of its side.
const LARGE_YARD_SHARES: [f64; 2] = [0.16, 0.84];

/// A board with the place and the look of every field decided.
#[derive(Clone)]
pub struct BoardPlan<'a> {
    /// The graph that is drawn.
    pub(super) board: &'a Board,
    /// The lengths that follow from the board's look.
    pub measures: Measures,
    /// The colours that the drawing is meant for.
    pub(super) palette: Palette,
    /// Whether the drawing names its columns and rows.
    pub(super) shows_coordinates: bool,
    /// The size of a cell.
    pub(super) pitch: Size,
    /// The rectangle round the cells of all points.
    pub(super) extent: Rect,
    /// Each step along a `way`, from a point to the next.
    pub(super) way_steps: BTreeSet<(usize, usize)>,
    /// The fields of the points in their order, and then those of marked cells that are no points.
    pub(super) fields: IndexMap<Cell, FieldStyle>,
    /// The pieces that are on the board as play begins.
    pub(super) start: Vec<PieceOnBoard>,
    /// Whether a laser scores the lines, which then leave no gap at their points.
    pub(super) is_for_laser: bool,
    /// The radius of the hole at each point, if there are holes.
    pub(super) hole_radius: Option<f64>,
}

impl<'a> BoardPlan<'a> {
    /// Plans a board. The points on which the pieces of `start` stand get their sides' signs.
    pub fn new(board: &'a Board, palette: Palette, start: &[PieceOnBoard]) -> Self {
        let cells = (0..board.point_count()).map(|point| board.cell(point));
        let fields = cells.map(|cell| (cell, FieldStyle::plain(board.look)));
        let mut plan = Self {
            board,
            measures: Measures::of(board.look),
            palette,
            shows_coordinates: board.style.has_coordinates,
            pitch: pitch(board),
            extent: Rect::ZERO,
            way_steps: way_steps(board),
            fields: fields.collect(),
            start: start.to_vec(),
            is_for_laser: false,
            hole_radius: None,
        };
        plan.extent = bounding_box(plan.fields.keys().map(|&cell| plan.place(cell)));

        plan.add_numbers_and_links();
        for mark in &board.marks {
            plan.add_mark(mark);
        }
        if !look_traits::holds_many(board.look) {
            plan.add_starting_signs(start);
        }
        plan
    }

    /// Returns the plan with the words of each `label` that `texts` have on its fields.
    pub fn with_labels(mut self, texts: &Texts) -> Self {
        let params = self.board.params.iter();
        let arguments = Vec::from_iter(params.map(|(name, value)| (name.as_str(), value.into())));
        for mark in &self.board.marks {
            if let Some(label) = &mark.inscription.label
                && texts.has(&label.id)
            {
                let words = texts.format(&label.id, &arguments);
                for cell in &mark.cells {
                    self.fields[cell].add_own_sign(Sign::Label(words.clone()));
                }
            }
        }
        self
    }

    /// Returns the plan for a laser cutter.
    pub fn for_laser(mut self) -> Self {
        self.is_for_laser = true;
        self
    }

    /// Plans a board for diagrams, without the type that would be too small to read in them.
    ///
    /// Only a numbered track makes a diagram wide enough for numbers.
    pub fn for_diagrams(board: &'a Board, palette: Palette) -> Self {
        let mut plan = Self::new(board, palette, &[]);
        plan.shows_coordinates = false;
        let has_numbers = plan.has_numbers();
        for field in plan.fields.values_mut() {
            field.drop_small_print();
            if !has_numbers {
                field.drop_number();
            }
        }
        plan
    }

    /// Returns whether the fields of the track show their numbers.
    ///
    /// Unless the board says otherwise, they do where no line shows the way, on a road, and where
    /// links name the fields they lead to.
    pub fn has_numbers(&self) -> bool {
        let board = self.board;
        let needs_numbers = matches!(board.look, Look::Road | Look::Squares) || board.has_links();
        board.style.numbers.unwrap_or(needs_numbers) && board.has_tracks()
    }

    /// Returns whether points go by column and row, as they do unless pieces run along a track.
    pub fn has_coordinates(&self) -> bool {
        let has_way = self
            .board
            .marks
            .iter()
            .any(|mark| mark.kind == MarkKind::Way);
        let is_on_a_grid =
            !self.board.has_tracks() && !has_way && look_traits::pitch(self.board.look).is_none();
        is_on_a_grid || self.board.style.has_coordinates
    }

    fn add_numbers_and_links(&mut self) {
        let board = self.board;
        // The numbers of triangles stand on the frame.
        let has_numbers = self.has_numbers() && board.look != Look::Triangles;
        for point in 0..board.point_count() {
            let field = &mut self.fields[point];
            if has_numbers && let Some(number) = board.field_number(point) {
                field.add_sign(Sign::Number(number));
            }
            if let Some(to) = board.link(point) {
                let number = board.field_number(to);
                let destination = number.as_deref().unwrap_or(board.name(to));
                field.add_link(LinkKind::between(point, to), destination);
                if board.has_plain_squares() {
                    field.body = plain::link_tint(LinkKind::between(point, to));
                }
                self.fields[to].is_link_end = true;
            }
        }
    }

    fn add_mark(&mut self, mark: &Mark) {
        let look = self.board.look;
        let inscription = DrawnInscription::new(&mark.inscription);
        for (number, &cell) in (1..).zip(&mark.cells) {
            let heading = self.heading(cell).unwrap_or(RIGHTWARDS);
            let field = self
                .fields
                .entry(cell)
                .or_insert_with(|| FieldStyle::plain(look));
            field.add_mark(mark, number, heading);
            field.inscribe(&inscription);
        }
    }

    fn add_starting_signs(&mut self, start: &[PieceOnBoard]) {
        for placed in start {
            let point = placed.point;
            let piece = &placed.piece;
            // Where several sides or a yard's pawns start, one side's symbol would mislead.
            let is_shared = start
                .iter()
                .any(|other| other.point == point && other.piece.side != piece.side);
            if is_shared || self.yard(point).is_some() || self.fields[point].has_signs() {
                continue;
            }
            let field = &mut self.fields[point];
            field.add_sign(Sign::Piece(piece.clone()));
            if piece.pictogram.is_some() {
                field.radius = field.radius.max(RADIUS_FOR_A_PICTOGRAM);
            }
        }
    }

    /// Returns the middle of a cell.
    pub(super) fn place(&self, cell: Cell) -> Point {
        Point::new(
            cell.column as f64 * self.pitch.width,
            -cell.row as f64 * self.pitch.height,
        )
    }

    /// Returns where a point is drawn: in the middle of its cell, or as near as its yard gets.
    pub(super) fn centre(&self, point: usize) -> Point {
        let middle = self.place(self.board.cell(point));
        match self.yard(point) {
            Some(yard) => nearest_in(self.yard_area(yard), middle),
            None => middle,
        }
    }

    /// Returns where a piece that arrives at a point, or leaves it, is drawn. In a yard, that is
    /// the place nearest to the exit.
    pub(super) fn standing_place(&self, point: usize) -> Point {
        let places = self.yard_places(point);
        places.last().copied().unwrap_or_else(|| self.centre(point))
    }

    /// Returns the places of the yard at `point`, if there is one, in the order in which they fill.
    ///
    /// They fill from the far end, so that an arrow out of the yard starts at an empty place.
    pub(super) fn yard_places(&self, point: usize) -> Vec<Point> {
        let Some(yard) = self.yard(point) else {
            return Vec::new();
        };
        let exit = self.centre(point);
        let mut places = self.places_in(yard);
        places.sort_by(|&a, &b| precise_distance(b, exit).total_cmp(&precise_distance(a, exit)));
        places
    }

    /// Returns the direction from a cell to the next field of a way or the track, or else to any
    /// neighbour.
    fn heading(&self, cell: Cell) -> Option<Vec2> {
        let point = self.board.point_on(cell)?;
        let neighbours = self.board.neighbours(point);
        let mut onwards = self.way_steps.range((point, 0)..(point + 1, 0));
        let next = if let Some(&(_, next)) = onwards.next() {
            next
        } else if neighbours.contains(&(point + 1)) {
            point + 1
        } else {
            *neighbours.first()?
        };
        Some(direction(self.centre(point), self.centre(next)))
    }

    /// Returns how far `place` lies outside the fields near it, not counting the `ignored` points.
    /// Inside a field, this is negative.
    pub(super) fn clearance(&self, place: Point, ignored: &[usize]) -> f64 {
        let column = (place.x / self.pitch.width).round() as i64;
        let row = (-place.y / self.pitch.height).round() as i64;
        let nearest = Cell::new(column, row);

        let mut clearance = FULL_CLEARANCE;
        for across in -1..=1 {
            for up in -1..=1 {
                let cell = nearest.moved(CellStep::new(across, up));
                if let Some(point) = self.board.point_on(cell)
                    && !ignored.contains(&point)
                {
                    let to_centre = precise_distance(place, self.centre(point));
                    clearance = clearance.min(to_centre - self.reach(point));
                }
            }
        }
        clearance
    }

    /// Returns how far from its middle a point's disc reaches or, on a square, what is printed there.
    fn reach(&self, point: usize) -> f64 {
        let field = &self.fields[point];
        match self.board.look {
            Look::Squares => field.reach_on_a_square(),
            _ => field.radius,
        }
    }

    /// Returns the yard or large goal that is drawn in place of this point, if there is one.
    pub(super) fn yard(&self, point: usize) -> Option<&'a Mark> {
        self.yard_on(self.board.cell(point))
    }

    /// Returns the yard or large goal that is drawn for this cell, if there is one.
    pub(super) fn yard_on(&self, cell: Cell) -> Option<&'a Mark> {
        let mut marks = self.board.marks.iter();
        marks.find(|mark| mark.area.is_some() && mark.cells.first() == Some(&cell))
    }

    /// Returns the rectangle that a yard's wall goes round.
    ///
    /// A large yard draws back from the middle of the board, to stand clear of the track.
    pub(super) fn yard_area(&self, yard: &Mark) -> Rect {
        let Some((low, high)) = yard.area else {
            return Rect::ZERO;
        };
        let mut area = Rect::from_points(self.place(low), self.place(high));
        if !is_large_yard(area) || yard.kind == MarkKind::Goal {
            return area;
        }

        let outwards = point_at(area, 0.5, 0.5) - point_at(self.extent, 0.5, 0.5);
        if outwards.x > 0.0 {
            area.x0 += LARGE_YARD_SETBACK;
        } else {
            area.x1 -= LARGE_YARD_SETBACK;
        }
        if outwards.y > 0.0 {
            area.y0 += LARGE_YARD_SETBACK;
        } else {
            area.y1 -= LARGE_YARD_SETBACK;
        }
        area
    }

    /// Returns where the pawns wait in a yard: two by two in a large one, and else in a row.
    pub(super) fn places_in(&self, yard: &Mark) -> Vec<Point> {
        let area = self.yard_area(yard);
        (0..YARD_PLACES)
            .map(|index| place_in_yard(area, index))
            .collect()
    }
}

/// Returns the steps of all ways. A way is a ring if its last point is a neighbour of its first.
fn way_steps(board: &Board) -> BTreeSet<(usize, usize)> {
    let mut steps = BTreeSet::new();
    for way in board.marks.iter().filter(|mark| mark.kind == MarkKind::Way) {
        let mut points: Vec<usize> = way
            .cells
            .iter()
            .filter_map(|&cell| board.point_on(cell))
            .collect();
        if points.len() > 2 {
            points.push(points[0]);
        }
        let pairs = points.windows(2).map(|pair| (pair[0], pair[1]));
        steps.extend(pairs.filter(|(from, to)| board.neighbours(*from).contains(to)));
    }
    steps
}

/// Returns the size of a cell. A triangular board has its points in every other column.
fn pitch(board: &Board) -> Size {
    if let Some(pitch) = look_traits::pitch(board.look) {
        pitch
    } else if board.triangular {
        Size::new(0.5, 0.75_f64.sqrt())
    } else if board.look == Look::Road {
        Size::new(1.0, ROAD_ROW_PITCH)
    } else {
        Size::new(1.0, 1.0)
    }
}

/// Returns whether a yard with this area has room for two rows of places.
pub fn is_large_yard(area: Rect) -> bool {
    area.size().min_side() >= LARGE_YARD_SIDE
}

fn place_in_yard(area: Rect, index: usize) -> Point {
    if is_large_yard(area) {
        return point_at(
            area,
            LARGE_YARD_SHARES[index % 2],
            LARGE_YARD_SHARES[index / 2],
        );
    }

    let share = index as f64 / (YARD_PLACES - 1) as f64;
    if area.width() < area.height() {
        point_at(area, 0.5, share)
    } else {
        point_at(area, share, 0.5)
    }
}
