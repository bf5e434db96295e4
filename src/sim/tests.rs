//! What holds for every game of the catalogue, in every variant. A new game is found by itself.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::*;
use crate::catalogue::{Catalogue, Game};
use crate::definition::Policy;
use crate::files::Files;
use crate::rules::{Event, Value};

/// An estimate may be this many standard errors away from the exact figure.
const MAX_STANDARD_ERRORS: f64 = 5.0;

/// Returns the catalogue of the built-in games.
pub fn catalogue() -> Catalogue {
    Catalogue::open(Files::open(None).unwrap()).unwrap()
}

/// Returns every variant of every built-in game that has rules.
pub fn games() -> Vec<Game> {
    let catalogue = catalogue();
    let games = catalogue.games::<&str>(&[], &[]).unwrap();
    games
        .iter()
        .flat_map(|game| catalogue.variants(game).unwrap())
        .filter(|game| game.definition.rules.is_some())
        .collect()
}

/// Returns a game for one or two players with these rules.
pub fn game_with_rules(code: &str) -> Game {
    let head = "format = 1\nplayers = { min = 1, max = 2 }";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("g.toml");
    std::fs::write(&path, format!("{head}\n[rules]\ncode = '''\n{code}\n'''\n")).unwrap();
    catalogue().plain(path.to_str().unwrap()).unwrap()
}

/// Runs a test on each game at its smallest and its usual table, and lists all that fail it.
pub fn for_each_table(policy: Policy, test: impl Fn(&Table) -> Result<(), String> + Sync) {
    let faults: Vec<String> = games()
        .par_iter()
        .flat_map(|game| faults_of(game, policy, &test))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn faults_of(
    game: &Game,
    policy: Policy,
    test: impl Fn(&Table) -> Result<(), String>,
) -> Vec<String> {
    let mut faults = Vec::new();
    for players in BTreeSet::from([game.definition.players.min, game.usual_table()]) {
        match Table::new(game, players, &[policy], Budget::default()) {
            Ok(table) => {
                if let Err(fault) = test(&table) {
                    faults.push(format!("{}: {fault}", table.arguments()));
                }
            }
            Err(error) => faults.push(error.to_string()),
        }
    }
    faults
}

/// Returns `fault` as an error unless a condition holds. Unlike `assert!`, it lets
/// [`for_each_table`] go on to the other games.
pub fn ensure(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault()) }
}

#[test]
fn every_game_ends() {
    for policy in [Policy::Sensible, Policy::Random] {
        for_each_table(policy, |table| {
            let report = table
                .estimate_within(1, 100, 200_000)
                .map_err(|error| error.to_string())?;
            ensure(report.unfinished == 0.0, || {
                format!("{} of its games were given up", report.unfinished)
            })
        });
    }
}

#[test]
fn a_record_tells_the_game_that_was_played_and_keeps_every_counter() {
    for_each_table(Policy::Sensible, |table| {
        let mut playout = table.playout();
        for run in 0..2 {
            let played = playout.play(2, run).map_err(|error| error.to_string())?;
            let record = table.record(2, run);

            let told = GameSummary::of_record(&record);
            let real = GameSummary::of_playout(&playout, played);
            ensure(told == real, || {
                format!("run {run} is told as {told:?}, but went {real:?}")
            })?;
            ensure(record.positions.len() as u64 == told.turns + 1, || {
                "a turn has no position".into()
            })?;
            ensure_replays(table, &record)?;
            ensure_keeps_counters(&record)?;
        }
        Ok(())
    });
}

/// What a record and a playout of the same game must agree on.
#[derive(Debug, PartialEq)]
struct GameSummary {
    throws: u64,
    turns: u64,
    winners: u32,
    scores: Vec<i64>,
    purse: Vec<i64>,
}

impl GameSummary {
    fn of_record(record: &Record) -> Self {
        let events = record.events.iter();
        let throws = events
            .clone()
            .filter(|it| matches!(it, Event::Throw { .. }));
        let turns = events.filter(|it| matches!(it, Event::Turn { .. }));
        let winners = record.outcome.iter().flat_map(|outcome| &outcome.winners);
        Self {
            throws: throws.count() as u64,
            turns: turns.count() as u64,
            winners: winners.map(|side| 1 << side).sum(),
            scores: record.last().scores.clone(),
            purse: record.last().purse.clone(),
        }
    }

    fn of_playout(playout: &Playout<'_>, played: PlayoutSummary) -> Self {
        Self {
            throws: played.throws,
            turns: played.turns,
            winners: played.winners,
            scores: playout.machine().scores().to_vec(),
            purse: playout.machine().purses().to_vec(),
        }
    }
}

fn ensure_replays(table: &Table, record: &Record) -> Result<(), String> {
    let mut answers = record.answers.iter().copied();
    let again = Record::of(&table.game, table.observed(), |_, _| answers.next());
    ensure(again.events == record.events, || {
        "its answers replay as another game".into()
    })
}

fn ensure_keeps_counters(record: &Record) -> Result<(), String> {
    let counters: i64 = record.last().purse.iter().sum();
    for position in &record.positions {
        let has_all = position.purse.iter().sum::<i64>() == counters;
        let has_debt = position.purse.iter().any(|held| *held < 0);
        ensure(has_all && !has_debt, || "counters come or go".into())?;
    }
    Ok(())
}

#[test]
fn estimates_agree_with_exact_odds() {
    let compared = AtomicUsize::new(0);
    for_each_table(Policy::Sensible, |table| {
        let exact = match table.odds(Budget::for_states(10_000)) {
            Ok(exact) => exact,
            Err(error) if is_beyond_reach(&error) => return Ok(()),
            Err(error) => return Err(error.to_string()),
        };
        compared.fetch_add(1, Ordering::Relaxed);
        let estimate = table
            .estimate_within(3, 4000, 2_000_000)
            .map_err(|error| error.to_string())?;
        let runs = estimate.runs.unwrap() as f64;

        for (exact, estimate) in measures(&exact).zip(measures(&estimate)) {
            ensure_measures_agree(exact, estimate, runs)?;
        }

        let exact_shares = shares(&exact).unwrap_or_default();
        for (share, guess) in exact_shares.into_iter().zip(shares(&estimate).unwrap()) {
            let error = (share * (1.0 - share).max(0.0) / runs).sqrt() + 1.0 / runs;
            ensure((share - guess).abs() <= MAX_STANDARD_ERRORS * error, || {
                format!("a share of {share} is estimated as {guess}")
            })?;
        }
        Ok(())
    });
    assert!(compared.into_inner() >= 50);
}

fn measures(report: &Report) -> impl Iterator<Item = &Measure> {
    report.score.iter().chain([&report.throws, &report.turns])
}

fn shares(report: &Report) -> Option<Vec<f64>> {
    let mut shares = report.win_share.clone()?;
    shares.extend(report.lose_share.as_ref()?);
    shares.push(report.draw_share?);
    Some(shares)
}

fn ensure_measures_agree(exact: &Measure, estimate: &Measure, runs: f64) -> Result<(), String> {
    let mean = exact.mean.ok_or("it may never end")?;
    let guess = estimate.mean.unwrap();

    // The sample's own error is too small where it has missed a rare, large value.
    let values = exact.distribution.iter().flatten();
    let variance: f64 = values
        .map(|(value, chance)| chance * (value - mean).powi(2))
        .sum();
    let true_error = (variance / runs).sqrt();
    let error = estimate.stderr.unwrap().max(true_error);
    let tolerance = MAX_STANDARD_ERRORS * error.max(mean.abs() / runs) + 1e-6;
    ensure((mean - guess).abs() <= tolerance, || {
        format!("a mean of {mean} is estimated as {guess}")
    })?;

    let is_within = exact.min.is_none_or(|min| min <= estimate.min.unwrap())
        && exact.max.is_none_or(|max| max >= estimate.max.unwrap());
    ensure(is_within, || "a game went beyond the exact range".into())?;

    let Some(distribution) = &exact.distribution else {
        return Ok(());
    };
    let own: f64 = distribution
        .iter()
        .map(|(value, chance)| value * chance)
        .sum();
    ensure((own - mean).abs() < 1e-6 * mean.abs().max(1.0), || {
        format!("{own} is not the mean, {mean}")
    })
}

#[test]
fn a_seed_gives_the_same_on_one_thread_and_on_two() {
    let one_thread = thread_pool(1);
    let two_threads = thread_pool(2);

    for game in games() {
        let table = Table::new(&game, game.definition.players.min, &[], Budget::default()).unwrap();
        let estimate = || serde_json::to_value(table.estimate(4, 8, &|_| {}).unwrap()).unwrap();
        let on_one = one_thread.install(estimate);
        let on_two = two_threads.install(estimate);
        assert_eq!(on_one, on_two, "{}", game.name());
    }
}

fn thread_pool(threads: usize) -> rayon::ThreadPool {
    let builder = rayon::ThreadPoolBuilder::new().num_threads(threads);
    builder.build().unwrap()
}

#[test]
fn an_option_that_is_always_best_is_found() {
    let always_again = [("again".to_owned(), Value::Bool(true))];
    assert_eq!(idle_choices_if_a_one_leaves("total"), always_again);
    assert_eq!(idle_choices_if_a_one_leaves("0"), []);
}

/// Returns the name and option of each idle choice in a game of pushing one's luck, in which a
/// throw of 1 sets the total to the expression `new_total`.
fn idle_choices_if_a_one_leaves(new_total: &str) -> Vec<(String, Value)> {
    let definition = format!(
        r#"format = 1
players = {{ min = 1, max = 1 }}
rules.code = """
total = 0
for _ in range(5):
    if not choose(0, 'again', (False, True)):
        break
    die = roll(0)
    total = {new_total} if die == 1 else total + die
score(0, total)
highest_wins()
""""#
    );
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("push.toml");
    std::fs::write(&path, definition).unwrap();

    let game = catalogue().plain(path.to_str().unwrap()).unwrap();
    let table = Table::new(&game, 1, &[Policy::BestScore], Budget::default()).unwrap();
    let choices = table.idle_choices().into_iter();
    choices.map(|choice| (choice.name, choice.option)).collect()
}
