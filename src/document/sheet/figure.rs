//! Drawings: mats, the figures on slips, and the faces of cards.

use serde::Serialize;

use super::Maker;
use crate::definition::At;
use crate::definition::sheet::{self as definition, Paint, Size};
use crate::diagnostic::{Code, Diagnostic, Result, Span};
use crate::document::in_each;
use crate::document::marks::Marks;
use crate::document::path::{MAX_COORDINATE, Outline};
use crate::document::plane;

/// The size of a field that gives none: the smallest that can be crossed off.
const USUAL_SIZE: f64 = 9.6;

/// In millimetres. `left` and `top` are where its parts begin.
#[derive(Clone, Serialize)]
pub struct Figure {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
    pub parts: Vec<Part>,
}

#[derive(Clone, Serialize)]
pub struct Part {
    pub paint: Paint,
    field: Option<i64>,
    #[serde(flatten)]
    pub form: Form,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Form {
    Path {
        path: String,
        #[serde(skip)]
        strokes: Vec<Vec<plane::At>>,
    },
    Field {
        at: [f64; 2],
        size: [f64; 2],
        shape: definition::Outline,
        #[serde(flatten)]
        face: Face,
    },
}

#[derive(Clone, Serialize)]
pub struct Face {
    pub key: Marks,
    pub aid: Marks,
    /// In each language.
    pub label: Vec<String>,
}

impl Maker<'_> {
    pub(super) fn figure(&self) -> Result<Figure> {
        let (mut parts, mut points) = (Vec::new(), Vec::new());
        for part in &self.paper.figure {
            parts.push(Part {
                paint: part.paint,
                field: part.field,
                form: self.form(part, &mut points)?,
            });
        }
        let [(left, width), (top, height)] = [0, 1].map(|axis| {
            let along = points.iter().map(|point| point[axis]);
            let start = along.clone().fold(f64::INFINITY, f64::min);
            (start, along.fold(start + 1.0, f64::max) - start)
        });
        Ok(Figure {
            left,
            top,
            width,
            height,
            parts,
        })
    }

    /// Adds the part's outermost `points`.
    fn form(&self, part: &At<definition::Part>, points: &mut Vec<[f64; 2]>) -> Result<Form> {
        let face = definition::Face {
            key: part.key.clone(),
            aid: part.aid.clone(),
            label: part.label.clone(),
        };
        let is_bare = face.key.is_empty()
            && face.aid.is_empty()
            && face.label.is_none()
            && part.size.is_none();
        match (&part.path, part.at) {
            (Some(path), None) if is_bare => {
                let outline =
                    Outline::read(path).map_err(|error| error.at(self.game.place(part.span())))?;
                points.extend(outline.strokes.iter().flatten().map(|at| [at.0, at.1]));
                Ok(Form::Path {
                    path: outline.path,
                    strokes: outline.strokes,
                })
            }
            (None, Some(at)) => {
                let size = match part.size.unwrap_or(Size::Both(USUAL_SIZE)) {
                    Size::Both(side) => [side, side],
                    Size::Each(sides) => sides,
                };
                let is_sound = |axis: usize| {
                    at[axis].abs() <= MAX_COORDINATE && (1.0..=MAX_COORDINATE).contains(&size[axis])
                };
                if !(is_sound(0) && is_sound(1)) {
                    let message = format!(
                        "a field lies within {MAX_COORDINATE} mm, and its `size` is from 1 to that"
                    );
                    return Err(self.game.bad_value(message, part.span()));
                }
                points.extend(
                    [-0.5, 0.5].map(|half| [0, 1].map(|axis| at[axis] + half * size[axis])),
                );
                Ok(Form::Field {
                    at,
                    size,
                    shape: part.shape,
                    face: self.face(&face, part.field, part.span())?,
                })
            }
            _ => Err(self
                .game
                .bad_value(
                    "a part of a figure has either a `path` or an `at`",
                    part.span(),
                )
                .hint("`size`, `key`, `aid` and `label` go with `at`")),
        }
    }

    pub(super) fn face(&self, face: &definition::Face, n: Option<i64>, span: Span) -> Result<Face> {
        let label = face
            .label
            .as_ref()
            .map(|label| self.required(&format!("label-{label}"), span.clone()));
        Ok(Face {
            key: self.marks.read(&face.key, n, span.clone())?,
            aid: self.marks.read(&face.aid, n, span)?,
            label: label.transpose()?.unwrap_or_default(),
        })
    }

    /// A message, in each language, that the definition asks for at `span`.
    pub(super) fn required(&self, id: &str, span: Span) -> Result<Vec<String>> {
        let words = in_each(self.texts, id);
        if words.is_empty() {
            return Err(Diagnostic::error(
                Code::MissingMessage,
                format!("no language has the message `{id}`"),
            )
            .at(self.game.place(span))
            .hint(format!("add `{id} = …` to the game's texts")));
        }
        Ok(words)
    }
}
