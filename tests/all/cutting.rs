//! Tests what a cutter gets: the margin, scored lines, the kerf, hairlines and DXF.
//!
//! `.ci/checks/dxf` has another program read each board's DXF.

use kurbo::{Point, Rect};
use roxmltree::{Document, Node};

use crate::board_files::{boards, project_with_own_boards};
use crate::common::{Folder, assert_has, files_under};
use crate::svg::{bounds, by_id, ids, number, shapes_in, strokes};

/// The distance from a cut board to the edge of its page, in millimetres.
pub const MARGIN: f64 = 3.0;

/// Returns the SVG that `board` draws for these arguments.
pub fn draw(folder: &Folder, arguments: &str) -> String {
    folder.ok(&format!("board {arguments} -o board.svg"));
    folder.read("board.svg")
}

/// Fails unless two lengths agree to a hundredth of a millimetre.
#[track_caller]
pub fn assert_near(found: f64, wanted: f64, what: &str) {
    assert!(
        (found - wanted).abs() < 0.01,
        "{what}: {found}, and not {wanted}"
    );
}

/// Returns how far a place lies outside a circle or a rounded rectangle. Inside, it is negative.
pub fn distance_from(shape: Node, place: Point) -> f64 {
    let radius = number(
        shape,
        if shape.has_tag_name("circle") {
            "r"
        } else {
            "rx"
        },
    );
    let frame = bounds(shape);
    let offset = place - frame.center();
    let across = offset.x.abs() - (frame.width() / 2.0 - radius);
    let down = offset.y.abs() - (frame.height() / 2.0 - radius);
    across.max(0.0).hypot(down.max(0.0)) + across.max(down).min(0.0) - radius
}

#[test]
fn the_cut_has_the_size_asked_for_and_a_margin_all_round() {
    let folder = project_with_own_boards();
    for board in boards() {
        let id = board.id;
        let text = draw(&folder, &format!("{id} --bare --style laser --size 30cm"));
        let svg = Document::parse(&text).unwrap();
        let root = svg.root_element();
        let edge = bounds(by_id(&svg, "board"));

        assert_near(edge.size().max_side(), 300.0, id);
        assert_near(edge.x0, MARGIN, id);
        assert_near(edge.y0, MARGIN, id);
        assert_near(number(root, "width") - edge.x1, MARGIN, id);
        assert_near(number(root, "height") - edge.y1, MARGIN, id);
    }
}

/// Checks each scored line against the points of the printed board, and returns how many there are.
fn lines_that_meet_their_points(folder: &Folder, board: &str) -> usize {
    let printed = draw(folder, &format!("{board} --bare --size 30cm --style ink"));
    let printed = Document::parse(&printed).unwrap();
    let scored = draw(folder, &format!("{board} --bare --size 30cm --style laser"));
    let scored = Document::parse(&scored).unwrap();

    let lines = ids(&scored, "line-");
    for line in &lines {
        let ends = strokes(by_id(&scored, &format!("line-{line}"))).concat();
        for (point, end) in line.split('-').zip(ends) {
            let shape = by_id(&printed, &format!("point-{point}"));
            let gap = distance_from(shape, end - (MARGIN, MARGIN));
            let what = format!("{board}: from the line {line} to {point}");
            // A line goes on into a square, and ends at the rim of anything round.
            if shape.attribute("rx") == Some("0") {
                assert!(gap < 0.01, "{what}: {gap}");
            } else {
                assert_near(gap, 0.0, &what);
            }
        }
    }
    lines.len()
}

#[test]
fn scored_lines_meet_their_points_on_every_board() {
    let folder = project_with_own_boards();
    for board in boards() {
        lines_that_meet_their_points(&folder, board.id);
    }
    assert_eq!(lines_that_meet_their_points(&folder, "muehle"), 32);
}

#[test]
fn scored_lines_meet_marked_points_and_yards_in_every_look() {
    let keys = "points = 'a1 e1 e4 a4 h7'\nlines = ['a1 e1 e4 a4 a1 e4 h7']\n\
        marks = [{ kind = 'dot', at = 'a1' }, { kind = 'safe', at = 'e1' }, \
        { kind = 'goal', at = 'e4', areas = ['d3:f5'] }, { kind = 'yard', at = 'h7', areas = ['g7:j7'] }]";
    for look in ["dots", "crossings", "rings", "fields", "road", "squares"] {
        let folder = Folder::project();
        folder.write(
            "data/boards/own.toml",
            format!("format = 1\nlook = '{look}'\n{keys}"),
        );
        assert_eq!(lines_that_meet_their_points(&folder, "own"), 6, "{look}");
    }
}

#[test]
fn a_kerf_moves_the_edge_outwards_and_holes_inwards() {
    let folder = Folder::empty();
    let flags = "solitaer --size 20cm --holes 6mm";
    let plain = draw(&folder, flags);
    let plain = Document::parse(&plain).unwrap();
    let text = draw(&folder, &format!("{flags} --kerf 0.2mm"));
    let svg = Document::parse(&text).unwrap();

    assert_eq!(number(by_id(&svg, "board"), "width"), 200.2);
    assert_eq!(number(by_id(&svg, "board"), "x"), MARGIN - 0.1);
    assert_eq!(number(by_id(&svg, "hole-d4"), "r"), 2.9);
    let scored = |svg| Vec::from_iter(shapes_in(by_id(svg, "score")).into_iter().map(bounds));
    assert_eq!(scored(&svg), scored(&plain));
}

#[test]
fn pieces_keep_their_size_and_stay_apart_under_a_wide_kerf() {
    let folder = Folder::empty();
    // A disc of Reversi is round too, and not two faces to fold.
    for (game, count) in [("muehle", 18), ("reversi", 64)] {
        draw(&folder, &format!("{game} --piece 10mm --kerf 2mm"));
        let text = folder.read("board-pieces.svg");
        let svg = Document::parse(&text).unwrap();
        let cuts: Vec<Rect> = shapes_in(by_id(&svg, "cut"))
            .into_iter()
            .map(bounds)
            .collect();
        assert_eq!(cuts.len(), count);
        assert_near(cuts[17].width(), 12.0, game);

        for (index, cut) in cuts.iter().enumerate() {
            assert!(cut.x0 > 1.0 && cut.y0 > 1.0, "{game}: {cut:?}");
            let burnt = cut.inflate(2.0, 2.0);
            assert!(
                cuts[..index].iter().all(|other| !other.overlaps(burnt)),
                "{game}: {cut:?}"
            );
        }
    }
}

#[test]
fn a_hairline_is_the_width_of_every_line() {
    let folder = Folder::empty();
    for (flag, width) in [
        ("--style laser", "0.07"),
        ("--hairline 0.001mm", "0.001"),
        ("--hairline 0.001in", "0.0254"),
    ] {
        let text = draw(&folder, &format!("muehle --bare {flag}"));
        assert_eq!(text.matches("stroke-width").count(), 32 + 1);
        assert_eq!(
            text.matches(&format!("stroke-width=\"{width}\"")).count(),
            32 + 1
        );
    }
}

#[test]
fn a_dxf_is_the_same_each_time_and_has_its_y_upwards() {
    let folder = Folder::empty();
    let flags = "muehle --bare --size 20cm --holes 6mm";
    let text = draw(&folder, flags);
    let svg = Document::parse(&text).unwrap();
    folder.quietly(&format!("board {flags} --format dxf"));
    folder.quietly(&format!("board {flags} -o again.dxf"));
    let dxf = folder.read("out/muehle.dxf");
    assert_eq!(dxf, folder.read("again.dxf"));

    let words = dxf.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_has(&words, "$INSUNITS 70 4 ");
    assert_has(&words, "$EXTMIN 10 3 20 3 30 0 9 $EXTMAX 10 203 20 203 ");
    assert_eq!(words.matches("CIRCLE 8 cut 62 1 ").count(), 24);
    // The point a1 is the first, and lies as far from the foot as from the left.
    let x = number(by_id(&svg, "hole-a1"), "cx");
    let first_hole = &words[words.find("CIRCLE 8 cut").unwrap()..];
    assert!(first_hole.starts_with(&format!("CIRCLE 8 cut 62 1 10 {x} 20 {x} 30 0 40 3 ")));
}

#[test]
fn a_build_in_dxf_has_boards_and_mats_and_says_what_it_leaves_out() {
    let folder = Folder::empty();
    let run = folder.run("build tic-tac-toe bank-sieben macao --format dxf --holes 90mm");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_has(&run.stderr, "only boards and mats");
    assert_has(&run.stderr, "without holes");
    let files = files_under(&folder.path("out"));
    assert_eq!(
        files,
        [
            "boards/games/tic-tac-toe.dxf",
            "boards/tic-tac-toe.dxf",
            "sheets/bank-sieben-sheet.dxf"
        ]
    );
}

#[test]
fn saved_values_serve_the_laser_and_leave_printed_boards_alone() {
    let folder = Folder::empty();
    let printed = draw(&folder, "muehle --bare");
    let cut = draw(&folder, "muehle --bare --holes 6mm --kerf 0.2mm");

    folder.write(
        "spielheft.toml",
        "format = 1\n[defaults]\nkerf = '0.2mm'\nholes = '6mm'",
    );
    assert_eq!(draw(&folder, "muehle --bare"), printed);
    assert_eq!(draw(&folder, "muehle --bare --style laser"), cut);

    let saved = "format = 1\n[defaults.board]\nkerf = '0.2mm'\nstyle = 'ink'\ntile = true";
    folder.write("spielheft.toml", saved);
    assert_eq!(draw(&folder, "muehle --bare --holes 6mm"), cut);
}

#[test]
fn a_pdf_for_the_laser_is_one_page_of_any_size() {
    let line = "board muehle --bare --size 50cm --holes 6mm --format pdf";
    assert_eq!(Folder::empty().pages(line), 1);
}

#[test]
fn what_cannot_be_cut_is_refused_with_its_cause() {
    let folder = Folder::empty();
    for (line, cause) in [
        ("board muehle --kerf 15mm", "from 0mm to 2mm"),
        ("board muehle --kerf 0.15", "needs a unit"),
        ("board muehle --hairline 0mm", "from 0.001mm to 1mm"),
        ("board muehle --holes 0mm", "from 0.5mm"),
        (
            "board muehle --holes 1mm --kerf 1mm",
            "too wide for holes of 1mm",
        ),
        ("board muehle --format dxf --tile", "in one piece"),
        ("board muehle --holes 6mm --pages 4", "in one piece"),
        ("sheet macao --format dxf", "has no mat"),
        ("booklet macao -o b.dxf", "cannot be written as dxf"),
        ("night macao -o n.dxf", "cannot be written as dxf"),
        ("worksheet 2d6 --format dxf", "invalid value 'dxf'"),
    ] {
        assert_has(&folder.refused(line), cause);
    }
    assert!(!folder.path("out").exists());
}
