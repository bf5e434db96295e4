//! Tests the lists, tables and dice of rule texts, and the facts that stand over them.

use crate::common::{Folder, assert_has};

const MARKED_UP: &str = r#"
[text.en]
turn = """
Choose:
- stop at [6][6]
- or <go> on

| die | points |
|---|---|
| [1] | 100 |"""
"#;

/// Returns a project whose game `probe` is Macao with these further keys.
fn probe(keys: &str) -> Folder {
    let folder = Folder::project();
    let game = format!("format = 1\nlike = \"macao\"\n{keys}");
    folder.write("data/games/probe.toml", game);
    folder
}

#[test]
fn lists_tables_and_dice_come_out_in_each_format() {
    let folder = probe(MARKED_UP);
    let shown = folder.ok("show probe --lang en");
    assert_has(&shown, "  Choose:\n  - stop at [6][6]\n  - or <go> on\n");
    assert_has(&shown, "    die   points\n    [1]   100\n");

    folder.ok("booklet probe --lang en -o b.md");
    let markdown = folder.read("b.md");
    assert_has(&markdown, "\n- or \\<go\\> on\n");
    assert_has(&markdown, "| die | points |\n|---|---|\n| \\[1\\] | 100 |");

    folder.ok("booklet probe --lang en -o b.html");
    let html = folder.read("b.html");
    assert_has(&html, "<li>or &lt;go&gt; on</li>");
    assert_has(
        &html,
        r#"<td><svg class="die" viewBox="0 0 24 24" role="img"><title>1</title>"#,
    );

    for layout in ["parallel", "sequential", "compact"] {
        let printed = folder.ok(&format!("booklet probe --lang en --layout {layout}"));
        assert_has(&printed, "booklet.pdf");
    }
}

#[test]
fn a_game_can_declare_what_its_rules_cannot_tell() {
    let usual = probe("").ok("show probe --lang en");
    assert_has(&usual, " min for 4 · ");

    let declared = probe("extra_minutes = 600\ndecided_by = \"skill\"").ok("show probe --lang en");
    assert_has(&declared, "600 min for 4");
    assert_has(&declared, "pure skill");

    assert_has(&probe("minutes = 7").ok("show probe --lang en"), "7 min · ");
    assert_has(
        &probe("decided_by = 2").refused("show probe"),
        "probe.toml:3",
    );
}

#[test]
fn the_board_or_the_mat_is_listed() {
    let folder = Folder::project();
    assert_has(&folder.ok("show muehle --lang en"), "\nboard, ");
    assert_has(&folder.ok("show bank-sieben --lang en"), "\nmat, ");
    assert_has(
        &folder.ok("show hin-und-her --lang en"),
        "\n1\u{a0}mat each, 6\u{a0}counters each",
    );
}

#[test]
fn a_rule_card_has_the_figure_of_its_example() {
    let folder = Folder::project();
    let template = "#panic(json(\"/document.json\").sheets.first().example.figure.figure.kind)";
    folder.write("templates/sheet.typ", template);
    assert_has(&folder.refused("sheet muehle --rules"), "board");
}
