//! A seat that wins clearly more or less than its share.

use crate::catalogue::Game;
use crate::check::play::SEED;
use crate::definition::Family;
use crate::diagnostic::{Code, Diagnostic};
use crate::sim::{Budget, Table};

const RUNS: u64 = 10_000;
const STEPS: u64 = 1_000_000;

/// A share is unfair if it is off by this part of a fair one, and by this many standard errors more.
const TOLERANCE: f64 = 0.1;
const SURENESS: f64 = 4.0;

pub fn unfair_seat(game: &Game) -> Option<Diagnostic> {
    // Whoever performs a trick is meant to succeed.
    if game.definition.family == Family::Trick {
        return None;
    }
    let table = Table::new(game, game.usual_table(), &[], Budget::default()).ok()?;
    let report = table.estimate_within(SEED, RUNS, STEPS).ok()?;
    let (shares, runs) = (report.win_share?, report.runs? as f64);
    let fair = shares.iter().sum::<f64>() / shares.len() as f64;
    let (side, share) = shares
        .iter()
        .enumerate()
        .rev()
        .max_by(|a, b| (a.1 - fair).abs().total_cmp(&(b.1 - fair).abs()))?;
    if (share - fair).abs() <= TOLERANCE * fair + SURENESS * (fair * (1.0 - fair) / runs).sqrt() {
        return None;
    }
    let who = if table.rules.seating.has_teams {
        "team"
    } else {
        "seat"
    };
    let (name, players, policy) = (game.name(), report.players, report.policy);
    let message = format!(
        "in {name} for {players} with the policy `{policy}`, {who} {side} wins {:.0}% where {:.0}% would be fair",
        100.0 * share,
        100.0 * fair
    );
    let hint = format!(
        "let the seats take turns to start; `spielheft sim {}` shows every share",
        table.arguments()
    );
    Some(
        Diagnostic::note(Code::UnfairSeat, message)
            .at(game.place(game.definition.players.span()))
            .hint(hint),
    )
}
