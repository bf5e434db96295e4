//! Measures laid-out pages.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use kurbo::{Point, Rect};
use typst_layout::PagedDocument;

use super::drawing::SvgWriter;
use super::*;
use crate::board::Board;
use crate::document::board::piece::{self, Piece, PieceKind};
use crate::files::Files;
use crate::render::Paper;
use crate::render::inspect::{faults, labelled};
use crate::study::Studies;
use crate::text::Lang;

fn langs() -> Vec<Lang> {
    ["de", "fr", "it"]
        .into_iter()
        .filter_map(Lang::parse)
        .collect()
}

fn bare(catalogue: &Catalogue, id: &str) -> PrintableBoard {
    let board = Board::load(&catalogue.files, id).unwrap();
    PrintableBoard::bare(catalogue, Arc::new(board), &langs()).unwrap()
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
fn forty_centimetres_are_400_millimetres_across_the_tiles() {
    let catalogue = Catalogue::open(Files::default()).unwrap();
    let printable = bare(&catalogue, "muehle");
    for paper in [Paper::A4, Paper::Letter, Paper::A5, Paper::A3] {
        let setup = BoardSetup {
            size: BoardSize::Outer(400.0),
            tile: true,
            plain_svg: false,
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
            let tile = Pages { document };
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

fn all_boards_and_board_games(catalogue: &Catalogue) -> Vec<PrintableBoard> {
    let ids = Board::ids(&catalogue.files);
    let mut printables: Vec<PrintableBoard> = ids.iter().map(|id| bare(catalogue, id)).collect();
    for game in catalogue.games::<&str>(&[], &[]).unwrap() {
        if game.definition.board.is_some() {
            let study = Studies::default().for_board(&game, None, &catalogue.warnings);
            printables.push(PrintableBoard::of_game(&game, &study.unwrap(), &langs()).unwrap());
        }
    }
    printables
}

#[test]
fn every_board_and_board_game_fits_one_clean_page() {
    let catalogue = Catalogue::open(Files::default()).unwrap();
    for printable in all_boards_and_board_games(&catalogue) {
        for (paper, large_print) in [
            (Paper::A4, false),
            (Paper::Letter, false),
            (Paper::A5, false),
            (Paper::A4, true),
        ] {
            let setup = BoardSetup {
                print: PrintSettings {
                    paper,
                    large_print,
                    ..PrintSettings::default()
                },
                ..BoardSetup::default()
            };
            let case = format!("{} on {:?}", printable.name, setup.print);
            let smallest_type = if large_print { 16.0 } else { 8.0 };

            let printed = print(&catalogue, &printable, setup).unwrap();
            let board = pages(printed.board);
            assert_eq!(board.count(), 1, "{case}");
            assert_eq!(faults(&board, smallest_type), [""; 0], "{case}");
            if let Some(pieces) = printed.pieces {
                assert_eq!(faults(&pages(pieces), smallest_type), [""; 0], "{case}");
            }
        }
    }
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
            };
            faces.insert(writer.svg(&piece::to_cut_out(&[piece], 1), 14.0));
        }
        assert_eq!(faces.len(), sides);
    }
}
