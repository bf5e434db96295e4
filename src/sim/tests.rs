//! What holds for every game of the catalogue, in every variant. A new game is found by itself.

use rayon::prelude::*;

use super::*;
use crate::catalogue::{Catalogue, Game};
use crate::definition::Policy;
use crate::files::Files;
use crate::rules::Event;

pub fn games() -> Vec<Game> {
    let catalogue = Catalogue::open(Files::open(None).unwrap()).unwrap();
    let games = catalogue.games::<&str>(&[], &[]).unwrap();
    let variants = games
        .iter()
        .flat_map(|game| catalogue.variants(game).unwrap());
    variants
        .filter(|game| game.definition.rules.is_some())
        .collect()
}

/// Runs a test on each game at its smallest and its usual table, and lists all that fail it.
pub fn for_each_table(policy: Policy, test: impl Fn(&Table) -> Result<(), String> + Sync) {
    let test = |game: &Game, players| {
        let table = Table::new(game, players, &[policy], Budget::default())
            .map_err(|error| error.to_string())?;
        test(&table).map_err(|fault| format!("{}: {fault}", table.arguments()))
    };
    let faults = |game: &Game| {
        let tables =
            std::collections::BTreeSet::from([game.definition.players.min, game.usual_table()]);
        tables
            .into_iter()
            .filter_map(|players| test(game, players).err())
            .collect::<Vec<_>>()
    };
    let faults: Vec<String> = games().par_iter().flat_map(faults).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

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
        (0..2).try_for_each(|run| {
            let (played, record) = (
                playout.play(2, run).map_err(|error| error.to_string())?,
                table.record(2, run),
            );
            let count = |is_it: fn(&Event) -> bool| {
                record.events.iter().filter(|event| is_it(event)).count() as u64
            };
            let (throws, turns) = (
                count(|event| matches!(event, Event::Throw { .. })),
                count(|event| matches!(event, Event::Turn { .. })),
            );
            let winners = record
                .outcome
                .iter()
                .flat_map(|outcome| &outcome.winners)
                .map(|side| 1 << side)
                .sum();
            let told = (
                throws,
                turns,
                winners,
                &record.last().scores[..],
                &record.last().purse[..],
            );
            let machine = playout.machine();
            let real = (
                played.throws,
                played.turns,
                played.winners,
                machine.scores(),
                machine.purse(),
            );
            ensure(told == real, || {
                format!("run {run} is told as {told:?}, but went {real:?}")
            })?;
            ensure(record.positions.len() as u64 == turns + 1, || {
                "a turn has no position".into()
            })?;

            let mut answers = record.answers.iter().copied();
            let again = Record::of(&table.game, table.observed(), |_, _| answers.next());
            ensure(again.events == record.events, || {
                "its answers replay as another game".into()
            })?;

            let counters = |position: &Position| position.purse.iter().sum::<i64>();
            let is_kept = |position: &Position| {
                counters(position) == counters(record.last())
                    && position.purse.iter().all(|held| *held >= 0)
            };
            ensure(record.positions.iter().all(is_kept), || {
                "counters come or go".into()
            })
        })
    });
}

#[test]
fn estimates_agree_with_exact_odds() {
    let compared = std::sync::atomic::AtomicUsize::new(0);
    for_each_table(Policy::Sensible, |table| {
        let exact = match table.odds(Budget::states(10_000)) {
            Err(error) if is_beyond_reach(&error) => return Ok(()),
            exact => exact.map_err(|error| error.to_string())?,
        };
        compared.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        let estimate = table
            .estimate_within(3, 4000, 2_000_000)
            .map_err(|error| error.to_string())?;
        let runs = estimate.runs.unwrap() as f64;
        let measures = |report: &Report| {
            [
                &report.score[..],
                &[report.throws.clone(), report.turns.clone()],
            ]
            .concat()
        };
        for (exact, estimate) in measures(&exact).iter().zip(measures(&estimate)) {
            let (mean, guess) = (
                exact.mean.ok_or("it may never end")?,
                estimate.mean.unwrap(),
            );
            // The sample's own error is too small where it has missed a rare, large value.
            let squares = exact
                .distribution
                .iter()
                .flatten()
                .map(|(value, chance)| chance * (value - mean).powi(2));
            let error = estimate
                .stderr
                .unwrap()
                .max((squares.sum::<f64>() / runs).sqrt())
                .max(mean.abs() / runs);
            ensure((mean - guess).abs() <= 5.0 * error + 1e-6, || {
                format!("a mean of {mean} is estimated as {guess}")
            })?;
            let is_within = exact.min.is_none_or(|min| min <= estimate.min.unwrap())
                && exact.max.is_none_or(|max| max >= estimate.max.unwrap());
            ensure(is_within, || "a game went beyond the exact range".into())?;
            if let Some(distribution) = &exact.distribution {
                let own: f64 = distribution
                    .iter()
                    .map(|(value, chance)| value * chance)
                    .sum();
                ensure((own - mean).abs() < 1e-6 * mean.abs().max(1.0), || {
                    format!("{own} is not the mean, {mean}")
                })?;
            }
        }
        let shares = |report: &Report| {
            Some(
                [
                    report.win_share.clone()?,
                    report.lose_share.clone()?,
                    vec![report.draw_share?],
                ]
                .concat(),
            )
        };
        shares(&exact)
            .into_iter()
            .flatten()
            .zip(shares(&estimate).unwrap())
            .try_for_each(|(share, guess)| {
                let error = (share * (1.0 - share).max(0.0) / runs).sqrt() + 1.0 / runs;
                ensure((share - guess).abs() <= 5.0 * error, || {
                    format!("a share of {share} is estimated as {guess}")
                })
            })
    });
    assert!(compared.into_inner() >= 50);
}

#[test]
fn a_seed_gives_the_same_on_one_thread_and_on_two() {
    let pools = [1, 2].map(|threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
    });
    for game in games() {
        let table = Table::new(&game, game.definition.players.min, &[], Budget::default()).unwrap();
        let [one, two] = pools
            .each_ref()
            .map(|pool| pool.install(|| table.estimate(4, 8, &|_| {})).unwrap());
        assert_eq!(
            serde_json::to_value(one).unwrap(),
            serde_json::to_value(two).unwrap(),
            "{}",
            game.name()
        );
    }
}

#[test]
fn an_option_that_is_always_best_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let idle = |on_a_one: &str| {
        let code = format!(
            "total = 0\nfor _ in range(5):\n    if not choose(0, 'again', (False, True)):\n        break\n    \
             die = roll(0)\n    total = {on_a_one} if die == 1 else total + die\nscore(0, total)\nhighest_wins()\n"
        );
        let path = folder.path().join("push.toml");
        std::fs::write(
            &path,
            format!(
                "format = 1\nplayers = {{ min = 1, max = 1 }}\nrules.code = \"\"\"\n{code}\"\"\""
            ),
        )
        .unwrap();
        let game = Catalogue::open(Files::open(None).unwrap())
            .unwrap()
            .plain(path.to_str().unwrap())
            .unwrap();
        let choices = Table::new(&game, 1, &[Policy::BestScore], Budget::default())
            .unwrap()
            .idle_choices();
        choices
            .into_iter()
            .map(|choice| (choice.name, choice.option))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        idle("total"),
        [("again".to_owned(), crate::rules::Value::Bool(true))]
    );
    assert_eq!(idle("0"), []);
}
