//! Who wins at the table, and how long that takes.

use super::{Finding, RUNS, SEED, STEPS, Survey};
use crate::definition::Policy;
use crate::diagnostic::Result;
use crate::document::booklet::chart::{Chart, Row, Spread, quantile};
use crate::document::marks::Run;
use crate::sim::{Budget, Report, Table};

/// A difference between shares that a table would notice in an evening.
const NOTICEABLE: f64 = 0.04;

const ENOUGH_FOR_A_CHART: u64 = 200;

pub fn percent(share: f64) -> f64 {
    (100.0 * share).round()
}

/// Losses by seat where the game names a loser, and else wins.
pub fn seats(survey: &Survey) -> Option<Finding> {
    let report = &survey.report;
    let losses = report.lose_share.as_ref().filter(|shares| shares.len() > 2 && shares.iter().sum::<f64>() > 0.5);
    let shares = losses.or(report.win_share.as_ref()).filter(|shares| shares.len() > 1)?;
    let most = (0..shares.len()).rev().max_by(|a, b| shares[*a].total_cmp(&shares[*b]))?;
    let least = shares.iter().copied().fold(1.0, f64::min);
    if shares[most] - least < NOTICEABLE.max(2.5 * survey.doubt()) {
        let is_sure = survey.doubt() < NOTICEABLE && shares[most] > 0.0;
        return is_sure.then(|| Finding::new("box-fair", report, &[], None));
    }
    let row = |(side, share): (usize, &f64)| Row {
        marks: vec![Run::Icon("pawn".into()), Run::Strong((side + 1).to_string())],
        value: percent(*share),
    };
    let chart = Chart::Shares { rows: shares.iter().enumerate().map(row).collect() };
    let message = match losses {
        Some(_) => "box-losses",
        None if survey.table.rules.seating.has_teams => "box-team-wins",
        None => "box-wins",
    };
    let figures = [("most", percent(shares[most])), ("least", percent(least))];
    Some(Finding::new(message, report, &figures, Some(chart)).with("seat", most + 1))
}

/// The first side's wins with sensible and with random play, against sensible others.
pub fn thinking(survey: &Survey) -> Result<Option<Finding>> {
    let (table, report) = (&survey.table, &survey.report);
    let seating = &table.rules.seating;
    if !table.rules.facts.has_prefer || seating.sides.len() < 2 {
        return Ok(None);
    }
    let policy = |seat| if seating.side_of(seat) == 0 { Policy::Random } else { Policy::Sensible };
    let policies: Vec<Policy> = (0..seating.players).map(policy).collect();
    let table = Table::new(&table.game, seating.players, &policies, Budget::default())?;
    let careless = Survey { report: table.estimate_within(SEED, RUNS / 2, STEPS / 2)?, table };
    let (Some(good), Some(random)) = (&report.win_share, &careless.report.win_share) else { return Ok(None) };
    if good[0] - random[0] < NOTICEABLE.max(survey.doubt().hypot(careless.doubt())) {
        return Ok(None);
    }
    let (good, random) = (percent(good[0]), percent(random[0]));
    let rows = vec![
        Row { marks: vec![Run::Strong("!".into())], value: good },
        Row { marks: vec![Run::Strong("?".into())], value: random },
    ];
    let finding =
        Finding::new("box-thinking", report, &[("good", good), ("random", random)], Some(Chart::Shares { rows }));
    Ok(Some(Finding { runs: report.runs.into_iter().chain(careless.report.runs).min(), ..finding }))
}

/// In throws, or in turns where no dice are thrown.
pub fn length(survey: &Survey, with_chart: bool) -> Result<Option<Finding>> {
    let by_throws = survey.report.throws.mean.is_some_and(|mean| mean > 0.0);
    let of = |report: &Report| if by_throws { report.throws.clone() } else { report.turns.clone() };
    let Some(mean) = of(&survey.report).mean.filter(|mean| *mean >= 2.0) else { return Ok(None) };
    let [plain, charted] =
        if by_throws { ["box-throws", "box-throws-spread"] } else { ["box-turns", "box-turns-spread"] };
    if with_chart {
        // Exact odds give only the mean.
        let is_exact = survey.report.runs.is_none();
        let played = if is_exact { survey.table.estimate_within(SEED, RUNS, STEPS)? } else { survey.report.clone() };
        let lengths = of(&played).distribution.filter(|_| played.runs >= Some(ENOUGH_FOR_A_CHART)).unwrap_or_default();
        if let Some(spread) = Spread::new(&[(&lengths, mean.round())]) {
            let figures = [("mean", mean.round()), ("high", quantile(&lengths, 0.9))];
            return Ok(Some(Finding::new(charted, &played, &figures, Some(Chart::Spread(spread)))));
        }
    }
    Ok(Some(Finding::new(plain, &survey.report, &[("mean", mean.round())], None)))
}

pub fn draws(survey: &Survey) -> Option<Finding> {
    let share = survey.report.draw_share.filter(|share| *share > NOTICEABLE.max(survey.doubt()) && *share < 1.0)?;
    Some(Finding::new("box-draws", &survey.report, &[("draws", percent(share))], None))
}
