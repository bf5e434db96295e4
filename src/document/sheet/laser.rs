//! A mat as a drawing in millimetres, for a laser to cut, score and engrave.

use std::f64::consts::TAU;

use super::figure::{Face, Form, Part};
use super::{Body, Sheet};
use crate::catalogue::marks::Run;
use crate::definition::sheet::{Outline, Paint};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::board::shape::{BLACK, Drawing, Layer, Primitive, Shape};
use crate::document::plane::{At, Rect, uncovered};

/// From the figure to the edge that is cut.
const BORDER: f64 = 8.0;
const SMALL_TYPE: f64 = 4.0;

/// The pips of each face, as bits for a grid of three by three.
const PIPS: [u16; 7] = [0, 0o020, 0o104, 0o124, 0o505, 0o525, 0o555];

impl Sheet {
    pub fn engraving(&self) -> Result<Drawing> {
        let mat = match &self.body {
            Some(Body::Mat { figure }) => Some(figure),
            Some(Body::Slips(slips)) if slips.is_mat => slips.figure.as_ref(),
            _ => None,
        };
        let mat = mat.ok_or_else(|| refused(format!("{} has no mat", self.head.texts[0].title)))?;
        let edge = Rect {
            corner: At(mat.left, mat.top),
            size: At(mat.width, mat.height),
        }
        .grown(BORDER);
        let mut drawing = Drawing {
            frame: edge.grown(1.0),
            shapes: Vec::new(),
        };
        drawing.add(Layer::Outline, [scored(Primitive::Box(edge, BORDER / 2.0))]);
        for (index, part) in mat.parts.iter().enumerate() {
            // On paper, a filled part hides the lines under it.
            let is_filled =
                |part: &&Part| !matches!(part.paint, Paint::Line | Paint::Thin | Paint::Dotted);
            let over: Vec<Vec<At>> = mat.parts[index + 1..]
                .iter()
                .filter(is_filled)
                .flat_map(strokes)
                .collect();
            let is_hidden = |at| over.iter().any(|shape| encloses(shape, at));
            let seen: Vec<Vec<At>> = strokes(part)
                .iter()
                .flat_map(|stroke| uncovered(stroke, is_hidden))
                .collect();
            drawing.add(
                Layer::Lines,
                (!seen.is_empty()).then(|| scored(Primitive::Strokes(seen))),
            );
            if let Form::Field { at, size, face, .. } = &part.form {
                drawing.add(
                    Layer::Marks,
                    engraved(face, At(at[0], at[1]), size[0].min(size[1]))?,
                );
            }
        }
        Ok(drawing)
    }
}

fn refused(why: String) -> Diagnostic {
    Diagnostic::error(
        Code::BadOutput,
        format!("`--style laser` cannot draw this: {why}"),
    )
    .hint("it is for boards and mats; `--style ink` prints in black")
}

fn scored(figure: Primitive) -> Shape {
    figure.stroked(BLACK, 0.3)
}

/// A part's lines, in fine steps.
fn strokes(part: &Part) -> Vec<Vec<At>> {
    let (at, size, shape) = match &part.form {
        Form::Path { strokes, .. } => {
            let points =
                |stroke: &Vec<kurbo::Point>| stroke.iter().map(|at| At(at.x, at.y)).collect();
            return strokes.iter().map(points).collect();
        }
        Form::Field {
            shape: Outline::None,
            ..
        } => return Vec::new(),
        Form::Field {
            at, size, shape, ..
        } => (At(at[0], at[1]), At(size[0], size[1]), *shape),
    };
    let radius = size.0.min(size.1) * if shape == Outline::Circle { 0.5 } else { 0.1 };
    let corner = |(quarter, (x, y)): (u32, (f64, f64))| {
        let centre = at + At(x * (size.0 / 2.0 - radius), y * (size.1 / 2.0 - radius));
        (0..=45).map(move |step| {
            let (sin, cos) = (f64::from(quarter * 45 + step) * TAU / 180.0).sin_cos();
            centre + At(cos, sin) * radius
        })
    };
    let mut round: Vec<At> = (0..)
        .zip([(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)])
        .flat_map(corner)
        .collect();
    round.push(round[0]);
    vec![round]
}

/// Whether a ray from `at` crosses the shape's edge an odd number of times.
fn encloses(shape: &[At], at: At) -> bool {
    let edges = shape.iter().zip(shape.iter().cycle().skip(1));
    let crosses = |(a, b): &(&At, &At)| {
        (a.1 > at.1) != (b.1 > at.1) && at.0 < a.between(**b, (at.1 - a.1) / (b.1 - a.1)).0
    };
    edges.filter(crosses).count() % 2 == 1
}

/// A field's key, over its aid and its words in the first language.
fn engraved(face: &Face, centre: At, side: f64) -> Result<Vec<Shape>> {
    let words: Vec<Run> = face.label.iter().take(1).cloned().map(Run::Text).collect();
    let lines = [
        (&face.key, 0.5 * side),
        (&face.aid, 1.5 * SMALL_TYPE),
        (&words, SMALL_TYPE),
    ];
    let lines = lines.iter().filter(|(runs, _)| !runs.is_empty());
    let mut top = centre.1 - lines.clone().map(|(_, size)| 1.2 * size).sum::<f64>() / 2.0;
    let mut shapes = Vec::new();
    for &(runs, size) in lines {
        let width = |run: &Run| {
            size * run
                .text()
                .map_or(1.1, |text| 0.55 * text.chars().count() as f64)
        };
        let mut left = centre.0 - runs.iter().map(width).sum::<f64>() / 2.0;
        for run in runs {
            shapes.extend(engraved_run(
                run,
                At(left + width(run) / 2.0, top + 0.6 * size),
                size,
            )?);
            left += width(run);
        }
        top += 1.2 * size;
    }
    Ok(shapes)
}

fn engraved_run(run: &Run, centre: At, size: f64) -> Result<Vec<Shape>> {
    match (run, run.text()) {
        (_, Some(text)) if text.trim().is_empty() => Ok(Vec::new()),
        (_, Some(text)) => Ok(vec![
            Primitive::Text(text.into(), centre, size).filled(BLACK),
        ]),
        (Run::Die(face @ 0..=6), _) => {
            let spot = |bit: u16| {
                centre + At(f64::from(bit % 3) - 1.0, f64::from(bit / 3) - 1.0) * (0.235 * size)
            };
            let pips = (0..9).filter(|bit| PIPS[*face as usize] >> bit & 1 == 1);
            let body = scored(Primitive::Box(
                Rect::around([centre]).grown(size / 2.0),
                0.19 * size,
            ));
            Ok(pips
                .map(|bit| Primitive::Circle(spot(bit), 0.0925 * size).filled(BLACK))
                .chain([body])
                .collect())
        }
        _ => Err(refused(
            "a field's marks may hold only text and ordinary dice".into(),
        )),
    }
}
