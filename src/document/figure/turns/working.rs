//! Arithmetic in a figure, which is proved against itself and against what the rules state.

use super::events;
use crate::catalogue::marks::Marks;
use crate::definition::figure::signs::{Case, Cases, DeclaredWorking};
use crate::diagnostic::Result;
use crate::document::figure::arithmetic;
use crate::document::figure::feed::{Feed, Moment};
use crate::rules::Event;
use crate::sheet::format_points;

/// Works out a formula that says yes or no. It is `None` if the figure lacks the key.
pub fn is_true(moment: &Moment<'_>, key: &str, formula: Option<&String>) -> Result<Option<bool>> {
    let number = formula.map(|formula| moment.number(key, formula));
    Ok(number.transpose()?.map(|number| number != 0))
}

/// Reads the marks of the first case that applies. They are empty if none does.
pub fn chosen_marks(
    feed: &Feed<'_>,
    moment: &Moment<'_>,
    key: &str,
    cases: &Cases<DeclaredWorking>,
) -> Result<Marks> {
    for case in cases.all() {
        let (when, marks) = match case {
            Case::Marks(marks) => (None, marks),
            Case::Table(table) => (table.when.as_ref(), &table.marks),
        };
        if is_true(moment, "when", when)?.unwrap_or(true) {
            let marks = moment.marks(key, marks)?;
            check_relations(feed, key, &marks)?;
            return Ok(marks);
        }
    }
    Ok(Marks::new())
}

/// Refuses marks with an equation or a comparison that is false.
pub fn check_relations(feed: &Feed<'_>, key: &str, marks: &Marks) -> Result<()> {
    let Some(relation) = arithmetic::false_relation(marks) else {
        return Ok(());
    };
    let error = feed.error(format!("the figure's `{key}` would print that {relation}"));
    Err(error.hint("dice side by side are read as digits, and `:right:` begins a new statement"))
}

/// Works out marks that end in `=`. It is `None` if they end otherwise.
pub fn open_result(feed: &Feed<'_>, key: &str, marks: &Marks) -> Result<Option<f64>> {
    let result = arithmetic::open_result(marks);
    if result.is_none() && arithmetic::is_open(marks) {
        let message = format!("the figure's `{key}` ends in `=`, but cannot be worked out");
        return Err(feed
            .error(message)
            .hint("use numbers, dice, + − × ÷ and brackets"));
    }
    Ok(result)
}

/// Refuses a `result` that is none of the numbers which the rules state at these `moments`.
///
/// The sum of the points scored there and a side's total count as stated too, and so does a number
/// that is chosen. Where the rules state nothing, there is nothing to contradict.
pub fn check_result(feed: &Feed<'_>, key: &str, result: f64, moments: &[Moment<'_>]) -> Result<()> {
    let stated_at = |moment: &Moment<'_>| events::stated_numbers(feed, moment.event());
    let stated: Vec<f64> = moments.iter().flat_map(stated_at).collect();

    let mut implied = Vec::new();
    let mut scored = 0.0;
    for moment in moments {
        match moment.event() {
            Event::Score { side, .. } => {
                scored += stated_at(moment).iter().sum::<f64>();
                let total = total_after(feed, moment.index, *side);
                implied.extend([scored, total as f64 / feed.game.denominator() as f64]);
            }
            Event::Choice { value, .. } => {
                implied.extend(events::numbers_in(value).iter().map(|it| *it as f64));
            }
            _ => {}
        }
    }

    let is_result = |number: &f64| arithmetic::are_equal(*number, result);
    if stated.is_empty() || stated.iter().chain(&implied).any(is_result) {
        return Ok(());
    }
    let stated: Vec<String> = stated.iter().map(f64::to_string).collect();
    let stated = stated.join(" and ");
    let message = format!("the figure's `{key}` comes to {result}, but the rules have {stated}");
    Err(feed.error(message))
}

/// Returns a side's score, in parts of a point, after the event at `index`.
pub fn total_after(feed: &Feed<'_>, index: usize, side: usize) -> i64 {
    let mut total = feed.record.last().scores[side];
    for event in &feed.record.events[index + 1..] {
        if let Event::Score {
            side: scorer,
            points,
            ..
        } = *event
            && scorer == side
        {
            total = total.saturating_sub(points);
        }
    }
    total
}

/// Writes a result as the sheet would. It is an error if the sheet has no such fractions.
pub fn as_points(feed: &Feed<'_>, key: &str, result: f64) -> Result<String> {
    let denominator = feed.game.denominator();
    let parts = result * denominator as f64;
    if !arithmetic::are_equal(parts, parts.round()) {
        let message = format!("the figure's `{key}` comes to {result}, which cannot be written");
        return Err(feed.error(message));
    }
    Ok(format_points(parts.round() as i64, denominator))
}
