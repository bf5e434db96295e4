//! Finds out what the players of a game write down as its result.
//!
//! The compiled rules say whether they compare scores, and whether they name winners or losers.
//! Seeded games show the rest: whether the totals always bear the verdict out, and whether they
//! tell more than it does.

use std::collections::BTreeSet;

use super::final_standings::{FinalStanding, sample};
use super::{SampleLimit, SampleSize};
use crate::catalogue::Game;
use crate::definition::{Family, Policy, RankedBy};
use crate::diagnostic::Result;
use crate::rules::RuleFeatures;

/// Both sensible and random play get a sample of this size.
const SAMPLE_FOR_RANKING: SampleSize = SampleSize(&[
    SampleLimit {
        games: 12,
        steps: 200_000,
    },
    SampleLimit {
        games: 200,
        steps: 60_000,
    },
]);

/// Where there are no totals, one game is nearly always enough to see that somebody wins.
const FIRST_GAME: SampleSize = SampleSize(&[SampleLimit { games: 1, steps: 0 }]);

/// Returns what decides the places at a table, as the game states it or else as its rules show it.
///
/// It is found at the usual table and holds for all, since a round can have tables of two sizes.
pub fn ranked_by(game: &Game) -> Result<RankedBy> {
    if let Some(stated) = &game.definition.ranked_by {
        return Ok(**stated);
    }
    if game.definition.rules.is_none() {
        return Ok(RankedBy::Places);
    }

    let rules = game.rules(game.usual_table())?;
    let features = &rules.features;
    let sides = rules.seating.sides.len();
    let has_totals = features.has_totals();
    let has_verdict =
        features.score_ranking.is_some() || features.names_winners || features.names_losers;

    if sides == 1 && has_totals {
        return direction_alone(game, features);
    }
    // A trick always comes off, so its "winner" is only the one who performs it.
    let is_performed = game.definition.family == Family::Trick && !has_totals;
    if !has_verdict || is_performed {
        return Ok(RankedBy::Nothing);
    }
    if !has_totals && is_first_game_decided(game)? {
        return Ok(ranked_by_verdict(features, sides));
    }
    if let Some(direction) = direction_by_rules(features)
        && !features.names_winners
        && !features.names_losers
        && !features.puts_seats_out
    {
        return Ok(direction);
    }
    Ok(ranked_in_play(features, sides, &played_games(game)?))
}

/// Returns why play contradicts the `ranked_by` that a game with rules states, if it does.
pub fn contradiction(game: &Game, stated: RankedBy) -> Result<Option<&'static str>> {
    let features = game.rules(game.usual_table())?.features;
    let games = played_games(game)?;
    let reason = match stated {
        RankedBy::Highest | RankedBy::Lowest if !features.has_totals() => {
            "the rules give neither points nor counters"
        }
        RankedBy::Highest if !games.iter().all(|it| it.bears_out(stated)) => {
            "a lower total can beat a higher one"
        }
        RankedBy::Lowest if !games.iter().all(|it| it.bears_out(stated)) => {
            "a higher total can beat a lower one"
        }
        RankedBy::Wins | RankedBy::Losses if is_never_decided(&games) => "nobody wins or loses",
        _ => return Ok(None),
    };
    Ok(Some(reason))
}

fn is_first_game_decided(game: &Game) -> Result<bool> {
    let first = sample(game, game.usual_table(), Policy::Sensible, &FIRST_GAME)?;
    Ok(first.iter().any(FinalStanding::is_decided))
}

/// Returns how games at the usual table have ended, under sensible and under random play.
fn played_games(game: &Game) -> Result<Vec<FinalStanding>> {
    let mut games = played_by(game, Policy::Sensible)?;
    games.extend(played_by(game, Policy::Random)?);
    Ok(games)
}

fn played_by(game: &Game, policy: Policy) -> Result<Vec<FinalStanding>> {
    sample(game, game.usual_table(), policy, &SAMPLE_FOR_RANKING)
}

/// Returns the direction in which `highest_wins()` or its kin compare the scores, if they do.
fn direction_by_rules(features: &RuleFeatures) -> Option<RankedBy> {
    let ranking = features.score_ranking?;
    if ranking.highest == ranking.wins {
        Some(RankedBy::Highest)
    } else {
        Some(RankedBy::Lowest)
    }
}

/// Returns the direction of a game for one. Unless the rules say it, it is that in which sensible
/// play differs from random play.
fn direction_alone(game: &Game, features: &RuleFeatures) -> Result<RankedBy> {
    if let Some(direction) = direction_by_rules(features) {
        return Ok(direction);
    }
    if !features.has_prefer {
        return Ok(RankedBy::Highest);
    }
    let sensible = mean_total(&played_by(game, Policy::Sensible)?);
    let random = mean_total(&played_by(game, Policy::Random)?);
    if sensible < random {
        Ok(RankedBy::Lowest)
    } else {
        Ok(RankedBy::Highest)
    }
}

fn mean_total(games: &[FinalStanding]) -> f64 {
    let sum: f64 = games.iter().map(|game| game.totals[0] as f64).sum();
    sum / games.len() as f64
}

/// Returns what decides the places in these `games`: the totals if they always agree with the
/// verdict, and else the verdict itself.
fn ranked_in_play(features: &RuleFeatures, sides: usize, games: &[FinalStanding]) -> RankedBy {
    if is_never_decided(games) {
        return RankedBy::Nothing;
    }

    let is_borne_out = |direction| games.iter().all(|game| game.bears_out(direction));
    let direction = match direction_by_rules(features) {
        Some(direction) => Some(direction).filter(|it| is_borne_out(*it)),
        None if totals_tell_more(features, games) => {
            let mut directions = [RankedBy::Highest, RankedBy::Lowest].into_iter();
            directions.find(|it| is_borne_out(*it))
        }
        None => None,
    };
    direction.unwrap_or_else(|| ranked_by_verdict(features, sides))
}

/// Returns what is written down where totals are of no use.
fn ranked_by_verdict(features: &RuleFeatures, sides: usize) -> RankedBy {
    let picks_winners = features.score_ranking.map(|ranking| ranking.wins);
    let has_winners = features.names_winners || picks_winners == Some(true);
    let has_losers = features.names_losers || picks_winners == Some(false);
    // With two sides, a loser makes a winner.
    if sides <= 2 || !has_losers {
        RankedBy::Wins
    } else if has_winners {
        RankedBy::Places
    } else {
        RankedBy::Losses
    }
}

/// Returns whether there are games, and in none of them any side has done better than another.
fn is_never_decided(games: &[FinalStanding]) -> bool {
    !games.is_empty() && !games.iter().any(FinalStanding::is_decided)
}

/// Returns whether the totals tell more than who has won or lost.
fn totals_tell_more(features: &RuleFeatures, games: &[FinalStanding]) -> bool {
    let decided = games.iter().filter(|game| game.is_decided());
    if features.has_scores && !features.puts_seats_out {
        // Even if only the winner scores, the points are how the rules count several games.
        let totals: BTreeSet<i64> = decided.flat_map(|game| &game.totals).copied().collect();
        return totals.len() > 2;
    }
    // Where play goes on until the rest are out or broke, they all end on the same total.
    let totals: BTreeSet<i64> = decided
        .flat_map(FinalStanding::totals_of_the_rest)
        .collect();
    totals.len() > 1
}
