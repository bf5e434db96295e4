//! The figure `sheet`: the game's own slip or table, as it fills in.

use std::collections::BTreeMap;

use serde::Serialize;

use super::feed::Feed;
use super::panel::{self, PanelHead, Step};
use super::sheet_slip::{FilledSlip, USUAL_STEPS};
use super::sheet_table::FilledTable;
use crate::definition::figure::sheet::DeclaredSheet;
use crate::definition::sheet::{RowShape, Sheet, SheetKind, USUAL_DIGITS};
use crate::diagnostic::Result;
use crate::rules::Event;

/// A sheet at each step. Templates tell its forms apart by the key `form`.
#[derive(Serialize)]
#[serde(tag = "form", rename_all = "lowercase")]
pub enum FillingSheet {
    /// Fields to cross off, or a drawing.
    Slip(FilledSlip),
    /// A number that is built from dice.
    Digits { panels: Vec<DigitsPanel> },
    /// The rows of a score table.
    Table(FilledTable),
}

/// A number's boxes after a throw has been written in one of them.
#[derive(Serialize)]
pub struct DigitsPanel {
    head: PanelHead,
    /// What stands in each box, from left to right.
    boxes: Vec<Option<i64>>,
    /// The position of the box that the step writes in.
    new: usize,
    /// How the game ends for the player, at their last step.
    verdict: Option<panel::Verdict>,
}

impl FillingSheet {
    /// Fills in the game's sheet from a replay.
    pub fn new(feed: &Feed<'_>, declared: &DeclaredSheet) -> Result<Self> {
        let sheet = feed.game.printable_sheet()?;
        let has_drawing = sheet.is_some_and(|sheet| !sheet.figure.is_empty());
        if !has_drawing && (declared.written.is_some() || declared.excerpt.is_some()) {
            return Err(feed.error("`written` and `excerpt` need a slip with a `figure`"));
        }

        match (sheet, &declared.place) {
            (Some(sheet), Some(place)) => Self::digits(feed, declared, sheet, place),
            (Some(sheet), None) if sheet.kind == SheetKind::CrossOff => {
                FilledSlip::new(feed, declared, sheet).map(Self::Slip)
            }
            (Some(sheet), None) if sheet.kind == SheetKind::Table => {
                FilledTable::new(feed, declared, sheet).map(Self::Table)
            }
            _ => {
                let message = "the figure `sheet` needs a sheet of kind \"table\" or \"cross-off\"";
                Err(feed.error(message))
            }
        }
    }

    fn digits(
        feed: &Feed<'_>,
        declared: &DeclaredSheet,
        sheet: &Sheet,
        place: &str,
    ) -> Result<Self> {
        let Some(row) = sheet.rows.iter().find(|row| row.shape == RowShape::Digits) else {
            return Err(feed.error("`place` needs a row with `shape = \"digits\"` on the sheet"));
        };
        let digits = row.digits.as_deref().copied().unwrap_or(USUAL_DIGITS);

        let steps = number_steps(feed);
        let show = declared.show.as_deref();
        let shown = panel::shown(feed, steps.clone(), show, 2 * USUAL_STEPS)?;

        let mut numbers: BTreeMap<usize, Vec<Option<i64>>> = BTreeMap::new();
        let mut panels = Vec::new();
        for step in &steps {
            let new = box_of_place(feed, step, place, digits)?;
            let boxes = numbers.entry(step.side()).or_default();
            if boxes.iter().all(Option::is_some) {
                *boxes = vec![None; digits];
            }
            boxes[new] = step.throws().last().map(|dice| dice.iter().sum());

            let Some(step) = shown.iter().find(|it| it.range == step.range) else {
                continue;
            };
            let working = step.working(&step.after(), declared.working.as_deref())?;
            panels.push(DigitsPanel {
                head: step.head(working),
                boxes: boxes.clone(),
                new,
                verdict: step.final_verdict(&steps),
            });
        }
        Ok(Self::Digits { panels })
    }
}

/// Returns a step for each throw, with the choice of its box, whether that comes before or after.
fn number_steps<'a>(feed: &'a Feed<'a>) -> Vec<Step<'a>> {
    let mut steps = panel::steps(feed);
    steps.retain(|step| !step.throws().is_empty());

    // In a blind game a step begins with its choice, so a choice at its end belongs to the next.
    let is_choice = |event: &Event| matches!(event, Event::Choice { .. });
    let first_event = steps.first().map(|step| &step.events()[0]);
    if first_event.is_some_and(is_choice) {
        for step in &mut steps {
            if step.events().last().is_some_and(is_choice) {
                step.range.end -= 1;
            }
        }
    }
    steps
}

/// Returns the position from the left of the box whose worth the formula `place` gives.
fn box_of_place(feed: &Feed<'_>, step: &Step<'_>, place: &str, digits: usize) -> Result<usize> {
    let worth = step.after().number("place", place)?;
    let mut worths = (0..digits as u32).rev().map(|power| 10_i64.pow(power));
    if let Some(position) = worths.position(|it| it == worth) {
        return Ok(position);
    }

    let message = format!("`place` gives {worth}, and none of the {digits} boxes is worth that");
    let hint = "from the right, the boxes are worth 1, 10, 100, …";
    Err(feed.error(message).hint(hint))
}
