//! Tests what is found to decide the places in a user's own game, and what `check` says of a
//! `ranked_by` that its file states.

use crate::common::{assert_has, small_game};

const ONE_THROW_EACH: &str = "for p in turns(once=True):\n    score(p, roll(p))\n";

/// Returns the `ranked_by` with which an evening of a game is saved.
fn ranked_by(keys: &str, code: &str) -> String {
    let folder = small_game(keys, code);
    folder.ok("night g.toml --players 4 --lang en --save evening.toml");
    let saved = folder.read("evening.toml");
    let value = saved
        .lines()
        .find_map(|line| line.strip_prefix("ranked_by = "));
    value.unwrap().trim_matches('"').to_owned()
}

#[test]
fn the_ending_tells_what_decides_the_places() {
    let endings = [
        ("highest_wins()", "highest"),
        ("highest_loses()", "lowest"),
        ("lowest_wins(key=lambda p: (scores[p], p))", "lowest"),
        ("highest_wins(key=lambda p: scores[p] % 3)", "wins"),
        ("highest_loses(key=lambda p: scores[p] % 3)", "losses"),
        ("wins(players)", "nothing"),
        ("draw()", "nothing"),
    ];
    for (ending, expected) in endings {
        let code = format!("{ONE_THROW_EACH}{ending}");
        assert_eq!(ranked_by("", &code), expected, "{ending}");
    }
}

#[test]
fn totals_do_not_decide_if_the_highest_can_be_out() {
    let code = format!("{ONE_THROW_EACH}    if scores[p] == 6:\n        out(p)\nhighest_wins()");
    assert_eq!(ranked_by("", &code), "wins");
}

#[test]
fn a_game_can_state_what_decides_the_places() {
    let code = format!("{ONE_THROW_EACH}highest_wins()");
    assert_eq!(ranked_by("ranked_by = \"wins\"", &code), "wins");
}

#[test]
fn check_holds_the_statement_against_play() {
    let findings = |stated: &str, ending: &str| {
        let keys = format!("ranked_by = \"{stated}\"");
        let run = small_game(&keys, &format!("{ONE_THROW_EACH}{ending}")).run("check g.toml");
        run.stdout + &run.stderr
    };

    let wrong = findings("lowest", "highest_wins()");
    assert_has(
        &wrong,
        "`ranked_by` is \"lowest\", but a higher total can beat a lower one",
    );
    assert_has(&wrong, "g.toml:3:13");
    assert_has(&findings("wins", "draw()"), "but nobody wins or loses");
    assert!(!findings("highest", "highest_wins()").contains("ranked_by"));
}
