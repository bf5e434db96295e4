//! Spreads a board over several sheets.

use serde::Serialize;

use crate::document::plane::{At, Rect};

/// How far a sheet reaches under the next, in millimetres.
const OVERLAP: f64 = 10.0;
/// Margins, and at the foot the ruler and the map.
const AROUND: At = At(24.0, 42.0);
/// Lets a board that was sized to fit exactly do so despite rounding.
pub const SLACK: f64 = 1e-6;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Tiles {
    pub columns: usize,
    pub rows: usize,
    landscape: bool,
    /// Of the part of the board that a sheet shows, in millimetres.
    width: f64,
    height: f64,
    overlap: f64,
}

impl Tiles {
    /// One sheet, on its side and upright.
    fn single(paper: At) -> [Self; 2] {
        [(true, At(paper.1, paper.0)), (false, paper)].map(|(landscape, paper)| {
            let At(width, height) = paper - AROUND;
            Self {
                columns: 1,
                rows: 1,
                landscape,
                width,
                height,
                overlap: OVERLAP,
            }
        })
    }

    /// The fewest sheets that hold a board; upright, unless that takes more.
    pub fn covering(board: At, paper: At) -> Self {
        let needed = |length: f64, window: f64| {
            ((length - OVERLAP - SLACK) / (window - OVERLAP))
                .ceil()
                .max(1.0) as usize
        };
        let [landscape, upright] = Self::single(paper).map(|one| Self {
            columns: needed(board.0, one.width),
            rows: needed(board.1, one.height),
            ..one
        });
        if landscape.count() < upright.count() {
            landscape
        } else {
            upright
        }
    }

    /// The largest scale at which a drawing of this size fits on `sheets`.
    pub fn largest_scale(drawing: At, paper: At, sheets: usize) -> f64 {
        let span = |count: usize, window: f64| count as f64 * (window - OVERLAP) + OVERLAP;
        let scale = |one: Self, columns| {
            fit(
                drawing,
                At(span(columns, one.width), span(sheets / columns, one.height)),
            )
        };
        let scales = Self::single(paper)
            .into_iter()
            .flat_map(|one| (1..=sheets).map(move |columns| scale(one, columns)));
        scales.fold(0.0, f64::max)
    }

    /// What each sheet shows of the board, row by row.
    pub fn windows(self) -> impl Iterator<Item = Rect> {
        let size = At(self.width, self.height);
        let corner = move |nth: usize| {
            At(
                (nth % self.columns) as f64 * (size.0 - OVERLAP),
                (nth / self.columns) as f64 * (size.1 - OVERLAP),
            )
        };
        (0..self.count()).map(move |nth| Rect {
            corner: corner(nth),
            size,
        })
    }

    pub fn count(self) -> usize {
        self.columns * self.rows
    }
}

/// The scale at which `size` just fits into `room`.
pub fn fit(size: At, room: At) -> f64 {
    (room.0 / size.0).min(room.1 / size.1)
}
