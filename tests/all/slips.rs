//! Figure parts that repeat, mats with two halves, and the rows of roll-and-write slips.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, each, items, small_game};
use crate::document::{first_sheet, given_to};

const COLOURED_ROWS: &str = "kind = 'cross-off'
key = '{n % 10}'
rows = [
    { id = 'hearts', colour = 'red', fields = { from = 1, to = 3 } },
    { id = 'stars', colour = 'yellow', fields = { from = 13, to = 11 } },
    { id = 'misses', fields = [21, 22], field_key = '−5', key = ':cross:' },
]";

/// Each player strikes the 2 of the second row, and scores in every box.
const SCORING: &str = "for p in turns(once=True):
    die = roll(p)
    strike(p, 12)
    score(p, 1, at=hearts)
    score(p, die, at=stars)
    score(p, -5, at=misses)
highest_wins()";

/// Returns a project with `g.toml`, which has the parameter `side`, this `[sheet]` and these rules.
fn game(sheet: &str, code: &str) -> Folder {
    let params = "params.side = { default = 3, min = 0, max = 100 }";
    let folder = small_game(&format!("{params}\n[sheet]\n{sheet}"), code);
    folder.write("spielheft.toml", "");
    folder
}

fn mat(keys: &str) -> Folder {
    game(&format!("kind = 'mat'\n{keys}"), "draw()")
}

fn parts_of(folder: &Folder, flags: &str) -> Value {
    first_sheet(folder, &format!("sheet g.toml{flags}"))["body"]["figure"]["parts"].take()
}

#[test]
fn a_grid_is_numbered_as_one_reads_and_follows_a_parameter() {
    let folder = mat(
        "figure = [{ at = [5, 0], repeat = ['side', 2], step = [20, 30], \
                      key = '{n}/{column}/{row}' }]",
    );
    let parts = parts_of(&folder, "");
    let keys = ["1/1/1", "2/2/1", "3/3/1", "4/1/2", "5/2/2", "6/3/2"];
    assert_eq!(each(&parts, "/key/0/text"), json!(keys));
    assert_eq!(parts[5]["at"], json!([45.0, 30.0]));
    assert_eq!(items(&parts_of(&folder, " --set side=5")).len(), 10);
}

#[test]
fn repeats_touch_without_a_step_and_take_their_fields_and_marks_in_turn() {
    let folder = mat(
        "fields = [11, 12, 13]\nfigure = [{ at = [0, 0], size = [20, 10], \
                      repeat = 3, field = '10 + n', key = ['A', 'B'] }]",
    );
    let parts = parts_of(&folder, "");
    assert_eq!(each(&parts, "/at/0"), json!([0.0, 20.0, 40.0]));
    assert_eq!(each(&parts, "/field"), json!([11, 12, 13]));
    assert_eq!(each(&parts, "/key/0/text"), json!(["A", "B", "B"]));
}

#[test]
fn a_path_repeats_too() {
    let folder = mat("figure = [{ path = 'M 0 0 H 9', repeat = [1, 2], step = 4 }]");
    let paths = ["M 0.00 0.00 L 9.00 0.00", "M 0.00 4.00 L 9.00 4.00"];
    assert_eq!(each(&parts_of(&folder, ""), "/path"), json!(paths));
}

#[test]
fn a_mat_shows_the_names_of_a_side_as_text() {
    let folder = mat("facing = true\nfigure = [{ at = [0, 20], size = 30, key = '?', names = 1 }]");
    let named = parts_of(&folder, " --names Anna,*[3]*");
    assert_eq!(each(&named, "/names"), json!([["Anna"], ["*[3]*"]]));
    assert_eq!(each(&parts_of(&folder, ""), "/names"), json!([[], []]));

    let misplaced = mat("figure = [{ path = 'M 0 0 H 9', names = 1 }]");
    assert_has(&misplaced.refused("sheet g.toml"), "`names` goes with `at`");
}

#[test]
fn a_facing_mat_has_each_part_again_upside_down() {
    let folder =
        mat("facing = true\nfigure = [{ at = [30, 20], key = '7' }, { path = 'M 1 2 L 3 4' }]");
    let parts = parts_of(&folder, "");
    assert_eq!(
        each(&parts, "/is_turned"),
        json!([false, false, true, true])
    );
    assert_eq!(parts[2]["at"], json!([-30.0, -20.0]));
    assert_eq!(parts[3]["path"], "M -1.00 -2.00 L -3.00 -4.00");
}

#[test]
fn a_coloured_row_has_its_fields_and_the_symbol_of_its_colour() {
    let body = first_sheet(&game(COLOURED_ROWS, SCORING), "sheet g.toml")["body"].take();
    let rows = &body["rows"];
    assert_eq!(each(rows, "/key/0/icon"), json!(["heart", "star", "cross"]));
    assert_eq!(each(rows, "/colour"), json!(["red", "yellow", null]));
    assert_eq!(
        each(rows, "/fields"),
        json!([[1, 2, 3], [13, 12, 11], [21, 22]])
    );
    assert_eq!(body["total"], true);

    // Templates of release 1 know only these keys, and still print a line for each row.
    assert_eq!(body["per_line"], 3);
    assert_eq!(
        body["fields"][3],
        json!({ "field": 13, "key": [{ "text": "3" }] })
    );
    assert_eq!(
        body["fields"][6]["key"],
        json!([{ "sign": "−" }, { "text": "5" }])
    );
}

#[test]
fn rules_strike_in_a_row_and_score_into_its_box() {
    let folder = game(COLOURED_ROWS, SCORING);
    let example = "[[examples]]\nplayers = 1\nplay = [{ roll = 6 }]\nfigure = { kind = 'sheet' }";
    folder.write("g.toml", folder.read("g.toml") + example);

    assert_has(&folder.ok("replay g.toml --example 1"), "crosses off 2.");
    let sheet = first_sheet(&folder, "replay g.toml --example 1 -o played.pdf");
    assert_eq!(sheet["body"]["struck"], json!([[12]]));
    assert_eq!(
        each(&sheet["body"]["rows"], "/entries/0/text"),
        json!(["1", "6", "−5"])
    );
    assert_eq!(sheet["results"][0]["total"], "2");
    assert_eq!(folder.pages("replay g.toml --example 1 -o played.pdf"), 1);
}

#[test]
fn a_laser_scores_each_field_and_box_of_the_rows() {
    let folder = game(COLOURED_ROWS, SCORING);
    folder.ok("sheet g.toml --style laser -o plate.svg");
    let plate = folder.read("plate.svg");
    // The longest row has three fields at a pitch of 20, between a key and a box.
    assert_has(&plate, "width=\"130mm\"");
    // There are three rows and the total.
    assert_has(&plate, "height=\"100mm\"");
}

/// Returns the first value that has this key, however deep it lies.
fn with_key<'a>(data: &'a Value, key: &str) -> Option<&'a Value> {
    match data {
        Value::Object(entries) if entries.contains_key(key) => Some(data),
        Value::Object(entries) => entries.values().find_map(|item| with_key(item, key)),
        Value::Array(items) => items.iter().find_map(|item| with_key(item, key)),
        _ => None,
    }
}

fn figure_in_booklet(game: &str) -> Value {
    let line = format!("booklet {game} --lang en");
    let data = given_to(&Folder::project(), "booklet.typ", &line);
    with_key(&data, "panels").unwrap().clone()
}

#[test]
fn an_example_shows_the_points_in_a_box_once_they_are_written() {
    let panels = &figure_in_booklet("klappenspiel")["panels"];
    assert_eq!(
        each(panels, "/slips/0/new"),
        json!([[9], [3, 8], [1, 2, 7], []])
    );
    let last = json!({ "points": "15", "is_new": true });
    assert_eq!(
        each(panels, "/slips/0/boxes/0"),
        json!([null, null, null, last])
    );
}

#[test]
fn an_example_shows_an_excerpt_with_what_is_written_in_its_fields() {
    let figure = figure_in_booklet("schiffe-versenken");
    // These are four by four squares, and their coordinates.
    assert_eq!(items(&figure["drawing"]["parts"]).len(), 16 + 8);
    let miss = json!([{ "text": "•" }]);
    let written = json!([[2, miss], [13, [{ "icon": "cross" }]], [31, miss]]);
    assert_eq!(figure["panels"][0]["slips"][0]["written"], written);
}

#[test]
fn a_faulty_part_is_refused_at_its_line() {
    for (part, message) in [
        ("at = [0, 0], repeat = -1", "cannot repeat -1 times"),
        ("at = [0, 0], repeat = 0", "the figure is empty"),
        ("at = [0, 0], repeat = 'sid'", "in this part's `repeat`"),
        (
            "at = [0, 0], repeat = [9999999999, 9999999999]",
            "over 2000 repeats",
        ),
        ("at = [0, 0], repeat = 300", "a field lies within"),
        ("at = [0, 0], repeat = 2, step = nan", "a `step` is at most"),
        (
            "at = [0, 0], repeat = 2, field = 'n'",
            "not among the sheet's `fields`",
        ),
        (
            "at = [0, 0], repeat = 'len(players)'",
            "depend on who plays",
        ),
        (
            "at = [0, 0], field = '1 + len(teams)'",
            "depend on who plays",
        ),
        ("at = [0, 0], step = 5", "needs a `repeat`"),
        ("at = [0, 0], key = ['A']", "needs a `repeat`"),
        (
            "at = [0, 0], colour = 'blue', paint = 'red'",
            "takes no `colour`",
        ),
        ("path = 'M 0 0 H 9', repeat = 2", "needs a `step`"),
        (
            "path = 'M 0 0 H 9', repeat = 3, step = 1500",
            "reaches further",
        ),
    ] {
        let error = mat(&format!("figure = [{{ {part} }}]")).refused("sheet g.toml");
        assert_has(&error, message);
        assert_has(&error, "g.toml:6:");
    }

    let square = mat("figure = [{ at = [0, 0], repeat = ['side', 'side'] }]");
    assert_has(
        &square.refused("sheet g.toml --set side=100"),
        "over 2000 repeats",
    );
    assert_has(
        &mat("facing = true\ntrack = 9").refused("sheet g.toml"),
        "a `facing` mat",
    );
}

#[test]
fn a_faulty_row_is_refused() {
    for (keys, message) in [
        (
            "rows = [{ id = 'a', fields = 3 }, { id = 'b', fields = 3 }]",
            "1 stands further up too",
        ),
        (
            "rows = [{ id = 'a', fields = 3, repeat = 2 }]",
            "no `repeat`",
        ),
        (
            "rows = [{ id = 'a', fields = 3, shape = 'tally' }]",
            "only a plain row",
        ),
        (
            "fields = 3\nrows = [{ id = 'a', field_key = '1' }]",
            "this row has none",
        ),
        (
            "fields = 3\nrows = [{ id = 'a', shape = 'sum' }]",
            "only plain rows",
        ),
        (
            "fields = 3\ncentre = { key = '7' }\nrows = [{ id = 'a' }]",
            "or a `centre`",
        ),
        ("fields = { from = 2, to = 300 }", "numbers from 0 to 255"),
        ("fields = 3\ntotal = true", "no use for `total`"),
        (
            "fields = 3\nrows = [{ id = 'a', colour = 'red', key = '+' }, \
             { id = 'b', colour = 'blue', key = '+' }]",
            "in black, this row looks like one above",
        ),
    ] {
        let folder = game(&format!("kind = 'cross-off'\n{keys}"), "draw()");
        assert_has(&folder.refused("sheet g.toml"), message);
    }

    let table = game("rows = [{ id = 'a', colour = 'red' }]", "draw()");
    assert_has(
        &table.refused("sheet g.toml"),
        "only a plain row of a cross-off slip",
    );
}
