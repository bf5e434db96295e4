//! Tries other values of the parameters, to find those that break the game or change nothing.

use std::collections::BTreeSet;

use crate::catalogue::Game;
use crate::check::sampling;
use crate::definition::{Literal, Param};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::sim::Table;

/// Each value is searched for faults for this many steps, at each table and with each policy.
const FAULT_STEPS: u64 = 10_000;
/// The games must be the same for this many steps before a parameter is said to change nothing.
const IDLE_STEPS: u64 = 1_500_000;

/// A variant, and the same variant with another value for one parameter.
struct ParameterChange<'a> {
    original: &'a Game,
    changed: Game,
}

/// Returns the faults that other values cause, and a note for each parameter without an effect.
pub fn findings(variants: &[Game]) -> Vec<Diagnostic> {
    let playable: Vec<&Game> = variants
        .iter()
        .filter(|variant| variant.definition.rules.is_some())
        .collect();
    let names: BTreeSet<&String> = playable
        .iter()
        .flat_map(|variant| variant.params.keys())
        .collect();

    let mut found = Vec::new();
    for name in names {
        let changes = changes_of(name, &playable);
        for ParameterChange { changed, .. } in &changes {
            if let Err(fault) = search_for_fault(changed) {
                let value = &changed.params[name];
                let hint = format!("that is with `{name} = {value}`, which the parameter allows");
                found.push(fault.hint(hint));
            }
        }

        let is_idle = |change| plays_alike(change).unwrap_or(false);
        if !changes.is_empty() && changes.iter().all(is_idle) {
            found.push(idle_parameter(changes[0].original, name));
        }
    }
    found
}

/// Returns all of a parameter's choices, or the ends of its range, except for its `current` value.
pub fn other_values(param: &Param, current: &Literal) -> BTreeSet<Literal> {
    let mut values = match *current {
        _ if !param.choices.is_empty() => param.choices.iter().cloned().collect(),
        Literal::Bool(truth) => BTreeSet::from([Literal::Bool(!truth)]),
        Literal::Int(number) => {
            let min = param.min.unwrap_or(number);
            let max = param.max.unwrap_or(number.saturating_add(1));
            BTreeSet::from([Literal::Int(min), Literal::Int(max)])
        }
        _ => BTreeSet::new(),
    };
    values.remove(current);
    values
}

/// Gives the parameter each of its other values, in each variant where it is not `fixed`.
fn changes_of<'a>(name: &str, variants: &[&'a Game]) -> Vec<ParameterChange<'a>> {
    let mut changes = Vec::new();
    for &original in variants {
        let param = match original.definition.params.get(name) {
            Some(param) if !param.fixed => param,
            _ => continue,
        };
        for value in other_values(param, &original.params[name]) {
            let changed = original.with_trial_value(name, value);
            changes.push(ParameterChange { original, changed });
        }
    }
    changes
}

/// Plays a few games at each table and with each policy, and fails with the first fault.
fn search_for_fault(game: &Game) -> Result<()> {
    for players in sampling::table_sizes(game) {
        for table in sampling::tables_by_policy(game, players)? {
            for sampled in sampling::games(&table, 0, FAULT_STEPS) {
                sampled?;
            }
        }
    }
    Ok(())
}

/// Returns whether the same seeds give the same games before and after a change.
fn plays_alike(change: &ParameterChange<'_>) -> Result<bool> {
    for players in sampling::table_sizes(change.original) {
        let original_tables = sampling::tables_by_policy(change.original, players)?;
        let changed_tables = sampling::tables_by_policy(&change.changed, players)?;
        for (original, changed) in original_tables.iter().zip(&changed_tables) {
            if !have_same_games(original, changed)? {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

fn have_same_games(original: &Table, changed: &Table) -> Result<bool> {
    let original_games = sampling::games(original, 0, IDLE_STEPS);
    let changed_games = sampling::games(changed, 0, IDLE_STEPS);
    for (original, changed) in original_games.zip(changed_games) {
        let original = original?.record;
        let changed = changed?.record;
        if original.events != changed.events || original.positions != changed.positions {
            return Ok(false);
        }
    }
    Ok(true)
}

fn idle_parameter(game: &Game, name: &str) -> Diagnostic {
    let message = format!("`{name}` changed nothing in any game played");
    Diagnostic::note(Code::IdleParameter, message)
        .at(game.place(game.definition.params[name].span()))
        .hint("use it in the rules, unless it is only for the text or the sheet")
}
