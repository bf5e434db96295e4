//! Tests that a laser burns of a board only what shows in print, and each place once.

use kurbo::{BezPath, Shape};
use roxmltree::Document;

use crate::common::Folder;
use crate::cutting::{assert_near, draw};
use crate::svg::{bounds, by_id, ids, shapes_in, strokes};

/// Returns the laser's SVG of a board with these keys.
fn cut(keys: &str) -> String {
    let folder = Folder::project();
    folder.write("data/boards/own.toml", format!("format = 1\n{keys}"));
    draw(&folder, "own --size 20cm --style laser")
}

/// Returns the areas that are engraved of a square whose picture has these paths.
fn engraved_picture(paths: &str) -> Vec<BezPath> {
    let square = "look = 'squares'\nchequered = false\npoints = 'a1 b1'\nlines = ['a1 b1']";
    let mark = "marks = [{ at = 'a1', picture = 'own' }]";
    let text = cut(&format!("{square}\n{mark}\npictures.own = [{paths}]"));
    let svg = Document::parse(&text).unwrap();

    let mut areas = Vec::new();
    for shape in shapes_in(by_id(&svg, "engrave")) {
        areas.push(BezPath::from_svg(shape.attribute("d").unwrap()).unwrap());
    }
    areas
}

#[test]
fn edges_that_run_along_each_other_are_scored_once() {
    let text = cut("points = 'a1 b1 c1 d1'\nlines = ['a1-d1', 'a1 d1', 'a1 c1']");
    let svg = Document::parse(&text).unwrap();

    let mut length = 0.0;
    for shape in shapes_in(by_id(&svg, "score")) {
        for stroke in strokes(shape) {
            length += stroke[0].distance(stroke[stroke.len() - 1]);
        }
    }
    let first = bounds(by_id(&svg, "point-a1"));
    let last = bounds(by_id(&svg, "point-d1"));
    let between_dots = last.x0 - first.x0 - 3.0 * first.width();
    assert!((length - between_dots).abs() < 0.1, "{length}");
}

#[test]
fn a_line_is_not_scored_across_a_field_that_it_only_passes() {
    let text = cut("look = 'fields'\npoints = 'a1 c1 e1 c3'\nlines = ['a1 e1 c3 c1']");
    let svg = Document::parse(&text).unwrap();
    assert_eq!(ids(&svg, "line-").len(), 3);

    let field = bounds(by_id(&svg, "point-c1"));
    let parts = strokes(by_id(&svg, "line-a1-e1"));
    assert_eq!(parts.len(), 2);
    assert_near(parts[0][parts[0].len() - 1].x, field.x0, "the first part");
    assert_near(parts[1][0].x, field.x1, "the second part");
}

#[test]
fn white_on_black_in_a_picture_is_left_standing() {
    let areas = engraved_picture(
        "{ path = 'M 0 0 H 100 V 100 H 0 Z', paint = 'black' },
        { path = 'M 30 30 H 70 V 70 H 30 Z', paint = 'white' }",
    );
    let frame = areas[0].bounding_box();
    assert_eq!(areas.len(), 1);
    assert!(!areas[0].contains(frame.center()));
    assert!(areas[0].contains(frame.origin().lerp(frame.center(), 0.2)));
}

#[test]
fn black_on_black_in_a_picture_is_engraved_once() {
    let areas = engraved_picture(
        "{ path = 'M 0 0 H 60 V 60 H 0 Z', paint = 'black' },
        { path = 'M 40 40 H 100 V 100 H 40 Z', paint = 'black' }",
    );
    let frame = areas[0].bounding_box().union(areas[1].bounding_box());
    let shared = frame.center();
    assert_eq!(areas.iter().filter(|area| area.contains(shared)).count(), 1);
}
