//! Tests `reseat`, and the byes of `night`. The tests in `src/night` try many more evenings.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, each, items};

const NAMES: [&str; 10] = [
    "Anna", "Beat", "Chiara", "Dario", "Eva", "Fritz", "Gina", "Hugo", "Ida", "Jon",
];

/// Returns a folder with `e.toml`, an evening of three rounds for the first of the [`NAMES`].
fn evening(game_and_flags: &str, people: usize) -> Folder {
    let folder = Folder::project();
    let names = NAMES[..people].join(",");
    folder.ok(&format!(
        "night {game_and_flags} --names {names} --rounds 3 --dry-run --save e.toml"
    ));
    folder
}

fn plan(folder: &Folder) -> Value {
    folder.json("night --from e.toml --dry-run")["rounds"].take()
}

/// Returns the names at each table of a round, in a game without teams.
fn tables(round: &Value) -> Vec<Vec<&str>> {
    let mut tables = Vec::new();
    for table in items(&round["tables"]) {
        let sides = items(table).iter();
        tables.push(sides.map(|side| side[0].as_str().unwrap()).collect());
    }
    tables
}

/// Writes places into the file, by hand, for the first round in which these people have none.
fn write_places(folder: &Folder, table: &[&str]) {
    let mut text = folder.read("e.toml");
    for (place, name) in (1..).zip(table) {
        let placed = format!("{{ name = \"{name}\", place = {place} }}");
        text = text.replacen(&format!("{{ name = \"{name}\" }}"), &placed, 1);
    }
    folder.write("e.toml", text);
}

#[test]
fn an_odd_count_for_a_game_of_two_gives_byes() {
    let folder = Folder::empty();
    let line = "night muehle --names Anna,Beat,Chiara --rounds 3 --dry-run --lang en";
    let rounds = &folder.json(line)["rounds"];
    assert_eq!(tables(&rounds[0]), [["Anna", "Beat"]]);
    assert_eq!(rounds[0]["byes"], json!(["Chiara"]));
    assert_eq!(folder.ok(line).matches("Bye").count(), 3);

    let refusal = folder.refused("sheet muehle --names Anna,Beat,Chiara --table-size 2");
    assert_has(&refusal, "it works for 2 or 4 people");
}

#[test]
fn a_drawn_programme_has_byes_only_if_it_must() {
    let folder = Folder::empty();
    let byes = |flags: &str| {
        let plan = folder.json(&format!("night --players 7 --rounds 1 --dry-run {flags}"));
        items(&plan["rounds"][0]["byes"]).len()
    };
    assert_eq!(byes("--family board"), 0);
    assert_eq!(byes("--family board --table-size 2"), 1);
}

#[test]
fn a_newcomer_takes_a_leavers_seat_and_other_tables_stay() {
    let folder = evening("spekulieren --table-size 3", 9);
    let before = plan(&folder);
    let answer = folder.json("reseat e.toml --from-round 2 --leave chi --join Zoe");
    let after = plan(&folder);

    assert_eq!(answer["left"], json!(["Chiara"]));
    assert_eq!(each(&answer["rounds"], "/round"), json!([2, 3]));
    assert_eq!(before[0], after[0]);
    for (index, round) in (1..).zip(items(&answer["rounds"])) {
        let old = tables(&before[index]);
        let new = tables(&after[index]);
        let changed = old.iter().position(|it| it.contains(&"Chiara")).unwrap();
        let moves = json!([
            { "name": "Zoe", "from": null, "to": changed + 1 },
            { "name": "Chiara", "from": changed + 1, "to": null },
        ]);
        assert_eq!(round["moves"], moves);
        assert_eq!(round["reprint"], json!([changed + 1]));
        assert!((0..3).all(|table| table == changed || old[table] == new[table]));
    }
}

#[test]
fn a_dry_run_tells_the_same_and_leaves_the_file() {
    let folder = evening("muehle", 8);
    let file = folder.read("e.toml");
    let line = "reseat e.toml --from-round 3 --leave Anna --lang en";

    let rehearsed = folder.ok(&format!("{line} --dry-run"));
    assert_eq!(folder.read("e.toml"), file);
    let words = folder.ok(line);
    assert_has(&rehearsed, &words);
    assert_has(&words, "Anna leaves before round 3.");
    assert_has(&words, "Table 4 is no longer needed.");
    assert_has(&words, "spielheft night --from e.toml --round 3");
}

#[test]
fn the_command_that_prints_again_names_the_project() {
    let folder = evening("spekulieren", 5);
    folder.write("club/spielheft.toml", "format = 1\n");
    let answer = folder.json("reseat e.toml --from-round 3 --leave Anna --project club");
    let command = "spielheft night --from e.toml --round 3 --project club/";
    assert_eq!(answer["rounds"][0]["command"], command);
}

#[test]
fn a_size_that_no_longer_fits_is_widened_with_a_warning() {
    let folder = evening("spekulieren --table-size 5", 10);
    let run = folder.run("reseat e.toml --from-round 1 --leave Jon");
    assert_eq!(run.status, 0);
    assert_has(&run.stderr, "at tables of 5, and sit at tables of 4-5");
    assert!(!plan(&folder).to_string().contains("Jon"));

    let refusal = folder.refused("reseat e.toml --from-round 2 --table-size 4");
    assert_has(&refusal, "these work: `--table-size 4-5`");
    folder.quietly("reseat e.toml --from-round 2 --table-size 3");
    assert_eq!(tables(&plan(&folder)[1]).len(), 3);
}

#[test]
fn without_a_size_a_table_may_be_one_short() {
    let folder = Folder::empty();
    folder.ok("night spekulieren --players 14 --dry-run --save e.toml");
    let before = plan(&folder);
    let leavers: Vec<&str> = tables(&before[0]).iter().map(|table| table[0]).collect();
    folder.quietly(&format!(
        "reseat e.toml --from-round 1 --leave {}",
        leavers.join(",")
    ));

    let sizes: Vec<usize> = tables(&plan(&folder)[0]).iter().map(Vec::len).collect();
    assert_eq!(sizes, [4, 4, 3]);
}

#[test]
fn a_default_size_does_not_overrule_the_evening() {
    let folder = evening("spekulieren --table-size 5", 10);
    folder.write("spielheft.toml", "format = 1\n[defaults]\ntable_size = 2\n");
    folder.quietly("reseat e.toml --from-round 1 --leave Jon --join Zoe");
    assert_eq!(tables(&plan(&folder)[0]).len(), 2);
}

#[test]
fn somebody_who_left_comes_back_as_the_same_person() {
    let folder = evening("spekulieren", 5);
    folder.ok("reseat e.toml --from-round 2 --leave Anna");
    let again = folder.refused("reseat e.toml --from-round 3 --leave Anna");
    assert_has(&again, "`Anna` has left already, after round 1");

    let answer = folder.json("reseat e.toml --from-round 3 --join anna,");
    assert_eq!(answer["joined"], json!(["Anna"]));
    assert_eq!(folder.json("night --from e.toml --dry-run")["people"], 5);
}

#[test]
fn the_leaders_sit_together_and_the_last_has_the_bye() {
    let folder = evening("muehle", 5);
    let before = plan(&folder);
    let first_round = tables(&before[0]);
    write_places(&folder, &first_round[0]);
    let line = "reseat e.toml --from-round 2 --by-standings";
    let early = folder.run(&format!("{line} --dry-run"));
    assert_has(&early.stderr, "round 1 has no result yet at table 2");

    write_places(&folder, &first_round[1]);
    folder.quietly(line);
    let after = plan(&folder);
    let mut winners = [first_round[0][0], first_round[1][0]];
    let mut first_table = tables(&after[1]).remove(0);
    winners.sort_unstable();
    first_table.sort_unstable();
    assert_eq!(first_table, winners);
    assert_eq!(
        after[1]["byes"][0],
        first_round[0][1].max(first_round[1][1])
    );
    assert_eq!(after[2], before[2]);
}

#[test]
fn what_cannot_be_is_refused_and_leaves_the_file() {
    let folder = evening("muehle", 4);
    let unplayed = folder.refused("reseat e.toml --from-round 2 --by-standings");
    assert_has(&unplayed, "no table has its result");

    write_places(&folder, &tables(&plan(&folder)[0])[0]);
    let file = folder.read("e.toml");
    for (flags, message) in [
        ("1 --leave Anna", "write `--from-round 2`"),
        ("4 --leave Anna", "the evening has 3 rounds"),
        ("2", "give `--leave`"),
        ("2 --join ,", "give `--leave`"),
        ("2 --leave Xaver", "nobody of this evening is called"),
        ("2 --leave Anna,an", "names `Anna` twice"),
        ("2 --join Zoe,zoe", "twice"),
        ("2 --join Beat", "`Beat` is in round 2 already"),
        ("2 --leave A,B,C", "muehle needs at least 2"),
    ] {
        let refusal = folder.refused(&format!("reseat e.toml --from-round {flags}"));
        assert_has(&refusal, message);
        assert_eq!(folder.read("e.toml"), file);
    }
}
