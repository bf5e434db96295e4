//! Lets people leave and join evenings of many kinds. `tests/all/reseat.rs` runs the command.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::spot::Meetings;
use super::{EveningChanges, ReseatRequest, Spot, swiss};
use crate::definition::RankedBy;
use crate::diagnostic::{Code, Result, Warnings};
use crate::night::record::{Field, NamedScore, TargetRound, enter};
use crate::night::seating::teams;
use crate::night::tests::{
    CATALOGUE, assert_byes_are_even, count_starts, crowd, draw, game, spread,
};
use crate::night::{Evening, Round, SeatResult, SeededRandom, saved};
use crate::people::Person;
use crate::study::Studies;

/// Games of any number, of two, of three or four, of four in teams, and of any number of pairs.
const KINDS: [(&str, &str); 7] = [
    ("spekulieren", "4-5"),
    ("spekulieren", "3"),
    ("spekulieren", ""),
    ("muehle", ""),
    ("skat", ""),
    ("jass-schieber", ""),
    ("sechstagerennen", "4-6"),
];

static STUDIES: LazyLock<Studies> = LazyLock::new(Studies::default);

fn names(people: &[usize]) -> Vec<String> {
    people.iter().map(|it| (it + 1).to_string()).collect()
}

fn request(from_round: usize, leave: &[usize], join: &[&str]) -> ReseatRequest {
    ReseatRequest {
        from_round,
        leave: names(leave),
        join: join.iter().map(|it| Person::named(it).unwrap()).collect(),
        ..ReseatRequest::default()
    }
}

fn apply(evening: &mut Evening, request: &ReseatRequest) -> Result<EveningChanges> {
    request.apply(evening, &STUDIES, &Warnings::default())
}

/// Returns a crowd in which each two that follow one another are a team.
fn couples(count: usize) -> Vec<Person> {
    let team = |person: usize| Person::default().in_team(&(person / 2).to_string());
    (0..count).map(team).collect()
}

fn present(round: &Round) -> Vec<usize> {
    let mut people: Vec<usize> = round.present().collect();
    people.sort_unstable();
    people
}

/// Returns the most people in any round who were there before and after, and are somewhere else.
fn most_moves(changes: &EveningChanges) -> usize {
    let rounds = changes.rounds.iter().map(|round| {
        let moves = round.moves.iter();
        moves
            .filter(|it| it.from != Spot::Away && it.to != Spot::Away)
            .count()
    });
    rounds.max().unwrap_or(0)
}

/// Enters a score for somebody as `record` does.
fn record(evening: &mut Evening, round: usize, person: usize, field: Field, score: usize) {
    let score = NamedScore::new(evening.label(person), score.to_string());
    let entries = [score.entry(field, None).unwrap()];
    let by_side = TargetRound::new(evening, round).unwrap().by_side(&entries);
    enter(&mut evening.rounds[round], &by_side.unwrap());
}

#[test]
fn two_of_thirty_leave_and_one_joins_and_nobody_else_moves() {
    let game = game("spekulieren");
    for size in ["4-5", "5", "4-6", "6"] {
        let mut evening = draw(&game, crowd(30), size, 3, 0).unwrap();
        record(&mut evening, 0, 0, Field::Place, 1);
        for (seed, leaver) in (0..).zip(1..30) {
            let mut changed = evening.clone();
            changed.seed = seed;
            let changes = apply(&mut changed, &request(2, &[0, leaver], &["Zoe"])).unwrap();
            assert_eq!(most_moves(&changes), 0, "{size}: {changes:?}");
            assert!(
                changed.repeats() <= evening.repeats(),
                "{size}: {changes:?}"
            );
        }
    }
}

#[test]
fn a_new_table_takes_few_people_and_none_who_have_met() {
    for seed in 0..10 {
        let mut evening = draw(&game("spekulieren"), crowd(30), "4-5", 4, seed).unwrap();
        let changes = apply(&mut evening, &request(2, &[], &["Yves", "Zoe"])).unwrap();
        assert!(most_moves(&changes) <= 4, "{changes:?}");
        assert_eq!(evening.repeats(), 0, "{changes:?}");
    }
}

#[test]
fn teams_stay_together_when_a_table_closes() {
    for seed in 0..4 {
        let mut evening = draw(&game("jass-schieber"), couples(20), "", 3, seed).unwrap();
        apply(&mut evening, &request(1, &[0, 5, 10, 15], &[])).unwrap();

        let tables = evening.rounds.iter().flat_map(|round| &round.tables);
        let sides = tables.flat_map(|table| table.chunks(2));
        let whole_teams = sides.filter(|side| side[0] / 2 == side[1] / 2);
        assert_eq!(whole_teams.count(), 6 * 3);
    }
}

#[test]
fn somebody_who_comes_back_plays_with_their_team() {
    let mut evening = draw(&game("jass-schieber"), couples(16), "", 4, 0).unwrap();
    apply(&mut evening, &request(1, &[0, 7], &["Yves", "Zoe"])).unwrap();
    let mut comeback = request(2, &[], &["8", "1"]);
    comeback.leave = vec!["Yves".to_owned(), "Zoe".to_owned()];
    apply(&mut evening, &comeback).unwrap();

    for table in evening.rounds[1..].iter().flat_map(|round| &round.tables) {
        assert!(table.chunks(2).all(|side| side[0] / 2 == side[1] / 2));
    }
}

#[test]
fn a_single_table_keeps_its_chairs_and_shares_the_starts() {
    let mut evening = draw(&game("spekulieren"), crowd(5), "", 6, 0).unwrap();
    apply(&mut evening, &request(2, &[2], &["Yves", "Zoe"])).unwrap();

    for round in &evening.rounds[1..] {
        let mut table = round.tables[0].clone();
        let first = table.iter().position(|&person| person == 0).unwrap();
        table.rotate_left(first);
        assert_eq!(table, [0, 1, 5, 3, 4, 6]);
    }
    assert_eq!(count_starts(&evening), [1, 1, 0, 1, 1, 1, 1]);
}

/// Plays a tournament of Mühle with random winners, and checks the byes after each round.
fn swiss_evening(people: usize, rounds: usize, seed: u64) -> Evening {
    let mut evening = draw(&game("muehle"), crowd(people), "", rounds, seed).unwrap();
    let mut random = SeededRandom::new(seed);
    for played in 0..rounds - 1 {
        for table in evening.rounds[played].tables.clone() {
            let winner = table[random.below(2)];
            record(&mut evening, played, winner, Field::Place, 1);
        }
        let mut request = request(played + 2, &[], &[]);
        request.by_standings = true;
        apply(&mut evening, &request).unwrap();
        assert_byes_are_even(&evening);
    }
    evening
}

#[test]
fn a_swiss_evening_has_no_rematch_and_no_early_bye() {
    for (people, rounds) in [(5, 3), (7, 5), (11, 6), (16, 5)] {
        for seed in 0..6 {
            let evening = swiss_evening(people, rounds, seed);
            let starts = count_starts(&evening);
            assert_eq!(evening.repeats(), 0, "{people}, seed {seed}");
            assert!(spread(&starts) <= 3, "{starts:?}");
        }
    }
}

#[test]
fn the_lowest_plays_if_their_bye_would_force_a_rematch() {
    let mut evening = draw(&game("muehle"), crowd(5), "", 3, 0).unwrap();
    evening.rounds[0].tables = vec![vec![0, 1], vec![2, 3]];
    evening.rounds[1].tables = vec![vec![0, 2], vec![1, 4]];
    evening.rounds[2].tables = vec![vec![0, 3], vec![2, 4]];
    let meetings = Meetings::new(&evening.rounds, 5);

    // Person 0 has met everybody but person 4, who must therefore play.
    let bye = swiss::bye_without_rematch(&[0, 1, 2, 3, 4], &[0; 5], &meetings);
    assert_eq!(bye, Some(3));
}

#[test]
fn the_starts_of_later_rounds_do_not_count_in_a_round_by_the_standings() {
    let mut evening = draw(&game("muehle"), crowd(4), "", 4, 0).unwrap();
    for round in &mut evening.rounds {
        round.tables = vec![vec![1, 0], vec![3, 2]];
    }
    evening.rounds[0].tables = vec![vec![0, 1], vec![2, 3]];
    record(&mut evening, 0, 0, Field::Place, 1);
    record(&mut evening, 0, 3, Field::Place, 1);

    let mut request = request(2, &[], &[]);
    request.by_standings = true;
    apply(&mut evening, &request).unwrap();
    assert_eq!(evening.rounds[1].tables, [[3, 0], [1, 2]]);
}

/// Something that an organiser does. Its numbers are taken modulo what the evening has.
#[derive(Clone, Debug)]
enum Event {
    Record(Record),
    Reseat(Reseat),
}

#[derive(Clone, Debug)]
struct Record {
    round: usize,
    /// The seat is counted through the whole room.
    seat: usize,
    score: usize,
}

/// The results that an evening must have, by round and person.
type Results = Vec<BTreeMap<usize, SeatResult>>;

#[derive(Clone, Debug)]
struct Reseat {
    round: usize,
    /// Those of them who are there leave, and the others come back.
    people: BTreeSet<usize>,
    newcomers: usize,
    by_standings: bool,
}

fn event() -> impl Strategy<Value = Event> {
    let record = (0..3_usize, 0..6_usize, 0..60_usize);
    let record = record.prop_map(|(round, seat, score)| Record { round, seat, score });
    let people = prop::collection::btree_set(0..30_usize, 0..6);
    let reseat = (0..ROUNDS, people, 0..4_usize, prop::bool::weighted(0.2));
    let reseat = reseat.prop_map(|(round, people, newcomers, by_standings)| Reseat {
        round,
        people,
        newcomers,
        by_standings,
    });
    prop_oneof![2 => record.prop_map(Event::Record), 3 => reseat.prop_map(Event::Reseat)]
}

impl Record {
    /// Enters a total into the file, or a place if the game has no totals, and notes it.
    fn apply(&self, file: &Path, expected: &mut Results) {
        let before = saved::open(file, &CATALOGUE).unwrap();
        let round = &before.rounds[self.round];
        let seated = round.tables.concat();
        let person = seated[self.seat % seated.len()];

        let mut result = SeatResult::default();
        let (field, score) = if round.item.ranked_by == RankedBy::Places {
            result.place = Some(1);
            (Field::Place, 1)
        } else {
            result.total = Some(self.score as f64);
            (Field::Total, self.score)
        };
        let change = |evening: &mut Evening| {
            record(evening, self.round, person, field, score);
            Ok(())
        };
        saved::change(file, &CATALOGUE, change).unwrap();

        let table = round.tables.iter().find(|it| it.contains(&person)).unwrap();
        for side in teams::seating(&round.item.game, table.len()).sides {
            if table[side.clone()].contains(&person) {
                expected[self.round].extend(table[side].iter().map(|&it| (it, result)));
            }
        }
    }
}

impl Reseat {
    fn request(&self, evening: &Evening) -> ReseatRequest {
        let mut request = request(self.round + 1, &[], &[]);
        request.by_standings = self.by_standings;

        let count = evening.people.len();
        let present = present(&evening.rounds[self.round]);
        for &person in self.people.range(..count) {
            let name = evening.label(person);
            if present.contains(&person) {
                request.leave.push(name);
            } else {
                request.join.push(Person::named(&name).unwrap());
            }
        }
        for number in count..count + self.newcomers {
            request
                .join
                .push(Person::named(&format!("Guest{number}")).unwrap());
        }
        request
    }

    /// Returns who should be there in a round from this one's on, worked out from the event alone.
    fn expected(&self, before: &Evening, round: usize) -> Vec<usize> {
        let count = before.people.len();
        let at_first = present(&before.rounds[self.round]);
        let mut people = BTreeSet::from_iter(present(&before.rounds[round]));
        for person in self.people.range(..count) {
            if at_first.contains(person) {
                people.remove(person);
            } else {
                people.insert(*person);
            }
        }
        people.extend(count..count + self.newcomers);
        people.into_iter().collect()
    }

    fn apply_and_check(&self, file: &Path) {
        let before = saved::open(file, &CATALOGUE).unwrap();
        let has_results = before.rounds[self.round..].iter().any(Round::has_results);
        let request = self.request(&before);
        if let Err(error) = saved::change(file, &CATALOGUE, |evening| apply(evening, &request)) {
            let fewest = (self.round..ROUNDS).map(|it| self.expected(&before, it).len());
            let least = before.rounds[0].item.game.definition.players.min;
            match error.code {
                Code::PlayedRound => assert!(has_results),
                Code::OpenResults => assert!(self.by_standings),
                _ => assert!(fewest.min().unwrap() < least, "{error}"),
            }
            return;
        }

        assert!(!has_results);
        let after = saved::open(file, &CATALOGUE).unwrap();
        for (index, (old, new)) in before.rounds.iter().zip(&after.rounds).enumerate() {
            if index < self.round {
                assert_eq!((&old.tables, &old.byes), (&new.tables, &new.byes));
            } else {
                assert_eq!(present(new), self.expected(&before, index));
                assert_tables_are_sound(old, new);
            }
        }
    }
}

fn assert_tables_are_sound(old: &Round, new: &Round) {
    let players = *new.item.game.definition.players;
    let sizes: Vec<usize> = new.tables.iter().map(Vec::len).collect();
    assert_eq!(sizes, new.item.table_sizes);
    assert!(
        sizes
            .iter()
            .all(|it| (players.min..=players.max).contains(it))
    );
    assert!(new.byes.len() < players.min);

    for (old_table, new_table) in old.tables.iter().zip(&new.tables) {
        if BTreeSet::from_iter(old_table) == BTreeSet::from_iter(new_table) {
            assert_eq!(old_table, new_table);
        }
    }
}

const ROUNDS: usize = 4;

fn config() -> Config {
    Config {
        cases: 80,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn everybody_present_has_one_spot_a_round_and_no_result_changes(
        (id, size) in prop::sample::select(&KINDS[..]),
        count in prop::sample::select(&[12, 24, 27][..]),
        has_teams: bool,
        seed in 0..1000_u64,
        events in prop::collection::vec(event(), 1..10),
    ) {
        let people = if has_teams { couples(count) } else { crowd(count) };
        let mut evening = draw(&game(id), people, size, 1, seed).unwrap();
        // Mixing the rounds would take most of the time, and changes nothing that is tested here.
        evening.rounds = vec![evening.rounds[0].clone(); ROUNDS];

        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("evening.toml");
        saved::create(&file, &evening, &CATALOGUE).unwrap();

        let mut expected: Results = vec![BTreeMap::new(); ROUNDS];
        for event in events {
            match event {
                Event::Record(record) => record.apply(&file, &mut expected),
                Event::Reseat(reseat) => reseat.apply_and_check(&file),
            }
            let rounds = saved::open(&file, &CATALOGUE).unwrap().rounds;
            let results: Results = rounds.into_iter().map(|round| round.results).collect();
            assert_eq!(results, expected);
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 24, ..config() })]

    #[test]
    fn byes_stay_even_when_people_leave(
        id in prop::sample::select(&["muehle", "jass-schieber"][..]),
        count in 9..16_usize,
        leavers in prop::collection::btree_set(0..9_usize, 1..5),
        seed in 0..1000_u64,
    ) {
        let mut evening = draw(&game(id), crowd(count), "", 3, seed).unwrap();
        let leavers = Vec::from_iter(leavers);
        apply(&mut evening, &request(2, &leavers, &[])).unwrap();
        assert_byes_are_even(&evening);
    }
}
