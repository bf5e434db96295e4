//! Tests the rules language through `check`: what means the same as in Python, and what is refused.

use serde_json::Value;

use crate::common::{Folder, assert_has, items};

/// The start of a game's file, up to the code that is tested. It makes `n` 3, but no constant.
pub const HEAD: &str = r#"format = 1
players = { min = 2, max = 2 }
board = "muehle"
counters = { each = 5 }
rules.code = '''
n = min(3, roll(0) + 2)
"#;

/// Returns the errors that `check` finds in a game with this code, apart from those about texts.
pub fn errors_in(code: &str) -> Vec<Value> {
    let folder = Folder::empty();
    folder.write("game.toml", format!("{HEAD}{code}\n'''\n"));
    let run = folder.run("check game.toml --json");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();

    let mut errors = items(&report["findings"]).to_vec();
    errors.retain(|finding| finding["severity"] == "error");
    errors.retain(|error| !error["code"].as_str().unwrap().contains("message"));
    errors
}

/// Asserts that the code compiles, and that none of its own assertions fails.
#[track_caller]
pub fn assert_runs(code: &str) {
    let errors = errors_in(code);
    assert!(errors.is_empty(), "{errors:#?}");
}

#[test]
fn values_are_those_of_python() {
    let truths = [
        "(-7 // n, -7 % n, 7 // -n, 7 % -n, divmod(-1, n)) == (-3, 2, -3, -2, (-1, 2))",
        "(n ** 3, -n >> 1, n << 4, ~n, n ^ 1, True + n) == (27, -2, 48, -4, 2, 4)",
        "((0 or n), (n and 0), 1 < n <= 3, not 1 < n < 3) == (3, 0, True, True)",
        "(1,) < (1, -n) < (1, 0) and [n] > [] and (n, (1, 2)) > (n, (1,))",
        "[1, 2, n, 4][-n:] == [2, 3, 4] and (1, 2, n)[::-1] == (3, 2, 1) and [1][n:] == []",
        "sorted([n, 1, 2, 4], key=lambda x: x % 2, reverse=True) == [3, 1, 2, 4]",
        "max([1, n, 2], key=lambda x: x % 2) == 1 and min([x for x in (n,) if x < 0], default=9) == 9",
        "list({200, n, 64}) == [3, 64, 200] and {n} < {n, 1} and not {n} < {n} and -1 not in {n}",
        "[a * b for a, b in zip((1, 2, 3), [n, n])] == [3, 6] and list(range(n, 0, -2)) == [3, 1]",
        "list(subsets((n, 1, n))) == [(), (1,), (3,), (1, 3), (3, 3), (1, 3, 3)]",
        "pay(0, POT, 3 * n) == 5 and list(purse) == [0, 5, 5]",
        "board.steps({board.point(\"a1\")}, \"n\") == {board.point(\"a4\")} and len(board.lines) == 16",
        "board.between(board.point(\"a1\"), board.point(\"g1\")) == {board.point(\"d1\")}",
    ];
    let lines = truths.map(|truth| format!("assert {truth}"));
    assert_runs(&lines.join("\n"));
    assert_eq!(errors_in("assert n == 4")[0]["code"], "failed-assert");
}

#[test]
fn a_call_sees_its_arguments_as_they_were() {
    let code = "\
def bump(by):
    global n
    n += 1
    return by
assert (n + bump(n), n) == (6, 4)";
    assert_runs(code);
}

#[test]
fn a_copy_of_a_copy_survives_tidying() {
    let code = "\
s = {n}
seen = 0
s = set() if n != n else s | {9}
for x in set(s): seen += x
assert seen == 12";
    assert_runs(code);
}

#[test]
fn a_set_s_members_are_listed_in_order_behind_what_stays_the_same() {
    let code = "\
s = {200, n, 64}
assert [(n, 7, x) for x in s] == [(3, 7, 3), (3, 7, 64), (3, 7, 200)]
assert [(x, y) for x in s - {64} for y in s - {x}] == [(3, 64), (3, 200), (200, 3), (200, 64)]
assert [(x, x) for x in s][1] == (64, 64) and [(x, n) for x in s][2] == (200, 3)
assert [x for x in s - s] == [] and len(s) == 3
seen, last = [n], 0
for last in s: seen.append(last)
assert (seen, last) == ([3, 3, 64, 200], 200)";
    assert_runs(code);
}

#[test]
fn evenly_spaced_options_give_their_own_values() {
    let options = [
        "(True, False)",
        "(9, 6, 3)",
        "(-2, 0, 2)",
        "(5,)",
        "(1, 2, 4)",
        "range(2, n + 2)",
    ];
    let lines =
        options.map(|options| format!("assert choose(0, \"number\", {options}) in {options}"));
    assert_runs(&lines.join("\n"));
    assert_eq!(
        errors_in("assert choose(0, \"number\", (9, 6, 3)) != 3")[0]["code"],
        "failed-assert"
    );
}

#[test]
fn a_start_replaces_what_the_code_has_just_assigned() {
    let folder = Folder::empty();
    let game = r#"format = 1
players = { min = 1, max = 1 }
text.en = { title = "T" }
rules.code = "x = 1\nturn(0)\nscore(0, x)\nx = roll(0)"
examples = [{ start = { x = 7 }, play = [], expect = { scores = [7] } }]"#;
    folder.write("game.toml", game);
    assert_has(
        &folder.ok("replay game.toml --example 1 --json"),
        "\"points\": 7",
    );
}

#[test]
fn a_list_s_type_and_bound_are_learned_from_later_lines() {
    let code = "\
past = []
all = ()
for i in range(20):
    last = past[-1] if i else 0
    past.append(last + n)
    all += (i,)
assert past[-1] == 60 and len(all) == 20";
    assert_runs(code);
}

#[test]
fn what_python_would_do_otherwise_is_refused_at_its_line() {
    // The fault is in the last line of each.
    let cases = [
        ("a = [n]\na.append(1)\nb = a", "shared-value", "second name"),
        (
            "a = {n}\nb = [set()]\nb.append(a)",
            "shared-value",
            "second name",
        ),
        ("a = [set()] * n", "shared-value", "several places"),
        ("a = [n]\nfor x in a: a.append(x)", "shared-value", "in use"),
        ("if n > 1: x = 1\nscore(0, x)", "no-value", "`x`"),
        ("x = n\nx = (1, 2)", "bad-type", "tuple[int, int]"),
        ("assert [n] == (n,)", "bad-type", "compared"),
        ("x = sorted([\"b\", \"a\"])", "bad-type", "no order"),
        ("x = n / 2", "unsupported", "`/`"),
        ("x = None", "unsupported", "`None`"),
        ("x = rol(0)", "unknown-name", "`rol`"),
        (
            "x = choose(0, \"number\", (1, 2), prefer=lambda x: roll(0))",
            "bad-call",
            "changes the game",
        ),
        ("x = board.step(0, \"ne\")", "unknown-name", "direction"),
        ("x = [0] * 9000", "too-large", "64 KiB"),
        (
            "x = []\nfor i in range(11 * n): x.append(i)",
            "list-full",
            "32",
        ),
        (
            "x = []\nfor i in range(n * 6):\n    for y in {1, n}:\n        x.append(y)",
            "list-full",
            "32",
        ),
        ("x = {100 * n}", "out-of-range", "300"),
        ("x = n ** 60", "overflow", "64 bits"),
    ];
    for (code, wanted, words) in cases {
        let error = &errors_in(code)[0];
        let last_line = HEAD.lines().count() + code.lines().count();
        assert_eq!(error["code"], wanted, "{code}");
        assert_eq!(error["line"], last_line, "{code}");
        assert_has(error["message"].as_str().unwrap(), words);
    }
}

#[test]
fn code_that_would_exhaust_the_compiler_is_refused() {
    // Each level is twice as large as the one before.
    let mut calls = String::from("def f0(x): return x + n\n");
    for level in 1..40 {
        let inner = level - 1;
        calls += &format!("def f{level}(x): return f{inner}(x) + f{inner}(x + 1)\n");
    }
    calls += "score(0, f39(n))";

    let mut tuples = String::from("t0 = ()\n");
    for level in 1..60 {
        let inner = level - 1;
        tuples += &format!("t{level} = (t{inner}, t{inner})\n");
    }

    let cases = [
        (calls, "too-large"),
        (tuples, "too-large"),
        (format!("x = n{}", "+n".repeat(30_000)), "too-deep"),
        (format!("x = {}n", "-".repeat(60_000)), "too-deep"),
        (
            format!("x = {}n{}", "[".repeat(20_000), "]".repeat(20_000)),
            "too-deep",
        ),
        ("x = []\nwhile n: x = [list(x)]".to_owned(), "too-large"),
        ("def f(x): return f(x)\nf(n)".to_owned(), "unsupported"),
        ("x = sum(range(10 ** 15))".to_owned(), "endless-loop"),
    ];
    for (code, wanted) in cases {
        assert_eq!(errors_in(&code)[0]["code"], wanted, "{}", &code[..20]);
    }
}
