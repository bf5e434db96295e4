//! The lines along which a folded booklet is cut, where its pages are smaller than the paper.
//!
//! They run right across the sheet. Marks at the corners would not do: a folded bundle shows only
//! one of each pair, and the first cut takes away those for the second.

use typst::layout::{Abs, Frame, FrameItem, Point, Rect, Size};
use typst::syntax::Span;
use typst::visualize::{Color, DashPattern, FixedStroke, Geometry};

/// A strip of fewer millimetres than this is not worth cutting off.
const NARROWEST_STRIP: f64 = 1.0;

/// A line lies this many millimetres outside the page, so that it goes with the strip.
const CLEARANCE: f64 = 0.2;

// The lines look like the cut lines of `theme.typ`. These lengths are in points.
const THICKNESS: f64 = 0.35;
const DASH: f64 = 4.0;
const GAP: f64 = 3.0;

/// The edges of a folded sheet at which there is paper to cut off.
#[derive(Clone, Copy)]
pub struct Cuts {
    head_and_foot: bool,
    fore_edges: bool,
}

impl Cuts {
    /// Finds the cuts for two pages of this size, side by side in the middle of a sheet.
    pub fn new(sheet: Size, page: Size) -> Self {
        let narrowest = Abs::mm(NARROWEST_STRIP);
        Self {
            head_and_foot: (sheet.y - page.y) / 2.0 >= narrowest,
            fore_edges: sheet.x / 2.0 - page.x >= narrowest,
        }
    }

    /// Returns whether anything is cut off.
    pub fn any(self) -> bool {
        self.head_and_foot || self.fore_edges
    }

    /// Draws the lines on a sheet, round the part that its two pages take.
    pub fn draw(self, sheet: &mut Frame, pages: Rect) {
        let clearance = Abs::mm(CLEARANCE);
        if self.head_and_foot {
            let across = Point::with_x(sheet.width());
            draw_line(sheet, Point::with_y(pages.min.y - clearance), across);
            draw_line(sheet, Point::with_y(pages.max.y + clearance), across);
        }
        if self.fore_edges {
            let down = Point::with_y(sheet.height());
            draw_line(sheet, Point::with_x(pages.min.x - clearance), down);
            draw_line(sheet, Point::with_x(pages.max.x + clearance), down);
        }
    }
}

fn draw_line(sheet: &mut Frame, start: Point, extent: Point) {
    let mut stroke = FixedStroke::from_pair(Color::BLACK, Abs::pt(THICKNESS));
    stroke.dash = Some(DashPattern {
        array: vec![Abs::pt(DASH), Abs::pt(GAP)],
        phase: Abs::zero(),
    });
    let line = Geometry::Line(extent).stroked(stroke);
    sheet.push(start, FrameItem::Shape(line, Span::detached()));
}
