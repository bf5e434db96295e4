//! Holds this solver to the graph of all states, on games that are small enough for both.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::Value;

use super::{TurnSolution, follow, if_suited};
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::Code;
use crate::rules::{Machine, Memo, Pause, ResumableProgram, Scores};
use crate::sim::exact::{Census, Solution};
use crate::sim::playout::{draw_below, random_numbers};
use crate::sim::tests::{catalogue, ensure, for_each_table, game_with_rules, games};
use crate::sim::{Budget, Report, Table};

const POLICIES: [Policy; 3] = [Policy::BestScore, Policy::Sensible, Policy::Random];

/// The five-dice game in two other ways than the catalogue's, cut down to so many rows.
fn five_dice(rows: usize) -> [Game; 2] {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/five_dice");
    let rules = [format!("rows={rows}"), "threshold=9".to_owned()].map(|it| it.parse().unwrap());
    ["flags.toml", "one_number.toml"].map(|name| {
        let path = folder.join(name);
        catalogue().game(path.to_str().unwrap(), &rules).unwrap()
    })
}

fn alone(game: &Game, policy: Policy) -> Table {
    Table::unsolved(game, game.rules(1).unwrap(), vec![policy])
}

fn by_graph(table: &Table, budget: Budget<'_>) -> Option<Report> {
    let solution = Solution::new(table.model(), budget).ok()?;
    solution.report(table.model(), budget).ok()
}

/// Works the figures out by turns, however short those are.
fn by_turns(table: &Table) -> Option<Report> {
    let model = table.model();
    let budget = Budget::default();
    if model.best_seats().is_empty() {
        let program = ResumableProgram::new(model.program);
        return if_suited(follow::report(model, &program, None, budget, 0)).unwrap();
    }
    let solution = if_suited(TurnSolution::solve(model, budget, 0)).unwrap()?;
    solution.report(model, budget).unwrap()
}

/// Asserts that `got` has each figure that is `wanted`, apart from the number of states.
fn assert_has_figures(got: &Value, wanted: &Value, place: &str) {
    match (got, wanted) {
        (_, Value::Null) => {}
        (_, Value::Object(figures)) => {
            for (name, wanted) in figures.iter().filter(|(name, _)| *name != "states") {
                assert_has_figures(&got[name], wanted, &format!("{place} {name}"));
            }
        }
        (Value::Array(got), Value::Array(wanted)) => {
            assert_eq!(got.len(), wanted.len(), "{place}");
            for (got, wanted) in got.iter().zip(wanted) {
                assert_has_figures(got, wanted, place);
            }
        }
        (Value::Number(got), Value::Number(wanted)) => {
            let wanted = wanted.as_f64().unwrap();
            let difference = (got.as_f64().unwrap() - wanted).abs();
            assert!(
                difference <= 1e-11 * wanted.abs(),
                "{place}: {got} is not {wanted}"
            );
        }
        _ => assert_eq!(got, wanted, "{place}"),
    }
}

fn assert_agrees(table: &Table, got: &Report, wanted: &Report) {
    let [got, wanted] = [got, wanted].map(|report| serde_json::to_value(report).unwrap());
    assert_has_figures(&got, &wanted, &table.arguments());
}

fn assert_both_solvers_agree(game: &Game) {
    for policy in POLICIES {
        let table = alone(game, policy);
        let wanted = by_graph(&table, Budget::default()).unwrap();
        assert_agrees(&table, &by_turns(&table).unwrap(), &wanted);
    }
}

#[test]
fn every_small_game_that_one_can_play_alone_has_the_figures_of_its_graph() {
    let mut compared = 0;
    for game in games().iter().filter(|game| game.rules(1).is_ok()) {
        for policy in POLICIES {
            let table = alone(game, policy);
            if super::may_suit(table.model(), Budget::default())
                && let Some(wanted) = by_graph(&table, Budget::for_states(20_000))
                && let Some(got) = by_turns(&table)
            {
                assert_agrees(&table, &got, &wanted);
                compared += 1;
            }
        }
    }
    assert!(compared >= 20, "only {compared} tables were compared");
}

#[test]
fn five_dice_are_solved_however_they_are_written() {
    let means = five_dice(3).map(|game| {
        assert_both_solvers_agree(&game);
        let table = Table::new(&game, 1, &[Policy::BestScore], Budget::default()).unwrap();
        assert!(table.turn_solution.is_some());
        table
            .odds(Budget::default())
            .unwrap()
            .score
            .remove(0)
            .mean_exact
    });
    assert!(means[0].is_some());
    assert_eq!(means[0], means[1]);
}

#[test]
fn a_turn_may_score_before_it_ends_and_throw_by_its_card() {
    assert_both_solvers_agree(&game_with_rules(
        "\
free = {1, 2, 3, 4}
spare = 2
while free:
    for p in turns(once=True):
        dice = roll(p, 3)
        score(p, dice.count(1))
        if spare and choose(p, 'again', [False, True], prefer=lambda again: again):
            spare -= 1
            dice = roll(p, 3, keep=choose(p, 'keep', subsets(dice), prefer=lambda kept: -sum(kept)))
        row = choose(p, 'row', free)
        free.remove(row)
        score(p, row * sum(die for die in dice if die > row) - roll(p))
lowest_wins()",
    ));
}

/// Returns a game of three long turns, each of which scores these `points`.
fn three_turns(points: &str) -> Game {
    game_with_rules(&format!(
        "\
for n in range(3):
    turn(0)
    dice = roll(0, 4, keep=choose(0, 'keep', subsets(roll(0, 4))))
    score(0, {points})
highest_wins()"
    ))
}

#[test]
fn totals_that_lie_far_apart_have_a_distribution() {
    assert_both_solvers_agree(&three_turns("(60000 - 25000 * n) * dice.count(6) - 7"));

    let uneven = three_turns("200000 * dice.count(6) + dice[0]");
    for policy in POLICIES {
        let table = Table::new(&uneven, 1, &[policy], Budget::default()).unwrap();
        let wanted = by_graph(&table, Budget::default()).unwrap();
        assert!(wanted.score[0].distribution.is_some());
        assert_agrees(&table, &table.odds(Budget::default()).unwrap(), &wanted);
    }
}

#[test]
fn a_game_that_can_end_early_and_goes_on_for_long_is_left_to_the_graph() {
    let game = game_with_rules(
        "\
for _ in range(100):
    turn(0)
    if choose(0, 'stop', [False, True]):
        break
    score(0, roll(0))
highest_wins()",
    );
    assert!(by_turns(&alone(&game, Policy::Random)).is_none());
}

#[test]
fn a_game_whose_turns_soon_forget_their_cards_is_left_to_the_graph() {
    let game = game_with_rules(
        "\
dice = roll(0, 4)
for _ in range(3):
    turn(0)
    for _ in range(2):
        dice = roll(0, 4, keep=choose(0, 'keep', subsets(dice)))
    score(0, dice[1])
highest_wins()",
    );
    let table = Table::new(&game, 1, &[Policy::BestScore], Budget::default()).unwrap();
    assert!(table.turn_solution.is_none());
    assert!(table.solution.is_some());
}

#[test]
fn throwing_is_built_once_for_all_cards() {
    let [game, _] = five_dice(5);
    let table = Table::new(&game, 1, &[Policy::BestScore], Budget::default()).unwrap();
    let solution = table.turn_solution.as_ref().unwrap();

    // Five dice can lie in 252 ways when the row is to be chosen.
    let stages = solution.first_stages.iter();
    assert_eq!(stages.filter(|it| it.exits.len() == 252).count(), 1);
    assert!(solution.state_count > 1_000 * solution.values.values.len());
}

#[test]
fn the_forecast_counts_only_cards_where_all_throws_are_one_instruction() {
    let [game, _] = five_dice(5);
    let table = Table::new(&game, 1, &[Policy::BestScore], Budget::default()).unwrap();
    let cards = table.turn_solution.as_ref().unwrap().values.values.len() as f64;

    let expected = Census::count_turn_starts(table.model(), 1_000_000);
    assert!(
        (cards / 2.0..=cards).contains(&expected),
        "{expected} of {cards}"
    );
}

#[test]
fn playouts_take_the_answers_that_the_graph_finds_best() {
    for game in five_dice(3) {
        let by_turns = Table::new(&game, 1, &[Policy::BestScore], Budget::default()).unwrap();
        let mut by_graph = alone(&game, Policy::BestScore);
        by_graph.solution = by_graph.find_best_play(Budget::default()).unwrap();

        let mut playouts = [by_turns.playout(), by_graph.playout()];
        for run in 0..100 {
            let [got, wanted] = playouts.each_mut().map(|playout| {
                playout.play(1, run).unwrap();
                playout.totals()
            });
            assert_eq!(got, wanted, "run {run}");
        }
    }
}

#[test]
fn no_figure_depends_on_the_threads() {
    let [game, _] = five_dice(7);
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        let solve = || by_turns(&alone(&game, Policy::BestScore)).unwrap();
        serde_json::to_string(&pool.build().unwrap().install(solve)).unwrap()
    });
    assert_eq!(one, three);
}

#[test]
fn a_game_in_which_a_state_comes_again_is_left_to_the_graph() {
    let within_a_turn = "while choose(0, 'again', [True, False]) and roll(0) < 6:\n    pass";
    let across_turns = "for p in turns():\n    if choose(p, 'stop', [False, True]):\n        break";
    for code in [within_a_turn, across_turns] {
        let game = game_with_rules(&format!(
            "turn(0)\n{code}\nscore(0, roll(0))\nhighest_wins()"
        ));
        let table = alone(&game, Policy::Random);
        assert!(by_turns(&table).is_none(), "{code}");

        let mean = table.odds(Budget::default()).unwrap().score[0].mean;
        assert!((mean.unwrap() - 3.5).abs() < 1e-9);
    }
}

#[test]
fn a_fault_in_a_late_turn_is_reported() {
    let game = game_with_rules(
        "\
for left in (2, 1, 0):
    turn(0)
    dice = roll(0, 5, keep=choose(0, 'keep', subsets(roll(0, 5))))
    score(0, sum(dice) // left)
highest_wins()",
    );
    let refused = Table::new(&game, 1, &[Policy::BestScore], Budget::default());
    assert_eq!(refused.err().unwrap().code, Code::DivisionByZero);
}

#[test]
fn a_game_with_far_too_many_cards_is_refused_early() {
    let game = game_with_rules(
        "\
card = []
for _ in range(12):
    turn(0)
    dice = roll(0, 4, keep=choose(0, 'keep', subsets(roll(0, 4))))
    card.append(sum(dice))
score(0, sum(card))
highest_wins()",
    );
    let valued = AtomicUsize::new(0);
    let count = |states| _ = valued.fetch_add(states as usize, Ordering::Relaxed);
    let budget = Budget::default().with_progress(&count);

    let error = Table::new(&game, 1, &[Policy::BestScore], budget)
        .err()
        .unwrap();
    assert_eq!(error.code, Code::TooManyStates);
    assert!(error.message().contains("estimate"), "{error}");
    assert!((1..20_000_000).contains(&valued.into_inner()));
}

#[test]
fn looking_stretches_up_changes_neither_a_game_nor_its_steps() {
    for_each_table(Policy::Sensible, |table| {
        let resumable = ResumableProgram::new(&table.program);
        let stops = resumable.stops_at(&[]);
        let mut memo = Memo::new(&resumable);
        let mut plain = Machine::new(&table.program);
        let mut looking_up = Machine::new(&resumable.program);
        let mut random = random_numbers(1, 0);

        for _ in 0..200 {
            let pause = plain.run(&mut ()).unwrap();
            let other = memo.run_to(&mut looking_up, &stops, &mut ()).unwrap();
            ensure(other == Some(pause), || {
                format!("{other:?} is not {pause:?}")
            })?;
            ensure(looking_up.steps() == plain.steps(), || {
                "the steps differ".into()
            })?;

            let Pause::Ask(ask) = pause else {
                plain.reset();
                looking_up.reset();
                continue;
            };
            ensure(key_of(&looking_up) == key_of(&plain), || {
                "the states differ".into()
            })?;
            let answer = draw_below(&mut random, ask.count);
            plain.answer(answer);
            looking_up.answer(answer);
        }
        Ok(())
    });
}

fn key_of(machine: &Machine<'_>) -> Vec<u8> {
    let mut key = Vec::new();
    machine.pack(&mut key, Scores::Included);
    key
}
