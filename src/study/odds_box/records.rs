//! What only whole records show: the bank's edge, the worth of a lead, and what each row of the
//! sheet brings.

use std::collections::BTreeMap;

use super::chart::{ChartRow, OddsChart};
use super::table::percent;
use super::{OddsFact, SEED, TableOdds};
use crate::catalogue::SeatRole;
use crate::catalogue::marks::{MarkRun, MarksReader};
use crate::diagnostic::Result;
use crate::rules::{Event, Value};
use crate::sheet::{FilledSheet, Line};
use crate::sim::{MAX_SAMPLED_STEPS, Position, Record};

const MOST_EVENTS: usize = 100_000;
const SHEETS: usize = 600;
const MOST_ROWS: usize = 8;
const ENOUGH_LEADS: u64 = 80;

/// Records one game after another, until they have too many events or steps together.
///
/// If the survey had to give up every game, there are none.
fn records(survey: &TableOdds) -> impl Iterator<Item = Record> {
    let mut events = 0;
    let mut steps = 0;
    let has_finished_games = survey.report.unfinished < 1.0;
    (0..super::RUNS).map_while(move |run| {
        if !has_finished_games || events >= MOST_EVENTS || steps >= MAX_SAMPLED_STEPS {
            return None;
        }
        let record = survey.table.record(SEED, run);
        events += record.events.len() + 1;
        steps += record.steps;
        Some(record)
    })
}

fn row(icon: &str, value: f64) -> ChartRow {
    ChartRow {
        marks: vec![MarkRun::Icon(icon.into())],
        value,
    }
}

/// Returns the bank's share of all counters that it and the players pay each other, if the game has
/// a bank.
pub fn bank(survey: &TableOdds) -> Option<OddsFact> {
    let table = &survey.table;
    let banker_variable = SeatRole::Banker.variable();
    if !table.observed().variables().contains(&banker_variable) {
        return None;
    }

    let mut runs = 0;
    let mut taken = 0.0;
    let mut paid = 0.0;
    for record in records(survey) {
        // A record lacks the variables, so it is played again to learn who held the bank at each
        // question.
        let mut answers = record.answers.iter().copied();
        let mut bankers = Vec::new();
        Record::of(&table.game, table.observed(), |_, machine| {
            bankers.push(machine.variable(banker_variable));
            answers.next()
        });
        let mut bankers = bankers.into_iter();
        let mut banker = None;
        for event in &record.events {
            match *event {
                Event::Throw { .. }
                | Event::Choice { .. }
                | Event::Lot { .. }
                | Event::Attempt { .. } => {
                    banker = match bankers.next().flatten() {
                        Some(Value::Seat(seat)) => Some(seat),
                        Some(Value::Int(seat)) => usize::try_from(seat).ok(),
                        _ => None,
                    };
                }
                Event::Pay {
                    to: to @ Some(_),
                    amount,
                    ..
                } if to == banker => taken += amount as f64,
                Event::Pay {
                    from: from @ Some(_),
                    amount,
                    ..
                } if from == banker => paid += amount as f64,
                _ => {}
            }
        }
        runs += 1;
    }
    let bank = (taken + paid > 0.0).then(|| percent(taken / (taken + paid)))?;
    let chart = OddsChart::Shares {
        rows: vec![row("house", bank), row("pawn", 100.0 - bank)],
    };
    let finding = OddsFact::new(
        "box-bank",
        &survey.report,
        &[("bank", bank), ("others", 100.0 - bank)],
        Some(chart),
    );
    Some(OddsFact {
        runs: Some(runs),
        ..finding
    })
}

/// Returns how often the side that is ahead at half-time wins, if that is more than its fair share.
pub fn lead(survey: &TableOdds) -> Option<OddsFact> {
    let facts = &survey.table.rules.features;
    let seating = &survey.table.rules.seating;
    let standing = |position: &Position, side: usize| match position
        .unstruck
        .get(side)
        .filter(|open| !open.is_empty())
    {
        Some(open) => open.len() as i64,
        None if facts.has_counters && !facts.has_scores => {
            position.purse[seating.sides[side].clone()].iter().sum()
        }
        None => position.scores[side],
    };
    // Whether much or little is ahead shows in which of the two wins more often.
    let mut wins = [0.0; 2];
    let mut games = [0; 2];
    for record in records(survey) {
        let rounds = record.positions.len() / seating.players / 2;
        let Some(outcome) = record
            .outcome
            .as_ref()
            .filter(|outcome| rounds > 0 && outcome.winners.len() == 1)
        else {
            continue;
        };
        let all: Vec<i64> = (0..seating.sides.len())
            .map(|side| standing(&record.positions[rounds * seating.players], side))
            .collect();
        for (end, best) in [all.iter().max(), all.iter().min()].into_iter().enumerate() {
            if all.iter().filter(|other| Some(*other) == best).count() == 1 {
                games[end] += 1;
                wins[end] += f64::from(all.get(outcome.winners[0]) == best);
            }
        }
    }
    let share = |end: usize| wins[end] / games[end].max(1) as f64;
    let end = usize::from(share(1) > share(0));
    let leader = percent(share(end));
    let chasers = 100.0 - leader;
    let chart = OddsChart::Shares {
        rows: vec![row("crown", leader), row("pawn", chasers)],
    };
    let finding = OddsFact::new(
        "box-lead",
        &survey.report,
        &[("leader", leader), ("others", chasers)],
        Some(chart),
    );
    let is_telling = seating.sides.len() > 1
        && games[end] >= ENOUGH_LEADS
        && share(end) * seating.sides.len() as f64 > 1.0;
    is_telling.then_some(OddsFact {
        runs: Some(games[end]),
        ..finding
    })
}

/// Returns the mean of each row, on a short sheet whose rows have marks and bring clearly different
/// amounts.
pub fn rows(survey: &TableOdds) -> Result<Option<OddsFact>> {
    let game = &survey.table.game;
    let Some(paper) = game.definition.sheet.as_deref() else {
        return Ok(None);
    };
    if paper.rows.iter().any(|row| row.key.is_none()) {
        return Ok(None);
    }
    let mut sums = BTreeMap::<Line, f64>::new();
    let mut runs = 0;
    for record in records(survey).take(SHEETS) {
        for column in FilledSheet::new(paper, &record.seating, &record.events).columns {
            column
                .entries
                .iter()
                .for_each(|(line, entry)| *sums.entry(*line).or_default() += entry.counted as f64);
        }
        if sums.len() > MOST_ROWS {
            return Ok(None);
        }
        runs += 1;
    }
    let marks = MarksReader::new(game)?;
    let mut rows = Vec::new();
    let sheets =
        (runs * survey.table.rules.seating.sides.len()) as f64 * paper.denominator() as f64;
    for ((row, number), sum) in sums {
        let Some(key) = &paper.rows[row].key else {
            continue;
        };
        rows.push(ChartRow {
            marks: marks.read(key.get(number - 1), Some(number as i64), key.span())?,
            value: sum / sheets,
        });
    }
    let (least, most) = rows.iter().fold((f64::MAX, 0.0), |(least, most), row| {
        (row.value.min(least), row.value.max(most))
    });
    if rows.len() < 3 || least < 0.0 || most <= 1.5 * least {
        return Ok(None);
    }
    let finding = OddsFact::new(
        "box-rows",
        &survey.report,
        &[("least", least), ("most", most)],
        Some(OddsChart::Bars { rows }),
    );
    Ok(Some(OddsFact {
        runs: Some(runs as u64),
        ..finding
    }))
}
