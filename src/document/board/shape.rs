//! A drawing as plain data.
//!
//! The unit of a board's drawing is the cell: the distance between neighbouring cells.

use kurbo::{Circle, Line, Point, Rect, TranslateScale};

use crate::document::plane::{Frame, bounding_box};

/// How far a line may reach beyond its geometry. No line is as wide as a cell.
const LINE_REACH: f64 = 0.5;

/// Black, or the colour of a side.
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
pub enum ColourRole {
    /// A line or a sign in full colour. Without colour, it is black.
    Ink(Hue),
    /// An area in full colour. Without colour, only its outline is left.
    Solid(Hue),
    /// A sign on something solid. It is white, and without colour it is black.
    Reverse,
    /// A pale area. Without colour, it is gone.
    Tint(Hue),
    /// The band under the fields of a road. Without colour, it is gone.
    Road,
    /// A dark square of a chequered board. Without colour, it is gone.
    DarkSquare,
    /// White, which hides what lies under it.
    Paper,
}

impl ColourRole {
    /// Returns whether it is black, and not white, in a style that has no colours.
    pub fn prints_black(self) -> bool {
        matches!(self, Self::Ink(_) | Self::Reverse)
    }
}

/// The ink that is black in every style.
pub const BLACK: ColourRole = ColourRole::Ink(Hue::Black);

/// What becomes of the lines of a pictogram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IconLines {
    /// They are drawn as lines, as on a sheet.
    Drawn,
    /// They are hairlines, and what they enclose is filled.
    Filled,
}

/// The geometry of a shape, without its colours.
#[derive(Clone, Debug)]
pub enum Primitive {
    Circle(Circle),
    /// A rectangle, which may have round corners.
    Box {
        frame: Frame,
        corner_radius: f64,
    },
    Line(Line),
    /// Open strokes, each through its points.
    Strokes(Vec<Vec<Point>>),
    /// A closed shape with these corners.
    Polygon(Vec<Point>),
    /// A closed shape with holes: the corners of its outer edge, and then those of each hole,
    /// which run the other way round.
    Area(Vec<Vec<Point>>),
    /// A pictogram of `templates/icons.json`, in a square of this side.
    ///
    /// Its solid part is filled and its lines are drawn, whichever of a fill and an outline it has.
    Icon {
        name: String,
        centre: Point,
        side: f64,
        lines: IconLines,
    },
    /// A line of bold type of this size.
    Text {
        text: String,
        centre: Point,
        size: f64,
    },
}

impl Primitive {
    /// Returns a [`Primitive::Circle`].
    pub fn circle(centre: Point, radius: f64) -> Self {
        Self::Circle(Circle::new(centre, radius))
    }

    /// Returns a [`Primitive::Box`].
    pub fn rounded_box(frame: Frame, corner_radius: f64) -> Self {
        Self::Box {
            frame,
            corner_radius,
        }
    }

    /// Returns a [`Primitive::Icon`].
    pub fn icon(name: &str, centre: Point, side: f64) -> Self {
        Self::Icon {
            name: name.to_owned(),
            centre,
            side,
            lines: IconLines::Drawn,
        }
    }

    /// Returns a [`Primitive::Icon`] that is too small for lines to show.
    pub fn silhouette(name: &str, centre: Point, side: f64) -> Self {
        Self::Icon {
            name: name.to_owned(),
            centre,
            side,
            lines: IconLines::Filled,
        }
    }

    /// Returns a [`Primitive::Text`].
    pub fn text(text: impl Into<String>, centre: Point, size: f64) -> Self {
        let text = text.into();
        Self::Text { text, centre, size }
    }

    /// Returns a shape that is filled, and has no outline.
    pub fn filled(self, colour: ColourRole) -> PaintedShape {
        self.unpainted().filled(colour)
    }

    /// Returns a shape that has an outline, and is not filled.
    pub fn stroked(self, colour: ColourRole, width: f64) -> PaintedShape {
        self.unpainted().stroked(colour, width)
    }

    fn unpainted(self) -> PaintedShape {
        PaintedShape {
            primitive: self,
            fill: None,
            stroke: None,
            id: None,
        }
    }

    /// Returns a rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        match *self {
            Self::Circle(circle) => Frame::square(circle.center, circle.radius).to_rect(),
            Self::Icon { centre, side, .. } => Frame::square(centre, side).to_rect(),
            Self::Text { centre, size, .. } => Frame::square(centre, size).to_rect(),
            Self::Box { frame, .. } => frame.to_rect(),
            Self::Line(line) => Rect::from_points(line.p0, line.p1),
            Self::Polygon(ref corners) => bounding_box(corners.iter().copied()),
            Self::Strokes(ref lines) | Self::Area(ref lines) => {
                bounding_box(lines.iter().flatten().copied())
            }
        }
    }

    /// Scales it and moves it.
    fn apply(&mut self, movement: TranslateScale) {
        let move_point = |point: &mut Point| *point = movement * *point;
        match self {
            Self::Circle(circle) => *circle = movement * *circle,
            Self::Line(line) => *line = movement * *line,
            Self::Polygon(corners) => corners.iter_mut().for_each(move_point),
            Self::Strokes(lines) | Self::Area(lines) => {
                lines.iter_mut().flatten().for_each(move_point)
            }
            Self::Box {
                frame,
                corner_radius,
            } => {
                frame.origin = movement * frame.origin;
                frame.size *= movement.scale;
                *corner_radius *= movement.scale;
            }
            Self::Icon {
                centre, side: size, ..
            }
            | Self::Text { centre, size, .. } => {
                *centre = movement * *centre;
                *size *= movement.scale;
            }
        }
    }

    /// Returns what of it may show in `window`. Strokes are kept or left out one by one.
    fn within(&self, window: Rect) -> Option<Self> {
        if let Self::Strokes(strokes) = self {
            return strokes_within(strokes, window);
        }
        self.bounds().overlaps(window).then(|| self.clone())
    }
}

fn strokes_within(strokes: &[Vec<Point>], window: Rect) -> Option<Primitive> {
    let shown: Vec<Vec<Point>> = strokes
        .iter()
        .filter(|stroke| bounding_box(stroke.iter().copied()).overlaps(window))
        .cloned()
        .collect();
    if shown.is_empty() {
        return None;
    }
    Some(Primitive::Strokes(shown))
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug)]
pub struct LineStyle {
    /// What the line's colour is for.
    pub colour: ColourRole,
    /// The line's width, in the unit of the drawing.
    pub width: f64,
}

/// A primitive with its colours.
#[derive(Clone, Debug)]
pub struct PaintedShape {
    /// Where the shape lies.
    pub primitive: Primitive,
    /// The colour of its inside, if it is filled.
    pub fill: Option<ColourRole>,
    /// How its outline is drawn, if it has one.
    pub stroke: Option<LineStyle>,
    /// Its `id` in an SVG, by which other programs can find it.
    pub id: Option<String>,
}

impl PaintedShape {
    /// Returns the shape with this fill.
    pub fn filled(mut self, colour: ColourRole) -> Self {
        self.fill = Some(colour);
        self
    }

    /// Returns the shape with this outline.
    pub fn stroked(mut self, colour: ColourRole, width: f64) -> Self {
        self.stroke = Some(LineStyle { colour, width });
        self
    }

    /// Returns the shape with this id.
    pub fn named(mut self, id: String) -> Self {
        self.id = Some(id);
        self
    }

    /// Returns the shape in another place and size. Its lines stay as wide as they are.
    pub fn moved(&self, movement: TranslateScale) -> Self {
        let mut shape = self.clone();
        shape.primitive.apply(movement);
        shape
    }

    fn within(&self, window: Rect) -> Option<Self> {
        Some(Self {
            primitive: self.primitive.within(window)?,
            id: self.id.clone(),
            ..*self
        })
    }
}

/// The layers of a drawing, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DrawingLayer {
    /// The edges to cut along.
    Outline,
    /// The circles to cut out, for pegs or marbles.
    Holes,
    /// Tinted areas and forts.
    Ground,
    /// Edges that the eye needs no line for, as between squares.
    HiddenLines,
    /// The lines between points.
    Lines,
    /// Ladders and chutes.
    Links,
    /// The discs, squares and yards that pieces stand on.
    Points,
    /// The signs that are printed on and between the points.
    Marks,
    /// Ladders and chutes on a chequered board, whose squares would hide them.
    RaisedLinks,
    /// The numbers in the corners of plain squares, which no link may hide.
    Numbers,
    Pieces,
    /// The arrows, rings and crosses of a diagram.
    Moves,
}

/// A shape in its place among the layers of a drawing.
#[derive(Clone, Debug)]
pub struct LayeredShape {
    /// The layer that the shape is on.
    pub layer: DrawingLayer,
    /// What is drawn there.
    pub shape: PaintedShape,
}

/// A picture that can be printed in any size and any style.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// The part of the plane that the picture shows.
    pub frame: Frame,
    /// The shapes in the order in which they were added. On one layer, the later lies on top.
    pub shapes: Vec<LayeredShape>,
}

impl Drawing {
    /// Returns an empty drawing.
    pub fn new(frame: Frame) -> Self {
        Self {
            frame,
            shapes: Vec::new(),
        }
    }

    /// Puts a shape on top of a layer.
    pub fn add(&mut self, layer: DrawingLayer, shape: PaintedShape) {
        self.shapes.push(LayeredShape { layer, shape });
    }

    /// Puts several shapes on top of a layer, one after the other.
    pub fn extend(&mut self, layer: DrawingLayer, shapes: impl IntoIterator<Item = PaintedShape>) {
        for shape in shapes {
            self.add(layer, shape);
        }
    }

    /// Returns the drawing without the shapes that lie outside `window`, so that a tile need not
    /// carry the whole board. The frame stays the same.
    pub fn within(&self, window: Rect) -> Self {
        let window = window.inflate(LINE_REACH, LINE_REACH);

        let mut part = Self::new(self.frame);
        for LayeredShape { layer, shape } in &self.shapes {
            if let Some(shown) = shape.within(window) {
                part.add(*layer, shown);
            }
        }
        part
    }
}
