//! What the drawings say about the graph and about play. `tests/all/board.rs` reads the files.

use super::piece::Piece;
use super::shape::{Layer, Primitive};
use super::tiles::Tiles;
use super::turn::Turn;
use super::*;
use crate::catalogue::{Catalogue, Game};
use crate::document::plane::At;
use crate::files::Files;
use crate::sim::{Budget, Table};
use crate::study::Studies;

fn boards() -> impl Iterator<Item = Board> {
    Board::ids(&Files::default())
        .into_iter()
        .map(|id| Board::load(&Files::default(), &id).unwrap())
}

#[test]
fn every_point_and_edge_is_drawn_where_the_graph_has_it() {
    for (board, coloured) in
        boards().flat_map(|board| [(board.clone(), Palette::Colour), (board, Palette::Black)])
    {
        let plan = Plan::new(&board, coloured, &[]);
        let drawing = plan.draw(true);
        let figure = |id: String| {
            &drawing
                .shapes
                .iter()
                .find(|(_, shape)| shape.id == Some(id.clone()))
                .unwrap()
                .1
                .figure
        };
        for point in 0..board.len() {
            match figure(format!("point-{}", board.name(point))) {
                Primitive::Circle(centre, _) => assert_eq!(*centre, plan.centre(point)),
                Primitive::Box(rect, _) => {
                    assert!(
                        rect.at(0.5, 0.5).distance(plan.centre(point)) < rect.size.length() / 2.0
                    )
                }
                other => panic!("{other:?}"),
            }
        }
        for (a, b) in board.edges() {
            let Primitive::Line(from, to) =
                *figure(format!("line-{}-{}", board.name(a), board.name(b)))
            else {
                panic!()
            };
            let (a, b) = (plan.centre(a), plan.centre(b));
            let detour = a.distance(from) + from.distance(to) + to.distance(b) - a.distance(b);
            assert!(
                detour.abs() < 1e-9 && a.distance(from) < 0.5 && b.distance(to) < 0.5,
                "{}",
                board.id
            );
        }
    }
}

#[test]
fn ladders_pass_between_the_fields() {
    for board in boards() {
        let plan = Plan::new(&board, Palette::Colour, &[]);
        for (from, to) in (0..board.len()).filter_map(|from| Some((from, board.link(from)?))) {
            assert!(
                plan.route(from, to)
                    .iter()
                    .all(|&at| plan.clearance(at, &[from, to]) > 0.0),
                "{from} to {to}"
            );
        }
    }
}

#[test]
fn the_largest_board_fills_its_sheets_and_needs_no_more() {
    for (sheets, drawing) in
        (1..=40).flat_map(|sheets| [(sheets, At(7.0, 7.0)), (sheets, At(9.0, 13.0))])
    {
        let paper = At(210.0, 297.0);
        let scale = Tiles::largest_scale(drawing, paper, sheets);
        assert!(Tiles::covering(drawing * scale, paper).count() <= sheets);
        assert!(Tiles::covering(drawing * (scale * 1.001), paper).count() > sheets);
    }
}

/// What side 0 did between two positions, each written as `own points / the other side's`.
fn told(id: &str, before: &str, after: &str, chosen: &str) -> String {
    let board = Board::load(&Files::default(), id).unwrap();
    let points = |names: &str| {
        names
            .split_whitespace()
            .map(|name| board.find(name).unwrap())
            .collect::<Vec<_>>()
    };
    let standing = |position: &str| {
        let of_side = |(side, names)| {
            points(names).into_iter().map(move |at| {
                (
                    Some(at),
                    Piece {
                        side,
                        man: true,
                        crowned: false,
                    },
                )
            })
        };
        position.split('/').enumerate().flat_map(of_side).collect()
    };
    let thrown = !board.track.is_empty();
    let turn = Turn {
        side: 0,
        before: standing(before),
        after: standing(after),
        chosen: points(chosen),
        thrown,
    };
    let changes = turn.changes(&board);
    let drawing = diagram::turns(&Plan::new(&board, Palette::Colour, &[]), &[turn]).remove(0);
    assert!(
        drawing
            .shapes
            .iter()
            .any(|(layer, _)| *layer == Layer::Moves)
    );
    let moves = changes.moves.iter().map(|way| {
        way.iter()
            .map(|&at| board.name(at))
            .collect::<Vec<_>>()
            .join("-")
    });
    let placed = changes
        .placed
        .iter()
        .map(|&at| format!("+{}", board.name(at)));
    let taken = changes
        .taken
        .iter()
        .map(|&(at, _)| format!("x{}", board.name(at)));
    moves
        .chain(placed)
        .chain(taken)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_diagram_tells_what_happened() {
    for (board, before, after, chosen, expected) in [
        ("muehle", "a1 d1 / d2", "a1 d1 g1 /", "g1 d2", "+g1 xd2"),
        ("muehle", "a1 / d2 b4", "d1 / d2", "a1 d1 b4", "a1-d1 xb4"),
        ("dame", "c3 / d4 d6", "c7 /", "c3 e5 c7", "c3-e5-c7 xd4 xd6"),
        ("dame", "c3 / d4 d6", "c7 /", "c3 c7", "c3-e5-c7 xd4 xd6"),
        (
            "dame",
            "c3 / d2 d4 f2 f4",
            "c3 /",
            "c3 e5 g3 e1 c3",
            "c3-e5-g3-e1-c3 xd2 xd4 xf2 xf4",
        ),
        ("halma", "m1 n2 p4 /", "q5 n2 p4 /", "m1 q5", "m1-o3-q5"),
        ("leiter", "4 / 9", "25 / 9", "", "4-7-25"),
        ("ludo", "3 a8 / 7", "7 a8 / h11", "3", "3-7 x7"),
    ] {
        assert_eq!(told(board, before, after, chosen), expected);
    }
}

#[test]
fn a_thrown_move_follows_its_path() {
    for (id, expected) in [
        ("sechs", "38 39 40 b6 c6"),
        ("sechs", "39 40 1 2"),
        ("halma", "e5 c5 a5 b6 c7"),
    ] {
        let board = Board::load(&Files::default(), id).unwrap();
        let way: Vec<usize> = expected
            .split(' ')
            .map(|name| board.find(name).unwrap())
            .collect();
        assert_eq!(turn::walk(&board, way[0], way[way.len() - 1]), Some(way));
    }
}

fn board_games(catalogue: &Catalogue) -> impl Iterator<Item = Game> {
    catalogue
        .games::<&str>(&[], &[])
        .unwrap()
        .into_iter()
        .filter(|game| game.board().is_some())
}

#[test]
fn every_printed_example_has_a_few_diagrams_and_each_shows_a_move() {
    let catalogue = Catalogue::open(Files::default()).unwrap();
    for game in board_games(&catalogue) {
        let examples = Studies::default()
            .printed_examples(&catalogue, &game)
            .unwrap();
        assert!(!examples.is_empty(), "{}", game.id);
        for example in examples {
            let turns = game::turns(&game, &example.record);
            assert!((1..=3).contains(&turns.len()), "{}", game.id);
            for drawing in diagram::turns(
                &Plan::new(game.board().unwrap(), Palette::Colour, &[]),
                &turns,
            ) {
                assert!(
                    drawing
                        .shapes
                        .iter()
                        .any(|(layer, _)| *layer == Layer::Moves),
                    "{}",
                    game.id
                );
            }
        }
    }
}

/// Under a house rule, the booklet draws turns that nobody picked.
#[test]
fn any_turn_is_drawn_from_where_a_piece_stood_to_where_one_stands() {
    let catalogue = Catalogue::open(Files::default()).unwrap();
    for game in board_games(&catalogue) {
        let record = Table::new(&game, game.usual_table(), &[], Budget::default())
            .unwrap()
            .record(0, 0);
        for turn in game::turns(&game, &record) {
            let stands = |all: &[game::Standing], at| {
                all.iter()
                    .any(|it| it.0 == Some(at) && it.1.side == turn.side)
            };
            for way in turn.changes(game.board().unwrap()).moves {
                assert!(
                    stands(&turn.before, way[0]) && stands(&turn.after, way[way.len() - 1]),
                    "{}",
                    game.id
                );
            }
        }
    }
}

#[test]
fn a_set_up_has_the_pieces_that_the_rules_begin_with() {
    let catalogue = Catalogue::open(Files::default()).unwrap();
    for game in board_games(&catalogue) {
        let players = game.usual_table();
        let study = Studies::default().for_board(&game, Some(players), &catalogue.warnings);
        let standing: Vec<Piece> = game::standing(&game, &study.unwrap().opening)
            .into_iter()
            .map(|it| it.1)
            .collect();
        let in_hand = game.id == "muehle";
        assert_eq!(
            standing,
            if in_hand {
                Vec::new()
            } else {
                game::equipment(&game, players, 100).unwrap()
            }
        );
    }
}
