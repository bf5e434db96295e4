//! Tests the cover picture and the back cover. `isbn.rs` tests the barcode.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{GrayImage, ImageFormat, Rgb, RgbImage};
use lopdf::{Document, Object, Stream, dictionary};

use crate::common::{Folder, assert_has, files_under};
use crate::pdf::Pdf;

/// The command for a small booklet.
const BOOKLET: &str = "booklet ratespiel-3 --no-tips";

/// The colour of the test pictures, which the booklet itself never uses.
const GREEN: Rgb<u8> = Rgb([0, 255, 0]);

const PIXELS_PER_MILLIMETRE: f64 = 150.0 / 25.4;

/// Makes a project with these settings, which begin in line 2.
pub fn project(settings: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("spielheft.toml", format!("format = 1\n{settings}"));
    folder
}

fn green_picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let picture = RgbImage::from_pixel(width, height, GREEN);
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn project_with_cover(width: u32, height: u32, settings: &str) -> Folder {
    let folder = project(&format!("cover = 'art.png'\n{settings}"));
    folder.write("art.png", green_picture(width, height, ImageFormat::Png));
    folder
}

/// Prints the booklet as PNG, and returns its files in their order.
fn page_files(folder: &Folder, flags: &str) -> Vec<Vec<u8>> {
    folder.ok(&format!("{BOOKLET} {flags} --format png -o pages/"));
    let mut names = files_under(&folder.path("pages"));
    names.sort_by_key(|name| (name.len(), name.clone()));
    let read = |name: &String| folder.read_bytes(&format!("pages/{name}"));
    names.iter().map(read).collect()
}

/// Prints the booklet, and returns its last page.
pub fn last_page(folder: &Folder, flags: &str) -> GrayImage {
    let files = page_files(folder, flags);
    image::load_from_memory(files.last().unwrap())
        .unwrap()
        .to_luma8()
}

/// Returns the left, top, right and bottom edge of all that is green on the first page, in millimetres.
fn green_on_cover(folder: &Folder, flags: &str) -> [u32; 4] {
    let files = page_files(folder, &format!("--lang en {flags}"));
    let page = image::load_from_memory(&files[0]).unwrap().to_rgb8();

    let mut edges = [u32::MAX, u32::MAX, 0, 0];
    for (x, y, pixel) in page.enumerate_pixels() {
        if *pixel == GREEN {
            edges = [
                edges[0].min(x),
                edges[1].min(y),
                edges[2].max(x + 1),
                edges[3].max(y + 1),
            ];
        }
    }
    edges.map(|pixels| (f64::from(pixels) / PIXELS_PER_MILLIMETRE).round() as u32)
}

/// Returns what the command says about an English booklet with these flags.
fn messages(folder: &Folder, flags: &str) -> String {
    folder.run(&format!("{BOOKLET} --lang en {flags}")).stderr
}

/// Returns a red PDF, with a green page of A5 that is nearer to its lower left corner.
fn designed_pdf() -> Vec<u8> {
    let mut document = Document::with_version("1.7");
    let drawing = b"1 0 0 rg 0 0 500 700 re f 0 1 0 rg 20 20 419.53 595.28 re f";
    let contents = document.add_object(Stream::new(dictionary! {}, drawing.to_vec()));
    let pages = document.new_object_id();
    let page = document.add_object(dictionary! {
        "Type" => "Page",
        "Parent" => pages,
        "Contents" => contents,
        "MediaBox" => [0, 0, 500, 700].map(Object::from).to_vec(),
        "TrimBox" => [20.0, 20.0, 439.53, 615.28].map(Object::Real).to_vec(),
    });
    let tree = dictionary! { "Type" => "Pages", "Kids" => vec![page.into()], "Count" => 1 };
    document.set_object(pages, tree);
    let root = document.add_object(dictionary! { "Type" => "Catalog", "Pages" => pages });
    document.trailer.set("Root", root);

    let mut file = Vec::new();
    document.save_to(&mut file).unwrap();
    file
}

#[test]
fn a_picture_in_the_shape_of_the_page_is_the_whole_cover() {
    let folder = project_with_cover(148, 210, "");
    assert_eq!(green_on_cover(&folder, ""), [0, 0, 148, 210]);
    assert_has(
        &messages(&folder, ""),
        "is the whole cover, and gets no title",
    );
}

#[test]
fn any_other_picture_stands_under_the_title_unless_the_project_says_otherwise() {
    for (height, settings) in [(300, ""), (283, "cover_title = true")] {
        let [left, top, right, bottom] =
            green_on_cover(&project_with_cover(200, height, settings), "");
        assert_eq!([left, right, bottom], [0, 148, 210]);
        assert!((40..80).contains(&top), "{top}");
    }

    let wide = project_with_cover(296, 100, "");
    assert_eq!(green_on_cover(&wide, ""), [0, 160, 148, 210]);

    let finished = project_with_cover(210, 210, "cover_title = false");
    assert_eq!(green_on_cover(&finished, ""), [0, 0, 148, 210]);
    assert_has(&messages(&finished, ""), "loses 30% of its width");
}

#[test]
fn a_folded_cover_keeps_clear_of_the_spine_and_the_edges() {
    for settings in ["cover_title = true", "cover_title = false"] {
        let folder = project_with_cover(148, 210, settings);
        let [left, top, right, bottom] = green_on_cover(&folder, "--fold");
        assert!(
            left >= 154 && top >= 6 && right <= 291 && bottom <= 204,
            "{settings}"
        );
        assert!(right >= left + 120, "{settings}");
    }
}

#[test]
fn a_pdf_is_placed_by_its_trim_box_and_leaves_the_booklet_accessible() {
    let folder = project("cover = 'art.pdf'\ncover_title = false");
    folder.write("art.pdf", designed_pdf());

    assert_eq!(green_on_cover(&folder, ""), [0, 0, 148, 210]);
    assert_eq!(messages(&folder, ""), "");
    for flags in ["--bleed 3mm", "--colour cmyk"] {
        assert_has(&messages(&folder, flags), "a picture stays a PDF");
    }
}

#[test]
fn a_coarse_picture_is_told_its_dpi_and_the_pixels_that_it_needs() {
    let folder = project_with_cover(1165, 1653, "cover_title = false");
    assert_eq!(messages(&folder, ""), "");

    let warning = messages(&folder, "--trim 148x210");
    assert_has(
        &warning,
        "at 148 mm wide, its 1165 × 1653 pixels give 200 dpi",
    );
    assert_has(&warning, "300 dpi, which is 1749 × 2481 pixels");
    assert_has(&warning, "spielheft.toml:2");

    let folder = project("logo = 'sign.png'");
    folder.write("sign.png", green_picture(40, 40, ImageFormat::Png));
    assert_has(&messages(&folder, ""), "the logo `sign.png` is too coarse");
}

#[test]
fn a_photo_is_turned_as_its_camera_noted_whatever_its_file_is_called() {
    let sideways = green_picture(210, 148, ImageFormat::Jpeg);
    let turn_right =
        b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let folder = project("cover = 'art.png'");
    folder.write(
        "art.png",
        [&sideways[..2], turn_right, &sideways[2..]].concat(),
    );

    assert_has(&messages(&folder, ""), "its 148 × 210 pixels");
}

#[test]
fn a_missing_or_broken_cover_is_an_error_at_its_line() {
    let jpeg = green_picture(600, 600, ImageFormat::Jpeg);
    let png = green_picture(600, 600, ImageFormat::Png);
    for (content, why) in [
        (None, "the project has no cover picture `art`"),
        (Some(&b"GIF89a"[..]), "it is no PNG, JPEG or SVG"),
        (Some(&jpeg[..jpeg.len() / 2]), "the file breaks off"),
        (Some(&png[..png.len() / 2]), "failed to decode"),
        (Some(b"%PDF-1.7"), "failed to load PDF"),
    ] {
        let folder = project("cover = 'art'");
        if let Some(content) = content {
            folder.write("art", content);
        }
        let error = folder.refused(BOOKLET);
        assert_has(&error, why);
        assert_has(&error, "spielheft.toml:2");
        assert_eq!(folder.run("check ratespiel-3").status, 1, "{why}");
    }
}

#[test]
fn a_back_cover_is_a_page_more_and_keeps_a_bound_booklet_to_whole_sheets() {
    let plain = Folder::empty();
    let folder = project("back = 'Games for the hut.'");
    let unbound = format!("{BOOKLET} --lang en");
    assert_eq!(folder.pages(&unbound), plain.pages(&unbound) + 1);

    let games = ["ratespiel-3", "macao", "meier", "nimm"];
    for count in 1..=games.len() {
        let named = games[..count].join(" ");
        let pages = folder.pages(&format!("booklet {named} --no-tips --lang en --bleed 3mm"));
        assert_eq!(pages % 4, 0, "{named}");
    }
    let bookmarks = Pdf::open(&folder, "out/booklet.pdf").bookmarks();
    assert_eq!(bookmarks.last().unwrap(), "Credits");
}

#[test]
fn a_blurb_that_is_too_long_goes_inside_with_a_warning() {
    let folder = project(&format!("back = '{}'", "Games for the hut. ".repeat(600)));
    let warning = messages(&folder, "--bleed 3mm");
    assert_has(&warning, "the blurb is too long for the back cover");
    assert_has(&warning, "spielheft.toml:2");
    assert_eq!(Pdf::open(&folder, "out/booklet.pdf").page_count() % 4, 0);
}

#[test]
fn a_blurb_gets_the_punctuation_of_the_language_that_it_is_in() {
    let folder = project(r#"back = { fr = 'Des "jeux" ; voilà' }"#);
    folder.run(&format!("{BOOKLET} --lang en -o a.html"));

    let blurb = "lang=\"fr\">\n<p>Des «\u{202f}jeux\u{202f}»\u{202f}; voilà</p>";
    assert_has(&folder.read("a.html"), blurb);
}

#[test]
fn a_picture_that_an_svg_links_to_goes_into_the_pages() {
    let folder = project("cover = 'art/cover.svg'");
    let size = r#"width="148" height="210""#;
    let photo = format!(r#"<image href="photo.png" {size}/>"#);
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>{photo}</svg>"#);
    folder.write("art/cover.svg", svg);
    folder.write("art/photo.png", green_picture(148, 210, ImageFormat::Png));
    assert_eq!(green_on_cover(&folder, ""), [0, 0, 148, 210]);

    folder.ok(&format!("{BOOKLET} --lang en --format svg -o drawn/"));
    let first = files_under(&folder.path("drawn"))
        .into_iter()
        .min()
        .unwrap();
    let page = folder.read(&format!("drawn/{first}"));
    let (_, rest) = page.split_once("data:image/svg+xml;base64,").unwrap();
    let (encoded, _) = rest.split_once('"').unwrap();
    let cover = String::from_utf8(BASE64_STANDARD.decode(encoded).unwrap()).unwrap();
    assert_has(&cover, "data:image/png");
}

#[test]
fn html_and_markdown_have_the_blurb_as_text_and_the_isbn() {
    let blurb = "Games\nfor <b>all</b>.\n\nWith:\n- *dice*";
    let settings = format!("isbn = 9783161484100\nback = {{ en = '''{blurb}''', de = 'Spiele' }}");
    let folder = project_with_cover(30, 20, &settings);
    for format in ["html", "md"] {
        assert_eq!(
            folder
                .run(&format!("{BOOKLET} --lang en,de -o a.{format}"))
                .stderr,
            ""
        );
        let text = folder.read(&format!("a.{format}"));
        assert_has(&text, "ISBN 978-3-16-148410-0");
    }

    let html = folder.read("a.html");
    assert_has(&html, "<p>Games for &lt;b&gt;all");
    assert_has(&html, "<p>With:<br>- *dice*</p>");
    assert_has(&html, "<p>Spiele</p>");
    assert_has(&html, "class=\"cover-picture\" src=\"data:image");
    assert_has(
        &folder.read("a.md"),
        "all\\</b\\>.\n\nWith:\\\n\\- \\*dice\\*\n",
    );
}
