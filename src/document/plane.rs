//! The geometry that drawings need beyond `kurbo`'s. On paper, y grows downwards.
//!
//! A stroke is a list of points that are joined by straight lines.

use kurbo::{BezPath, Point, QuadBez, Rect, Size, Vec2};

/// How many steps an arc takes for each unit of the distance between its ends.
const STEPS_PER_UNIT: f64 = 12.0;
const FEWEST_STEPS: f64 = 12.0;
const MOST_STEPS: f64 = 240.0;

/// How often a step is halved to find where it passes under a cover.
const BISECTIONS: usize = 10;

/// A rectangle that is printed, and so has an exact size.
///
/// A [`Rect`] stores two corners, and the last digit of its size depends on where it lies. That
/// digit would show, since templates get the size of a drawing unrounded.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// The upper left corner.
    pub origin: Point,
    /// The width and the height.
    pub size: Size,
}

impl Frame {
    /// Returns the frame that leaves `margin` on each side of `content`.
    pub fn around(content: Rect, margin: f64) -> Self {
        let tight = Self {
            origin: content.origin(),
            size: content.size(),
        };
        tight.grown(margin)
    }

    /// Returns the square that reaches `half_side` from `centre` in each direction.
    pub fn square(centre: Point, half_side: f64) -> Self {
        Self::around(Rect::from_points(centre, centre), half_side)
    }

    /// Returns this frame with `margin` added on each side.
    pub fn grown(self, margin: f64) -> Self {
        Self {
            origin: self.origin - Vec2::new(margin, margin),
            size: self.size + Size::new(margin, margin) * 2.0,
        }
    }

    /// Returns the area that the frame encloses.
    pub fn to_rect(self) -> Rect {
        Rect::from_origin_size(self.origin, self.size)
    }
}

/// Returns the smallest rectangle round `points`, or an empty one at the origin if there are none.
pub fn bounding_box(points: impl IntoIterator<Item = Point>) -> Rect {
    let mut points = points.into_iter();
    let first = points.next().unwrap_or_default();
    points.fold(Rect::from_points(first, first), |rect, point| {
        rect.union_pt(point)
    })
}

/// Returns the point of `rect` that is nearest to `point`.
pub fn nearest_in(rect: Rect, point: Point) -> Point {
    Point::new(
        point.x.min(rect.x1).max(rect.x0),
        point.y.min(rect.y1).max(rect.y0),
    )
}

/// Returns the point at these shares of the width and the height of `rect`.
pub fn point_at(rect: Rect, across: f64, down: f64) -> Point {
    rect.origin() + Vec2::new(rect.width() * across, rect.height() * down)
}

/// Returns the distance between two points, for choices that hang on its last digit.
///
/// [`Point::distance`] rounds more often. On a triangular board, that is enough to tip the count
/// of an arc's steps. It could also reorder two places that are equally far away.
pub fn precise_distance(from: Point, to: Point) -> f64 {
    let offset = to - from;
    offset.x.hypot(offset.y)
}

/// Returns a step of length 1 from one point towards another, or no step if they are the same.
pub fn direction(from: Point, to: Point) -> Vec2 {
    (to - from) / precise_distance(from, to).max(f64::EPSILON)
}

/// Returns `heading` turned by a quarter to the left, as it looks on paper.
pub fn left_of(heading: Vec2) -> Vec2 {
    -heading.turn_90()
}

/// Returns a finely stepped stroke along an arc whose middle lies `bend` to the left of the
/// straight way.
pub fn arc(from: Point, to: Point, bend: f64) -> Vec<Point> {
    // A quadratic curve gets half way to its control point.
    let control = from.lerp(to, 0.5) + left_of(direction(from, to)) * (2.0 * bend);
    let curve = QuadBez::new(from, control, to);

    let steps = precise_distance(from, to) * STEPS_PER_UNIT;
    let steps = steps.clamp(FEWEST_STEPS, MOST_STEPS) as u32;
    (0..=steps)
        .map(|step| point_on(curve, f64::from(step) / f64::from(steps)))
        .collect()
}

/// Evaluates a curve by de Casteljau's construction.
///
/// `QuadBez::eval` differs from this in the last digit. That digit shows in print, since it can
/// decide between two routes of a ladder that mirror each other.
fn point_on(curve: QuadBez, share: f64) -> Point {
    let first = curve.p0.lerp(curve.p1, share);
    let second = curve.p1.lerp(curve.p2, share);
    first.lerp(second, share)
}

/// Returns a finely stepped stroke along a straight line.
pub fn stepped_line(from: Point, to: Point) -> Vec<Point> {
    arc(from, to, 0.0)
}

/// Returns the stroke of an open arrowhead. Each barb reaches `size` back and `size` aside.
pub fn chevron(tip: Point, heading: Vec2, size: f64) -> Vec<Point> {
    let back = tip - heading * size;
    let aside = left_of(heading) * size;
    vec![back + aside, tip, back - aside]
}

/// Returns the open path along a stroke.
pub fn polyline(stroke: &[Point]) -> BezPath {
    let mut path = BezPath::with_capacity(stroke.len() + 1);
    if let [first, rest @ ..] = stroke {
        path.move_to(*first);
        for &point in rest {
            path.line_to(point);
        }
    }
    path
}

/// Returns the closed path through `corners`, of which there must be at least one.
pub fn polygon(corners: &[Point]) -> BezPath {
    let mut path = polyline(corners);
    path.close_path();
    path
}

/// Returns the parts of a finely stepped stroke that are not covered.
///
/// A cutter cannot hide one line under another, so what is hidden has to be left out.
pub fn uncovered(stroke: &[Point], is_covered: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
    let mut parts = Vec::new();
    let mut part = Vec::new();
    if let Some(&first) = stroke.first()
        && !is_covered(first)
    {
        part.push(first);
    }

    for step in stroke.windows(2) {
        let from = step[0];
        let to = step[1];
        let starts_covered = part.is_empty();
        match (starts_covered, is_covered(to)) {
            (false, false) => part.push(to),
            (false, true) => {
                part.push(edge_of_cover(from, to, &is_covered));
                parts.push(std::mem::take(&mut part));
            }
            (true, false) => part.extend([edge_of_cover(to, from, &is_covered), to]),
            (true, true) => {}
        }
    }

    if part.len() > 1 {
        parts.push(part);
    }
    parts
}

/// Returns the last free point on the way from a free point to a covered one.
fn edge_of_cover(mut free: Point, mut covered: Point, is_covered: impl Fn(Point) -> bool) -> Point {
    for _ in 0..BISECTIONS {
        let middle = free.lerp(covered, 0.5);
        if is_covered(middle) {
            covered = middle;
        } else {
            free = middle;
        }
    }
    free
}
