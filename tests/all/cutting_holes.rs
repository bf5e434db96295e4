//! Tests `--holes`: where they lie, what makes way for them, and which do not fit.

use kurbo::{Line, ParamCurveNearest, Point, Vec2};
use roxmltree::{Document, Node};

use crate::board_files::{boards, project_with_own_boards};
use crate::common::{Folder, assert_has};
use crate::cutting::{MARGIN, assert_near, distance_from, draw};
use crate::svg::{bounds, by_id, find, ids, number, shapes_in, strokes};

/// Returns how near the outline of a shape comes to a place. A curve goes by its control points.
fn nearest_approach(shape: Node, place: Point) -> f64 {
    if shape.has_tag_name("circle") || shape.has_tag_name("rect") {
        return distance_from(shape, place).abs();
    }
    let mut least = f64::INFINITY;
    for stroke in strokes(shape) {
        for ends in stroke.windows(2) {
            let nearest = Line::new(ends[0], ends[1]).nearest(place, 0.001);
            least = least.min(nearest.distance_sq.sqrt());
        }
    }
    least
}

fn shapes_on<'a>(svg: &'a Document, layer: &str) -> Vec<Node<'a, 'a>> {
    find(svg, layer).map(shapes_in).unwrap_or_default()
}

/// Returns the word that follows `before` in a message, up to the next backtick.
fn advised<'a>(message: &'a str, before: &str) -> &'a str {
    let (_, rest) = message.split_once(before).unwrap();
    rest.split('`').next().unwrap()
}

#[test]
fn every_point_of_every_board_has_a_hole_with_nothing_in_it() {
    let folder = project_with_own_boards();
    for board in boards() {
        let id = board.id;
        let printed = draw(&folder, &format!("{id} --bare --size 40cm"));
        let printed = Document::parse(&printed).unwrap();
        let text = draw(&folder, &format!("{id} --bare --size 40cm --holes 6mm"));
        let svg = Document::parse(&text).unwrap();
        let drawn = [shapes_on(&svg, "score"), shapes_on(&svg, "engrave")].concat();
        let drawn = Vec::from_iter(drawn.into_iter().map(|shape| (bounds(shape), shape)));

        for point in ids(&printed, "point-") {
            let hole = by_id(&svg, &format!("hole-{point}"));
            assert_eq!(hole.parent().unwrap().attribute("id"), Some("cut"));
            assert_eq!(number(hole, "r"), 3.0);
            let centre = bounds(hole).center();
            let field = bounds(by_id(&printed, &format!("point-{point}"))) + Vec2::splat(MARGIN);
            assert!(field.inflate(0.01, 0.01).contains(centre), "{id}: {point}");

            for (_, shape) in drawn.iter().filter(|(area, _)| area.overlaps(bounds(hole))) {
                assert!(
                    nearest_approach(*shape, centre) > 2.99,
                    "{id}: {shape:?} is in {point}"
                );
            }
        }
        // The board is loose once its edge is cut.
        let last = shapes_on(&svg, "cut").pop().unwrap();
        assert_eq!(last.attribute("id"), Some("board"));
    }
}

#[test]
fn lines_end_at_the_rim_of_a_hole_that_replaces_their_dot_or_ring() {
    let folder = Folder::empty();
    for flags in [
        "muehle --holes 3mm",
        "muehle --holes 12mm",
        "solitaer --holes 16mm",
    ] {
        let text = draw(&folder, &format!("{flags} --bare"));
        let svg = Document::parse(&text).unwrap();
        assert_eq!(ids(&svg, "point-"), [""; 0], "{flags}");
        assert!(ids(&svg, "line-").len() >= 32);

        for line in ids(&svg, "line-") {
            let ends = strokes(by_id(&svg, &format!("line-{line}"))).concat();
            for (point, end) in line.split('-').zip(ends) {
                let hole = by_id(&svg, &format!("hole-{point}"));
                assert_near(distance_from(hole, end), 0.0, flags);
            }
        }
    }
}

#[test]
fn a_yard_has_a_hole_for_each_waiting_pawn_and_no_pieces_are_cut() {
    let folder = Folder::empty();
    let text = draw(&folder, "sechs-faengt-an --holes 5mm");
    let svg = Document::parse(&text).unwrap();
    assert_eq!(ids(&svg, "hole-").len(), 40 + 16 + 4 * 4);
    assert!(!folder.path("board-pieces.svg").exists());
}

#[test]
fn numbers_and_marks_stay_beside_their_holes() {
    let folder = Folder::empty();
    for board in [
        "leiter",
        "gaensespiel",
        "schlangen-und-leitern",
        "sechs",
        "backgammon",
    ] {
        let engraved = |flag| {
            folder.quietly(&format!("board {board} --bare --size 30cm {flag} -o b.svg"));
            let text = folder.read("b.svg");
            shapes_on(&Document::parse(&text).unwrap(), "engrave").len()
        };
        assert_eq!(
            engraved("--holes 6mm"),
            engraved("--style laser"),
            "{board}"
        );
    }
}

#[test]
fn numbers_without_room_are_named_with_a_size_that_has_it() {
    let folder = Folder::empty();
    let run = folder.run("board sechs --bare --holes 13mm --size 20cm");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_has(
        &run.stderr,
        "no room beside holes of 13mm, and are left out at ",
    );

    let size = advised(&run.stderr, "`--size ");
    folder.quietly(&format!("board sechs --bare --holes 13mm --size {size}"));
}

#[test]
fn holes_that_would_touch_are_refused_with_a_hole_and_a_size_that_fit() {
    let folder = Folder::empty();
    let refusal = folder.refused("board muehle --piece 14mm --holes 22mm");
    assert_has(&refusal, "holes of 22mm would touch each other");
    assert_has(&refusal, "are 21.0mm apart");
    assert_eq!(advised(&refusal, "`--holes "), "20mm");
    folder.ok("board muehle --piece 14mm --holes 20mm");
    let refusal_of_web = folder.refused("board muehle --piece 14mm --holes 20.1mm");
    assert_has(&refusal_of_web, "leave under 1mm");

    // Its 6 cells and their margins, each 23 mm long, make 167.6 mm.
    assert_eq!(advised(&refusal, "`--size "), "168mm");
    folder.ok("board muehle --size 168mm --holes 22mm");
    folder.refused("board muehle --size 167mm --holes 22mm");
}

#[test]
fn holes_that_would_reach_the_edge_are_refused() {
    let folder = Folder::project();
    folder.write(
        "data/boards/own.toml",
        "format = 1\nlook = 'crossings'\npoints = 'a1 e1'\nlines = ['a1 e1']",
    );
    let refusal = folder.refused("board own --size 54mm --holes 15mm");
    assert_has(
        &refusal,
        "would reach the edge: the point a1 is 7.0mm from the edge",
    );
    assert_eq!(advised(&refusal, "`--holes "), "12mm");
}
