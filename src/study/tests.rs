//! Tests what the studies find for the built-in games.

use std::collections::BTreeMap;

use super::facts::{minutes, open_rows, ranked_by, skill};
use crate::catalogue::{Catalogue, Game, RowRepeat};
use crate::definition::{Keyword, Policy};
use crate::files::Files;
use crate::sheet::FilledSheet;
use crate::sim::Table;
use crate::sim::tests::{ensure, for_each_table, games};

/// Returns a built-in game in its first variant.
pub fn built_in(name: &str) -> Game {
    let catalogue = Catalogue::open(Files::open(None).unwrap()).unwrap();
    catalogue.plain(name).unwrap()
}

/// Returns whether a game fills any open row more often than is `needed`.
fn overflows(table: &Table, needed: &[usize], run: u64) -> bool {
    // The study itself plays the games of another seed.
    const SEED: u64 = 5;

    let sheet = table.game.definition.sheet.as_ref().unwrap();
    let record = table.record(SEED, run);
    let filled = FilledSheet::new(sheet, &record.seating, &record.events);
    let mut rows = sheet.rows.iter().enumerate();
    rows.any(|(index, row)| {
        RowRepeat::of(row).is_open() && filled.repeats_used(index) > needed[index]
    })
}

#[test]
fn every_game_has_its_facts() {
    for game in games() {
        let name = game.name();
        let minutes = minutes(&game, game.usual_table()).unwrap();
        assert!(minutes.is_some_and(|minutes| minutes > 0), "{name}");
        assert!(skill(&game).unwrap().is_some(), "{name}");
    }
}

#[test]
fn every_game_is_ranked_as_the_table_says() {
    let mut table = BTreeMap::new();
    let lines = include_str!("../../tests/ranked-by.tsv").lines();
    for line in lines.filter(|line| !line.starts_with('#')) {
        let mut cells = line.split('\t');
        table.insert(cells.next().unwrap().to_owned(), cells.next().unwrap());
    }

    let catalogue = Catalogue::open(Files::open(None).unwrap()).unwrap();
    for game in catalogue.games::<&str>(&[], &[]).unwrap() {
        for variant in catalogue.variants(&game).unwrap() {
            let name = variant.name();
            let found = ranked_by(&variant).unwrap().name();
            assert_eq!(
                Some(found),
                table.remove(&name),
                "{name} in tests/ranked-by.tsv"
            );
        }
    }
    assert!(table.is_empty(), "these are no games: {table:?}");
}

#[test]
fn open_rows_are_enough_for_nearly_all_games() {
    const RUNS: u64 = 300;
    for_each_table(Policy::Sensible, |table| {
        let Some(needed) = open_rows(&table.game, table.policies.len()).unwrap() else {
            return Ok(());
        };
        let too_long = (0..RUNS).filter(|run| overflows(table, &needed, *run));
        let count = too_long.count();
        // Three are expected at the most, and ten would not be chance.
        ensure(count < 10, || {
            format!("{count} of {RUNS} games need more than {needed:?} rows")
        })
    });
}

#[test]
fn skill_tells_luck_from_thought() {
    for (name, expected) in [
        ("teure-sieben", 1),
        ("hausnummern:blind", 1),
        ("hausnummern", 2),
        ("meier", 2),
        ("schaetzchen", 2),
        ("nimm", 3),
        ("muehle", 3),
    ] {
        assert_eq!(skill(&built_in(name)).unwrap(), Some(expected), "{name}");
    }
}

#[test]
fn games_of_like_length_get_like_minutes() {
    let [plain, polish] = ["dame", "polnische-dame"].map(|name| minutes(&built_in(name), 2));
    let difference = plain.unwrap().unwrap().abs_diff(polish.unwrap().unwrap());
    assert!(difference <= 5, "{difference} minutes apart");
}

#[test]
fn minutes_follow_the_stated_model() {
    let game = built_in("spekulieren");
    // It takes a minute to set up, and each seat has six turns with a throw and a choice.
    assert_eq!(
        [2, 4, 12].map(|players| minutes(&game, players).unwrap()),
        [Some(3), Some(5), Some(10)]
    );
}
