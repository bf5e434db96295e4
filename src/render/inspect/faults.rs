//! What tests look for on pages: overprinting, text off the page, boxes for letters, small type.

use typst::layout::{Frame, FrameItem, Point, Rect, Transform};
use typst::visualize::Geometry;

use super::{Pages, missing_glyphs, walk};

/// Home printers do not reach closer to the edge than this, in millimetres.
const UNPRINTABLE_MARGIN: f64 = 5.0;

/// Boxes may overlap by this many millimetres, since a box round letters is larger than their ink.
const SLACK: f64 = 0.15;

/// Type may be this many points too small, from rounding alone.
const SIZE_TOLERANCE: f64 = 0.01;

/// A curve of up to this many millimetres is a die, a pictogram or a cell. A larger one is a
/// drawing, whose box says nothing about where its ink is.
const MAX_SMALL_CURVE: f64 = 14.0;

/// A box on a page. Its edges are in millimetres from the page's top left corner.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Bounds {
    fn of(rect: Rect, transform: Transform) -> Self {
        let corner = rect.min.transform(transform);
        let opposite = rect.max.transform(transform);
        let top_left = corner.min(opposite);
        let bottom_right = corner.max(opposite);
        Self {
            left: top_left.x.to_mm(),
            top: top_left.y.to_mm(),
            right: bottom_right.x.to_mm(),
            bottom: bottom_right.y.to_mm(),
        }
    }

    fn of_frame(frame: &Frame, transform: Transform) -> Self {
        Self::of(Rect::from_pos_size(Point::zero(), frame.size()), transform)
    }

    /// Returns the distance from its left edge to its right.
    pub fn width(self) -> f64 {
        self.right - self.left
    }

    /// Returns the distance from its top edge to its bottom.
    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    fn overlaps(self, other: Self) -> bool {
        self.left + SLACK < other.right
            && other.left + SLACK < self.right
            && self.top + SLACK < other.bottom
            && other.top + SLACK < self.bottom
    }

    /// Returns whether `inner` lies inside, at least `margin` from each edge.
    fn contains(self, inner: Self, margin: f64) -> bool {
        let gaps = [
            inner.left - self.left,
            inner.top - self.top,
            self.right - inner.right,
            self.bottom - inner.bottom,
        ];
        gaps.iter().all(|gap| *gap >= margin - SLACK)
    }
}

/// A piece of text in one font, as it stands on a page.
#[derive(Debug)]
pub struct PrintedText {
    /// The number of its page, counted from 1.
    pub page: usize,
    /// What it says.
    pub text: String,
    /// The size of its type, after any scaling.
    pub points: f64,
    /// The box round its letters.
    pub bounds: Bounds,
}

/// A line, a rectangle or a small curve, whose edge no text may cross.
struct PrintedShape {
    page: usize,
    bounds: Bounds,
}

impl PrintedShape {
    fn is_crossed_by(&self, text: &PrintedText) -> bool {
        self.page == text.page
            && self.bounds.overlaps(text.bounds)
            && !self.bounds.contains(text.bounds, 0.0)
    }
}

/// Returns a line for each thing that a reader would call a misprint.
pub fn faults(pages: &Pages, smallest_points: f64) -> Vec<String> {
    let texts = texts(pages);
    let shapes = shapes(pages);

    let mut faults = Vec::new();
    for text in missing_glyphs(pages) {
        faults.push(format!("`{text}` lacks a glyph"));
    }

    for (index, text) in texts.iter().enumerate() {
        if text.points < smallest_points - SIZE_TOLERANCE {
            faults.push(describe(text, &format!("is set in {:.1} pt", text.points)));
        }
        if !page_bounds(pages, text.page).contains(text.bounds, UNPRINTABLE_MARGIN) {
            faults.push(describe(text, "runs off the page"));
        }
        if let Some(other) = first_overprinted(text, &texts[index + 1..]) {
            faults.push(describe(text, &format!("overprints `{}`", other.text)));
        }
        if shapes.iter().any(|shape| shape.is_crossed_by(text)) {
            faults.push(describe(text, "crosses a line"));
        }
    }

    for PrintedShape { page, bounds } in shapes {
        if !page_bounds(pages, page).contains(bounds, 0.0) {
            let fault = format!("page {page}: a shape runs off the page, at {bounds:.0?}");
            faults.push(fault);
        }
    }
    faults
}

/// Returns every piece of text that leaves ink, page by page.
pub fn texts(pages: &Pages) -> Vec<PrintedText> {
    gather(pages, |page, item, transform| match item {
        FrameItem::Text(text) if text.bbox().min.x.to_pt().is_finite() => Some(PrintedText {
            page,
            text: text.text.to_string(),
            points: text.size.to_pt() * transform.sx.get().hypot(transform.ky.get()),
            bounds: Bounds::of(text.bbox(), transform),
        }),
        _ => None,
    })
}

/// Returns where the boxes and blocks with this Typst label are.
pub fn labelled(pages: &Pages, label: &str) -> Vec<Bounds> {
    gather(pages, |_, item, transform| match item {
        FrameItem::Group(group) if group.label?.resolve().as_str() == label => {
            Some(Bounds::of_frame(&group.frame, transform))
        }
        _ => None,
    })
}

fn shapes(pages: &Pages) -> Vec<PrintedShape> {
    gather(pages, printed_shape)
}

/// Returns an item as a shape, if it is one whose box tells where its ink is.
fn printed_shape(page: usize, item: &FrameItem, transform: Transform) -> Option<PrintedShape> {
    let FrameItem::Shape(shape, _) = item else {
        return None;
    };
    let bounds = Bounds::of(shape.bbox(false), transform);
    let follows_its_box = match shape.geometry {
        Geometry::Line(_) => bounds.width().min(bounds.height()) < SLACK,
        Geometry::Rect(_) => true,
        Geometry::Curve(_) => bounds.width().max(bounds.height()) <= MAX_SMALL_CURVE,
    };
    follows_its_box.then_some(PrintedShape { page, bounds })
}

/// Returns what `pick` makes of all items. It is given each with its page's number and transform.
fn gather<T>(pages: &Pages, pick: impl Fn(usize, &FrameItem, Transform) -> Option<T>) -> Vec<T> {
    let mut found = Vec::new();
    for (page, number) in pages.document.pages().iter().zip(1..) {
        let mut visit = |item, transform| found.extend(pick(number, item, transform));
        walk(&page.frame, Transform::identity(), &mut visit);
    }
    found
}

fn page_bounds(pages: &Pages, number: usize) -> Bounds {
    let page = &pages.document.pages()[number - 1];
    Bounds::of_frame(&page.frame, Transform::identity())
}

fn first_overprinted<'a>(text: &PrintedText, later: &'a [PrintedText]) -> Option<&'a PrintedText> {
    later
        .iter()
        .take_while(|other| other.page == text.page)
        .find(|other| other.bounds.overlaps(text.bounds))
}

fn describe(text: &PrintedText, fault: &str) -> String {
    let PrintedText {
        page, text, bounds, ..
    } = text;
    let Bounds { left, top, .. } = bounds;
    format!("page {page} at {left:.0}, {top:.0} mm: `{text}` {fault}")
}
