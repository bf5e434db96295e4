//! A turn as a picture: the position after it, and how it came about.

use std::collections::BTreeMap;

use super::game::{Standing, colour_of};
use super::piece::Piece;
use super::plan::Plan;
use super::shape::{BLACK, Drawing, Layer, Paint, Primitive, Shape};
use super::turn::{Changes, Turn, walk};
use crate::definition::board::Look;
use crate::document::plane::{At, Rect, arc, uncovered};

/// On a board wider than this, in cells, a small diagram shows only where the play is.
const WIDEST: f64 = 10.5;
const LEAST_EXCERPT: f64 = 5.0;
const ARROW: f64 = 0.085;

/// A position, with nothing happening.
pub fn position(plan: &Plan, standing: &[Standing]) -> Drawing {
    let mut drawing = plan.draw(false);
    drawing.frame = drawing.frame.grown(0.08);
    drawing.add(Layer::Pieces, pieces(plan, standing, standing));
    drawing
}

/// All turns of an example show the same part of the board.
pub fn turns(plan: &Plan, turns: &[Turn]) -> Vec<Drawing> {
    let changes: Vec<Changes> = turns.iter().map(|turn| turn.changes(plan.board)).collect();
    let touched = changes.iter().flat_map(|changes| {
        let taken = changes.taken.iter().map(|(point, _)| point);
        changes
            .moves
            .iter()
            .flatten()
            .chain(&changes.placed)
            .chain(taken)
    });
    let scene: Vec<At> = touched.map(|&point| plan.centre(point)).collect();
    let everyone: Vec<Standing> = turns
        .iter()
        .flat_map(|turn| [&turn.before[..], &turn.after].concat())
        .collect();
    let draw = |(turn, changes): (&Turn, &Changes)| {
        let mut drawing = position(plan, &[]);
        if !scene.is_empty() && (drawing.frame.size.0 > WIDEST || plan.board.look == Look::Road) {
            drawing.frame = excerpt(drawing.frame, Rect::around(scene.iter().copied()));
        }
        let taken = changes
            .taken
            .iter()
            .map(|&(point, piece)| (Some(point), piece));
        // Where the capturing piece has taken its place, it hides the other.
        let gone: Vec<Standing> = taken
            .filter(|gone| turn.after.iter().all(|stays| stays.0 != gone.0))
            .collect();
        drawing.add(
            Layer::Pieces,
            pieces(plan, &[&turn.after[..], &gone].concat(), &everyone),
        );
        drawing.add(
            Layer::Moves,
            changes.moves.iter().flat_map(|way| arrows(plan, turn, way)),
        );
        drawing.add(
            Layer::Moves,
            changes
                .placed
                .iter()
                .flat_map(|&point| rays(plan.centre(point), size(plan))),
        );
        drawing.add(
            Layer::Moves,
            changes.taken.iter().flat_map(|&(point, _)| {
                let beside = if gone.iter().any(|gone| gone.0 == Some(point)) {
                    0.0
                } else {
                    0.45 * size(plan)
                };
                cross(
                    plan.centre(point) + At(beside, -beside),
                    size(plan) - 0.8 * beside,
                )
            }),
        );
        drawing
    };
    turns.iter().zip(&changes).map(draw).collect()
}

/// A square round the scene, inside the whole.
fn excerpt(whole: Rect, scene: Rect) -> Rect {
    let side = (scene.size.0.max(scene.size.1) + 3.0).max(LEAST_EXCERPT);
    let size = At(side.min(whole.size.0), side.min(whole.size.1));
    let corners = Rect {
        corner: whole.corner,
        size: whole.size - size,
    };
    Rect {
        corner: corners.nearest(scene.at(0.5, 0.5) - size * 0.5),
        size,
    }
}

fn size(plan: &Plan) -> f64 {
    plan.measures
        .piece
        .max(2.0 * plan.measures.radius)
        .max(0.74)
        * 1.06
}

/// Pieces that share a point fan out; those in a yard, or off a board that has one, take its places.
fn pieces(plan: &Plan, standing: &[Standing], everyone: &[Standing]) -> Vec<Shape> {
    let mut crowds: BTreeMap<usize, Vec<Piece>> = BTreeMap::new();
    for &(point, piece) in standing {
        let side = colour_of(plan.board, everyone, piece.side);
        let yard = plan
            .board
            .marks
            .iter()
            .find(|mark| mark.area.is_some() && mark.side.is_none_or(|own| own == side));
        if let Some(point) = point.or_else(|| plan.board.point_on(*yard?.cells.first()?)) {
            crowds
                .entry(point)
                .or_default()
                .push(Piece { side, ..piece });
        }
    }
    let mut shapes = Vec::new();
    for (point, crowd) in crowds {
        let mut places = plan
            .yard(point)
            .map(|yard| plan.places_in(yard))
            .unwrap_or_default();
        // Filled from the far end, so that an arrow from the yard's point starts at an empty place.
        places.sort_by(|a, b| {
            b.distance(plan.centre(point))
                .total_cmp(&a.distance(plan.centre(point)))
        });
        for (nth, piece) in crowd.iter().enumerate() {
            let shift = (nth as f64 / (crowd.len() - 1).max(1) as f64 - 0.5)
                * if crowd.len() > 1 { 0.34 } else { 0.0 };
            let place = places
                .get(nth)
                .copied()
                .unwrap_or(plan.centre(point) + At(shift, shift));
            shapes.extend(piece.in_diagram(
                place,
                size(plan)
                    * if crowd.len() > 1 && places.is_empty() {
                        0.85
                    } else {
                        1.0
                    },
            ));
        }
    }
    shapes
}

/// Black on a white edge, to stand out from lines and dark pieces.
fn bold(figure: Primitive, width: f64) -> [Shape; 2] {
    [
        figure.clone().stroked(Paint::Paper, width + 0.1),
        figure.stroked(BLACK, width),
    ]
}

/// Up a ladder, round the corners of a path, in a bow over pieces or fields, or else straight.
fn course(plan: &Plan, turn: &Turn, start: usize, end: usize, has_landed: bool) -> Vec<At> {
    let (board, from, to) = (plan.board, plan.centre(start), plan.centre(end));
    if has_landed && board.link(start) == Some(end) {
        return plan.route(start, end);
    }
    let on_line = |at: At| (from.distance(at) + at.distance(to) - from.distance(to)).abs() < 1e-6;
    let walks = turn.thrown && !board.neighbours(start).contains(&end);
    let path: Vec<At> = walk(board, start, end)
        .into_iter()
        .flatten()
        .map(|point| plan.centre(point))
        .collect();
    if walks && !path.iter().copied().all(on_line) {
        return path
            .windows(2)
            .flat_map(|pair| arc(pair[0], pair[1], 0.0))
            .collect();
    }
    let mut others = turn
        .before
        .iter()
        .filter_map(|standing| standing.0)
        .filter(|point| ![start, end].contains(point));
    let upwards = if from.0 <= to.0 { 1.0 } else { -1.0 };
    arc(
        from,
        to,
        if walks || others.any(|point| on_line(plan.centre(point))) {
            0.58 * upwards
        } else {
            0.0
        },
    )
}

fn arrows(plan: &Plan, turn: &Turn, way: &[usize]) -> Vec<Shape> {
    let radius = size(plan) / 2.0;
    let mut shapes = Vec::new();
    for (nth, leg) in way.windows(2).enumerate() {
        let (line, to) = (
            course(plan, turn, leg[0], leg[1], nth > 0),
            plan.centre(leg[1]),
        );
        let short = if nth + 2 == way.len() {
            0.8 * radius
        } else {
            0.12
        };
        let Some(&tip) = uncovered(&line, |at| at.distance(to) < short)
            .first()
            .and_then(|part| part.last())
        else {
            continue;
        };
        let Some(shaft) = uncovered(&line, |at| at.distance(to) < short + 0.32)
            .into_iter()
            .next()
        else {
            continue;
        };
        let base = shaft[shaft.len() - 1];
        let aside = base.towards(tip).left() * 0.18;
        let head = Primitive::Polygon(vec![base + aside, tip, base - aside]);
        let [edge, shaft] = bold(Primitive::Strokes(vec![shaft]), ARROW);
        shapes.extend([
            edge,
            head.clone().stroked(Paint::Paper, 0.1),
            shaft,
            head.filled(BLACK),
        ]);
    }
    let origin = Primitive::Circle(plan.centre(way[0]), 0.15)
        .filled(Paint::Paper)
        .stroked(BLACK, 0.06);
    shapes.extend((way.first() != way.last()).then_some(origin));
    shapes
}

/// Round a piece that has just been put on the board.
fn rays(centre: At, size: f64) -> [Shape; 2] {
    let ray = |nth: u8| {
        let (sine, cosine) = ((f64::from(nth) + 0.5) * std::f64::consts::FRAC_PI_4).sin_cos();
        vec![
            centre + At(sine, cosine) * (0.64 * size),
            centre + At(sine, cosine) * (0.84 * size),
        ]
    };
    bold(Primitive::Strokes((0..8).map(ray).collect()), 0.06)
}

/// Over a piece that is taken.
fn cross(centre: At, size: f64) -> [Shape; 2] {
    let stroke = |arm: At| vec![centre - arm * (0.42 * size), centre + arm * (0.42 * size)];
    bold(
        Primitive::Strokes(vec![stroke(At(1.0, 1.0)), stroke(At(1.0, -1.0))]),
        ARROW,
    )
}
