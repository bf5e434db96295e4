//! Tests `booklet` and `show`.

use crate::common::{Folder, assert_has};
use crate::pdf::Pdf;

#[test]
fn the_reading_pdf_is_tagged_has_bookmarks_and_is_the_same_twice() {
    let folder = Folder::empty();
    for name in ["a", "b"] {
        let run = folder.run(&format!("booklet spekulieren muehle -o {name}.pdf"));
        assert_eq!(run.stderr, "");
    }
    assert!(folder.read_bytes("a.pdf") == folder.read_bytes("b.pdf"));

    let pdf = Pdf::open(&folder, "a.pdf");
    for key in ["StructTreeRoot", "Outlines", "Lang"] {
        assert!(pdf.catalog().has(key.as_bytes()), "{key}");
    }
    assert_eq!(pdf.page_box(1, "MediaBox"), [0, 0, 210, 297]);

    folder.ok("booklet spekulieren --lang de -o c.pdf");
    let in_one_language = Pdf::open(&folder, "c.pdf");
    assert_eq!(in_one_language.page_box(1, "MediaBox"), [0, 0, 148, 210]);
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
        let flags = "--lang en --trim 13x19cm --bleed 3mm --crop-marks";
        let pages = folder.pages(&format!("booklet {games} {flags}"));
        assert_eq!(pages % 4, 0, "{games}");
    }

    let pdf = Pdf::open(&folder, "out/booklet.pdf");
    assert_eq!(pdf.page_box(1, "TrimBox"), [11, 11, 141, 201]);
    assert_eq!(pdf.page_box(1, "BleedBox"), [8, 8, 144, 204]);
    assert_eq!(pdf.page_box(1, "MediaBox"), [0, 0, 152, 212]);
}

/// Returns the width in points of each black bar on a page, from the left.
fn bar_widths(svg: &str) -> Vec<u32> {
    let bars = svg.split("d=\"M 0 0v 30h ").skip(1);
    bars.map(|rest| rest.split('v').next().unwrap())
        .map(|width| width.trim().parse().unwrap())
        .collect()
}

#[test]
fn folding_puts_two_pages_on_a_side_and_says_how_to_print() {
    let folder = Folder::empty();
    folder.write("spielheft.toml", "");
    // Each page is one bar, as many points wide as its number.
    let template = "#for n in range(1, 17) {
        page(width: 100mm, margin: 0pt, rect(width: n * 1pt, fill: black))
    }";
    folder.write("templates/booklet.typ", template);

    let said = folder.ok("booklet macao --fold --signature 8 --format svg");
    assert_has(&said, "2 bundles, of 2 and 2 sheets");
    assert!(said.trim_end().ends_with("short edge."), "{said}");

    let sides = (1..=8).map(|side| folder.read(&format!("out/booklet-{side}.svg")));
    let pages: Vec<u32> = sides.flat_map(|svg| bar_widths(&svg)).collect();
    assert_eq!(
        pages,
        [8, 1, 2, 7, 6, 3, 4, 5, 16, 9, 10, 15, 14, 11, 12, 13]
    );

    let folder = Folder::empty();
    folder.ok("booklet macao --fold --paper letter");
    let pdf = Pdf::open(&folder, "out/booklet.pdf");
    assert_eq!(pdf.page_box(1, "MediaBox"), [0, 0, 279, 216]);
    assert_eq!(pdf.duplex(), b"DuplexFlipShortEdge");
}

/// Returns where the dashed lines of an SVG page begin, in tenths of a millimetre.
fn starts_of_dashed_lines(svg: &str) -> Vec<[i32; 2]> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let mut starts = Vec::new();
    for line in document.descendants() {
        if line.has_attribute("stroke-dasharray") {
            let shift: svgtypes::Transform = line.attribute("transform").unwrap().parse().unwrap();
            starts.push([shift.e, shift.f].map(|points| (points * 254.0 / 72.0).round() as i32));
        }
    }
    starts
}

#[test]
fn a_folded_booklet_of_smaller_pages_has_lines_to_cut_along() {
    let folder = Folder::project();
    let template = r#"#let making = json("/document.json").making
        #for _ in range(8) { page(width: making.width * 1mm, height: making.height * 1mm)[] }"#;
    folder.write("templates/booklet.typ", template);
    let fold = "booklet macao --no-tips --fold --creep 0.5mm --format svg";
    let lines = |side: u8| starts_of_dashed_lines(&folder.read(&format!("out/booklet-{side}.svg")));

    let said = folder.ok(&format!("{fold} --trim 130x190"));
    assert_has(&said, "cut along the dashed lines");
    assert_eq!(lines(1), [[0, 98], [0, 2002], [183, 0], [2787, 0]]);
    assert!(lines(2).is_empty());
    // The inner sheet is cut narrower by its creep.
    assert_eq!(lines(3), [[0, 98], [0, 2002], [188, 0], [2782, 0]]);

    folder.ok(&format!("{fold} --trim 130x210"));
    assert_eq!(lines(1), [[183, 0], [2787, 0]]);

    let said = folder.ok(&format!("{fold} --trim 148x210"));
    assert!(!said.contains("dashed"), "{said}");
    assert!(lines(1).is_empty());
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
fn the_booklet_has_each_tip_in_each_language_s_own_way() {
    let folder = Folder::empty();
    folder.ok("booklet macao teure-sieben --lang de,en,fr --format md");
    let text = folder.read("out/booklet.md");
    for part in [
        "Ab 8 Augen",
        "whoever starts loses",
        "À partir de 8, arrête-toi",
        "Quel jeu\u{202f}?",
    ] {
        assert_has(&text, part);
    }
}

#[test]
fn a_house_rule_changes_the_text_and_gets_a_fresh_example() {
    let folder = Folder::empty();
    let shown = folder.ok("show spekulieren --set rows=8");
    for part in [
        "Spread 8 throws",
        "House rule: Rows = 8",
        "--set rows=8  (2…10)",
    ] {
        assert_has(&shown, part);
    }
    assert!(!shown.contains("saves the best row"));
    assert_has(&folder.ok("show spekulieren"), "saves the best row");

    let low_game = folder.ok("show hausnummern:niedrig");
    assert!(
        !low_game.contains("641"),
        "the example is that of the high game"
    );

    let json = folder.json("show hausnummern --lang de-CH,fr");
    assert_eq!(json["variants"][1], "niedrig");
    assert_eq!(json["texts"][1]["lang"], "fr");
    assert!(!json["texts"][0].to_string().contains('ß'));
}

#[test]
fn a_user_s_words_stay_words_in_every_format() {
    let folder = Folder::project();
    let title = "#pagebreak() $x$ <b>& Łukasz";
    let settings = format!("title = '{title} {{ $rows }}'\nimprint = '</script><i>'\n");
    folder.write("spielheft.toml", settings);
    let head = "format = 1\nplayers = { min = 2, max = 4 }";
    let game = format!("{head}\n[text.en]\ntitle = '{title}'\ngoal = '*{title}*'\n");
    folder.write("own.toml", game);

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

    let links = html.split("href=\"").skip(1);
    let sources = html.split("src=\"").skip(1);
    for link in links.chain(sources) {
        let target = link.split('"').next().unwrap();
        let is_here = target
            .strip_prefix('#')
            .is_some_and(|id| html.contains(&format!("id=\"{id}\"")));
        assert!(is_here || target.starts_with("data:"), "{target}");
    }
    assert!(html.matches("<figure").count() >= 5);
}

#[test]
fn a_changed_part_of_release_1_s_web_page_still_has_its_effect() {
    for (part, text, effect) in [
        ("web.css", "h4 { color: teal }", "color: teal"),
        ("web.js", "console.log('own')", "console.log('own')"),
        ("web.typ", "#rect(fill: rgb(\"#123456\"))", "#123456"),
    ] {
        let folder = Folder::project();
        folder.write(&format!("templates/booklet/{part}"), text);
        folder.ok("booklet nimm --no-tips -o page.html");

        let html = folder.read("page.html");
        assert_has(&html, effect);
        assert_has(&html, "<details class=\"game\" id=\"nimm\"");
    }
}

#[test]
fn exported_templates_give_the_built_in_web_page() {
    let folder = Folder::project();
    folder.ok("booklet nimm -o built-in.html");
    folder.ok("export templates");
    folder.ok("booklet nimm -o exported.html");
    assert!(folder.read("built-in.html") == folder.read("exported.html"));
}

#[test]
fn games_only_has_no_cover_no_lists_and_no_blank_page() {
    let folder = Folder::project();
    let print = "booklet macao --games-only --no-tips";
    assert_eq!(folder.pages(print), 1);
    assert!(folder.path("out/booklet-games.pdf").is_file());
    assert_eq!(
        folder.pages(&format!("{print} --layout compact --lang en")),
        1
    );
    folder.quietly(&format!("{print} --layout sequential --lang de,fr"));
    assert_has(&folder.refused(&format!("{print} --fold")), "--fold");

    // In a whole booklet, a game of two pages would wait for a left-hand one.
    let long_turn = "Throw the die again. ".repeat(130);
    folder.write("locales/en/games/macao.ftl", format!("turn = {long_turn}"));
    assert_eq!(folder.pages(&format!("{print} --lang en")), 2);
}
