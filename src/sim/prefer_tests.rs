//! Sensible play of the built-in board games shows what is true of the games themselves.

use super::tests::catalogue;
use super::{Budget, Report, Table};
use crate::definition::Policy;

const SEED: u64 = 1;

/// With so many games, a share has a standard error of at most 0.016.
const RUNS: u64 = 1000;

/// Returns the figures of a game for two who play sensibly.
fn sensible_play(name: &str) -> Report {
    let game = catalogue().plain(name).unwrap();
    let table = Table::new(&game, 2, &[Policy::Sensible], Budget::default()).unwrap();
    table.estimate(SEED, RUNS, &|_| {}).unwrap()
}

/// Returns by how much the first seat's share of the wins exceeds the second's.
fn edge_of_first_seat(name: &str) -> f64 {
    let shares = sensible_play(name).win_share.unwrap();
    shares[0] - shares[1]
}

#[test]
fn muehle_which_is_a_draw_favours_no_seat() {
    let edge = edge_of_first_seat("muehle");
    assert!(edge.abs() < 0.1, "{edge}");
}

#[test]
fn kalaha_which_the_first_seat_wins_favours_it() {
    let edge = edge_of_first_seat("kalaha");
    assert!(edge > 0.22, "{edge}");
}

#[test]
fn krieg_is_mostly_drawn_since_a_capture_is_easy_to_see_coming() {
    let draws = sensible_play("krieg").draw_share.unwrap();
    assert!(draws > 0.7, "{draws}");
}
