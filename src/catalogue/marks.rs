//! Reads marks: the labels on a sheet that need no translation.
//!
//! In marks, `{…}` is a number that is worked out from the parameters, `[5]` is a die, `:sun:` is a
//! pictogram, and `*…*` is bold. A `|` parts columns, which line up from row to row of a table.

use std::sync::Arc;

use kurbo::Point;
use serde::Serialize;

use super::Game;
use super::marks_parser::MarksParser;
use super::path::SampledPath;
use super::pictograms::{self, Pictograms};
use crate::definition::At;
use crate::definition::sheet::{Paint, Sheet, Stroke};
use crate::diagnostic::{Code, Diagnostic, Result, Span};
use crate::rules::Seating;

/// The side of the square that a game's own pictures are drawn in.
pub const PICTURE_SIDE: f64 = 100.0;

/// Marks that have been read, from left to right.
pub type Marks = Vec<MarkRun>;

/// A stretch of marks that is all drawn in one way.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MarkRun {
    /// Plain text.
    Text(String),
    /// Bold text.
    Strong(String),
    /// A sign of arithmetic, such as `×`.
    Sign(String),
    /// A die that shows this number, or a blank one for 0.
    Die(i64),
    /// The shared pictogram of this name.
    Icon(String),
    /// A picture from the game's own sheet.
    Picture(Vec<PictureStroke>),
}

impl MarkRun {
    /// Returns its letters, or `None` if it is drawn and not written.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::Strong(text) | Self::Sign(text) => Some(text),
            Self::Die(_) | Self::Icon(_) | Self::Picture(_) => None,
        }
    }

    fn in_bold(self) -> Self {
        match self {
            Self::Text(text) => Self::Strong(text),
            other => other,
        }
    }
}

/// One stroke of a game's own picture, whose path is known to be sound.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PictureStroke {
    path: String,
    /// How it is drawn.
    pub paint: Paint,
    /// Its lines in fine steps, in a square whose side is [`PICTURE_SIDE`].
    #[serde(skip)]
    pub strokes: Vec<Vec<Point>>,
}

/// Reads the marks of one game, with its parameters and its pictures.
pub struct MarksReader<'a> {
    /// The game whose marks it reads.
    pub game: &'a Game,
    /// The pictograms that all games share.
    pictograms: Arc<Pictograms>,
    /// The table that `players` and `teams` stand for.
    seating: Seating,
}

impl<'a> MarksReader<'a> {
    /// Makes a reader for a game. It is an error if the pictograms cannot be read.
    pub fn new(game: &'a Game) -> Result<Self> {
        let pictograms = pictograms::load(&game.files)?;
        Ok(Self {
            game,
            pictograms,
            seating: Seating::new(1, None),
        })
    }

    /// Returns the reader for a table, so that marks can count its players.
    pub fn for_table(self, seating: &Seating) -> Self {
        Self {
            seating: seating.clone(),
            ..self
        }
    }

    /// Reads the marks that stand at `span` in the game's file, with a space between their columns.
    ///
    /// `n` is the number of the row or field that they stand in, which they can show as `{n}`.
    pub fn read(&self, marks: &str, n: Option<i64>, span: Span) -> Result<Marks> {
        self.read_with(marks, n.map(|n| ("n", n)).as_slice(), span)
    }

    /// Does as [`Self::read`], for marks that can name several `numbers` beside the parameters.
    pub fn read_with(&self, marks: &str, numbers: &[(&str, i64)], span: Span) -> Result<Marks> {
        let columns = self.read_columns_with(marks, numbers, span)?;
        Ok(columns.join(&MarkRun::Text(" ".into())))
    }

    /// Reads marks that a game's file may leave out, and that stand in no row or field.
    pub fn read_optional(&self, marks: Option<&At<String>>) -> Result<Marks> {
        match marks {
            Some(marks) => self.read(marks, None, marks.span()),
            None => Ok(Vec::new()),
        }
    }

    /// Does as [`Self::read`], but keeps apart the columns, which have `|` between them.
    pub fn read_columns(&self, marks: &str, n: Option<i64>, span: Span) -> Result<Vec<Marks>> {
        self.read_columns_with(marks, n.map(|n| ("n", n)).as_slice(), span)
    }

    fn read_columns_with(
        &self,
        marks: &str,
        numbers: &[(&str, i64)],
        span: Span,
    ) -> Result<Vec<Marks>> {
        match self.parse_columns(marks, numbers) {
            Ok(columns) => Ok(columns),
            // A picture's faulty path has a place of its own.
            Err(error) if error.code == Code::BadPath => Err(error),
            Err(error) => Err(error.at(self.game.place(span))),
        }
    }

    /// Reads the dice and pictograms within bold marks, which a sheet takes for letters.
    pub fn with_drawings_in_bold(&self, marks: Marks, span: Span) -> Result<Marks> {
        let mut all = Marks::new();
        for run in marks {
            let MarkRun::Strong(text) = &run else {
                all.push(run);
                continue;
            };
            let parser = MarksParser {
                params: &self.game.params,
                seating: &self.seating,
                picture: &|name| self.picture(name),
            };
            let inside = parser.parse_column(text);
            let inside = inside.map_err(|error| error.or_at(self.game.place(span.clone())))?;
            if inside.iter().all(|run| run.text().is_some()) {
                all.push(run);
            } else {
                all.extend(inside.into_iter().map(MarkRun::in_bold));
            }
        }
        Ok(all)
    }

    /// Returns each field of a sheet with the marks in it. Without a `key`, that is its number.
    pub fn field_keys(&self, sheet: &Sheet) -> Result<Vec<(i64, Marks)>> {
        let fields = sheet.field_ids(&self.game.params).into_iter();
        fields
            .map(|field| Ok((field, self.field_key(sheet, field)?)))
            .collect()
    }

    /// Returns the marks in one field: by its row's `field_key`, or else by the sheet's `key`.
    pub fn field_key(&self, sheet: &Sheet, field: i64) -> Result<Marks> {
        let params = &self.game.params;
        let of_rows = sheet
            .rows
            .iter()
            .map(|row| (&row.field_key, row.field_ids(params)));
        for (key, fields) in of_rows.chain([(&sheet.key, sheet.field_ids(params))]) {
            // A key is one text for all its fields, or a list whose last text serves the rest.
            if let Some(key) = key
                && let Some(index) = fields.iter().position(|other| *other == field)
            {
                return self.read(key.get(index), Some(field), key.span());
            }
        }
        Ok(vec![MarkRun::Text(field.to_string())])
    }

    fn parse_columns(&self, marks: &str, numbers: &[(&str, i64)]) -> Result<Vec<Marks>> {
        let parser = MarksParser {
            params: &self.game.params,
            seating: &self.seating,
            picture: &|name| self.picture(name),
        };
        parser.parse_columns(marks, numbers)
    }

    /// Returns the game's own picture of this name, or else the shared pictogram.
    fn picture(&self, name: &str) -> Result<MarkRun> {
        let sheet = self.game.definition.sheet.as_ref();
        if let Some(strokes) = sheet.and_then(|sheet| sheet.pictures.get(name)) {
            let strokes = strokes.iter().map(|stroke| self.stroke(stroke));
            return Ok(MarkRun::Picture(strokes.collect::<Result<_>>()?));
        }
        if let Some(pictogram) = self.pictograms.get(name) {
            return pictogram.map(|_| MarkRun::Icon(name.into()));
        }

        let own = sheet.iter().flat_map(|sheet| sheet.pictures.keys());
        let known = own.chain(self.pictograms.names());
        Err(Diagnostic::unknown(
            Code::BadMarks,
            "pictogram",
            name,
            known,
        ))
    }

    fn stroke(&self, stroke: &At<Stroke>) -> Result<PictureStroke> {
        let outline = SampledPath::read(&stroke.path)
            .map_err(|error| error.at(self.game.place(stroke.span())))?;
        Ok(PictureStroke {
            path: outline.data,
            paint: stroke.paint,
            strokes: outline.strokes,
        })
    }
}
