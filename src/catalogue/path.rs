//! Reads SVG path data, and reduces it to the four commands that templates draw.

use std::fmt::Display;

use kurbo::{CubicBez, Point, QuadBez};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use crate::diagnostic::{Code, Diagnostic, Result};

/// The furthest that a drawing may reach from its origin, along either axis.
///
/// It is in the drawing's own unit, which for a sheet's figure is the millimetre.
pub const MAX_COORDINATE: f64 = 2000.0;

/// How many straight steps stand for a line or a curve.
const SAMPLES: u32 = 32;

/// A path of a game's definition, both as templates draw it and as points that lie on it.
pub struct SampledPath {
    /// The path in the absolute commands `M`, `L`, `C` and `Z`, with spaces between all words.
    pub data: String,
    /// A polyline for each stroke, which an `M` begins. These are for measuring, and for a laser.
    pub strokes: Vec<Vec<Point>>,
}

impl SampledPath {
    /// Reads path data as SVG writes it. The path must have a line, and stay near its origin.
    pub fn read(data: &str) -> Result<Self> {
        let mut outline = Self {
            data: String::new(),
            strokes: Vec::new(),
        };
        for segment in SimplifyingPathParser::from(data) {
            outline.add(segment.map_err(bad_path)?)?;
        }

        if outline.strokes.iter().all(|stroke| stroke.len() < 2) {
            return Err(bad_path("it has no line"));
        }
        Ok(outline)
    }

    fn add(&mut self, segment: SimplePathSegment) -> Result<()> {
        let stroke = self.strokes.last().map_or(&[][..], Vec::as_slice);
        let start = stroke.first().copied().unwrap_or_default();
        let from = stroke.last().copied().unwrap_or_default();

        match segment {
            SimplePathSegment::MoveTo { x, y } => {
                let to = Point::new(x, y);
                self.write('M', &[to])?;
                self.strokes.push(vec![to]);
            }
            SimplePathSegment::LineTo { x, y } => {
                let to = Point::new(x, y);
                self.write('L', &[to])?;
                self.sample(straight(from, to));
            }
            SimplePathSegment::CurveTo {
                x1,
                y1,
                x2,
                y2,
                x,
                y,
            } => {
                self.add_curve(CubicBez::new(
                    from,
                    (x1, y1).into(),
                    (x2, y2).into(),
                    (x, y).into(),
                ))?;
            }
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                let curve = QuadBez::new(from, Point::new(x1, y1), Point::new(x, y));
                self.add_curve(curve.raise())?;
            }
            SimplePathSegment::ClosePath => {
                self.write('Z', &[])?;
                self.sample(straight(from, start));
            }
        }
        Ok(())
    }

    fn add_curve(&mut self, curve: CubicBez) -> Result<()> {
        self.write('C', &[curve.p1, curve.p2, curve.p3])?;
        self.sample(curve);
        Ok(())
    }

    /// Appends a command to the path data, unless one of its points is too far out.
    fn write(&mut self, command: char, points: &[Point]) -> Result<()> {
        if !points.iter().copied().all(is_within_reach) {
            let reason = format!("it reaches further than {MAX_COORDINATE} from its origin");
            return Err(bad_path(reason));
        }

        if !self.data.is_empty() {
            self.data.push(' ');
        }
        self.data.push(command);
        for Point { x, y } in points {
            self.data += &format!(" {x:.2} {y:.2}");
        }
        Ok(())
    }

    /// Continues the last stroke along a curve. The parser sees to it that a path begins with `M`.
    fn sample(&mut self, curve: CubicBez) {
        if let Some(stroke) = self.strokes.last_mut() {
            let shares = (1..=SAMPLES).map(|step| f64::from(step) / f64::from(SAMPLES));
            stroke.extend(shares.map(|share| point_on(curve, share)));
        }
    }
}

fn is_within_reach(point: Point) -> bool {
    point.x.abs() <= MAX_COORDINATE && point.y.abs() <= MAX_COORDINATE
}

/// Returns a straight line as a curve, so that lines and curves are sampled by the same code.
///
/// Its control points are its ends, so its samples are not evenly spaced, but crowd there.
fn straight(from: Point, to: Point) -> CubicBez {
    CubicBez::new(from, from, to, to)
}

/// Evaluates a curve by de Casteljau's construction.
///
/// `CubicBez::eval` differs from this in the last digit, and would change the files for a laser.
/// They round to a thousandth of a millimetre, and many samples of a straight line lie exactly half
/// way between two thousandths, where that digit decides which way they go.
fn point_on(curve: CubicBez, share: f64) -> Point {
    let first = curve.p0.lerp(curve.p1, share);
    let second = curve.p1.lerp(curve.p2, share);
    let third = curve.p2.lerp(curve.p3, share);

    let early = first.lerp(second, share);
    let late = second.lerp(third, share);
    early.lerp(late, share)
}

fn bad_path(reason: impl Display) -> Diagnostic {
    Diagnostic::error(Code::BadPath, format!("cannot draw this path: {reason}"))
        .hint("write it as in SVG, such as \"M 0 0 L 20 0 L 10 15 Z\"")
}
