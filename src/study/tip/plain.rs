//! The tip of a game that declares none: only what is exact, plain and soon found.

use indexmap::IndexMap;

use super::chart::{Bar, Cell, Chart, MAX_CELLS};
use super::{FoundFigure, ProvedTip};
use crate::catalogue::Game;
use crate::catalogue::marks::{MarkRun, Marks};
use crate::definition::{Family, Policy, TipChartKind};
use crate::rules::FormulaValue;
use crate::sim::{Advice, AdviceValue, Budget, Table};

/// The most states that the solver may take.
const MAX_STATES: usize = 3000;

/// A difference between shares that a table would notice in an evening.
const NOTICEABLE: f64 = 0.04;

/// Returns who wins by force, a table of best play or a seat's disadvantage, if there is any.
///
/// Faulty rules give no tip. The game's other studies report them.
pub fn tip(game: &Game) -> Option<ProvedTip> {
    let players = game.usual_table();
    let features = game.rules(players).ok()?.features;
    let is_trick = game.definition.family == Family::Trick;
    if is_trick || game.board().is_some() || features.has_attempts {
        return None;
    }
    match (features.has_choices, features.has_chance) {
        (true, false) => win_by_force(game, players),
        (true, true) if features.has_scores => best_play(game),
        (false, true) => unfair_seats(game, players),
        _ => None,
    }
}

fn budget() -> Budget<'static> {
    Budget::for_states(MAX_STATES)
}

/// Returns a table at which all seats play by one policy, unless it cannot be set up.
fn table_with(game: &Game, players: usize, policy: Policy) -> Option<Table> {
    Table::new(game, players, &[policy], budget()).ok()
}

/// Returns the seat that always wins under best play, if the game is for two and has one.
fn win_by_force(game: &Game, players: usize) -> Option<ProvedTip> {
    if players != 2 {
        return None;
    }
    let report = table_with(game, players, Policy::BestWin)?
        .odds(budget())
        .ok()?;
    let winner = report.win_share?.iter().position(|share| *share == 1.0)?;
    Some(plain_tip("plain-tip-force", &[("seat", winner + 1)], None))
}

/// Returns the wins or the losses by seat, if they clearly differ.
fn unfair_seats(game: &Game, players: usize) -> Option<ProvedTip> {
    let table = table_with(game, players, Policy::Random)?;
    if table.rules.seating.has_teams {
        return None;
    }
    let report = table.odds(budget()).ok()?;
    let losses = report
        .lose_share
        .filter(|shares| shares.iter().sum::<f64>() > 0.5);
    let (message, shares) = match losses {
        Some(losses) => ("plain-tip-losses", losses),
        None => ("plain-tip-wins", report.win_share?),
    };

    let most = shares.iter().copied().fold(0.0, f64::max);
    let least = shares.iter().copied().fold(1.0, f64::min);
    let is_most = |share: &f64| (100.0 * share).round() == (100.0 * most).round();
    if most - least < NOTICEABLE || shares.iter().filter(|share| is_most(share)).count() > 1 {
        return None;
    }

    let mut chart = Chart::default();
    for (share, seat) in shares.iter().zip(1..) {
        chart.bars.push(Bar {
            label: vec![
                MarkRun::Icon("pawn".into()),
                MarkRun::Text(format!(" {seat}.")),
            ],
            key: Marks::new(),
            value: 100.0 * share,
            red: is_most(share),
        });
    }
    let seat = shares.iter().position(is_most)? + 1;
    Some(plain_tip(
        message,
        &[("seat", seat), ("players", players)],
        Some(chart),
    ))
}

/// Returns the table of best play alone, if the game has one choice that depends on one number.
fn best_play(game: &Game) -> Option<ProvedTip> {
    let table = table_with(game, game.players_for_one_side()?, Policy::BestScore)?;
    let [advice] = &table.strategy()[..] else {
        return None;
    };
    let [variable] = &advice.variables[..] else {
        return None;
    };
    let chart = Chart {
        kind: TipChartKind::Table,
        rows: table_rows(advice)?,
        ..Chart::default()
    };

    let mut tip = plain_tip("plain-tip-best", &[], Some(chart));
    for (name, word) in [("choice", &advice.choice), ("variable", variable)] {
        let value = FormulaValue::Word(word.as_str().into());
        tip.figures.insert(name.to_owned(), exact_figure(value));
    }
    Some(tip)
}

/// Returns a row with the values of the variable, and under it a row with the options to take.
fn table_rows(advice: &Advice) -> Option<Vec<Vec<Cell>>> {
    let mut values = Vec::new();
    let mut options = Vec::new();
    for row in advice.rows.as_ref()? {
        values.extend(row.when.iter().chain(&advice.across));
        options.extend(row.take.iter().flatten());
    }
    // Whoever names the very number that decides has seen what the table keeps hidden.
    if values == options {
        return None;
    }
    if values.len() != options.len() || !(2..=MAX_CELLS).contains(&values.len()) {
        return None;
    }
    let cells = |row: Vec<&AdviceValue>| row.into_iter().map(cell).collect::<Option<Vec<_>>>();
    Some(vec![cells(values)?, cells(options)?])
}

/// Returns the cell for a value, unless it needs words.
fn cell(value: &AdviceValue) -> Option<Cell> {
    let run = match value {
        AdviceValue::Number(number @ 0..) => MarkRun::Text(number.to_string()),
        AdviceValue::Range(from @ 0.., to) => MarkRun::Text(format!("{from}–{to}")),
        AdviceValue::Truth(true) => MarkRun::Icon("tick".into()),
        AdviceValue::Truth(false) => MarkRun::Icon("cross".into()),
        _ => return None,
    };
    Some(Cell {
        marks: vec![run],
        red: false,
    })
}

fn plain_tip(message: &str, counts: &[(&str, usize)], chart: Option<Chart>) -> ProvedTip {
    let mut figures = IndexMap::new();
    for (name, count) in counts {
        figures.insert((*name).to_owned(), exact_figure((*count).into()));
    }
    ProvedTip {
        message: message.to_owned(),
        figures,
        chart,
    }
}

fn exact_figure(value: FormulaValue) -> FoundFigure {
    FoundFigure {
        value,
        decimals: 0,
        games: 0,
        steps: 0,
        is_slow: false,
    }
}
