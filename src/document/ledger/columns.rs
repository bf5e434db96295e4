//! A ledger's columns: who has one, and how things stand above and below the steps.

use super::{BalanceRow, Ledger, LedgerBuilder, LedgerColumn, LedgerStep, StepEffect};
use crate::catalogue::marks::Marks;
use crate::rules::Event;
use crate::sim::{Position, Record};

/// A longer example shows its first steps, a gap, and its last.
const MOST_STEPS: usize = 12;

impl LedgerBuilder<'_> {
    /// Totals and purses, by side and for the pot, as far as the steps change them.
    fn standings(&self, position: &Position) -> [Option<BalanceRow>; 2] {
        let happens = |kind: fn(&Event) -> bool| self.record.events.iter().any(kind);
        let scores = position
            .scores
            .iter()
            .map(|score| Some(self.points(*score)))
            .chain([None]);
        let held = |seats: std::ops::Range<usize>| {
            Some(position.purse.get(seats)?.iter().sum::<i64>().to_string())
        };
        let pot = self.record.seating.players;
        let purses = self
            .record
            .seating
            .sides
            .iter()
            .cloned()
            .chain(std::iter::once(pot..pot + 1))
            .map(held);
        [
            happens(|event| matches!(event, Event::Score { .. })).then(|| BalanceRow {
                icon: "sum",
                cells: scores.collect(),
            }),
            happens(|event| matches!(event, Event::Pay { .. })).then(|| BalanceRow {
                icon: "counter",
                cells: purses.collect(),
            }),
        ]
    }

    fn track_fields(&mut self, opening: &Position) {
        let struck = |open: &Vec<i64>| {
            (0..self.fields.len())
                .filter(|at| !open.contains(&self.fields[*at]))
                .collect()
        };
        let mut struck: Vec<Vec<usize>> = opening.unstruck.iter().map(struck).collect();
        struck.resize(self.record.seating.sides.len() + 1, Vec::new());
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

    /// Returns the ledger of the steps that were read, without the columns that nothing touches.
    /// `fields` has the marks of the fields that can be struck. A long ledger is shortened, unless
    /// it goes `by_turn`.
    pub(super) fn finish(mut self, fields: Vec<Marks>, by_turn: bool) -> Ledger {
        let record = self.record;
        let opening = opening(record);
        self.track_fields(&opening);
        let outcome = record
            .outcome
            .clone()
            .filter(|_| record.seating.sides.len() > 1)
            .unwrap_or_default();
        let is_touched = |column: usize| {
            self.steps
                .iter()
                .any(|step| !step.effects[column].is_empty())
        };
        let is_named = |side: usize| {
            outcome.losers.contains(&side)
                || outcome.losers.is_empty() && outcome.winners.contains(&side)
        };
        let shown: Vec<bool> = (0..=record.seating.sides.len())
            .map(|column| is_touched(column) || is_named(column))
            .collect();
        let column = |side: usize| LedgerColumn {
            names: record
                .seating
                .sides
                .get(side)
                .map_or(Vec::new(), |seats| self.names[seats.clone()].to_vec()),
            won: outcome.winners.contains(&side),
            lost: outcome.losers.contains(&side),
        };
        let columns: Vec<LedgerColumn> = (0..shown.len())
            .filter(|side| shown[*side])
            .map(column)
            .collect();
        let has_scores = opening.scores.iter().any(|score| *score != 0);
        let has_counters = opening.purse.iter().any(|counters| *counters != 0);
        let [totals, purses] = self.standings(&opening);
        let before = [
            totals.filter(|_| has_scores),
            purses.filter(|_| has_counters),
        ];
        let mut before: Vec<BalanceRow> = before.into_iter().flatten().collect();
        // A total says nothing new where each side has written once.
        let entries = |column: usize| {
            self.steps
                .iter()
                .flat_map(|step| &step.effects[column])
                .filter(|effect| matches!(effect, StepEffect::Score(_) | StepEffect::Strokes(_)))
                .count()
        };
        let adds_up = has_scores || (0..shown.len()).any(|column| entries(column) > 1);
        let [totals, purses] = self.standings(record.last());
        let after = [totals.filter(|_| adds_up), purses];
        let mut after: Vec<BalanceRow> = after.into_iter().flatten().collect();
        before
            .iter_mut()
            .chain(&mut after)
            .for_each(|standing| keep(&mut standing.cells, &shown));
        let mut steps = self.steps;
        for step in &mut steps {
            keep(&mut step.effects, &shown);
            keep(&mut step.struck, &shown);
        }
        let gap = (!by_turn && steps.len() > MOST_STEPS).then_some(MOST_STEPS / 2);
        if let Some(gap) = gap {
            steps.drain(gap..steps.len() - gap + 1);
        }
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

fn keep<T>(cells: &mut Vec<T>, shown: &[bool]) {
    let mut shown = shown.iter();
    cells.retain(|_| shown.next() == Some(&true));
}

fn wires(steps: &[LedgerStep]) -> Option<Vec<usize>> {
    let is_plain = |step: &LedgerStep| {
        step.acts.len() == 1 && !step.key.is_empty() && step.effects.iter().flatten().count() == 1
    };
    let mut order: Vec<usize> = (0..steps.len()).collect();
    order.sort_by_key(|at| steps[*at].line);
    (steps.iter().all(is_plain) && !order.is_sorted()).then_some(order)
}
