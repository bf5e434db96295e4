//! Loads boards, whose files use the expressions, marks and paths that games use.

use std::sync::Arc;

use kurbo::{PathEl, Point};

use super::marks::MarkRun;
use super::marks_parser::{self, MarksParser};
use super::{Catalogue, Game, path, pictograms};
use crate::board::inscription::{Glyph, Notation, Pictures};
use crate::board::{Board, Params};
use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::{Files, is_built_in};
use crate::rules::Seating;
use crate::text::{Lang, Texts};

/// How far the steps of a picture's line may stray from its curve, in the picture's units.
const TOLERANCE: f64 = 0.08;
/// The longest of these steps. Lines are cut step by step where other parts hide them.
const LONGEST_STEP: f64 = 5.0;

impl Board {
    /// Reads the board whose id this name spells, with its parameters at their defaults.
    pub fn load(files: &Files, name: &str) -> Result<Self> {
        Self::load_with(files, name, &Params::new())
    }

    /// Reads a board for a game that has these parameters.
    pub(super) fn load_with(files: &Files, name: &str, params: &Params) -> Result<Self> {
        Self::build(files, name, params, &GameNotation { files })
    }
}

impl Catalogue {
    /// Returns a board's title for the reader of these texts, if it has one.
    ///
    /// A project's board takes no title from a built-in one with which it only shares its id.
    pub fn board_title(&self, board: &Board, texts: &Texts) -> Result<Option<String>> {
        let message = Board::title_message(&board.id);
        if !texts.has(&message) {
            return Ok(None);
        }
        if !board.is_namesake(&self.files) || self.locales.project_has(texts.lang(), &message)? {
            return Ok(Some(texts.get(&message)));
        }

        let english = Lang::english();
        if self.locales.project_has(&english, &message)? {
            return Ok(Some(self.locales.texts(&english)?.get(&message)));
        }
        Ok(None)
    }
}

impl Game {
    /// Returns the game's board as it would be with another value for one parameter.
    pub fn board_with(&self, name: &str, value: Literal) -> Result<Board> {
        let mut params = self.params.clone();
        params.insert(name.to_owned(), value);
        self.reload(self.required_board()?, &params)
    }

    /// Builds the board anew if a parameter that it follows has changed.
    pub(super) fn rebuild_board(&mut self) -> Result<()> {
        let Some(board) = &self.board else {
            return Ok(());
        };
        let mut followed = board.params.iter();
        if followed.any(|(name, old)| self.params.get(name).is_some_and(|new| new != old)) {
            let rebuilt = self.reload(board, &self.params)?;
            self.board = Some(Arc::new(rebuilt));
        }
        Ok(())
    }

    /// Builds its board for other values. A built-in one is not taken for a project's namesake.
    fn reload(&self, board: &Board, params: &Params) -> Result<Board> {
        let files = match board.sources.last() {
            Some(own) if is_built_in(own) => &Board::files_for_built_in(&self.files, &board.id),
            _ => &self.files,
        };
        Board::load_with(files, &board.id, params)
    }
}

/// Reads a board's expressions, marks and paths as those of a game are read.
///
/// A board is the same for any number of players, so it is read as for one.
struct GameNotation<'a> {
    /// Where the pictograms are found.
    files: &'a Files,
}

impl Notation for GameNotation<'_> {
    fn number(&self, expression: &str, params: &Params) -> Result<i64> {
        marks_parser::value_of(expression, params, &Seating::new(1, None))
    }

    fn key(&self, marks: &str, params: &Params, pictures: &Pictures) -> Result<Vec<Glyph>> {
        // Pictures go through the parser by name, and are looked up afterwards.
        let parser = MarksParser {
            params,
            seating: &Seating::new(1, None),
            picture: &|name| Ok(MarkRun::Icon(name.to_owned())),
        };
        let columns = parser.parse_columns(marks, &[])?;

        let mut glyphs = Vec::new();
        for run in columns.join(&MarkRun::Text(" ".into())) {
            glyphs.push(match &run {
                MarkRun::Die(face) => Glyph::Die(*face),
                MarkRun::Icon(name) => self.picture(name, pictures)?,
                _ => Glyph::Text(run.text().unwrap_or_default().to_owned()),
            });
        }
        Ok(glyphs)
    }

    fn picture(&self, name: &str, pictures: &Pictures) -> Result<Glyph> {
        if let Some(picture) = pictures.get(name) {
            return Ok(Glyph::Picture(picture.clone()));
        }
        let shared = pictograms::load(self.files)?;
        if let Some(pictogram) = shared.get(name) {
            return pictogram.map(|_| Glyph::Icon(name.to_owned()));
        }
        let known = pictures.keys().chain(shared.names());
        Err(Diagnostic::unknown(Code::BadMarks, "picture", name, known))
    }

    fn path(&self, data: &str) -> Result<Vec<Vec<Point>>> {
        let mut lines = Vec::new();
        kurbo::flatten(path::parse(data)?, TOLERANCE, |step| {
            add_step(&mut lines, step)
        });
        lines.retain(|line| line.len() > 1);
        Ok(lines)
    }
}

/// Begins a new line, or continues the last one in short steps.
fn add_step(lines: &mut Vec<Vec<Point>>, step: PathEl) {
    if let PathEl::MoveTo(start) = step {
        lines.push(vec![start]);
    } else if let Some(line) = lines.last_mut() {
        let from = line[line.len() - 1];
        let to = step.end_point().unwrap_or(line[0]);
        let count = (from.distance(to) / LONGEST_STEP).ceil() as u32;
        line.extend((1..=count).map(|nth| from.lerp(to, f64::from(nth) / f64::from(count))));
    }
}
