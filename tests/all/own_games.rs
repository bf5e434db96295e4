//! Tests `new`, `schema`, house rules that a project keeps, and its files as editors save them.

use serde_json::json;

use crate::common::{Folder, assert_has, items};
use crate::document::first_sheet;

#[test]
fn each_starter_is_a_sound_game_that_is_found_by_its_id() {
    let folder = Folder::empty();
    let files = folder.json("new zehntausend")["files"].take();
    let paths = [
        "data/games/zehntausend.toml",
        "spielheft.toml",
        "game.schema.json",
    ];
    assert_eq!(files, json!(paths.map(|path| json!({ "path": path }))));

    folder.ok("new kniffel --sheet-only");
    folder.ok("new mein-haus --like Hausnummern");
    for id in ["zehntausend", "kniffel", "mein-haus"] {
        folder.ok(&format!("check --strict {id}"));
        for command in ["sheet --rules", "build", "show", "night"] {
            folder.quietly(&format!("{command} {id}"));
        }
        assert_has(
            &folder.read(&format!("data/games/{id}.toml")),
            "#:schema ../../game.schema.json",
        );
    }
    assert_eq!(
        folder.json("list --search mein-haus")[0]["titles"]["it"],
        "Mein Haus"
    );

    let rows = first_sheet(&folder, "sheet kniffel --lang en")["body"]["rows"].take();
    assert_eq!(rows[10]["shape"], "sum");
    assert_eq!(rows[11]["label"][0], "Extra");
    assert_eq!(rows[11]["hint"][0], "bonus, penalty");
    folder.quietly("booklet kniffel");

    let path = "data/games/kniffel.toml";
    folder.write(path, folder.read(path).replace("# family", "family"));
    assert_eq!(folder.json("show kniffel")["family"], "pad");
}

/// Takes `# ` off the lines of a starter's rules, which run from `# [rules]` to a blank line.
fn with_rules_uncommented(starter: &str) -> String {
    let (before, rest) = starter.split_at(starter.find("# [rules]").unwrap());
    let (rules, after) = rest.split_at(rest.find("\n\n").unwrap());
    let lines: Vec<&str> = rules
        .lines()
        .map(|line| line.get(2..).unwrap_or(""))
        .collect();
    [before, &lines.join("\n"), after].concat()
}

#[test]
fn the_rules_in_a_like_starter_work_once_their_hashes_are_gone() {
    let folder = Folder::empty();
    folder.ok("new mine --like spekulieren");

    let path = "data/games/mine.toml";
    let game = with_rules_uncommented(&folder.read(path))
        .replace("# rows = 6", "rows = 2")
        .replace("die * row", "row");
    folder.write(path, game);

    let odds = folder.json("odds mine --players 1");
    assert_eq!(odds["score"][0]["mean"], 3.0);
}

#[test]
fn a_game_in_one_language_prints_in_that_one() {
    let folder = Folder::empty();
    folder.ok("new mine --lang fr");
    assert!(!folder.read("data/games/mine.toml").contains("[text.de]"));
    assert_eq!(
        first_sheet(&folder, "sheet mine --lang de")["words"]["game"],
        json!(["Partie"])
    );
}

#[test]
fn new_replaces_nothing_and_takes_only_plain_ids() {
    let folder = Folder::empty();
    folder.write("spielheft.toml", "# mine\n");
    folder.write("data/games/mine.toml", "unfinished");
    folder.write("meier.toml", "format = 1\nlike = 'macao'\n");
    for (line, message) in [
        ("mine", "exists already"),
        ("mi-ne", "--like mine"),
        ("macao --like macao", "would hide the built-in game"),
        ("x --like ./meier.toml", "no id finds `./meier.toml`"),
        ("Zehn_Tausend", "did you mean `zehn-tausend`?"),
        ("../x", "cannot be an id"),
        ("_", "cannot be an id"),
        ("x --like spekuliren", "did you mean `spekulieren`?"),
        ("x --like hausnummern:blind", "play `x:blind`"),
    ] {
        assert_has(&folder.refused(&format!("new {line}")), message);
    }

    folder.ok("new other");
    assert_eq!(folder.read("spielheft.toml"), "# mine\n");
    assert_eq!(folder.read("data/games/mine.toml"), "unfinished");
}

#[test]
fn new_takes_the_name_of_a_built_in_game_with_a_note() {
    for (id, note) in [
        ("macao", "takes the place of the built-in `macao`"),
        ("muhle", "--like muehle"),
    ] {
        let folder = Folder::empty();
        let run = folder.run(&format!("new {id}"));
        assert_eq!(run.status, 0);
        assert_has(&run.stderr, "note[game-exists]");
        assert_has(&run.stderr, note);
        assert!(folder.path(&format!("data/games/{id}.toml")).is_file());
    }
}

#[test]
fn the_commands_to_try_next_can_be_pasted_into_a_shell() {
    let folder = Folder::empty();
    folder.write("Our Club/spielheft.toml", "");
    let run = folder.run_args(&["new", "mine", "--project", "Our Club"]);
    assert_has(&run.stdout, "spielheft check mine --project 'Our Club");
}

#[test]
fn the_schema_describes_the_keys_and_new_saves_it() {
    let folder = Folder::empty();
    folder.ok("new mine");
    assert!(folder.ok("schema") == folder.read("game.schema.json"));
    let schema = folder.json("schema");
    assert_eq!(schema["additionalProperties"], false);
    assert_has(
        schema["properties"]["age"]["description"].as_str().unwrap(),
        "child",
    );
}

#[test]
fn a_project_keeps_house_rules_and_set_overrides_them() {
    let folder = Folder::empty();
    folder.write(
        "spielheft.toml",
        "format = 1\n[house_rules]\nspekulieren = { rows = 8 }\n",
    );
    assert_eq!(
        folder.json("odds spekulieren --players 1 --policy random")["score"][0]["max"],
        216
    );
    let sheet = first_sheet(&folder, "sheet spekulieren --lang en");
    assert_eq!(items(&sheet["body"]["rows"]).len(), 8);
    assert_eq!(sheet["head"]["house_rule"], "House rule: Rows = 8");
    assert_eq!(
        first_sheet(&folder, "sheet spekulieren --set rows=6")["head"]["house_rule"],
        json!(null)
    );
    for (rule, message) in [
        ("spekuliren = { rows = 8 }", "did you mean `spekulieren`?"),
        ("spekulieren = { row = 8 }", "did you mean `rows`?"),
        ("spekulieren = { rows = 80 }", "from 2 to 10"),
    ] {
        folder.write("spielheft.toml", format!("[house_rules]\n{rule}\n"));
        let error = folder.refused("sheet spekulieren");
        assert_has(&error, message);
        assert_has(&error, "spielheft.toml:2:");
    }
}

fn utf_8(text: &str) -> Vec<u8> {
    text.into()
}

fn utf_16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_projects_files_may_have_a_bom_crlf_or_utf_16() {
    let files = [
        ("spielheft.toml", "[house_rules]\nmine = { rows = 3 }\n"),
        (
            "data/games/mine.toml",
            "format = 1\nlike = \"spekulieren\"\n",
        ),
        (
            "locales/de/games/mine.ftl",
            "title = Würfel\nreminder =\n    { $rows } Züge\n    Ende\n",
        ),
    ];
    for encode in [utf_8, utf_16] {
        let folder = Folder::empty();
        for (path, text) in files {
            let with_crlf = text.replace('\n', "\r\n");
            folder.write(path, encode(&format!("\u{feff}{with_crlf}")));
        }

        let text = first_sheet(&folder, "sheet mine --lang de")["head"]["texts"][0].take();
        assert_eq!(
            text,
            json!({ "lang": "de", "title": "Würfel", "reminder": ["3 Züge", "Ende"] })
        );
    }
}

#[test]
fn what_an_editor_slipped_in_gets_a_hint() {
    let game = "data/games/spekulieren.toml";
    let words = "locales/de/games/spekulieren.ftl";
    for (path, text, hint) in [
        (game, "format = 1\nlike = “macao”\n", "typographic quotes"),
        (game, "format\u{a0}= 1\n", "no-break"),
        (
            game,
            "```toml\nformat = 1\n```\n",
            "delete the lines of ```",
        ),
        (game, "format = \"1\"\n", "without quotes"),
        (words, "title\u{a0}= Spiel\n", "no-break"),
        (words, "title = Spiel\n\tund mehr\n", "indented with a tab"),
        (words, "\u{1b}[1mtitle = Spiel\n", "control code"),
    ] {
        let folder = Folder::project();
        folder.write(path, text);
        assert_has(&folder.refused("sheet spekulieren"), hint);
    }
}
