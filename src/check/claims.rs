//! Claims, against exact odds.

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};
use rayon::prelude::*;

use crate::catalogue::{Catalogue, Game};
use crate::definition::{At, Claim, ClaimedFigure, Policy};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::sim::{Budget, Report, Table, is_beyond_reach};

/// Several claims are solved at once, so each gets a part of what `odds` may take.
const MAX_STATES: usize = 3_000_000;

/// What floats may be off by, beside the error that the solver reports.
const SLACK: f64 = 1e-9;

pub fn findings(catalogue: &Catalogue, game: &Game) -> Vec<Diagnostic> {
    let check = |claim: &At<Claim>| match odds(catalogue, game, claim) {
        Ok(report) => figures(claim, &report)
            .into_iter()
            .filter_map(|figure| figure?.judge(game, &report))
            .collect(),
        Err(error) if is_beyond_reach(&error) => {
            let warning = Diagnostic::warning(
                Code::UnprovedClaim,
                format!("this cannot be proved: {}", error.message),
            );
            vec![
                warning
                    .at(game.place(claim.span()))
                    .hint("claim it for fewer players, or with smaller `params`"),
            ]
        }
        Err(error) => vec![error.or_at(game.place(claim.span()))],
    };
    game.definition
        .claims
        .par_iter()
        .flat_map_iter(check)
        .collect()
}

fn odds(catalogue: &Catalogue, game: &Game, claim: &At<Claim>) -> Result<Report> {
    let game = catalogue.as_written(game, claim.variant.as_deref(), &claim.params, claim.span())?;
    let budget = Budget::states(MAX_STATES);
    let solve = |players| {
        Table::new(
            &game,
            players,
            &[claim.policy.unwrap_or(Policy::Random)],
            budget,
        )?
        .odds(budget)
    };
    let smallest = game.definition.players.min;
    let report = match (
        claim.players,
        game.alone().filter(|alone| *alone < smallest),
    ) {
        (Some(players), _) => solve(players),
        (None, Some(alone)) => solve(alone).or_else(|error| {
            if is_beyond_reach(&error) {
                Err(error)
            } else {
                solve(smallest)
            }
        }),
        (None, None) => solve(smallest),
    }?;
    if claim.side >= report.score.len() {
        let message = format!(
            "there is no side {} at a table of {}",
            claim.side, report.players
        );
        return Err(Diagnostic::error(Code::WrongClaim, message)
            .hint("sides count from 0; `players` sets the table"));
    }
    Ok(report)
}

/// One figure of a claim, and what the odds say.
struct Claimed<'a> {
    name: &'static str,
    figure: &'a At<ClaimedFigure>,
    value: Option<f64>,
    exact: Option<&'a String>,
}

fn figures<'a>(claim: &'a Claim, report: &'a Report) -> [Option<Claimed<'a>>; 6] {
    let (side, score, throws) = (claim.side, &report.score[claim.side], &report.throws);
    let share = |shares: &Option<Vec<f64>>| shares.as_ref().map(|shares| shares[side]);
    let fraction = |shares: &'a Option<Vec<String>>| shares.as_ref().map(|shares| &shares[side]);
    claim.figures().map(|(name, figure)| {
        let (value, exact) = match name {
            "min_score" => (score.min, None),
            "max_score" => (score.max, None),
            "mean_score" => (score.mean, score.mean_exact.as_ref()),
            "mean_throws" => (throws.mean, throws.mean_exact.as_ref()),
            "win_share" => (share(&report.win_share), fraction(&report.win_share_exact)),
            _ => (
                share(&report.lose_share),
                fraction(&report.lose_share_exact),
            ),
        };
        Some(Claimed {
            name,
            figure: figure?,
            value,
            exact,
        })
    })
}

impl Claimed<'_> {
    fn judge(&self, game: &Game, report: &Report) -> Option<Diagnostic> {
        let (name, place) = (self.name, game.place(self.figure.span())?);
        let Some(value) = self.value else {
            let warning = Diagnostic::warning(
                Code::UnprovedClaim,
                format!("the exact odds of this game give no `{name}`"),
            );
            return Some(
                warning
                    .at(place)
                    .hint("`spielheft odds` shows what they do give"),
            );
        };
        let is_near = |claimed: f64, rounding: f64| {
            (claimed - value).abs() <= rounding + report.error.unwrap_or(0.0) + SLACK
        };
        let holds = match &**self.figure {
            ClaimedFigure::Whole(number) => is_near(*number as f64, 0.0),
            ClaimedFigure::Decimal(number) => is_near(*number, rounding(place.text())),
            ClaimedFigure::Fraction(text) => {
                match (fraction(text), self.exact.and_then(|exact| fraction(exact))) {
                    (None, _) => {
                        return Some(
                            game.bad_value("a fraction is written \"244/495\"", self.figure.span()),
                        );
                    }
                    (Some((a, b)), Some((c, d))) => a * d == c * b,
                    (Some((a, b)), None) => a
                        .to_f64()
                        .zip(b.to_f64())
                        .is_some_and(|(a, b)| is_near(a / b, 0.0)),
                }
            }
        };
        let exact = self
            .exact
            .filter(|exact| exact.contains('/') && exact.len() < 40);
        let exact = exact.map(|exact| format!(" ({exact})")).unwrap_or_default();
        let message = format!(
            "`{name}` is {}{exact}, not {}",
            (value * 1e6).round() / 1e6,
            place.text()
        );
        let hint = format!(
            "that is for `players = {}` and `policy = \"{}\"`",
            report.players, report.policy
        );
        (!holds).then(|| {
            Diagnostic::error(Code::WrongClaim, message)
                .at(place)
                .hint(hint)
        })
    }
}

/// Half a unit in the last place of a decimal.
fn rounding(written: &str) -> f64 {
    let (digits, exponent) = written.split_once(['e', 'E']).unwrap_or((written, "0"));
    let places = digits.split_once('.').map_or(0, |(_, places)| {
        places.chars().filter(char::is_ascii_digit).count()
    });
    0.5 * 10_f64.powf(exponent.parse().unwrap_or(0.0) - places as f64)
}

fn fraction(text: &str) -> Option<(BigInt, BigInt)> {
    let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
    Some((
        top.trim().parse().ok()?,
        bottom
            .trim()
            .parse()
            .ok()
            .filter(|bottom: &BigInt| !bottom.is_zero())?,
    ))
}
