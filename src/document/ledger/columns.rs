//! A ledger's columns: who has one, and how things stand above and below the steps.

use super::{BalanceRow, Ledger, LedgerBuilder, LedgerColumn, LedgerStep, StepEffect, StepSize};
use crate::catalogue::marks::Marks;
use crate::rules::{Event, Outcome};
use crate::sim::{Position, Record};

/// A longer example shows its first steps, a gap, and its last.
const MOST_STEPS: usize = 12;

impl LedgerBuilder<'_> {
    /// Returns the ledger of the steps that were read, without the columns that nothing touches.
    ///
    /// `fields` has the marks of the fields that can be struck.
    pub(super) fn finish(mut self, fields: Vec<Marks>) -> Ledger {
        let opening = opening(self.record);
        self.track_fields(&opening);

        let outcome = self.outcome();
        let mut columns = Vec::new();
        let mut shown = Vec::new();
        for column in 0..self.column_count() {
            shown.push(self.is_touched(column) || is_named_in(&outcome, column));
            columns.push(self.column_head(column, &outcome));
        }
        keep(&mut columns, &shown);

        let mut before = self.rows_before(&opening);
        let mut after = self.rows_after(&opening);
        for row in before.iter_mut().chain(&mut after) {
            keep(&mut row.cells, &shown);
        }

        let mut steps = self.steps;
        for step in &mut steps {
            keep(&mut step.effects, &shown);
            keep(&mut step.struck, &shown);
        }
        let gap = match self.step_size {
            StepSize::Effect => shorten(&mut steps),
            StepSize::Turn => None,
        };
        Ledger {
            wires: wires(&steps).filter(|_| columns.len() == 1 && gap.is_none()),
            columns,
            steps,
            before,
            after,
            fields,
            gap,
        }
    }

    /// Returns the number of all columns: one for each side, and the last for the pot.
    fn column_count(&self) -> usize {
        self.record.seating.sides.len() + 1
    }

    /// Returns who wins and who loses, which is nobody unless several sides play to the end.
    fn outcome(&self) -> Outcome {
        match &self.record.outcome {
            Some(outcome) if self.record.seating.sides.len() > 1 => outcome.clone(),
            _ => Outcome::default(),
        }
    }

    fn column_head(&self, column: usize, outcome: &Outcome) -> LedgerColumn {
        let seats = self.record.seating.sides.get(column);
        LedgerColumn {
            names: seats.map_or(Vec::new(), |seats| self.names[seats.clone()].to_vec()),
            won: outcome.winners.contains(&column),
            lost: outcome.losers.contains(&column),
        }
    }

    fn effects_in(&self, column: usize) -> impl Iterator<Item = &StepEffect> {
        self.steps
            .iter()
            .flat_map(move |step| &step.effects[column])
    }

    fn is_touched(&self, column: usize) -> bool {
        self.effects_in(column).next().is_some()
    }

    fn has_several_entries(&self, column: usize) -> bool {
        let is_entry =
            |it: &&StepEffect| matches!(it, StepEffect::Score(_) | StepEffect::Strokes(_));
        self.effects_in(column).filter(is_entry).count() > 1
    }

    /// Returns the totals and the purses at the `opening`, each unless they are all zero.
    fn rows_before(&self, opening: &Position) -> Vec<BalanceRow> {
        let mut rows = Vec::new();
        if !are_all_zero(&opening.scores) {
            rows.extend(self.totals(opening));
        }
        if !are_all_zero(&opening.purse) {
            rows.extend(self.purses(opening));
        }
        rows
    }

    /// Returns the totals and the purses in the end. The totals are left out where they say nothing
    /// new, because each side began at zero and has written at most once.
    fn rows_after(&self, opening: &Position) -> Vec<BalanceRow> {
        let last = self.record.last();
        let adds_up = (0..self.column_count()).any(|column| self.has_several_entries(column));

        let mut rows = Vec::new();
        if adds_up || !are_all_zero(&opening.scores) {
            rows.extend(self.totals(last));
        }
        rows.extend(self.purses(last));
        rows
    }

    /// Returns each side's total in a position, if anybody scores in the example.
    fn totals(&self, position: &Position) -> Option<BalanceRow> {
        if !self.has_event(|event| matches!(event, Event::Score { .. })) {
            return None;
        }
        let scores = position.scores.iter();
        let mut cells: Vec<_> = scores.map(|score| Some(self.points(*score))).collect();
        // The pot has no total.
        cells.push(None);
        Some(BalanceRow { icon: "sum", cells })
    }

    /// Returns the counters of each side and of the pot, if anybody pays in the example.
    fn purses(&self, position: &Position) -> Option<BalanceRow> {
        if !self.has_event(|event| matches!(event, Event::Pay { .. })) {
            return None;
        }
        let seating = &self.record.seating;
        let pot = seating.players..seating.players + 1;

        let mut cells = Vec::new();
        for seats in seating.sides.iter().chain([&pot]) {
            let purses = position.purse.get(seats.clone());
            cells.push(purses.map(|purses| purses.iter().sum::<i64>().to_string()));
        }
        Some(BalanceRow {
            icon: "counter",
            cells,
        })
    }

    fn has_event(&self, is_wanted: fn(&Event) -> bool) -> bool {
        self.record.events.iter().any(is_wanted)
    }

    /// Notes in each step which fields are struck after it.
    fn track_fields(&mut self, opening: &Position) {
        let unstruck = opening.unstruck.iter();
        let mut struck: Vec<_> = unstruck.map(|open| self.fields_other_than(open)).collect();
        struck.resize(self.column_count(), Vec::new());

        for step in &mut self.steps {
            for (struck, effects) in struck.iter_mut().zip(&step.effects) {
                for effect in effects {
                    match effect {
                        StepEffect::Strike(field) => struck.push(*field),
                        StepEffect::Restore(field) => struck.retain(|other| other != field),
                        _ => {}
                    }
                }
            }
            step.struck = struck.clone();
        }
    }

    /// Returns the indexes of the fields whose numbers are not among those that are `open`.
    fn fields_other_than(&self, open: &[i64]) -> Vec<usize> {
        let all = 0..self.fields.len();
        all.filter(|at| !open.contains(&self.fields[*at])).collect()
    }
}

/// Returns whether a side is a loser or, where there are none, a winner.
fn is_named_in(outcome: &Outcome, side: usize) -> bool {
    if outcome.losers.is_empty() {
        outcome.winners.contains(&side)
    } else {
        outcome.losers.contains(&side)
    }
}

fn are_all_zero(amounts: &[i64]) -> bool {
    amounts.iter().all(|amount| *amount == 0)
}

/// Removes the steps in the middle of a long example, and returns the index of the gap.
fn shorten(steps: &mut Vec<LedgerStep>) -> Option<usize> {
    if steps.len() <= MOST_STEPS {
        return None;
    }
    let gap = MOST_STEPS / 2;
    steps.drain(gap..steps.len() - gap + 1);
    Some(gap)
}

/// Returns how things stood before anything happened. Payments before the first turn are undone.
pub fn opening(record: &Record) -> Position {
    let mut position = record.positions[0].clone();
    let pot = record.seating.players;
    for event in record
        .events
        .iter()
        .take_while(|event| !matches!(event, Event::Turn { .. }))
    {
        match *event {
            Event::Pay { from, to, amount } => {
                position.purse[from.unwrap_or(pot)] += amount;
                position.purse[to.unwrap_or(pot)] -= amount;
            }
            Event::Score { side, points, .. } => position.scores[side] -= points,
            _ => {}
        }
    }
    position
}

/// Keeps the cells of the columns that are `shown`.
fn keep<T>(cells: &mut Vec<T>, shown: &[bool]) {
    let mut shown = shown.iter();
    cells.retain(|_| shown.next() == Some(&true));
}

/// Returns the steps' indexes in the order of the sheet, if each is one act with one entry, and
/// they are not in that order already.
fn wires(steps: &[LedgerStep]) -> Option<Vec<usize>> {
    let is_plain = |step: &LedgerStep| {
        step.acts.len() == 1 && !step.key.is_empty() && step.effects.iter().flatten().count() == 1
    };
    let mut order: Vec<usize> = (0..steps.len()).collect();
    order.sort_by_key(|at| steps[*at].line);
    (steps.iter().all(is_plain) && !order.is_sorted()).then_some(order)
}
