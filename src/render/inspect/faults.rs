//! What tests look for on pages: overprinting, text off the page, boxes for letters, small type.

use typst::layout::{Frame, FrameItem, Point, Rect, Transform};
use typst::visualize::Geometry;

use super::{Pages, missing_glyphs, walk};

/// Home printers do not reach closer to the edge than this, in millimetres.
const REACH: f64 = 5.0;

/// Outlines may come this close, since a box round letters is larger than their ink.
const SLACK: f64 = 0.15;

/// A curve up to this size is a die, a pictogram or a cell. A larger one is a drawing, whose
/// box says nothing about where its ink is.
const SMALL_CURVE: f64 = 14.0;

/// A box on the page, in millimetres.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Bounds {
    fn of(rect: Rect, transform: Transform) -> Self {
        let (a, b) = (rect.min.transform(transform), rect.max.transform(transform));
        let (min, max) = (a.min(b), a.max(b));
        Self {
            left: min.x.to_mm(),
            top: min.y.to_mm(),
            right: max.x.to_mm(),
            bottom: max.y.to_mm(),
        }
    }

    fn of_frame(frame: &Frame, transform: Transform) -> Self {
        Self::of(Rect::from_pos_size(Point::zero(), frame.size()), transform)
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    fn meets(self, other: Self) -> bool {
        self.left + SLACK < other.right
            && other.left + SLACK < self.right
            && self.top + SLACK < other.bottom
            && other.top + SLACK < self.bottom
    }

    /// Whether `inner` lies inside, at least `margin` from each edge.
    fn holds(self, inner: Self, margin: f64) -> bool {
        let room = [
            inner.left - self.left,
            inner.top - self.top,
            self.right - inner.right,
            self.bottom - inner.bottom,
        ];
        room.iter().all(|room| *room >= margin - SLACK)
    }
}

#[derive(Debug)]
pub struct Text {
    /// Counts from 1.
    pub page: usize,
    pub text: String,
    pub points: f64,
    pub bounds: Bounds,
}

/// What `pick` makes of the items of each page, whose number it is given.
fn gather<T>(pages: &Pages, pick: impl Fn(usize, &FrameItem, Transform) -> Option<T>) -> Vec<T> {
    let mut found = Vec::new();
    for (page, number) in pages.document.pages().iter().zip(1..) {
        walk(
            &page.frame,
            Transform::identity(),
            &mut |item, transform| found.extend(pick(number, item, transform)),
        );
    }
    found
}

/// Every piece of text that leaves ink.
pub fn texts(pages: &Pages) -> Vec<Text> {
    gather(pages, |page, item, transform| match item {
        FrameItem::Text(text) if text.bbox().min.x.to_pt().is_finite() => Some(Text {
            page,
            text: text.text.to_string(),
            points: text.size.to_pt() * transform.sx.get().hypot(transform.ky.get()),
            bounds: Bounds::of(text.bbox(), transform),
        }),
        _ => None,
    })
}

/// Where the boxes and blocks with this Typst label are.
pub fn labelled(pages: &Pages, label: &str) -> Vec<Bounds> {
    gather(pages, |_, item, transform| match item {
        FrameItem::Group(group) if group.label?.resolve().as_str() == label => {
            Some(Bounds::of_frame(&group.frame, transform))
        }
        _ => None,
    })
}

/// The shapes whose edge no text may cross, with their page.
fn edges(pages: &Pages) -> Vec<(usize, Bounds)> {
    gather(pages, |page, item, transform| {
        let FrameItem::Shape(shape, _) = item else {
            return None;
        };
        let bounds = Bounds::of(shape.bbox(false), transform);
        let counts = match shape.geometry {
            Geometry::Line(_) => bounds.width().min(bounds.height()) < SLACK,
            Geometry::Rect(_) => true,
            Geometry::Curve(_) => bounds.width().max(bounds.height()) <= SMALL_CURVE,
        };
        counts.then_some((page, bounds))
    })
}

/// One line for each thing that a reader would call a misprint.
pub fn faults(pages: &Pages, smallest_points: f64) -> Vec<String> {
    let mut faults: Vec<String> = missing_glyphs(pages)
        .iter()
        .map(|text| format!("`{text}` lacks a glyph"))
        .collect();
    let (texts, edges) = (texts(pages), edges(pages));
    let paper = |page: usize| {
        Bounds::of_frame(
            &pages.document.pages()[page - 1].frame,
            Transform::identity(),
        )
    };
    for (at, text) in texts.iter().enumerate() {
        let Text {
            page,
            bounds,
            points,
            ..
        } = *text;
        let mut fault = |what: &str| {
            faults.push(format!(
                "page {page} at {:.0}, {:.0} mm: `{}` {what}",
                bounds.left, bounds.top, text.text
            ));
        };
        if points < smallest_points - 0.01 {
            fault(&format!("is set in {points:.1} pt"));
        }
        if !paper(page).holds(bounds, REACH) {
            fault("runs off the page");
        }
        let mut later = texts[at + 1..]
            .iter()
            .take_while(|other| other.page == page);
        if let Some(other) = later.find(|other| other.bounds.meets(bounds)) {
            fault(&format!("overprints `{}`", other.text));
        }
        if edges
            .iter()
            .any(|&(on, edge)| on == page && edge.meets(bounds) && !edge.holds(bounds, 0.0))
        {
            fault("crosses a line");
        }
    }
    let outside = edges
        .iter()
        .filter(|(page, edge)| !paper(*page).holds(*edge, 0.0));
    faults.extend(
        outside
            .map(|(page, edge)| format!("page {page}: a shape runs off the page, at {edge:.0?}")),
    );
    faults
}
