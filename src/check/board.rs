//! Finds what keeps a game's pieces from being drawn on its board.

use std::collections::BTreeSet;

use super::deep::other_values;
use super::wording::missing_message;
use crate::board::Board;
use crate::catalogue::Game;
use crate::definition::At;
use crate::definition::pieces::PiecesKind;
use crate::diagnostic::{Code, Diagnostic};
use crate::document::board::counts;
use crate::document::board::game as pieces;
use crate::document::board::printable::MAX_PIECES;
use crate::rules::Value;
use crate::sim::Position;
use crate::study::{Studies, WorkedExample};
use crate::text::Lang;

/// The number by which rules say that a piece is off the board.
const OFF_THE_BOARD: i64 = -1;

/// Returns the faults of a variant's board, and the warnings about its pieces.
///
/// The `examples` may be those of all variants.
pub fn findings(studies: &Studies, game: &Game, examples: &[WorkedExample]) -> Vec<Diagnostic> {
    let Some(board) = game.board() else {
        return unused_position(game).into_iter().collect();
    };
    let mut found = board.faults();
    found.extend(too_many_pieces(game));
    found.extend(missing_messages(game, board));
    found.extend(faults_with_other_values(game, board));

    // Rules that fail before their first turn are reported by playing them.
    let opening = studies
        .opening(game, game.usual_table())
        .unwrap_or_default();
    let own_examples = examples
        .iter()
        .filter(|example| example.game.variant == game.variant);
    let played: Vec<&Position> = own_examples
        .flat_map(|example| &example.record.positions)
        .collect();

    for (index, name) in game.definition.position.iter().enumerate() {
        let later = played
            .iter()
            .filter_map(|position| position.pieces.get(&name.value));
        let mut values = opening.get(index).into_iter().chain(later);
        if game.pieces_kind().is_some_and(PiecesKind::is_counted) {
            let fault = values.find_map(|value| counts::fault(game, value));
            found.extend(fault.map(|fault| no_counts(game, name, &fault)));
        } else if let Some(stray) = values.find_map(stray_value) {
            found.push(no_point(game, name, stray));
        }
    }
    found
}

/// Returns an error for each label and legend of the board that no language of the game has.
fn missing_messages(game: &Game, board: &Board) -> Vec<Diagnostic> {
    // Texts that cannot be read are reported with the game's other messages.
    let Ok(texts) = game.texts(&Lang::english()) else {
        return Vec::new();
    };
    let inscriptions = board.marks.iter().map(|mark| &mark.inscription);
    let named = inscriptions.flat_map(|inscription| [&inscription.label, &inscription.legend]);

    let mut seen = BTreeSet::new();
    let mut found = Vec::new();
    for message in named.flatten() {
        if seen.insert(&message.id) && !texts.has(&message.id) {
            found.push(missing_message(&message.id).at(message.place.clone()));
        }
    }
    found
}

/// Builds the board at the ends of each range that it follows, and returns what goes wrong there.
fn faults_with_other_values(game: &Game, board: &Board) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (name, param) in &game.definition.params {
        if param.fixed || !board.params.contains_key(name) {
            continue;
        }
        for value in other_values(param, &game.params[name]) {
            let hint = format!("that is with `{name} = {value}`, which the parameter allows");
            let faults = match game.board_with(name, value) {
                Ok(changed) => changed.faults(),
                Err(error) => vec![error],
            };
            found.extend(faults.into_iter().map(|fault| fault.hint(hint.clone())));
        }
    }
    found
}

/// Returns a warning if the game has more pieces than `board` prints.
fn too_many_pieces(game: &Game) -> Option<Diagnostic> {
    let seating = game.seating(game.usual_table()).ok()?;
    let fault = pieces::equipment(game, seating.sides.len(), MAX_PIECES).err()?;
    Some(fault.into_warning())
}

/// Returns the first part of a value that is neither a point nor off the board.
fn stray_value(value: &Value) -> Option<&Value> {
    match value {
        Value::Point(_) | Value::Int(OFF_THE_BOARD) => None,
        Value::List(items) => items.iter().find_map(stray_value),
        _ => Some(value),
    }
}

fn no_point(game: &Game, name: &At<String>, stray: &Value) -> Diagnostic {
    let message = format!(
        "`{}` holds `{}`, which is no point of the board, so no piece is drawn there",
        name.value,
        game.literal(stray)
    );
    Diagnostic::warning(Code::BadPosition, message)
        .at(game.place(name.span()))
        .hint("give each side points that come from `board`, or -1 for a piece off the board")
}

fn no_counts(game: &Game, name: &At<String>, fault: &str) -> Diagnostic {
    let message = format!(
        "`{}` holds {fault}, so its pieces are not drawn right",
        name.value
    );
    Diagnostic::warning(Code::BadPosition, message)
        .at(game.place(name.span()))
        .hint("seeds need one list with a count for each point, and stacked men one for each side")
}

/// Returns a warning if a game without a board has a `position` that no draw is judged by.
fn unused_position(game: &Game) -> Option<Diagnostic> {
    let name = game.definition.position.first()?;
    if game.definition.end.repetition.is_some() {
        return None;
    }
    let message = "`position` has no use without a `board` or a draw by `repetition`";
    Some(Diagnostic::warning(Code::BadPosition, message).at(game.place(name.span())))
}
