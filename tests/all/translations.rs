//! Tests which message a reader gets, of all that the built-in files and a project have.

use crate::common::{Folder, Run, assert_has, small_game};
use crate::pdf::Pdf;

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
    assert_has(&shown, "Hölzli\n  Der Schlechteste nimmt ein Holz.");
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

#[test]
fn the_first_of_the_user_s_languages_that_has_texts_is_spoken() {
    let folder = Folder::empty();
    let mut command = folder.command();
    command.env("LANGUAGE", "gsw:xx_YY:fr_CH:de");
    let run = Run::of(command.args(["show", "macao"]));
    assert_has(&run.stdout, "\nBut\n");
}

#[test]
fn spaces_at_the_end_of_a_line_do_not_count() {
    let text = "goal =\n    One   \n    two\t\n     \n    Three\n";
    let folder = project_with(&[("en/games/macao.ftl", text)]);
    assert_has(&folder.quietly("show macao"), "  One two\n  Three\n");
}

#[test]
fn control_codes_reach_no_output() {
    let folder = game_with_text(r#"text.en = { title = "Be\u0007ll\u009b", goal = "A\tB" }"#);
    let settings = "format = 1\ntitle = \"Bo\\u001Bok\"\n";
    folder.write("spielheft.toml", settings);

    for format in ["html", "md"] {
        folder.ok(&format!("booklet g.toml --lang en -o b.{format}"));
        let page = folder.read(&format!("b.{format}"));
        assert!(!page.contains(|c: char| c.is_control() && c != '\n'));
        for words in ["Bell", "Book", "A B"] {
            assert_has(&page, words);
        }
    }
    folder.quietly("booklet g.toml --lang en -o b.pdf");
    let bookmarks = Pdf::open(&folder, "b.pdf").bookmarks();
    assert!(bookmarks.contains(&"Bell".to_owned()), "{bookmarks:?}");
}

#[test]
fn a_document_is_tagged_with_its_region() {
    let folder = Folder::empty();
    for command in ["sheet macao", "booklet macao", "board muehle", "odds macao"] {
        folder.ok(&format!("{command} --lang de-CH,fr -o page.pdf"));
        assert_eq!(Pdf::open(&folder, "page.pdf").language(), "de-CH");
    }
    folder.ok("booklet macao --lang de-CH,fr -o page.html");
    assert_has(&folder.read("page.html"), "<html lang=\"de-CH\"");
}

#[test]
fn a_message_that_the_built_in_languages_have_dropped_is_only_a_warning() {
    let folder = project_with(&[("fr/games/coyotenjagd.ftl", "play-note = { \"\" }\n")]);
    let run = folder.run("check coyotenjagd");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_has(&run.stderr, "warning[missing-message]");
}
