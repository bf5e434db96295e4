//! Proves which totals a game can give, whatever the players decide.

use std::collections::BTreeSet;

use crate::catalogue::Game;
use crate::definition::{At, Claim, ClaimedFigure, Policy};
use crate::sim::{Budget, PossibleTotals, Table};

/// The solver may visit so many states, which takes it a few milliseconds.
const MAX_STATES: usize = 2_000;
/// The sums of several plays are listed one by one only if that takes no more additions than this.
const MAX_ADDITIONS: usize = 50_000;

/// Returns what is proved of the sum of `plays` totals at a table of so many.
pub fn at_table(game: &Game, players: usize, plays: usize) -> PossibleTotals {
    summed(solved(game, players), plays)
}

/// Returns what is proved of the sum of `plays` totals of one side that plays alone, as far as it
/// holds for the sums that were `seen` at a table.
///
/// In most games everybody throws for themselves, and gets what they would get alone. But nothing
/// proves that, and in a race it holds only for the winner.
pub fn alone(game: &Game, plays: usize, seen: &[i64]) -> PossibleTotals {
    if seen.is_empty() {
        return PossibleTotals::default();
    }
    let alone = summed(solved_or_claimed_alone(game), plays);
    PossibleTotals {
        min: alone.min.filter(|min| seen.iter().all(|it| it >= min)),
        max: alone.max.filter(|max| seen.iter().all(|it| it <= max)),
        all: alone
            .all
            .filter(|all| seen.iter().all(|it| all.contains(it))),
    }
}

fn solved_or_claimed_alone(game: &Game) -> PossibleTotals {
    let solved = match game.players_for_one_side() {
        Some(players) => solved(game, players),
        None => PossibleTotals::default(),
    };
    // `check` proves claims on a far larger budget than there is time for here.
    let all_claims = game.definition.claims.iter();
    let claims = || all_claims.clone().filter(|it| covers_all_play(it, game));
    let claimed_min = claims().find_map(|claim| in_parts(claim.min_score.as_ref()?, game));
    let claimed_max = claims().find_map(|claim| in_parts(claim.max_score.as_ref()?, game));

    PossibleTotals {
        min: solved.min.or(claimed_min),
        max: solved.max.or(claimed_max),
        all: solved.all,
    }
}

fn solved(game: &Game, players: usize) -> PossibleTotals {
    // Random play takes every option with some chance, so it reaches all that legal play does.
    match Table::new(game, players, &[Policy::Random], Budget::default()) {
        Ok(table) => table.possible_totals(Budget::for_states(MAX_STATES)),
        Err(_) => PossibleTotals::default(),
    }
}

/// Returns whether a claim is about any play of a lone side, in the game just as it is played.
fn covers_all_play(claim: &Claim, game: &Game) -> bool {
    let is_same_variant = match claim.variant {
        Some(_) => claim.variant == game.variant,
        None => game.is_first_variant(),
    };
    is_same_variant
        && claim.players.is_none()
        && claim.policy.is_none_or(|policy| policy == Policy::Random)
        && claim.params.is_empty()
        && game.house_rule_arguments().is_empty()
}

/// Returns a claimed score in the parts of a point that the game counts, if it is a whole number.
fn in_parts(score: &At<ClaimedFigure>, game: &Game) -> Option<i64> {
    match **score {
        ClaimedFigure::Whole(points) => points.checked_mul(game.denominator()),
        ClaimedFigure::Decimal(_) | ClaimedFigure::Fraction(_) => None,
    }
}

fn summed(of_one_play: PossibleTotals, plays: usize) -> PossibleTotals {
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
