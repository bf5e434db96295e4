//! What only whole records show: the bank's edge, and what each row of the sheet brings.

use std::collections::BTreeMap;

use super::table::percent;
use super::{Finding, SEED, Survey};
use crate::diagnostic::Result;
use crate::document::booklet::chart::{Chart, Row};
use crate::document::marks::{Reader, Run};
use crate::files::Files;
use crate::rules::{Event, Value};
use crate::sheet::{Filled, Line};
use crate::sim::Record;

/// The variable in which rules keep the banker's seat.
const BANK: &str = "bank";

const MOST_EVENTS: usize = 60_000;
const MOST_ROWS: usize = 8;

fn records(survey: &Survey) -> impl Iterator<Item = Record> {
    let mut events = 0;
    (0..super::RUNS).map(|run| survey.table.record(SEED, run)).take_while(move |record| {
        let has_room = events < MOST_EVENTS;
        events += record.events.len() + 1;
        has_room
    })
}

/// The bank's share of all counters that it and the players pay each other.
pub fn bank(survey: &Survey) -> Option<Finding> {
    let (table, mut runs) = (&survey.table, 0);
    table.observed().variables().contains(&BANK).then_some(())?;
    let (mut taken, mut paid) = (0.0, 0.0);
    for record in records(survey) {
        // A record lacks the variables, so it is played again to learn who held the bank at each question.
        let (mut answers, mut bankers) = (record.answers.iter().copied(), Vec::new());
        Record::of(&table.game, table.observed(), |_, machine| {
            bankers.push(machine.get(BANK));
            answers.next()
        });
        let (mut bankers, mut banker) = (bankers.into_iter(), None);
        for event in &record.events {
            match *event {
                Event::Throw { .. } | Event::Choice { .. } | Event::Lot { .. } | Event::Attempt { .. } => {
                    banker = match bankers.next().flatten() {
                        Some(Value::Seat(seat)) => Some(seat),
                        Some(Value::Int(seat)) => usize::try_from(seat).ok(),
                        _ => None,
                    };
                }
                Event::Pay { to: to @ Some(_), amount, .. } if to == banker => taken += amount as f64,
                Event::Pay { from: from @ Some(_), amount, .. } if from == banker => paid += amount as f64,
                _ => {}
            }
        }
        runs += 1;
    }
    let bank = (taken + paid > 0.0).then(|| percent(taken / (taken + paid)))?;
    let row = |icon: &str, value| Row { marks: vec![Run::Icon(icon.into())], value };
    let chart = Chart::Shares { rows: vec![row("house", bank), row("pawn", 100.0 - bank)] };
    let finding = Finding::new("box-bank", &survey.report, &[("bank", bank), ("others", 100.0 - bank)], Some(chart));
    Some(Finding { runs: Some(runs), ..finding })
}

/// The mean of each row, on a short sheet whose rows have marks and bring clearly different amounts.
pub fn rows(files: &Files, survey: &Survey) -> Result<Option<Finding>> {
    let game = &survey.table.game;
    let Some(paper) = game.definition.sheet.as_deref() else { return Ok(None) };
    let (mut sums, mut runs) = (BTreeMap::<Line, f64>::new(), 0);
    for record in records(survey) {
        for column in Filled::new(paper, &record.seating, &record.events).columns {
            column.entries.iter().for_each(|(line, entry)| *sums.entry(*line).or_default() += entry.counted as f64);
        }
        if sums.len() > MOST_ROWS || sums.keys().any(|(row, _)| paper.rows[*row].key.is_none()) {
            return Ok(None);
        }
        runs += 1;
    }
    let (marks, mut rows) = (Reader::new(files, game)?, Vec::new());
    let sheets = (runs * survey.table.rules.seating.sides.len()) as f64 * paper.denominator() as f64;
    for ((row, number), sum) in sums {
        let Some(key) = &paper.rows[row].key else { continue };
        rows.push(Row {
            marks: marks.read(key.get(number - 1), Some(number as i64), key.span())?,
            value: sum / sheets,
        });
    }
    let (least, most) =
        rows.iter().fold((f64::MAX, 0.0), |(least, most), row| (row.value.min(least), row.value.max(most)));
    if rows.len() < 3 || least < 0.0 || most <= 1.5 * least {
        return Ok(None);
    }
    let finding =
        Finding::new("box-rows", &survey.report, &[("least", least), ("most", most)], Some(Chart::Bars { rows }));
    Ok(Some(Finding { runs: Some(runs as u64), ..finding }))
}
