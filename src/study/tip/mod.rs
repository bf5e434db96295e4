//! A game's tip: its figures, the proof of its condition, and its chart. None of it has words.
//!
//! A game that declares no tip gets what `plain` finds, if that is anything.

mod chart;
mod figure;
mod plain;
mod scope;

use std::sync::Arc;

use indexmap::IndexMap;

use super::Studies;
use crate::catalogue::{Catalogue, DeclaredTip, Game};
use crate::definition::{At, Policies, Policy, TipFigure};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::FormulaValue;
use crate::sim::Allowance;
pub use chart::Chart;
use figure::{FigureSearch, last_digit};
use scope::Scope;

/// The steps that all figures of a tip may take in every build, which is about a tenth of a second.
pub const QUICK_STEPS: u64 = 1_500_000;

/// The steps that one slow figure may take when it is proved, which is about two minutes.
const SLOW_STEPS: u64 = 2_000_000_000;

/// The steps that best play may take when it is set against a rule of thumb.
const BEST_PLAY_STEPS: u64 = 10 * QUICK_STEPS;

/// The largest figure, beyond which a float no longer has every digit.
const MAX_FIGURE: f64 = 1e15;

/// A tip that holds.
pub struct ProvedTip {
    /// The id of the message that words it.
    pub message: String,
    /// Its figures by name.
    pub figures: IndexMap<String, FoundFigure>,
    /// Its chart, if it has one.
    pub chart: Option<Chart>,
}

/// A figure that has been worked out.
#[derive(Clone)]
pub struct FoundFigure {
    /// Its value.
    pub value: FormulaValue,
    /// How many decimals it is printed with, at most.
    pub decimals: u8,
    /// How many games were sampled for it.
    pub games: u64,
    /// How many steps it took.
    pub steps: u64,
    /// Whether those are too many for every build.
    pub is_slow: bool,
}

/// How the figures that are too slow for every build are found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SlowFigures {
    /// They are taken from `proved`.
    Recorded,
    /// They are worked out.
    WorkedOut,
}

/// The figures of a declared tip, as far as they have been worked out.
pub struct TipProof<'a> {
    catalogue: &'a Catalogue,
    declared: &'a DeclaredTip<'a>,
    scope: Scope<'a>,
    /// The figures that have been found, by name.
    pub figures: IndexMap<String, FoundFigure>,
}

impl Studies {
    /// Returns the tip to print with a game, if it has one that holds.
    ///
    /// A tip that fails under house rules or in another variant is left out. One that fails as it
    /// was written is an error.
    pub fn tip(&self, catalogue: &Catalogue, game: &Game) -> Result<Option<Arc<ProvedTip>>> {
        let memo = &self.cache.results(game).tip;
        memo.get_or((), || Ok(self.find_tip(catalogue, game)?.map(Arc::new)))
    }

    fn find_tip(&self, catalogue: &Catalogue, game: &Game) -> Result<Option<ProvedTip>> {
        let Some(declared) = game.declared_tip() else {
            return Ok(plain::tip(game));
        };
        if declared.is_waived() || (!declared.is_as_written && is_tied_to_file(&declared)) {
            return Ok(None);
        }
        if declared.has_recorded_figures() && game.has_outdated_records() {
            return Ok(None);
        }

        let mut proof = TipProof::new(catalogue, game, &declared);
        let found = proof.find_figures(SlowFigures::Recorded);
        match found.and_then(|()| proof.conclude(self)) {
            Ok(tip) => Ok(Some(tip)),
            Err(_) if !declared.is_as_written => Ok(None),
            Err(error) => Err(error),
        }
    }
}

/// Returns whether a tip's proof is of use only for the game as its file has it.
fn is_tied_to_file(declared: &DeclaredTip<'_>) -> bool {
    declared.tip.example.is_some() || declared.has_recorded_figures()
}

impl<'a> TipProof<'a> {
    /// Begins the proof of a game's tip.
    pub fn new(catalogue: &'a Catalogue, game: &'a Game, declared: &'a DeclaredTip<'a>) -> Self {
        Self {
            catalogue,
            declared,
            scope: Scope::new(game),
            figures: IndexMap::new(),
        }
    }

    /// Works out the figures in their order, and stops at the first that is faulty.
    pub fn find_figures(&mut self, slow: SlowFigures) -> Result<()> {
        let mut allowance = Allowance::new(QUICK_STEPS);
        for (name, figure) in &self.declared.tip.figures {
            if self.scope.get(name).is_some() {
                let message = format!("`{name}` is a parameter, so no figure can be called so");
                return Err(self.scope.error(message, figure.span()));
            }
            figure::validate(figure, &self.scope)?;
            let found = self.find(figure, slow, &mut allowance)?;
            self.scope.values.insert(name.clone(), found.value.clone());
            self.figures.insert(name.clone(), found);
        }
        Ok(())
    }

    /// Finds one figure. Only a quick one is paid from the `allowance`.
    fn find(
        &self,
        figure: &At<TipFigure>,
        slow: SlowFigures,
        allowance: &mut Allowance,
    ) -> Result<FoundFigure> {
        match (&figure.proved, slow) {
            (Some(proved), SlowFigures::Recorded) => Ok(FoundFigure {
                value: FormulaValue::from(&proved.value),
                decimals: figure.decimals,
                games: 0,
                steps: 0,
                is_slow: true,
            }),
            (Some(_), SlowFigures::WorkedOut) => self.search_slowly(figure),
            (None, _) => match self.search(figure, &mut Allowance::new(allowance.left())) {
                Ok(found) => {
                    allowance.pay(found.steps);
                    Ok(found)
                }
                Err(error) if error.code != Code::SlowTip => Err(error),
                Err(_) if slow == SlowFigures::WorkedOut => self.search_slowly(figure),
                Err(error) => Err(too_slow(self.scope.game).at(error.place.clone())),
            },
        }
    }

    /// Works out a figure within the far larger allowance of a slow one.
    fn search_slowly(&self, figure: &At<TipFigure>) -> Result<FoundFigure> {
        let found = self.search(figure, &mut Allowance::new(SLOW_STEPS))?;
        Ok(FoundFigure {
            is_slow: true,
            ..found
        })
    }

    fn search(&self, figure: &At<TipFigure>, allowance: &mut Allowance) -> Result<FoundFigure> {
        let mut search = FigureSearch::new(self.catalogue, figure, allowance);
        let value = search.value(&self.scope)?;
        let games = search.games;
        Ok(FoundFigure {
            value,
            decimals: figure.decimals,
            games,
            steps: allowance.spent(),
            is_slow: false,
        })
    }

    /// Returns what a figure with a rule of thumb would be if its followers played best instead.
    ///
    /// It is `None` unless the figure is a mean score or a chance to win that can soon be solved.
    pub fn with_best_play(&self, figure: &At<TipFigure>) -> Option<FormulaValue> {
        let outcome = figure.mean.as_ref().or(figure.chance.as_ref())?;
        let best = match outcome.as_str() {
            _ if figure.rule.is_empty() => return None,
            "score" | "throws" => Policy::BestScore,
            "win" => Policy::BestWin,
            _ => return None,
        };
        let policies = match figure.policy.as_deref() {
            Some(Policies::BySide(policies)) => Policies::BySide(replace_sensible(policies, best)),
            _ => Policies::ForAll(best),
        };
        let played_best = figure.with_value(TipFigure {
            policy: Some(figure.with_value(policies)),
            rule: IndexMap::new(),
            ..figure.value.clone()
        });
        let found = self.search(&played_best, &mut Allowance::new(BEST_PLAY_STEPS));
        Some(found.ok()?.value)
    }

    /// Returns the tip, whose figures have been found, unless it does not hold.
    pub fn conclude(&self, studies: &Studies) -> Result<ProvedTip> {
        let tip = self.declared.tip;
        let game = self.scope.game;
        for (name, found) in &self.figures {
            refuse_unsure(&format!("`{name}`"), &found.value, found.decimals)
                .map_err(|error| error.at(game.place(tip.figures[name].span())))?;
        }
        if tip.holds.is_none() && tip.example.is_none() {
            let error = self.scope.error("this tip has no proof", tip.span());
            return Err(error.hint("write `holds`, or name an `example`"));
        }
        if let Some(number) = &tip.example {
            self.replay_example(studies, number)?;
        }
        if let Some(holds) = &tip.holds
            && !self.scope.truth(holds)?
        {
            return Err(self.wrong_tip().at(game.place(holds.span())));
        }

        let chart = tip.chart.as_ref();
        let chart = chart.map(|written| chart::declared(written, &self.scope));
        Ok(ProvedTip {
            message: self.declared.message.clone(),
            figures: self.figures.clone(),
            chart: chart.transpose()?,
        })
    }

    fn replay_example(&self, studies: &Studies, number: &At<usize>) -> Result<()> {
        let game = self.scope.game;
        let index = number.wrapping_sub(1);
        let example = game.definition.examples.get(index);
        if example.is_none_or(|example| example.expect.is_empty()) {
            let message = format!("there is no example {} with an `expect`", number.value);
            return Err(self.scope.error(message, number.span()));
        }
        studies.example(self.catalogue, game, index).map(drop)
    }

    fn wrong_tip(&self) -> Diagnostic {
        let mut error = Diagnostic::error(Code::WrongTip, "the tip does not hold");
        for (name, found) in &self.figures {
            error = error.hint(format!("`{name}` is {}", found.value));
        }
        error
    }
}

/// Returns the policies with `best` in place of each that is sensible.
fn replace_sensible(policies: &[Policy], best: Policy) -> Vec<Policy> {
    let mut replaced = policies.to_vec();
    for policy in &mut replaced {
        if *policy == Policy::Sensible {
            *policy = best;
        }
    }
    replaced
}

fn too_slow(game: &Game) -> Diagnostic {
    let command = format!("spielheft check {} --tips", game.argument());
    Diagnostic::error(Code::SlowTip, "this figure is too slow for every build").hint(format!(
        "`{command}` works it out, and says what to write as `proved`"
    ))
}

/// Refuses a value that is too large to print, or whose last printed digit may be off by more than one.
fn refuse_unsure(what: &str, value: &FormulaValue, decimals: u8) -> Result<()> {
    // A sample stops just at the limit, which scaling may take it past by a rounding error.
    const SLACK: f64 = 1.000_001;

    if !value.is_within(MAX_FIGURE) {
        let message = format!("{what} is no number between -{MAX_FIGURE:e} and {MAX_FIGURE:e}");
        return Err(Diagnostic::error(Code::BadTip, message));
    }
    let error = value.error();
    if error <= last_digit(decimals) * SLACK {
        return Ok(());
    }
    let message = format!("{what} is {value}, but may be off by {error:.3}");
    Err(Diagnostic::error(Code::UnprovedTip, message)
        .hint("give more `decimals` to the sampled figures that it is made of, or fewer to it"))
}
