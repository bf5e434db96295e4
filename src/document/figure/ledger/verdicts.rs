//! Finds the winners or losers that a ledger names.

use serde::Serialize;

use super::entry::Account;
use crate::document::figure::feed::Feed;

/// How the game ends for a side.
#[derive(Serialize)]
pub struct Verdict {
    names: Vec<String>,
    /// Either `wins` or `loses`.
    result: &'static str,
}

/// Returns the sides that the outcome names: its losers, or else its winners.
pub fn judged_sides(feed: &Feed<'_>) -> Vec<usize> {
    let Some(outcome) = &feed.record.outcome else {
        return Vec::new();
    };
    let is_one_against_all =
        outcome.losers.len() > outcome.winners.len() && !outcome.winners.is_empty();
    if outcome.losers.is_empty() || is_one_against_all {
        outcome.winners.clone()
    } else {
        outcome.losers.clone()
    }
}

/// Returns how the game ends for those of the judged sides that have no column.
pub fn without_column(feed: &Feed<'_>, accounts: &[Account]) -> Vec<Verdict> {
    let mut verdicts = Vec::new();
    for side in judged_sides(feed) {
        let has_column = accounts.iter().any(|account| account.side() == Some(side));
        if let Some(result) = feed.result_of(side).filter(|_| !has_column) {
            let names = feed.side_names(side);
            verdicts.push(Verdict { names, result });
        }
    }
    verdicts
}
