//! A drawing as plain data. Its unit is the distance between neighbouring cells.

use crate::document::plane::{At, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Black,
    Red,
    Blue,
    Yellow,
    Green,
}

/// What a colour is for, so that each style can decide what becomes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// Black without colour.
    Ink(Hue),
    /// Only its outline is left without colour.
    Solid(Hue),
    /// A sign on something solid.
    Reverse,
    /// Gone without colour, like the two below.
    Tint(Hue),
    Road,
    DarkSquare,
    Paper,
}

pub const BLACK: Paint = Paint::Ink(Hue::Black);

#[derive(Clone, Debug)]
pub enum Primitive {
    Circle(At, f64),
    /// With the radius of its corners.
    Box(Rect, f64),
    Line(At, At),
    /// Open strokes, each through its places.
    Strokes(Vec<Vec<At>>),
    Polygon(Vec<At>),
    /// A pictogram of `templates/icons.json`, with its centre and side.
    Icon(&'static str, At, f64),
    /// Bold figures, with their centre and type size.
    Text(String, At, f64),
}

impl Primitive {
    /// What of it may show in `window`.
    fn within(&self, window: Rect) -> Option<Self> {
        let shows = |places: &[At], reach| {
            Rect::around(places.iter().copied())
                .grown(reach)
                .meets(window)
        };
        let shown = match *self {
            Self::Circle(centre, reach)
            | Self::Icon(_, centre, reach)
            | Self::Text(_, centre, reach) => shows(&[centre], reach),
            Self::Box(rect, _) => rect.meets(window),
            Self::Line(from, to) => shows(&[from, to], 0.0),
            Self::Polygon(ref corners) => shows(corners, 0.0),
            Self::Strokes(ref strokes) => {
                let strokes: Vec<_> = strokes
                    .iter()
                    .filter(|stroke| shows(stroke, 0.0))
                    .cloned()
                    .collect();
                return (!strokes.is_empty()).then_some(Self::Strokes(strokes));
            }
        };
        shown.then(|| self.clone())
    }

    pub fn filled(self, paint: Paint) -> Shape {
        Shape {
            figure: self,
            fill: Some(paint),
            stroke: None,
            id: None,
        }
    }

    pub fn stroked(self, paint: Paint, width: f64) -> Shape {
        Shape {
            figure: self,
            fill: None,
            stroke: Some((paint, width)),
            id: None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub figure: Primitive,
    pub fill: Option<Paint>,
    pub stroke: Option<(Paint, f64)>,
    pub id: Option<String>,
}

impl Shape {
    pub fn stroked(self, paint: Paint, width: f64) -> Self {
        Self {
            stroke: Some((paint, width)),
            ..self
        }
    }

    pub fn named(self, id: String) -> Self {
        Self {
            id: Some(id),
            ..self
        }
    }
}

/// From the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// What gets cut out.
    Outline,
    Ground,
    /// Edges that the eye needs no line for, as between squares.
    HiddenLines,
    Lines,
    Links,
    Points,
    Marks,
    Pieces,
    Moves,
}

#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub frame: Rect,
    pub shapes: Vec<(Layer, Shape)>,
}

impl Drawing {
    /// Without the shapes that lie outside `window`, so that a tile need not carry the whole board.
    pub fn within(&self, window: Rect) -> Self {
        // No line is as wide as a cell.
        let shown = |(layer, shape): &(Layer, Shape)| {
            Some((
                *layer,
                Shape {
                    figure: shape.figure.within(window.grown(0.5))?,
                    id: shape.id.clone(),
                    ..*shape
                },
            ))
        };
        Self {
            frame: self.frame,
            shapes: self.shapes.iter().filter_map(shown).collect(),
        }
    }

    pub fn add(&mut self, layer: Layer, shapes: impl IntoIterator<Item = Shape>) {
        self.shapes
            .extend(shapes.into_iter().map(|shape| (layer, shape)));
    }
}
