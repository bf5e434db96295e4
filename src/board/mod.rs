//! The graph that rules play on and that gets printed. Nothing here draws.

mod build;
pub mod cell;
mod generate;
mod select;

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::definition::board::{Look, MarkKind};
use crate::diagnostic::{Code, Diagnostic, Place, Result, Source};
use crate::files::Files;
use cell::Cell;

const FOLDER: &str = "data/boards";

/// Clockwise from the top, each with the signs of a step that way.
const COMPASS: [(&str, (i64, i64)); 8] = [
    ("n", (0, 1)),
    ("ne", (1, 1)),
    ("e", (1, 0)),
    ("se", (1, -1)),
    ("s", (0, -1)),
    ("sw", (-1, -1)),
    ("w", (-1, 0)),
    ("nw", (-1, 1)),
];

/// Points are numbered from 0, in the order in which the file makes them.
#[derive(Clone, Debug, Default)]
pub struct Board {
    pub id: String,
    pub look: Look,
    /// Whether neighbours in a row are two columns apart, and rows form equilateral triangles.
    pub triangular: bool,
    /// The numbered fields, in the order of play.
    pub track: Range<usize>,
    pub marks: Vec<Mark>,
    /// The files that it was made from: those of the boards that it is `like`, and then its own.
    pub sources: Vec<Arc<Source>>,
    points: Vec<Point>,
    by_name: FxHashMap<String, usize>,
    by_cell: FxHashMap<Cell, usize>,
    directions: Vec<String>,
    lines: Vec<Vec<usize>>,
    zones: IndexMap<String, Vec<Vec<usize>>>,
    broken_links: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
struct Point {
    name: String,
    cell: Cell,
    neighbours: Vec<usize>,
    /// One for each of the board's directions.
    steps: Vec<Option<usize>>,
    link: Option<usize>,
    made_at: Place,
}

/// Something printed on some cells. It belongs to a side if its zone has a list for each.
#[derive(Clone, Debug)]
pub struct Mark {
    pub kind: MarkKind,
    pub side: Option<usize>,
    pub cells: Vec<Cell>,
    /// The lower left and upper right corner of a yard.
    pub area: Option<(Cell, Cell)>,
    pub turns: u8,
}

impl Mark {
    /// Whether only its own side's pieces stand there.
    pub fn is_private(&self) -> bool {
        matches!(
            self.kind,
            MarkKind::Yard | MarkKind::Home | MarkKind::Numbered
        )
    }
}

impl Board {
    pub fn load(files: &Files, id: &str) -> Result<Self> {
        let mut board = build::load(files, id, &mut Vec::new())?;
        board.find_directions();
        board.lines = board.find_lines();
        Ok(board)
    }

    /// The ids of all boards, built in or the project's.
    pub fn ids(files: &Files) -> Vec<String> {
        files.stems(FOLDER, "toml")
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

    pub fn name(&self, point: usize) -> &str {
        &self.points[point].name
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    pub fn cell(&self, point: usize) -> Cell {
        self.points[point].cell
    }

    pub fn point_on(&self, cell: Cell) -> Option<usize> {
        self.by_cell.get(&cell).copied()
    }

    /// Column and row; `a1` is (1, 1).
    pub fn grid(&self, point: usize) -> (i64, i64) {
        (self.cell(point).column, self.cell(point).row)
    }

    /// In ascending order.
    pub fn neighbours(&self, point: usize) -> &[usize] {
        &self.points[point].neighbours
    }

    /// Each edge once, from its lower point.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.len())
            .flat_map(|a| self.neighbours(a).iter().map(move |&b| (a, b)))
            .filter(|(a, b)| a < b)
    }

    /// The compass directions in which edges run, clockwise from `n`.
    pub fn directions(&self) -> &[String] {
        &self.directions
    }

    /// The neighbour in one of the board's `directions`.
    pub fn step(&self, point: usize, direction: usize) -> Option<usize> {
        *self.points[point].steps.get(direction)?
    }

    /// Straight runs of edges that go on no further.
    pub fn lines(&self) -> &[Vec<usize>] {
        &self.lines
    }

    /// One list of points for each side, or a single list.
    pub fn zones(&self) -> &IndexMap<String, Vec<Vec<usize>>> {
        &self.zones
    }

    /// Where a ladder or chute leads from here.
    pub fn link(&self, point: usize) -> Option<usize> {
        self.points[point].link
    }

    pub fn broken_links(&self) -> &[Diagnostic] {
        &self.broken_links
    }

    /// What `check` finds wrong with the graph.
    pub fn faults(&self) -> Vec<Diagnostic> {
        self.broken_links
            .iter()
            .cloned()
            .chain(self.unreachable())
            .collect()
    }

    /// Reports the points outside the largest connected part. A board without edges is only for placing.
    fn unreachable(&self) -> Option<Diagnostic> {
        self.edges().next()?;
        let mut joined: Vec<Vec<usize>> = self
            .points
            .iter()
            .map(|point| point.neighbours.clone())
            .collect();
        for (from, to) in (0..self.len()).filter_map(|from| Some((from, self.link(from)?))) {
            joined[from].push(to);
            joined[to].push(from);
        }
        let mut seen = vec![false; self.len()];
        let mut parts = Vec::new();
        for first in 0..self.len() {
            let (mut part, mut open) = (Vec::new(), vec![first]);
            while let Some(point) = open.pop() {
                if !std::mem::replace(&mut seen[point], true) {
                    part.push(point);
                    open.extend(&joined[point]);
                }
            }
            parts.push(part);
        }
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        let lost = parts[1..].concat();
        let first = &self.points[*lost.iter().min()?];
        let others = match lost.len() - 1 {
            0 => String::new(),
            count => format!(", or to {count} more"),
        };
        let message = format!(
            "no way leads to the point `{}` of the board `{}`{others}",
            first.name, self.id
        );
        let hint = "join it to the rest with an entry in `lines`";
        Some(
            Diagnostic::error(Code::UnreachablePoint, message)
                .at(first.made_at.clone())
                .hint(hint),
        )
    }

    fn find_directions(&mut self) {
        for (name, signs) in COMPASS {
            let step = |from: usize| {
                self.neighbours(from).iter().copied().find(|&to| {
                    let (across, up) = self.cell(from).heading(self.cell(to));
                    (across.signum(), up.signum()) == signs
                })
            };
            let steps: Vec<_> = (0..self.len()).map(step).collect();
            if steps.iter().any(Option::is_some) {
                self.directions.push(name.to_owned());
                self.points
                    .iter_mut()
                    .zip(steps)
                    .for_each(|(point, step)| point.steps.push(step));
            }
        }
    }

    fn find_lines(&self) -> Vec<Vec<usize>> {
        let heading = |from: usize, to: usize| self.cell(from).heading(self.cell(to));
        let next = |from: usize, way| {
            self.neighbours(from)
                .iter()
                .copied()
                .find(|&to| heading(from, to) == way)
        };
        self.edges()
            .map(|(a, b)| {
                if self.cell(a) < self.cell(b) {
                    (a, b)
                } else {
                    (b, a)
                }
            })
            .filter(|&(first, second)| next(first, heading(second, first)).is_none())
            .map(|(first, second)| {
                std::iter::successors(Some(first), |&at| next(at, heading(first, second))).collect()
            })
            .collect()
    }
}

#[cfg(test)]
mod tests;
