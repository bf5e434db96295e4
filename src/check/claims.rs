//! Holds the figures that a game's file claims against its exact odds.

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};
use rayon::prelude::*;

use super::Check;
use crate::catalogue::{Catalogue, Game};
use crate::definition::{At, Claim, ClaimedFigure, Policy};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::sim::{Budget, Report, Table, is_beyond_reach, perft};

/// The most states for one claim. It is less than `odds` may take, since several claims are solved
/// at once. A claim that is marked `slow` gets the whole budget of `odds`.
const MAX_STATES: usize = 3_000_000;

/// The most turns, and the most ways to play them, that a claim may count.
const MAX_PERFT_TURNS: usize = 30;
const MAX_PERFT_WAYS: u64 = 10_000_000;

/// Floats may be off by this much, beside the error that the solver reports.
const FLOAT_TOLERANCE: f64 = 1e-9;

/// A finding gives the true figure to six decimal places.
const SHOWN_PRECISION: f64 = 1e6;
/// A finding adds the exact fraction if that has fewer characters than this.
const SHOWN_FRACTION_LIMIT: usize = 40;

/// Returns an error for each claimed figure that is wrong, and a warning for each unproved one.
pub fn findings(check: &Check<'_>, game: &Game) -> Vec<Diagnostic> {
    let claims = game.definition.claims.par_iter();
    claims
        .filter(|claim| check.slow_claims || !claim.slow)
        .flat_map_iter(|claim| check_claim(check.catalogue, game, claim))
        .collect()
}

fn check_claim(catalogue: &Catalogue, game: &Game, claim: &At<Claim>) -> Vec<Diagnostic> {
    let Some(counts) = &claim.perft else {
        return check_odds(catalogue, game, claim);
    };
    let miscount = check_perft(catalogue, game, claim, counts).err();
    let mut found = Vec::from_iter(miscount.map(|error| error.or_at(game.place(counts.span()))));
    if claim.figures().iter().any(|(_, figure)| figure.is_some()) {
        found.extend(check_odds(catalogue, game, claim));
    }
    found
}

/// Counts the ways to play one turn, then two, and so on, and stops at the first wrong count.
///
/// A count is made only if all before it were as claimed, so the claim bounds the work.
fn check_perft(
    catalogue: &Catalogue,
    game: &Game,
    claim: &At<Claim>,
    claimed: &[u64],
) -> Result<()> {
    let game = catalogue.as_written(game, claim.variant.as_deref(), &claim.params, claim.span())?;
    let players = claim.players.unwrap_or(game.definition.players.min);
    if claimed.len() > MAX_PERFT_TURNS || claimed.iter().any(|ways| *ways > MAX_PERFT_WAYS) {
        let message =
            format!("a claim may count at most {MAX_PERFT_TURNS} turns and {MAX_PERFT_WAYS} ways");
        let warning = Diagnostic::warning(Code::UnprovedClaim, message);
        return Err(warning.hint("`spielheft perft` counts further"));
    }

    for (claimed, turns) in claimed.iter().zip(1..) {
        let ways = perft(&game, players, turns, &|_| {})?[turns - 1];
        if ways != *claimed {
            let message = format!("`perft` is {ways} at turn {turns}, not {claimed}");
            return Err(Diagnostic::error(Code::WrongClaim, message));
        }
    }
    Ok(())
}

fn check_odds(catalogue: &Catalogue, game: &Game, claim: &At<Claim>) -> Vec<Diagnostic> {
    let place = game.place(claim.span());
    let odds = match odds_for(catalogue, game, claim) {
        Ok(odds) => odds,
        Err(error) if is_beyond_reach(&error) => return vec![unprovable(claim, &error).at(place)],
        Err(error) => return vec![error.or_at(place)],
    };

    let mut found = Vec::new();
    for (name, claimed) in claim.figures() {
        if let Some(claimed) = claimed {
            let solved = SolvedFigure::new(name, claim.side, &odds);
            found.extend(solved.judge(claimed, game));
        }
    }
    found
}

fn unprovable(claim: &Claim, reason: &Diagnostic) -> Diagnostic {
    let message = format!("this cannot be proved: {}", reason.message);
    let warning = Diagnostic::warning(Code::UnprovedClaim, message)
        .hint("claim it for fewer players, or with smaller `params`");
    if claim.slow || reason.code != Code::TooManyStates {
        return warning;
    }
    warning.hint("with `slow = true`, `check --deep` tries harder")
}

/// Solves the game in the variant, with the parameters and at the table that a claim is made for.
fn odds_for(catalogue: &Catalogue, game: &Game, claim: &At<Claim>) -> Result<Report> {
    let game = catalogue.as_written(game, claim.variant.as_deref(), &claim.params, claim.span())?;
    let odds = match claim.players {
        Some(players) => solve(&game, players, claim)?,
        None => solve_for_fewest(&game, claim)?,
    };

    if claim.side >= odds.score.len() {
        let side = claim.side;
        let message = format!("there is no side {side} at a table of {}", odds.players);
        return Err(Diagnostic::error(Code::WrongClaim, message)
            .hint("sides count from 0; `players` sets the table"));
    }
    Ok(odds)
}

/// Solves the game for one side alone or, if its rules do not allow that, for its smallest table.
fn solve_for_fewest(game: &Game, claim: &Claim) -> Result<Report> {
    let smallest = game.definition.players.min;
    if let Some(one_side) = game.players_for_one_side()
        && one_side < smallest
    {
        match solve(game, one_side, claim) {
            Ok(odds) => return Ok(odds),
            // More players would only have more states.
            Err(error) if is_beyond_reach(&error) => return Err(error),
            Err(_) => {}
        }
    }
    solve(game, smallest, claim)
}

fn solve(game: &Game, players: usize, claim: &Claim) -> Result<Report> {
    let policy = claim.policy.unwrap_or(Policy::Random);
    let budget = if claim.slow {
        Budget::default()
    } else {
        Budget::for_states(MAX_STATES)
    };
    Table::new(game, players, &[policy], budget)?.odds(budget)
}

/// What the exact odds say about one figure that a claim can state.
struct SolvedFigure<'a> {
    /// The figure's key in a claim, such as `mean_score`.
    name: &'static str,
    /// It is `None` if the odds of this game lack the figure.
    value: Option<f64>,
    /// The value as a fraction, if the solver has one.
    exact: Option<&'a String>,
    odds: &'a Report,
}

impl<'a> SolvedFigure<'a> {
    fn new(name: &'static str, side: usize, odds: &'a Report) -> Self {
        let score = &odds.score[side];
        let (value, exact) = match name {
            "min_score" => (score.min, None),
            "max_score" => (score.max, None),
            "mean_score" => (score.mean, score.mean_exact.as_ref()),
            "mean_throws" => (odds.throws.mean, odds.throws.mean_exact.as_ref()),
            "mean_turns" => (odds.turns.mean, odds.turns.mean_exact.as_ref()),
            "draw_share" => (odds.draw_share, None),
            "win_share" => (
                of_side(&odds.win_share, side).copied(),
                of_side(&odds.win_share_exact, side),
            ),
            _ => (
                of_side(&odds.lose_share, side).copied(),
                of_side(&odds.lose_share_exact, side),
            ),
        };
        Self {
            name,
            value,
            exact,
            odds,
        }
    }

    /// Returns a finding unless the claimed figure is this one, as precisely as it is written.
    fn judge(&self, claimed: &At<ClaimedFigure>, game: &Game) -> Option<Diagnostic> {
        let place = game.place(claimed.span())?;
        let Some(value) = self.value else {
            return Some(self.not_in_odds().at(place));
        };

        let holds = match &**claimed {
            ClaimedFigure::Whole(number) => self.is_near(*number as f64, 0.0),
            ClaimedFigure::Decimal(number) => self.is_near(*number, rounding_error(place.text())),
            ClaimedFigure::Fraction(text) => {
                let Some(fraction) = WrittenFraction::parse(text) else {
                    let message = "a fraction is written \"244/495\"";
                    return Some(game.bad_value(message, claimed.span()));
                };
                self.equals(&fraction)
            }
        };
        if holds {
            return None;
        }
        Some(self.wrong_claim(value, place.text()).at(place))
    }

    fn is_near(&self, claimed: f64, rounding_error: f64) -> bool {
        let tolerance = rounding_error + self.odds.error.unwrap_or(0.0) + FLOAT_TOLERANCE;
        self.value
            .is_some_and(|value| (claimed - value).abs() <= tolerance)
    }

    /// Compares exactly if the solver has a fraction too, and as floats if not.
    fn equals(&self, claimed: &WrittenFraction) -> bool {
        match self.exact.and_then(|text| WrittenFraction::parse(text)) {
            Some(exact) => claimed.equals(&exact),
            None => claimed.to_f64().is_some_and(|it| self.is_near(it, 0.0)),
        }
    }

    fn not_in_odds(&self) -> Diagnostic {
        let message = format!("the exact odds of this game give no `{}`", self.name);
        Diagnostic::warning(Code::UnprovedClaim, message)
            .hint("`spielheft odds` shows what they do give")
    }

    fn wrong_claim(&self, value: f64, claimed: &str) -> Diagnostic {
        let rounded = (value * SHOWN_PRECISION).round() / SHOWN_PRECISION;
        let fraction = match self.exact {
            Some(exact) if exact.contains('/') && exact.len() < SHOWN_FRACTION_LIMIT => {
                format!(" ({exact})")
            }
            _ => String::new(),
        };

        let message = format!("`{}` is {rounded}{fraction}, not {claimed}", self.name);
        let hint = format!(
            "that is for `players = {}` and `policy = \"{}\"`",
            self.odds.players, self.odds.policy
        );
        Diagnostic::error(Code::WrongClaim, message).hint(hint)
    }
}

fn of_side<T>(shares: &Option<Vec<T>>, side: usize) -> Option<&T> {
    shares.as_ref().map(|shares| &shares[side])
}

/// Returns half a unit in the last place of a decimal, such as 0.005 for `3.14`.
fn rounding_error(written: &str) -> f64 {
    let (mantissa, exponent) = written.split_once(['e', 'E']).unwrap_or((written, "0"));
    let exponent: f64 = exponent.parse().unwrap_or(0.0);
    let places = match mantissa.split_once('.') {
        Some((_, decimals)) => decimals.chars().filter(char::is_ascii_digit).count(),
        None => 0,
    };
    0.5 * 10_f64.powf(exponent - places as f64)
}

/// A fraction as a text has it, which need not be in its lowest terms.
struct WrittenFraction {
    numerator: BigInt,
    denominator: BigInt,
}

impl WrittenFraction {
    /// Reads a fraction such as `244/495`, or a whole number.
    fn parse(text: &str) -> Option<Self> {
        let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
        let numerator = numerator.trim().parse().ok()?;
        let denominator: BigInt = denominator.trim().parse().ok()?;
        if denominator.is_zero() {
            return None;
        }
        Some(Self {
            numerator,
            denominator,
        })
    }

    fn equals(&self, other: &Self) -> bool {
        &self.numerator * &other.denominator == &other.numerator * &self.denominator
    }

    fn to_f64(&self) -> Option<f64> {
        Some(self.numerator.to_f64()? / self.denominator.to_f64()?)
    }
}
