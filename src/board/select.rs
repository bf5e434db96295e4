//! Reads the short notation for lists of points.
//!
//! A list is made of words, with spaces between them:
//!
//! - `d2` is one point.
//! - `a1-g1-g7` is a *way*: all that lies on the straight lines from each corner to the next.
//! - `a1:h3` is a *block*: all that lies in a rectangle, or in a polygon if there are more corners.
//! - `11..40` is a *range*: the points from one to the other, in the order in which they were made.
//!
//! What stands in braces is worked out first, by `numbers`.

use super::build::BoardBuilder;
use super::cell::{self, Cell};
use crate::definition::board::Selection;
use crate::diagnostic::{Result, Span};

/// The most cells that a list may name. Blocks and ways are spelled out cell by cell, so a short
/// text could otherwise fill the memory.
const MAX_CELLS: usize = 1_000_000;

/// What a single name or a corner of a way may stand for.
#[derive(Clone, Copy)]
enum WayCorners {
    AnyCells,
    OnlyPoints,
}

impl BoardBuilder<'_> {
    /// Returns the point that has this name, or that lies on the cell of this name.
    pub fn look_up(&self, name: &str) -> Option<usize> {
        if let Some(point) = self.board.find(name) {
            return Some(point);
        }
        self.board.point_on(Cell::parse(name)?)
    }

    /// Returns the point that [`Self::look_up`] finds, or an error at `span`.
    pub fn point(&self, name: &str, span: Span) -> Result<usize> {
        self.look_up(name)
            .ok_or_else(|| self.error(span, format!("`{name}` is no point of this board")))
    }

    /// Returns the cells that a list names, whether or not points lie on them.
    pub fn cells(&self, selection: &Selection) -> Result<Vec<Cell>> {
        self.select(selection, WayCorners::AnyCells)
    }

    /// Returns the points that a list names. Cells without a point are passed over, and only the
    /// corners of a block may name such a cell.
    pub fn points(&self, selection: &Selection) -> Result<Vec<usize>> {
        let cells = self.select(selection, WayCorners::OnlyPoints)?;
        let points = cells.iter().filter_map(|&cell| self.board.point_on(cell));
        Ok(points.collect())
    }

    fn select(&self, selection: &Selection, allowed: WayCorners) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        let text = self.fill_in(selection.get_ref(), selection.span())?;
        for word in text.split_whitespace() {
            let span = selection.span();
            let named = if let Some((first, last)) = word.split_once("..") {
                self.select_range(first, last, span)?
            } else if word.contains(':') {
                self.select_block(word, span)?
            } else {
                self.select_way(word, allowed, span)?
            };
            cells.extend(named);

            if cells.len() > MAX_CELLS {
                let message =
                    "this names over a million cells, but a board has at most 10,000 points";
                return Err(self.error(selection.span(), message));
            }
        }
        Ok(cells)
    }

    /// Returns the cells of the points from `first` to `last`, which may count downwards.
    fn select_range(&self, first: &str, last: &str, span: Span) -> Result<Vec<Cell>> {
        let first = self.point(first, span.clone())?;
        let last = self.point(last, span)?;

        let ascending = first.min(last)..=first.max(last);
        let mut cells: Vec<Cell> = ascending.map(|point| self.board.cell(point)).collect();
        if first > last {
            cells.reverse();
        }
        Ok(cells)
    }

    fn select_block(&self, word: &str, span: Span) -> Result<Vec<Cell>> {
        let corners: Vec<Cell> = word
            .split(':')
            .map(|name| self.cell(name, span.clone()))
            .collect::<Result<_>>()?;
        Ok(cell::block(&corners))
    }

    /// Returns the cells of a way. A single name is a way with one corner.
    fn select_way(&self, word: &str, allowed: WayCorners, span: Span) -> Result<Vec<Cell>> {
        let mut corners = Vec::new();
        for name in word.split('-') {
            let corner = match allowed {
                WayCorners::AnyCells => self.cell(name, span.clone())?,
                WayCorners::OnlyPoints => self.board.cell(self.point(name, span.clone())?),
            };
            corners.push(corner);
        }
        Ok(cell::cells_along(&corners))
    }

    /// Returns the cell of the point that has this name, or else the cell of this name.
    fn cell(&self, name: &str, span: Span) -> Result<Cell> {
        if let Some(point) = self.board.find(name) {
            return Ok(self.board.cell(point));
        }
        if let Some(cell) = Cell::parse(name) {
            return Ok(cell);
        }

        let message = format!("`{name}` is neither a point nor a cell");
        let hint = "a cell is a column from `a` to `zz` and a row from 0 to 999, such as `d2`";
        Err(self.error(span, message).hint(hint))
    }
}
