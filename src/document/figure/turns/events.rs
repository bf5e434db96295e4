//! What a figure asks about an event: its name, its numbers, and what sort of thing it is.

use crate::catalogue::ChoiceKind;
use crate::diagnostic::Result;
use crate::document::figure::feed::{Feed, Moment};
use crate::rules::{Event, Value};

/// The names of the events that the rules do not name themselves.
const KINDS: [&str; 10] = [
    "turn", "roll", "reveal", "score", "note", "strike", "restore", "pay", "out", "end",
];

/// Returns the name under which a figure knows an event.
pub fn name_of(event: &Event) -> &str {
    match event {
        Event::Choice { name, .. }
        | Event::Lot { name, .. }
        | Event::Attempt { name, .. }
        | Event::Say { name, .. } => name,
        Event::Turn { .. } => "turn",
        Event::Throw { .. } => "roll",
        Event::Reveal { .. } => "reveal",
        Event::Score { .. } => "score",
        Event::Note { .. } => "note",
        Event::Strike { .. } => "strike",
        Event::Restore { .. } => "restore",
        Event::Pay { .. } => "pay",
        Event::Out { .. } => "out",
        Event::End(_) => "end",
    }
}

/// Refuses a `name` under the figure's `key` that no event of the game can have.
pub fn check_name(feed: &Feed<'_>, key: &str, name: &str) -> Result<()> {
    let rules = feed.game.definition.rules.as_ref();
    let code = rules.map_or("", |rules| rules.code.as_str());
    let is_quoted = |quote| code.contains(&format!("{quote}{name}{quote}"));
    if KINDS.contains(&name) || is_quoted('"') || is_quoted('\'') {
        return Ok(());
    }

    let message = format!("the figure's `{key}` names `{name}`, which the rules do not have");
    let kinds = KINDS.join(", ");
    let hint = format!("name a choice, lot, attempt or `say`, or one of these: {kinds}");
    Err(feed.error(message).hint(hint))
}

/// Returns whether a player does something.
pub fn is_act(event: &Event) -> bool {
    matches!(
        event,
        Event::Throw { .. } | Event::Choice { .. } | Event::Lot { .. } | Event::Attempt { .. }
    )
}

/// Returns whether a player does something that no longer belongs to the throw before.
///
/// Keeping dice still belongs to it, and so does the choice to go on or to stop.
pub fn begins_anew(event: &Event) -> bool {
    let kind = ChoiceKind::named(name_of(event));
    is_act(event) && !matches!(kind, ChoiceKind::Dice | ChoiceKind::Again)
}

/// Returns whether something is written, crossed off or paid, or a player goes out.
pub fn is_effect(event: &Event) -> bool {
    is_on_the_sheet(event) || matches!(event, Event::Pay { .. } | Event::Out { .. })
}

/// Returns whether something is written, crossed off or opened again.
pub fn is_on_the_sheet(event: &Event) -> bool {
    matches!(
        event,
        Event::Score { .. } | Event::Note { .. } | Event::Strike { .. } | Event::Restore { .. }
    )
}

/// Returns whether dice are thrown at this moment.
pub fn is_throw(moment: &Moment<'_>) -> bool {
    matches!(moment.event(), Event::Throw { .. })
}

/// Returns the numbers that an event writes, pays, crosses off, shows or says.
pub fn stated_numbers(feed: &Feed<'_>, event: &Event) -> Vec<f64> {
    let whole = match event {
        Event::Score { points, .. } | Event::Note { points, .. } => {
            return vec![*points as f64 / feed.game.denominator() as f64];
        }
        Event::Pay { amount, .. } => vec![*amount],
        Event::Strike { field, .. } | Event::Restore { field, .. } => vec![*field],
        Event::Reveal { value } => numbers_in(value),
        Event::Say { args, .. } => args.iter().flat_map(|(_, it)| numbers_in(it)).collect(),
        _ => Vec::new(),
    };
    whole.into_iter().map(|number| number as f64).collect()
}

/// Returns the plain numbers in a value. Seats are none.
pub fn numbers_in(value: &Value) -> Vec<i64> {
    match value {
        Value::Int(number) => vec![*number],
        Value::List(items) => items.iter().flat_map(numbers_in).collect(),
        _ => Vec::new(),
    }
}
