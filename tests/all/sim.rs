//! Tests `sim` and `perft`, and the facts that sheets take from play.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, small_game};

/// Returns the report of many games without its duration and its seed, which are no results.
fn results(flags: &str) -> Value {
    let line = format!("sim teure-sieben --players 3 --runs 5000 {flags}");
    let mut report = Folder::empty().json(&line);
    report["seconds"] = Value::Null;
    report["seed"] = Value::Null;
    report
}

#[test]
fn a_seed_fixes_the_result_for_any_number_of_threads() {
    assert_eq!(
        results("--seed 7 --threads 1"),
        results("--seed 7 --threads 3")
    );
    assert_ne!(results("--seed 7"), results("--seed 8"));
}

#[test]
fn a_mean_comes_with_its_error() {
    let report = small_game("", "score(0, roll(0))").json("sim g.toml --runs 40000");
    let score = &report["score"][0];
    assert_eq!(report["runs"], 40000);
    assert_eq!(score["max"], 6);

    let mean = score["mean"].as_f64().unwrap();
    let error = score["stderr"].as_f64().unwrap();
    let variance_of_a_die: f64 = 35.0 / 12.0;
    assert!((error - (variance_of_a_die / 40000.0).sqrt()).abs() < 1e-4);
    assert!((mean - 3.5).abs() < 4.0 * error);
}

#[test]
fn each_seat_has_its_own_policy() {
    let folder = Folder::empty();
    let report = folder.json("sim spekulieren --players 2 --policy random,best-score --runs 4000");
    let mean = |side: usize| report["score"][side]["mean"].as_f64().unwrap();
    assert!((mean(0) - 73.5).abs() < 1.2, "{report}");
    assert!((mean(1) - 85.89).abs() < 1.2, "{report}");
    assert_eq!(report["policy"], "random,best-score");
    assert_eq!(
        folder.json("sim nimm --policy best-win,random --runs 200")["win_share"],
        json!([1.0, 0.0])
    );
}

#[test]
fn a_game_that_does_not_end_is_unfinished() {
    let folder = small_game("", "for p in turns():\n    roll(p)");
    let report = folder.json("sim g.toml --runs 3");
    assert_eq!(report["unfinished"], json!(1.0));
    assert!(report["throws"]["mean"].is_null());
    assert_has(&folder.ok("sim g.toml --runs 3"), "given up after 20,000");
}

/// Returns how many turns a game for two takes, which must always end in a draw.
fn turns_until_the_draw(keys: &str, code: &str) -> f64 {
    let report = small_game(keys, code).json("sim g.toml --players 2 --runs 2");
    assert_eq!(report["draw_share"], 1.0);
    report["turns"]["mean"].as_f64().unwrap()
}

#[test]
fn the_referee_calls_draws() {
    let walk = "\
n = 0
for p in turns():
    n += 1
    choose(p, 'number', (1, 2))
    if n == 5:
        progress()";
    assert_eq!(turns_until_the_draw("[end]\nquiet_turns = 10", walk), 15.0);

    // The first seat meets the start again after four turns, and after eight.
    let keys = "board = 'muehle'\nposition = ['at']\n[end]\nrepetition = 3";
    let to_and_fro = "at = [0, 5]\nfor p in turns():\n    at[p] = choose(p, 'to', [at[p] ^ 1])";
    assert_eq!(turns_until_the_draw(keys, to_and_fro), 8.0);
}

#[test]
fn a_fault_names_the_first_game_that_shows_it() {
    let folder = small_game(
        "[params]\nn = { default = 1 }",
        "score(0, n // (sum(roll(0, 4)) - 4))",
    );
    let error = folder.refused("sim g.toml --seed 5 --set n=2 --policy random --threads 1");
    assert_has(&error, "division-by-zero");
    assert_has(&error, "g.toml:7");
    assert_has(
        &error,
        "`spielheft replay g.toml --players 1 --policy random --set n=2 --seed 5 --run ",
    );
    assert_eq!(
        error,
        folder.refused("sim g.toml --seed 5 --set n=2 --policy random --threads 4")
    );
    assert_has(
        &folder.refused("odds g.toml"),
        "`spielheft replay g.toml --players 1 --seed 0 --run ",
    );
}

#[test]
fn attempts_are_labelled_as_assumed() {
    assert_has(
        &small_game("", "score(0, attempt(0, 'stack', 1, 2))").ok("sim g.toml --runs 10"),
        "are assumed",
    );
}

#[test]
fn bad_input_is_refused() {
    let folder = Folder::empty();
    for (line, cause) in [
        ("sim spekulieren --runs 0", "--runs"),
        ("sim spekulieren --threads 0", "--threads"),
        ("sim spekulieren --players 0", "not 0"),
        ("sim spekulieren --players 99", "2 to 12 players"),
        ("sim spekulieren --policy clever", "best-score"),
        (
            "sim spekulieren --players 3 --policy random,sensible",
            "names 2 policies",
        ),
        ("odds spekulieren --max-states 0", "--max-states"),
        ("perft muehle --depth 0", "--depth"),
        ("perft spekulieren --depth 2", "without chance"),
    ] {
        assert_has(&folder.refused(line), cause);
    }
    folder.write("paper.toml", "format = 1\nplayers = { min = 2, max = 2 }\n");
    assert_has(&folder.refused("sim paper.toml"), "no-rules");
}

#[test]
fn perft_counts_whole_turns_and_stops_at_the_end() {
    // Three matches, of which a turn takes one or two; whoever finds none has no turn to count.
    let code = "\
left = 3
for p in turns():
    if left == 0:
        loses(p)
    left -= choose(p, 'take', range(1, min(left, 2) + 1))";
    let report = small_game("", code).json("perft g.toml --players 2 --depth 5");
    assert_eq!(report["counts"], json!([2, 3, 1, 0, 0]));

    let endless = small_game("", "turn(0)\nwhile True:\n    choose(0, 'number', (1, 2))");
    assert_has(&endless.refused("perft g.toml --depth 1"), "endless-turn");
}

#[test]
fn a_sheet_prints_though_its_rules_go_wrong() {
    let run = small_game("[sheet]\nkind = 'tally'", "score(0, 1 // (roll(0) - 1))")
        .run("sheet g.toml --lang en");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_has(&run.stderr, "warning[division-by-zero]");
}
