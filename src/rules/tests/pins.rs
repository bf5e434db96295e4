//! Pins the programs that a few small rules compile and link to.
//!
//! A changed snapshot need not be a fault, but it shows what a change to the compiler or the linker
//! does to the instructions. They are renewed with the other pins.

use insta::assert_snapshot;

use super::listing::listing;
use super::rules_of;
use crate::rules::LinkMode;

/// Every seat plays at random, and nobody watches.
const RANDOM: LinkMode = LinkMode {
    sensible: 0,
    observed: false,
};

/// A game of pushing one's luck, which is linked in more than one mode.
const PUSH_YOUR_LUCK: &str = r#"
for p in turns():
    stake = 0
    while choose(p, "again", (True, False), prefer=lambda again: again == (stake < 20)):
        die = roll(p)
        if die == 1:
            stake = 0
            break
        stake += die
    score(p, stake)
    if scores[p] >= 100:
        wins(p)
"#;

/// Returns the listing of a game for two. `settings` are further lines of its definition.
fn listing_of(settings: &str, code: &str, mode: LinkMode) -> String {
    listing(&rules_of(settings, code).program(mode))
}

#[test]
fn listing_of_throws() {
    let code = r#"
for p in turns(once=True):
    dice = roll(p, 3)
    kept = choose(p, "keep", subsets(dice))
    dice = roll(p, 3, keep=kept)
    score(p, 10 * dice.count(6) + sum(roll(p, 2)))
highest_wins()
"#;
    assert_snapshot!(listing_of("", code, RANDOM));
}

#[test]
fn listing_of_a_choice_at_random() {
    assert_snapshot!(listing_of("", PUSH_YOUR_LUCK, RANDOM));
}

#[test]
fn listing_of_a_choice_that_one_seat_makes_sensibly_while_observed() {
    let mode = LinkMode {
        sensible: 0b01,
        observed: true,
    };
    assert_snapshot!(listing_of("", PUSH_YOUR_LUCK, mode));
}

#[test]
fn listing_of_sets_and_a_function() {
    let code = r#"
def worth(rows):
    return sum(row * row for row in rows if row % 2 == 1)

free = [set(range(1, 7)) for p in players]
for p in turns():
    row = choose(p, "row", free[p] - {roll(p)} or free[p])
    free[p].remove(row)
    score(p, worth(free[p] & free[1 - p]))
    if not free[p]:
        lowest_loses()
"#;
    assert_snapshot!(listing_of("", code, RANDOM));
}

#[test]
fn listing_of_a_board_with_a_fused_loop() {
    let settings = r#"
family = "board"
board = "muehle"
position = ["men"]
"#;
    let code = r#"
men = [{board.point("a1")}, {board.point("g7")}]
for p in turns():
    free = board.points - men[0] - men[1]
    moves = [(at, to) for at in men[p] for to in board.neighbours(at) & free]
    if not moves:
        loses(p)
    at, to = choose(p, "move", moves)
    men[p].remove(at)
    men[p].add(to)
    if board.steps(men[p]) & men[1 - p]:
        wins(p)
"#;
    assert_snapshot!(listing_of(settings, code, RANDOM));
}
