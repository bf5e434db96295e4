//! Finds decisions at which one option is always best.

use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic};
use crate::sim::{Budget, Table};

/// A game with more states than this is not solved, and gets no notes.
const MAX_STATES: usize = 30_000;

/// Returns a note for each choice with an option that is never worse, and sometimes better.
pub fn idle_choices(game: &Game) -> Vec<Diagnostic> {
    let Some(table) = solved_table(game) else {
        return Vec::new();
    };
    let aim = if table.policies[0] == Policy::BestWin {
        "chance to win"
    } else {
        "mean score"
    };
    let hint = format!(
        "no other option ever gives a better {aim}; \
         give this one a risk or a cost, or drop the choice"
    );

    let mut found = Vec::new();
    for idle in table.idle_choices() {
        // Where all options tie, the choice may be about what this table lacks, such as a rival.
        if !idle.matters {
            continue;
        }
        let name = &idle.name;
        let option = game.literal(&idle.option);
        let message = format!("`{name} = {option}` is always best, so this is no real decision");
        let note = Diagnostic::note(Code::IdleChoice, message);
        found.push(note.at(game.place(idle.span)).hint(&hint));
    }
    found
}

/// Solves the game for the win at its smallest table, or else for the score of one side alone.
///
/// Returns `None` if it has no choices, has secrets, or cannot be solved in either way.
fn solved_table(game: &Game) -> Option<Table> {
    let players = game.definition.players.min;
    let unsolved = Table::new(game, players, &[], Budget::default()).ok()?;
    let features = &unsolved.rules.features;
    if !features.has_choices || features.has_secrets {
        return None;
    }

    if let Some(table) = solve(game, players, Policy::BestWin) {
        return Some(table);
    }
    let one_side = game.players_for_one_side()?;
    // Unless scores decide the game, a side alone plays for something else than it does at a table.
    if !is_won_by_scores(&unsolved) {
        return None;
    }
    solve(game, one_side, Policy::BestScore)
}

fn solve(game: &Game, players: usize, policy: Policy) -> Option<Table> {
    Table::new(game, players, &[policy], Budget::for_states(MAX_STATES)).ok()
}

/// Plays one game, and returns whether the scores decided it.
fn is_won_by_scores(table: &Table) -> bool {
    let mut playout = table.playout();
    let has_ended = playout.play(0, 0).is_ok_and(|played| played.finished);
    has_ended && playout.machine().verdict().by_scores.is_some()
}
