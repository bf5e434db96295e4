//! Seats crowds of every size. `tests/all/night.rs` runs the command.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::seating::tables;
use super::{Evening, Filter, ProgrammeRequest, SeededRandom, TableSize};
use crate::catalogue::{Catalogue, Game};
use crate::diagnostic::{Diagnostic, Result, Warnings};
use crate::files::Files;
use crate::people::Person;
use crate::study::Studies;

/// All tests share these, so that each game is read and simulated only once.
pub(super) static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::open(Files::default()).unwrap());
static STUDIES: LazyLock<Studies> = LazyLock::new(Studies::default);

/// Returns a built-in game.
pub(super) fn game(id: &str) -> Game {
    CATALOGUE.plain(id).unwrap()
}

/// Plans an evening of one game. An empty `size` asks for none.
fn plan(game: &Game, people: Vec<Person>, size: &str, rounds: usize) -> Result<Evening> {
    draw(game, people, size, rounds, 0)
}

/// Does as [`plan`], with any seed.
pub(super) fn draw(
    game: &Game,
    people: Vec<Person>,
    size: &str,
    rounds: usize,
    seed: u64,
) -> Result<Evening> {
    let warnings = Warnings::default();
    let request = ProgrammeRequest {
        people: people.len(),
        table_size: size.parse().ok(),
        rounds: Some(rounds),
        filter: &Filter::default(),
        exclusions: &super::Exclusions::default(),
        studies: &STUDIES,
    };
    let programme = request.of_named_games(vec![game.clone()], &warnings)?;
    let mut evening = Evening::new(people, programme, &mut SeededRandom::new(seed), &warnings)?;
    evening.table_size = request.table_size;
    Ok(evening)
}

/// Returns so many people without names.
pub(super) fn crowd(count: usize) -> Vec<Person> {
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

/// Returns how often each person starts.
pub(super) fn count_starts(evening: &Evening) -> Vec<usize> {
    let mut starts = vec![0; evening.people.len()];
    for table in evening.rounds.iter().flat_map(|round| &round.tables) {
        starts[table[0]] += 1;
    }
    starts
}

/// Returns by how much the largest of some counts exceeds the smallest.
pub(super) fn spread(counts: &[usize]) -> usize {
    counts.iter().max().unwrap() - counts.iter().min().unwrap()
}

/// Asserts that nobody gets a bye while somebody plays who has had fewer.
pub(super) fn assert_byes_are_even(evening: &Evening) {
    let mut byes = vec![0; evening.people.len()];
    for round in &evening.rounds {
        let fewest = round.tables.iter().flatten().map(|&it| byes[it]).min();
        for &person in &round.byes {
            assert!(Some(byes[person]) <= fewest, "{person} in {byes:?}");
            byes[person] += 1;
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

#[test]
fn everybody_starts_about_equally_often() {
    for (id, count, size, rounds) in [
        ("spekulieren", 5, "", 7),
        ("spekulieren", 8, "2", 4),
        ("spekulieren", 9, "3", 3),
        ("spekulieren", 26, "4-5", 3),
        ("spekulieren", 60, "4", 4),
        ("sechstagerennen", 6, "", 6),
        ("sechstagerennen", 40, "4", 4),
        ("muehle", 7, "", 5),
    ] {
        for seed in 0..5 {
            let evening = draw(&game(id), crowd(count), size, rounds, seed).unwrap();
            let starts = count_starts(&evening);
            assert!(spread(&starts) <= 1, "{id}, seed {seed}: {starts:?}");
        }
    }
}

#[test]
fn a_single_table_is_only_turned() {
    let evening = plan(&game("spekulieren"), crowd(3), "", 4).unwrap();
    let tables: Vec<&[usize]> = evening.rounds.iter().map(|it| &it.tables[0][..]).collect();
    assert_eq!(tables, [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]);
}

#[test]
fn byes_are_as_few_as_can_be_and_go_round() {
    for (id, table) in [("muehle", 2), ("jass-schieber", 4)] {
        for (count, seed) in (table..24).zip(0..) {
            let rounds = if count < 2 * table { 9 } else { 2 };
            let evening = draw(&game(id), crowd(count), "", rounds, seed).unwrap();
            assert_byes_are_even(&evening);
            for round in &evening.rounds {
                assert_eq!(round.byes.len(), count % table);
                let mut present = [round.tables.concat(), round.byes.clone()].concat();
                present.sort_unstable();
                assert_eq!(present, Vec::from_iter(0..count));
            }
        }
    }
}

#[test]
fn an_odd_round_robin_has_every_pair_once() {
    for count in [3, 5, 7] {
        let evening = plan(&game("muehle"), crowd(count), "", count).unwrap();
        assert_eq!(evening.repeats(), 0, "{count}");
        assert_eq!(spread(&count_starts(&evening)), 0, "{count}");
    }
}

#[test]
fn a_team_sits_out_together() {
    let people = (0..10).map(|person| Person::default().in_team(&(person % 5).to_string()));
    let evening = plan(&game("jass-schieber"), people.collect(), "", 5).unwrap();

    assert_byes_are_even(&evening);
    for round in &evening.rounds {
        assert_eq!(round.byes[0] + 5, round.byes[1]);
    }
}
