//! Drawings: mats, the figures on slips, and the faces of cards.

use serde::Serialize;

use super::Maker;
use crate::catalogue::PartGeometry;
use crate::catalogue::marks::Marks;
use crate::definition::At;
use crate::definition::sheet::{self as definition, Paint};
use crate::diagnostic::{Code, Diagnostic, Result, Span};
use crate::document::in_each;

/// In millimetres. `left` and `top` are where its parts begin.
#[derive(Clone, Serialize)]
pub struct SheetFigure {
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
        strokes: Vec<Vec<kurbo::Point>>,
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
    pub(super) fn figure(&self) -> Result<SheetFigure> {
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
        Ok(SheetFigure {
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
        match self.game.part_geometry(part)? {
            PartGeometry::Path(outline) => {
                points.extend(outline.strokes.iter().flatten().map(|at| [at.x, at.y]));

                Ok(Form::Path {
                    strokes: outline.strokes,
                    path: outline.path,
                })
            }
            PartGeometry::Field { at, size } => {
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
