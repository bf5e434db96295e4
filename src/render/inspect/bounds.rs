//! Boxes on a page, and how two of them lie to each other.

use kurbo::Rect;

/// Boxes may overlap by this many millimetres, since a box round letters is larger than their ink.
const SLACK: f64 = 0.15;

/// A box on a page. Its edges are in millimetres from the page's top left corner.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl From<Rect> for Bounds {
    fn from(rect: Rect) -> Self {
        Self {
            left: rect.min_x(),
            top: rect.min_y(),
            right: rect.max_x(),
            bottom: rect.max_y(),
        }
    }
}

impl Bounds {
    /// Returns the distance from its left edge to its right.
    pub fn width(self) -> f64 {
        self.right - self.left
    }

    /// Returns the distance from its top edge to its bottom.
    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    /// Returns whether the two reach into each other. Boxes that only touch do not.
    pub fn overlaps(self, other: Self) -> bool {
        self.left + SLACK < other.right
            && other.left + SLACK < self.right
            && self.top + SLACK < other.bottom
            && other.top + SLACK < self.bottom
    }

    /// Returns whether `inner` lies inside, at least `margin` from each edge.
    pub fn contains(self, inner: Self, margin: f64) -> bool {
        let gaps = [
            inner.left - self.left,
            inner.top - self.top,
            self.right - inner.right,
            self.bottom - inner.bottom,
        ];
        gaps.iter().all(|gap| *gap >= margin - SLACK)
    }

    /// Returns the part that lies in `window`, if there is one.
    pub fn within(self, window: Self) -> Option<Self> {
        let part = Self {
            left: self.left.max(window.left),
            top: self.top.max(window.top),
            right: self.right.min(window.right),
            bottom: self.bottom.min(window.bottom),
        };
        (part.width() >= 0.0 && part.height() >= 0.0).then_some(part)
    }

    /// Returns the box without its rim, which other things may touch.
    pub fn core(self) -> Rect {
        Rect::new(self.left, self.top, self.right, self.bottom).inset(-SLACK)
    }
}
