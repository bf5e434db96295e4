//! Plants misprints on small pages, and overlaps that are none, to prove what the inspector finds.

use super::{faults, in_margins, pictures};
use crate::catalogue::Catalogue;
use crate::files::Files;
use crate::render::{Pages, PrintSettings, lay_out};

/// The page and the things that all planted pages use.
const PREAMBLE: &str = r#"
#set page(width: 100mm, height: 100mm, margin: 10mm)
#set text(font: "Source Sans 3")
#let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='9'/></svg>"
#let board = image(bytes(svg), format: "svg", width: 30mm, height: 30mm)
#let ledger = table(columns: (20mm, 20mm), rows: (12mm, 12mm))
#let chart = block(width: 40mm, height: 30mm, {
  place(bottom, rect(width: 18mm, height: 25mm, fill: red))
  place(curve(stroke: black, curve.move((0mm, 30mm)), curve.line((9mm, 0mm)), curve.line((40mm, 30mm))))
})
#let die(body) = box(width: 8mm, height: 8mm, radius: 1mm, fill: red, align(center + horizon, body))
"#;

fn planted(markup: &str) -> Pages {
    let project = tempfile::tempdir().unwrap();
    let templates = project.path().join("templates");
    std::fs::create_dir(&templates).unwrap();
    std::fs::write(templates.join("planted.typ"), [PREAMBLE, markup].concat()).unwrap();

    let catalogue = Catalogue::open(Files::open(Some(project.path())).unwrap()).unwrap();
    lay_out(&catalogue, "planted.typ", &(), &PrintSettings::default())
        .unwrap_or_else(|error| panic!("{markup}: {error}"))
}

/// Asserts that each page has a fault with these words.
#[track_caller]
fn assert_found(cases: &[(&str, &str)]) {
    for (markup, fault) in cases {
        let found = faults(&planted(markup), 8.0);
        let is_found = found.iter().any(|found| found.contains(fault));
        assert!(is_found, "{markup}: {found:?}");
    }
}

#[test]
fn ink_that_no_printer_reaches_is_found() {
    let picture = "a picture of 30 × 30 mm runs off the page";
    assert_found(&[
        ("#place(dx: 75mm)[far away]", "`far away` runs off the page"),
        ("#place(dx: 57mm, board)", picture),
        ("#block(breakable: false, board * 4)", picture),
        ("#place(dx: 50mm, chart)", "40 × 30 mm runs off the page"),
        ("#line(length: 88mm)", "88 × 0 mm runs off the page"),
        ("#line(end: (40mm, -9mm))", "40 × 9 mm runs off the page"),
        (
            "#place(dx: 52mm, rotate(45deg, board))",
            "runs off the page",
        ),
        ("#set page(bleed: 3mm)\n#place(dx: 65mm, board)", picture),
    ]);
}

#[test]
fn text_over_text_or_over_a_drawing_is_found() {
    let crosses = "`word` crosses a line";
    assert_found(&[
        ("#place[one]#place(dx: 2mm)[two]", "`one` overprints `two`"),
        ("#place[one]#place[#box[two]<overlay>]", "overprints `two`"),
        ("#place(board)word", "`word` overprints a picture"),
        ("#place(dx: 17mm, dy: 4mm)[word]#ledger", crosses),
        ("#place(dx: 22mm, dy: 15mm)[word]#chart", crosses),
        ("#place(box(line(end: (9mm, 4mm))))word", crosses),
        (
            "#box(width: 4mm, height: 9mm, stroke: black, place(horizon)[word])",
            crosses,
        ),
        (
            "#place(chart)#place(dx: 6mm, dy: 22mm)[word]",
            "`word` overprints a shape",
        ),
        (
            "word#place(top, dx: -1mm, dy: -2mm, rect(fill: white))",
            "`word` overprints a shape",
        ),
    ]);
}

#[test]
fn a_drawing_over_another_is_found() {
    assert_found(&[
        (
            "#block(height: 9mm, place(board))#ledger",
            "a picture of 30 × 30 mm crosses a line",
        ),
        ("#board#v(-20mm)#board", "overprints a picture"),
        (
            "#chart#place(top, dx: 9mm, dy: 3mm, chart)",
            "crosses a line",
        ),
        ("#place(dx: 16mm, dy: 2mm, die[])#ledger", "crosses a line"),
        (
            "#chart#place(top, dx: 7mm, dy: 20mm, die[])",
            "overprints a shape",
        ),
        (
            "#board#place(top, dx: 9mm, dy: 9mm, die[])",
            "a picture of 30 × 30 mm crosses a line",
        ),
    ]);
}

#[test]
fn small_type_and_missing_letters_are_found() {
    assert_found(&[
        ("#scale(50%)[small]", "is set in 5.5 pt"),
        ("#text(fallback: false)[\u{10fffd}]", "lacks a glyph"),
    ]);
}

#[test]
fn what_is_meant_to_overlap_is_no_fault() {
    for markup in [
        "#die[7] #die(circle(radius: 1mm, fill: white))",
        "#chart #board",
        "#stack(dir: ltr, board, board)",
        "#table(columns: 2, fill: yellow, [one], die[2], board, [four])",
        "#place(dx: 3mm, dy: 2mm, die[5])#ledger",
        "#stack(dir: ltr, ..(box(width: 9mm, height: 9mm, stroke: black),) * 3)",
        "#block(stroke: black, width: 30mm, inset: (y: 3mm), block(line(length: 100%)))",
        "#box(place(line(end: (5mm, 3mm))) + [12])",
        "#place(circle(radius: 20mm))#place[a]",
        "#board#place(top, dx: 9mm, dy: 9mm)[#die[1]<overlay>]",
        "#box(width: 20mm, height: 20mm, clip: true, place(dx: -19mm, board))#box[beside]",
        "#set page(bleed: 3mm)\n#place(dx: 63mm, board)",
    ] {
        assert_eq!(faults(&planted(markup), 8.0), [""; 0], "{markup}");
    }
}

#[test]
fn ink_in_the_margins_is_found_and_the_running_foot_is_not() {
    for (markup, count) in [
        ("#set page(footer: [7])\n#place(bottom + right)[jog]", 0),
        ("#place(dx: 54mm, board)", 1),
        ("#place(dy: 54mm, board)", 1),
        ("#place(dx: -4mm)[word]", 1),
    ] {
        let found = in_margins(&planted(markup), 10.0, 10.0);
        assert_eq!(found.len(), count, "{markup}: {found:?}");
    }
}

#[test]
fn a_picture_is_as_large_as_what_shows_of_it() {
    let shown = pictures(&planted(
        "#box(width: 12mm, clip: true, place(board) + v(40mm))",
    ));
    assert_eq!(shown.len(), 1);
    assert!((shown[0].width() - 12.0).abs() < 0.01, "{shown:?}");
    assert!((shown[0].height() - 30.0).abs() < 0.01, "{shown:?}");
}
