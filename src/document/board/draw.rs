//! Draws a board from its plan. All lengths are in cells.

use std::collections::BTreeMap;

use kurbo::{Line, Point};

use super::field::{FieldStyle, THIN, YARD_RADIUS};
use super::plan::BoardPlan;
use super::shape::{BLACK, ColourRole, Drawing, DrawingLayer, PaintedShape, Primitive};
use super::squares::Chequering;
use super::{
    Palette, coordinates, ground, link, look_traits, looks, piece, plain, plain_grid, plain_links,
};
use crate::board::cell::Cell;
use crate::definition::board::{Look, MarkKind};
use crate::document::plane::{
    Frame, bounding_box, chevron, direction, nearest_in, stepped_line, uncovered,
};

/// The further margin of a board that has an edge to cut along.
const OUTLINE_MARGIN: f64 = 0.2;
/// The radius of the corners of that edge.
const CORNER_RADIUS: f64 = 0.2;
/// The distance from a field's rim to the ring that marks it as part of an area.
const AREA_RING_GAP: f64 = 0.08;
/// The radius at which such rings would touch each other, less a rounding error.
const HALF_A_CELL: f64 = 0.499;
/// The distance from a dot to the lines that lead to it.
const DOT_GAP: f64 = 0.095;
const ROAD_WIDTH: f64 = 0.85;
/// The length and the line width of an arrowhead between two rows of a road.
const BEND_ARROW_SIZE: f64 = 0.09;
const BEND_ARROW_WIDTH: f64 = 0.032;
/// The length of the arrowheads along a way, and the width of their lines and of the way's.
const WAY_ARROW_SIZE: f64 = 0.14;
const WAY_WIDTH: f64 = 0.055;

impl BoardPlan<'_> {
    /// Draws the board, without an edge round it.
    pub fn draw(&self) -> Drawing {
        let mut drawing = Drawing::new(self.frame(self.measures.margin));
        self.draw_board(&mut drawing);
        drawing
    }

    /// Draws the board with a wider margin, and the edge to cut along.
    pub fn draw_with_outline(&self) -> Drawing {
        let frame = self.frame(self.measures.margin + OUTLINE_MARGIN);
        // A width of 0 comes out as the thinnest line that printers keep.
        let outline = Primitive::rounded_box(frame, CORNER_RADIUS)
            .filled(ColourRole::Paper)
            .stroked(BLACK, 0.0);

        let mut drawing = Drawing::new(frame);
        drawing.add(DrawingLayer::Outline, outline.named("board".into()));
        drawing.extend(DrawingLayer::Holes, self.draw_holes());
        self.draw_board(&mut drawing);
        drawing
    }

    /// Returns the frame round all fields and yards.
    fn frame(&self, margin: f64) -> Frame {
        let yards = self.board.marks.iter().filter_map(|mark| mark.area);
        let yard_corners = yards.flat_map(|(low, high)| [low, high]);
        let cells = self.fields.keys().copied().chain(yard_corners);
        let middles = bounding_box(cells.map(|cell| self.place(cell)));
        let mut content = middles + look_traits::overhang(self.board.look);
        if self.shows_coordinates {
            content.x0 -= coordinates::ROOM;
            content.y1 += coordinates::ROOM;
        }
        Frame::around(content, margin)
    }

    fn has_squares(&self) -> bool {
        self.board.look == Look::Squares
    }

    fn draw_board(&self, drawing: &mut Drawing) {
        drawing.extend(DrawingLayer::Ground, looks::ground(self));
        drawing.extend(DrawingLayer::Marks, looks::signs(self));
        self.draw_ground(drawing);
        self.draw_lines(drawing);
        if self.board.has_plain_squares() {
            self.draw_plain_squares(drawing);
        } else {
            self.draw_fields(drawing);
        }
        if !look_traits::holds_many(self.board.look) {
            self.draw_area_rings(drawing);
        }
        self.draw_ways(drawing);
        if self.shows_coordinates {
            let names = coordinates::draw(self, self.frame(self.measures.margin));
            drawing.extend(DrawingLayer::Marks, names);
        }
    }

    /// Draws the points as squares that are not chequered, with the links across them.
    fn draw_plain_squares(&self, drawing: &mut Drawing) {
        let links = plain_links::draw_all(self);
        drawing.extend(DrawingLayer::RaisedLinks, links.shapes);

        for (index, (&cell, field)) in self.fields.iter().enumerate() {
            if index >= self.board.point_count() {
                drawing.extend(DrawingLayer::Marks, self.marks_off_the_graph(cell, field));
            } else if self.yard(index).is_some() {
                self.draw_point(index, None, drawing);
            } else {
                let square = plain::square(field, self.place(cell));
                let id = format!("point-{}", self.board.name(index));
                drawing.add(DrawingLayer::Points, square.named(id));
                plain::draw_signs(field, self.place(cell), drawing);
            }
        }
        drawing.extend(DrawingLayer::Marks, plain_grid::draw(self, &links.cover));
    }

    /// Draws the points as discs or as chequered squares, with the links between them.
    fn draw_fields(&self, drawing: &mut Drawing) {
        let link_layer = if self.has_squares() {
            DrawingLayer::RaisedLinks
        } else {
            DrawingLayer::Links
        };
        drawing.extend(link_layer, link::draw_all(self));

        let chequering = self.has_squares().then(|| Chequering::new(self));
        for point in 0..self.board.point_count() {
            self.draw_point(point, chequering.as_ref(), drawing);
        }
        for (&cell, field) in self.fields.iter().skip(self.board.point_count()) {
            drawing.extend(DrawingLayer::Marks, self.marks_off_the_graph(cell, field));
        }

        if let Some(chequering) = chequering {
            drawing.add(DrawingLayer::Marks, chequering.grid());
        }
        if self.board.look == Look::Road {
            drawing.add(DrawingLayer::Marks, self.bend_arrows());
        }
    }

    /// Draws a band under each step of a way, and an arrowhead on it.
    fn draw_ways(&self, drawing: &mut Drawing) {
        if self.way_steps.is_empty() {
            return;
        }
        let mut band = Vec::new();
        let mut arrowheads = Vec::new();
        for &(from, to) in &self.way_steps {
            band.push(vec![self.centre(from), self.centre(to)]);
            arrowheads.push(self.arrowhead(from, to, WAY_ARROW_SIZE));
        }
        let band = Primitive::Strokes(band).stroked(ColourRole::Road, ROAD_WIDTH);
        drawing.add(DrawingLayer::Ground, band);
        let arrowheads = Primitive::Strokes(arrowheads).stroked(BLACK, WAY_WIDTH);
        drawing.add(DrawingLayer::Marks, arrowheads);
    }

    /// Returns the stroke of an arrowhead in the middle of the gap between two fields.
    fn arrowhead(&self, from: usize, to: usize, size: f64) -> Vec<Point> {
        let heading = direction(self.centre(from), self.centre(to));
        let gap = self.between_rims(from, to, 0.0);
        let tip = gap.p0.lerp(gap.p1, 0.5) + heading * (size / 2.0);
        chevron(tip, heading, size)
    }

    /// Draws a marked cell that is no point: as a yard or a dot, and else by its signs alone.
    fn marks_off_the_graph(&self, cell: Cell, field: &FieldStyle) -> Vec<PaintedShape> {
        if let Some(yard) = self.yard_on(cell) {
            return [vec![self.yard_wall(yard)], self.yard_signs(yard)].concat();
        }
        if field.is_marked_dot(self.measures.radius) {
            return vec![field.disc(self.place(cell))];
        }
        field.draw_signs_in(BLACK, self.place(cell))
    }

    fn draw_ground(&self, drawing: &mut Drawing) {
        for mark in &self.board.marks {
            match mark.kind {
                // Squares hide the ground, so only a wall is left, on top of them.
                MarkKind::Fort if self.has_squares() => {
                    for wall in ground::fort(self, mark) {
                        drawing.add(DrawingLayer::Marks, PaintedShape { fill: None, ..wall });
                    }
                }
                MarkKind::Fort => drawing.extend(DrawingLayer::Ground, ground::fort(self, mark)),
                MarkKind::Area if look_traits::holds_many(self.board.look) => {}
                MarkKind::Area if !self.has_squares() => {
                    drawing.extend(DrawingLayer::Ground, ground::area(self, mark));
                }
                _ => {}
            }
        }
    }

    /// Draws a second ring round each field of an area. That is how an area shows without its tint,
    /// under another mark, and to a laser, which knows no line widths.
    fn draw_area_rings(&self, drawing: &mut Drawing) {
        let marks = self.board.marks.iter();
        let mut sides = BTreeMap::new();
        for area in marks.filter(|mark| mark.kind == MarkKind::Area) {
            sides.extend(area.cells.iter().map(|cell| (cell, area.side)));
        }

        let shows_tints = self.palette == Palette::Colour && !self.has_squares();
        for (cell, side) in sides {
            if shows_tints && self.fields[cell].has_rim_of_area() {
                continue;
            }
            let ink = ColourRole::Ink(piece::hue_or_black(side));
            let mut radius = self.fields[cell].radius + AREA_RING_GAP;
            // A field that has grown round its hole leaves less room up to its neighbours.
            if self.hole_radius.is_some() && radius >= HALF_A_CELL {
                radius -= AREA_RING_GAP / 2.0;
            }
            let ring = Primitive::circle(self.place(*cell), radius);
            drawing.add(DrawingLayer::Marks, ring.stroked(ink, THIN));
        }
    }

    fn draw_lines(&self, drawing: &mut Drawing) {
        for (from, to) in self.board.edges() {
            let layer = self.layer_of_line(from, to);
            let id = format!("line-{}-{}", self.board.name(from), self.board.name(to));
            drawing.add(layer, self.line(from, to).named(id));
        }
    }

    /// Returns the layer of an edge. Squares that touch need no line, and others need it on top.
    fn layer_of_line(&self, from: usize, to: usize) -> DrawingLayer {
        let apart = self.place(self.board.cell(to)) - self.place(self.board.cell(from));
        let are_touching = apart.x.abs() <= 1.0 && apart.y.abs() <= 1.0;
        match self.board.look {
            _ if self.board.is_hidden((from, to)) => DrawingLayer::HiddenLines,
            Look::Squares if are_touching => DrawingLayer::HiddenLines,
            Look::Squares => DrawingLayer::Marks,
            look if look_traits::has_own_forms(look) => DrawingLayer::HiddenLines,
            _ => DrawingLayer::Lines,
        }
    }

    /// Draws an edge of the graph: as a stretch of road, or as a line from rim to rim.
    fn line(&self, from: usize, to: usize) -> PaintedShape {
        if self.board.look == Look::Road && self.palette == Palette::Colour {
            let road = Line::new(self.centre(from), self.centre(to));
            return Primitive::Line(road).stroked(ColourRole::Road, ROAD_WIDTH);
        }

        let gap = if self.board.look == Look::Dots && !self.is_for_laser {
            DOT_GAP
        } else {
            0.0
        };
        let owner = self.fields[from].owner.or(self.fields[to].owner);
        let ink = ColourRole::Ink(piece::hue_or_black(owner));
        let is_way = self.way_steps.contains(&(from, to)) || self.way_steps.contains(&(to, from));
        let width = if is_way {
            WAY_WIDTH
        } else {
            self.measures.line_width
        };
        // A look with forms of its own has no rims at which a line could end.
        let line = if look_traits::has_own_forms(self.board.look) {
            Line::new(self.centre(from), self.centre(to))
        } else {
            self.between_rims(from, to, gap)
        };
        Primitive::Line(line).stroked(ink, width)
    }

    /// Returns the line between two fields that stays `gap` short of each rim.
    fn between_rims(&self, from: usize, to: usize, gap: f64) -> Line {
        let start = self.centre(from);
        let end = self.centre(to);
        let heading = direction(start, end);
        Line::new(
            start + heading * (self.distance_to_rim(from, end) + gap),
            end - heading * (self.distance_to_rim(to, start) + gap),
        )
    }

    /// Returns how far a field reaches from its point towards a place.
    ///
    /// In print, a yard's wall is wide enough to hide where exactly a line ends. Scored, it is not.
    fn distance_to_rim(&self, point: usize, towards: Point) -> f64 {
        let radius = self.fields[point].radius;
        let Some(yard) = self.yard(point).filter(|_| self.is_for_laser) else {
            return radius;
        };
        let area = self.yard_area(yard);
        let centre = self.centre(point);
        let is_inside = |place| nearest_in(area, place).distance(place) < YARD_RADIUS;
        let outside = uncovered(&stepped_line(centre, towards), is_inside);
        outside
            .first()
            .map_or(radius, |part| part[0].distance(centre))
    }

    /// Draws an arrowhead wherever a road changes its row.
    fn bend_arrows(&self) -> PaintedShape {
        let mut arrowheads = Vec::new();
        for (from, to) in self.board.edges() {
            let start = self.centre(from);
            let end = self.centre(to);
            if to != from + 1 || start.y == end.y || self.board.is_hidden((from, to)) {
                continue;
            }
            arrowheads.push(self.arrowhead(from, to, BEND_ARROW_SIZE));
        }
        Primitive::Strokes(arrowheads).stroked(BLACK, BEND_ARROW_WIDTH)
    }

    /// Draws a point as a yard, a square or a disc, with what is printed on it.
    fn draw_point(&self, point: usize, chequering: Option<&Chequering>, drawing: &mut Drawing) {
        let (body, signs) = if let Some(yard) = self.yard(point) {
            (self.yard_wall(yard), self.signs_of_yard_at(point, yard))
        } else if let Some(chequering) = chequering {
            (chequering.square(point), chequering.signs(point))
        } else {
            let field = &self.fields[point];
            let centre = self.centre(point);
            let form = looks::form(self, point).unwrap_or_else(|| field.disc(centre));
            (form, field.draw_signs(centre))
        };

        let id = format!("point-{}", self.board.name(point));
        drawing.add(DrawingLayer::Points, body.named(id));
        drawing.extend(DrawingLayer::Marks, signs);
    }
}
