//! Tests which message a reader gets, of all that the built-in files and a project have.

use crate::common::{Folder, assert_has, small_game};

/// Returns a project with these files, each as a path under `locales/` and a text.
fn project_with(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::project();
    for (path, text) in files {
        folder.write(&format!("locales/{path}"), text);
    }
    folder
}

/// Returns a folder with the game `g.toml`, which has these `[text]` tables.
fn game_with_text(tables: &str) -> Folder {
    small_game(
        tables,
        "for p in players:\n    turn(p)\n    score(p, roll(p))",
    )
}

#[test]
fn a_value_is_overridden_without_its_title() {
    let folder = project_with(&[("de/games/chicago.ftl", "rule-matches = Nimm eins.\n")]);
    let shown = folder.quietly("show chicago --lang de");
    assert_has(&shown, "Streichhölzer\n  Nimm eins.\n");
}

#[test]
fn a_title_is_overridden_without_its_value() {
    let correction = "rule-matches =\n    .title = Hölzli\n\n# A comment.\n-unused = term\n";
    let folder = project_with(&[("de/games/chicago.ftl", correction)]);
    let shown = folder.quietly("show chicago --lang de");
    assert_has(&shown, "Hölzli\n  Wer die Runde verliert, nimmt ein Holz.");
}

#[test]
fn a_reference_finds_each_part_in_the_last_file_that_has_it() {
    let general = "rule-matches = [eins]\n    und zwei\n# A comment.\ngoal = { rule-matches.title }: { rule-matches }";
    let regional = "rule-matches =\n    .note = drei\nend = { rule-matches.note }";
    let folder = project_with(&[
        ("de/games/chicago.ftl", general),
        ("de-AT/games/chicago.ftl", regional),
    ]);
    let shown = folder.quietly("show chicago --lang de-AT");
    assert_has(&shown, "Ziel\n  Streichhölzer: [eins] und zwei\n");
    assert_has(&shown, "Ende\n  drei\n");
}

#[test]
fn a_project_s_file_wins_whatever_it_is_called() {
    for name in ["aenderungen", "ui", "zuletzt"] {
        let path = format!("de/{name}.ftl");
        let folder = project_with(&[(&path, "part-goal = Worum es geht\n")]);
        assert_has(&folder.quietly("show macao --lang de"), "Worum es geht\n");
    }
}

#[test]
fn corrections_win_over_an_exported_copy() {
    let folder = project_with(&[("de/aenderungen.ftl", "part-goal = Worum es geht\n")]);
    folder.ok("export locales/de/ui.ftl");
    assert_has(&folder.quietly("show macao --lang de"), "Worum es geht\n");
}

#[test]
fn a_region_wins_over_its_language_however_its_folder_is_spelled() {
    for name in ["de-CH", "de_CH", "de-ch", "DE_ch"] {
        let folder = project_with(&[
            ("de/zuletzt.ftl", "part-goal = Zweck\npart-end = Aus\n"),
            (&format!("{name}/ui.ftl"), "part-end = Fertig\n"),
            (&format!("{name}/games/macao.ftl"), "title = Makkao\n"),
        ]);
        let shown = folder.quietly("show macao --lang de-CH");
        for line in ["Makkao\n", "Zweck\n", "Fertig\n"] {
            assert_has(&shown, line);
        }
        assert_has(&folder.quietly("show macao --lang de"), "Aus\n");
    }
}

#[test]
fn a_finding_names_a_folder_as_it_is_spelled() {
    let folder = project_with(&[("pt_BR/games/macao.ftl", "title = Macau\n")]);
    assert_has(&folder.ok("show macao --lang pt-BR"), "Macau\n");

    let run = folder.run("check macao --lang pt-BR");
    assert_has(&run.stderr, "locales/pt_BR/games/macao.ftl lacks");
}

#[test]
fn a_region_takes_the_messages_of_its_script() {
    let folder = project_with(&[("sr_Latn/games/macao.ftl", "title = Makao\n")]);
    assert_has(&folder.ok("show macao --lang sr-Latn-RS"), "Makao\n");
}

#[test]
fn a_text_table_is_read_however_its_tag_is_spelled() {
    let folder = game_with_text("text.de.title = 'Wurf'\ntext.de_ch.title = 'Würfli'");
    assert_has(&folder.ok("show g.toml --lang de-CH"), "Würfli\n");
}

#[test]
fn an_inline_message_has_any_attributes_with_or_without_a_text() {
    let tables = "\
variants = { plain = {}, wild = {} }
[text.en]
title = 'Toss'
goal = '{ variant-wild.motto }'
variant-plain = { title = 'Plain' }
variant-wild = { title = 'Wild', text = 'Shout.', motto = 'Be loud.' }";
    let shown = game_with_text(tables).quietly("show g.toml");
    assert_has(&shown, "Goal\n  Be loud.\n");
    assert_has(&shown, "Shout.");
}

#[test]
fn an_inline_attribute_needs_a_name_that_fluent_takes() {
    let folder = game_with_text("text.en.goal = { text = 'Win.', 'my note' = 'x' }");
    let error = folder.refused("show g.toml");
    assert_has(&error, "`my note` cannot name a part of the message `goal`");
    assert_has(&error, "g.toml:3");
}
