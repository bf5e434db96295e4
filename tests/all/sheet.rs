//! Tests `sheet`, and how all documents are written to files.
//!
//! The tests in `src/render` read the laid-out pages.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, items};
use crate::document::first_sheet;
use crate::svg::{by_id, shapes_in};

/// The `[sheet]` of a table with as many rows as the parameter `rows` says.
const TABLE: &str =
    r#"rows = [{ id = "times", repeat = "rows", key = "×{n}", aid = "[{n}] | {n * rows}" }]"#;

/// A game's file up to the head of its `[sheet]`, which is on line 9.
const GAME: &str = r#"format = 1
players = { min = 2, max = 12 }
[params]
rows = { default = 3 }
[text.de]
title = "Eigen"
reminder = "{ $rows } Zeilen"
goal = "Gewinnen."
[sheet]
"#;

/// Returns a project with the game `own`, whose `[sheet]` has these keys.
fn project_with(sheet: &str) -> Folder {
    let folder = Folder::project();
    folder.write("data/games/own.toml", format!("{GAME}{sheet}\n"));
    folder
}

#[test]
fn the_same_command_gives_the_same_bytes_in_every_format() {
    let folder = project_with(TABLE);
    for format in ["pdf", "svg", "png"] {
        let path = format!("out/own-sheet.{format}");
        let line =
            format!("sheet own --lang de --names Łukasz,#pagebreak(),<b>& --format {format}");
        assert_eq!(
            folder.json(&line),
            json!({ "files": [{ "path": path, "pages": 1 }] })
        );
        let first = folder.read_bytes(&path);
        folder.ok(&line);
        assert!(first == folder.read_bytes(&path), "{format}");
    }
}

#[test]
fn files_open_at_their_true_size() {
    let folder = project_with(TABLE);
    folder.ok("sheet own -o a.pdf");
    assert_has(
        &String::from_utf8_lossy(&folder.read_bytes("a.pdf")),
        "/PrintScaling/None",
    );

    folder.ok("sheet own --paper letter -o a.svg");
    let svg = folder.read("a.svg");
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let size = ["width", "height"].map(|side| svg.root_element().attribute(side).unwrap());
    assert_eq!(size, ["215.9mm", "279.4mm"]);
}

#[test]
fn pages_become_numbered_files_and_games_share_a_named_file() {
    let folder = project_with(TABLE);
    let files = folder.json("sheet own --copies 2 -o pages/a.svg")["files"].take();
    assert_eq!(
        files,
        json!([{ "path": "pages/a-1.svg", "pages": 1 }, { "path": "pages/a-2.svg", "pages": 1 }])
    );
    assert_eq!(folder.pages("sheet own own --rules -o both.pdf"), 4);
    assert_eq!(
        folder.json("sheet own -o v1.2/")["files"][0]["path"],
        "v1.2/own-sheet.pdf"
    );
}

#[test]
fn sheets_for_one_player_share_pages() {
    let line = "sheet own --players 1 --copies 24";
    assert_eq!(project_with(TABLE).pages(line), 3);
    assert_eq!(
        project_with("kind = \"cross-off\"\nfields = 6").pages(line),
        6
    );
}

#[test]
fn a_game_without_paper_gets_a_rule_card() {
    let folder = project_with("kind = \"none\"");
    assert_eq!(
        folder.json("sheet own")["files"][0]["path"],
        "out/own-rules.pdf"
    );
    assert_eq!(
        first_sheet(&folder, "sheet own")["rules"][0]["sections"][0]["paragraphs"],
        json!(["Gewinnen."])
    );
}

#[test]
fn a_house_rule_changes_rows_aids_and_words_and_is_marked() {
    let folder = project_with(TABLE);
    assert_eq!(
        first_sheet(&folder, "sheet own")["head"]["house_rule"],
        Value::Null
    );
    let sheet = first_sheet(&folder, "sheet own --lang de --set rows=8");
    let rows = items(&sheet["body"]["rows"]);
    assert_eq!(rows.len(), 8);
    assert_eq!(rows[1]["key"], json!([{ "sign": "×" }, { "text": "2" }]));
    assert_eq!(rows[1]["aid"], json!([[{ "die": 2 }], [{ "text": "16" }]]));
    assert_eq!(sheet["head"]["texts"][0]["reminder"], json!(["8 Zeilen"]));
    assert_eq!(sheet["head"]["house_rule"], "Hausregel: Zeilen = 8");
}

#[test]
fn eight_rows_are_eight_in_every_language() {
    let sheet = first_sheet(
        &Folder::project(),
        "sheet spekulieren --set rows=8 --rules --lang de,fr,it,en",
    );
    assert_eq!(items(&sheet["body"]["rows"]).len(), 8);

    let texts = items(&sheet["rules"]);
    assert_eq!(texts.len(), 4);
    for text in texts.iter().map(Value::to_string) {
        assert!(text.contains('8') && !text.contains('6'), "{text}");
    }
}

#[test]
fn what_is_misspelt_gets_a_did_you_mean() {
    let folder = Folder::project();
    folder.write(
        "data/games/own.toml",
        "format = 1\nplayer = { min = 2, max = 4 }\n",
    );
    for (line, meant) in [
        ("spekuliren", "spekulieren"),
        ("hausnummern:nidrig", "niedrig"),
        ("own", "players"),
        ("spekulieren --set row=8", "rows"),
        ("spekulieren --lang fra", "fr"),
    ] {
        assert_has(
            &folder.refused(&format!("sheet {line}")),
            &format!("did you mean `{meant}`?"),
        );
    }
}

#[test]
fn names_fill_the_seats_in_order() {
    let sheet = first_sheet(
        &project_with(TABLE),
        "sheet own --names $x$,,Mu\u{308}ller\u{1b}, --players 4",
    );
    assert_eq!(sheet["sides"], json!([["$x$"], [null], ["Müller"], [null]]));
}

#[test]
fn a_language_without_text_is_left_out_with_a_warning() {
    let run = project_with(TABLE).run("sheet own --lang de,fr");
    assert_eq!(run.status, 0);
    assert_has(&run.stderr, "own has no text in fr");
}

#[test]
fn a_letter_that_no_font_has_gets_a_warning_that_names_the_text() {
    // This is the last private character, which hardly any font has.
    let run = project_with(TABLE).run("sheet own --lang de --names Anna,Bo\u{10fffd}");
    assert_eq!(run.status, 0);
    assert_has(&run.stderr, "missing-glyph");
    assert_has(&run.stderr, "\u{10fffd}`");
}

#[test]
fn bad_flags_are_refused_and_leave_earlier_output_whole() {
    let folder = project_with(TABLE);
    folder.write("a.pdf", "earlier");
    let long = format!("--names Anna,{}", "x".repeat(201));
    for (flags, message) in [
        ("-o a.pdf --players 13", "is for 2 to 12 players"),
        (
            "-o a.pdf --players 2 --names A,B,C",
            "`--names` fills 3 seats",
        ),
        ("-o a.pdf --format svg", "does not fit `a.pdf`"),
        ("-o a.pdf --copies 2000 --rules", "the limit is 2000"),
        ("-o a.pdf --set rows=501", "from 0 to 500"),
        ("-o a.pfd", "did you mean `pdf`?"),
        ("-o a.pdf/b.pdf", "cannot write `a.pdf/b.pdf`"),
        ("--format md", "use one of pdf, svg, png"),
        ("--style laser", "Eigen has no mat"),
        ("own", "name each game once"),
        (&long, "longer than the limit of 200"),
    ] {
        assert_has(&folder.refused(&format!("sheet own {flags}")), message);
    }
    assert_eq!(folder.read("a.pdf"), "earlier");
    assert!(!folder.path("out").exists());
}

#[test]
fn a_fault_in_the_paper_is_shown_at_its_line() {
    for (sheet, message) in [
        ("kind = \"mat\"", "needs a `figure`"),
        (
            "kind = \"tally\"\nrows = [{ id = \"a\" }]",
            "has no use for `rows`",
        ),
        (
            "rows = [{ id = \"a\" }, { id = \"a\" }]",
            "another row has this id",
        ),
        (
            "rows = [{ id = \"a\", key = \":sunn:\" }]",
            "did you mean `sun`?",
        ),
        (
            "rows = [{ id = \"a\", key = \"[x]\" }]",
            "a die cannot show `x`",
        ),
        ("rows = [{ id = \"a\", aid = \"{n\" }]", "never closed"),
        ("rows = [{ id = \"a\", aid = \"{m + 1}\" }]", "`m"),
        (
            "rows = [{ id = \"a\", repeat = \"row\" }]",
            "did you mean `rows`?",
        ),
        ("rows = [{ id = \"a\", shape = \"heading\" }]", "`row-a`"),
        ("kind = \"cross-off\"\nfields = [1, 1]", "different numbers"),
        (
            "kind = \"cross-off\"\nfields = 2\nfigure = [{ at = [0, 0], field = 1 }]",
            "does not show field 2",
        ),
        (
            "kind = \"mat\"\nfigure = [{ path = \"M 0 0 X\" }]",
            "cannot draw this path",
        ),
        (
            "kind = \"mat\"\nfigure = [{ at = [nan, 0] }]",
            "a field lies within",
        ),
        (
            "kind = \"cards\"\ncards = [{ label = \"inn\" }]",
            "`label-inn`",
        ),
    ] {
        let error = project_with(sheet).refused("sheet own");
        assert_has(&error, message);
        assert!(
            (9..=12).any(|line| error.contains(&format!("own.toml:{line}:"))),
            "{error}"
        );
    }
}

#[test]
fn a_mat_for_the_laser_has_a_layer_for_each_job_and_no_hidden_line() {
    let mat = r#"kind = "mat"
figure = [{ path = "M 0 0 H 100" }, { at = [50, 0], size = 40, key = "[3]", paint = "white" }]"#;
    let folder = project_with(mat);
    folder.ok("sheet own --style laser -o mat.svg");

    let text = folder.read("mat.svg");
    let svg = roxmltree::Document::parse(&text).unwrap();
    let layer = |id| shapes_in(by_id(&svg, id));
    assert_eq!(layer("cut").len(), 1);
    assert_eq!(layer("score").len(), 3);
    assert_eq!(layer("engrave").len(), 3);

    // The field lies on the middle of the line, and parts it in two.
    let line = layer("score")[0].attribute("d").unwrap();
    assert_eq!(line.matches('M').count(), 2);
}
