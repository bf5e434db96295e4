//! Draws a board from its graph.

use std::collections::BTreeSet;

use super::field::{Field, HEAVY, THIN, YARD_RADIUS};
use super::piece::{self};
use super::plan::{Plan, roomy};
use super::shape::{BLACK, Drawing, Hue, Layer, Paint, Primitive, Shape};
use crate::board::Mark;
use crate::board::cell::{self, Cell};
use crate::definition::board::{Look, MarkKind};
use crate::document::plane::{At, Rect, arc, chevron, uncovered};

impl Plan<'_> {
    /// `framed` adds a margin and the edge to cut along.
    pub fn draw(&self, framed: bool) -> Drawing {
        let corners = self
            .board
            .marks
            .iter()
            .filter_map(|mark| mark.area)
            .flat_map(|(low, high)| [low, high]);
        let places = self
            .fields
            .keys()
            .copied()
            .chain(corners)
            .map(|cell| self.place(cell));
        let frame =
            Rect::around(places).grown(self.measures.margin + if framed { 0.2 } else { 0.0 });
        let mut drawing = Drawing {
            frame,
            shapes: Vec::new(),
        };
        if framed {
            let outline = Primitive::Box(frame, 0.2)
                .filled(Paint::Paper)
                .stroked(BLACK, 0.0);
            drawing.add(Layer::Outline, [outline.named("board".into())]);
        }
        let squares = self.board.look == Look::Squares;
        for shape in self.board.marks.iter().filter_map(|mark| self.ground(mark)) {
            // Squares hide the ground, so only a wall is left, on top of them.
            let (layer, fill) = if squares {
                (Layer::Marks, None)
            } else {
                (Layer::Ground, shape.fill)
            };
            drawing.add(layer, [Shape { fill, ..shape }]);
        }
        let lines = self.board.edges().map(|(from, to)| self.line(from, to));
        drawing.add(
            if squares {
                Layer::HiddenLines
            } else {
                Layer::Lines
            },
            lines,
        );
        drawing.add(Layer::Links, self.links());
        let one_shade = self
            .fields
            .keys()
            .take(self.board.len())
            .map(Cell::is_dark)
            .collect::<BTreeSet<_>>()
            .len()
            == 1;
        for (point, (&cell, field)) in self.fields.iter().enumerate() {
            let centre = self.place(cell);
            if point >= self.board.len() {
                let bare = Field {
                    body: Paint::Paper,
                    ..field.clone()
                };
                drawing.add(Layer::Marks, bare.signs(centre));
                continue;
            }
            let (body, inside) = match self.yard(point) {
                Some(yard) => self.draw_yard(yard),
                None if squares => self.draw_square(centre, field, one_shade || cell.is_dark()),
                None => (field.disc(centre), field.signs(centre)),
            };
            drawing.add(
                Layer::Points,
                [body.named(format!("point-{}", self.board.name(point)))],
            );
            drawing.add(Layer::Marks, inside);
        }
        drawing.add(Layer::Marks, squares.then(|| self.grid(one_shade)));
        drawing.add(Layer::Marks, self.bends());
        drawing.add(Layer::Marks, self.area_rings());
        drawing
    }

    fn ground(&self, mark: &Mark) -> Option<Shape> {
        let hue = mark.side.map_or(Hue::Black, piece::hue);
        let corners: Vec<At> = cell::hull(&mark.cells)
            .into_iter()
            .map(|cell| self.place(cell))
            .collect();
        match mark.kind {
            _ if corners.is_empty() => None,
            MarkKind::Area => Some(Primitive::Polygon(corners).filled(Paint::Tint(hue))),
            MarkKind::Fort => {
                let wall = Primitive::Box(Rect::around(corners).grown(0.42), 0.2);
                Some(
                    wall.filled(Paint::Tint(hue))
                        .stroked(Paint::Ink(hue), HEAVY),
                )
            }
            _ => None,
        }
    }

    /// Without its tint, and to a laser that knows no line widths, an area shows by a second ring.
    fn area_rings(&self) -> Vec<Shape> {
        let tinted = self.coloured && self.board.look != Look::Squares;
        let areas = self
            .board
            .marks
            .iter()
            .filter(|mark| mark.kind == MarkKind::Area && !tinted);
        let cells: BTreeSet<&Cell> = areas.flat_map(|mark| &mark.cells).collect();
        let ring =
            |&cell: &Cell| Primitive::Circle(self.place(cell), self.fields[&cell].radius + 0.08);
        cells
            .into_iter()
            .map(|cell| ring(cell).stroked(BLACK, THIN))
            .collect()
    }

    fn line(&self, from: usize, to: usize) -> Shape {
        let (start, end) = (self.centre(from), self.centre(to));
        let line = if self.board.look == Look::Road && self.coloured {
            Primitive::Line(start, end).stroked(Paint::Road, 0.85)
        } else {
            let gap = match self.board.look {
                Look::Dots => 0.095,
                _ => 0.0,
            };
            let short = |point: usize| start.towards(end) * (self.fields[point].radius + gap);
            let hue = self.fields[from]
                .owner
                .or(self.fields[to].owner)
                .map_or(Hue::Black, piece::hue);
            Primitive::Line(start + short(from), end - short(to))
                .stroked(Paint::Ink(hue), self.measures.line)
        };
        line.named(format!(
            "line-{}-{}",
            self.board.name(from),
            self.board.name(to)
        ))
    }

    /// An arrow's head wherever a road changes its row.
    fn bends(&self) -> Option<Shape> {
        let bend = |(from, to): (usize, usize)| {
            let (start, end) = (self.centre(from), self.centre(to));
            let heading = start.towards(end);
            let gap = (
                start + heading * self.fields[from].radius,
                end - heading * self.fields[to].radius,
            );
            (to == from + 1 && start.1 != end.1)
                .then(|| chevron(gap.0.between(gap.1, 0.5) + heading * 0.045, heading, 0.09))
        };
        let bends = self.board.edges().filter_map(bend);
        (self.board.look == Look::Road)
            .then(|| Primitive::Strokes(bends.collect()).stroked(BLACK, 0.032))
    }

    fn draw_yard(&self, yard: &Mark) -> (Shape, Vec<Shape>) {
        let (area, radius) = (self.area(yard), YARD_RADIUS);
        let hue = yard.side.map_or(Hue::Black, piece::hue);
        let place = |at| match roomy(area) {
            true => Primitive::Circle(at, radius)
                .filled(Paint::Tint(hue))
                .stroked(Paint::Ink(hue), 0.03),
            false => Primitive::Icon("pawn", at, 0.3)
                .filled(Paint::Solid(hue))
                .stroked(Paint::Ink(hue), 0.012),
        };
        let symbol = yard
            .side
            .filter(|_| roomy(area))
            .map(|side| piece::symbol(side, area.at(0.5, 0.5), 0.66));
        let wall = Primitive::Box(area.grown(radius), radius)
            .filled(Paint::Paper)
            .stroked(Paint::Ink(hue), HEAVY);
        (
            wall,
            self.places_in(yard)
                .into_iter()
                .map(place)
                .chain(symbol)
                .collect(),
        )
    }

    /// Without colour, a dark square is hatched.
    fn draw_square(&self, centre: At, field: &Field, dark: bool) -> (Shape, Vec<Shape>) {
        let square = Primitive::Box(Rect::around([centre]).grown(0.5), 0.0);
        let mut inside = Field {
            body: Paint::Paper,
            ..field.clone()
        }
        .signs(centre);
        if dark && !self.coloured {
            let covered =
                |at: At| !field.signs.is_empty() && at.distance(centre) < field.radius - 0.06;
            let hatch = (-4..=4).flat_map(|nth| {
                let shift = f64::from(nth) / 5.0;
                let ends = [
                    At(shift.max(0.0) - 0.5, shift.min(0.0) + 0.5),
                    At(shift.min(0.0) + 0.5, shift.max(0.0) - 0.5),
                ];
                uncovered(&arc(centre + ends[0], centre + ends[1], 0.0), covered)
            });
            let straight = hatch.map(|stroke| vec![stroke[0], stroke[stroke.len() - 1]]);
            inside.push(Primitive::Strokes(straight.collect()).stroked(BLACK, 0.008));
        }
        (
            square.filled(if dark {
                Paint::DarkSquare
            } else {
                Paint::Paper
            }),
            inside,
        )
    }

    /// Each side of each square, once. Where the points have one shade, the other squares count too.
    fn grid(&self, one_shade: bool) -> Shape {
        let mut cells: Vec<Cell> = self.fields.keys().take(self.board.len()).copied().collect();
        if let Some((low, high)) = cell::bounds(cells.iter().copied()).filter(|_| one_shade) {
            let rim = cell::way(&[
                low,
                Cell::new(high.column, low.row),
                high,
                Cell::new(low.column, high.row),
                low,
            ]);
            cells.extend(rim);
        }
        let sides: BTreeSet<(Cell, bool)> = cells
            .into_iter()
            .flat_map(|cell| {
                [
                    (cell, true),
                    (cell, false),
                    (cell.moved((0, 1)), true),
                    (cell.moved((1, 0)), false),
                ]
            })
            .collect();
        let side = |(cell, level): (Cell, bool)| {
            let corner = self.place(cell) + At(-0.5, 0.5);
            vec![
                corner,
                corner + if level { At(1.0, 0.0) } else { At(0.0, -1.0) },
            ]
        };
        Primitive::Strokes(sides.into_iter().map(side).collect()).stroked(BLACK, self.measures.line)
    }
}
