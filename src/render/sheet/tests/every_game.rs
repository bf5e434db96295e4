//! Lays out the paper of every game and variant where room is scarce, and looks for misprints.

use super::{SheetCase, assert_no_faults, checkout, every_variant};
use crate::catalogue::Game;
use crate::render::{Paper, PrintSettings};

/// Returns the two hardest ways to ask for a game's paper: the largest table in all languages, and
/// the smallest, which has room for the most games, with a rule card.
fn extremes(game: &Game, print: PrintSettings) -> Vec<SheetCase> {
    let range = *game.definition.players;
    let smallest = SheetCase {
        rules: true,
        print,
        ..SheetCase::new(range.min, print.paper)
    };
    let largest = SheetCase {
        langs: 4,
        print,
        ..SheetCase::new(range.max, print.paper)
    };
    vec![smallest, largest]
}

fn assert_every_game_prints_cleanly(print: PrintSettings) {
    let catalogue = checkout();
    let games = every_variant(&catalogue);

    let mut cases = Vec::new();
    for game in &games {
        cases.extend(extremes(game, print).into_iter().map(|case| (game, case)));
    }
    assert_no_faults(&catalogue, &cases);
}

#[test]
fn on_a5() {
    assert_every_game_prints_cleanly(PrintSettings {
        paper: Paper::A5,
        ..PrintSettings::default()
    });
}

#[test]
fn on_a4_in_large_print() {
    assert_every_game_prints_cleanly(PrintSettings {
        large_print: true,
        ..PrintSettings::default()
    });
}

#[test]
fn on_a5_in_large_print() {
    assert_every_game_prints_cleanly(PrintSettings {
        paper: Paper::A5,
        large_print: true,
        ..PrintSettings::default()
    });
}
