//! The totals that seeded games give, for one play or for the sum of several.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::final_standings::sample;
use super::{SEED, SampleLimit, SampleSize};
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::Result;

/// An evening has several games, and its standings must come at once.
const SENSIBLE_SAMPLE: SampleSize = SampleSize(&[
    SampleLimit {
        games: 4,
        steps: 4_000_000,
    },
    SampleLimit {
        games: 4_000,
        steps: 400_000,
    },
]);

/// Random play only has to show how poor a total can be.
const RANDOM_SAMPLE: SampleSize = SampleSize(&[SampleLimit {
    games: 4_000,
    steps: 150_000,
}]);

/// The totals of several plays are drawn so many times from those of one.
const DRAWN_SUMS: usize = 10_000;
/// Where the plays are many, fewer sums are drawn, so that they have no more terms than this.
const MAX_DRAWN_TERMS: usize = 1_000_000;

/// Returns totals of `plays` games in ascending order, in the parts of a point that the game counts.
///
/// All seats are pooled. It is empty if no game came to an end.
pub fn simulated_totals(
    game: &Game,
    players: usize,
    plays: usize,
    policy: Policy,
) -> Result<Vec<i64>> {
    let size = match policy {
        Policy::Random => &RANDOM_SAMPLE,
        _ => &SENSIBLE_SAMPLE,
    };
    let games = sample(game, players, policy, size)?;
    let mut totals: Vec<i64> = games.into_iter().flat_map(|game| game.totals).collect();
    if plays > 1 && !totals.is_empty() {
        totals = drawn_sums(&totals, plays);
    }
    totals.sort_unstable();
    Ok(totals)
}

/// Returns sums of `plays` totals each. Drawing them costs far less than playing them.
fn drawn_sums(totals: &[i64], plays: usize) -> Vec<i64> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut draw = || totals[(random.next_u64() % totals.len() as u64) as usize];
    (0..DRAWN_SUMS.min(MAX_DRAWN_TERMS / plays))
        .map(|_| (0..plays).map(|_| draw()).fold(0, i64::saturating_add))
        .collect()
}
