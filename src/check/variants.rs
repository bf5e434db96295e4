//! Finds variants that play differently from an earlier one, but print the same rules.

use super::sampling;
use crate::catalogue::{Game, RulePartKind};
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::sim::{Budget, Table};
use crate::text::Lang;

/// Two variants count as one way to play if their games agree for this many steps at each table.
const COMPARED_STEPS: u64 = 200_000;

/// Warns of each variant whose rules read like an earlier one's, though the two play differently.
pub fn findings(variants: &[Game]) -> Result<Vec<Diagnostic>> {
    let mut found = Vec::new();
    for (index, variant) in variants.iter().enumerate() {
        for earlier in &variants[..index] {
            if let Some(finding) = compare(variant, earlier)? {
                found.push(finding);
                break;
            }
        }
    }
    Ok(found)
}

/// Returns a warning if two variants have the same rule text in a language, but play differently.
fn compare(variant: &Game, earlier: &Game) -> Result<Option<Diagnostic>> {
    if variant.definition.rules.is_none() || earlier.definition.rules.is_none() {
        return Ok(None);
    }

    for lang in variant.languages()? {
        let text = rule_text(variant, &lang)?;
        let model = with_told_parameters(earlier, variant, &lang)?;
        if text.is_empty() || text != rule_text(&model, &lang)? {
            continue;
        }
        // Rules that break down have a finding of their own.
        if plays_alike(variant, &model).unwrap_or(true) {
            return Ok(None);
        }
        return Ok(Some(untold(variant, earlier, &lang)));
    }
    Ok(None)
}

/// Returns the paragraphs of a variant's rules. Its note is left out, since that only amends them.
fn rule_text(game: &Game, lang: &Lang) -> Result<Vec<String>> {
    let texts = game.texts(lang)?;
    let mut paragraphs = Vec::new();
    for part in game.rule_parts()? {
        if part.kind != RulePartKind::VariantNote {
            paragraphs.extend(texts.paragraphs(&part.message, &[]));
        }
    }
    Ok(paragraphs)
}

/// Returns `earlier` with each of the variant's parameters whose value shows in its rule text.
///
/// A difference that the text tells is then gone, and cannot hide one that it does not tell.
fn with_told_parameters(earlier: &Game, variant: &Game, lang: &Lang) -> Result<Game> {
    let mut model = earlier.clone();
    for (name, value) in &variant.params {
        if model.params.get(name).is_none_or(|own| own == value) {
            continue;
        }
        let changed = model.with_trial_value(name, value.clone());
        if rule_text(&changed, lang)? != rule_text(&model, lang)? {
            model = changed;
        }
    }
    Ok(model)
}

/// Returns whether the same seeds give the same games at the tables that both variants allow.
///
/// Players choose at random and only positions and results count, so another `prefer`, another
/// sheet or another `say` is no other way to play.
fn plays_alike(variant: &Game, model: &Game) -> Result<bool> {
    for players in sampling::table_sizes(variant) {
        if model.seating(players).is_err() {
            continue;
        }
        let own_table = Table::new(variant, players, &[Policy::Random], Budget::default())?;
        let model_table = Table::new(model, players, &[Policy::Random], Budget::default())?;

        let own_games = sampling::games(&own_table, 0, COMPARED_STEPS);
        let model_games = sampling::games(&model_table, 0, COMPARED_STEPS);
        for (own, model) in own_games.zip(model_games) {
            let own = own?.record;
            let model = model?.record;
            if own.answers != model.answers
                || own.last() != model.last()
                || own.outcome != model.outcome
            {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

fn untold(variant: &Game, earlier: &Game, lang: &Lang) -> Diagnostic {
    let id = variant.variant.as_deref().unwrap_or_default();
    let earlier_id = earlier.variant.as_deref().unwrap_or_default();
    let message = format!(
        "the variant `{id}` changes the play, but its rules in `{lang}` read like those of \
         `{earlier_id}`"
    );
    let hint = format!(
        "give the message `variant-{id}` each part that differs: `.goal`, `.setup`, `.turn`, \
         `.end` or `.rule-…`"
    );
    let table = variant.definition.variants.get(id);
    Diagnostic::warning(Code::UntoldVariant, message)
        .at(table.and_then(|table| variant.place(table.span())))
        .hint(hint)
}
