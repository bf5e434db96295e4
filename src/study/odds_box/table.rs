//! Who wins at the table, and how long that takes.

use super::chart::{ChartRow, OddsChart, Spread, quantile};
use super::{ENOUGH_FOR_A_CHART, OddsFact, RUNS, SEED, STEPS, TableOdds};
use crate::catalogue::marks::MarkRun;
use crate::definition::Family;
use crate::diagnostic::Result;

/// A difference between shares that a table would notice in an evening.
pub const NOTICEABLE: f64 = 0.04;

/// Returns a share from 0 to 1 as a whole percentage.
pub fn percent(share: f64) -> f64 {
    (100.0 * share).round()
}

/// Returns each side's losses where the game names a loser, and else its wins. If the sides surely
/// do alike, the fact says that the game is fair.
pub fn seats(survey: &TableOdds) -> Option<OddsFact> {
    let report = &survey.report;
    let losses = report
        .lose_share
        .as_ref()
        .filter(|shares| shares.len() > 2 && shares.iter().sum::<f64>() > 0.5);
    let shares = losses
        .or(report.win_share.as_ref())
        .filter(|shares| shares.len() > 1)?;
    let most = (0..shares.len())
        .rev()
        .max_by(|a, b| shares[*a].total_cmp(&shares[*b]))?;
    let least = shares.iter().copied().fold(1.0, f64::min);
    if shares[most] - least < NOTICEABLE.max(2.5 * survey.doubt()) {
        let is_sure = survey.doubt() < NOTICEABLE && shares[most] > 0.0;
        return is_sure.then(|| OddsFact::new("box-fair", report, &[], None));
    }
    let row = |(side, share): (usize, &f64)| ChartRow {
        marks: vec![
            MarkRun::Icon("pawn".into()),
            MarkRun::Strong((side + 1).to_string()),
        ],
        value: percent(*share),
    };
    let chart = OddsChart::Shares {
        rows: shares.iter().enumerate().map(row).collect(),
    };
    let message = match losses {
        Some(_) => "box-losses",
        None if survey.table.rules.seating.has_teams => "box-team-wins",
        None => "box-wins",
    };
    let figures = [("most", percent(shares[most])), ("least", percent(least))];
    Some(OddsFact::new(message, report, &figures, Some(chart)).with("seat", most + 1))
}

/// Returns the fact that a trick works whatever is thrown, if it does.
pub fn trick(survey: &TableOdds) -> Option<OddsFact> {
    let works = survey.table.game.definition.family == Family::Trick
        && survey.report.win_share.as_ref()?[0] == 1.0;
    let chart = OddsChart::Shares {
        rows: vec![ChartRow {
            marks: vec![MarkRun::Icon("tick".into())],
            value: 100.0,
        }],
    };
    works.then(|| OddsFact::new("box-trick", &survey.report, &[], Some(chart)))
}

/// Returns a game's length in throws, or in turns where no dice are thrown. It is `None` if the
/// rules fix the length.
pub fn length(survey: &TableOdds) -> Result<Option<OddsFact>> {
    // Exact odds give only the mean.
    let played = match survey.report.runs {
        Some(_) => survey.report.clone(),
        None => survey.table.estimate_within(SEED, RUNS, STEPS)?,
    };
    let (length, [plain, charted]) = match played.throws.mean {
        Some(mean) if mean > 0.0 => (&played.throws, ["box-throws", "box-throws-spread"]),
        _ => (&played.turns, ["box-turns", "box-turns-spread"]),
    };
    let Some(mean) = length.mean.map(f64::round) else {
        return Ok(None);
    };
    let Some(lengths) = &length.distribution else {
        return Ok(None);
    };
    let chart = Spread::new(&[(lengths, mean)])
        .filter(|_| played.runs >= Some(ENOUGH_FOR_A_CHART))
        .map(OddsChart::Spread);
    let message = if chart.is_some() { charted } else { plain };
    let figures = [("mean", mean), ("high", quantile(lengths, 0.9))];
    Ok((lengths.len() > 1).then(|| OddsFact::new(message, &played, &figures, chart)))
}

/// Returns the share of games that are drawn, if a table would notice them.
pub fn draws(survey: &TableOdds) -> Option<OddsFact> {
    let share = survey
        .report
        .draw_share
        .filter(|share| *share > NOTICEABLE.max(survey.doubt()) && *share < 1.0)?;
    Some(OddsFact::new(
        "box-draws",
        &survey.report,
        &[("draws", percent(share))],
        None,
    ))
}
