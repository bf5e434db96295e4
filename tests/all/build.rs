//! Tests `build`: which files it writes, and what is in them.

use serde_json::Value;

use crate::common::{Folder, assert_has, files_under};
use crate::pdf::Pdf;

/// A game with a table, one with fields to cross off, and one with a board.
const GAMES: &str = "spekulieren teure-sieben muehle";

/// The titles of `GAMES` in each language that is printed by default.
const TITLES: [(&str, [&str; 3]); 3] = [
    ("de", ["Spekulieren", "Teure Sieben", "Mühle"]),
    (
        "fr",
        ["Le bon placement", "Le sept coûte cher", "Le jeu du moulin"],
    ),
    ("it", ["Lo speculatore", "Il sette costa caro", "Mulino"]),
];

const A4: [i32; 4] = [0, 0, 210, 297];
const A5: [i32; 4] = [0, 0, 148, 210];

/// Each PDF with its number of pages, and their `MediaBox` in millimetres.
const PDFS: [(&str, usize, [i32; 4]); 10] = [
    ("booklet.pdf", 7, A4),
    ("booklet-compact.pdf", 8, A5),
    ("booklet-de.pdf", 10, A5),
    ("booklet-fr.pdf", 8, A5),
    ("booklet-it.pdf", 8, A5),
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
        let path = file["path"].as_str().unwrap().to_owned();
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

/// A game with a sheet and a board. Its variants change one of them, or neither.
const VARIED: &str = r#"format = 1
players = { min = 2, max = 3 }
board = "muehle"
equipment = [{ item = "man", count = "men", each = true }]
params = { rows = { default = 3, min = 1, max = 9 }, men = { default = 4, min = 1, max = 9 } }
sheet.rows = [{ id = "points", repeat = "rows" }]
text.en = { title = "Varied", variant-same = { title = "Same", text = "As ever." } }

[variants]
usual = {}
same = { sheet.rows = [{ repeat = "rows", id = "points" }] }
long = { params.rows = 7 }
crowded = { params.men = 9 }
elsewhere = { board = "halma" }
"#;

/// Makes a project that has the game `varied`, with these settings, and prints in English.
fn varied_project(settings: &str) -> Folder {
    let folder = Folder::empty();
    folder.write(
        "spielheft.toml",
        format!("[defaults]\nlang = 'en'\n{settings}"),
    );
    folder.write("data/games/varied.toml", VARIED);
    folder
}

/// Returns the names of the PDFs in a folder under `out/`, without their extension.
fn pdfs_in(folder: &Folder, name: &str) -> Vec<String> {
    let files = files_under(&folder.path(&format!("out/{name}")));
    let stems = files.iter().filter_map(|file| file.strip_suffix(".pdf"));
    let mut stems: Vec<String> = stems.map(str::to_owned).collect();
    stems.retain(|stem| !stem.ends_with("-pieces"));
    stems.sort();
    stems
}

/// Asserts that a file of a build is what a command prints alone.
#[track_caller]
fn assert_is_printed_by(folder: &Folder, name: &str, command: &str) {
    folder.ok(&format!("{command} -o alone/{name}"));
    let alone = folder.read_bytes(&format!("alone/{name}"));
    let built = folder.read_bytes(&format!("out/{name}"));
    assert!(alone == built, "{name} is not what `{command}` prints");
}

#[test]
fn a_variant_gets_the_paper_that_differs_and_no_other() {
    let folder = varied_project("");
    folder.ok("build varied");

    assert_eq!(
        pdfs_in(&folder, "sheets"),
        ["varied-long-sheet", "varied-sheet"]
    );
    let boards = [
        "games/varied",
        "games/varied-crowded",
        "games/varied-elsewhere",
        "halma",
        "muehle",
    ];
    assert_eq!(pdfs_in(&folder, "boards"), boards);
    assert_is_printed_by(&folder, "sheets/varied-long-sheet.pdf", "sheet varied:long");
    assert_is_printed_by(
        &folder,
        "boards/games/varied-crowded.pdf",
        "board varied:crowded",
    );
}

#[test]
fn a_variant_s_paper_follows_the_house_rules() {
    let folder = varied_project("");
    folder.ok("build varied --set men=6 --format pdf");
    let board = "boards/games/varied-elsewhere.pdf";
    assert_is_printed_by(&folder, board, "board varied:elsewhere --set men=6");
    assert_is_printed_by(
        &folder,
        "sheets/varied-long-sheet.pdf",
        "sheet varied:long --set men=6",
    );
}

#[test]
fn a_variant_that_only_sets_a_parameter_gets_its_sheet() {
    let folder = Folder::empty();
    folder.ok("build fensterln mariechen dufte-hundert --lang de --format pdf");
    for variant in [
        "fensterln:bauern",
        "mariechen:abwaerts",
        "dufte-hundert:wenden",
    ] {
        let name = format!("sheets/{}-sheet.pdf", variant.replace(':', "-"));
        assert_is_printed_by(&folder, &name, &format!("sheet {variant} --lang de"));
    }
}

#[test]
fn a_variant_does_not_clash_with_itself_or_with_a_game_of_its_name() {
    let folder = varied_project("");
    folder.write(
        "data/games/varied-long.toml",
        "format = 1\nlike = 'macao'\n",
    );
    let run = folder.run("build varied:crowded varied varied-long --format pdf");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_has(&run.stderr, "would be named as those of varied-long");

    assert_is_printed_by(&folder, "sheets/varied-long-sheet.pdf", "sheet varied-long");
    assert_is_printed_by(&folder, "boards/games/varied.pdf", "board varied");
    assert_is_printed_by(
        &folder,
        "boards/games/varied-crowded.pdf",
        "board varied:crowded",
    );
}

#[test]
fn a_format_gives_files_of_that_kind_alone() {
    for (format, some_files) in [
        (
            "png",
            &["booklet-1", "sheets/muehle-rules", "boards/games/muehle"][..],
        ),
        (
            "svg",
            &["booklet-compact-1", "sheets/muehle-rules", "boards/muehle"],
        ),
        ("pdf", &["booklet", "sheets/muehle-rules", "boards/muehle"]),
        ("html", &["booklet"]),
        ("md", &["booklet"]),
    ] {
        let folder = Folder::empty();
        let run = folder.run(&format!("build muehle --lang en --format {format}"));
        let files = files_under(&folder.path("out"));
        assert!(files.iter().all(|file| file.ends_with(format)), "{files:?}");
        for stem in some_files {
            assert!(files.contains(&format!("{stem}.{format}")), "{files:?}");
        }
        assert_eq!(run.stderr.contains("only the booklet"), files.len() == 1);
    }
}

#[test]
fn sheets_and_boards_follow_the_defaults_of_their_commands() {
    let folder = varied_project(
        "format = 'png'\nplayers = 2\n[defaults.sheet]\ncopies = 3\n[defaults.board]\nsize = '30cm'",
    );
    folder.ok("build varied:long");

    let sheet = "sheets/varied-long-sheet";
    assert_is_printed_by(&folder, &format!("{sheet}.pdf"), "sheet varied:long");
    assert_is_printed_by(
        &folder,
        &format!("{sheet}.svg"),
        "sheet varied:long --copies 1",
    );
    assert_is_printed_by(&folder, "boards/games/varied.svg", "board varied:long");
    assert_is_printed_by(&folder, "boards/muehle.pdf", "board muehle --bare --tile");
    assert_has(&folder.read("out/boards/muehle.svg"), "width=\"300mm\"");
}

#[test]
fn a_default_that_one_game_cannot_follow_stops_no_build() {
    let folder = varied_project("players = 9\npiece = '1m'");
    let run = folder.run("build varied:long --format svg");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_has(&run.stderr, "muehle fills one page instead");
}

#[test]
fn the_build_s_own_defaults_go_first_wherever_they_stand() {
    let own = "[defaults.build]\npaper = 'letter'\nformat = 'svg'\n";
    let of_sheets = "[defaults.sheet]\npaper = 'a3'\n";
    for settings in [[own, of_sheets], [of_sheets, own]] {
        let folder = varied_project(&settings.concat());
        folder.ok("build macao");
        assert_has(
            &folder.read("out/sheets/macao-sheet.svg"),
            "width=\"215.9mm\"",
        );
        assert!(pdfs_in(&folder, "").is_empty());
    }
}

#[test]
fn a_build_warns_of_the_pages_of_a_longer_one() {
    let folder = Folder::empty();
    folder.write("out/sheets/macao-sheet-2.svg", "");
    let run = folder.run("build macao --lang en --format svg");
    assert_has(&run.stderr, "macao-sheet-2.svg` looks like a part");
}
