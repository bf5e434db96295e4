//! Forks a sampled game at a secret, and follows both branches as one seat sees them.

use super::answers::{GivenAnswer, MAX_OPTIONS};
use crate::diagnostic::Span;
use crate::rules::{Driver, Event, Machine, OpenQuestion, Pause, Program, QuestionKind, Value};
use crate::sim::MAX_EVENTS;

/// A secret is changed to one of this many other answers, which are spread over all there are.
const ALTERNATIVES: u64 = 3;

/// Beside the machine's own steps, the budget is charged this many for each question, and one for
/// each option that is listed.
const STEPS_PER_QUESTION: u64 = 8;

/// Says which answer of a game is replaced, by which other, and who must not notice.
#[derive(Clone, Copy)]
pub struct SecretChange {
    /// The index of the secret among the game's answers.
    pub index: usize,
    /// Which of the other answers is given. After the last, they begin again.
    pub alternative: u64,
    /// The seat whose view of the two games is compared.
    pub viewer: usize,
}

impl SecretChange {
    /// Returns an answer below `count` that differs from `answer`. The `count` must be at least 2.
    fn apply(self, answer: u64, count: u64) -> u64 {
        let alternatives = ALTERNATIVES.min(count - 1);
        let stride = count / (alternatives + 1);
        let offset = stride * (1 + self.alternative % alternatives);
        ((u128::from(answer) + u128::from(offset)) % u128::from(count)) as u64
    }
}

/// What first lets a seat tell two games apart.
pub enum Difference {
    /// It is offered other options at this `choice`, which has the answer with this `index`.
    Options { index: usize, choice: Span },
    /// The `say` with this name has other values.
    Say { name: String },
    /// It sees something else happen, as when the secret is revealed.
    Other,
}

/// Plays games of one program, and forks them. It counts the steps that this takes.
pub struct Forker<'p> {
    /// The game as it was played. It only goes forward, from one fork to the next.
    trunk: Branch<'p>,
    /// The index of the trunk's next answer.
    next_index: usize,
    original: Branch<'p>,
    changed: Branch<'p>,
}

impl<'p> Forker<'p> {
    /// Makes a forker at the start of a game. The program must be linked to report events.
    pub fn new(program: &'p Program) -> Self {
        Self {
            trunk: Branch::new(program),
            next_index: 0,
            original: Branch::new(program),
            changed: Branch::new(program),
        }
    }

    /// Goes back to the start, for another game or another seat.
    pub fn restart(&mut self) {
        self.trunk.machine.reset();
        self.next_index = 0;
    }

    /// Returns the steps that all games and forks so far have taken.
    pub fn spent_steps(&self) -> u64 {
        self.trunk.spent_steps() + self.original.spent_steps() + self.changed.spent_steps()
    }

    /// Returns what first differs after a change, or `None` if nothing does while the answers fit.
    ///
    /// The changes of one game must come in the order of their secrets.
    pub fn first_difference(
        &mut self,
        answers: &[GivenAnswer],
        change: SecretChange,
    ) -> Option<Difference> {
        self.fork(answers, change)?;

        let mut index = change.index;
        loop {
            index += 1;
            let original_ask = self.original.advance();
            let changed_ask = self.changed.advance();
            if let Some(difference) = self.difference_in_events(change.viewer) {
                return Some(difference);
            }

            let given = answers.get(index)?;
            let asks = [original_ask?, changed_ask?];
            if let Some(difference) = self.difference_in_choice(asks, change.viewer, index) {
                return Some(difference);
            }
            self.original.answer(given, asks[0])?;
            self.changed.answer(given, asks[1])?;
        }
    }

    /// Plays the trunk up to the secret, and gives the two branches their different answers to it.
    fn fork(&mut self, answers: &[GivenAnswer], change: SecretChange) -> Option<()> {
        while self.next_index < change.index {
            let ask = self.trunk.advance()?;
            self.trunk.answer(&answers[self.next_index], ask)?;
            self.next_index += 1;
        }
        let ask = self.trunk.advance().filter(|ask| ask.count > 1)?;
        let number = answers[change.index].number_at(&self.trunk.machine, ask)?;

        self.original.machine.copy_from(&self.trunk.machine);
        self.original.machine.answer(number);
        self.changed.machine.copy_from(&self.trunk.machine);
        self.changed.machine.answer(change.apply(number, ask.count));
        Some(())
    }

    /// Compares what has happened in the two branches since their last answers.
    fn difference_in_events(&mut self, viewer: usize) -> Option<Difference> {
        let original = self.original.events.seen_by(viewer);
        let changed = self.changed.events.seen_by(viewer);
        if original == changed {
            return None;
        }

        match original.iter().zip(changed).find(|(a, b)| a != b) {
            Some((Event::Say { name, .. }, Event::Say { name: other, .. })) if name == other => {
                Some(Difference::Say { name: name.clone() })
            }
            _ => Some(Difference::Other),
        }
    }

    /// Compares the open questions of the two branches, if either is a choice of the `viewer`.
    fn difference_in_choice(
        &mut self,
        asks: [OpenQuestion; 2],
        viewer: usize,
        index: usize,
    ) -> Option<Difference> {
        let is_own_choice = asks.map(|ask| ask.kind == QuestionKind::Choice && ask.seat == viewer);
        if is_own_choice == [false, false] {
            return None;
        }
        let choice = self.original.machine.question().span;
        if is_own_choice != [true, true] || choice != self.changed.machine.question().span {
            return Some(Difference::Other);
        }

        let is_same = self.original.options(asks[0]) == self.changed.options(asks[1]);
        if is_same {
            return None;
        }
        Some(Difference::Options { index, choice })
    }
}

/// One line of play.
struct Branch<'p> {
    machine: Machine<'p>,
    events: RecentEvents,
    /// The work that the machine does not count.
    extra_steps: u64,
}

impl<'p> Branch<'p> {
    fn new(program: &'p Program) -> Self {
        Self {
            machine: Machine::new(program),
            events: RecentEvents::default(),
            extra_steps: 0,
        }
    }

    fn spent_steps(&self) -> u64 {
        self.machine.steps() + self.extra_steps
    }

    /// Runs to the next question. Returns `None` at the end, and at a fault.
    fn advance(&mut self) -> Option<OpenQuestion> {
        self.extra_steps += STEPS_PER_QUESTION;
        self.events.0.clear();
        match self.machine.run(&mut self.events) {
            Ok(Pause::Ask(ask)) => Some(ask),
            _ => None,
        }
    }

    /// Gives an answer of the sampled game, or returns `None` if it does not fit here.
    fn answer(&mut self, given: &GivenAnswer, ask: OpenQuestion) -> Option<()> {
        let number = given.number_at(&self.machine, ask)?;
        self.machine.answer(number);
        Some(())
    }

    /// Returns the options of the open choice, or the first of them if they are very many.
    fn options(&mut self, ask: OpenQuestion) -> Vec<Value> {
        let count = ask.count.min(MAX_OPTIONS);
        self.extra_steps += count;
        (0..count)
            .map(|number| self.machine.option(number))
            .collect()
    }
}

/// The events since the last answer, as far as a record would hold them.
#[derive(Default)]
struct RecentEvents(Vec<Event>);

impl RecentEvents {
    /// Blanks out what a seat cannot see, and returns the events.
    fn seen_by(&mut self, viewer: usize) -> &[Event] {
        for event in &mut self.0 {
            hide_from(viewer, event);
        }
        &self.0
    }
}

impl Driver for RecentEvents {
    fn event(&mut self, event: Event) {
        if self.0.len() < MAX_EVENTS {
            self.0.push(event);
        }
    }
}

/// Blanks out the parts of an event that the seat `viewer` cannot see.
fn hide_from(viewer: usize, event: &mut Event) {
    match event {
        Event::Throw {
            seat,
            dice,
            kept,
            secret: true,
            ..
        } if *seat != viewer => {
            dice.fill(0);
            kept.fill(0);
        }
        Event::Choice {
            seat,
            value,
            secret: true,
            ..
        }
        | Event::Lot {
            seat,
            value,
            secret: true,
            ..
        } if *seat != viewer => *value = Value::Int(0),
        _ => {}
    }

    // Nobody sees how many options another seat had.
    if let Event::Choice { forced, .. } = event {
        *forced = false;
    }
}
