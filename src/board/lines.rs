//! Finds the compass directions and the straight lines in which a board's edges run.

use std::iter;

use super::Board;
use super::cell::CellStep;

/// The directions, clockwise from the top, each with the signs of a step that way.
const COMPASS: [(&str, CellStep); 8] = [
    ("n", CellStep::NORTH),
    ("ne", CellStep::NORTH_EAST),
    ("e", CellStep::EAST),
    ("se", CellStep::SOUTH_EAST),
    ("s", CellStep::SOUTH),
    ("sw", CellStep::SOUTH_WEST),
    ("w", CellStep::WEST),
    ("nw", CellStep::NORTH_WEST),
];

impl Board {
    /// Records each direction in which some edge runs, and every point's neighbour that way.
    pub(super) fn add_directions(&mut self) {
        for (name, signs) in COMPASS {
            let steps: Vec<Option<usize>> = (0..self.point_count())
                .map(|from| self.neighbour_towards(from, signs))
                .collect();
            if steps.iter().all(Option::is_none) {
                continue;
            }

            self.directions.push(name.to_owned());
            for (point, step) in self.points.iter_mut().zip(steps) {
                point.steps.push(step);
            }
        }
    }

    /// Returns the straight runs of edges that go on no further at either end.
    pub(super) fn find_lines(&self) -> Vec<Vec<usize>> {
        let mut lines = Vec::new();
        for (a, b) in self.edges() {
            // A line is followed only from the end whose cell sorts first, so it is found once.
            let mut ends = [a, b];
            ends.sort_by_key(|&point| self.cell(point));
            let [first, second] = ends;

            let backwards = self.heading(second, first);
            if self.neighbour_along(first, backwards).is_some() {
                continue;
            }

            let forwards = self.heading(first, second);
            let line = iter::successors(Some(first), |&at| self.neighbour_along(at, forwards));
            lines.push(line.collect());
        }
        lines
    }

    /// Returns the first neighbour that lies roughly in a compass direction, at whatever angle.
    fn neighbour_towards(&self, from: usize, signs: CellStep) -> Option<usize> {
        let mut neighbours = self.neighbours(from).iter().copied();
        neighbours.find(|&to| self.heading(from, to).signs() == signs)
    }

    /// Returns the first neighbour that lies exactly on a heading.
    fn neighbour_along(&self, from: usize, heading: CellStep) -> Option<usize> {
        let mut neighbours = self.neighbours(from).iter().copied();
        neighbours.find(|&to| self.heading(from, to) == heading)
    }

    fn heading(&self, from: usize, to: usize) -> CellStep {
        self.cell(from).heading(self.cell(to))
    }
}
