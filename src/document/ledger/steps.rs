//! Turns the events of a record into the steps of a ledger.

use super::{Act, LedgerBuilder, LedgerStep, StepEffect, ThrownDie};
use crate::catalogue::marks::{MarkRun, Marks};
use crate::catalogue::{ChoiceKind, EquipmentKind};
use crate::definition::sheet::{RowShape, Sheet};
use crate::diagnostic::Result;
use crate::rules::{Event, SheetCell, Value};
use crate::sheet::{self, FilledSheet};

impl LedgerBuilder<'_> {
    /// Adds the record's event at the index `at` to the steps. With `by_turn`, it never begins a
    /// step after the first, since the caller begins one for each turn.
    pub(super) fn read(&mut self, at: usize, by_turn: bool) -> Result<()> {
        let events = &self.record.events;
        let seating = &self.record.seating;
        let side =
            |seat: &Option<usize>| seat.map_or(seating.sides.len(), |seat| seating.side_of(seat));
        if let Event::Choice { name, value, .. } = &events[at]
            && ChoiceKind::named(name) == ChoiceKind::Dice
            && self.pick(value)
        {
            return Ok(());
        }
        let field = |field: &i64| {
            self.fields
                .iter()
                .position(|known| known == field)
                .unwrap_or(0)
        };
        match &events[at] {
            Event::Throw {
                seat,
                dice,
                kept,
                kinds,
                secret,
            } => {
                let held = kept.iter().map(|face| {
                    Ok(ThrownDie {
                        held: true,
                        ..self.die(*face, None)?
                    })
                });
                let thrown = dice
                    .iter()
                    .enumerate()
                    .map(|(nth, face)| self.die(*face, kinds.get(nth)));
                let sum = (dice.len() > 1 && kept.is_empty() && self.goes_by_sums())
                    .then(|| dice.iter().sum());
                let mut dice = held.chain(thrown).collect::<Result<Vec<_>>>()?;
                self.shade(&mut dice)?;
                self.act(
                    *seat,
                    Act::Throw {
                        dice,
                        secret: *secret,
                        sum,
                    },
                    by_turn,
                );
            }
            // The next throw, or the entry, shows these.
            Event::Choice { name, .. } if self.shows(ChoiceKind::named(name), at) => {}
            Event::Choice {
                value: Value::Bool(false),
                ..
            } => {}
            Event::Choice {
                value: Value::Point(_) | Value::Bool(_),
                ..
            } if by_turn => {}
            Event::Choice { seat, value, .. } | Event::Lot { seat, value, .. } => {
                self.act(
                    *seat,
                    Act::Choice {
                        marks: self.chosen(value),
                    },
                    by_turn,
                );
            }
            Event::Attempt { seat, success, .. } => {
                self.act(*seat, Act::Attempt { success: *success }, by_turn)
            }
            Event::Score {
                side, points, cell, ..
            } => {
                let effect = match self.is_tally(*cell) && (1..=5).contains(points) {
                    true => StepEffect::Strokes(*points),
                    false => StepEffect::Score(self.points(*points)),
                };
                self.enter(*side, *cell, at, by_turn)?.effects[*side].push(effect);
            }
            Event::Note {
                side, points, cell, ..
            } => {
                let effect = StepEffect::Note(self.points(*points));
                self.enter(*side, Some(*cell), at, by_turn)?.effects[*side].push(effect);
            }
            Event::Strike {
                side,
                field: number,
            } => self.affect(*side, StepEffect::Strike(field(number))),
            Event::Restore {
                side,
                field: number,
            } => self.affect(*side, StepEffect::Restore(field(number))),
            Event::Pay { from, to, amount } => {
                for (column, amount) in [(side(from), -amount), (side(to), *amount)] {
                    match self.step().effects[column].last_mut() {
                        Some(StepEffect::Pay(paid)) if paid.signum() == amount.signum() => {
                            *paid += amount
                        }
                        _ => self.affect(column, StepEffect::Pay(amount)),
                    }
                }
            }
            Event::Out { seat } => self.affect(side(&Some(*seat)), StepEffect::Out),
            Event::Turn { .. } | Event::Reveal { .. } | Event::Say { .. } | Event::End(_) => {}
        }
        Ok(())
    }

    /// Begins a new step, in which this seat acts if one is given.
    pub(super) fn begin(&mut self, seat: Option<usize>) {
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

    fn step(&mut self) -> &mut LedgerStep {
        if self.steps.is_empty() {
            self.begin(None);
        }
        self.steps.last_mut().expect("a step has begun")
    }

    /// A side's acts share a step until something comes of them.
    fn act(&mut self, seat: usize, act: Act, by_turn: bool) {
        let side = Some(self.record.seating.side_of(seat));
        let name = &self.names[seat];
        let goes_on =
            |step: &LedgerStep| step.side == side && step.effects.iter().all(Vec::is_empty);
        if !by_turn && !self.steps.last().is_some_and(goes_on) {
            self.begin(Some(seat));
        }
        let step = self.step();
        if !by_turn && !step.names.contains(name) {
            step.names.push(name.clone());
        }
        step.acts.push(act);
    }

    fn affect(&mut self, column: usize, effect: StepEffect) {
        self.step().effects[column].push(effect);
    }

    /// The step to write an entry in. One in another row of the sheet gets a step of its own.
    fn enter(
        &mut self,
        side: usize,
        cell: Option<SheetCell>,
        at: usize,
        by_turn: bool,
    ) -> Result<&mut LedgerStep> {
        let Some((paper, cell)) = self.paper.zip(cell) else {
            return Ok(self.step());
        };
        let so_far = || FilledSheet::new(paper, &self.record.seating, &self.record.events[..=at]);
        let number = cell
            .number
            .unwrap_or_else(|| so_far().columns[side].repeats_used(cell.row))
            .max(1);
        let key = paper.rows[cell.row].key.as_ref();
        let key = key
            .map(|key| {
                self.marks
                    .read(key.get(number - 1), Some(number as i64), key.span())
            })
            .transpose()?;
        let line = Some((cell.row, number));
        if !by_turn
            && self
                .step()
                .line
                .is_some_and(|written| Some(written) != line)
        {
            self.begin(None);
        }
        let step = self.step();
        step.line = line;
        step.key = key.unwrap_or_default();
        Ok(step)
    }

    /// A special die shows what the sheet has to stick on that face.
    fn die(&self, face: i64, kind: Option<&String>) -> Result<ThrownDie> {
        let special = kind.and_then(|kind| self.game.definition.dice.get_full(kind));
        let sticker = special.zip(self.paper).and_then(|((nth, _, die), paper)| {
            paper
                .dice
                .get(nth)?
                .get(die.faces.iter().position(|other| *other == face)?)
        });
        let face = if sticker.is_some() {
            self.marks.read_optional(sticker)?
        } else {
            vec![MarkRun::Die(face)]
        };
        Ok(ThrownDie {
            face,
            held: false,
            picked: false,
            grey: false,
        })
    }

    /// In a throw of all dice, those of another colour come last.
    fn shade(&self, dice: &mut [ThrownDie]) -> Result<()> {
        let grey = self
            .game
            .definition
            .equipment
            .iter()
            .find(|equipment| EquipmentKind::of(equipment) == EquipmentKind::GreyDie);
        if let Some(grey) = grey.filter(|_| dice.len() == self.game.dice_count(1)) {
            dice.iter_mut()
                .rev()
                .take(self.game.equipment_count(grey)?)
                .for_each(|die| die.grey = true);
        }
        Ok(())
    }

    /// Marks the chosen dice in the last throw, if they are all there.
    fn pick(&mut self, value: &Value) -> bool {
        let wanted = if let Value::List(items) = value {
            &items[..]
        } else {
            std::slice::from_ref(value)
        };
        let mut acts = self
            .steps
            .last_mut()
            .into_iter()
            .flat_map(|step| step.acts.iter_mut().rev());
        let Some(Act::Throw { dice, .. }) = acts.find(|act| matches!(act, Act::Throw { .. }))
        else {
            return false;
        };
        let mut picks: Vec<usize> = Vec::new();
        for value in wanted {
            let shows = |at: &usize| matches!(value, Value::Int(face) if dice[*at].face == [MarkRun::Die(*face)]);
            let Some(at) = (0..dice.len()).filter(|at| !picks.contains(at)).find(shows) else {
                return false;
            };
            picks.push(at);
        }
        picks.into_iter().for_each(|at| dice[at].picked = true);
        true
    }

    fn shows(&self, choice: ChoiceKind, at: usize) -> bool {
        let has_key = |cell: &SheetCell| {
            self.paper
                .is_some_and(|paper| paper.rows[cell.row].key.is_some())
        };
        let next = self.record.events.get(at + 1);
        choice == ChoiceKind::Again
            || choice == ChoiceKind::Row
                && matches!(next, Some(Event::Score { cell: Some(cell), .. }) if has_key(cell))
    }

    fn chosen(&self, value: &Value) -> Marks {
        match value {
            Value::Int(number) => vec![MarkRun::Text(sheet::format_points(*number, 1))],
            Value::Bool(_) => vec![MarkRun::Icon("tick".into())],
            Value::Seat(seat) => vec![MarkRun::Text(self.names[*seat].clone())],
            Value::Side(side) => vec![MarkRun::Text(
                self.names[self.record.seating.sides[*side].clone()].join(", "),
            )],
            Value::Symbol(name) => self
                .marks
                .read(&format!(":{name}:"), None, 0..0)
                .ok()
                .filter(|marks| marks.iter().all(|run| run.text().is_none()))
                .unwrap_or_default(),
            Value::List(items) => {
                let items = items
                    .iter()
                    .map(|item| self.chosen(item))
                    .filter(|marks| !marks.is_empty());
                items.collect::<Vec<_>>().join(&MarkRun::Text("·".into()))
            }
            Value::Point(_) => Vec::new(),
        }
    }

    /// Returns whether the rules add up a throw, or its sum is what is then crossed off or
    /// told of.
    fn goes_by_sums(&self) -> bool {
        let mut sum = None;
        self.record.adds_up_throws
            || self.record.events.iter().any(|event| match event {
                Event::Throw { dice, .. } => {
                    sum = Some(dice.iter().sum()).filter(|_| dice.len() == 2);
                    false
                }
                Event::Strike { field, .. } => sum == Some(*field),
                Event::Say { args, .. } => args
                    .iter()
                    .any(|(_, value)| Some(value) == sum.map(Value::Int).as_ref()),
                _ => false,
            })
    }

    fn is_tally(&self, cell: Option<SheetCell>) -> bool {
        let is_tally =
            |paper: &Sheet| cell.is_none_or(|cell| paper.rows[cell.row].shape == RowShape::Tally);
        self.paper
            .is_some_and(|paper| paper.denominator() == 1 && is_tally(paper))
    }

    /// Writes a score, which counts parts of the sheet's denominator, as points.
    pub(super) fn points(&self, parts: i64) -> String {
        sheet::format_points(parts, self.paper.map_or(1, Sheet::denominator))
    }
}
