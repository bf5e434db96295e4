//! Reads back the SVGs that the program draws, and measures their shapes.

use kurbo::{Point, Rect};
use roxmltree::{Document, Node};

/// Returns an attribute that is a number, or a length in millimetres.
pub fn number(node: Node, name: &str) -> f64 {
    let text = node.attribute(name).unwrap();
    text.trim_end_matches("mm").parse().unwrap()
}

/// Returns the element with an id, if there is one.
pub fn find<'a>(svg: &'a Document, id: &str) -> Option<Node<'a, 'a>> {
    svg.descendants()
        .find(|node| node.attribute("id") == Some(id))
}

/// Returns the element with an id, and fails the test if there is none.
pub fn by_id<'a>(svg: &'a Document, id: &str) -> Node<'a, 'a> {
    find(svg, id).unwrap_or_else(|| panic!("no `{id}`"))
}

/// Returns the rest of each id that begins with `prefix`.
pub fn ids<'a>(svg: &'a Document, prefix: &str) -> Vec<&'a str> {
    svg.descendants()
        .filter_map(|node| node.attribute("id")?.strip_prefix(prefix))
        .collect()
}

/// Returns the elements in a group.
pub fn shapes_in<'a>(group: Node<'a, 'a>) -> Vec<Node<'a, 'a>> {
    group.children().filter(Node::is_element).collect()
}

/// Returns the points that a shape's outline runs through, stroke by stroke.
///
/// A circle and a rectangle give two opposite corners of their box.
pub fn strokes(shape: Node) -> Vec<Vec<Point>> {
    let length = |name| number(shape, name);
    let point = |x, y| Point::new(length(x), length(y));

    match shape.tag_name().name() {
        "line" => vec![vec![point("x1", "y1"), point("x2", "y2")]],
        "circle" => {
            let centre = point("cx", "cy");
            let to_corner = (length("r"), length("r"));
            vec![vec![centre - to_corner, centre + to_corner]]
        }
        "rect" => {
            let corner = point("x", "y");
            vec![vec![corner, corner + (length("width"), length("height"))]]
        }
        _ => {
            let subpaths = shape.attribute("d").unwrap().split('M').skip(1);
            subpaths.map(points_of_subpath).collect()
        }
    }
}

fn points_of_subpath(data: &str) -> Vec<Point> {
    let words = data.split(['L', 'C', 'Q', 'Z', ' ']);
    let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
    numbers
        .chunks(2)
        .map(|pair| Point::new(pair[0], pair[1]))
        .collect()
}

/// Returns the smallest box round a shape and the control points of its curves.
pub fn bounds(shape: Node) -> Rect {
    let points = strokes(shape).concat();
    let first = Rect::from_points(points[0], points[0]);
    points
        .iter()
        .fold(first, |bounds, point| bounds.union_pt(*point))
}
