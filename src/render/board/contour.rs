//! The shapes of a drawing as geometry in millimetres, with text and pictograms as outlines.

use kurbo::{Affine, BezPath, Circle, Line, PathEl, Point, Shape};

use super::outline::Outlines;
use crate::document::board::shape::{ColourRole, IconLines, LineStyle, PaintedShape, Primitive};
use crate::document::plane::{Frame, polygon, polyline};

/// The width of a pictogram's lines as a share of its side, unless the drawing gives one.
const ICON_LINE_WIDTH: f64 = 1.0 / 12.0;

/// How far a straight step may stray from the curve that it stands for.
const TOLERANCE: f64 = 0.005;

/// A line on the page, or several. The page's y grows downwards.
#[derive(Clone)]
pub enum Contour {
    Circle(Circle),
    /// A rectangle, which may have round corners.
    Box {
        frame: Frame,
        corner_radius: f64,
    },
    Line(Line),
    Path(BezPath),
}

impl Contour {
    /// Returns the contours of a shape, each with the paint that it is still to get.
    ///
    /// A pictogram has one for each of its parts, and any other shape has one in all.
    pub fn of(shape: &PaintedShape, viewport: Viewport, outlines: &Outlines) -> Vec<(Self, Paint)> {
        let scale = viewport.scale;
        let paint = Paint {
            fill: shape.fill,
            stroke: shape.stroke,
        };
        let contour = match &shape.primitive {
            Primitive::Circle(circle) => Self::Circle(Circle::new(
                viewport.place(circle.center),
                circle.radius * scale,
            )),
            Primitive::Box {
                frame,
                corner_radius,
            } => Self::Box {
                frame: Frame {
                    origin: viewport.place(frame.origin),
                    size: frame.size * scale,
                },
                corner_radius: corner_radius * scale,
            },
            Primitive::Line(line) => {
                Self::Line(Line::new(viewport.place(line.p0), viewport.place(line.p1)))
            }
            Primitive::Strokes(strokes) => {
                let path: BezPath = strokes.iter().flat_map(|stroke| polyline(stroke)).collect();
                Self::Path(viewport.transform() * path)
            }
            Primitive::Polygon(corners) => Self::Path(viewport.transform() * polygon(corners)),
            Primitive::Area(edges) => {
                let path: BezPath = edges.iter().flat_map(|corners| polygon(corners)).collect();
                Self::Path(viewport.transform() * path)
            }
            Primitive::Icon {
                name,
                centre,
                side,
                lines,
            } => {
                let icon = outlines.icon(name, viewport.place(*centre), side * scale);
                let parts = [
                    (icon.solid, paint.for_solid_part()),
                    (icon.line, paint.for_lines(*lines, *side)),
                ];
                let drawn = parts.into_iter().filter(|(path, _)| !path.is_empty());
                return drawn
                    .map(|(path, paint)| (Self::Path(path), paint))
                    .collect();
            }
            Primitive::Text { text, centre, size } => {
                Self::Path(outlines.text(text, viewport.place(*centre), size * scale))
            }
        };
        vec![(contour, paint)]
    }

    /// Moves a circle or a box outwards all round, or inwards if `distance` is negative.
    ///
    /// Only those are ever cut, so any other contour stays as it is.
    pub fn grow(&mut self, distance: f64) {
        match self {
            Self::Circle(circle) => circle.radius += distance,
            Self::Box {
                frame,
                corner_radius,
            } => {
                *frame = frame.grown(distance);
                if *corner_radius > 0.0 {
                    *corner_radius += distance;
                }
            }
            Self::Line(_) | Self::Path(_) => {}
        }
    }

    /// Returns the contour as a path.
    pub fn to_path(&self) -> BezPath {
        match self {
            Self::Circle(circle) => circle.to_path(TOLERANCE),
            Self::Box {
                frame,
                corner_radius,
            } => frame
                .to_rect()
                .to_rounded_rect(*corner_radius)
                .to_path(TOLERANCE),
            Self::Line(line) => line.to_path(TOLERANCE),
            Self::Path(path) => path.clone(),
        }
    }

    /// Returns the contour as strokes of straight steps. A closed one ends where it began.
    pub fn flattened(&self) -> Vec<Vec<Point>> {
        let mut steps = BezPath::new();
        kurbo::flatten(self.to_path(), TOLERANCE, |step| steps.push(step));

        let mut strokes: Vec<Vec<Point>> = Vec::new();
        for step in steps {
            if let PathEl::MoveTo(start) = step {
                strokes.push(vec![start]);
            } else if let Some(stroke) = strokes.last_mut() {
                let end = step.end_point().unwrap_or(stroke[0]);
                stroke.push(end);
            }
        }
        strokes
    }
}

/// The colours of one contour.
#[derive(Clone, Copy)]
pub struct Paint {
    /// The colour of its inside, if it is filled.
    pub fill: Option<ColourRole>,
    /// How its line is drawn, if it is. The width is in the unit of the drawing.
    pub stroke: Option<LineStyle>,
}

impl Paint {
    /// Returns the paint for the solid part of a pictogram. An outline alone becomes its fill.
    fn for_solid_part(self) -> Self {
        match self.fill {
            Some(_) => self,
            None => Self {
                fill: self.stroke.map(|line| line.colour),
                stroke: None,
            },
        }
    }

    /// Returns the paint for the lines of a pictogram with this side.
    fn for_lines(self, lines: IconLines, side: f64) -> Self {
        let Some(fill) = self.fill else {
            return self;
        };
        let colour = self.stroke.map_or(fill, |line| line.colour);
        let (fill, width) = match lines {
            IconLines::Drawn => (None, ICON_LINE_WIDTH * side),
            IconLines::Filled => (Some(fill), 0.0),
        };
        let stroke = Some(LineStyle { colour, width });
        Self { fill, stroke }
    }
}

/// How the places of a drawing become those of its page.
#[derive(Clone, Copy)]
pub struct Viewport {
    /// The place of the drawing that becomes the page's upper left corner.
    pub origin: Point,
    /// The length of the drawing's unit, in millimetres.
    pub scale: f64,
}

impl Viewport {
    /// Returns where a place lies on the page.
    ///
    /// This moves first and scales then, which [`Self::transform`] does the other way round. The
    /// two can round to different thousandths, since round measures often end in exactly a half.
    fn place(self, place: Point) -> Point {
        ((place - self.origin) * self.scale).to_point()
    }

    /// Returns the transform that takes a path onto the page.
    fn transform(self) -> Affine {
        Affine::scale(self.scale) * Affine::translate(-self.origin.to_vec2())
    }
}
