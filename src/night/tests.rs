//! Seats crowds of every size. `tests/all/night.rs` runs the command.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Evening, Filter, ProgrammeRequest, SeededRandom, TableSize, tables};
use crate::catalogue::{Catalogue, Game};
use crate::diagnostic::{Diagnostic, Result, Warnings};
use crate::files::Files;
use crate::people::Person;
use crate::study::Studies;

fn game(id: &str) -> Game {
    let catalogue = Catalogue::open(Files::default()).unwrap();
    catalogue.plain(id).unwrap()
}

/// Plans an evening of one game. An empty `size` asks for none.
fn plan(game: &Game, people: Vec<Person>, size: &str, rounds: usize) -> Result<Evening> {
    let warnings = Warnings::default();
    let request = ProgrammeRequest {
        people: people.len(),
        table_size: size.parse().ok(),
        rounds: Some(rounds),
        filter: &Filter::default(),
        exclusions: &super::Exclusions::default(),
        studies: &Studies::default(),
    };
    let programme = request.of_named_games(vec![game.clone()], &warnings)?;
    Evening::new(people, programme, &mut SeededRandom::new(0), &warnings)
}

fn crowd(count: usize) -> Vec<Person> {
    vec![Person::default(); count]
}

/// Returns a crowd whose first third is in teams of three.
fn crowd_with_some_teams(count: usize) -> Vec<Person> {
    let mut people = crowd(count);
    for (index, person) in people[..count / 3].iter_mut().enumerate() {
        person.team = Some((index / 3).to_string());
    }
    people
}

/// Returns the sides of all tables in all rounds, for a game that is played in pairs.
fn sides(evening: &Evening) -> Vec<BTreeSet<usize>> {
    let tables = evening.rounds.iter().flat_map(|round| &round.tables);
    tables
        .flat_map(|table| table.chunks(2))
        .map(|side| side.iter().copied().collect())
        .collect()
}

fn assert_all_sit_once(evening: &Evening, count: usize, allowed: RangeInclusive<usize>) {
    for round in &evening.rounds {
        let mut seated = round.tables.concat();
        seated.sort_unstable();
        assert_eq!(seated, Vec::from_iter(0..count));

        for table in &round.tables {
            assert!(allowed.contains(&table.len()), "{count} at {allowed:?}");
        }
    }
}

fn assert_suggested_sizes_work(error: &Diagnostic, game: &Game, count: usize) {
    let hint = error.hints.last().unwrap();
    let after_flags = hint.split("--table-size ").skip(1);
    let suggested: Vec<&str> = after_flags.filter_map(|it| it.split('`').next()).collect();

    let are_too_few = count < game.definition.players.min;
    assert!(!suggested.is_empty() || are_too_few, "{error}");
    for size in suggested {
        assert!(plan(game, crowd(count), size, 1).is_ok(), "{error}");
    }
}

#[test]
fn everybody_sits_exactly_once_a_round_or_is_told_sizes_that_work() {
    for (id, size) in [
        ("spekulieren", "2"),
        ("spekulieren", "4-5"),
        ("spekulieren", ""),
        ("sechstagerennen", "4-6"),
    ] {
        let game = game(id);
        let TableSize { min, max } = size.parse().unwrap_or(TableSize { min: 2, max: 12 });

        for count in 2..=200 {
            let is_possible =
                (1..=count).any(|tables| (tables * min..=tables * max).contains(&count));
            // Mixing takes time, so only some crowds play a second round.
            let rounds = if count % 9 == 0 { 2 } else { 1 };

            match plan(&game, crowd_with_some_teams(count), size, rounds) {
                Ok(evening) => {
                    assert!(is_possible, "{count} at {size}");
                    assert_all_sit_once(&evening, count, min..=max);
                }
                Err(error) => {
                    assert!(!is_possible, "{count} at {size}: {error}");
                    assert_suggested_sizes_work(&error, &game, count);
                }
            }
        }
    }
}

#[test]
fn nobody_meets_twice_where_such_a_plan_is_known() {
    let game = game("spekulieren");
    for (count, size, rounds) in [
        (26, "4-5", 3),
        (9, "3", 4),
        (16, "4", 5),
        (8, "2", 7),
        (32, "4", 6),
        (200, "4-5", 10),
    ] {
        let evening = plan(&game, crowd(count), size, rounds).unwrap();
        assert_eq!(evening.repeats(), 0, "{count} at {size}");
    }
}

#[test]
fn unavoidable_repeats_are_as_few_as_can_be() {
    let evening = plan(&game("spekulieren"), crowd(8), "4", 2).unwrap();
    // Each new table of four takes two from each old one, or three from one.
    assert_eq!(evening.repeats(), 4);
}

#[test]
fn partners_change_and_nobody_plays_alone_twice() {
    let game = game("sechstagerennen");
    for (count, rounds) in [(4, 3), (5, 5), (26, 4)] {
        let evening = plan(&game, crowd(count), "4-5", rounds).unwrap();
        let sides = sides(&evening);
        assert_eq!(BTreeSet::from_iter(&sides).len(), sides.len(), "{sides:?}");
    }
}

#[test]
fn teams_stay_together_and_meet_new_teams() {
    let people = (0..16).map(|person| Person {
        name: None,
        team: Some((person % 8).to_string()),
    });
    let evening = plan(&game("sechstagerennen"), people.collect(), "4", 5).unwrap();

    for side in sides(&evening) {
        assert_eq!(side.first().unwrap() + 8, *side.last().unwrap());
    }
    // Only partners meet again: eight pairs, in four further rounds.
    assert_eq!(evening.repeats(), 8 * 4);
}

#[test]
fn tables_are_even_where_a_game_has_pairs() {
    let game = game("sechstagerennen");
    let sizes = |count, size: &str| tables::sizes(&game, count, size.parse().ok()).unwrap();

    assert_eq!(sizes(26, "4-6"), [6, 6, 6, 4, 4]);
    assert_eq!(sizes(27, "4-6"), [6, 6, 6, 4, 5]);
    assert_eq!(sizes(26, "4-5"), [5, 5, 4, 4, 4, 4]);
}
