//! Finds which of many rectangles reach into a given one, without looking at them all.

use kurbo::Rect;

/// A tree with no more rectangles than these is not parted any further.
const LEAF_SIZE: usize = 8;

/// A bounding volume hierarchy of numbered rectangles.
pub struct BoxTree {
    bounds: Rect,
    content: Content,
}

enum Content {
    Leaf(Vec<(usize, Rect)>),
    Halves(Box<[BoxTree; 2]>),
}

impl BoxTree {
    /// Makes a tree of rectangles, which are numbered from 0.
    pub fn new(boxes: impl Iterator<Item = Rect>) -> Self {
        let mut numbered: Vec<(usize, Rect)> = boxes.enumerate().collect();
        Self::of_numbered(&mut numbered)
    }

    fn of_numbered(boxes: &mut [(usize, Rect)]) -> Self {
        let rects = boxes.iter().map(|(_, rect)| *rect);
        let bounds = rects.reduce(|a, b| a.union(b)).unwrap_or_default();
        if boxes.len() <= LEAF_SIZE {
            let content = Content::Leaf(boxes.to_vec());
            return Self { bounds, content };
        }

        let place = |rect: &Rect| place_along(bounds, *rect);
        let middle = boxes.len() / 2;
        boxes.select_nth_unstable_by(middle, |(_, a), (_, b)| place(a).total_cmp(&place(b)));

        let (first, second) = boxes.split_at_mut(middle);
        let halves = [Self::of_numbered(first), Self::of_numbered(second)];
        let content = Content::Halves(Box::new(halves));
        Self { bounds, content }
    }

    /// Returns the numbers of the rectangles that overlap or touch `window`, from the lowest up.
    pub fn touching(&self, window: Rect) -> Vec<usize> {
        let mut found = Vec::new();
        self.collect(window, &mut found);
        found.sort_unstable();
        found
    }

    fn collect(&self, window: Rect, found: &mut Vec<usize>) {
        if !self.bounds.overlaps(window) {
            return;
        }
        match &self.content {
            Content::Leaf(boxes) => {
                let touching = boxes.iter().filter(|(_, rect)| rect.overlaps(window));
                found.extend(touching.map(|(number, _)| number));
            }
            Content::Halves(halves) => {
                for half in halves.iter() {
                    half.collect(window, found);
                }
            }
        }
    }
}

/// Returns where the middle of a rectangle lies along the longer side of `bounds`.
fn place_along(bounds: Rect, rect: Rect) -> f64 {
    if bounds.width() > bounds.height() {
        rect.center().x
    } else {
        rect.center().y
    }
}
