//! Other values of the parameters: those that break the game, and those that change nothing.

use std::collections::BTreeSet;

use crate::catalogue::Game;
use crate::check::play::{both_policies, games, tables};
use crate::definition::{Literal, Param};
use crate::diagnostic::{Code, Diagnostic, Result};

/// For each value, table and policy.
const STEPS: u64 = 10_000;
/// The same, before a parameter is said to change nothing.
const CLOSER_STEPS: u64 = 1_500_000;

/// The ends of a parameter's range, or all its choices, apart from the value that it has.
pub fn other_values(param: &Param, value: &Literal) -> BTreeSet<Literal> {
    let mut values: BTreeSet<Literal> = match *value {
        _ if !param.choices.is_empty() => param.choices.iter().cloned().collect(),
        Literal::Bool(truth) => [Literal::Bool(!truth)].into(),
        Literal::Int(number) => {
            let (min, max) = (
                param.min.unwrap_or(number),
                param.max.unwrap_or(number.saturating_add(1)),
            );
            [min, max].map(Literal::Int).into()
        }
        _ => BTreeSet::new(),
    };
    values.remove(value);
    values
}

pub fn findings(variants: &[Game]) -> Vec<Diagnostic> {
    let played = || {
        variants
            .iter()
            .filter(|variant| variant.definition.rules.is_some())
    };
    let names: BTreeSet<&String> = played().flat_map(|variant| variant.params.keys()).collect();
    let mut found = Vec::new();
    for name in names {
        let mut changes = Vec::new();
        for game in played().filter(|game| {
            game.definition
                .params
                .get(name)
                .is_some_and(|param| !param.fixed)
        }) {
            let values = other_values(&game.definition.params[name], &game.params[name]);
            changes.extend(
                values
                    .into_iter()
                    .map(|value| (game, game.with_trial_value(name, value))),
            );
        }
        let faults = changes.iter().filter_map(|(_, changed)| {
            let hint = format!(
                "that is with `{name} = {}`, which the parameter allows",
                changed.params[name]
            );
            Some(plays(changed).err()?.hint(hint))
        });
        found.extend(faults);
        if let Some((game, _)) = changes.first()
            && changes
                .iter()
                .all(|(game, changed)| plays_alike(game, changed).unwrap_or(false))
        {
            let note = Diagnostic::note(
                Code::IdleParameter,
                format!("`{name}` changed nothing in any game played"),
            );
            let hint = "use it in the rules, unless it is only for the text or the sheet";
            found.push(
                note.at(game.place(game.definition.params[name].span()))
                    .hint(hint),
            );
        }
    }
    found
}

fn plays(game: &Game) -> Result<()> {
    for players in tables(game) {
        for table in both_policies(game, players)? {
            games(&table, 0, STEPS).try_for_each(|game| game.map(drop))?;
        }
    }
    Ok(())
}

fn plays_alike(game: &Game, changed: &Game) -> Result<bool> {
    for players in tables(game) {
        for (table, other) in both_policies(game, players)?
            .iter()
            .zip(&both_policies(changed, players)?)
        {
            for (one, other) in games(table, 0, CLOSER_STEPS).zip(games(other, 0, CLOSER_STEPS)) {
                let ((_, one), (_, other)) = (one?, other?);
                if one.events != other.events || one.positions != other.positions {
                    return Ok(false);
                }
            }
        }
    }
    Ok(true)
}
