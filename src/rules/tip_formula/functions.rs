//! The functions and methods that formulas can call.

use std::cmp::Ordering;

use ruff_python_ast::Operator;

use super::bad_formula;
use super::operators::{arithmetic, positions};
use super::value::{Estimate, FormulaValue};
use crate::diagnostic::{Diagnostic, Result};

const FUNCTIONS: [&str; 16] = [
    "abs", "all", "any", "chance", "len", "list", "max", "mean", "min", "range", "rolls", "round",
    "set", "sorted", "sum", "zip",
];

/// The longest list, which holds all the ways in which six dice can fall.
const MAX_ITEMS: i64 = 50_000;

const FACES: usize = 6;

/// Calls the function of this name.
pub fn call(name: &str, args: &[FormulaValue]) -> Result<FormulaValue> {
    match (name, args) {
        ("abs", [number]) => {
            let Estimate { value, error } = number.number()?;
            let value = value.abs();
            Ok(FormulaValue::Number(Estimate { value, error }))
        }
        ("all", [list]) => Ok(FormulaValue::Truth(!truths(list)?.contains(&false))),
        ("any", [list]) => Ok(FormulaValue::Truth(truths(list)?.contains(&true))),
        ("chance", [list]) => mean(list.items()?, 100.0),
        ("len", [list]) => Ok(list.items()?.len().into()),
        ("list", [list]) => Ok(list.items()?.iter().cloned().collect()),
        ("max", _) => extreme(args, Ordering::Greater),
        ("mean", [list]) => mean(list.items()?, 1.0),
        ("min", _) => extreme(args, Ordering::Less),
        ("range", [stop]) => range(0, stop.whole()?, 1),
        ("range", [start, stop]) => range(start.whole()?, stop.whole()?, 1),
        ("range", [start, stop, step]) => range(start.whole()?, stop.whole()?, step.whole()?),
        ("rolls", [dice]) => rolls(dice.whole()?),
        ("round", [number]) => Ok(FormulaValue::exact(number.number()?.value.round())),
        ("set", [list]) => {
            let mut items = sorted(list.items()?)?;
            items.dedup_by(|a, b| a.compare(b).is_ok_and(Ordering::is_eq));
            Ok(items.into_iter().collect())
        }
        ("sorted", [list]) => Ok(sorted(list.items()?)?.into_iter().collect()),
        ("sum", [list]) => sum(list.items()?).map(FormulaValue::Number),
        ("zip", [first, second]) => {
            let pairs = first.items()?.iter().zip(second.items()?);
            let pairs = pairs.map(|(a, b)| FormulaValue::from_iter([a.clone(), b.clone()]));
            Ok(pairs.collect())
        }
        _ => Err(bad_call(name, args.len())),
    }
}

/// Calls the method of this name on a list.
pub fn call_method(
    items: &[FormulaValue],
    name: &str,
    args: &[FormulaValue],
) -> Result<FormulaValue> {
    match (name, args) {
        ("count", [wanted]) => Ok(positions(items, wanted)?.len().into()),
        ("index", [wanted]) => match positions(items, wanted)?.first() {
            Some(index) => Ok((*index).into()),
            None => Err(bad_formula(format!("`{wanted}` is not in the list"))),
        },
        _ => Err(bad_formula("a list has only `.count(x)` and `.index(x)`")),
    }
}

/// Returns the length of a list that is to have so many items, unless that is too long.
pub fn list_length(items: i64) -> Result<usize> {
    if items > MAX_ITEMS {
        let message = format!("a list may have at most {MAX_ITEMS} items");
        return Err(bad_formula(message));
    }
    Ok(items.max(0) as usize)
}

fn bad_call(name: &str, arguments: usize) -> Diagnostic {
    if FUNCTIONS.contains(&name) {
        return bad_formula(format!("`{name}` cannot be called with {arguments} values"));
    }
    bad_formula(format!("formulas have no function `{name}`")).suggest(name, FUNCTIONS)
}

fn truths(list: &FormulaValue) -> Result<Vec<bool>> {
    list.items()?.iter().map(FormulaValue::truth).collect()
}

fn sum(items: &[FormulaValue]) -> Result<Estimate> {
    let mut total = Estimate::exact(0.0);
    for item in items {
        total = arithmetic(total, Operator::Add, item.number()?)?;
    }
    Ok(total)
}

fn mean(items: &[FormulaValue], scale: f64) -> Result<FormulaValue> {
    let divisor = Estimate::exact(items.len() as f64 / scale);
    arithmetic(sum(items)?, Operator::Div, divisor).map(FormulaValue::Number)
}

/// Returns the greatest or the least of several values, or of one list's items.
fn extreme(args: &[FormulaValue], end: Ordering) -> Result<FormulaValue> {
    let items = match args {
        [list] => list.items()?,
        several => several,
    };
    let mut items = sorted(items)?.into_iter();
    let found = match end {
        Ordering::Greater => items.next_back(),
        _ => items.next(),
    };
    found.ok_or_else(|| bad_formula("an empty list has no greatest and no least item"))
}

/// Sorts numbers by their values, however unsure those are.
fn sorted(items: &[FormulaValue]) -> Result<Vec<FormulaValue>> {
    let mut keyed = Vec::new();
    for item in items {
        keyed.push((item.number()?.value, item.clone()));
    }
    keyed.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    Ok(keyed.into_iter().map(|(_, item)| item).collect())
}

fn range(start: i64, stop: i64, step: i64) -> Result<FormulaValue> {
    if step == 0 {
        return Err(bad_formula("the step of a range cannot be 0"));
    }
    let count = ((stop as f64 - start as f64) / step as f64).ceil();
    let length = list_length(count as i64)?;
    let nth = |index| FormulaValue::exact(start as f64 + index as f64 * step as f64);
    Ok((0..length).map(nth).collect())
}

/// Returns all the equally likely ways in which so many dice can fall.
fn rolls(dice: i64) -> Result<FormulaValue> {
    let dice = u32::try_from(dice.max(0)).unwrap_or(u32::MAX);
    let ways = list_length((FACES as i64).saturating_pow(dice))?;
    Ok((0..ways).map(|way| nth_roll(way, dice)).collect())
}

fn nth_roll(way: usize, dice: u32) -> FormulaValue {
    let face = |die| FormulaValue::from(way / FACES.pow(die) % FACES + 1);
    (0..dice).rev().map(face).collect()
}
