//! Lays out the fields and rows of a slip as a figure for a laser, with fields large enough for
//! counters. All lengths are in millimetres.

use super::body::{SlipField, Slips};
use super::figure::{FigurePart, Inscription, PartContent, SheetFigure};
use super::rows::SheetRow;
use crate::catalogue::marks::{MarkRun, Marks};
use crate::definition::sheet::{Outline, Paint};

/// The distance between the centres of neighbouring fields.
const PITCH: f64 = 20.0;
/// The diameter of a field, which is also the height of a box.
const DIAMETER: f64 = 18.0;
/// The distance between neighbouring parts.
const GAP: f64 = PITCH - DIAMETER;
/// The most fields on a line, unless the slip says how many.
const MOST_PER_LINE: usize = 12;

/// The width of a box for points.
const BOX_WIDTH: f64 = 28.0;
/// The width of a box in which counters stand for a tally's strokes.
const TALLY_WIDTH: f64 = 4.0 * PITCH - GAP;
/// The width of the room for a label.
const LABEL_WIDTH: f64 = 40.0;

/// Returns the figure of a slip's fields and rows. The fields that are in no row come first.
pub fn figure(slips: &Slips) -> SheetFigure {
    let mut layout = Layout::default();
    let is_in_row = |field: i64| slips.rows.iter().any(|row| row.fields.contains(&field));
    let outside_rows = keys_of(&slips.fields, |field| !is_in_row(field));
    for keys in outside_rows.chunks(per_line(slips, outside_rows.len())) {
        layout.add_fields(keys);
        layout.top += PITCH;
    }
    layout.add_centre(slips);
    layout.add_rows(slips);
    layout.add_tallies(slips, TALLY_WIDTH);
    SheetFigure::of_parts(layout.parts)
}

/// Returns a slip's own figure, with the slip's centre beside it and its tallies under it.
pub fn with_figure(slips: &Slips, figure: &SheetFigure) -> SheetFigure {
    let mut layout = Layout {
        parts: figure.parts.clone(),
        left: figure.left,
        top: figure.top + figure.height + 2.0 * GAP,
    };
    layout.add_centre(slips);
    layout.add_tallies(slips, (figure.width - PITCH).clamp(BOX_WIDTH, TALLY_WIDTH));
    SheetFigure::of_parts(layout.parts)
}

/// Returns how many of so many fields stand on a line. Long lines wrap evenly.
fn per_line(slips: &Slips, fields: usize) -> usize {
    let lines = fields.div_ceil(MOST_PER_LINE).max(1);
    slips.per_line.unwrap_or(fields.div_ceil(lines)).max(1)
}

fn keys_of(fields: &[SlipField], is_wanted: impl Fn(i64) -> bool) -> Vec<Marks> {
    let wanted = fields.iter().filter(|field| is_wanted(field.field));
    wanted.map(|field| field.key.clone()).collect()
}

/// A figure that grows downwards, line by line.
#[derive(Default)]
struct Layout {
    parts: Vec<FigurePart>,
    /// Where the first field of a line begins.
    left: f64,
    /// Where the line that is being filled begins.
    top: f64,
}

impl Layout {
    /// Adds a part that begins at `left` to the line.
    fn add(&mut self, left: f64, width: f64, shape: Outline, face: Inscription) {
        let content = PartContent::Field {
            at: [left + width / 2.0, self.top + DIAMETER / 2.0],
            size: [width, DIAMETER],
            shape,
            face,
        };
        self.parts
            .push(FigurePart::without_field(Paint::Line, content));
    }

    fn add_fields(&mut self, keys: &[Marks]) {
        for (column, key) in keys.iter().enumerate() {
            let left = self.left + column as f64 * PITCH;
            self.add(left, DIAMETER, Outline::Circle, keyed(key.clone()));
        }
    }

    /// Adds the slip's centre at the right of all that is there, since it is no field to cover.
    fn add_centre(&mut self, slips: &Slips) {
        let Some(centre) = &slips.centre else {
            return;
        };
        let so_far = SheetFigure::of_parts(self.parts.clone());
        let (right, middle) = if self.parts.is_empty() {
            (self.left, self.top - PITCH)
        } else {
            (so_far.left + so_far.width, so_far.top + so_far.height / 2.0)
        };
        let size = if centre.label.is_empty() {
            [BOX_WIDTH, DIAMETER]
        } else {
            [LABEL_WIDTH, 2.0 * DIAMETER]
        };
        let content = PartContent::Field {
            at: [right + GAP + size[0] / 2.0, middle],
            size,
            shape: Outline::None,
            face: centre.clone(),
        };
        self.parts
            .push(FigurePart::without_field(Paint::Line, content));
        self.top = self.top.max(middle + size[1] / 2.0 + GAP);
    }

    /// Adds the rows with their aids and their boxes for points, and the box for the total.
    fn add_rows(&mut self, slips: &Slips) {
        let Some(longest) = slips.rows.iter().map(|row| row.fields.len()).max() else {
            return;
        };
        let aid_left = self.left + longest as f64 * PITCH;
        let has_aids = slips.rows.iter().any(|row| !row.row.aid.is_empty());
        let aid_width = if has_aids { aid_width(slips) } else { 0.0 };
        let box_left = aid_left + aid_width + GAP / 2.0;

        for row in &slips.rows {
            self.add_head(&row.row);
            self.add_fields(&keys_of(&slips.fields, |field| row.fields.contains(&field)));
            if !row.row.aid.is_empty() {
                self.add(aid_left, aid_width, Outline::None, keyed(aid_of(&row.row)));
            }
            self.add(box_left, BOX_WIDTH, Outline::Square, Inscription::default());
            self.top += PITCH;
        }
        if slips.total {
            let sign = keyed(vec![MarkRun::Icon("sum".into())]);
            self.add(box_left - PITCH, DIAMETER, Outline::None, sign);
            self.add(box_left, BOX_WIDTH, Outline::Square, Inscription::default());
            self.top += PITCH;
        }
    }

    /// Adds a box for each tally, with its key and its label at its right.
    fn add_tallies(&mut self, slips: &Slips, box_width: f64) {
        for tally in &slips.tallies {
            self.add(self.left, box_width, Outline::Box, Inscription::default());
            let mut left = self.left + box_width + GAP;
            for (width, face) in head_of(tally) {
                self.add(left, width, Outline::None, face);
                left += width;
            }
            self.top += PITCH;
        }
    }

    /// Adds a row's key and its label at the left of the line.
    fn add_head(&mut self, row: &SheetRow) {
        let mut left = self.left - GAP / 2.0;
        for (width, face) in head_of(row) {
            left -= width;
            self.add(left, width, Outline::None, face);
        }
    }
}

/// Returns the key and the label of a row, as far as it has them, each with its width.
fn head_of(row: &SheetRow) -> Vec<(f64, Inscription)> {
    let mut head = Vec::new();
    if !row.key.is_empty() {
        head.push((DIAMETER, keyed(row.key.clone())));
    }
    if !row.label.is_empty() {
        let words = Inscription {
            label: row.label.clone(),
            ..Inscription::default()
        };
        head.push((LABEL_WIDTH, words));
    }
    head
}

fn aid_of(row: &SheetRow) -> Marks {
    row.aid.join(&MarkRun::Text(" ".into()))
}

/// Returns the width of the column of aids, which is narrow if each is a single sign.
fn aid_width(slips: &Slips) -> f64 {
    let is_one_sign = |aid: Marks| aid.len() <= 1 && aid.iter().all(|run| run.text().is_none());
    if slips.rows.iter().all(|row| is_one_sign(aid_of(&row.row))) {
        DIAMETER / 2.0
    } else {
        LABEL_WIDTH
    }
}

fn keyed(key: Marks) -> Inscription {
    Inscription {
        key,
        ..Inscription::default()
    }
}
