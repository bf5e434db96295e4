//! Tests the plates that a laser cuts of mats and slips.

use kurbo::{Affine, Circle, Line, Point, Shape};
use serde_json::Value;

use crate::common::{Folder, assert_has, items};
use crate::mat_plate::{BORDER, Plate, distance, steps};

/// Returns a folder with `g.toml`, whose sheet has these keys.
fn sheet_with(keys: &str) -> Folder {
    let head = "format = 1\nplayers = { min = 1, max = 4 }";
    let texts = "text.en = { title = 'Own', label-pot = 'The pot for all' }";
    let folder = Folder::empty();
    folder.write("g.toml", format!("{head}\n{texts}\n[sheet]\n{keys}\n"));
    folder
}

fn mat(parts: &str) -> Folder {
    sheet_with(&format!("kind = 'mat'\nfigure = [{parts}]"))
}

fn own_plate(folder: &Folder, flags: &str) -> Plate {
    let plate = Plate::of(folder, &format!("g.toml --lang en {flags}"));
    plate.assert_sound(flags);
    plate
}

/// Returns the name of a listed game, or those of its variants.
fn names_of(game: &Value) -> Vec<String> {
    let id = game["id"].as_str().unwrap();
    match items(&game["variants"]) {
        [] => vec![id.to_owned()],
        variants => variants
            .iter()
            .map(|variant| format!("{id}:{}", variant.as_str().unwrap()))
            .collect(),
    }
}

#[test]
fn every_built_in_mat_and_slip_with_fields_can_be_cut() {
    let folder = Folder::empty();
    let mut names = Vec::new();
    for game in items(&folder.json("list")) {
        let id = game["id"].as_str().unwrap();
        let is_slip = game["sheet"] == "cross-off";
        let has_fields = is_slip && folder.json(&format!("show {id}"))["sheet"]["laser"] == true;
        if game["sheet"] == "mat" || has_fields {
            names.extend(names_of(game));
        }
    }
    assert!(names.len() > 20, "{names:?}");

    for name in names {
        let plate = Plate::of(&folder, &format!("{name} --lang de,fr,it,en"));
        plate.assert_sound(&name);
        assert!(!plate.scored.is_empty(), "{name}");
    }
}

#[test]
fn a_white_shape_on_a_black_one_is_a_hole_in_the_fill() {
    let folder = mat("{ path = 'M 0 0 H 90 V 60 H 0 Z', paint = 'black' },
        { at = [30, 30], size = 40, paint = 'white' },
        { at = [30, 30], size = 10, paint = 'black' }");
    let plate = own_plate(&folder, "");
    assert!(plate.is_engraved(70.0, 30.0));
    assert!(!plate.is_engraved(15.0, 30.0));
    assert!(plate.is_engraved(30.0, 30.0));
    assert_eq!(plate.engraved.len(), 2);
}

#[test]
fn fills_that_touch_or_overlap_become_one() {
    let folder = mat(
        "{ path = 'M 0 0 H 20 V 20 H 0 Z', paint = 'black', repeat = [2, 2], step = 20 },
        { at = [40, 20], size = 20, paint = 'black' }",
    );
    let plate = own_plate(&folder, "");
    assert_eq!(plate.engraved.len(), 1);
    let half_disc = Circle::new(Point::ZERO, 10.0).area() / 2.0;
    // The line round a shape adds a little to it.
    let excess = plate.engraved[0].area() - (1600.0 + half_disc);
    assert!((0.0..30.0).contains(&excess), "{excess}");
}

#[test]
fn a_die_on_a_solid_field_is_left_standing_round_its_pips() {
    for paint in ["red", "black"] {
        let field = format!("{{ at = [20, 20], size = 40, paint = '{paint}', key = '[1]' }}");
        let plate = own_plate(&mat(&field), "");
        assert!(plate.is_engraved(20.0, 3.0), "{paint}");
        assert!(!plate.is_engraved(20.0, 15.0), "{paint}");
        assert!(plate.is_engraved(20.0, 20.0), "{paint}");
    }
}

#[test]
fn a_line_between_two_squares_is_scored_once() {
    let folder = mat(
        "{ at = [0, 0], size = 6.4, shape = 'square', repeat = [10, 10] },
        { at = [28.8, 28.8], size = 64, shape = 'square' }",
    );
    let length = own_plate(&folder, "").scored_length();
    assert!((length - 22.0 * 64.0).abs() < 1.0, "{length}");
}

#[test]
fn a_track_has_its_line_between_the_fields_and_its_goal_engraved() {
    let folder = sheet_with("kind = 'mat'\ntrack = 1");
    let plate = own_plate(&folder, "");
    let one_field = Circle::new(Point::ZERO, 10.0).perimeter(0.0);
    let line = plate.scored_length() - one_field;
    assert!((3.5..4.5).contains(&line), "{line}");
    assert!(!plate.is_engraved(10.0, 2.0));
    assert!(plate.is_engraved(34.0, 2.0));

    let drilled = own_plate(&folder, "--holes 6mm");
    assert!(drilled.is_engraved(26.0, 10.0));
    assert_eq!(drilled.fills_at(drilled.holes[1].center), 0);
}

#[test]
fn marks_and_words_stay_in_their_field() {
    let folder = mat(
        "{ at = [0, 0], size = [30, 40], shape = 'square', key = ':crown: → [6] 100', label = 'pot' }",
    );
    let plate = own_plate(&folder, "");
    let field = plate.edge.inset(-BORDER);
    assert!((field.width() - 30.0).abs() < 0.01, "{field}");
    assert!(plate.engraved.len() > 20);
    for area in &plate.engraved {
        assert!(field.contains_rect(area.bounding_box()));
    }
}

#[test]
fn a_mat_that_is_drawn_too_small_for_its_marks_has_its_printed_size() {
    let plate = own_plate(
        &mat("{ at = [0, 0], size = 1, repeat = 3, key = '{n}' }"),
        "",
    );
    assert!((plate.edge.width() - 186.0 - 2.0 * BORDER).abs() < 0.01);
}

#[test]
fn a_slip_without_a_figure_has_its_fields_in_a_line() {
    let folder = sheet_with("kind = 'cross-off'\nfields = 5");
    assert_eq!(own_plate(&folder, "").engraved.len(), 5);
}

#[test]
fn the_far_half_of_a_facing_mat_has_its_marks_and_holes_upside_down() {
    let keys = "kind = 'mat'\nfacing = true\nfigure = [{ at = [30, 20], size = 24, key = '7' }]";
    let plate = own_plate(&sheet_with(keys), "--holes 6mm");
    let half_turn = Affine::scale_about(-1.0, plate.edge.center());
    assert!((half_turn * plate.holes[0].center).distance(plate.holes[1].center) < 0.01);
    for corner in steps(&plate.engraved[0])
        .iter()
        .map(|step| half_turn * step.p0)
    {
        let is_near = |step: &Line| distance(*step, corner) < 0.02;
        assert!(steps(&plate.engraved[1]).iter().any(is_near), "{corner}");
    }
}

#[test]
fn a_title_is_engraved_only_if_it_is_given() {
    let folder = mat("{ at = [0, 0], size = 60 }");
    assert_eq!(own_plate(&folder, "").engraved.len(), 0);
    assert_eq!(own_plate(&folder, "--title Pot").engraved.len(), 3);
}

#[test]
fn paper_with_nothing_to_cut_is_refused_with_what_it_is() {
    for (keys, paper) in [
        ("rows = [{ id = 'a' }]", "only a table to write in"),
        ("kind = 'tally'", "only a tally to write in"),
        (
            "kind = 'cards'\ncards = [{ key = '1' }]",
            "only cards to print",
        ),
        (
            "kind = 'cross-off'\nfields = 1\nfigure = [{ field = 1, path = 'M 0 0 H 9' }]",
            "only a slip to draw on",
        ),
    ] {
        let error = sheet_with(keys).refused("sheet g.toml --lang en --style laser");
        assert_has(&error, paper);
    }
}

#[test]
fn each_field_for_a_peg_has_a_hole_and_keeps_its_marks() {
    let folder = mat("{ at = [40, 10], size = [104, 24], shape = 'box' },
        { at = [0, 10], size = 20 },
        { at = [24, 10], size = 20, repeat = 3, step = 24, key = '{n}' },
        { at = [40, 40], size = [60, 20], shape = 'square' }");
    let plain = own_plate(&folder, "");
    let plate = own_plate(&folder, "--holes 6mm");
    assert_eq!(plate.holes.len(), 4);
    assert!(plate.holes.iter().all(|hole| hole.radius == 3.0));
    assert_eq!(plate.engraved.len(), plain.engraved.len());

    // The blank field has its hole in the middle, and the others over their numbers.
    assert_eq!(plate.holes[0].center, plate.edge.origin() + (20.0, 20.0));
    for (hole, digit) in plate.holes[1..].iter().zip(&plate.engraved) {
        let digit = digit.bounding_box();
        assert!(digit.y0 > hole.center.y + hole.radius);
        assert!(digit.height() > 5.0, "{digit}");
    }

    let with_kerf = own_plate(&folder, "--holes 6mm --kerf 0.2mm");
    assert!(with_kerf.holes.iter().all(|hole| hole.radius == 2.9));
    assert!((with_kerf.edge.width() - plate.edge.width() - 0.2).abs() < 0.002);
}

#[test]
fn holes_that_have_no_room_are_refused_with_the_cause() {
    for (parts, cause) in [
        (
            "{ at = [0, 0], size = 10 }",
            "do not fit in a field of 10 × 10 mm",
        ),
        ("{ at = [0, 0], size = 10 }", "`--holes 8.4mm`"),
        (
            "{ at = [0, 0], size = 14, key = '7' }",
            "leave no room for the marks",
        ),
        (
            "{ at = [0, 0], size = 20, repeat = 2, step = 9 }",
            "would touch, as two are only 9 mm apart",
        ),
        (
            "{ at = [0, 0], size = 22, key = '7', label = 'pot' }",
            "take too much room",
        ),
    ] {
        let error = mat(parts).refused("sheet g.toml --lang en --style laser --holes 9mm");
        assert_has(&error, cause);
    }
}

#[test]
fn a_build_draws_a_mat_without_the_holes_that_do_not_fit() {
    let folder = Folder::empty();
    let run = folder.run("build einundzwanzig --format dxf --holes 30mm");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_has(&run.stderr, "it is drawn without holes");
    assert!(
        !folder
            .read("out/sheets/einundzwanzig-sheet.dxf")
            .contains("CIRCLE")
    );
}

#[test]
fn holes_are_idle_without_a_field_for_a_peg() {
    let run =
        mat("{ path = 'M 0 0 H 90 V 90' }").run("sheet g.toml --lang en --style laser --holes 6mm");
    assert_eq!(run.status, 0);
    assert_has(&run.stderr, "idle-flag");
}
