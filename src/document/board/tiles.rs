//! Spreads a board over several sheets. All lengths are in millimetres.

use kurbo::{Rect, Size};
use serde::Serialize;

/// How far a sheet reaches under the next.
const OVERLAP: f64 = 10.0;
/// What a sheet needs for its margins, and at its foot for the ruler and the map.
const MARGINS: Size = Size::new(24.0, 42.0);
/// The tolerance that lets a board that was sized to fit exactly do so despite rounding.
pub const SLACK: f64 = 1e-6;

/// A grid of overlapping sheets.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Tiles {
    columns: usize,
    rows: usize,
    /// Whether the sheets lie on their side.
    landscape: bool,
    /// The width of the part of the board that one sheet shows.
    width: f64,
    /// The height of that part.
    height: f64,
    overlap: f64,
}

impl Tiles {
    /// Returns a single upright sheet.
    fn upright(paper: Size) -> Self {
        let Size { width, height } = paper - MARGINS;
        Self {
            columns: 1,
            rows: 1,
            landscape: false,
            width,
            height,
            overlap: OVERLAP,
        }
    }

    /// Returns a single sheet on its side.
    fn on_its_side(paper: Size) -> Self {
        let turned = Size::new(paper.height, paper.width);
        Self {
            landscape: true,
            ..Self::upright(turned)
        }
    }

    /// Returns the fewest sheets that hold a board. They are upright, unless that takes more.
    pub fn covering(board: Size, paper: Size) -> Self {
        let landscape = Self::on_its_side(paper).extended_over(board);
        let upright = Self::upright(paper).extended_over(board);
        if landscape.count() < upright.count() {
            landscape
        } else {
            upright
        }
    }

    fn extended_over(self, board: Size) -> Self {
        Self {
            columns: sheets_needed(board.width, self.width),
            rows: sheets_needed(board.height, self.height),
            ..self
        }
    }

    /// Returns the largest scale at which a drawing of this size fits on so many sheets.
    pub fn largest_scale(drawing: Size, paper: Size, sheets: usize) -> f64 {
        let mut largest: f64 = 0.0;
        for sheet in [Self::on_its_side(paper), Self::upright(paper)] {
            for columns in 1..=sheets {
                let rows = sheets / columns;
                let space = Size::new(span(columns, sheet.width), span(rows, sheet.height));
                largest = largest.max(scale_to_fit(drawing, space));
            }
        }
        largest
    }

    /// Returns what each sheet shows, row by row, measured from the board's upper left corner.
    pub fn windows(self) -> impl Iterator<Item = Rect> {
        (0..self.count()).map(move |index| self.window(index))
    }

    fn window(self, index: usize) -> Rect {
        let left = (index % self.columns) as f64 * (self.width - OVERLAP);
        let top = (index / self.columns) as f64 * (self.height - OVERLAP);
        Rect::from_origin_size((left, top), (self.width, self.height))
    }

    /// Returns the number of sheets.
    pub fn count(self) -> usize {
        self.columns * self.rows
    }
}

/// Returns how many sheets in a row cover `length`, if each shows `window` of it.
fn sheets_needed(length: f64, window: f64) -> usize {
    let sheets = (length - OVERLAP - SLACK) / (window - OVERLAP);
    sheets.ceil().max(1.0) as usize
}

/// Returns the length that so many sheets in a row cover, if each shows `window` of it.
fn span(sheets: usize, window: f64) -> f64 {
    sheets as f64 * (window - OVERLAP) + OVERLAP
}

/// Returns the scale at which `size` just fits into `space`.
pub fn scale_to_fit(size: Size, space: Size) -> f64 {
    (space.width / size.width).min(space.height / size.height)
}
