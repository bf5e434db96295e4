//! The spread of scores, and what good play adds.

use super::chart::{Distribution, OddsChart, Spread, quantile};
use super::{ENOUGH_FOR_A_CHART, OddsFact, TableOdds};
use crate::definition::Policy;
use crate::diagnostic::Result;
use crate::sim::{Report, ScoreKind};

fn of(report: &Report) -> Option<(&Distribution, f64)> {
    let score = report
        .score
        .first()
        .filter(|_| report.runs.is_none_or(|runs| runs >= ENOUGH_FOR_A_CHART))?;
    Some((score.distribution.as_deref()?, score.mean?))
}

/// Returns how the final scores are spread, but only where the totals are what is compared in the
/// end. In a race they say little.
pub fn spread(survey: &TableOdds) -> Result<Option<OddsFact>> {
    let Some((values, mean)) = of(&survey.report) else {
        return Ok(None);
    };
    let is_ranked = survey.table.rules.features.has_ranking && survey.table.game.board().is_none();
    if survey.report.score_is == ScoreKind::Purse
        && (is_ranked || survey.table.game.definition.stakes)
    {
        let figures = [
            ("low", quantile(values, 0.1)),
            ("high", quantile(values, 0.9)),
        ];
        let chart = Spread::new(&[(values, mean)])
            .filter(|_| figures[0].1 > 0.0)
            .map(OddsChart::Spread);
        return Ok(
            chart.map(|chart| OddsFact::new("box-purse", &survey.report, &figures, Some(chart)))
        );
    }
    if !is_ranked || survey.report.score_is != ScoreKind::Points {
        return Ok(None);
    }
    Ok(alone(survey).or_else(|| one_way(&survey.report)))
}

/// One side alone has far fewer states, but counts only if it scores as it does at the table.
fn alone(survey: &TableOdds) -> Option<OddsFact> {
    let game = &survey.table.game;
    let play = |policy| {
        Some(
            TableOdds::new(game, game.players_for_one_side()?, &[policy])
                .ok()?
                .report,
        )
    };
    let sensible = play(Policy::Sensible)?;
    let doubt = |report: &Report| report.score[0].stderr.unwrap_or(0.0);
    if (of(&sensible)?.1 - of(&survey.report)?.1).abs()
        > 4.0 * (doubt(&sensible) + doubt(&survey.report)) + 1e-6
    {
        return None;
    }
    let compared = || {
        let random = play(Policy::Random)?;
        let best = play(Policy::BestScore);
        let (message, good) = best
            .as_ref()
            .map_or(("box-spread-sensible", &sensible), |best| {
                ("box-spread-best", best)
            });
        let good_scores = of(good)?;
        let random_scores = of(&random)?;
        let chart = Spread::new(&[good_scores, random_scores]).map(OddsChart::Spread)?;
        let finding = OddsFact::new(
            message,
            good,
            &[("good", good_scores.1), ("random", random_scores.1)],
            Some(chart),
        );
        let differs =
            (good_scores.1 - random_scores.1).abs() > 0.05 + 3.0 * (doubt(good) + doubt(&random));
        differs.then(|| OddsFact {
            runs: good.runs.or(random.runs),
            ..finding
        })
    };
    survey
        .table
        .rules
        .features
        .has_choices
        .then(compared)
        .flatten()
        .or_else(|| one_way(&sensible))
}

fn one_way(report: &Report) -> Option<OddsFact> {
    let (values, mean) = of(report)?;
    let chart = Some(OddsChart::Spread(Spread::new(&[(values, mean)])?));
    // Only a fraction shows that no way to play was cut off.
    Some(
        match (
            &report.score[0].mean_exact,
            report.score[0].min,
            report.score[0].max,
        ) {
            (Some(_), Some(low), Some(high)) => OddsFact::new(
                "box-spread-range",
                report,
                &[("low", low), ("high", high), ("mean", mean)],
                chart,
            ),
            _ => OddsFact::new(
                "box-spread",
                report,
                &[("high", quantile(values, 0.9)), ("mean", mean)],
                chart,
            ),
        },
    )
}
