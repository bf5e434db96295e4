//! Measures laid-out pages.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use kurbo::{Point, Rect};
use rayon::prelude::*;
use typst_layout::PagedDocument;

use super::drawing::SvgWriter;
use super::*;
use crate::board::Board;
use crate::document::board::cut_out;
use crate::document::board::legend;
use crate::document::board::piece::{Piece, PieceKind};
use crate::document::in_each_language;
use crate::files::Files;
use crate::render::Paper;
use crate::render::inspect::{faults, in_margins, labelled, texts};
use crate::render::sheet::tests::{checkout, every_paper_and_size_of_type, smallest_type};
use crate::study::Studies;
use crate::text::Lang;

/// How near to the side a cut line may come, and the margin at the foot, in millimetres.
const CUT_LINE_MARGIN: f64 = 6.0;
const FOOT_MARGIN: f64 = 14.0;

/// A board whose longest edge is less than this share of the paper's width is too small to play on.
const LEAST_SHARE_OF_PAPER: f64 = 0.5;

fn langs() -> Vec<Lang> {
    ["de", "fr", "it"]
        .into_iter()
        .filter_map(Lang::parse)
        .collect()
}

fn bare(catalogue: &Catalogue, id: &str, langs: &[Lang]) -> PrintableBoard {
    let board = Board::load(&catalogue.files, id).unwrap();
    PrintableBoard::bare(catalogue, Arc::new(board), langs).unwrap()
}

fn pages(printed: BoardOutput) -> Pages {
    let BoardOutput::Pages(pages) = printed else {
        panic!("not on paper")
    };
    pages
}

fn tenths(millimetres: f64) -> i64 {
    (millimetres * 10.0 + 0.01).round() as i64
}

#[test]
fn a_legend_of_own_marks_follows_a_house_rule() {
    let catalogue = checkout();
    let rules = ["pause=3".parse().unwrap()];
    let game = &catalogue.games(&["gaensespiel"], &rules).unwrap()[0];
    let study = Studies::default().for_board(game, None, &catalogue.warnings);
    let printable = PrintableBoard::of_game(game, &study.unwrap(), &langs()).unwrap();

    let entries = legend(&printable.board);
    assert_eq!(entries.len(), 9);
    let words = entries[2].words(&printable.board, &printable.texts[0]);
    assert_eq!(words, "Wirtshaus: 3 Runden aussetzen");
}

#[test]
fn forty_centimetres_are_400_millimetres_across_the_tiles() {
    let catalogue = checkout();
    let printable = bare(&catalogue, "muehle", &langs());
    for paper in [Paper::A4, Paper::Letter, Paper::A5, Paper::A3] {
        let setup = BoardSetup {
            size: BoardSize::Outer(400.0),
            tile: true,
            plain_drawing: false,
            cutting: super::laser::Cutting::default(),
            print: PrintSettings {
                paper,
                ..PrintSettings::default()
            },
        };
        let pages = pages(print(&catalogue, &printable, setup).unwrap().board);
        assert_eq!(faults(&pages, 8.0), [""; 0], "{paper:?}");

        // Both are measured from the board's upper left corner.
        let mut joins: BTreeMap<(i64, i64), usize> = BTreeMap::new();
        let mut windows = Vec::new();
        for page in pages.document.pages() {
            let document = PagedDocument::new([page.clone()].into(), Default::default());
            let tile = pages.with_document(document);
            let board = labelled(&tile, "board")[0];
            let ruler = labelled(&tile, "ruler")[0];
            assert!((board.width() - 400.0).abs() < 0.01);
            assert!((board.height() - 400.0).abs() < 0.01);
            assert!((ruler.width() - 100.0).abs() < 0.01);

            let window = labelled(&tile, "window")[0];
            windows.push(Rect::new(
                window.left - board.left,
                window.top - board.top,
                window.right - board.left,
                window.bottom - board.top,
            ));
            for join in labelled(&tile, "join") {
                let place = (tenths(join.left - board.left), tenths(join.top - board.top));
                *joins.entry(place).or_default() += 1;
            }
        }

        // Two marks that are laid on each other are the same place of the board.
        assert!(!joins.is_empty(), "{paper:?}");
        assert!(
            joins.values().all(|&count| count == 2),
            "{paper:?}: {joins:?}"
        );

        for x in 0..=400 {
            for y in 0..=400 {
                let place = Point::new(f64::from(x), f64::from(y));
                let is_shown = windows.iter().any(|window| window.contains(place));
                assert!(is_shown, "{paper:?}: {x}, {y}");
            }
        }
    }
}

fn all_boards_and_board_games(catalogue: &Catalogue, langs: &[Lang]) -> Vec<PrintableBoard> {
    let ids = Board::ids(&catalogue.files);
    let mut printables: Vec<_> = ids.iter().map(|id| bare(catalogue, id, langs)).collect();
    for game in catalogue.games::<&str>(&[], &[]).unwrap() {
        if game.definition.board.is_some() {
            let study = Studies::default().for_board(&game, None, &catalogue.warnings);
            printables.push(PrintableBoard::of_game(&game, &study.unwrap(), langs).unwrap());
        }
    }
    printables
}

fn misprints(pages: &Pages, print: &PrintSettings) -> Vec<String> {
    let mut found = faults(pages, smallest_type(print));
    found.extend(in_margins(pages, CUT_LINE_MARGIN, FOOT_MARGIN));
    found
}

/// Returns a line for each reminder and each entry of the legend that is on none of the pages.
fn lost_words(printable: &PrintableBoard, pages: &Pages) -> Vec<String> {
    let reminders = printable.head.texts.iter().flat_map(|text| &text.reminder);
    let mut expected: Vec<String> = reminders.map(ToString::to_string).collect();
    for entry in legend(&printable.board) {
        let texts = printable.texts.iter();
        expected.extend(texts.map(|texts| entry.words(&printable.board, texts)));
    }

    let printed: String = texts(pages)
        .iter()
        .map(|text| letters(&text.text))
        .collect();
    expected
        .iter()
        .filter(|words| !printed.contains(&letters(words)))
        .map(|words| format!("`{words}` is left out"))
        .collect()
}

fn letters(words: &str) -> String {
    words.chars().filter(|c| c.is_alphabetic()).collect()
}

/// Prints a board as large as its page allows, and returns the first things that are wrong with it.
fn first_faults(
    catalogue: &Catalogue,
    printable: &PrintableBoard,
    settings: PrintSettings,
) -> Vec<String> {
    let case = format!("{} on {settings:?}", printable.name);
    let setup = BoardSetup {
        print: settings,
        ..BoardSetup::default()
    };
    let printed = print(catalogue, printable, setup).unwrap();
    let board = pages(printed.board);

    let mut found = misprints(&board, &settings);
    found.extend(lost_words(printable, &board));
    if let Some(pieces) = printed.pieces {
        found.extend(misprints(&pages(pieces), &settings));
    }

    let drawn = labelled(&board, "board");
    let (paper_width, _) = settings.paper.size();
    let longest_edge = drawn[0].width().max(drawn[0].height());
    if drawn.len() != 1 || longest_edge < LEAST_SHARE_OF_PAPER * paper_width {
        found.push(format!("the board is drawn at {drawn:.0?}"));
    }
    let is_tight = settings.large_print || settings.paper == Paper::A5;
    if board.count() > 1 && !is_tight {
        found.push(format!("it takes {} pages", board.count()));
    }

    found
        .iter()
        .take(3)
        .map(|fault| format!("{case}: {fault}"))
        .collect()
}

#[test]
fn every_board_prints_cleanly_and_whole_on_every_paper_and_in_large_print() {
    let catalogue = checkout();
    let in_three = all_boards_and_board_games(&catalogue, &langs());
    let in_one = all_boards_and_board_games(&catalogue, &langs()[..1]);

    let mut cases = Vec::new();
    for settings in every_paper_and_size_of_type() {
        cases.extend(in_three.iter().map(|printable| (printable, settings)));
        if settings.paper == Paper::A5 {
            cases.extend(in_one.iter().map(|printable| (printable, settings)));
        }
    }

    let found: Vec<String> = cases
        .into_par_iter()
        .flat_map(|(printable, settings)| first_faults(&catalogue, printable, settings))
        .collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn tiles_print_cleanly_and_say_what_their_marks_mean_in_large_print_too() {
    let catalogue = checkout();
    let printable = bare(&catalogue, "muehle", &langs());
    for settings in every_paper_and_size_of_type() {
        let setup = BoardSetup {
            size: BoardSize::Outer(450.0),
            tile: true,
            plain_drawing: false,
            cutting: super::laser::Cutting::default(),
            print: settings,
        };
        let tiles = pages(print(&catalogue, &printable, setup).unwrap().board);
        assert_eq!(
            faults(&tiles, smallest_type(&settings)),
            [""; 0],
            "{settings:?}"
        );

        let printed: String = texts(&tiles)
            .iter()
            .map(|text| letters(&text.text))
            .collect();
        for words in in_each_language(&printable.texts, "board-join") {
            assert!(printed.contains(&letters(&words)), "{settings:?}: {words}");
        }
    }
}

/// Prints the ladder board in large print, and returns the hints of all warnings of small type.
fn hints_on_small_type(size: BoardSize) -> Vec<String> {
    let catalogue = checkout();
    let setup = BoardSetup {
        size,
        tile: true,
        plain_drawing: false,
        cutting: super::laser::Cutting::default(),
        print: PrintSettings {
            paper: Paper::A5,
            large_print: true,
            ..PrintSettings::default()
        },
    };
    print(&catalogue, &bare(&catalogue, "leiter", &langs()), setup).unwrap();

    let warnings = catalogue.warnings.sorted();
    warnings
        .iter()
        .filter(|warning| warning.code() == "small-type")
        .flat_map(|warning| warning.hints().to_vec())
        .collect()
}

#[test]
fn small_numbers_in_large_print_get_a_warning_with_the_least_size_that_mends_them() {
    let hints = hints_on_small_type(BoardSize::Free);
    let after_flag = hints[0].strip_prefix("`--size ").unwrap();
    let (length, _) = after_flag.split_once("mm").unwrap();
    let length: f64 = length.parse().unwrap();

    assert_eq!(hints_on_small_type(BoardSize::Outer(length)), [""; 0]);
    assert_eq!(hints_on_small_type(BoardSize::Outer(length - 1.0)), hints);
}

#[test]
fn no_two_sides_look_alike_without_colour() {
    let writer = SvgWriter::new(&Files::default(), Style::Ink).unwrap();
    for (kind, sides) in [(PieceKind::Man, 2), (PieceKind::Pawn, 12)] {
        let mut faces = BTreeSet::new();
        for side in 0..sides {
            let piece = Piece {
                side,
                kind,
                is_crowned: false,
                pictogram: None,
            };
            faces.insert(writer.svg(&cut_out::in_rows(&[piece], 1), 14.0));
        }
        assert_eq!(faces.len(), sides);
    }
}

#[test]
fn a_users_board_takes_no_title_from_a_later_one_with_its_id() {
    let board = ("data/boards/reversi.toml", "format = 1\npoints = 'a1'\n");
    let german_title = |files: &[(&str, &str)]| {
        let catalogue = Catalogue::open(Files::in_memory(files)).unwrap();
        let printable = bare(&catalogue, "reversi", &langs());
        printable.head.texts[0].title.clone()
    };
    assert_eq!(german_title(&[]), "Reversibrett");
    assert_eq!(german_title(&[board]), "reversi");
    for path in ["locales/de/own.ftl", "locales/en/own.ftl"] {
        let title = (path, "board-title-reversi = Mine\n");
        assert_eq!(german_title(&[board, title]), "Mine");
    }
}
