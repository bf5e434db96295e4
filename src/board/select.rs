//! The short notation for several points: `d2`, `a1-g1-g7`, `a1:h3`, `11..40`.

use super::build::Builder;
use super::cell::{self, Cell};
use crate::definition::board::Selection;
use crate::diagnostic::{Code, Diagnostic, Result, Span};

/// Blocks and ways are spelled out cell by cell, so a short text could fill the memory.
const MAX_CELLS: usize = 1_000_000;

impl Builder {
    /// The point of this name, or on the cell of this name.
    pub fn look_up(&self, name: &str) -> Option<usize> {
        self.board
            .find(name)
            .or_else(|| self.board.point_on(Cell::parse(name)?))
    }

    pub fn point(&self, name: &str, span: Span) -> Result<usize> {
        self.look_up(name).ok_or_else(|| {
            Diagnostic::error(
                Code::BadBoard,
                format!("`{name}` is no point of this board"),
            )
            .at(self.source.place(span))
        })
    }

    /// The cells named, whether or not points lie on them.
    pub fn cells(&self, selection: &Selection) -> Result<Vec<Cell>> {
        self.select(selection, |name| self.cell(name, selection.span()))
    }

    /// The points named. Only the corners of a block may be cells without one.
    pub fn points(&self, selection: &Selection) -> Result<Vec<usize>> {
        let cells = self.select(selection, |name| {
            Ok(self.board.cell(self.point(name, selection.span())?))
        })?;
        Ok(cells
            .into_iter()
            .filter_map(|cell| self.board.point_on(cell))
            .collect())
    }

    fn cell(&self, name: &str, span: Span) -> Result<Cell> {
        self.board
            .find(name)
            .map(|point| self.board.cell(point))
            .or_else(|| Cell::parse(name))
            .ok_or_else(|| {
                let hint =
                    "a cell is a column from `a` to `zz` and a row from 0 to 999, such as `d2`";
                self.error(span, format!("`{name}` is neither a point nor a cell"))
                    .hint(hint)
            })
    }

    fn select(
        &self,
        selection: &Selection,
        stop: impl Fn(&str) -> Result<Cell>,
    ) -> Result<Vec<Cell>> {
        let span = selection.span();
        let mut cells = Vec::new();
        for word in selection.get_ref().split_whitespace() {
            if let Some((first, last)) = word.split_once("..") {
                let (first, last) = (
                    self.point(first, span.clone())?,
                    self.point(last, span.clone())?,
                );
                let nth = |n| if first < last { first + n } else { first - n };
                cells.extend((0..=first.abs_diff(last)).map(|n| self.board.cell(nth(n))));
            } else if word.contains(':') {
                let corners = word.split(':').map(|name| self.cell(name, span.clone()));
                cells.extend(cell::block(&corners.collect::<Result<Vec<_>>>()?));
            } else {
                cells.extend(cell::way(
                    &word.split('-').map(&stop).collect::<Result<Vec<_>>>()?,
                ));
            }
            if cells.len() > MAX_CELLS {
                return Err(self.error(
                    span,
                    "this names over a million cells, but a board has at most 10,000 points",
                ));
            }
        }
        Ok(cells)
    }
}
