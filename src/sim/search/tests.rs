//! The search beats weaker play, finds best play in small games, and depends on its seed alone.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::Code;
use crate::sim::tests::{catalogue, ensure, for_each_table, game_with_rules};
use crate::sim::{Budget, Report, Table};

const SEED: u64 = 1;

fn built_in(name: &str) -> Game {
    catalogue().games(&[name], &[]).unwrap().remove(0)
}

fn search(playouts: u32) -> Policy {
    Policy::Search { playouts }
}

fn table(game: &Game, policies: &[Policy]) -> Table {
    Table::new(game, policies.len(), policies, Budget::default()).unwrap()
}

fn estimate(game: &Game, policies: &[Policy], runs: u64) -> Report {
    table(game, policies).estimate(SEED, runs, &|_| {}).unwrap()
}

/// Returns the share of games that a policy wins against another, over both seats.
fn share_of_wins(game: &Game, policy: Policy, rival: Policy, runs_a_seat: u64) -> f64 {
    let as_first = estimate(game, &[policy, rival], runs_a_seat);
    let as_second = estimate(game, &[rival, policy], runs_a_seat);
    (as_first.win_share.unwrap()[0] + as_second.win_share.unwrap()[1]) / 2.0
}

/// These few games only show that the search works. `benches/run strength` measures it.
#[test]
fn it_beats_sensible_play_on_boards() {
    let names = ["muehle", "dame", "reversi", "vier-in-einer-reihe", "kalaha"];
    let shares = names.map(|name| share_of_wins(&built_in(name), search(300), Policy::Sensible, 2));
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    assert!(mean >= 0.6, "{shares:?}");
}

#[test]
fn it_holds_best_play_to_a_draw() {
    let game = built_in("tic-tac-toe");
    for policies in [
        [Policy::SEARCH, Policy::BestWin],
        [Policy::BestWin, Policy::SEARCH],
    ] {
        assert_eq!(estimate(&game, &policies, 100).draw_share, Some(1.0));
    }
}

#[test]
fn it_wins_a_won_game_against_best_play() {
    let report = estimate(&built_in("nimm"), &[Policy::SEARCH, Policy::BestWin], 20);
    assert_eq!(report.win_share, Some(vec![1.0, 0.0]));
}

/// A search that saw the dice to come would score far more than best play does.
#[test]
fn alone_it_scores_as_best_play_does_and_no_more() {
    let game = built_in("spekulieren");
    let best = table(&game, &[Policy::BestScore]).odds(Budget::default());
    let best_mean = best.unwrap().score[0].mean.unwrap();

    let score = &estimate(&game, &[search(200)], 500).score[0];
    let gap = score.mean.unwrap() - best_mean;
    assert!(gap.abs() < 4.0 * score.stderr.unwrap(), "{gap}");
}

#[test]
fn a_game_depends_on_nothing_but_its_seed_and_run() {
    let table = table(&built_in("kalaha"), &[search(30), search(10)]);
    let mut used = table.playout();
    for run in 0..5 {
        let played = used.play(SEED, run).unwrap();
        assert_eq!(played, table.playout().play(SEED, run).unwrap());
        assert_eq!(table.record(SEED, run).last().scores, used.totals());
    }
}

#[test]
fn it_plays_every_game_without_secrets() {
    const STEPS: u64 = 300_000;
    for_each_table(Policy::Sensible, |sensible| {
        let game = &sensible.game;
        let players = sensible.policies.len();
        let has_secrets = sensible.rules.features.has_secrets;
        let table = match Table::new(game, players, &[search(3)], Budget::default()) {
            Ok(table) => table,
            Err(error) if has_secrets && error.code == Code::BadPolicy => return Ok(()),
            Err(error) => return Err(error.to_string()),
        };
        ensure(!has_secrets, || "it sees secrets".into())?;

        let mut playout = table.playout();
        playout.give_up_after(STEPS);
        let played = playout.play(SEED, 0).map_err(|fault| fault.to_string())?;
        let is_played_out = played.finished || playout.steps() > STEPS;
        ensure(is_played_out, || "it does not end".into())
    });
}

#[test]
fn a_long_search_shows_progress_before_it_decides() {
    let game = game_with_rules("score(0, choose(0, 'take', [1, 2]))");
    let signs = AtomicU64::new(0);
    let count_signs = |decisions| {
        signs.fetch_add(u64::from(decisions == 0), Ordering::Relaxed);
    };

    let record = table(&game, &[search(5000)]).record_with_progress(SEED, 0, &count_signs);
    assert_eq!(record.last().scores, [2]);
    assert_eq!(signs.into_inner(), 5);
}

/// The games that are played beforehand follow `prefer`, and so do not meet this fault.
#[test]
fn a_fault_that_only_the_search_meets_is_reported() {
    let game =
        game_with_rules("score(0, roll(0) // choose(0, 'take', [0, 1], prefer=lambda n: n))");
    let table = table(&game, &[search(100), Policy::Random]);

    let fault = table.estimate(SEED, 1, &|_| {}).unwrap_err();
    assert!(fault.to_string().contains("as it looked ahead"), "{fault}");
    assert_eq!(table.record(SEED, 0).fault.unwrap().code, fault.code);
}

/// The score is the number of pegs left, and no ranking says that fewer are better.
#[test]
fn alone_it_shuns_the_points_that_prefer_shuns() {
    let game = built_in("solitaer");
    let pegs_left = |policy| estimate(&game, &[policy], 10).score[0].mean.unwrap();
    let searching = pegs_left(search(30));
    assert!(searching < pegs_left(Policy::Sensible), "{searching}");
}

#[test]
fn a_refusal_of_the_solver_suggests_a_table_that_still_searches() {
    let policies = [search(5), Policy::BestWin];
    let refusal = Table::new(&built_in("kalaha"), 2, &policies, Budget::for_states(100)).err();
    let refusal = refusal.unwrap().to_string();
    assert!(refusal.contains("--policy search:5,sensible"), "{refusal}");
}
