//! The keys that make points: single ones, a square grid, a triangular lattice, a track.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::build::Builder;
use super::cell::Cell;
use crate::definition::board::{BoardFile, Edges, Grid, Lattice, Shade, Track};
use crate::diagnostic::{Result, Span};

impl Builder {
    pub fn generate(&mut self, file: &BoardFile) -> Result<()> {
        if let Some(points) = &file.points {
            self.add_points(&self.cells(points)?, points.span())?;
        }
        if let Some(grid) = &file.grid {
            self.grid(grid.get_ref(), grid.span())?;
        }
        if let Some(lattice) = &file.lattice {
            self.lattice(lattice.get_ref(), lattice.span())?;
        }
        if let Some(track) = &file.track {
            self.track(track.get_ref(), track.span())?;
        }
        Ok(())
    }

    fn grid(&mut self, grid: &Grid, span: Span) -> Result<()> {
        let without = grid
            .without
            .as_ref()
            .map(|without| self.cells(without))
            .transpose()?;
        let without: FxHashSet<Cell> = without.into_iter().flatten().collect();
        let count = u64::from(grid.columns) * u64::from(grid.rows)
            / if grid.only.is_some() { 2 } else { 1 };
        self.make_room(count.saturating_sub(without.len() as u64), span.clone())?;
        let shade = |cell: &Cell| {
            if cell.is_dark() {
                Shade::Dark
            } else {
                Shade::Light
            }
        };
        let cells: Vec<Cell> = rectangle(grid.columns, grid.rows)
            .filter(|cell| {
                grid.only.is_none_or(|only| only == shade(cell)) && !without.contains(cell)
            })
            .collect();
        let points = self.add_points(&cells, span)?;
        let steps: &[(i64, i64)] = match grid.edges {
            Edges::Straight => &[(1, 0), (0, 1)],
            Edges::Diagonal => &[(1, 1), (-1, 1)],
            Edges::All => &[(1, 0), (0, 1), (1, 1), (-1, 1)],
            Edges::None => &[],
        };
        self.join_by(points, steps);
        Ok(())
    }

    fn lattice(&mut self, lattice: &Lattice, span: Span) -> Result<()> {
        self.make_room(
            lattice.rows.iter().copied().map(u64::from).sum(),
            span.clone(),
        )?;
        if let Some(pair) = lattice
            .rows
            .windows(2)
            .find(|pair| (pair[0] + pair[1]) % 2 == 0)
        {
            let message = format!("a row of {} cannot follow a row of {}", pair[1], pair[0]);
            return Err(self
                .error(span, message)
                .hint("rows are centred, so odd and even rows must alternate"));
        }
        let widest = lattice.rows.iter().copied().max().unwrap_or(0);
        let cells: Vec<Cell> = (1..)
            .zip(&lattice.rows)
            .flat_map(|(row, &count)| {
                (0..count).map(move |n| Cell::new(i64::from(widest - count + 1 + 2 * n), row))
            })
            .collect();
        let points = self.add_points(&cells, span)?;
        self.join_by(points, &[(2, 0), (1, 1), (-1, 1)]);
        self.board.triangular = true;
        Ok(())
    }

    fn track(&mut self, track: &Track, span: Span) -> Result<()> {
        let mut cells = match *track {
            Track::Way(ref way) => self.cells(way)?,
            Track::Snake { columns, rows } => {
                self.make_room(u64::from(columns) * u64::from(rows), span.clone())?;
                let mut cells: Vec<Cell> = rectangle(columns, rows).collect();
                cells
                    .chunks_mut(columns.max(1) as usize)
                    .skip(1)
                    .step_by(2)
                    .for_each(<[Cell]>::reverse);
                cells
            }
        };
        let closed = cells.len() > 1 && cells.first() == cells.last();
        cells.truncate(cells.len() - usize::from(closed));
        let fields = self.add_points(&cells, span.clone())?;
        for (number, field) in (1..).zip(fields.clone()) {
            self.rename(field, &u32::to_string(&number), span.clone())?;
            if field + 1 < fields.end {
                self.join(field, field + 1);
            } else if closed {
                self.join(field, fields.start);
            }
        }
        self.board.track = fields;
        Ok(())
    }

    /// Joins each of the points to those of them that lie one of the `steps` away.
    fn join_by(&mut self, points: Range<usize>, steps: &[(i64, i64)]) {
        for (from, &step) in points
            .clone()
            .flat_map(|from| steps.iter().map(move |step| (from, step)))
        {
            if let Some(to) = self
                .board
                .point_on(self.board.cell(from).moved(step))
                .filter(|to| points.contains(to))
            {
                self.join(from, to);
            }
        }
    }
}

/// Row by row, from `a1`.
fn rectangle(columns: u32, rows: u32) -> impl Iterator<Item = Cell> {
    let (columns, rows) = (i64::from(columns), i64::from(rows));
    (0..columns * rows).map(move |n| Cell::new(n % columns + 1, n / columns + 1))
}
