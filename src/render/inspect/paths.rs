//! Turns Typst's geometry into `kurbo`'s, in millimetres.

use kurbo::{Affine, BezPath, Line, PathEl, Point, Rect, Shape as _};
use typst::layout::{self, Transform};
use typst::visualize::{Curve, CurveItem, Geometry, Shape};

/// Returns the outline of a shape.
pub fn shape_path(shape: &Shape) -> BezPath {
    match &shape.geometry {
        Geometry::Line(end) => Line::new(Point::ZERO, to_point(*end)).to_path(0.0),
        Geometry::Rect(size) => to_rect(*size).to_path(0.0),
        Geometry::Curve(curve) => curve_path(curve),
    }
}

/// Returns a curve as a path.
pub fn curve_path(curve: &Curve) -> BezPath {
    // A curve that does not begin with a move begins at its origin.
    let mut path = BezPath::new();
    path.move_to(Point::ZERO);
    path.extend(curve.0.iter().map(path_element));
    path
}

fn path_element(item: &CurveItem) -> PathEl {
    match *item {
        CurveItem::Move(to) => PathEl::MoveTo(to_point(to)),
        CurveItem::Line(to) => PathEl::LineTo(to_point(to)),
        CurveItem::Cubic(a, b, to) => PathEl::CurveTo(to_point(a), to_point(b), to_point(to)),
        CurveItem::Close => PathEl::ClosePath,
    }
}

/// Returns a point in millimetres.
pub fn to_point(point: layout::Point) -> Point {
    Point::new(point.x.to_mm(), point.y.to_mm())
}

/// Returns a rectangle of this size at the origin.
pub fn to_rect(size: layout::Size) -> Rect {
    Rect::from_points(Point::ZERO, to_point(size.to_point()))
}

/// Returns a transform of millimetres.
pub fn to_affine(transform: Transform) -> Affine {
    Affine::new([
        transform.sx.get(),
        transform.ky.get(),
        transform.kx.get(),
        transform.sy.get(),
        transform.tx.to_mm(),
        transform.ty.to_mm(),
    ])
}
