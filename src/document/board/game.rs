//! A game's pieces, as its definition and a played position give them.

use super::piece::Piece;
use super::turn::Turn;
use crate::board::Board;
use crate::catalogue::{EquipmentKind, Game};
use crate::diagnostic::Result;
use crate::rules::{Event, Value};
use crate::sim::{Position, Record};

/// A piece and its point. One that is off the board has none.
pub type Standing = (Option<usize>, Piece);

fn has_men(game: &Game) -> bool {
    game.definition
        .equipment
        .iter()
        .any(|equipment| EquipmentKind::of(equipment) == EquipmentKind::Man)
}

fn flatten(value: &Value, into: &mut Vec<Option<usize>>) {
    match value {
        Value::List(items) => items.iter().for_each(|item| flatten(item, into)),
        Value::Point(point) => into.push(Some(*point)),
        _ => into.push(None),
    }
}

/// Each `position` variable has an entry per side. Pieces of the later variables are crowned.
pub fn standing<'a>(game: &Game, variables: impl IntoIterator<Item = &'a Value>) -> Vec<Standing> {
    let mut standing = Vec::new();
    for (rank, value) in variables.into_iter().enumerate() {
        let sides = if let Value::List(sides) = value {
            &sides[..]
        } else {
            std::slice::from_ref(value)
        };
        for (side, pieces) in sides.iter().enumerate() {
            let mut points = Vec::new();
            flatten(pieces, &mut points);
            let piece = Piece {
                side,
                man: has_men(game) && sides.len() <= 2,
                crowned: rank > 0,
            };
            standing.extend(points.into_iter().map(|point| (point, piece)));
        }
    }
    standing
}

/// The turns of a played game, without one that had only just begun when play stopped.
pub fn turns(game: &Game, record: &Record) -> Vec<Turn> {
    let is_turn = |event: &Event| matches!(event, Event::Turn { .. });
    let turns = record
        .events
        .chunk_by(|_, next| !is_turn(next))
        .filter(|events| is_turn(&events[0]));
    let turn = |(events, positions): (&[Event], &[Position])| {
        let [Event::Turn { seat }, rest @ ..] = events else {
            return None;
        };
        // A replay runs on through forced choices, and some games end by finding that a side has no move.
        if rest
            .iter()
            .all(|event| matches!(event, Event::Choice { forced: true, .. } | Event::End(_)))
            && positions[0].pieces == positions[1].pieces
        {
            return None;
        }
        let mut chosen = Vec::new();
        for event in events {
            if let Event::Choice { value, .. } = event {
                flatten(value, &mut chosen);
            }
        }
        Some(Turn {
            side: record.seating.side_of(*seat),
            before: standing(game, positions[0].pieces.values()),
            after: standing(game, positions[1].pieces.values()),
            chosen: chosen.into_iter().flatten().collect(),
            thrown: events
                .iter()
                .any(|event| matches!(event, Event::Throw { .. })),
        })
    };
    turns
        .zip(record.positions.windows(2))
        .filter_map(turn)
        .collect()
}

/// The side whose colour a seat plays: two players at a board for four may sit opposite each other.
pub fn colour_of(board: &Board, standing: &[Standing], side: usize) -> usize {
    let stands_on = |cell| {
        standing
            .iter()
            .any(|&(point, piece)| piece.side == side && point == board.point_on(cell))
    };
    let mut own_ground = board.marks.iter().filter(|mark| mark.is_private());
    own_ground
        .find(|mark| mark.cells.iter().copied().any(stands_on))
        .and_then(|mark| mark.side)
        .unwrap_or(side)
}

/// The men and pawns among the equipment. Those that not `each` has belong to the sides in their order.
pub fn equipment(game: &Game, sides: usize, limit: usize) -> Result<Vec<Piece>> {
    let mut pieces = Vec::new();
    let mut next_side = 0;
    for equipment in game
        .definition
        .equipment
        .iter()
        .filter(|equipment| EquipmentKind::of(equipment).is_piece())
    {
        let owners = if equipment.each {
            0..sides
        } else {
            next_side..next_side + 1
        };
        next_side += usize::from(!equipment.each);
        for side in owners {
            let piece = Piece {
                side,
                man: EquipmentKind::of(equipment) == EquipmentKind::Man && sides <= 2,
                crowned: false,
            };
            pieces.extend(std::iter::repeat_n(piece, game.count(equipment)?));
            if pieces.len() > limit {
                let message = format!("more than {limit} pieces are too many to print");
                return Err(game
                    .bad_value(message, equipment.item.span())
                    .hint("`--bare` prints the board alone"));
            }
        }
    }
    Ok(pieces)
}
