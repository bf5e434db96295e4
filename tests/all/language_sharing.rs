//! Tests rules that share lists and sets, change them, and call functions with side effects.
//!
//! Every value that is asserted here is CPython's. In all the code, `n` is 3.

use crate::common::assert_has;
use crate::language::{HEAD, assert_runs, errors_in};

/// Asserts that the first error is about sharing, has these words, and lies on the marked line.
#[track_caller]
fn assert_refused(code: &str, words: &str) {
    let marked = code.lines().position(|line| line.ends_with("# here"));
    let errors = errors_in(code);
    assert!(!errors.is_empty(), "this is accepted:\n{code}");

    let error = &errors[0];
    assert_eq!(error["code"], "shared-value", "{code}");
    assert_has(error["message"].as_str().unwrap(), words);
    let line = HEAD.lines().count() + marked.unwrap() + 1;
    assert_eq!(error["line"], line, "{code}");
}

#[test]
fn of_sets_that_hold_no_other_the_first_is_the_greatest_and_the_least() {
    assert_runs(
        "\
assert max({1, 2}, {n}) == {1, 2} and min({1, 2}, {n}) == {1, 2}
assert max([{n}, {1}, {n, 4}, {5, 6, 7}]) == {3, 4}
assert min(s for s in [{1, n}, {2}, {n}]) == {3}",
    );
}

#[test]
fn a_generator_sees_the_list_that_it_extends() {
    assert_runs(
        "\
xs = [1]
xs.extend(x for x in [2, 2, n] if x not in xs)
assert xs == [1, 2, 3]
xs += (len(xs) for _ in range(2))
assert xs == [1, 2, 3, 3, 4]
ys = [n]
ys.extend(2 * y for y in ys if y < 20)
assert ys == [3, 6, 12, 24]
ys.extend(reversed(ys))
assert ys == [3, 6, 12, 24, 24, 12, 6, 3]
piles = [[1], [1, n, n]]
piles[0].extend(card for card in piles[1] if card not in piles[0])
piles[1].extend(len(pile) for pile in piles)
assert piles == [[1, 3], [1, 3, 3, 2, 4]]",
    );
}

#[test]
fn a_name_that_borrows_is_not_read_after_its_owner_has_changed_the_list() {
    let cases = [
        "for row in grid: pass\ngrid[1].append(n)\nscore(0, len(row))  # here",
        "for row in grid: last = row\ngrid[-1].append(n)\nscore(0, len(last))  # here",
        "for row in grid: pair = (n, row)\ngrid[1][0] = 0\nscore(0, pair[1][0])  # here",
        "for row in sorted(grid): pass\ngrid[1] += [n]\nscore(0, len(row))  # here",
        // The change comes before the read only in the next round.
        "for row in grid: pass\nwhile roll(0) > 1:\n    score(0, len(row))  # here\n    grid[1].clear()",
        // The list changes after it has gone to another owner.
        "for row in grid: pass\ntop = grid.pop()\ntop.append(n)\nscore(0, len(row))  # here",
        "def first():\n    for row in grid: return row\nx = first()\ngrid[0].pop()\nscore(0, len(x))  # here",
        "def f(x):\n    grid[1].pop()\n    return len(x)  # here\nfor row in grid: pass\nf(row)",
    ];
    for case in cases {
        assert_refused(
            &format!("grid, row = [[1], [n]], [0]\n{case}"),
            "may have changed",
        );
    }
}

#[test]
fn a_name_that_borrows_may_be_read_while_its_list_is_as_it_was() {
    assert_runs(
        "\
grid, last = [[1], [n, 2]], [0]
for row in grid: last = row
grid.append([5])
grid.reverse()
done = [[0]]
done.append(grid.pop())
assert last == [3, 2]
grid = [[7]]
grid[0].append(8)
assert last == [3, 2]
for row in done:
    grid[0].append(len(row))
for row in grid:
    assert row == [7, 8, 1, 1]
for row in grid:
    if n in range(9):
        grid[0].clear()
        break
assert grid == [[]]",
    );
}

#[test]
fn a_value_in_the_making_does_not_miss_a_change() {
    let start = "grid = [[1], [n]]\ndef grow():\n    grid[0].append(n)\n    return 1\n";
    let cases = [
        "assert [grid[0] for _ in range(2) if grow()] != []",
        "score(0, len(max(grid[i] for i in range(2) if grow())))",
        "score(0, len((grid[0], grow())[0]))",
    ];
    for case in cases {
        assert_refused(&format!("{start}{case}  # here"), "in use");
    }
}

#[test]
fn a_result_that_holds_one_list_twice_is_not_changed() {
    let bodies = [
        "return [row, row]",
        "return [row for _ in range(2)]",
        "return [row] + [row]",
        "global kept\n    kept = row\n    return [row]",
    ];
    for body in bodies {
        let function = format!("kept = [0]\ndef f():\n    row = [n]\n    {body}");
        for change in ["grid[-1].append(1)", "top = grid.pop(); top.append(1)"] {
            let code = format!("{function}\ngrid = f()\n{change}  # here");
            assert_refused(&code, "several places");
        }
        assert_runs(&format!(
            "{function}\ngrid = f()\ngrid[0] = [1]\nassert grid[0] == [1]"
        ));
    }

    let function = "def f():\n    row = []\n    row.append(n)\n    return [row, fixed]";
    let code = format!("fixed = [n]\n{function}\ngrid = f()  # here\ngrid[1].append(1)");
    assert_refused(&code, "second name");
}

#[test]
fn the_lists_that_a_function_has_made_are_its_caller_s_to_change() {
    assert_runs(
        "\
def deal(deck):
    hand, rest = [n], []
    hand.append(deck[0])
    return hand, rest, deck
def filled():
    rows = [[n], []]
    rows[0].append(1)
    return [row for row in rows if row]
hand, rest, deck = deal([4, 5])
hand.append(6)
rest.append(7)
rows = filled()
rows[0].append(2)
assert (hand, rest, deck, rows) == ([3, 4, 6], [7], [4, 5], [[3, 1, 2]])",
    );
}

#[test]
fn a_key_does_not_change_its_item() {
    let code = "def f(x):\n    x.append(0)\n    return 1\nys = sorted([[n]], key=f)  # here";
    assert_refused(code, "second name");
}

#[test]
fn arguments_are_worked_out_as_they_are_written() {
    assert_runs(
        "\
def bump():
    global n
    n += 1
    return n
assert sum((n for _ in range(2)), bump()) == 12
assert sum(range(n), bump()) == 11
assert max((x for x in [n] if x > 0), default=bump()) == 5
assert max([n], default=bump()) == 6
assert list(enumerate([n], bump())) == [(8, 7)]
assert [x + bump() + x for x in (n for _ in range(1))] == [25]
assert pay(amount=n - 8, payer=0, payee=bump() - 9) == 1
assert choose(options=range(n, n + 1), name=\"x\", seat=bump() % 2) == 10
assert lot(options=(n for _ in range(1)), name=\"x\", seat=bump() % 2) == 12
score(points=n, side=bump() % 2)
assert list(scores) == [0, 12]",
    );
}

#[test]
fn an_operand_that_is_a_whole_list_changes_with_it() {
    assert_runs(
        "\
xs = [n]
def grow():
    xs.append(1)
    return 0
def renew():
    global xs
    xs = [9]
    return 0
assert sum(xs, grow()) == 4
assert xs + [grow()] == [3, 1, 1, 0]
assert xs + [renew()] == [3, 1, 1, 0] and xs == [9]",
    );
}

#[test]
fn an_update_changes_the_set_or_list_that_it_read_first() {
    assert_runs(
        "\
s, xs = {1}, [1]
def renew():
    global s, xs
    s, xs = {8}, [8]
    return n
def add():
    s.add(5)
    return n
s |= {renew()}
assert s == {1, 3} and xs == [8]
s |= {add() + 1}
assert s == {1, 3, 4, 5}
xs.append(2)
xs += [renew()]
assert xs == [8, 2, 3]",
    );
}

#[test]
fn a_target_does_not_move_while_its_statement_runs() {
    let cases = [
        ("grid.reverse()", "grid[0].append(f())"),
        ("grid.sort()", "grid[0] += [f()]"),
        ("grid = [[0]]", "grid[0][0] += f()"),
        ("grid = [[0]]", "grid[f()] = [1]"),
        ("grid = [[0]]", "grid.append([f()])"),
        // The machine finds these, since they depend on the indices.
        ("grid.pop(0)", "grid[n - 2].append(f())"),
        ("grid.append([0])", "grid[-1].append(f())"),
        ("grid[-1] = [0]", "grid[2].append(f())"),
    ];
    for (change, statement) in cases {
        let function = format!("def f():\n    global grid\n    {change}  # here\n    return 0");
        let code = format!("grid = [[1], [2], [n]]\n{function}\n{statement}");
        assert_refused(&code, "moves or replaces");
    }
}

#[test]
fn a_list_may_change_around_a_target_that_stays() {
    assert_runs(
        "\
piles = [[1], [2], [n], [4]]
def add():
    piles.append([5])
    piles[1] = [6]
    return 7
piles[0].extend(piles.pop())
piles[-1].extend(piles.pop(0))
piles[0].append(add())
assert piles == [[2, 7], [6], [5]]",
    );
}
