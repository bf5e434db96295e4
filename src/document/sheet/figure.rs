//! Drawings: mats, the figures on slips, and the faces of cards.

use serde::Serialize;

use super::context::SheetContext;
use crate::catalogue::marks::Marks;
use crate::catalogue::{PartGeometry, PlacedPart};
use crate::definition::At;
use crate::definition::sheet::{self as definition, Colour, Paint};
use crate::diagnostic::{Result, Span};

/// The least width and height of a figure, in millimetres, so that even a single line has an area.
const MIN_EXTENT: f64 = 1.0;

/// The drawing on a mat or a slip. Lengths are in millimetres, and run right and down.
#[derive(Clone, Serialize)]
pub struct SheetFigure {
    /// Where the leftmost part begins.
    pub left: f64,
    /// Where the topmost part begins.
    pub top: f64,
    /// The width of the box round all parts.
    pub width: f64,
    /// The height of the box round all parts.
    pub height: f64,
    /// The parts, in the order in which they are drawn.
    pub parts: Vec<FigurePart>,
}

/// One path or field of a figure.
#[derive(Clone, Serialize)]
pub struct FigurePart {
    /// How the part is stroked and filled.
    pub paint: Paint,
    /// The colour of its line and its tint, if it has one of its own.
    colour: Option<Colour>,
    /// Whether a field's marks and words are upside down.
    pub is_turned: bool,
    /// The number by which the rules strike the part, if they can.
    pub field: Option<i64>,
    /// The side whose names it shows, counted from 0.
    #[serde(skip)]
    pub named_side: Option<usize>,
    /// The names of that side, which take the place of a field's marks.
    names: Vec<String>,
    /// What is drawn. A template finds its keys beside the others.
    #[serde(flatten)]
    pub content: PartContent,
}

/// What a part of a figure draws. A template knows a path by its key `path`.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum PartContent {
    /// A free drawing.
    Path {
        /// The path data, as in SVG.
        path: String,
        /// The same path as polylines, for measuring it.
        #[serde(skip)]
        strokes: Vec<Vec<kurbo::Point>>,
    },
    /// A place with marks in it, to lay counters on or to cross off.
    Field {
        /// The field's centre.
        at: [f64; 2],
        /// The field's width and height.
        size: [f64; 2],
        /// The line round the field.
        shape: definition::Outline,
        /// What stands in the field. A template finds its keys beside the others.
        #[serde(flatten)]
        face: Inscription,
    },
}

/// The marks and words on a card, in a field, or in the centre of a slip.
#[derive(Clone, Default, Serialize)]
pub struct Inscription {
    /// The large marks.
    pub key: Marks,
    /// The small marks under the key.
    pub aid: Marks,
    /// The words under the aid, in each language. It is empty if there are none.
    pub label: Vec<String>,
}

impl SheetFigure {
    /// Makes the figure that the sheet's definition describes, and measures it.
    pub fn new(context: &SheetContext<'_>) -> Result<Self> {
        let placed = context.game.figure_parts(context.paper)?;
        let parts: Vec<FigurePart> = placed
            .iter()
            .map(|part| FigurePart::new(context, part))
            .collect::<Result<_>>()?;
        Ok(Self::of_parts(parts))
    }

    /// Measures a figure that has these parts.
    pub fn of_parts(parts: Vec<FigurePart>) -> Self {
        let points: Vec<kurbo::Point> = parts
            .iter()
            .flat_map(FigurePart::outermost_points)
            .collect();
        let xs = points.iter().map(|point| point.x);
        let ys = points.iter().map(|point| point.y);
        let left = xs.clone().fold(f64::INFINITY, f64::min);
        let top = ys.clone().fold(f64::INFINITY, f64::min);
        let right = xs.fold(left + MIN_EXTENT, f64::max);
        let bottom = ys.fold(top + MIN_EXTENT, f64::max);

        Self {
            left,
            top,
            width: right - left,
            height: bottom - top,
            parts,
        }
    }

    /// Writes each side's names into the fields that are meant for them, if it has any.
    pub fn write_names(&mut self, sides: &[Vec<Option<String>>]) {
        for part in &mut self.parts {
            let members = part.named_side.and_then(|side| sides.get(side));
            let names = members.into_iter().flatten().flatten();
            part.names = names.cloned().collect();
        }
    }
}

impl FigurePart {
    /// Makes a part that the rules cannot strike.
    pub fn without_field(paint: Paint, content: PartContent) -> Self {
        Self {
            paint,
            colour: None,
            is_turned: false,
            field: None,
            named_side: None,
            names: Vec::new(),
            content,
        }
    }

    /// Takes the marks and words off a field.
    pub fn clear_face(&mut self) {
        if let PartContent::Field { face, .. } = &mut self.content {
            *face = Inscription::default();
        }
    }

    fn new(context: &SheetContext<'_>, part: &PlacedPart<'_>) -> Result<Self> {
        let content = match part.geometry()? {
            PartGeometry::Path(outline) => PartContent::Path {
                path: outline.data,
                strokes: outline.strokes,
            },
            PartGeometry::Field { at, size } => PartContent::Field {
                at,
                size,
                shape: part.definition.shape,
                face: Inscription::of_field(context, part)?,
            },
        };
        Ok(Self {
            paint: part.definition.paint,
            colour: part.definition.colour,
            is_turned: part.is_turned,
            field: part.field,
            named_side: part.named_side(),
            names: Vec::new(),
            content,
        })
    }

    /// Returns points whose bounding box is that of the part.
    fn outermost_points(&self) -> Vec<kurbo::Point> {
        match &self.content {
            PartContent::Path { strokes, .. } => strokes.concat(),
            PartContent::Field {
                at: [x, y],
                size: [width, height],
                ..
            } => vec![
                kurbo::Point::new(x - 0.5 * width, y - 0.5 * height),
                kurbo::Point::new(x + 0.5 * width, y + 0.5 * height),
            ],
        }
    }
}

impl Inscription {
    /// Returns whether it has neither marks nor words.
    pub fn is_blank(&self) -> bool {
        self.key.is_empty() && self.aid.is_empty() && self.label.is_empty()
    }

    /// Reads what a card, or the centre of a slip, shows.
    pub fn of_card(context: &SheetContext<'_>, card: &At<definition::Face>) -> Result<Self> {
        Ok(Self {
            key: context.marks.read(&card.key, None, card.span())?,
            aid: context.marks.read(&card.aid, None, card.span())?,
            label: label_words(context, card.label.as_deref(), card.span())?,
        })
    }

    /// Reads what a field of a figure shows.
    fn of_field(context: &SheetContext<'_>, part: &PlacedPart<'_>) -> Result<Self> {
        let definition = part.definition;
        Ok(Self {
            key: part.key(&context.marks)?,
            aid: part.aid(&context.marks)?,
            label: label_words(context, definition.label.as_deref(), definition.span())?,
        })
    }
}

/// Returns the words of a label in each language, or none if there is no label.
fn label_words(context: &SheetContext<'_>, label: Option<&str>, span: Span) -> Result<Vec<String>> {
    match label {
        Some(label) => context.required_message(&format!("label-{label}"), span),
        None => Ok(Vec::new()),
    }
}
