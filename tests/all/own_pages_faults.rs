//! Tests what is said about a project's own pages when their files or its templates are at fault.

use std::io::Cursor;

use image::{GrayImage, ImageFormat};
use serde_json::json;

use crate::common::{Folder, assert_has, each, read_checkout};
use crate::own_pages::{BOOKLET, first_text, project_with, written_as};

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let picture = GrayImage::new(width, height);
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn change_settings(folder: &Folder, old: &str, new: &str) {
    let settings = folder.read("spielheft.toml");
    folder.write("spielheft.toml", settings.replace(old, new));
}

/// Asserts that `booklet` refuses a project and `check` fails it, both with this cause and place.
#[track_caller]
fn assert_refused(folder: &Folder, cause: &str, place: &str) {
    let printed = folder.refused(&format!("{BOOKLET} --lang en"));
    let checked = folder.run("check ratespiel-3");
    assert_ne!(checked.status, 0);
    for output in [printed, checked.stdout + &checked.stderr] {
        assert_has(&output, cause);
        assert_has(&output, place);
    }
}

#[test]
fn a_fault_in_the_settings_is_shown_on_its_line() {
    for (old, new, cause, line) in [
        ("page.md", "gone.md", "has no page `gone.md`", 5),
        ("page.md", "../page.md", "lies outside the project", 5),
        ("page.md", "/page.md", "lies outside the project", 5),
        ("'page.md'", "{ xx = 'page.md' }", "unknown language", 5),
        ("page.md", "page.txt", "did you mean `page.md`?", 5),
        ("'page.md'", r#""texts\page.md""#, "write `/` between", 5),
        ("'page.md'", r#""texts\thanks.md""#, "write `/` between", 5),
        ("[[pages]]", "[pages]", "in double brackets", 2),
        ("front", "middle", "known here: front, back", 3),
        ("'Hut'", "' '", "this needs some text", 4),
        ("file = 'page.md'", "", "the key `file` is missing", 2),
    ] {
        let folder = project_with("Welcome.");
        change_settings(&folder, old, new);
        assert_refused(&folder, cause, &format!("spielheft.toml:{line}"));
    }
}

#[test]
fn a_key_that_slipped_into_a_table_is_sent_to_the_top() {
    for (addition, table, line) in [
        ("cover = 'hut.jpg'", "pages", 6),
        ("games = ['meier']", "pages", 6),
        ("[back]\nen = 'Fun'\nisbn = 9783161484100", "back", 8),
        ("[imprint]\nen = 'We'\ntitle = 'Games'", "imprint", 8),
        ("[defaults.booklet]\ncover_title = false", "defaults", 7),
    ] {
        let folder = project_with("Welcome.");
        folder.write("spielheft.toml", folder.read("spielheft.toml") + addition);
        let error = folder.refused(BOOKLET);
        assert_has(&error, &format!("stands in the table `{table}`"));
        assert_has(&error, "move it to the top of the file");
        assert_has(&error, &format!("spielheft.toml:{line}"));
    }
}

#[test]
fn a_path_in_the_wrong_case_is_read_or_gets_the_right_one() {
    let folder = project_with("![Hut](art/hut.png)");
    folder.write("Art/Hut.PNG", png(1200, 300));
    let run = folder.run(&format!("{BOOKLET} --lang en --format md"));
    if folder.path("art/hut.png").exists() {
        assert_eq!(run.status, 0);
    } else {
        assert_has(&run.stderr, "did you mean `Art/Hut.PNG`?");
    }
}

#[test]
fn what_an_editor_hides_is_not_printed() {
    let expected = first_text(&project_with("Welcome, all."), "en");
    for content in [
        "---\r\ntitle: Hut\r\ntags: [a]\r\n---\r\n\r\n# Hut\r\n\r\nWelcome, all.",
        "+++\ntitle = 'Hut'\n+++\nWelcome, all.",
        "<!-- one\n\ntwo --> <!-- three -->\n# Hut\n\nWelcome, <!-- four --> all.",
    ] {
        let folder = project_with(content);
        assert_eq!(first_text(&folder, "en"), expected);
        folder.quietly(&format!("{BOOKLET} --lang en --format md"));
    }
}

#[test]
fn text_between_two_rules_is_no_front_matter() {
    for content in ["Hello.\n\n---\nPrice: 12\n\n---\n", "---\nFor 12\n\n---\n"] {
        assert_has(&first_text(&project_with(content), "en").to_string(), "12");
    }
}

#[test]
fn a_line_that_ends_in_br_breaks_as_one_with_a_backslash_does() {
    let with_tag = first_text(&project_with("Hut<br>\nBern"), "en");
    assert_eq!(with_tag, first_text(&project_with("Hut\\\nBern"), "en"));
}

#[test]
fn a_cell_may_have_several_lines() {
    let folder = project_with("| Hut |\n|---|\n| one<br>two<BR />three |");
    folder.quietly(&format!("{BOOKLET} --lang en"));
    assert_has(&written_as(&folder, "md", "en"), "| one<br>two<br>three |");
}

#[test]
fn a_file_that_cannot_be_printed_is_refused_with_its_place() {
    let huge = "word ".repeat(300_000);
    let deep = format!("Fine.\n\n{} Deep.", ">".repeat(50_000));
    for (content, cause, place) in [
        (" \n", "the page `page.md` has no text", "spielheft.toml:5"),
        (&huge, "larger than the limit of 1 MiB", "spielheft.toml:5"),
        (&deep, "nested more than 8 deep", "page.md:3"),
        ("PK\u{3}\0", "no text in a known encoding", "page.md:1"),
        ("A\n\n![B](b.png)", "has no picture `b.png`", "page.md:3"),
        (
            "---\na: b\n---\n![B](b.png)",
            "from this file's folder",
            "page.md:4",
        ),
        ("![B](../b.png)", "lies outside the project", "page.md:1"),
        (
            "![B](https://example.org/b.png)",
            "lies outside",
            "page.md:1",
        ),
        ("![B](page.md)", "it is no PNG, JPEG or SVG", "page.md:1"),
    ] {
        assert_refused(&project_with(content), cause, place);
    }
}

#[test]
fn the_deepest_nesting_that_is_allowed_prints() {
    let folder = project_with(format!("{}Deep.", "1. ".repeat(8)));
    for format in ["pdf", "html", "md"] {
        folder.quietly(&format!("{BOOKLET} --lang en --format {format}"));
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let expected = first_text(&project_with("## Hütte\n\nGrüße für alle\n"), "de");
    let marked = "\u{feff}## Hütte\r\n\r\nGrüße für alle\r\n";
    let utf_16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = b"## H\xfctte\r\n\r\nGr\xfc\xdfe f\xfcr alle\r\n";
    for bytes in [marked.as_bytes(), &utf_16, windows] {
        assert_eq!(first_text(&project_with(bytes), "de"), expected);
    }
}

#[test]
fn what_is_not_printed_as_it_was_meant_gets_a_warning() {
    for (content, warning) in [
        (
            "<!-- later --> Now",
            "the HTML in `page.md` is printed as text",
        ),
        ("##\u{a0}Head", "since a no-break space follows it"),
        ("[Map](map.pdf)", "the link to `map.pdf`"),
        ("[Note]: forgotten", "no link uses `[Note]`"),
        ("| a |\n|---|\n| b | lost |", "no column for `lost`"),
        ("![](hut.svg)", "`hut.svg` has no description"),
        ("## ![A](hut.svg)", "only the description of `hut.svg`"),
    ] {
        let folder = project_with(format!("Welcome.\n\n{content}"));
        folder.write("hut.svg", read_checkout("tests/pages/hut.svg"));
        let run = folder.run(&format!("{BOOKLET} --lang en"));
        assert_eq!(run.status, 0);
        assert_has(&run.stderr, warning);

        let findings = &folder.json("check ratespiel-3")["findings"];
        assert_eq!(each(findings, "/code"), json!(["unsupported-markdown"]));
        assert_eq!(findings[0]["line"], 2 + content.lines().count());
    }
}

#[test]
fn a_picture_is_found_from_its_page_and_judged_at_its_size() {
    let folder = project_with("");
    change_settings(&folder, "page.md", "texts/page.md");
    folder.write("texts/page.md", "Look:\n![The hut](../art/our%20hut.png)");
    let line = format!("{BOOKLET} --lang en");

    folder.write("art/our hut.png", png(1200, 300));
    folder.quietly(&line);
    let html = written_as(&folder, "html", "en");
    assert_has(&html, r#"<img src="data:image/"#);

    folder.write("art/our hut.png", png(400, 100));
    let warning = folder.run(&line).stderr;
    assert_has(&warning, "is too coarse: at 120 mm wide");
    assert_has(&warning, "page.md:2");
}

#[test]
fn templates_that_leave_the_pages_out_get_a_warning() {
    let without_entries =
        read_checkout("templates/booklet/lists.typ").replace("    own-contents(", "//");
    let without_pages =
        read_checkout("templates/booklet.typ").replace("own-pages(langs, \"front\")", "none");
    for (template, content, format, warning) in [
        (
            "booklet.typ",
            without_pages.as_str(),
            "pdf",
            "own booklet.typ does not print `pages`",
        ),
        (
            "booklet/lists.typ",
            &without_entries,
            "pdf",
            "do not list `pages` in the contents",
        ),
        (
            "booklet.html.j2",
            "Mine",
            "html",
            "own booklet.html.j2 does not print `pages`",
        ),
        (
            "booklet/web.css",
            "/* Mine */",
            "html",
            "web.css, web.js or web.typ does not print",
        ),
        (
            "booklet.md.j2",
            "Mine",
            "md",
            "own booklet.md.j2 does not print `pages`",
        ),
    ] {
        let folder = project_with("Welcome.");
        folder.write(&format!("templates/{template}"), content);
        let run = folder.run(&format!("{BOOKLET} --lang en --format {format}"));
        assert_eq!(run.status, 0, "{}", run.stderr);
        assert_has(&run.stderr, warning);
        assert_has(&run.stderr, "spielheft.toml:5");
    }
}

#[test]
fn templates_that_leave_the_covers_out_get_a_warning_for_each_key() {
    let folder = Folder::empty();
    let settings = "cover = 'art.png'\nback = 'Fun'\nisbn = '978-3-16-148410-0'";
    folder.write("spielheft.toml", settings);
    folder.write("art.png", png(2000, 1000));

    // The number itself is in the imprint, so only paper can lack something: the barcode.
    for (template, format, keys) in [
        ("booklet.typ", "pdf", ["cover", "back", "isbn"].as_slice()),
        ("booklet.html.j2", "html", &["cover", "back"]),
        ("booklet.md.j2", "md", &["cover", "back"]),
    ] {
        let line = format!("{BOOKLET} --lang en --format {format}");
        assert!(!folder.run(&line).stderr.contains("unprinted-setting"));

        let content = "#set document(title: \"Mine\")\nMine";
        folder.write(&format!("templates/{template}"), content);
        let warnings = folder.run(&line).stderr;
        assert_eq!(warnings.matches("unprinted-setting").count(), keys.len());
        for key in keys {
            assert_has(&warnings, &format!("own {template} does not print `{key}`"));
        }
    }
}
