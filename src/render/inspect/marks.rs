//! Lists all that leaves ink on a page, with where it is and which boxes it was set in.

use kurbo::{Affine, BezPath, Line, Rect, Shape as _};
use typst::layout::{Frame, FrameItem, GroupItem, Transform};
use typst::text::TextItem;
use typst::visualize::{Paint, Shape};

use super::bounds::Bounds;
use super::paths::{curve_path, shape_path, to_affine, to_point, to_rect};

/// The label by which a template says that a box is meant to lie on other things.
const OVERLAY_LABEL: &str = "overlay";

/// A curve is followed to within this many millimetres.
const FLATNESS: f64 = 0.05;

/// One thing that leaves ink on a page.
pub struct Mark {
    /// What it is.
    pub ink: Ink,
    /// The box round as much of it as is not clipped away.
    pub bounds: Bounds,
    /// Whether it lies in a box with the label `<overlay>`.
    pub is_overlay: bool,
    /// The numbers of the boxes and blocks that it was set in, from the outermost on.
    boxes: Vec<usize>,
}

/// What a mark is made of.
pub enum Ink {
    /// A piece of text in one font, with the size of its type after any scaling.
    Text { words: String, points: f64 },
    /// A line, a rectangle or a curve, with its path on the page.
    Shape { path: BezPath, fill: Fill },
    /// A picture, such as a board's SVG, which counts as ink all over.
    Image,
}

/// What is inside a shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    /// Nothing is, so what lies under it shows.
    None,
    /// It is white, so it hides what lies under it and is paper to what lies on it.
    White,
    /// It has a colour.
    Colour,
}

impl Mark {
    /// Returns whether the two were set directly in the same box, as the strokes of a figure are.
    pub fn shares_box_with(&self, other: &Self) -> bool {
        self.boxes == other.boxes
    }

    /// Returns whether `other` was set somewhere in this mark's box, as a digit is in its die's.
    pub fn box_holds(&self, other: &Self) -> bool {
        other.boxes.starts_with(&self.boxes)
    }

    /// Returns the pieces of a shape's outline that reach into `area`, each as a straight line.
    pub fn edges_in(&self, area: Bounds) -> Vec<Line> {
        let Ink::Shape { path, .. } = &self.ink else {
            return Vec::new();
        };
        let mut flat = BezPath::new();
        kurbo::flatten(path, FLATNESS, |element| flat.push(element));

        let edges = flat.segments().filter_map(|segment| segment.as_line());
        edges
            .filter(|edge| area.overlaps(edge.bounding_box().into()))
            .collect()
    }
}

/// Returns the marks of a page, in the order in which they are painted.
pub fn marks(page: &Frame) -> Vec<Mark> {
    let mut reader = MarkReader::default();
    reader.read_frame(page, &Surroundings::default());
    reader.marks
}

/// Returns where a frame lies on its page.
pub fn frame_bounds(frame: &Frame, transform: Transform) -> Bounds {
    let rect = to_rect(frame.size());
    to_affine(transform).transform_rect_bbox(rect).into()
}

/// What the groups round an item do to it.
#[derive(Clone, Default)]
struct Surroundings {
    /// Takes the item's millimetres to those of the page.
    to_page: Affine,
    window: Option<Bounds>,
    is_overlay: bool,
    boxes: Vec<usize>,
}

#[derive(Default)]
struct MarkReader {
    marks: Vec<Mark>,
    boxes_seen: usize,
}

impl MarkReader {
    fn read_frame(&mut self, frame: &Frame, around: &Surroundings) {
        for (origin, item) in frame.items() {
            let to_page = around.to_page * Affine::translate(to_point(*origin).to_vec2());
            match item {
                FrameItem::Group(group) => self.read_group(group, to_page, around),
                FrameItem::Text(text) => self.read_text(text, to_page, around),
                FrameItem::Shape(shape, _) => self.read_shape(shape, to_page, around),
                FrameItem::Image(_, size, _) => {
                    let extent = to_page.transform_rect_bbox(to_rect(*size));
                    self.add(Ink::Image, extent, around);
                }
                FrameItem::Link(..) | FrameItem::Tag(_) => {}
            }
        }
    }

    fn read_group(&mut self, group: &GroupItem, to_page: Affine, around: &Surroundings) {
        let mut inside = around.clone();
        inside.to_page = to_page * to_affine(group.transform);
        let label = group.label.map(|label| label.resolve());
        inside.is_overlay |= label.is_some_and(|label| label.as_str() == OVERLAY_LABEL);

        // Hard frames are the template's own boxes. One of no height is a layer of the box round it.
        if group.frame.kind().is_hard() && group.frame.height().to_mm() > 0.0 {
            self.boxes_seen += 1;
            inside.boxes.push(self.boxes_seen);
        }

        if let Some(clip) = &group.clip {
            let window = (inside.to_page * curve_path(clip)).bounding_box();
            let Some(window) = visible_part(window, around) else {
                return;
            };
            inside.window = Some(window);
        }
        self.read_frame(&group.frame, &inside);
    }

    fn read_text(&mut self, text: &TextItem, to_page: Affine, around: &Surroundings) {
        let letters = text.bbox();
        // The box round nothing but spaces is infinite.
        if !letters.min.x.to_pt().is_finite() {
            return;
        }

        let extent = Rect::from_points(to_point(letters.min), to_point(letters.max));
        let [scale_x, skew_y, ..] = to_page.as_coeffs();
        let ink = Ink::Text {
            words: text.text.to_string(),
            points: text.size.to_pt() * scale_x.hypot(skew_y),
        };
        self.add(ink, to_page.transform_rect_bbox(extent), around);
    }

    fn read_shape(&mut self, shape: &Shape, to_page: Affine, around: &Surroundings) {
        let path = to_page * shape_path(shape);
        let fill = match &shape.fill {
            None => Fill::None,
            Some(Paint::Solid(colour)) if colour.to_hex() == "#ffffff" => Fill::White,
            Some(_) => Fill::Colour,
        };
        if path.is_empty() || (fill == Fill::None && shape.stroke.is_none()) {
            return;
        }

        let extent = path.bounding_box();
        self.add(Ink::Shape { path, fill }, extent, around);
    }

    fn add(&mut self, ink: Ink, extent: Rect, around: &Surroundings) {
        if let Some(bounds) = visible_part(extent, around) {
            self.marks.push(Mark {
                ink,
                bounds,
                is_overlay: around.is_overlay,
                boxes: around.boxes.clone(),
            });
        }
    }
}

fn visible_part(extent: Rect, around: &Surroundings) -> Option<Bounds> {
    let bounds = Bounds::from(extent);
    match around.window {
        Some(window) => bounds.within(window),
        None => Some(bounds),
    }
}
