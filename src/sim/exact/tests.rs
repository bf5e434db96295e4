//! Tests where the solver stops, what it foresees, and how it breaks ties.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::census::Census;
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::{Code, Result};
use crate::sim::tests::{catalogue, ensure, for_each_table, game_with_rules};
use crate::sim::{Budget, Phase, Report, Table};

fn solve(game: &Game, players: usize, policy: Policy, budget: Budget<'_>) -> Result<Report> {
    Table::new(game, players, &[policy], budget)?.odds(budget)
}

fn odds(code: &str, players: usize, policy: Policy) -> Report {
    solve(&game_with_rules(code), players, policy, Budget::default()).unwrap()
}

#[track_caller]
fn assert_near(got: Option<f64>, wanted: f64) {
    let is_near = got.is_some_and(|got| (got - wanted).abs() < 1e-9);
    assert!(is_near, "{got:?} is not {wanted}");
}

#[test]
fn a_costly_chain_without_end_is_cut_where_it_no_longer_shows() {
    // The chain goes on after more than half of all throws, or after one in 18.
    let often = ("dice.count(6) > 0", 1.0 - (5.0_f64 / 6.0).powi(5));
    let seldom = ("roll(0) == 6 and roll(0) <= 2", 1.0 / 18.0);

    for (goes_on, chance) in [often, seldom] {
        let code = format!(
            "\
found = 0
ones = 0
while True:
    dice = roll(0, 5)
    ones += max(some.count(1) for some in subsets(dice))
    if not ({goes_on}):
        break
    found += 1
score(0, found if ones >= 0 else 0)"
        );
        let report = odds(&code, 1, Policy::Sensible);
        let cut = report.cut.unwrap();
        assert!(1e-100 < cut && cut < 1e-13, "{goes_on}: {cut}");
        assert_near(report.score[0].mean, chance / (1.0 - chance));
    }
}

#[test]
fn a_turn_of_farkle_takes_less_work_under_a_fixed_policy_than_under_best_play() {
    let path = env!("CARGO_MANIFEST_DIR").to_owned() + "/benches/games/farkle_turn.toml";
    let farkle = catalogue().plain(&path).unwrap();
    let share_of = |policy| share_used(&watched(&farkle, policy, Budget::default()).1);
    assert!(share_of(Policy::Sensible) < share_of(Policy::BestScore));
}

#[test]
fn a_costly_game_with_rare_extremes_is_explored_to_its_end() {
    let code = "\
total = 0
for _ in range(12):
    total += max(sum(some) for some in subsets(roll(0, 4)))
score(0, total)";
    let report = odds(code, 1, Policy::Sensible);
    assert_eq!(report.cut, Some(0.0));
    assert_eq!(report.score[0].max, Some(288.0));
    assert_eq!(report.score[0].mean_exact.as_deref(), Some("168"));
}

#[test]
fn a_census_counts_no_more_states_than_a_game_has() {
    let compared = AtomicUsize::new(0);
    for_each_table(Policy::Random, |table| {
        let model = table.model();
        let Ok(solution) = super::Solution::new(model, Budget::for_states(5_000)) else {
            return Ok(());
        };
        compared.fetch_add(1, Ordering::Relaxed);

        let mut census = Census::new(model, model.program.scores_in_key());
        census.play_until(100_000);
        let counted: f64 = census.sites().iter().map(|site| site.states).sum();
        let states = solution.state_count();
        ensure(counted <= states as f64, || {
            format!("{states} states are taken for {counted}")
        })
    });
    assert!(compared.into_inner() >= 30);
}

/// Returns what a game comes to under a budget, and the phases that the solver tells of.
fn watched(game: &Game, policy: Policy, budget: Budget<'_>) -> (Result<Report>, Vec<Phase>) {
    let phases = Mutex::new(Vec::new());
    let note = |phase| phases.lock().unwrap().push(phase);
    let result = solve(game, 1, policy, budget.with_phase(&note));
    (result, phases.into_inner().unwrap())
}

fn share_used(phases: &[Phase]) -> f64 {
    let shares = phases.iter().map(|phase| match phase {
        Phase::Exploring { used } => *used,
        _ => 0.0,
    });
    shares.fold(0.0, f64::max)
}

#[test]
fn a_hopeless_game_is_refused_early_unless_the_limit_was_chosen() {
    let code = "\
digits = 0
for _ in range(14):
    digits = 6 * digits + roll(0)
score(0, digits)";

    let (result, phases) = watched(&game_with_rules(code), Policy::Sensible, Budget::default());
    let refusal = result.unwrap_err();
    assert_eq!(refusal.code, Code::TooManyStates);
    assert!(refusal.message.contains("by an estimate"), "{refusal}");
    assert!(share_used(&phases) < 0.02);

    let (result, phases) = watched(
        &game_with_rules(code),
        Policy::Sensible,
        Budget::for_slow_states(300_000),
    );
    assert!(result.unwrap_err().message.contains("more than 300000"));
    assert!(share_used(&phases) > 0.8);
}

#[test]
fn each_phase_is_told() {
    let code = "score(0, choose(0, 'number', (1, 2)) * roll(0))";
    let (_, mut phases) = watched(&game_with_rules(code), Policy::BestScore, Budget::default());
    assert!(share_used(&phases) > 0.0);

    phases.retain(|phase| !matches!(phase, Phase::Exploring { .. }));
    phases.dedup();
    assert_eq!(
        phases,
        [Phase::BestPlay, Phase::Means, Phase::Distributions]
    );
}

#[test]
fn a_side_that_is_lost_or_has_won_plays_for_its_score() {
    let second_try = "\
for p in players:
    die = roll(p)
    if choose(p, 'again', (True, False)):
        die = roll(p)
    score(p, die + 10 * p)";

    let high = odds(&format!("{second_try}\nhighest_wins()"), 2, Policy::BestWin);
    assert_eq!(high.win_share, Some(vec![0.0, 1.0]));
    assert_near(high.score[0].mean, 4.25);
    assert_near(high.score[1].mean, 14.25);

    let low = odds(&format!("{second_try}\nlowest_wins()"), 2, Policy::BestWin);
    assert_eq!(low.win_share, Some(vec![1.0, 0.0]));
    assert_near(low.score[0].mean, 2.75);
    assert_near(low.score[1].mean, 12.75);
}

#[test]
fn a_choice_that_cannot_change_the_chances_is_made_for_the_score() {
    let code = "score(0, choose(0, 'number', (1, 3, 2)))\nwins(0 if roll(0) > 2 else 1)";
    let report = odds(code, 2, Policy::BestWin);
    assert_near(report.win_share.map(|shares| shares[0]), 2.0 / 3.0);
    assert_near(report.score[0].mean, 3.0);
}

#[test]
fn a_draw_is_not_given_up_for_points() {
    let code = "\
if choose(0, 'dare', (False, True)):
    score(0, 5)
    wins(roll(0) % 2)
else:
    draw()";
    assert_eq!(odds(code, 2, Policy::BestWin).draw_share, Some(1.0));
}

#[test]
fn a_winner_that_could_go_round_for_ever_finishes() {
    // The loser may throw again after a 1, and the winner as often as it likes.
    let code = "\
die = roll(1)
while die == 1 and not choose(1, 'stop', (True, False)):
    die = roll(1)
score(1, die)
while choose(0, 'wait', (True, False)):
    roll(0)
score(0, 10)
highest_wins()";
    let report = odds(code, 2, Policy::BestWin);
    assert_eq!(report.win_share, Some(vec![1.0, 0.0]));
    assert_eq!(report.unfinished, 0.0);
    assert_near(report.score[1].mean, 4.0);
}

#[test]
fn without_scores_the_winner_hurries_and_the_loser_holds_out() {
    let code = "\
slow = choose(0, 'turns', (30, 10, 20))
for _ in range(slow + choose(1, 'more', (1, 3, 2))):
    turn(0)
wins(0)";
    assert_near(odds(code, 2, Policy::BestWin).turns.mean, 13.0);
}
