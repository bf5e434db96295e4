//! Ladders and chutes, bent so that they pass between the fields.

use super::plan::Plan;
use super::shape::{Hue, Paint, Primitive, Shape};
use crate::document::plane::{At, arc, uncovered};

const HALF_WIDTH: f64 = 0.08;
const RUNG_PITCH: f64 = 0.17;

impl Plan<'_> {
    /// A link that leads only downwards is a chute; any other is a ladder.
    pub fn links(&self) -> Vec<Shape> {
        let board = self.board;
        let links = (0..board.len()).filter_map(|from| Some((from, board.link(from)?)));
        links
            .filter(|&(from, to)| from < to || board.link(to) != Some(from))
            .flat_map(|(from, to)| self.link(from, to))
            .collect()
    }

    /// The straightest arc that keeps clear of other fields, or else the one that comes nearest to it.
    pub fn route(&self, from: usize, to: usize) -> Vec<At> {
        let worth = |bend: f64, way: &[At]| {
            let lack = way
                .iter()
                .map(|&at| (HALF_WIDTH - self.clearance(at, &[from, to])).max(0.0));
            let outside = way
                .iter()
                .filter(|&&at| self.extent.nearest(at).distance(at) > 0.36)
                .count();
            -(lack.sum::<f64>() + 0.3 * bend.abs() + outside as f64)
        };
        (-15..=15)
            .map(|step| f64::from(step) / 10.0)
            .map(|bend| (bend, arc(self.centre(from), self.centre(to), bend)))
            .map(|(bend, way)| (worth(bend, &way), way))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, way)| way)
            .unwrap_or_default()
    }

    fn link(&self, from: usize, to: usize) -> [Shape; 2] {
        let way = self.route(from, to);
        let covered = |at| self.clearance(at, &[]) < 0.0;
        let heading =
            |nth: usize| way[nth.saturating_sub(1)].towards(way[(nth + 1).min(way.len() - 1)]);
        let rail = |side: f64| -> Vec<At> {
            (0..way.len())
                .map(|nth| way[nth] + heading(nth).left() * (side * HALF_WIDTH))
                .collect()
        };
        let (left, right) = (rail(1.0), rail(-1.0));
        let mut strokes = [uncovered(&left, covered), uncovered(&right, covered)].concat();
        let ladder = from < to;
        if ladder {
            let every = (RUNG_PITCH / way[0].distance(way[1])).round().max(1.0) as usize;
            let rungs = left.iter().zip(&right).step_by(every);
            strokes.extend(rungs.flat_map(|(&left, &right)| uncovered(&[left, right], covered)));
        }
        let bed = if ladder {
            Paint::Paper
        } else {
            Paint::Tint(Hue::Red)
        };
        let id = format!("link-{}-{}", self.board.name(from), self.board.name(to));
        [
            Primitive::Strokes(vec![way]).stroked(bed, 2.0 * HALF_WIDTH),
            Primitive::Strokes(strokes)
                .stroked(Paint::Ink(Hue::Red), 0.024)
                .named(id),
        ]
    }
}
