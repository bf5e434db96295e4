//! Holds the judgement of totals against play, for every built-in game.

use super::{Doubt, Totals};
use crate::definition::{Policy, RankedBy};
use crate::sim::Table;
use crate::sim::tests::{ensure, for_each_table};
use crate::study::Studies;
use crate::study::tests::built_in;

/// The studies themselves play the games of another seed.
const SEED: u64 = 5;
const RUNS: u64 = 40;
const MAX_STEPS: u64 = 100_000;

/// Returns each side's total in each of a few games, as a player would type it.
fn played_totals(table: &Table, totals: &Totals) -> Vec<f64> {
    let mut playout = table.playout();
    let mut played = Vec::new();
    for run in 0..RUNS {
        if playout.machine().steps() > MAX_STEPS {
            break;
        }
        playout.play(SEED, run).unwrap();
        played.extend(playout.totals().into_iter().map(|it| totals.in_points(it)));
    }
    played
}

/// Returns the direction of a table's game, or `None` if it is not ranked by points or counters.
fn direction(table: &Table) -> Option<RankedBy> {
    let ranked_by = Studies::default().ranked_by(&table.game).unwrap();
    matches!(ranked_by, RankedBy::Highest | RankedBy::Lowest).then_some(ranked_by)
}

fn totals(game: &str, players: usize, plays: usize) -> Totals {
    Totals::new(&built_in(game), players, plays).unwrap()
}

fn words(totals: &Totals, total: f64) -> String {
    let doubt = totals.doubt(total, RankedBy::Highest);
    doubt.map_or_else(String::new, |doubt| doubt.message("it"))
}

#[test]
fn no_total_of_a_real_game_is_disproved() {
    for policy in [Policy::Sensible, Policy::Random] {
        for_each_table(policy, |table| {
            let Some(ranked_by) = direction(table) else {
                return Ok(());
            };
            let totals = Totals::new(&table.game, table.policies.len(), 1).unwrap();
            let played = played_totals(table, &totals).into_iter();
            let mut doubts = played.filter_map(|total| totals.doubt(total, ranked_by));
            let proof = doubts.find(|doubt| doubt.is_proved());
            ensure(proof.is_none(), || format!("{proof:?}"))
        });
    }
}

#[test]
fn a_good_total_with_a_nought_too_many_is_doubted() {
    for_each_table(Policy::Sensible, |table| {
        let Some(ranked_by) = direction(table) else {
            return Ok(());
        };
        let totals = Totals::new(&table.game, table.policies.len(), 1).unwrap();
        let mut played = played_totals(table, &totals);
        played.retain(|total| *total > 0.0);
        played.sort_by(f64::total_cmp);

        // Ten times a poor total can be a good one, which nothing can tell from a typo.
        let typo = 10.0 * played[played.len() * 3 / 4];
        let doubt = totals.doubt(typo, ranked_by);
        ensure(doubt.is_some(), || format!("{typo} passes"))
    });
}

#[test]
fn the_rules_never_put_a_better_total_behind_a_worse_one() {
    for_each_table(Policy::Sensible, |table| {
        let Some(ranked_by) = direction(table) else {
            return Ok(());
        };
        let mut playout = table.playout();
        for run in 0..RUNS {
            if playout.machine().steps() > MAX_STEPS {
                break;
            }
            let played = playout.play(SEED, run).unwrap();
            let totals = playout.totals();
            let best = match ranked_by {
                RankedBy::Highest => totals.iter().max(),
                _ => totals.iter().min(),
            };
            let mut sides = 0..totals.len();
            let best_wins =
                sides.any(|it| played.winners >> it & 1 == 1 && Some(&totals[it]) == best);
            ensure(best_wins || played.winners == 0, || format!("{totals:?}"))?;
        }
        Ok(())
    });
}

#[test]
fn exact_odds_give_the_range_and_its_gaps() {
    let once = totals("gerade-gewinnt", 4, 1);
    assert_eq!(words(&once, 28.0), "");
    assert!(words(&once, 36.0).starts_with("it is unusual"));
    assert_eq!(
        words(&once, 38.0),
        "it cannot be right: the rules give 0 to 36"
    );
    assert_eq!(
        words(&once, 7.0),
        "it cannot be right: the rules give nothing between 6 and 8"
    );
    assert_eq!(
        words(&once, 6.5),
        "it cannot be right: the rules give whole numbers"
    );

    let thrice = totals("gerade-gewinnt", 4, 3);
    assert_eq!(words(&thrice, 38.0), "");
    assert_eq!(
        words(&thrice, 110.0),
        "it cannot be right: the rules give 0 to 108"
    );
    assert!(words(&thrice, 7.0).contains("between 6 and 8"));
}

#[test]
fn nobody_has_more_counters_than_the_table() {
    let poker = totals("poker", 4, 1);
    for total in [-1.0, 121.0] {
        assert_eq!(
            words(&poker, total),
            "it cannot be right: the rules give 0 to 120"
        );
    }
}

#[test]
fn what_is_not_proved_for_the_table_is_only_unusual() {
    let spekulieren = totals("spekulieren", 4, 1);
    assert_eq!(words(&spekulieren, 126.0), "");
    assert_eq!(
        words(&spekulieren, 127.0),
        "it is unusual: played alone, the game gives 21 to 126"
    );

    let yatzy = totals("yatzy", 4, 1);
    assert_eq!(words(&yatzy, 60.0), "");
    for total in [-5.0, 2100.0] {
        assert!(words(&yatzy, total).starts_with("it is unusual: simulated games gave "));
    }
}

#[test]
fn the_losers_of_a_race_are_not_held_to_the_totals_of_one_who_plays_alone() {
    assert_eq!(words(&totals("mille-miglia", 4, 1), 0.0), "");
    assert_eq!(words(&totals("dufte-hundert", 4, 1), 8.0), "");
}

#[test]
fn nobody_wins_more_games_than_are_played() {
    let totals = totals("tic-tac-toe", 2, 3);
    for count in [0.0, 1.5, 3.0] {
        assert_eq!(totals.doubt(count, RankedBy::Wins), None);
    }
    for count in [-1.0, 1.2, 4.0] {
        let doubt = totals.doubt(count, RankedBy::Wins);
        assert_eq!(doubt, Some(Doubt::NoCountOfGames { plays: 3 }));
    }
    assert_eq!(totals.share_beaten(2.0, RankedBy::Wins), None);
}

#[test]
fn a_pad_takes_any_total() {
    let skat = totals("skat", 3, 1);
    assert_eq!(words(&skat, -12_345.5), "");
    assert_eq!(skat.share_beaten(500.0, RankedBy::Highest), None);
}

#[test]
fn the_mean_of_a_sum_of_dice_beats_half_of_all_games() {
    for plays in [1, 3] {
        // The game adds up ten throws of one die.
        let knipsen = totals("knipsen", 4, plays);
        let share = |total: f64, ranked_by| {
            knipsen
                .share_beaten(total * plays as f64, ranked_by)
                .unwrap()
        };
        assert!((share(35.0, RankedBy::Highest) - 0.5).abs() < 0.02);
        assert_eq!(share(61.0, RankedBy::Highest), 1.0);
        assert_eq!(share(61.0, RankedBy::Lowest), 0.0);

        let both = share(38.0, RankedBy::Highest) + share(38.0, RankedBy::Lowest);
        assert!((both - 1.0).abs() < 1e-12);
    }
}
