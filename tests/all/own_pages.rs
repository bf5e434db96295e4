//! Tests what a booklet makes of a project's own pages, which are written in Markdown.

use pulldown_cmark::{Event, Options, Parser};
use serde_json::{Value, json};

use crate::common::{Folder, assert_has, each, read_checkout};
use crate::document::given_to;
use crate::pdf::Pdf;

/// Prints a booklet of one small game.
pub const BOOKLET: &str = "booklet ratespiel-3 --no-tips";

/// A foreword in two languages, and a price list that serves all.
const TWO_PAGES: &str = r#"format = 1
[[pages]]
place = "back"
title = { de = "Preise", fr = "Prix", it = "Prezzi" }
file = "preise.md"
[[pages]]
place = "front"
title = { de = "Vorwort", fr = "Avant-propos", it = "Prefazione" }
file = { de = "vorwort.md", fr = "avant-propos.md" }
"#;

/// Text that is code to Typst, MiniJinja, a browser or a wiki.
const CODE: &str = "#pagebreak() <script>alert(1)</script> {{ x }} {% if %} $x$ @label";

/// Returns a project with one page, `page.md`, which is called "Hut" and is named on line 5.
pub fn project_with(markdown: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::empty();
    let page = "[[pages]]\nplace = 'front'\ntitle = 'Hut'\nfile = 'page.md'";
    folder.write("spielheft.toml", format!("format = 1\n{page}\n"));
    folder.write("page.md", markdown);
    folder
}

fn project_with_two_pages() -> Folder {
    let folder = Folder::empty();
    folder.write("spielheft.toml", TWO_PAGES);
    folder.write(
        "vorwort.md",
        "# Vorwort\n\nWillkommen.\n\n### Dank\n\nAn alle.",
    );
    folder.write("avant-propos.md", "Bienvenue.");
    folder.write("preise.md", "## Hefte\n\nZwölf Franken.");
    folder
}

/// Returns a project whose page has all that Markdown can say.
fn project_with_everything() -> Folder {
    let folder = project_with(read_checkout("tests/pages/everything.md"));
    folder.write("hut.svg", read_checkout("tests/pages/hut.svg"));
    folder
}

/// Returns the blocks and notes that the template gets for the project's first page.
pub fn first_text(folder: &Folder, lang: &str) -> Value {
    let line = format!("{BOOKLET} --lang {lang}");
    given_to(folder, "booklet.typ", &line)["own_pages"][0]["versions"][0].take()
}

/// Returns the booklet in a format that is text.
pub fn written_as(folder: &Folder, format: &str, langs: &str) -> String {
    folder.ok(&format!("{BOOKLET} --lang {langs} -o b.{format}"));
    folder.read(&format!("b.{format}"))
}

fn outline(folder: &Folder, flags: &str) -> Vec<(usize, String, usize)> {
    folder.ok(&format!("{BOOKLET} {flags} -o b.pdf"));
    Pdf::open(folder, "b.pdf").outline()
}

fn titles(outline: &[(usize, String, usize)]) -> Vec<&str> {
    outline.iter().map(|(_, title, _)| title.as_str()).collect()
}

#[test]
fn pages_stand_round_the_games_and_have_bookmarks() {
    let outline = outline(&project_with_two_pages(), "--lang de");
    let position = |title| titles(&outline).iter().position(|it| *it == title).unwrap();

    let foreword = position("Vorwort");
    assert_eq!(outline[foreword], (1, "Vorwort".into(), 3));
    // The file's first heading repeats the title, and its second skips a level.
    assert_eq!(outline[foreword + 1], (2, "Dank".into(), 3));
    assert_eq!(outline[position("Preise")], (1, "Preise".into(), 6));
    assert_eq!(outline[position("Preise") - 1].2, 5, "the game's page");
}

#[test]
fn a_text_that_serves_several_languages_is_printed_once() {
    let folder = project_with_two_pages();
    for layout in ["parallel", "sequential", "compact"] {
        let outline = outline(&folder, &format!("--lang it,de,fr --layout {layout}"));
        let mut headings = titles(&outline);
        headings.retain(|title| ["Dank", "Hefte"].contains(title));
        assert_eq!(headings, ["Dank", "Hefte"], "{layout}");
    }

    let markdown = written_as(&folder, "md", "it,de,fr");
    assert_eq!(markdown.matches("Willkommen").count(), 1);
    assert_has(&markdown, "## [Prefazione](#page-vorwort-1)");
    assert_has(&markdown, r#"## <a id="page-vorwort-1"></a>Vorwort"#);
}

#[test]
fn a_language_without_a_file_gets_the_first_and_a_warning() {
    let folder = project_with_two_pages();
    let warning = folder.run(&format!("{BOOKLET} --lang it")).stderr;
    assert_has(&warning, "line 9 of spielheft.toml has no text in `it`");

    let data = given_to(&folder, "booklet.typ", &format!("{BOOKLET} --lang it"));
    assert_eq!(data["own_pages"][1]["versions"][0]["lang"], "de");
}

#[test]
fn all_of_markdown_prints_on_any_page_and_stays_accessible() {
    let folder = project_with_everything();
    for flags in [
        "--lang en",
        "--lang de,fr --layout sequential --style ink",
        "--lang en --layout compact",
        "--lang en --trim 105x148",
        "--lang en --large-print",
    ] {
        // A booklet that is not PDF/UA-1, or that has to look for other fonts, warns.
        folder.quietly(&format!("{BOOKLET} {flags}"));
    }
}

#[test]
fn a_bound_booklet_keeps_whole_sheets() {
    for paragraphs in [1, 60, 110] {
        let folder = project_with("A line.\n\n".repeat(paragraphs));
        let pages = folder.pages(&format!("{BOOKLET} --lang en --bleed 3mm"));
        assert_eq!(pages % 4, 0, "{paragraphs}");
    }
}

#[test]
fn a_game_of_two_pages_still_begins_on_the_left() {
    for paragraphs in [1, 60] {
        let folder = project_with("A line.\n\n".repeat(paragraphs));
        folder.quietly("booklet chicago --no-tips --lang en -o b.pdf");
        let outline = Pdf::open(&folder, "b.pdf").outline();
        let game = titles(&outline).iter().position(|it| *it == "Chicago");
        let start = outline[game.unwrap()].2;
        assert_eq!(outline[game.unwrap() + 1].2, start + 2);
        assert_eq!(start % 2, 0);
    }
}

#[test]
fn the_games_alone_and_other_commands_need_no_page() {
    let folder = project_with("");
    assert_eq!(
        folder.pages(&format!("{BOOKLET} --lang en --games-only")),
        1
    );
    folder.quietly("show ratespiel-3");
}

#[test]
fn code_stays_text_in_every_format() {
    let folder = project_with(format!("A {CODE}\n\n[Click](javascript:alert(2))"));
    let words = &first_text(&folder, "en")["blocks"][0]["words"];
    assert_eq!(
        *words,
        json!([{"kind": "text", "text": format!("A {CODE}")}])
    );

    let line = format!("{BOOKLET} --lang en");
    assert_eq!(folder.pages(&line), project_with("A").pages(&line));

    let html = written_as(&folder, "html", "en");
    assert_has(&html, "#pagebreak() &lt;script&gt;alert(1)");
    assert_has(&html, "{{ x }} {% if %} $x$");
    assert_has(&html, "<p>Click</p>");

    let markdown = written_as(&folder, "md", "en");
    let events = Parser::new_ext(&markdown, Options::ENABLE_MATH);
    let text: String = events.filter_map(text_of).collect();
    assert_has(&text, CODE);
    assert!(!markdown.contains("javascript"));
}

fn text_of(event: Event<'_>) -> Option<String> {
    match event {
        Event::Text(text) => Some(text.to_string()),
        _ => None,
    }
}

#[test]
fn the_markdown_that_is_written_says_what_was_read() {
    let folder = project_with_everything();
    let no_picture = r"Look\![here](https://example.org)";
    folder.write(
        "page.md",
        format!("{no_picture}\n\n{}", folder.read("page.md")),
    );
    let original = first_text(&folder, "en");

    let booklet = written_as(&folder, "md", "en");
    let (_, page) = booklet.split_once("<!-- printed-pages -->").unwrap();
    let (page, _) = page.split_once("\n## ").unwrap();
    folder.write("page.md", page);
    assert_eq!(first_text(&folder, "en"), original);
}

#[test]
fn no_level_of_heading_is_skipped() {
    let folder = project_with("### a\n# b\n#### c\n###### d\n## e\n#\n### f");
    let levels = each(&first_text(&folder, "en")["blocks"], "/level");
    assert_eq!(levels, json!([1, 1, 2, 3, 2, 3]));

    let folder = project_with("# a\n## b\n[^1]: ### c\n\n# d");
    assert_eq!(first_text(&folder, "en")["notes"][0][0]["level"], 1);
}

#[test]
fn marks_follow_the_language_and_letters_stay() {
    for (lang, typed, printed) in [
        ("de", r#""Sag 'ja'", geht's"#, "„Sag ‚ja‘“, geht’s"),
        ("de", r#"„Gruß" auf 5" Karton"#, "„Gruß“ auf 5\" Karton"),
        ("de-CH", r#""*Strauß*" 1'000"#, "«*Strauß*» 1’000"),
        (
            "fr",
            r#"**Dis** : "l'as!" 20:30"#,
            "**Dis**·: «·l’as·!·» 20:30",
        ),
        ("fr", r#"" oui " ; `a ? "b"`"#, "«·oui·»·; `a ? \"b\"`"),
        ("it", r#"l'"uno" del '90"#, "l’«uno» del ’90"),
        ("en", r#"\"as typed\" "not""#, "\"as typed\" “not”"),
    ] {
        let markdown = written_as(&project_with(typed), "md", lang);
        assert_has(&markdown, &printed.replace('·', "\u{202f}"));
    }
}

#[test]
fn paper_gets_the_address_of_a_link_unless_its_words_say_it() {
    let links = "[Shop](https://example.org/zürich)<hut@example.org>[example.org](https://www.example.org/)";
    let words = &first_text(&project_with(links), "en")["blocks"][0]["words"];
    assert_eq!(
        each(words, "/printed"),
        json!(["example.org/zürich", null, null])
    );
    assert_eq!(words[0]["url"], "https://example.org/z%C3%BCrich");
    assert_eq!(words[1]["url"], "mailto:hut@example.org");
}
