//! Measures one thing about a game, from any position: the mean of a formula over the end of play.
//!
//! The solver knows the mean score, the wins and the lengths of whole games. For all else, `spread`
//! follows the probability from question to question. Where neither has an answer soon, `sample`
//! plays seeded games until the figure is sure enough. `opening` plays up to the position, and
//! `tally` counts what happens after it.

mod allowance;
mod opening;
mod sample;
mod spread;
mod tally;

use super::model::Model;
use super::report::Report;
use super::table::Table;
use super::{Budget, is_beyond_reach};
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{CompiledRules, Estimate, Formula, FormulaValue, Lookup, Machine, OpenQuestion};
pub use allowance::Allowance;
pub use opening::{Opening, OpeningStep};
pub use tally::EventCount;
use tally::Tally;

/// Where a sample may stand in, the search for an exact figure is given up after so many steps.
const STEPS_TO_TRY_EXACTLY: u64 = 150_000;

/// A table, a position, and how far play goes on from there.
pub struct Probe<'a> {
    /// The game, with its variant and its parameters.
    pub game: &'a Game,
    /// The rules, compiled for the table.
    pub rules: CompiledRules,
    /// One policy for all, or one for each side. With none, no real choice may come up.
    pub policies: &'a [Policy],
    /// The side that `score`, `gain`, `win` and `loss` are about.
    pub side: usize,
    /// How play begins.
    pub opening: Opening,
    /// The number of turns after which play ends, unless it goes to the end of the game.
    pub within: Option<u64>,
    /// What `events` counts.
    pub events: Option<EventCount>,
    /// The further names that the formulas may use.
    pub lookup: Lookup<'a>,
}

/// How sure a mean must be.
#[derive(Clone, Copy)]
pub enum Precision {
    /// It may not be sampled.
    Exact,
    /// Its error may be this much.
    Within(f64),
}

/// A mean, and how it was found.
pub struct Measurement {
    /// The mean.
    pub mean: Estimate,
    /// How many games were sampled for it, which is 0 if it is exact.
    pub games: u64,
}

/// A probe whose table stands at its position.
struct Trial<'a> {
    probe: &'a Probe<'a>,
    table: &'a Table,
    /// What is worked out at the end of play.
    outcome: &'a Formula,
    /// What has been counted when the position is reached.
    first_tally: Tally,
    /// The counters that the side has before any step is played.
    first_purse: i64,
}

impl Probe<'_> {
    /// Returns the mean of a formula over the end of play, and pays for the work.
    pub fn mean(
        &self,
        outcome: &Formula,
        precision: Precision,
        allowance: &mut Allowance,
    ) -> Result<Measurement> {
        let reads_variables = outcome.words().any(|word| self.is_variable(word));
        let needs = if reads_variables || self.events.is_some() {
            opening::Needs::Observation
        } else {
            opening::Needs::Nothing
        };
        let opened = self.open(needs, allowance)?;
        let trial = Trial {
            probe: self,
            table: &opened.table,
            outcome,
            first_tally: opened.tally,
            first_purse: opened.purse,
        };

        let steps = match precision {
            Precision::Exact => allowance.left(),
            Precision::Within(_) => allowance.left().min(STEPS_TO_TRY_EXACTLY),
        };
        if let Some(mean) = trial.exact_mean(steps, allowance)? {
            let mean = Estimate::exact(mean);
            return Ok(Measurement { mean, games: 0 });
        }
        match precision {
            Precision::Exact => Err(allowance.exceeded()),
            Precision::Within(error) => trial.sample(error, allowance),
        }
    }

    /// Returns the best options of the choice that is due at the position, and pays for the work.
    pub fn best_options(&self, choice: &str, allowance: &mut Allowance) -> Result<FormulaValue> {
        let table = self.open(opening::Needs::Nothing, allowance)?.table;
        let mut machine = Machine::new(&table.program);
        let count = opening::run_to_choice(&mut machine, choice)?;

        let answers = match &table.solution {
            _ if count == 1 => Some(vec![0]),
            Some(solution) => solution.best_answers(&machine),
            None => None,
        };
        let answers = answers.ok_or_else(|| {
            let message = format!("the seat that chooses `{choice}` does not play best");
            bad_figure(message).hint("write `policy = \"best-score\"` or `\"best-win\"`")
        })?;
        let option = |answer| FormulaValue::from(&self.game.literal(&machine.option(answer)));
        Ok(answers.into_iter().map(option).collect())
    }

    /// Returns whether a word of a formula stands for a top-level variable of the rules.
    fn is_variable(&self, word: &str) -> bool {
        let is_taken = tally::NAMES.contains(&word) || (self.lookup)(word).is_some();
        !is_taken && self.rules.has_variable(word)
    }
}

impl Trial<'_> {
    fn model(&self) -> Model<'_> {
        self.table.model()
    }

    /// Returns the steps that a machine and the formulas have taken so far.
    fn steps(&self, machine: &Machine<'_>) -> u64 {
        let count = self.probe.events.as_ref().and_then(|it| it.count.as_ref());
        machine.steps() + self.outcome.steps() + count.map_or(0, Formula::steps)
    }

    /// Returns the exact mean, or `None` if that takes more than about so many steps.
    fn exact_mean(&self, steps: u64, allowance: &mut Allowance) -> Result<Option<f64>> {
        if self.is_reported() {
            let budget = match self.table.solution {
                Some(_) => Budget::default(),
                None => allowance::budget_for(steps),
            };
            match self.table.odds(budget) {
                Ok(report) => {
                    allowance.pay_for_states(report.states.unwrap_or(0));
                    if let Some(mean) = self.reported_mean(&report) {
                        return Ok(Some(mean));
                    }
                }
                Err(error) if is_beyond_reach(&error) => {
                    allowance.pay(steps);
                    return Ok(None);
                }
                Err(error) => return Err(error),
            }
        }
        if self.table.game.definition.end.has_draws() {
            return Ok(None);
        }
        self.spread(steps, allowance)
    }

    /// Returns whether the solver's report has the mean.
    ///
    /// It would not notice a feat of skill, or a choice for which no policy is given.
    fn is_reported(&self) -> bool {
        let features = &self.table.rules.features;
        let is_settled = !features.has_choices || !self.probe.policies.is_empty();
        let is_plain = ["score", "win", "loss", "draw", "throws", "turns"];
        is_plain.contains(&self.outcome.text())
            && self.probe.within.is_none()
            && is_settled
            && !features.has_attempts
    }

    fn reported_mean(&self, report: &Report) -> Option<f64> {
        let side = self.probe.side;
        match self.outcome.text() {
            "score" => report.score[side].mean,
            "win" => Some(report.win_share.as_ref()?[side]),
            "loss" => Some(report.lose_share.as_ref()?[side]),
            "draw" => report.draw_share,
            "throws" => report.throws.mean,
            _ => Some(report.turns.mean? + self.first_tally.turns as f64),
        }
    }

    /// Returns the answer of a seat that plays best, or `None` if chance answers the question.
    ///
    /// It is an error if the figure would rest on what nobody has declared.
    fn settled_answer(
        &self,
        machine: &Machine<'_>,
        ask: OpenQuestion,
        key: &mut Vec<u8>,
    ) -> Result<Option<u64>> {
        tally::refuse_assumptions(machine, ask, self.probe.policies)?;
        match &self.table.solution {
            Some(solution) if self.model().best_seats().decide(ask) => {
                Ok(solution.best_answer(machine, key))
            }
            _ => Ok(None),
        }
    }
}

fn bad_figure(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(Code::BadTip, message)
}
