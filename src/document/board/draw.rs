//! Draws a board from its graph.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::field::{Field, HEAVY, Measures, Sign, THIN, YARD_RADIUS};
use super::piece::{self, Piece};
use super::shape::{At, BLACK, Drawing, Figure, Hue, Layer, Paint, Rect, Shape, arc, chevron, uncovered};
use crate::board::cell::{self, Cell};
use crate::board::{Board, Mark};
use crate::definition::board::{Look, MarkKind};

/// How many pawns a yard has places for.
const YARD_PLACES: usize = 4;

/// A board with every field's look decided.
pub struct Plan<'a> {
    pub board: &'a Board,
    pub measures: Measures,
    coloured: bool,
    /// The size of a cell.
    pitch: At,
    /// Round the centres of all fields.
    pub extent: Rect,
    /// The points in their order, then marked cells that are no points.
    fields: IndexMap<Cell, Field>,
}

impl<'a> Plan<'a> {
    /// `start` marks the points on which a game's pieces begin.
    pub fn new(board: &'a Board, coloured: bool, start: &[(usize, Piece)]) -> Self {
        let pitch = match board.look {
            _ if board.triangular => At(0.5, 0.75f64.sqrt()),
            // Room between the rows for ladders and arrows.
            Look::Road => At(1.0, 1.05),
            _ => At(1.0, 1.0),
        };
        let fields = (0..board.len()).map(|point| (board.cell(point), Field::plain(board.look))).collect();
        let mut plan =
            Self { board, measures: Measures::of(board.look), coloured, pitch, extent: Rect::default(), fields };
        plan.extent = Rect::around(plan.fields.keys().map(|&cell| plan.place(cell)));
        for point in 0..board.len() {
            if board.look == Look::Road && board.track.contains(&point) {
                plan.fields[point].sign(Sign::Number(board.name(point).to_owned()));
            }
            if let Some(to) = board.link(point) {
                plan.fields[point].link(to > point, board.name(to));
            }
        }
        for mark in &board.marks {
            for (nth, &cell) in (1..).zip(&mark.cells) {
                let heading = board.point_on(cell).and_then(|point| plan.heading(point)).unwrap_or(At(1.0, 0.0));
                plan.fields.entry(cell).or_insert_with(|| Field::plain(board.look)).mark(mark, nth, heading);
            }
        }
        for &(point, Piece { side, man, .. }) in start {
            // Where several sides or a yard's pawns start, one side's symbol would mislead.
            let alone = start.iter().all(|(other, piece)| *other != point || piece.side == side);
            if alone && plan.fields[point].signs.is_empty() && plan.yard(point).is_none() {
                plan.fields[point].sign(if man { Sign::Man(side) } else { Sign::Side(side) });
            }
        }
        plan
    }

    pub fn place(&self, cell: Cell) -> At {
        At(cell.column as f64 * self.pitch.0, -cell.row as f64 * self.pitch.1)
    }

    pub fn centre(&self, point: usize) -> At {
        let centre = self.place(self.board.cell(point));
        self.yard(point).map_or(centre, |yard| self.area(yard).nearest(centre))
    }

    /// Towards the next field of the track, or else to any neighbour.
    fn heading(&self, point: usize) -> Option<At> {
        let neighbours = self.board.neighbours(point);
        let next = neighbours.iter().find(|&&next| next == point + 1).or(neighbours.first())?;
        Some(self.centre(point).towards(self.centre(*next)))
    }

    /// How far `at` lies outside the fields near it, not counting those to `ignore`.
    pub fn clearance(&self, at: At, ignore: &[usize]) -> f64 {
        let nearest = Cell::new((at.0 / self.pitch.0).round() as i64, (-at.1 / self.pitch.1).round() as i64);
        let near = (-1..=1).flat_map(|across| (-1..=1).map(move |up| nearest.moved((across, up))));
        near.filter_map(|cell| self.board.point_on(cell))
            .filter(|point| !ignore.contains(point))
            .map(|point| at.distance(self.centre(point)) - self.fields[point].radius)
            .fold(1.0, f64::min)
    }

    /// The yard that is drawn in place of this point.
    pub fn yard(&self, point: usize) -> Option<&'a Mark> {
        self.board.marks.iter().find(|mark| mark.area.is_some() && mark.cells.first() == Some(&self.board.cell(point)))
    }

    /// A large yard draws back from the middle of the board, to stand clear of the track.
    fn area(&self, yard: &Mark) -> Rect {
        let area = Rect::around(yard.area.into_iter().flat_map(|(low, high)| [self.place(low), self.place(high)]));
        if !roomy(area) {
            return area;
        }
        let outwards = area.at(0.5, 0.5) - self.extent.at(0.5, 0.5);
        let shift = |away: f64| if away > 0.0 { 0.5 } else { 0.0 };
        Rect { corner: area.corner + At(shift(outwards.0), shift(outwards.1)), size: area.size - At(0.5, 0.5) }
    }

    /// Where the pawns wait: two by two in a large yard, else in a row.
    pub fn places_in(&self, yard: &Mark) -> Vec<At> {
        let area = self.area(yard);
        let place = |nth: usize| match nth as f64 / (YARD_PLACES - 1) as f64 {
            _ if roomy(area) => area.at([0.16, 0.84][nth % 2], [0.16, 0.84][nth / 2]),
            share if area.size.0 < area.size.1 => area.at(0.5, share),
            share => area.at(share, 0.5),
        };
        (0..YARD_PLACES).map(place).collect()
    }

    /// `framed` adds a margin and the edge to cut along.
    pub fn draw(&self, framed: bool) -> Drawing {
        let corners = self.board.marks.iter().filter_map(|mark| mark.area).flat_map(|(low, high)| [low, high]);
        let places = self.fields.keys().copied().chain(corners).map(|cell| self.place(cell));
        let frame = Rect::around(places).grown(self.measures.margin + if framed { 0.2 } else { 0.0 });
        let mut drawing = Drawing { frame, shapes: Vec::new() };
        if framed {
            let outline = Figure::Box(frame, 0.2).filled(Paint::Paper).stroked(BLACK, 0.0);
            drawing.add(Layer::Outline, [outline.named("board".into())]);
        }
        let squares = self.board.look == Look::Squares;
        for shape in self.board.marks.iter().filter_map(|mark| self.ground(mark)) {
            // Squares hide the ground, so only a wall is left, on top of them.
            let (layer, fill) = if squares { (Layer::Marks, None) } else { (Layer::Ground, shape.fill) };
            drawing.add(layer, [Shape { fill, ..shape }]);
        }
        let lines = self.board.edges().map(|(from, to)| self.line(from, to));
        drawing.add(if squares { Layer::HiddenLines } else { Layer::Lines }, lines);
        drawing.add(Layer::Links, self.links());
        let one_shade = self.fields.keys().take(self.board.len()).map(dark).collect::<BTreeSet<_>>().len() == 1;
        for (point, (&cell, field)) in self.fields.iter().enumerate() {
            let centre = self.place(cell);
            if point >= self.board.len() {
                let bare = Field { body: Paint::Paper, ..field.clone() };
                drawing.add(Layer::Marks, bare.signs(centre));
                continue;
            }
            let (body, inside) = match self.yard(point) {
                Some(yard) => self.draw_yard(yard),
                None if squares => self.draw_square(centre, field, one_shade || dark(&cell)),
                None => (field.disc(centre), field.signs(centre)),
            };
            drawing.add(Layer::Points, [body.named(format!("point-{}", self.board.name(point)))]);
            drawing.add(Layer::Marks, inside);
        }
        drawing.add(Layer::Marks, squares.then(|| self.grid(one_shade)));
        drawing.add(Layer::Marks, self.bends());
        drawing.add(Layer::Marks, self.area_rings());
        drawing
    }

    fn ground(&self, mark: &Mark) -> Option<Shape> {
        let hue = mark.side.map_or(Hue::Black, piece::hue);
        let corners: Vec<At> = cell::hull(&mark.cells).into_iter().map(|cell| self.place(cell)).collect();
        match mark.kind {
            _ if corners.is_empty() => None,
            MarkKind::Area => Some(Figure::Polygon(corners).filled(Paint::Tint(hue))),
            MarkKind::Fort => {
                let wall = Figure::Box(Rect::around(corners).grown(0.42), 0.2);
                Some(wall.filled(Paint::Tint(hue)).stroked(Paint::Ink(hue), HEAVY))
            }
            _ => None,
        }
    }

    /// Without its tint, and to a laser that knows no line widths, an area shows by a second ring.
    fn area_rings(&self) -> Vec<Shape> {
        let tinted = self.coloured && self.board.look != Look::Squares;
        let areas = self.board.marks.iter().filter(|mark| mark.kind == MarkKind::Area && !tinted);
        let cells: BTreeSet<&Cell> = areas.flat_map(|mark| &mark.cells).collect();
        let ring = |&cell: &Cell| Figure::Circle(self.place(cell), self.fields[&cell].radius + 0.08);
        cells.into_iter().map(|cell| ring(cell).stroked(BLACK, THIN)).collect()
    }

    fn line(&self, from: usize, to: usize) -> Shape {
        let (start, end) = (self.centre(from), self.centre(to));
        let line = if self.board.look == Look::Road && self.coloured {
            Figure::Line(start, end).stroked(Paint::Road, 0.85)
        } else {
            let gap = match self.board.look {
                Look::Dots => 0.095,
                _ => 0.0,
            };
            let short = |point: usize| start.towards(end) * (self.fields[point].radius + gap);
            let hue = self.fields[from].owner.or(self.fields[to].owner).map_or(Hue::Black, piece::hue);
            Figure::Line(start + short(from), end - short(to)).stroked(Paint::Ink(hue), self.measures.line)
        };
        line.named(format!("line-{}-{}", self.board.name(from), self.board.name(to)))
    }

    /// An arrow's head wherever a road changes its row.
    fn bends(&self) -> Option<Shape> {
        let bend = |(from, to): (usize, usize)| {
            let (start, end) = (self.centre(from), self.centre(to));
            let heading = start.towards(end);
            let gap = (start + heading * self.fields[from].radius, end - heading * self.fields[to].radius);
            (to == from + 1 && start.1 != end.1)
                .then(|| chevron(gap.0.between(gap.1, 0.5) + heading * 0.045, heading, 0.09))
        };
        let bends = self.board.edges().filter_map(bend);
        (self.board.look == Look::Road).then(|| Figure::Strokes(bends.collect()).stroked(BLACK, 0.032))
    }

    fn draw_yard(&self, yard: &Mark) -> (Shape, Vec<Shape>) {
        let (area, radius) = (self.area(yard), YARD_RADIUS);
        let hue = yard.side.map_or(Hue::Black, piece::hue);
        let place = |at| match roomy(area) {
            true => Figure::Circle(at, radius).filled(Paint::Tint(hue)).stroked(Paint::Ink(hue), 0.03),
            false => Figure::Icon("pawn", at, 0.3).filled(Paint::Solid(hue)).stroked(Paint::Ink(hue), 0.012),
        };
        let symbol = yard.side.filter(|_| roomy(area)).map(|side| piece::symbol(side, area.at(0.5, 0.5), 0.66));
        let wall = Figure::Box(area.grown(radius), radius).filled(Paint::Paper).stroked(Paint::Ink(hue), HEAVY);
        (wall, self.places_in(yard).into_iter().map(place).chain(symbol).collect())
    }

    /// Without colour, a dark square is hatched.
    fn draw_square(&self, centre: At, field: &Field, dark: bool) -> (Shape, Vec<Shape>) {
        let square = Figure::Box(Rect::around([centre]).grown(0.5), 0.0);
        let mut inside = Field { body: Paint::Paper, ..field.clone() }.signs(centre);
        if dark && !self.coloured {
            let covered = |at: At| !field.signs.is_empty() && at.distance(centre) < field.radius - 0.06;
            let hatch = (-4..=4).flat_map(|nth| {
                let shift = f64::from(nth) / 5.0;
                let ends =
                    [At(shift.max(0.0) - 0.5, shift.min(0.0) + 0.5), At(shift.min(0.0) + 0.5, shift.max(0.0) - 0.5)];
                uncovered(&arc(centre + ends[0], centre + ends[1], 0.0), covered)
            });
            let straight = hatch.map(|stroke| vec![stroke[0], stroke[stroke.len() - 1]]);
            inside.push(Figure::Strokes(straight.collect()).stroked(BLACK, 0.008));
        }
        (square.filled(if dark { Paint::DarkSquare } else { Paint::Paper }), inside)
    }

    /// Each side of each square, once. Where the points have one shade, the other squares count too.
    fn grid(&self, one_shade: bool) -> Shape {
        let mut cells: Vec<Cell> = self.fields.keys().take(self.board.len()).copied().collect();
        if let Some((low, high)) = cell::bounds(cells.iter().copied()).filter(|_| one_shade) {
            let rim = cell::way(&[low, Cell::new(high.column, low.row), high, Cell::new(low.column, high.row), low]);
            cells.extend(rim);
        }
        let sides: BTreeSet<(Cell, bool)> = cells
            .into_iter()
            .flat_map(|cell| [(cell, true), (cell, false), (cell.moved((0, 1)), true), (cell.moved((1, 0)), false)])
            .collect();
        let side = |(cell, level): (Cell, bool)| {
            let corner = self.place(cell) + At(-0.5, 0.5);
            vec![corner, corner + if level { At(1.0, 0.0) } else { At(0.0, -1.0) }]
        };
        Figure::Strokes(sides.into_iter().map(side).collect()).stroked(BLACK, self.measures.line)
    }
}

fn dark(cell: &Cell) -> bool {
    (cell.column + cell.row) % 2 == 0
}

/// Whether a yard has room for two rows of places.
fn roomy(area: Rect) -> bool {
    area.size.0.min(area.size.1) >= 2.0
}
