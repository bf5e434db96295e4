//! Tests `board`: every SVG is read back, and every size is measured.

use std::collections::BTreeSet;

use kurbo::{Point, Rect};
use roxmltree::{Document, Node};

use crate::board_files::{boards, project_with_own_boards};
use crate::common::{Folder, assert_has, items};
use crate::svg::{bounds, by_id, find, ids, number, shapes_in, strokes};

/// Returns the SVG that `board` draws for these arguments.
fn draw(folder: &Folder, arguments: &str) -> String {
    folder.ok(&format!("board {arguments} -o board.svg"));
    folder.read("board.svg")
}

#[test]
fn an_svg_holds_every_point_and_line_and_needs_no_font() {
    let folder = project_with_own_boards();
    for board in boards() {
        for style in ["colour", "ink"] {
            let id = board.id;
            let text = draw(&folder, &format!("{id} --bare --style {style}"));
            assert!(!text.contains("<text") && !text.contains("font"), "{id}");

            let svg = Document::parse(&text).unwrap();
            let all_ids = ids(&svg, "");
            let different_ids = BTreeSet::from_iter(&all_ids);
            assert_eq!(different_ids.len(), all_ids.len(), "{id}: ids repeat");

            assert_eq!(ids(&svg, "point-").len(), board.points, "{id}");
            assert_eq!(ids(&svg, "line-").len(), board.edges, "{id}");
            assert_eq!(shapes_in(by_id(&svg, "points")).len(), board.points, "{id}");
            assert_lines_reach_their_points(id, &svg);
            if style == "ink" {
                assert_black_and_white(id, &svg);
            }
        }
    }
}

/// A line's id names the two points that it joins, as in `line-a1-d1`.
fn assert_lines_reach_their_points(board: &str, svg: &Document) {
    let largest_gap = number(svg.root_element(), "width") / 60.0;
    for line in ids(svg, "line-") {
        let ends = strokes(by_id(svg, &format!("line-{line}"))).concat();
        for (point, end) in line.split('-').zip(ends) {
            let shape = bounds(by_id(svg, &format!("point-{point}")));
            let is_reached = shape.inflate(largest_gap, largest_gap).contains(end);
            assert!(is_reached, "{board}: the line {line} misses {point}");
        }
    }
}

fn assert_black_and_white(board: &str, svg: &Document) {
    for node in svg.descendants() {
        let paints = [node.attribute("fill"), node.attribute("stroke")];
        for paint in paints.into_iter().flatten() {
            assert!(
                ["none", "#000000", "#FFFFFF"].contains(&paint),
                "{board}: {paint}"
            );
        }
    }
}

#[test]
fn the_laser_style_is_fit_for_a_cutter() {
    let folder = project_with_own_boards();
    let flags = "--style laser --size 30cm";

    for board in boards() {
        let id = board.id;
        assert_fit_for_a_cutter(id, &draw(&folder, &format!("{id} --bare {flags}")));
    }

    let games = folder.json("list");
    for game in items(&games)
        .iter()
        .filter(|game| game["board"].is_string())
    {
        let id = game["id"].as_str().unwrap();
        // A game that is played with a pencil or with seeds has no pieces to cut out.
        let written = folder.json(&format!("board {id} {flags} -o board.svg"));
        for file in items(&written["files"]) {
            assert_fit_for_a_cutter(id, &folder.read(file["path"].as_str().unwrap()));
        }
    }
}

fn assert_fit_for_a_cutter(name: &str, text: &str) {
    let svg = Document::parse(text).unwrap();
    assert!(by_id(&svg, "cut").has_children());

    let root = svg.root_element();
    let page = Rect::new(0.0, 0.0, number(root, "width"), number(root, "height"));
    let inner = root.descendants().skip(1);
    let shapes: Vec<Node> = inner
        .filter(|node| node.is_element() && !node.has_tag_name("g"))
        .collect();

    for &shape in &shapes {
        assert_plain_and_painted_for_its_layer(name, shape);
        assert!(
            page.contains_rect(bounds(shape)),
            "{name}: {shape:?} is outside"
        );
    }
    assert_nothing_is_drawn_twice(name, &shapes);
    assert_engravings_are_closed_and_apart(name, &shapes);
}

fn layer_of<'a>(shape: Node<'a, '_>) -> &'a str {
    shape.parent().unwrap().attribute("id").unwrap()
}

fn assert_plain_and_painted_for_its_layer(name: &str, shape: Node) {
    let tag = shape.tag_name().name();
    assert!(
        ["line", "circle", "rect", "path"].contains(&tag),
        "{name}: <{tag}>"
    );
    for attribute in ["clip-path", "transform", "style"] {
        assert!(!shape.has_attribute(attribute), "{name}: {attribute}");
    }

    let (fill, stroke) = match layer_of(shape) {
        "engrave" => ("#000000", None),
        "score" => ("none", Some("#0000FF")),
        "cut" => ("none", Some("#FF0000")),
        other => panic!("{name}: a layer `{other}`"),
    };
    assert_eq!(shape.attribute("fill"), Some(fill), "{name}");
    assert_eq!(shape.attribute("stroke"), stroke, "{name}");
}

fn assert_nothing_is_drawn_twice(name: &str, shapes: &[Node]) {
    let rounded = |point: &Point| format!("{:.2} {:.2}", point.x, point.y);

    let mut drawn = BTreeSet::new();
    for &shape in shapes {
        // A circle has the same corners as the square round it, but not the same outline.
        let is_circle = shape.has_tag_name("circle");
        for stroke in strokes(shape) {
            for segment in stroke.windows(2).filter(|ends| ends[0] != ends[1]) {
                let ends: BTreeSet<String> = segment.iter().map(rounded).collect();
                let is_new = drawn.insert((is_circle, ends));
                assert!(is_new, "{name}: {segment:?} is drawn twice");
            }
        }
    }
}

fn assert_engravings_are_closed_and_apart(name: &str, shapes: &[Node]) {
    let mut engraved: Vec<Rect> = Vec::new();
    for &shape in shapes.iter().filter(|shape| layer_of(**shape) == "engrave") {
        if let Some(path) = shape.attribute("d") {
            let is_closed = path.matches('M').count() == path.matches('Z').count();
            assert!(is_closed, "{name}: a fill is open");
        }

        let area = bounds(shape);
        let is_apart = engraved.iter().all(|other| are_apart(area, *other));
        assert!(is_apart, "{name}: fills overlap at {area:?}");
        engraved.push(area);
    }
}

/// Boxes that only touch count as apart.
fn are_apart(one: Rect, other: Rect) -> bool {
    one.x1 <= other.x0 || other.x1 <= one.x0 || one.y1 <= other.y0 || other.y1 <= one.y0
}

#[test]
fn a_size_is_the_longest_outer_edge() {
    let folder = Folder::empty();
    for (size, mm) in [
        ("40cm", 400.0),
        ("400 mm", 400.0),
        ("40,5cm", 405.0),
        ("16in", 406.4),
        ("3m", 3000.0),
    ] {
        for (board, edge) in [("muehle", "width"), ("halma", "height")] {
            let run = folder.run_args(&["board", board, "--size", size, "-o", "board.svg"]);
            assert_eq!(run.status, 0);

            let text = folder.read("board.svg");
            let svg = Document::parse(&text).unwrap();
            let root = svg.root_element();
            assert_eq!(root.attribute(edge).unwrap(), format!("{mm}mm"));
            let view = format!("0 0 {} {}", number(root, "width"), number(root, "height"));
            assert_eq!(root.attribute("viewBox").unwrap(), view);
            assert_eq!(number(by_id(&svg, "board"), edge), mm);
        }
    }
}

#[test]
fn pieces_have_the_size_asked_for_and_fit_their_fields() {
    let folder = Folder::empty();
    let text = draw(&folder, "ludo --piece 14mm");
    let board = Document::parse(&text).unwrap();
    let field_radius = number(by_id(&board, "point-2"), "r");
    assert!((7.0..8.0).contains(&field_radius));

    folder.ok("board muehle --piece 14mm");
    let text = folder.read("out/muehle-pieces.svg");
    let pieces = Document::parse(&text).unwrap();
    assert_eq!(ids(&pieces, "piece-").len(), 18);
    assert_eq!(number(by_id(&pieces, "piece-18"), "r"), 7.0);

    let bare = folder.json("board muehle --bare");
    assert_eq!(items(&bare["files"]).len(), 1);
}

#[test]
fn a_board_that_is_too_large_is_tiled_or_refused() {
    let folder = Folder::empty();
    assert_has(
        &folder.refused("board muehle --size 40cm -o board.pdf"),
        "`--tile` spreads it over 6 sheets",
    );
    for (flags, pages) in [
        ("--size 40cm --tile", 6),
        ("--pages 4", 4),
        ("--pages 1", 1),
        ("--size 15cm --tile", 1),
    ] {
        let board = &folder.json(&format!("board muehle {flags}"))["files"][0];
        assert!(board["path"].as_str().unwrap().ends_with("muehle.pdf"));
        assert_eq!(board["pages"], pages, "{flags}");
    }

    for paper in ["a4", "letter", "a3"] {
        let files = &folder.json(&format!("board muehle --format pdf --paper {paper}"))["files"];
        assert_eq!(items(files).len(), 1, "{paper}");
        assert_eq!(files[0]["pages"], 1, "{paper}");
    }
}

#[test]
fn bad_flags_name_their_cause() {
    let folder = Folder::empty();
    for (flags, cause) in [
        ("muehle --size 40", "needs a unit"),
        ("muehle --size 301cm", "more than 3 m"),
        ("muehle --size 40ft", "`ft` is no unit"),
        ("muehle --size big", "a number and a unit"),
        ("muehle --size 0cm", "under 1 mm apart"),
        ("muehle --piece 1m", "the limit is 3 m"),
        ("muehle --size 40cm --piece 14mm", "cannot be used with"),
        ("muehle --pages 0", "from 1 to 500"),
        ("muehle --tile --style laser", "in one piece"),
        ("muehle --players 3", "for 2 players"),
        ("halma --set men=3", "need a game"),
        ("haalma", "halma"),
        ("spekulieren", "not played on a board"),
    ] {
        assert_has(&folder.refused(&format!("board {flags}")), cause);
    }
    assert!(!folder.path("out").exists());
}

#[test]
fn a_game_marks_where_its_pieces_begin() {
    let folder = Folder::empty();
    for (arguments, wanted) in [
        ("tippy --bare", 0),
        ("tippy --players 3", 45),
        ("halma-2", 30),
        // Each of the three goals has a crown with a ring round it.
        ("solo-halma", 15 + 6),
        ("trilma", 45 + 6),
    ] {
        let text = draw(&folder, arguments);
        let svg = Document::parse(&text).unwrap();
        let marks = find(&svg, "marks").map(shapes_in).unwrap_or_default();
        assert_eq!(marks.len(), wanted, "{arguments}");
    }
}

#[test]
fn sensible_players_mostly_bring_a_board_game_to_a_result() {
    let folder = Folder::empty();
    for (game, turns) in [
        ("muehle", 40.0..80.0),
        ("dame", 50.0..110.0),
        ("halma-2", 100.0..140.0),
    ] {
        let report = folder.json(&format!("sim {game} --runs 60"));
        let mean = report["turns"]["mean"].as_f64().unwrap();
        assert!(turns.contains(&mean), "{game}: {mean}");
        assert!(report["draw_share"].as_f64().unwrap() < 0.35, "{game}");
    }
}

#[test]
fn a_bare_board_points_to_the_game_that_has_its_name_too() {
    let folder = Folder::empty();
    let told = folder.run("board ludo").stderr;
    assert_has(&told, "`spielheft board lieblingsspiel` adds them");
    folder.quietly("board ludo --bare");
    folder.quietly("board ludo --players 2");
    folder.quietly("board leiter");
}
