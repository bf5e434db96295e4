//! Tests a project's own pictograms on sheets, on boards and for the laser.

use roxmltree::Document;

use crate::common::{Folder, assert_has};
use crate::svg::{find, shapes_in};

/// Each is the same half-filled ring: in the plainest commands, and in others.
const PLAIN: &str = r#"{"solid": "M 4 4 L 12 4 L 12 12 L 4 12 Z",
    "line": "M 22 12 C 22 17.523 17.523 22 12 22 C 6.477 22 2 17.523 2 12 C 2 6.477 6.477 2 12 2 C 17.523 2 22 6.477 22 12 Z"}"#;
const TERSE: &str = r#"{"solid": "m4,4h8v8H4z", "line": "O12 12 10"}"#;

const MAT: &str = r#"format = 1
players = { min = 1, max = 2 }
text.en.title = "Mat"
[sheet]
kind = "mat"
pictures.kite = [{ path = "M 50 0 L 90 40 L 50 100 L 10 40 Z" }]
figure = [{ at = [30, 30], size = 50, shape = "none", key = "KEY" }]
"#;

/// Returns a project with one pictogram of its own, and a mat whose field bears `key`.
fn project(name: &str, pictogram: &str, key: &str) -> Folder {
    let folder = Folder::project();
    folder.write(
        "templates/icons.json",
        format!("{{\n\"{name}\": {pictogram}\n}}"),
    );
    folder.write("data/games/mat.toml", MAT.replace("KEY", key));
    folder
}

fn svg_of(folder: &Folder, line: &str) -> String {
    folder.ok(&format!("{line} --lang en -o drawn.svg"));
    folder.read("drawn.svg")
}

fn count_in(svg: &str, layer: &str) -> usize {
    let svg = Document::parse(svg).unwrap();
    find(&svg, layer).map_or(0, |group| shapes_in(group).len())
}

#[test]
fn every_way_to_write_a_path_draws_the_same() {
    let plain = project("shield", PLAIN, ":shield:");
    let terse = project("shield", TERSE, ":shield:");
    let usual = project("unused", PLAIN, ":shield:");
    for line in [
        "board ludo",
        "board ludo --style laser",
        "sheet mat",
        "sheet mat --style laser",
    ] {
        let drawn = svg_of(&terse, line);
        assert!(drawn == svg_of(&plain, line), "{line}");
        assert!(drawn != svg_of(&usual, line), "{line}");
    }
}

#[test]
fn a_board_fills_the_solid_part_and_draws_the_lines() {
    let line = "board ludo --style laser";
    let usual = svg_of(&Folder::empty(), line);

    // The four shields have only lines, and the pause only a solid part.
    let shields = svg_of(&project("shield", TERSE, ""), line);
    assert_eq!(
        count_in(&shields, "engrave"),
        count_in(&usual, "engrave") + 4
    );
    assert_eq!(count_in(&shields, "score"), count_in(&usual, "score"));

    let line = "board leiter --style laser";
    let usual = svg_of(&Folder::empty(), line);
    let pause = svg_of(&project("pause", TERSE, ""), line);
    assert_eq!(count_in(&pause, "score"), count_in(&usual, "score") + 1);
}

#[test]
fn a_laser_draws_all_that_marks_can_hold() {
    for (key, layer) in [
        (":ring:", "engrave"),
        (":ring:", "score"),
        (":kite:", "score"),
        ("[7]", "engrave"),
    ] {
        let svg = svg_of(&project("ring", TERSE, key), "sheet mat --style laser");
        assert_eq!(count_in(&svg, layer), 1, "{key}");
    }
}

#[test]
fn a_faulty_pictogram_is_refused_at_its_line() {
    for path in ["M 1 1 X 2 2", "O 12 12", "M 1 1 L 2", "M 0 0 L 1e9 0"] {
        let pictogram = format!(r#"{{"line": "{path}"}}"#);
        for (name, line) in [
            ("crown", "board ludo"),
            ("crown", "sheet mat"),
            ("own", "sheet mat"),
        ] {
            let error = project(name, &pictogram, &format!(":{name}:")).refused(line);
            assert_has(&error, &format!("the pictogram `{name}` is faulty"));
            assert_has(&error, "icons.json:2");
        }
    }
    assert_has(
        &project("own", "{,}", "").refused("board ludo"),
        "icons.json:2",
    );
}

#[test]
fn a_faulty_pictogram_that_nothing_names_is_only_a_warning() {
    let run = project("own", r#"{"line": "O 1"}"#, "1").run("sheet mat --lang en");
    assert_eq!(run.status, 0);
    assert_has(&run.stderr, "warning[bad-path]");
}
