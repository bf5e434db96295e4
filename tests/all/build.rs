//! Tests `build`: which files it writes, and what is in them.

use serde_json::Value;

use crate::common::{Folder, assert_has, files_under};
use crate::pdf::Pdf;

/// A game with a table, one with fields to cross off, and one with a board.
const GAMES: &str = "spekulieren teure-sieben muehle";

/// The titles of `GAMES` in each language that is printed by default.
const TITLES: [(&str, [&str; 3]); 3] = [
    ("de", ["Spekulieren", "Teure Sieben", "Mühle"]),
    ("fr", ["Spéculer", "Sept coûteux", "Moulin"]),
    ("it", ["Speculare", "Sette capriccioso", "Mulino"]),
];

const A4: [i32; 4] = [0, 0, 210, 297];
const A5: [i32; 4] = [0, 0, 148, 210];

/// Each PDF with its number of pages, and their `MediaBox` in millimetres.
const PDFS: [(&str, usize, [i32; 4]); 10] = [
    ("booklet.pdf", 7, A4),
    ("booklet-compact.pdf", 8, A5),
    ("booklet-de.pdf", 9, A5),
    ("booklet-fr.pdf", 8, A5),
    ("booklet-it.pdf", 7, A5),
    ("boards/muehle.pdf", 1, A4),
    ("boards/games/muehle.pdf", 1, A4),
    ("sheets/muehle-rules.pdf", 1, A4),
    ("sheets/spekulieren-sheet.pdf", 1, A4),
    ("sheets/teure-sieben-sheet.pdf", 1, A4),
];

/// Files of each kind, with the command that prints the same file alone.
const PRINTED_ALONE: [(&str, &str); 12] = [
    ("booklet.pdf", "booklet GAMES"),
    ("booklet.html", "booklet GAMES"),
    ("booklet-compact.pdf", "booklet GAMES --layout compact"),
    ("booklet-fr.pdf", "booklet GAMES --lang fr"),
    ("boards/muehle.pdf", "board muehle --bare"),
    ("boards/muehle.svg", "board muehle --bare"),
    ("boards/games/muehle.pdf", "board muehle"),
    ("boards/games/muehle.svg", "board muehle"),
    ("sheets/muehle-rules.svg", "sheet muehle"),
    ("sheets/spekulieren-sheet.pdf", "sheet spekulieren"),
    ("sheets/spekulieren-sheet.svg", "sheet spekulieren"),
    ("sheets/teure-sieben-sheet.svg", "sheet teure-sieben"),
];

#[test]
fn build_writes_booklets_sheets_and_boards() {
    let folder = Folder::empty();
    let report = folder.json(&format!("build {GAMES}"));

    assert_reports_what_it_wrote(&folder, &report);
    assert_pdfs_have_their_pages(&folder);
    assert_each_language_has_its_titles(&folder);
    assert_board_is_whole_and_true_to_size(&folder.read("out/boards/muehle.svg"));
    assert_board_is_whole_and_true_to_size(&folder.read("out/boards/games/muehle.svg"));
    assert_files_are_those_of_the_single_commands(&folder);

    let pieces = folder.read("out/boards/games/muehle-pieces.svg");
    assert_eq!(pieces.matches("id=\"piece-").count(), 18);
}

fn assert_reports_what_it_wrote(folder: &Folder, report: &Value) {
    let mut reported = Vec::new();
    for file in report["files"].as_array().unwrap() {
        let path = file["path"].as_str().unwrap().replace('\\', "/");
        if path.ends_with(".pdf") {
            let pdf = Pdf::open(folder, &path);
            assert_eq!(file["pages"], pdf.page_count(), "{path}");
        }
        reported.push(path);
    }

    reported.sort();
    assert_eq!(reported, files_under(&folder.path("")));
}

fn assert_pdfs_have_their_pages(folder: &Folder) {
    for (name, pages, size) in PDFS {
        let pdf = Pdf::open(folder, &format!("out/{name}"));
        assert_eq!(pdf.page_count(), pages, "{name}");
        for page in 1..=pages {
            assert_eq!(pdf.page_box(page, "MediaBox"), size, "{name}, page {page}");
        }
    }
}

fn assert_each_language_has_its_titles(folder: &Folder) {
    let html = folder.read("out/booklet.html");
    for (lang, titles) in TITLES {
        let pdf = Pdf::open(folder, &format!("out/booklet-{lang}.pdf"));
        assert_eq!(pdf.language(), lang);

        let bookmarks = pdf.bookmarks();
        for title in titles {
            let is_bookmarked = bookmarks.iter().any(|bookmark| bookmark == title);
            assert!(is_bookmarked, "no {title} in {bookmarks:?}");
            assert_has(&html, &format!("lang=\"{lang}\"><h3>{title}</h3>"));
        }
    }
}

/// The board of nine men's morris is as wide as A4 between its margins.
fn assert_board_is_whole_and_true_to_size(text: &str) {
    let svg = roxmltree::Document::parse(text).unwrap();
    let root = svg.root_element();
    assert_eq!(root.attribute("width"), Some("186mm"));
    assert_eq!(root.attribute("height"), Some("186mm"));
    assert_eq!(root.attribute("viewBox"), Some("0 0 186 186"));

    assert_eq!(text.matches("id=\"point-").count(), 24);
    assert_eq!(text.matches("id=\"line-").count(), 32);
}

fn assert_files_are_those_of_the_single_commands(folder: &Folder) {
    let alone = Folder::empty();
    for (name, command) in PRINTED_ALONE {
        let command = command.replace("GAMES", GAMES);
        alone.ok(&format!("{command} -o {name}"));

        let is_same = alone.read_bytes(name) == folder.read_bytes(&format!("out/{name}"));
        assert!(is_same, "{name} is not what `{command}` prints");
    }
}

#[test]
fn build_writes_nothing_if_a_game_is_wrong() {
    let folder = Folder::empty();
    let path = "data/games/spekulieren.toml";
    folder.ok(&format!("export {path}"));
    let wrong = folder.read(path).replace("scores = [90]", "scores = [91]");
    folder.write(path, wrong);

    let run = folder.run("build spekulieren");
    assert_eq!(run.status, 1);
    assert!(!folder.path("out").exists());
    assert_has(&run.stderr, "spekulieren.toml:");
}
