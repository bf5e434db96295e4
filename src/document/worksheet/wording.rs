//! Words a worksheet's messages for what its pupils repeat.

use serde::Serialize;

use super::{Lesson, Subject};
use crate::study::Trial;
use crate::text::{Arg, Texts};

/// A numbered task on a page.
#[derive(Serialize)]
pub struct Step {
    /// The verb that heads it.
    pub head: String,
    /// What to do.
    pub paragraphs: Vec<String>,
}

/// The messages of one language, with the values that all of a worksheet's messages may use.
pub struct Wording<'a> {
    /// The messages, which include the game's if there is one.
    pub texts: &'a Texts,
    shared_args: Vec<(&'static str, Arg)>,
}

impl<'a> Wording<'a> {
    /// Gives the messages `$trials`, and `$kind`: `face`, `sum`, `turn` or `game`.
    pub fn new(texts: &'a Texts, subject: &Subject, lesson: &Lesson) -> Self {
        let kind = match (subject, lesson.experiment.trial) {
            (Subject::Dice(dice), _) if dice.count == 1 => "face",
            (Subject::Dice(_), _) => "sum",
            (Subject::Game(_), Trial::Turn) => "turn",
            (Subject::Game(_), _) => "game",
        };
        let shared_args = vec![
            ("kind", Arg::Word(kind.to_owned())),
            ("trials", lesson.trials.into()),
        ];
        Self { texts, shared_args }
    }

    /// Returns the message `worksheet-<name>` on one line.
    pub fn line(&self, name: &str, args: &[(&str, Arg)]) -> String {
        self.paragraphs(name, args).join(" ")
    }

    /// Returns the step whose words are the message `worksheet-<name>`, and whose head is its title.
    pub fn step(&self, name: &str, args: &[(&str, Arg)]) -> Step {
        Step {
            head: self.line(&format!("{name}.title"), &[]),
            paragraphs: self.paragraphs(name, args),
        }
    }

    /// Writes a score, which may have a fraction.
    pub fn score(&self, score: f64) -> String {
        self.texts.number(score, 2)
    }

    /// Writes a positive number with at most so many decimals. One that would be 0 reads "<0.1".
    pub fn positive(&self, number: f64, decimals: u8) -> String {
        let least = 0.1f64.powi(decimals.into());
        if number < least / 2.0 {
            return format!("<{}", self.texts.number(least, decimals));
        }
        self.texts.number(number, decimals)
    }

    fn paragraphs(&self, name: &str, args: &[(&str, Arg)]) -> Vec<String> {
        let args = [&self.shared_args, args].concat();
        self.texts.paragraphs(&format!("worksheet-{name}"), &args)
    }
}
