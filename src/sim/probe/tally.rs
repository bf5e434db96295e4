//! Counts what happens in play, and tells a formula how play has ended.

use super::{Trial, bad_figure};
use crate::definition::Policy;
use crate::diagnostic::{Diagnostic, Result};
use crate::rules::{
    Driver, Event, Formula, FormulaValue, Machine, OpenQuestion, OutcomeMask, Pause, QuestionKind,
    Value,
};
use crate::sim::referee::Referee;

/// The names by which a formula learns how play has ended, without the rules being observed.
pub(super) const NAMES: [&str; 11] = [
    "score", "gain", "win", "loss", "draw", "throws", "turns", "events", "scores", "purse",
    "unstruck",
];

/// The events that `events` counts.
pub struct EventCount {
    /// The name of a `say`, a choice or a lot, or one of [`Self::BUILT_IN`].
    pub name: String,
    /// How much each counts, by its values. Without it, each counts once.
    pub count: Option<Formula>,
}

impl EventCount {
    /// The names of the events that all games can have.
    pub const BUILT_IN: [&str; 5] = ["roll", "score", "pay", "strike", "out"];
}

/// What has been counted in one line of play.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Tally {
    pub throws: u64,
    pub turns: u64,
    pub events: i64,
    /// The seat whose turn it is.
    pub seat: usize,
    /// Whether the next event tells of the opening's last step, and so does not count.
    pub is_answer_untold: bool,
}

impl Tally {
    /// Counts a question that is about to be answered.
    pub fn count_question(&mut self, ask: OpenQuestion) {
        if ask.kind == QuestionKind::Throw {
            self.throws += 1;
        }
    }
}

/// Listens to a running machine. It lets it pause at each question, and where play ends early.
struct Listener<'a> {
    trial: &'a Trial<'a>,
    tally: &'a mut Tally,
    referee: Option<&'a mut Referee>,
    /// Whether the referee has called a draw.
    is_drawn: bool,
    fault: Option<Diagnostic>,
}

/// How far a machine has run.
pub(super) enum Progress {
    /// This question is open.
    Asked(OpenQuestion),
    /// Play has ended, and the probe's formula has this value.
    Ended(f64),
}

impl Trial<'_> {
    /// Runs a machine to its next question or to the end of play, and adds to its tally.
    pub(super) fn advance(
        &self,
        machine: &mut Machine<'_>,
        tally: &mut Tally,
        referee: Option<&mut Referee>,
    ) -> Result<Progress> {
        let mut listener = Listener {
            trial: self,
            tally: &mut *tally,
            referee,
            is_drawn: false,
            fault: None,
        };
        let pause = machine.run(&mut listener)?;
        if let Some(fault) = listener.fault {
            return Err(fault);
        }

        let result = match pause {
            Pause::Ask(ask) => return Ok(Progress::Asked(ask)),
            Pause::Over => Some(machine.verdict().masks(machine.scores())),
            Pause::Turn(_) if listener.is_drawn => Some(OutcomeMask::DRAW),
            Pause::Turn(_) => None,
        };
        let lookup = |name: &str| self.value_at_end(name, machine, tally, result);
        Ok(Progress::Ended(self.outcome.number(&lookup)?.value))
    }

    /// Returns what a name stands for at the end of play. There is a `result` if the game is over.
    fn value_at_end(
        &self,
        name: &str,
        machine: &Machine<'_>,
        tally: &Tally,
        result: Option<OutcomeMask>,
    ) -> Option<FormulaValue> {
        let side = self.probe.side;
        let model = self.model();
        let value = match name {
            "score" => model.score(machine, side) as f64 / model.denominator() as f64,
            "gain" => (self.probe.purse(machine) - self.first_purse) as f64,
            "win" => match result {
                Some(result) if result.is_winner(side) => 1.0 / f64::from(result.winner_count()),
                _ => 0.0,
            },
            "loss" => f64::from(result.is_some_and(|result| result.is_loser(side))),
            "draw" => f64::from(result == Some(OutcomeMask::DRAW)),
            "throws" => tally.throws as f64,
            "turns" => tally.turns as f64,
            "events" if self.probe.events.is_some() => tally.events as f64,
            _ => {
                let variable = || Some(self.formula_value(&machine.variable(name)?));
                return (self.probe.lookup)(name).or_else(variable);
            }
        };
        Some(FormulaValue::exact(value))
    }

    fn formula_value(&self, value: &Value) -> FormulaValue {
        FormulaValue::from(&self.probe.game.literal(value))
    }

    /// Returns how much an event adds to `events`, in the turn of `seat`.
    fn worth(&self, event: &Event, seat: usize) -> Result<i64> {
        let Some(wanted) = &self.probe.events else {
            return Ok(0);
        };
        if name_of(event) != Some(&wanted.name) {
            return Ok(0);
        }
        let Some(count) = &wanted.count else {
            return Ok(1);
        };

        let lookup = |name: &str| match value_in(event, name) {
            Some(value) => Some(self.formula_value(&value)),
            None if name == "seat" => Some(seat.into()),
            None => (self.probe.lookup)(name),
        };
        let worth = count.value(&lookup)?.whole();
        worth.map_err(|error| count.locate(error))
    }
}

impl Driver for Listener<'_> {
    fn turn(&mut self, seat: usize, position: &[i64]) -> bool {
        if let Some(referee) = &mut self.referee {
            self.is_drawn = referee.start_turn(seat, position).is_some();
        }
        if self.is_drawn || self.trial.probe.within == Some(self.tally.turns) {
            return true;
        }
        self.tally.turns += 1;
        self.tally.seat = seat;
        false
    }

    fn progress(&mut self) {
        if let Some(referee) = &mut self.referee {
            referee.progress();
        }
    }

    fn event(&mut self, event: Event) {
        if std::mem::take(&mut self.tally.is_answer_untold) {
            return;
        }
        match self.trial.worth(&event, self.tally.seat) {
            Ok(worth) => self.tally.events = self.tally.events.saturating_add(worth),
            Err(fault) => self.fault = Some(fault),
        }
    }
}

fn name_of(event: &Event) -> Option<&str> {
    match event {
        Event::Say { name, .. } | Event::Choice { name, .. } | Event::Lot { name, .. } => {
            Some(name)
        }
        Event::Throw { .. } => Some("roll"),
        Event::Score { .. } => Some("score"),
        Event::Pay { .. } => Some("pay"),
        Event::Strike { .. } => Some("strike"),
        Event::Out { .. } => Some("out"),
        _ => None,
    }
}

/// Returns the value that an event has under this name. The pot counts as seat -1.
fn value_in(event: &Event, name: &str) -> Option<Value> {
    let seat_or_pot = |seat: &Option<usize>| seat.map_or(Value::Int(-1), Value::Seat);
    Some(match (event, name) {
        (Event::Say { args, .. }, _) => args.iter().find(|(arg, _)| arg == name)?.1.clone(),
        (Event::Throw { dice, kept, .. }, "dice") => {
            let mut all = [&dice[..], &kept[..]].concat();
            all.sort_unstable();
            Value::List(all.into_iter().map(Value::Int).collect())
        }
        (Event::Choice { value, .. } | Event::Lot { value, .. }, "value") => value.clone(),
        (Event::Score { points, .. }, "points") => Value::Int(*points),
        (Event::Strike { field, .. }, "field") => Value::Int(*field),
        (Event::Pay { amount, .. }, "amount") => Value::Int(*amount),
        (Event::Pay { from, .. }, "payer") => seat_or_pot(from),
        (Event::Pay { to, .. }, "payee") => seat_or_pot(to),
        (Event::Score { side, .. } | Event::Strike { side, .. }, "side") => Value::Side(*side),
        (
            Event::Throw { seat, .. }
            | Event::Choice { seat, .. }
            | Event::Lot { seat, .. }
            | Event::Out { seat },
            "seat",
        ) => Value::Seat(*seat),
        _ => return None,
    })
}

/// Refuses a feat of skill, and a real choice for which the figure names no policy.
pub(super) fn refuse_assumptions(
    machine: &Machine<'_>,
    ask: OpenQuestion,
    policies: &[Policy],
) -> Result<()> {
    match ask.kind {
        QuestionKind::Attempt => {
            let name = machine.question().name;
            let message = format!("this figure would rest on the assumed rate of `{name}`");
            Err(bad_figure(message))
        }
        QuestionKind::Choice if ask.count > 1 && policies.is_empty() => {
            let name = machine.question().name;
            let message = format!("this figure depends on how `{name}` is chosen");
            Err(bad_figure(message).hint("give it a `policy` or a `rule`, or end it with `within`"))
        }
        _ => Ok(()),
    }
}
