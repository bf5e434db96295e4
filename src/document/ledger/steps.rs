//! Turns the events of a record into the steps of a ledger.

use super::{Act, LedgerBuilder, LedgerStep, StepEffect, StepSize, pick};
use crate::catalogue::ChoiceKind;
use crate::diagnostic::Result;
use crate::rules::{Event, SheetCell, Value};
use crate::sheet;

impl LedgerBuilder<'_> {
    /// Does as [`Self::read`], with a step for each turn in which anything happens.
    ///
    /// What happens before the first of them is left out.
    pub(super) fn read_by_turn(&mut self, at: usize) -> Result<()> {
        let events = &self.record.events;
        let next = events.get(at + 1);
        if let Event::Turn { seat } = events[at]
            && next.is_some_and(|next| !matches!(next, Event::Turn { .. }))
        {
            self.begin(Some(seat));
        } else if !self.steps.is_empty() {
            self.read(at)?;
        }
        Ok(())
    }

    /// Adds the record's event at the index `at` to the steps.
    pub(super) fn read(&mut self, at: usize) -> Result<()> {
        let event = &self.record.events[at];
        match event {
            Event::Throw { seat, .. } | Event::Attempt { seat, .. } => {
                if let Some(act) = self.acts.feat(event)? {
                    self.act(*seat, act);
                }
            }
            Event::Choice {
                seat, name, value, ..
            } => self.read_choice(*seat, ChoiceKind::named(name), value, at),
            Event::Lot { seat, value, .. } => self.show_chosen(*seat, value),
            Event::Score {
                side, points, cell, ..
            } => {
                let effect = if self.acts.are_strokes(*points, *cell) {
                    StepEffect::Strokes(*points)
                } else {
                    StepEffect::Score(self.points(*points))
                };
                self.step_for_entry(*side, *cell, at)?.effects[*side].push(effect);
            }
            Event::Note {
                side, points, cell, ..
            } => {
                let effect = StepEffect::Note(self.points(*points));
                self.step_for_entry(*side, Some(*cell), at)?.effects[*side].push(effect);
            }
            Event::Strike { side, field } => {
                self.affect(*side, StepEffect::Strike(self.index_of(*field)));
            }
            Event::Restore { side, field } => {
                self.affect(*side, StepEffect::Restore(self.index_of(*field)));
            }
            Event::Pay { from, to, amount } => {
                self.add_payment(self.column_of(*from), -amount);
                self.add_payment(self.column_of(*to), *amount);
            }
            Event::Out { seat } => self.affect(self.column_of(Some(*seat)), StepEffect::Out),
            Event::Turn { .. } | Event::Reveal { .. } | Event::Say { .. } | Event::End(_) => {}
        }
        Ok(())
    }

    /// Adds the choice at the index `at`, unless a throw, an entry or a diagram shows it.
    fn read_choice(&mut self, seat: usize, kind: ChoiceKind, value: &Value, at: usize) {
        if kind == ChoiceKind::Dice
            && let Some(step) = self.steps.last_mut()
            && pick(&mut step.acts, value)
        {
            return;
        }
        let needs_no_sign = match value {
            Value::Bool(false) | Value::Row(_) => true,
            Value::Bool(true) | Value::Point(_) => self.step_size == StepSize::Turn,
            _ => false,
        };
        if !needs_no_sign && !self.acts.shows_later(kind, at) {
            self.show_chosen(seat, value);
        }
    }

    fn show_chosen(&mut self, seat: usize, value: &Value) {
        let marks = self.acts.chosen(value);
        self.act(seat, Act::Choice { marks });
    }

    /// Adds counters to a column, where they join a payment in the same direction.
    fn add_payment(&mut self, column: usize, amount: i64) {
        match self.step().effects[column].last_mut() {
            Some(StepEffect::Pay(paid)) if paid.signum() == amount.signum() => *paid += amount,
            _ => self.affect(column, StepEffect::Pay(amount)),
        }
    }

    /// Returns the column of a seat's side, or that of the pot for `None`.
    fn column_of(&self, seat: Option<usize>) -> usize {
        let seating = &self.record.seating;
        seat.map_or(seating.sides.len(), |seat| seating.side_of(seat))
    }

    /// Returns the index of the field with this number among the ledger's fields.
    fn index_of(&self, field: i64) -> usize {
        let index = self.fields.iter().position(|known| *known == field);
        index.unwrap_or(0)
    }

    /// Begins a new step, in which this seat acts if one is given.
    fn begin(&mut self, seat: Option<usize>) {
        let seating = &self.record.seating;
        let effects = (0..=seating.sides.len()).map(|_| Vec::new()).collect();
        let names = seat.iter().map(|seat| self.names[*seat].clone()).collect();
        self.steps.push(LedgerStep {
            names,
            effects,
            side: seat.map(|seat| seating.side_of(seat)),
            ..LedgerStep::default()
        });
    }

    /// Returns the last step, which it begins if there is none.
    fn step(&mut self) -> &mut LedgerStep {
        if self.steps.is_empty() {
            self.begin(None);
        }
        self.steps.last_mut().expect("a step has begun")
    }

    /// Adds what a seat does, to a new step unless the last one can take it.
    fn act(&mut self, seat: usize, act: Act) {
        if self.step_size == StepSize::Effect {
            self.join_or_begin(seat);
        }
        self.step().acts.push(act);
    }

    /// Names a seat in the last step, if that is its side's and nothing has come of it yet.
    /// Otherwise it begins a step for the seat.
    fn join_or_begin(&mut self, seat: usize) {
        let side = Some(self.record.seating.side_of(seat));
        let name = &self.names[seat];
        match self.steps.last_mut() {
            Some(step) if step.side == side && step.effects.iter().all(Vec::is_empty) => {
                if !step.names.contains(name) {
                    step.names.push(name.clone());
                }
            }
            _ => self.begin(Some(seat)),
        }
    }

    fn affect(&mut self, column: usize, effect: StepEffect) {
        self.step().effects[column].push(effect);
    }

    /// Returns the step to write an entry in. One in another row of the sheet gets its own.
    fn step_for_entry(
        &mut self,
        side: usize,
        cell: Option<SheetCell>,
        at: usize,
    ) -> Result<&mut LedgerStep> {
        let Some((line, key)) = self.acts.sheet_row(side, cell, at)? else {
            return Ok(self.step());
        };
        let is_other_line = self.step().line.is_some_and(|written| written != line);
        if is_other_line && self.step_size == StepSize::Effect {
            self.begin(None);
        }
        let step = self.step();
        step.line = Some(line);
        step.key = key;
        Ok(step)
    }

    /// Writes a score, which counts parts of the sheet's denominator, as points.
    pub(super) fn points(&self, parts: i64) -> String {
        sheet::format_points(parts, self.game.denominator())
    }
}
