//! What the studies find for the built-in games.

use super::facts::{minutes, open_rows, skill};
use crate::catalogue::Catalogue;
use crate::catalogue::RowRepeat;
use crate::definition::Policy;
use crate::files::Files;
use crate::sim::tests::{ensure, for_each_table, games};

#[test]
fn every_game_has_its_facts() {
    for game in games() {
        let players = game.usual_table();
        assert!(
            minutes(&game, players)
                .unwrap()
                .is_some_and(|minutes| minutes > 0),
            "{}",
            game.name()
        );
        assert!(skill(&game).unwrap().is_some(), "{}", game.name());
    }
}

#[test]
fn open_rows_are_enough_for_nearly_all_games() {
    const RUNS: u64 = 300;
    for_each_table(Policy::Sensible, |table| {
        let Some(needed) = open_rows(&table.game, table.policies.len()).unwrap() else {
            return Ok(());
        };
        let sheet = table.game.definition.sheet.as_ref().unwrap();
        let overflows = |run: &u64| {
            let record = table.record(5, *run);
            let filled = crate::sheet::Filled::new(sheet, &record.seating, &record.events);
            sheet.rows.iter().enumerate().any(|(index, row)| {
                RowRepeat::of(row).is_open() && filled.length(index) > needed[index]
            })
        };
        // Three are expected at the most, and ten would not be chance.
        let count = (0..RUNS).filter(overflows).count();
        ensure(count < 10, || {
            format!("{count} of {RUNS} games need more than {needed:?} rows")
        })
    });
}

#[test]
fn skill_tells_luck_from_thought() {
    let catalogue = Catalogue::open(Files::open(None).unwrap()).unwrap();
    let games = [
        ("teure-sieben", 1),
        ("hausnummern:blind", 1),
        ("hausnummern", 2),
        ("meier", 2),
        ("schaetzchen", 2),
    ];
    for (name, expected) in games.into_iter().chain([("nimm", 3), ("muehle", 3)]) {
        assert_eq!(
            skill(&catalogue.plain(name).unwrap()).unwrap(),
            Some(expected),
            "{name}"
        );
    }
}

#[test]
fn minutes_follow_the_stated_model() {
    let game = Catalogue::open(Files::open(None).unwrap())
        .unwrap()
        .plain("spekulieren")
        .unwrap();
    // A minute, and for each seat six turns with a throw and a choice.
    assert_eq!(
        [2, 4, 12].map(|players| minutes(&game, players).unwrap()),
        [Some(3), Some(5), Some(10)]
    );
}
