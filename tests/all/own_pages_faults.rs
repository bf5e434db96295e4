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
fn a_file_that_cannot_be_printed_is_refused_with_its_place() {
    let huge = "word ".repeat(300_000);
    let deep = format!("Fine.\n\n{} Deep.", ">".repeat(50_000));
    for (content, cause, place) in [
        (" \n", "the page `page.md` has no text", "spielheft.toml:5"),
        (&huge, "larger than the limit of 1 MiB", "spielheft.toml:5"),
        (&deep, "nested more than 8 deep", "page.md:3"),
        ("PK\u{3}\0", "no text in a known encoding", "page.md:1"),
        ("A\n\n![B](b.png)", "has no picture `b.png`", "page.md:3"),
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
        ("<!-- later -->", "the HTML in `page.md` is printed as text"),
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
