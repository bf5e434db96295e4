//! `board`: every SVG is read back, and every size is measured.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use roxmltree::{Document, Node};

use crate::common::{Folder, assert_has, checkout};

/// Each board with its points and edges. The last three are a user's, from `tests/boards/`.
const BOARDS: [(&str, usize, usize); 10] = [
    ("muehle", 24, 32),
    ("dame", 32, 49),
    ("halma", 121, 312),
    ("belagerung", 33, 72),
    ("ludo", 60, 60),
    ("sechs", 60, 60),
    ("leiter", 101, 100),
    ("draughts-10", 50, 81),
    ("go", 81, 144),
    ("own-ladders", 101, 100),
];

fn file_of(id: &str) -> String {
    let read = |folder: &str| std::fs::read_to_string(checkout(&format!("{folder}/{id}.toml")));
    read("data/boards")
        .or_else(|_| read("tests/boards"))
        .unwrap()
}

fn project() -> Folder {
    let folder = Folder::project();
    BOARDS[7..]
        .iter()
        .for_each(|(id, ..)| folder.write(&format!("data/boards/{id}.toml"), file_of(id)));
    folder
}

fn svg(folder: &Folder, arguments: &str) -> String {
    folder.ok(&format!("board {arguments} -o board.svg"));
    folder.read("board.svg")
}

fn number(node: Node, name: &str) -> f64 {
    node.attribute(name)
        .unwrap()
        .trim_end_matches("mm")
        .parse()
        .unwrap()
}

fn by_id<'a>(svg: &'a Document, id: &str) -> Node<'a, 'a> {
    svg.descendants()
        .find(|node| node.attribute("id") == Some(id))
        .unwrap_or_else(|| panic!("no `{id}`"))
}

fn ids<'a>(svg: &'a Document, prefix: &str) -> Vec<&'a str> {
    svg.descendants()
        .filter_map(|node| node.attribute("id")?.strip_prefix(prefix))
        .collect()
}

/// The places that a shape's outline runs through, stroke by stroke; for a circle, two corners of its box.
fn strokes(node: Node) -> Vec<Vec<(f64, f64)>> {
    let n = |name| number(node, name);
    match node.tag_name().name() {
        "line" => vec![vec![(n("x1"), n("y1")), (n("x2"), n("y2"))]],
        "circle" => vec![vec![
            (n("cx") - n("r"), n("cy") - n("r")),
            (n("cx") + n("r"), n("cy") + n("r")),
        ]],
        "rect" => vec![vec![
            (n("x"), n("y")),
            (n("x") + n("width"), n("y") + n("height")),
        ]],
        _ => (node.attribute("d").unwrap().split('M').skip(1))
            .map(|stroke| {
                stroke
                    .split(['L', 'C', 'Q', 'Z', ' '])
                    .filter_map(|word| word.parse().ok())
                    .collect()
            })
            .map(|numbers: Vec<f64>| numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect())
            .collect(),
    }
}

/// The lower and the upper corner of a box round a shape.
fn bounds(node: Node) -> [(f64, f64); 2] {
    let places = strokes(node).concat();
    [f64::min, f64::max].map(|pick| {
        places
            .iter()
            .copied()
            .reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1)))
            .unwrap()
    })
}

#[test]
fn an_svg_holds_every_point_and_line_and_needs_no_font() {
    let folder = project();
    for ((id, points, edges), style) in BOARDS
        .into_iter()
        .flat_map(|board| [(board, "colour"), (board, "ink")])
    {
        let text = svg(&folder, &format!("{id} --bare --style {style}"));
        let svg = Document::parse(&text).unwrap();
        let all = ids(&svg, "");
        assert_eq!(
            all.iter().collect::<BTreeSet<_>>().len(),
            all.len(),
            "{id}: ids repeat"
        );
        assert_eq!(
            (ids(&svg, "point-").len(), ids(&svg, "line-").len()),
            (points, edges),
            "{id}"
        );
        assert_eq!(
            by_id(&svg, "points")
                .children()
                .filter(Node::is_element)
                .count(),
            points
        );
        assert!(!text.contains("<text") && !text.contains("font"), "{id}");
        let pitch = number(svg.root_element(), "width") / 6.0;
        for line in ids(&svg, "line-") {
            for (name, (x, y)) in line
                .split('-')
                .zip(strokes(by_id(&svg, &format!("line-{line}"))).concat())
            {
                let [low, high] = bounds(by_id(&svg, &format!("point-{name}")));
                let gap = (low.0 - x).max(x - high.0).max(low.1 - y).max(y - high.1);
                assert!(gap < 0.1 * pitch, "{id}: the line {line} misses {name}");
            }
        }
        if style == "ink" {
            let colours = svg
                .descendants()
                .flat_map(|node| [node.attribute("fill"), node.attribute("stroke")])
                .flatten();
            assert!(
                colours
                    .into_iter()
                    .all(|colour| ["none", "#000000", "#FFFFFF"].contains(&colour)),
                "{id}"
            );
        }
    }
}

#[test]
fn the_laser_style_is_fit_for_a_cutter() {
    let folder = project();
    let games = folder.json("list --family board");
    let games = games
        .as_array()
        .unwrap()
        .iter()
        .map(|game| game["id"].as_str().unwrap().to_owned());
    for name in BOARDS
        .iter()
        .map(|(id, ..)| format!("{id} --bare"))
        .chain(games)
    {
        fit_for_a_cutter(
            &name,
            &svg(&folder, &format!("{name} --style laser --size 30cm")),
        );
        if !name.ends_with("--bare") {
            fit_for_a_cutter(&name, &folder.read("board-pieces.svg"));
        }
    }
}

fn fit_for_a_cutter(name: &str, text: &str) {
    let svg = Document::parse(text).unwrap();
    let page = (
        number(svg.root_element(), "width"),
        number(svg.root_element(), "height"),
    );
    let (mut drawn, mut filled) = (BTreeSet::new(), Vec::<[(f64, f64); 2]>::new());
    assert!(by_id(&svg, "cut").has_children());
    for shape in svg
        .descendants()
        .skip(2)
        .filter(|node| node.is_element() && !node.has_tag_name("g"))
    {
        let (tag, layer) = (
            shape.tag_name().name(),
            shape.parent().unwrap().attribute("id").unwrap(),
        );
        assert!(
            ["line", "circle", "rect", "path"].contains(&tag),
            "{name}: <{tag}>"
        );
        assert!(
            ["clip-path", "transform", "style"]
                .iter()
                .all(|attribute| !shape.has_attribute(*attribute))
        );
        let paint = (
            layer,
            shape.attribute("fill").unwrap(),
            shape.attribute("stroke"),
        );
        let jobs = [
            ("engrave", "#000000", None),
            ("score", "none", Some("#0000FF")),
            ("cut", "none", Some("#FF0000")),
        ];
        assert!(jobs.contains(&paint), "{name}: {paint:?}");
        let [low, high] = bounds(shape);
        assert!(
            low.0 >= 0.0 && low.1 >= 0.0 && high.0 <= page.0 && high.1 <= page.1,
            "{name}: {shape:?} is outside"
        );
        for pair in strokes(shape)
            .iter()
            .flat_map(|stroke| stroke.windows(2))
            .filter(|pair| pair[0] != pair[1])
        {
            let ends: BTreeSet<String> = pair.iter().map(|place| format!("{place:.2?}")).collect();
            assert!(
                drawn.insert((tag == "circle", ends)),
                "{name}: {pair:?} is drawn twice"
            );
        }
        if layer == "engrave" {
            assert!(
                shape
                    .attribute("d")
                    .is_none_or(|d| d.matches('M').count() == d.matches('Z').count()),
                "{name}: open"
            );
            let apart = |[a, b]: &[(f64, f64); 2]| {
                b.0 <= low.0 || high.0 <= a.0 || b.1 <= low.1 || high.1 <= a.1
            };
            assert!(filled.iter().all(apart), "{name}: fills overlap at {low:?}");
            filled.push([low, high]);
        }
    }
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
            assert_eq!(
                folder
                    .run_args(&["board", board, "--size", size, "-o", "board.svg"])
                    .status,
                0
            );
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
    let text = svg(&folder, "ludo --piece 14mm");
    assert!((7.0..8.0).contains(&number(
        by_id(&Document::parse(&text).unwrap(), "point-2"),
        "r"
    )));
    folder.ok("board muehle --piece 14mm");
    let text = folder.read("out/muehle-pieces.svg");
    let pieces = Document::parse(&text).unwrap();
    assert_eq!(ids(&pieces, "piece-").len(), 18);
    assert_eq!(number(by_id(&pieces, "piece-18"), "r"), 7.0);
    assert_eq!(
        folder.json("board muehle --bare")["files"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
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
        assert_eq!(
            (
                board["path"].as_str().unwrap().ends_with("muehle.pdf"),
                &board["pages"]
            ),
            (true, &pages.into())
        );
    }
    for paper in ["a4", "letter", "a3"] {
        let files = &folder.json(&format!("board muehle --format pdf --paper {paper}"))["files"];
        assert_eq!(
            (files.as_array().unwrap().len(), &files[0]["pages"]),
            (1, &1.into()),
            "{paper}"
        );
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
        ("muehle --pages 0", "not in 1..=500"),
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
fn bad_files_name_their_cause_and_line() {
    let folder = Folder::project();
    for (line, cause) in [
        (
            "grid = { columns = 101, rows = 100 }",
            "10100 points, but a board has at most 10,000",
        ),
        (
            "grid = { columns = 4000000000, rows = 4000000000 }",
            "at most 10,000",
        ),
        ("points = 'a1:zz999'", "at most 10,000"),
        ("grid = { columns = 800, rows = 1 }", "at most 702 columns"),
        (
            "lattice = { rows = [1, 3] }",
            "a row of 3 cannot follow a row of 1",
        ),
        ("points = 'a1 a1'", "already a point on `a1`"),
        ("points = 'A1'", "neither a point nor a cell"),
        ("like = 'mine'", "mine → mine"),
        ("like = 'leitr'", "did you mean `leiter`"),
        (
            "links = ['7 -> 101']\nlike = 'leiter'",
            "ends at `101`, which is no point",
        ),
        ("links = ['7 25']\nlike = 'leiter'", "is not a link"),
        (
            "links = ['7 -> 25', '7 -> 30']\nlike = 'leiter'",
            "two links lead away from `7`",
        ),
        ("lines = ['a1-a2']\nlike = 'muehle'", "`a2` is no point"),
        (
            "names = { '<b>' = 'a1' }\nlike = 'muehle'",
            "cannot name a point",
        ),
        (
            "marks = [{ kind = 'safe', zone = 'hme' }]\nlike = 'ludo'",
            "did you mean `home`",
        ),
        (
            "marks = [{ kind = 'yard', zone = 'yard' }]\nlike = 'ludo'",
            "needs 4 `areas`",
        ),
        (
            "marks = [{ kind = 'dot', at = 'a1:zz999' }]\nlike = 'ludo'",
            "at most 10,000 cells",
        ),
        ("loook = 'dots'", "did you mean `look`"),
    ] {
        folder.write("data/boards/mine.toml", format!("format = 1\n{line}\n"));
        let error = folder.refused("board mine");
        assert_has(&error, cause);
        assert_has(&error, "mine.toml:2");
    }
}

#[test]
fn the_manual_shows_the_boards_that_are_tested() {
    let manual = std::fs::read_to_string(checkout("docs/boards.md")).unwrap();
    BOARDS[7..]
        .iter()
        .for_each(|(id, ..)| assert_has(&manual, &file_of(id)));
}

/// Words of the format, and values at its limits.
const SPLINTERS: &str = "0 1 2 999 4294967295 -1 a0 a1 b2 zz999 start - : .. <-> yard fort area pause goal numbered \
    squares road dots all light none ä";

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_damaged_board_causes_a_panic(board in 0..BOARDS.len(), edits in prop::collection::vec(any::<[prop::sample::Index; 2]>(), 1..3)) {
        let text = file_of(BOARDS[board].0).lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join("\n");
        let letters: Vec<char> = text.chars().collect();
        let words = letters.chunk_by(|a, b| a.is_alphanumeric() && b.is_alphanumeric());
        let mut words: Vec<String> = words.map(String::from_iter).collect();
        // A damaged key is caught at once; a damaged value gets further.
        let is_value = |at: &usize| words[*at].starts_with(char::is_alphanumeric) && words.get(at + 2).is_none_or(|next| next != "=");
        let values: Vec<usize> = (0..words.len()).filter(is_value).collect();
        for [place, splinter] in edits {
            words[*place.get(&values)] = (*splinter.get(&SPLINTERS.split(' ').collect::<Vec<_>>())).to_owned();
        }
        let folder = Folder::project();
        folder.write("data/boards/mine.toml", words.concat());
        let run = folder.run("board mine --size 2m --style ink -o board.svg");
        if run.status == 0 {
            let text = folder.read("board.svg");
            prop_assert!(Document::parse(&text).is_ok() && !text.contains("NaN") && !text.contains("inf"));
        } else {
            prop_assert!(run.status == 2 && run.stderr.contains("error"), "{}", run.stderr);
        }
    }
}

#[test]
fn a_game_marks_where_its_pieces_begin() {
    let folder = Folder::empty();
    let marks = |arguments: &str| {
        let text = svg(&folder, arguments);
        let svg = Document::parse(&text).unwrap();
        let marks = svg
            .descendants()
            .find(|node| node.attribute("id") == Some("marks"));
        marks.map_or(0, |marks| marks.children().filter(Node::is_element).count())
    };
    let counts = [
        "halma-3 --bare",
        "solo-halma",
        "halma-2",
        "trilma",
        "verfolgungsjagd --players 6",
    ]
    .map(marks);
    assert_eq!(counts, [0, 15, 30, 45, 6]);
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
        assert!(
            turns.contains(&report["turns"]["mean"].as_f64().unwrap()),
            "{game}: {}",
            report["turns"]["mean"]
        );
        assert!(report["draw_share"].as_f64().unwrap() < 0.35, "{game}");
    }
}
