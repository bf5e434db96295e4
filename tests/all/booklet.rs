//! `booklet`, `show` and `build`.

use lopdf::{Document, Object};

use crate::common::{Folder, assert_has};

fn pdf(folder: &Folder, name: &str) -> Document {
    Document::load(folder.path(name)).unwrap()
}

/// A box of the first page, in whole millimetres.
fn page_box(document: &Document, name: &str) -> Vec<i32> {
    let page = document.get_dictionary(document.get_pages()[&1]).unwrap();
    let edges = page
        .get(name.as_bytes())
        .and_then(Object::as_array)
        .unwrap();
    edges
        .iter()
        .map(|edge| (edge.as_float().unwrap() / 72.0 * 25.4).round() as i32)
        .collect()
}

fn duplex(document: &Document) -> &[u8] {
    let preferences = document
        .catalog()
        .unwrap()
        .get(b"ViewerPreferences")
        .and_then(Object::as_dict)
        .unwrap();
    preferences
        .get(b"Duplex")
        .and_then(Object::as_name)
        .unwrap()
}

#[test]
fn the_reading_pdf_is_tagged_has_bookmarks_and_is_the_same_twice() {
    let folder = Folder::empty();
    for name in ["a", "b"] {
        assert_eq!(
            folder
                .run(&format!("booklet spekulieren muehle -o {name}.pdf"))
                .stderr,
            ""
        );
    }
    assert!(
        std::fs::read(folder.path("a.pdf")).unwrap()
            == std::fs::read(folder.path("b.pdf")).unwrap()
    );
    let document = pdf(&folder, "a.pdf");
    let catalog = document.catalog().unwrap();
    assert!(catalog.has(b"StructTreeRoot") && catalog.has(b"Outlines") && catalog.has(b"Lang"));
    assert_eq!(page_box(&document, "MediaBox"), [0, 0, 210, 297]);
    folder.ok("booklet spekulieren --lang de -o c.pdf");
    assert_eq!(
        page_box(&pdf(&folder, "c.pdf"), "MediaBox"),
        [0, 0, 148, 210]
    );
}

#[test]
fn a_print_shop_gets_boxes_and_a_multiple_of_four() {
    let folder = Folder::empty();
    for games in [
        "spekulieren",
        "spekulieren macao",
        "spekulieren macao meier",
        "spekulieren macao meier nimm",
    ] {
        let files = folder.json(&format!(
            "booklet {games} --lang en --trim 13x19cm --bleed 3mm --crop-marks"
        ));
        assert_eq!(
            files["files"][0]["pages"].as_u64().unwrap() % 4,
            0,
            "{games}"
        );
    }
    let document = pdf(&folder, "out/booklet.pdf");
    assert_eq!(page_box(&document, "TrimBox"), [11, 11, 141, 201]);
    assert_eq!(page_box(&document, "BleedBox"), [8, 8, 144, 204]);
    assert_eq!(page_box(&document, "MediaBox"), [0, 0, 152, 212]);
}

#[test]
fn folding_puts_two_pages_on_a_side_and_says_how_to_print() {
    let folder = Folder::empty();
    // Each page is one bar, as many millimetres wide as its number.
    folder.write("spielheft.toml", "");
    folder.write(
        "templates/booklet.typ",
        "#for n in range(1, 17) { page(width: 100mm, margin: 0pt, rect(width: n * 1pt, fill: black)) }",
    );
    let said = folder.ok("booklet macao --fold --signature 8 --format svg");
    assert!(
        said.contains("2 bundles, of 2 and 2 sheets") && said.trim_end().ends_with("short edge."),
        "{said}"
    );
    let bars = |side: usize| {
        let svg = folder.read(&format!("out/booklet-{side}.svg"));
        let widths = svg
            .split("d=\"M 0 0v 30h ")
            .skip(1)
            .map(|rest| rest.split('v').next().unwrap().trim().parse().unwrap());
        widths.collect::<Vec<u32>>()
    };
    assert_eq!(
        (1..=8).flat_map(bars).collect::<Vec<_>>(),
        [8, 1, 2, 7, 6, 3, 4, 5, 16, 9, 10, 15, 14, 11, 12, 13]
    );
    let folder = Folder::empty();
    folder.ok("booklet macao --fold --paper letter");
    let document = pdf(&folder, "out/booklet.pdf");
    assert_eq!(
        (page_box(&document, "MediaBox"), duplex(&document)),
        (vec![0, 0, 279, 216], &b"DuplexFlipShortEdge"[..])
    );
}

#[test]
fn sizes_that_cannot_work_are_refused() {
    let folder = Folder::empty();
    for (flags, why) in [
        ("--trim 20x30", "out of range"),
        ("--trim 148", "148x210"),
        ("--trim 200x280 --fold", "do not fit"),
        ("--bleed 3", "needs a unit"),
        ("--bleed 3cm", "at most 20 mm"),
        ("--fold --signature 6", "multiple of 4"),
        ("--fold --crop-marks", "cannot be used with"),
        ("--style laser", "boards and mats"),
    ] {
        assert_has(&folder.refused(&format!("booklet macao {flags}")), why);
    }
}

#[test]
fn the_odds_box_has_the_known_figures_in_each_language_s_own_way() {
    let folder = Folder::empty();
    folder.ok(
        "booklet spekulieren sechstagerennen teure-sieben bank-sieben --lang de,en,fr --format md",
    );
    let text = folder.read("out/booklet.md");
    let known = [
        "85,9 Punkte",
        "73,5 (Linie)",
        "brings 85.9",
        "from 2 to 192; the average is 37",
        "≈\u{202f}23 on average",
    ];
    for figure in known
        .into_iter()
        .chain(["Seat 1 fares worst", "the bank gets ≈\u{202f}5"])
    {
        assert_has(&text, figure);
    }
    assert_has(&text, "Quel jeu\u{202f}?");
}

#[test]
fn a_house_rule_changes_the_text_and_gets_a_fresh_example() {
    let folder = Folder::empty();
    let shown = folder.ok("show spekulieren --set rows=8");
    for part in [
        "Spread 8 throws",
        "House rule: rows = 8",
        "--set rows=8  (2…10)",
    ] {
        assert_has(&shown, part);
    }
    assert!(
        !shown.contains("saves the best row")
            && folder.ok("show spekulieren").contains("saves the best row")
    );
    assert!(
        !folder.ok("show hausnummern:niedrig").contains("641"),
        "the example is that of the high game"
    );
    let json = folder.json("show hausnummern --lang de-CH,fr");
    assert_eq!(
        (&json["variants"][1], &json["texts"][1]["lang"]),
        (&"niedrig".into(), &"fr".into())
    );
    assert!(!json["texts"][0].to_string().contains('ß'));
}

#[test]
fn a_user_s_words_stay_words_in_every_format() {
    let folder = Folder::project();
    let title = "#pagebreak() $x$ <b>& Łukasz";
    folder.write(
        "spielheft.toml",
        format!("title = '{title} {{ $rows }}'\nimprint = '</script><i>'\n"),
    );
    folder.write(
        "own.toml",
        format!("format = 1\nplayers = {{ min = 2, max = 4 }}\n[text.en]\ntitle = '{title}'\ngoal = '*{title}*'\n"),
    );
    for format in ["pdf", "html", "md"] {
        folder.ok(&format!("booklet own.toml --lang en --format {format}"));
    }
    let html = folder.read("out/booklet.html");
    assert_has(
        &html,
        "<h1>#pagebreak() $x$ &lt;b&gt;&amp; Łukasz { $rows }</h1>",
    );
    assert_eq!(html.matches("</script>").count(), 1);
    assert_has(
        &folder.read("out/booklet.md"),
        r"\*\#pagebreak() \$x\$ \<b\>\& Łukasz\*",
    );
    assert_has(&folder.ok("show own.toml"), title);
}

#[test]
fn the_web_page_needs_no_other_file() {
    let folder = Folder::empty();
    folder.ok("booklet spekulieren muehle -o page.html");
    let html = folder.read("page.html");
    for link in html
        .split("href=\"")
        .chain(html.split("src=\""))
        .filter(|rest| !rest.contains("<!doctype"))
    {
        let target = link.split('"').next().unwrap();
        let is_here = target
            .strip_prefix('#')
            .is_some_and(|id| html.contains(&format!("id=\"{id}\"")));
        assert!(is_here || target.starts_with("data:"), "{target}");
    }
    assert!(html.matches("<figure").count() >= 5);
}

#[test]
fn build_writes_booklets_sheets_and_boards() {
    let folder = Folder::empty();
    folder.ok("build spekulieren teure-sieben muehle");
    for file in [
        "booklet.pdf",
        "booklet.html",
        "booklet-compact.pdf",
        "booklet-fr.pdf",
        "sheets/spekulieren-sheet.pdf",
        "sheets/teure-sieben-sheet.svg",
        "boards/muehle.svg",
        "boards/muehle.pdf",
        "boards/games/muehle.pdf",
    ] {
        assert!(folder.path("out").join(file).is_file(), "{file}");
    }
}

#[test]
fn build_writes_nothing_if_a_game_is_wrong() {
    let folder = Folder::empty();
    folder.ok("export data/games/spekulieren.toml");
    let path = "data/games/spekulieren.toml";
    folder.write(
        path,
        folder.read(path).replace("scores = [90]", "scores = [91]"),
    );
    let run = folder.run("build spekulieren");
    assert_eq!((run.status, folder.path("out").exists()), (1, false));
    assert_has(&run.stderr, "spekulieren.toml:");
}
