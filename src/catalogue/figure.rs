//! Writes out the figure of a mat or a slip, with each repeat of a part on its own.

use kurbo::{Affine, Point};

use super::Game;
use super::marks::{Marks, MarksReader};
use super::marks_parser::with_numbers;
use super::path::{MAX_COORDINATE, SampledPath};
use crate::definition::part::{Part, PartRepeat, Size, WholeNumber};
use crate::definition::sheet::{Paint, Series, Sheet, SheetKind};
use crate::definition::{At, Literal};
use crate::diagnostic::{Diagnostic, Result};
use crate::rules::evaluate;

/// The parts of a figure have no more repeats than this in all.
const MAX_REPEATS: usize = 2000;
/// A path, with all its repeats, has no more characters than this.
const MAX_REPEATED_PATH: usize = 100_000;
/// The size in millimetres of a field that gives none: the smallest that can be crossed off.
const USUAL_FIELD_SIZE: f64 = 9.6;

/// Where a part of a figure lies, in millimetres.
pub enum PartGeometry {
    /// The part is a drawing.
    Path(SampledPath),
    /// The part is a field with this centre, and this width and height.
    Field { at: [f64; 2], size: [f64; 2] },
}

/// A part of a figure, or one repeat of it.
#[derive(Clone)]
pub struct PlacedPart<'a> {
    game: &'a Game,
    /// The part as the game's file has it.
    pub definition: &'a At<Part>,
    /// The number by which the rules strike it, if they can.
    pub field: Option<i64>,
    /// Whether it is upside down, for the players opposite.
    pub is_turned: bool,
    /// Which repeat it is, counted from 0.
    index: usize,
    /// The numbers that its marks can name beside the parameters.
    numbers: Vec<(&'static str, i64)>,
    /// The shift to its repeat's place, and the half turn if it is for the players opposite.
    placement: Affine,
}

impl Game {
    /// Returns the parts of a sheet's figure in the order in which they are drawn.
    pub fn figure_parts<'a>(&'a self, sheet: &'a Sheet) -> Result<Vec<PlacedPart<'a>>> {
        let mut parts = Vec::new();
        let mut repeats_left = MAX_REPEATS;
        for definition in &sheet.figure {
            let part = PlacedPart::new(self, definition);
            part.refuse_unused_keys()?;
            part.refuse_unused_names(sheet)?;
            match &definition.repeat {
                None => parts.push(part.alone()?),
                Some(repeat) => {
                    let repeats = part.repeats(repeat, repeats_left)?;
                    repeats_left -= repeats.len();
                    parts.extend(repeats);
                }
            }
        }

        if sheet.facing {
            let opposite: Vec<_> = parts.iter().map(PlacedPart::turned).collect();
            parts.extend(opposite);
        }
        Ok(parts)
    }
}

impl<'a> PlacedPart<'a> {
    /// Returns where the part lies.
    pub fn geometry(&self) -> Result<PartGeometry> {
        let part = self.definition;
        // A field can show large marks (`key`), small marks (`aid`) and words (`label`).
        let has_inscription = !self.written_key().is_empty()
            || !self.written_aid().is_empty()
            || part.label.is_some();
        match (&part.path, part.at) {
            (Some(path), None) if !has_inscription && part.size.is_none() => {
                SampledPath::read_placed(path, self.placement)
                    .map(PartGeometry::Path)
                    .map_err(|error| error.at(self.game.place(part.span())))
            }
            (None, Some([x, y])) => self.field_geometry(self.placement * Point::new(x, y)),
            _ => {
                let error = self.error("a part of a figure has either a `path` or an `at`");
                Err(error.hint("`size`, `key`, `aid` and `label` go with `at`"))
            }
        }
    }

    /// Returns the side whose names it shows, counted from 0.
    pub fn named_side(&self) -> Option<usize> {
        let near_side = usize::from(self.definition.names?.get() - 1);
        Some(near_side + usize::from(self.is_turned))
    }

    /// Reads the large marks.
    pub fn key(&self, reader: &MarksReader<'_>) -> Result<Marks> {
        reader.read_with(self.written_key(), &self.numbers, self.definition.span())
    }

    /// Reads the small marks.
    pub fn aid(&self, reader: &MarksReader<'_>) -> Result<Marks> {
        reader.read_with(self.written_aid(), &self.numbers, self.definition.span())
    }

    fn new(game: &'a Game, definition: &'a At<Part>) -> Self {
        Self {
            game,
            definition,
            field: None,
            is_turned: false,
            index: 0,
            numbers: Vec::new(),
            placement: Affine::IDENTITY,
        }
    }

    /// Completes a part that does not repeat. In its marks, `n` is its field.
    fn alone(mut self) -> Result<Self> {
        self.field = self.field_number()?;
        self.numbers.extend(self.field.map(|field| ("n", field)));
        Ok(self)
    }

    /// Returns the part's repeats, row by row. There may be no more than `most`.
    fn repeats(&self, repeat: &PartRepeat, most: usize) -> Result<Vec<Self>> {
        let [columns, rows] = match repeat {
            PartRepeat::Row(columns) => [self.count(columns)?, 1],
            PartRepeat::Grid([columns, rows]) => [self.count(columns)?, self.count(rows)?],
        };
        let count = columns.saturating_mul(rows);
        self.refuse_too_many(count, most)?;
        let [across, down] = self.step()?;

        let mut repeats = Vec::new();
        for index in 0..count {
            let column = index % columns;
            let row = index / columns;
            let mut part = Self {
                index,
                numbers: vec![
                    ("n", index as i64 + 1),
                    ("column", column as i64 + 1),
                    ("row", row as i64 + 1),
                ],
                placement: Affine::translate((column as f64 * across, row as f64 * down)),
                ..self.clone()
            };
            part.field = part.field_number()?;
            repeats.push(part);
        }
        Ok(repeats)
    }

    /// Returns the same part for the players opposite: turned by half round the origin.
    fn turned(&self) -> Self {
        Self {
            is_turned: true,
            placement: self.placement.then_scale(-1.0),
            ..self.clone()
        }
    }

    /// Works out one of the counts in the part's `repeat`.
    fn count(&self, number: &WholeNumber) -> Result<usize> {
        let count = self.value("repeat", number)?;
        usize::try_from(count)
            .map_err(|_| self.error(format!("a part cannot repeat {count} times")))
    }

    /// Returns how far the repeats are apart, across and down.
    fn step(&self) -> Result<[f64; 2]> {
        let step = match self.definition.step {
            Some(step) => step.sides(),
            None if self.definition.path.is_none() => self.size(),
            None => {
                let error = self.error("a `path` that repeats needs a `step`");
                return Err(error.hint("write `step = 10`, or `step = [across, down]`"));
            }
        };
        if !step.iter().all(|length| length.abs() <= MAX_COORDINATE) {
            return Err(self.error(format!("a `step` is at most {MAX_COORDINATE} mm")));
        }
        Ok(step)
    }

    fn size(&self) -> [f64; 2] {
        let size = self.definition.size;
        size.map_or([USUAL_FIELD_SIZE; 2], Size::sides)
    }

    fn field_number(&self) -> Result<Option<i64>> {
        let field = self.definition.field.as_ref();
        field.map(|field| self.value("field", field)).transpose()
    }

    /// Works out the number that the part has under `key`.
    fn value(&self, key: &str, number: &WholeNumber) -> Result<i64> {
        let expression = match number {
            WholeNumber::Given(number) => return Ok(*number),
            WholeNumber::Expression(expression) => expression.trim(),
        };
        let constants = with_numbers(&self.game.params, &self.numbers);

        // Most are a plain name, which needs no compiler.
        if let Some(value) = constants.get(expression).and_then(Literal::as_int) {
            return Ok(value);
        }
        if counts_the_table(expression) {
            let error = self.error(format!("a part's `{key}` cannot depend on who plays"));
            return Err(error.hint("a figure is the same at every table: use a parameter"));
        }
        evaluate(expression, &constants).map_err(|cause| {
            let error = self.error(format!("in this part's `{key}`: {}", cause.message));
            cause.hints.iter().fold(error, Diagnostic::hint)
        })
    }

    fn written_key(&self) -> &str {
        self.own_marks(self.definition.key.as_ref())
    }

    fn written_aid(&self) -> &str {
        self.own_marks(self.definition.aid.as_ref())
    }

    /// Returns the marks that a `key` or an `aid` has for this repeat.
    fn own_marks<'s>(&self, series: Option<&'s Series>) -> &'s str {
        series.map_or("", |series| series.get(self.index))
    }

    fn field_geometry(&self, centre: Point) -> Result<PartGeometry> {
        let at = [centre.x, centre.y];
        let size = self.size();

        let is_near = at.iter().all(|offset| offset.abs() <= MAX_COORDINATE);
        let sides = 1.0..=MAX_COORDINATE;
        if !is_near || !size.iter().all(|side| sides.contains(side)) {
            return Err(self.error(format!(
                "a field lies within {MAX_COORDINATE} mm, and its `size` is from 1 to that"
            )));
        }
        Ok(PartGeometry::Field { at, size })
    }

    fn refuse_too_many(&self, count: usize, most: usize) -> Result<()> {
        if count > most {
            let message = format!("with this part, the figure has over {MAX_REPEATS} repeats");
            return Err(self.error(message).hint("give it a lower `repeat`"));
        }
        let path_length = self.definition.path.as_ref().map_or(0, String::len);
        if path_length.saturating_mul(count) > MAX_REPEATED_PATH {
            let message =
                format!("with its repeats, this path has over {MAX_REPEATED_PATH} characters");
            return Err(self.error(message).hint("give it a lower `repeat`"));
        }
        Ok(())
    }

    /// Refuses keys that would have no effect.
    fn refuse_unused_keys(&self) -> Result<()> {
        let part = self.definition;
        let is_list = |series: &Option<Series>| matches!(series, Some(Series::Each(_)));
        let needs_repeat = part.step.is_some() || is_list(&part.key) || is_list(&part.aid);
        if needs_repeat && part.repeat.is_none() {
            let error = self.error("a `step`, or a list of marks, needs a `repeat`");
            return Err(error.hint("write `repeat = 6`, or `repeat = [columns, rows]`"));
        }
        if part.colour.is_some() && matches!(part.paint, Paint::Black | Paint::Red) {
            let error = self.error("a part that is painted black or red takes no `colour`");
            return Err(error.hint("write `paint = \"tint\"` to fill it with its colour"));
        }
        Ok(())
    }

    /// Refuses `names` where no names are printed.
    fn refuse_unused_names(&self, sheet: &Sheet) -> Result<()> {
        let is_shared_mat = sheet.kind == SheetKind::Mat && !sheet.each;
        let can_show_names = is_shared_mat && self.definition.at.is_some();
        if self.definition.names.is_some() && !can_show_names {
            let error = self.error("`names` goes with `at`, on a mat for the whole table");
            return Err(error.hint("a slip has its player's name in its head"));
        }
        Ok(())
    }

    fn error(&self, message: impl Into<String>) -> Diagnostic {
        self.game.bad_value(message, self.definition.span())
    }
}

/// Returns whether an expression names the `players` or the `teams`.
fn counts_the_table(expression: &str) -> bool {
    let mut words = expression.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.any(|word| matches!(word, "players" | "teams"))
}
