//! Straight ladders and winding snakes across plain squares. All lengths are in cells.
//!
//! Each takes the course that best keeps clear of the squares' numbers, and then of other links.

use kurbo::{Circle, Point, Rect, Vec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::cover::Cover;
use super::field::LinkKind;
use super::plan::BoardPlan;
use super::shape::{ColourRole, Hue, PaintedShape, Primitive};
use super::snake::{BODY_REACH, HEAD_LENGTH, HEAD_REACH, Snake};
use super::winding::Winding;
use super::{link, plain};
use crate::board::cell::Cell;
use crate::document::plane::{Frame, direction, left_of, nearest_in, stepped_line, uncovered};

/// The distance from the middle of a ladder to each of its rails.
const HALF_WIDTH: f64 = 0.095;
const RAIL_WIDTH: f64 = 0.034;
const RUNG_PITCH: f64 = 0.17;

/// Where a link may end, to the right of the middle of its square and below it.
const ENDS_ACROSS: [f64; 7] = [-0.3, -0.2, -0.1, 0.0, 0.1, 0.2, 0.3];
const ENDS_DOWN: [f64; 3] = [-0.02, 0.12, 0.26];
/// Where a snake's snout and the tip of its tail may lie.
const SNAKE_ENDS: [Vec2; 4] = [
    Vec2::new(0.0, 0.03),
    Vec2::new(0.17, 0.06),
    Vec2::new(-0.17, 0.06),
    Vec2::new(0.3, -0.02),
];

/// The length of the steps in which a course is judged, and of those in which a snake is drawn.
const COARSE_STEP: f64 = 0.08;
const FINE_STEP: f64 = 0.02;
/// The most steps of either kind.
const MOST_COARSE_STEPS: f64 = 200.0;
const MOST_FINE_STEPS: f64 = 2000.0;

/// What it costs to reach a whole cell into a number at one step, to take a step off the squares,
/// and to take one beside another link. An end costs its distance from the middle of its square.
const NUMBER_COST: f64 = 60.0;
const OFF_BOARD_COST: f64 = 3.0;
const CROSSING_COST: f64 = 0.15;
/// What it costs to take a step on a square where another link begins.
const TRESPASS_COST: f64 = 1.0;
/// What it costs for each step of a snake's head to lie beside another link.
const HIDDEN_HEAD_COST: f64 = 5.0;
/// The gap that a link leaves round a number if it can.
const NUMBER_GAP: f64 = 0.02;

/// All links of a board.
pub struct DrawnLinks {
    /// Their shapes, from the bottom up.
    pub shapes: Vec<PaintedShape>,
    /// The ground that they hide.
    pub cover: Cover,
}

/// Lays links one after the other. Each passes under the earlier ones.
struct Router<'a> {
    plan: &'a BoardPlan<'a>,
    /// The room of each text in the corners of each square, with the square's colour.
    texts: FxHashMap<Cell, Vec<(Rect, ColourRole)>>,
    /// The cells on which links begin.
    beginnings: FxHashSet<Cell>,
    cover: Cover,
}

/// Draws all links of a board of plain squares.
pub fn draw_all(plan: &BoardPlan) -> DrawnLinks {
    let mut router = Router::new(plan);
    let mut links = link::drawn_links(plan.board);
    // Ladders cannot bend, so they choose first.
    links.sort_by_key(|&(from, to)| link::is_snake(plan.board, from, to));

    let mut drawn = Vec::new();
    for (from, to) in links {
        drawn.push(if link::is_snake(plan.board, from, to) {
            router.add_snake(from, to)
        } else {
            router.add_straight(from, to)
        });
    }
    let mut shapes: Vec<PaintedShape> = drawn.into_iter().rev().flatten().collect();
    shapes.extend(router.patches());
    DrawnLinks {
        shapes,
        cover: router.cover,
    }
}

impl<'a> Router<'a> {
    fn new(plan: &'a BoardPlan<'a>) -> Self {
        let mut texts = FxHashMap::default();
        for point in (0..plan.board.point_count()).filter(|&point| plan.yard(point).is_none()) {
            let field = &plan.fields[point];
            let corners = plain::corner_texts(field, plan.centre(point));
            let rooms = corners.iter().map(|text| (text.room, field.body));
            texts.insert(plan.board.cell(point), rooms.collect());
        }
        let linked = plan.fields.iter().filter(|(_, field)| field.link.is_some());
        Self {
            plan,
            texts,
            beginnings: linked.map(|(&cell, _)| cell).collect(),
            cover: Cover::default(),
        }
    }

    /// Lays a ladder, or a chute that is no snake.
    fn add_straight(&mut self, from: usize, to: usize) -> Vec<PaintedShape> {
        let mut courses = Vec::new();
        for start in ends(self.plan.centre(from)) {
            courses.extend(ends(self.plan.centre(to)).map(|end| [start, end]));
        }
        let cost = |&[start, end]: &[Point; 2]| {
            let off_centre =
                start.distance(self.plan.centre(from)) + end.distance(self.plan.centre(to));
            off_centre + self.cost(&stepped_line(start, end), HALF_WIDTH + RAIL_WIDTH / 2.0)
        };
        let [start, end] = cheapest(courses, cost);

        let aside = left_of(direction(start, end)) * HALF_WIDTH;
        let mut lines = vec![[start + aside, end + aside], [start - aside, end - aside]];
        let kind = LinkKind::between(from, to);
        if kind == LinkKind::Ladder {
            let rungs = (start.distance(end) / RUNG_PITCH).round();
            for rung in 0..rungs as u32 {
                let middle = start.lerp(end, (f64::from(rung) + 0.5) / rungs);
                lines.push([middle + aside, middle - aside]);
            }
        }
        let mut strokes = Vec::new();
        for [first, last] in lines {
            let shown = uncovered(&stepped_line(first, last), |place| self.hides(place));
            strokes.extend(shown.iter().map(|part| vec![part[0], part[part.len() - 1]]));
        }

        for place in stepped_line(start, end) {
            self.cover.add(Circle::new(place, HALF_WIDTH));
        }
        let bed = Primitive::Polygon(vec![start + aside, end + aside, end - aside, start - aside]);
        let rails = Primitive::Strokes(strokes).stroked(ColourRole::Ink(Hue::Red), RAIL_WIDTH);
        let bed_colour = match kind {
            LinkKind::Ladder => ColourRole::Paper,
            LinkKind::Chute => ColourRole::Tint(Hue::Red),
        };
        let id = link::link_id(self.plan.board, from, to);
        vec![bed.filled(bed_colour), rails.named(id)]
    }

    fn add_snake(&mut self, from: usize, to: usize) -> Vec<PaintedShape> {
        let mut courses = Vec::new();
        for head in SNAKE_ENDS.map(|end| self.plan.centre(from) + end) {
            for tail in SNAKE_ENDS.map(|end| self.plan.centre(to) + end) {
                courses.extend(Winding::all_between(head, tail));
            }
        }
        let best = cheapest(courses, |course| self.cost_of_snake(course));

        let spine = best.stroke(FINE_STEP, MOST_FINE_STEPS);
        let snake = Snake::along(&self.between_holes(spine, [from, to]));
        let id = link::link_id(self.plan.board, from, to);
        let shapes = snake.draw(id, &|place| self.hides(place));
        for disc in snake.discs() {
            self.cover.add(disc);
        }
        shapes
    }

    /// Shortens a snake's spine so that its head and its tail lie beside their holes, if any.
    fn between_holes(&self, spine: Vec<Point>, ends: [usize; 2]) -> Vec<Point> {
        let Some(radius) = self.plan.hole_radius else {
            return spine;
        };
        let holes = ends.map(|end| self.plan.centre(end));
        let reach = radius + HEAD_REACH / 2.0;
        let is_in_hole = |place: Point| holes.iter().any(|hole| hole.distance(place) < reach);
        let parts = uncovered(&spine, is_in_hole);
        parts.into_iter().max_by_key(Vec::len).unwrap_or(spine)
    }

    fn cost_of_snake(&self, course: &Winding) -> f64 {
        let stroke = course.stroke(COARSE_STEP, MOST_COARSE_STEPS);
        let head_steps = (HEAD_LENGTH / COARSE_STEP) as usize;
        let head = &stroke[..stroke.len().min(head_steps)];
        let crowded = head.iter().filter(|&&place| self.cover.is_near(place));
        let hidden_head = HIDDEN_HEAD_COST * crowded.count() as f64;
        course.awkwardness()
            + hidden_head
            + self.cost(&stroke, BODY_REACH)
            + self.cost(head, HEAD_REACH)
    }

    /// Returns how badly a band that reaches so far to each side of a stroke lies on the board.
    fn cost(&self, stroke: &[Point], reach: f64) -> f64 {
        let own_cell = cell_at(stroke[0]);
        let mut cost = 0.0;
        for &place in stroke {
            let clearance = self.clearance(place, reach + NUMBER_GAP);
            cost += NUMBER_COST * (reach + NUMBER_GAP - clearance);
            if !self.texts.contains_key(&cell_at(place)) {
                cost += OFF_BOARD_COST;
            }
            if self.cover.is_near(place) {
                cost += CROSSING_COST;
            }
            if cell_at(place) != own_cell && self.beginnings.contains(&cell_at(place)) {
                cost += TRESPASS_COST;
            }
        }
        cost
    }

    /// Returns the distance from a place to the nearest text, or `most` if none is so near.
    fn clearance(&self, place: Point, most: f64) -> f64 {
        let low = cell_at(place + Vec2::new(-most, most));
        let high = cell_at(place + Vec2::new(most, -most));
        let mut clearance = most;
        for column in low.column..=high.column {
            for row in low.row..=high.row {
                let texts = self.texts.get(&Cell::new(column, row));
                for (room, _) in texts.into_iter().flatten() {
                    clearance = clearance.min(nearest_in(*room, place).distance(place));
                }
            }
        }
        clearance
    }

    /// Returns whether an earlier link or a text lies over a place.
    fn hides(&self, place: Point) -> bool {
        self.cover.hides(place) || self.clearance(place, NUMBER_GAP) == 0.0
    }

    /// Returns a patch in the colour of its square for each text that a link comes near.
    fn patches(&self) -> Vec<PaintedShape> {
        let cells = self.plan.fields.keys();
        let mut patches = Vec::new();
        for &(room, colour) in cells.filter_map(|cell| self.texts.get(cell)).flatten() {
            let across = stepped_line(room.origin(), Point::new(room.x1, room.y1));
            if across.into_iter().any(|place| self.cover.is_near(place)) {
                patches.push(Primitive::rounded_box(Frame::around(room, 0.0), 0.0).filled(colour));
            }
        }
        patches
    }
}

/// Returns the places where a straight link may end on the square round `centre`.
fn ends(centre: Point) -> impl Iterator<Item = Point> {
    let rows = ENDS_DOWN.into_iter();
    rows.flat_map(move |down| ENDS_ACROSS.map(|across| centre + Vec2::new(across, down)))
}

fn cell_at(place: Point) -> Cell {
    Cell::new(place.x.round() as i64, (-place.y).round() as i64)
}

/// Returns the first of the courses that cost least.
fn cheapest<T>(courses: Vec<T>, cost: impl Fn(&T) -> f64) -> T {
    let priced = courses.into_iter().map(|course| (cost(&course), course));
    let best = priced.min_by(|a, b| a.0.total_cmp(&b.0));
    best.expect("some course is always tried").1
}
