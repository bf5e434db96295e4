//! Tests the rules language at its limits, and the words with which it refuses code.

use serde_json::Value;

use crate::common::{Folder, assert_has, items};
use crate::language::{assert_runs, errors_in};

/// Returns the message and the hints of the first error in some code, as one text.
fn refusal(code: &str) -> String {
    let error = &errors_in(code)[0];
    let mut parts = vec![&error["message"]];
    parts.extend(items(&error["hints"]));
    let parts: Vec<&str> = parts.into_iter().filter_map(Value::as_str).collect();
    parts.join("\n")
}

/// Returns a folder with `game.toml`, a game for one with these further keys.
fn solitaire(keys: &str) -> Folder {
    let folder = Folder::empty();
    let head = "format = 1\nplayers = { min = 1, max = 1 }\ntext.en.title = \"T\"";
    folder.write("game.toml", format!("{head}\n{keys}"));
    folder
}

#[test]
fn a_list_may_take_more_than_half_of_the_state() {
    let lists = [
        "[7] * 4200",
        "2100 * [n, 7]",
        "[i % 8 for i in range(4200)]",
        "list(range(-4192, 8))",
    ];
    for list in lists {
        assert_runs(&format!(
            "xs = {list}\nxs[n] = 1\nassert (len(xs), xs[3], xs[-1]) == (4200, 1, 7)"
        ));
    }

    let reads_itself = "xs = [n] * 4200\nxs = [xs[-1 - i] for i in range(4200)]";
    assert_has(&refusal(reads_itself), "64 KiB");
}

#[test]
fn a_throw_of_too_many_dice_names_the_limit() {
    assert_has(&refusal("roll(0, 25)"), "from 0 to 24 dice");
    assert_runs("assert len(roll(0, 24) + roll(0, 1)) == 25");

    let faces: Vec<i64> = (1..=100).collect();
    let throw = |code: &str| {
        let folder = solitaire(&format!(
            "dice.big.faces = {faces:?}\nrules.code = '{code}'"
        ));
        folder.run("sim game.toml --runs 5")
    };
    assert_has(&throw("roll(0, 12, dice=\"big\")").stderr, "limited to 9");
    let in_parts = "roll(0, 9, dice=\"big\") + roll(0, 12, keep=(1, 2, 3), dice=\"big\")";
    assert_eq!(throw(in_parts).status, 0);
}

#[test]
fn a_message_counts_in_english() {
    assert_has(&refusal("len([n], [n])"), "at most 1 argument without");
    assert_has(&refusal("draw(n)"), "takes no argument without");
    assert_has(&refusal("(x,) = (n, n)"), "exactly 1 item\n");
    assert!(refusal("x, y = (n,)").ends_with("has 1 item"));
}

#[test]
fn a_hint_offers_only_what_compiles() {
    let hint = "write `lot(seat, name, options, secret=…)`";
    assert_has(&refusal("lot(0, \"x\")"), hint);
    assert_has(&refusal("lot(0, \"x\", [n], prefer=abs)"), "blind");

    for code in ["x = range(n) * 2", "x = range(n) + range(2)"] {
        assert_has(&refusal(code), "a `range`\nconvert it with `list(…)`");
    }
    assert_runs("assert list(range(n)) * 2 == [0, 1, 2] + list(range(n))");
}

#[test]
fn a_parameter_does_not_hide_the_built_in_function_of_its_name() {
    let folder = solitaire(
        "params.range = { default = 4 }
rules.code = 'score(0, len(range(range)) + sum(range(range)))'
examples = [{ play = [], expect = { scores = [10] } }]",
    );
    folder.ok("replay game.toml --example 1");
}

#[test]
fn an_example_sees_a_variable_called_purse_in_a_game_without_counters() {
    let folder = solitaire(
        "rules.code = 'purse = unstruck = roll(0)'
examples = [{ play = [{ roll = 4 }], expect = { purse = 4, unstruck = 4 } }]",
    );
    folder.ok("replay game.toml --example 1");
}

#[test]
fn rules_refuse_the_fields_of_a_house_rule_that_no_set_can_hold() {
    let folder = solitaire(
        "params.count = { default = 9 }
sheet = { kind = 'cross-off', fields = 'count' }
rules.code = 'score(0, len(unstruck(0)))'",
    );
    folder.ok("sim game.toml --runs 5 --set count=255");
    let refusal = folder.refused("sim game.toml --runs 5 --set count=256");
    assert_has(&refusal, "only up to 255");
}
