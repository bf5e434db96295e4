//! How a running machine talks to its caller: the questions it asks, and why it pauses.

use crate::rules::event::Event;
use crate::rules::op::QuestionKind;

/// A throw, lot, attempt or choice that waits for its answer, which is a number below `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenQuestion {
    /// What it is about. Where chance answers, all answers are equally likely.
    pub kind: QuestionKind,
    /// The seat that throws, draws, tries or decides.
    pub seat: usize,
    /// The number of answers, which is at least 1.
    pub count: u64,
    /// The index of the place in the compiled code that asks.
    pub site: usize,
}

/// Why a machine has stopped running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// The driver gave no answer to this question.
    Ask(OpenQuestion),
    /// This seat's turn has just begun, and the driver asked for a pause.
    Turn(usize),
    /// The game has ended.
    Over,
}

/// The caller's side of a running machine, which answers its questions and hears what happens.
///
/// `()` is the driver that lets the machine pause at every question.
pub trait Driver {
    /// Returns the answer to a question, or `None` to pause the machine.
    fn answer(&mut self, _ask: OpenQuestion) -> Option<u64> {
        None
    }

    /// Hears that a seat's turn begins, and returns whether to pause the machine.
    ///
    /// `position` is the words of the variables that the definition's `position` names.
    fn turn(&mut self, _seat: usize, _position: &[i64]) -> bool {
        false
    }

    /// Hears that the rules call `progress()`.
    fn progress(&mut self) {}

    /// Hears of an event, if the program is observed. It is never [`Event::End`].
    fn event(&mut self, _event: Event) {}

    /// Hears that a block of statements is entered, if the program is observed. The index is one
    /// into the compiled rules' list of branches.
    fn branch(&mut self, _index: usize) {}
}

impl Driver for () {}
