//! Proves which totals a game can give, whatever the players decide.

use std::collections::BTreeSet;

use crate::catalogue::Game;
use crate::definition::Policy;
use crate::sim::{Budget, PossibleTotals, Table};

/// The solver may visit so many states, which takes it a few milliseconds.
const MAX_STATES: usize = 2_000;
/// The sums of several plays are listed one by one only if that takes no more additions than this.
const MAX_ADDITIONS: usize = 50_000;

/// Returns what is proved of the sum of `plays` totals at a table of so many.
pub fn possible_totals(game: &Game, players: usize, plays: usize) -> PossibleTotals {
    // Random play takes every option with some chance, so it reaches all that legal play does.
    let Ok(table) = Table::new(game, players, &[Policy::Random], Budget::default()) else {
        return PossibleTotals::default();
    };
    let of_one_play = table.possible_totals(Budget::for_states(MAX_STATES));

    let times_plays = |total: i64| total.checked_mul(i64::try_from(plays).ok()?);
    PossibleTotals {
        min: of_one_play.min.and_then(times_plays),
        max: of_one_play.max.and_then(times_plays),
        all: of_one_play.all.and_then(|totals| all_sums(totals, plays)),
    }
}

/// Returns every sum of `plays` of these totals, or `None` if they are too many.
fn all_sums(totals: BTreeSet<i64>, plays: usize) -> Option<BTreeSet<i64>> {
    let mut sums = totals.clone();
    let mut additions_left = MAX_ADDITIONS;
    for _ in 1..plays {
        let additions = (sums.len() * totals.len()).max(1);
        additions_left = additions_left.checked_sub(additions)?;

        let mut longer_sums = BTreeSet::new();
        for sum in &sums {
            for total in &totals {
                longer_sums.insert(sum.checked_add(*total)?);
            }
        }
        sums = longer_sums;
    }
    Some(sums)
}
