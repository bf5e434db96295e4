//! Works out one figure of a tip, by a formula or by play.

use indexmap::IndexMap;

use super::scope::Scope;
use crate::catalogue::{Catalogue, Game};
use crate::definition::{At, Literal, Policies, Policy, TipFigure};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{CompiledRules, Estimate, FormulaValue, words_of};
use crate::sim::{Allowance, EventCount, Opening, OpeningStep, Precision, Probe};

/// The most items that the series of one figure may have.
const MAX_ITEMS: usize = 500;

/// The most decimals that a figure may be printed with.
const MAX_DECIMALS: u8 = 6;

/// A chance is given in games of 100.
const PER_HUNDRED: f64 = 100.0;

/// What a figure asks for.
#[derive(Clone, Copy)]
enum Request<'a> {
    Value(&'a At<String>),
    Play(Question<'a>),
}

/// What a figure asks about play: a formula's mean or chance, or the best options of a choice.
#[derive(Clone, Copy)]
enum Question<'a> {
    Mean(&'a At<String>),
    Chance(&'a At<String>),
    Best(&'a At<String>),
}

/// One figure while it is worked out.
pub struct FigureSearch<'a> {
    catalogue: &'a Catalogue,
    figure: &'a At<TipFigure>,
    allowance: &'a mut Allowance,
    /// How many items of the series have been worked out.
    items: usize,
    /// How many games have been sampled.
    pub games: u64,
}

/// Returns what the last digit stands for in a number with so many decimals.
pub fn last_digit(decimals: u8) -> f64 {
    0.1_f64.powi(decimals.into())
}

impl<'a> FigureSearch<'a> {
    /// Prepares to work out a figure within an allowance.
    pub fn new(
        catalogue: &'a Catalogue,
        figure: &'a At<TipFigure>,
        allowance: &'a mut Allowance,
    ) -> Self {
        Self {
            catalogue,
            figure,
            allowance,
            items: 0,
            games: 0,
        }
    }

    /// Returns the figure's value, which for a series is a list.
    pub fn value(&mut self, scope: &Scope<'_>) -> Result<FormulaValue> {
        let value = self.series(scope, 0);
        value.map_err(|error| error.or_at(scope.game.place(self.figure.span())))
    }

    /// Returns the figure for all values of the variables of its series from the `nth` on.
    fn series(&mut self, scope: &Scope<'_>, nth: usize) -> Result<FormulaValue> {
        let Some((name, values)) = self.figure.series.get_index(nth) else {
            return self.item(scope);
        };
        let mut items = Vec::new();
        for value in scope.items(values)? {
            self.items += 1;
            if self.items > MAX_ITEMS {
                let message = format!("a series may have at most {MAX_ITEMS} items");
                return Err(scope.error(message, values.span()));
            }
            items.push(self.series(&scope.with(name, value), nth + 1)?);
        }
        Ok(items.into_iter().collect())
    }

    /// Returns the figure for one value of each variable of its series.
    fn item(&mut self, scope: &Scope<'_>) -> Result<FormulaValue> {
        match request(self.figure, scope)? {
            Request::Value(formula) => self.calculate(formula, scope),
            Request::Play(question) => self.play(question, scope),
        }
    }

    /// Sets up the figure's table, and answers a question about its play.
    fn play(&mut self, question: Question<'_>, scope: &Scope<'_>) -> Result<FormulaValue> {
        let figure = self.figure;
        let mut params = IndexMap::new();
        for (name, value) in &figure.params {
            params.insert(name.clone(), scope.literal(value)?);
        }
        let variant = figure.variant.as_ref();
        let game = self.catalogue.varied(scope.game, variant, &params)?;
        let rules = compile(figure, &game, scope)?;
        let probe = Probe {
            game: &game,
            policies: &policies(figure, scope)?,
            side: scope.count(figure.side.as_ref())?.unwrap_or(0),
            opening: opening(figure, scope)?,
            within: within(figure, scope)?,
            events: event_count(figure, &rules, scope)?,
            lookup: &|name| scope.get(name),
            rules,
        };

        match question {
            Question::Best(choice) => probe.best_options(choice, self.allowance),
            Question::Chance(outcome) => self.mean(&probe, scope, outcome, PER_HUNDRED),
            Question::Mean(outcome) => self.mean(&probe, scope, outcome, 1.0),
        }
    }

    /// Works out a formula for which nothing is played.
    fn calculate(&mut self, formula: &At<String>, scope: &Scope<'_>) -> Result<FormulaValue> {
        let formula = scope.formula(formula)?;
        let value = formula.value(&|name| scope.get(name))?;
        if formula.steps() > self.allowance.left() {
            return Err(self.allowance.exceeded());
        }
        self.allowance.pay(formula.steps());
        Ok(value)
    }

    /// Returns the mean of a formula over the end of play, multiplied by `scale`.
    fn mean(
        &mut self,
        probe: &Probe<'_>,
        scope: &Scope<'_>,
        outcome: &At<String>,
        scale: f64,
    ) -> Result<FormulaValue> {
        let precision = if self.figure.exact {
            Precision::Exact
        } else {
            Precision::Within(last_digit(self.figure.decimals) / scale)
        };
        let measured = probe.mean(&scope.formula(outcome)?, precision, self.allowance)?;
        self.games += measured.games;
        Ok(FormulaValue::Number(Estimate {
            value: measured.mean.value * scale,
            error: measured.mean.error * scale,
        }))
    }
}

/// Refuses a figure whose keys do not go together, even if it is never worked out.
pub fn validate(figure: &At<TipFigure>, scope: &Scope<'_>) -> Result<()> {
    if figure.decimals > MAX_DECIMALS {
        let message = format!("a figure may have at most {MAX_DECIMALS} `decimals`");
        return Err(scope.error(message, figure.span()));
    }
    request(figure, scope).map(drop)
}

/// Returns what a figure asks for.
fn request<'a>(figure: &'a At<TipFigure>, scope: &Scope<'_>) -> Result<Request<'a>> {
    let TipFigure {
        value,
        mean,
        chance,
        best,
        ..
    } = &figure.value;
    match (value, mean, chance, best) {
        (Some(_), None, None, None) if has_table(figure) => {
            let message = "nothing is played for a `value`, so it takes only `for` and `decimals`";
            Err(scope.error(message, figure.span()))
        }
        (Some(formula), None, None, None) => Ok(Request::Value(formula)),
        (None, Some(outcome), None, None) => Ok(Request::Play(Question::Mean(outcome))),
        (None, None, Some(outcome), None) => Ok(Request::Play(Question::Chance(outcome))),
        (None, None, None, Some(choice)) => Ok(Request::Play(Question::Best(choice))),
        _ => {
            let message = "a figure needs just one of `value`, `mean`, `chance` and `best`";
            Err(scope.error(message, figure.span()))
        }
    }
}

/// Returns whether a figure says anything of who plays, or how.
fn has_table(figure: &TipFigure) -> bool {
    let counts = [&figure.players, &figure.side, &figure.within];
    let names = [&figure.variant, &figure.event, &figure.count];
    counts.iter().any(|count| count.is_some())
        || names.iter().any(|name| name.is_some())
        || figure.policy.is_some()
        || !figure.params.is_empty()
        || !figure.rule.is_empty()
        || !figure.start.is_empty()
        || !figure.play.is_empty()
}

/// Compiles the rules for a figure's table, with its rule of thumb in place of each `prefer`.
fn compile(figure: &TipFigure, game: &Game, scope: &Scope<'_>) -> Result<CompiledRules> {
    let players = scope.count(figure.players.as_ref())?;
    let players = players.unwrap_or(game.definition.players.min);

    let mut constants = game.params.clone();
    for word in figure.rule.values().flat_map(|code| words_of(code)) {
        if let Some(Ok(value)) = scope.values.get(word).map(FormulaValue::literal) {
            constants.insert(word.to_owned(), value);
        }
    }
    let rules = game.rules_with_rule_of_thumb(players, &figure.rule, &constants)?;

    let choices = names_of(&rules, "choice-");
    for (choice, code) in &figure.rule {
        if !choices.contains(&choice.as_str()) {
            let error = Diagnostic::unknown(Code::BadTip, "choice", choice, &choices);
            return Err(error.at(game.place(code.span())));
        }
    }
    Ok(rules)
}

/// Returns the names of the rules' choices, lots or sayings, whose messages begin with `prefix`.
fn names_of<'r>(rules: &'r CompiledRules, prefix: &str) -> Vec<&'r str> {
    let messages = rules.features.messages.iter();
    let names = messages.filter_map(|message| message.id.strip_prefix(prefix));
    names.collect()
}

/// Returns the policies that a figure names. Sensible play needs a rule, and a rule needs it.
fn policies(figure: &TipFigure, scope: &Scope<'_>) -> Result<Vec<Policy>> {
    let has_rule = !figure.rule.is_empty();
    let Some(written) = &figure.policy else {
        return Ok(Vec::from_iter(has_rule.then_some(Policy::Sensible)));
    };
    let policies = match &written.value {
        Policies::ForAll(policy) => vec![*policy],
        Policies::BySide(policies) => policies.clone(),
    };

    match (policies.contains(&Policy::Sensible), has_rule) {
        (true, false) => {
            let message = "this figure would rest on how well `prefer` happens to play";
            let hint =
                "if the tip is about that very rule, name it: `rule = { again = \"prefer\" }`";
            Err(scope.error(message, written.span()).hint(hint))
        }
        (false, true) => {
            let message = "nobody follows the `rule`, since no side is `sensible`";
            Err(scope.error(message, written.span()))
        }
        _ => Ok(policies),
    }
}

/// Returns the position from which the figure is played.
fn opening(figure: &TipFigure, scope: &Scope<'_>) -> Result<Opening> {
    let mut opening = Opening::default();
    for (name, value) in &figure.start {
        opening.start.push((name.clone(), scope.literal(value)?));
    }
    for entry in &figure.play {
        for (name, value) in entry.iter() {
            let value: At<Literal> = entry.with_value(value.clone());
            opening.steps.push(OpeningStep {
                name: name.clone(),
                value: scope.literal(&value)?,
            });
        }
    }
    Ok(opening)
}

/// Returns the number of turns after which play ends, if the figure sets one.
fn within(figure: &At<TipFigure>, scope: &Scope<'_>) -> Result<Option<u64>> {
    match scope.count(figure.within.as_ref())? {
        Some(0) => Err(scope.error("`within` needs at least 1 turn", figure.span())),
        turns => Ok(turns.map(|turns| turns as u64)),
    }
}

/// Returns what `events` is to count, if the figure names an `event` that the rules have.
fn event_count(
    figure: &TipFigure,
    rules: &CompiledRules,
    scope: &Scope<'_>,
) -> Result<Option<EventCount>> {
    let Some(name) = &figure.event else {
        return match &figure.count {
            Some(count) => Err(scope.error("`count` needs an `event`", count.span())),
            None => Ok(None),
        };
    };

    let mut known = EventCount::BUILT_IN.to_vec();
    for prefix in ["say-", "choice-", "lot-"] {
        known.extend(names_of(rules, prefix));
    }
    if !known.contains(&name.as_str()) {
        let error = Diagnostic::unknown(Code::BadTip, "event", name, &known);
        return Err(error.at(scope.game.place(name.span())));
    }
    let count = figure.count.as_ref().map(|count| scope.formula(count));
    Ok(Some(EventCount {
        name: name.value.clone(),
        count: count.transpose()?,
    }))
}
