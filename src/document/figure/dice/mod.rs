//! The figure `dice`: the throws, the dice that count, and what comes of them.
//!
//! A turn is read in steps. A step has the throws that lead to one result, and what is then
//! written or paid.

mod throws;

use serde::Serialize;

use super::feed::{Feed, Moment};
use super::turns::entry::Entry;
use super::turns::{Part, Turns, TurnsFigure, events, working};
use crate::catalogue::marks::Marks;
use crate::definition::figure::dice::DeclaredDice;
use crate::diagnostic::Result;
use crate::rules::Event;
use throws::{Step, Throw};

/// What a figure of dice draws besides the signs.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum DicePart {
    /// The dice of one throw.
    Throw(Throw),
    /// What the dice come to.
    Working(Working),
}

/// The way from the dice of a step to its result.
#[derive(Serialize)]
pub struct Working {
    /// The arithmetic. It is empty for the sum of the worths that stand under the dice.
    marks: Marks,
    /// What it comes to, if it leaves that open.
    result: Option<String>,
    /// The entry in which that result is written.
    entry: Option<Entry>,
    #[serde(skip)]
    value: Option<f64>,
}

impl Working {
    /// Returns whether it is the sum of the worths that stand under the dice.
    fn is_sum(&self) -> bool {
        self.marks.is_empty()
    }
}

/// Makes the figure. It is an error if its arithmetic is not that of the rules.
pub fn figure(feed: &Feed<'_>, declared: &DeclaredDice) -> Result<TurnsFigure<DicePart>> {
    let mut turns = Turns::new(
        feed,
        &declared.on,
        declared.holds.as_deref(),
        declared.token,
    )?;
    let moments: Vec<Moment<'_>> = feed.moments().collect();
    for moments in steps(&moments) {
        let step = Step::new(feed, declared, &turns.signs, moments)?;
        let working = working_of(feed, declared, &step)?;
        add_step(&mut turns, step, working)?;
    }
    turns.finish()
}

/// Parts the moments at each turn, and wherever play goes on after something has come of a throw.
fn steps<'s, 'm>(moments: &'s [Moment<'m>]) -> Vec<&'s [Moment<'m>]> {
    let mut steps = Vec::new();
    let mut start = 0;
    let mut has_throw = false;
    let mut has_effect = false;
    for (index, moment) in moments.iter().enumerate() {
        let event = moment.event();
        if matches!(event, Event::Turn { .. }) || (has_effect && events::begins_anew(event)) {
            steps.push(&moments[start..index]);
            start = index;
            has_throw = false;
            has_effect = false;
        }
        has_throw |= events::is_throw(moment);
        has_effect |= has_throw && events::is_effect(event);
    }
    steps.push(&moments[start..]);
    steps
}

/// Returns the working to draw for a step, if any. It is an error if the rules contradict it.
fn working_of(
    feed: &Feed<'_>,
    declared: &DeclaredDice,
    step: &Step<'_>,
) -> Result<Option<Working>> {
    let Some(moment) = step.last_moment() else {
        return Ok(None);
    };
    let worths = step.worths();
    let mut marks = Marks::new();
    let mut key = "working";
    if let Some(cases) = &declared.working {
        marks = working::chosen_marks(feed, &moment, key, cases)?;
    }

    let value = if !marks.is_empty() {
        working::open_result(feed, key, &marks)?
    } else if declared.working.is_none() && !worths.is_empty() {
        key = "worth";
        Some(worths.iter().map(|worth| *worth as f64).sum())
    } else {
        return Ok(None);
    };
    if let Some(value) = value {
        working::check_result(feed, key, value, step.moments)?;
    }

    // One worth is its own sum.
    if marks.is_empty() && worths.len() == 1 {
        return Ok(None);
    }
    let result = value.map(|value| working::as_points(feed, key, value));
    Ok(Some(Working {
        marks,
        result: result.transpose()?,
        entry: None,
        value,
    }))
}

/// Adds a step to its turn. The working comes after the last throw and the choices that follow it,
/// but a sum of worths comes before those.
fn add_step(
    turns: &mut Turns<'_, DicePart>,
    step: Step<'_>,
    mut working: Option<Working>,
) -> Result<()> {
    let mut throws = step.throws.into_iter().peekable();
    let mut seat = 0;
    // The index of the event whose entry the working shows.
    let mut shown = None;
    for (position, moment) in step.moments.iter().enumerate() {
        let is_act = events::is_act(moment.event());
        let is_due = |it: &mut Working| throws.peek().is_none() && (it.is_sum() || !is_act);
        if let Some(mut working) = working.take_if(is_due) {
            if let Some((index, entry)) = first_entry(turns, &step.moments[position..], &working)? {
                working.entry = Some(entry);
                shown = Some(index);
            }
            turns.push(seat, Part::Own(DicePart::Working(working)));
        }

        if is_act {
            seat = moment.seat();
        }
        if let Some(throw) = throws.next_if(|_| events::is_throw(moment)) {
            turns.push(seat, Part::Own(DicePart::Throw(throw)));
        }
        if shown != Some(moment.index) {
            turns.read(moment)?;
        }
    }

    if let Some(working) = working {
        turns.push(seat, Part::Own(DicePart::Working(working)));
    }
    Ok(())
}

/// Returns the first entry of these moments that writes the working's result, with its index.
fn first_entry(
    turns: &Turns<'_, DicePart>,
    moments: &[Moment<'_>],
    working: &Working,
) -> Result<Option<(usize, Entry)>> {
    let Some(value) = working.value else {
        return Ok(None);
    };
    for moment in moments {
        if let Some(entry) = turns.entry_of(moment, value)? {
            return Ok(Some((moment.index, entry)));
        }
        // What is said or decided in between must still come before the entry.
        if working.is_sum() && turns.has_sign(moment)? {
            break;
        }
    }
    Ok(None)
}
