//! Reads a game's pieces from its definition, and where they stand from its variables.

use std::sync::Arc;

use super::counts;
use super::piece::{Piece, PieceKind};
use super::position::Placement;
use crate::catalogue::{EquipmentKind, Game};
use crate::definition::Equipment;
use crate::definition::pieces::PiecesKind;
use crate::diagnostic::Result;
use crate::rules::Value;

/// Returns where the pieces stand, given the values of the game's `position` variables.
///
/// Each variable has an entry for each side, unless its pieces are neutral. The pieces of all but
/// the first are crowned.
pub fn placements<'a>(
    game: &Game,
    variables: impl IntoIterator<Item = &'a Value>,
) -> Vec<Placement> {
    let mut placements = Vec::new();
    for (rank, value) in variables.into_iter().enumerate() {
        let sides = match value {
            Value::List(sides) if !is_neutral(game, sides) => sides.as_slice(),
            _ => std::slice::from_ref(value),
        };
        let kind = kind_in(game, value, sides.len());

        for (side, entry) in sides.iter().enumerate() {
            let piece = Piece {
                side,
                kind,
                is_crowned: rank > 0,
                pictogram: own_pieces(game).nth(side).and_then(pictogram),
            };
            let points = if game.pieces_kind().is_some_and(PiecesKind::is_counted) {
                counts::points(game, side, entry)
                    .into_iter()
                    .map(Some)
                    .collect()
            } else {
                points_in(entry)
            };
            for point in points {
                let piece = piece.clone();
                placements.push(Placement { point, piece });
            }
        }
    }
    placements
}

/// Returns whether a variable with these items holds pieces that belong to no side.
fn is_neutral(game: &Game, items: &[Value]) -> bool {
    match game.pieces_kind() {
        Some(PiecesKind::Seeds | PiecesKind::Neutral) => true,
        Some(PiecesKind::Drawn) => !matches!(items.first(), Some(Value::List(_))),
        _ => false,
    }
}

/// Returns the form of the pieces in a variable that has entries for so many sides.
fn kind_in(game: &Game, variable: &Value, sides: usize) -> PieceKind {
    match (game.pieces_kind(), variable) {
        (Some(PiecesKind::Drawn), Value::List(items)) if is_neutral(game, items) => {
            PieceKind::Stroke
        }
        _ if has_men(game) => kind_of(game, EquipmentKind::Man, sides),
        _ => kind_of(game, EquipmentKind::Pawn, sides),
    }
}

/// Returns the items of men and pawns that lack `each`. They go to the sides in their order.
fn own_pieces(game: &Game) -> impl Iterator<Item = &Equipment> {
    let equipment = game.definition.equipment.iter();
    equipment.filter(|item| !item.each && EquipmentKind::of(item).is_piece())
}

fn pictogram(equipment: &Equipment) -> Option<Arc<str>> {
    Some(equipment.pictogram.as_ref()?.as_str().into())
}

fn has_men(game: &Game) -> bool {
    let mut equipment = game.definition.equipment.iter();
    equipment.any(|item| EquipmentKind::of(item) == EquipmentKind::Man)
}

/// Returns the form of a game's men or pawns. Men are only light or dark, so more than two sides
/// get pawns.
fn kind_of(game: &Game, item: EquipmentKind, sides: usize) -> PieceKind {
    match game.pieces_kind() {
        Some(PiecesKind::Seeds) => PieceKind::Seed,
        Some(PiecesKind::Neutral) => PieceKind::Peg,
        Some(PiecesKind::TwoSided) => PieceKind::TwoSided,
        Some(PiecesKind::Drawn) => PieceKind::Sign,
        _ if item != EquipmentKind::Man || sides > 2 => PieceKind::Pawn,
        Some(PiecesKind::Stacked) => PieceKind::Stacked,
        None => PieceKind::Man,
    }
}

/// Returns the points in a value and its nested lists, with `None` for each item that is no point.
pub fn points_in(value: &Value) -> Vec<Option<usize>> {
    match value {
        Value::List(items) => items.iter().flat_map(points_in).collect(),
        Value::Point(point) => vec![Some(*point)],
        _ => vec![None],
    }
}

/// Returns the men and pawns among a game's equipment, or an error if they are more than `limit`.
///
/// The items that lack `each` belong to the sides in their order. A two-sided disc counts
/// as its two faces.
pub fn equipment(game: &Game, sides: usize, limit: usize) -> Result<Vec<Piece>> {
    let mut pieces = Vec::new();
    if !game.pieces_kind().is_none_or(PiecesKind::is_cut_out) {
        return Ok(pieces);
    }
    let mut next_side = 0;
    for equipment in &game.definition.equipment {
        let item = game.equipment_kind(equipment);
        if !item.is_piece() {
            continue;
        }
        let kind = kind_of(game, item, sides);
        let owners = if equipment.each {
            0..sides
        } else {
            let owner = next_side;
            next_side += 1;
            owner..owner + 1
        };

        for side in owners {
            let piece = Piece {
                side,
                kind,
                is_crowned: false,
                pictogram: pictogram(equipment),
            };
            let copies = std::iter::repeat_n(faces(piece), game.equipment_count(equipment)?);
            pieces.extend(copies.flatten());
            if pieces.len() > limit {
                let message = format!("more than {limit} pieces are too many to print");
                let error = game.bad_value(message, equipment.item.span());
                return Err(error.hint("`--bare` prints the board alone"));
            }
        }
    }
    Ok(pieces)
}

/// Returns what is printed for one piece: a face for each side if it is two-sided, or else itself.
fn faces(piece: Piece) -> Vec<Piece> {
    if piece.kind != PieceKind::TwoSided {
        return vec![piece];
    }
    let face = |side| Piece {
        side,
        ..piece.clone()
    };
    vec![face(0), face(1)]
}
