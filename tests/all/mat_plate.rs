//! Reads back the plate that a laser cuts of a mat.

use kurbo::{BezPath, Circle, Line, ParamCurveNearest, Point, Rect, Shape};
use roxmltree::Document;

use crate::common::Folder;
use crate::svg::{bounds, find, number, shapes_in};

/// A plate as its SVG has it, in millimetres.
pub struct Plate {
    page: Rect,
    /// The box round the cut edge.
    pub edge: Rect,
    /// The holes, as they are cut.
    pub holes: Vec<Circle>,
    /// The straight steps of all scored lines.
    pub scored: Vec<Line>,
    /// The engraved areas.
    pub engraved: Vec<BezPath>,
}

impl Plate {
    /// Cuts a plate with a command that must not warn.
    pub fn of(folder: &Folder, arguments: &str) -> Self {
        folder.quietly(&format!("sheet {arguments} --style laser -o plate.svg"));
        let text = folder.read("plate.svg");
        for trap in ["<text", "<image", "<use", "clip", "transform"] {
            assert!(!text.contains(trap), "{arguments}: {trap}");
        }

        let svg = Document::parse(&text).unwrap();
        let root = svg.root_element();
        let layer = |id| find(&svg, id).map(shapes_in).unwrap_or_default();
        let (circles, edges): (Vec<_>, Vec<_>) = layer("cut")
            .into_iter()
            .partition(|shape| shape.has_tag_name("circle"));
        assert_eq!(edges.len(), 1, "{arguments}");

        let mut plate = Self {
            page: Rect::new(0.0, 0.0, number(root, "width"), number(root, "height")),
            edge: bounds(edges[0]),
            holes: Vec::new(),
            scored: Vec::new(),
            engraved: Vec::new(),
        };
        for circle in circles {
            let centre = (number(circle, "cx"), number(circle, "cy"));
            plate.holes.push(Circle::new(centre, number(circle, "r")));
        }
        for shape in layer("score") {
            plate.scored.extend(steps(&path_of(shape)));
        }
        plate.engraved = layer("engrave").into_iter().map(path_of).collect();
        plate
    }

    /// Returns how many areas cover a place.
    pub fn fills_at(&self, place: Point) -> usize {
        let areas = self.engraved.iter();
        areas.filter(|area| area.contains(place)).count()
    }

    /// Returns whether a place is engraved, measured from the figure's upper left corner.
    pub fn is_engraved(&self, x: f64, y: f64) -> bool {
        self.fills_at(self.edge.origin() + (BORDER + x, BORDER + y)) > 0
    }

    /// Returns the length of all scored lines together.
    pub fn scored_length(&self) -> f64 {
        self.scored.iter().map(|step| step.length()).sum()
    }

    /// Fails the test if a cutter would choke on the plate, or burn a place twice.
    pub fn assert_sound(&self, name: &str) {
        assert!(self.page.inset(-1.0).contains_rect(self.edge), "{name}");
        let inside = self.edge.inset(-5.0);

        let borders: Vec<Line> = self.engraved.iter().flat_map(steps).collect();
        for step in borders.iter().chain(&self.scored) {
            assert!(
                inside.contains_rect(step.bounding_box()),
                "{name}: {step:?}"
            );
            let is_clear = |hole: &Circle| distance(*step, hole.center) > hole.radius - 0.02;
            assert!(
                self.holes.iter().all(is_clear),
                "{name}: {step:?} is in a hole"
            );
        }
        for area in &self.engraved {
            let first = steps(area)[0];
            let within = first.midpoint() + (first.p1 - first.p0).normalize().turn_90() * 0.003;
            assert!(
                self.fills_at(within) <= 1,
                "{name}: fills overlap at {within}"
            );
        }

        let long: Vec<&Line> = self
            .scored
            .iter()
            .filter(|step| step.length() > 0.5)
            .collect();
        for (index, step) in long.iter().enumerate() {
            let middle = step.midpoint();
            let places = [step.p0.midpoint(middle), step.p1.midpoint(middle)];
            let runs_along = |other: &&Line| places.iter().all(|at| distance(**other, *at) < 0.005);
            assert!(
                !long[..index].iter().any(runs_along),
                "{name}: {step:?} is doubled"
            );
        }
        for step in long.iter().step_by(7) {
            assert_eq!(
                self.fills_at(step.midpoint()),
                0,
                "{name}: {step:?} is under a fill"
            );
        }
    }
}

/// The distance from a figure to the edge of its plate.
pub const BORDER: f64 = 8.0;

fn path_of(shape: roxmltree::Node) -> BezPath {
    BezPath::from_svg(shape.attribute("d").unwrap()).unwrap()
}

/// Returns the straight steps of a path.
pub fn steps(path: &BezPath) -> Vec<Line> {
    path.segments()
        .map(|step| step.as_line().unwrap())
        .collect()
}

/// Returns how far a place is from a line.
pub fn distance(line: Line, place: Point) -> f64 {
    line.nearest(place, 0.0).distance_sq.sqrt()
}
