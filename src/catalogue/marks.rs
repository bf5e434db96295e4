//! Marks: signs that need no translation. `{…}` is a number, `[5]` a die, `:sun:` a pictogram, `*…*` bold.

use std::collections::BTreeSet;

use serde::Serialize;

use super::Game;
use super::path::Outline;
use super::pictograms;
use crate::definition::sheet::{Paint, Sheet};
use crate::definition::{At, Literal};
use crate::diagnostic::{Code, Diagnostic, Result, Span};

use crate::rules::evaluate;

/// Set lighter than the number beside them.
const SIGNS: &str = "×÷+−=≤≥<>";

const MAX_LENGTH: usize = 400;

pub type Marks = Vec<Run>;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Run {
    Text(String),
    Strong(String),
    Sign(String),
    /// 0 is a blank die.
    Die(i64),
    Icon(String),
    Picture(Vec<Stroke>),
}

impl Run {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::Strong(text) | Self::Sign(text) => Some(text),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stroke {
    path: String,
    paint: Paint,
}

/// Reads the marks of one game.
pub struct Reader<'a> {
    pub game: &'a Game,
    pictograms: BTreeSet<String>,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Game) -> Result<Self> {
        Ok(Self {
            game,
            pictograms: pictograms::load(&game.files)?.into_keys().collect(),
        })
    }

    pub fn optional(&self, marks: Option<&At<String>>) -> Result<Marks> {
        marks.map_or(Ok(Vec::new()), |marks| self.read(marks, None, marks.span()))
    }

    /// Each field of a slip, with the marks in it.
    pub fn field_keys(&self, paper: &Sheet) -> Result<Vec<(i64, Marks)>> {
        let keyed = |(index, field): (usize, i64)| match &paper.key {
            Some(key) => Ok((field, self.read(key.get(index), Some(field), key.span())?)),
            None => Ok((field, vec![Run::Text(field.to_string())])),
        };
        paper
            .field_ids(&self.game.params)
            .into_iter()
            .enumerate()
            .map(keyed)
            .collect()
    }

    /// `n` is the number of the row or field that the marks stand in.
    pub fn read(&self, marks: &str, n: Option<i64>, span: Span) -> Result<Marks> {
        Ok(self.columns(marks, n, span)?.join(&Run::Text(" ".into())))
    }

    /// Marks with `|` between columns.
    pub fn columns(&self, marks: &str, n: Option<i64>, span: Span) -> Result<Vec<Marks>> {
        let read = || -> Result<Vec<Marks>> {
            if marks.len() > MAX_LENGTH {
                return Err(bad(format!(
                    "marks may be at most {MAX_LENGTH} characters long"
                )));
            }
            let marks = self.with_numbers(marks, n)?;
            marks
                .split_terminator('|')
                .map(|column| self.runs(column.trim()))
                .collect()
        };
        read().map_err(|error| {
            if error.code == Code::BadPath {
                error
            } else {
                error.at(self.game.place(span))
            }
        })
    }

    fn with_numbers(&self, marks: &str, n: Option<i64>) -> Result<String> {
        let mut constants = self.game.params.clone();
        constants.extend(n.map(|n| ("n".to_owned(), Literal::Int(n))));
        let (mut done, mut rest) = (String::new(), marks);
        while let Some((before, after)) = rest.split_once('{') {
            let (expression, after) = after
                .split_once('}')
                .ok_or_else(|| bad("a `{` is never closed"))?;
            let value = match constants.get(expression).and_then(Literal::as_int) {
                Some(value) => value,
                None => evaluate(expression.trim(), &constants).map_err(|error| {
                    error
                        .hints
                        .iter()
                        .fold(bad(&error.message), Diagnostic::hint)
                })?,
            };
            done += before;
            done += &value.to_string().replace('-', "−");
            rest = after;
        }
        Ok(done + rest)
    }

    fn runs(&self, marks: &str) -> Result<Marks> {
        let (mut runs, mut rest) = (Vec::new(), marks);
        while let Some(first) = rest.chars().next() {
            rest = &rest[first.len_utf8()..];
            let enclosed = rest.split_once(if first == '[' { ']' } else { first });
            let (run, after) = match (first, enclosed) {
                ('[', Some((face, after))) => (die(face.trim())?, after),
                ('[', None) => {
                    return Err(
                        bad("a `[` is never closed").hint("a die is written `[5]`, or `[]`")
                    );
                }
                ('*', Some((strong, after))) => (Run::Strong(strong.into()), after),
                (':', Some((name, after))) if is_name(name) => (self.picture(name)?, after),
                _ if SIGNS.contains(first) && marks.chars().count() > 1 => {
                    (Run::Sign(first.into()), rest)
                }
                _ => (Run::Text(first.into()), rest),
            };
            rest = after;
            match (runs.last_mut(), run) {
                (Some(Run::Text(text)), Run::Text(more)) => *text += &more,
                (_, run) => runs.push(run),
            }
        }
        Ok(runs)
    }

    fn picture(&self, name: &str) -> Result<Run> {
        let own = self
            .game
            .definition
            .sheet
            .iter()
            .flat_map(|sheet| &sheet.pictures);
        if let Some((_, strokes)) = own.clone().find(|(own, _)| *own == name) {
            let strokes = strokes.iter().map(|stroke| {
                let outline = Outline::read(&stroke.path)
                    .map_err(|error| error.at(self.game.place(stroke.span())))?;
                Ok(Stroke {
                    path: outline.path,
                    paint: stroke.paint,
                })
            });
            return strokes.collect::<Result<_>>().map(Run::Picture);
        }
        if !self.pictograms.contains(name) {
            let known = own.map(|(name, _)| name).chain(&self.pictograms);
            return Err(Diagnostic::unknown(
                Code::BadMarks,
                "pictogram",
                name,
                known,
            ));
        }
        Ok(Run::Icon(name.into()))
    }
}

fn bad(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(Code::BadMarks, message)
}

fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
}

fn die(face: &str) -> Result<Run> {
    let number = if face.is_empty() {
        Some(0)
    } else {
        face.parse().ok().filter(|face| (0..100).contains(face))
    };
    let hint = "a die is written `[5]`, `[{n}]`, or `[]` for a blank one";
    number
        .map(Run::Die)
        .ok_or_else(|| bad(format!("a die cannot show `{face}`")).hint(hint))
}
