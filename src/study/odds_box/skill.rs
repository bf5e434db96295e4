//! What thinking is worth, and how much there is to think about.

use super::chart::{ChartRow, OddsChart};
use super::table::{NOTICEABLE, percent};
use super::{OddsFact, RUNS, SEED, STATES_OF_A_TABLE, STEPS, TableOdds};
use crate::catalogue::marks::MarkRun;
use crate::definition::Policy;
use crate::diagnostic::Result;
use crate::sim::{self, Budget, MAX_SAMPLED_STEPS, Table};

/// The most turns for which openings are counted.
const MOST_TURNS: usize = 4;
/// A further turn is counted only while its count promises to stay under this.
const MOST_OPENINGS: u64 = 20_000;

/// Returns who wins a small game for two if both play perfectly.
pub fn solved(survey: &TableOdds) -> Option<OddsFact> {
    let game = &survey.table.game;
    if survey.table.rules.seating.sides.len() != 2 || game.board().is_some() {
        return None;
    }

    let budget = Budget::for_states(STATES_OF_A_TABLE);
    let report = Table::new(game, survey.report.players, &[Policy::BestWin], budget)
        .ok()?
        .odds(budget)
        .ok()?;
    let winner = report
        .win_share
        .as_ref()?
        .iter()
        .position(|share| *share == 1.0)?;
    Some(OddsFact::new("box-solved", &report, &[], None).with("seat", winner + 1))
}

/// Returns the first side's wins with sensible and with random play against sensible others, if
/// they clearly differ.
pub fn thinking(survey: &TableOdds) -> Result<Option<OddsFact>> {
    let table = &survey.table;
    let report = &survey.report;
    let seating = &table.rules.seating;
    if !table.rules.features.has_prefer || seating.sides.len() < 2 {
        return Ok(None);
    }
    let policy = |seat| {
        if seating.side_of(seat) == 0 {
            Policy::Random
        } else {
            Policy::Sensible
        }
    };
    let policies: Vec<Policy> = (0..seating.players).map(policy).collect();
    let table = Table::new(&table.game, seating.players, &policies, Budget::default())?;
    let careless = TableOdds {
        report: table.estimate_within(SEED, RUNS / 2, STEPS / 2)?,
        table,
    };
    let Some(good) = &report.win_share else {
        return Ok(None);
    };
    let Some(random) = &careless.report.win_share else {
        return Ok(None);
    };
    if good[0] - random[0] < NOTICEABLE.max(survey.doubt().hypot(careless.doubt())) {
        return Ok(None);
    }
    let figures = [("good", percent(good[0])), ("random", percent(random[0]))];
    let rows = ["!", "?"]
        .into_iter()
        .zip(figures)
        .map(|(sign, (_, value))| ChartRow {
            marks: vec![MarkRun::Strong(sign.into())],
            value,
        });
    let finding = OddsFact::new(
        "box-thinking",
        report,
        &figures,
        Some(OddsChart::Shares {
            rows: rows.collect(),
        }),
    );
    Ok(Some(OddsFact {
        runs: report.runs.into_iter().chain(careless.report.runs).min(),
        ..finding
    }))
}

/// Returns how many turns the steps of a sample pay for, to judge by one random game.
fn affordable_turns(survey: &TableOdds) -> Option<u64> {
    let game = &survey.table.game;
    let players = survey.report.players;
    let table = Table::new(game, players, &[Policy::Random], Budget::default()).ok()?;

    let mut playout = table.playout();
    playout.give_up_after(STEPS);
    let turns = playout.play(SEED, 0).ok()?.turns;
    Some(turns * MAX_SAMPLED_STEPS / playout.machine().steps().max(1))
}

/// Returns the number of ways to play the first turns on a board.
pub fn openings(survey: &TableOdds) -> Option<OddsFact> {
    let game = Some(&survey.table.game).filter(|game| game.board().is_some())?;
    let mut counts: Vec<u64> = Vec::new();
    let next = |counts: &[u64]| match *counts {
        [] => 0,
        [only] => only.saturating_mul(only),
        [.., before, last] => last.saturating_mul(last) / before.max(1),
    };
    let most_openings = MOST_OPENINGS.min(affordable_turns(survey)?);
    while counts.len() < MOST_TURNS && next(&counts) <= most_openings {
        counts = sim::perft(game, survey.report.players, counts.len() + 1, &|_| {}).ok()?;
    }
    let row = |(count, turn): (&u64, usize)| ChartRow {
        marks: vec![MarkRun::Strong(format!("{turn}."))],
        value: *count as f64,
    };
    let chart = OddsChart::Bars {
        rows: counts.iter().zip(1..).map(row).collect(),
    };
    let ways = *counts
        .last()
        .filter(|ways| counts.len() > 1 && **ways > counts[0])?;
    let finding = OddsFact::new(
        "box-openings",
        &survey.report,
        &[("ways", ways as f64)],
        Some(chart),
    );
    Some(
        OddsFact {
            runs: None,
            ..finding
        }
        .with("turns", counts.len()),
    )
}
