//! Measures laid-out pages.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::*;
use crate::board::Board;
use crate::catalogue::Catalogue;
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

fn bare(catalogue: &Catalogue, id: &str) -> Subject {
    Subject::bare(
        catalogue,
        Arc::new(Board::load(&catalogue.files, id).unwrap()),
        &langs(),
    )
    .unwrap()
}

fn pages(printed: Printed) -> Pages {
    let Printed::Pages(pages) = printed else {
        panic!("not on paper")
    };
    pages
}

#[test]
fn forty_centimetres_are_400_millimetres_across_the_tiles() {
    let catalogue = Catalogue::open(Files::default()).unwrap();
    for paper in [Paper::A4, Paper::Letter, Paper::A5, Paper::A3] {
        let wish = BoardSetup {
            size: Size::Outer(400.0),
            tile: true,
            plain_svg: false,
            print: Print {
                paper,
                ..Print::default()
            },
        };
        let pages = pages(
            print(&catalogue, &bare(&catalogue, "muehle"), wish)
                .unwrap()
                .board,
        );
        assert_eq!(faults(&pages, 8.0), [""; 0], "{paper:?}");
        let (mut joins, mut shown) = (BTreeMap::<(i64, i64), usize>::new(), Vec::new());
        for page in pages.document.pages() {
            let tile = Pages {
                document: typst_layout::PagedDocument::new(
                    [page.clone()].into(),
                    Default::default(),
                ),
            };
            let [board, window, ruler] =
                ["board", "window", "ruler"].map(|label| labelled(&tile, label)[0]);
            assert!(
                [
                    board.width() - 400.0,
                    board.height() - 400.0,
                    ruler.width() - 100.0
                ]
                .iter()
                .all(|off| off.abs() < 0.01)
            );
            shown.push((
                window.left - board.left..window.right - board.left,
                window.top - board.top..window.bottom - board.top,
            ));
            for join in labelled(&tile, "join") {
                let tenths = |mm: f64| (mm * 10.0 + 0.01).round() as i64;
                *joins
                    .entry((tenths(join.left - board.left), tenths(join.top - board.top)))
                    .or_default() += 1;
            }
        }
        // Two marks that are laid on each other are the same place of the board.
        assert!(
            !joins.is_empty() && joins.values().all(|&count| count == 2),
            "{paper:?}: {joins:?}"
        );
        for (x, y) in (0..=400).flat_map(|x| (0..=400).map(move |y| (f64::from(x), f64::from(y)))) {
            assert!(
                shown
                    .iter()
                    .any(|(across, down)| across.contains(&x) && down.contains(&y)),
                "{paper:?}: {x}, {y}"
            );
        }
    }
}

#[test]
fn every_board_and_board_game_fits_one_clean_page() {
    let catalogue = Catalogue::open(Files::default()).unwrap();
    let games = catalogue.games::<&str>(&[], &[]).unwrap();
    let games = games.iter().filter(|game| game.definition.board.is_some());
    let games = games.map(|game| {
        let study = Studies::default().for_board(game, None, &catalogue.warnings);
        Subject::game(game, &study.unwrap(), &langs()).unwrap()
    });
    for subject in Board::ids(&catalogue.files)
        .iter()
        .map(|id| bare(&catalogue, id))
        .chain(games)
    {
        for (paper, large_print) in [
            (Paper::A4, false),
            (Paper::Letter, false),
            (Paper::A5, false),
            (Paper::A4, true),
        ] {
            let wish = BoardSetup {
                print: Print {
                    paper,
                    large_print,
                    ..Print::default()
                },
                ..BoardSetup::default()
            };
            let printout = print(&catalogue, &subject, wish).unwrap();
            let (board, case) = (
                pages(printout.board),
                format!("{} on {:?}", subject.name, wish.print),
            );
            assert_eq!(board.count(), 1, "{case}");
            for pages in [board].into_iter().chain(printout.pieces.map(pages)) {
                assert_eq!(
                    faults(&pages, if large_print { 16.0 } else { 8.0 }),
                    [""; 0],
                    "{case}"
                );
            }
        }
    }
}

#[test]
fn no_two_sides_look_alike_without_colour() {
    let pen = Pen::new(&Files::default(), Style::Ink).unwrap();
    for (man, sides) in [(true, 2), (false, 12)] {
        let faces = (0..sides).map(|side| piece::Piece {
            side,
            man,
            crowned: false,
        });
        let faces: BTreeSet<String> = faces
            .map(|piece| pen.svg(&piece::to_cut_out(&[piece], 1), 14.0))
            .collect();
        assert_eq!(faces.len(), sides);
    }
}
