//! Finds a seat that wins clearly more or less than its share.

use crate::catalogue::Game;
use crate::check::sampling::SEED;
use crate::definition::Family;
use crate::diagnostic::{Code, Diagnostic};
use crate::sim::{Budget, Table};

/// The shares are estimated from this many games, or from as many as the steps allow.
const MAX_RUNS: u64 = 10_000;
const MAX_STEPS: u64 = 1_000_000;

/// A share of the wins may be off by this part of a fair one.
const TOLERANCE: f64 = 0.1;
/// It may be off by this many standard errors more, so that chance alone causes no note.
const STANDARD_ERRORS: f64 = 4.0;

/// Returns a note on the side whose share of the wins is furthest from fair, if it is too far.
pub fn unfair_seat(game: &Game) -> Option<Diagnostic> {
    // Whoever performs a trick is meant to succeed.
    if game.definition.family == Family::Trick {
        return None;
    }
    let table = Table::new(game, game.usual_table(), &[], Budget::default()).ok()?;
    let estimate = table.estimate_within(SEED, MAX_RUNS, MAX_STEPS).ok()?;
    let shares = estimate.win_share?;
    let runs = estimate.runs? as f64;

    let fair = shares.iter().sum::<f64>() / shares.len() as f64;
    let deviation = |side: usize| (shares[side] - fair).abs();
    // `max_by` takes the last of equals, so going backwards names the first such side.
    let side = (0..shares.len())
        .rev()
        .max_by(|&a, &b| deviation(a).total_cmp(&deviation(b)))?;

    let standard_error = (fair * (1.0 - fair) / runs).sqrt();
    if deviation(side) <= TOLERANCE * fair + STANDARD_ERRORS * standard_error {
        return None;
    }

    let has_teams = table.rules.seating.has_teams;
    let message = format!(
        "in {name} for {players} with the policy `{policy}`, \
         {who} {side} wins {percent:.0}% where {fair_percent:.0}% would be fair",
        name = game.name(),
        players = estimate.players,
        policy = estimate.policy,
        who = if has_teams { "team" } else { "seat" },
        percent = 100.0 * shares[side],
        fair_percent = 100.0 * fair,
    );
    let hint = format!(
        "let the seats take turns to start; `spielheft sim {}` shows every share",
        table.arguments()
    );
    let place = game.place(game.definition.players.span());
    let note = Diagnostic::note(Code::UnfairSeat, message);
    Some(note.at(place).hint(hint))
}
