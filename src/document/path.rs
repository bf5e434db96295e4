//! SVG path data, reduced to the four commands that templates draw.

use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};

use crate::diagnostic::{Diagnostic, Result};

/// No drawing reaches further from its origin.
pub const MAX_COORDINATE: f64 = 2000.0;

/// How many points of a curve are looked at to find its extent.
const SAMPLES: u32 = 8;

pub type Point = [f64; 2];

pub struct Outline {
    /// Absolute M, L, C and Z, set off by spaces.
    pub path: String,
    /// Points that lie on the path, enough to tell how far it reaches.
    pub points: Vec<Point>,
}

fn bad(why: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error("bad-path", format!("cannot draw this path: {why}"))
        .hint("write it as in SVG, such as \"M 0 0 L 20 0 L 10 15 Z\"")
}

impl Outline {
    pub fn read(data: &str) -> Result<Self> {
        let (mut words, mut points) = (Vec::new(), Vec::<Point>::new());
        let mut start = Point::default();
        for segment in SimplifyingPathParser::from(data) {
            let from = points.last().copied().unwrap_or_default();
            let (command, controls) = match segment.map_err(bad)? {
                Segment::MoveTo { x, y } => {
                    start = [x, y];
                    ("M", vec![start])
                }
                Segment::LineTo { x, y } => ("L", vec![[x, y]]),
                Segment::CurveTo { x1, y1, x2, y2, x, y } => ("C", vec![[x1, y1], [x2, y2], [x, y]]),
                Segment::Quadratic { x1, y1, x, y } => {
                    ("C", vec![between(from, [x1, y1], 2.0 / 3.0), between([x, y], [x1, y1], 2.0 / 3.0), [x, y]])
                }
                Segment::ClosePath => ("Z", Vec::new()),
            };
            if !controls.iter().flatten().all(|number| number.abs() <= MAX_COORDINATE) {
                return Err(bad(format!("it reaches further than {MAX_COORDINATE} from its origin")));
            }
            words.push(command.to_owned());
            words.extend(controls.iter().flatten().map(|number| format!("{number:.2}")));
            match controls[..] {
                [a, b, to] => points.extend((1..=SAMPLES).map(|step| along([from, a, b, to], step))),
                [to] => points.push(to),
                _ => points.push(start),
            }
        }
        if points.len() < 2 {
            return Err(bad("it has no line"));
        }
        Ok(Self { path: words.join(" "), points })
    }
}

fn between(a: Point, b: Point, share: f64) -> Point {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share)
}

/// De Casteljau's construction.
fn along(mut controls: [Point; 4], step: u32) -> Point {
    for at in [0, 1, 2, 0, 1, 0] {
        controls[at] = between(controls[at], controls[at + 1], f64::from(step) / f64::from(SAMPLES));
    }
    controls[0]
}
