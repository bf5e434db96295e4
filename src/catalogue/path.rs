//! SVG path data, reduced to the four commands that templates draw.

use kurbo::Point;
use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};

use crate::diagnostic::{Code, Diagnostic, Result};

/// No drawing reaches further from its origin.
pub const MAX_COORDINATE: f64 = 2000.0;

/// How many straight steps stand for a line or a curve.
const SAMPLES: u32 = 32;

pub struct Outline {
    /// Absolute M, L, C and Z, set off by spaces.
    pub path: String,
    /// Each of its strokes, as points that lie on it.
    pub strokes: Vec<Vec<Point>>,
}

fn bad(why: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(Code::BadPath, format!("cannot draw this path: {why}"))
        .hint("write it as in SVG, such as \"M 0 0 L 20 0 L 10 15 Z\"")
}

impl Outline {
    pub fn read(data: &str) -> Result<Self> {
        let (mut words, mut strokes) = (Vec::new(), Vec::<Vec<Point>>::new());
        for segment in SimplifyingPathParser::from(data) {
            let from = strokes
                .last()
                .and_then(|stroke| stroke.last())
                .copied()
                .unwrap_or_default();
            let (command, controls) = match segment.map_err(bad)? {
                Segment::MoveTo { x, y } => ("M", vec![Point::new(x, y)]),
                Segment::LineTo { x, y } => ("L", vec![Point::new(x, y)]),
                Segment::CurveTo {
                    x1,
                    y1,
                    x2,
                    y2,
                    x,
                    y,
                } => (
                    "C",
                    vec![Point::new(x1, y1), Point::new(x2, y2), Point::new(x, y)],
                ),
                Segment::Quadratic { x1, y1, x, y } => (
                    "C",
                    vec![
                        from.lerp(Point::new(x1, y1), 2.0 / 3.0),
                        Point::new(x, y).lerp(Point::new(x1, y1), 2.0 / 3.0),
                        Point::new(x, y),
                    ],
                ),
                Segment::ClosePath => ("Z", Vec::new()),
            };
            let numbers = controls.iter().flat_map(|at| [at.x, at.y]);
            if !numbers.clone().all(|number| number.abs() <= MAX_COORDINATE) {
                return Err(bad(format!(
                    "it reaches further than {MAX_COORDINATE} from its origin"
                )));
            }
            words.push(command.to_owned());
            words.extend(numbers.map(|number| format!("{number:.2}")));
            let Some(stroke) = strokes.last_mut().filter(|_| command != "M") else {
                strokes.push(controls);
                continue;
            };
            let curve = match controls[..] {
                [a, b, to] => [from, a, b, to],
                [to] => [from, from, to, to],
                _ => [from, from, stroke[0], stroke[0]],
            };
            stroke.extend((1..=SAMPLES).map(|step| along(curve, step)));
        }
        if strokes.iter().all(|stroke| stroke.len() < 2) {
            return Err(bad("it has no line"));
        }
        Ok(Self {
            path: words.join(" "),
            strokes,
        })
    }
}

/// De Casteljau's construction.
fn along(mut controls: [Point; 4], step: u32) -> Point {
    for at in [0, 1, 2, 0, 1, 0] {
        controls[at] = controls[at].lerp(controls[at + 1], f64::from(step) / f64::from(SAMPLES));
    }
    controls[0]
}
