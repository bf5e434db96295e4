//! Holds the `ranked_by` that a game's file states against its play.

use crate::catalogue::Game;
use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic};
use crate::study::contradiction;

/// Returns an error if seeded games of a variant contradict its `ranked_by`.
pub fn finding(game: &Game) -> Option<Diagnostic> {
    let stated = game.definition.ranked_by.as_ref()?;
    // A game without rules is taken at its word, and faulty rules are reported by playing them.
    let reason = contradiction(game, **stated).ok()??;

    let message = format!("`ranked_by` is \"{}\", but {reason}", stated.name());
    let error = Diagnostic::error(Code::WrongClaim, message).at(game.place(stated.span()));
    Some(error.hint("without `ranked_by`, the rules tell what decides the places"))
}
