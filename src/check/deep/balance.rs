//! Estimates how a board game goes between seats that search, within a budget of steps.
//!
//! Sensible players share the blind spots of the rules' `prefer`, which may favour one seat.

use crate::catalogue::Game;
use crate::check::sampling::SEED;
use crate::definition::Policy;
use crate::diagnostic::Result;
use crate::sim::{Budget, Report, Table};

/// The searches for one variant take about so many steps of the machine.
pub const MAX_STEPS: u64 = 200_000_000;

/// The search is the strongest of these that leaves room for [`RUNS`] games, or else the last.
const PLAYOUTS: [u32; 4] = [1000, 300, 100, 50];
/// So many games are played if the steps allow.
const RUNS: u64 = 100;
/// Fewer games than this would say too little to be worth playing.
const MIN_RUNS: u64 = 20;

/// So many games are played beforehand, to see what a search costs.
const PILOT_RUNS: u64 = 3;
/// They have so many playouts a decision.
const PILOT_PLAYOUTS: u32 = 5;

/// Returns the table that was played and its figures, or `None` if the game is too long to judge.
pub fn by_search(game: &Game, players: usize) -> Result<Option<(Table, Report)>> {
    let Some(playouts) = affordable_playouts(game, players)? else {
        return Ok(None);
    };
    let table = searching(game, players, playouts)?;
    let report = table.estimate_in_rounds(SEED, RUNS, MAX_STEPS)?;
    Ok(Some((table, report)))
}

/// Returns how many playouts a decision the budget allows. A game's cost grows in step with them.
fn affordable_playouts(game: &Game, players: usize) -> Result<Option<u32>> {
    let weakest = PLAYOUTS[PLAYOUTS.len() - 1];
    let most_per_playout = MAX_STEPS / MIN_RUNS / u64::from(weakest);
    let pilot_playouts = PILOT_RUNS * u64::from(PILOT_PLAYOUTS);
    let pilot_steps = most_per_playout * pilot_playouts;

    let table = searching(game, players, PILOT_PLAYOUTS)?;
    let mut playout = table.playout();
    playout.give_up_after(pilot_steps);
    for run in 0..PILOT_RUNS {
        playout.play(SEED, run)?;
        if playout.steps() > pilot_steps {
            return Ok(None);
        }
    }

    let steps_per_playout = playout.steps() / pilot_playouts;
    let fits = |playouts: &u32| RUNS * u64::from(*playouts) * steps_per_playout <= MAX_STEPS;
    Ok(Some(PLAYOUTS.into_iter().find(fits).unwrap_or(weakest)))
}

fn searching(game: &Game, players: usize, playouts: u32) -> Result<Table> {
    let policy = Policy::Search { playouts };
    Table::new(game, players, &[policy], Budget::default())
}
