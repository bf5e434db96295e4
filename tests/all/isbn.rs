//! Tests how an ISBN is read, and scans its barcode from a printed page.

use image::GrayImage;

use crate::common::{Folder, assert_has};
use crate::covers::{last_page, project};

/// The widths in modules of the two spaces and two bars of each digit, as the standard has them.
const DIGIT_WIDTHS: [[u32; 4]; 10] = [
    [3, 2, 1, 1],
    [2, 2, 2, 1],
    [2, 1, 2, 2],
    [1, 4, 1, 1],
    [1, 1, 3, 2],
    [1, 2, 3, 1],
    [1, 1, 1, 4],
    [1, 3, 1, 2],
    [1, 2, 1, 3],
    [3, 1, 1, 2],
];

/// Which of the six digits on the left are mirrored. This pattern stands for a leading 9.
const MIRRORED_AFTER_NINE: [bool; 6] = [false, true, true, false, true, false];

/// The number of edges between dark and light in an EAN-13.
const EDGES: usize = 60;

const PIXELS_PER_MODULE: f64 = 0.33 * 150.0 / 25.4;

/// Returns where a row of pixels turns dark or light, to a fraction of a pixel.
fn edges_in_row(page: &GrayImage, y: u32) -> Vec<f64> {
    let mut edges = Vec::new();
    for x in 1..page.width() {
        let before = f64::from(page[(x - 1, y)][0]) - 127.5;
        let after = f64::from(page[(x, y)][0]) - 127.5;
        if before * after < 0.0 {
            edges.push(f64::from(x) + before / (before - after));
        }
    }
    edges
}

/// Reads the barcode at the right end of a row, if it is there at full size and with its quiet zone.
fn scan_row(page: &GrayImage, y: u32) -> Option<String> {
    let all_edges = edges_in_row(page, y);
    let (before, edges) = all_edges.split_last_chunk::<EDGES>()?;
    let modules = |from: f64, to: f64| ((to - from) / PIXELS_PER_MODULE).round() as u32;
    let quiet_zone = modules(before.last().copied().unwrap_or(0.0), edges[0]);
    if quiet_zone < 11 || modules(edges[0], edges[EDGES - 1]) != 95 {
        return None;
    }

    let widths: Vec<u32> = edges
        .windows(2)
        .map(|pair| modules(pair[0], pair[1]))
        .collect();
    let halves = widths[3..27].chunks(4).chain(widths[32..56].chunks(4));
    let mut digits = String::from("9");
    for (nth, drawn) in halves.enumerate() {
        let mut drawn = drawn.to_vec();
        if MIRRORED_AFTER_NINE.get(nth) == Some(&true) {
            drawn.reverse();
        }
        let digit = DIGIT_WIDTHS.iter().position(|known| *known == *drawn)?;
        digits += &digit.to_string();
    }
    Some(digits)
}

fn scan(page: &GrayImage) -> Option<String> {
    (0..page.height()).find_map(|y| scan_row(page, y))
}

#[test]
fn the_barcode_scans_at_its_nominal_size_in_every_layout() {
    for (isbn, flags) in [
        ("9783161484100", "--lang en"),
        ("9791090636071", "--lang de,fr --layout parallel"),
        ("9780306406157", "--lang en --layout compact --trim 105x148"),
        ("9783161484100", "--lang en --large-print --style ink"),
    ] {
        let folder = project(&format!("isbn = '{isbn}'\nimprint = 'Alpenblick, Bern'"));
        let page = last_page(&folder, flags);
        assert_eq!(scan(&page).as_deref(), Some(isbn), "{flags}");
    }
}

#[test]
fn an_isbn_is_read_however_it_is_written() {
    for written in [
        "'978-0-8044-2957-3'",
        "9780804429573",
        "' 978 0 8044 2957 3 '",
        "'ISBN 978–0–8044–2957–3'",
        "'isbn-13: \u{200e}978\u{2011}0804429573'",
        "'ISBN\u{a0}0-8044-2957-X'",
        "'080442957x'",
    ] {
        let folder = project(&format!("isbn = {written}"));
        folder.ok("booklet ratespiel-3 --lang en --no-tips -o a.md");
        assert_has(&folder.read("a.md"), "ISBN 978-0-8044-2957-3");
    }
}

fn refusal(folder: &Folder, line: &str) -> String {
    let run = folder.run(line);
    assert_ne!(run.status, 0, "{line}");
    run.stdout + &run.stderr
}

#[test]
fn a_wrong_isbn_is_refused_with_its_cause_and_its_line() {
    for (written, why) in [
        ("'978-3-16-148410-7'", "check digit is 7, but should be 0"),
        ("'978-3-16-148410-X'", "check digit is X, but should be 0"),
        ("'0-8044-2957-1'", "check digit is 1, but should be X"),
        ("'978-3-16-148410'", "this has 12 digits"),
        ("''", "this has 0 digits"),
        ("'4006381333931'", "not with 400"),
        ("'978-3-16-14841O-0'", "this has `O`"),
        ("true", "expected an ISBN in quotes"),
    ] {
        let folder = project(&format!("isbn = {written}"));
        for line in ["booklet ratespiel-3 --no-tips", "check ratespiel-3"] {
            let error = refusal(&folder, line);
            assert_has(&error, why);
            assert_has(&error, "spielheft.toml:2");
        }
    }
}
