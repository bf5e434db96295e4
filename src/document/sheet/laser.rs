//! A mat as a drawing for a laser to cut, score and engrave. All lengths are in millimetres.

use std::f64::consts::TAU;

use kurbo::{BezPath, Point, Shape, Size, Vec2};

use super::figure::{FigurePart, Inscription, PartContent, SheetFigure};
use super::{Body, PrintedSheet, rows_plate};
use crate::catalogue::marks::{MarkRun, PICTURE_SIDE, PictureStroke};
use crate::definition::sheet::{Outline, Paint};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::board::shape::{BLACK, Drawing, DrawingLayer, PaintedShape, Primitive};
use crate::document::plane::{Frame, polygon, uncovered};

/// The distance from the figure to the edge that is cut.
const BORDER: f64 = 8.0;
/// The distance from that edge to the end of the drawing.
const MARGIN: f64 = 1.0;
const LINE_WIDTH: f64 = 0.3;

/// The radius of a box's corners, as a share of its shorter side.
const BOX_ROUNDING: f64 = 0.1;
/// How many straight steps stand for a quarter of a circle.
const STEPS_PER_CORNER: u32 = 45;

/// The type size of a field's label.
const LABEL_SIZE: f64 = 4.0;
/// The type size of a field's aid.
const AID_SIZE: f64 = 6.0;
/// The height of a line, as a multiple of its type size.
const LINE_HEIGHT: f64 = 1.2;
/// The width that is allowed for a character, as a multiple of the type size.
const CHARACTER_WIDTH: f64 = 0.55;
/// The width that is allowed for a die, as a multiple of the type size.
const DIE_WIDTH: f64 = 1.1;

/// The side of a pictogram, as a multiple of the type size. It is the same on paper.
const ICON_SIDE: f64 = 0.72;
/// The type size of the number on a die with more than six faces, as a share of the die's side.
const DIE_NUMBER_SIZE: f64 = 0.67;

/// The pips of each face of a die, as bits for a grid of three by three. An octal digit is a row.
const PIPS: [u16; 7] = [0, 0o020, 0o104, 0o124, 0o505, 0o525, 0o555];
/// The distance between neighbouring pips, as a share of the die's side.
const PIP_PITCH: f64 = 0.235;
/// The radius of a pip, as a share of the die's side.
const PIP_RADIUS: f64 = 0.0925;
/// The radius of a die's corners, as a share of its side.
const DIE_ROUNDING: f64 = 0.19;

impl PrintedSheet {
    /// Draws the sheet's mat, or the rows of its slip, for a laser.
    ///
    /// This fails if the sheet has neither.
    pub fn engraving(&self) -> Result<Drawing> {
        let Some(mat) = self.mat_figure() else {
            return Err(refused(&format!("{} has no mat", self.head.texts[0].title)));
        };
        let figure = Frame {
            origin: Point::new(mat.left, mat.top),
            size: Size::new(mat.width, mat.height),
        };
        let edge = figure.grown(BORDER);

        let mut drawing = Drawing::new(edge.grown(MARGIN));
        drawing.add(
            DrawingLayer::Outline,
            scored(Primitive::rounded_box(edge, BORDER / 2.0)),
        );
        let outlines: Vec<PaintedStrokes> = mat.parts.iter().map(PaintedStrokes::of_part).collect();
        for (index, part) in mat.parts.iter().enumerate() {
            let visible = outlines[index].visible_under(&outlines[index + 1..]);
            if !visible.is_empty() {
                drawing.add(DrawingLayer::Lines, scored(Primitive::Strokes(visible)));
            }
            if let PartContent::Field {
                at: [x, y],
                size: [width, height],
                face,
                ..
            } = &part.content
            {
                let centre = Point::new(*x, *y);
                let mut shapes = engraved_face(face, centre, width.min(*height));
                if part.is_turned {
                    for shape in &mut shapes {
                        shape.turned_about = Some(centre);
                    }
                }
                drawing.extend(DrawingLayer::Marks, shapes);
            }
        }
        Ok(drawing)
    }

    /// Returns whether the sheet has anything that a laser could draw.
    pub fn can_be_engraved(&self) -> bool {
        self.mat_figure().is_some()
    }

    fn mat_figure(&self) -> Option<SheetFigure> {
        match &self.body {
            Some(Body::Mat { figure }) => Some(figure.clone()),
            Some(Body::Slips(slips)) if slips.is_mat => slips.figure.clone(),
            Some(Body::Slips(slips)) if !slips.rows.is_empty() => Some(rows_plate::figure(slips)),
            _ => None,
        }
    }
}

fn refused(reason: &str) -> Diagnostic {
    let message = format!("`--style laser` cannot draw this: {reason}");
    Diagnostic::error(Code::BadOutput, message)
        .hint("it is for boards and mats; `--style ink` prints in black")
}

fn scored(primitive: Primitive) -> PaintedShape {
    primitive.stroked(BLACK, LINE_WIDTH)
}

/// The lines of a figure's part, or of one stroke of a picture, in fine steps.
struct PaintedStrokes {
    strokes: Vec<Vec<Point>>,
    paint: Paint,
}

impl PaintedStrokes {
    fn of_part(part: &FigurePart) -> Self {
        Self {
            strokes: strokes(part),
            paint: part.paint,
        }
    }

    /// Returns a stroke of a picture that fills the square with this centre and side.
    fn of_picture(stroke: &PictureStroke, centre: Point, side: f64) -> Self {
        let corner = Frame::square(centre, side / 2.0).origin;
        let place = |point: &Point| corner + point.to_vec2() * (side / PICTURE_SIDE);
        let lines = stroke.strokes.iter();
        Self {
            strokes: lines.map(|line| line.iter().map(place).collect()).collect(),
            paint: stroke.paint,
        }
    }

    fn is_filled(&self) -> bool {
        !matches!(self.paint, Paint::Line | Paint::Thin | Paint::Dotted)
    }

    /// Returns those lines that show on paper, where the filled shapes `above` hide some.
    fn visible_under(&self, above: &[Self]) -> Vec<Vec<Point>> {
        let covers: Vec<BezPath> = above
            .iter()
            .filter(|shape| shape.is_filled())
            .flat_map(|shape| &shape.strokes)
            .map(|stroke| polygon(stroke))
            .collect();
        // A shape that crosses itself is filled by the even-odd rule.
        let is_covered = |point| covers.iter().any(|cover| cover.winding(point) % 2 != 0);

        self.strokes
            .iter()
            .flat_map(|stroke| uncovered(stroke, is_covered))
            .collect()
    }
}

/// Returns a part's lines, in fine steps.
fn strokes(part: &FigurePart) -> Vec<Vec<Point>> {
    match &part.content {
        PartContent::Path { strokes, .. } => strokes.clone(),
        PartContent::Field {
            at, size, shape, ..
        } => {
            let centre = Point::new(at[0], at[1]);
            let size = Size::new(size[0], size[1]);
            let rounding = match shape {
                Outline::None => return Vec::new(),
                Outline::Circle => 0.5,
                Outline::Box => BOX_ROUNDING,
                Outline::Square => 0.0,
            };
            vec![round_cornered_stroke(
                centre,
                size,
                size.min_side() * rounding,
            )]
        }
    }
}

/// Returns the closed stroke round a box whose corners have this radius.
fn round_cornered_stroke(centre: Point, size: Size, radius: f64) -> Vec<Point> {
    // The corners go clockwise from the lower right, as angles do on paper.
    let across = size.width / 2.0 - radius;
    let down = size.height / 2.0 - radius;
    let corners = [
        Vec2::new(across, down),
        Vec2::new(-across, down),
        Vec2::new(-across, -down),
        Vec2::new(across, -down),
    ];

    let mut stroke = Vec::new();
    for (quarter, corner) in (0..).zip(corners) {
        for step in 0..=STEPS_PER_CORNER {
            let steps_so_far = quarter * STEPS_PER_CORNER + step;
            let angle = f64::from(steps_so_far) * TAU / f64::from(4 * STEPS_PER_CORNER);
            stroke.push(centre + corner + Vec2::from_angle(angle) * radius);
        }
    }
    stroke.push(stroke[0]);
    stroke
}

/// One line of what is engraved on a field.
struct EngravedLine<'a> {
    runs: &'a [MarkRun],
    type_size: f64,
}

impl EngravedLine<'_> {
    fn height(&self) -> f64 {
        LINE_HEIGHT * self.type_size
    }

    /// Estimates the width of a run, since no font is at hand here.
    fn width_of(&self, run: &MarkRun) -> f64 {
        let width = match run.text() {
            Some(text) => CHARACTER_WIDTH * text.chars().count() as f64,
            None => DIE_WIDTH,
        };
        self.type_size * width
    }

    /// Draws the runs side by side, so that the line is centred on `centre`.
    fn draw(&self, centre: Point) -> Vec<PaintedShape> {
        let line_width: f64 = self.runs.iter().map(|run| self.width_of(run)).sum();
        let mut left = centre.x - line_width / 2.0;

        let mut shapes = Vec::new();
        for run in self.runs {
            let width = self.width_of(run);
            let middle = Point::new(left + width / 2.0, centre.y);
            shapes.extend(engraved_run(run, middle, self.type_size));
            left += width;
        }
        shapes
    }
}

/// Draws a field's key, over its aid and its label in the first language. `side` is the field's
/// shorter side.
fn engraved_face(face: &Inscription, centre: Point, side: f64) -> Vec<PaintedShape> {
    let label = face.label.first().cloned().map(MarkRun::Text);
    let mut lines = vec![
        EngravedLine {
            runs: &face.key,
            type_size: 0.5 * side,
        },
        EngravedLine {
            runs: &face.aid,
            type_size: AID_SIZE,
        },
        EngravedLine {
            runs: label.as_slice(),
            type_size: LABEL_SIZE,
        },
    ];
    lines.retain(|line| !line.runs.is_empty());

    let height: f64 = lines.iter().map(EngravedLine::height).sum();
    let mut top = centre.y - height / 2.0;
    let mut shapes = Vec::new();
    for line in lines {
        shapes.extend(line.draw(Point::new(centre.x, top + line.height() / 2.0)));
        top += line.height();
    }
    shapes
}

fn engraved_run(run: &MarkRun, centre: Point, size: f64) -> Vec<PaintedShape> {
    match run {
        MarkRun::Text(text) | MarkRun::Strong(text) | MarkRun::Sign(text) => {
            if text.trim().is_empty() {
                return Vec::new();
            }
            vec![Primitive::text(text, centre, size).filled(BLACK)]
        }
        MarkRun::Die(face) => die(*face, centre, size),
        MarkRun::Icon(name) => vec![Primitive::icon(name, centre, ICON_SIDE * size).filled(BLACK)],
        MarkRun::Picture(strokes) => vec![picture(strokes, centre, size)],
    }
}

/// Draws the lines of a game's own picture, as those of the mat's figure are drawn.
fn picture(strokes: &[PictureStroke], centre: Point, side: f64) -> PaintedShape {
    let outlines: Vec<PaintedStrokes> = strokes
        .iter()
        .map(|stroke| PaintedStrokes::of_picture(stroke, centre, side))
        .collect();

    let mut visible = Vec::new();
    for (index, outline) in outlines.iter().enumerate() {
        visible.extend(outline.visible_under(&outlines[index + 1..]));
    }
    scored(Primitive::Strokes(visible))
}

/// Draws a die with its pips or, above six, with its number.
fn die(face: i64, centre: Point, side: f64) -> Vec<PaintedShape> {
    let mut shapes = match PIPS.get(face as usize) {
        Some(&bits) => pips(bits, centre, side),
        None => {
            let number = Primitive::text(face.to_string(), centre, DIE_NUMBER_SIZE * side);
            vec![number.filled(BLACK)]
        }
    };

    let body = Frame::square(centre, side / 2.0);
    shapes.push(scored(Primitive::rounded_box(body, DIE_ROUNDING * side)));
    shapes
}

/// Draws the pips that an entry of [`PIPS`] has `bits` for.
fn pips(bits: u16, centre: Point, side: f64) -> Vec<PaintedShape> {
    let mut shapes = Vec::new();
    for bit in (0..9).filter(|bit| bits & (1 << bit) != 0) {
        let column = f64::from(bit % 3) - 1.0;
        let row = f64::from(bit / 3) - 1.0;
        let place = centre + Vec2::new(column, row) * (PIP_PITCH * side);
        shapes.push(Primitive::circle(place, PIP_RADIUS * side).filled(BLACK));
    }
    shapes
}
