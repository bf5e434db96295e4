//! Tests which plates a PDF is on, by reading back the operators that choose its colours.

use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use lopdf::{Object, Stream};

use crate::common::{Folder, assert_has, files_under, read_checkout};
use crate::pdf_colours::{Printed, Shares};

/// A command for each kind of document.
const DOCUMENTS: [&str; 9] = [
    "booklet macao muehle --lang en --no-tips",
    "booklet macao --lang en --no-tips --fold",
    "sheet spekulieren --rules",
    "board ludo --bare",
    "board leiter --bare --pages 4",
    "night macao --players 5 --title Cup",
    "worksheet 2d6 --lang en --copies 2",
    "odds macao --players 1",
    "replay macao",
];

/// Prints the page that [`with_page`] has put into a project.
const OWN_PAGE: &str = "odds macao --players 1 -o p.pdf";

fn is_grey(picture: &Stream) -> bool {
    picture.dict.get(b"ColorSpace").unwrap() == &Object::from("DeviceGray")
}

/// Returns a project in which [`OWN_PAGE`] prints this markup.
fn with_page(markup: &str) -> Folder {
    let folder = Folder::project();
    folder.write("templates/odds.typ", markup);
    folder
}

/// Prints the project's own page, which must give no warning.
fn print_page(folder: &Folder, flags: &str) -> Printed {
    folder.quietly(&format!("{OWN_PAGE} {flags}"));
    Printed::open(folder, "p.pdf")
}

fn inks_of(paint: &str) -> Shares {
    let folder = with_page(&format!("#rect(fill: {paint})"));
    let mut colours = print_page(&folder, "--colour cmyk").colours("k");
    assert_eq!(colours.len(), 1, "{paint}");
    colours.remove(0)
}

/// Returns each row of the manual's table of colours: its RGB value and its inks.
fn stated_colours() -> Vec<(String, Shares)> {
    let mut rows = Vec::new();
    for line in read_checkout("docs/reference/printing.md").lines() {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        if cells.len() == 8 && cells[2].starts_with("`#") {
            let inks = cells[3..7].iter().map(|cell| cell.parse().unwrap());
            rows.push((cells[2].replace('`', ""), inks.collect()));
        }
    }
    assert!(rows.len() >= 6);
    rows
}

fn is_tint_of(inks: &[i64], full: &[i64]) -> bool {
    let share = inks.iter().sum::<i64>() as f64 / full.iter().sum::<i64>() as f64;
    let mut pairs = inks.iter().zip(full);
    pairs.all(|(&ink, &full)| (ink as f64 - share * full as f64).abs() <= 1.0)
}

#[test]
fn the_ink_style_has_only_greys_without_a_profile() {
    for command in DOCUMENTS {
        let folder = Folder::empty();
        folder.quietly(&format!("{command} --style ink -o p.pdf"));
        let printed = Printed::open(&folder, "p.pdf");
        assert_eq!(printed.colour_operators(), ["g"], "{command}");
        assert!(!printed.has_profile(), "{command}");
    }
}

#[test]
fn in_cmyk_every_colour_of_ours_is_a_stated_one_or_its_tint() {
    let stated = stated_colours();
    for command in DOCUMENTS {
        let folder = Folder::empty();
        folder.quietly(&format!("{command} --colour cmyk -o p.pdf"));
        let printed = Printed::open(&folder, "p.pdf");
        assert_eq!(printed.colour_operators(), ["k"], "{command}");
        assert!(!printed.has_profile(), "{command}");

        for inks in printed.colours("k") {
            let is_stated = stated.iter().any(|(_, full)| is_tint_of(&inks, full));
            assert!(is_stated, "{command}: {inks:?}");
        }
    }
}

#[test]
fn the_manual_states_the_inks_that_are_printed() {
    for (hex, inks) in stated_colours() {
        assert_eq!(inks_of(&format!("rgb(\"{hex}\")")), inks, "{hex}");
    }
}

#[test]
fn tints_are_shares_and_other_colours_follow_the_formula() {
    assert_eq!(inks_of("rgb(\"#D2231A\").lighten(82%)"), [0, 17, 18, 0]);
    assert_eq!(inks_of("rgb(\"#D6E1EF\")"), [18, 11, 0, 0]);
    assert_eq!(inks_of("rgb(\"#000000\")"), [0, 0, 0, 100]);
    assert_eq!(inks_of("luma(80%)"), [0, 0, 0, 20]);
    assert_eq!(inks_of("rgb(\"#663399\")"), [33, 67, 0, 40]);
    assert_eq!(inks_of("cmyk(60%, 40%, 40%, 100%)"), [60, 40, 40, 100]);
}

#[test]
fn only_black_text_and_lines_overprint() {
    for (markup, states) in [
        ("Black", vec!["OverText", "KnockOut"]),
        ("#line()", vec!["OverLines"]),
        ("#rect(fill: black)", vec![]),
        (
            "#text(white)[White] #text(gray)[Grey] #line(stroke: red)",
            vec![],
        ),
    ] {
        let printed = print_page(&with_page(markup), "--colour cmyk");
        let expected: Vec<[Object; 1]> = states.into_iter().map(|name| [name.into()]).collect();
        assert_eq!(printed.operands_of("gs"), expected, "{markup}");
    }
}

#[test]
fn gradients_and_patterns_are_converted() {
    let folder = with_page(
        "#rect(fill: gradient.linear(rgb(\"#D2231A\"), black, space: rgb))
         #rect(fill: tiling(size: (9pt, 9pt), circle(radius: 3pt, fill: rgb(\"#00FF00\"))))",
    );
    let in_cmyk = print_page(&folder, "--colour cmyk");
    assert!(in_cmyk.blend_starts().contains(&vec![0, 95, 100, 0]));
    assert_eq!(in_cmyk.colours("k"), [[100, 0, 100, 0]]);
    assert!(!in_cmyk.has_profile());

    let in_ink = print_page(&folder, "--style ink");
    assert!(in_ink.blend_starts().contains(&vec![34]));
    assert_eq!(in_ink.colours("g"), [[59]]);
    assert!(!in_ink.has_profile());
}

#[test]
fn a_picture_turns_grey_in_the_ink_style_and_keeps_its_transparency() {
    let folder = with_page("#image(\"/p.png\")");
    let green = RgbaImage::from_pixel(2, 1, Rgba([0, 255, 0, 128]));
    green.save(folder.path("p.png")).unwrap();

    let printed = print_page(&folder, "--style ink");
    let picture = printed.picture();
    assert!(is_grey(picture));
    assert_eq!(picture.get_plain_content().unwrap(), [150, 150]);

    let mask = picture.dict.get_deref(b"SMask", &printed.document).unwrap();
    let mask = mask.as_stream().unwrap().get_plain_content().unwrap();
    assert_eq!(mask, [128, 128]);
}

#[test]
fn a_picture_turns_grey_in_a_png_of_the_ink_style() {
    let folder = with_page("#image(\"/p.png\", width: 5cm)");
    let green = RgbImage::from_pixel(2, 2, Rgb([0, 255, 0]));
    green.save(folder.path("p.png")).unwrap();

    for (style, expected) in [("colour", [0, 255, 0]), ("ink", [150; 3])] {
        folder.ok(&format!("odds macao --players 1 --style {style} -o o.png"));
        let page = image::open(folder.path("o.png")).unwrap().to_rgb8();
        let matching = page.pixels().filter(|pixel| pixel.0 == expected);
        assert!(matching.count() > 80_000, "{style}");
    }
}

#[test]
fn every_page_of_a_picture_that_stays_in_rgb_is_named() {
    let folder = with_page("#image(\"/p.png\") #page[Text] #image(\"/p.png\")");
    let green = RgbImage::from_pixel(2, 2, Rgb([0, 255, 0]));
    green.save(folder.path("p.png")).unwrap();

    let run = folder.run(&format!("{OWN_PAGE} --colour cmyk"));
    assert_has(&run.stderr, "a picture on pages 1, 3 stays in RGB");
}

#[test]
fn a_photograph_stays_a_jpeg_and_only_the_ink_style_changes_it() {
    let folder = with_page("#image(\"/p.jpg\")");
    let green = RgbImage::from_pixel(16, 16, Rgb([0, 255, 0]));
    green.save(folder.path("p.jpg")).unwrap();

    let in_ink = print_page(&folder, "--style ink");
    assert!(is_grey(in_ink.picture()));
    let grey = image::load_from_memory_with_format(&in_ink.picture().content, ImageFormat::Jpeg);
    let grey = grey.unwrap();
    assert!(grey.as_luma8().unwrap()[(8, 8)][0].abs_diff(150) <= 2);

    let run = folder.run(&format!("{OWN_PAGE} --colour cmyk"));
    assert_has(&run.stderr, "a picture on page 1 stays in RGB");
    let in_cmyk = Printed::open(&folder, "p.pdf");
    assert_eq!(in_cmyk.picture().content, folder.read_bytes("p.jpg"));
    assert!(in_cmyk.has_profile());
}

#[test]
fn a_picture_of_greys_is_on_the_black_plate_in_cmyk() {
    let folder = with_page("#image(\"/p.png\")");
    let grey = RgbImage::from_pixel(2, 1, Rgb([40, 40, 40]));
    grey.save(folder.path("p.png")).unwrap();

    let printed = print_page(&folder, "--colour cmyk");
    assert!(is_grey(printed.picture()));
    assert_eq!(printed.picture().get_plain_content().unwrap(), [40, 40]);
}

#[test]
fn a_pdf_on_a_page_is_converted_and_a_spot_colour_is_warned_of() {
    let folder = with_page(
        "#let gold = color.spot(\"Gold\", rgb(\"#00FF00\"))
         #rect(fill: gold.tint(100%)) #rect(fill: rgb(\"#FF0000\"))",
    );
    folder.quietly("odds macao --players 1 -o inner.pdf");
    folder.write("templates/odds.typ", "#pagebreak() #image(\"/inner.pdf\")");

    let in_ink = print_page(&folder, "--style ink");
    assert_eq!(in_ink.colours("g"), [[59], [30]]);
    assert!(in_ink.blending_spaces().is_empty());
    assert!(!in_ink.has_profile());

    let run = folder.run(&format!("{OWN_PAGE} --colour cmyk"));
    assert_has(&run.stderr, "the spot colour `Gold` on page 2");
    let in_cmyk = Printed::open(&folder, "p.pdf");
    assert_eq!(in_cmyk.colours("k"), [[0, 100, 100, 0]]);
    assert_eq!(in_cmyk.blending_spaces(), [&Object::from("DeviceCMYK")]);
}

#[test]
fn a_cover_in_cmyk_keeps_its_inks() {
    let folder = with_page("#set page(\"a5\", fill: cmyk(60%, 40%, 40%, 100%))");
    folder.quietly(OWN_PAGE);
    folder.write("spielheft.toml", "cover = 'p.pdf'");

    folder.ok("booklet macao --lang en --no-tips --colour cmyk -o b.pdf");
    let colours = Printed::open(&folder, "b.pdf").colours("k");
    assert!(colours.contains(&vec![60, 40, 40, 100]));
}

#[test]
fn a_default_reaches_every_pdf_of_a_build() {
    let folder = Folder::empty();
    folder.write(
        "spielheft.toml",
        "[defaults]\ncolour = 'cmyk'\nlang = 'en'\nno-tips = true",
    );
    folder.ok("build muehle");

    let mut names = files_under(&folder.path("out"));
    names.retain(|name| name.ends_with(".pdf"));
    assert!(names.len() >= 4, "{names:?}");
    for name in names {
        let printed = Printed::open(&folder, &format!("out/{name}"));
        assert_eq!(printed.colour_operators(), ["k"], "{name}");
    }
}

#[test]
fn an_evening_keeps_its_colours_for_later_paper() {
    let folder = Folder::empty();
    folder.ok("night spekulieren --names Anna,Beat --color cmyk --save e.toml");
    folder.ok("record e.toml --round 1 Anna=64 Beat=71");
    folder.ok("standings e.toml -o p.pdf");
    assert_eq!(Printed::open(&folder, "p.pdf").colour_operators(), ["k"]);
}

#[test]
fn the_same_command_gives_the_same_bytes() {
    let folder = Folder::empty();
    for name in ["a.pdf", "b.pdf"] {
        folder.quietly(&format!("{} --colour cmyk -o {name}", DOCUMENTS[0]));
    }
    assert!(folder.read_bytes("a.pdf") == folder.read_bytes("b.pdf"));
}
