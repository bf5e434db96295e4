//! Seats crowds of every size. `tests/all/night.rs` runs the command.

use std::collections::BTreeSet;

use super::*;
use crate::catalogue::Catalogue;
use crate::files::Files;

fn game(id: &str) -> Game {
    Catalogue::open(Files::default())
        .unwrap()
        .plain(id)
        .unwrap()
}

fn evening(games: &[Game], people: Vec<Person>, size: &str, rounds: usize) -> Result<Evening> {
    let (filter, warnings) = (Filter::default(), Warnings::default());
    let wish = ProgrammeRequest {
        people: people.len(),
        table_size: size.parse().ok(),
        rounds: Some(rounds),
        filter: &filter,
        studies: &crate::study::Studies::default(),
    };
    Evening::new(
        people,
        wish.named(games.to_vec(), &warnings)?,
        &mut Lots::new(0),
        &warnings,
    )
}

fn crowd(count: usize) -> Vec<Person> {
    vec![Person::default(); count]
}

#[test]
fn everybody_sits_exactly_once_a_round_or_is_told_sizes_that_work() {
    for (game, size) in [
        ("spekulieren", "2"),
        ("spekulieren", "4-5"),
        ("spekulieren", ""),
        ("sechstagerennen", "4-6"),
    ] {
        let games = [self::game(game)];
        let (min, max) = size
            .parse()
            .map_or((2, 12), |size: TableSize| (size.min, size.max));
        for count in 2..=200 {
            let is_possible =
                (1..=count).any(|tables| (tables * min..=tables * max).contains(&count));
            let mut people = crowd(count);
            (0..count / 3).for_each(|person| people[person].team = Some((person / 3).to_string()));
            match evening(&games, people, size, 1 + usize::from(count % 9 == 0)) {
                Ok(evening) => {
                    assert!(is_possible, "{count} at {size}");
                    for round in &evening.rounds {
                        let mut seated = round.tables.concat();
                        seated.sort_unstable();
                        assert_eq!(seated, Vec::from_iter(0..count));
                        assert!(
                            round
                                .tables
                                .iter()
                                .all(|table| (min..=max).contains(&table.len())),
                            "{count} at {size}"
                        );
                    }
                }
                Err(error) => {
                    assert!(!is_possible, "{count} at {size}: {error}");
                    let hint = error.hints.last().unwrap();
                    let offered = Vec::from_iter(
                        hint.split("--table-size ")
                            .skip(1)
                            .filter_map(|it| it.split('`').next()),
                    );
                    assert!(
                        !offered.is_empty() || count < games[0].definition.players.min,
                        "{error}"
                    );
                    assert!(
                        offered
                            .iter()
                            .all(|size| evening(&games, crowd(count), size, 1).is_ok()),
                        "{error}"
                    );
                }
            }
        }
    }
}

#[test]
fn nobody_meets_twice_where_such_a_plan_is_known() {
    let games = [game("spekulieren")];
    for (count, size, rounds) in [
        (26, "4-5", 3),
        (9, "3", 4),
        (16, "4", 5),
        (8, "2", 7),
        (32, "4", 6),
        (200, "4-5", 10),
    ] {
        assert_eq!(
            evening(&games, crowd(count), size, rounds)
                .unwrap()
                .repeats(),
            0,
            "{count} at {size}"
        );
    }
}

#[test]
fn unavoidable_repeats_are_as_few_as_can_be() {
    // Each new table of four takes two from each old one, or three from one.
    assert_eq!(
        evening(&[game("spekulieren")], crowd(8), "4", 2)
            .unwrap()
            .repeats(),
        4
    );
}

fn sides(evening: &Evening) -> Vec<BTreeSet<usize>> {
    let tables = evening.rounds.iter().flat_map(|round| &round.tables);
    tables
        .flat_map(|table| table.chunks(2))
        .map(|side| side.iter().copied().collect())
        .collect()
}

#[test]
fn partners_change_and_nobody_plays_alone_twice() {
    for (count, rounds) in [(4, 3), (5, 5), (26, 4)] {
        let sides =
            sides(&evening(&[game("sechstagerennen")], crowd(count), "4-5", rounds).unwrap());
        assert_eq!(BTreeSet::from_iter(&sides).len(), sides.len(), "{sides:?}");
    }
}

#[test]
fn teams_stay_together_and_meet_new_teams() {
    let people = (0..16).map(|person| Person {
        name: None,
        team: Some((person % 8).to_string()),
    });
    let evening = evening(&[game("sechstagerennen")], people.collect(), "4", 5).unwrap();
    assert!(
        sides(&evening)
            .iter()
            .all(|side| side.first().unwrap() + 8 == *side.last().unwrap())
    );
    // Only partners meet again: eight pairs, in four further rounds.
    assert_eq!(evening.repeats(), 8 * 4);
}

#[test]
fn tables_are_even_where_a_game_has_pairs() {
    let sizes = |count, size: &str| {
        tables::sizes(&game("sechstagerennen"), count, size.parse().ok()).unwrap()
    };
    assert_eq!(sizes(26, "4-6"), [6, 6, 6, 4, 4]);
    assert_eq!(sizes(27, "4-6"), [6, 6, 6, 4, 5]);
    assert_eq!(sizes(26, "4-5"), [5, 5, 4, 4, 4, 4]);
}
