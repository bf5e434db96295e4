//! The rules language, through `check`: what means what it means in Python, and what is refused.

use crate::common::{Folder, assert_has};

/// The findings of `check`, as JSON. `n` is 3, but no constant.
fn check(code: &str) -> Vec<serde_json::Value> {
    let folder = Folder::empty();
    let head =
        "format = 1\nplayers = { min = 2, max = 2 }\nboard = \"muehle\"\ncounters = { each = 5 }\n";
    let start = "n = min(3, roll(0) + 2)";
    folder.write(
        "game.toml",
        format!("{head}rules.code = '''\n{start}\n{code}\n'''\n"),
    );
    let report: serde_json::Value =
        serde_json::from_str(&folder.run("check game.toml --json").stdout).unwrap();
    let findings = report["findings"].as_array().unwrap().iter();
    findings
        .filter(|finding| {
            finding["severity"] == "error" && !finding["code"].as_str().unwrap().contains("message")
        })
        .cloned()
        .collect()
}

const FIRST_LINE: usize = 7;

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
    assert_eq!(
        check(&truths.map(|truth| format!("assert {truth}")).join("\n")),
        [] as [serde_json::Value; 0]
    );
    assert_eq!(check("assert n == 4")[0]["code"], "failed-assert");
}

#[test]
fn a_call_sees_its_arguments_as_they_were() {
    let code =
        "def bump(by):\n    global n\n    n += 1\n    return by\nassert (n + bump(n), n) == (6, 4)";
    assert_eq!(check(code), [] as [serde_json::Value; 0]);
}

#[test]
fn a_copy_of_a_copy_survives_tidying() {
    let code = "s = {n}\nseen = 0\ns = set() if n != n else s | {9}\nfor x in set(s): seen += x\nassert seen == 12";
    assert_eq!(check(code), [] as [serde_json::Value; 0]);
}

#[test]
fn a_set_s_members_are_listed_in_order_behind_what_stays_the_same() {
    let code = "s = {200, n, 64}\n\
                assert [(n, 7, x) for x in s] == [(3, 7, 3), (3, 7, 64), (3, 7, 200)]\n\
                assert [(x, y) for x in s - {64} for y in s - {x}] == [(3, 64), (3, 200), (200, 3), (200, 64)]\n\
                assert [(x, x) for x in s][1] == (64, 64) and [(x, n) for x in s][2] == (200, 3)\n\
                assert [x for x in s - s] == [] and len(s) == 3\n\
                seen, last = [n], 0\nfor last in s: seen.append(last)\nassert (seen, last) == ([3, 3, 64, 200], 200)";
    assert_eq!(check(code), [] as [serde_json::Value; 0]);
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
    assert_eq!(check(&lines.join("\n")), [] as [serde_json::Value; 0]);
    assert_eq!(
        check("assert choose(0, \"number\", (9, 6, 3)) != 3")[0]["code"],
        "failed-assert"
    );
}

#[test]
fn a_start_replaces_what_the_code_has_just_assigned() {
    let folder = Folder::empty();
    let game = "format = 1\nplayers = { min = 1, max = 1 }\ntext.en = { title = \"T\" }\n\
                rules.code = \"x = 1\\nturn(0)\\nscore(0, x)\\nx = roll(0)\"\n\
                examples = [{ start = { x = 7 }, play = [], expect = { scores = [7] } }]";
    folder.write("game.toml", game);
    assert_has(
        &folder.ok("replay game.toml --example 1 --json"),
        "\"points\": 7",
    );
}

#[test]
fn a_list_s_type_and_bound_are_learned_from_later_lines() {
    let code = "past = []\nall = ()\nfor i in range(20):\n    last = past[-1] if i else 0\n    past.append(last + n)\n    all += (i,)\n\
                assert past[-1] == 60 and len(all) == 20";
    assert_eq!(check(code), [] as [serde_json::Value; 0]);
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
        let findings = check(code);
        assert_eq!(findings[0]["code"], wanted, "{code}");
        assert_eq!(
            findings[0]["line"],
            FIRST_LINE + code.lines().count() - 1,
            "{code}"
        );
        assert_has(findings[0]["message"].as_str().unwrap(), words);
    }
}

#[test]
fn code_that_would_exhaust_the_compiler_is_refused() {
    let calls =
        (1..40).map(|level| format!("def f{level}(x): return f{0}(x) + f{0}(x + 1)\n", level - 1));
    let tuples = (1..60).map(|level| format!("t{level} = (t{0}, t{0})\n", level - 1));
    let cases = [
        (
            format!(
                "def f0(x): return x + n\n{}score(0, f39(n))",
                calls.collect::<String>()
            ),
            "too-large",
        ),
        (
            format!("t0 = ()\n{}", tuples.collect::<String>()),
            "too-large",
        ),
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
        assert_eq!(check(&code)[0]["code"], wanted, "{}", &code[..20]);
    }
}
