//! Tests the limits on the work of rules: what is counted, what is refused, and what still runs.

use serde_json::Value;

use crate::common::{Folder, assert_has, items, small_game};

const TOO_MANY_OPERATIONS: &str = "took 400000000 operations without a throw or a decision";
const TOO_MANY_STEPS: &str = "one game may take 200000000 steps of work";

/// A game that never ends, and copies a long list thousands of times after each throw.
const LABORIOUS_GAME: &str = "\
stock = [roll(0)] * 3000
while True:
    turn(0)
    for _ in range(20000 + roll(0)):
        stock.pop(0)
        stock.append(1)";

/// Returns the mean score of the only player in one game of these rules.
fn score_of(code: &str) -> Value {
    let report = small_game("", code).json("sim g.toml --runs 1");
    report["score"][0]["mean"].clone()
}

#[test]
fn a_loop_pays_for_the_lists_that_it_goes_through() {
    let costly_lines = [
        "xs.sort()",
        "xs.reverse()",
        "n += sum(xs)",
        "n += xs.count(n)",
        "n += -1 in xs",
        "n += xs < ys",
        "xs.append(xs.pop(0))",
    ];
    for line in costly_lines {
        let start = "n = roll(0)\nxs = [n] * 1900\nys = [roll(0)] * 1900";
        let code = format!("{start}\nwhile n:\n    {line}");
        let error = small_game("", &code).refused("sim g.toml --runs 1");
        assert_has(&error, "endless-loop");
        assert_has(&error, TOO_MANY_OPERATIONS);
    }
}

#[test]
fn a_loop_pays_for_the_length_of_its_body() {
    let body = "    n = max(n, m)\n    m = min(n, m)\n".repeat(400);
    let code = format!("n = roll(0)\nm = roll(0)\nwhile n:\n{body}");
    let error = small_game("", &code).refused("sim g.toml --runs 1");
    assert_has(&error, TOO_MANY_OPERATIONS);
}

#[test]
fn a_loop_does_not_pay_for_code_that_it_skips_or_for_a_list_s_unused_room() {
    let skipped = "        n = n * 3 % 7\n".repeat(1000);
    let code = format!(
        "n = roll(0)\nfew: list[int, 3000] = [n]\n\
         for i in range(1500000):\n    if i < 0:\n{skipped}    score(0, few.count(n))"
    );
    assert_eq!(score_of(&code), 1_500_000.0);
}

#[test]
fn a_game_s_work_is_limited_in_all_at_the_place_where_it_is_done() {
    let folder = small_game("", LABORIOUS_GAME);
    let error = folder.refused("sim g.toml");
    assert_has(&error, "too-much-work");
    assert_has(&error, TOO_MANY_STEPS);
    assert_has(&error, "stock.pop(0)");
    assert_has(
        &error,
        "`spielheft replay g.toml --players 1 --seed 0 --run 0`",
    );
}

#[test]
fn plain_rounds_count_towards_a_game_s_work() {
    let code = "while True:\n    for _ in range(1800000 + roll(0)):\n        pass";
    let error = small_game("", code).refused("sim g.toml --runs 1");
    assert_has(&error, TOO_MANY_STEPS);
    assert_has(&error, "for _ in range");
}

#[test]
fn a_laborious_game_is_listed_without_its_minutes() {
    let folder = Folder::project();
    let game = small_game("", LABORIOUS_GAME).read("g.toml");
    folder.write("data/games/laborious.toml", game);

    let listed = folder.json("list --search laborious");
    assert_eq!(items(&listed).len(), 1);
    assert_eq!(listed[0]["minutes"], Value::Null);
}

#[test]
fn a_constant_that_is_too_costly_to_fold_is_left_to_the_game() {
    let code = "\
def grind():
    xs = [3] * 2000
    for _ in range(90000):
        xs.sort()
    return xs[0]
score(0, grind() if roll(0) > 6 else 5)";
    assert_eq!(score_of(code), 5.0);
}

#[test]
fn a_record_holds_only_so_many_values() {
    let code = "xs = [roll(0)] * 2000\nfor _ in range(3000):\n    reveal(xs)";
    let run = small_game("", code).run("check g.toml");
    assert_eq!(run.status, 1);
    assert_has(&run.stderr, "the record of a game may hold 5000000 values");
}

#[test]
fn a_long_list_is_sorted_as_in_python_with_equal_items_in_their_order() {
    let code = "\
shift = roll(0) // 7
xs = [i + shift for i in range(100)]
up = sorted(xs, key=lambda x: x % 3)
down = sorted(xs, key=lambda x: x % 3, reverse=True)
assert (up[0], up[1], up[33], up[34], up[99]) == (0, 3, 99, 1, 98)
assert (down[0], down[1], down[33], down[66], down[99]) == (2, 5, 1, 0, 99)
score(0, 1)";
    assert_eq!(score_of(code), 1.0);
}

#[test]
fn a_count_of_one_takes_the_singular() {
    let folder = small_game("", "score(0, roll(0) + roll(0))");
    let error = folder.refused("odds g.toml --max-states 1");
    assert_has(&error, "more than 1 state\n");

    let error = folder.refused("night spekulieren macao --rounds 1");
    assert_has(&error, "2 games are named for 1 round,");
    let error = folder.refused("night muehle --players 1");
    assert_has(&error, "1 person cannot play");
}
