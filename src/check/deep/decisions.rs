//! Decisions at which one option is always best.

use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic};
use crate::sim::{Budget, Table};

const MAX_STATES: usize = 30_000;

/// Asks the solver, for the win where two sides can be solved, and else for the score of one side alone.
pub fn idle(game: &Game) -> Vec<Diagnostic> {
    let Ok(plain) = Table::new(game, game.definition.players.min, &[], Budget::default()) else {
        return Vec::new();
    };
    if !plain.rules.facts.has_choices || plain.rules.facts.has_secrets {
        return Vec::new();
    }
    let solve =
        |players, policy| Table::new(game, players, &[policy], Budget::states(MAX_STATES)).ok();
    let for_win = || solve(game.definition.players.min, Policy::BestWin);
    let for_score = || {
        solve(
            game.alone().filter(|_| is_won_by_scores(&plain))?,
            Policy::BestScore,
        )
    };
    let Some(table) = for_win().or_else(for_score) else {
        return Vec::new();
    };
    let aim = if table.policies[0] == Policy::BestWin {
        "chance to win"
    } else {
        "mean score"
    };
    // Where all options tie, the choice may be about what this table lacks, such as an opponent.
    let notes = table.idle_choices().into_iter().filter(|idle| idle.matters).map(|idle| {
        let message =
            format!("`{} = {}` is always best, so this is no real decision", idle.name, game.literal(&idle.option));
        Diagnostic::note(Code::IdleChoice, message).at(game.place(idle.span)).hint(format!(
            "no other option ever gives a better {aim}; give this one a risk or a cost, or drop the choice"
        ))
    });
    notes.collect()
}

/// Otherwise a side alone plays for something else than it does at a table.
fn is_won_by_scores(table: &Table) -> bool {
    let mut playout = table.playout();
    playout.play(0, 0).is_ok_and(|played| played.finished)
        && playout.machine().verdict().by_scores.is_some()
}
