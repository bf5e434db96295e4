//! Recognises pictograms on laid-out pages by their shapes, whichever template drew them.

use std::collections::BTreeSet;

use kurbo::{BezPath, Point, Rect, Shape};

use super::marks::{Ink, marks};
use crate::catalogue::pictograms::Pictograms;
use crate::render::Pages;

/// Two paths are the same if their points, in a square of side 1, are no further apart than this.
const TOLERANCE: f64 = 0.002;

/// Returns the names of the pictograms on each page.
pub fn pictograms_by_page(pages: &Pages, known: &Pictograms) -> Vec<BTreeSet<String>> {
    let mut outlines = Vec::new();
    for name in known.names() {
        let pictogram = known.get(name).unwrap().unwrap();
        let parts = [&pictogram.line, &pictogram.solid].map(normalised);
        let telling = parts.into_iter().find(|part| is_telling(part));
        outlines.extend(telling.map(|outline| (name, outline)));
    }

    let mut by_page = Vec::new();
    for page in pages.document.pages() {
        let mut names = BTreeSet::new();
        for mark in marks(&page.frame) {
            let Ink::Shape { path, .. } = &mark.ink else {
                continue;
            };
            let points = normalised(path);
            let same = outlines.iter().filter(|(_, own)| is_same(own, &points));
            names.extend(same.map(|(name, _)| (*name).clone()));
        }
        by_page.push(names);
    }
    by_page
}

/// Returns where each stretch of a path ends, moved and scaled into a square of side 1.
fn normalised(path: &BezPath) -> Vec<Point> {
    let stretches = path.segments().map(|stretch| stretch.to_cubic());
    let ends: Vec<Point> = stretches.map(|stretch| stretch.p3).collect();
    let Some(&first) = ends.first() else {
        return ends;
    };

    let start = Rect::from_points(first, first);
    let bounds = ends.iter().fold(start, |bounds, &end| bounds.union_pt(end));
    let side = bounds.size().max_side();
    let scaled = |end: &Point| ((*end - bounds.origin()) / side).to_point();
    ends.iter().map(scaled).collect()
}

/// Returns whether an outline tells a pictogram, which that of a plain square does not.
fn is_telling(outline: &[Point]) -> bool {
    let square = Rect::new(0.0, 0.0, 1.0, 1.0).to_path(TOLERANCE);
    !outline.is_empty() && !is_same(outline, &normalised(&square))
}

fn is_same(one: &[Point], other: &[Point]) -> bool {
    let mut pairs = one.iter().zip(other);
    one.len() == other.len() && pairs.all(|(a, b)| a.distance(*b) < TOLERANCE)
}
